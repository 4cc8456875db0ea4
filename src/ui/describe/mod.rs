//! Describes the game's state as the data of [`super::view`].

mod menus;
mod setup;
mod summaries;
mod table;

use bevy::prelude::*;

use super::{
    Menu, MenuAction,
    help::Manual,
    menu::{Pending, Trail},
    setup::Draft,
    view::{Announcement, BoardView, Control, Dialog, Dismiss, Header, Toolbar},
};
use crate::{
    Step,
    action::Action,
    flags::Flags,
    play::{ActiveMatch, Demo, Turn},
    saves::SavedMatches,
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Header>()
        .init_resource::<Announcement>()
        .init_resource::<Toolbar>()
        .init_resource::<BoardView>()
        .init_resource::<Dialog>()
        .init_resource::<Dismiss>()
        .add_systems(
            Update,
            (table::header, table::announcement, table::toolbar, table::board, dialog)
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
    manual: Res<Manual>,
    pending: Option<Res<Pending>>,
) {
    let page = match *menu.get() {
        Menu::Closed => match turn.get() {
            Turn::RoundOver => summaries::round(&active),
            Turn::MatchOver => summaries::ending(&active, &demo),
            _ => None,
        },
        Menu::Main => Some(menus::main(&active, &saved)),
        Menu::Setup => Some(setup::page(&draft, saved.latest().is_none() && !active.is_demo())),
        Menu::Players => Some(menus::players(&active)),
        Menu::Scoreboard => Some(summaries::scoreboard(&active)),
        Menu::Unfinished => Some(menus::unfinished(&active, &saved)),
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
