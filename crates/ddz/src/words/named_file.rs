//! Reading what a user names: the library's only I/O.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use toml::de::DeTable;

use super::Error;

/// The first `limit` bytes of a file. If there is no such file and `path` has no folder or ending,
/// it is more likely a misspelt name, and the error is `unknown_name`.
pub(crate) fn read_file(path: &Path, limit: u64, unknown_name: Error) -> Result<Vec<u8>, Error> {
    let is_name = path.extension().is_none() && path.components().count() <= 1;
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) if is_name && error.kind() == io::ErrorKind::NotFound => Err(unknown_name),
        Err(error) => Err(Error::cannot_read(path, error)),
    }
}

/// Gives `from_toml` a file's text, from UTF-8 or by its byte order mark, and its name without the
/// ending. Only comments may be in another encoding, since nothing reads them.
pub(crate) fn read_toml<T>(
    bytes: &[u8],
    path: &Path,
    from_toml: impl FnOnce(&str, &str) -> Result<T, Error>,
) -> Result<T, Error> {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    if has_bad_bytes && is_garbled(&text) {
        return Err(Error::not_utf8().in_file(path));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    from_toml(&text, &name).map_err(|error| error.in_file(path))
}

fn is_garbled(text: &str) -> bool {
    let Ok(table) = DeTable::parse(text) else { return true };
    let mut strings = table.get_ref().values().filter_map(|value| value.get_ref().as_str());
    strings.any(|string| string.contains(char::REPLACEMENT_CHARACTER))
}
