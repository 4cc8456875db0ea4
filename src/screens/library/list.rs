//! The library's page of games, and the filters over it.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_library::{GameResult, Place, Tally};
use mancala_referee::Who;
use mancala_rules::{Fault, Side};
use mancala_text::{NAME_CHARS, Words, say, shorten};

use super::{LastImport, Results, Search, Tab, browsing::PickGame, count_games, files};
use crate::{
    language::Language,
    parts::{
        entry::{End, Entry},
        score_bar::score_bar,
    },
    saves::{Librarian, Library, file_title},
    ui::{
        Accessible, AddScreen, Block, Build, Control, Draw, Element, Figure, Layout, Open, Page,
        PageSize, Paging, Typed,
        draw::{
            Frame,
            button::{Button, share_row},
            widgets::{column, round, row},
        },
        theme::{regular, strong},
        view::{Face, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_screen(list_faults).add_observer(refine).add_observer(type_a_name);
}

pub const GAMES_A_PAGE: usize = 20;
const DATE_CHARS: usize = 18;
/// Room for two players' names.
const SEARCH_CHARS: usize = 3 * NAME_CHARS;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Refine {
    Player(String),
    Result(Option<GameResult>),
    File(Option<u64>),
    AnyPosition,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct PlayerField;

/// The games of the last file that cannot be opened, at this page.
#[derive(Clone, Debug, PartialEq)]
struct Faults(usize);

fn type_a_name(typed: On<Typed>, mut commands: Commands) {
    if typed.field.get::<PlayerField>().is_some() {
        commands.trigger(Refine::Player(typed.text.clone()));
    }
}

fn refine(refine: On<Refine>, mut commands: Commands, mut search: ResMut<Search>) {
    match refine.clone() {
        Refine::Player(player) => search.player = player,
        Refine::Result(result) => search.result = result,
        Refine::File(file) => search.file = file,
        Refine::AnyPosition => search.position = None,
    }
    commands.trigger(Open(Tab::Games(0)));
}

fn describe(
    In(tab): In<Tab>,
    (language, layout): (Res<Language>, Res<Layout>),
    (library, librarian): (Res<Library>, Res<Librarian>),
    (search, results, last): (Res<Search>, Res<Results>, Res<LastImport>),
) -> Page {
    let words = language.words();
    let page = |blocks| Page::new(words, say!(words, "library"), PageSize::List, blocks);
    if let Some(share) = librarian.progress() {
        let percent = (100.0 * share) as u8;
        let reading = Reading { label: say!(words, "library-reading", percent), percent };
        return page(vec![Block::Figure(Figure::new(reading))]);
    }
    let (blocks, tabs) = match tab {
        Tab::Games(page) => {
            let games = Games {
                words,
                library: &library,
                search: &search,
                results: &results,
                is_narrow: layout.canvas.x < 500.0,
            };
            let is_of_last = page == 0 && (last.file.is_none() || search.file == last.file);
            let faults = first_fault(words, if is_of_last { &last.faults } else { &[] });
            ([faults, games.blocks(page)].concat(), [tab, Tab::Files(0)])
        }
        Tab::Files(page) => (files::blocks(words, &library, page), [Tab::Games(0), tab]),
    };
    let labels = [say!(words, "library-games"), say!(words, "library-files")];
    let tabs = labels.into_iter().zip(tabs);
    page(blocks).with_tabs(tabs.map(|(label, it)| Control::opens(label, it).chosen_if(it == tab)))
}

fn fault_note(words: Words, (number, fault): &(usize, Fault)) -> Block {
    Block::Note(say!(words, "game-not-opened", number, cause = words.error(fault)))
}

fn first_fault(words: Words, faults: &[(usize, Fault)]) -> Vec<Block> {
    let all = Control::opens(say!(words, "library-faults", count = faults.len()), Faults(0));
    let all = (faults.len() > 1).then(|| Block::Row(vec![all]));
    faults.first().map(|first| fault_note(words, first)).into_iter().chain(all).collect()
}

fn list_faults(
    In(Faults(page)): In<Faults>,
    language: Res<Language>,
    last: Res<LastImport>,
) -> Page {
    let (words, count) = (language.words(), last.faults.len());
    let paging = Paging::new(page, count, GAMES_A_PAGE);
    let notes = paging.select(&last.faults).map(|fault| fault_note(words, fault));
    let blocks = notes.chain(paging.blocks(words, Faults)).collect();
    Page::new(words, say!(words, "library-faults", count), PageSize::List, blocks)
}

#[derive(Clone, Copy)]
struct Games<'a> {
    words: Words<'a>,
    library: &'a Library,
    search: &'a Search,
    results: &'a Results,
    is_narrow: bool,
}

impl Games<'_> {
    fn blocks(self, page: usize) -> Vec<Block> {
        let Self { words, library, search, results, .. } = self;
        if library.files().is_empty() {
            return files::blocks(words, library, 0);
        }
        let field = Control::new(say!(words, "library-player"), PlayerField);
        let mut blocks = vec![
            Block::List(vec![field.holding(&search.player, SEARCH_CHARS)]),
            Block::Figure(Figure::new(InOneRow(self.result_options()))),
        ];
        let scopes = self.scopes();
        blocks.extend((!scopes.is_empty()).then_some(Block::List(scopes)));
        if results.games.is_empty() {
            blocks.push(Block::Note(say!(words, "library-has-no-match")));
            return blocks;
        }
        let paging = Paging::new(page, results.games.len(), GAMES_A_PAGE);
        blocks.push(Block::Figure(Figure::new(self.summary())));
        blocks.push(Entry::list(
            paging.select(&results.games).filter_map(|&(place, result)| self.entry(place, result)),
        ));
        blocks.extend(paging.blocks(words, Tab::Games));
        blocks
    }

    fn has_player(self) -> bool {
        !self.search.player.trim().is_empty()
    }

    fn result_options(self) -> Vec<Control> {
        let words = self.words;
        let option = |label: String, result| {
            Control::new(label, Refine::Result(result)).chosen_if(self.search.result == result)
        };
        let finished = GameResult::FINISHED.map(|result| match (result, self.has_player()) {
            (GameResult::Won, true) => option(say!(words, "match-won"), Some(result)),
            (GameResult::Lost, true) => option(say!(words, "match-lost"), Some(result)),
            (_, true) => option(say!(words, "match-drawn"), Some(result)),
            (_, false) => option(points(result).into(), Some(result)).spoken_as(verdict(
                words,
                result,
                &Side::BOTH.map(|side| words.side(side)),
            )),
        });
        [option(say!(words, "library-any-result"), None)].into_iter().chain(finished).collect()
    }

    /// What else narrows the list, each as a button that lifts it.
    fn scopes(self) -> Vec<Control> {
        let Self { words, library, search, .. } = self;
        let file =
            search.file.and_then(|id| library.file(id)).filter(|_| library.files().len() > 1);
        let file = file.map(|file| (file_title(words, &file.head), Refine::File(None)));
        let position = search.position.as_ref();
        let position = position.map(|_| (say!(words, "library-position"), Refine::AnyPosition));
        let button = |(scope, lift): (String, Refine)| {
            let spoken = say!(words, "library-lift-spoken", scope);
            Control::new(scope, lift).with_icon(Glyph::Decline).spoken_as(spoken)
        };
        file.into_iter().chain(position).map(button).collect()
    }

    fn summary(self) -> Summary {
        let (Self { words, results, .. }, is_a_players) = (self, self.has_player());
        let [won, drawn, lost] = results.tally.finished();
        Summary {
            count: count_games(words, results.games.len()),
            spoken: match is_a_players {
                true => say!(words, "library-score", won, drawn, lost),
                false => say!(words, "library-score-by-side", won, drawn, lost),
            },
            tally: results.tally,
            is_a_players,
        }
    }

    fn entry(self, place: Place, for_player: GameResult) -> Option<Entry> {
        let (words, (game, rules)) = (self.words, self.library.get(place)?);
        let given = |side: Side| Some(&*game.names[side.index()]).filter(|name| !name.is_empty());
        let who = |side| given(side).map_or(Who::Side(side), |name| Who::Named(name.into()));
        let names = Side::BOTH.map(|side| words.name(&who(side)));
        let [south, north] = game.ratings;
        let date = shorten(&game.date.replace(char::is_control, " "), DATE_CHARS);
        let is_rated = south > 0 && north > 0;
        // A phone's line holds two facts.
        let has_room = !(self.is_narrow && is_rated && !date.is_empty());
        let facts = [
            self.results.is_mixed.then(|| words.short_name(rules)),
            is_rated.then(|| say!(words, "library-ratings", south, north)),
            has_room.then(|| say!(words, "sows", sows = game.moves.len())),
            (!date.is_empty()).then_some(date),
        ];
        let note = words.facts(facts.into_iter().flatten());
        let [south, north] = &names;
        let label = say!(words, "game-entry", number = game.number, south, north);
        let is_finished = game.result != GameResult::Unfinished;
        let told = is_finished.then(|| verdict(words, game.result, &names));
        let second_line = words.facts(told.into_iter().chain([note.clone()]));
        let winner = Side::BOTH.into_iter().find(|&it| game.result.for_side(it) == GameResult::Won);
        let control = Control::new(label, PickGame(place)).with_second_line(words, second_line);
        let for_player = self.has_player().then_some(for_player);
        Some(Entry {
            control: control.with_icon(if is_finished { Glyph::Draw } else { Glyph::Continue }),
            face: winner.map(|side| Face::of_person(side, given(side))),
            title: say!(words, "library-players", south, north),
            note,
            end: is_finished
                .then(|| End::Score(points(game.result).into(), own(words, for_player))),
        })
    }
}

fn points(result: GameResult) -> &'static str {
    match result {
        GameResult::Won => "1–0",
        GameResult::Lost => "0–1",
        GameResult::Drawn | GameResult::Unfinished => "½–½",
    }
}

