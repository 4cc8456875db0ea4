//! Reads the few SVG shapes that icons are made of.

use glam::Vec2;
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use swash::zeno::Verb;

use crate::Path;

impl Path {
    /// The outlines of a list of SVG shapes, enlarged by `scale` and moved in by `margin`.
    pub fn from_svg(shapes: &str, scale: f32, margin: f32) -> Self {
        let at = |x: f64, y: f64| Vec2::new(x as f32, y as f32) * scale + margin;
        let mut path = Self::default();
        for data in shapes.split('<').skip(1).map(path_data) {
            for segment in SimplifyingPathParser::from(data.as_str()).flatten() {
                match segment {
                    Segment::MoveTo { x, y } => path.add(Verb::MoveTo, &[at(x, y)]),
                    Segment::LineTo { x, y } => path.add(Verb::LineTo, &[at(x, y)]),
                    Segment::Quadratic { x1, y1, x, y } => {
                        path.add(Verb::QuadTo, &[at(x1, y1), at(x, y)])
                    }
                    Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                        path.add(Verb::CurveTo, &[at(x1, y1), at(x2, y2), at(x, y)])
                    }
                    Segment::ClosePath => path.add(Verb::Close, &[]),
                }
            }
        }
        path
    }
}

/// One of the shapes that icons use, as the `d` of a `<path>`.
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
        Some("polyline") => format!("M{}", text("points")),
        Some("polygon") => format!("M{}z", text("points")),
        Some("circle") => {
            let r = number("r");
            rounded_box(number("cx") - r, number("cy") - r, 2.0 * r, 2.0 * r, r)
        }
        Some("rect") => {
            rounded_box(number("x"), number("y"), number("width"), number("height"), number("rx"))
        }
        _ => unreachable!("no icon has another kind of shape"),
    }
}
