//! Everything that a player can ask for, whichever device they ask with.

use bevy::prelude::*;
use mancala_rules::Pit;

use crate::{
    Step,
    learn::{LearnAction, ReviewAction},
    notice::Notices,
    play::{DemoAction, PlayAction},
    settings::SettingChange,
    settle_states,
    share::ShareAction,
    ui::{MenuAction, SetupAction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, perform.in_set(Step::Act));
}

/// A player's request. It also identifies the control that makes it, which is how focus
/// outlives the widgets.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(PlayAction),
    Demo(DemoAction),
    Learn(LearnAction),
    Review(ReviewAction),
    Menu(MenuAction),
    Setup(SetupAction),
    Setting(SettingChange),
    Share(ShareAction),
    DismissNotices,
}

/// Hands each action to the feature that observes it, one at a time.
fn perform(world: &mut World) {
    let actions: Vec<_> = world.resource_mut::<Messages<Action>>().drain().collect();
    for action in actions {
        // Acting on the game shows that what was on screen has been seen.
        world.resource_mut::<Notices>().clear();
        match action {
            Action::Play(action) => world.trigger(action),
            Action::Demo(action) => world.trigger(action),
            Action::Learn(action) => world.trigger(action),
            Action::Review(action) => world.trigger(action),
            Action::Menu(action) => world.trigger(action),
            Action::Setup(action) => world.trigger(action),
            Action::Setting(change) => world.trigger(change),
            Action::Share(action) => world.trigger(action),
            Action::DismissNotices => {}
        }
        settle_states(world);
    }
}

impl Action {
    /// The pit that this action sows, if it sows.
    pub fn pit(self) -> Option<Pit> {
        match self {
            Self::Play(PlayAction::Sow(pit)) => Some(pit),
            _ => None,
        }
    }
}
