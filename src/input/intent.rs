//! What keys and gamepads mean, given what is on screen and where the focus is.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_rules::Pit;

use super::{Aim, LastPress, Reach, Shortcut, Source, shortcuts::Shortcuts};
use crate::{
    platform::Awake,
    table::{ActiveMatch, BoardLayout, TableAction},
    ui::{Action, Back, Control, Kind, Menus, Navigator},
};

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
    /// Close the menu.
    Back,
    /// Close the menu, or else open it.
    ToggleMenu,
    /// Sow the pit at this index, for the player to move.
    Pit(u8),
    Shortcut(Shortcut),
}

impl Intent {
    /// Whether holding its key down goes on doing it.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Tab { .. } | Self::Scroll(_))
    }

    /// Whether its key edits the text while a field has the focus.
    fn belongs_to_a_field(self) -> bool {
        use Shortcut::{Control, Letter};
        match self {
            Self::Move(direction) => direction.x != 0.0,
            Self::Scroll(screens) => screens.is_infinite(),
            Self::Shortcut(Control(letter)) => letter != 'v',
            Self::Pit(_) | Self::SkipOrPress | Self::Shortcut(Letter(_)) => true,
            _ => false,
        }
    }
}

pub(super) fn follow(
    mut intents: MessageReader<Intent>,
    mut steering: Steering,
    mut last_press: ResMut<LastPress>,
    mut aim: ResMut<Aim>,
    mut actions: MessageWriter<Action>,
    mut awake: ResMut<Awake>,
) {
    let mut intents = intents.read().copied();
    while let Some(intent) = intents.next() {
        awake.stay();
        aim.note_input();
        let action = steering.resolve(intent);
        let focused = steering.navigator.focused().map(|control| &control.action);
        let pressed = focused.filter(|_| focused == action.as_ref());
        if !matches!(intent, Intent::Press | Intent::SkipOrPress) {
            last_press.forget();
        } else if pressed.is_some_and(|pressed| aim.is_at_another(Source::Key, pressed))
            || !last_press.admits(Source::Key, focused, action.as_ref())
        {
            continue;
        }
        if let Some(action) = action {
            // The rest were made before this one's effect could be seen, and are dropped. Only
            // stepping back or forth means the same whatever it leads to.
            let is_a_step = matches!(intent, Intent::Move(_))
                || matches!(action.get(), Some(TableAction::Undo | TableAction::Redo));
            let repeats = intents.by_ref().filter(|&next| is_a_step && next == intent).count();
            actions.write_batch(vec![action; 1 + repeats]);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Steering<'w, 's> {
    navigator: Navigator<'w, 's>,
    menus: Res<'w, Menus>,
    shortcuts: Res<'w, Shortcuts>,
    active: Res<'w, ActiveMatch>,
    board: Res<'w, BoardLayout>,
}

impl Steering<'_, '_> {
    /// Moves the focus or scrolls, or else returns the action that is asked for.
    fn resolve(&mut self, intent: Intent) -> Option<Action> {
        let (at_table, navigator) = (!self.menus.is_open(), &mut self.navigator);
        let board = &navigator.controls.board;
        let skip = board.skip.clone().filter(|_| at_table && board.is_busy);
        let is_typing = navigator.is_typing();
        match intent {
            Intent::Press if is_typing => {
                navigator.cycle(false, |it| matches!(it.kind, Kind::Field { .. } | Kind::Primary));
            }
            _ if is_typing && intent.belongs_to_a_field() => {}
            Intent::Move(direction) => match navigator.scrubber_steps() {
                Some(steps) if direction.x != 0.0 => {
                    return steps[usize::from(direction.x > 0.0)].clone();
                }
                _ => self.move_focus(direction),
            },
            Intent::Tab { backwards } => {
                // A field's cursor has shown where the focus is.
                if is_typing || !navigator.reveal() {
                    navigator.cycle(backwards, |_| true);
                }
            }
            Intent::Scroll(screens)
                if screens.is_infinite()
                    && let Some((_, scrubber)) = navigator.controls.scrubber() =>
            {
                let mut stops = scrubber.stops.iter();
                return if screens < 0.0 { stops.next() } else { stops.next_back() }.cloned();
            }
            Intent::Scroll(screens) => _ = navigator.scrolling.by_screens(screens),
            Intent::SkipOrPress if skip.is_some() => return skip,
            Intent::Press if skip.is_some() && navigator.is_on_pit() => return skip,
            Intent::Press | Intent::SkipOrPress => return navigator.press(),
            Intent::ToggleMenu if at_table => return self.look_up(Shortcut::Menu),
            Intent::ToggleMenu | Intent::Back => return Some(Action::new(Back)),
            Intent::Pit(index) => {
                let pit = Pit::new(self.active.position().to_move(), index);
                return at_table.then(|| Action::new(TableAction::Sow(pit)));
            }
            Intent::Shortcut(key) => return self.look_up(key),
        }
        None
    }

    fn move_focus(&mut self, direction: Vec2) {
        if self.navigator.reveal() {
            return;
        }
        let pit = self.navigator.focused().and_then(Control::pit);
        let along = |pit: Pit| (self.board.along(pit.side()) * Vec2::new(1.0, -1.0)).dot(direction);
        match pit.map(along).filter(|&forwards| forwards != 0.0) {
            Some(forwards) => self.navigator.cycle(forwards < 0.0, |it| it.pit().is_some()),
            None => self.navigator.step(direction),
        }
    }

    fn look_up(&mut self, key: Shortcut) -> Option<Action> {
        let (reach, action) = self.shortcuts.find(key)?;
        if reach == Reach::OpensMenu {
            self.navigator.reveal();
        }
        (reach != Reach::Table || !self.menus.is_open()).then(|| action.clone())
    }
}
