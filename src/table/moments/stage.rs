//! What each moment looks like.

use std::f32::consts::TAU;

use bevy::prelude::*;
use mancala_rules::{Bowl, Side};
use mancala_text::say;
use mancala_timeline::Moment;
use rand::random_range;

use super::{ShowMoment, flourish::Flourish};
use crate::{
    frame::Step,
    settings::Settings,
    table::{BoardLayout, Place, SnapTable, draw::label_in_sight, motion::Flight},
    ui::{
        Build, Canvas, Element, Layer, Theme,
        draw::{
            pictures::{Art, picture},
            widgets::{covering, ring},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear).add_systems(Update, show.in_set(Step::Draw));
}

/// A chain or a capture stops growing at this count.
const MOST_TO_SHOW: u8 = 12;
const CONFETTI: usize = 60;
/// The colours of the glass seeds.
const CONFETTI_COLOURS: [Color; 5] = [
    Color::srgb_u8(246, 196, 92),
    Color::srgb_u8(232, 96, 96),
    Color::srgb_u8(92, 200, 168),
    Color::srgb_u8(110, 160, 240),
    Color::srgb_u8(246, 239, 225),
];

/// The words in a side's store. Newer ones take their place.
#[derive(Component)]
struct StoreLabel(Side);

/// What is left of a move that has been skipped or taken back would speak of nothing.
fn clear(_: On<SnapTable>, mut canvas: Canvas, mut moments: ResMut<Messages<ShowMoment>>) {
    moments.clear();
    canvas.draw(Layer::Moments, true, |_| vec![]);
}

fn show(
    mut commands: Commands,
    mut canvas: Canvas,
    mut moments: MessageReader<ShowMoment>,
    layout: Res<BoardLayout>,
    settings: Res<Settings>,
    seeds: Query<(&Place, &Flight)>,
    labels: Query<(Entity, &StoreLabel)>,
) {
    canvas.draw(Layer::Moments, layout.is_changed(), |_| vec![]);
    for &ShowMoment(moment) in moments.read() {
        if let Moment::ExtraMove { by, .. } | Moment::Capture { by, .. } = moment {
            let older = labels.iter().filter(|(_, label)| label.0 == by);
            older.for_each(|(label, _)| commands.entity(label).try_despawn());
        }
        let (theme, is_calm) = (canvas.theme(), settings.reduced_motion);
        let mut stage = Stage { parts: Vec::new(), theme, layout: &layout, is_calm };
        stage.show(moment, &seeds);
        stage.parts.into_iter().for_each(|part| canvas.add(Layer::Moments, part));
    }
}

struct Stage<'a> {
    parts: Vec<Element>,
    theme: Theme<'a>,
    layout: &'a BoardLayout,
    /// Lights and words only, with nothing that flies.
    is_calm: bool,
}

/// From 0 to 1.
fn intensity(count: u8) -> f32 {
    f32::from(count.min(MOST_TO_SHOW)) / f32::from(MOST_TO_SHOW)
}

