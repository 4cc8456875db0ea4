//! The one way out: a result on standard output, or one line on standard error.

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, bail};
use clap::error::ErrorKind;

const FAILURE: u8 = 2;

/// Prints a command's outcome. `println!` would panic on a closed pipe.
pub fn finish(outcome: Result<String>) -> ExitCode {
    let print = |text: String| {
        let text = if text.is_empty() { text } else { text + "\n" };
        io::stdout().write_all(text.as_bytes()).context("cannot write to standard output")
    };
    let Err(error) = outcome.and_then(print) else { return ExitCode::SUCCESS };

    // Messages quote the input, which may hold line breaks of its own.
    let line = format!("{error:#}").replace(char::is_control, " ");
    // If standard error is closed too, the exit status is all that is left to say.
    let _ = writeln!(io::stderr(), "error: {line}");
    ExitCode::from(FAILURE)
}

/// Turns what clap has to say into an outcome: help as it is, and an error without its usage notes.
pub fn help_or_usage_error(error: clap::Error) -> Result<String> {
    let text = error.to_string();
    if !error.use_stderr() {
        return Ok(text.trim_end().into());
    }
    // clap does not say which argument it could not read.
    if error.kind() == ErrorKind::InvalidUtf8
        && let Some(argument) = env::args_os().skip(1).find(|argument| argument.to_str().is_none())
    {
        bail!("the argument {argument:?} is not UTF-8 text");
    }
    let is_cause = |part: &&str| !part.starts_with("Usage:") && !part.starts_with("For more");
    let parts: Vec<_> = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .filter(is_cause)
        .map(|part| part.lines().map(str::trim).collect::<Vec<_>>().join(" "))
        .collect();
    bail!(parts.join("; "))
}
