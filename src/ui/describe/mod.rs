//! Describes the game's state as the data of [`super::view`].

mod aside;
mod header;
mod history;
mod learn;
mod menus;
mod report;
mod setup;
mod summaries;
mod table;
mod toolbar;

use bevy::prelude::*;

use super::{
    Menu, MenuAction,
    help::Manual,
    menu::{Pending, Trail},
    setup::Draft,
    view::{Announcement, Aside, Block, BoardView, Control, Dialog, Dismiss, Header, Toolbar},
};
use crate::{
    Step,
    action::Action,
    flags::Flags,
    learn::Reviewing,
    play::{ActiveMatch, Demo, Turn},
    saves::{History, SavedMatches, Solved},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Header>()
        .init_resource::<Announcement>()
        .init_resource::<Aside>()
        .init_resource::<Toolbar>()
        .init_resource::<BoardView>()
        .init_resource::<Dialog>()
        .init_resource::<Dismiss>()
        .add_systems(
            Update,
            (
                header::header,
                aside::aside,
                header::announcement.after(aside::aside),
                toolbar::toolbar,
                table::board,
                dialog,
            )
                .in_set(Describing)
                .in_set(Step::Describe),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Describing;

fn opens(label: &str, menu: Menu) -> Control {
    Control::new(label, Action::Menu(MenuAction::Open(menu)))
}

pub fn back(label: &str) -> Control {
    Control::new(label, Action::Menu(MenuAction::Back))
}

/// The way to the other pages of a long list, if it has any.
fn pager(menu: fn(usize) -> Menu, page: usize, pages: usize) -> Vec<Block> {
    let steps =
        [("Previous", page.checked_sub(1)), ("Next", Some(page + 1).filter(|&it| it < pages))];
    let steps = steps.into_iter().filter_map(|(label, page)| Some(opens(label, menu(page?))));
    match pages {
        0 | 1 => Vec::new(),
        _ => {
            vec![Block::Note(format!("Page {} of {pages}", page + 1)), Block::Row(steps.collect())]
        }
    }
}

fn dialog(
    mut dialog: ResMut<Dialog>,
    menu: Res<State<Menu>>,
    trail: Res<Trail>,
    turn: Res<State<Turn>>,
    active: Res<ActiveMatch>,
    demo: Res<Demo>,
    draft: Res<Draft>,
    settings: Res<Settings>,
    flags: Res<Flags>,
    saved: Res<SavedMatches>,
    history: Res<History>,
    solved: Res<Solved>,
    reviewing: Option<Res<Reviewing>>,
    manual: Res<Manual>,
    pending: Option<Res<Pending>>,
) {
    let page = match *menu.get() {
        Menu::Closed => match turn.get() {
            Turn::RoundOver => summaries::round(&active),
            Turn::MatchOver if active.has_summaries() => summaries::ending(&active, &demo),
            _ => None,
        },
        Menu::Main => Some(menus::main(&active, &saved)),
        Menu::Setup => Some(setup::page(&draft, saved.is_first_start(&active))),
        Menu::Players => Some(menus::players(&active)),
        Menu::Scoreboard => Some(summaries::scoreboard(&active)),
        Menu::Unfinished => Some(menus::unfinished(&active, &saved)),
        Menu::Lessons(game) => Some(learn::lessons(game, &solved)),
        Menu::Puzzles(game) => Some(learn::puzzles(game, &solved)),
        Menu::History(page) => Some(history::page(&history, page)),
        Menu::Report => reviewing.map(|reviewing| report::mistakes(&reviewing)),
        Menu::Moves(page) => reviewing.map(|reviewing| report::moves(&reviewing, page)),
        Menu::Share => Some(menus::share(&active)),
        Menu::Settings => Some(menus::settings(&settings, &flags)),
        Menu::Help(topic) if trail.contains(&Menu::Setup) => {
            Some(manual.page(topic, &draft.rules()))
        }
        Menu::Help(topic) => Some(manual.page(topic, active.rules())),
        Menu::Confirm => pending.map(|pending| menus::confirm(&pending.0)),
    };
    dialog.set_if_neq(Dialog(page));
}
