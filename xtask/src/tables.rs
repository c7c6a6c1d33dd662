use std::fs;

use anyhow::{Result, ensure};
use ddz::{Preset, Table};

pub fn run(check: bool) -> Result<()> {
    let folder = crate::root().join("crates/ddz/tables");
    for preset in Preset::ALL {
        let path = folder.join(format!("{preset}.ddzt"));
        let bytes = Table::compile(preset.rules(), preset.table_cards(), |_| ())?.to_bytes();
        if fs::read(&path).is_ok_and(|committed| committed == bytes) {
            println!("{preset}: up to date");
            continue;
        }
        ensure!(!check, "the {preset} table is not what its rules give; run cargo xtask tables");
        crate::replace_file(&path, &bytes)?;
        println!("{preset}: wrote {} bytes", bytes.len());
    }
    Ok(())
}
