//! The tests that a call names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ddz::Error;
use ddz_contest::{Test, TestFile};

/// Every test that `find` sees in these files, folders and zips, with its name.
pub fn read_tests(
    paths: &[PathBuf],
    find: fn(&Path) -> Result<Vec<TestFile>, Error>,
    read: impl Fn(&TestFile) -> Result<Test, Error>,
) -> Result<Vec<(String, Test)>> {
    let mut tests = Vec::new();
    for path in paths {
        for file in find(path)? {
            let name = file.name().display().to_string();
            let test = read(&file).with_context(|| name.clone())?;
            tests.push((name, test));
        }
    }
    Ok(tests)
}
