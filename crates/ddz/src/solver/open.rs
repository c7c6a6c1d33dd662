//! Making a solver from a name or a file.

use std::path::Path;

use super::Solver;
use crate::rules::{Preset, Rules};
use crate::table::Table;
use crate::words::named_file::{read_file, read_toml};
use crate::words::{Error, ErrorKind, message};

/// Many times the size of any table.
const MAX_FILE_BYTES: u64 = 128 << 20;

impl Solver {
    /// The solver for a preset's name, a rule file or a compiled table.
    ///
    /// A preset wins over a file of the same name, which `./noip` still reaches.
    pub fn open(source: impl AsRef<Path>) -> Result<Solver, Error> {
        let path = source.as_ref();
        let bytes = match path.to_string_lossy().parse::<Preset>() {
            Ok(preset) => return Ok(Solver::preset(preset)),
            Err(unknown) => read_file(path, MAX_FILE_BYTES, unknown)?,
        };
        if Table::starts_like_one(&bytes) || path.extension().is_some_and(|e| e == "ddzt") {
            let table = Table::from_bytes(&bytes).map_err(|error| error.in_file(path));
            return table.map(Solver::from_table);
        }
        let most = Rules::MAX_FILE_BYTES;
        if bytes.len() > most {
            let cause = message!(
                "not a ddz table, and over the {most} bytes that a rule file may have",
                "不是 ddz 的查找表，又超过了规则文件 {most} 字节的上限"
            );
            return Err(Error::new(ErrorKind::OverLimit, cause).in_file(path));
        }
        read_toml(&bytes, path, Rules::from_toml).map(Solver::new)
    }
}
