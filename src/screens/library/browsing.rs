//! Opens a game of the list, and steps from its review to the next.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_art::Glyph;
use mancala_library::Place;
use mancala_referee::Referee;
use mancala_text::{Words, say};

use super::{LastImport, Results, Search, Tab, list::GAMES_A_PAGE};
use crate::{
    frame::Describe,
    input::{AddShortcuts, Reach, Shortcut},
    language::Language,
    modes::review::{REVIEW, StartReview},
    parts::{
        line::ShowMove,
        shelf::{OnTable, StepOut},
    },
    saves::Library,
    screens::{arrival::Arrived, open::warn},
    table::ActiveMatch,
    ui::{Action, Control, Draft, Layout, Notices, Open},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pick)
        .add_observer(review)
        .add_observer(step)
        .add_shortcuts(&[Shortcut::Letter('j')], Reach::Table, Action::new(StepGame::Next))
        .add_shortcuts(&[Shortcut::Letter('k')], Reach::Table, Action::new(StepGame::Previous))
        .add_systems(Update, add_to_the_review.run_if(in_state(REVIEW)).in_set(Describe::Screens));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct PickGame(pub Place);

#[derive(Event)]
struct ReviewGame(Place);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum StepGame {
    Previous,
    Next,
}

/// The game of the list that is under review.
#[derive(Component)]
struct Browsing(Place);

/// Begins the review of a record that has a result, and tells whether it had one.
pub fn review_record(commands: &mut Commands, opened: &Referee) -> bool {
    let is_finished = is_finished(opened);
    if is_finished {
        commands.trigger(StartReview::Record(opened.clone().into()));
    }
    is_finished
}

fn is_finished(opened: &Referee) -> bool {
    let is_analysis = opened.source().is_some_and(|record| record.is_analysis());
    opened.result().is_some() && !opened.moves().is_empty() && !is_analysis
}

#[derive(SystemParam)]
struct Opener<'w> {
    library: Res<'w, Library>,
    active: Res<'w, ActiveMatch>,
    last: Res<'w, LastImport>,
    language: Res<'w, Language>,
    notices: ResMut<'w, Notices>,
}

impl Opener<'_> {
    fn open(&mut self, place: Place) -> Option<Referee> {
        let (words, (game, _)) = (self.language.words(), self.library.get(place)?);
        let warnings = self.last.warnings.iter().filter(|_| self.last.file == Some(place.file));
        for (_, warning) in warnings.filter(|(number, _)| *number == game.number) {
            warn(&mut self.notices, words, std::slice::from_ref(warning));
        }
        let record = game.record().inspect_err(|fault| {
            self.notices.tell(say!(words, "record-not-opened", cause = words.error(fault)));
        });
        Some(self.active.followed_by_record(rand::random(), record.ok()?))
    }
}

/// A game that has not ended is opened to be played on.
fn pick(pick: On<PickGame>, mut commands: Commands, mut opener: Opener) {
    match opener.open(pick.0) {
        Some(opened) if is_finished(&opened) => commands.trigger(ReviewGame(pick.0)),
        Some(opened) => commands.trigger(Arrived(opened)),
        None => {}
    }
}

/// One that was found by a position opens there.
fn review(game: On<ReviewGame>, mut commands: Commands, mut opener: Opener, search: Res<Search>) {
    let Some(opened) = opener.open(game.0) else { return };
    let moves = search.position.as_ref().and_then(|spot| spot.moves_into(opened.game()));
    commands.trigger(StartReview::Record(opened.into()));
    commands.spawn((Browsing(game.0), DespawnOnExit(REVIEW)));
    if let Some(moves) = moves.filter(|&moves| moves > 0) {
        commands.trigger(ShowMove(moves));
    }
}

/// The ways from the game that is under review to those beside it in the list.
#[derive(SystemParam)]
pub struct GameSteps<'w, 's> {
    browsing: Query<'w, 's, &'static Browsing, OnTable>,
    results: Res<'w, Results>,
    library: Res<'w, Library>,
}

impl GameSteps<'_, '_> {
    /// Its index in the list.
    fn index(&self) -> Option<usize> {
        let Browsing(place) = self.browsing.single().ok()?;
        self.results.games.iter().position(|(listed, _)| listed == place)
    }

    /// A game with no moves has no review, and is stepped over.
    fn neighbour(&self, of: usize, step: StepGame) -> Option<usize> {
        let games = &self.results.games;
        let has_moves = |&index: &usize| {
            self.library.get(games[index].0).is_some_and(|(game, _)| !game.moves.is_empty())
        };
        match step {
            StepGame::Previous => (0..of).rfind(has_moves),
            StepGame::Next => (of + 1..games.len()).find(has_moves),
        }
    }

    pub fn buttons(&self, words: Words) -> Option<[Control; 2]> {
        let index = self.index()?;
        let button = |label, step, icon| {
            Control::new(label, step)
                .with_icon(icon)
                .enabled_if(self.neighbour(index, step).is_some())
        };
        Some([
            button(say!(words, "library-previous"), StepGame::Previous, Glyph::StepBack),
            button(say!(words, "library-next"), StepGame::Next, Glyph::Step),
        ])
    }
}

/// It goes by way of the list, which then lies at the new game's page.
fn step(step: On<StepGame>, mut commands: Commands, steps: GameSteps) {
    if let Some(index) = steps.index().and_then(|index| steps.neighbour(index, *step)) {
        commands.trigger(StepOut);
        commands.trigger(Open(Tab::Games(index / GAMES_A_PAGE)));
        commands.trigger(ReviewGame(steps.results.games[index].0));
    }
}

/// A tall phone has room for the next game beside the summary. The menu has both steps.
fn add_to_the_review(
    mut draft: ResMut<Draft>,
    steps: GameSteps,
    language: Res<Language>,
    layout: Res<Layout>,
) {
    let words = language.words();
    let Some((index, [previous, next])) = steps.index().zip(steps.buttons(words)) else { return };
    let [number, count] =
        [index + 1, steps.results.games.len()].map(|it| words.large_number(it as u64));
    let toolbar = &mut draft.toolbar;
    toolbar.back = Some(Control::new(say!(words, "library"), StepOut).with_icon(Glyph::Back));
    if layout.has_column {
        toolbar.corner.splice(..0, [previous, next]);
        draft.header.title = say!(words, "library-place", number, count);
    } else if toolbar.main.len() < 3 && !layout.graph.is_empty() {
        toolbar.main.push(next.icon_only(Glyph::Step));
    }
}
