//! The menu that leads to all the others.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::{
    backup::Backups, help::Help, history::HistoryPage, home::home_button, new_match::NewMatch,
    settings::SettingsPage, share::Share, unfinished::Unfinished,
};
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    modes::{
        analysis::{StartAnalysis, can_analyse},
        play::PLAY,
        review::{StartReview, can_review},
    },
    parts::{menu_entries::MenuEntries, players::Players, shelf::Shelf, toolbar::restart_button},
    platform,
    saves::{RereadMatches, SavedMatches, SavingFault, Tickets},
    table::{Mode, Scoreboard, Table},
    ui::{Action, AddScreen, Back, Block, Control, Home, Menus, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_shortcuts(&[Shortcut::Menu], Reach::OpensMenu, Action::new(Open(MainMenu)))
        .add_observer(|_: On<Open<MainMenu>>, mut commands: Commands| {
            commands.trigger(RereadMatches)
        })
        .add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
            _ = exit.write(AppExit::Success)
        });
}

#[derive(Clone, Debug, PartialEq)]
pub struct MainMenu;

#[derive(Event, Clone, Debug, PartialEq)]
struct Quit;

fn describe(
    _: In<MainMenu>,
    table: Table,
    saved: Res<SavedMatches>,
    tickets: Res<Tickets>,
    fault: Res<SavingFault>,
    menus: Res<Menus>,
    mode: Res<State<Mode>>,
    shelf: Res<Shelf>,
    entries: Res<MenuEntries>,
) -> Page {
    let (words, active) = (table.words(), &table.active);
    let is_at_table = !menus.contains::<Home>();
    let mut blocks = Vec::from_iter(fault.reminder(words).map(Block::Note));
    if is_at_table {
        blocks.push(Block::Tiles(this_match(&table, *mode == PLAY, &shelf)));
    }
    let has_others = saved.unfinished(active).next().is_some()
        || tickets.waiting().any(|it| it.id() != active.id());
    let unfinished = has_others.then(|| {
        Control::opens(say!(words, "unfinished"), Unfinished(0)).with_icon(Glyph::Continue)
    });
    let help = Control::opens(say!(words, "how-to-play"), Help::default()).with_icon(Glyph::Help);
    let modes = entries.iter().map(|entry| entry(&table));
    let others = [
        Control::opens(say!(words, "history"), HistoryPage(0)).with_icon(Glyph::History),
        Control::opens(say!(words, "share-and-open"), Share).with_icon(Glyph::Share),
        Control::opens(say!(words, "backups"), Backups).with_icon(Glyph::Backup),
        Control::opens(say!(words, "settings"), SettingsPage).with_icon(Glyph::Settings),
    ];
    blocks.push(Block::List(
        unfinished.into_iter().chain([help]).chain(modes).chain(others).collect(),
    ));
    let quit = (!platform::IN_BROWSER).then(|| Control::new(say!(words, "quit"), Quit));
    let close = if is_at_table { say!(words, "resume") } else { say!(words, "back") };
    Page::new(words, say!(words, "menu"), PageSize::Popup, blocks)
        .with_footer(quit.into_iter().chain([Control::new(close, Back).primary()]))
}

/// The ways to leave the match, and what can be done with it just now.
fn this_match(table: &Table, is_own: bool, shelf: &Shelf) -> Vec<Control> {
    let (words, active) = (table.words(), &table.active);
    let review = Control::new(say!(words, "review"), StartReview::OfTable);
    let analyse = Control::new(say!(words, "analyse"), StartAnalysis::OfTable);
    let all = [
        (true, home_button(words)),
        (true, Control::opens(say!(words, "new-match"), NewMatch).with_icon(Glyph::Add)),
        (is_own && active.can_restart(), restart_button(table)),
        (can_review(active, shelf), review.with_icon(Glyph::Report)),
        (can_analyse(table), analyse.with_icon(Glyph::Analyse)),
        (is_own, Control::opens(say!(words, "players"), Players).with_icon(Glyph::Friend)),
        (
            active.rules().rounds.is_some(),
            Control::opens(say!(words, "scoreboard"), Scoreboard).with_icon(Glyph::List),
        ),
    ];
    all.into_iter().filter_map(|(applies, control)| applies.then_some(control)).collect()
}
