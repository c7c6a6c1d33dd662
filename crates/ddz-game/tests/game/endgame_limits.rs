//! Stopping a search, going on with it, and what it refuses.

use std::ops::ControlFlow;

use ddz::{ErrorKind, Preset, Setting, Solver};
use ddz_game::{Endgame, Game};

use crate::game;

const PUZZLE: &str = "448999TJJQQAR 336688TAA22B";
const WHOLE_DEAL: &str = "3344588TTJJQQQKAA22B 3455678999TJQKA2R 34566677789TJKKA2";

#[test]
fn a_limit_gives_no_answer_and_slices_add_up_to_one() {
    let game = game(PUZZLE);
    let mut whole = Endgame::new();
    let winning = whole.winning_moves(&game).unwrap();
    for slice in [1, 1000] {
        let mut sliced = Endgame::new();
        sliced.set_work_limit(Some(slice));
        assert_eq!(sliced.winning_moves(&game).unwrap_err().kind(), ErrorKind::NotSolved);
        assert_eq!(sliced.work(), slice);
        let answer = (0..2 * whole.work() / slice).find_map(|_| sliced.winning_moves(&game).ok());
        assert_eq!(answer.as_ref(), Some(&winning));
    }
}

#[test]
fn what_was_proved_is_kept_through_a_move_and_back() {
    let (start, mut endgame) = (game(PUZZLE), Endgame::new());
    let mut later = start.clone();
    later.play(endgame.best_move(&start).unwrap()).unwrap();
    let first = endgame.work();
    assert!(!endgame.wins(&later).unwrap());
    assert!(endgame.wins(&start).unwrap());
    assert!(endgame.work() - first < first / 10);
}

#[test]
fn progress_can_stop_the_search() {
    let mut endgame = Endgame::new();
    endgame.on_progress(|_| ControlFlow::Break(()));
    let error = endgame.winning_moves(&game(WHOLE_DEAL)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotSolved);
    assert!(endgame.work() < 10_000);
}

#[test]
fn a_full_memory_changes_no_answer() {
    let (game, mut small) = (game(PUZZLE), Endgame::with_memory(0));
    let mut large = Endgame::new();
    assert_eq!(small.winning_moves(&game).unwrap(), large.winning_moves(&game).unwrap());
    assert!(small.work() > large.work());
}

#[test]
fn nothing_is_kept_from_other_rules() {
    let (usual, mut endgame) = (game("33446 5A"), Endgame::new());
    let rules = Preset::RlCard.rules().to_builder().set(Setting::ShortestPairChain, 2u8);
    let house = Game::new(&Solver::new(rules.build().unwrap()), &usual.position()).unwrap();
    assert_ne!(endgame.winning_moves(&usual).unwrap(), endgame.winning_moves(&house).unwrap());
    assert_eq!(endgame.winning_moves(&house).unwrap(), house.winning_moves().unwrap());
}

#[test]
fn hidden_hands_and_finished_games_are_refused() {
    let mut game = game("3 4");
    assert_eq!(game.seen_by(0).wins().unwrap_err().kind(), ErrorKind::HiddenCards);
    game.play(game.winning_move().unwrap().unwrap()).unwrap();
    assert_eq!(Endgame::new().line(&game).unwrap_err().kind(), ErrorKind::IllegalMove);
}
