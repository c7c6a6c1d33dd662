//! Answers from a plain play list alone, by brute force. Wild cards follow the words of the rule.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use ddz::{Hand, Holding, Kind, Rank, Rules, Setting, Value, WildRanks};

fn naturals(cards: Hand, wild: WildRanks) -> Hand {
    Hand::from_ranks(cards.cards().filter(|&rank| !wild.contains(rank))).unwrap()
}

/// The hands that a group of cards may stand for.
pub fn substitutions(cards: Hand, wild: WildRanks) -> BTreeSet<Hand> {
    let naturals = naturals(cards, wild);
    if naturals.is_empty() {
        let bomb = cards.cards().next_back().filter(|_| cards.len() == 4);
        let bomb = bomb.map(|highest| Hand::from_ranks([highest; 4]).unwrap());
        return [cards].into_iter().chain(bomb).collect();
    }
    (naturals.len()..cards.len()).fold(BTreeSet::from([naturals]), |hands, _| {
        let more = |hand: Hand| Rank::ALL[..13].iter().filter_map(move |&r| hand.with_card(r).ok());
        hands.into_iter().flat_map(more).collect()
    })
}

/// The rank of the long bomb that a group of cards is, if it is one.
pub fn long_bomb(rules: &Rules, cards: Hand, wild: WildRanks) -> Option<Rank> {
    let Value::Number(most) = rules.get(Setting::MostCards) else { unreachable!() };
    let naturals = naturals(cards, wild);
    let rank = naturals.cards().next().or(cards.cards().next_back())?;
    let is_one_rank = naturals.cards().all(|other| other == rank) && !rank.is_joker();
    let fits = rules.allows(Kind::LongBomb) && (5..=most as usize).contains(&cards.len());
    (is_one_rank && fits).then_some(rank)
}

/// A test of whether `cards` may stand for a play of as many: it has their natural cards, and no
/// joker is made up.
fn may_stand_for(cards: Hand, wild: WildRanks) -> impl Fn(Hand) -> bool {
    let naturals = naturals(cards, wild);
    let alone = naturals.is_empty().then(|| substitutions(cards, wild));
    move |play| match &alone {
        Some(hands) => hands.contains(&play),
        None => play.without(naturals).is_some_and(|made_up| !made_up.cards().any(Rank::is_joker)),
    }
}

/// The rule set's plays that `cards` may stand for.
pub fn plays_stood_for(rules: &Rules, cards: Hand, wild: WildRanks) -> Vec<Hand> {
    with_list(rules, |by_size| {
        let plays = by_size[cards.len()].iter().copied();
        let may_stand_for = may_stand_for(cards, wild);
        plays.filter(|&play| may_stand_for(play)).collect()
    })
}

/// Lends the rule set's play list, by size.
fn with_list<T>(rules: &Rules, work: impl FnOnce(&[Vec<Hand>]) -> T) -> T {
    thread_local!(static LISTS: RefCell<Vec<(Rules, Vec<Vec<Hand>>)>> = RefCell::default());
    LISTS.with_borrow_mut(|lists| {
        let known = lists.iter().position(|(known, _)| known == rules).unwrap_or_else(|| {
            let mut by_size = vec![Vec::new(); 55];
            rules
                .plays(Hand::DECK)
                .iter()
                .for_each(|play| by_size[play.cards().len()].push(play.cards()));
            lists.truncate(20);
            lists.push((rules.clone(), by_size));
            lists.len() - 1
        });
        work(&lists[known].1)
    })
}

/// The groups of cards in a holding that are plays.
pub fn groups(rules: &Rules, holding: Holding) -> BTreeSet<Hand> {
    let (hand, wild) = (holding.hand(), holding.wild_ranks());
    with_list(rules, |by_size| {
        if wild.is_empty() {
            return by_size.iter().flatten().copied().filter(|&play| hand.contains(play)).collect();
        }
        // Wild cards take the place of any cards of a plain play, or fill up a long bomb.
        let held = naturals(hand, wild);
        let wilds = hand.without(held).unwrap();
        let shared = |cards: Hand| {
            let (cards, held) = (cards.counts(), held.counts());
            Hand::from_counts(&std::array::from_fn(|rank| cards[rank].min(held[rank]))).unwrap()
        };
        let mut groups = BTreeSet::new();
        let mut add = |cards: Hand, size: usize, is_play: &dyn Fn(Hand) -> bool| {
            for kept in
                (size.saturating_sub(wilds.len())..=size).flat_map(|kept| cards.subsets(kept))
            {
                let filled =
                    wilds.subsets(size - kept.len()).map(|wilds| kept.with(wilds).unwrap());
                groups.extend(filled.filter(|&group| is_play(group)));
            }
        };
        for &play in by_size.iter().take(hand.len() + 1).flatten() {
            add(shared(play), play.len(), &|group| may_stand_for(group, wild)(play));
        }
        for (rank, size) in
            Rank::ALL.into_iter().flat_map(|rank| (5..=12).map(move |size| (rank, size)))
        {
            let of_rank = Hand::from_ranks(held.cards().filter(|&card| card == rank)).unwrap();
            add(of_rank, size, &|group| long_bomb(rules, group, wild).is_some());
        }
        groups
    })
}

/// Every way to split `hand` into the fewest groups, each sorted.
pub fn shortest_splits(hand: Hand, groups: &BTreeSet<Hand>) -> BTreeSet<Vec<Hand>> {
    fn fewest(hand: Hand, groups: &BTreeSet<Hand>, memo: &mut HashMap<Hand, usize>) -> usize {
        if let Some(&known) = memo.get(&hand) {
            return known;
        }
        let count = first_steps(hand, groups).map(|(_, rest)| 1 + fewest(rest, groups, memo)).min();
        *memo.entry(hand).or_insert(count.unwrap_or(0))
    }
    fn splits(
        hand: Hand,
        groups: &BTreeSet<Hand>,
        memo: &HashMap<Hand, usize>,
    ) -> BTreeSet<Vec<Hand>> {
        let mut all = BTreeSet::from_iter(hand.is_empty().then(Vec::new));
        for (group, rest) in
            first_steps(hand, groups).filter(|(_, rest)| memo[rest] + 1 == memo[&hand])
        {
            all.extend(splits(rest, groups, memo).into_iter().map(|mut split| {
                split.insert(split.partition_point(|&other| other < group), group);
                split
            }));
        }
        all
    }
    let mut memo = HashMap::new();
    fewest(hand, groups, &mut memo);
    splits(hand, groups, &memo)
}

/// The groups that hold the hand's top card, each with what it leaves.
fn first_steps(hand: Hand, groups: &BTreeSet<Hand>) -> impl Iterator<Item = (Hand, Hand)> {
    let top = hand.cards().next_back();
    let with_top = groups.iter().filter(move |group| top.is_some_and(|top| group.count(top) > 0));
    with_top.filter_map(move |&group| Some((group, hand.without(group)?)))
}
