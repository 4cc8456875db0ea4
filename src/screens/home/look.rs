//! How the home screen is laid out: in one column on an upright window, and else in two.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::{BoardPlan, Glyph};
use mancala_rules::{Position, Style};
use mancala_text::say;

use crate::{
    parts::opponents::Opponents,
    screens::boards::Boards,
    ui::{
        Accessible, Build, Control, Draw, Element, Panel, Shape, Theme,
        draw::{
            Frame, IconPlace,
            button::Button,
            diagram::{counted_board, plan_of, small_board},
            pictures::icon,
            toolbar::corner_button,
            widgets::{card, column, covering, row, take_bottom, take_top},
        },
        theme::{TARGET, regular, strong},
    },
};

#[derive(PartialEq)]
pub struct HomeLook {
    pub corner: [Control; 2],
    pub waiting: Vec<Control>,
    /// The way to the matches that there is no room for.
    pub all_unfinished: Option<Control>,
    pub game: String,
    pub line: String,
    pub board: (Style, Position),
    pub boards: Boards,
    pub opponents: Opponents,
    /// The options that differ from the game's usual ones.
    pub in_force: String,
    pub play: Control,
    pub options: Control,
    pub doors: [Control; 3],
}

/// Lengths that depend on how much room there is.
#[derive(Clone, Copy)]
struct Sizes {
    gap: f32,
    padding: f32,
    name: f32,
    line: f32,
    portrait: f32,
    button: f32,
    waiting_rows: usize,
}

const TIGHT: Sizes = Sizes {
    gap: 6.0,
    padding: 10.0,
    name: 26.0,
    line: 14.0,
    portrait: 52.0,
    button: 46.0,
    waiting_rows: 1,
};
const ROOMY: Sizes = Sizes {
    gap: 10.0,
    padding: 16.0,
    name: 38.0,
    line: 16.0,
    portrait: 60.0,
    button: 56.0,
    waiting_rows: 2,
};
const GRAND: Sizes =
    Sizes { gap: 12.0, padding: 20.0, name: 46.0, line: 18.0, portrait: 76.0, ..ROOMY };

const LARGEST_BOARD: Vec2 = Vec2::new(780.0, 340.0);
/// On a board with fewer pixels to its unit, counts would hide the seeds.
const UNIT_FOR_COUNTS: f32 = 52.0;
/// With less height than this, doors stand side by side and have no second line.
const DOOR_ROW: f32 = 58.0;

impl Draw for HomeLook {
    fn draw(&self, Frame { theme, .. }: Frame) -> Element {
        let Vec2 { x: width, y: height } = theme.layout.canvas;
        let (sizes, margin) = match theme.layout.shape {
            Shape::Wide if width >= 1000.0 && height >= 680.0 => (GRAND, 36.0),
            Shape::Tall if width >= 384.0 && height >= 760.0 => (ROOMY, 12.0),
            Shape::Wide => (Sizes { gap: 10.0, name: 34.0, line: 16.0, ..TIGHT }, 16.0),
            _ => (TIGHT, if width < 340.0 || height < 340.0 { 6.0 } else { 10.0 }),
        };
        let Sizes { gap, .. } = sizes;
        // In a very large window, the parts stay together in the middle.
        let most = if height > width { Vec2::new(560.0, 1000.0) } else { Vec2::new(1400.0, 800.0) };
        let size = (theme.layout.canvas - Vec2::new(2.0 * margin, margin.min(32.0))).min(most);
        let mut room = Rect::from_center_size(theme.layout.canvas / 2.0, size);
        room.max.y -= margin / 2.0;
        let (card_height, tiles) = (self.card_height(sizes, theme), sizes.button + 3.0 * gap - 8.0);
        let (bar, waiting, card, doors);
        if theme.layout.shape == Shape::Tall {
            bar = take_top(&mut room, TARGET, gap - 6.0);
            waiting = self.take_waiting(&mut room, sizes);
            doors = take_bottom(&mut room, tiles, gap);
            card = take_bottom(&mut room, card_height, gap);
        } else {
            let is_low = theme.layout.shape == Shape::Low;
            let top = (!is_low).then(|| take_top(&mut room, TARGET, 2.0 * gap));
            let mut side = room;
            side.min.x = room.max.x - (room.width() * 0.322).clamp(284.0, 392.0).round();
            room.max.x = side.min.x - margin;
            bar = top.unwrap_or_else(|| take_top(&mut room, TARGET, 0.0));
            waiting = self.take_waiting(if is_low { &mut room } else { &mut side }, sizes);
            card = take_top(&mut side, card_height, gap);
            let rows = side.height().min(3.0 * (80.0 + gap) - gap);
            let is_room = rows >= 3.0 * (DOOR_ROW + gap) - gap;
            doors = take_bottom(&mut side, if is_room { rows } else { rows.min(1.3 * tiles) }, 0.0);
        }
        covering(theme.layout.whole())
            .with(Panel::default())
            .child(self.bar(bar, theme))
            .child(self.waiting(waiting, sizes, theme))
            .children(self.game(room, sizes, theme))
            .child(self.card(card, sizes, theme))
            .child(self.doors(doors, sizes, theme))
    }
}

