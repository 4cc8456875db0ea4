//! The tab that tells what was played from this position, in the library and in the history.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_art::Glyph;
use mancala_library::{Continuations, Spot, Tally};
use mancala_rules::{Pit, Position, Side, Style};
use mancala_text::{Words, say};

use super::{
    ANALYSE,
    own_games::{OwnGames, keep_up},
    sheet::{SheetPage, Tab},
    study::PlayMove,
};
use crate::{
    frame::Step,
    parts::score_bar::score_bar,
    platform::Request,
    saves::{Librarian, Library, ShowGames},
    table::{AddMode, SnapTable, Table, TableAction},
    ui::{
        Block, Build, Control, Draw, Element, Figure, Menus, Open,
        draw::{
            Frame,
            button::pressable,
            diagram::{counted_board, plan_of},
            widgets::{centred, column, row},
        },
        theme::{Lettering, TARGET, regular, strong},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_open = |tabs: Query<&Tab>| tabs.iter().any(|&tab| tab == Tab::Explorer);
    app.init_resource::<OwnGames>().init_resource::<Source>();
    app.in_mode(ANALYSE)
        .add_observer(load)
        .add_observer(explore)
        .add_observer(|to: On<Source>, mut source: ResMut<Source>| *source = *to)
        .add_observer(|_: On<AddGames>, mut requests: MessageWriter<Request>| {
            requests.write(Request::OpenFile);
        })
        .add_systems(Update, keep_up.run_if(is_open).in_set(Step::Play));
}

const MOVES_UNDER_THE_BOARD: usize = 6;

/// Whose games are counted, and the event that chooses them.
#[derive(Resource, Event, Clone, Copy, Debug, Default, PartialEq)]
enum Source {
    #[default]
    Both,
    Library,
    History,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Explore {
    Play(Pit),
    Back,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct AddGames;

fn load(tab: On<Tab>, librarian: Res<Librarian>) {
    if *tab == Tab::Explorer {
        librarian.load();
    }
}

/// On a page of its own the explorer stays open, so that a line is followed with one press a move.
fn explore(explore: On<Explore>, mut commands: Commands, menus: Res<Menus>) {
    match *explore {
        Explore::Play(pit) => commands.trigger(PlayMove(pit)),
        Explore::Back => commands.trigger(TableAction::Undo),
    }
    if menus.is_open() {
        commands.trigger(SnapTable { after_move: false });
        commands.trigger(Open(SheetPage));
    }
}

#[derive(SystemParam)]
pub struct Explorer<'w> {
    library: Res<'w, Library>,
    librarian: Res<'w, Librarian>,
    own: Res<'w, OwnGames>,
    source: Res<'w, Source>,
}

impl Explorer<'_> {
    /// Its blocks and its tools. A page hides the table, so there it has a small board of its own.
    pub fn sheet(&self, table: &Table, is_a_page: bool) -> (Vec<Block>, Vec<Control>) {
        let (words, game) = (table.words(), table.active.game());
        let (position, spot, mut found) =
            (*game.position(), Spot::of(game), Continuations::default());
        // Before the library is read, or with only one kind of game, there is nothing to choose.
        let has_both = self.library.count() > 0 && !self.own.indexes.is_empty();
        let source = if has_both { *self.source } else { Source::Both };
        if source != Source::History {
            self.library.explore(&spot, &mut found);
        }
        let is_in_library = found != Continuations::default();
        for index in self.own.indexes.iter().filter(|_| source != Source::Library) {
            index.explore(&spot, &mut found);
        }

        let first = game.moves().len().saturating_sub(MOVES_UNDER_THE_BOARD);
        let board = is_a_page.then(|| {
            let line = words.line(&game.positions()[first], &game.moves()[first..]);
            Figure::new(Board(game.rules().style(), position, line))
        });
        let mut blocks = Vec::from_iter(board.map(Block::Figure));
        let moves = found.moves(position.to_move());
        blocks.push(match self.librarian.progress() {
            Some(share) => {
                Block::Note(say!(words, "library-reading", percent = (100.0 * share) as u8))
            }
            None if moves.is_empty() => Block::Note(say!(words, "explorer-has-none")),
            None => Block::Figure(Figure::new(Rows::of(words, &position, moves))),
        });
        blocks.extend(has_both.then(|| sources(words, source)));
        if self.library.count() == 0 && self.librarian.progress().is_none() {
            let add = Control::new(say!(words, "open-a-file"), AddGames).with_icon(Glyph::Add);
            blocks.extend([Block::List(vec![add]), Block::Note(say!(words, "explorer-note"))]);
        }
        let back = Control::new(say!(words, "previous-move"), Explore::Back);
        let back = back.with_icon(Glyph::Previous).enabled_if(!game.moves().is_empty());
        let games = Control::new(say!(words, "library-games"), ShowGames::Through(spot))
            .spoken_as(say!(words, "explorer-games-spoken"))
            .with_icon(Glyph::Book);
        (
            blocks,
            is_a_page
                .then_some(back)
                .into_iter()
                .chain([games.enabled_if(is_in_library)])
                .collect(),
        )
    }
}

fn sources(words: Words, chosen: Source) -> Block {
    let options = [
        (say!(words, "library-any-result"), Source::Both),
        (say!(words, "library"), Source::Library),
        (say!(words, "history"), Source::History),
    ];
    Block::Row(options.map(|(label, it)| Control::new(label, it).chosen_if(it == chosen)).into())
}

/// A position, over the last moves that led to it.
#[derive(PartialEq)]
struct Board(Style, Position, String);

impl Draw for Board {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let size = Vec2::new(width, (0.28 * theme.layout.canvas.y).clamp(150.0, 220.0));
        let line = theme.line(&self.2, regular(14.0), theme.palette.quiet, width);
        Node { align_items: AlignItems::Center, ..column(6.0) }
            .child(counted_board(plan_of(self.0, &self.1), self.1, size, 10.0, theme.palette))
            .child(
                Node { height: px(20), ..centred() }.children((!self.2.is_empty()).then_some(line)),
            )
    }
}

