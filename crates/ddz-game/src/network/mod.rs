//! A small network that judges a move, and its file. The hint has one, and endgames another.
//!
//! Every sum runs in one fixed order, and vector instructions only work on several sums side by
//! side. So each platform gets the same bits.

mod block;
#[cfg(feature = "train")]
pub mod gradient;

use std::iter::zip;

use multiversion::multiversion;

pub use block::Block;

/// What one input adds to each sum of the next layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Row([0.0; N]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: f32) {
        zip(&mut self.0, &other.0).for_each(|(sum, weight)| *sum += weight * times);
    }

    /// Visits the sums that are above zero. The others, which are most, add nothing further on.
    #[inline(always)]
    pub fn for_each_active(&self, mut visit: impl FnMut(usize, f32)) {
        for (start, sums) in zip((0..).step_by(64), self.0.chunks(64)) {
            // Gathering the signs first saves a branch that no processor could predict.
            let mut active = 0u64;
            for (place, &sum) in sums.iter().enumerate() {
                active |= u64::from(sum > 0.0) << place;
            }
            while active != 0 {
                let place = active.trailing_zeros() as usize;
                visit(start + place, sums[place]);
                active &= active - 1;
            }
        }
    }
}

/// A row for each of `IN` inputs, and then the bias.
#[derive(Clone)]
pub struct Layer<const IN: usize, const OUT: usize>(pub Vec<Row<OUT>>);

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn new() -> Self {
        Layer(vec![Row::ZERO; IN + 1])
    }

    #[inline(always)]
    fn apply(&self, input: &Row<IN>) -> Row<OUT> {
        let mut sums = self.0[IN];
        // A few inputs are quicker to add than to choose among.
        if IN <= 16 {
            zip(&self.0, input.0).for_each(|(row, value)| sums.add(row, value.max(0.0)));
            return sums;
        }
        input.for_each_active(
            #[inline(always)]
            |index, value| sums.add(&self.0[index], value),
        );
        sums
    }
}

/// The layers after the first. Each role, such as the landlord's, has its own.
#[derive(Clone)]
pub struct Head<const FIRST: usize, const SECOND: usize, const THIRD: usize> {
    pub second: Layer<FIRST, SECOND>,
    pub third: Layer<SECOND, THIRD>,
    pub last: Layer<THIRD, 2>,
}

/// It has three hidden layers, of these widths.
#[derive(Clone)]
pub struct Network<const FIRST: usize, const SECOND: usize, const THIRD: usize> {
    /// A row for each fact. Only a few dozen are true at once, so the first layer is just their sum.
    pub facts: Vec<Row<FIRST>>,
    pub heads: Vec<Head<FIRST, SECOND, THIRD>>,
}

/// The sums of each layer for one move.
#[cfg_attr(not(feature = "train"), allow(dead_code))]
pub struct Judgement<const FIRST: usize, const SECOND: usize, const THIRD: usize> {
    pub first: Row<FIRST>,
    pub second: Row<SECOND>,
    pub third: Row<THIRD>,
    /// How much it is to be preferred to the turn's other moves.
    pub merit: f32,
    /// The logarithm of the odds that it wins.
    pub log_odds: f32,
}

impl<const FIRST: usize, const SECOND: usize, const THIRD: usize> Judgement<FIRST, SECOND, THIRD> {
    pub fn win_chance(&self) -> f32 {
        // The standard library's `exp` differs between platforms.
        1.0 / (1.0 + libm::expf(-self.log_odds))
    }
}

impl<const FIRST: usize, const SECOND: usize, const THIRD: usize> Network<FIRST, SECOND, THIRD> {
    /// A network of zeros for so many facts and roles.
    pub fn new(facts: usize, roles: usize) -> Self {
        let head = Head { second: Layer::new(), third: Layer::new(), last: Layer::new() };
        Network { facts: vec![Row::ZERO; facts], heads: vec![head; roles] }
    }

    /// Reads a network for so many facts and roles. Each row is a little-endian `f32`, and then a signed byte
    /// for each weight, which is that many times the `f32`.
    pub fn from_bytes(facts: usize, roles: usize, mut bytes: &[u8]) -> Option<Self> {
        let mut network = Network::new(facts, roles);
        for row in network.rows_mut() {
            let (unit, weights) = bytes.split_off(..4 + row.len())?.split_first_chunk()?;
            let unit = f32::from_le_bytes(*unit);
            zip(row, weights).for_each(|(weight, &byte)| *weight = f32::from(byte as i8) * unit);
        }
        bytes.is_empty().then_some(network)
    }

    /// Every row of weights, in the order of the file.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        fn rows<const N: usize>(rows: &mut [Row<N>]) -> impl Iterator<Item = &mut [f32]> {
            rows.iter_mut().map(|row| &mut row.0[..])
        }
        rows(&mut self.facts).chain(self.heads.iter_mut().flat_map(|head| {
            rows(&mut head.second.0).chain(rows(&mut head.third.0)).chain(rows(&mut head.last.0))
        }))
    }

    /// The first layer's sums for the facts that all of a turn's moves share.
    pub fn sum(&self, facts: &[u16]) -> Row<FIRST> {
        add_facts(&self.facts, &Row::ZERO, facts)
    }

    /// Judges a move of the player in `role`, from the `shared` sums and the move's own facts.
    pub fn judge(
        &self,
        role: usize,
        shared: &Row<FIRST>,
        facts: &[u16],
    ) -> Judgement<FIRST, SECOND, THIRD> {
        apply_head(&self.heads[role], add_facts(&self.facts, shared, facts))
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1", "x86_64+avx2+bmi1"))]
fn add_facts<const FIRST: usize>(
    rows: &[Row<FIRST>],
    start: &Row<FIRST>,
    facts: &[u16],
) -> Row<FIRST> {
    let mut sums = *start;
    for &fact in facts {
        sums.add(&rows[usize::from(fact)], 1.0);
    }
    sums
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1", "x86_64+avx2+bmi1"))]
fn apply_head<const FIRST: usize, const SECOND: usize, const THIRD: usize>(
    head: &Head<FIRST, SECOND, THIRD>,
    first: Row<FIRST>,
) -> Judgement<FIRST, SECOND, THIRD> {
    let second = head.second.apply(&first);
    let third = head.third.apply(&second);
    let Row([merit, log_odds]) = head.last.apply(&third);
    Judgement { first, second, third, merit, log_odds }
}
