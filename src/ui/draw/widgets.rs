//! Text, pills and rings, and ways to place them.

use bevy::prelude::*;

use super::Style;
use crate::ui::{
    accessibility::Spoken,
    theme::{Lettering, legible},
};

pub fn text(text: impl Into<String>, lettering: Lettering, colour: Color) -> impl Bundle {
    (Text::new(text), TextFont::from(lettering), TextColor(colour))
}

/// Text that a screen reader reads too.
pub fn prose(
    words: &str,
    lettering: Lettering,
    colour: Color,
    justify: Justify,
) -> impl Bundle + use<> {
    (text(words.to_owned(), lettering, colour), TextLayout::justify(justify), Spoken)
}

impl Style<'_> {
    /// Centred text that shrinks to stay within the room.
    pub fn fitted(
        self,
        words: &str,
        usual: Lettering,
        colour: Color,
        room: Vec2,
    ) -> impl Bundle + use<> {
        self.justified(words, usual, colour, room, Justify::Center)
    }

    pub fn justified(
        self,
        words: &str,
        usual: Lettering,
        colour: Color,
        room: Vec2,
        justify: Justify,
    ) -> impl Bundle + use<> {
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
        (text(words, lettering, colour), TextLayout::new(justify, linebreak), node)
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

/// A node that covers a rectangle of its parent, and centres what it holds.
pub fn covering(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..centred()
    }
}

/// A node of no size that centres what it holds on a point.
pub fn pinned(at: Vec2) -> Node {
    covering(Rect::from_center_size(at, Vec2::ZERO))
}

/// A rounded label whose text is `size` high.
pub fn pill(label: impl Into<String>, size: f32, ink: Color, fill: Color) -> impl Bundle {
    let node = Node {
        min_width: px(size * 2.0),
        height: px((size * 1.56).round()),
        padding: UiRect::horizontal(px((size * 0.5).round())),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..centred()
    };
    (
        node,
        BackgroundColor(fill),
        children![(text(label, legible(size, ink), ink), TextLayout::no_wrap())],
    )
}

pub fn ring(rect: Rect, width: f32, colour: Color) -> impl Bundle {
    let node = Node {
        border: UiRect::all(px(width)),
        border_radius: BorderRadius::MAX,
        ..covering(rect.inflate(width / 2.0))
    };
    (node, BorderColor::all(colour))
}

/// A straight line with round ends.
pub fn segment([from, to]: [Vec2; 2], width: f32, colour: Color) -> impl Bundle {
    let size = Vec2::new(from.distance(to) + width, width);
    let bar = covering(Rect::from_center_size(from.midpoint(to), size));
    (
        Node { border_radius: BorderRadius::MAX, ..bar },
        UiTransform::from_rotation(Rot2::radians((to - from).to_angle())),
        BackgroundColor(colour),
    )
}

pub fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
