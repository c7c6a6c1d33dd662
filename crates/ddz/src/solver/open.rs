//! Making a solver from a name or a file.

use std::io;
use std::path::{Path, PathBuf};

use super::Solver;
use crate::rules::{Preset, Rules, RulesError};
use crate::table::{Table, TableError};
use crate::words::named_file::{read_unless_a_name, text_and_name};
use crate::words::{Error, ErrorKind, Explain, UnknownName, display_by_explaining, message};

/// Many times the size of any table.
const MAX_FILE_BYTES: u64 = 128 << 20;

/// Why a rule set could not be opened.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum OpenError {
    UnknownPreset(UnknownName),
    Io { path: PathBuf, error: io::Error },
    Rules { path: PathBuf, error: RulesError },
    Table { path: PathBuf, error: TableError },
    Neither(PathBuf),
}

impl Explain for OpenError {
    fn explain(&self) -> Error {
        match self {
            OpenError::UnknownPreset(unknown) => unknown.explain(),
            OpenError::Io { path, error } => Error::cannot_read(path, error),
            OpenError::Rules { path, error } => error.explain().in_file(path),
            OpenError::Table { path, error } => error.explain().in_file(path),
            OpenError::Neither(path) => {
                let most = Rules::MAX_FILE_BYTES;
                let cause = message!(
                    "not a ddz table, and over the {most} bytes that a rule file may have",
                    "不是 ddz 的查找表，又超过了规则文件 {most} 字节的上限"
                );
                Error::new(ErrorKind::OverLimit, cause).in_file(path)
            }
        }
    }
}

display_by_explaining!(OpenError);

impl Solver {
    /// The solver for a preset's name, a rule file or a compiled table.
    ///
    /// A preset wins over a file of the same name, which `./noip` still reaches.
    pub fn open(source: impl AsRef<Path>) -> Result<Solver, OpenError> {
        let path = source.as_ref();
        let unknown = match path.to_string_lossy().parse::<Preset>() {
            Ok(preset) => return Ok(Solver::preset(preset)),
            Err(unknown) => unknown,
        };
        match read_unless_a_name(path, MAX_FILE_BYTES) {
            Ok(Some(bytes)) => Solver::from_file(path.to_owned(), &bytes),
            Ok(None) => Err(OpenError::UnknownPreset(unknown)),
            Err(error) => Err(OpenError::Io { path: path.to_owned(), error }),
        }
    }

    fn from_file(path: PathBuf, bytes: &[u8]) -> Result<Solver, OpenError> {
        if Table::starts_like_one(bytes) || path.extension().is_some_and(|e| e == "ddzt") {
            let table = Table::from_bytes(bytes).map_err(|error| OpenError::Table { path, error });
            return table.map(Solver::from_table);
        }
        if bytes.len() > Rules::MAX_FILE_BYTES {
            return Err(OpenError::Neither(path));
        }
        let (text, name) = text_and_name(bytes, &path);
        let rules = Rules::from_toml(&text, &name);
        rules.map(Solver::new).map_err(|error| OpenError::Rules { path, error })
    }
}
