//! What the critic is told. It is a second network, which sees every hand and is thrown away after.

use ddz::Hand;

use super::deal::Deal;
use crate::hint::facts::{HAND_FACTS, PLAY_FACTS, describe_hand, describe_play, replying_to};
use crate::hint::rivals::Rivals;
use crate::network::Block;

const AGAINST_START: usize = 3 * HAND_FACTS;
/// The player to move; whose play it replies to.
const TURN: Block<2> = Block::starting_at(AGAINST_START + PLAY_FACTS, [3, 3]);
/// A player; how many higher plays of the table's kind that player has.
const CAN_FOLLOW: Block<2> = TURN.then([3, 4]);
/// Which side is careless, if any; whether the players forget; the wild ranks.
const DEAL: Block<3> = CAN_FOLLOW.then([3, 2, 3]);
pub const CRITIC_FACTS: usize = DEAL.end();

pub fn describe_deal(facts: &mut Vec<u16>, deal: &Deal) {
    let (game, wild) = (&deal.game, deal.game.wild());
    let hands = [0, 1, 2]
        .map(|player| game.hands().get(player).and_then(|seat| seat.known()).unwrap_or_default());
    // The peasants cannot pool their cards, so the landlord faces the larger group of each rank.
    let [one, other] = [hands[1].counts(), hands[2].counts()];
    let either = Hand::from_counts(&std::array::from_fn(|rank| one[rank].max(other[rank])));
    let rivals = [
        Rivals::new(
            either.expect("each count is a hand's"),
            wild,
            hands[1].len().max(hands[2].len()),
        ),
        Rivals::new(hands[0], wild, hands[0].len()),
    ];
    for (player, hand) in hands.into_iter().enumerate() {
        let plays = game.solver().min_plays(hand.with_wilds(wild).expect("the hand is small"));
        describe_hand(facts, player * HAND_FACTS, (game, hand, plays), &rivals[player.min(1)]);
        if let Some(against) = game.against() {
            let higher = Rivals::new(hand, wild, hand.len()).higher_than(&against);
            facts.push(CAN_FOLLOW.at([player, higher]));
        }
    }
    if let Some(against) = game.against() {
        describe_play(facts, AGAINST_START, game, against, &rivals[game.turn().min(1)]);
    }
    facts.push(TURN.at([game.turn(), replying_to(game)]));
    facts.push(DEAL.at([
        deal.careless.unwrap_or(2),
        deal.is_forgetful.into(),
        wild.ranks().count(),
    ]));
}
