//! The engine's best lines, each after its value.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    button::pressable,
    widgets::{column, round, row, sized, text},
};
use crate::ui::{
    Accessible, Build, Element, Theme,
    theme::{Lettering, TARGET, legible, regular},
    view::{EngineLine, Lines},
};

/// Rows that can be pressed, where there is room for that.
pub fn lines(lines: &[EngineLine], room: Vec2, theme: Theme) -> Element {
    let (palette, height) = (theme.palette, (room.y / Lines::ROWS as f32).floor());
    let (size, padding) = match height {
        TARGET.. => (14.0, 8.0),
        22.0.. => (14.0, 0.0),
        15.0.. => (12.0, 0.0),
        _ => (11.0, 0.0),
    };
    let lozenge = Vec2::new(size * 3.6, (height - 2.0).min(size * 1.7)).round();
    let words = Vec2::new(room.x - lozenge.x - 8.0 - 2.0 * padding, height);
    let rows = lines.iter().enumerate().map(|(rank, line)| {
        let (lettering, ink) =
            (regular(size), if rank == 0 { palette.text } else { palette.quiet });
        // Moves are mostly digits, which run together with one space between them.
        let spaced = line.control.label.replace(' ', "\u{a0} ").replace("\u{a0} ›\u{a0}", " ›");
        let moves = as_many_as_fit(&spaced, lettering, words, theme);
        let node = Node {
            height: px(height),
            padding: UiRect::horizontal(px(padding)),
            border_radius: BorderRadius::all(px(12)),
            ..row(8.0)
        };
        let holder = match height {
            TARGET.. => {
                pressable(node, &line.control, [palette.button.with_alpha(0.0), palette.button])
            }
            _ => node.role(Role::Label, line.control.name()),
        };
        holder.child(value(line, rank == 0, lozenge, size, theme)).child(theme.justified(
            moves,
            lettering,
            ink,
            words,
            Justify::Left,
        ))
    });
    Node { width: px(room.x), height: px(room.y), flex_shrink: 0.0, ..column(0.0) }.children(rows)
}

/// As on the pits, a proven value is solid and an estimate is hollow.
fn value(line: &EngineLine, is_best: bool, room: Vec2, size: f32, theme: Theme) -> Element {
    let palette = theme.palette;
    let (ink, fill, edge) = match (line.is_proven, is_best) {
        (true, true) => (palette.on_accent, palette.good, palette.good),
        (true, false) => (palette.text, palette.button_lit, palette.edge),
        (false, true) => (palette.good, palette.panel, palette.good),
        (false, false) => (palette.text, palette.panel, palette.disabled),
    };
    round(Node { border: UiRect::all(px(1)), ..sized(room) })
        .with(BackgroundColor(fill))
        .with(BorderColor::all(edge))
        .child(text(&line.value, legible(size - 1.0, ink), ink))
}

/// The start of a line, cut after a move.
fn as_many_as_fit<'a>(moves: &'a str, lettering: Lettering, room: Vec2, theme: Theme) -> &'a str {
    let ends = moves.match_indices(' ').map(|(end, _)| end).chain([moves.len()]);
    let starts = ends.map(|end| moves[..end].trim_end());
    let starts = Vec::from_iter(starts.filter(|it| !it.ends_with('›')));
    let fits = |start: &&str| theme.ruler.size(start, lettering, Some(room.x - 2.0)).y <= room.y;
    starts[starts.partition_point(fits).saturating_sub(1)]
}
