//! `review`: every game of a file, written back with what its review finds.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use anyhow::{Context, Result, bail};
use mancala_coach::Review;
use mancala_engine::{Answer, Effort, Engine, Network, Question};
use mancala_rules::{Fault, Match, RecordFile};
use mancala_text::in_english;

use crate::{in_order::in_order, input, output, player::threads, progress};

/// What the threads' proofs may grow to, all together and each alone.
const MEMORY_BYTES: usize = 2000 << 20;
const THREAD_BYTES: usize = 512 << 20;
/// The questions that each of a game's threads is given at a time.
const QUESTIONS_A_THREAD: usize = 16;
/// Progress is counted in this many steps to a game.
const STEPS: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct ReviewFile {
    /// The OGN or PGN file to review
    #[arg(long, value_name = "FILE")]
    record: PathBuf,
    /// Only glance at each position, which is about twenty times as fast
    #[arg(long)]
    quick: bool,
    /// The most threads to work on, which never changes the output [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

impl ReviewFile {
    pub fn run(self) -> Result<String> {
        self.review_all().with_context(|| format!("--record: {:?}", self.record))?;
        Ok(String::new())
    }

    /// Prints each game as soon as those before it are done. A faulty one is printed as it stands,
    /// and fails the command at the end.
    fn review_all(&self) -> Result<()> {
        let text = input::read_text(&self.record, RecordFile::MAX_BYTES)?;
        let file = RecordFile::new(&text).map_err(Fault::from)?;
        let games = file.count();
        if games == 1 {
            file.read(0).map_err(Fault::from)?;
        }
        if file.games().flatten().any(|record| !Network::is_built_in(record.game().rules())) {
            input::provide_networks()?;
        }
        Fault::lost_letters(&text).inspect(|fault| output::warn("--record", fault));

        // With fewer games than threads, a game's positions are shared out too.
        let threads = threads(self.threads);
        let mut teams = Vec::from_iter((0..threads.min(games)).map(|_| Vec::new()));
        for thread in 0..threads {
            teams[thread % games].push(Engine::new(THREAD_BYTES.min(MEMORY_BYTES / threads), 1));
        }
        let (done, mut faults) = (AtomicU64::new(0), Vec::new());
        progress::report(|progress| {
            let advance = |steps| {
                let steps = steps + done.fetch_add(steps, Relaxed);
                let share = steps as f64 / (STEPS * games as u64) as f64;
                progress.set(share, format!("{} of {games} games", steps / STEPS));
            };
            let annotate = |engines: &mut Vec<Engine>, index| {
                let reading = file.read(index).inspect_err(|_| advance(STEPS))?;
                let review = self.review(reading.record.game(), engines, advance);
                let text = review.map(|review| review.annotate(reading.record).to_string());
                Ok((text, reading.warnings))
            };
            in_order(
                &mut teams,
                games,
                annotate,
                |index, outcome: Result<_, Fault>| match outcome {
                    Ok((text, warnings)) => {
                        warnings.iter().for_each(|warning| output::warn("--record", warning));
                        output::print(text?)
                    }
                    Err(fault) => {
                        faults.push((index + 1, fault));
                        output::print(format!("{}\n", file.text_of(index).trim()))
                    }
                },
            )
        })?;
        let Some(((place, first), others)) = faults.split_first() else { return Ok(()) };
        others.iter().for_each(|(place, fault)| output::warn(&format!("game {place}"), fault));
        bail!("game {place} of {games} was written back unreviewed: {}", in_english(first))
    }

    /// The review learns the same answers in the same order as the game's, however many engines
    /// have worked ahead on them.
    fn review(
        &self,
        game: &Match,
        engines: &mut [Engine],
        advance: impl Fn(u64),
    ) -> Result<Review> {
        let is_wanted = |question: &Question| {
            !self.quick || matches!(question, Question::Appraise { effort: Effort::Glance, .. })
        };
        let ahead = if engines.len() == 1 { 1 } else { QUESTIONS_A_THREAD * engines.len() };
        let expected = game.positions().len() as u64 * if self.quick { 1 } else { 2 };
        let (mut review, mut steps_left) = (Review::new(game.clone()), STEPS);
        let mut answered: Vec<(Question, Answer)> = Vec::new();
        while let Some(question) = review.next_question(0).filter(is_wanted) {
            if let Some(place) = answered.iter().position(|(asked, _)| *asked == question) {
                review.learn(&question, &answered.remove(place).1);
                continue;
            }
            let asked = Vec::from_iter(review.next_questions(0).take_while(is_wanted).take(ahead));
            let answer = |engine: &mut Engine, index: usize| {
                engine.answer(asked[index].clone(), &AtomicBool::new(false))
            };
            answered.clear();
            in_order(engines, asked.len(), answer, |index, answer| {
                answered.push((asked[index].clone(), answer.expect("nothing stops it")));
                let steps = (STEPS / expected).min(steps_left - 1);
                steps_left -= steps;
                advance(steps);
                Ok(())
            })?;
        }
        advance(steps_left);
        Ok(review)
    }
}
