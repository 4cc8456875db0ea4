//! Matches and tournaments as rows: writing, reading and expiry.

use std::collections::HashMap;

use anyhow::{Result, anyhow};
use mancala_referee::{
    live::{LiveMatch, Refused, Sides, Status},
    tournament::{JoinCode, Tournament},
};
use rusqlite::{Connection, OptionalExtension, Params, types::Value};
use serde::{Serialize, de::DeserializeOwned};

use super::{Change, Store, seconds_since_1970};
use crate::secrets::TokenHash;

const DAY: i64 = 24 * 60 * 60;
const TOURNAMENT_DAYS: i64 = 30;
/// Few enough that the moves which share their commit are not held up.
const DELETED_AT_ONCE: usize = 100;

/// A match with the tokens of its seats.
#[derive(Clone)]
pub struct Row {
    pub id: String,
    pub live: LiveMatch,
    pub tokens: Sides<Option<TokenHash>>,
}

/// What has been removed is not written back.
pub fn put_match(Row { id, live, tokens }: &Row) -> Change {
    const PUT: &str = "
        INSERT INTO matches SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
        WHERE ?1 NOT IN removed AND (?7 IS NULL OR ?7 IN (SELECT id FROM tournaments))
        ON CONFLICT (id) DO UPDATE SET
        expires_at = ?2, clock_runs = ?3, south_token_hash = ?4, north_token_hash = ?5, live = ?6";
    let expires_at = match live.status() {
        _ if live.tournament().is_some() => i64::MAX,
        Status::Waiting => in_days(7),
        // A player who was away at the end has nowhere else to learn it from.
        Status::Over if live.has_result() => in_days(365),
        Status::Playing | Status::Over => in_days(30),
    };
    let values = vec![
        id.clone().into(),
        expires_at.into(),
        live.deadline().is_some().into(),
        tokens.south.map(Vec::from).into(),
        tokens.north.map(Vec::from).into(),
        json(live),
        live.tournament().map(JoinCode::to_string).into(),
    ];
    Change::Run(PUT, values)
}

pub fn put_tournament(tournament: &Tournament) -> Change {
    const PUT: &str = "
        INSERT INTO tournaments SELECT ?1, ?2, ?3 WHERE ?1 NOT IN removed
        ON CONFLICT (id) DO UPDATE SET expires_at = ?2, live = ?3";
    let (code, expires_at) = (tournament.code().to_string(), in_days(TOURNAMENT_DAYS));
    Change::Run(PUT, vec![code.into(), expires_at.into(), json(tournament)])
}

impl Store {
    pub async fn load_match(&self, id: &str) -> Result<Option<Row>, Refused> {
        const FIND: &str = "
            SELECT south_token_hash, north_token_hash, matches.live
            FROM matches LEFT JOIN tournaments ON tournaments.id = tournament
            WHERE matches.id = ?1 AND coalesce(tournaments.expires_at, matches.expires_at) > ?2";
        let id = id.to_owned();
        self.look_up(move |database| {
            let mut find = database.prepare_cached(FIND)?;
            let found = find.query_row((&id, seconds_since_1970()), |row| row.try_into());
            let Some((south, north, live)): Option<(_, _, String)> = found.optional()? else {
                return Ok(None);
            };
            Ok(Some(Row { live: parse(&id, &live)?, id, tokens: Sides { south, north } }))
        })
        .await
    }

    pub async fn load_tournament(&self, code: &JoinCode) -> Result<Option<Tournament>, Refused> {
        const FIND: &str = "SELECT live FROM tournaments WHERE id = ?1 AND expires_at > ?2";
        let code = code.to_string();
        self.look_up(move |database| {
            let found = texts(database, FIND, (&code, seconds_since_1970()))?;
            found.first().map(|json| parse(&code, json)).transpose()
        })
        .await
    }

    pub async fn is_taken(&self, code: &JoinCode) -> Result<bool, Refused> {
        const FIND: &str =
            "SELECT id FROM tournaments WHERE id = ?1 UNION SELECT id FROM removed WHERE id = ?1";
        let code = code.to_string();
        self.look_up(move |database| Ok(!texts(database, FIND, [code])?.is_empty())).await
    }

    pub async fn matches_of(&self, code: &JoinCode) -> Result<HashMap<String, LiveMatch>, Refused> {
        let code = code.to_string();
        self.scan(move |database| {
            let mut query =
                database.prepare("SELECT id, live FROM matches WHERE tournament = ?1")?;
            let rows = query.query_and_then([code], |row| {
                let (id, live): (String, String) = row.try_into()?;
                parse(&id, &live).map(|live| (id, live))
            })?;
            rows.collect()
        })
        .await
    }

    /// An index would cost every move another write.
    pub async fn with_running_clocks(&self) -> Result<Vec<String>, Refused> {
        const FIND: &str = "SELECT id FROM matches WHERE clock_runs AND expires_at > ?1";
        self.scan(|database| texts(database, FIND, [seconds_since_1970()])).await
    }

    /// Returns how many there were. It spares one that has been changed since it was found.
    pub async fn delete_expired(&self) -> Result<usize, Refused> {
        let mut count = 0;
        for (find, delete, at_once) in [
            (
                "SELECT id FROM matches WHERE expires_at <= ?1",
                "DELETE FROM matches WHERE id = ?1 AND expires_at <= ?2",
                DELETED_AT_ONCE,
            ),
            (
                "SELECT id FROM tournaments WHERE expires_at <= ?1",
                "DELETE FROM tournaments WHERE id = ?1 AND expires_at <= ?2",
                1,
            ),
        ] {
            let now = seconds_since_1970();
            let ids = self.scan(move |database| texts(database, find, [now])).await?;
            for some in ids.chunks(at_once) {
                let delete = |id: &String| Change::Run(delete, vec![id.clone().into(), now.into()]);
                self.save(Vec::from_iter(some.iter().map(delete))).await?;
            }
            count += ids.len();
        }
        Ok(count)
    }

    /// Some of the matches and tournaments that have been deleted, and may still be in memory.
    pub async fn removed(&self) -> Result<Vec<String>, Refused> {
        self.look_up(|database| texts(database, "SELECT id FROM removed LIMIT 5000", [])).await
    }

    /// Notes that these are out of memory too.
    pub async fn forget(&self, removed: Vec<String>) -> Result<(), Refused> {
        let forget = |id: String| Change::Run("DELETE FROM removed WHERE id = ?1", vec![id.into()]);
        self.save(Vec::from_iter(removed.into_iter().map(forget).chain([Change::EmptyLog]))).await
    }
}

fn texts(database: &Connection, query: &str, values: impl Params) -> Result<Vec<String>> {
    let mut query = database.prepare_cached(query)?;
    Ok(query.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_string(value).expect("it is plain data").into()
}

/// The cause is left out, since it can quote a name.
fn parse<T: DeserializeOwned>(id: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|it| anyhow!("{id} is damaged at column {}", it.column()))
}

fn in_days(days: i64) -> i64 {
    seconds_since_1970() + days * DAY
}
