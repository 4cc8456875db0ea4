//! What is on screen, as plain data.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_engine::Value;
use mancala_rules::{Bowl, Look, Pit, Position, Side};

use crate::{action::Action, notice::Notices};

/// Something that can be pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub action: Action,
    pub label: String,
    /// What a screen reader says, where the label alone would not do.
    pub spoken: Option<String>,
    pub enabled: bool,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Button,
    /// The one that most players want next. It takes the focus when its page opens.
    Primary,
    /// One of several, and whether it is the chosen one.
    Option(bool),
    /// On or off.
    Switch(bool),
}

impl Control {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self { action, label: label.into(), spoken: None, enabled: true, kind: Kind::Button }
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn primary(self) -> Self {
        self.of_kind(Kind::Primary)
    }

    pub fn primary_if(self, primary: bool) -> Self {
        if primary { self.primary() } else { self }
    }

    pub fn chosen_if(self, chosen: bool) -> Self {
        self.of_kind(Kind::Option(chosen))
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn spoken_as(self, spoken: impl Into<String>) -> Self {
        Self { spoken: Some(spoken.into()), ..self }
    }

    pub fn name(&self) -> &str {
        self.spoken.as_deref().unwrap_or(&self.label)
    }
}

/// The lines above the board.
#[derive(Resource, Default, PartialEq)]
pub struct Header {
    pub title: String,
    /// Seeds or round, and the count of moves.
    pub caption: String,
    /// Whose turn it is, what is happening, or the result.
    pub status: String,
    /// What the last move did. A hint, or why a pit cannot be played, stands out in its place.
    pub detail: String,
    pub detail_stands_out: bool,
}

/// What screen readers say unasked, once for each move.
#[derive(Resource, Default, PartialEq)]
pub struct Announcement(pub String);

#[derive(Resource, Default, PartialEq)]
pub struct Toolbar {
    pub main: Vec<Control>,
    /// In the top corner, where the window has room for that.
    pub corner: Vec<Control>,
}

/// The strip between the board and the toolbar.
#[derive(Resource, Default, PartialEq)]
pub enum Aside {
    #[default]
    Empty,
    /// For each side of a demo, its evaluation and the line that it expects.
    Opinions([(String, String); 2]),
    Coach(String, Tone),
    Graph(Graph),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// The margin that the near side can expect, through a whole match.
#[derive(PartialEq)]
pub struct Graph {
    pub control: Control,
    pub bars: Vec<Bar>,
    /// The bar of the position on show.
    pub cursor: usize,
    pub legend: String,
    pub progress: String,
}

impl Graph {
    /// The room left and right of the bars, in UI pixels.
    pub const INSET: f32 = 10.0;
}

#[derive(PartialEq)]
pub struct Bar {
    /// It stands for the position after this many moves.
    pub moves: usize,
    pub value: Option<Value>,
    /// Of the move that led there.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Mistake,
    Deciding,
}

impl Aside {
    pub fn graph(&self) -> Option<&Graph> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }
}

/// The board, as far as the move under way has been shown.
#[derive(Resource, Default, PartialEq)]
pub struct BoardView {
    /// South, then North.
    pub sides: Vec<SideView>,
    /// The seeds in hand.
    pub hand: u8,
}

#[derive(PartialEq)]
pub struct SideView {
    pub seat: Seat,
    /// Each pit's control, and its count unless it is burnt.
    pub pits: Vec<(Pit, Control, Option<u8>)>,
    pub store: u8,
    pub spoken_store: String,
}

/// Who plays a side, written by its store.
#[derive(Clone, PartialEq)]
pub struct Seat {
    pub side: Side,
    pub name: String,
    pub level: Option<String>,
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

