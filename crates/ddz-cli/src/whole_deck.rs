//! The jobs that use every core and much memory: `compile` and `census`.

use std::num::NonZero;
use std::{env, thread};

use anyhow::Result;
use ddz::{Error, ErrorKind};
use rayon::ThreadPoolBuilder;

use crate::failure::Reworded;
use crate::language::{self, say};
use crate::output::Progress;

/// Runs `job` for `--cards` of `cards`, with a bar that it reports each share of its work to.
pub fn run<T: Send>(
    cards: usize,
    title: String,
    job: impl FnOnce(&Progress) -> Result<T, Error> + Send,
) -> Result<T> {
    // This thread is one of them, so a pool of one starts no other.
    let threads =
        ThreadPoolBuilder::new().num_threads(thread_count()).use_current_thread().build()?;
    let progress = Progress::new(title);
    threads.install(|| job(&progress)).map_err(|error| {
        let cause = error.message(language::current());
        let text = match error.kind() {
            ErrorKind::OutOfMemory => say!(
                "{cause}; try a smaller --cards than {cards}",
                "{cause}；请把 --cards 调得比 {cards} 小"
            ),
            _ => say!("--cards: {cause}", "--cards：{cause}"),
        };
        Reworded { error, text }.into()
    })
}

/// One thread a core, unless `RAYON_NUM_THREADS` or `ulimit -v` calls for another number.
fn thread_count() -> usize {
    let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    let wanted = asked.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    #[cfg(target_os = "linux")]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        // glibc takes 128 MB of address space to give a thread its heap. Half is kept for the job.
        return wanted.min((limit / 2 / (128 << 20)).max(1) as usize);
    }
    wanted
}
