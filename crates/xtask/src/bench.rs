//! The measurements behind the docs' figures, and the proofs and matches too long for the tests.

use std::{ffi::OsString, path::Path};

use anyhow::Result;
use clap::ValueEnum;
use xshell::Shell;

use crate::{cargo, system, web};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// Frames and memory in a real window, and a long history
    Game,
    /// The site, in Chromium
    Web,
    /// Mangala's opening and Kalah's with 3, 4 and 5 seeds, proved from nothing
    Solver,
    /// Perfect's results and move times
    Perfect,
    /// Each strong level against the one below
    Levels,
    /// The runner's share of a tournament of 30 quick bots
    Tournament,
    /// How fast a review fills in, and every puzzle proved again
    Coach,
    /// A library of 25,000 games: its import, its next reading, a search and the explorer
    Library,
    /// 200 tournaments at once, then 5,000 live matches, and then faster until the server breaks
    Server,
}

/// `peer` is a CMancala binary, to time beside the solver, and `baseline` an older site.
/// `load` has flags for the load generator.
pub fn run(
    shell: &Shell,
    parts: &[Part],
    peer: Option<&Path>,
    baseline: Option<&Path>,
    load: &[OsString],
) -> Result<()> {
    const DESKTOP: [&[system::Package]; 3] = [system::BUILD, system::RUN, system::WINDOW_TESTS];
    let example = |package, name| {
        cargo(shell, "run --release").args(["--package", package, "--example", name, "--"])
    };
    let solver = || example("mancala-engine", "solver_bench");
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Game => {
                system::install(shell, &DESKTOP)?;
                cargo(shell, "bench --profile dev --bench game --bench history").run()?;
            }
            Part::Web => {
                system::install(shell, &[system::BROWSER_TESTS])?;
                web::build(shell)?;
                web::install_tools(shell)?;
                web::npm(shell)?
                    .args(["run", "bench", "--"])
                    .args(baseline)
                    .env("SITE", "dist")
                    .run()?;
            }
            Part::Solver => {
                match peer {
                    Some(peer) => solver().arg("peer").arg(peer).run()?,
                    None => eprintln!("With no --peer, the solver is timed alone."),
                }
                solver().arg("openings").run()?;
            }
            Part::Perfect => solver().arg("perfect").run()?,
            Part::Levels => {
                cargo(shell, "bench --package mancala-cli --bench ladder").run()?;
            }
            Part::Tournament => {
                cargo(shell, "bench --package mancala-cli --bench tournament").run()?
            }
            Part::Library => cargo(shell, "bench --package mancala-library").run()?,
            Part::Server => {
                cargo(shell, "bench --package mancala-server --bench load --").args(load).run()?;
            }
            Part::Coach => {
                example("mancala-coach", "review_speed").run()?;
                example("mancala-coach", "puzzle_speed").run()?;
                cargo(shell, "run --release --package mancala-cli -- puzzles --prove").run()?;
            }
        }
    }
    Ok(())
}
