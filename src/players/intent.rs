//! What keys and gamepads mean, given what is on screen and where the focus is.

use std::collections::VecDeque;

use bevy::prelude::*;
use mancala_rules::Pit;

use super::{gamepad, keyboard};
use crate::{
    Step,
    action::Action,
    learn::ReviewAction,
    platform::Awake,
    play::{ActiveMatch, PlayAction, Turn},
    ui::{Menu, MenuAction, Navigator},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().init_resource::<Backlog>().add_systems(
        Update,
        (keyboard::read_keys, gamepad::read_buttons, gamepad::read_stick, follow)
            .chain()
            .in_set(Step::Input),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Move the focus this way. Down the screen is +y.
    Move(Vec2),
    Tab {
        backwards: bool,
    },
    /// By this many screens.
    Scroll(f32),
    /// Press the focused control.
    Press,
    /// Skip if there is anything to skip, wherever the focus is.
    SkipOrPress,
    /// Close the menu, or else open it.
    Back,
    /// Sow the pit at this index, for the player to move.
    Pit(u8),
    Do(Action),
}

impl Intent {
    pub fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Tab { .. } | Self::Scroll(_))
    }
}

/// Intents that arrived behind one that changes the screen. They wait for the new screen.
#[derive(Resource, Default)]
struct Backlog(VecDeque<Intent>);

fn follow(
    mut intents: MessageReader<Intent>,
    mut backlog: ResMut<Backlog>,
    mut navigator: Navigator,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    menu: Res<State<Menu>>,
    mut actions: MessageWriter<Action>,
    mut awake: ResMut<Awake>,
) {
    backlog.0.extend(intents.read());
    let at_table = *menu == Menu::Closed;
    let can_skip = at_table && (turn.is_busy() || *turn == Turn::Wrong);
    let skip = Action::Play(PlayAction::Skip);
    while let Some(intent) = backlog.0.pop_front() {
        awake.stay();
        let action = match intent {
            Intent::Move(Vec2::X) if navigator.steers_graph() => {
                Some(Action::Review(ReviewAction::Forward))
            }
            Intent::Move(Vec2::NEG_X) if navigator.steers_graph() => {
                Some(Action::Review(ReviewAction::Back))
            }
            Intent::Move(direction) => {
                navigator.step(direction);
                None
            }
            Intent::Tab { backwards } => {
                navigator.tab(backwards);
                None
            }
            Intent::Scroll(screens) => {
                navigator.scroll_screens(screens);
                None
            }
            Intent::SkipOrPress if can_skip => Some(skip),
            Intent::Press if can_skip && navigator.is_on_pit() => Some(skip),
            Intent::Press | Intent::SkipOrPress => navigator.press(),
            Intent::Back if at_table => Some(Action::Menu(MenuAction::Open(Menu::Main))),
            Intent::Back => Some(Action::Menu(MenuAction::Back)),
            Intent::Pit(index) => at_table.then(|| {
                Action::Play(PlayAction::Sow(Pit::new(active.position().to_move(), index)))
            }),
            Intent::Do(Action::Play(_) | Action::Demo(_) | Action::Learn(_)) if !at_table => None,
            Intent::Do(action) => Some(action),
        };
        if let Some(action) = action {
            // Whoever opens a menu without a pointer will steer it without one.
            if matches!(action, Action::Menu(MenuAction::Open(_))) {
                navigator.go_to(None);
            }
            actions.write(action);
            break;
        }
    }
}
