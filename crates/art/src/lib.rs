//! Boards, seeds, icons, emblems, arrows and sounds for mancala, computed on the CPU from no files.
//!
//! One unit is the distance between neighbouring pits. The origin is the board's centre, x runs
//! right and y runs up, as seen on screen. Light always comes from the screen's top left.
//!
//! ```
//! use mancala_art::{BoardPlan, paint_scene};
//! use mancala_rules::{Bowl, Style};
//!
//! let plan = BoardPlan::new(Style::Carved, 6);
//! let picture = paint_scene(plan, 40.0, |bowl| if let Bowl::Pit(_) = bowl { 4 } else { 0 });
//! assert!(picture.width > picture.height);
//! ```

mod arrow;
mod backdrop;
mod board;
mod colour;
mod emblem;
mod glyph;
mod graph;
mod icon;
mod light;
mod marks;
mod math;
mod noise;
mod outline;
mod pairs;
mod picture;
mod pile;
mod plan;
mod scene;
mod seeds;
mod shape;
mod sound;
mod sparkle;
mod tuzdik;

pub use arrow::{Arrow, paint_pointer};
pub use backdrop::paint_backdrop;
pub use board::BoardPainter;
pub use emblem::{Emblem, paint_emblem};
pub use glyph::{Glyph, paint_glyph};
pub use graph::{graph_point, paint_graph};
pub use icon::paint_icon;
pub use marks::{paint_burnt_mark, paint_dashed_outline, paint_ghost_seed, paint_hand};
pub use picture::Picture;
pub use pile::Rest;
pub use plan::{BoardPlan, Hollow};
pub use scene::{BoardJob, paint_scene};
pub use seeds::{SeedSheet, paint_seeds};
pub use sound::{SAMPLE_RATE, Sound, synthesize};
pub use sparkle::{paint_glow, paint_rays, paint_spark};
pub use tuzdik::paint_tuzdik_mark;
