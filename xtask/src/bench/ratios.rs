//! Each path beside the baseline, on the same hands.

use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use ddz::{Hand, Holding, Method, Preset, Rank, Solver, WildRanks};
use ddz_contest::Deal;

use super::measure::{each, heading, median, once, process, rounded, row, show};
use super::{Bench, ddz};

/// The baseline's times a hand.
#[derive(Clone, Copy, Default)]
pub struct Baseline {
    pub solve: Option<f64>,
    whole: Option<f64>,
}

pub fn report(path: &str, time: f64, baseline: Option<f64>) {
    let ratio = baseline.map(|baseline| format!("{}×", rounded(baseline / time)));
    row(&[path.to_owned(), show(time), ratio.unwrap_or("–".to_owned())]);
}

fn counts(solver: &Solver, hands: &[Hand]) -> Vec<u8> {
    hands.iter().map(|&hand| solver.min_plays(hand)).collect()
}

pub fn baseline(bench: &mut Bench, hands: &[Hand]) -> Result<Baseline> {
    let Some(program) = bench.baseline.clone() else { return Ok(Baseline::default()) };
    let ran = process(Command::new(program), &bench.test_file(hands)?)?;
    if ran.counts() != counts(&Solver::preset(Preset::Noip), hands) {
        eprintln!("warning: the baseline gives wrong answers; see `ddz stress`");
    }
    let whole = ran.time / hands.len() as f64;
    let solve = ran.stderr.split_once(" ns/hand").and_then(|(time, _)| time.trim().parse().ok());
    Ok(Baseline { solve: solve.or(Some(whole)), whole: Some(whole) })
}

pub fn open_table(title: &str, baseline: Baseline) {
    heading(title, &["Path", "Time a hand", "Times as fast as the baseline"]);
    if let Baseline { solve: Some(solve), whole: Some(whole) } = baseline {
        report("Baseline, solving", solve, None);
        report("Baseline, whole process", whole, None);
    }
}

/// The time a hand of a batch and of the search, which must agree.
fn batch_and_search(solver: &Solver, hands: &[Hand]) -> Result<[f64; 2]> {
    let mut plays = vec![0; hands.len()];
    let batch = median(|| solver.min_plays_batch(hands, &mut plays)) / hands.len() as f64;
    let mut expected = plays.iter();
    let mut agree = true;
    let search = once(hands, |hand| {
        agree &= solver.min_plays_by(Method::Search, hand).ok().as_ref() == expected.next();
    });
    ensure!(agree, "the table and the search disagree");
    Ok([batch, search])
}

fn only_reading(path: &Path) -> Result<f64> {
    let mut read = Ok(());
    let time = median(|| {
        read = std::fs::File::open(path).and_then(|file| {
            let mut file = BufReader::with_capacity(1 << 16, file);
            while let length @ 1.. = file.fill_buf()?.len() {
                file.consume(length);
            }
            Ok(())
        });
    });
    Ok(read.map(|()| time)?)
}

/// The baseline, and each path to a count with the baseline's time that it is compared with.
fn count_paths(
    bench: &mut Bench,
    deal: Deal,
    cards: usize,
) -> Result<Vec<(String, f64, Option<f64>)>> {
    let (solver, hands) = (Solver::preset(Preset::Noip), bench.deal(deal, cards, bench.hands));
    let (Baseline { solve, whole }, count) = (baseline(bench, &hands)?, hands.len() as f64);
    let mut paths = Vec::new();
    let mut add = |path: &str, time, baseline| paths.push((path.to_owned(), time, baseline));
    if let (Some(solve), Some(whole)) = (solve, whole) {
        add("Baseline, solving", solve, None);
        add("Baseline, whole process", whole, None);
    }
    let [batch, search] = batch_and_search(&solver, &hands)?;
    add("Library, batch", batch, solve);
    let sum = || black_box(&hands).iter().fold(0u64, |sum, hand| sum.wrapping_add(hand.packed()));
    add("Only reading those hands", median(|| _ = black_box(sum())) / count, None);
    add("Library, one hand a call", each(&hands, |hand| solver.min_plays(hand)), solve);
    add("Library, `search`", search, solve);
    for (command, file) in
        [("judge", bench.test_file(&hands)?), ("count", bench.lines_file(&hands)?)]
    {
        let ran = process(ddz(command), &file)?;
        ensure!(ran.counts() == counts(&solver, &hands), "ddz {command} gives other answers");
        add(&format!("`ddz {command}`, whole process"), ran.time / count, whole);
        add("Only reading that file", only_reading(&file)? / count, None);
    }
    let file = bench.test_file(&hands)?;
    std::fs::write(&file, std::fs::read_to_string(&file)?.replace('\n', " "))?;
    let ran = process(ddz("judge"), &file)?;
    ensure!(ran.counts() == counts(&solver, &hands), "ddz judge misreads a test in one line");
    add("`ddz judge`, all numbers in one line", ran.time / count, whole);
    Ok(paths)
}