/// "Ana won", of a game that has ended.
fn verdict(words: Words, result: GameResult, [south, north]: &[String; 2]) -> String {
    match result {
        GameResult::Won => say!(words, "recorded-win", name = south),
        GameResult::Lost => say!(words, "recorded-win", name = north),
        GameResult::Drawn | GameResult::Unfinished => say!(words, "recorded-draw"),
    }
}

/// How it went for the player who is searched for.
fn own(words: Words, result: Option<GameResult>) -> Option<(String, Tone)> {
    match result? {
        GameResult::Won => Some((say!(words, "match-won"), Tone::Good)),
        GameResult::Drawn => Some((say!(words, "match-drawn"), Tone::Plain)),
        GameResult::Lost => Some((say!(words, "match-lost"), Tone::Plain)),
        GameResult::Unfinished => None,
    }
}

/// Short options, which a [`Block::Row`] would put in two rows on a phone.
#[derive(PartialEq)]
struct InOneRow(Vec<Control>);

impl Draw for InOneRow {
    fn draw(&self, frame @ Frame { width, theme, .. }: Frame) -> Element {
        const GAP: f32 = 6.0;
        let (size, count) = (frame.text_size() - 1.0, self.0.len());
        let widths =
            share_row(vec![(width + GAP) / count as f32 - GAP; count], &self.0, size, theme);
        let button = |(control, width)| Button::fixed(width, size).of(control, theme);
        row(GAP).children(self.0.iter().zip(widths).map(button))
    }
}

