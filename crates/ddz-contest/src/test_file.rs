//! Tests as setters keep them: in files, in a folder or in a zip.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::iter::zip;
use std::path::{Path, PathBuf};

use ddz::bindings::message;
use ddz::{Error, ErrorKind, Solver};
use encoding_rs_io::DecodeReaderBytesBuilder;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::format::{Card, Test, hand_of, in_hand, malformed, unreadable};
use crate::read::{Reader, numbers};
use crate::validate::{Size, add_card, validate};

/// The most bytes of a test that is held whole, and of all the tests in a zip.
const MOST_BYTES: u64 = 256 << 20;
const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];
/// What a program can be graded on.
const GRADING_LIMITS: Size = Size { hands: 1_000_000, cards: 54 };

/// A file, or an entry of a zip.
struct Entry {
    name: PathBuf,
    /// The bytes, unless they are still in the file of that name.
    unpacked: Option<Vec<u8>>,
}

/// A test and, in a folder or a zip, the answers beside it. Errors do not name the test.
pub struct TestFile {
    input: Entry,
    answers: Vec<Entry>,
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn is_test_data(path: &Path) -> bool {
    // macOS puts `._NAME` beside each file that it copies or zips.
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && (ends_in(path, "in") || ANSWER_ENDINGS.iter().any(|ending| ends_in(path, ending)))
}

/// Reads to the end, unless that is more than `room` bytes away.
fn read_within(source: impl Read, room: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    if source.take(room + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > room {
        let most = MOST_BYTES >> 20;
        let cause = message!("it holds more than {most} MB", "内容超过了 {most} MB");
        return Err(Error::new(ErrorKind::OverLimit, cause));
    }
    Ok(bytes)
}

fn folder_entries(folder: &Path) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::new();
    for found in WalkDir::new(folder).follow_links(true) {
        let found = found.map_err(|error| unreadable(error.into()))?;
        if found.file_type().is_file() && is_test_data(found.path()) {
            entries.push(Entry { name: found.into_path(), unpacked: None });
        }
    }
    Ok(entries)
}

fn zip_entries(file: File, path: &Path) -> Result<Vec<Entry>, Error> {
    let broken = |error: zip::result::ZipError| {
        malformed(message!("cannot unpack it: {error}", "无法解压：{error}"))
    };
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(broken)?;
    let (mut entries, mut room) = (Vec::new(), MOST_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        let name = path.join(entry.name().map_err(broken)?.trim_start_matches('/'));
        if entry.is_file() && is_test_data(&name) {
            let bytes = read_within(entry, room)?;
            room -= bytes.len() as u64;
            entries.push(Entry { name, unpacked: Some(bytes) });
        }
    }
    Ok(entries)
}

/// Gives each test its answers, and puts test 2 before test 10.
fn pair_up(entries: Vec<Entry>) -> Vec<TestFile> {
    let (inputs, outputs): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| ends_in(&entry.name, "in"));
    let mut answers: BTreeMap<PathBuf, Vec<Entry>> = BTreeMap::new();
    for output in outputs {
        answers.entry(output.name.with_extension("")).or_default().push(output);
    }
    let with_answers = |input: Entry| {
        let answers = answers.remove(&input.name.with_extension("")).unwrap_or_default();
        TestFile { input, answers }
    };
    let mut tests: Vec<_> = inputs.into_iter().map(with_answers).collect();
    tests.sort_by_cached_key(|test| {
        let name = test.name();
        (name.parent().map(Path::to_owned), name.as_os_str().len(), name.to_owned())
    });
    tests
}

impl Entry {
    fn bytes(&self) -> Result<Box<dyn BufRead + '_>, Error> {
        Ok(match &self.unpacked {
            Some(bytes) => Box::new(&bytes[..]),
            None => Box::new(BufReader::new(File::open(&self.name).map_err(unreadable)?)),
        })
    }

    /// The text as UTF-8, without a byte order mark.
    fn text(&self) -> Result<Vec<u8>, Error> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        read_within(decoder.utf8_passthru(true).strip_bom(true).build(self.bytes()?), MOST_BYTES)
    }
}

