//! Another program as a player, spoken to in Aualé's dialect of UCI.

use std::{
    fmt,
    io::Write,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use mancala_rules::{Match, Pit, Side};

use crate::{
    lines::{self, Line},
    output::quoted,
};

const DEFAULT_MOVETIME: u32 = 100;
/// A program that has not ended this long after `quit` is killed.
const QUIT_TIME: Duration = Duration::from_secs(1);

/// Aalina takes itself for South until this is set, and so would value a draw wrongly as North.
const SIDE_OPTION: &str = "EngineTurn";
/// A program may pass a limit on nodes by as many again, and by this many.
const SPARE_NODES: u64 = 100_000;

/// How long programs may think. Levels have budgets of their own.
#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
pub struct Thinking {
    /// Milliseconds for each move of a UCI program [default: 100, unless it has another limit]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    movetime: Option<u32>,
    /// The depth that a UCI program searches to
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<u32>,
    /// The nodes that a UCI program searches for each move
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    nodes: Option<u64>,
    /// Give up on a UCI program whose answer is this late [default: 60]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: Option<u32>,
}

impl Thinking {
    pub fn with_movetime(self, milliseconds: u32) -> Self {
        Self { movetime: Some(milliseconds), ..self }
    }

    fn movetime(self) -> Option<u32> {
        let has_other_limit = self.depth.is_some() || self.nodes.is_some();
        self.movetime.or((!has_other_limit).then_some(DEFAULT_MOVETIME))
    }

    fn go(self) -> String {
        // Aalina does not know `nodes`, and would read it as part of any number before it.
        let limits = [
            self.nodes.map(|nodes| format!(" nodes {nodes}")),
            self.depth.map(|depth| format!(" depth {depth}")),
            self.movetime().map(|time| format!(" movetime {time}")),
        ];
        format!("go{}", String::from_iter(limits.into_iter().flatten()))
    }

    /// Fails if nothing but `nodes` limits a search, and its last `info` shows that that did not.
    fn check_nodes(self, info: &str) -> Result<()> {
        let is_alone = self.depth.is_none() && self.movetime.is_none();
        let Some(limit) = self.nodes.filter(|_| is_alone) else { return Ok(()) };
        let nodes = info.split_whitespace().skip_while(|&word| word != "nodes").nth(1);
        match nodes.and_then(|nodes| nodes.parse::<u64>().ok()) {
            None => bail!("it counts no nodes"),
            Some(nodes) if nodes > limit.saturating_mul(2).saturating_add(SPARE_NODES) => {
                bail!("it searched {nodes} nodes")
            }
            Some(_) => Ok(()),
        }
    }

    fn timeout(self) -> Duration {
        Duration::from_secs(self.timeout.unwrap_or(60).into())
    }
}

/// A value for one of a program's options.
#[derive(Clone)]
pub struct Setting {
    name: String,
    value: String,
}

impl Setting {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let halves = text.split_once('=').filter(|_| !text.contains(char::is_control));
        let (name, value) = halves.ok_or("it must be NAME=VALUE on one line, such as Hash=64")?;
        Ok(Self { name: name.trim().into(), value: value.trim().into() })
    }
}

pub struct Program {
    name: String,
    child: Child,
    lines: Receiver<Line>,
    thinking: Thinking,
    /// The names of those that it declares.
    options: Vec<String>,
    /// Of all its moves so far.
    moves: u32,
    time: Duration,
    slowest: Duration,
}

impl Program {
    /// Starts a command, which is split into words as a shell would, and sets its options.
    pub fn start(command: &str, settings: &[Setting], thinking: Thinking) -> Result<Self> {
        let words =
            shell_words::split(command).context("the command has a quote that is not closed")?;
        let (path, arguments) = words.split_first().context("`uci:` needs a command after it")?;
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot start {path:?}"))?;
        let lines = lines::read(child.stdout.take().expect("its output is piped"));
        let (name, time, slowest) = (path.clone(), Duration::ZERO, Duration::ZERO);
        let mut program =
            Self { name, child, lines, thinking, options: Vec::new(), moves: 0, time, slowest };
        program.greet(settings)?;
        Ok(program)
    }

