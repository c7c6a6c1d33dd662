// Arranges a hand, refuses an illegal move, and auto-plays a whole game. docs/c.md builds it.
// For Unity, put the library in Assets/Plugins and leave out the class Example.
using System;
using System.Runtime.InteropServices;
using System.Text;

[StructLayout(LayoutKind.Sequential)]
public struct Play
{
    public ulong Cards, StandsFor, Body, Kickers, Wilds;
    public byte Kind, Rank, Length, Soft;
}

[StructLayout(LayoutKind.Sequential)]
public struct Hint
{
    public Play Play;
    public float WinChance;
}

[StructLayout(LayoutKind.Sequential)]
public struct Game
{
    public ulong Hand0, Hand1, Hand2;
    public Play Against;
    public ulong Played;
    public ushort Wild;
    public byte Hidden0, Hidden1, Hidden2, Players, Landlord, Turn, Passed, Over, Winner;
}

public sealed class Solver : SafeHandle
{
#if UNITY_IOS && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "ddz_c";
#endif
    const CallingConvention C = CallingConvention.Cdecl;
    const int Ok = 0;

    // A ddz_error and a ddz_record are mostly UTF-8, so they come as bytes. These are from ddz.h.
    const int ErrorSize = 2128, RecordSize = 436, Name = 32, NameZh = 64, Layout = 320;
    [ThreadStatic] static byte[] error;
    static byte[] Error => error ?? (error = new byte[ErrorSize]);

    [DllImport(Library, CallingConvention = C)]
    static extern int ddz_solver_open(byte[] source, out Solver made, [Out] byte[] error);
    [DllImport(Library, CallingConvention = C)]
    static extern void ddz_solver_free(IntPtr solver);
    [DllImport(Library, CallingConvention = C)]
    static extern int ddz_hand_parse(byte[] text, out ulong hand, [Out] byte[] error);
    [DllImport(Library, CallingConvention = C)]
    static extern int ddz_plan(Solver solver, ulong hand, ushort wild,
        [Out] Play[] plays, UIntPtr capacity, out UIntPtr count, [Out] byte[] error);
    [DllImport(Library, CallingConvention = C)]
    static extern int ddz_game_hint(Solver solver, ref Game game, out Hint hint, [Out] byte[] error);
    [DllImport(Library, CallingConvention = C)]
    static extern int ddz_game_play(Solver solver, ref Game game, ref Play move, [Out] byte[] error);
    [DllImport(Library, CallingConvention = C)]
    static extern int ddz_play_record(Solver solver, ref Play play, ushort wild,
        [Out] byte[] record, [Out] byte[] error);

    public Solver() : base(IntPtr.Zero, true) { }
    public override bool IsInvalid => handle == IntPtr.Zero;
    protected override bool ReleaseHandle() { ddz_solver_free(handle); return true; }

    public static Solver Open(string rules)
    {
        Check(ddz_solver_open(Utf8(rules), out Solver made, Error));
        return made;
    }

    public static ulong Parse(string cards)
    {
        Check(ddz_hand_parse(Utf8(cards), out ulong hand, Error));
        return hand;
    }

    public Play[] Plan(ulong hand, ushort wild)
    {
        var plays = new Play[54];
        Check(ddz_plan(this, hand, wild, plays, (UIntPtr)plays.Length, out UIntPtr count, Error));
        Array.Resize(ref plays, (int)count);
        return plays;
    }

    public Hint Hint(Game game)
    {
        Check(ddz_game_hint(this, ref game, out Hint hint, Error));
        return hint;
    }

    public void Play(ref Game game, Play move) => Check(ddz_game_play(this, ref game, ref move, Error));

    public string Show(Play play, ushort wild)
    {
        var record = new byte[RecordSize];
        Check(ddz_play_record(this, ref play, wild, record, Error));
        return $"{Text(record, Name)} {Text(record, NameZh)} [{Text(record, Layout)}]";
    }

    static void Check(int status)
    {
        if (status != Ok) throw new ArgumentException(Text(Error, 0));
    }

    static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

    static string Text(byte[] bytes, int start) =>
        Encoding.UTF8.GetString(bytes, start, Array.IndexOf(bytes, (byte)0, start) - start);
}

static class Example
{
    static void Main()
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        using (var solver = Solver.Open("rlcard"))
        {
            var game = new Game // Player 0 is the landlord, and leads.
            {
                Players = 3,
                Hand0 = Solver.Parse("3334445679TJQKAA22 小王 大王"),
                Hand1 = Solver.Parse("3455667788899TTJJ"),
                Hand2 = Solver.Parse("56789TJQQQKKKAA22"),
                Wild = 1 << 4, // Sevens: the ranks count from 0 for the three.
            };

            foreach (Play play in solver.Plan(game.Hand0, game.Wild))
                Console.WriteLine(solver.Show(play, game.Wild));
            try
            {
                solver.Play(ref game, new Play { Cards = Solver.Parse("9 10") });
            }
            catch (ArgumentException refusal)
            {
                Console.WriteLine($"Refused: {refusal.Message}");
            }
            while (game.Over == 0)
            {
                Play hint = solver.Hint(game).Play;
                Console.WriteLine($"Player {game.Turn}: {solver.Show(hint, game.Wild)}");
                solver.Play(ref game, hint);
            }
            Console.WriteLine($"Player {game.Winner} has gone out.");
        }
    }
}