impl HomeLook {
    fn bar(&self, rect: Rect, theme: Theme) -> Element {
        let (title, size) =
            (say!(theme.words, "title"), if rect.width() > 600.0 { 22.0 } else { 19.0 });
        let name = theme.line(&title, strong(size), theme.palette.text, rect.width() - 110.0);
        Node { padding: UiRect::left(px(8)), column_gap: px(2), ..covering(rect) }
            .child(Node { flex_grow: 1.0, ..default() }.child(name.heading(1, &title)))
            .children(self.corner.iter().map(|it| corner_button(it, theme)))
    }

    fn take_waiting(&self, room: &mut Rect, sizes: Sizes) -> Rect {
        let rows = self.waiting.len().max(self.all_unfinished.iter().len()).min(sizes.waiting_rows);
        let height = rows as f32 * (sizes.button + sizes.gap);
        take_top(room, height, 0.0)
    }

    /// One match a row, or two where they are many. The way to them all ends the last row.
    fn waiting(
        &self,
        rect: Rect,
        Sizes { gap, button, line, waiting_rows, .. }: Sizes,
        theme: Theme,
    ) -> Element {
        let a_row = self.waiting.len().div_ceil(waiting_rows).clamp(1, 2);
        let mut rows = Vec::from_iter(self.waiting.chunks(a_row).take(waiting_rows));
        let mut all = self.all_unfinished.as_ref();
        if rows.is_empty() {
            rows.extend(all.take().map(std::slice::from_ref));
        }
        let rows = rows.iter().enumerate().map(|(index, entries)| {
            let all = all.filter(|_| index + 1 == rows.len());
            let room = rect.width() + gap - all.map_or(0.0, |_| TARGET + gap);
            let width = room / entries.len() as f32 - gap;
            let place = match entries.len() {
                1 if button > 50.0 => IconPlace::Large,
                1 => IconPlace::Leading,
                _ => IconPlace::Beside,
            };
            let entry = Button::fixed(width, line.min(16.0)).at_least(button).with_icon(place);
            row(gap)
                .children(entries.iter().map(|it| entry.of(it, theme)))
                .children(all.map(|it| Button::icon(TARGET).at_least(button).of(it, theme)))
        });
        let node =
            Node { justify_content: JustifyContent::Start, row_gap: px(gap), ..covering(rect) };
        Node { flex_direction: FlexDirection::Column, ..node }.children(rows)
    }

