//! Runs jobs in lanes side by side. Each job is this program again, so that it can have its own
//! priority and log.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, OnceLock},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use which::which;

use crate::jobs::Job;

/// Jobs that run one after another.
pub struct Lane {
    pub jobs: Vec<Job>,
    /// Whether other lanes get only the time that it leaves.
    pub is_urgent: bool,
    /// Whether it prints as it goes. The others' output is held back, so that none is mixed.
    pub is_shown: bool,
}

struct Run<'a> {
    logs: &'a Path,
    /// Each job, and once it has ended or been skipped, whether it passed.
    results: Vec<(Job, OnceLock<bool>)>,
    failures: Mutex<Vec<(Job, anyhow::Error)>>,
}

/// After a failure no more jobs start, and those under way run to their end.
pub fn run(lanes: &[Lane], logs: &Path) -> Result<()> {
    fs::create_dir_all(logs)?;
    let jobs = lanes.iter().flat_map(|lane| &lane.jobs);
    let results = jobs.map(|&job| (job, OnceLock::new())).collect();
    let run = Run { logs, results, failures: Mutex::default() };
    thread::scope(|scope| {
        for lane in lanes {
            scope.spawn(|| run.lane(lane));
        }
    });
    run.report(lanes)
}

impl Run<'_> {
    fn lane(&self, lane: &Lane) {
        for &job in &lane.jobs {
            if let Some(earlier) = job.waits_for() {
                self.result(earlier).wait();
            }
            let is_wanted = self.failures.lock().expect("no lane panics").is_empty();
            self.result(job).get_or_init(|| is_wanted && self.passes(job, lane));
        }
    }

    fn passes(&self, job: Job, lane: &Lane) -> bool {
        let (name, start) = (job.name(), Instant::now());
        eprintln!("== {name} started");
        let outcome = self.execute(job, lane);
        let (passed, seconds) = (outcome.is_ok(), start.elapsed().as_secs());
        eprintln!("== {name} {} after {seconds} s", if passed { "passed" } else { "FAILED" });
        self.failures.lock().expect("no lane panics").extend(outcome.err().map(|why| (job, why)));
        passed
    }

    fn execute(&self, job: Job, lane: &Lane) -> Result<()> {
        let nice = which("nice").ok().filter(|_| cfg!(unix) && !lane.is_urgent);
        let mut words = nice.into_iter().chain([env::current_exe()?]);
        let mut command = Command::new(words.next().expect("there is a program"));
        command.args(words).args(["job", &job.name()]);
        if !lane.is_shown {
            let log = File::create(self.log(job))?;
            command.stdout(log.try_clone()?).stderr(log);
        }
        let status = command.status().context("cannot start it")?;
        ensure!(status.success(), "{status}");
        Ok(())
    }

    /// Prints the output that was held back, with that of failures last.
    fn report(&self, lanes: &[Lane]) -> Result<()> {
        let failures = self.failures.lock().expect("no lane panics");
        let held = Vec::from_iter(lanes.iter().filter(|it| !it.is_shown).flat_map(|it| &it.jobs));
        let passed = held.iter().copied().filter(|&&job| *self.result(job).wait());
        let failed = failures.iter().map(|(job, _)| job).filter(|job| held.contains(job));
        for &job in passed.chain(failed) {
            let log = fs::read(self.log(job)).unwrap_or_default();
            eprintln!("\n== Output of {}\n{}", job.name(), String::from_utf8_lossy(&log));
        }
        let causes = failures.iter().map(|(job, why)| format!("{} failed: {why:#}", job.name()));
        ensure!(failures.is_empty(), Vec::from_iter(causes).join("\n"));
        Ok(())
    }

    fn result(&self, job: Job) -> &OnceLock<bool> {
        let found = self.results.iter().find(|(listed, _)| *listed == job);
        &found.expect("a job that is waited for is in a lane").1
    }

    fn log(&self, job: Job) -> PathBuf {
        self.logs.join(job.name()).with_extension("log")
    }
}
