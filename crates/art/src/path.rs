//! Paths in pixels with y down, which `zeno` strokes, fills and smooths.

use glam::{UVec2, Vec2};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, Point, Stroke, Style};

pub type Path = Vec<Command>;

/// How much of each pixel a round-ended line along the path covers, top row first.
pub fn stroke(path: &[Command], width: f32, size: UVec2) -> Vec<u8> {
    cover(path, Stroke::new(width).cap(Cap::Round).join(Join::Round).into(), size)
}

/// How much of each pixel lies inside the path, top row first.
pub fn fill(path: &[Command], size: UVec2) -> Vec<u8> {
    cover(path, Fill::NonZero.into(), size)
}

// One copy of the rasteriser keeps the download small.
#[inline(never)]
fn cover(path: &[Command], style: Style, size: UVec2) -> Vec<u8> {
    let mut coverage = vec![0; size.element_product() as usize];
    Mask::new(path).style(style).size(size.x, size.y).render_into(&mut coverage, None);
    coverage
}

/// Straight lines through the points.
pub fn through(points: impl IntoIterator<Item = Vec2>) -> Path {
    let command = |(index, point): (usize, Vec2)| match index {
        0 => Command::MoveTo(point.to_array().into()),
        _ => Command::LineTo(point.to_array().into()),
    };
    points.into_iter().enumerate().map(command).collect()
}

/// Lines through the points, with each corner rounded off from up to `reach` away.
pub fn rounded(points: &[Vec2], reach: f32) -> Path {
    let mut path = through(points.first().copied());
    for (index, &[before, corner, after]) in points.array_windows().enumerate() {
        // Two corners share the line between them. The first and last lines have only one.
        let towards = |other: Vec2, is_end: bool| {
            let share = if is_end { 0.95 } else { 0.48 };
            (corner + ((other - corner) * share).clamp_length_max(reach)).to_array()
        };
        path.line_to(towards(before, index == 0));
        path.quad_to(corner.to_array(), towards(after, index + 3 == points.len()));
    }
    path.extend(points.last().map(|end| Command::LineTo(end.to_array().into())));
    path
}

/// The outlines of a list of SVG shapes, enlarged by `scale` and moved in by `margin`.
pub fn from_svg(shapes: &str, scale: f32, margin: f32) -> Path {
    let at = |x: f64, y: f64| Point::new(x as f32 * scale + margin, y as f32 * scale + margin);
    let mut path = Path::new();
    for data in shapes.split('<').skip(1).map(path_data) {
        path.extend(SimplifyingPathParser::from(data.as_str()).flatten().map(|it| match it {
            Segment::MoveTo { x, y } => Command::MoveTo(at(x, y)),
            Segment::LineTo { x, y } => Command::LineTo(at(x, y)),
            Segment::Quadratic { x1, y1, x, y } => Command::QuadTo(at(x1, y1), at(x, y)),
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                Command::CurveTo(at(x1, y1), at(x2, y2), at(x, y))
            }
            Segment::ClosePath => Command::Close,
        }));
    }
    path
}

/// One of the shapes that the glyphs use, as the `d` of a `<path>`.
fn path_data(shape: &str) -> String {
    let text = |name: &str| {
        let value = shape.split_once(&format!(" {name}=\"")).unwrap_or_default().1;
        value.split('"').next().unwrap_or_default()
    };
    let number = |name| text(name).parse::<f64>().unwrap_or(0.0);
    let rounded_box = |x: f64, y: f64, width: f64, height: f64, r: f64| {
        let (across, down, arc) = (width - 2.0 * r, height - 2.0 * r, format!("a{r} {r} 0 0 1"));
        let right = format!("h{across}{arc} {r} {r}v{down}{arc} -{r} {r}");
        format!("M{} {y}{right}h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}z", x + r)
    };
    match shape.split(' ').next() {
        // A dot is a very short line, and zeno drops one that is under a hundredth of a pixel.
        Some("path") => text("d").replace("h.01", "h.1").replace("v.01", "v.1"),
        Some("line") => format!("M{} {} {} {}", text("x1"), text("y1"), text("x2"), text("y2")),
        Some("polygon") => format!("M{}z", text("points")),
        Some("circle") => {
            let r = number("r");
            rounded_box(number("cx") - r, number("cy") - r, 2.0 * r, 2.0 * r, r)
        }
        Some("rect") => {
            rounded_box(number("x"), number("y"), number("width"), number("height"), number("rx"))
        }
        _ => unreachable!("no glyph has another kind of shape"),
    }
}
