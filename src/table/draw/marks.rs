//! Rings, signs and labels on the board.

use bevy::prelude::*;
use mancala_engine::Finding;
use mancala_rules::{Bowl, Pit, Side};
use mancala_text::shorten;

use super::count_size;
use crate::{
    frame::Step,
    table::{ActiveMatch, BoardLayout, Mark, Marks, Route, layout::VALUE_ROW},
    ui::{
        Build, Canvas, Control, Element, Focus, Layer, Palette, Theme,
        draw::widgets::{covering, pill, pinned, ring, round, text},
        theme::legible,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_rings, draw_labels).in_set(Step::Draw));
}

const OWNER_CHARS: usize = 14;
/// The way that a pit's seeds are sown.
const AHEAD: f32 = 1.0;
/// From this many pixels a pit, a value has room for its tenths.
const UNIT_FOR_TENTHS: f32 = 84.0;

fn draw_rings(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    marks: Res<Marks>,
    focus: Focus,
    active: Res<ActiveMatch>,
) {
    let has_changed = marks.is_changed() || focus.is_changed() || layout.is_changed();
    canvas.draw(Layer::Marks, has_changed, |Theme { palette, .. }| {
        let stroke = (layout.unit * 0.024).max(if layout.plan.stretch > 0 { 2.5 } else { 2.0 });
        let plain = active.position().bowls().filter(|&bowl| !marks.contains(&Mark::Target(bowl)));
        let rims = plain.map(|bowl| ring(layout.bowl_rect(bowl), 1.0, palette.rim));
        let rings = marks.iter().filter_map(|mark| ring_of(mark, palette));
        let rings = rings.flat_map(|(bowl, width, colour)| {
            // A dark edge lifts it off pale wood.
            [(width + 0.8, palette.badge.with_alpha(0.5)), (width, colour)]
                .map(|(width, colour)| ring(layout.bowl_rect(bowl), stroke * width, colour))
        });
        // The focus stays in sight on its pit while a move plays out.
        let focused = focus.shown().and_then(Control::pit).map(|pit| {
            ring(layout.bowl_rect(pit).inflate(stroke * 1.8), stroke * 0.7, palette.text)
        });
        rims.chain(rings).chain(focused).collect()
    });
}

/// A mark's ring: its bowl, its width in strokes, and its colour.
fn ring_of(mark: &Mark, palette: &Palette) -> Option<(Bowl, f32, Color)> {
    Some(match *mark {
        Mark::LastMove(pit) => (pit.into(), 0.8, palette.text),
        Mark::Chosen(pit) => (pit.into(), 1.2, palette.accent_lit),
        Mark::Hint(pit, _) => (pit.into(), 1.6, palette.good),
        Mark::Pointer(bowl) => (bowl, 1.6, palette.accent_lit),
        Mark::Path(route, ref bowls) if route != Route::Preview => {
            (bowls[0], 1.4, route.colour(palette))
        }
        _ => return None,
    })
}

fn draw_labels(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    marks: Res<Marks>,
    active: Res<ActiveMatch>,
) {
    canvas.draw(Layer::Labels, marks.is_changed() || layout.is_changed(), |theme| {
        let signs = marks.iter().filter_map(|mark| sign(mark, &layout, theme.palette));
        let mover = active.position().to_move();
        signs
            .chain(marks.iter().filter_map(|it| label(it, &marks, mover, &layout, theme)))
            .collect()
    });
}

/// A small round sign on a pit's rim.
fn sign(mark: &Mark, layout: &BoardLayout, palette: &Palette) -> Option<Element> {
    let (pit, corner, sign, ink, fill) = match *mark {
        Mark::Star(pit) => (pit, AHEAD, "★".to_owned(), palette.accent, palette.badge),
        Mark::Barred(pit) => (pit, AHEAD, "×".into(), palette.text, palette.badge),
        Mark::Relay(pit, nth) | Mark::Order(pit, nth) => {
            (pit, -AHEAD, nth.to_string(), palette.accent_lit, palette.badge)
        }
        // The sign tells the two paths apart for those who cannot tell their colours.
        Mark::Path(route @ (Route::Mistake | Route::Better), ref bowls) => {
            let Bowl::Pit(pit) = bowls[0] else { return None };
            let sign = if route == Route::Better { "✓" } else { "×" };
            (pit, -AHEAD, sign.into(), palette.on_accent, route.colour(palette))
        }
        _ => return None,
    };
    let (at, size) = (layout.to_ui(inner_corner(pit, corner, layout)), count_size(layout));
    let disc = round(covering(Rect::from_center_size(at, Vec2::splat((size * 1.4).round()))));
    Some(disc.with(BackgroundColor(fill)).child(text(sign, legible(size - 1.0, ink), ink)))
}

