//! Round the board: each side's name, the way that it sows, and its pits' numbers.

use bevy::prelude::*;
use mancala_rules::{Bowl, Pit};
use mancala_text::Words;

use super::count_size;
use crate::{
    frame::Step,
    language::Language,
    table::BoardLayout,
    ui::{
        Palette, Shape,
        draw::{
            Canvas, Layer, Style,
            widgets::{covering, pinned, text},
        },
        theme::{Lettering, regular, strong},
        view::{BoardView, NamePlate},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_plates.in_set(Step::Draw));
}

/// From the board's end to a name.
const INSET: f32 = 12.0;
/// From a name to the middle of the nearest pit number.
const CLEARANCE: f32 = 14.0;

fn draw_plates(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    view: Res<BoardView>,
    language: Res<Language>,
    mut drawn: Local<Vec<NamePlate>>,
) {
    let plates: Vec<_> = view.sides.iter().map(|side| side.plate.clone()).collect();
    if plates == *drawn && !canvas.is_restyled() && !layout.is_changed() {
        return;
    }
    *drawn = plates;
    canvas.redraw(Layer::Plates, |root, style| {
        for side in &view.sides {
            match layout.plan.upright {
                true => upright_plate(root, &side.plate, &layout, style),
                false => level_plate(root, &side.plate, language.words(), &layout, style),
            }
            for &(pit, ..) in side.pits.iter().filter(|_| side.plate.numbered) {
                let lettering = regular((count_size(&layout) - 3.0).max(12.0));
                let number = text(pit.number().to_string(), lettering, style.palette.quiet);
                root.spawn((pinned(number_point(pit, &layout)), children![number]));
            }
        }
    });
}

fn number_point(pit: Pit, layout: &BoardLayout) -> Vec2 {
    let gap = if layout.shape == Shape::Wide { 20.0 } else { 11.0 };
    layout.to_ui(layout.edge_beside(pit) + layout.outwards(pit.side()) * gap / layout.unit)
}

/// Weight too tells whose turn it is, for those who cannot tell by colour.
fn look(plate: &NamePlate, palette: &Palette) -> (fn(f32) -> Lettering, Color) {
    if plate.to_move { (strong, palette.accent) } else { (regular, palette.quiet) }
}

fn lines(plate: &NamePlate) -> Vec<String> {
    [plate.name.clone()].into_iter().chain(plate.note.clone()).collect()
}

/// The name in the margin by its store, and an arrow at the start of its row.
fn upright_plate(
    root: &mut ChildSpawnerCommands,
    plate: &NamePlate,
    layout: &BoardLayout,
    style: Style,
) {
    let ((lettering, ink), board) = (look(plate, style.palette), layout.board_rect());
    let (edge, outwards, arrow) = match plate.side == layout.near {
        true => (board.min.x, -1.0, "↓"),
        false => (board.max.x, 1.0, "↑"),
    };
    let room = Vec2::new((board.min.x - 4.0).min(110.0), 48.0);
    let level_with = |side| layout.bowl_rect(Bowl::Store(side)).center().y;
    let centre = Vec2::new(edge + outwards * room.x / 2.0, level_with(plate.side));
    let size = if room.x < 80.0 { 12.0 } else { 14.0 };
    let name = style.fitted(&lines(plate).join("\n"), lettering(size), ink, room);
    root.spawn((covering(Rect::from_center_size(centre, room)), children![name]));
    // There it leaves the margin beside the pits for hints and values.
    let start = Vec2::new(edge + outwards * 38.0, level_with(!plate.side));
    root.spawn((pinned(start), children![text(arrow, lettering(22.0), ink)]));
}

/// The name and its row's arrow, at the corner by its store.
fn level_plate(
    root: &mut ChildSpawnerCommands,
    plate: &NamePlate,
    words: Words,
    layout: &BoardLayout,
    style: Style,
) {
    let ((lettering, ink), board) = (look(plate, style.palette), layout.board_rect());
    let (lettering, height) =
        if layout.shape == Shape::Wide { (lettering(17.0), 40.0) } else { (lettering(13.0), 22.0) };
    let (name, is_near) = (words.facts(lines(plate)), plate.side == layout.near);
    let label = if is_near { format!("{name}  →") } else { format!("←  {name}") };
    // It must end before the last pit's number. A long name spills into the margin, then shrinks.
    let last_number = number_point(Pit::new(layout.near, layout.plan.pits - 1), layout).x;
    let reach = board.max.x - INSET - last_number - CLEARANCE;
    let needed = style.ruler.width(&label, lettering) + 1.0;
    let spill = (needed - reach).clamp(0.0, board.min.x + INSET - 2.0);
    let (inset, width) = (board.inflate(spill - INSET), reach + spill);
    let (rect, justify_content) = match is_near {
        true => (
            Rect::new(inset.max.x - width, board.max.y, inset.max.x, board.max.y + height),
            JustifyContent::End,
        ),
        false => (
            Rect::new(inset.min.x, board.min.y - height, inset.min.x + width, board.min.y),
            JustifyContent::Start,
        ),
    };
    let label = style.fitted(&label, lettering, ink, lettering.one_line(width));
    root.spawn((Node { justify_content, ..covering(rect) }, children![label]));
}
