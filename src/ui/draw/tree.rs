//! A search tree: columns of branches, with lines from the chosen one to those that follow it.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    blocks::Frame,
    button::Button,
    widgets::{covering, segment, sized},
};
use crate::ui::{
    Accessible, Build, Control, Element, TreeColumn,
    theme::{TARGET, strong},
};

const HEADING: f32 = 36.0;
const PITCH: f32 = TARGET + 3.0;

pub fn tree(columns: &[TreeColumn], frame: Frame) -> Element {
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
        let room = Rect::new(left, 0.0, left + width, HEADING - 2.0);
        let heading = theme.fitted(&column.heading, strong(size - 2.0), palette.quiet, room.size());
        let mut parts = vec![covering(room).child(heading)];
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
