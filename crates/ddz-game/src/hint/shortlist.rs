//! The moves that are worth weighing. Wild cards make thousands, and nearly all are wasteful.

use ddz::{Hand, Holding, Move};
use foldhash::HashMap;

use crate::Game;

/// How many choices of kickers are weighed for a play. The others break more of the hand, or are higher.
const KICKER_CHOICES: usize = 3;

/// The most wild cards that a lead may spend. Each one more doubles the leads.
const WILDS_ON_LEAD: usize = 4;

pub fn shortlist(game: &Game, holding: Holding) -> Vec<Move> {
    let (solver, is_lead) = (game.solver(), game.against().is_none());
    let wilds = holding.hand().cards().filter(|&rank| game.wild().contains(rank));
    let kept_back = Hand::from_ranks(wilds.skip(WILDS_ON_LEAD).filter(|_| is_lead));
    let offered = kept_back.ok().and_then(|cards| holding.without(cards)).expect("they are held");

    let (mut moves, mut listed) = (solver.moves(offered, game.against()), HashMap::default());
    let fewest = moves[0].plays_left;
    moves.retain(|choice| {
        let Some(play) = choice.play else { return true };
        let wilds = play.wild_cards().len();
        if wilds > 0 && is_lead && choice.plays_left > fewest {
            return false;
        }
        play.kickers().is_empty() || {
            let times: &mut usize = listed.entry((play.kind(), play.body(), wilds)).or_default();
            *times += 1;
            *times <= KICKER_CHOICES
        }
    });
    if offered != holding {
        for choice in &mut moves {
            choice.plays_left = solver.min_plays(holding.without(choice.cards()).expect("a move"));
        }
    }
    moves
}
