//! The tests that a call names.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use ddz::Error;
use ddz_contest::{Test, TestFile, TestSet};

use crate::language::say;

/// Every test in these files, folders and zips, with its name. Each file that is left out is named
/// on standard error.
pub fn read_tests(
    paths: &[PathBuf],
    read: impl Fn(&TestFile) -> Result<Test, Error>,
) -> Result<Vec<(String, Test)>> {
    let mut tests = Vec::new();
    for path in paths {
        let set = TestSet::find(path)?;
        for file in set.other_files.iter().chain(&set.stray_answers).map(|file| file.display()) {
            let note = say!(
                "{file} is left out: in a folder or a zip, only the .in files are tests",
                "没有使用 {file}：文件夹或 zip 里只有 .in 文件算测试点"
            );
            let _ = writeln!(io::stderr(), "{note}");
        }
        for file in set.tests {
            let name = file.name().display().to_string();
            let test = read(&file).with_context(|| name.clone())?;
            tests.push((name, test));
        }
    }
    Ok(tests)
}
