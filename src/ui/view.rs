//! What is on screen around and on the board, as plain data.

use bevy::prelude::*;
use mancala_engine::Value;
use mancala_rules::{Bowl, Pit, Side};

use super::{Action, Control, Page};

/// The lines above the board.
#[derive(Resource, Default, PartialEq)]
pub struct Header {
    pub title: String,
    /// Short facts, such as the round and the count of moves.
    pub caption: Vec<String>,
    /// Whose turn it is, what is happening, or the result.
    pub status: String,
    /// What the last move did.
    pub detail: String,
    /// A hint, or why a pit cannot be played. It stands out in place of the detail.
    pub urgent: Option<String>,
    /// It speaks to someone who sits across the device.
    pub is_turned: bool,
}

#[derive(Resource, Default, PartialEq)]
pub struct Toolbar {
    pub main: Vec<Control>,
    /// In the top corner where the window has room for that, and otherwise after the others.
    pub corner: Vec<Control>,
}

/// The menu or summary that is up, if any.
#[derive(Resource, Default, PartialEq)]
pub struct Dialog(pub Option<Page>);

/// The strip between the board and the toolbar.
#[derive(Resource, Default, PartialEq)]
pub enum Strip {
    #[default]
    Empty,
    Advice(String, Tone),
    Graph(Box<Graph>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A row of bars that works like a slider.
#[derive(Clone, PartialEq)]
pub struct Graph {
    /// What a press does that has no place, such as a key's.
    pub control: Control,
    pub bars: Vec<Bar>,
    /// The bar that is on show.
    pub cursor: usize,
    /// The buttons to its left and right, which the arrow keys press too.
    pub steps: [Control; 2],
    /// A button that leads to a fuller account.
    pub more: Control,
    pub legend: String,
    pub progress: String,
}

#[derive(Clone, PartialEq)]
pub struct Bar {
    /// What pointing at it does.
    pub action: Action,
    pub value: Option<Value>,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Mistake,
    Deciding,
}

impl Graph {
    /// How many of a match's positions share each bar.
    pub fn positions_a_bar(positions: usize) -> usize {
        const MOST_BARS: usize = 120;
        positions.div_ceil(MOST_BARS)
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

/// Who plays a side, written by its store.
#[derive(Clone, PartialEq)]
pub struct NamePlate {
    pub side: Side,
    pub name: String,
    /// The computer's level, or which of two people is the one at this device.
    pub note: Option<String>,
    /// The time that this side has left.
    pub clock: Option<String>,
    pub to_move: bool,
    /// Whether its pits' numbers are written beside them.
    pub numbered: bool,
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
