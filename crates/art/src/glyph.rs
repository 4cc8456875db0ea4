//! The interface's icons and the levels' faces, which are [Lucide](https://lucide.dev)'s drawings.

use glam::UVec2;
use mancala_paths::Path;

use crate::Picture;

/// Lucide draws on a square of this side, with lines of this width.
const GRID: f32 = 24.0;
const LINE: f32 = 2.0;

/// Declares each glyph with its drawing. Only the drawings that are named here are linked.
macro_rules! glyphs {
    ($($glyph:ident = $drawing:ident,)*) => {
        /// An icon for a button, a heading or an emblem.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Glyph {
            $(#[doc = stringify!($drawing)] $glyph,)*
        }

        impl Glyph {
            /// Every glyph.
            pub const ALL: [Self; [$(Self::$glyph),*].len()] = [$(Self::$glyph),*];

            fn svg(self) -> &'static str {
                match self {
                    $(Self::$glyph => icondata_lu::$drawing.data,)*
                }
            }
        }
    };
}

glyphs! {
    Undo = LuUndo2,
    Redo = LuRedo2,
    Skip = LuChevronsRight,
    Hint = LuLightbulb,
    Restart = LuRotateCcw,
    Menu = LuMenu,
    Help = LuCircleHelp,
    Play = LuPlay,
    Pause = LuPause,
    Step = LuSkipForward,
    StepBack = LuSkipBack,
    Speed = LuGauge,
    Friend = LuUsers,
    Person = LuUser,
    Computer = LuBot,
    Learn = LuGraduationCap,
    Puzzle = LuPuzzle,
    Watch = LuEye,
    Continue = LuCirclePlay,
    History = LuHistory,
    Settings = LuSettings,
    Share = LuShare2,
    Backup = LuDownload,
    Folder = LuFolderOpen,
    Copy = LuCopy,
    Paste = LuClipboardPaste,
    Home = LuHouse,
    Report = LuChartLine,
    Done = LuCheck,
    Previous = LuChevronLeft,
    Next = LuChevronRight,
    Options = LuSlidersHorizontal,
    Edit = LuPencil,
    Delete = LuTrash2,
    Add = LuPlus,
    List = LuList,
    Remove = LuMinus,
    Tree = LuNetwork,
    Analyse = LuSearch,
    Send = LuSend,
    Resign = LuFlag,
    Draw = LuCircleEqual,
    Decline = LuX,
    Back = LuArrowLeft,
    Flame = LuFlame,
    Calendar = LuCalendar,
    Link = LuLink,
    Globe = LuGlobe,
    Trophy = LuTrophy,
    Brain = LuBrain,
    Book = LuBookOpen,
    Star = LuStar,
    Lock = LuLock,
    Promote = LuArrowUpToLine,
    Snail = LuSnail,
    Turtle = LuTurtle,
    Rabbit = LuRabbit,
    Squirrel = LuSquirrel,
    Fish = LuFish,
    Cat = LuCat,
    Bird = LuBird,
    Rat = LuRat,
    Dog = LuDog,
    Panda = LuPanda,
    Crane = LuOrigami,
    Swords = LuSwords,
    Crown = LuCrown,
}

impl Glyph {
    /// The glyph for a level's `emblem` in `assets/levels.ron`. Any other name gets a robot.
    pub fn of_emblem(name: &str) -> Self {
        match name {
            "snail" => Self::Snail,
            "turtle" => Self::Turtle,
            "rabbit" => Self::Rabbit,
            "squirrel" => Self::Squirrel,
            "fish" => Self::Fish,
            "cat" => Self::Cat,
            "bird" => Self::Bird,
            "rat" => Self::Rat,
            "dog" => Self::Dog,
            "panda" => Self::Panda,
            "crane" => Self::Crane,
            "swords" => Self::Swords,
            "crown" => Self::Crown,
            _ => Self::Computer,
        }
    }

    /// How much ink each pixel of a square gets, when the drawing spans `share` of its side.
    pub(crate) fn coverage(self, pixels: u32, share: f32) -> Vec<u8> {
        let scale = pixels as f32 * share / GRID;
        let margin = pixels as f32 * (1.0 - share) / 2.0;
        Path::from_svg(self.svg(), scale, margin).stroke(LINE * scale, UVec2::splat(pixels))
    }
}

/// Paints a white square for tinting. It is sharpest unscaled, at a multiple of 24 pixels.
pub fn paint_glyph(glyph: Glyph, pixels: u32) -> Picture {
    let pixels = pixels.max(1);
    let rgba = glyph.coverage(pixels, 1.0).into_iter().flat_map(|alpha| [255, 255, 255, alpha]);
    Picture { width: pixels, height: pixels, rgba: rgba.collect() }
}
