//! Another program as a player, spoken to in Aualé's dialect of UCI.

use std::{
    fmt,
    str::FromStr,
    time::{Duration, Instant},
};

use mancala_rules::{Match, OtherHand, Pit, Side};

use crate::{Cause, Failure, Setting, Terms, process::Process};

/// Aalina takes itself for South until this is set, and so would value a draw wrongly as North.
const SIDE_OPTION: &str = "EngineTurn";
/// A program that declares these needs no rules of its own. They are set before each move.
const BOARD_OPTION: &str = "Board";
const LEGAL_OPTION: &str = "LegalMoves";
/// The most that is kept of a program's name, or of a word that it played.
const MOST_CHARS: usize = 60;

/// A command that plays. It is started when it is first needed, and anew after each failure.
pub struct Program {
    /// A change holds from the next move on.
    pub terms: Terms,
    command: String,
    name: String,
    process: Option<Process>,
    /// The names of those that it declares.
    options: Vec<String>,
    /// Of all its moves so far.
    moves: u32,
    time: Duration,
    slowest: Duration,
}

/// A program's move.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// It is legal.
    pub pit: Pit,
    /// The lead in seeds that it expects for itself, if it said.
    pub evaluation: Option<f32>,
}

impl Program {
    /// The program that a player's name stands for, if that is `uci:` and a command.
    pub fn named(player: &str, terms: Terms) -> Option<Self> {
        let command = player.strip_prefix("uci:")?;
        Some(Self {
            terms,
            command: command.into(),
            name: tidy(if command.trim().is_empty() { player } else { command }),
            process: None,
            options: Vec::new(),
            moves: 0,
            time: Duration::ZERO,
            slowest: Duration::ZERO,
        })
    }

    /// What it calls itself, or until it has said, its command.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Starts it and sets its options, unless it is running.
    pub fn start(&mut self) -> Result<(), Failure> {
        if self.process.is_some() {
            return Ok(());
        }
        self.greet().map_err(|cause| self.fail(cause))
    }

    /// Tells it of a new game, and of its side there.
    pub fn begin_game(&mut self, side: Side) -> Result<(), Failure> {
        self.start()?;
        let mut told = self.settle("ucinewgame");
        if let Some(option) = self.option(SIDE_OPTION) {
            let command = set(option, side.to_string().to_lowercase());
            told = told.and_then(|()| self.settle(&command));
        }
        told.map_err(|cause| self.fail(cause))
    }

    /// Its move in an unfinished match.
    pub fn choose(&mut self, game: &Match) -> Result<Choice, Failure> {
        if self.process.is_none() {
            self.begin_game(game.position().to_move())?;
        }
        self.think(game).map_err(|cause| self.fail(cause))
    }

    fn fail(&mut self, cause: Cause) -> Failure {
        let errors = self.process.take().map(Process::kill).unwrap_or_default();
        Failure { program: self.name.clone(), cause, errors }
    }

    fn process(&mut self) -> &mut Process {
        self.process.as_mut().expect("it has been started")
    }

    fn option(&self, name: &str) -> Option<&String> {
        self.options.iter().find(|option| option.eq_ignore_ascii_case(name))
    }

    fn greet(&mut self) -> Result<(), Cause> {
        let started = Process::start(&self.command, &self.terms);
        let process = self.process.insert(started.map_err(|it| Cause::NotStarted(it.to_string()))?);
        self.options.clear();
        process.ask("uci", "uciok", self.terms.timeout, |line| {
            if let Some(name) = line.strip_prefix("id name ") {
                self.name = tidy(name);
            } else if let Some((option, _)) =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "))
            {
                self.options.push(option.into());
            }
        })?;
        for Setting { name, value } in self.terms.settings.clone() {
            let Some(option) = self.option(&name) else {
                let known = self.options.join(", ");
                let known = if known.is_empty() { "none".into() } else { known };
                return Err(Cause::NoOption { name: tidy(&name), known });
            };
            self.settle(&set(option, value))?;
        }
        Ok(())
    }

