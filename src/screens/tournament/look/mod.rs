//! How a tournament's room is laid out, from a phone to a projector.

mod boards;
mod door;
mod podium;
mod standings;

use accesskit::Role;
use bevy::prelude::*;
pub use boards::{Boards, SmallBoard};
pub use door::Door;
pub use standings::{Row, Standings};

use crate::ui::{
    Accessible, Build, Control, Draw, Element, Kind, Panel, Shape, Theme,
    draw::{
        Frame,
        button::{Button, share_row},
        face,
        toolbar::corner_button,
        widgets::{card, column, covering, take_bottom, take_top},
    },
    theme::{Lettering, TARGET, regular, strong},
    view::Face,
};

#[derive(PartialEq)]
pub struct RoomLook {
    pub title: String,
    pub status: String,
    pub back: Control,
    pub own: Option<OwnCard>,
    pub boards: Boards,
    /// While players may join.
    pub door: Option<Door>,
    /// The first three, once it is over.
    pub podium: Vec<Row>,
    pub standings: Standings,
    pub buttons: Vec<Control>,
}

/// What a player is told about themselves.
#[derive(PartialEq)]
pub struct OwnCard {
    pub face: Face,
    pub title: String,
    pub text: String,
}

/// A theme, and whether the window has room for text that is read from afar.
#[derive(Clone, Copy)]
struct Look<'a> {
    theme: Theme<'a>,
    is_grand: bool,
}

impl Look<'_> {
    fn pick(self, grand: f32, tight: f32) -> f32 {
        if self.is_grand { grand } else { tight }
    }

    fn gap(self) -> f32 {
        self.pick(20.0, 8.0)
    }

    fn panel(self, node: Node) -> Element {
        let palette = self.theme.palette;
        card(node, self.pick(20.0, 14.0), palette.surface, palette.edge)
    }

    /// Text from the left that shrinks to stay within this many lines.
    fn lines(self, words: &str, lettering: Lettering, ink: Color, room: (f32, f32)) -> Element {
        let room = lettering.one_line(room.0) * Vec2::new(1.0, room.1);
        self.theme.justified(words, lettering, ink, room, Justify::Left).role(Role::Label, words)
    }
}

/// A column that covers a rectangle, and holds its parts to the left.
fn flush_left(rect: Rect) -> Node {
    Node { flex_direction: FlexDirection::Column, align_items: AlignItems::Start, ..covering(rect) }
}

impl Draw for RoomLook {
    fn draw(&self, Frame { theme, .. }: Frame) -> Element {
        let (canvas, shape) = (theme.layout.canvas, theme.layout.shape);
        let look = Look { theme, is_grand: shape == Shape::Wide && canvas.x >= 1000.0 };
        let (gap, is_tall) = (look.gap(), shape == Shape::Tall);
        let margins = Vec2::new(look.pick(72.0, 20.0), look.pick(56.0, 16.0));
        let most = Vec2::new(if is_tall { 560.0 } else { 1500.0 }, 1000.0);
        let mut room = Rect::from_center_size(canvas / 2.0, (canvas - margins).min(most));
        let has_boards = !self.boards.under_way.is_empty();
        // On a phone, whoever has joined is better served by the standings.
        let door = self.door.as_ref().filter(|_| look.is_grand || self.own.is_none());

        let mut side = room;
        if !is_tall {
            let share = if has_boards || !self.podium.is_empty() { 0.3 } else { 0.54 };
            let share = if look.is_grand { share } else { 0.42 };
            side.min.x = room.max.x - (room.width() * share).round();
            room.max.x = side.min.x - 1.6 * gap;
        }
        let near = if has_boards { gap / 2.0 } else { gap };
        let head = take_top(&mut room, look.pick(76.0, if is_tall { TARGET } else { 60.0 }), near);
        let foot = take_bottom(&mut room, look.pick(56.0, TARGET + 2.0), near);
        let own = self.own.as_ref().map(|own| {
            let from = if is_tall || !has_boards && self.podium.is_empty() {
                &mut room
            } else {
                &mut side
            };
            own.draw(take_top(from, look.pick(104.0, 76.0), gap), look)
        });
        if is_tall {
            let share = match door {
                _ if has_boards || !self.podium.is_empty() => 0.5,
                Some(_) if self.standings.has_points => 0.28,
                Some(_) => 0.56,
                None => 0.0,
            };
            let height = (room.height() * share).round();
            let height =
                if has_boards { self.boards.height(room.width(), height, look) } else { height };
            side = room;
            room = take_top(&mut side, height, if height > 0.0 { gap } else { 0.0 });
        }
        let small_door = door.filter(|_| has_boards && look.is_grand);
        let small_door = small_door.map(|it| it.draw(take_bottom(&mut side, 148.0, 12.0), look));
        let feature = match door {
            _ if !self.podium.is_empty() => Some(podium::draw(&self.podium, room, look)),
            _ if has_boards => Some(self.boards.draw(room, look)),
            Some(door) => Some(door.draw(room, look)),
            None => self.boards.empty(room),
        };
        covering(theme.layout.whole())
            .with(Panel::default())
            .child(self.head(head, look))
            .children(own)
            .children(feature)
            .child(self.standings.draw(side, look))
            .children(small_door)
            .child(self.buttons(foot, look))
            .child(self.back(head, look))
    }
}

