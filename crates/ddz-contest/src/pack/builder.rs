//! Building hands. Chance alone would never deal eleven pairs in a row, or four chains at once.

use ddz::{Hand, Kind, Play, Rank, Solver};

use crate::deal::{Dealer, SUITED_RANKS};
use crate::format::MAX_CARDS;

/// The random plays that are offered to a hand that has room left.
const OFFERS: usize = 24;
/// How often a hand is laid out, at most, for it to come out as meant.
const TRIES: usize = 100;
/// The same for a mix of chains alone, since few of their layouts keep them apart.
const TRIES_FOR_CHAINS: usize = 4000;
/// How many shortest plans of a layout are checked for having the kinds of its mix.
const PLANS_CHECKED: usize = 4;
/// The cards that a mix of kinds may leave over, for longer chains or to be drawn at random.
const SPARE_CARDS: usize = 3;

/// Builds hands from the plays that the rules allow.
pub struct HandBuilder<'a> {
    solver: &'a Solver,
    /// Every play that a valid hand can hold, by kind, and shorter ones first.
    plays: Vec<Vec<Play>>,
    /// For each kind that is a chain or carries kickers, its plays that are short enough for a mix.
    blocks: Vec<Vec<Play>>,
}

/// `hand` and `cards` together, if one deck has them and they fit in `size`.
fn joined(hand: Hand, cards: Hand, size: usize) -> Option<Hand> {
    hand.with(cards).ok().filter(|sum| sum.len() <= size)
}

