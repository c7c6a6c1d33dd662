//! What the tests in C cannot see: that the answers are the Rust library's, and the names too.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::{self, null_mut};

use ddz::bindings::Argument;
use ddz::{
    Adviser, Costs, ErrorKind, Hand, Kind, Language, Play, Preset, Rank, Record, Setting, Solver,
};

use crate::cards;
use crate::counts::ddz_min_plays_batch;
use crate::field::fixed_text;
use crate::moves::{FlatMove, FlatTurn, MoveColumns, ddz_moves, ddz_moves_batch};
use crate::plans::ddz_plan;
use crate::play::{FlatPlay, FlatRecord, kind_number};
use crate::rules::{PresetInfo, SettingInfo, ddz_presets, ddz_settings};
use crate::solver::Handle;
use crate::status::{Failure, Status, guarded};

fn text(field: &[c_char]) -> &str {
    assert!(field.contains(&0));
    // SAFETY: it has a zero.
    unsafe { CStr::from_ptr(field.as_ptr()) }.to_str().unwrap()
}

/// Asks for the length, and then for the list.
fn list<T>(call: impl Fn(*mut T, usize, *mut usize) -> Status) -> Vec<T> {
    let mut count = usize::MAX;
    call(null_mut(), 0, &mut count);
    let length = count;
    let mut items = Vec::with_capacity(length);
    assert_eq!(call(items.as_mut_ptr(), length, &mut count), Status::Ok);
    // SAFETY: the call wrote them.
    unsafe { items.set_len(length) };
    items
}

fn deal(random: &mut fastrand::Rng, size: usize) -> Hand {
    Hand::from_ranks(random.choose_multiple(Hand::DECK.cards(), size)).unwrap()
}

fn solvers() -> [Handle; 4] {
    let long_bombs = Preset::Botzone.rules().to_builder().set(Setting::Play(Kind::LongBomb), true);
    [
        Adviser::new(Solver::preset(Preset::DouZero), None),
        Adviser::new(Solver::new(long_bombs.build().unwrap()), None),
        Adviser::new(Solver::without_table(Preset::Noip.rules()), None),
        Adviser::new(Solver::preset(Preset::RlCard), Some(Costs::named("player").unwrap())),
    ]
    .map(|adviser| Handle { adviser })
}

/// A hand with up to two wild ranks, and a lead from another hand to answer, or none.
fn turn(random: &mut fastrand::Rng, solver: &Handle) -> (FlatTurn, Option<Play>) {
    let wild = (0..random.u8(0..3)).fold(0, |bits, _| bits | 1 << random.u8(0..13));
    let [hand, other] = [random.usize(0..=17), 20].map(|size| deal(random, size).packed());
    let leads = solver.adviser.solver().rules().plays(cards::holding(other, wild).unwrap());
    let against = random.choice(leads).filter(|_| random.bool());
    let FlatPlay { cards, kind, rank, .. } = FlatPlay::from(&against);
    (FlatTurn { hand, against: cards, wild, kind, rank }, against)
}

#[test]
fn plans_and_moves_are_the_librarys_and_each_play_is_taken_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for solver in &solvers() {
        for _ in 0..100 {
            let (FlatTurn { hand, wild, .. }, against) = turn(&mut random, solver);
            let flat = FlatPlay::from(&against);
            let holding = cards::holding(hand, wild).unwrap();
            let plan = solver.adviser.plan(holding).unwrap();
            let moves = solver.adviser.moves(holding, against).unwrap();
            // SAFETY: `list` gives buffers of the stated size.
            let (flat_plan, flat_moves) = unsafe {
                (
                    list(|to, room, count| {
                        ddz_plan(Some(solver), hand, wild, to, room, count, null_mut())
                    }),
                    list(|to, room, count| {
                        ddz_moves(Some(solver), hand, wild, &flat, to, room, count, null_mut())
                    }),
                )
            };
            assert!(flat_plan.into_iter().eq(plan.iter().map(FlatPlay::from)));
            assert!(flat_moves.into_iter().eq(moves.iter().map(FlatMove::from)));

            let plans = solver.adviser.plans(holding).unwrap().take(3).flatten();
            for play in plans.map(Some).chain(moves.iter().map(|choice| choice.play)) {
                let flat = FlatPlay::from(&play);
                let back = flat.check(
                    solver.adviser.solver().rules(),
                    holding.wild_ranks(),
                    Argument::Hand,
                );
                assert_eq!(back, Ok(play));
                let record = FlatRecord::from(play);
                assert_eq!((text(&record.name), text(&record.name_zh)), Record::names(play));
            }
        }
    }
}

