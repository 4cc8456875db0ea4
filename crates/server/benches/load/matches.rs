//! Two players, who play one match after another.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use mancala_referee::live::{Join, Move, NewMatch, Seated, Sides, WantedSide};
use mancala_rules::{Pit, Ruleset, Side};
use serde::Deserialize;
use tokio::{
    time::{Instant, sleep_until, timeout},
    try_join,
};

use crate::http::{Connection, Pool};

pub const GIVE_UP_AFTER: Duration = Duration::from_secs(20);

/// When a match's moves fall due.
#[derive(Clone, Copy)]
pub struct Pace {
    pub first: Instant,
    pub interval: Duration,
    pub end: Instant,
}

/// The part of a state that the players go by.
#[derive(Deserialize)]
struct Seen {
    moves: String,
    legal: Sides<String>,
}

pub struct Pairing {
    pool: Arc<Pool>,
    /// Picks the game and the moves.
    index: u32,
    seats: Sides<Seated>,
    streams: Sides<Connection>,
    /// The last that the server acknowledged.
    seen: Seen,
}

/// The built-in games take turns.
pub fn setup(index: u32) -> String {
    let games = Vec::from_iter(Ruleset::all_built_in());
    format!("game={}", games[index as usize % games.len()].short_name())
}

impl Pairing {
    pub async fn begin(pool: Arc<Pool>, index: u32) -> Result<Self> {
        let offer = NewMatch {
            setup: Some(setup(index)),
            side: Some(WantedSide::South),
            clock: Some("30+5".into()),
            name: Some("South's player".into()),
            ..NewMatch::default()
        };
        let south: Seated = pool.call("POST /api/matches", "", &offer).await?;
        let (id, join) =
            (&south.id, Join { name: Some("North's player".into()), ..Join::default() });
        let north: Seated = pool.call(&format!("POST /api/matches/{id}/join"), "", &join).await?;
        Self::sit(pool, index, Sides { south, north }).await
    }

    pub async fn sit(pool: Arc<Pool>, index: u32, seats: Sides<Seated>) -> Result<Self> {
        let path = format!("/api/matches/{}/stream", seats.south.id);
        let mut streams = Sides {
            south: pool.stream(&path, &seats.south.token).await?,
            north: pool.stream(&path, &seats.north.token).await?,
        };
        let seen = streams.north.event().await?;
        Ok(Self { pool, index, seats, streams, seen })
    }

    pub async fn resign(&self) -> Result<()> {
        let Seated { id, token, .. } = &self.seats[Side::BOTH[self.index as usize % 2]];
        let request = format!("POST /api/matches/{id}/resign");
        self.pool.call::<Seen>(&request, token, &serde_json::Map::new()).await.map(drop)
    }

    /// Notes how long each move takes to reach the opponent's stream. That is counted from when
    /// it fell due, so a server that falls behind cannot hide it by slowing the generator.
    pub async fn play(&mut self, pace: Pace, delays: &mut Vec<Duration>) -> Result<()> {
        let mut due = pace.first;
        while due.max(Instant::now()) < pace.end {
            sleep_until(due).await;
            let heard = timeout(GIVE_UP_AFTER, self.make_a_move()).await;
            delays.push(heard.context("a move got no answer")?? - due);
            if self.legal().is_empty() {
                let next = timeout(GIVE_UP_AFTER, Self::begin(self.pool.clone(), self.index)).await;
                *self = next.context("a new match got no answer")??;
            }
            due += pace.interval;
        }
        Ok(())
    }

    pub async fn check_kept(&self, pool: &Pool) -> Result<()> {
        let request = format!("GET /api/matches/{}", self.seats.south.id);
        let (kept, made): (Seen, _) = (pool.call(&request, "", &()).await?, &self.seen.moves);
        ensure!(kept.moves.starts_with(made), "the moves {made} became {}", kept.moves);
        Ok(())
    }

    fn legal(&self) -> String {
        format!("{}{}", self.seen.legal.south, self.seen.legal.north)
    }

    /// Returns when the opponent heard of it.
    async fn make_a_move(&mut self) -> Result<Instant> {
        let (legal, number) = (self.legal().into_bytes(), self.seen.moves.len() + 1);
        let scattered = (u64::from(self.index) * 7919 + number as u64 * 104_729) % 1009;
        let pit = Pit::try_from(char::from(legal[scattered as usize % legal.len()]))?;
        let Seated { id, token, side } = &self.seats[pit.side()];
        let (request, sent) = (format!("POST /api/matches/{id}/move"), Move::new(number, pit));
        let (answer, heard) = try_join!(
            self.pool.call(&request, token, &sent),
            hear(&mut self.streams[!*side], number)
        )?;
        self.seen = answer;
        hear(&mut self.streams[*side], number).await?;
        Ok(heard)
    }
}

async fn hear(stream: &mut Connection, number: usize) -> Result<Instant> {
    while stream.event::<Seen>().await?.moves.len() < number {}
    Ok(Instant::now())
}
