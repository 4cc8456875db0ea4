//! Keeps the second half of a double press from landing on what the first half brought up.

use std::time::Duration;

use bevy::prelude::*;

use crate::{frame::Step, platform::Awake, ui::Action};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPress>()
        .add_systems(Update, (expire.before(Step::Input), draw_the_next_frame.after(Step::Input)));
}

/// A press that comes sooner than this after the screen has answered the last was made blind.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);
/// How far a hand strays between the halves of a double press, in logical pixels.
const SAME_SPOT: f32 = 24.0;

#[derive(Clone, Copy)]
pub enum Source {
    Pointer(Vec2),
    /// A key or a gamepad's button that presses the focused control.
    Key,
}

#[derive(Resource, Default)]
pub struct LastPress(Option<Press>);

struct Press {
    source: Source,
    effect: Action,
    /// When the frame after it began. However slow a frame is, that is when its effect showed.
    shown_at: Option<Duration>,
}

impl LastPress {
    /// Whether a press on `control` may have `effect`. A quick repeat may only do the same again,
    /// or press the same control.
    pub fn admits(
        &mut self,
        source: Source,
        control: Option<&Action>,
        effect: Option<&Action>,
    ) -> bool {
        if let Some(last) = &mut self.0
            && last.source.is_like(source)
            && ![control, effect].contains(&Some(&last.effect))
        {
            last.shown_at = None;
            return false;
        }
        self.0 = effect.cloned().map(|effect| Press { source, effect, shown_at: None });
        true
    }

    /// The player has done something else, so the next press is no repeat.
    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn pointer_moved(&mut self, to: Vec2) {
        self.0.take_if(
            |last| matches!(last.source, Source::Pointer(at) if at.distance(to) > SAME_SPOT),
        );
    }
}

impl Source {
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Pointer(here), Self::Pointer(there)) => here.distance(there) <= SAME_SPOT,
            (Self::Key, Self::Key) => true,
            _ => false,
        }
    }
}

fn expire(mut last: ResMut<LastPress>, time: Res<Time<Real>>) {
    let now = time.elapsed();
    last.0.take_if(|press| now - *press.shown_at.get_or_insert(now) > DOUBLE_PRESS);
}

/// Otherwise the wait would begin only with the next press.
fn draw_the_next_frame(last: Res<LastPress>, mut awake: ResMut<Awake>) {
    if last.0.as_ref().is_some_and(|press| press.shown_at.is_none()) {
        awake.stay();
    }
}
