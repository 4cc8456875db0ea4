//! The camera, the backdrop and the hands' dishes.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
use mancala_art::{paint_backdrop, paint_hand};
use mancala_rules::Side;

use super::{at, sprite};
use crate::{
    frame::Step,
    table::{BoardLayout, Hand, hand::in_order, seeds::BoardRoot},
    ui::{Palette, draw::to_image, view::BoardView},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_the_stage)
        .add_systems(Update, (fit_backdrop, show_hands).in_set(Step::Draw));
}

const HAND_PICTURE: u32 = 320;

#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct HandSprite(Side);

/// South's dish, which a lone hand of either side uses, and North's.
#[derive(Resource)]
struct Dishes([Handle<Image>; 2]);

fn set_the_stage(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    root: Single<Entity, With<BoardRoot>>,
) {
    // The pictures are already lit and smoothed, so the camera does no more to them.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let backdrop = sprite(images.add(to_image(paint_backdrop())), Vec2::ZERO);
    commands.spawn((Backdrop, backdrop, Transform::from_xyz(0.0, 0.0, -1.0)));
    let dishes = Side::BOTH.map(|side| images.add(to_image(paint_hand(side, HAND_PICTURE))));
    for side in Side::BOTH {
        let dish = sprite(dishes[0].clone(), Vec2::splat(4.0));
        commands.spawn((HandSprite(side), dish, Transform::from_scale(Vec3::ZERO), ChildOf(*root)));
    }
    commands.insert_resource(Dishes(dishes));
}

fn fit_backdrop(
    layout: Res<BoardLayout>,
    palette: Res<Palette>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
) {
    backdrop.custom_size = Some(layout.canvas * layout.scale);
    backdrop.color = palette.cloth;
}

/// Over the piles, and under the seeds that it holds and drops.
fn show_hands(
    hands: Query<&Hand>,
    view: Res<BoardView>,
    dishes: Res<Dishes>,
    sprites: Query<(&HandSprite, &mut Sprite, &mut Transform)>,
) {
    let hands = in_order(hands);
    for (&HandSprite(side), sprite, mut transform) in sprites {
        let hand = hands[side.index()];
        let scale = Vec2::splat(hand.radius).extend(1.0);
        transform.set_if_neq(at(hand.at, 1.995).with_scale(scale));
        let dish = &dishes.0[if view.has_two_hands { side.index() } else { 0 }];
        sprite.map_unchanged(|it| &mut it.image).set_if_neq(dish.clone());
    }
}
