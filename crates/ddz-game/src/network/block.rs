/// A block of facts, with one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    pub const fn starting_at(start: usize, sizes: [usize; N]) -> Self {
        Block { start, sizes }
    }

    pub const fn then<const M: usize>(self, sizes: [usize; M]) -> Block<M> {
        Block::starting_at(self.end(), sizes)
    }

    pub const fn end(self) -> usize {
        let (mut facts, mut index) = (1, 0);
        while index < N {
            facts *= self.sizes[index];
            index += 1;
        }
        self.start + facts
    }

    /// The fact for these numbers. One that is too large counts as the largest.
    #[inline(always)]
    pub fn at(self, values: [usize; N]) -> u16 {
        let digits = std::iter::zip(values, self.sizes);
        let place = digits.fold(0, |place, (value, size)| place * size + value.min(size - 1));
        (self.start + place) as u16
    }
}
