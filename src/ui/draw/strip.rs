//! The strip between the board and the toolbar.

use accesskit::Role;

use super::{
    graph::graph,
    widgets::{card, covering},
};
use crate::ui::{
    Accessible, Build, Element, Shape, Theme,
    theme::regular,
    view::{Strip, Tone},
};

pub fn strip(strip: &Strip, theme: Theme) -> Vec<Element> {
    match strip {
        Strip::Empty => vec![],
        Strip::Advice(words, tone) => vec![advice(words, *tone, theme)],
        Strip::Graph(it) => graph(it, theme),
    }
}

fn advice(words: &str, tone: Tone, theme: Theme) -> Element {
    let Theme { layout, palette, .. } = theme;
    let edge = match tone {
        Tone::Plain => palette.edge,
        Tone::Good => palette.good,
        Tone::Bad => palette.bad,
    };
    let (size, margin) = match layout.shape {
        Shape::Wide => (18.0, 24.0),
        _ if layout.strip.height() > 60.0 => (14.0, 10.0),
        _ => (12.0, 4.0),
    };
    let room = layout.strip.size() - 2.0 * bevy::math::Vec2::new(margin, 1.0);
    card(covering(layout.strip), 12.0, palette.panel, edge)
        .child(theme.fitted(words, regular(size), palette.text, room).role(Role::Label, words))
}
