//! A record as a tree of moves that can be grown, pruned and reordered.

use std::{cmp::Reverse, collections::HashMap};

use super::{
    Fault, Record,
    line::{Line, MAX_MOVES, check_shape},
};
use crate::{Match, Pit};

/// Marks a record as an analysis. It holds the moves that lead to the position on show.
const TAG: &str = "Analysis";
/// What that tag holds at the start.
const NO_MOVES: &str = "-";

/// The lines of a [`Record`], and a place among them. A move is named by its *path*: all the moves
/// from the start up to it.
///
/// ```
/// use mancala_rules::{MoveTree, Record};
///
/// let mut tree = MoveTree::from(Record::parse("A c B")?);
/// tree.go_to(Record::parse("A e D")?.game())?;
/// assert!(tree.to_record().to_string().ends_with("1. A c ( e D ) 2. B\n"));
///
/// tree.promote();
/// assert_eq!(tree.to_record().game().moves_text(), "AeD");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MoveTree {
    /// What it was made from, for the start and the tags.
    source: Record,
    /// The path of every last move, the main line's first. Those that share a path lie together.
    lines: Vec<Vec<Pit>>,
    comments: HashMap<Vec<Pit>, String>,
    shown: Vec<Pit>,
}

/// Moves that a record writes one after another, with no variation between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// 0 in the main line, 1 in its variations, and so on.
    pub depth: usize,
    /// The path of its last move.
    pub path: Vec<Pit>,
    /// The index in that of its first move.
    pub first: usize,
}

impl Record {
    /// Whether it was written by [`MoveTree::to_record`].
    pub fn is_analysis(&self) -> bool {
        self.tag(TAG).is_some()
    }
}

impl From<Record> for MoveTree {
    /// It shows the place that an analysis was left at, or else the end of the main line.
    fn from(mut source: Record) -> Self {
        let (place, main_line) = (source.tags.remove(TAG), source.main_line.clone());
        let (lines, comments, shown) = (vec![Vec::new()], HashMap::new(), Vec::new());
        let mut tree = Self { source, lines, comments, shown };
        tree.add_comment(&[], &main_line.intro);
        tree.take_in(&main_line, &[]);
        tree.shown = match place {
            Some(place) => place.chars().map_while(|letter| letter.try_into().ok()).collect(),
            None => main_line.moves,
        };
        tree.shown.truncate(tree.nearest(&tree.shown).1);
        tree
    }
}

impl MoveTree {
    fn take_in(&mut self, line: &Line, before: &[Pit]) {
        let path = [before, &line.moves].concat();
        self.insert(&path);
        for (index, note) in (before.len()..).zip(&line.notes) {
            self.add_comment(&path[..=index], &note.comment);
            for variation in &note.variations {
                // What it says before its first move goes with that move.
                let first =
                    Vec::from_iter(path[..index].iter().chain(variation.moves.first()).copied());
                self.add_comment(&first, &variation.intro);
                self.take_in(variation, &path[..index]);
            }
        }
    }

    fn add_comment(&mut self, path: &[Pit], text: &str) {
        if !text.is_empty() {
            let known = self.comments.entry(path.into()).or_default();
            *known = format!("{known} {text}").trim_start().into();
        }
    }

    /// The last of the lines that share the most moves with a path, and how many those are.
    fn nearest(&self, path: &[Pit]) -> (usize, usize) {
        let shares = self.lines.iter().map(|line| shared(line, path)).enumerate();
        shares.max_by_key(|&(_, moves)| moves).expect("there is always a main line")
    }

    fn insert(&mut self, path: &[Pit]) {
        match self.nearest(path) {
            (_, moves) if moves == path.len() => {}
            (index, moves) if moves == self.lines[index].len() => self.lines[index] = path.into(),
            (index, _) => self.lines.insert(index + 1, path.into()),
        }
    }

    /// The path of the move on show.
    pub fn shown(&self) -> &[Pit] {
        &self.shown
    }