#[test]
fn batches_of_several_blocks_match_single_calls() {
    let mut random = fastrand::Rng::with_seed(2);
    for solver in &solvers() {
        let (turns, played): (Vec<_>, Vec<_>) = (0..150).map(|_| turn(&mut random, solver)).unzip();
        let mut offsets = vec![usize::MAX; turns.len() + 1];
        let offsets_at = offsets.as_mut_ptr();
        let moves: Vec<FlatMove> = list(|moves, capacity, count| {
            let (cards, plays_left) = (null_mut(), null_mut());
            let columns = MoveColumns { capacity, offsets: offsets_at, cards, plays_left, moves };
            // SAFETY: each array has the stated size.
            unsafe {
                ddz_moves_batch(Some(solver), turns.as_ptr(), 150, &columns, count, null_mut())
            }
        });
        for (row, (turn, against)) in turns.iter().zip(played).enumerate() {
            let holding = cards::holding(turn.hand, turn.wild).unwrap();
            let expected = solver.adviser.moves(holding, against).unwrap();
            let found = &moves[offsets[row]..offsets[row + 1]];
            assert_eq!(found.len(), expected.len());
            assert!(expected.iter().all(|choice| found.contains(&choice.into())));
        }

        let hands: Vec<_> = (0..2500).map(|size| deal(&mut random, size % 25)).collect();
        let mut plays = vec![0; hands.len()];
        // SAFETY: a hand is its packed form, and each array has the stated size.
        let status = unsafe {
            let (hands, plays) = (hands.as_ptr().cast(), plays.as_mut_ptr());
            ddz_min_plays_batch(Some(solver), hands, ptr::null(), 2500, plays, null_mut())
        };
        assert_eq!(status, Status::Ok);
        assert!(hands.iter().map(|&hand| solver.adviser.solver().min_plays(hand)).eq(plays));
    }
}

#[test]
fn the_header_names_each_kind_rank_and_status_as_the_library_does() {
    let header = include_str!("../include/ddz.h").replace('_', "");
    let names = |prefix: &str| -> Vec<String> {
        let lines = header.lines().filter_map(|line| line.trim().strip_prefix(prefix));
        lines.filter_map(|line| Some(line.strip_suffix(',')?.to_lowercase())).collect()
    };
    let lower = |name: String| name.to_lowercase();
    assert_eq!(names("DDZRANK"), Rank::ALL.map(|rank| lower(format!("{rank:?}"))));
    for kind in Kind::ALL {
        assert_eq!(names("DDZKIND")[usize::from(kind_number(kind))], lower(format!("{kind:?}")));
    }
    // No call takes a method.
    for &kind in ErrorKind::ALL.iter().filter(|&&kind| kind != ErrorKind::BadMethod) {
        assert_eq!(format!("{:?}", Status::from(kind)), format!("{kind:?}"));
    }
}

#[test]
fn the_librarys_words_fit_their_fields() {
    let solver = &solvers()[1];
    // SAFETY: `list` gives buffers of the stated size.
    let (presets, settings): (Vec<PresetInfo>, Vec<SettingInfo>) = unsafe {
        (
            list(|to, room, count| ddz_presets(to, room, count, null_mut())),
            list(|to, room, count| ddz_settings(Some(solver), to, room, count, null_mut())),
        )
    };
    assert_eq!((presets.len(), settings.len()), (Preset::ALL.len(), Setting::all().count()));
    for (info, preset) in presets.iter().zip(Preset::ALL) {
        let words = [text(&info.description), text(&info.description_zh)];
        assert_eq!(words, Language::ALL.map(|language| preset.describe(language)));
    }
    for (info, setting) in settings.iter().zip(Setting::all()) {
        let words = [text(&info.description), text(&info.description_zh)];
        assert_eq!(words, Language::ALL.map(|language| setting.describe(language)));
        assert_eq!(text(&info.key), setting.key());
    }
    assert_eq!(text(&fixed_text::<6>("大王")), "大");
    assert_eq!(text(&fixed_text::<7>("大王")), "大王");
}

#[test]
fn a_panic_becomes_a_status() {
    let mut error = MaybeUninit::<Failure>::zeroed();
    // SAFETY: any bytes are an error.
    unsafe {
        assert_eq!(guarded(error.as_mut_ptr(), || panic!("on purpose")), Status::Internal);
        assert!(text(&error.assume_init().message).ends_with("on purpose"));
    }
}
