//! What is on screen around and on the board, as plain data.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::{Bowl, Pit, Side};

use super::{Action, Block, Control, Page, Palette, signs::signs};

/// What is said round the board: on the players' plates, or else on a card.
#[derive(Resource, Default, PartialEq)]
pub struct Header {
    pub title: String,
    /// Short facts, such as the round and the count of moves.
    pub caption: Vec<String>,
    /// Whose turn it is, what is happening, or the result.
    pub status: String,
    /// The last move in full, or what a mode says instead.
    pub detail: String,
    /// Who made the last move, and a short line on it. Plates show this in place of the detail.
    pub last_move: Option<(Side, String)>,
    /// A hint, or why a pit cannot be played. It stands out.
    pub urgent: Option<String>,
    pub card: Option<Card>,
    /// An ending speaks in its place, and nothing stands round the board.
    pub is_hidden: bool,
    pub show: Option<Show>,
}

/// The lead bar and the commentary of a match that is watched. A card takes their place.
#[derive(PartialEq)]
pub struct Show {
    /// The seeds in South's store and North's, and in all.
    pub stores: [u8; 2],
    pub seeds: u8,
    /// Who leads, in words.
    pub lead: String,
    /// The commentary, and the side that it is about.
    pub line: Option<(Option<Side>, String)>,
}

/// For a mode that has more to say than a plate holds. The status is its title, under the caption.
#[derive(Default, PartialEq)]
pub struct Card {
    /// Where this is empty, the detail stands in.
    pub text: String,
    pub tone: Tone,
    /// How many steps are done, of how many.
    pub steps: (usize, usize),
    /// Names and figures, which only a wide window has room for.
    pub facts: Vec<[String; 2]>,
    /// Up to three buttons that answer the text. An empty list keeps their room, so that the board
    /// stays put.
    pub choices: Option<Vec<Control>>,
    pub graph: Option<Graph>,
    pub lines: Option<Lines>,
}

/// The engine's best lines. They take the place of a card's text, and leave room for a [`Sheet`].
#[derive(PartialEq)]
pub struct Lines {
    /// `None` while the engine has nothing to say, and the text is shown after all.
    pub rows: Option<Vec<EngineLine>>,
    /// Turns the engine on and off.
    pub switch: Control,
    /// What the left and right arrows press, and what Home and End do.
    pub steps: [Control; 2],
    pub ends: [Action; 2],
}

impl Lines {
    pub const ROWS: usize = 3;
}

#[derive(PartialEq)]
pub struct EngineLine {
    pub value: String,
    pub is_proven: bool,
    /// Its label has the moves, of which as many are shown as fit.
    pub control: Control,
}

/// What stands under the engine's lines in a column, if anything.
#[derive(Resource, Default, PartialEq)]
pub struct SideSheet(pub Option<Sheet>);

#[derive(PartialEq)]
pub struct Sheet {
    pub tabs: Vec<Control>,
    /// Icons beside the tabs.
    pub tools: Vec<Control>,
    /// These scroll.
    pub blocks: Vec<Block>,
}

#[derive(Resource, Default, PartialEq)]
pub struct Toolbar {
    /// The way out, in the top left corner. A phone has room for it only with a card.
    pub back: Option<Control>,
    pub main: Vec<Control>,
    /// Icons in the top right corner.
    pub corner: Vec<Control>,
}

/// The menu or summary that is up, if any.
#[derive(Resource, Default, PartialEq)]
pub struct Dialog(pub Option<Page>);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Doubtful,
    Bad,
}

impl Tone {
    pub fn colour(self, palette: &Palette) -> Color {
        [palette.text, palette.good, palette.accent, palette.bad][self as usize]
    }
}

/// The near side's lead through a match. It works like a slider.
#[derive(Clone, PartialEq)]
pub struct Graph {
    /// What a press does that has no place, such as a key's.
    pub control: Control,
    pub points: Vec<Point>,
    /// The point that is on show.
    pub cursor: usize,
    /// What the left and right arrows press.
    pub steps: [Control; 2],
    /// Small print in its corner.
    pub note: String,
}

#[derive(Clone, PartialEq)]
pub struct Point {
    /// What pointing at it does.
    pub action: Action,
    /// In seeds, once it is known.
    pub lead: Option<f32>,
    pub dot: Option<Tone>,
}

impl Graph {
    /// How many of a match's positions share each point.
    pub fn positions_a_point(positions: usize) -> usize {
        const MOST_POINTS: usize = 120;
        positions.div_ceil(MOST_POINTS)
    }
}

/// The list of moves beside the board, if there is one.
#[derive(Resource, Default, PartialEq)]
pub struct Aside(pub Option<MoveList>);

#[derive(PartialEq)]
pub struct MoveList {
    /// What a screen reader calls it.
    pub title: String,
    /// Over each column.
    pub names: [String; 2],
    /// No more than there is room for.
    pub rows: Vec<MoveRow>,
}

#[derive(PartialEq)]
pub enum MoveRow {
    /// A number, and a move in either column or in both.
    Moves(String, Box<[Option<Control>; 2]>),
    /// A line that branches off here.
    Variation(Control),
}

/// The board, as far as the move under way has been shown.
#[derive(Resource, Default, PartialEq)]
pub struct BoardView {
    /// South, then North.
    pub sides: Vec<SideView>,
    /// The label of the seeds in each side's hand, while there are any.
    pub hands: [Option<String>; 2],
    /// Whether the hands must be told apart.
    pub has_two_hands: bool,
    /// What a press on the board does while no person is to move.
    pub skip: Option<Action>,
    /// Whether the player can only watch, or skip.
    pub is_busy: bool,
}

#[derive(PartialEq)]
pub struct SideView {
    pub plate: NamePlate,
    /// Each pit's control, and its count unless it is burnt or a tuzdik.
    pub pits: Vec<(Pit, Control, Option<u8>)>,
    pub store: u8,
    pub spoken_store: String,
    /// Only some modes let a store be pressed.
    pub store_control: Option<Control>,
}

/// Who plays a side.
#[derive(Clone, PartialEq)]
pub struct NamePlate {
    pub side: Side,
    pub name: String,
    pub face: Face,
    /// What stands under the name while there is no news, such as a level's character.
    pub note: Option<String>,
    /// What a program that is watched makes of the position. It stands out, in the note's place.
    pub evaluation: Option<String>,
    /// Whether a person at this device plays it.
    pub is_here: bool,
    /// The time that this side has left.
    pub clock: Option<String>,
    /// The matches that it has won, in a run of them.
    pub wins: Option<u32>,
    pub to_move: bool,
    /// Whether its pits' numbers are written beside them.
    pub numbered: bool,
}

#[derive(Clone, PartialEq)]
pub enum Face {
    Level(Glyph),
    Initial(Side, String),
    Nameless(Side),
}

impl Face {
    pub fn of_person(side: Side, name: Option<&str>) -> Self {
        let first = name.and_then(|name| Some(&name[signs(name).into_iter().next()?]));
        first.map_or(Self::Nameless(side), |sign| Self::Initial(side, sign.to_uppercase()))
    }
}

impl BoardView {
    pub fn count(&self, bowl: Bowl) -> Option<u8> {
        let side = self.sides.get(bowl.side().index())?;
        match bowl {
            Bowl::Pit(pit) => side.pits.get(usize::from(pit.index()))?.2,
            Bowl::Store(_) => Some(side.store),
        }
    }

    pub fn pit_mut(&mut self, pit: Pit) -> Option<&mut Control> {
        Some(&mut self.sides.get_mut(pit.side().index())?.pits.get_mut(usize::from(pit.index()))?.1)
    }
}
