//! Making, joining, reading and playing a match.

use axum::{http::StatusCode, response::IntoResponse};
use mancala_referee::live::{Action, Code, Join, Move, Name, Refused, Seated, Sides};
use mancala_rules::Pit;
use serde::de::DeserializeOwned;

use super::{
    input::Call,
    reply::{self, Reply},
};
use crate::{secrets, setup, store::Row};

pub async fn create(call: Call) -> Reply {
    let (live, side) = setup::new_match(call.body()?)?;
    call.app.limits.new_match(call.sender)?;
    let (id, token) = (secrets::new_id(), secrets::new_token());
    let tokens = Sides::from_fn(|seat| (seat == side).then(|| secrets::hash(&token)));
    call.app.store.save([&Row { id: id.clone(), live, tokens }]).await?;
    Ok((StatusCode::CREATED, reply::json(&Seated { id, token, side })).into_response())
}

pub async fn join(call: Call) -> Reply {
    let mut room = call.enter().await?;
    let Join { name, key, transfer } = call.body()?;
    if let Some(code) = transfer {
        return Ok(reply::json(&call.app.transfers.take(&call.id, &code)?));
    }
    let name = Name::new(&name.unwrap_or_default())?;
    let token = match key {
        Some(key) => secrets::token_for_key(&call.id, &key)?,
        None => secrets::new_token(),
    };
    let side = room.join(name, secrets::hash(&token)).await?;
    Ok(reply::json(&Seated { id: call.id, token, side }))
}

pub async fn state(call: Call) -> Reply {
    Ok(reply::written_json(call.enter().await?.json()))
}

pub async fn record(call: Call) -> Reply {
    let state = call.enter().await?.state();
    // It replays every move, which for the longest matches would hold up other requests.
    let text = tokio::task::spawn_blocking(move || state.to_record().map(|it| it.to_string()));
    Ok(text.await.map_err(|cause| Code::Other.because(cause))??.into_response())
}

pub async fn play(call: Call) -> Reply {
    act(call, |Move::<char> { number, pit, takebacks }| {
        let pit = Pit::try_from(pit).map_err(|fault| Code::BadBody.for_fault(fault))?;
        Ok(Action::Move(Move { number, pit, takebacks }))
    })
    .await
}

/// Carries out the action that the body stands for, as the holder of the token.
pub async fn act<T: DeserializeOwned>(
    call: Call,
    action: impl FnOnce(T) -> Result<Action, Refused>,
) -> Reply {
    let mut room = call.enter().await?;
    let side = call.seat_in(&room)?.side;
    let action = action(call.body()?)?;
    let may_add_match = || call.app.limits.new_match(call.sender);
    Ok(reply::written_json(room.act(side, action, may_add_match).await?))
}
