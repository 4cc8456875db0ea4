//! Starts, stops and watches the server.

use std::{
    io::{BufRead, BufReader, Lines, Read},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, ExitStatus, Output, Stdio},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use rusqlite::Connection;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mancala-server");
/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    /// Such as `127.0.0.1:41234`. It changes at each start.
    pub address: String,
    pub data: TempDir,
    /// What it prints after its first line.
    pub output: Option<Lines<BufReader<ChildStdout>>>,
    flags: Vec<String>,
    running: Option<(Child, JoinHandle<String>)>,
}

impl Server {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        let mut server = Self::stopped(flags);
        server.start();
        server
    }

    pub fn stopped(flags: &[&str]) -> Self {
        let flags = flags.iter().map(|&flag| flag.into()).collect();
        Self {
            address: String::new(),
            data: TempDir::new().unwrap(),
            output: None,
            flags,
            running: None,
        }
    }

    pub fn start(&mut self) {
        self.start_through(Command::new(PROGRAM));
    }

    pub fn start_through(&mut self, mut command: Command) {
        command.args(["--listen", "127.0.0.1:0", "--data"]).arg(self.data.path()).args(&self.flags);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (output, mut errors) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        let log = thread::spawn(move || {
            let mut log = String::new();
            errors.read_to_string(&mut log).unwrap();
            log
        });
        self.running = Some((child, log));
        let first = self.output.insert(BufReader::new(output).lines()).next();
        let first = first.map(Result::unwrap).unwrap_or_default();
        let address =
            first.strip_prefix("listening on http://").and_then(|it| it.strip_suffix('/'));
        self.address = address.unwrap_or_else(|| panic!("{first:?}, {}", self.kill())).into();
    }

    /// Runs the program on this one's folder, for something other than serving.
    pub fn run(&self, mut command: Command, flag: &str, file: &Path) -> Output {
        command.arg("--data").arg(self.data.path()).arg(flag).arg(file).output().unwrap()
    }

    pub fn process_id(&self) -> u32 {
        self.running.as_ref().unwrap().0.id()
    }

    /// As `kill -9`. Returns the log.
    pub fn kill(&mut self) -> String {
        self.running.as_mut().unwrap().0.kill().unwrap();
        self.wait().1
    }

    pub fn wait(&mut self) -> (ExitStatus, String) {
        let (mut child, log) = self.running.take().unwrap();
        (child.wait().unwrap(), log.join().unwrap())
    }

    pub fn crash_and_restart(&mut self) {
        self.kill();
        self.start();
    }

    /// Moves the clocks on, with no waiting. It ends every stream.
    pub fn skip_seconds(&mut self, seconds: u32) {
        self.kill();
        self.database().execute("UPDATE play_time SET ms = ms + 1000 * ?1", [seconds]).unwrap();
        self.start();
    }

    pub fn database_path(&self) -> PathBuf {
        self.data.path().join("matches.sqlite")
    }

    /// Looks at what is stored, without the server knowing.
    pub fn count(&self, rows_where: &str) -> u32 {
        let query = format!("SELECT count(*) FROM matches WHERE {rows_where}");
        self.database().query_row(&query, [], |row| row.get(0)).unwrap()
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.database_path()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if self.running.is_some() {
            let log = self.kill();
            assert!(thread::panicking() || !log.contains("panicked"), "{log}");
            eprint!("{log}");
        }
    }
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(25));
    }
}

/// The program, unable to write more than a few kilobytes to any file. With `is_killed` the
/// system ends it when it tries, and otherwise the write fails, as on a full disk.
#[cfg(unix)]
pub fn short_of_room(is_killed: bool) -> Command {
    let trap = if is_killed { "" } else { "trap '' XFSZ;" };
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{trap} ulimit -c 0; ulimit -f 9; exec "$0" "$@""#), PROGRAM]);
    shell
}

/// The one line that it failed with.
#[track_caller]
pub fn complaint_in(output: Output) -> String {
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(2), 1), "{complaint}");
    assert!(output.stdout.is_empty());
    complaint
}
