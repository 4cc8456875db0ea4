//! Storage in IndexedDB, through web/src/storage.js.

use std::time::Duration;

use js_sys::Promise;
use mancala_saves::{Entries, StorageError, Swap};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{host, sleep};

#[derive(Clone)]
pub struct Storage;

impl mancala_saves::Storage for Storage {
    async fn read(&self, prefixes: &[&str]) -> Result<Entries, StorageError> {
        let json = settle(host::read(&prefixes.join(" "))).await?.as_string().unwrap_or_default();
        Ok(entries(serde_json::from_str(&json).expect("the page answers with pairs of strings")))
    }

    async fn swap(
        &self,
        key: &str,
        expected: Option<&str>,
        text: Option<&str>,
    ) -> Result<Swap, StorageError> {
        let answer = settle(host::swap(key, expected, text)).await?;
        Ok(if answer == JsValue::TRUE { Swap::Done } else { Swap::Found(answer.as_string()) })
    }

    async fn set_aside(&self, key: &str) -> Result<(), StorageError> {
        settle(host::set_aside(key)).await.map(drop)
    }

    async fn wait(time: Duration) {
        sleep(time).await;
    }
}

/// IndexedDB has no entry that it can list but not read.
pub fn entries(pairs: Vec<(String, String)>) -> Entries {
    pairs.into_iter().map(|(key, text)| (key, Ok(text))).collect()
}

async fn settle(promise: Promise) -> Result<JsValue, StorageError> {
    JsFuture::from(promise).await.map_err(|fault| match fault.as_string().as_deref() {
        Some("full") => StorageError::Full,
        _ => StorageError::Blocked,
    })
}