impl TestFile {
    /// The test at `path`, or each `.in` file in that folder or `.zip` file. There is at least one.
    pub fn find(path: &Path) -> Result<Vec<TestFile>, Error> {
        let cannot_read = |error: io::Error| Error::cannot_read(path, error);
        let entries = if path.metadata().map_err(cannot_read)?.is_dir() {
            folder_entries(path)
        } else if ends_in(path, "zip") {
            zip_entries(File::open(path).map_err(cannot_read)?, path)
        } else {
            let input = Entry { name: path.to_owned(), unpacked: None };
            return Ok(vec![TestFile { input, answers: Vec::new() }]);
        };
        let tests = pair_up(entries.map_err(|error| error.in_file(path))?);
        if tests.is_empty() {
            let cause = message!(
                "it holds no test: the name of one ends in .in",
                "里面没有测试点：测试点的文件名以 .in 结尾"
            );
            return Err(malformed(cause).in_file(path));
        }
        Ok(tests)
    }

    /// Its path, which for an entry of a zip goes through the zip.
    pub fn name(&self) -> &Path {
        &self.input.name
    }

    /// Checks it strictly, and its answers if it has any.
    pub fn validate(&self, limits: Size, solver: &Solver) -> Result<Size, Error> {
        let size = validate(self.input.bytes()?, limits)?;
        if !self.answers.is_empty() {
            self.check_answers(&self.read(limits)?, solver)?;
        }
        Ok(size)
    }

    /// Its hands, to grade a program on. Answers that the solver disagrees with are an error.
    pub fn for_grading(&self, solver: &Solver) -> Result<Test, Error> {
        let test = self.read(GRADING_LIMITS)?;
        self.check_answers(&test, solver)?;
        Ok(test)
    }

    /// Its hands, if they make a valid test once they are laid out strictly.
    pub fn for_pack(&self) -> Result<Test, Error> {
        let test = self.read(Size::LIMITS)?;
        for (number, cards) in zip(1.., &test) {
            let mut hand = Vec::new();
            let added = cards.iter().try_for_each(|&card| add_card(card, &mut hand));
            added.map_err(|error| in_hand(error, number))?;
        }
        Ok(test)
    }

    /// Reads it as leniently as `judge` does, but keeps the suits and the order.
    fn read(&self, limits: Size) -> Result<Test, Error> {
        let text = self.input.text()?;
        let mut numbers = numbers(&text);
        let header = numbers.next().zip(numbers.next());
        let size = header.map(|(hands, cards)| Size { hands, cards }.within(limits)).transpose()?;
        // The reader names whatever else is wrong, so past it the numbers are whole hands.
        let (mut reader, mut hands) = (Reader::new(&text[..]), Vec::new());
        while reader.read(&mut hands)? {}
        let mut card = || Card::new(numbers.next()?, numbers.next()?).ok();
        let size = size.map_or(0, |size| size.cards);
        Ok(hands.iter().map(|_| (0..size).map_while(|_| card()).collect()).collect())
    }

    fn check_answers(&self, test: &Test, solver: &Solver) -> Result<(), Error> {
        for entry in &self.answers {
            let text = String::from_utf8_lossy(&entry.text()?).into_owned();
            let answers: Vec<&str> = text.split_whitespace().collect();
            let file = entry.name.file_name().unwrap_or_default().display();
            let (found, expected, rules) = (answers.len(), test.len(), solver.rules().name());
            if found != expected {
                return Err(malformed(message!(
                    "T is {expected}, but the number of answers in {file} is {found}",
                    "T 是 {expected}，但 {file} 里有 {found} 个答案"
                )));
            }
            for (number, (cards, answer)) in zip(1.., zip(test, answers)) {
                let hand = hand_of(cards);
                let right = solver.min_plays(hand);
                if answer != right.to_string() {
                    let cause = message!(
                        "{file} says {answer:.20}, but {hand} takes {right} under the {rules} rules",
                        "{file} 的答案是 {answer:.20}，但按 {rules} 规则 {hand} 需要 {right} 手"
                    );
                    return Err(in_hand(malformed(cause), number));
                }
            }
        }
        Ok(())
    }
}
