//! A search tree: columns of branches, with lines from the chosen one to those that follow it.

use accesskit::Role;
use bevy::prelude::*;

use crate::ui::{
    Accessible, Build, Control, Draw, Element,
    draw::{
        Frame,
        button::Button,
        face,
        widgets::{covering, segment, sized},
    },
    theme::{TARGET, strong},
    view::Face,
};

const HEADING: f32 = 64.0;
const PITCH: f32 = TARGET + 3.0;

/// From left to right. Each column holds what follows the chosen branch of the last.
#[derive(PartialEq)]
pub struct TreeFigure(pub Vec<TreeColumn>);

#[derive(PartialEq)]
pub struct TreeColumn {
    /// Who chooses among these branches.
    pub face: Face,
    pub heading: String,
    /// Those that were cut are disabled.
    pub branches: Vec<Control>,
    /// The branch whose value backs up.
    pub best: Option<usize>,
}

impl Draw for TreeFigure {
    fn draw(&self, frame: Frame) -> Element {
        tree(&self.0, frame)
    }
}

fn tree(columns: &[TreeColumn], frame: Frame) -> Element {
    let (theme, palette) = (frame.theme, frame.theme.palette);
    let (gap, size) = if frame.is_narrow() { (14.0, 13.0) } else { (80.0, 18.0) };
    let width = (frame.width + gap) / columns.len() as f32 - gap;
    let rows = columns.iter().map(|it| it.branches.len()).max().unwrap_or(0) as f32;
    let place = |column: usize, row: usize| {
        let spare_rows = rows - columns[column].branches.len() as f32;
        let top = HEADING + (row as f32 + spare_rows / 2.0) * PITCH;
        let corner = Vec2::new(column as f32 * (width + gap), top);
        Rect::from_corners(corner, corner + Vec2::new(width, TARGET))
    };
    let mut parent: Option<Rect> = None;
    let groups = columns.iter().enumerate().map(|(index, column)| {
        let left = place(index, 0).min.x;
        let (room, disc) =
            (Rect::new(left, 0.0, left + width, HEADING - 4.0), f32::round(size * 1.8));
        let under = room.size() - Vec2::Y * (disc + 2.0);
        let heading =
            Node { flex_direction: FlexDirection::Column, row_gap: px(2), ..covering(room) }
                .child(face(&column.face, disc, false, theme))
                .child(theme.fitted(&column.heading, strong(size - 2.0), palette.text, under));
        let mut parts = vec![heading];
        for (row, branch) in column.branches.iter().enumerate() {
            let rect = place(index, row);
            parts.extend(parent.map(|from| {
                let ends = [from.center().with_x(from.max.x), rect.center().with_x(left)];
                match branch.enabled {
                    _ if column.best == Some(row) => segment(ends, 4.0, palette.accent),
                    true => segment(ends, 1.5, palette.quiet),
                    // It stops short, as the search did.
                    false => segment([ends[0], ends[0].lerp(ends[1], 0.6)], 1.5, palette.bad),
                }
            }));
            parts.push(covering(rect).child(Button::fixed(width, size).of(branch, theme)));
        }
        parent = column.branches.iter().position(Control::is_chosen).map(|row| place(index, row));
        covering(default()).role(Role::RadioGroup, &column.heading).children(parts)
    });
    sized(Vec2::new(frame.width, HEADING + rows * PITCH)).children(groups)
}
