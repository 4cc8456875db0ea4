//! The menu that leads to all the others.

use bevy::prelude::*;
use mancala_text::say;

use super::{
    backup::Backups, help::Help, history::HistoryPage, new_match::NewMatch, settings::SettingsPage,
    share::Share, unfinished::Unfinished,
};
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    modes::{
        Players,
        lesson::Lessons,
        puzzle::Puzzles,
        review::{StartReview, can_review},
    },
    platform,
    saves::{RereadMatches, SavedMatches, SavingFault},
    table::{Scoreboard, Table},
    ui::{Action, AddScreen, Back, Block, Control, Open, Page, PageSize},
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
    fault: Res<SavingFault>,
) -> Page {
    let (words, active, rules) = (table.words(), &table.active, table.active.rules());
    let this_match = [
        Some(Control::opens(say!(words, "new-match"), NewMatch)),
        saved
            .unfinished(active)
            .next()
            .map(|_| Control::opens(say!(words, "unfinished"), Unfinished(0))),
        can_review(active, &table.mode)
            .then(|| Control::new(say!(words, "review-this-match"), StartReview::OfTable)),
        table.mode.is_saved.then(|| Control::opens(say!(words, "players"), Players)),
        rules.rounds.map(|_| Control::opens(say!(words, "scoreboard"), Scoreboard)),
    ];
    let mut blocks = Vec::from_iter(fault.reminder(words).map(Block::Note));
    blocks.extend([
        Block::List(this_match.into_iter().flatten().collect()),
        Block::Row(vec![
            Control::opens(say!(words, "lessons"), Lessons::of(rules)),
            Control::opens(say!(words, "puzzles"), Puzzles::of(rules)),
            Control::opens(say!(words, "history"), HistoryPage(0)),
        ]),
        Block::List(vec![
            Control::opens(say!(words, "how-to-play"), Help::default()),
            Control::opens(say!(words, "share-and-open"), Share),
            Control::opens(say!(words, "backups"), Backups),
            Control::opens(say!(words, "settings"), SettingsPage),
        ]),
    ]);
    let quit = (!platform::IN_BROWSER).then(|| Control::new(say!(words, "quit"), Quit));
    let resume = Control::new(say!(words, "resume"), Back).primary();
    Page::new(words, say!(words, "menu"), PageSize::Popup, blocks)
        .with_footer(quit.into_iter().chain([resume]))
}
