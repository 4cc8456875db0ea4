//! The table's menu: what can be done with this match, and the ways out of it.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::round_results;
use mancala_text::say;

use super::{
    help::Help,
    home::home_button,
    library::{GameSteps, library_button},
    new_match::NewMatch,
    settings::SettingsPage,
    share::Share,
    unfinished::unfinished_button,
};
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    modes::{
        play::PLAY,
        playback::{can_watch_again, watch_again_button},
        review::REVIEW,
    },
    parts::{menu_entries::MenuEntries, players::Players, shelf::Shelf, toolbar::restart_button},
    platform,
    saves::{Librarian, Library, RereadMatches, SavedMatches, SavingFault, Tickets},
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
    (library, librarian, steps): (Res<Library>, Res<Librarian>, GameSteps),
) -> Page {
    let (words, active) = (table.words(), &table.active);
    let is_at_table = !menus.contains::<Home>();
    let mut blocks = Vec::from_iter(fault.reminder(words).map(Block::Note));
    let mut rows = Vec::new();
    if is_at_table {
        let mut tiles = Vec::from_iter(entries.iter().filter_map(|entry| entry(&table, &shelf)));
        tiles.extend(this_match(&table, **mode, &shelf));
        blocks.extend((!tiles.is_empty()).then_some(Block::Tiles(tiles)));
        blocks.extend(steps.buttons(words).map(|both| Block::Row(both.into())));
        let new_match = Control::opens(say!(words, "new-match"), NewMatch).with_icon(Glyph::Add);
        rows.extend([home_button(words), new_match]);
    }
    rows.extend(unfinished_button(words, &saved, &tickets, active));
    rows.extend(library_button(words, &librarian, &library));
    rows.extend([
        Control::opens(say!(words, "share-and-open"), Share).with_icon(Glyph::Share),
        Control::opens(say!(words, "how-to-play"), Help::default()).with_icon(Glyph::Help),
        Control::opens(say!(words, "settings"), SettingsPage).with_icon(Glyph::Settings),
    ]);
    blocks.push(Block::List(rows));
    let quit = (!platform::IN_BROWSER).then(|| Control::new(say!(words, "quit"), Quit));
    let close = if is_at_table { say!(words, "resume") } else { say!(words, "back") };
    Page::new(words, say!(words, "menu"), PageSize::Popup, blocks)
        .with_footer(quit.into_iter().chain([Control::new(close, Back).primary()]))
}

/// What can be done with the match just now.
fn this_match(table: &Table, mode: Mode, shelf: &Shelf) -> Vec<Control> {
    let (words, active, is_own) = (table.words(), &table.active, mode == PLAY);
    let all = [
        (is_own && active.can_restart(), restart_button(table)),
        (mode == REVIEW || can_watch_again(active, shelf), watch_again_button(table)),
        (is_own, Control::opens(say!(words, "players"), Players).with_icon(Glyph::Friend)),
        (
            active.rules().rounds.is_some() && !round_results(active.game()).is_empty(),
            Control::opens(say!(words, "scoreboard"), Scoreboard).with_icon(Glyph::List),
        ),
    ];
    all.into_iter().filter_map(|(applies, control)| applies.then_some(control)).collect()
}
