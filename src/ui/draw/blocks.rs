//! The kinds of block that a page's body is made of.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    button::{Button, natural_width},
    diagram::diagram,
    label::IconPlace,
    pictures::qr_code,
    widgets::{centred, column, prose, row},
};
use crate::ui::{
    Accessible, Block, Build, Control, Element, Theme,
    theme::{Lettering, TARGET, regular, strong},
};

const GAP: f32 = 6.0;
/// The height of a row that has a second line.
const TWO_LINES: f32 = 56.0;
const LABEL_WIDTH: f32 = 88.0;

/// The room that a block has.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub width: f32,
    pub justify: Justify,
    pub theme: Theme<'a>,
}

impl Frame<'_> {
    pub fn is_narrow(self) -> bool {
        self.width < 380.0
    }

    pub fn text_size(self) -> f32 {
        if self.theme.layout.is_small() { 14.0 } else { 16.0 }
    }

    pub fn block(self, block: &Block) -> Element {
        let (palette, size) = (self.theme.palette, self.text_size());
        match block {
            Block::Heading(text) => Node { margin: UiRect::top(px(8)), ..column(0.0) }
                .child(prose(text, strong(size), palette.accent, self.justify).heading(3, text)),
            Block::Text(text) => prose(text, regular(size).airy(), palette.text, self.justify),
            Block::Note(text) => prose(text, regular(size - 2.0), palette.quiet, self.justify),
            Block::Choice(label, options) => self.choice(label, options),
            Block::Doors(controls) => {
                let door = Button::door(self.width, 72.0).unbounded();
                column(8.0).children(controls.iter().map(|it| door.of(it, self.theme)))
            }
            Block::Row(controls) => self.grid(controls, self.width, 80.0),
            Block::Tiles(controls) => self.tiles(controls),
            Block::List(controls) => {
                let button = Button::growing(self.width, size).with_icon(IconPlace::Leading);
                let height =
                    |it: &Control| if it.label.contains('\n') { TWO_LINES } else { TARGET };
                column(GAP).children(
                    controls.iter().map(|it| button.at_least(height(it)).of(it, self.theme)),
                )
            }
            Block::Pairs(pairs) => column(8.0).children(pairs.iter().map(|it| self.pair(it))),
            Block::Score(sides) => self.score(sides),
            Block::Table(rows) => self.table(rows),
            Block::Diagram(it) => diagram(it, self),
            Block::Figure(figure) => figure.draw(self),
            Block::Code(link, spoken) => {
                let room = (self.theme.layout.middle.height() * 0.36).clamp(120.0, 230.0);
                centred().role(Role::Image, spoken).children(qr_code(link, room, self.theme.layout))
            }
        }
    }

    fn grid(self, controls: &[Control], width: f32, least: f32) -> Element {
        let (node, width) = even_grid(controls.len(), width, least.min(width / 3.0 - GAP));
        let button = Button::growing(width, self.text_size() - 1.0);
        node.children(controls.iter().map(|it| button.of(it, self.theme)))
    }

    fn tiles(self, controls: &[Control]) -> Element {
        let (node, width) = even_grid(controls.len(), self.width, 70.0);
        let (height, icon, text) = match self.theme.layout.canvas {
            Vec2 { x: 500.0.., y: 500.0.. } => (78.0, 28.0, 15.0),
            Vec2 { y: 700.0.., .. } => (68.0, 26.0, 13.0),
            _ => (56.0, 22.0, 12.0),
        };
        let button =
            Button::growing(width, text).at_least(height).with_icon(IconPlace::Above(icon));
        node.children(controls.iter().map(|it| button.of(it, self.theme)))
    }

    fn pair(self, [main, beside]: &[Control; 2]) -> Element {
        let (size, theme) = (self.text_size() - 1.0, self.theme);
        let main_button = Button::growing(self.width - TARGET - GAP, size).at_least(TWO_LINES);
        row(GAP)
            .child(main_button.with_icon(IconPlace::Leading).of(main, theme))
            .child(Button::icon(TARGET).bare().of(beside, theme))
    }

    /// Text in a column of this width, as many lines high as it needs.
    fn cell(self, words: &str, lettering: Lettering, ink: Color, width: f32) -> Element {
        let room = Vec2::new(width, f32::INFINITY);
        Node { width: px(width), ..default() }.child(self.theme.justified(
            words,
            lettering,
            ink,
            room,
            Justify::Left,
        ))
    }

    fn choice(self, label: &str, options: &[Control]) -> Element {
        let (size, theme) = (self.text_size(), self.theme);
        let (node, label_width, width) = match self.is_narrow() {
            true => (column(3.0), self.width, self.width),
            false => (row(0.0), LABEL_WIDTH, self.width - LABEL_WIDTH),
        };
        let widths = options.iter().map(|option| natural_width(option, size - 1.0, theme));
        node.role(Role::RadioGroup, label)
            .child(self.cell(label, regular(size), theme.palette.text, label_width))
            .child(self.grid(options, width, widths.fold(0.0, f32::max)))
    }

    fn score(self, sides: &[(String, u8); 2]) -> Element {
        let (palette, size) = (self.theme.palette, self.text_size());
        row(0.0).children(sides.iter().map(|(name, seeds)| {
            let is_best = sides.iter().all(|(_, other)| seeds >= other);
            let ink = if is_best { palette.accent } else { palette.text };
            Node { width: percent(50), flex_direction: FlexDirection::ColumnReverse, ..default() }
                .child(prose(name, regular(size), palette.quiet, Justify::Center))
                .child(prose(&seeds.to_string(), strong(size * 2.6), ink, Justify::Center))
        }))
    }

    fn table(self, rows: &[Vec<String>]) -> Element {
        let (palette, size) = (self.theme.palette, self.text_size() - 1.0);
        column(0.0).role(Role::Table, "").children(rows.iter().enumerate().map(|(index, cells)| {
            let (role, lettering, ink) = match index {
                0 => (Role::ColumnHeader, strong(size - 1.0), palette.quiet),
                _ => (Role::Cell, regular(size), palette.text),
            };
            let width = (self.width + GAP) / cells.len() as f32 - GAP;
            Node { padding: UiRect::vertical(px(6)), border: UiRect::bottom(px(1)), ..row(GAP) }
                .with(BorderColor::all(palette.line))
                .role(Role::Row, "")
                .children(
                    cells.iter().map(|it| self.cell(it, lettering, ink, width).role(role, it)),
                )
        }))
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
        flex_shrink: 0.0,
        ..row(GAP)
    };
    (node, (width + GAP) / columns as f32 - GAP)
}
