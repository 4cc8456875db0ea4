//! How a program can fail.

use std::time::Duration;

use thiserror::Error;

/// A program has failed, and has been stopped.
#[derive(Clone, Debug, Error)]
#[error("{program} {cause}")]
pub struct Failure {
    /// Its name.
    pub program: String,
    /// What it did.
    pub cause: Cause,
    /// The end of its standard error, if the [terms](crate::Terms::keeps_errors) keep that.
    pub errors: String,
}

/// It prints as what follows the program's name. `awaited` is the first word of a missing answer.
#[derive(Clone, Debug, Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Cause {
    #[error("cannot start: {0}")]
    NotStarted(String),
    #[error("ended before its `{awaited}`")]
    Ended { awaited: &'static str },
    #[error("is late with its `{awaited}`, which was due within {allowed:?}")]
    Late { awaited: &'static str, allowed: Duration },
    #[error("wrote over 1 MiB before its `{awaited}`")]
    Flood { awaited: &'static str },
    #[error("played {word:?}, which is no legal move in {place}")]
    Illegal { word: String, place: String },
    #[error("has no option {name:?}: it has {known}")]
    NoOption { name: String, known: String },
    #[error("said: {0}")]
    Complaint(String),
    #[error("{0}: --nodes does not limit it, so give --movetime or --depth too")]
    IgnoresNodes(String),
}
