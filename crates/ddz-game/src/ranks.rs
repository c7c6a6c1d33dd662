//! Sets of ranks, laid out like a [packed](ddz::Hand::packed) hand that holds one card of each.

/// The lowest of each rank's four bits in a packed hand. A set of ranks has only these bits.
pub const ALL_RANKS: u64 = 0x0111_1111_1111_1111;
pub const CHAIN_RANKS: u64 = ALL_RANKS >> 12;
pub const JOKERS: u64 = ALL_RANKS & !(ALL_RANKS >> 8);
pub const BLACK_JOKER: u64 = JOKERS & JOKERS >> 4;

/// The ranks of which `packed` has at least `count` cards.
pub fn ranks_with(packed: u64, count: u64) -> u64 {
    // The sum reaches the top bit of just those counts.
    (packed + ALL_RANKS * (8 - count)) >> 3 & ALL_RANKS
}

/// Where each of `ranks` is in a packed hand, from the lowest.
#[inline(always)]
pub fn shifts(mut ranks: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (ranks != 0).then(|| ranks.trailing_zeros());
        ranks &= ranks.wrapping_sub(1);
        lowest
    })
}

/// Those of `ranks` that start `length` of them in a row. A row of several ends by the ace.
#[inline]
pub fn row_starts(ranks: u64, length: usize) -> u64 {
    (1..length).fold(ranks, |starts, step| starts & (ranks & CHAIN_RANKS) >> (4 * step))
}

/// The `length` ranks from each of `starts` up.
#[inline]
pub fn rows_from(starts: u64, length: usize) -> u64 {
    (0..length).fold(0, |ranks, step| ranks | starts << (4 * step))
}