    /// Sends a command that has no answer, and waits until it has been obeyed.
    fn settle(&mut self, command: &str) -> Result<(), Cause> {
        let (mut outcome, timeout) = (Ok(()), self.terms.timeout);
        self.process().ask(&format!("{command}\nisready"), "readyok", timeout, |line| {
            if let Some(complaint) = line.strip_prefix("info string error: ") {
                outcome = Err(Cause::Complaint(complaint.chars().take(500).collect()));
            }
        })?;
        outcome
    }

    fn think(&mut self, game: &Match) -> Result<Choice, Cause> {
        let (legal, position) = (game.legal_moves(), self.position(game));
        let letters = || Vec::from_iter(legal.iter().map(Pit::to_string)).join(" ");
        let commands = [
            self.option(BOARD_OPTION).map(|option| set(option, game.position())),
            self.option(LEGAL_OPTION).map(|option| set(option, letters())),
            Some(format!("{position}\n{}", self.terms.go())),
        ];
        let commands = Vec::from_iter(commands.into_iter().flatten()).join("\n");
        let (allowed, began) = (self.terms.time_for_a_move(), Instant::now());
        let (mut has_searched, mut nodes, mut hundredths) = (false, None, None);
        let answer = self.process().ask(&commands, "bestmove", allowed, |line| {
            if line.starts_with("info ") && !line.starts_with("info string") {
                nodes = number_after("nodes", line).or(nodes);
                has_searched |= nodes.is_some() || line.contains(" score ");
                if number_after("multipv", line).unwrap_or(1) == 1 {
                    hundredths = number_after::<i16>("cp", line).or(hundredths);
                }
            }
        })?;
        let time = began.elapsed();
        // A move from a book has no search to report.
        if has_searched {
            self.terms.check_nodes(nodes)?;
        }
        (self.moves, self.time) = (self.moves + 1, self.time + time);
        self.slowest = self.slowest.max(time);

        let word = answer.split_whitespace().nth(1).unwrap_or_default();
        let pit = word.parse().ok().filter(|pit| legal.contains(pit)).ok_or_else(|| {
            let (board, rules) = (game.position(), &game.rules().name);
            let place = format!("{board} (is it playing {rules}?) after `{position}`");
            Cause::Illegal { word: tidy(word), place }
        })?;
        Ok(Choice { pit, evaluation: hundredths.map(|it| f32::from(it) / 100.0) })
    }

    /// Always the start in full, as the program's `startpos` may be another.
    fn position(&self, game: &Match) -> String {
        let mut moves = game.moves_text();
        if matches!(game.position().other_hand(), Some(OtherHand::Chosen(_)))
            && !self.terms.is_trusted
        {
            // The first legal move stands in for the hidden choice.
            let mut before = game.clone();
            before.truncate(game.moves().len() - 1);
            moves = format!("{}{}", before.moves_text(), before.legal_moves()[0]);
        }
        match moves.is_empty() {
            true => format!("position fen {}", game.start()),
            false => format!("position fen {} moves {moves}", game.start()),
        }
    }
}

fn set(option: &str, value: impl fmt::Display) -> String {
    format!("setoption name {option} value {value}")
}

fn number_after<T: FromStr>(keyword: &str, line: &str) -> Option<T> {
    line.split_ascii_whitespace().skip_while(|&word| word != keyword).nth(1)?.parse().ok()
}

fn tidy(text: &str) -> String {
    String::from_iter(text.trim().chars().take(MOST_CHARS)).replace(char::is_control, " ")
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.quit();
        }
    }
}

/// The time that it really took, which shows whether a match was fair.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, moves, .. } = self;
        let (mean, slowest) = ((self.time / (*moves).max(1)).as_millis(), self.slowest.as_millis());
        write!(f, "{name}: {moves} moves, {mean} ms each, the slowest {slowest} ms")
    }
}
