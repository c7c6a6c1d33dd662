use std::io::Write;
use std::{fs, thread};

use anyhow::{Context, Result};
use lzma_rust2::{XzOptions, XzWriter};

use crate::{command, root, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";

/// Every current browser and Node has vector instructions, which make a search several times as
/// quick. Phones refuse or miscompute them under WeChat, so mini-games get modules without them.
const HOSTS: [(&str, &str); 2] = [("vector", "+simd128"), ("plain", "-simd128")];

/// What a module holds, and the flag that gives it.
const CONTENTS: [(&str, &str); 2] =
    [("solver", "--no-default-features"), ("game", "--features=game")];

pub fn run() -> Result<()> {
    // Most of a build is one job for one core, so the two run side by side.
    thread::scope(|scope| {
        let builds = HOSTS.map(|(host, vectors)| scope.spawn(move || build_for(host, vectors)));
        builds.into_iter().try_for_each(|build| build.join().expect("a build does not panic"))
    })?;
    pack_for_page()?;

    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    for step in ["ci --silent", "run --silent build"] {
        crate::run(command(&format!("{npm} {step}")).current_dir(root().join("web")))?;
    }
    println!("Built web/dist and web/npm");
    Ok(())
}

fn build_for(host: &str, vectors: &str) -> Result<()> {
    let (folder, version) = (target_folder().join(host), locked_bindgen_version()?);
    for (contents, features) in CONTENTS {
        let mut cargo = command(&format!(
            "cargo build --profile web --package ddz-wasm --target {TARGET} {features}"
        ));
        // Mini-games lack reference types too.
        cargo.env("RUSTFLAGS", format!("-C target-feature={vectors},-reference-types"));
        crate::run(cargo.arg("--target-dir").arg(&folder))
            .with_context(|| format!("the build needs `rustup target add {TARGET}`"))?;

        let mut bindgen = command(&format!(
            "wasm-bindgen --target bundler --out-name ddz --out-dir web/npm/wasm/{host}-{contents}"
        ));
        crate::run(bindgen.arg(folder.join(TARGET).join("web/ddz_wasm.wasm"))).with_context(
            || format!("it needs `cargo install --locked wasm-bindgen-cli --version {version}`"),
        )?;
    }
    Ok(())
}

/// The page holds its module as Base64, which hides what repeats from a host's compression. So the
/// module is compressed first, and xz makes its code a quarter smaller than gzip does.
fn pack_for_page() -> Result<()> {
    let module = root().join("web/npm/wasm/vector-game/ddz_bg.wasm");
    // A higher preset only has a larger window, which the page would have to allocate.
    let mut packed = XzWriter::new(Vec::new(), XzOptions::with_preset(6))?;
    packed.write_all(&fs::read(&module)?)?;
    Ok(fs::write(module.with_extension("xz"), packed.finish()?)?)
}

/// The tool must have the very version of the library.
fn locked_bindgen_version() -> Result<String> {
    let lock = fs::read_to_string(root().join("Cargo.lock"))?;
    let (_, entry) =
        lock.split_once("name = \"wasm-bindgen\"").context("no wasm-bindgen in Cargo.lock")?;
    Ok(entry.split('"').nth(1).unwrap_or_default().to_owned())
}
