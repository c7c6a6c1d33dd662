//! Writing to standard output and to files, and showing progress.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tempfile::NamedTempFile;

use crate::language::{pick, say};

/// Buffered standard output.
pub struct Out {
    writer: BufWriter<Box<dyn Write>>,
    has_colour: bool,
}

impl Out {
    pub fn standard() -> Out {
        let stdout = io::stdout();
        let has_colour = AutoStream::choice(&stdout) != ColorChoice::Never;
        let stream: Box<dyn Write> =
            if has_colour { Box::new(AutoStream::auto(stdout)) } else { Box::new(stdout) };
        Out { writer: BufWriter::with_capacity(1 << 15, stream), has_colour }
    }

    /// `style` on a terminal, and no style elsewhere.
    pub fn style(&self, style: Style) -> Style {
        if self.has_colour { style } else { Style::new() }
    }
}

impl Write for Out {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Runs `write` on standard output, and flushes it.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = Out::standard();
    write(&mut out).and_then(|()| out.flush()).context(cannot_print())
}

/// Prints part of a verdict. A closed pipe is no error, since the exit status still has to tell it.
pub fn print_verdict(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    print(write).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}

pub fn cannot_print() -> &'static str {
    pick("cannot write the output", "无法写出结果")
}

/// A file that is replaced whole or not at all.
pub struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Fails now, and not after the work, if `path` cannot be written.
    pub fn check(path: &'a Path) -> Result<OutputFile<'a>> {
        if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
            let path = path.display();
            bail!(say!(
                "cannot write {path}: it is not a regular file",
                "无法写入 {path}：它不是普通文件"
            ));
        }
        let file = OutputFile(path);
        file.with_draft(|_, _| Ok(()))?;
        Ok(file)
    }

    pub fn write(self, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
        self.with_draft(|mut draft, target| {
            write(draft.as_file_mut())?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(target).map(drop)?)
        })
    }

    fn with_draft(&self, work: impl FnOnce(NamedTempFile, &Path) -> io::Result<()>) -> Result<()> {
        let target = fs::canonicalize(self.0).unwrap_or_else(|_| self.0.to_owned());
        let folder = target.parent().unwrap_or(Path::new("."));
        // Opened this way it gets the usual permissions, and not a temporary file's private ones.
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
        let done = draft.and_then(|draft| work(draft, &target));
        let path = self.0.display();
        done.with_context(|| say!("cannot write {path}", "无法写入 {path}"))
    }
}

/// A bar on standard error, if that is a terminal. It disappears when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    const STEPS: f64 = 1e12;

    pub fn new(message: String) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {wide_msg}");
        let bar = ProgressBar::new(Self::STEPS as u64).with_finish(ProgressFinish::AndClear);
        Progress(bar.with_style(style.expect("the template is valid")).with_message(message))
    }

    /// Adds a share of the whole.
    pub fn add(&self, share: f64) {
        self.0.inc((share * Self::STEPS) as u64);
    }

    pub fn set(&self, share: f64, message: String) {
        self.0.set_message(message);
        self.0.set_position((share * Self::STEPS) as u64);
    }
}
