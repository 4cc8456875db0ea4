//! An HTTP request, on either platform. No redirect is followed, so only the host named is asked.

use std::time::Duration;

pub struct Call {
    pub url: String,
    /// Sent as `Authorization: Bearer …`.
    pub token: Option<String>,
    /// With this JSON it is a POST, and without it a GET.
    pub body: Option<String>,
}

/// Why no answer came. A `cause` is in the system's own words.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser tells a page no cause"))]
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

impl Call {
    /// How long an answer may take to begin.
    pub(super) const PATIENCE: Duration = Duration::from_secs(10);
    /// A server says something on every stream each 15 seconds, so a longer silence is a break.
    pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(35);
    /// In bytes. No state comes near it.
    pub(super) const LONGEST_LINE: usize = 1 << 18;
}
