//! Keeps a control that has just taken another's place from taking a press aimed at that other.

use std::time::Duration;

use bevy::prelude::*;

use super::Source;
use crate::{
    frame::Step,
    platform::Awake,
    ui::{Action, Control, Navigator},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(Update, watch_the_screen.before(Step::Input));
}

/// How long a hand takes to stop once the screen has changed.
const REACTION: Duration = Duration::from_millis(400);

/// What the player may still be aiming at.
#[derive(Resource, Default)]
pub struct Aim {
    shown: Sight,
    /// Nobody aims at what was drawn for one frame, as a layout is before it has settled.
    has_lasted: bool,
    /// What has gone without the player's doing, and when.
    gone: Vec<(Sight, Duration)>,
    has_had_input: bool,
}

#[derive(Default, PartialEq)]
struct Sight {
    /// Those that lie on top come last.
    controls: Vec<(Action, Rect)>,
    focus: Option<Action>,
}

impl Aim {
    /// Whether a press on `control` would have reached another a moment ago.
    pub(super) fn is_at_another(&self, source: Source, control: &Action) -> bool {
        self.gone.iter().any(|(sight, _)| sight.reached_by(source).is_some_and(|it| it != control))
    }

    /// Whatever changes in this frame is what the player asked for.
    pub(super) fn note_input(&mut self) {
        self.has_had_input = true;
    }

    /// The player has taken in the screen as it is now.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn renew(&mut self) {
        self.gone.clear();
        self.has_had_input = true;
    }
}

impl Sight {
    fn reached_by(&self, source: Source) -> Option<&Action> {
        match source {
            Source::Pointer(at) => {
                self.controls.iter().rfind(|(_, rect)| rect.contains(at)).map(|(action, _)| action)
            }
            Source::Key => self.focus.as_ref(),
        }
    }
}

/// It runs before the frame's input, so it finds what the last frame drew.
fn watch_the_screen(
    mut aim: ResMut<Aim>,
    navigator: Navigator,
    time: Res<Time<Real>>,
    awake: Res<Awake>,
) {
    let now = time.elapsed();
    let controls = &navigator.controls;
    let place =
        |(entity, it): (_, &Control)| Some((it.action.clone(), controls.visible_rect(entity)?));
    let focus = navigator.focused().map(|control| control.action.clone());
    let shown = Sight { controls: controls.all().filter_map(place).collect(), focus };
    // After a rest, the last frame has been on screen for a long time.
    let is_expected = std::mem::take(&mut aim.has_had_input) || awake.is_resting();
    aim.gone.retain(|(_, since)| now - *since <= REACTION);
    if shown == aim.shown {
        aim.has_lasted = true;
        return;
    }
    let before = std::mem::replace(&mut aim.shown, shown);
    let had_lasted = std::mem::take(&mut aim.has_lasted);
    if is_expected {
        aim.gone.clear();
    } else if had_lasted {
        aim.gone.push((before, now));
    }
}
