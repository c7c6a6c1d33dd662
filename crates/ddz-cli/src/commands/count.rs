use anyhow::{Context, Result, anyhow};
use ddz::{Hand, Solver, WildRanks};

use crate::answers::Answers;
use crate::arguments::{MethodArg, WildArg, examples, parse};
use crate::column::{Column, LONGEST_ROW};
use crate::input::Input;
use crate::language::{pick, say};
use crate::lines::{LONGEST_LINE, Line, Lines, as_text};

/// What spreadsheets write in place of a value. Taken as comments, they would hide missing cards.
const SPREADSHEET_ERRORS: [&str; 10] = [
    "#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!",
];

#[derive(clap::Args)]
#[command(about = pick(
    "Read one hand a line, and print the fewest plays of each",
    "每行读入一组手牌，输出最少几次出完",
))]
#[command(after_help = examples(
    pick(
        "Without --column, blank lines and # comments are skipped.",
        "不用 --column 时，空行和 # 注释会被跳过。",
    ),
    &[
        "echo 33344456 | ddz count --rules douzero",
        "ddz count hands.txt --wild 7",
        "ddz count games.csv --column hand",
    ],
))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    #[arg(long, value_name = "NAME", help = pick(
        "Read the hands from this column of a CSV file. An empty cell gives 0",
        "从 CSV 文件的这一列读手牌；空单元格得 0",
    ))]
    column: Option<String>,

    #[command(flatten)]
    method: MethodArg,

    #[command(flatten)]
    wild: WildArg,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<()> {
        let answers = Answers::new(solver, self.method.method, false);
        let mut counter = Counter { answers, wilds: self.wild.ranks()?, hands: 0 };
        let Some(name) = &self.column else {
            return self.read(
                LONGEST_LINE,
                &mut counter,
                #[inline(always)]
                |counter, _, line| counter.line(line?),
            );
        };
        let mut column = Column::new(name);
        self.read(LONGEST_ROW, &mut counter, |counter, number, line| {
            column.read(number, line?, |cell| counter.cell(cell))
        })?;
        column.finish().with_context(|| self.input.name())
    }

    /// Passes each line to `take`, and prints the answers whenever the input pauses.
    fn read(
        &self,
        limit: usize,
        counter: &mut Counter,
        mut take: impl FnMut(&mut Counter, usize, Line) -> Result<()>,
    ) -> Result<()> {
        let mut lines = Lines::new(&self.input, limit)?;
        loop {
            let more = lines.read(
                #[inline(always)]
                |number, line| {
                    take(counter, number, line).with_context(|| {
                        let (name, hand) = (self.input.name(), counter.hands + 1);
                        say!(
                            "{name}: line {number}, hand {hand}",
                            "{name}：第 {number} 行，第 {hand} 组手牌"
                        )
                    })
                },
            );
            counter.answers.flush()?;
            if !more? {
                return Ok(());
            }
        }
    }
}

struct Counter<'a> {
    answers: Answers<'a>,
    wilds: WildRanks,
    hands: u64,
}

impl Counter<'_> {
    #[inline(always)]
    fn add(&mut self, hand: Hand) -> Result<()> {
        self.answers.add(hand.with_wilds(self.wilds)?)?;
        self.hands += 1;
        Ok(())
    }

    fn cell(&mut self, cell: &[u8]) -> Result<()> {
        self.add(Hand::from_symbols(cell).map_or_else(|| parse(as_text(cell)?), Ok)?)
    }

    #[inline(always)]
    fn line(&mut self, line: &[u8]) -> Result<()> {
        match Hand::from_symbols(line) {
            Some(Hand::EMPTY) => Ok(()),
            Some(hand) => self.add(hand),
            None => self.spelt_out_line(line),
        }
    }

    #[inline(never)]
    fn spelt_out_line(&mut self, line: &[u8]) -> Result<()> {
        let text = as_text(without_comment(line))?;
        match parse(text) {
            // `[]` and `""` are hands, which must keep their place among the answers.
            Ok(Hand::EMPTY) if !text.contains(['[', '(', '"', '\'']) => Ok(()),
            Ok(hand) => self.add(hand),
            Err(error) if self.hands == 0 && could_be_header(text) => {
                let advice = pick(
                    "If this line is a CSV file's header, name the column of hands with --column NAME.",
                    "如果这一行是 CSV 文件的表头，请用 --column 指明手牌所在的列。",
                );
                Err(anyhow!("{error}\n{advice}"))
            }
            Err(error) => Err(error),
        }
    }
}

fn without_comment(line: &[u8]) -> &[u8] {
    let Some(start) = memchr::memchr(b'#', line) else { return line };
    let (cards, comment) = line.split_at(start);
    let is_error = SPREADSHEET_ERRORS.iter().any(|error| comment.starts_with(error.as_bytes()));
    // Other languages' spreadsheets have other words for these, but they still fill a cell.
    let is_cell = matches!(cards.last(), Some(b',' | b';'))
        && comment.get(1).is_some_and(u8::is_ascii_uppercase)
        && !comment.trim_ascii_end().contains(&b' ');
    if is_error || is_cell { line } else { cards }
}

fn could_be_header(text: &str) -> bool {
    text.chars().zip(text.chars().skip(1)).any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
}