#[derive(PartialEq)]
struct Rows {
    /// Over the moves, the counts, and the two ends of the bars.
    headings: [String; 4],
    /// Each move's control, its count of games, and how they went.
    moves: Vec<(Control, String, Tally)>,
}

impl Rows {
    fn of(words: Words, position: &Position, moves: Vec<(Pit, Tally)>) -> Self {
        let row = |(sown, tally): (Pit, Tally)| {
            let (games, [won, drawn, lost]) = (tally.games(), tally.finished());
            let count = words.large_number(games.into());
            let name = say!(words.in_position(position), "listed-move", sown);
            let played = words.commas([name.clone(), say!(words, "library-count", games, count)]);
            let spoken =
                words.sentences([played, say!(words, "library-score-by-side", won, drawn, lost)]);
            (Control::new(name, Explore::Play(sown)).spoken_as(spoken), count, tally)
        };
        let [south, north] = Side::BOTH.map(|side| words.side(side));
        let headings = [say!(words, "explorer-move"), say!(words, "library-games"), south, north];
        Self { headings, moves: moves.into_iter().map(row).collect() }
    }
}

impl Draw for Rows {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        const PADDING: f32 = 10.0;
        const MOVE_WIDTH: f32 = 68.0;
        const COUNT_WIDTH: f32 = 62.0;
        let (palette, bar) = (theme.palette, width - 3.0 * PADDING - MOVE_WIDTH - COUNT_WIDTH);
        let fills = Side::BOTH.map(|side| palette.of_side(side));
        let cell = |words: &str, lettering: Lettering, ink, width: f32, justify_content| {
            Node { width: px(width), flex_shrink: 0.0, justify_content, ..default() }
                .child(theme.fitted(words, lettering, ink, lettering.one_line(width)))
        };
        let line = |height| Node {
            height: px(height),
            padding: UiRect::horizontal(px(PADDING)),
            border_radius: BorderRadius::all(px(12)),
            ..row(0.0)
        };
        let gap = || Node { width: px(PADDING), ..default() };
        let (start, end) = (JustifyContent::Start, JustifyContent::End);
        let [moves, games, south, north] = &self.headings;
        let headings = line(22.0)
            .child(cell(moves, regular(13.0), palette.quiet, MOVE_WIDTH, start))
            .child(cell(games, regular(13.0), palette.quiet, COUNT_WIDTH, end))
            .child(gap())
            .child(cell(south, strong(13.0), fills[0], bar / 2.0, start))
            .child(cell(north, strong(13.0), fills[1], bar / 2.0, end));
        let rows = self.moves.iter().map(|(control, count, tally)| {
            pressable(line(TARGET), control, [Color::NONE, palette.button])
                .child(cell(&control.label, strong(16.0), palette.text, MOVE_WIDTH, start))
                .child(cell(count, regular(15.0), palette.text, COUNT_WIDTH, end))
                .child(gap())
                .child(score_bar(*tally, Vec2::new(bar, 20.0), fills, theme))
        });
        column(0.0).child(headings).children(rows)
    }
}
