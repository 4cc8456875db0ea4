//! The lists of lessons and puzzles.

use mancala_coach::{Exercise, Grade, Lesson, Puzzle};
use mancala_rules::Ruleset;

use super::{back, opens};
use crate::{
    action::Action,
    learn::{LearnAction, todays_puzzle},
    saves::Solved,
    ui::{
        Menu,
        view::{Block, Control, Page, PageSize},
    },
};

/// The place among the built-in games of the one that these rules are a form of, or else the first.
pub fn game_of(rules: &Ruleset) -> usize {
    Ruleset::all_built_in().position(|game| game.name == rules.name).unwrap_or(0)
}

pub fn list_of(exercise: &Exercise) -> Menu {
    match exercise {
        Exercise::Lesson(lesson) => Menu::Lessons(game_of(lesson.rules())),
        Exercise::Puzzle(puzzle) => Menu::Puzzles(game_of(puzzle.rules())),
    }
}

/// Each with its place in `Lesson::all`.
fn lessons_of(game: &Ruleset) -> impl Iterator<Item = (usize, Lesson)> {
    Lesson::all().enumerate().filter(|(_, lesson)| lesson.rules().name == game.name)
}

fn puzzles_of(game: &Ruleset, grade: Grade) -> impl Iterator<Item = (usize, Puzzle)> {
    let belongs =
        move |puzzle: &Puzzle| puzzle.grade() == grade && puzzle.rules().name == game.name;
    Puzzle::all().enumerate().filter(move |(_, puzzle)| belongs(puzzle))
}

/// "Lesson 2 of 7", or "Easy puzzle 3 of 80".
pub fn place_of(exercise: &Exercise) -> String {
    let (kind, all): (_, Vec<_>) = match exercise {
        Exercise::Lesson(this) => {
            ("Lesson".into(), lessons_of(this.rules()).map(|(_, it)| it == *this).collect())
        }
        Exercise::Puzzle(this) => (
            format!("{} puzzle", this.grade()),
            puzzles_of(this.rules(), this.grade()).map(|(_, it)| it == *this).collect(),
        ),
    };
    format!("{kind} {} of {}", all.iter().position(|&is_it| is_it).unwrap_or(0) + 1, all.len())
}

/// An offer for someone who has not played before, if the game has lessons.
pub fn first_lesson(game: &Ruleset) -> Option<Control> {
    let label = format!("New to {}? Try a short lesson", game.name);
    Some(Control::new(label, Action::Learn(LearnAction::Lesson(lessons_of(game).next()?.0))))
}

fn page_by_game(
    title: &str,
    menu: fn(usize) -> Menu,
    chosen: usize,
    blocks: impl FnOnce(&Ruleset) -> Vec<Block>,
) -> Page {
    let games: Vec<_> = Ruleset::all_built_in().collect();
    let tab =
        |(index, game): (_, &Ruleset)| opens(&game.name, menu(index)).chosen_if(index == chosen);
    let page = Page::new(title, PageSize::List, blocks(&games[chosen]), vec![back("Back")]);
    Page { tabs: games.iter().enumerate().map(tab).collect(), ..page }
}

fn ticked(label: String, action: LearnAction, solved: bool) -> Control {
    match solved {
        true => {
            Control::new(format!("{label}  ✓"), Action::Learn(action)).spoken_as(label + ", done")
        }
        false => Control::new(label, Action::Learn(action)),
    }
}

pub fn lessons(game: usize, solved: &Solved) -> Page {
    page_by_game("Lessons", Menu::Lessons, game, |game| {
        let is_solved = |lesson: Lesson| solved.contains(&Exercise::Lesson(lesson));
        let next = lessons_of(game).find(|&(_, lesson)| !is_solved(lesson));
        let entry = |(number, (index, lesson)): (usize, (usize, Lesson))| {
            let label = format!("{number}. {}", lesson.title());
            ticked(label, LearnAction::Lesson(index), is_solved(lesson))
                .primary_if(next == Some((index, lesson)))
        };
        vec![Block::List((1..).zip(lessons_of(game)).map(entry).collect())]
    })
}

pub fn puzzles(game: usize, solved: &Solved) -> Page {
    page_by_game("Puzzles", Menu::Puzzles, game, |game| {
        let entry = |grade| {
            let all: Vec<_> = puzzles_of(game, grade).collect();
            let open = || all.iter().filter(|(_, it)| !solved.contains(&Exercise::Puzzle(*it)));
            let label = format!("{grade}: {} of {} solved", all.len() - open().count(), all.len());
            let next = open().next().or(all.first())?;
            Some(ticked(label, LearnAction::Puzzle(next.0), open().next().is_none()))
        };
        let today = todays_puzzle();
        let label = format!("Today's puzzle, in {}", today.rules().name);
        let daily = ticked(label, LearnAction::DailyPuzzle, solved.contains(&today));
        vec![
            Block::List(Grade::ALL.into_iter().filter_map(entry).collect()),
            Block::Note("Each opens the first that you have not solved.".into()),
            Block::Heading("Daily puzzle".into()),
            Block::List(vec![daily.primary_if(!solved.contains(&today))]),
            Block::Note("Everyone gets the same one. It changes at midnight UTC.".into()),
        ]
    })
}
