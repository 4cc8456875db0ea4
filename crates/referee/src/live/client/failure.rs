//! Why a request did not succeed.

use crate::live::{Code, Refused};

/// Why a request did not succeed.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// No answer came.
    Unreachable(Unreachable),
    /// The server said no.
    Refused(Refused),
    /// The server speaks another version of the API, so it has been asked nothing else.
    OtherVersion {
        /// Whether the server's version is the later one.
        is_newer: bool,
    },
}

/// Why no answer came. A `cause` is in the system's own words.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Unreachable {
    /// It broke off, or was not this game's server, or the platform does not say.
    Unknown,
    Network {
        cause: String,
    },
    Proxy {
        proxy: String,
        cause: String,
    },
    Certificate {
        cause: String,
    },
}

impl From<Unreachable> for Failure {
    fn from(why: Unreachable) -> Self {
        Self::Unreachable(why)
    }
}

impl Failure {
    /// `Ok` if the same request may yet succeed, and otherwise the refusal.
    pub fn may_retry(&self) -> Result<(), Refused> {
        let Self::Refused(refused) = self else { return Ok(()) };
        let may_pass = matches!(refused.code.status(), 408 | 429 | 500..);
        if may_pass || refused.code == Code::NotFound { Ok(()) } else { Err(refused.clone()) }
    }

    /// Whether the player may have to mend something, as opposed to waiting out a break.
    pub fn needs_mending(&self) -> bool {
        matches!(
            self,
            Self::OtherVersion { .. }
                | Self::Unreachable(Unreachable::Certificate { .. } | Unreachable::Proxy { .. })
        )
    }

    /// Whether the server refused with this code.
    pub fn is(&self, code: Code) -> bool {
        matches!(self, Self::Refused(refused) if refused.code == code)
    }
}
