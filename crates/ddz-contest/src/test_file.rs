//! Tests as setters keep them: in files, in a folder or in a zip.

use std::collections::HashMap;
use std::ffi::OsStr;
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
/// What a program can be graded on.
const GRADING_LIMITS: Size = Size { hands: 1_000_000, cards: 54 };

/// A file, or an entry of a zip.
struct StoredFile {
    name: PathBuf,
    /// The bytes, unless they are still in the file of that name.
    unpacked: Option<Vec<u8>>,
}

/// A test, and the files with its answers. Errors do not name the test.
pub struct TestFile {
    input: StoredFile,
    answers: Vec<StoredFile>,
}

/// What a file, a folder or a zip holds. Hidden files are left out: macOS puts `._NAME` beside each
/// file that it copies or zips.
#[derive(Default)]
pub struct TestSet {
    /// The tests, with test 2 before test 10. There is at least one.
    pub tests: Vec<TestFile>,
    /// Answer files that belong to no test.
    pub stray_answers: Vec<PathBuf>,
    /// Files that are neither tests nor answers.
    pub other_files: Vec<PathBuf>,
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn is_answers(path: &Path) -> bool {
    ends_in(path, "out") || ends_in(path, "ans")
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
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

fn folder_entries(folder: &Path) -> Result<Vec<StoredFile>, Error> {
    let mut entries = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).into_iter();
    for found in walk.filter_entry(|found| found.depth() == 0 || !is_hidden(found.path())) {
        let found = found.map_err(|error| unreadable(error.into()))?;
        if found.file_type().is_file() {
            entries.push(StoredFile { name: found.into_path(), unpacked: None });
        }
    }
    Ok(entries)
}

fn zip_entries(file: File, path: &Path) -> Result<Vec<StoredFile>, Error> {
    let broken = |error: zip::result::ZipError| {
        malformed(message!("cannot unpack it: {error}", "无法解压：{error}"))
    };
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(broken)?;
    let (mut entries, mut room) = (Vec::new(), MOST_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        let name = path.join(entry.name().map_err(broken)?.trim_start_matches('/'));
        if entry.is_file() && !is_hidden(&name) {
            let is_needed = ends_in(&name, "in") || is_answers(&name);
            let bytes = if is_needed { read_within(entry, room)? } else { Vec::new() };
            room -= bytes.len() as u64;
            entries.push(StoredFile { name, unpacked: Some(bytes) });
        }
    }
    Ok(entries)
}

impl TestSet {
    /// The test at `path`, or the `.in` files in that folder or `.zip` file, with their answers.
    pub fn find(path: &Path) -> Result<TestSet, Error> {
        let cannot_read = |error: io::Error| Error::cannot_read(path, error);
        let entries = if path.metadata().map_err(cannot_read)?.is_dir() {
            folder_entries(path)
        } else if ends_in(path, "zip") {
            zip_entries(File::open(path).map_err(cannot_read)?, path)
        } else {
            let tests = vec![TestFile::new(StoredFile { name: path.to_owned(), unpacked: None })];
            return Ok(TestSet { tests, ..TestSet::default() });
        };
        let set = TestSet::of(entries.map_err(|error| error.in_file(path))?);
        if set.tests.is_empty() {
            let cause = message!(
                "it holds no test: the name of a test ends in .in",
                "里面没有测试点：测试点的文件名要以 .in 结尾"
            );
            return Err(malformed(cause).in_file(path));
        }
        Ok(set)
    }

    fn of(mut entries: Vec<StoredFile>) -> TestSet {
        entries.sort_by_cached_key(|StoredFile { name, .. }| {
            (name.parent().map(Path::to_owned), name.as_os_str().len(), name.to_owned())
        });
        let inputs = entries.extract_if(.., |entry| ends_in(&entry.name, "in"));
        let mut set = TestSet { tests: inputs.map(TestFile::new).collect(), ..TestSet::default() };
        let mut namesakes: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, test) in set.tests.iter().enumerate() {
            namesakes.entry(test.name().file_stem().map(OsStr::to_owned)).or_default().push(index);
        }
        for entry in entries {
            let tests = namesakes.get(&entry.name.file_stem().map(OsStr::to_owned));
            match tests.and_then(|tests| set.nearest(&entry.name, tests)) {
                _ if !is_answers(&entry.name) => set.other_files.push(entry.name),
                Some(index) => set.tests[index].answers.push(entry),
                None => set.stray_answers.push(entry.name),
            }
        }
        set
    }

    /// Of these tests, the one that is beside `file`. Failing that, the one whose folders have the
    /// most names in common with its own, as `input/big/1.in` has with `output/big/1.out`.
    fn nearest(&self, file: &Path, tests: &[usize]) -> Option<usize> {
        let nearness = |&index: &usize| {
            let test = self.tests[index].name();
            let shared = zip(test, file).filter(|(a, b)| a == b).count();
            (test.parent() == file.parent(), shared)
        };
        let most = tests.iter().map(nearness).max()?;
        let mut nearest = tests.iter().filter(|index| nearness(index) == most);
        nearest.next().copied().filter(|_| nearest.next().is_none())
    }

    /// Whether it has any answer file.
    pub fn has_answers(&self) -> bool {
        !self.stray_answers.is_empty() || self.tests.iter().any(|test| !test.answers.is_empty())
    }
}

impl StoredFile {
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
    fn new(input: StoredFile) -> TestFile {
        TestFile { input, answers: Vec::new() }
    }

    /// Its path, which for an entry of a zip goes through the zip.
    pub fn name(&self) -> &Path {
        &self.input.name
    }

    /// Checks it strictly, and its answers if it `needs_answers`.
    pub fn validate(
        &self,
        limits: Size,
        solver: &Solver,
        needs_answers: bool,
    ) -> Result<Size, Error> {
        let size = validate(self.input.bytes()?, limits)?;
        if needs_answers && self.answers.is_empty() {
            let name = self.name().file_stem().unwrap_or_default().display();
            return Err(malformed(message!(
                "its answers are missing: there is no {name}.out or {name}.ans",
                "缺少答案文件：找不到 {name}.out 或 {name}.ans"
            )));
        } else if needs_answers {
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
        let lossy = String::from_utf8_lossy(&text);
        let mut numbers = numbers(&lossy);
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
                        "{file} 的答案是 {answer:.20}，但按 {rules} 规则 {hand} 要出 {right} 次"
                    );
                    return Err(in_hand(malformed(cause), number));
                }
            }
        }
        Ok(())
    }
}
