//! A search tree: columns of branches, with lines from the chosen one to those that follow it.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    blocks::Frame,
    button::{ButtonSize, button},
    widgets::{covering, segment},
};
use crate::ui::{
    Control, TreeColumn,
    accessibility::labelled,
    theme::{TARGET, strong},
};

const HEADING: f32 = 36.0;
const PITCH: f32 = TARGET + 3.0;

pub fn spawn(list: &mut ChildSpawnerCommands, columns: &[TreeColumn], frame: Frame) {
    let (style, palette, count) = (frame.style, frame.style.palette, columns.len() as f32);
    let (gap, size) = if frame.is_narrow() { (14.0, 13.0) } else { (80.0, 18.0) };
    let width = (frame.width + gap) / count - gap;
    let rows = columns.iter().map(|it| it.branches.len()).max().unwrap_or(0) as f32;
    let place = |column: usize, row: usize| {
        let spare_rows = rows - columns[column].branches.len() as f32;
        let top = HEADING + (row as f32 + spare_rows / 2.0) * PITCH;
        let corner = Vec2::new(column as f32 * (width + gap), top);
        Rect::from_corners(corner, corner + Vec2::new(width, TARGET))
    };
    let whole = Node { width: px(frame.width), height: px(HEADING + rows * PITCH), ..default() };
    list.spawn(whole).with_children(|tree| {
        let mut parent: Option<Rect> = None;
        for (index, column) in columns.iter().enumerate() {
            let left = place(index, 0).min.x;
            let room = Rect::new(left, 0.0, left + width, HEADING - 2.0);
            let heading =
                style.fitted(&column.heading, strong(size - 2.0), palette.quiet, room.size());
            tree.spawn((covering(room), children![heading]));
            let group = (covering(default()), labelled(Role::RadioGroup, &column.heading));
            tree.spawn(group).with_children(|group| {
                for (row, branch) in column.branches.iter().enumerate() {
                    let (rect, is_best) = (place(index, row), column.best == Some(row));
                    if let Some(from) = parent {
                        let ends = [from.center().with_x(from.max.x), rect.center().with_x(left)];
                        group.spawn(match (is_best, branch.enabled) {
                            (true, _) => segment(ends, 4.0, palette.accent),
                            (_, true) => segment(ends, 1.5, palette.quiet),
                            // It stops short, as the search did.
                            _ => segment([ends[0], ends[0].lerp(ends[1], 0.6)], 1.5, palette.bad),
                        });
                    }
                    group.spawn(covering(rect)).with_children(|cell| {
                        button(cell, branch, ButtonSize::fixed(width, size), style);
                    });
                }
            });
            let chosen = column.branches.iter().position(Control::is_chosen);
            parent = chosen.map(|row| place(index, row));
        }
    });
}