impl RoomLook {
    fn head(&self, mut rect: Rect, look: Look) -> Element {
        let palette = look.theme.palette;
        rect.min.x += TARGET;
        let (title, status) = (strong(look.pick(38.0, 21.0)), regular(look.pick(23.0, 14.0)));
        let lines = if look.is_grand || look.theme.layout.shape == Shape::Tall { 1.0 } else { 2.0 };
        Node { justify_content: JustifyContent::Start, ..flush_left(rect) }
            .child(
                look.lines(&self.title, title, palette.text, (rect.width(), 1.0))
                    .heading(2, &self.title),
            )
            .child(look.lines(&self.status, status, palette.quiet, (rect.width(), lines)))
    }

    fn back(&self, head: Rect, look: Look) -> Element {
        let corner = head.min - Vec2::new(6.0, look.pick(0.0, 4.0));
        covering(Rect::from_corners(corner, corner + TARGET))
            .child(corner_button(&self.back, look.theme))
    }

    /// The first is the widest.
    fn buttons(&self, rect: Rect, look: Look) -> Element {
        let (gap, size) = (look.pick(12.0, 6.0), look.pick(19.0, 14.0));
        let share = |it: &Control| if it.kind == Kind::Primary { 1.5 } else { 1.0 };
        let gaps = gap * (self.buttons.len() - 1) as f32;
        let unit = (rect.width() - gaps) / self.buttons.iter().map(share).sum::<f32>();
        let unit = if look.is_grand { unit.min(220.0) } else { unit };
        let wanted = self.buttons.iter().map(|it| share(it) * unit).collect();
        let widths = share_row(wanted, &self.buttons, size, look.theme);
        let button = |(control, width)| {
            Button::fixed(width, size).at_least(rect.height()).of(control, look.theme)
        };
        Node { justify_content: JustifyContent::Start, column_gap: px(gap), ..covering(rect) }
            .children(self.buttons.iter().zip(widths).map(button))
    }
}

impl OwnCard {
    fn draw(&self, rect: Rect, look: Look) -> Element {
        let (palette, gap) = (look.theme.palette, look.pick(16.0, 10.0));
        let portrait = look.pick(56.0, TARGET);
        let has_face = rect.width() > 280.0;
        let width = rect.width() - 2.0 * gap - if has_face { portrait + gap } else { 0.0 };
        let (title, text) = (strong(look.pick(24.0, 18.0)), regular(look.pick(17.0, 14.0)));
        let words = Node { width: px(width), align_items: AlignItems::Start, ..column(2.0) }
            .child(look.lines(&self.title, title, palette.accent, (width, 1.0)))
            .child(look.lines(&self.text, text, palette.text, (width, 2.0)));
        look.panel(Node { column_gap: px(gap), ..covering(rect) })
            .children(has_face.then(|| face(&self.face, portrait, false, look.theme)))
            .child(words)
    }
}
