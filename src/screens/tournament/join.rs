//! The way into a tournament by its link or its code, and the page that asks for a name.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{live::Join, tournament::TournamentLink};
use mancala_rules::Deal;
use mancala_saves::Tournament;
use mancala_text::{Words, say};

use super::{
    attendance::Attendance,
    requests::{Knock, Knocking},
    room::{EnterRoom, unknown},
};
use crate::{
    language::Language,
    saves::Tournaments,
    screens::{boards::Board, invitation::key_for, live_fields::name_field},
    settings::Settings,
    ui::{AddScreen, Block, Control, Figure, Notices, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(open).add_observer(join);
}

/// Goes to the tournament whose link is in this text.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenTournament(pub String);

#[derive(Clone, Debug, PartialEq)]
pub struct JoinPage;

#[derive(Event, Clone, Debug, PartialEq)]
struct TakePart;

/// "Class 7B", over "Round 2 of 5".
pub fn tournament_entry(words: Words, kept: &Tournament) -> Control {
    let (link, (round, rounds)) = (kept.link(), kept.round);
    let progress = (round > 0).then(|| say!(words, "tournament-round", round, rounds));
    let title = kept.title.get().map_or(say!(words, "tournament"), String::from);
    Control::new(title, OpenTournament(link.to_string()))
        .with_second_line(words, words.facts(progress.into_iter().chain([link.code.spaced()])))
        .with_icon(Glyph::Trophy)
}

fn open(
    open: On<OpenTournament>,
    mut commands: Commands,
    attendance: Option<Res<Attendance>>,
    (tournaments, settings): (Res<Tournaments>, Res<Settings>),
    (language, mut notices): (Res<Language>, ResMut<Notices>),
) {
    let words = language.words();
    let Some(link) = TournamentLink::find(&open.0) else {
        return notices.tell(say!(words, "invitation-is-damaged"));
    };
    if !settings.can_reach(&link.server) {
        let server = link.server.authority();
        return notices.tell(say!(words, "invitation-is-for-another-site", server));
    }
    match (tournaments.find(&link), link.transfer.clone()) {
        (_, transfer @ Some(_)) => {
            commands.trigger(Knock::Join(link, Join { transfer, ..default() }))
        }
        (None, _) => commands.trigger(Knock::Look(link)),
        (Some(kept), _) => {
            if attendance.is_none_or(|it| it.kept.link() != link || it.shut_out.is_some()) {
                commands.insert_resource(Attendance::new(kept.clone()));
            }
            commands.trigger(EnterRoom);
        }
    }
}

fn join(
    _: On<TakePart>,
    mut commands: Commands,
    attendance: Res<Attendance>,
    settings: Res<Settings>,
) {
    let link = attendance.kept.link();
    let key = Some(key_for(link.to_string(), &settings, &mut commands));
    let request = Join { name: Some(settings.own_name.clone()), key, transfer: None };
    commands.trigger(Knock::Join(link, request));
}

fn describe(
    _: In<JoinPage>,
    attendance: Res<Attendance>,
    knocking: Res<Knocking>,
    settings: Res<Settings>,
    language: Res<Language>,
) -> Page {
    let Some(known) = &attendance.known else { return unknown(language.words(), &attendance) };
    let (rules, position) = (known.game.rules(), known.game.position());
    let words = language.about(rules);
    let terms = words.terms(Deal::of(rules, position).unwrap_or_default());
    let mut blocks = vec![
        name_field(words, &settings),
        Block::Note(say!(words, "name-is-shown")),
        Block::Figure(Figure::new(Board(rules.style(), *position))),
        Block::Heading(words.game_name(rules)),
        Block::Note(terms),
    ];
    blocks.extend(known.clock.map(|_| Block::Text(words.time_control(known.clock))));
    let label = if knocking.0 { say!(words, "joining") } else { say!(words, "join-tournament") };
    let join = Control::new(label, TakePart).enabled_if(!settings.own_name.trim().is_empty());
    let mut page = Page::new(words, words.tournament_name(known), PageSize::Narrow, blocks);
    page.footer.extend([Control::new(say!(words, "watch"), EnterRoom), join.primary()]);
    page
}
