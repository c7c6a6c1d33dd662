//! Learning the game crate's weights.

use std::time::Instant;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Weights {
    /// The hint's, by self-play
    Hint {
        /// How many games to learn from
        #[arg(long, default_value_t = 8_000_000, value_parser = clap::value_parser!(u32).range(1000..))]
        games: u32,
    },
    /// Those that order an endgame's moves
    Endgame {
        /// How many games to learn from
        #[arg(long, default_value_t = 2_500_000, value_parser = clap::value_parser!(u32).range(1000..))]
        games: u32,
    },
}

impl Weights {
    pub fn run(self) -> Result<()> {
        let started = Instant::now();
        let (name, bytes) = match self {
            Weights::Hint { games } => {
                let progress = |played| eprint!("\r{played} of {games} games");
                ("hint", ddz_game::train_hint(games as usize, progress))
            }
            Weights::Endgame { games } => ("endgame", ddz_game::train_endgame(games as usize)),
        };
        crate::replace_file(
            &crate::root().join(format!("crates/ddz-game/{name}.weights")),
            &bytes,
        )?;
        println!("\nWrote {} bytes after {} s", bytes.len(), started.elapsed().as_secs());
        Ok(())
    }
}
