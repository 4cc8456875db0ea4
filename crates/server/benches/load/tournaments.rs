//! Classes that play round after round, with a stream for each pupil and one for the big screen.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use mancala_referee::{
    live::{Seated, Sides},
    tournament::{Admitted, MAX_PLAYERS, TournamentState},
};
use mancala_rules::Side;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};

use crate::{
    http::Pool,
    matches::{GIVE_UP_AFTER, Pace, Pairing, setup},
};

const ROUNDS: u32 = 9;
/// A match is given up after one to this many moves, so that a short run sees many rounds.
const MOST_MOVES: u32 = 6;

pub struct Class {
    pool: Arc<Pool>,
    path: String,
    organiser: String,
    tokens: Vec<String>,
    round: u32,
    /// The latest round that each stream has told of.
    heard: Vec<watch::Receiver<u32>>,
    _listening: JoinSet<Result<()>>,
}

impl Class {
    pub async fn gather(pool: Arc<Pool>, index: u32, pupils: usize) -> Result<Self> {
        // Naming its rounds keeps Sungka from starting together, where a move shows on no stream.
        let setup = setup(index).replace("sungka", "sungka&rounds=1");
        let request = json!({"setup": setup, "clock": "30+5", "rounds": ROUNDS});
        let made: Admitted = pool.call("POST /api/tournaments", "", &request).await?;
        let (path, mut tokens) = (format!("/api/tournaments/{}", made.code), Vec::new());
        let (mut heard, mut listening) = (Vec::new(), JoinSet::new());
        for place in 0..=pupils {
            let mut stream = if place == pupils {
                pool.stream(&format!("{path}/stream?boards"), &made.token).await?
            } else {
                let (join, name) =
                    (format!("POST {path}/join"), json!({"name": format!("Pupil {place}")}));
                tokens.push(pool.call::<Admitted>(&join, "", &name).await?.token);
                pool.stream(&format!("{path}/stream"), &tokens[place]).await?
            };
            let (tell, hear) = watch::channel(0);
            heard.push(hear);
            listening.spawn(async move {
                loop {
                    // Parsing each state whole would take the CPU that the server is to have.
                    let json = stream.event_text().await?;
                    let after = json.split_once(r#""round":"#).context("a state has no round")?.1;
                    tell.send_replace(after.split(',').next().unwrap_or_default().parse()?);
                }
            });
        }
        let organiser = made.token;
        Ok(Self { pool, path, organiser, tokens, round: 0, heard, _listening: listening })
    }

    /// Notes each move's delay, as for any match.
    pub async fn play(&mut self, mut pace: Pace, delays: &mut Vec<Duration>) -> Result<()> {
        sleep_until(pace.first).await;
        // About half of the boards wait for the rest, so those that play go twice as fast.
        pace.interval /= 2;
        while Instant::now() < pace.end && self.round < ROUNDS {
            let (state, mut boards) = (self.begin_round().await?.0, JoinSet::new());
            let count = state.latest_round().count() as u32;
            pace.first = Instant::now();
            for (board, pairing) in (0..).zip(state.latest_round()) {
                let seat = |side: Side| Seated {
                    id: pairing.id.clone().expect("the number of pupils is even"),
                    token: self.tokens[pairing.player(side).expect("so it is").0 as usize - 1]
                        .clone(),
                    side,
                };
                let first = pace.first + pace.interval * (board + 1) / count;
                let end = pace.end.min(first + pace.interval * (1 + board % MOST_MOVES));
                let (pool, seats) = (self.pool.clone(), Sides::from_fn(seat));
                boards.spawn(async move {
                    let (mut pairing, mut delays) =
                        (Pairing::sit(pool, board, seats).await?, Vec::new());
                    pairing.play(Pace { first, end, ..pace }, &mut delays).await?;
                    pairing.resign().await.map(|()| delays)
                });
            }
            for board in boards.join_all().await {
                delays.extend(board?);
            }
        }
        Ok(())
    }

    /// Returns how long it took from the request until every stream had the round.
    async fn begin_round(&mut self) -> Result<(TournamentState, Duration)> {
        self.round += 1;
        let (asked, request) = (Instant::now(), format!("POST {}/round", self.path));
        let state =
            self.pool.call(&request, &self.organiser, &json!({"number": self.round})).await?;
        for heard in &mut self.heard {
            timeout(GIVE_UP_AFTER, heard.wait_for(|&round| round == self.round)).await??;
        }
        Ok((state, asked.elapsed()))
    }
}

/// Times each round of the largest tournament, and returns the slowest.
pub async fn time_large_rounds(pool: Arc<Pool>) -> Result<Duration> {
    let (mut class, mut times) = (Class::gather(pool.clone(), 0, MAX_PLAYERS).await?, Vec::new());
    for _ in 0..ROUNDS {
        let (state, time) = class.begin_round().await?;
        ensure!(state.latest_round().count() == MAX_PLAYERS / 2, "some were not paired");
        times.push(time);
        for (board, pairing) in state.latest_round().enumerate() {
            // The rest are drawn when the round is stopped.
            let Some(&loser) = Side::BOTH.get(board * 7 % 11 % 3) else { continue };
            let token = &class.tokens[pairing.player(loser).context("a bye")?.0 as usize - 1];
            let request =
                format!("POST /api/matches/{}/resign", pairing.id.as_deref().context("a bye")?);
            pool.call::<IgnoredAny>(&request, token, &json!({})).await?;
        }
        let (stop, round) = (format!("POST {}/stop", class.path), json!({"number": class.round}));
        pool.call::<IgnoredAny>(&stop, &class.organiser, &round).await?;
    }
    println!("Rounds of {MAX_PLAYERS} were on every stream in {times:.0?}.");
    Ok(times.into_iter().max().unwrap_or_default())
}
