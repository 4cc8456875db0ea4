//! Rings, emblems and labels on the board.

use bevy::prelude::*;
use mancala_engine::Finding;
use mancala_rules::{Bowl, Pit};
use mancala_text::shorten;

use super::{
    count_size,
    paths::{LANE, Pen, inner_rim, passing},
};
use crate::{
    frame::Step,
    table::{ActiveMatch, BoardLayout, Mark, Marks, Route},
    ui::{
        Build, Canvas, Control, Element, Focus, Layer, Palette, Theme,
        draw::widgets::{covering, pill, pinned, ring, round, text},
        theme::legible,
        view::BoardView,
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
    view: Res<BoardView>,
) {
    let has_changed = marks.is_changed() || focus.is_changed() || layout.is_changed();
    let layout = &*layout;
    canvas.draw(Layer::Marks, has_changed, |Theme { palette, .. }| {
        let mut all = Vec::new();
        let root = &mut all;
        let stroke = (layout.unit * 0.024).max(if layout.plan.stretch > 0 { 2.5 } else { 2.0 });
        let pen = Pen { layout, palette, stroke };
        let bowls = view.sides.iter().flat_map(|side| {
            side.pits.iter().map(|&(pit, ..)| pit.into()).chain([Bowl::Store(side.plate.side)])
        });
        for bowl in bowls.filter(|&bowl| !marks.contains(&Mark::Target(bowl))) {
            root.push(ring(layout.bowl_rect(bowl), 1.0, palette.rim));
        }
        for mark in marks.iter() {
            match *mark {
                Mark::Chosen(pit) => {
                    root.push(ring(
                        layout.bowl_rect(pit),
                        stroke * 3.0,
                        palette.accent.with_alpha(0.16),
                    ));
                    root.push(ring(layout.bowl_rect(pit), stroke * 1.2, palette.accent_lit));
                }
                Mark::Hint(pit, _) => {
                    let rect = layout.bowl_rect(pit);
                    root.push(ring(rect, stroke * 4.0, palette.good.with_alpha(0.22)));
                    root.push(ring(rect, stroke * 1.6, palette.good));
                }
                Mark::LastMove(pit) => {
                    root.push(ring(
                        layout.bowl_rect(pit),
                        stroke * 2.0,
                        palette.badge.with_alpha(0.5),
                    ));
                    root.push(ring(layout.bowl_rect(pit), stroke, palette.text));
                }
                Mark::Step(from, to) => pen.step(root, [from, to]),
                Mark::Path(route, ref bowls) => pen.path(root, route, bowls),
                Mark::Pointer(bowl) => pen.pointer(root, bowl),
                _ => {}
            }
        }
        // The focus stays in sight on its pit while a move plays out.
        if let Some(pit) = focus.shown().and_then(Control::pit) {
            root.push(ring(
                layout.bowl_rect(pit).inflate(stroke * 1.8),
                stroke * 0.7,
                palette.text,
            ));
        }
        all
    });
}

fn draw_labels(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    marks: Res<Marks>,
    active: Res<ActiveMatch>,
) {
    let has_changed = marks.is_changed() || layout.is_changed();
    let layout = &*layout;
    canvas.draw(Layer::Labels, has_changed, |theme| {
        let mut all = Vec::new();
        let root = &mut all;
        let palette = theme.palette;
        let (size, facing) = (count_size(layout), layout.facing(active.position().to_move()));
        for mark in marks.iter() {
            match mark {
                Mark::Star(pit) => {
                    root.push(emblem(*pit, AHEAD, "★", layout, palette.accent, palette.badge));
                }
                Mark::Tuzdik(pit, owner) => {
                    let (at, side) = (layout.to_ui(beside_token(*pit, layout)), !pit.side());
                    let (name, size) = (shorten(owner, OWNER_CHARS), (size - 3.0).max(12.0));
                    let label = label_in_sight(&name, at, size, palette.of_side(side), theme);
                    root.push(label.with(layout.facing(side)));
                }
                Mark::Barred(pit) => {
                    root.push(emblem(*pit, AHEAD, "×", layout, palette.text, palette.badge));
                }
                // The sign tells the two paths apart for those who cannot tell their colours.
                &Mark::Path(route @ (Route::Mistake | Route::Better), ref bowls) => {
                    let [Bowl::Pit(pit), ..] = bowls[..] else { continue };
                    let sign = if route == Route::Better { "✓" } else { "×" };
                    let fill = route.colour(palette);
                    root.push(emblem(pit, -AHEAD, sign, layout, palette.on_accent, fill));
                }
                Mark::Relay(pit, nth) | Mark::Order(pit, nth) => {
                    root.push(emblem(
                        *pit,
                        -AHEAD,
                        &nth.to_string(),
                        layout,
                        palette.on_accent,
                        palette.accent,
                    ));
                }
                Mark::Hint(pit, words) => {
                    let (at, size) =
                        (layout.to_ui(inner_rim(*pit, layout)), (size - 2.0).max(12.0));
                    root.push(label_in_sight(words, at, size, palette.good, theme).with(facing));
                }
                &Mark::Worth(pit, finding, is_best) => {
                    let label = theme.words.finding(finding, layout.unit >= UNIT_FOR_TENTHS);
                    let (ink, fill, edge) = worth_colours(finding, is_best, palette);
                    let label = pill(label, (layout.unit * 0.18).clamp(12.0, 22.0), ink, fill);
                    let at = inner_rim(pit, layout);
                    let label = label.with(Outline::new(px(1), px(0), edge));
                    root.push(pinned(layout.to_ui(at)).with(facing).child(label));
                }
                Mark::Promise(bowl, words) => {
                    let at = layout.to_ui(label_point(*bowl, layout));
                    root.push(
                        label_in_sight(words, at, size - 1.0, palette.accent, theme).with(facing),
                    );
                }
                _ => {}
            }
        }
        all
    });
}

/// The ink, the fill and the edge. As in the graph, a proven value is solid and an estimate is
/// hollow. A bound is fainter still.
fn worth_colours(finding: Finding, is_best: bool, palette: &Palette) -> (Color, Color, Color) {
    let colour = if is_best { palette.good } else { palette.text };
    match finding {
        Finding::Worth(value) if value.is_proven() => (palette.on_accent, colour, colour),
        Finding::Worth(_) => (colour, palette.badge, colour),
        Finding::NoBetter(_) | Finding::Overlooked => (palette.quiet, palette.badge, Color::NONE),
    }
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
        Bowl::Store(_) if layout.plan.upright => passing(bowl, LANE, layout),
        Bowl::Store(_) => passing(bowl, LANE, layout) - along * 0.3,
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

/// A small round sign on a pit's rim, at an outer corner: [`AHEAD`], or its negative.
fn emblem(
    pit: Pit,
    corner: f32,
    sign: &str,
    layout: &BoardLayout,
    ink: Color,
    fill: Color,
) -> Element {
    let (hollow, size) = (layout.hollow(pit), count_size(layout));
    let corner =
        (layout.outwards(pit.side()) * 0.8 + layout.along(pit.side()) * corner).normalize();
    let radius = hollow.half_size.min_element();
    let outer_end = hollow.centre + layout.outwards(pit.side()) * (hollow.half_size - radius);
    let at = layout.to_ui(outer_end + corner * radius * 1.08);
    let disc = covering(Rect::from_center_size(at, Vec2::splat((size * 1.4).round())));
    let sign = text(sign.to_owned(), legible(size - 1.0, ink), ink);
    round(disc).with(BackgroundColor(fill)).child(sign)
}
