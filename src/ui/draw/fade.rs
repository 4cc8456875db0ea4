//! A page fades in as it opens. Its controls work from the first frame.

use std::any::TypeId;

use bevy::prelude::*;

use crate::{
    frame::Step,
    settings::Settings,
    ui::{Menus, view::Dialog},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade.in_set(Step::Polish));
}

const SECONDS: f32 = 0.16;

/// A node in this colour that lies over a new page, and clears.
#[derive(Component)]
#[require(BackgroundColor)]
pub struct Cover(pub Color);

/// The dimming of the table, which deepens to this colour when the first menu opens.
#[derive(Component)]
#[require(BackgroundColor)]
pub struct Veil(pub Color);

#[derive(Default)]
struct Fade {
    /// The open menus, and whether any page is up.
    of: (Vec<TypeId>, bool),
    progress: f32,
    was_veiled: bool,
}

fn fade(
    menus: Res<Menus>,
    dialog: Res<Dialog>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut fade: Local<Fade>,
    mut covers: Query<(&Cover, &mut BackgroundColor), Without<Veil>>,
    mut veils: Query<(&Veil, &mut BackgroundColor)>,
) {
    let of = (menus.path(), dialog.0.is_some());
    if of == fade.of {
        fade.progress += time.delta_secs() / SECONDS;
    } else {
        *fade = Fade { of, progress: 0.0, was_veiled: !fade.of.0.is_empty() };
    }
    let shown = match settings.reduced_motion {
        true => 1.0,
        false => EaseFunction::QuadraticOut.sample_clamped(fade.progress),
    };
    for (&Cover(colour), mut background) in &mut covers {
        background.set_if_neq(BackgroundColor(colour.with_alpha(1.0 - shown)));
    }
    for (&Veil(colour), mut background) in &mut veils {
        let depth = if fade.was_veiled { 1.0 } else { shown };
        background.set_if_neq(BackgroundColor(colour.with_alpha(colour.alpha() * depth)));
    }
}
