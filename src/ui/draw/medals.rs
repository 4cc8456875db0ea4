//! A ladder's medals in a row, from bronze to gold.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    blocks::Frame,
    pictures::{Art, filled, picture},
    widgets::{centred, covering, text},
};
use crate::ui::{Medal, accessibility::labelled, theme::regular};

const GAP: f32 = 3.0;
/// The medal that stands out is this much larger than the others.
const GROWTH: f32 = 1.3;
/// Its glow is this much wider than it, and must stay within the row or the page would scroll.
const HALO: f32 = 1.5;

pub fn spawn(list: &mut ChildSpawnerCommands, medals: &[Medal], spoken: &str, frame: Frame) {
    let count = medals.len() as f32;
    let largest: f32 = if frame.style.layout.is_small() { 26.0 } else { 38.0 };
    let usual = largest.min((frame.width - GAP * count) / (count + GROWTH * HALO - 1.0)).floor();
    let lettering = regular(frame.text_size() - 2.0);
    let taken = (usual + GAP) * (count + GROWTH * HALO);
    let has_room_for_count = taken + frame.style.ruler.width(spoken, lettering) < frame.width;
    let row = Node { column_gap: px(GAP), height: px(usual * GROWTH * HALO), ..centred() };
    list.spawn((row, labelled(Role::Image, spoken))).with_children(|row| {
        for (rung, medal) in medals.iter().enumerate() {
            let size = if medal.stands_out { (usual * GROWTH).round() } else { usual };
            let art = Art::Medal((100 * rung / (medals.len() - 1).max(1)) as u8, medal.is_won);
            row.spawn(centred()).with_children(|place| {
                if medal.stands_out {
                    let halo = Rect::new(0.0, 0.0, size, size)
                        .inflate((size * (HALO - 1.0) / 2.0).floor() - 1.0);
                    place.spawn((
                        covering(halo),
                        filled(Art::Glow, size, frame.style.palette.accent),
                    ));
                }
                place.spawn(picture(art, size, Color::WHITE));
            });
        }
        if has_room_for_count {
            let margin = UiRect::left(px(2.0 * GAP));
            row.spawn(Node { margin, ..centred() }).with_child(text(
                spoken,
                lettering,
                frame.style.palette.quiet,
            ));
        }
    });
}
