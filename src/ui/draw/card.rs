//! What a mode has to say, and its buttons: in a column beside the board, or over and under it.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    button::Button,
    graph::graph,
    label::IconPlace,
    lines::lines,
    toolbar::{button_row, corner_button, icon_row},
    widgets::{card, column, covering, round, row, sized},
};
use crate::ui::{
    Accessible, Build, Element, Entrance, Kind, Panel, Shape, Theme,
    controls::Scrubber,
    theme::{Lettering, TARGET, regular, strong},
    view::{Card, Header, Lines, Tone, Toolbar},
};

const PADDING: f32 = 22.0;
const GAP: f32 = 10.0;
const BUTTON_HEIGHT: f32 = 50.0;

#[derive(Clone, Copy)]
pub struct CardDrawing<'a> {
    pub header: &'a Header,
    pub card: &'a Card,
    pub toolbar: &'a Toolbar,
    pub theme: Theme<'a>,
}

impl CardDrawing<'_> {
    pub fn elements(self) -> Vec<Element> {
        let (layout, theme) = (self.theme.layout, self.theme);
        let band =
            |rect: Rect| Rect::new(rect.min.x + 8.0, rect.min.y, rect.max.x - 8.0, rect.max.y);
        let mut all = vec![match &self.card.lines {
            _ if !layout.has_column => self.banner(),
            Some(lines) => self.engine_column(lines),
            None => self.column(),
        }];
        // It has no size, and is there for the keys alone.
        all.extend(self.card.lines.iter().map(|Lines { steps, ends, .. }| {
            let steps = steps.each_ref().map(|it| it.enabled.then(|| it.action.clone()));
            let scrubber = Scrubber { stops: ends.to_vec(), current: 0, steps };
            covering(Rect::default()).with(Panel::default()).with(scrubber)
        }));
        let mut choices = self.card.choices.clone().unwrap_or_default();
        if !layout.choices.is_empty() {
            all.push(button_row(&std::mem::take(&mut choices), band(layout.choices), theme));
        }
        let mut graph_in_row = self.card.graph.as_ref();
        if let Some(it) = graph_in_row.take_if(|_| !layout.graph.is_empty()) {
            let rect = if layout.has_column { layout.graph } else { band(layout.graph) };
            all.push(covering(rect).child(graph(it, rect.size(), theme)));
        }
        let (mut rect, buttons) = (band(layout.buttons), &self.toolbar.main);
        match graph_in_row {
            _ if layout.has_column => {}
            None => all.push(button_row(&[choices, buttons.clone()].concat(), rect, theme)),
            Some(it) => {
                let (icons, taken) = icon_row(buttons, theme);
                rect.max.x -= taken;
                let end = Rect::new(rect.max.x, rect.min.y, rect.max.x + taken, rect.max.y);
                // A low window has one row for it all.
                if !choices.is_empty() {
                    let left = rect.min.x + rect.width() * 0.22;
                    let room = Rect::new(left, rect.min.y, rect.max.x, rect.max.y);
                    all.push(button_row(&choices, room, theme));
                    rect.max.x = left - 6.0;
                }
                all.push(covering(rect).child(graph(it, rect.size().with_y(TARGET), theme)));
                all.push(
                    Node { justify_content: JustifyContent::End, ..covering(end) }.child(icons),
                );
            }
        }
        all
    }

    fn text(&self) -> &str {
        if self.card.text.is_empty() { &self.header.detail } else { &self.card.text }
    }

    fn words(self, words: &str, lettering: Lettering, ink: Color, room: Vec2) -> Element {
        self.theme.justified(words, lettering, ink, room, Justify::Left).role(Role::Label, words)
    }

    /// The caption, and after it a dot for each step.
    fn kicker(self, size: f32, width: f32) -> Element {
        let (palette, (done, steps)) = (self.theme.palette, self.card.steps);
        let dots = (0..steps).map(|step| {
            let colour = if step < done { palette.accent } else { palette.disabled };
            round(sized(Vec2::splat(7.0))).with(BackgroundColor(colour))
        });
        let caption = self.theme.words.facts(self.header.caption.clone());
        let width = width - 12.0 * steps as f32;
        row(5.0)
            .child(self.theme.line(&caption, regular(size), palette.quiet, width))
            .children(dots)
    }

    fn title(self, size: f32, room: Vec2) -> Element {
        let ink = self.card.tone.colour(self.theme.palette);
        self.words(&self.header.status, strong(size), ink, room).heading(2, &self.header.status)
    }

    fn column(self) -> Element {
        let (Self { header, card: data, theme, .. }, palette) = (self, self.theme.palette);
        // With no choices, the buttons themselves answer the text, and stand with it.
        let (choices, foot) = match &data.choices {
            Some(choices) => (choices, &self.toolbar.main[..]),
            None if data.graph.is_some() && self.toolbar.main.len() > 1 => {
                (&vec![], &self.toolbar.main[..])
            }
            None => (&self.toolbar.main, &[][..]),
        };
        let area = theme.layout.card;
        let width = area.width() - 2.0 * (PADDING + 1.0);
        let fixed =
            (choices.len() + 1) as f32 * (BUTTON_HEIGHT + GAP) + data.facts.len() as f32 * 30.0;
        let shares = if header.urgent.is_some() { 2.0 } else { 1.0 };
        let room = Vec2::new(width, (area.height() - fixed - 170.0) / shares);
        // A show's words change by themselves, which must not move the buttons under them.
        let height = if header.show.is_some() { px(shares * room.y + 110.0) } else { auto() };
        let story = Node {
            height,
            align_items: AlignItems::Start,
            margin: UiRect::bottom(px(6)),
            ..column(8.0)
        }
        .child(self.kicker(15.0, width))
        .child(self.title(25.0, Vec2::new(width, 62.0)))
        .child(self.words(self.text(), regular(17.0).airy(), palette.text, room))
        .children(
            header
                .urgent
                .iter()
                .map(|it| self.words(it, regular(16.0).airy(), palette.accent, room)),
        );
        let choices = choices.iter().map(|control| {
            let place =
                if control.kind == Kind::Primary { IconPlace::Beside } else { IconPlace::Leading };
            Button::fixed(width, 17.0).at_least(BUTTON_HEIGHT).with_icon(place).of(control, theme)
        });
        let facts = data.facts.iter().map(|[name, value]| {
            Node {
                justify_content: JustifyContent::SpaceBetween,
                padding: UiRect::horizontal(px(8)),
                ..row(GAP)
            }
            .child(theme.line(name, regular(15.0), palette.quiet, width * 0.4))
            .child(theme.line(value, strong(15.0), palette.text, width * 0.7))
        });
        let edge = if data.tone == Tone::Plain { palette.edge } else { data.tone.colour(palette) };
        let body = Node { padding: UiRect::all(px(PADDING)), ..column(GAP) };
        let body = card(body, 20.0, palette.surface, edge)
            .child(story.keyed(&data.text).once(Entrance::FADE))
            .children(choices);
        let foot_rect = Rect::new(0.0, area.height() - BUTTON_HEIGHT, area.width(), area.height());
        let node =
            Node { flex_direction: FlexDirection::Column, row_gap: px(12), ..covering(area) };
        Node { justify_content: JustifyContent::Start, align_items: AlignItems::Stretch, ..node }
            .once(Entrance::RISE)
            .child(body)
            .children(facts)
            .children((!foot.is_empty()).then(|| button_row(foot, foot_rect, theme)))
    }

    /// The engine's lines, unless there is something else to say.
    fn lines(self, room: Vec2) -> Option<Element> {
        let rows = self.card.lines.as_ref()?.rows.as_ref()?;
        self.header.urgent.is_none().then(|| lines(rows, room, self.theme))
    }

    /// The lines at the top and the buttons at the foot. The sheet lies between them.
    fn engine_column(self, data: &Lines) -> Element {
        let (theme, palette, area) = (self.theme, self.theme.palette, self.theme.layout.card);
        let (width, height) = (area.width() - 22.0, theme.layout.sheet.min.y - area.min.y - GAP);
        let room = Vec2::new(width, TARGET * Lines::ROWS as f32);
        let titles = Node { flex_grow: 1.0, align_items: AlignItems::Start, ..column(2.0) }
            .child(self.kicker(14.0, width - 76.0))
            .child(self.title(20.0, Vec2::new(width - 76.0, 38.0)));
        let top = Node { flex_grow: 1.0, padding: UiRect::left(px(8)), ..row(0.0) }
            .child(titles)
            .child(Button::icon(60.0).bare().of(&data.switch, theme));
        let text =
            || {
                let urgent = self.header.urgent.as_deref().map(|words| (words, palette.accent));
                let (words, ink) = urgent.unwrap_or((self.text(), palette.text));
                Node { height: px(room.y), padding: UiRect::all(px(8)), ..default() }
                    .child(self.words(words, regular(16.0).airy(), ink, room - 16.0))
            };
        let body = Node { height: px(height), padding: UiRect::axes(px(10), px(8)), ..column(2.0) };
        let body = card(body, 20.0, palette.surface, palette.edge)
            .child(top)
            .child(self.lines(room).unwrap_or_else(text));
        let foot = Rect::new(0.0, area.height() - BUTTON_HEIGHT, area.width(), area.height());
        let node = Node { flex_direction: FlexDirection::Column, ..covering(area) };
        Node { justify_content: JustifyContent::Start, align_items: AlignItems::Stretch, ..node }
            .once(Entrance::RISE)
            .child(body)
            .child(button_row(&self.toolbar.main, foot, theme))
    }

    /// Over the board, between the way back and the menu.
    fn banner(self) -> Element {
        let (Self { header, toolbar, theme, .. }, area) = (self, self.theme.layout.card);
        let (is_low, is_roomy) = (theme.layout.shape == Shape::Low, area.height() > 110.0);
        let corners = toolbar.back.iter().count() + toolbar.corner.len();
        let width = area.width() - 12.0 - (TARGET + 2.0) * corners as f32;
        let (words, ink) = match &header.urgent {
            Some(urgent) => (urgent.as_str(), theme.palette.accent),
            None => (self.text(), theme.palette.text),
        };
        let text = |size, room| {
            let text =
                || self.words(words, regular(size), ink, room).keyed(words).once(Entrance::FADE);
            // A line's value has an edge, which must not touch the board.
            self.lines(room - Vec2::Y * 3.0).unwrap_or_else(text)
        };
        let lines = Node { width: px(width), align_items: AlignItems::Start, ..column(0.0) };
        let (lines, height, under) = if is_low {
            let title = (theme.ruler.width(&header.status, strong(14.0)) + 2.0).min(width * 0.55);
            let top = row(8.0).child(self.title(14.0, Vec2::new(title, 17.0)));
            let top = top.child(self.kicker(11.0, width - title - 8.0));
            (lines.child(top).child(text(12.0, Vec2::new(width, 40.0))), area.height(), None)
        } else {
            let (height, title, size) =
                if is_roomy { (56.0, 21.0, 15.0) } else { (TARGET, 17.0, 13.0) };
            let lines = lines.child(self.kicker(size - 2.0, width));
            let room = Rect::new(12.0, height, area.width() - 12.0, area.height());
            let node = Node {
                justify_content: JustifyContent::Start,
                align_items: AlignItems::Start,
                ..covering(room)
            };
            // A long title takes two small lines.
            let title = self.title(title, Vec2::new(width, 27.0));
            (lines.child(title), height, Some(node.child(text(size, room.size()))))
        };
        let button = |control| corner_button(control, theme);
        let top = Node { column_gap: px(2), ..covering(Rect::new(0.0, 0.0, area.width(), height)) }
            .children(toolbar.back.iter().map(button))
            .child(lines)
            .children(toolbar.corner.iter().map(button));
        covering(area).child(top).children(under)
    }
}
