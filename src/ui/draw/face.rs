//! A player's emblem.

use bevy::prelude::*;
use mancala_art::Emblem;

use super::{
    pictures::{Art, picture},
    widgets::{covering, ring, round, sized, text},
};
use crate::ui::{Build, Element, Entrance, Theme, theme::strong, view::Face};

/// South's and North's, in sRGB.
const PEOPLE: [u32; 2] = [0x3F7FD0, 0x8A5CC4];

/// A disc this many pixels across, which a ring may mark.
pub fn emblem(emblem: Emblem, size: f32, is_ringed: bool, theme: Theme) -> Element {
    let (disc, gap) = (Rect::new(0.0, 0.0, size, size), (size / 14.0).clamp(2.0, 3.0).round());
    let mark = ring(disc.inflate(gap + 1.0), gap, theme.palette.accent);
    let shadow = match emblem {
        Emblem::Sunk(_) => BoxShadow(vec![]),
        _ => BoxShadow::new(
            Color::BLACK.with_alpha(0.5),
            px(0),
            px(size / 16.0),
            px(0),
            px(size / 12.0),
        ),
    };
    round(sized(disc.size()))
        .with(shadow)
        .child(picture(covering(disc), Art::Emblem(emblem), Color::WHITE))
        .children(is_ringed.then(|| mark.once(Entrance { scale: 0.8, ..Entrance::FADE })))
}

pub fn face(face: &Face, size: f32, is_ringed: bool, theme: Theme) -> Element {
    let (side, inside) = match face {
        Face::Level(glyph) => return emblem(Emblem::Wooden(*glyph), size, is_ringed, theme),
        Face::Initial(side, letter) => (side, text(letter, strong(size * 0.42), Color::WHITE)),
        Face::Nameless(side) => (
            side,
            super::pictures::icon(mancala_art::Glyph::Person, (size * 0.54).round(), Color::WHITE),
        ),
    };
    emblem(Emblem::Plain(PEOPLE[side.index()]), size, is_ringed, theme).child(inside)
}
