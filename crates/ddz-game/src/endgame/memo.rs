//! What the search has learnt, in memory that grows up to a cap.
//!
//! Keys are stored whole. When memory is full a position may be forgotten, but it is never taken
//! for another.

use std::mem;

use super::effort::Effort;
use super::key::Key;

/// The positions that share a hash. It fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Bucket {
    keys: [Key; 3],
    efforts: [[u16; 2]; 3],
    /// The bits in the number of positions that it took to learn. An empty place has 0.
    worth: [u8; 3],
}

pub(super) struct Memo {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    entries: usize,
}

impl Memo {
    const FIRST_BUCKETS: usize = 64;
    const GROWTH: usize = 4;

    pub fn new(bytes: usize) -> Memo {
        // While it grows, it holds the old buckets too.
        let most_buckets = (bytes / size_of::<Bucket>() / (Memo::GROWTH + 1)).max(1) * Memo::GROWTH;
        let mut buckets = most_buckets;
        while buckets > Memo::FIRST_BUCKETS * Memo::GROWTH {
            buckets /= Memo::GROWTH;
        }
        Memo { buckets: vec![Bucket::default(); buckets], most_buckets, entries: 0 }
    }

    fn place(&self, key: Key) -> usize {
        ((u128::from(key.hash()) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Effort> {
        let bucket = &self.buckets[self.place(key)];
        let slot = bucket.keys.iter().position(|&stored| stored == key)?;
        Some(Effort::unpack(bucket.efforts[slot]))
    }

    /// Stores what a search of `work` positions has learnt.
    #[inline]
    pub fn set(&mut self, key: Key, effort: Effort, work: u64) {
        self.insert(key, effort.pack(), (u64::BITS - work.leading_zeros()) as u8);
        if self.entries > self.buckets.len()
            && self.buckets.len() * Memo::GROWTH <= self.most_buckets
        {
            self.grow();
        }
    }

    /// If the bucket is full, the position that is quickest to learn again makes room.
    #[inline]
    fn insert(&mut self, key: Key, effort: [u16; 2], worth: u8) {
        let place = self.place(key);
        let bucket = &mut self.buckets[place];
        let slot = bucket.keys.iter().position(|&stored| stored == key).unwrap_or_else(|| {
            let cheapest = (0..3).min_by_key(|&slot| bucket.worth[slot]).unwrap_or_default();
            self.entries += usize::from(mem::take(&mut bucket.worth[cheapest]) == 0);
            cheapest
        });
        (bucket.keys[slot], bucket.efforts[slot]) = (key, effort);
        bucket.worth[slot] = bucket.worth[slot].max(worth);
    }

    #[cold]
    fn grow(&mut self) {
        let (mut larger, size) = (Vec::new(), self.buckets.len() * Memo::GROWTH);
        if larger.try_reserve_exact(size).is_err() {
            self.most_buckets = self.buckets.len();
            return;
        }
        larger.resize(size, Bucket::default());
        self.entries = 0;
        for bucket in mem::replace(&mut self.buckets, larger) {
            for slot in (0..3).filter(|&slot| bucket.worth[slot] > 0) {
                self.insert(bucket.keys[slot], bucket.efforts[slot], bucket.worth[slot]);
            }
        }
    }
}
