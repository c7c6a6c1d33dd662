//! Costs from a name or a file.

use std::path::Path;

use super::Costs;
use crate::words::Error;
use crate::words::named_file::{read_file, read_toml};

impl Costs {
    /// The costs with a built-in name, or those of a cost file.
    ///
    /// A name wins over a file of the same name, which `./player` still reaches.
    pub fn open(source: impl AsRef<Path>) -> Result<Costs, Error> {
        let path = source.as_ref();
        let unknown = match Costs::named(&path.to_string_lossy()) {
            Ok(costs) => return Ok(costs),
            Err(unknown) => unknown,
        };
        // Decoding halves some files, and one that is cut short must still be too long.
        let enough = 4 * Costs::MAX_FILE_BYTES as u64;
        read_toml(&read_file(path, enough, unknown)?, path, Costs::from_toml)
    }
}
