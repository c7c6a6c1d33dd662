//! A set of tests that is hard to pass, and its zip for a judge.
//!
//! No wrong program has a say in it. A hand makes `demands` on a right one: what all its shortest
//! plans do, and which `near_plays` it must resist. A `stock` of hands is built for each size,
//! and the `cover` takes those that add the most to what the pack demands already.

mod builder;
mod candidate;
mod cover;
mod demands;
mod near_plays;
mod stock;

use std::io::{self, Cursor, Write};
use std::sync::atomic::AtomicBool;

use ddz::{Error, Solver};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::deal::Dealer;
use crate::format::{Test, hand_of, official_hands, test_text};
use crate::run::check_stop;
use cover::Cover;
use stock::Stock;

/// Each `n` of the official tests, and how many of them have it.
fn official_sizes() -> impl Iterator<Item = (usize, usize)> {
    (2..=4).map(|size| (size, 2)).chain((10..=23).map(|size| (size, 1)))
}

/// Twenty tests in the official sizes. Raising `stop` ends the work with an error.
pub fn deal_pack(solver: &Solver, seed: u64, stop: &AtomicBool) -> Result<Vec<Test>, Error> {
    let mut dealer = Dealer::new(seed, solver.clone());
    let (mut stock, mut cover) = (Stock::new(solver), Cover::default());
    let mut pack = Vec::new();
    // Small hands go first, so that the few large ones are left for what only they can demand.
    for (size, tests) in official_sizes() {
        check_stop(stop)?;
        stock.gather(size, |demand| cover.lacks(demand), &mut dealer);
        let mut hands = cover.choose(tests * official_hands(size), &mut stock, &mut dealer);
        dealer.shuffle(&mut hands);
        for hands in hands.chunks(official_hands(size)) {
            pack.push(hands.iter().map(|&hand| dealer.with_suits(hand)).collect());
        }
    }
    Ok(pack)
}

/// The name of a pack's test, from 1, without its ending.
pub fn pack_name(number: usize) -> String {
    format!("landlords{number}")
}

/// The zip of `landlords1.in`, `landlords1.out` and so on.
///
/// Luogu and Hydro both pair files by name. Luogu also wants no folder and no other file, and one
/// run of digits in each name.
pub fn write_pack(tests: &[Test], solver: &Solver) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, test) in (1..).map(pack_name).zip(tests) {
        zip.start_file(format!("{name}.in"), SimpleFileOptions::default())?;
        zip.write_all(test_text(test).as_bytes())?;
        zip.start_file(format!("{name}.out"), SimpleFileOptions::default())?;
        for cards in test {
            writeln!(zip, "{}", solver.min_plays(hand_of(cards)))?;
        }
    }
    Ok(zip.finish()?.into_inner())
}
