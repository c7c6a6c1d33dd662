//! Times each call through the shared library beside the same call in Rust.
//!
//! ```sh
//! cargo build --release -p ddz-c --lib --examples && target/release/examples/overhead
//! ```
#![allow(unsafe_code)]

use std::error::Error;
use std::ffi::{c_char, c_void};
use std::hint::black_box;
use std::iter::zip;
use std::{env, ptr};

use cpu_time::ThreadTime;
use ddz::{Hand, Holding, MoveBatch, Play, Preset, Rank, Solver, Turn};
use ddz_game::{Game, Position};
use libloading::{Library, library_filename};

const DEALS: usize = 1 << 16;
/// The slower calls take the first of the deals.
const TURNS: usize = 1 << 11;
const ROUNDS: usize = 51;
const ROOM: usize = 1 << 18;

// The structs of ddz.h, with no more detail than is used here.
type CSolver = *const c_void;
type CError = *mut [u64; 266];
type CPlay = [u64; 6];
type CMove = [u64; 8];
#[repr(C)]
struct CTurn(Hand, Hand, u16, [u8; 2]);
#[repr(C)]
struct CColumns(usize, *mut usize, *mut u64, *mut u8, *mut CMove);
#[derive(Clone, Copy)]
#[repr(C)]
struct CGame([Hand; 3], CPlay, u64, u16, [u8; 3], u8, [u8; 5]);

type Open = unsafe extern "C" fn(*const c_char, *mut CSolver, CError) -> i32;
type Read = unsafe extern "C" fn(CSolver, u64, u16, *const c_char, *mut CPlay, CError) -> i32;
type Count = unsafe extern "C" fn(CSolver, u64, u16, *mut u8, CError) -> i32;
type Counts = unsafe extern "C" fn(CSolver, *const Hand, *const u16, usize, *mut u8, CError) -> i32;
type Plan = unsafe extern "C" fn(CSolver, u64, u16, *mut CPlay, usize, *mut usize, CError) -> i32;
type Moves = unsafe extern "C" fn(
    CSolver,
    u64,
    u16,
    *const CPlay,
    *mut CMove,
    usize,
    *mut usize,
    CError,
) -> i32;
type Batch =
    unsafe extern "C" fn(CSolver, *const CTurn, usize, *const CColumns, *mut usize, CError) -> i32;
type Step = unsafe extern "C" fn(CSolver, *mut CGame, *mut [u64; 7], CError) -> i32;
type SureWin =
    unsafe extern "C" fn(CSolver, *const CGame, *mut CPlay, usize, *mut usize, CError) -> i32;

/// Prints the median times and ratio of rounds in which the two take turns. Each gives a sum of its
/// answers, and the sums must agree.
fn compare(
    name: &str,
    items: usize,
    mut rust: impl FnMut() -> usize,
    mut c: impl FnMut() -> usize,
) {
    fn time(work: &mut impl FnMut() -> usize) -> (f64, usize) {
        // Each has its own copy of the table, which the other has just pushed out of the cache.
        black_box(work());
        let started = ThreadTime::now();
        let sum = black_box(work());
        (started.elapsed().as_secs_f64() * 1e9, sum)
    }
    let round = |_| {
        let ((rust, expected), (c, found)) = (time(&mut rust), time(&mut c));
        assert_eq!(found, expected, "{name}");
        [rust / items as f64, c / items as f64, c / rust]
    };
    let mut rounds: Vec<[f64; 3]> = (0..ROUNDS).map(round).collect();
    let [rust, c, ratio] = [0, 1, 2].map(|column| {
        rounds.sort_by(|a, b| a[column].total_cmp(&b[column]));
        rounds[ROUNDS / 2][column]
    });
    println!("| {name} | {rust:.1} ns | {c:.1} ns | {ratio:.2} |");
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut random = fastrand::Rng::with_seed(1);
    let deal = |_| Hand::from_ranks(random.choose_multiple(Hand::DECK.cards(), 20));
    let hands: Vec<Hand> = (0..DEALS).map(deal).collect::<Result<_, _>>()?;
    let path = env::current_exe()?.with_file_name("..").join(library_filename("ddz_c"));
    println!("| Call, on random hands of 20 cards | Rust | C | C / Rust |\n|---|---|---|---|");
    // SAFETY: it is this crate's library, the types are its header's, and each buffer has the size
    // that its call states.
    unsafe { run(&Library::new(path)?, &hands) }
}

