//! Wins that nothing can stop.

use std::ops::Range;

use ddz::{Error, Hand, Holding, Kind, Play, Rank, WildRanks};
use foldhash::HashSet;

use crate::Game;
use crate::sorted::sorted_by;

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
        let (hand, mut tried) = (holding.hand(), HashSet::default());
        let mut openers = self.parts(holding, self.against());
        let may_open = |part: &Part| part.is_safe || part.play.cards() == hand;
        if !openers.iter().any(may_open) {
            return None;
        }
        let in_order = |parts: Vec<Part>| sorted_by(&parts, Part::last_if_risky);
        let parts = if self.against().is_none() {
            in_order(Splitter::new(holding, openers).split(hand, true, &mut tried)?)
        } else {
            let splitter = Splitter::new(holding, self.parts(holding, None));
            openers.retain(may_open);
            sorted_by(&openers, Part::order).into_iter().find_map(|opener| {
                let others =
                    splitter.split(hand.without(opener.play.cards())?, true, &mut tried)?;
                Some([vec![opener], in_order(others)].concat())
            })?
        };
        Some(parts.iter().map(|part| part.play).collect())
    }

    /// The plays that beat `against`, or all leads.
    fn parts(&self, holding: Holding, against: Option<Play>) -> Vec<Part> {
        let mut last: Option<Part> = None;
        let with_safety = |play: Play| {
            // Plays that differ only in their kickers or wild cards come together, and are as strong.
            let is_as_strong = |last: &Part| {
                let [one, other] = [last.play, play].map(|play| (play.reading(), play.length()));
                one == other && !play.kind().is_bomb()
            };
            let known = last.filter(is_as_strong).map(|last| last.is_safe);
            *last.insert(Part { play, is_safe: known.unwrap_or_else(|| !self.can_be_beaten(play)) })
        };
        self.solver().rules().legal_plays(holding, against).into_iter().map(with_safety).collect()
    }
}

/// A play of the hand, and whether it is safe from being beaten.
#[derive(Clone, Copy)]
struct Part {
    play: Play,
    is_safe: bool,
}

impl Part {
    /// Bombs go first, so that they stay whole, and then large plays, which make short wins. Wild cards
    /// take their highest rank.
    fn order(&self) -> u32 {
        let play = self.play;
        let group = match play.kind() {
            Kind::FourTwoSolo | Kind::FourTwoPair => 2,
            kind => u32::from(!kind.is_bomb()),
        };
        let wilds = play.wild_cards().len();
        let rank = if wilds > 0 { 15 - play.rank().index() } else { play.rank().index() };
        let digits = [Game::MAX_CARDS - play.cards().len(), wilds, rank];
        digits.into_iter().fold(group, |order, digit| order << 5 | digit as u32)
    }

    fn last_if_risky(&self) -> u32 {
        u32::from(!self.is_safe) << 20 | self.order()
    }
}

/// Splits cards into safe plays and at most one other.
///
/// Some play has to take the first card, so only those are tried. Cards go from the lowest up, since
/// those are the hardest to place, and wild cards go last.
struct Splitter {
    wild: WildRanks,
    parts: Vec<Part>,
    /// Sorted by their first card.
    groups: Vec<Group>,
}

/// Plays with the same first card that all need some cards, as an airplane does with each set of wings.
/// One look at those cards can rule out hundreds.
struct Group {
    first_card: u32,
    needs: Hand,
    parts: Range<usize>,
}

impl Splitter {
    fn new(holding: Holding, mut parts: Vec<Part>) -> Splitter {
        // Cards of a rank that no safe play has must all go in the one other play.
        let safe = parts.iter().filter(|part| part.is_safe);
        let covered = safe.fold(0, |counts, part| counts | part.play.cards().packed());
        let is_stuck = |rank: &Rank| covered >> (4 * rank.index()) & 15 == 0;
        let stuck = Hand::from_ranks(holding.hand().cards().filter(is_stuck)).expect("of one hand");
        parts.retain(|part| part.is_safe || part.play.cards().contains(stuck));

        let wild = holding.wild_ranks();
        let first_of = |part: &Part| first_card(part.play.cards(), wild);
        let parts = sorted_by(&parts, |part| first_of(part) << 24 | part.last_if_risky());
        let mut groups: Vec<Group> = Vec::new();
        for (index, part @ Part { play, .. }) in parts.iter().enumerate() {
            let needs = if play.wild_cards().is_empty() { play.body() } else { Hand::EMPTY };
            let first_card = first_of(part);
            match groups.last_mut() {
                Some(last) if (last.first_card, last.needs) == (first_card, needs) => {
                    last.parts.end += 1;
                }
                _ => groups.push(Group { first_card, needs, parts: index..index + 1 }),
            }
        }
        Splitter { wild, parts, groups }
    }

    fn split(
        &self,
        cards: Hand,
        may_risk: bool,
        tried: &mut HashSet<(Hand, bool)>,
    ) -> Option<Vec<Part>> {
        if cards.is_empty() {
            return Some(Vec::new());
        }
        // A split that succeeds ends the search, so cards that come again have failed.
        if !tried.insert((cards, may_risk)) {
            return None;
        }
        let first = first_card(cards, self.wild);
        let start = self.groups.partition_point(|group| group.first_card < first);
        let groups = self.groups[start..].iter().take_while(|group| group.first_card == first);
        let possible = groups.filter(|group| cards.contains(group.needs));
        let parts = possible.flat_map(|group| &self.parts[group.parts.clone()]);
        parts.filter(|part| part.is_safe || may_risk).find_map(|&part| {
            let rest = cards.without(part.play.cards())?;
            let mut parts = self.split(rest, may_risk && part.is_safe, tried)?;
            parts.push(part);
            Some(parts)
        })
    }
}

/// The lowest natural card's index or, if there is none, 15 more than the lowest wild one's.
fn first_card(cards: Hand, wild: WildRanks) -> u32 {
    let natural = cards.cards().find(|&rank| !wild.contains(rank));
    natural.map_or_else(|| 15 + cards.cards().next().map_or(0, Rank::index), Rank::index) as u32
}
