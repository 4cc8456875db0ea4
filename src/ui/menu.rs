//! Which menu is open, the way back from it, and asking before a match is left.

use bevy::prelude::*;

use super::Topic;
use crate::{
    play::{ActiveMatch, Begin},
    saves::SavedMatches,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>()
        .init_resource::<Trail>()
        .add_observer(act)
        .add_observer(ask_or_begin)
        .add_observer(close_for_new_match);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    Closed,
    Main,
    Setup,
    Players,
    Scoreboard,
    Unfinished,
    /// For the built-in game at this place.
    Lessons(usize),
    Puzzles(usize),
    /// At this page.
    History(usize),
    /// A review's mistakes, and a page of all its moves.
    Report,
    Moves(usize),
    Share,
    Settings,
    Help(Topic),
    Confirm,
}

impl Menu {
    /// The same for all of a menu's tabs and pages.
    pub fn front_page(self) -> Self {
        match self {
            Self::Help(_) => Self::Help(default()),
            Self::Lessons(_) => Self::Lessons(0),
            Self::Puzzles(_) => Self::Puzzles(0),
            Self::History(_) => Self::History(0),
            Self::Moves(_) => Self::Report,
            menu => menu,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Open(Menu),
    Back,
    Confirm,
    /// Go on with the saved match that has this id.
    Resume(u64),
    Quit,
}

/// The menus that the open one was reached through.
#[derive(Resource, Default, Deref)]
pub struct Trail(Vec<Menu>);

/// Begins a match, asking first if another is under way. While it asks, it is a resource.
#[derive(Event, Clone)]
pub struct Offer(pub ActiveMatch, pub Question);

#[derive(Resource)]
pub struct Pending(pub Offer);

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Restart,
    NewMatch,
    Open,
    /// Open a later moment of the match under way.
    CatchUp,
}

fn act(
    action: On<MenuAction>,
    mut commands: Commands,
    menu: Res<State<Menu>>,
    mut next: ResMut<NextState<Menu>>,
    mut trail: ResMut<Trail>,
    pending: Option<Res<Pending>>,
    saved: Res<SavedMatches>,
    mut exit: MessageWriter<AppExit>,
) {
    match (*action, *menu.get()) {
        (MenuAction::Open(page), from) if page.front_page() == from.front_page() => next.set(page),
        (MenuAction::Open(opened), from) => {
            trail.0.push(from);
            // Reaching a menu again, as a shortcut can, returns to it.
            if let Some(earlier) = trail.iter().position(|&menu| menu == opened) {
                trail.0.truncate(earlier);
            }
            next.set(opened);
        }
        (MenuAction::Back, _) => next.set(trail.0.pop().unwrap_or_default()),
        (MenuAction::Confirm, Menu::Confirm) => {
            if let Some(pending) = pending {
                commands.trigger(Begin(pending.0.0.clone()));
            }
        }
        (MenuAction::Confirm, _) => {}
        (MenuAction::Resume(id), _) => {
            if let Some(active) = saved.all().find(|active| active.id == id) {
                commands.trigger(Begin(active.clone()));
            }
        }
        (MenuAction::Quit, _) => _ = exit.write(AppExit::Success),
    }
}

fn ask_or_begin(offer: On<Offer>, mut commands: Commands, active: Res<ActiveMatch>) {
    if active.is_under_way() {
        commands.insert_resource(Pending(offer.clone()));
        commands.trigger(MenuAction::Open(Menu::Confirm));
    } else {
        commands.trigger(Begin(offer.0.clone()));
    }
}

fn close_for_new_match(
    _: On<Begin>,
    mut commands: Commands,
    mut next: ResMut<NextState<Menu>>,
    mut trail: ResMut<Trail>,
) {
    commands.remove_resource::<Pending>();
    trail.0.clear();
    next.set(Menu::Closed);
}
