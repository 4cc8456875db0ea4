//! Fades and slides a node with all that it holds, as it comes and goes.
//!
//! Bevy's UI has no opacity for a group. So colours and places are changed just for the renderer,
//! and put back before the next frame. Input never sees a control anywhere but at its place.

use bevy::{
    a11y::AccessibilityNode, ecs::query::QueryData, math::Affine2, prelude::*, render::RenderApp,
    ui::UiSystems, ui_widgets::ScrollArea,
};

use super::{Control, Layout, Panel};
use crate::{
    frame::Step,
    platform::{Awake, Cover},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(retire).add_systems(Update, advance.in_set(Step::Polish));
    if app.get_sub_app(RenderApp).is_some() {
        app.init_resource::<Originals>()
            .add_systems(First, put_back)
            .add_systems(PostUpdate, dress_for_the_renderer.after(UiSystems::PostLayout));
    }
}

const SECONDS_TO_LEAVE: f32 = 0.12;
/// The first frame after a rest comes a long time after the last.
const LONGEST_STEP: f32 = 0.05;

/// How a node appears. One that lies straight on a layer also fades out.
#[derive(Component, Clone, Copy)]
#[require(Opacity)]
pub struct Entrance {
    pub seconds: f32,
    /// How far below its place it starts, in UI pixels.
    pub rise: f32,
    /// Its size at first, as a part of the full one.
    pub scale: f32,
    /// In seconds. Below 0 it has yet to appear.
    pub age: f32,
}

impl Entrance {
    pub const FADE: Self = Self { seconds: 0.2, rise: 0.0, scale: 1.0, age: 0.0 };
    pub const RISE: Self = Self { seconds: 0.24, rise: 14.0, ..Self::FADE };
    pub const POP: Self = Self { seconds: 0.4, scale: 0.4, ..Self::FADE };

    pub fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }

    fn eased(&self, curve: EaseFunction) -> f32 {
        curve.sample_clamped(self.age / self.seconds)
    }
}

/// Of a node and all that it holds, from 0 to 1.
#[derive(Component, Default, PartialEq)]
pub struct Opacity(pub f32);

/// It is no longer described, and is only a picture until it has faded.
#[derive(Component)]
pub struct Leaving;

fn retire(
    leaving: On<Add, Leaving>,
    mut commands: Commands,
    children: Query<&Children>,
    mut nodes: Query<&mut AccessibilityNode>,
) {
    for entity in children.iter_descendants(leaving.entity).chain([leaving.entity]) {
        commands.entity(entity).try_remove::<(Control, Panel, ScrollArea, Pickable)>();
        _ = nodes.get_mut(entity).map(|mut node| node.set_hidden());
    }
}

/// On real time, since a menu pauses the game's own clock.
fn advance(
    mut commands: Commands,
    nodes: Query<(Entity, &mut Entrance, &mut Opacity, Has<Leaving>)>,
    settings: Res<Settings>,
    cover: Res<Cover>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
) {
    let step = time.delta_secs().min(LONGEST_STEP);
    // The first frame after the cover is a complete one.
    let step = if settings.reduced_motion || cover.is_up() { f32::INFINITY } else { step };
    for (entity, mut entrance, mut opacity, is_leaving) in nodes {
        if is_leaving {
            opacity.0 -= step / SECONDS_TO_LEAVE;
            if opacity.0 <= 0.0 {
                commands.entity(entity).despawn();
            }
        } else if entrance.age < entrance.seconds {
            entrance.age += step;
            opacity.0 = entrance.eased(EaseFunction::CubicOut);
        } else {
            continue;
        }
        awake.stay();
    }
}

/// Each changed node's place, and the opacity of each of its colours.
#[derive(Resource, Default)]
struct Originals(Vec<(Entity, UiGlobalTransform, Vec<f32>)>);

#[derive(QueryData)]
#[query_data(mutable)]
struct Drawn {
    place: &'static mut UiGlobalTransform,
    fill: &'static mut BackgroundColor,
    border: &'static mut BorderColor,
    text: Option<&'static mut TextColor>,
    image: Option<&'static mut ImageNode>,
    outline: Option<&'static mut Outline>,
    shadow: Option<&'static mut BoxShadow>,
}

impl DrawnItem<'_, '_> {
    fn colours(&mut self) -> impl Iterator<Item = &mut Color> {
        let BorderColor { top, right, bottom, left } = self.border.bypass_change_detection();
        [&mut self.fill.bypass_change_detection().0, top, right, bottom, left]
            .into_iter()
            .chain(self.text.as_mut().map(|it| &mut it.bypass_change_detection().0))
            .chain(self.image.as_mut().map(|it| &mut it.bypass_change_detection().color))
            .chain(self.outline.as_mut().map(|it| &mut it.bypass_change_detection().color))
            .chain(self.shadow.iter_mut().flat_map(|it| it.0.iter_mut().map(|it| &mut it.color)))
    }
}

fn dress_for_the_renderer(
    groups: Query<(Entity, &Opacity, Option<&Entrance>)>,
    children: Query<&Children>,
    mut nodes: Query<Drawn>,
    layout: Res<Layout>,
    mut originals: ResMut<Originals>,
) {
    for (group, opacity, entrance) in groups.iter().filter(|(_, opacity, _)| opacity.0 < 1.0) {
        let centre = nodes.get(group).map_or(Vec2::ZERO, |it| it.place.translation);
        let motion = entrance.map_or(Affine2::IDENTITY, |it| {
            let scale = it.scale.lerp(1.0, it.eased(EaseFunction::BackOut));
            let drop = it.rise * layout.density * (1.0 - it.eased(EaseFunction::CubicOut));
            let shift = centre * (1.0 - scale) + Vec2::Y * drop;
            Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, shift)
        });
        for entity in children.iter_descendants(group).chain([group]) {
            let Ok(mut node) = nodes.get_mut(entity) else { continue };
            originals.0.push((entity, *node.place, node.colours().map(|it| it.alpha()).collect()));
            *node.place.bypass_change_detection() = (motion * node.place.affine()).into();
            node.colours().for_each(|colour| colour.set_alpha(colour.alpha() * opacity.0));
        }
    }
}

fn put_back(mut nodes: Query<Drawn>, mut originals: ResMut<Originals>) {
    // A node in two groups was changed twice.
    for (entity, place, alphas) in originals.0.drain(..).rev() {
        if let Ok(mut node) = nodes.get_mut(entity) {
            *node.place.bypass_change_detection() = place;
            node.colours().zip(alphas).for_each(|(colour, alpha)| colour.set_alpha(alpha));
        }
    }
}
