//! HTTP through the page's `fetch`.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use js_sys::Uint8Array;
use mancala_referee::live::client::{Call, Network, Unreachable};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::host;

static CALLS_MADE: AtomicU32 = AtomicU32::new(0);

/// Dropping it hangs up.
pub struct Response(u32);

impl Drop for Response {
    fn drop(&mut self) {
        host::hang_up(self.0);
    }
}

#[derive(Clone, Copy)]
pub struct Http;

impl Network for Http {
    type Body = Response;

    async fn fetch(&self, Call { url, token, body }: Call) -> Result<(u16, Response), Unreachable> {
        let response = Response(CALLS_MADE.fetch_add(1, Ordering::Relaxed));
        let timeout = Call::TIMEOUT.as_millis() as u32;
        let answer = host::call(response.0, &url, token.as_deref(), body.as_deref(), timeout);
        let status = JsFuture::from(answer).await.ok().and_then(|status| status.as_f64());
        Ok((status.ok_or(Unreachable::Unknown)? as u16, response))
    }

    async fn read(&self, body: &mut Response) -> Option<Vec<u8>> {
        let chunk = host::next_chunk(body.0, Call::LONGEST_SILENCE.as_millis() as u32);
        Some(JsFuture::from(chunk).await.ok()?.dyn_ref::<Uint8Array>()?.to_vec())
    }

    async fn sleep(&self, duration: Duration) {
        super::sleep(duration).await;
    }

    fn now(&self) -> u64 {
        super::unix_millis()
    }

    fn random(&self) -> u32 {
        rand::random()
    }

    /// A page may have been kept from before the server was upgraded.
    fn update_program(&self) {
        super::take_update();
    }
}
