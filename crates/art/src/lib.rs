//! Boards, seeds, icons, medals and sounds for mancala, all computed on the CPU from no files.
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

mod backdrop;
mod board;
mod colour;
mod glyph;
mod icon;
mod light;
mod marks;
mod math;
mod medal;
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

pub use backdrop::paint_backdrop;
pub use board::BoardPainter;
pub use glyph::{Glyph, paint_glyph};
pub use icon::paint_icon;
pub use marks::{paint_burnt_mark, paint_dashed_outline, paint_hand};
pub use medal::paint_medal;
pub use picture::Picture;
pub use pile::Rest;
pub use plan::{BoardPlan, Hollow};
pub use scene::{paint_position, paint_scene};
pub use seeds::{SeedSheet, paint_seeds};
pub use sound::{SAMPLE_RATE, Sound, synthesize};
pub use sparkle::{paint_glow, paint_spark};
pub use tuzdik::paint_tuzdik_mark;
