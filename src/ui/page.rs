//! A menu or summary, as plain data.

use mancala_text::{Diagram, Words, say};

use super::{Back, Control, Draw, Figure, menus::Screen};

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
    /// A narrow page that a press beside it closes.
    Popup,
    Narrow,
    Broad,
    /// These keep one height whatever they hold, so that their buttons stay put.
    List,
    Form,
    Book,
    /// Its blocks are figures, and each is given the whole window. The table lies under them.
    Whole,
}

#[derive(Clone, PartialEq)]
pub enum Block {
    Heading(String),
    Text(String),
    /// Small print about the block above.
    Note(String),
    /// A label and the options to choose from.
    Choice(String, Vec<Control>),
    /// Large buttons one a line, each with an icon and a second line.
    Doors(Vec<Control>),
    /// Buttons side by side.
    Row(Vec<Control>),
    /// Buttons side by side, each with its icon over its label.
    Tiles(Vec<Control>),
    /// Buttons, switches or fields, one a line.
    List(Vec<Control>),
    /// Buttons one a line, each with an icon to press beside it.
    Pairs(Vec<[Control; 2]>),
    /// Two names, each over a large number.
    Score([(String, u8); 2]),
    /// Rows of cells, the first being the headings.
    Table(Vec<Vec<String>>),
    Diagram(Diagram),
    Figure(Figure),
    /// A link as a QR code, and what a screen reader says of it.
    Code(String, String),
}

impl Page {
    /// A page whose only way out is Back.
    pub fn new(words: Words, title: String, size: PageSize, blocks: Vec<Block>) -> Self {
        let footer = vec![Control::new(say!(words, "back"), Back)];
        Self { title, size, tabs: Vec::new(), blocks, footer }
    }

    /// A page that its screen draws itself. Only screen readers are given the title.
    pub fn whole(title: String, figure: impl Draw) -> Self {
        let blocks = vec![Block::Figure(Figure::new(figure))];
        Self { title, size: PageSize::Whole, tabs: Vec::new(), blocks, footer: Vec::new() }
    }

    pub fn with_tabs(self, tabs: impl IntoIterator<Item = Control>) -> Self {
        Self { tabs: tabs.into_iter().collect(), ..self }
    }

    pub fn with_footer(self, footer: impl IntoIterator<Item = Control>) -> Self {
        Self { footer: footer.into_iter().collect(), ..self }
    }

    pub fn is_modal(&self) -> bool {
        self.size != PageSize::Card
    }
}

/// One page of a long list.
#[derive(Clone, Copy)]
pub struct Paging {
    page: usize,
    pages: usize,
    length: usize,
}

impl Paging {
    /// The page counts from 0. A list that has shrunk shows its last one.
    pub fn new(page: usize, entries: usize, entries_a_page: usize) -> Self {
        let pages = entries.div_ceil(entries_a_page).max(1);
        Self { page: page.min(pages - 1), pages, length: entries_a_page }
    }

    pub fn select<T>(self, entries: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        entries.into_iter().skip(self.page * self.length).take(self.length)
    }

    /// The way to the other pages, if there are any.
    pub fn blocks<S: Screen>(self, words: Words, screen: impl Fn(usize) -> S) -> Vec<Block> {
        let Self { page, pages, .. } = self;
        let previous = (page > 0).then(|| (say!(words, "previous-page"), page - 1));
        let next = (page + 1 < pages).then(|| (say!(words, "next-page"), page + 1));
        let steps =
            previous.into_iter().chain(next).map(|(label, to)| Control::opens(label, screen(to)));
        let place = say!(words, "which-page", page = page + 1, pages = pages);
        if pages > 1 { vec![Block::Note(place), Block::Row(steps.collect())] } else { Vec::new() }
    }
}
