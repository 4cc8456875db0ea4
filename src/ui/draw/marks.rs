//! Rings, stars, the previewed path and its label.

use bevy::prelude::*;
use mancala_rules::{Bowl, Pit};

use super::{
    Canvas, Layer, Style,
    board::count_size,
    widgets::{covering, pill, pinned, ring, text},
};
use crate::{
    Step,
    board::{Layout, Mark, Marks},
    ui::{Focus, theme::strong},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_marks.in_set(Step::Draw));
}

/// A path runs this far from the middle of the board, on the side of the row that it follows.
const LANE: f32 = 0.06;
const DOTS_A_STEP: f32 = 6.0;

fn draw_marks(mut canvas: Canvas, marks: Res<Marks>, focus: Res<Focus>) {
    if !marks.is_changed() && !focus.is_changed() && !canvas.is_restyled() {
        return;
    }
    canvas.redraw(Layer::Marks, |root, Style { layout, palette }| {
        let stroke = (layout.unit * 0.024).max(2.0);
        for mark in marks.iter() {
            match *mark {
                Mark::Chosen(pit) => {
                    root.spawn(ring(
                        layout.bowl_rect(pit),
                        stroke * 3.0,
                        palette.accent.with_alpha(0.16),
                    ));
                    root.spawn(ring(layout.bowl_rect(pit), stroke * 1.2, palette.accent_lit));
                }
                Mark::LastMove(pit) => {
                    root.spawn(ring(
                        layout.bowl_rect(pit),
                        stroke * 0.7,
                        palette.text.with_alpha(0.6),
                    ));
                }
                Mark::Step(from, to) => {
                    let (start, end) = (lane(from, layout), lane(to, layout));
                    let dots = (start.distance(end) * DOTS_A_STEP).round().max(1.0);
                    for dot in 1..=dots as u32 {
                        // The large dot is the seed that this bowl gets.
                        let size = stroke * if dot == dots as u32 { 3.6 } else { 1.6 } + 2.0;
                        let at = layout.to_ui(start.lerp(end, dot as f32 / dots));
                        let node = covering(Rect::from_center_size(at, Vec2::splat(size)));
                        let edged = Node {
                            border: UiRect::all(px(1)),
                            border_radius: BorderRadius::MAX,
                            ..node
                        };
                        root.spawn((
                            edged,
                            BackgroundColor(palette.accent_lit),
                            BorderColor::all(palette.badge),
                        ));
                    }
                }
                _ => {}
            }
        }
        // The focus stays in sight on its pit while a move plays out.
        if let Some(pit) = focus.action.and_then(|action| action.pit()).filter(|_| focus.visible)
            && pit.index() < layout.plan.pits
        {
            root.spawn(ring(
                layout.bowl_rect(pit).inflate(stroke * 1.8),
                stroke * 0.7,
                palette.text,
            ));
        }
    });
    canvas.redraw(Layer::Labels, |root, Style { layout, palette }| {
        let size = count_size(layout);
        for mark in marks.iter() {
            match mark {
                Mark::Star(pit) => {
                    root.spawn(emblem(*pit, "★", layout, palette.accent, palette.badge));
                }
                Mark::Barred(pit) => {
                    root.spawn(emblem(*pit, "×", layout, palette.text, palette.badge));
                }
                Mark::Promise(bowl, words) => {
                    let label = pill(words, size - 1.0, palette.on_accent, palette.accent);
                    let half_width = words.chars().count() as f32 * size * 0.3 + size;
                    let mut at = layout.to_ui(label_point(*bowl, layout));
                    at.x = at.x.min(layout.canvas.x - half_width).max(half_width);
                    root.spawn((pinned(at), children![label]));
                }
                _ => {}
            }
        }
    });
}

/// In board space, where a path passes a bowl.
fn lane(bowl: Bowl, layout: &Layout) -> Vec2 {
    let (hollow, along) = (layout.hollow(bowl), layout.along(bowl.side()));
    match bowl {
        Bowl::Pit(_) => layout.on_axis(hollow.centre) + layout.outwards(bowl.side()) * LANE,
        Bowl::Store(_) => hollow.centre - along * hollow.half_size,
    }
}

/// In board space, a spot by a bowl where a label hides the fewest seeds.
fn label_point(bowl: Bowl, layout: &Layout) -> Vec2 {
    let along = layout.along(bowl.side());
    match bowl {
        Bowl::Store(_) if layout.plan.upright => lane(bowl, layout),
        Bowl::Store(_) => lane(bowl, layout) - along * 0.3,
        Bowl::Pit(_) if layout.plan.upright => {
            layout.on_axis(layout.hollow(bowl).centre) + along / 2.0
        }
        Bowl::Pit(_) => layout.on_axis(layout.hollow(bowl).centre),
    }
}

/// A small round sign on a pit's rim, at the outer corner that its seeds head for.
fn emblem(pit: Pit, sign: &str, layout: &Layout, ink: Color, fill: Color) -> impl Bundle + use<> {
    let (hollow, size) = (layout.hollow(pit), count_size(layout));
    let corner = (layout.outwards(pit.side()) * 0.8 + layout.along(pit.side())).normalize();
    let at = layout.to_ui(hollow.centre + corner * hollow.half_size * 1.08);
    let disc = covering(Rect::from_center_size(at, Vec2::splat((size * 1.4).round())));
    let sign = text(sign.to_owned(), strong(size - 1.0), ink);
    (Node { border_radius: BorderRadius::MAX, ..disc }, BackgroundColor(fill), children![sign])
}
