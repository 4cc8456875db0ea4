//! A player takes their seat, or an organiser their role, to another device.

use std::{
    sync::{Mutex, MutexGuard},
    time::SystemTime,
};

use mancala_referee::live::{Refused, Transfer, Transfers};

use super::{
    input::{Call, Nothing},
    reply::{self, Reply},
};
use crate::secrets;

#[derive(Default)]
pub struct HeldSeats(Mutex<Transfers>);

/// Holds the request's token, which has been found to belong to `id`.
pub fn begin(call: &Call, id: &str) -> Reply {
    let Nothing {} = call.body()?;
    let code = secrets::new_id();
    call.app.transfers.lock().hold(id, call.token()?, secrets::hash(&code), now());
    Ok(reply::json(&Transfer { transfer: code }))
}

impl HeldSeats {
    pub fn take(&self, id: &str, code: &str) -> Result<String, Refused> {
        self.lock().take(id, secrets::hash(code), now())
    }

    pub fn forget_lapsed(&self) {
        self.lock().forget_lapsed(now());
    }

    fn lock(&self) -> MutexGuard<'_, Transfers> {
        self.0.lock().expect("nothing panics with the lock")
    }
}

/// Play time would not do, since it stands still while no clock runs.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
