//! The matches under way, as small boards that open.

use bevy::prelude::*;
use mancala_art::BoardPlan;
use mancala_rules::{Bowl, Position, Side};
use mancala_text::{say, shorten};

use super::Look;
use crate::ui::{
    Build, Control, Element,
    draw::{
        button::pressable,
        diagram::{counted_board, small_board},
        widgets::{covering, row, sized, text},
    },
    theme::strong,
};

/// On a board with fewer pixels to its unit, counts would hide the seeds.
const UNIT_FOR_COUNTS: f32 = 44.0;
const PADDING: f32 = 8.0;
/// As a part of their usual size.
const SMALLEST_NAMES: f32 = 0.8;
const WIDEST: f32 = 620.0;

#[derive(PartialEq)]
pub struct Boards {
    pub plan: BoardPlan,
    pub opening: Position,
    /// The leaders' first.
    pub under_way: Vec<SmallBoard>,
}

#[derive(PartialEq)]
pub struct SmallBoard {
    pub names: [String; 2],
    pub control: Control,
    pub position: Position,
}

/// As many boards as stay legible, and the width of each.
#[derive(Clone, Copy)]
struct Grid {
    boards: usize,
    columns: usize,
    width: f32,
}

fn caption_height(look: Look) -> f32 {
    look.pick(27.0, 20.0)
}

impl Boards {
    /// No window has room for more.
    pub const MOST: usize = 16;

    fn cell(&self, width: f32, look: Look) -> Vec2 {
        let size = self.plan.size();
        Vec2::new(width, (width - PADDING) * size.y / size.x + PADDING + caption_height(look))
    }

    fn grid(&self, room: Vec2, look: Look) -> Grid {
        let frame = self.cell(0.0, look).y;
        let slope = self.cell(1.0, look).y - frame;
        let best = |boards: usize| {
            let grids = (1..=boards).map(|columns| {
                let each = room / Vec2::new(columns as f32, boards.div_ceil(columns) as f32);
                let width = each.x.min((each.y - frame) / slope).min(WIDEST).floor();
                Grid { boards, columns, width }
            });
            // Another column fills the room better, and is worth slightly smaller boards.
            let worth = |it: &Grid| it.width * (12.0 + it.columns as f32);
            grids.max_by(|a, b| worth(a).total_cmp(&worth(b))).expect("there is a board")
        };
        let least = look.pick(190.0, (room.x * 0.45).min(190.0));
        let mut grids = (2..=self.under_way.len()).rev().map(best);
        grids.find(|it| it.width >= least).unwrap_or(best(1))
    }

    /// How much of this height the boards need.
    pub(super) fn height(&self, width: f32, most: f32, look: Look) -> f32 {
        let Grid { boards, columns, width } = self.grid(Vec2::new(width, most), look);
        self.cell(width, look).y * boards.div_ceil(columns) as f32
    }

    /// The game's board, for a room that has nothing else to show.
    pub(super) fn empty(&self, rect: Rect) -> Option<Element> {
        let board = || covering(rect).child(small_board(self.plan, self.opening, rect.size()));
        (rect.height() >= 60.0).then(board)
    }

    pub(super) fn draw(&self, rect: Rect, look: Look) -> Element {
        let Grid { boards, columns, width } = self.grid(rect.size(), look);
        let (cell, rows) = (self.cell(width, look), boards.div_ceil(columns));
        let pitch = (rect.size() / Vec2::new(columns as f32, rows as f32)).min(cell + 40.0);
        let first =
            rect.center() - pitch * Vec2::new(columns as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        let tiles = self.under_way.iter().take(boards).enumerate().map(|(index, board)| {
            let place = Vec2::new((index % columns) as f32, (index / columns) as f32);
            self.tile(board, Rect::from_center_size(first + pitch * place - rect.min, cell), look)
        });
        covering(rect).children(tiles)
    }

    fn tile(
        &self,
        SmallBoard { names, control, position }: &SmallBoard,
        rect: Rect,
        look: Look,
    ) -> Element {
        let (theme, palette) = (look.theme, look.theme.palette);
        let width = rect.width() - PADDING;
        let room = width * self.plan.size() / self.plan.size().x;
        let lettering = strong(look.pick(if width > 300.0 { 22.0 } else { 19.0 }, 13.0));
        let [south, north] = Side::BOTH.map(|side| position.seeds(Bowl::Store(side)));
        let score = format!("{south}–{north}");
        let line = lettering.one_line(width - 16.0 - theme.ruler.width(&score, lettering));
        // Long names are cut alike, before they would shrink past reading.
        let cut = |chars| {
            let [south, north] = names.each_ref().map(|name| shorten(name, chars));
            say!(theme.words, "library-players", south, north)
        };
        let fits = |it: &String| theme.ruler.width(it, lettering) * SMALLEST_NAMES < line.x;
        let names =
            [usize::MAX, 14, 11, 9, 7].into_iter().map(cut).find(fits).unwrap_or_else(|| cut(5));
        let caption = Node {
            width: px(width - 8.0),
            height: px(caption_height(look)),
            justify_content: JustifyContent::SpaceBetween,
            ..row(0.0)
        };
        let caption = caption
            .child(theme.fitted(&names, lettering, palette.text, line))
            .child(text(score, lettering, palette.accent));
        let board = match width / self.plan.size().x {
            UNIT_FOR_COUNTS.. => counted_board(self.plan, *position, room, 13.0, palette),
            _ => small_board(self.plan, *position, room),
        };
        let node = Node {
            flex_direction: FlexDirection::Column,
            border_radius: BorderRadius::all(px(14)),
            ..covering(rect)
        };
        pressable(node, control, [palette.button.with_alpha(0.0), palette.button])
            .child(caption)
            .child(sized(room).child(board))
    }
}