fn contest(bench: &mut Bench) -> Result<()> {
    let inputs = [(Deal::Uniform, 23), (Deal::Uniform, 20), (Deal::Uniform, 17), (Deal::Dense, 23)];
    let columns = inputs.map(|(deal, cards)| count_paths(bench, deal, cards));
    let columns = columns.into_iter().collect::<Result<Vec<_>>>()?;
    heading(
        "Counts under `noip`",
        &["Time a hand", "23 cards", "20 cards", "17 cards", "23 cards, dense"],
    );
    for (index, (path, ..)) in columns[0].iter().enumerate() {
        let cells = columns.iter().map(|column| match column[index] {
            (_, time, Some(baseline)) => format!("{} ({}×)", show(time), rounded(baseline / time)),
            (_, time, None) => show(time),
        });
        row(&[path.clone()].into_iter().chain(cells).collect::<Vec<_>>());
    }
    Ok(())
}

fn game(bench: &mut Bench) -> Result<()> {
    let hands = bench.deal(Deal::Uniform, 20, bench.hands);
    let baseline = baseline(bench, &hands)?;
    open_table("Uniform hands of 20 cards, and turns of whole games", baseline);
    for preset in Preset::ALL {
        let [batch, search] = batch_and_search(&Solver::preset(preset), &hands)?;
        report(&format!("`{preset}`, batch"), batch, baseline.solve);
        report(&format!("`{preset}`, `search`"), search, baseline.solve);
    }
    for name in ["botzone-1", "distinct-wings", "distinct-on-fours", "any-wings", "no-high-kickers"]
    {
        let solver = Solver::open(crate::root().join(format!("examples/rules/{name}.toml")))?;
        report(
            &format!("`{name}.toml`, `search`"),
            once(&hands, |h| solver.min_plays(h)),
            baseline.solve,
        );
    }
    let mut random = fastrand::Rng::with_seed(bench.seed);
    let mut with_wilds = |ranks: usize| -> Result<Vec<Holding>> {
        let mut wild =
            || WildRanks::new(random.choose_multiple(Rank::ALL[..13].iter().copied(), ranks));
        hands.iter().map(|hand| Ok(hand.with_wilds(wild()?)?)).collect()
    };
    let wild = [("one wild rank", with_wilds(1)?), ("two wild ranks", with_wilds(2)?)];
    for preset in [Preset::Noip, Preset::DouZero] {
        let solver = Solver::preset(preset);
        let report =
            |path: &str, time| report(&format!("`{preset}`, {path}"), time, baseline.solve);
        report("one plan", each(&hands, |hand| solver.plan(hand)));
        report("all plans", each(&hands, |hand| solver.plans(hand).count()));
        report("all moves, sorted", each(&hands, |hand| solver.moves(hand, None)));
        for (name, holdings) in &wild {
            report(&format!("count with {name}"), each(holdings, |held| solver.min_plays(held)));
        }
    }
    super::turns::run(bench, baseline.solve)?;
    for (path, time) in super::features::python("calls", &bench.lines_file(&hands)?)? {
        report(&path, time[0], baseline.solve.filter(|_| !path.contains("MovesGener")));
    }
    super::costs::run(bench, baseline.solve)
}

fn large(bench: &mut Bench) -> Result<()> {
    let sizes: Vec<_> =
        (24..=54).step_by(3).map(|cards| bench.deal(Deal::Uniform, cards, 40)).collect();
    let mut solve = Some(0.0);
    for hands in &sizes {
        let time = baseline(bench, hands)?.solve;
        solve = solve.zip(time).map(|(sum, time)| sum + time / sizes.len() as f64);
    }
    open_table("Uniform hands of 24 to 54 cards, from a cold start", Baseline::default());
    solve.inspect(|&solve| report("Baseline, solving", solve, None));
    for preset in Preset::ALL {
        let solver = Solver::preset(preset);
        report(&format!("`{preset}`"), once(&sizes.concat(), |hand| solver.min_plays(hand)), solve);
        let moves = median(|| _ = black_box(solver.moves(Hand::DECK, None)));
        report(&format!("`{preset}`, all moves of the whole deck"), moves, None);
    }
    Ok(())
}

fn official(bench: &mut Bench) -> Result<()> {
    heading(
        "One test of an official size",
        &["Whole process", "Time", "Times as fast as the baseline"],
    );
    for (count, cards) in [(100, 15), (10, 23)] {
        let hands = bench.deal(Deal::Uniform, cards, count);
        let whole = baseline(bench, &hands)?.whole.map(|time| time * count as f64);
        let ran = process(ddz("judge"), &bench.test_file(&hands)?)?;
        report(&format!("`ddz judge`, {count} hands of {cards} cards"), ran.time, whole);
    }
    Ok(())
}

pub fn run(bench: &mut Bench) -> Result<()> {
    contest(bench)?;
    official(bench)?;
    game(bench)?;
    large(bench)
}
