//! What has been proved, in memory that grows up to a cap.
//!
//! Patterns are stored whole. When memory is full a position may be forgotten, but it is never
//! taken for another.

use super::key::{Key, Pattern, Standing};

/// Some of the lowest standings at which one side wins a pattern.
#[derive(Clone, Copy)]
struct Entry {
    pattern: Pattern,
    /// For the side that wins. Those not yet in use repeat the first.
    standings: [Standing; 4],
    used: u8,
    landlord_wins: bool,
    /// How many bits there are in the work that its hardest proof took.
    worth: u8,
    /// The next older entry in its chain.
    next: u32,
}

const END: u32 = u32::MAX;

pub(super) struct Memo {
    entries: Vec<Entry>,
    /// For each hash, the newest entry that has it. Their number is a power of two.
    chains: Vec<u32>,
    most_entries: usize,
}

impl Memo {
    const FEWEST_ENTRIES: usize = 256;

    pub fn new(bytes: usize) -> Memo {
        // While the entries move to twice the room, the old room is still held.
        let bytes_each = size_of::<Entry>() * 3 / 2 + 4 * size_of::<u32>();
        let most_entries = (bytes / bytes_each).clamp(Memo::FEWEST_ENTRIES, 1 << 29);
        let mut memo = Memo { entries: Vec::new(), chains: Vec::new(), most_entries };
        let halvings = (most_entries / Memo::FEWEST_ENTRIES).ilog2();
        memo.entries.reserve_exact(most_entries >> halvings);
        memo.chains.resize(2 * memo.entries.capacity().next_power_of_two(), END);
        memo
    }

    #[inline(always)]
    fn chain(&self, pattern: &Pattern) -> usize {
        (pattern.hash() >> (64 - self.chains.len().trailing_zeros())) as usize
    }

    /// Whether the landlord wins, if that follows from what has been proved.
    #[inline(always)]
    pub fn get(&self, key: &Key) -> Option<bool> {
        let mut index = self.chains[self.chain(&key.pattern)];
        while let Some(entry) = self.entries.get(index as usize) {
            let standing = key.standing.for_side(entry.landlord_wins);
            let is_enough =
                entry.standings.iter().fold(false, |is, &won| is | standing.is_at_least(won));
            if is_enough & (entry.pattern == key.pattern) {
                return Some(entry.landlord_wins);
            }
            index = entry.next;
        }
        None
    }

    /// Stores a verdict that took `work` to prove.
    #[inline(always)]
    pub fn insert(&mut self, key: &Key, landlord_wins: bool, work: u64) {
        let (standing, worth) = (key.standing.for_side(landlord_wins), work.max(1).ilog2() as u8);
        let mut index = self.chains[self.chain(&key.pattern)];
        while let Some(entry) = self.entries.get_mut(index as usize) {
            if entry.pattern == key.pattern
                && entry.landlord_wins == landlord_wins
                && entry.take(standing)
            {
                entry.worth = entry.worth.max(worth);
                return;
            }
            index = entry.next;
        }
        if self.entries.len() == self.entries.capacity() {
            self.make_room();
        }
        let (pattern, standings) = (key.pattern, [standing; 4]);
        self.entries.push(Entry { pattern, standings, used: 1, landlord_wins, worth, next: END });
        self.link(self.entries.len() - 1);
    }

    fn link(&mut self, index: usize) {
        let chain = self.chain(&self.entries[index].pattern);
        self.entries[index].next = std::mem::replace(&mut self.chains[chain], index as u32);
    }

    /// Doubles the room if the cap and the system allow it, and otherwise forgets.
    #[cold]
    fn make_room(&mut self) {
        let (entries, chains) = (self.entries.len(), self.chains.len());
        let has_grown = 2 * entries <= self.most_entries
            && self.entries.try_reserve_exact(entries).is_ok()
            && self.chains.try_reserve_exact(chains).is_ok();
        if !has_grown {
            self.forget_half();
        }
        self.chains.clear();
        self.chains.resize(if has_grown { 2 * chains } else { chains }, END);
        (0..self.entries.len()).for_each(|index| self.link(index));
    }

    /// Forgets the half that is quickest to prove again, and of equals the oldest.
    fn forget_half(&mut self) {
        let mut doomed = [0; u64::BITS as usize];
        self.entries.iter().for_each(|entry| doomed[usize::from(entry.worth)] += 1);
        let mut left = self.entries.len() / 2;
        for count in &mut doomed {
            *count = left.min(*count);
            left -= *count;
        }
        self.entries.retain(|entry| {
            let count = &mut doomed[usize::from(entry.worth)];
            std::mem::replace(count, count.saturating_sub(1)) == 0
        });
    }
}

impl Entry {
    /// Puts `standing` in the place of one that follows from it, or in a free place, if there is one.
    #[inline(always)]
    fn take(&mut self, standing: Standing) -> bool {
        let in_use = &self.standings[..self.used.into()];
        let place = in_use.iter().position(|old| old.is_at_least(standing)).unwrap_or(in_use.len());
        let Some(stored) = self.standings.get_mut(place) else { return false };
        *stored = standing;
        self.used = self.used.max(place as u8 + 1);
        true
    }
}
