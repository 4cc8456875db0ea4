//! What matches make known outside their rooms: open invitations, and news for tournaments.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard},
    time::Instant,
};

use mancala_referee::{
    live::{LiveMatch, Lobby, OpenMatch, Report},
    tournament::JoinCode,
};
use tokio::sync::Notify;

const MOST_LISTED: usize = 100;

/// A match posts here and goes on, so that no move waits for a tournament.
#[derive(Default)]
pub struct Notices {
    invitations: Mutex<HashMap<String, (Instant, OpenMatch)>>,
    /// For each tournament, the latest report of each match that it has yet to hear from.
    reports: Mutex<HashMap<JoinCode, HashMap<String, Report>>>,
    posted: Notify,
}

impl Notices {
    pub fn post(&self, id: &str, live: &LiveMatch) {
        if let Some(code) = live.tournament() {
            let report = live.report();
            locked(&self.reports).entry(code.clone()).or_default().insert(id.into(), report);
            self.posted.notify_one();
        } else if let Some(listing) = live.listing(id) {
            locked(&self.invitations).entry(id.into()).or_insert((Instant::now(), listing));
        } else {
            self.take_down(id);
        }
    }

    pub fn take_down(&self, id: &str) {
        locked(&self.invitations).remove(id);
    }

    pub fn lobby(&self) -> Lobby {
        let invitations = locked(&self.invitations);
        let mut all = Vec::from_iter(invitations.values());
        all.sort_by_key(|(since, _)| since);
        Lobby { matches: all.into_iter().take(MOST_LISTED).map(|(_, it)| it.clone()).collect() }
    }

    pub fn take_reports(&self, code: &JoinCode) -> HashMap<String, Report> {
        locked(&self.reports).remove(code).unwrap_or_default()
    }

    /// Waits for a report, and returns the tournaments that have any.
    pub async fn tournaments_with_news(&self) -> Vec<JoinCode> {
        self.posted.notified().await;
        locked(&self.reports).keys().cloned().collect()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics with the lock")
}
