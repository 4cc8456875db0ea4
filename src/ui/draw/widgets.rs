//! Text, pills and rings, and ways to place them.

use accesskit::Role;
use bevy::{prelude::*, text::LineHeight};

use crate::ui::{
    Accessible, Build, Element, Theme,
    theme::{Lettering, legible},
};

/// One line that screen readers pass over, because what holds it has a name.
pub fn text(words: impl Into<String>, lettering: Lettering, ink: Color) -> Element {
    written(default(), words.into(), lettering, ink, TextLayout::no_wrap())
}

/// Text that wraps, and that screen readers read.
pub fn prose(words: &str, lettering: Lettering, ink: Color, justify: Justify) -> Element {
    written(default(), words.into(), lettering, ink, TextLayout::justify(justify))
        .role(Role::Label, words)
}

fn written(node: Node, words: String, font: Lettering, ink: Color, layout: TextLayout) -> Element {
    node.with(Text(words))
        .with(TextFont::from(font))
        .with(LineHeight::RelativeToFont(font.leading))
        .with(TextColor(ink))
        .keyed((layout.justify, layout.linebreak))
        .once(layout)
}

impl Theme<'_> {
    /// Centred text that shrinks to stay within the room.
    pub fn fitted(self, words: &str, usual: Lettering, ink: Color, room: Vec2) -> Element {
        self.justified(words, usual, ink, room, Justify::Center)
    }

    pub fn justified(
        self,
        words: &str,
        usual: Lettering,
        ink: Color,
        room: Vec2,
        justify: Justify,
    ) -> Element {
        let (words, lettering) = self.ruler.fit(words, usual, room);
        // Bevy works out the height of text that wraps only in some kinds of parent.
        let (width, height, linebreak) = match self.ruler.width(&words, lettering) < room.x {
            true => (auto(), auto(), LineBreak::NoWrap),
            false => {
                let height = self.ruler.size(&words, lettering, Some(room.x - 1.0)).y;
                (px(room.x), px(height), LineBreak::WordBoundary)
            }
        };
        let node = Node { width, height, flex_shrink: 0.0, ..default() };
        written(node, words, lettering, ink, TextLayout::new(justify, linebreak))
    }

    /// One line that shrinks to a width. Screen readers read all of it.
    pub fn line(self, words: &str, lettering: Lettering, ink: Color, width: f32) -> Element {
        self.fitted(words, lettering, ink, lettering.one_line(width)).role(Role::Label, words)
    }
}

pub fn centred() -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

/// A node that keeps its size, and centres what it holds.
pub fn sized(size: Vec2) -> Node {
    Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..centred() }
}

/// A node that covers a rectangle of its parent, and centres what it holds.
pub fn covering(rect: Rect) -> Node {
    let (left, top) = (px(rect.min.x), px(rect.min.y));
    Node { position_type: PositionType::Absolute, left, top, ..sized(rect.size()) }
}

/// A node of no size that centres what it holds on a point.
pub fn pinned(at: Vec2) -> Node {
    covering(Rect::from_center_size(at, Vec2::ZERO))
}

/// Cuts a strip from the top of the room, and a gap under it.
pub fn take_top(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = Rect { max: room.max.with_y(room.min.y + height), ..*room };
    room.min.y = strip.max.y + gap;
    strip
}

pub fn take_bottom(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = Rect { min: room.min.with_y(room.max.y - height), ..*room };
    room.max.y = strip.min.y - gap;
    strip
}

pub fn round(node: Node) -> Node {
    Node { border_radius: BorderRadius::MAX, ..node }
}

/// A filled box with rounded corners and a thin edge.
pub fn card(node: Node, corner: f32, fill: Color, edge: Color) -> Element {
    Node { border: UiRect::all(px(1)), border_radius: BorderRadius::all(px(corner)), ..node }
        .with(BackgroundColor(fill))
        .with(BorderColor::all(edge))
}

/// Under what floats over the table.
pub fn shadow() -> BoxShadow {
    BoxShadow::new(Color::BLACK.with_alpha(0.7), px(0), px(10), px(0), px(20))
}

/// A rounded label whose text is `size` high.
pub fn pill(label: impl Into<String>, size: f32, ink: Color, fill: Color) -> Element {
    lozenge(size, fill).child(text(label, legible(size, ink), ink))
}

/// A pill without its text.
pub fn lozenge(size: f32, fill: Color) -> Element {
    let node = Node {
        min_width: px(size * 2.0),
        height: px((size * 1.56).round()),
        padding: UiRect::horizontal(px((size * 0.5).round())),
        flex_shrink: 0.0,
        ..centred()
    };
    round(node).with(BackgroundColor(fill))
}

pub fn ring(rect: Rect, width: f32, colour: Color) -> Element {
    round(Node { border: UiRect::all(px(width)), ..covering(rect.inflate(width / 2.0)) })
        .with(BorderColor::all(colour))
}

/// A straight line with round ends.
pub fn segment([from, to]: [Vec2; 2], width: f32, colour: Color) -> Element {
    let size = Vec2::new(from.distance(to) + width, width);
    round(covering(Rect::from_center_size(from.midpoint(to), size)))
        .with(UiTransform::from_rotation(Rot2::radians((to - from).to_angle())))
        .with(BackgroundColor(colour))
}

pub fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
