//! The matches that wait to be resumed.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Referee;
use mancala_text::{Words, say};

use crate::{
    language::Language,
    modes::live::{RefreshTickets, Session, ticket_entry},
    platform,
    saves::{DeleteMatch, DeleteTicket, RereadMatches, SavedMatches, Tickets},
    table::{ActiveMatch, PlayMatch},
    ui::{AddScreen, Back, Block, Control, Menus, Open, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_screen(ask_before_deleting)
        .add_observer(|_: On<Open<Unfinished>>, mut commands: Commands| {
            commands.trigger(RereadMatches);
            commands.trigger(RefreshTickets);
        })
        .add_observer(resume)
        .add_observer(delete);
}

const MATCHES_A_PAGE: usize = 20;

/// The list, at this page.
#[derive(Clone, Debug, PartialEq)]
struct Unfinished(usize);

/// The screen that asks before it deletes the match with this id.
#[derive(Clone, Debug, PartialEq)]
struct Deletion(u64);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Resume(pub u64);

#[derive(Event, Clone, Debug, PartialEq)]
struct Delete;

/// The way to the list, if any match waits beside the one on the table.
pub fn unfinished_button(
    words: Words,
    saved: &SavedMatches,
    tickets: &Tickets,
    active: &ActiveMatch,
) -> Option<Control> {
    let has_others = saved.unfinished(active).next().is_some()
        || tickets.waiting().any(|it| it.id() != active.id());
    let button = Control::opens(say!(words, "unfinished"), Unfinished(0));
    has_others.then(|| button.with_icon(Glyph::List))
}

fn resume(resume: On<Resume>, mut commands: Commands, saved: Res<SavedMatches>) {
    if let Some(chosen) = saved.find(resume.0) {
        commands.trigger(PlayMatch(chosen.clone()));
    }
}

fn delete(_: On<Delete>, mut commands: Commands, menus: Res<Menus>, tickets: Res<Tickets>) {
    if let Some(&Deletion(id)) = menus.top() {
        match tickets.find(id) {
            Some(_) => commands.trigger(DeleteTicket(id)),
            None => commands.trigger(DeleteMatch(id)),
        }
        commands.trigger(Back);
    }
}

fn describe(
    In(Unfinished(page)): In<Unfinished>,
    language: Res<Language>,
    saved: Res<SavedMatches>,
    tickets: Res<Tickets>,
    session: Option<Single<&Session>>,
    active: Res<ActiveMatch>,
) -> Page {
    let words = language.words();
    let paging = Paging::new(page, saved.unfinished(&active).count(), MATCHES_A_PAGE);
    let is_connected = |id| session.as_ref().is_some_and(|session| session.ticket.id() == id);
    let live = tickets.waiting().filter(|_| page == 0).map(|it| (ticket_entry(words, it), it.id()));
    let here = paging.select(saved.unfinished(&active)).map(|it| (entry(words, it), it.id()));
    let pairs = live.chain(here).map(|(entry, id)| {
        let spoken = say!(words, "delete-spoken", entry = entry.name());
        let delete = Control::opens(say!(words, "delete"), Deletion(id)).spoken_as(spoken);
        [entry, delete.icon_only(Glyph::Delete).enabled_if(!is_connected(id))]
    });
    let mut blocks = vec![Block::Pairs(pairs.collect())];
    blocks.extend(paging.blocks(words, Unfinished));
    Page::new(words, say!(words, "unfinished"), PageSize::Broad, blocks)
}

fn ask_before_deleting(
    In(Deletion(id)): In<Deletion>,
    language: Res<Language>,
    saved: Res<SavedMatches>,
    tickets: Res<Tickets>,
) -> Page {
    let words = language.words();
    let blocks = match (tickets.find(id), saved.find(id)) {
        (Some(ticket), _) => vec![
            Block::Text(ticket_entry(words, ticket).label),
            Block::Note(say!(words, "delete-live-note")),
        ],
        (_, Some(doomed)) => vec![Block::Text(entry(words, doomed).label)],
        (None, None) => Vec::new(),
    };
    Page::new(words, say!(words, "ask-delete"), PageSize::Narrow, blocks).with_footer([
        Control::new(say!(words, "cancel"), Back).primary(),
        Control::new(say!(words, "delete"), Delete),
    ])
}

fn entry(words: Words, saved: &Referee) -> Control {
    let [title, standing] = words.of(saved).unfinished_entry(platform::unix_millis());
    Control::new(title, Resume(saved.id()))
        .with_second_line(words, standing)
        .with_icon(Glyph::Continue)
}
