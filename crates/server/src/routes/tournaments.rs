//! Making, joining, reading and running a tournament.

use axum::{
    http::{StatusCode, header},
    response::IntoResponse,
};
use mancala_referee::{
    live::{Code, Join, Refused},
    tournament::{Admitted, Decision, JoinCode, Role},
};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{
    input::Call,
    reply::{self, Reply},
    stream, transfer,
};
use crate::{
    hall::Entered,
    secrets, setup, store,
    tournament::{self, TournamentRoom, View},
};

/// The routes that are a [`Decision`].
pub const DECISIONS: [&str; 8] =
    ["round", "stop", "result", "withdraw", "rename", "add", "door", "length"];

pub async fn create(call: Call) -> Reply {
    let (request, app, token) = (call.body()?, &call.app, secrets::new_token());
    app.limits.new_match(call.sender)?;
    let mut code = app.ids.for_tournament();
    while app.store.is_taken(&code).await? {
        code = app.ids.for_tournament();
    }
    let (own_code, hash) = (code.clone(), secrets::hash(&token));
    // It plays a few matches, to see how many rounds fit a lesson.
    let made = spawn_blocking(move || setup::new_tournament(request, own_code, hash)).await;
    let mut tournament = made.map_err(|cause| Code::Other.because(cause))??;
    tournament.is_local = call.sender.to_canonical().is_loopback();
    app.store.save([store::put_tournament(&tournament)]).await?;
    Ok((StatusCode::CREATED, reply::json(&Admitted { code, player: None, token })).into_response())
}

pub async fn join(call: Call) -> Reply {
    let mut room = enter(&call).await?;
    let (Join { name, key, transfer }, code) = (call.body()?, room.tournament.code().clone());
    let token = match &transfer {
        Some(transfer) => call.app.transfers.take(&code.to_string(), transfer)?,
        None => secrets::token_for_join(&code.to_string(), key)?,
    };
    let player = match room.tournament.role_of(secrets::hash(&token)) {
        Some(Role::Organiser) => None,
        _ => Some(room.join(&call.app, &name.unwrap_or_default(), secrets::hash(&token)).await?),
    };
    Ok(reply::json(&Admitted { code, player, token }))
}

pub async fn transfer(call: Call) -> Reply {
    let room = enter(&call).await?;
    role(&call, &room)?;
    transfer::begin(&call, &room.tournament.code().to_string())
}

pub async fn state(call: Call) -> Reply {
    Ok(reply::written_json(enter(&call).await?.json(view(&call))))
}

pub async fn stream(call: Call) -> Reply {
    let permit = call.app.limits.stream(call.sender)?;
    let mut room = enter(&call).await?;
    let player = match call.token.as_ref().map(|_| role(&call, &room)).transpose()? {
        Some(Role::Player(player)) => Some(player),
        _ => None,
    };
    Ok(stream::events(&call.app, room.listen(player, view(&call)), permit))
}

/// Carries out the decision that has this route's name.
pub async fn decide(call: Call, name: &str) -> Reply {
    let mut room = enter(&call).await?;
    let role = role(&call, &room)?;
    let not_allowed = || Code::WrongToken.because("only the organiser may do this");
    if role != Role::Organiser && name != "withdraw" {
        return Err(not_allowed().into());
    }
    let decision = serde_json::from_value(json!({name: call.body::<Value>()?}));
    let decision = decision.map_err(|why| Code::BadBody.because(format!("body: {why}")))?;
    if matches!(role, Role::Player(player) if decision != Decision::Withdraw { player }) {
        return Err(not_allowed().into());
    }
    room.decide(&call.app, decision, |count| call.app.limits.new_round(call.sender, count)).await?;
    Ok(reply::written_json(room.json(View::Plain)))
}

pub async fn standings(call: Call) -> Reply {
    let state = enter(&call).await?.tournament.state();
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=standings.csv"),
    ];
    Ok((headers, state.to_csv()).into_response())
}

pub async fn record(call: Call) -> Reply {
    let tournament = enter(&call).await?.tournament.clone();
    call.app.limits.records(call.sender, tournament.match_ids().count())?;
    let mut matches = call.app.store.matches_of(tournament.code()).await?;
    let write = move || {
        let lives = tournament.match_ids().filter_map(|id| matches.remove_entry(id));
        let records =
            lives.map(|(id, live)| Ok(tournament.record_of(&live.state(&id, 0))?.to_string()));
        records.collect::<Result<Vec<_>, Refused>>()
    };
    let records = spawn_blocking(write).await.map_err(|cause| Code::Other.because(cause))??;
    Ok(records.join("\n").into_response())
}

/// An address that has guessed too often learns nothing of any code, unless it has a token there.
async fn enter(call: &Call) -> Result<Entered<TournamentRoom>, Refused> {
    let entered = match JoinCode::parse(&call.id) {
        Some(code) => call.app.enter_tournament(&code).await,
        None => Err(tournament::unknown()),
    };
    match &entered {
        Ok(room) if role(call, room).is_ok() => {}
        Ok(_) => call.app.limits.guess(call.sender, false)?,
        Err(refused) => {
            call.app.limits.guess(call.sender, refused.code == Code::UnknownTournament)?
        }
    }
    entered
}

fn role(call: &Call, room: &TournamentRoom) -> Result<Role, Refused> {
    let role = room.tournament.role_of(secrets::hash(call.token()?));
    role.ok_or_else(|| Code::WrongToken.because("the token is not one of this tournament's"))
}

fn view(call: &Call) -> View {
    let wants_boards = form_urlencoded::parse(call.query.as_bytes()).any(|(it, _)| it == "boards");
    if wants_boards { View::Boards } else { View::Plain }
}
