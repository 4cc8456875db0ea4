//! The kinds of block that a page's body is made of.

use accesskit::Role;
use bevy::{prelude::*, text::LineHeight};
use mancala_rules::{Look, Position};

use super::{
    Style,
    diagram::{self, Scene},
    widgets::{button, centred, column, prose, row},
};
use crate::ui::{
    accessibility::labelled,
    theme::{LETTER_WIDTH, TARGET, regular, strong},
    view::{Block, Control},
};

const GAP: f32 = 6.0;
const LABEL_WIDTH: f32 = 88.0;

/// The room that a block has.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub width: f32,
    pub justify: Justify,
    pub style: Style<'a>,
}

impl Frame<'_> {
    pub fn is_narrow(self) -> bool {
        self.width < 380.0
    }

    fn text_size(self) -> f32 {
        if self.style.layout.canvas.min_element() < 500.0 { 14.0 } else { 16.0 }
    }
}

pub fn spawn(list: &mut ChildSpawnerCommands, block: &Block, frame: Frame) {
    let (palette, size) = (frame.style.palette, frame.text_size());
    match block {
        Block::Heading(text) => {
            let node = Node { margin: UiRect::top(px(8)), ..default() };
            list.spawn((prose(text, strong(size), palette.accent, frame.justify), node));
        }
        Block::Text(text) => {
            list.spawn((
                prose(text, regular(size), palette.text, frame.justify),
                LineHeight::RelativeToFont(1.4),
            ));
        }
        Block::Note(text) => {
            _ = list.spawn(prose(text, regular(size - 2.0), palette.quiet, frame.justify))
        }
        Block::Choice(label, options) => choice(list, label, options, frame),
        Block::Games(games) => game_cards(list, games, frame),
        Block::Row(controls) => grid(list, controls, frame.width, 80.0, frame),
        Block::List(controls) => {
            list.spawn(column(GAP)).with_children(|list| {
                for control in controls {
                    button(list, control, default(), size, frame.style);
                }
            });
        }
        Block::Score(sides) => score(list, sides, frame),
        Block::Table(rows) => table(list, rows, frame),
        Block::Diagram(diagram) => diagram::spawn(list, diagram, frame),
    }
}

/// Equal columns, in as few equal rows as give each of `cells` at least `least` of `width`.
fn even_grid(cells: usize, width: f32, least: f32) -> (Node, f32) {
    let fit = (((width + GAP) / (least + GAP)) as usize).max(1);
    let columns = cells.div_ceil(cells.div_ceil(fit).max(1)).max(1);
    let node = Node {
        display: Display::Grid,
        width: px(width),
        grid_template_columns: RepeatedGridTrack::flex(columns as u16, 1.0),
        align_items: AlignItems::Stretch,
        ..row(GAP)
    };
    (node, (width + GAP) / columns as f32 - GAP)
}

fn grid(
    parent: &mut ChildSpawnerCommands,
    controls: &[Control],
    width: f32,
    least: f32,
    frame: Frame,
) {
    parent.spawn(even_grid(controls.len(), width, least.min(width / 3.0 - GAP)).0).with_children(
        |grid| {
            for control in controls {
                button(grid, control, default(), frame.text_size() - 1.0, frame.style);
            }
        },
    );
}

fn choice(list: &mut ChildSpawnerCommands, label: &str, options: &[Control], frame: Frame) {
    let (node, width) = match frame.is_narrow() {
        true => (column(3.0), frame.width),
        false => (row(0.0), frame.width - LABEL_WIDTH),
    };
    list.spawn((node, labelled(Role::RadioGroup, label))).with_children(|group| {
        let name =
            prose(label, regular(frame.text_size()), frame.style.palette.text, Justify::Left);
        group.spawn((Node { width: px(LABEL_WIDTH), ..default() }, children![name]));
        let longest = options.iter().map(|option| option.label.chars().count()).max().unwrap_or(0);
        let least = longest as f32 * LETTER_WIDTH * frame.text_size() + GAP;
        grid(group, options, width, least.max(TARGET), frame);
    });
}

fn game_cards(list: &mut ChildSpawnerCommands, games: &[(Control, Look, Position)], frame: Frame) {
    let (grid, width) = even_grid(games.len(), frame.width, 110.0);
    list.spawn((grid, labelled(Role::RadioGroup, "Game"))).with_children(|grid| {
        for &(ref control, look, position) in games {
            let shape = Node { flex_direction: FlexDirection::ColumnReverse, ..default() };
            let size = Vec2::new(width - 20.0, (width - 20.0) * 0.42);
            let picture = Node { width: px(size.x), height: px(size.y), ..centred() };
            button(grid, control, shape, frame.text_size(), frame.style)
                .with_child((picture, Scene { look, position, size }));
        }
    });
}

fn score(list: &mut ChildSpawnerCommands, sides: &[(String, u8); 2], frame: Frame) {
    let palette = frame.style.palette;
    let best = sides[0].1.max(sides[1].1);
    list.spawn(row(0.0)).with_children(|row| {
        for (name, seeds) in sides {
            let ink = if *seeds == best { palette.accent } else { palette.text };
            row.spawn((
                Node {
                    width: percent(50),
                    flex_direction: FlexDirection::ColumnReverse,
                    ..default()
                },
                children![
                    prose(name, regular(frame.text_size()), palette.quiet, Justify::Center),
                    prose(
                        &seeds.to_string(),
                        strong(frame.text_size() * 2.6),
                        ink,
                        Justify::Center
                    ),
                ],
            ));
        }
    });
}

fn table(list: &mut ChildSpawnerCommands, rows: &[Vec<String>], frame: Frame) {
    let (palette, size) = (frame.style.palette, frame.text_size() - 1.0);
    list.spawn(column(0.0)).with_children(|table| {
        for (index, cells) in rows.iter().enumerate() {
            let line = Node {
                padding: UiRect::vertical(px(6)),
                border: UiRect::bottom(px(1)),
                ..row(GAP)
            };
            table.spawn((line, BorderColor::all(palette.edge))).with_children(|line| {
                for cell in cells {
                    let (font, ink) = match index {
                        0 => (strong(size - 1.0), palette.quiet),
                        _ => (regular(size), palette.text),
                    };
                    let width = (frame.width + GAP) / cells.len() as f32 - GAP;
                    line.spawn((
                        Node { width: px(width), ..column(0.0) },
                        children![prose(cell, font, ink, Justify::Left)],
                    ));
                }
            });
        }
    });
}
