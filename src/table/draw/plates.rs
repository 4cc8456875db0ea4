//! Round the board: each side's name, the way that it sows, and its pits' numbers.

use bevy::prelude::*;
use mancala_rules::{Bowl, Pit};

use super::count_size;
use crate::{
    frame::Step,
    table::{BoardLayout, layout::NAME_LINE},
    ui::{
        Build, Canvas, Element, Layer, Palette, Shape, Theme,
        draw::widgets::{covering, pinned, text},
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
const PLAQUE_PADDING: f32 = 6.0;

fn draw_plates(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    view: Res<BoardView>,
    mut drawn: Local<Vec<NamePlate>>,
) {
    let plates: Vec<_> = view.sides.iter().map(|side| side.plate.clone()).collect();
    let has_changed = plates != *drawn || layout.is_changed();
    *drawn = plates;
    canvas.draw(Layer::Plates, has_changed, |theme| {
        let mut all = Vec::new();
        for side in &view.sides {
            all.push(match layout.plan.upright {
                true if layout.plan.has_stores_in_lane() => heading(&side.plate, &layout, theme),
                true => upright_plate(&side.plate, &layout, theme),
                false => level_plate(&side.plate, &layout, theme),
            });
            all.extend(layout.plan.upright.then(|| upright_arrow(&side.plate, &layout, theme)));
            for &(pit, ..) in side.pits.iter().filter(|_| side.plate.numbered) {
                let lettering = regular((count_size(&layout) - 3.0).max(12.0));
                let number = text(pit.number().to_string(), lettering, theme.palette.quiet);
                let pin = pinned(number_point(pit, &layout)).with(layout.facing(pit.side()));
                all.push(pin.child(number));
            }
        }
        all
    });
}

fn number_point(pit: Pit, layout: &BoardLayout) -> Vec2 {
    let gap = if layout.shape == Shape::Wide { 20.0 } else { 10.0 };
    layout.to_ui(layout.edge_beside(pit) + layout.outwards(pit.side()) * gap / layout.unit)
}

/// Weight too tells whose turn it is, for those who cannot tell by colour.
fn look(plate: &NamePlate, palette: &Palette) -> (fn(f32) -> Lettering, Color) {
    if plate.to_move { (strong, palette.accent) } else { (regular, palette.quiet) }
}

fn lines(plate: &NamePlate) -> Vec<String> {
    // The clock comes first, so that a long name cannot push it out.
    plate.clock.clone().into_iter().chain([plate.name.clone()]).chain(plate.note.clone()).collect()
}

/// The name on a plaque at the end of its row.
fn upright_plate(plate: &NamePlate, layout: &BoardLayout, theme: Theme) -> Element {
    let (lettering, ink) = look(plate, theme.palette);
    let outwards = layout.outwards(plate.side).x;
    let store = layout.bowl_rect(Bowl::Store(plate.side));
    let width = (store.min.x - 2.0 * PLAQUE_PADDING - 8.0).min(110.0);
    let (name, lettering_of_name) =
        (lines(plate).join("\n"), lettering(if width < 110.0 { 12.0 } else { 14.0 }));
    let taken = theme.ruler.width(&name, lettering_of_name).min(width);
    let offset = store.half_size().x + 3.0 + PLAQUE_PADDING + taken / 2.0;
    let name = theme.fitted(&name, lettering_of_name, ink, Vec2::new(width, 48.0));
    let plaque = Node {
        padding: UiRect::axes(px(PLAQUE_PADDING), px(3)),
        border_radius: BorderRadius::all(px(10)),
        flex_shrink: 0.0,
        ..default()
    };
    pinned(store.center() + Vec2::X * outwards * offset)
        .with(layout.facing(plate.side))
        .child(plaque.with(BackgroundColor(theme.palette.badge)).child(name))
}

/// The name above its row.
fn heading(plate: &NamePlate, layout: &BoardLayout, theme: Theme) -> Element {
    let ((lettering, ink), board) = (look(plate, theme.palette), layout.board_rect());
    let (edge, justify_content) = match layout.outwards(plate.side).x > 0.0 {
        true => (board.max.x, JustifyContent::End),
        false => (board.min.x, JustifyContent::Start),
    };
    let middle = layout.centre.x + (edge - layout.centre.x).signum() * PLAQUE_PADDING;
    let rect = Rect::new(middle, board.min.y - NAME_LINE, edge, board.min.y);
    let (name, lettering) = (theme.words.facts(lines(plate)), lettering(13.0));
    let name = theme.fitted(&name, lettering, ink, lettering.one_line(rect.width()));
    Node { justify_content, ..covering(rect) }.child(name.with(layout.facing(plate.side)))
}

/// Between the row's first two pits.
fn upright_arrow(plate: &NamePlate, layout: &BoardLayout, theme: Theme) -> Element {
    let ((lettering, ink), along) = (look(plate, theme.palette), layout.along(plate.side));
    let arrow = if along.y < 0.0 { "↓" } else { "↑" };
    let start = number_point(Pit::new(plate.side, 0), layout) - along * layout.unit / 2.0;
    pinned(start).child(text(arrow, lettering(16.0), ink))
}

/// The name and its row's arrow, at the corner by its store.
fn level_plate(plate: &NamePlate, layout: &BoardLayout, theme: Theme) -> Element {
    let ((lettering, ink), board) = (look(plate, theme.palette), layout.board_rect());
    let (lettering, height) =
        if layout.shape == Shape::Wide { (lettering(17.0), 40.0) } else { (lettering(13.0), 22.0) };
    let is_near = plate.side == layout.near;
    let ends_on_the_right = layout.along(plate.side).x > 0.0;
    let reads_rightwards = ends_on_the_right != (layout.across == Some(plate.side));
    let with_arrow = |plate: &NamePlate| match theme.words.facts(lines(plate)) {
        name if reads_rightwards => format!("{name}  →"),
        name => format!("←  {name}"),
    };
    let label = with_arrow(plate);
    // It must end before the last pit's number. A long name moves out past the numbers if there is
    // room there. Otherwise it spills into the margin, then shrinks.
    let last_number = number_point(Pit::new(layout.near, layout.plan.pits - 1), layout).x;
    let reach = board.half_size().x - INSET - (last_number - layout.centre.x).abs() - CLEARANCE;
    let needed = theme.ruler.width(&label, lettering) + 1.0;
    let most_spill = board.min.x + INSET - 2.0;
    let is_outside =
        needed > reach + most_spill && board.min.y - layout.middle().min.y >= 1.25 * height;
    let (spill, reach, out) = match is_outside {
        true => (0.0, board.width() - 2.0 * INSET, 0.6 * height),
        false => ((needed - reach).clamp(0.0, most_spill), reach, 0.0),
    };
    let (inset, width) = (board.inflate(spill - INSET), reach + spill);
    let top = if is_near { board.max.y + out } else { board.min.y - height - out };
    let (left, justify_content) = match ends_on_the_right {
        true => (inset.max.x - width, JustifyContent::End),
        false => (inset.min.x, JustifyContent::Start),
    };
    let rect = Rect::new(left, top, left + width, top + height);
    // Where both will not fit, a level's name says more than "Computer" does.
    let room = lettering.one_line(width);
    let label = match &plate.note {
        Some(note) if theme.ruler.fit(&label, lettering, room).0 != label => {
            with_arrow(&NamePlate { name: note.clone(), note: None, ..plate.clone() })
        }
        _ => label,
    };
    let label = theme.fitted(&label, lettering, ink, room);
    Node { justify_content, ..covering(rect) }.child(label.with(layout.facing(plate.side)))
}
