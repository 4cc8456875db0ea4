//! A player takes their seat to another device.

use std::{
    sync::{Mutex, MutexGuard},
    time::SystemTime,
};

use mancala_referee::live::{Refused, Seated, Transfer, Transfers};

use super::{
    input::{Call, Nothing},
    reply::{self, Reply},
};
use crate::secrets;

#[derive(Default)]
pub struct HeldSeats(Mutex<Transfers>);

pub async fn begin(call: Call) -> Reply {
    let seat = call.seat_in(&*call.enter().await?)?;
    let Nothing {} = call.body()?;
    let code = secrets::new_id();
    call.app.transfers.lock().hold(seat, secrets::hash(&code), now());
    Ok(reply::json(&Transfer { transfer: code }))
}

impl HeldSeats {
    pub fn take(&self, id: &str, code: &str) -> Result<Seated, Refused> {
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
