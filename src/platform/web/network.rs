//! HTTP through the page's `fetch`.

use std::sync::atomic::{AtomicU32, Ordering};

use wasm_bindgen_futures::JsFuture;

use super::host;
use crate::platform::{Call, Unreachable};

static CALLS_MADE: AtomicU32 = AtomicU32::new(0);

/// Dropping it hangs up.
pub struct Response(u32);

impl Response {
    /// The body's next line, or `None` once it has ended or broken off.
    pub async fn line(&mut self) -> Option<String> {
        let patience = Call::LONGEST_SILENCE.as_millis() as u32;
        JsFuture::from(host::next_line(self.0, patience, Call::LONGEST_LINE))
            .await
            .ok()?
            .as_string()
    }
}

impl Drop for Response {
    fn drop(&mut self) {
        host::hang_up(self.0);
    }
}

/// Returns the status, and the body as it comes.
pub async fn fetch(Call { url, token, body }: Call) -> Result<(u16, Response), Unreachable> {
    let response = Response(CALLS_MADE.fetch_add(1, Ordering::Relaxed));
    let patience = Call::PATIENCE.as_millis() as u32;
    let answer = host::call(response.0, &url, token.as_deref(), body.as_deref(), patience);
    let status = JsFuture::from(answer).await.ok().and_then(|status| status.as_f64());
    Ok((status.ok_or(Unreachable::Unknown)? as u16, response))
}
