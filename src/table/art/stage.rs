//! The camera, the backdrop and the hand's dish.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
use mancala_art::paint_backdrop;

use super::sprite;
use crate::{
    frame::Step,
    table::{BoardLayout, Hand, seeds::BoardRoot},
    ui::{Palette, draw::to_image},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_the_stage)
        .add_systems(Update, (fit_backdrop, show_hand).in_set(Step::Draw));
}

const HAND_PICTURE: u32 = 320;

#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct HandSprite;

fn set_the_stage(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    root: Single<Entity, With<BoardRoot>>,
) {
    // The pictures are already lit and smoothed, so the camera does no more to them.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let backdrop = sprite(images.add(to_image(paint_backdrop())), Vec2::ZERO);
    commands.spawn((Backdrop, backdrop, Transform::from_xyz(0.0, 0.0, -1.0)));
    let hand =
        sprite(images.add(to_image(mancala_art::paint_hand(HAND_PICTURE))), Vec2::splat(4.0));
    commands.spawn((HandSprite, hand, Transform::from_scale(Vec3::ZERO), ChildOf(*root)));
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
fn show_hand(hand: Single<&Hand>, mut sprite: Single<&mut Transform, With<HandSprite>>) {
    let scale = Vec2::splat(hand.radius).extend(1.0);
    sprite.set_if_neq(Transform::from_translation(hand.at.extend(1.995)).with_scale(scale));
}
