//! Small painted boards: the setup screen's pictures and the help's diagrams.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::BoardPlan;
use mancala_rules::{Bowl, Position, Side, Style};
use mancala_text::Diagram;

use super::{
    blocks::Frame,
    pictures::{Art, picture},
    widgets::{column, pill, pinned, ring, row, sized, text},
};
use crate::ui::{
    Accessible, Build, Element, Palette,
    theme::{regular, strong},
};

pub fn plan_of(style: Style, position: &Position) -> BoardPlan {
    BoardPlan { snug: true, ..BoardPlan::new(style, position.row(Side::South).len() as u8) }
}

/// A board that fits into this room.
pub fn small_board(plan: BoardPlan, position: Position, room: Vec2) -> Element {
    let size = plan.size() * (room / plan.size()).min_element();
    picture(sized(size), Art::Board(plan, position), Color::WHITE)
}

/// The same, with each bowl's count in letters of this size.
pub fn counted_board(
    plan: BoardPlan,
    position: Position,
    room: Vec2,
    letters: f32,
    palette: &Palette,
) -> Element {
    let unit = (room / plan.size()).min_element();
    let size = plan.size() * unit;
    let pinned = |at: Vec2| pinned(size / 2.0 + at * Vec2::new(unit, -unit));
    let counts = position.bowls().filter_map(|bowl| match bowl {
        Bowl::Pit(pit) if position.is_tuzdik(pit) => None,
        Bowl::Pit(pit) if position.is_burnt(pit) => {
            Some(pinned(plan.bowl(bowl).centre).child(text("×", strong(unit * 0.8), palette.text)))
        }
        _ => {
            let count =
                pill(position.seeds(bowl).to_string(), letters, palette.text, palette.badge);
            Some(pinned(plan.badge(bowl)).child(count))
        }
    });
    sized(size).child(small_board(plan, position, size)).children(counts)
}

pub fn diagram(diagram: &Diagram, frame: Frame) -> Element {
    let (node, width, arrow) = match frame.width > 520.0 {
        true => (row(4.0), frame.width / 2.0 - 18.0, "→"),
        false => (column(0.0), frame.width.min(380.0), "↓"),
    };
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
        .role(Role::Figure, &diagram.spoken)
        .child(board(diagram, diagram.before, diagram.played.into(), width, frame))
        .child(text(arrow, regular(18.0), frame.theme.palette.quiet))
        .child(board(diagram, diagram.after, diagram.landing, width, frame))
}

fn board(diagram: &Diagram, position: Position, ringed: Bowl, width: f32, frame: Frame) -> Element {
    let palette = frame.theme.palette;
    let plan = BoardPlan { clockwise: diagram.clockwise, ..plan_of(diagram.style, &position) };
    let unit = width / plan.size().x;
    let size = plan.size() * unit;
    let point = |at: Vec2| size / 2.0 + at * Vec2::new(unit, -unit);
    let hollow = plan.bowl(ringed);
    let rim = Rect::from_center_half_size(point(hollow.centre), hollow.half_size * unit);
    let numbers = position.pits(Side::South).map(|pit| {
        let under = point(plan.bowl(pit.into()).centre).with_y(size.y + 8.0);
        pinned(under).child(text(pit.number().to_string(), regular(11.0), palette.quiet))
    });
    Node { margin: UiRect::bottom(px(16)), ..sized(size) }
        .child(counted_board(plan, position, size, 10.0, palette))
        .child(ring(rim, 2.0, palette.accent_lit))
        .children(numbers)
}
