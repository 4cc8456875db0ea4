//! All that is asked of a tournament's server, and what comes of each answer.

use bevy::prelude::*;
use mancala_referee::{
    live::{
        Address, Join, Ticket,
        client::{Client, Failure, TournamentClient, TournamentNews},
    },
    tournament::{Decision, NewTournament, Pass, TournamentLink, TournamentState},
};
use mancala_rules::Record;
use mancala_saves::Tournament;

use super::{
    attendance::{Attendance, Heard},
    join::JoinPage,
    questions::Question,
    room::{EnterRoom, Room},
};
use crate::{
    language::Language,
    modes::live::EnterLive,
    platform::{EventSender, Http, Request},
    saves::{KeepTournament, Tournaments},
    settings::{SettingChange, Settings},
    ui::{Back, Menus, Notices, Open},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Knocking>().add_observer(knock).add_observer(ask).add_observer(hear);
}

/// Asks for a way into a tournament.
#[derive(Event, Clone)]
pub enum Knock {
    Create(Address, NewTournament),
    /// Whether there is such a tournament.
    Look(TournamentLink),
    Join(TournamentLink, Join),
}

/// Whether a [`Knock`] waits for its answer. A second press must not make a second player.
#[derive(Resource, Default)]
pub struct Knocking(pub bool);

/// Asks about the tournament that is being followed.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Ask {
    Decide(Decision),
    /// Opens the match that has this id.
    Board(String),
    Standings,
    Records,
    Transfer,
}

enum Answer {
    Admitted(Pass),
    Found(Pass, Box<TournamentState>),
    Decided(TournamentLink, Box<TournamentState>),
    Board(Box<Ticket>),
    File(String, String),
    Transfer(TournamentLink),
}

#[derive(Event)]
struct Answered {
    server: Address,
    was_a_knock: bool,
    answer: Result<Answer, Failure>,
}

fn knock(knock: On<Knock>, mut knocking: ResMut<Knocking>, sender: Res<EventSender>) {
    if std::mem::replace(&mut knocking.0, true) {
        return;
    }
    let knock = knock.clone();
    let (Knock::Create(server, _)
    | Knock::Look(TournamentLink { server, .. })
    | Knock::Join(TournamentLink { server, .. }, _)) = knock.clone();
    let work = async move {
        let client = Client::new(Http, server.clone());
        let answer = match knock {
            Knock::Create(_, request) => {
                client.create_tournament(&request).await.map(Answer::Admitted)
            }
            Knock::Join(link, request) => {
                client.join_tournament(&link.code, &request).await.map(Answer::Admitted)
            }
            Knock::Look(link) => {
                let pass = Pass::to_watch(link.server, link.code);
                let state = TournamentClient::new(Http, pass.clone()).state().await;
                state.map(|state| Answer::Found(pass, state.into()))
            }
        };
        Answered { server, was_a_knock: true, answer }
    };
    sender.when_done(work).detach();
}

fn ask(
    ask: On<Ask>,
    mut commands: Commands,
    attendance: Res<Attendance>,
    menus: Res<Menus>,
    sender: Res<EventSender>,
) {
    let (ask, kept) = (ask.clone(), &attendance.kept);
    if matches!(ask, Ask::Decide(_)) && menus.top::<Question>().is_some() {
        commands.trigger(Back);
    }
    let mut pairings = attendance.known.iter().flat_map(|state| &state.pairings);
    let pairing = pairings.find(|it| it.id.clone().map(Ask::Board).as_ref() == Some(&ask)).cloned();
    let pass = if pairing.is_some() { kept.pass_to_play() } else { kept.pass_to_decide() };
    let (link, client) = (kept.link(), TournamentClient::new(Http, pass));
    let game = attendance.known.as_ref().map(|it| it.game.clone());
    let extension = game.map_or("", |game| Record::new(game).extension());
    let work = async move {
        let (server, code) = (link.server.clone(), link.code.clone());
        let file = |kind: &str, text| Answer::File(format!("tournament-{code}.{kind}"), text);
        let answer = match ask {
            Ask::Decide(decision) => {
                client.decide(&decision).await.map(|state| Answer::Decided(link, state.into()))
            }
            Ask::Board(_) => {
                let pairing = pairing.expect("a pairing is never taken back");
                client.ticket(&pairing).await.map(|ticket| Answer::Board(ticket.into()))
            }
            Ask::Standings => client.standings_csv().await.map(|text| file("csv", text)),
            Ask::Records => client.records().await.map(|text| file(extension, text)),
            Ask::Transfer => client.transfer().await.map(Answer::Transfer),
        };
        Answered { server, was_a_knock: false, answer }
    };
    sender.when_done(work).detach();
}

fn hear(
    answered: On<Answered>,
    mut commands: Commands,
    mut knocking: ResMut<Knocking>,
    (tournaments, settings, menus): (Res<Tournaments>, Res<Settings>, Res<Menus>),
    (language, mut notices): (Res<Language>, ResMut<Notices>),
    mut requests: MessageWriter<Request>,
) {
    let Answered { server, was_a_knock, answer } = &*answered;
    knocking.0 &= !was_a_knock;
    match answer {
        Err(failure) => notices.tell(language.words().server_failure(failure, server)),
        Ok(Answer::Admitted(pass)) => {
            let new = Tournament::new(pass.clone());
            let kept =
                tournaments.find(&new.link()).into_iter().fold(new, Tournament::with_roles_of);
            if settings.server().is_none() {
                commands.trigger(SettingChange::Server(server.to_string()));
            }
            commands.trigger(SettingChange::Joining(None));
            commands.trigger(KeepTournament(kept.clone()));
            commands.insert_resource(Attendance::new(kept));
            commands.trigger(EnterRoom);
        }
        Ok(Answer::Found(pass, state)) => {
            let kept = Tournament::new(pass.clone());
            commands.insert_resource(Attendance::new(kept.clone()));
            commands.trigger(Heard(kept.link(), TournamentNews::State(state.clone())));
            match state.lets_players_in() {
                true => commands.trigger(Open(JoinPage)),
                false => commands.trigger(EnterRoom),
            }
        }
        Ok(Answer::Decided(link, state)) => {
            commands.trigger(Heard(link.clone(), TournamentNews::State(state.clone())));
        }
        Ok(Answer::Board(ticket)) if ticket.seat().is_some() || menus.contains::<Room>() => {
            commands.trigger(EnterLive(Ticket::clone(ticket)));
        }
        Ok(Answer::File(name, text)) => {
            requests.write(Request::SaveFile { name: name.clone(), text: text.clone() });
        }
        Ok(Answer::Transfer(link)) if menus.contains::<Room>() => {
            commands.trigger(Open(Question::Transfer(link.clone())));
        }
        // Whoever asked has gone elsewhere.
        Ok(Answer::Board(_) | Answer::Transfer(_)) => {}
    }
}