    fn greet(&mut self, settings: &[Setting]) -> Result<()> {
        let (mut name, mut options) = (None, Vec::new());
        self.ask("uci", "uciok", Duration::ZERO, |line| {
            if let Some(own) = line.strip_prefix("id name ") {
                name = Some(own.replace(char::is_control, " "));
            } else if let Some((option, _)) =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "))
            {
                options.push(option.to_owned());
            }
        })?;
        self.name = name.unwrap_or_else(|| self.name.clone());

        for Setting { name, value } in settings {
            let Some(option) = options.iter().find(|it| it.eq_ignore_ascii_case(name)) else {
                let known = if options.is_empty() { "none".into() } else { options.join(", ") };
                bail!("{} has no option {}: it has {known}", self.name, quoted(name));
            };
            self.settle(&format!("setoption name {option} value {value}"))?;
        }
        self.options = options;
        Ok(())
    }

    pub fn begin_game(&mut self, side: Side) -> Result<()> {
        self.settle("ucinewgame")?;
        if self.options.iter().any(|option| option == SIDE_OPTION) {
            let side = side.to_string().to_lowercase();
            self.settle(&format!("setoption name {SIDE_OPTION} value {side}"))?;
        }
        Ok(())
    }

    /// Its move in an unfinished match.
    pub fn choose(&mut self, game: &Match) -> Result<Pit> {
        // Always the start in full, as the program's `startpos` may be another.
        let position = match game.moves_text() {
            moves if moves.is_empty() => format!("position fen {}", game.start()),
            moves => format!("position fen {} moves {moves}", game.start()),
        };
        let movetime = Duration::from_millis(self.thinking.movetime().unwrap_or(0).into());
        let (commands, began) = (format!("{position}\n{}", self.thinking.go()), Instant::now());
        let mut report = None;
        let answer = self.ask(&commands, "bestmove", movetime, |line| {
            let is_info = line.starts_with("info ") && !line.starts_with("info string");
            if is_info && (line.contains(" nodes ") || report.is_none() && line.contains(" score "))
            {
                report = Some(line.to_owned());
            }
        })?;
        let time = began.elapsed();
        // A move from a book has no search to report.
        report.map_or(Ok(()), |info| self.thinking.check_nodes(&info)).with_context(|| {
            format!("--nodes does not limit {}, so give --movetime or --depth too", self.name)
        })?;
        (self.moves, self.time) = (self.moves + 1, self.time + time);
        self.slowest = self.slowest.max(time);

        let word = answer.split_whitespace().nth(1).unwrap_or_default();
        word.parse().ok().filter(|pit| game.legal_moves().contains(pit)).with_context(|| {
            format!(
                "{} played {}, which is no legal move in {} (is it playing {}?) after `{position}`",
                self.name,
                quoted(word),
                game.position(),
                game.rules().name,
            )
        })
    }

    /// Sends a command that has no answer, and waits until it has been obeyed.
    fn settle(&mut self, command: &str) -> Result<()> {
        let mut complaint = None;
        self.ask(&format!("{command}\nisready"), "readyok", Duration::ZERO, |line| {
            complaint =
                line.strip_prefix("info string error: ").map(String::from).or(complaint.take());
        })?;
        ensure!(complaint.is_none(), "{} said: {}", self.name, complaint.unwrap_or_default());
        Ok(())
    }

    /// Sends commands, and returns the first line that starts with the word `answer`, which is due
    /// after `time`. `hear` gets the lines before it.
    fn ask(
        &mut self,
        commands: &str,
        answer: &str,
        time: Duration,
        mut hear: impl FnMut(&str),
    ) -> Result<String> {
        self.send(commands);
        let (name, timeout) = (&self.name, self.thinking.timeout());
        let deadline = Instant::now() + time + timeout;
        loop {
            match self.next_line(deadline) {
                Ok(line) if line.split_whitespace().next() == Some(answer) => return Ok(line),
                Ok(line) => hear(line.trim()),
                Err(RecvTimeoutError::Disconnected) => bail!("{name} ended before its `{answer}`"),
                Err(RecvTimeoutError::Timeout) => {
                    bail!("{name} is {timeout:?} late with its `{answer}`: see --timeout")
                }
            }
        }
    }

    /// A program that has ended shows that by its closed output, so a failure here says no more.
    fn send(&mut self, commands: &str) {
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(format!("{commands}\n").as_bytes());
        }
    }

    /// The deadline holds even while lines keep coming.
    fn next_line(&self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now());
        Ok(self.lines.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)?.text)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send("quit");
        self.child.stdin = None;
        let deadline = Instant::now() + QUIT_TIME;
        while self.next_line(deadline).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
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
