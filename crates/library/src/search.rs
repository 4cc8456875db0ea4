//! Finding games by player, result, file and position.

use mancala_rules::Side;

use crate::{GameResult, Index, Library, Place, Spot, Tally, file::Part};

/// What the games must have. The default lets all through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// A player's whole name, or else words that are each part of either name, in any case.
    pub player: String,
    /// For the player who is named first, or else for South.
    pub result: Option<GameResult>,
    /// The id of their file.
    pub file: Option<u64>,
    /// A position that they went on from.
    pub position: Option<Spot>,
}

/// The games that passed a filter.
#[derive(Default)]
pub struct Found {
    /// The latest file first, and each in its own order, with the result as the filter sees it.
    pub games: Vec<(Place, GameResult)>,
    /// How they went, those that have another result than the one asked for included.
    pub tally: Tally,
    /// Whether they are of more than one game.
    pub is_mixed: bool,
}

impl Library {
    /// Each game is found once, but a file that is asked for shows all that it has.
    pub fn find(&self, filter: &Filter) -> Found {
        let player = Player::new(&filter.player, self);
        let (mut found, mut first_rules) = (Found::default(), None);
        for file in self.files().iter().filter(|it| filter.file.is_none_or(|id| id == it.head.id)) {
            for (at, part) in file.parts.iter().enumerate() {
                let went_through = went_through(part, filter.position.as_ref());
                for (game, entry) in part.games.iter().enumerate() {
                    let is_copy = part.index.games[game].is_copy && filter.file.is_none();
                    let side = player.side_in(&part.names[game]);
                    let Some(side) = side.filter(|_| went_through[game] && !is_copy) else {
                        continue;
                    };
                    let result = entry.result.for_side(side);
                    found.tally.add(result);
                    if filter.result.is_none_or(|wanted| wanted == result) {
                        let rules = &part.matches[entry.start].rules().name;
                        found.is_mixed |= *first_rules.get_or_insert(rules) != rules;
                        found.games.push((Place { file: file.head.id, part: at, game }, result));
                    }
                }
            }
        }
        found
    }
}

fn went_through(part: &Part, position: Option<&Spot>) -> [bool; Index::MOST_GAMES] {
    let mut games = [position.is_none(); Index::MOST_GAMES];
    for (game, _) in position.into_iter().flat_map(|spot| part.index.moves_from(spot)) {
        games[game] = true;
    }
    games
}

enum Player {
    /// So that Ali can be told from Alibek.
    Exactly(String),
    Words(Vec<String>),
}

impl Player {
    fn new(typed: &str, library: &Library) -> Self {
        let typed = typed.trim().to_lowercase();
        let parts = library.files().iter().flat_map(|file| &file.parts);
        let mut names = parts.flat_map(|part| part.names.as_flattened());
        match !typed.is_empty() && names.any(|name| *name == typed) {
            true => Self::Exactly(typed),
            false => Self::Words(typed.split_whitespace().map(String::from).collect()),
        }
    }

    /// The side that the player had in a game between these two, if the game is wanted.
    fn side_in(&self, names: &[String; 2]) -> Option<Side> {
        let side_of = |word: &str| {
            let side = |fits: &dyn Fn(&str) -> bool| {
                Side::BOTH.into_iter().find(|side| fits(&names[side.index()]))
            };
            let in_part = || side(&|name| matches!(self, Self::Words(_)) && name.contains(word));
            side(&|name| name == word).or_else(in_part)
        };
        match self {
            Self::Exactly(name) => side_of(name),
            Self::Words(words) => match words.split_first() {
                Some((first, others)) => {
                    side_of(first).filter(|_| others.iter().all(|word| side_of(word).is_some()))
                }
                None => Some(Side::South),
            },
        }
    }
}
