//! How an ending looks, and the order in which its parts arrive.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::Emblem;

use super::{Ending, Ladder};
use crate::ui::{
    Accessible, Build, Control, Draw, Element, Entrance, Panel, Shape, Theme,
    draw::{
        Frame,
        button::{Button, roomy_width, share_row},
        emblem, face,
        pictures::{Art, picture},
        toolbar::corner_button,
        widgets::{column, covering, row, sized, text},
    },
    theme::{Lettering, TARGET, regular, strong},
    view::Face,
};

const MARGIN: f32 = 16.0;
const WIDEST: f32 = 400.0;
const TOP_BAR: f32 = 52.0;
const BUTTON_GAP: f32 = 8.0;
/// When each part of a triumph arrives, in seconds. Any other ending takes a third as long.
const COUNT: f32 = 0.8;
const MEDAL: f32 = 0.45;
const TITLE: f32 = 0.7;
const STORY: f32 = 1.0;
const LADDER: f32 = 1.2;

#[derive(PartialEq)]
pub(super) struct Stage {
    pub ending: Ending,
    pub faces: Vec<Face>,
    pub back: Option<Control>,
    pub corner: Vec<Control>,
}

/// A score that counts up to this while it makes its entrance.
#[derive(Component, PartialEq)]
pub(super) struct RunsUp(u8);

pub(super) fn run_up_the_scores(scores: Query<(&RunsUp, &Entrance, &mut Text)>) {
    for (score, entrance, mut text) in scores {
        let part = EaseFunction::QuadraticOut.sample_clamped(entrance.age / entrance.seconds);
        text.set_if_neq(Text((f32::from(score.0) * part).round().to_string()));
    }
}

/// An element, and its height.
type Part = (Element, f32);

impl Draw for Stage {
    fn draw(&self, Frame { theme, .. }: Frame) -> Element {
        let canvas = theme.layout.canvas;
        let is_low = theme.layout.shape == Shape::Low;
        let room = canvas.x - 2.0 * MARGIN;
        let width = WIDEST.min(if is_low { room * 0.56 } else { room });
        let set =
            Set { stage: self, ending: &self.ending, theme, width, is_roomy: canvas.y >= 700.0 };
        let scene = if is_low {
            set.side_by_side(WIDEST.min(room - width - MARGIN))
        } else {
            set.upright()
        };
        // A second veil, since words lie straight on the board.
        let veil = BackgroundColor(theme.palette.veil.with_alpha(0.6));
        covering(theme.layout.whole())
            .with(veil)
            .with(Panel::default())
            .child(scene)
            .child(set.top_bar())
    }
}

/// A column of the stage.
#[derive(Clone, Copy)]
struct Set<'a> {
    stage: &'a Stage,
    ending: &'a Ending,
    theme: Theme<'a>,
    width: f32,
    is_roomy: bool,
}

