//! What the network is told about a turn and a move, as the numbers of the facts that are true.
//!
//! Any change here needs new weights: see `train`.

use ddz::{Hand, Kind, Move, Play};

use super::rivals::{Groups, Rivals};
use crate::Game;
use crate::network::Block;
use crate::ranks::{ALL_RANKS, rows_from, shifts};

// A hand.
/// Rank, cards of it.
const GROUP: Block<2> = Block::starting_at(0, [15, 4]);
/// Cards of a rank; whether they are in no row, a row of solos or a wider one; higher groups.
const GROUP_RIVALS: Block<3> = GROUP.then([4, 3, 7]);
/// Cards of a rank; higher solos.
const GROUP_AS_SOLOS: Block<2> = GROUP_RIVALS.then([3, 12]);
/// The width of a row; its ranks past the fewest; whether it may be topped.
const ROW: Block<3> = GROUP_AS_SOLOS.then([3, 3, 2]);
/// The fewest plays; the groups that nothing but a bomb can top.
const PLAYS_AND_TOPS: Block<2> = ROW.then([7, 5]);
const PLAYS: Block<1> = PLAYS_AND_TOPS.then([12]);
const CARDS: Block<1> = PLAYS.then([21]);
/// Wild cards; whether it has the rocket.
const WILDS_AND_ROCKET: Block<2> = CARDS.then([5, 2]);
pub const HAND_FACTS: usize = WILDS_AND_ROCKET.end();

// A play.
const KIND: Block<1> = Block::starting_at(0, [14]);
/// Its family; its rank.
const RANK: Block<2> = KIND.then([5, 15]);
/// Its family; 0 if it cannot be beaten, and otherwise one more than the higher plays.
const PLAY_RIVALS: Block<2> = RANK.then([6, 8]);
/// Whether the next and the last player have fewer cards than it has, as many, or more.
const SIZE: Block<2> = PLAY_RIVALS.then([3, 3]);
pub const PLAY_FACTS: usize = SIZE.end();

// A turn has the hand that a move leaves, that move's play, the play to beat, and these.
const MOVE_START: usize = HAND_FACTS;
const AGAINST_START: usize = MOVE_START + PLAY_FACTS;
/// The role; whether it is a lead, a reply to the last player or to the one before; the family.
const MOVE: Block<3> = Block::starting_at(AGAINST_START + PLAY_FACTS, [3, 3, 7]);
/// Lead or reply; how many more plays it leaves than the best would.
const WASTE: Block<2> = MOVE.then([2, 4]);
const WILDS_SPENT: Block<1> = WASTE.then([3]);
/// The role; the cards of the next player, or of the last one.
const NEXT_CARDS: Block<2> = WILDS_SPENT.then([3, 18]);
const LAST_CARDS: Block<2> = NEXT_CARDS.then([3, 18]);
const BOTH_CARDS: Block<3> = LAST_CARDS.then([3, 3, 3]);
/// Rank, unseen cards of it.
const UNSEEN: Block<2> = BOTH_CARDS.then([15, 4]);
/// The bombs and rocket among the unseen cards.
const UNSEEN_BOMBS: Block<1> = UNSEEN.then([4]);
/// Whether the deal has wild ranks; their unseen cards.
const UNSEEN_WILDS: Block<2> = UNSEEN_BOMBS.then([2, 6]);
/// The share of the unseen cards that nobody holds.
const SPARE: Block<1> = UNSEEN_WILDS.then([6]);
/// The player is still to take the landlord's three cards.
const BIDDING: Block<0> = SPARE.then([]);
pub const FACTS: usize = BIDDING.end();

/// The shortest chains of solos, pairs and trios under most rules. The fewest plays, which the
/// network is also told, follow the real ones.
const ROW_LENGTHS: [usize; 3] = [5, 3, 2];

/// Appends the facts of a hand that takes `plays`, numbered from `start`.
pub fn describe_hand(
    facts: &mut Vec<u16>,
    start: usize,
    (game, hand, plays): (&Game, Hand, u8),
    rivals: &Rivals,
) {
    let mut tell = |fact| facts.push(start as u16 + fact);
    let groups = Groups::new(hand, game.wild());
    let in_rows = [1, 2, 3].map(|width| {
        let length = ROW_LENGTHS[width - 1];
        rows_from(groups.starts(width, length), length)
    });
    let mut tops = 0;
    for (rank, count) in groups.iter() {
        let [solos, pairs, trios] = in_rows.map(|ranks| ranks >> (4 * rank) & 1 == 1);
        let row = if pairs || trios { 2 } else { usize::from(solos) };
        let higher = rivals.higher(rank, count, 1);
        tops += usize::from(higher == 0 || count == 4);
        tell(GROUP.at([rank, count - 1]));
        tell(GROUP_RIVALS.at([count - 1, row, higher]));
        tell(GROUP_AS_SOLOS.at([count - 1, rivals.higher_solos[rank]]));
    }
    for (index, ranks) in in_rows.into_iter().enumerate() {
        for shift in shifts(ranks & !(ranks << 4)) {
            let gaps = !(ranks >> shift) & ALL_RANKS;
            let (lowest, length) = (shift as usize / 4, gaps.trailing_zeros() as usize / 4);
            let may_be_topped = rivals.higher(lowest, index + 1, length) > 0;
            tell(ROW.at([index, length - ROW_LENGTHS[index], may_be_topped.into()]));
        }
    }
    tell(PLAYS_AND_TOPS.at([plays.into(), tops]));
    tell(PLAYS.at([plays.into()]));
    tell(CARDS.at([hand.len()]));
    tell(WILDS_AND_ROCKET.at([groups.wilds, groups.has_rocket().into()]));
}