/// A pill with words or a value, turned towards whoever is to read it.
fn label(
    mark: &Mark,
    marks: &[Mark],
    mover: Side,
    layout: &BoardLayout,
    theme: Theme,
) -> Option<Element> {
    let (palette, size) = (theme.palette, (count_size(layout) - 2.0).max(12.0));
    let in_sight =
        |words: &str, at, fill| label_in_sight(words, layout.to_ui(at), size, fill, theme);
    let label = match *mark {
        Mark::Tuzdik(pit, ref owner) => {
            let (name, side) = (shorten(owner, OWNER_CHARS), !pit.side());
            let name = in_sight(&name, beside_token(pit, layout), palette.of_side(side));
            return Some(name.with(layout.facing(side)));
        }
        Mark::Hint(pit, ref words) => in_sight(words, layout.inner_rim(pit), palette.good),
        Mark::Promise(bowl, ref words) => {
            // Between upright columns it would hide the numbers of relays.
            let has_relays = marks.iter().any(|mark| matches!(mark, Mark::Relay(..)));
            let bowl = if has_relays && layout.plan.upright { Bowl::Store(mover) } else { bowl };
            in_sight(words, label_point(bowl, layout), palette.accent)
        }
        Mark::Worth(pit, finding, is_best) => {
            let value = theme.words.finding(finding, layout.unit >= UNIT_FOR_TENTHS);
            let is_mistake = marks.iter().any(|mark| is_mistake_at(mark, pit));
            let colour = is_best.then_some(palette.good).or(is_mistake.then_some(palette.bad));
            let (ink, fill, edge) = worth_colours(finding, colour, palette);
            let size = (layout.unit * 0.18).clamp(12.0, 17.0);
            let pill = pill(value, size, ink, fill).with(Outline::new(px(1), px(0), edge));
            pinned(value_point(pit, size, layout)).child(pill)
        }
        _ => return None,
    };
    Some(label.with(layout.facing(mover)))
}

/// The ink, the fill and the edge. A proven value is solid, an estimate is hollow, and a bound is
/// fainter still.
fn worth_colours(
    finding: Finding,
    colour: Option<Color>,
    palette: &Palette,
) -> (Color, Color, Color) {
    match (finding, colour) {
        (Finding::Worth(value), Some(fill)) if value.is_proven() => (palette.on_accent, fill, fill),
        (Finding::Worth(value), None) if value.is_proven() => {
            (palette.text, palette.button_lit, Color::NONE)
        }
        (Finding::Worth(_), Some(ink)) => (ink, palette.panel, ink),
        (Finding::Worth(_), None) => (palette.text, palette.panel, palette.disabled),
        (Finding::NoBetter(_) | Finding::Overlooked, _) => {
            (palette.quiet, palette.button, Color::NONE)
        }
    }
}

fn is_mistake_at(mark: &Mark, pit: Pit) -> bool {
    matches!(mark, Mark::Path(Route::Mistake, bowls) if bowls[0] == pit.into())
}

/// In UI pixels: beside the board, or with no room there, on the pit's inner rim.
fn value_point(pit: Pit, size: f32, layout: &BoardLayout) -> Vec2 {
    let outwards = layout.outwards(pit.side()) / layout.unit;
    layout.to_ui(match layout.has_value_row {
        true => layout.edge_beside(pit) + outwards * (VALUE_ROW - 1.25 * size),
        // Stores that lie between the rows have their counts there.
        false if layout.plan.has_stores_in_lane() => {
            layout.inner_rim(pit) + outwards * size * if layout.plan.upright { 1.1 } else { 0.7 }
        }
        false => layout.inner_rim(pit) - outwards * size / 2.0,
    })
}

/// A pill as near to a point as the window's edges allow.
pub fn label_in_sight(words: &str, at: Vec2, size: f32, fill: Color, theme: Theme) -> Element {
    let (ink, window) = (theme.palette.on_accent, theme.layout.canvas.x);
    let usual = legible(size, ink);
    let (words, lettering) = theme.ruler.fit(words, usual, usual.one_line(window - 2.0 * size));
    let half_width = theme.ruler.width(&words, lettering) / 2.0 + size;
    let at = at.with_x(at.x.min(window - half_width).max(half_width));
    pinned(at).child(pill(words, lettering.size, ink, fill))
}

/// In board space, a spot by a bowl where a label hides the fewest seeds.
fn label_point(bowl: Bowl, layout: &BoardLayout) -> Vec2 {
    let along = layout.along(bowl.side());
    match bowl {
        // An arrow comes in at the near rim.
        Bowl::Store(_) if layout.plan.upright => {
            2.0 * layout.hollow(bowl).centre - layout.inner_rim(bowl) + along * 0.1
        }
        Bowl::Store(_) => layout.inner_rim(bowl) - along * 0.3,
        Bowl::Pit(_) if layout.plan.upright => layout.in_lane(bowl) + along / 2.0,
        Bowl::Pit(_) => layout.in_lane(bowl),
    }
}

/// In board space, where the name of a tuzdik's owner leaves its token in sight.
fn beside_token(pit: Pit, layout: &BoardLayout) -> Vec2 {
    let way = if layout.plan.upright { Vec2::NEG_Y } else { layout.outwards(pit.side()) };
    let hollow = layout.hollow(pit);
    hollow.centre + way * (hollow.half_size.min_element() + 4.0 / layout.unit)
}

/// In board space, a spot on a pit's rim that no arrow crosses: [`AHEAD`], or its negative.
fn inner_corner(pit: Pit, corner: f32, layout: &BoardLayout) -> Vec2 {
    let (outwards, along) = (layout.outwards(pit.side()), layout.along(pit.side()));
    let radius = layout.hollow(pit).half_size.min_element();
    layout.inner_rim(pit) + (outwards * 0.3 + along * corner * 0.76) * radius
}
