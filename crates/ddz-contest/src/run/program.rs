//! Running a contest program once.
//!
//! Its input and output are files, so a program that never reads or never stops writing cannot
//! block the tester.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{self, Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use ddz::bindings::message;
use ddz::{Error, ErrorKind};
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::{advice, check_stop};

/// How much longer than its input a program's output may be.
const SPARE_OUTPUT: u64 = 1 << 20;
/// Debugging output is allowed, but must not fill the disk.
const MOST_LOG: u64 = 256 << 20;
const LOG_TAIL: u64 = 600;

/// A program under test.
pub struct Program {
    command: Vec<OsString>,
    /// Whether it opens its files by name, in its working folder.
    by_name: bool,
    folder: TempDir,
    input: PathBuf,
    output: PathBuf,
    log: PathBuf,
}

pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// Ends a program and its children, however the run ends.
///
/// The wrapper only kills, and all waiting is on the process inside it. On Windows the wrapper's
/// `try_wait` takes a message from the job's queue, and its `wait` blocks until one more comes.
struct Running(Box<dyn ChildWrapper>);

impl Running {
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if the processes are gone already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

fn cannot_test(error: io::Error) -> Error {
    let cause = message!("cannot set up the program's run: {error}", "无法准备程序的运行：{error}");
    Error::new(ErrorKind::Io, cause)
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

impl Program {
    /// The program that `command` starts. With `files`, it reads `NAME.in` and writes `NAME.out` in
    /// a scratch folder instead of using standard input and output.
    pub fn new(mut command: Vec<OsString>, files: Option<&str>) -> Result<Program, Error> {
        let name = files.unwrap_or("test");
        let Some(program) = command.first() else {
            let cause = message!("no program to run", "没有要运行的程序");
            return Err(Error::new(ErrorKind::BadInput, cause));
        };
        advice::refuse_source(Path::new(program))?;
        if Path::new(name).file_name() != Some(name.as_ref()) {
            let cause = message!(
                "the name of the files must be a plain name, such as landlords",
                "文件名不能带路径，例如写 landlords"
            );
            return Err(Error::new(ErrorKind::BadInput, cause));
        }
        if files.is_some() {
            // It runs in the scratch folder, where relative paths would no longer lead anywhere.
            for (place, word) in command.iter_mut().enumerate() {
                let on_search_path = place == 0 && Path::new(word).components().count() == 1;
                if !on_search_path && Path::new(word).exists() {
                    *word = path::absolute(&*word).map_err(cannot_test)?.into();
                }
            }
        }
        let folder = tempfile::Builder::new().prefix("ddz-run").tempdir().map_err(cannot_test)?;
        let [input, output, log] =
            ["in", "out", "log"].map(|ending| folder.path().join(format!("{name}.{ending}")));
        Ok(Program { command, by_name: files.is_some(), folder, input, output, log })
    }

    /// Runs it on `input`, and says how long it took. Raising `stop` ends the run with an error.
    pub(super) fn run(
        &self,
        input: &str,
        limit: Duration,
        stop: &AtomicBool,
    ) -> Result<(Ending, Duration), Error> {
        let mut command = self.prepare(input).map_err(cannot_test)?;
        let spawned = command.spawn().map(Running);
        let mut running =
            spawned.map_err(|error| advice::cannot_start(Path::new(&self.command[0]), &error))?;
        let (started, most_output) = (Instant::now(), input.len() as u64 + SPARE_OUTPUT);
        loop {
            let (status, time) = (running.status().map_err(cannot_test)?, started.elapsed());
            check_stop(stop)?;
            if size(&self.output) > most_output || size(&self.log) > MOST_LOG {
                return Ok((Ending::Flooded, time));
            } else if let Some(status) = status {
                return Ok((Ending::Exited(status), time));
            } else if time > limit {
                return Ok((Ending::TimedOut, time));
            }
            let pause = time / 16;
            thread::sleep(pause.clamp(Duration::from_micros(50), Duration::from_millis(5)));
        }
    }

    fn prepare(&self, input: &str) -> io::Result<CommandWrap> {
        for stale in [&self.input, &self.output, &self.log] {
            // A new file is quicker than a truncated one, which some file systems flush on close.
            let _ = fs::remove_file(stale);
        }
        fs::write(&self.input, input)?;
        let mut wrap = CommandWrap::with_new(&self.command[0], |_| {});
        let (command, log) = (wrap.command_mut(), File::create(&self.log)?);
        command.args(&self.command[1..]);
        if self.by_name {
            command.current_dir(&self.folder).stdin(Stdio::null()).stdout(log.try_clone()?);
        } else {
            command.stdin(File::open(&self.input)?).stdout(File::create(&self.output)?);
        }
        command.stderr(log);
        #[cfg(unix)]
        wrap.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrap.wrap(process_wrap::std::JobObject);
        Ok(wrap)
    }

    /// What the last run wrote as its answers, or `None` if it made no output file.
    pub(super) fn output(&self) -> Option<String> {
        read_text(&self.output, 0)
    }

    /// The end of what else the last run printed.
    pub(super) fn log(&self) -> String {
        read_text(&self.log, size(&self.log).saturating_sub(LOG_TAIL)).unwrap_or_default()
    }
}

fn read_text(path: &Path, from: u64) -> Option<String> {
    let (mut file, mut bytes) = (File::open(path).ok()?, Vec::new());
    file.seek(SeekFrom::Start(from)).ok()?;
    file.take(size(path)).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