/// Appends the facts of a play as the player to move sees it, numbered from `start`.
pub fn describe_play(facts: &mut Vec<u16>, start: usize, game: &Game, play: Play, rivals: &Rivals) {
    let higher = if game.can_be_beaten(play) { 1 + rivals.higher_than(&play) } else { 0 };
    let size = others_cards(game).map(|cards| (1 + cards).saturating_sub(play.cards().len()));
    let told = [
        KIND.at([play.kind() as usize]),
        RANK.at([family(play), play.rank().index()]),
        PLAY_RIVALS.at([family(play), higher]),
        SIZE.at(size),
    ];
    facts.extend(told.map(|fact| start as u16 + fact));
}

/// Kinds that are played for like reasons.
fn family(play: Play) -> usize {
    match play.kind() {
        Kind::Solo => 0,
        Kind::Pair => 1,
        Kind::Trio | Kind::TrioSolo | Kind::TrioPair => 2,
        kind if kind.is_bomb() => 3,
        Kind::SoloChain => 4,
        _ => 5,
    }
}

/// The family of the pass.
const PASS: usize = 6;

/// The cards of the next player and of the last one. With two players, there is no last one.
fn others_cards(game: &Game) -> [usize; 2] {
    let cards =
        |steps: usize| game.hands()[(game.turn() + steps) % game.hands().len()].cards_left();
    [cards(1), if game.hands().len() == 3 { cards(2) } else { 0 }]
}

/// 0 for a lead, 1 for a reply to the last player, and 2 for a reply to the one before.
pub fn replying_to(game: &Game) -> usize {
    usize::from(game.against().is_some()) + usize::from(game.passed())
}

/// A turn as the player to move sees it.
pub struct View<'a> {
    /// A game in which the other hands are hidden.
    game: &'a Game,
    hand: Hand,
    plays: u8,
    rivals: Rivals,
    /// 0 for a player with no partner, 1 for the peasant after the landlord, and 2 for the other.
    pub role: usize,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, holding: ddz::Holding) -> View<'a> {
        let role =
            if game.hands().len() == 3 { (3 + game.turn() - game.landlord()) % 3 } else { 0 };
        let [next, last] = others_cards(game);
        let rivals = Rivals::new(game.unseen(), game.wild(), [next.max(last), last, next][role]);
        View { game, hand: holding.hand(), plays: game.solver().min_plays(holding), rivals, role }
    }

    /// Appends the facts that all moves share.
    pub fn describe_turn(&self, facts: &mut Vec<u16>) {
        let View { game, role, ref rivals, .. } = *self;
        let ([next, last], unseen) = (others_cards(game), &rivals.groups);
        let bombs = unseen.starts(4, 1).count_ones() as usize + usize::from(unseen.has_rocket());
        let spare = game.unseen().len() - next - last;
        facts.extend(unseen.iter().map(|(rank, count)| UNSEEN.at([rank, count - 1])));
        facts.extend([
            NEXT_CARDS.at([role, next]),
            LAST_CARDS.at([role, last]),
            // With no last player, the subtraction wraps round to "many".
            BOTH_CARDS.at([role, next - 1, last.wrapping_sub(1)]),
            UNSEEN_BOMBS.at([bombs]),
            UNSEEN_WILDS.at([(!game.wild().is_empty()).into(), unseen.wilds]),
            SPARE.at([(5 * spare).div_ceil(game.unseen().len())]),
        ]);
        if let Some(against) = game.against() {
            describe_play(facts, AGAINST_START, game, against, rivals);
        }
    }

    /// Appends the facts of one move.
    pub fn describe_move(&self, facts: &mut Vec<u16>, choice: &Move) {
        let View { game, role, ref rivals, .. } = *self;
        let rest = self.hand.without(choice.cards()).expect("a move is of the hand");
        describe_hand(facts, 0, (game, rest, choice.plays_left), rivals);
        facts.push(MOVE.at([role, replying_to(game), choice.play.map_or(PASS, family)]));
        if let Some(play) = choice.play {
            let waste = usize::from(choice.plays_left + 1 - self.plays);
            describe_play(facts, MOVE_START, game, play, rivals);
            facts.push(WASTE.at([replying_to(game), waste]));
            facts.extend(play.wild_cards().len().checked_sub(1).map(|more| WILDS_SPENT.at([more])));
        }
    }

    /// Appends the facts of a bid for the landlord's seat, in the place of a move's.
    pub fn describe_bid(&self, facts: &mut Vec<u16>) {
        describe_hand(facts, 0, (self.game, self.hand, self.plays), &self.rivals);
        facts.push(BIDDING.at([]));
    }
}
