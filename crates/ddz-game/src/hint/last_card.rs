//! What any player knows about an opponent with one card left. The network mostly knows it too, but
//! it grows careless in a game that looks lost.

use ddz::{Kind, Move};

use crate::Game;

/// Drops the moves that let an opponent go out with one card, unless there are no others.
pub fn guard_last_card(game: &Game, moves: &mut Vec<Move>) {
    let (mover, players) = (game.turn(), game.hands().len());
    // The opponents who move before the partner can step in.
    let later = (1..players).map(|steps| (mover + steps) % players);
    let mut opponents = later.take_while(|&player| !game.same_side(player, mover));
    let has_one_card = |player: usize| game.hands()[player].cards_left() == 1;

    let is_careless: &dyn Fn(&Move) -> bool = match game.played_by() {
        Some(player) if opponents.any(|other| other == player) && has_one_card(player) => {
            &|choice| choice.play.is_none()
        }
        // Other plays go first, and then the solos, with the lowest kept for last.
        None if opponents.any(has_one_card) => {
            let plays = || moves.iter().filter_map(|choice| choice.play);
            let has_only_solos = plays().all(|play| play.kind() == Kind::Solo);
            let lowest = plays().map(|play| play.rank()).min();
            &move |choice| {
                choice.play.is_some_and(|play| {
                    play.kind() == Kind::Solo
                        && (!has_only_solos || Some(play.rank()) == lowest)
                        && game.can_be_beaten(play)
                })
            }
        }
        _ => return,
    };
    if !moves.iter().all(is_careless) {
        moves.retain(|choice| !is_careless(choice));
    }
}