#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn run(library: &Library, hands: &[Hand]) -> Result<(), Box<dyn Error>> {
    let (solver, few) = (Solver::preset(Preset::RlCard), &hands[..TURNS]);
    let (mut c, error): (CSolver, CError) = (ptr::null(), &mut [0; 266]);
    library.get::<Open>(b"ddz_solver_open")?(c"rlcard".as_ptr(), &mut c, error);
    let read = *library.get::<Read>(b"ddz_read")?;
    let min_plays = *library.get::<Count>(b"ddz_min_plays")?;
    let min_plays_batch = *library.get::<Counts>(b"ddz_min_plays_batch")?;
    let plan = *library.get::<Plan>(b"ddz_plan")?;
    let moves = *library.get::<Moves>(b"ddz_moves")?;
    let moves_batch = *library.get::<Batch>(b"ddz_moves_batch")?;
    let (mut plays, mut choices, mut count) = ([[0; 6]; 20], vec![[0; 8]; ROOM], 0);

    let (mut by_rust, mut by_c) = (vec![0; DEALS], vec![0; DEALS]);
    compare(
        "A count in a batch",
        DEALS,
        || {
            solver.min_plays_batch(black_box(hands), &mut by_rust);
            black_box(&by_rust)[DEALS - 1].into()
        },
        || {
            min_plays_batch(c, hands.as_ptr(), ptr::null(), DEALS, by_c.as_mut_ptr(), error);
            by_c[DEALS - 1].into()
        },
    );
    assert_eq!(by_rust, by_c);

    for (wild, label) in [(None, ""), (Some(Rank::Seven), ", with a wild rank")] {
        let bits = wild.map_or(0, |rank| 1 << rank.index());
        let (hands, few) = if wild.is_some() { (few, &few[..64]) } else { (hands, few) };
        let hold = |&hand: &Hand| Holding::new(hand, wild);
        let holdings: Vec<_> = hands.iter().map(hold).collect::<Result<_, _>>()?;
        let some = &holdings[..few.len()];

        // Each hand answers a play of the next one's plan.
        let next = some.iter().cycle().skip(1).take(some.len()).enumerate();
        let on_table: Vec<Play> = next
            .filter_map(|(turn, &next)| solver.plan(next).into_iter().cycle().nth(turn % 7))
            .collect();
        let mut flat = vec![[0; 6]; few.len()];
        for (play, flat) in zip(&on_table, &mut flat) {
            let reading = format!("{}\0", play.reading());
            read(c, play.cards().packed(), bits, reading.as_ptr().cast(), flat, error);
        }

        let counts_in_c = || {
            let mut plays = 0;
            let call = |hand: &Hand| {
                min_plays(c, hand.packed(), bits, &mut plays, error);
                usize::from(plays)
            };
            hands.iter().map(call).sum()
        };
        let call = black_box::<fn(&Solver, Holding) -> u8>(|solver, hand| solver.min_plays(hand));
        compare(
            &format!("A count{label}"),
            hands.len(),
            || holdings.iter().map(|&hand| usize::from(call(&solver, hand))).sum(),
            counts_in_c,
        );
        if wild.is_none() {
            compare(
                "A count, where Rust inlines it in a loop",
                hands.len(),
                || hands.iter().map(|&hand| usize::from(solver.min_plays(hand))).sum(),
                counts_in_c,
            );
        }
        compare(
            &format!("A plan{label}"),
            few.len(),
            || some.iter().map(|&hand| black_box(solver.plan(hand)).len()).sum(),
            || {
                let call = |hand: &Hand| {
                    plan(c, hand.packed(), bits, plays.as_mut_ptr(), 20, &mut count, error);
                    count
                };
                few.iter().map(call).sum()
            },
        );
        for (name, is_reply) in [("a lead", false), ("a reply", true)] {
            let against = |turn: usize| is_reply.then_some(on_table[turn]);
            let flat = |turn: usize| if is_reply { &flat[turn] } else { ptr::null() };
            let moves_in_c = || {
                let call = |i: usize| {
                    let (hand, to) = (few[i].packed(), choices.as_mut_ptr());
                    moves(c, hand, bits, flat(i), to, ROOM, &mut count, error);
                    count
                };
                (0..few.len()).map(call).sum()
            };
            let in_rust = |i: usize| black_box(solver.moves(some[i], against(i))).len();
            compare(
                &format!("The moves of {name}{label}"),
                few.len(),
                || (0..few.len()).map(in_rust).sum(),
                moves_in_c,
            );

            // In a batch, both are given the cards on the table, and have to read them.
            let cards = |turn| against(turn).map_or(Hand::EMPTY, |play| play.cards());
            let turns: Vec<_> = (0..few.len()).map(|i| Turn::new(some[i], cards(i))).collect();
            let c_turns: Vec<_> =
                (0..few.len()).map(|i| CTurn(few[i], cards(i), bits, [0; 2])).collect();
            let mut batch = MoveBatch::new();
            let (mut offsets, mut cards, mut left) =
                (vec![0; TURNS + 1], vec![0; ROOM], vec![0; ROOM]);
            let columns = CColumns(
                ROOM,
                offsets.as_mut_ptr(),
                cards.as_mut_ptr(),
                left.as_mut_ptr(),
                ptr::null_mut(),
            );
            compare(
                &format!("The moves of {name} in a batch{label}"),
                few.len(),
                || {
                    solver
                        .moves_batch(turns.iter().copied(), &mut batch)
                        .map_or(0, |()| batch.cards().len())
                },
                || {
                    moves_batch(c, c_turns.as_ptr(), few.len(), &columns, &mut count, error);
                    count
                },
            );
            assert_eq!(batch.plays_left(), &left[..count]);
        }
    }
    games(library, (&solver, c), &hands[..16], error)
}

