//! Beside the board: the pits' numbers, and the way that each side sows.

use bevy::prelude::*;
use mancala_rules::Pit;

use super::count_size;
use crate::{
    frame::Step,
    table::BoardLayout,
    ui::{
        Build, Canvas, Layer, Shape,
        draw::widgets::{pinned, text},
        theme::regular,
        view::BoardView,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_numbers.in_set(Step::Draw));
}

fn draw_numbers(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    view: Res<BoardView>,
    mut numbered: Local<Vec<Pit>>,
) {
    let sides = view.sides.iter().filter(|side| side.plate.numbered);
    let latest = sides.flat_map(|side| &side.pits).map(|&(pit, ..)| pit).collect();
    let has_changed = std::mem::replace(&mut *numbered, latest) != *numbered;
    canvas.draw(Layer::Numbers, has_changed || layout.is_changed(), |theme| {
        let size = (count_size(&layout) - 4.0).max(12.0);
        let print = |words: &str| text(words, regular(size), theme.palette.quiet);
        let gap = if layout.shape == Shape::Wide { 16.0 } else { 8.0 };
        let mut all = Vec::new();
        for &pit in numbered.iter() {
            let (side, along) = (pit.side(), layout.along(pit.side()));
            let at = layout.edge_beside(pit) + layout.outwards(side) * gap / layout.unit;
            let number = print(&pit.number().to_string());
            all.push(pinned(layout.to_ui(at)).with(layout.facing(side)).child(number));
            if pit.index() == 0 {
                let way = UiTransform::from_rotation(Rot2::radians(-along.to_angle()));
                all.push(pinned(layout.to_ui(at + along / 2.0)).with(way).child(print("→")));
            }
        }
        all
    });
}
