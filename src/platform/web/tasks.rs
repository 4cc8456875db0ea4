//! Work that must not hold up a frame. It shares the page's thread, so it only awaits.

use std::time::Duration;

use bevy::tasks::{AsyncComputeTaskPool, Task};
use js_sys::Uint8Array;
use mancala_art::{BoardJob, Picture};
use wasm_bindgen::JsCast;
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

/// A worker starts on it at once. If that has failed, the page's own thread paints it.
pub fn paint_board(job: BoardJob) -> Task<Picture> {
    let answer = host::paint_board(&ron::to_string(&job).expect("a job always serializes"));
    AsyncComputeTaskPool::get().spawn(async move {
        let [width, height] = job.size().to_array();
        match JsFuture::from(answer).await.and_then(JsCast::dyn_into::<Uint8Array>) {
            Ok(pixels) => Picture { width, height, rgba: pixels.to_vec() },
            Err(_) => job.paint(),
        }
    })
}

pub async fn sleep(duration: Duration) {
    _ = JsFuture::from(host::sleep(duration.as_millis() as u32)).await;
}
