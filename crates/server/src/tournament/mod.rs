//! One tournament in memory. It may enter its matches, and they never wait for it.
//!
//! A match's result is on disk in the match before the tournament hears of it. So the tournament
//! shows it at once, and after a crash asks its latest round's matches again.

mod audience;

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use mancala_referee::{
    live::{Code, Refused, Report},
    tournament::{Decision, JoinCode, PlayerId, Tournament},
};
use tokio::task::spawn_blocking;

use crate::{
    App,
    hall::{Entered, Slot},
    network::Site,
    secrets::TokenHash,
    store::{self, Row},
};
use audience::Audience;
pub use audience::View;

pub struct TournamentRoom {
    pub tournament: Tournament,
    /// The moves of the latest round's matches.
    boards: HashMap<String, String>,
    site: Site,
    audience: Audience,
    slot: Weak<Slot<Self>>,
}

pub fn unknown() -> Refused {
    Code::UnknownTournament.because("there is no tournament with that code, or it has expired")
}

impl App {
    /// Waits for the tournament's earlier requests, and takes in what its matches have reported.
    pub async fn enter_tournament(
        &self,
        code: &JoinCode,
    ) -> Result<Entered<TournamentRoom>, Refused> {
        let load = |slot| TournamentRoom::load(self, code, slot);
        let mut room = self.tournaments.enter(&code.to_string(), load).await?;
        room.hear(self, self.notices.take_reports(code)).await;
        Ok(room)
    }
}

impl TournamentRoom {
    async fn load(app: &App, code: &JoinCode, slot: Weak<Slot<Self>>) -> Result<Self, Refused> {
        let tournament = app.store.load_tournament(code).await?.ok_or_else(unknown)?;
        let mut reports = HashMap::new();
        for id in tournament.latest_round().iter().filter_map(|it| it.id.clone()) {
            // The organiser can give a result for a match that is gone.
            if let Ok(room) = app.enter_match(&id).await {
                reports.insert(id, room.row().live.report());
            }
        }
        let (boards, audience) = Default::default();
        let mut room = Self { tournament, boards, site: app.site, audience, slot };
        room.hear(app, reports).await;
        Ok(room)
    }

    async fn hear(&mut self, app: &App, reports: HashMap<String, Report>) {
        if reports.is_empty() {
            return;
        }
        let version = self.tournament.version();
        for (id, report) in reports {
            self.tournament.hear(&id, &report);
            self.boards.insert(id, report.moves);
        }
        if self.tournament.version() == version {
            return self.announce_soon(View::Boards);
        }
        if self.tournament.is_decided() {
            // It keeps the tournament's expiry and `--list` up to date. Nothing depends on it.
            _ = app.store.save([store::put_tournament(&self.tournament)]).await;
        }
        View::BOTH.into_iter().for_each(|view| self.announce_soon(view));
    }

    pub async fn join(
        &mut self,
        app: &App,
        name: &str,
        token: TokenHash,
    ) -> Result<PlayerId, Refused> {
        let mut next = self.tournament.clone();
        let player = next.join(name, token)?;
        if next.version() != self.tournament.version() {
            app.store.save([store::put_tournament(&next)]).await?;
            self.tournament = next;
            View::BOTH.into_iter().for_each(|view| self.announce_soon(view));
        }
        Ok(player)
    }

    /// The tournament and every match that the decision touches are stored together, or none is.
    /// `may_add_matches` is asked before a round's are made.
    pub async fn decide(
        &mut self,
        app: &Arc<App>,
        decision: Decision,
        may_add_matches: impl FnOnce(usize) -> Result<(), Refused>,
    ) -> Result<(), Refused> {
        let (mut next, ids) = (self.tournament.clone(), app.ids);
        // Pairing hundreds would hold up other requests.
        let decide = move || next.decide(decision, || ids.for_match()).map(|it| (next, it));
        let (mut next, effects) =
            spawn_blocking(decide).await.map_err(|it| Code::Other.because(it))??;
        may_add_matches(effects.new_matches.len())?;

        let (now, mut ruled, mut begun) = (app.store.time.now(), Vec::new(), Vec::new());
        for (id, ruling) in effects.rulings {
            let (room, (mut live, tokens)) = match app.enter_match(&id).await {
                Ok(room) => {
                    let Row { live, tokens, .. } = room.row().clone();
                    (Some(room), (live, tokens))
                }
                // An operator has removed it, so a blank one stands in.
                Err(gone) if gone.code == Code::UnknownMatch => (None, next.new_match(&id, now)?),
                Err(refused) => return Err(refused),
            };
            live.obey(ruling, app.store.time.now());
            next.hear(&id, &live.report());
            let changed = room.filter(|room| room.row().live.version() != live.version());
            ruled.extend(changed.map(|room| (room, Row { id, live, tokens })));
        }
        for id in effects.new_matches {
            let (live, tokens) = next.new_match(&id, now)?;
            begun.push(Row { id, live, tokens });
        }
        if next.version() == self.tournament.version() && ruled.is_empty() {
            return Ok(());
        }
        let rows = ruled.iter().map(|(_, row)| row).chain(&begun).map(store::put_match);
        app.store.save(Vec::from_iter(rows.chain([store::put_tournament(&next)]))).await?;

        self.tournament = next;
        ruled.into_iter().for_each(|(mut room, row)| _ = room.adopt(row));
        if !begun.is_empty() {
            self.boards = begun.iter().map(|it| (it.id.clone(), it.live.report().moves)).collect();
        }
        for row in begun {
            app.open_match(row).await;
        }
        View::BOTH.into_iter().for_each(|view| self.announce(view));
        Ok(())
    }
}
