//! Wins that nothing can stop.

use std::cmp::Reverse;

use ddz::{Error, Hand, Holding, Play, Rank};
use foldhash::HashSet;

use crate::Game;

impl Game {
    /// Whether an opponent of the player to move can beat `play`, or may be able to with hidden cards.
    pub fn can_be_beaten(&self, play: Play) -> bool {
        let (rules, mover) = (self.solver().rules(), self.turn());
        // A hidden player who makes the play takes its cards from those that the others may hold.
        let unseen = match self.hands()[mover].known() {
            Some(_) => self.unseen(),
            None => self.unseen().without(play.cards()).unwrap_or(self.unseen()),
        };
        self.hands().iter().enumerate().any(|(player, seat)| {
            let cards = seat.known().unwrap_or(unseen);
            !self.same_side(player, mover)
                && rules.can_beat(cards, seat.cards_left(), self.wild(), &play)
        })
    }

    /// The plays, in order, of a win that nothing can stop, if the player to move has one. The first
    /// beats the table, and no opponent can beat any but the last, whatever the hidden hands hold.
    ///
    /// It looks at every hand that the game knows. For one player's view, ask [`Game::seen_by`].
    ///
    /// # Errors
    ///
    /// If the game is over, or the hand to move is hidden.
    pub fn sure_win(&self) -> Result<Option<Vec<Play>>, Error> {
        Ok(self.sure_win_of(self.hand_to_move()?))
    }

    pub(crate) fn sure_win_of(&self, holding: Holding) -> Option<Vec<Play>> {
        let (rules, hand) = (self.solver().rules(), holding.hand());
        let legal = rules.legal_plays(holding, self.against());
        if legal.iter().any(|play| play.cards() == hand) {
            return self.meanings(hand).ok().map(|plays| vec![plays[0]]);
        }
        let mut openers = legal.clone();
        openers.retain(|&play| !self.can_be_beaten(play));
        if openers.is_empty() {
            return None;
        }
        let leads = if self.against().is_some() { rules.legal_plays(holding, None) } else { legal };
        let splitter = Splitter::new(holding, leads, |play| !self.can_be_beaten(play));
        let mut dead_ends = HashSet::default();
        openers.sort_by_key(preference);
        openers.into_iter().find_map(|opener| {
            let mut plays = splitter.split(hand.without(opener.cards())?, true, &mut dead_ends)?;
            // The one that can be beaten has to go last.
            plays.sort_by_key(|part| (!part.is_safe, preference(&part.play)));
            Some([opener].into_iter().chain(plays.iter().map(|part| part.play)).collect())
        })
    }
}

/// Large plays make short wins, but a player keeps a bomb for last and spends few wild cards.
fn preference(play: &Play) -> impl Ord + use<> {
    let breaks_bomb = !play.kind().is_bomb() && play.body().count(play.rank()) == 4;
    (breaks_bomb, play.kind().is_bomb(), Reverse(play.cards().len()), play.wild_cards().len())
}

/// A play of the hand, and whether it is safe from being beaten.
#[derive(Clone, Copy)]
struct Part {
    play: Play,
    is_safe: bool,
}

/// Splits cards into safe plays and at most one other.
///
/// Some play has to take the first card, so only those are tried. Cards go from the lowest up, which
/// are the hardest to place, and wild cards go last.
struct Splitter {
    holding: Holding,
    /// The plays, sorted by their first card.
    parts: Vec<Part>,
}

impl Splitter {
    fn new(holding: Holding, plays: Vec<Play>, is_safe: impl Fn(Play) -> bool) -> Splitter {
        let mut parts: Vec<_> =
            plays.into_iter().map(|play| Part { play, is_safe: is_safe(play) }).collect();
        // Cards of a rank that no safe play has must all go in the other play.
        let in_safe_plays = parts.iter().filter(|part| part.is_safe);
        let covered = in_safe_plays.fold(0, |counts, part| counts | part.play.cards().packed());
        let stuck = holding.hand().cards().filter(|rank| covered >> (4 * rank.index()) & 15 == 0);
        let stuck = Hand::from_ranks(stuck).expect("they are of one hand");
        parts.retain(|part| part.is_safe || part.play.cards().contains(stuck));
        parts.sort_by_cached_key(|part| {
            (first_card(holding, part.play.cards()), !part.is_safe, preference(&part.play))
        });
        Splitter { holding, parts }
    }

    fn split(
        &self,
        cards: Hand,
        may_risk: bool,
        dead_ends: &mut HashSet<(Hand, bool)>,
    ) -> Option<Vec<Part>> {
        if cards.is_empty() {
            return Some(Vec::new());
        }
        // A split that succeeds ends the search, so cards that come again have failed.
        if !dead_ends.insert((cards, may_risk)) {
            return None;
        }
        let first = first_card(self.holding, cards);
        let first_of = |part: &Part| first_card(self.holding, part.play.cards());
        let from_first = &self.parts[self.parts.partition_point(|part| first_of(part) < first)..];
        let with_first = &from_first[..from_first.partition_point(|part| first_of(part) == first)];
        with_first.iter().filter(|part| part.is_safe || may_risk).find_map(|&part| {
            let rest = cards.without(part.play.cards())?;
            let mut parts = self.split(rest, may_risk && part.is_safe, dead_ends)?;
            parts.push(part);
            Some(parts)
        })
    }
}

/// The lowest natural card or, if there is none, the lowest wild one, as a key that sorts them so.
fn first_card(holding: Holding, cards: Hand) -> (bool, Option<Rank>) {
    match cards.cards().find(|&rank| !holding.wild_ranks().contains(rank)) {
        Some(rank) => (false, Some(rank)),
        None => (true, cards.cards().next()),
    }
}
