//! Work that must not hold up a frame. It shares the page's thread, so it has to take turns.

use std::time::Duration;

use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host;

/// The work goes on for as long as the page is open.
pub struct Background;

impl Background {
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> Self {
        spawn_local(work);
        Self
    }

    pub fn detach(self) {}
}

/// Lets the browser draw a frame if one is due. Merely yielding would not.
pub async fn yield_to_frame() {
    sleep(Duration::ZERO).await;
}

pub async fn sleep(duration: Duration) {
    _ = JsFuture::from(host::sleep(duration.as_millis() as u32)).await;
}
