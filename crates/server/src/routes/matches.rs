//! Making, joining, reading and playing a match.

use axum::{http::StatusCode, response::IntoResponse};
use mancala_referee::live::{Action, Code, Join, Move, Name, NewMatch, Refused, Seated, Sides};
use mancala_rules::{Pit, Side};
use serde::de::DeserializeOwned;

use super::{
    input::Call,
    reply::{self, Reply},
    stream, transfer,
};
use crate::{
    room::Room,
    secrets, setup,
    store::{self, Row},
};

pub async fn create(call: Call) -> Reply {
    let mut request: NewMatch = call.body()?;
    request.open &= call.app.has_lobby;
    let (live, side) = setup::new_match(request)?;
    call.app.limits.new_match(call.sender)?;
    let (id, token) = (call.app.ids.for_match(), secrets::new_token());
    let tokens = Sides::from_fn(|seat| (seat == side).then(|| secrets::hash(&token)));
    call.app.store.save([store::put_match(&Row { id: id.clone(), live, tokens })]).await?;
    Ok((StatusCode::CREATED, reply::json(&Seated { id, token, side })).into_response())
}

pub async fn lobby(call: Call) -> Reply {
    if !call.app.has_lobby {
        return Err(Code::NoLobby.because("this server lists no open invitations").into());
    }
    Ok(reply::json(&call.app.notices.lobby()))
}

pub async fn join(call: Call) -> Reply {
    let mut room = call.app.enter_match(&call.id).await?;
    let Join { name, key, transfer } = call.body()?;
    let name = Name::new(&name.unwrap_or_default())?;
    let token = match transfer {
        Some(code) => call.app.transfers.take(&call.id, &code)?,
        None => secrets::token_for_join(&call.id, key)?,
    };
    let side = room.join(name, secrets::hash(&token)).await?;
    Ok(reply::json(&Seated { id: call.id, token, side }))
}

pub async fn transfer(call: Call) -> Reply {
    side(&call, &*call.app.enter_match(&call.id).await?)?;
    transfer::begin(&call, &call.id)
}

pub async fn stream(call: Call) -> Reply {
    let permit = call.app.limits.stream(call.sender)?;
    let mut room = call.app.enter_match(&call.id).await?;
    let side = call.token.as_ref().map(|_| side(&call, &room)).transpose()?;
    Ok(stream::events(&call.app, room.listen(side), permit))
}

pub async fn state(call: Call) -> Reply {
    Ok(reply::written_json(call.app.enter_match(&call.id).await?.json()))
}

pub async fn record(call: Call) -> Reply {
    let state = call.app.enter_match(&call.id).await?.state();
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
    let mut room = call.app.enter_match(&call.id).await?;
    let side = side(&call, &room)?;
    let action = action(call.body()?)?;
    let may_add_match = || call.app.limits.new_match(call.sender);
    Ok(reply::written_json(room.act(side, action, call.app.ids, may_add_match).await?))
}

/// The side that the request's token holds.
fn side(call: &Call, room: &Room) -> Result<Side, Refused> {
    room.seat_of(secrets::hash(call.token()?))
}
