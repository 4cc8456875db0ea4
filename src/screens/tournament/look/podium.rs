//! The first three, on their steps.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::{Emblem, Glyph};
use mancala_text::say;

use super::{Look, Row};
use crate::ui::{
    Accessible, Build, Element, Entrance,
    draw::{
        emblem,
        pictures::{Art, picture},
        widgets::{covering, sized, text},
    },
    theme::{legible, regular, strong},
};

/// Gold, silver and bronze, in sRGB.
const METALS: [u32; 3] = [0xF2C254, 0xB4BEC4, 0xC08048];
/// The height of each step, as a part of the podium's.
const STEPS: [f32; 3] = [0.42, 0.32, 0.24];
/// The third is called up first, and each of the others this many seconds later.
const PAUSE: f32 = 0.6;

pub(super) fn draw(rows: &[Row], rect: Rect, look: Look) -> Element {
    let size = (rect.size() - Vec2::Y * look.gap()).min(rect.size().yx() * Vec2::new(1.55, 0.8));
    let width = (size.x / 3.0).floor();
    // The winner stands in the middle, or on the right of two.
    let middle = rect.width() / 2.0 + if rows.len() == 2 { width / 2.0 } else { 0.0 };
    let places = rows.iter().zip([0.0, -1.0, 1.0]).enumerate().map(|(index, (row, offset))| {
        let centre = Vec2::new(middle + offset * width, rect.height() / 2.0);
        let rect = Rect::from_center_size(centre, size.with_x(width - look.pick(6.0, 4.0)));
        place(row, rect, look).once(Entrance::RISE.after(PAUSE * (rows.len() - 1 - index) as f32))
    });
    covering(rect).children(places)
}

fn place(row: &Row, rect: Rect, look: Look) -> Element {
    let (theme, palette, height) = (look.theme, look.theme.palette, rect.height());
    // Those who share a rank share its medal.
    let rank = row.rank.clamp(1, 3) - 1;
    let disc = (height * if rank == 0 { 0.3 } else { 0.2 }).round();
    let medal = match rank {
        0 => {
            let around = Rect::from_center_size(Vec2::splat(disc / 2.0), Vec2::splat(disc * 3.0));
            sized(Vec2::splat(disc))
                .child(picture(covering(around), Art::Rays, palette.accent.with_alpha(0.3)))
                .child(emblem(Emblem::Gold(Glyph::Trophy), disc, false, theme))
        }
        _ => {
            let number = legible(disc * 0.5, palette.on_accent);
            emblem(Emblem::Plain(METALS[rank]), disc, false, theme).child(text(
                row.rank.to_string(),
                number,
                palette.on_accent,
            ))
        }
    };
    let name = strong((height * if rank == 0 { 0.1 } else { 0.075 }).max(14.0));
    let [_, red, green, blue] = METALS[rank].to_be_bytes();
    let metal = Color::srgb_u8(red, green, blue);
    let step = Node {
        flex_direction: FlexDirection::Column,
        border: UiRect::top(px(look.pick(8.0, 4.0))),
        border_radius: BorderRadius::all(px(look.pick(8.0, 4.0))),
        ..sized(Vec2::new(rect.width(), (height * STEPS[rank]).round()))
    };
    let (points, unit) = (strong((height * 0.1).max(14.0)), regular((height * 0.045).max(10.0)));
    let step = step
        .with(BackgroundColor(palette.surface.mix(&metal, 0.12)))
        .with(BorderColor::all(metal))
        .child(text(theme.words.points(row.points), points, palette.text))
        .child(text(say!(theme.words, "points-unit", points = row.points), unit, palette.quiet));
    let node = Node {
        justify_content: JustifyContent::End,
        flex_direction: FlexDirection::Column,
        row_gap: px(height * 0.025),
        ..covering(rect)
    };
    let spoken = say!(theme.words, "numbered-entry", number = row.rank, entry = row.name);
    node.role(Role::Label, &spoken)
        .child(medal)
        .child(theme.fitted(&row.name, name, palette.text, name.one_line(rect.width())))
        .child(step)
}