impl Set<'_> {
    /// On a phone the buttons lie under the thumb, and elsewhere under the words.
    fn upright(self) -> Element {
        let (layout, (buttons, taken)) = (self.theme.layout, self.buttons());
        let foot = self.pick(28.0, MARGIN);
        let room = layout.canvas.y - TOP_BAR - foot - taken - MARGIN;
        let parts = [self.title()].into_iter().chain(self.score()).chain(self.story());
        let story = self.under_the_medal(parts.chain(self.ladder()).collect(), room);
        let flex_grow = if layout.shape == Shape::Tall { 1.0 } else { 0.0 };
        let area = Rect::new(0.0, TOP_BAR - MARGIN, layout.canvas.x, layout.canvas.y - foot);
        Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(self.pick(28.0, MARGIN)),
            ..covering(area)
        }
        .child(Node { flex_grow, align_items: AlignItems::Center, ..default() }.child(story))
        .child(buttons)
    }

    fn side_by_side(self, left_width: f32) -> Element {
        let (canvas, left) = (self.theme.layout.canvas, Self { width: left_width, ..self });
        let area = Rect::new(0.0, TARGET, canvas.x, canvas.y - BUTTON_GAP);
        let score = left.score().into_iter().chain(left.ladder()).collect();
        let words = [self.title()].into_iter().chain(self.story()).chain([self.buttons()]);
        Node { column_gap: px(MARGIN), ..covering(area) }
            .child(left.under_the_medal(score, area.height()))
            .child(self.stack(words))
    }

    fn pick(self, roomy: f32, tight: f32) -> f32 {
        if self.is_roomy { roomy } else { tight }
    }

    fn gap(self) -> f32 {
        self.pick(12.0, 6.0)
    }

    fn at(self, entrance: Entrance, seconds: f32) -> Entrance {
        entrance.after(if self.ending.is_a_triumph { seconds } else { seconds / 3.0 })
    }

    fn stack(self, parts: impl IntoIterator<Item = Part>) -> Element {
        Node { width: px(self.width), align_items: AlignItems::Center, ..column(self.gap()) }
            .children(parts.into_iter().map(|part| part.0))
    }

    fn top_bar(self) -> Element {
        let (Self { stage, theme, .. }, edge) =
            (self, if self.theme.layout.is_small() { 6.0 } else { 18.0 });
        let back = stage.back.iter().map(|it| {
            Button::fixed(roomy_width(it, 15.0, theme).min(170.0), 15.0).bare().of(it, theme)
        });
        let bar = Rect::new(edge, edge / 1.5, theme.layout.canvas.x - edge, edge / 1.5 + TARGET);
        Node { column_gap: px(4), ..covering(bar) }
            .children(back)
            .child(Node { flex_grow: 1.0, ..default() })
            .children(stage.corner.iter().map(|it| corner_button(it, theme)))
    }

    /// The medal takes what room the parts leave.
    fn under_the_medal(self, parts: Vec<Part>, room: f32) -> Element {
        let left = room - parts.iter().map(|part| part.1 + self.gap()).sum::<f32>();
        let largest = if self.ending.is_a_triumph { 168.0 } else { 96.0 };
        let size = ((left * 0.8).min(largest) / 8.0).floor() * 8.0;
        let has_medal = size >= 32.0 && !self.stage.faces.is_empty();
        self.stack(has_medal.then(|| self.medal(size)).into_iter().chain(parts))
    }

    fn medal(self, size: f32) -> Part {
        let Self { stage, ending, theme, .. } = self;
        let discs = match ending.medal {
            Some(glyph) => vec![emblem(Emblem::Gold(glyph), size, false, theme)],
            None => stage.faces.iter().map(|it| face(it, size, false, theme)).collect(),
        };
        let rays = ending.is_a_triumph.then(|| {
            let around = Rect::from_center_size(Vec2::splat(size / 2.0), Vec2::splat(size * 3.6));
            let entrance = self.at(Entrance { seconds: 0.9, ..Entrance::POP }, TITLE);
            picture(covering(around), Art::Rays, theme.palette.accent.with_alpha(0.3))
                .once(entrance)
        });
        let under = size / 6.0;
        let node = Node { margin: UiRect::bottom(px(under)), ..row(MARGIN) };
        let discs = discs.into_iter().map(|disc| disc.once(self.at(Entrance::POP, MEDAL)));
        (node.children(rays).children(discs), size + under)
    }

    fn lines(self, words: &str, lettering: Lettering, ink: Color, most: f32) -> Part {
        let room = lettering.one_line(self.width) * Vec2::new(1.0, most);
        let height = self.theme.ruler.size(words, lettering, Some(room.x - 1.0)).y.min(room.y);
        (self.theme.fitted(words, lettering, ink, room).role(Role::Label, words), height)
    }

    fn title(self) -> Part {
        let (title, ink) = (&self.ending.title, self.theme.palette.text);
        let (line, height) = self.lines(title, strong(self.pick(36.0, 28.0)), ink, 1.0);
        (line.heading(2, title).once(self.at(Entrance::RISE, TITLE)), height)
    }

    /// The winner's is gold. A triumph's title has said whose each is.
    fn score(self) -> Option<Part> {
        let (Self { ending, theme, .. }, score) = (self, self.ending.score.as_ref()?);
        let (digits, small) = (strong(self.pick(36.0, 30.0)), regular(self.pick(14.0, 12.0)));
        let is_named = !ending.is_a_triumph;
        let width = match is_named {
            true => (self.width / 2.0 - 20.0).min(120.0),
            false => theme.ruler.width(&score[0].1.max(score[1].1).to_string(), digits) + 8.0,
        };
        let cell = |index: usize| {
            let ((name, seeds), other) = (&score[index], score[1 - index].1);
            let ink = if *seeds > other { theme.palette.accent } else { theme.palette.quiet };
            let entrance = Entrance { seconds: COUNT, ..Entrance::FADE };
            let name = theme.fitted(name, small, theme.palette.quiet, small.one_line(width));
            let align_items = [AlignItems::End, AlignItems::Start][index];
            Node { width: px(width), align_items, ..column(0.0) }
                .child(text(seeds.to_string(), digits, ink).with(RunsUp(*seeds)).once(entrance))
                .children(is_named.then_some(name))
        };
        let both = Node { align_items: AlignItems::Start, ..row(10.0) }
            .children([cell(0), text("–", digits, theme.palette.quiet), cell(1)])
            .role(Role::Label, &theme.words.named_scores(score.clone()));
        let height = digits.size + if is_named { small.size } else { 0.0 };
        Some((both, height * digits.leading))
    }

    fn story(self) -> Vec<Part> {
        let (ending, palette, size) = (self.ending, self.theme.palette, self.pick(17.0, 14.0));
        let notes = ending.notes.join("\n");
        let lines = [
            (ending.text.as_str(), regular(size), palette.text, 3.0),
            (notes.as_str(), regular(size - 2.0), palette.quiet, 4.0),
            (ending.news.as_deref().unwrap_or_default(), strong(size), palette.accent, 2.0),
        ];
        let part = |(words, lettering, ink, most)| {
            let (lines, height) = self.lines(words, lettering, ink, most);
            (lines.once(self.at(Entrance::FADE, STORY)), height)
        };
        lines.into_iter().filter(|line| !line.0.is_empty()).map(part).collect()
    }

    fn ladder(self) -> Option<Part> {
        let Ladder { rungs, ringed, spoken } = self.ending.ladder.as_ref()?;
        let size = (self.width / (rungs.len() as f32 + 0.6) - 8.0).min(36.0).floor();
        let discs = rungs.iter().enumerate().map(|(rung, &it)| {
            let (disc, around) = if rung == *ringed { (size + 6.0, 8.0) } else { (size, 0.0) };
            sized(Vec2::splat(disc + around))
                .child(emblem(it, disc, rung == *ringed, self.theme))
                .once(self.at(Entrance::POP, LADDER + 0.05 * rung as f32))
        });
        let over = self.pick(18.0, 6.0);
        let node = Node { margin: UiRect::top(px(over)), ..row(8.0) };
        Some((node.children(discs).role(Role::Image, spoken), over + size + 14.0))
    }

    /// They wait for nothing, so that a player who has seen it all before can go on at once.
    fn buttons(self) -> Part {
        let Self { theme, width, .. } = self;
        let (first, rest) = self.ending.buttons.split_at(self.ending.buttons.len().min(1));
        let (tall, low, size) =
            (self.pick(58.0, 48.0), self.pick(52.0, TARGET), self.pick(16.0, 14.0));
        let each = (width + BUTTON_GAP) / rest.len() as f32 - BUTTON_GAP;
        let others = rest.iter().zip(share_row(vec![each; rest.len()], rest, size, theme));
        let others =
            others.map(|(it, width)| Button::fixed(width, size).at_least(low).of(it, theme));
        let first =
            first.iter().map(|it| Button::fixed(width, size + 3.0).at_least(tall).of(it, theme));
        let all = column(BUTTON_GAP)
            .children(first)
            .children((!rest.is_empty()).then(|| row(BUTTON_GAP).children(others)));
        (all, tall + if rest.is_empty() { 0.0 } else { BUTTON_GAP + low })
    }
}
