//! A right contest solution that shares no code with `ddz`, and makes the slips that its first
//! argument names, joined by `+`. Some of them use the file that the second one names.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process, thread};

const TWO: usize = 12;
const JOKERS: usize = 13;

/// Three to ace, the twos, and the jokers.
type Counts = [usize; 14];

struct Solution {
    slips: Vec<String>,
    memo: HashMap<[usize; 6], usize>,
    best: usize,
}

impl Solution {
    fn slips(&self, name: &str) -> bool {
        self.slips.iter().any(|slip| slip == name)
    }

    fn leftovers(&mut self, hand: &mut Counts) -> usize {
        let mut key = [0, 0, 0, 0, 0, hand[JOKERS]];
        hand[..JOKERS].iter().for_each(|&count| key[count] += 1);
        if self.slips("memo_without_jokers") {
            key[5] = 0;
        }
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let mut best = if hand.iter().all(|&count| count == 0) { 0 } else { 99 };
        for rank in 0..=JOKERS {
            let least = if self.slips("never_splits") { hand[rank].max(1) } else { 1 };
            for body in least..=hand[rank] {
                hand[rank] -= body;
                best = best.min(1 + self.leftovers(hand));
                for width in (1..=2).filter(|_| body >= 3) {
                    best = best.min(1 + self.with_kickers(hand, body - 2, width));
                }
                hand[rank] += body;
            }
        }
        *self.memo.entry(key).or_insert(best)
    }

    fn with_kickers(&mut self, hand: &mut Counts, kickers: usize, width: usize) -> usize {
        if kickers == 0 {
            return self.leftovers(hand);
        }
        let mut best = 99;
        for rank in 0..=if width == 1 || self.slips("joker_pair") { JOKERS } else { TWO } {
            let is_barred = self.slips("trio_is_never_a_kicker") && hand[rank] == 3
                || self.slips("never_splits") && hand[rank] != width && rank != JOKERS;
            if hand[rank] >= width && !is_barred {
                hand[rank] -= width;
                best = best.min(self.with_kickers(hand, kickers - 1, width));
                hand[rank] += width;
            }
        }
        best
    }

    fn allows(&self, width: usize, low: usize, end: usize) -> bool {
        let length = end - low;
        let slipped = match self.slips[0].as_str() {
            "no_chain_of_twelve" => width == 1 && length == 12,
            "no_chain_of_eleven_pairs" => width == 2 && length == 11,
            "no_chain_of_seven_trios" => width == 3 && length == 7,
            "no_three_trios_to_the_ace" => (width, length, end) == (3, 3, TWO),
            _ => false,
        };
        length >= [5, 3, 2][width - 1] && !slipped
    }

    fn search(&mut self, hand: &mut Counts, played: usize, from: (usize, usize)) {
        self.best = self.best.min(played + self.leftovers(hand));
        let margin = 1 + usize::from(self.slips("prunes_too_soon") && played > 1);
        if played + margin >= self.best || self.slips("three_chains_at_most") && played == 3 {
            return;
        }
        let starts = (1..=3).flat_map(|width| (0..TWO).map(move |low| (width, low)));
        for (width, low) in starts.filter(|&start| start >= from) {
            let top =
                TWO + usize::from(self.slips("pair_chain_takes_twos") && width == 2 && low < 6);
            let mut end = low;
            while end < top && hand[end] >= width {
                hand[end] -= width;
                end += 1;
                let is_cut = end < TWO && hand[end] >= width;
                if self.allows(width, low, end)
                    && !(self.slips("trio_chains_are_never_cut") && width == 3 && is_cut)
                {
                    let next =
                        low + usize::from(self.slips("pair_chains_never_repeat") && width == 2);
                    self.search(hand, played + 1, (width, next));
                }
            }
            hand[low..end].iter_mut().for_each(|count| *count += width);
        }
    }

    fn misbehave(&self, hand: &Counts, hands: usize) {
        let three_fours = hand.iter().filter(|&&count| count == 4).count() >= 3;
        let cards: usize = hand.iter().sum();
        match self.slips[self.slips.len() - 1].as_str() {
            "crashes" if three_fours => process::exit(3),
            "hangs" if hand[JOKERS] == 2 => thread::sleep(Duration::from_secs(3600)),
            "floods" => loop {
                println!("{}", "1 ".repeat(999));
            },
            "chats" if hand[TWO] == 3 => println!("debug"),
            "is_slow" => thread::sleep(Duration::from_millis(5)),
            "is_slow_on_23_cards" if cards == 23 => thread::sleep(Duration::from_millis(140)),
            "hangs_on_five_fours" if hand.iter().filter(|&&count| count == 4).count() == 5 => {
                thread::sleep(Duration::from_secs(3600));
            }
            "has_room_for_100_hands" => assert!(hands <= 100),
            _ => {}
        }
    }

    /// What is added to the answer for a hand, from 0, as memory that was never set might.
    fn noise(&self, place: usize) -> u64 {
        let chance = || RandomState::new().hash_one(0);
        match self.slips[0].as_str() {
            "is_rarely_wrong" => u64::from(chance() % 50_000 == 0),
            "is_often_wrong" => chance() % 2,
            "is_wrong_past_100_hands" if place >= 100 => chance() % 5,
            _ => 0,
        }
    }

    fn start(&self, input: &str) -> io::Result<()> {
        let Some(path) = env::args().nth(2) else { return Ok(()) };
        if self.slips("first_start_is_slow") && !fs::exists(&path)? {
            thread::sleep(Duration::from_millis(1300));
        } else if self.slips("starts_slowly") {
            thread::sleep(Duration::from_millis(80));
        }
        let cards = input.split_once('\n').unwrap_or_default().1;
        fs::File::options().create(true).append(true).open(path)?.write_all(cards.as_bytes())
    }
}

fn main() -> io::Result<()> {
    let slip = env::args().nth(1).unwrap_or_default();
    if slip == "never_reads" {
        return Ok(());
    }
    let slips = slip.split('+').map(str::to_owned).collect();
    let mut solution = Solution { slips, memo: HashMap::new(), best: 99 };
    let (text, mut out): (_, Box<dyn Write>) = match solution.slips("uses_files") {
        true => (fs::read_to_string("landlords.in")?, Box::new(fs::File::create("landlords.out")?)),
        false => (io::read_to_string(io::stdin())?, Box::new(io::BufWriter::new(io::stdout()))),
    };
    solution.start(&text)?;
    let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    if solution.slips("is_silent_on_one_hand") && numbers[0] == 1 {
        return Ok(());
    }
    for (place, cards) in numbers[2..].chunks(2 * numbers[1]).enumerate() {
        let mut hand = Counts::default();
        cards.chunks(2).for_each(|c| hand[if c[0] == 0 { JOKERS } else { (c[0] + 10) % 13 }] += 1);
        solution.misbehave(&hand, numbers[0]);
        if !solution.slips("best_is_not_reset") {
            solution.best = 99;
        }
        solution.search(&mut hand, 0, (1, 0));
        writeln!(out, "{}", solution.best as u64 + solution.noise(place))?;
    }
    out.flush()
}
