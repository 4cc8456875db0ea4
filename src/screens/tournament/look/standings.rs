//! The players in their order, in as many columns as there is room for.

use accesskit::Role;
use bevy::prelude::*;
use mancala_text::say;

use super::Look;
use crate::ui::{
    Accessible, Action, Build, Control, Element,
    draw::{
        button::Button,
        widgets::{covering, take_bottom, text},
    },
    theme::{TARGET, regular, strong},
};

#[derive(PartialEq)]
pub struct Standings {
    pub rows: Vec<Row>,
    /// Before the first round there are only names.
    pub has_points: bool,
    /// What stands in their place while there are none.
    pub empty: String,
    /// Opens the whole list.
    pub more: Action,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub rank: usize,
    pub name: String,
    pub points: f32,
    pub is_own: bool,
}

impl Standings {
    pub(super) fn draw(&self, rect: Rect, look: Look) -> Element {
        let (theme, count) = (look.theme, self.rows.len());
        let mut room =
            Rect::from_corners(Vec2::ZERO, rect.size() - 2.0).inflate(-look.pick(16.0, 6.0));
        let panel = look.panel(covering(rect));
        if count == 0 {
            let (words, lettering) = (&self.empty, regular(look.pick(23.0, 14.0)));
            let line = theme.fitted(words, lettering, theme.palette.quiet, room.size());
            return panel.child(line.role(Role::Label, words));
        }
        let least = Vec2::new(look.pick(200.0, 130.0), look.pick(40.0, 30.0));
        let least = least + Vec2::X * if self.has_points { 80.0 } else { 0.0 };
        let places = |room: Rect| (room.size() / least).as_uvec2().max(UVec2::ONE);
        let is_cut = count > places(room).element_product() as usize;
        let foot = is_cut.then(|| take_bottom(&mut room, TARGET, 0.0));
        let (most, down) = (places(room).element_product() as usize, places(room).y as usize);
        let mut shown = Vec::from_iter(self.rows.iter().take(most));
        // A player always sees their own place.
        if let Some(own) = self.rows.iter().skip(most).find(|it| it.is_own) {
            shown[most - 1] = own;
        }
        let columns = shown.len().div_ceil(down);
        let down = shown.len().div_ceil(columns);
        let mut cell = room.size() / Vec2::new(columns as f32, down as f32);
        cell.y = cell.y.min(look.pick(58.0, 46.0)).floor();
        let rows = shown.iter().enumerate().map(|(index, row)| {
            let corner = room.min + cell * Vec2::new((index / down) as f32, (index % down) as f32);
            let rect = Rect::from_corners(corner, corner + cell);
            let margin = Vec2::X * if columns > 1 { look.pick(12.0, 4.0) } else { 0.0 };
            let is_tied = index % down > 0 && shown[index - 1].rank == row.rank && !row.is_own;
            self.row(
                row,
                Rect { min: rect.min + margin, max: rect.max - margin },
                (index % down).is_multiple_of(2),
                is_tied,
                look,
            )
        });
        let more = foot.map(|foot| {
            let label = say!(theme.words, "and-more-players", count = count - shown.len());
            let button = Button::fixed(foot.width(), look.pick(19.0, 14.0)).bare();
            covering(foot).child(button.of(&Control::with_action(label, self.more.clone()), theme))
        });
        let table = covering(Rect::from_corners(Vec2::ZERO, rect.size() - 2.0));
        panel.child(table.role(Role::Table, "").children(rows)).children(more)
    }

    /// A rank that is shared is written once.
    fn row(&self, row: &Row, rect: Rect, is_striped: bool, is_tied: bool, look: Look) -> Element {
        let palette = look.theme.palette;
        let size = (rect.height() * 0.28).clamp(8.0, 15.0).round() * 2.0;
        let size = if look.is_grand { size } else { size.min(18.0) };
        let (padding, rank, points) = match self.has_points {
            true => (size * 0.4, size * if row.rank > 99 { 2.2 } else { 1.6 }, size * 1.8),
            false => (size * 0.5, 0.0, 0.0),
        };
        let (fill, edge) = match row.is_own {
            true => (palette.selected, palette.accent),
            false if is_striped => (palette.button.with_alpha(0.6), Color::NONE),
            false => (Color::NONE, Color::NONE),
        };
        let cell = |words: &str, written: Element, width: f32, justify_content| {
            Node { width: px(width), justify_content, ..default() }
                .role(Role::Cell, words)
                .child(written)
        };
        let (width, number) = (rect.width() - 2.0 * padding - rank - points, row.rank.to_string());
        let name =
            look.theme.fitted(&row.name, strong(size), palette.text, strong(size).one_line(width));
        let score = look.theme.words.points(row.points);
        let cells = [
            cell(
                &number,
                text(if is_tied { "" } else { &number }, regular(size), palette.quiet),
                rank,
                JustifyContent::Start,
            ),
            cell(&row.name, name, width, JustifyContent::Start),
            cell(&score, text(&score, strong(size), palette.accent), points, JustifyContent::End),
        ];
        let cells =
            cells.into_iter().enumerate().filter(|(index, _)| self.has_points || *index == 1);
        Node {
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(10)),
            ..covering(rect)
        }
        .with(BackgroundColor(fill))
        .with(BorderColor::all(edge))
        .role(Role::Row, "")
        .children(cells.map(|(_, cell)| cell))
    }
}