/// The turns of whole games that are played on hints, with each of `hands` as the landlord's.
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn games(
    library: &Library,
    (solver, c): (&Solver, CSolver),
    hands: &[Hand],
    error: CError,
) -> Result<(), Box<dyn Error>> {
    let (hint, play) =
        (*library.get::<Step>(b"ddz_game_hint")?, *library.get::<Step>(b"ddz_game_play")?);
    let sure_win = *library.get::<SureWin>(b"ddz_game_sure_win")?;
    let (mut random, mut turns, mut c_turns) =
        (fastrand::Rng::with_seed(2), Vec::new(), Vec::new());
    for &landlord in hands {
        let rest = Hand::DECK.without(landlord).unwrap_or_default();
        let next = Hand::from_ranks(random.choose_multiple(rest.cards(), 17))?;
        let deal = [landlord, next, rest.without(next).unwrap_or_default()];
        let mut game = Game::new(solver, &Position::new(deal))?;
        let (mut c_game, mut c_move) = (CGame(deal, [0; 6], 0, 0, [0; 3], 3, [0; 5]), [0; 7]);
        while game.winner().is_none() {
            hint(c, &mut c_game, &mut c_move, error);
            turns.push((game.clone(), game.hint()?.play));
            c_turns.push((c_game, c_move));
            game.play(game.hint()?.play)?;
            play(c, &mut c_game, &mut c_move, error);
        }
    }
    let each = |name,
                rust: &mut dyn FnMut(Game, Option<Play>) -> Option<usize>,
                in_c: &dyn Fn(CGame, [u64; 7]) -> usize| {
        let by_rust = || turns.iter().filter_map(|(game, play)| rust(game.clone(), *play)).sum();
        compare(name, turns.len(), by_rust, || {
            c_turns.iter().map(|&(game, play)| in_c(game, play)).sum()
        });
    };
    each(
        "A move in a game",
        &mut |mut game, chosen| game.play(chosen).ok().map(|_| game.turn()),
        &|mut game, mut chosen| {
            play(c, &mut game, &mut chosen, error);
            game.6[1].into()
        },
    );
    each("A sure win", &mut |game, _| Some(game.sure_win().ok()??.len()), &|game, _| {
        let mut count = 0;
        sure_win(c, &game, [[0; 6]; 20].as_mut_ptr(), 20, &mut count, error);
        count
    });
    each(
        "A hint",
        &mut |game, _| Some(game.hint().ok()?.play?.cards().packed() as u16 as usize),
        &|mut game, mut found| {
            hint(c, &mut game, &mut found, error);
            found[0] as u16 as usize
        },
    );
    Ok(())
}