/// How many games were found, beside how they went.
#[derive(PartialEq)]
struct Summary {
    count: String,
    spoken: String,
    tally: Tally,
    is_a_players: bool,
}

impl Draw for Summary {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let palette = theme.palette;
        let fills = match self.is_a_players {
            true => [palette.good, palette.bad],
            false => Side::BOTH.map(|side| palette.of_side(side)),
        };
        let bar = score_bar(self.tally, Vec2::new(0.58 * width, 22.0), fills, theme);
        let padding = UiRect::axes(px(2), px(4));
        Node { justify_content: JustifyContent::SpaceBetween, padding, ..row(0.0) }
            .child(theme.line(&self.count, strong(16.0), palette.text, 0.38 * width))
            .child(bar.role(Role::Image, &self.spoken))
    }
}

#[derive(PartialEq)]
struct Reading {
    label: String,
    percent: u8,
}

impl Draw for Reading {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let (palette, length) = (theme.palette, 0.8 * width);
        let bar = |width| round(Node { width: px(width), height: px(8), ..default() });
        let done = bar((length * f32::from(self.percent) / 100.0).max(8.0));
        let track = bar(length).with(BackgroundColor(palette.button_off));
        let margin = UiRect::top(px(0.22 * theme.layout.canvas.y.min(660.0)));
        Node { margin, align_items: AlignItems::Center, ..column(14.0) }
            .child(theme.line(&self.label, regular(17.0), palette.text, width))
            .child(track.child(done.with(BackgroundColor(palette.accent))))
    }
}