impl<'a> HandBuilder<'a> {
    pub fn new(solver: &'a Solver) -> HandBuilder<'a> {
        let mut all = solver.rules().plays(Hand::DECK);
        all.retain(|play| play.cards().len() <= MAX_CARDS);
        let plays: Vec<_> = all.chunk_by(|a, b| a.kind() == b.kind()).map(<[_]>::to_vec).collect();
        let is_block = |play: &Play| play.kind().is_chain() || !play.kickers().is_empty();
        let short = |plays: &Vec<Play>| {
            let most = plays[0].cards().len() + SPARE_CARDS;
            plays.iter().copied().take_while(|play| play.cards().len() <= most).collect()
        };
        let blocks = plays.iter().filter(|plays| is_block(&plays[0])).map(short).collect();
        HandBuilder { solver, plays, blocks }
    }

    /// Every chain that carries nothing.
    pub fn bare_chains(&self) -> impl Iterator<Item = Hand> {
        let is_bare_chain = |play: &&Play| play.kind().is_chain() && play.kickers().is_empty();
        self.plays.iter().flatten().filter(is_bare_chain).map(Play::cards)
    }

    /// Every two such chains that make `size` cards together, and do not join into one play.
    pub fn two_chains(&self, size: usize) -> Vec<Hand> {
        let chains: Vec<Hand> = self.bare_chains().collect();
        let pairs = chains.iter().flat_map(|&a| chains.iter().flat_map(move |&b| a.with(b)));
        pairs.filter(|&hand| hand.len() == size && self.solver.min_plays(hand) == 2).collect()
    }

    /// Adds random plays to `hand` while they fit in `size`, and then cards.
    pub fn complete(&self, mut hand: Hand, size: usize, dealer: &mut Dealer) -> Hand {
        for _ in 0..OFFERS {
            let plays = &self.plays[dealer.below(self.plays.len())];
            hand = joined(hand, dealer.pick(plays).cards(), size).unwrap_or(hand);
        }
        dealer.fill(hand, size)
    }

    /// One play among cards that take as many further plays as they can.
    pub fn padded(&self, size: usize, dealer: &mut Dealer) -> Hand {
        let plays = &self.plays[dealer.below(self.plays.len())];
        let play =
            dealer.pick(&plays[..plays.partition_point(|p| p.length() == plays[0].length())]);
        let mut hand = joined(Hand::EMPTY, play.cards(), size).unwrap_or_default();
        let mut ranks = Rank::ALL;
        while hand.len() < size {
            dealer.shuffle(&mut ranks);
            let larger = ranks.iter().flat_map(|&rank| hand.with_card(rank));
            hand =
                larger.max_by_key(|&hand| self.solver.min_plays(hand)).expect("the deck has more");
        }
        hand
    }

    /// A hand that differs a little from this one: in a card, in a group's rank, or in a play.
    pub fn vary(&self, hand: Hand, dealer: &mut Dealer) -> Hand {
        let rank = dealer.pick(&hand.cards().collect::<Vec<_>>());
        let lost = match dealer.below(3) {
            0 => Hand::from(rank),
            1 => dealer.pick(&self.solver.plan(hand)).cards(),
            _ => {
                let mut counts = hand.counts();
                counts.swap(rank.index(), dealer.below(SUITED_RANKS));
                return Hand::from_counts(&counts).unwrap_or(hand);
            }
        };
        self.complete(hand.without(lost).unwrap_or(hand), hand.len(), dealer)
    }

    /// Each mix of kinds that nearly fills `size` cards, as places in `blocks`.
    pub fn mixes(&self, size: usize) -> Vec<Vec<usize>> {
        let mut mixes = vec![Vec::new()];
        for kind in 0..self.blocks.len() {
            // The list grows as it is walked, so a kind is added again for as long as it fits.
            let mut next = 0;
            while let Some(mix) = mixes.get(next) {
                let larger = [mix, &[kind][..]].concat();
                mixes.extend(Some(larger).filter(|larger| self.least_cards(larger) <= size));
                next += 1;
            }
        }
        mixes.retain(|mix| self.least_cards(mix) + SPARE_CARDS >= size);
        mixes
    }

    /// A hand with a play of each kind of the mix, laid out so that other kinds do no better.
    pub fn of_mix(&self, mix: &[usize], size: usize, dealer: &mut Dealer) -> Option<Hand> {
        let kinds: Vec<Kind> = mix.iter().map(|&block| self.blocks[block][0].kind()).collect();
        let has_the_kinds = |mut plan: Vec<Play>| {
            plan.sort_by_key(Play::kind);
            plan.iter().map(Play::kind).eq(kinds.iter().copied())
        };
        let needs_them = |&hand: &Hand| {
            usize::from(self.solver.min_plays(hand)) == mix.len()
                && self.solver.plans(hand).take(PLANS_CHECKED).all(has_the_kinds)
        };
        let are_chains = kinds.iter().all(|kind| kind.is_chain());
        let tries = if are_chains { TRIES_FOR_CHAINS } else { TRIES };
        let hand = (0..tries).filter_map(|_| self.lay_out(mix, size, dealer)).find(needs_them)?;
        Some(dealer.fill(hand, size))
    }

    fn lay_out(&self, mix: &[usize], size: usize, dealer: &mut Dealer) -> Option<Hand> {
        let mut room = size - self.least_cards(mix);
        mix.iter().try_fold(Hand::EMPTY, |hand, &block| {
            let (plays, least) = (&self.blocks[block], self.least_cards(&[block]));
            // A random share of the room, so that the first play does not always use it up.
            let most = least + dealer.below(room + 1);
            let fitting = plays.partition_point(|play| play.cards().len() <= most);
            let cards = dealer.pick(&plays[..fitting]).cards();
            room -= cards.len() - least;
            joined(hand, cards, size)
        })
    }

    fn least_cards(&self, mix: &[usize]) -> usize {
        mix.iter().map(|&block| self.blocks[block][0].cards().len()).sum()
    }

    /// A hand with these groups, at ranks where they make few chains.
    pub fn of_shape(&self, mut shape: Groups, dealer: &mut Dealer) -> Hand {
        let lay_out = |_| {
            let (suited, jokers) = shape.split_at_mut(SUITED_RANKS);
            dealer.shuffle(suited);
            dealer.shuffle(jokers);
            Hand::from_counts(&shape).expect("no rank has more cards than a deck")
        };
        let hands = (0..TRIES).map(lay_out);
        hands.max_by_key(|&hand| self.solver.min_plays(hand)).unwrap_or_default()
    }
}

/// A hand's counts, with the suited ranks in any order, and then the jokers.
type Groups = [u8; Rank::ALL.len()];

/// Each way to make up `size` cards from jokers, fours, trios, pairs and solos.
pub fn shapes(size: usize) -> Vec<Groups> {
    let mut shapes = Vec::new();
    for jokers in 0..=2 {
        let suited = size - jokers;
        for fours in 0..=suited / 4 {
            for trios in 0..=(suited - 4 * fours) / 3 {
                let rest = suited - 4 * fours - 3 * trios;
                for pairs in 0..=rest / 2 {
                    let groups = [(4, fours), (3, trios), (2, pairs), (1, rest - 2 * pairs)];
                    let counts = groups.iter().flat_map(|&(count, ranks)| vec![count; ranks]);
                    let mut counts: Vec<u8> = counts.collect();
                    if counts.len() <= SUITED_RANKS {
                        counts.resize(SUITED_RANKS, 0);
                        counts.extend([u8::from(jokers > 0), u8::from(jokers > 1)]);
                        shapes.extend(Groups::try_from(counts));
                    }
                }
            }
        }
    }
    shapes
}