    /// Shows the end of a match from the same start, and adds those of its moves that are new.
    /// That is refused if the record would get too long or too deeply nested to be read again.
    pub fn go_to(&mut self, game: &Match) -> Result<(), Fault> {
        if self.nearest(game.moves()).1 < game.moves().len() {
            let mut grown = self.clone();
            grown.insert(game.moves());
            let tokens = grown.nested(&grown.lines, 0).tokens().into_iter().map(|it| (1, it));
            check_shape(&Vec::from_iter(tokens), MAX_MOVES).map_err(|error| error.fault)?;
            *self = grown;
        }
        self.shown = game.moves().into();
        Ok(())
    }

    /// The match after as many of these moves as are legal.
    pub fn played(&self, path: &[Pit]) -> Match {
        let mut game = self.source.game.clone();
        game.truncate(shared(game.moves(), path));
        _ = path[game.moves().len()..].iter().try_for_each(|&pit| game.play_into(pit, &mut ()));
        game
    }

    /// The lines that go through the move on show, the foremost first.
    pub fn lines_from_here(&self) -> impl Iterator<Item = &[Pit]> {
        self.lines.iter().map(Vec::as_slice).filter(|line| line.starts_with(&self.shown))
    }

    /// Whether the move on show is in a variation.
    pub fn is_in_a_variation(&self) -> bool {
        !self.lines[0].starts_with(&self.shown)
    }

    /// Makes the line through the move on show the main one.
    pub fn promote(&mut self) {
        self.lines.sort_by_key(|line| Reverse(shared(line, &self.shown)));
    }

    /// Removes the move on show with all that follows it, and shows the move before.
    pub fn prune(&mut self) {
        let path = self.shown.clone();
        if self.shown.pop().is_some() {
            let first = self.lines.iter().position(|line| line.starts_with(&path)).unwrap_or(0);
            self.lines.retain(|line| !line.starts_with(&path));
            self.comments.retain(|of, _| !of.starts_with(&path));
            if self.lines_from_here().next().is_none() {
                self.lines.insert(first, self.shown.clone());
            }
        }
    }

    /// What is written after a move.
    pub fn comment(&self, path: &[Pit]) -> Option<&str> {
        self.comments.get(path).map(String::as_str)
    }

    /// Every move, in the order of a record: a variation follows the move that it replaces.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        add_runs(&self.nested(&self.lines, 0), &[], 0, &mut runs);
        runs
    }

    /// All of it, with the tags of the record that it was made from.
    pub fn to_record(&self) -> Record {
        let mut record = self.source.with_game(self.played(&self.lines[0]));
        let intro = self.comment(&[]).unwrap_or_default().into();
        record.main_line = Line { intro, ..self.nested(&self.lines, 0) };
        let place = String::from_iter(self.shown.iter().map(|pit| pit.letter()));
        record.tags.set(TAG, if place.is_empty() { NO_MOVES } else { &place });
        record
    }

    /// The first of these lines from a move on, with the others as its variations.
    fn nested(&self, lines: &[Vec<Pit>], first: usize) -> Line {
        let (main, mut line) = (&lines[0], Line::default());
        line.extend(&main[first..]);
        for (index, note) in (first..).zip(&mut line.notes) {
            note.comment = self.comment(&main[..=index]).unwrap_or_default().into();
        }
        for branch in lines[1..].chunk_by(|one, next| shared(one, next) > shared(one, main)) {
            let index = shared(&branch[0], main);
            line.notes[index - first].variations.push(self.nested(branch, index));
        }
        line
    }
}

fn shared(one: &[Pit], other: &[Pit]) -> usize {
    one.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count()
}

fn add_runs(line: &Line, before: &[Pit], depth: usize, runs: &mut Vec<Run>) {
    let (path, mut first) = ([before, &line.moves].concat(), before.len());
    for (index, note) in (before.len()..).zip(&line.notes) {
        if !note.variations.is_empty() || index + 1 == path.len() {
            runs.push(Run { depth, path: path[..=index].into(), first });
            first = index + 1;
        }
        note.variations.iter().for_each(|it| add_runs(it, &path[..index], depth + 1, runs));
    }
}
