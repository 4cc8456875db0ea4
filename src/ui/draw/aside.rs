//! The list of moves beside the board.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Canvas, Layer, OnTable, Style,
    button::{ButtonSize, Fill, button},
    widgets::{centred, covering, row},
};
use crate::{
    frame::Step,
    ui::{
        Control, Layout,
        accessibility::labelled,
        theme::{Lettering, regular, strong},
        view::{Aside, MoveRow},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_aside.in_set(Step::Draw));
}

const NUMBER_WIDTH: f32 = 30.0;
const PADDING: f32 = 4.0;

fn draw_aside(mut canvas: Canvas, aside: Res<Aside>) {
    if !aside.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Aside, |root, style| {
        let Some(list) = &aside.0 else { return };
        let panel = Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::Start,
            align_items: AlignItems::Start,
            border_radius: BorderRadius::all(px(16)),
            ..covering(style.layout.aside)
        };
        let fill = BackgroundColor(style.palette.panel.with_alpha(0.6));
        let width = (style.layout.aside.width() - NUMBER_WIDTH - PADDING) / 2.0;
        root.spawn((panel, fill, labelled(Role::Group, &list.title))).with_children(|panel| {
            let heading = Node { height: px(Layout::ASIDE_HEADING), ..row(0.0) };
            panel.spawn(heading).with_children(|line| {
                print(line, "", regular(12.0), NUMBER_WIDTH, style);
                list.names.iter().for_each(|name| print(line, name, strong(13.0), width, style));
            });
            for moves in &list.rows {
                panel.spawn(row(0.0)).with_children(|line| spawn_row(line, moves, width, style));
            }
        });
    });
}

fn spawn_row(line: &mut ChildSpawnerCommands, moves: &MoveRow, width: f32, style: Style) {
    match moves {
        MoveRow::Moves(number, cells) => {
            print(line, number, regular(12.0), NUMBER_WIDTH, style);
            for cell in cells.iter() {
                match cell {
                    Some(control) => entry(line, control, width, style),
                    None => _ = line.spawn(Node { width: px(width), ..default() }),
                }
            }
        }
        MoveRow::Variation(control) => {
            print(line, "", regular(12.0), NUMBER_WIDTH, style);
            entry(line, control, 2.0 * width, style);
        }
    }
}

fn print(
    line: &mut ChildSpawnerCommands,
    words: &str,
    lettering: Lettering,
    width: f32,
    style: Style,
) {
    let words = style.fitted(words, lettering, style.palette.quiet, lettering.one_line(width));
    line.spawn((Node { width: px(width), ..centred() }, children![words]));
}

/// Only the move on show looks like a button, or the list would be a wall of them.
fn entry(line: &mut ChildSpawnerCommands, control: &Control, width: f32, style: Style) {
    let bare = (Fill(Color::NONE, style.palette.button), BorderColor::all(Color::NONE));
    button(line, control, ButtonSize::fixed(width, 14.0), style)
        .insert(OnTable)
        .insert_if(bare, || !control.is_chosen());
}
