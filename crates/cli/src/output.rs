//! The one way out: a result on standard output, or one line on standard error.

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, bail};
use clap::error::ErrorKind;
use mancala_rules::Fault;
use mancala_text::in_english;

const FAILURE: u8 = 2;
/// Room for the longest message of ours together with a long path.
const MAX_MESSAGE_CHARS: usize = 600;
/// The most that an error quotes of a word.
const QUOTED_CHARS: usize = 40;

/// Prints a command's outcome.
pub fn finish(outcome: Result<String>) -> ExitCode {
    let Err(error) = outcome.and_then(print) else { return ExitCode::SUCCESS };
    // If standard error is closed too, the exit status is all that is left to say.
    let _ = writeln!(io::stderr(), "error: {}", one_line(&error));
    ExitCode::from(FAILURE)
}

/// Prints results. `println!` would panic on a closed pipe.
pub fn print(text: String) -> Result<()> {
    let text = if text.is_empty() { text } else { text + "\n" };
    io::stdout().write_all(text.as_bytes()).context("cannot write to standard output")
}

/// Tells of a fault that stopped nothing.
pub fn warn(place: &str, fault: &Fault) {
    let _ = writeln!(io::stderr(), "warning: {place}: {}", in_english(fault));
}

/// An error and its causes. They quote the input, which may be long or hold line breaks.
pub fn one_line(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<Fault>() {
        Some(fault) => in_english(fault),
        None => cause.to_string(),
    });
    shortened(&Vec::from_iter(causes).join(": ").replace(char::is_control, " "), MAX_MESSAGE_CHARS)
}

/// A word of the input, to go in an error.
pub fn quoted(word: &str) -> String {
    format!("{:?}", shortened(word, QUOTED_CHARS))
}

/// Text of at most this many characters, and a `…` in place of the middle if it had more.
fn shortened(text: &str, most_chars: usize) -> String {
    let (length, half) = (text.chars().count(), most_chars / 2);
    if length <= most_chars {
        return text.into();
    }
    text.chars().take(half).chain(['…']).chain(text.chars().skip(length - half)).collect()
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
