// Arranges a hand, refuses an illegal move, and auto-plays a whole game. docs/c.md builds it.
// It calls the library through JNA. A size_t is a long here, so it needs a 64-bit JVM.
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.Structure.FieldOrder;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Map;

public final class Hint implements AutoCloseable {
  @FieldOrder({"cards", "standsFor", "body", "kickers", "wilds", "kind", "rank", "length", "soft"})
  public static class Play extends Structure {
    public long cards, standsFor, body, kickers, wilds;
    public byte kind, rank, length, soft;
  }

  @FieldOrder({"play", "winChance"})
  public static class Advice extends Structure {
    public Play play;
    public float winChance;
  }

  @FieldOrder({"hands", "against", "played", "wild", "hidden", "players", "landlord", "turn",
    "passed", "over", "winner"})
  public static class Game extends Structure {
    public long[] hands = new long[3];
    public Play against;
    public long played;
    public short wild;
    public byte[] hidden = new byte[3];
    public byte players, landlord, turn, passed, over, winner;
  }

  @FieldOrder({"kind", "name", "nameZh", "cards", "standsFor", "body", "kickers", "layout",
    "wilds", "rank", "length", "soft"})
  public static class Record extends Structure {
    public byte[] kind = new byte[32], name = new byte[32], nameZh = new byte[32];
    public byte[] cards = new byte[56], standsFor = new byte[56], body = new byte[56];
    public byte[] kickers = new byte[56], layout = new byte[56], wilds = new byte[56];
    public byte[] rank = new byte[2];
    public byte length, soft;
  }

  @FieldOrder({"message", "messageZh", "kind", "argument", "line", "row", "start", "end"})
  public static class Failure extends Structure {
    public byte[] message = new byte[1024], messageZh = new byte[1024];
    public byte[] kind = new byte[24], argument = new byte[24];
    public long line, row, start, end;

    void check(int status) {
      if (status != OK) throw new IllegalArgumentException(text(message));
    }
  }

  interface Ddz extends Library {
    int ddz_solver_open(String source, Pointer[] made, Failure error);
    void ddz_solver_free(Pointer solver);
    int ddz_hand_parse(String text, long[] hand, Failure error);
    int ddz_plan(Pointer solver, long hand, short wild, Play[] plays, long capacity, long[] count,
        Failure error);
    int ddz_game_hint(Pointer solver, Game game, Advice hint, Failure error);
    int ddz_game_play(Pointer solver, Game game, Play move, Failure error);
    int ddz_play_record(Pointer solver, Play play, short wild, Record record, Failure error);
  }

  static final int OK = 0;
  static final Ddz DDZ =
      Native.load("ddz_c", Ddz.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

  private final Pointer[] solver = {null};

  Hint(String rules) {
    var error = new Failure();
    error.check(DDZ.ddz_solver_open(rules, solver, error));
  }

  @Override
  public void close() {
    DDZ.ddz_solver_free(solver[0]);
    solver[0] = null;
  }

  static long parse(String cards) {
    var error = new Failure();
    long[] hand = {0};
    error.check(DDZ.ddz_hand_parse(cards, hand, error));
    return hand[0];
  }

  Play[] plan(long hand, short wild) {
    var error = new Failure();
    var plays = (Play[]) new Play().toArray(54);
    long[] count = {0};
    error.check(DDZ.ddz_plan(solver[0], hand, wild, plays, plays.length, count, error));
    return Arrays.copyOf(plays, (int) count[0]);
  }

  Play hint(Game game) {
    var error = new Failure();
    var hint = new Advice();
    error.check(DDZ.ddz_game_hint(solver[0], game, hint, error));
    return hint.play;
  }

  void play(Game game, Play move) {
    var error = new Failure();
    error.check(DDZ.ddz_game_play(solver[0], game, move, error));
  }

  String show(Play play, short wild) {
    var error = new Failure();
    var record = new Record();
    error.check(DDZ.ddz_play_record(solver[0], play, wild, record, error));
    return text(record.name) + " " + text(record.nameZh) + " [" + text(record.layout) + "]";
  }

  static String text(byte[] field) {
    return Native.toString(field, UTF_8);
  }

  public static void main(String[] arguments) {
    var out = new PrintStream(System.out, true, UTF_8);
    try (var solver = new Hint("rlcard")) {
      var game = new Game(); // Player 0 is the landlord, and leads.
      game.players = 3;
      game.hands[0] = parse("3334445679TJQKAA22 小王 大王");
      game.hands[1] = parse("3455667788899TTJJ");
      game.hands[2] = parse("56789TJQQQKKKAA22");
      game.wild = 1 << 4; // Sevens: the ranks count from 0 for the three.

      for (Play play : solver.plan(game.hands[0], game.wild)) {
        out.println(solver.show(play, game.wild));
      }
      try {
        var move = new Play();
        move.cards = parse("9 10");
        solver.play(game, move);
      } catch (IllegalArgumentException refusal) {
        out.println("Refused: " + refusal.getMessage());
      }
      while (game.over == 0) {
        Play hint = solver.hint(game);
        out.println("Player " + game.turn + ": " + solver.show(hint, game.wild));
        solver.play(game, hint);
      }
      out.println("Player " + game.winner + " has gone out.");
    }
  }
}