    /// The name and its line, the large board, and the small ones.
    fn game(&self, mut room: Rect, sizes: Sizes, theme: Theme) -> [Element; 3] {
        let (palette, is_tall) = (theme.palette, theme.layout.shape == Shape::Tall);
        let (style, position) = self.board;
        let plan = BoardPlan { snug: room.width() < 500.0, ..plan_of(style, &position) };
        let (name, line) = (strong(sizes.name), regular(sizes.line));
        let (name_room, mut line_room) =
            (name.one_line(room.width() - 16.0), line.one_line(room.width() - 16.0));
        line_room.y =
            theme.ruler.size(&self.line, line, Some(line_room.x - 1.0)).y.min(2.0 * line_room.y)
                + 1.0;

        let small = self.boards.height(room.width());
        let small = take_bottom(&mut room, small, sizes.gap);
        // On a phone, what the board does not need is shared out above and below the name.
        let words = name_room.y + line_room.y + 2.0;
        let spare = room.height() - words - room.width() * plan.size().y / plan.size().x;
        room.min.y += if is_tall { (spare * 0.3).max(0.0).round() } else { 0.0 };
        let words = take_top(&mut room, words, sizes.gap);

        let (align_items, justify) = match is_tall {
            true => (AlignItems::Center, Justify::Center),
            false => (AlignItems::Start, Justify::Left),
        };
        let words = Node {
            flex_direction: FlexDirection::Column,
            align_items,
            row_gap: px(2),
            padding: UiRect::horizontal(px(8)),
            ..covering(words)
        };
        let name = theme.fitted(&self.game, name, palette.text, name_room).heading(2, &self.game);
        let line = theme.justified(&self.line, line, palette.quiet, line_room, justify);
        let most = (room.size() - Vec2::Y * 2.0 * sizes.gap).min(LARGEST_BOARD);
        let board = (most.y >= TARGET).then(|| match (most / plan.size()).min_element() {
            UNIT_FOR_COUNTS.. => counted_board(plan, position, most, 14.0, palette),
            _ => small_board(plan, position, most),
        });
        [
            words.child(name).child(line.role(Role::Label, &self.line)),
            covering(room).children(board),
            covering(small).child(self.boards.row(small.width(), theme)),
        ]
    }

    /// Room for as many small lines as the options in force need on the narrowest card.
    fn in_force_height(&self, theme: Theme) -> f32 {
        let lines = theme.ruler.size(&self.in_force, strong(11.0), Some(236.0)).y;
        if self.in_force.is_empty() { 0.0 } else { lines.clamp(22.0, 42.0) + 2.0 }
    }

    /// It always has room for two rows of emblems, so that choosing a game moves nothing.
    fn card_height(&self, Sizes { padding, portrait, button, .. }: Sizes, theme: Theme) -> f32 {
        2.6 * padding + portrait + self.in_force_height(theme) + 2.0 * TARGET + button
    }

    fn card(&self, rect: Rect, sizes: Sizes, theme: Theme) -> Element {
        let (Sizes { padding, portrait, button, .. }, palette) = (sizes, theme.palette);
        let width = rect.width() - 2.0 * padding;
        let in_force = (!self.in_force.is_empty()).then(|| {
            let room = Vec2::new(width - 24.0, self.in_force_height(theme));
            let text =
                theme.justified(&self.in_force, strong(14.0), palette.accent, room, Justify::Left);
            row(8.0)
                .child(icon(Glyph::Options, 16.0, palette.accent))
                .child(text.role(Role::Label, &self.in_force))
        });
        let play = Button::fixed(width - button - 8.0, (button * 0.36).round()).at_least(button);
        let node = Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::SpaceBetween,
            padding: UiRect::vertical(px(padding - 1.0)),
            ..covering(rect)
        };
        let portrait = self.opponents.portrait(Vec2::new(width, portrait), theme);
        card(node, 20.0, palette.surface, palette.edge)
            .role(Role::Group, &say!(theme.words, "opponent"))
            .child(
                Node { align_items: AlignItems::Start, ..column(sizes.gap - 2.0) }
                    .child(portrait)
                    .children(in_force),
            )
            .child(self.opponents.ladder(rect.width(), padding, theme))
            .child(
                row(8.0)
                    .child(play.of(&self.play, theme))
                    .child(Button::icon(button).of(&self.options, theme)),
            )
    }

    fn doors(&self, rect: Rect, Sizes { gap, .. }: Sizes, theme: Theme) -> Element {
        let third = (rect.size() + gap) / 3.0 - gap;
        let (flex_direction, button) = match third.y >= DOOR_ROW {
            true => (FlexDirection::Column, Button::door(rect.width(), third.y)),
            false => (FlexDirection::Row, Button::tile(third.x, rect.height())),
        };
        let doors = self.doors.iter().map(|door| {
            let lines = if flex_direction == FlexDirection::Row { 1 } else { 2 };
            let label = Vec::from_iter(door.label.lines().take(lines)).join("\n");
            button.of(&Control { label, ..door.clone() }, theme)
        });
        Node { flex_direction, row_gap: px(gap), column_gap: px(gap), ..covering(rect) }
            .children(doors)
    }
}