impl Stage<'_> {
    fn show(&mut self, moment: Moment, seeds: &Query<(&Place, &Flight)>) {
        let (layout, palette) = (self.layout, self.theme.palette);
        let store = |side| layout.bowl_rect(Bowl::Store(side));
        let text_size = (layout.unit * 0.17).clamp(14.0, 21.0);
        match moment {
            Moment::ExtraMove { by, in_a_row } => {
                let words = say!(self.theme.words, "moment-extra-move", in_a_row);
                self.cheer_in_store(by, intensity(in_a_row.saturating_mul(2)), &words, text_size);
            }
            Moment::Relay { from, earlier } => {
                self.ripple(layout.bowl_rect(from), intensity(earlier), palette.text);
            }
            Moment::Taken { from, seeds } => {
                self.light(layout.bowl_rect(from), intensity(seeds), palette.accent_lit);
            }
            Moment::Capture { by, seeds } => {
                let size = (text_size * (1.1 + intensity(seeds)) / 2.0).round() * 2.0;
                let words = say!(self.theme.words, "moment-capture", seeds);
                self.cheer_in_store(by, intensity(seeds), &words, size);
            }
            Moment::Settled { by, slot } => {
                let place = Place::In { bowl: Bowl::Store(by), slot };
                let seed = seeds.iter().find(|it| *it.0 == place);
                let at = seed.map_or(store(by).center(), |it| layout.to_ui(it.1.at.truncate()));
                let radius = layout.plan.seed_radius() * layout.unit;
                let around = Rect::from_center_half_size(at, Vec2::splat(radius * 1.7));
                self.parts.push(ring(around, 3.0, palette.good).once(Flourish::lasting(2.0)));
                self.ripple(around, 1.0, palette.good);
                let words = say!(self.theme.words, "moment-settled");
                let clear_of_store = store(by).center().lerp(layout.centre, 0.5);
                self.label(&words, clear_of_store, text_size, palette.good, by);
                self.last_gets(Flourish::lasting(2.0));
            }
            Moment::Together(pits) => {
                for pit in pits {
                    let (rect, colour) = (layout.bowl_rect(pit), palette.of_side(pit.side()));
                    self.light(rect, 1.0, colour);
                    self.sparks(rect.center(), 0.3, colour);
                }
                let words = say!(self.theme.words, "moment-together");
                self.label(&words, layout.centre, text_size * 1.4, palette.text, layout.near);
            }
            Moment::Meet(bowl) => {
                for colour in Side::BOTH.map(|side| palette.of_side(side)) {
                    self.sparks(layout.bowl_rect(bowl).center(), 0.0, colour);
                }
            }
            Moment::HandStopped { by, over } => {
                let (words, colour) =
                    (say!(self.theme.words, "moment-hand-stopped"), palette.of_side(by));
                self.ripple(layout.bowl_rect(over), 0.5, colour);
                self.label(&words, layout.to_ui(layout.in_lane(over)), text_size, colour, by);
            }
            Moment::Tuzdik(pit) => {
                let (rect, owner) = (layout.bowl_rect(pit), !pit.side());
                let (words, colour) =
                    (say!(self.theme.words, "moment-tuzdik"), palette.of_side(owner));
                self.light(rect, 1.0, colour);
                self.sparks(rect.center(), 1.0, colour);
                let at = layout.to_ui(layout.in_lane(pit));
                self.label(&words, at, text_size * 1.4, colour, owner);
            }
            Moment::Tribute(pit) => {
                self.ripple(layout.bowl_rect(pit), 0.2, palette.of_side(!pit.side()));
            }
            Moment::Solved => self.sparks(layout.centre, 1.0, palette.good),
            Moment::Won => self.confetti(),
        }
    }

    fn cheer_in_store(&mut self, side: Side, strength: f32, words: &str, size: f32) {
        let (store, palette) = (self.layout.bowl_rect(Bowl::Store(side)), self.theme.palette);
        self.light(store, strength, palette.accent_lit);
        self.sparks(store.center(), strength, palette.accent_lit);
        self.label(words, store.center(), size, palette.accent, side);
        self.last_gets(StoreLabel(side));
    }

    fn label(&mut self, words: &str, at: Vec2, size: f32, fill: Color, reader: Side) {
        let angle = self.layout.facing(reader).rotation.as_radians();
        let flourish =
            Flourish { throw: Vec2::NEG_Y * size * 0.6, angle, ..Flourish::lasting(1.2) };
        self.parts
            .push(label_in_sight(words, at, size, fill, self.theme).once((flourish, ZIndex(1))));
    }

    fn last_gets(&mut self, bundle: impl Bundle) {
        let last = self.parts.pop().map(|part| part.once(bundle));
        self.parts.extend(last);
    }

    /// A glow in a bowl, and a ring that spreads from its rim.
    fn light(&mut self, bowl: Rect, strength: f32, colour: Color) {
        let glow = bowl.inflate(bowl.size().min_element() * (0.2 + 0.4 * strength));
        let flourish = Flourish { swell: 0.25, ..Flourish::lasting(0.55 + 0.35 * strength) };
        self.parts.push(picture(covering(glow), Art::Glow, colour).once(flourish));
        self.ripple(bowl, strength, colour);
    }

    fn ripple(&mut self, bowl: Rect, strength: f32, colour: Color) {
        // A long trough would otherwise swell off the board.
        let roundness = (2.0 * bowl.size().min_element() / bowl.size().max_element()).min(1.0);
        let flourish = Flourish {
            swell: (0.12 + 0.3 * strength) * roundness,
            progress: 0.15,
            ..Flourish::lasting(0.6)
        };
        self.parts.push(ring(bowl, 2.0 + 3.0 * strength, colour).once(flourish));
    }

    fn sparks(&mut self, from: Vec2, strength: f32, colour: Color) {
        let count = if self.is_calm { 0 } else { 4 + (24.0 * strength) as u8 };
        let unit = self.layout.unit.max(70.0);
        for index in 0..count {
            let way = TAU * (f32::from(index) + random_range(0.0..0.8)) / f32::from(count);
            let flourish = Flourish {
                throw: Vec2::from_angle(way) * unit * (0.6 + strength) * random_range(0.6..1.1),
                fall: unit * 0.15,
                spin: random_range(-1.0..1.0),
                ..Flourish::lasting(random_range(0.6..0.9))
            };
            let spark = Rect::from_center_size(from, Vec2::splat(unit * random_range(0.18..0.36)));
            self.parts.push(picture(covering(spark), Art::Spark, colour).once(flourish));
        }
    }

    /// Thrown up from the two bottom corners, in front of the ending.
    fn confetti(&mut self) {
        let (window, count) = (self.layout.canvas, if self.is_calm { 0 } else { CONFETTI });
        for (index, colour) in (0..count).zip(CONFETTI_COLOURS.into_iter().cycle()) {
            let (x, inwards) = if index % 2 == 0 { (0.0, 1.0) } else { (window.x, -1.0) };
            let reach =
                Vec2::new(inwards * random_range(0.05..0.6), -random_range::<f32, _>(0.45..1.1));
            let flourish = Flourish {
                progress: -random_range::<f32, _>(0.0..0.2),
                throw: window * reach,
                fall: window.y * 0.55,
                angle: random_range(0.0..TAU),
                spin: random_range(-12.0..12.0),
                ..Flourish::lasting(random_range(1.9..2.5))
            };
            let size = Vec2::new(random_range(9.0..17.0), random_range(6.0..9.0));
            let piece = covering(Rect::from_center_size(Vec2::new(x, window.y), size));
            let piece = Node { border_radius: BorderRadius::all(px(3)), ..piece };
            self.parts.push(piece.once((
                BackgroundColor(colour),
                flourish,
                GlobalZIndex(i32::MAX),
            )));
        }
    }
}
