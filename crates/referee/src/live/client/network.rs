//! What a client needs from the program that runs it.

use std::time::Duration;

use super::Unreachable;

/// HTTP, time and chance.
#[expect(async_fn_in_trait, reason = "a desktop's futures are `Send`, and a page's cannot be")]
pub trait Network: Clone {
    /// The body of an answer. Dropping it hangs up.
    type Body;

    /// Gives the status, and the body as it comes. It follows no redirect, so that only the host
    /// named is asked.
    async fn fetch(&self, call: Call) -> Result<(u16, Self::Body), Unreachable>;

    /// The body's next bytes, or `None` once it has ended or broken off.
    async fn read(&self, body: &mut Self::Body) -> Option<Vec<u8>>;

    /// Returns after this long.
    async fn sleep(&self, duration: Duration);

    /// In milliseconds since 1970.
    fn now(&self) -> u64;

    /// Any number, by chance.
    fn random(&self) -> u32;

    /// A server speaks another version of the API. A program that can update itself does so.
    fn update_program(&self) {}
}

/// An HTTP request.
pub struct Call {
    /// The whole address.
    pub url: String,
    /// Sent as `Authorization: Bearer …`.
    pub token: Option<String>,
    /// With this JSON it is a POST, and without it a GET.
    pub body: Option<String>,
}

impl Call {
    /// How long an answer may take to begin.
    pub const TIMEOUT: Duration = Duration::from_secs(10);
    /// A server says something on every stream each 15 seconds, so a longer silence is a break.
    pub const LONGEST_SILENCE: Duration = Duration::from_secs(35);
}