    pub fn pits(&self) -> impl Iterator<Item = &Control> {
        self.sides.iter().flat_map(|side| &side.pits).map(|(_, control, _)| control)
    }
}

/// The menu or summary that is up, if any.
#[derive(Resource, Default, PartialEq)]
pub struct Dialog(pub Option<Page>);

#[derive(Clone, PartialEq)]
pub struct Page {
    pub title: String,
    pub size: PageSize,
    /// Always in sight, over the blocks.
    pub tabs: Vec<Control>,
    /// These scroll if they must.
    pub blocks: Vec<Block>,
    /// Always in sight, under the blocks.
    pub footer: Vec<Control>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PageSize {
    /// A summary that lies on the board and leaves the toolbar in reach.
    Card,
    Narrow,
    Broad,
    /// These keep one height whatever they hold, so that their buttons stay put.
    List,
    Form,
    Book,
}

#[derive(Clone, PartialEq)]
pub enum Block {
    Heading(String),
    Text(String),
    /// Small print about the block above.
    Note(String),
    /// A label and the options to choose from.
    Choice(String, Vec<Control>),
    /// Options that each show their game's board.
    Games(Vec<(Control, Look, Position)>),
    /// Buttons side by side.
    Row(Vec<Control>),
    /// Buttons or switches, one a line.
    List(Vec<Control>),
    /// Two names, each over a large number.
    Score([(String, u8); 2]),
    /// Rows of cells, the first being the headings.
    Table(Vec<Vec<String>>),
    Diagram(Diagram),
}

/// A move, as the board before it and the board after.
#[derive(Clone, PartialEq)]
pub struct Diagram {
    pub look: Look,
    pub before: Position,
    pub played: Pit,
    pub after: Position,
    pub landing: Bowl,
    /// The same in words, for those who cannot see it.
    pub spoken: String,
}

impl Page {
    pub fn new(
        title: impl Into<String>,
        size: PageSize,
        blocks: Vec<Block>,
        footer: Vec<Control>,
    ) -> Self {
        Self { title: title.into(), size, tabs: Vec::new(), blocks, footer }
    }

    pub fn is_modal(&self) -> bool {
        self.size != PageSize::Card
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.tabs.iter().chain(self.blocks.iter().flat_map(Block::controls)).chain(&self.footer)
    }
}

impl Block {
    fn controls(&self) -> Vec<&Control> {
        match self {
            Self::Choice(_, controls) | Self::Row(controls) | Self::List(controls) => {
                controls.iter().collect()
            }
            Self::Games(games) => games.iter().map(|(control, ..)| control).collect(),
            _ => Vec::new(),
        }
    }
}

/// The button that puts the banners away.
#[derive(Resource, Deref)]
pub struct Dismiss(Control);

impl Default for Dismiss {
    fn default() -> Self {
        Self(Control::new("OK", Action::DismissNotices))
    }
}

/// The whole description.
#[derive(SystemParam)]
pub struct View<'w> {
    pub header: Res<'w, Header>,
    pub announcement: Res<'w, Announcement>,
    pub aside: Res<'w, Aside>,
    pub toolbar: Res<'w, Toolbar>,
    pub board: Res<'w, BoardView>,
    pub dialog: Res<'w, Dialog>,
    pub notices: Res<'w, Notices>,
    pub dismiss: Res<'w, Dismiss>,
}

impl View<'_> {
    pub fn is_changed(&self) -> bool {
        self.header.is_changed()
            || self.announcement.is_changed()
            || self.aside.is_changed()
            || self.toolbar.is_changed()
            || self.board.is_changed()
            || self.dialog.is_changed()
            || self.notices.is_changed()
    }

    /// What has come up since the calling system last ran, for screen readers to say.
    pub fn news(&self) -> impl Iterator<Item = &str> {
        let notices = self.notices.banners().iter().chain(&self.notices.refusal);
        let news = self.announcement.is_changed().then_some(&self.announcement.0);
        notices.filter(|_| self.notices.is_changed()).chain(news).map(String::as_str)
    }

    pub fn is_modal(&self) -> bool {
        self.dialog.0.as_ref().is_some_and(Page::is_modal)
    }

    /// Every control that is not behind a menu, in Tab order.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        let graph = self.aside.graph().map(|graph| &graph.control);
        let table =
            self.board.pits().chain(graph).chain(&self.toolbar.main).chain(&self.toolbar.corner);
        let page = self.dialog.0.iter().flat_map(Page::controls);
        let dismiss = (!self.notices.banners().is_empty()).then_some(&**self.dismiss);
        let at_table = !self.is_modal();
        page.chain(table.filter(move |_| at_table)).chain(dismiss)
    }

    pub fn control(&self, action: Action) -> Option<&Control> {
        self.controls().find(|control| control.action == action)
    }
}
