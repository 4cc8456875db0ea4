//! A solver in a process of its own, so that its time and memory are its alone.

use std::{
    fmt, fs,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, bail};

/// The unit of the times in /proc.
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Process {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    start: Instant,
}

/// What a process has used since it started.
pub struct Usage {
    pub seconds: f64,
    /// Known only on Linux.
    cpu_seconds_and_peak_mib: Option<(f64, f64)>,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let start = Instant::now();
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {:?}", command.get_program()))?;
        let lines = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        Ok(Self { child, lines, start })
    }

    pub fn say(&mut self, line: &str) -> Result<()> {
        Ok(writeln!(self.child.stdin.as_ref().expect("it is piped"), "{line}")?)
    }

    /// What follows `marker` on the next line that has it.
    pub fn wait_for(&mut self, marker: &str) -> Result<String> {
        for line in &mut self.lines {
            if let Some((_, rest)) = line?.split_once(marker) {
                return Ok(rest.trim().into());
            }
        }
        bail!("the solver ended before it printed {marker:?}")
    }

    pub fn usage(&self) -> Usage {
        let seconds = self.start.elapsed().as_secs_f64();
        Usage { seconds, cpu_seconds_and_peak_mib: self.cpu_seconds().zip(self.peak_mib()) }
    }

    fn cpu_seconds(&self) -> Option<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_PER_SECOND)).sum()
    }

    fn peak_mib(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kib.parse::<f64>().ok()? / 1024.0)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s", self.seconds)?;
        match self.cpu_seconds_and_peak_mib {
            Some((cpu, peak)) => write!(f, ", {cpu:.2} s of CPU, peak {peak:.0} MiB"),
            None => Ok(()),
        }
    }
}
