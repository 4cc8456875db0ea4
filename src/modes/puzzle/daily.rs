//! Each game's puzzle of the day, the streak of days, and a result to share.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::Puzzle;
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use super::{Start, built_in, game_of};
use crate::{
    language::Language,
    parts::entry::{End, Entry},
    platform::{self, Request, Site},
    saves::{NoteHelp, Solve, Solved},
    ui::Control,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Daily>()
        .add_observer(count_the_day)
        .add_observer(note_help)
        .add_observer(share);
}

const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;

/// The latest puzzle to be started and its day, if it was started as a daily one. It stays that
/// day's past midnight.
#[derive(Resource, Default)]
pub struct Daily(Option<(Puzzle, u32)>);

#[derive(Event, Clone, Debug, PartialEq)]
struct ShareResult;

/// Days since 1970. The day turns at midnight UTC, so that everyone has the same one.
fn today() -> u32 {
    (platform::unix_millis() / MILLIS_A_DAY) as u32
}

/// What a day's solve is kept under, apart from the puzzle's own, which comes round again.
fn id(game: &Ruleset, day: u32) -> String {
    format!("daily-{}-{day}", game.short_name())
}

/// How many days in a row have been solved. The run is not broken until `day` has gone by unsolved.
fn days_in_a_row(game: &Ruleset, day: u32, solved: &Solved) -> usize {
    let is_solved = |day: &u32| solved.is_solved(&id(game, *day));
    (0..day).rev().take_while(is_solved).count() + usize::from(is_solved(&day))
}

/// "Streak: 3 days".
fn streak(words: Words, game: &Ruleset, day: u32, solved: &Solved) -> Option<String> {
    let days = days_in_a_row(game, day, solved);
    (days > 0).then(|| say!(words, "streak", days))
}

pub fn is_todays_solved(rules: &Ruleset, solved: &Solved) -> bool {
    solved.is_solved(&id(&built_in(game_of(rules)), today()))
}

impl Daily {
    pub fn begin(&mut self, game: &Ruleset) -> Option<Puzzle> {
        let day = today();
        self.0 = Puzzle::daily_of(game, day).map(|puzzle| (puzzle, day));
        self.0.map(|(puzzle, _)| puzzle)
    }

    fn id_if_it_is(&self, puzzle_id: &str) -> Option<String> {
        let (puzzle, day) = self.0.filter(|(puzzle, _)| puzzle.id() == puzzle_id)?;
        Some(id(puzzle.rules(), day))
    }

    pub fn caption(&self, words: Words, solved: &Solved) -> Option<Vec<String>> {
        let (puzzle, day) = self.0?;
        let date = words.date(day);
        Some(match streak(words, puzzle.rules(), day, solved) {
            Some(streak) => vec![date, streak],
            None => vec![say!(words, "puzzle-of-date", date)],
        })
    }
}

/// The way to today's puzzle. Its flame is lit once that is solved.
pub fn daily_entry(words: Words, rules: &Ruleset, solved: &Solved) -> Entry {
    let (place, day) = (game_of(rules), today());
    let game = built_in(place);
    let is_solved = is_todays_solved(rules, solved);
    let note = match is_solved {
        true => say!(words, "daily-is-solved"),
        false => words.date(day),
    };
    let control = Control::new(say!(words, "todays-puzzle"), Start::Todays(place))
        .with_second_line(words, note)
        .with_icon(if is_solved { Glyph::Done } else { Glyph::Calendar });
    let spoken = [control.name().into()].into_iter().chain(streak(words, &game, day, solved));
    let end = End::Streak(days_in_a_row(&game, day, solved), is_solved);
    Entry::new(control.spoken_as(words.sentences(spoken)), Some(end))
}

pub fn share_button(words: Words, daily: &Daily) -> Option<Control> {
    daily.0.map(|_| Control::new(say!(words, "share"), ShareResult).with_icon(Glyph::Share))
}

fn count_the_day(solve: On<Solve>, mut commands: Commands, daily: Res<Daily>) {
    if let Some(id) = daily.id_if_it_is(&solve.id) {
        commands.trigger(Solve { id, first_try: solve.first_try });
    }
}

/// Another window may solve it without knowing of this.
fn note_help(help: On<NoteHelp>, mut commands: Commands, daily: Res<Daily>) {
    if let Some(id) = daily.id_if_it_is(&help.0) {
        commands.trigger(NoteHelp(id));
    }
}

fn share(
    _: On<ShareResult>,
    daily: Res<Daily>,
    solved: Res<Solved>,
    language: Res<Language>,
    site: Res<Site>,
    mut requests: MessageWriter<Request>,
) {
    let Some((puzzle, day)) = daily.0 else { return };
    let (words, rules) = (language.words(), puzzle.rules());
    let first_try = solved.get(&id(rules, day)).is_some_and(|it| it.first_try);
    let (game, date) = (words.game_name(rules), words.date(day));
    let streak = streak(words, rules, day, &solved).unwrap_or_default();
    let site = site.0.as_deref().unwrap_or_default();
    requests.write(Request::Copy {
        text: say!(words, "daily-result", game, date, first_try, streak, site).trim_end().into(),
        confirmation: say!(words, "result-copied"),
    });
}
