//! A running command, which answers in lines and leaves no process behind.

use std::{
    io::{self, Write},
    process::{ChildStderr, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::{
    Cause, Terms,
    output::{Output, read_chunk},
};

/// The most that may come before an answer, and the most that is kept of any line.
const MOST_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: usize = 2000;
/// How long a process is given to end by itself, and its standard error to close.
const QUIT_TIME: Duration = Duration::from_secs(1);

pub struct Process {
    child: Box<dyn ChildWrapper>,
    output: Output,
    unread: Vec<u8>,
    may_flood: bool,
    errors: Option<Receiver<Vec<u8>>>,
    #[cfg(unix)]
    _guard: Option<std::process::Child>,
}

impl Process {
    /// The command is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str, terms: &Terms) -> io::Result<Self> {
        let words = shell_words::split(command)
            .map_err(|_| io::Error::other("the command has a quote that is not closed"))?;
        let (path, arguments) = words
            .split_first()
            .ok_or_else(|| io::Error::other("`uci:` needs a command after it"))?;
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        if terms.keeps_errors {
            command.stderr(Stdio::piped());
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        {
            allow_more_pipes();
            command.wrap(process_wrap::std::ProcessGroup::leader());
        }
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        // One that reads nothing must not hold this thread up once the pipe is full.
        #[cfg(unix)]
        child.stdin().iter().for_each(|input| _ = rustix::io::ioctl_fionbio(input, true));
        Ok(Self {
            #[cfg(unix)]
            _guard: guard(child.id()).ok(),
            output: Output::new(child.stdout().take().expect("its output is piped")),
            unread: Vec::new(),
            may_flood: terms.is_trusted,
            errors: child.stderr().take().map(keep_the_end),
            child,
        })
    }

    /// Sends commands, and returns the first line that starts with the word `awaited`.
    /// `hear` gets the lines before it.
    pub fn ask(
        &mut self,
        commands: &str,
        awaited: &'static str,
        allowed: Duration,
        mut hear: impl FnMut(&str),
    ) -> Result<String, Cause> {
        self.send(commands);
        let (deadline, mut bytes, mut is_late) = (Instant::now() + allowed, 0, false);
        loop {
            while let Some(line) = self.take_line() {
                let line = line.trim_start_matches('\u{feff}').trim();
                if line.split_whitespace().next() == Some(awaited) {
                    return Ok(line.into());
                }
                hear(line);
            }
            if bytes > MOST_BYTES && !self.may_flood {
                return Err(Cause::Flood { awaited });
            } else if is_late {
                return Err(Cause::Late { awaited, allowed });
            } else if self.unread.len() > MOST_BYTES {
                self.unread.clear();
            }
            // There is one more look after the deadline, in case it was this thread that was late.
            let (left, had) =
                (deadline.saturating_duration_since(Instant::now()), self.unread.len());
            is_late = left.is_zero();
            if self.output.read(&mut self.unread, left).is_none() {
                if had == 0 {
                    return Err(Cause::Ended { awaited });
                }
                self.unread.push(b'\n');
            }
            bytes += self.unread.len() - had;
        }
    }

    fn take_line(&mut self) -> Option<String> {
        // Unlike a search for its place, this is quick on a line that never ends.
        self.unread.contains(&b'\n').then(|| {
            let length = self.unread.iter().take_while(|&&byte| byte != b'\n').count();
            String::from_utf8_lossy(self.unread.drain(..=length).as_slice()).into()
        })
    }

    /// A process that has ended shows that by its closed output, so a failure here says no more.
    fn send(&mut self, commands: &str) {
        if let Some(input) = self.child.stdin() {
            _ = input.write_all(format!("{commands}\n").as_bytes());
        }
    }

    /// Lets it end by itself, if it will.
    pub fn quit(mut self) {
        self.send("quit");
        *self.child.stdin() = None;
        _ = self.ask("", "", QUIT_TIME, |_| ());
    }

    /// Kills it, and returns the end of its standard error, if that was kept.
    pub fn kill(mut self) -> String {
        let errors = self.errors.take();
        drop(self);
        let bytes = errors.and_then(|errors| errors.recv_timeout(QUIT_TIME).ok());
        let is_noise = |c: char| c.is_control() && c != '\n';
        String::from_utf8_lossy(&bytes.unwrap_or_default()).replace(is_noise, " ").trim().into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

fn keep_the_end(mut pipe: ChildStderr) -> Receiver<Vec<u8>> {
    let (sender, end) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        while read_chunk(&mut pipe, &mut bytes).is_some() {
            bytes.drain(..bytes.len().saturating_sub(KEPT_ERROR_BYTES));
        }
        sender.send(bytes)
    });
    end
}

/// A shell in the process's group, which kills the group when its input closes. That happens
/// however we end, even by `kill -9`.
#[cfg(unix)]
fn guard(group: u32) -> io::Result<std::process::Child> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "trap '' HUP; read _; kill -9 0"]).process_group(group as i32);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

/// A class's programs need more than the 256 or 1,024 open files that a shell allows at first.
#[cfg(unix)]
fn allow_more_pipes() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(u64::MAX).min(10_000);
    _ = setrlimit(Resource::Nofile, Rlimit { current: current.map(|it| it.max(wanted)), maximum });
}
