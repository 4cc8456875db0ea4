//! Expected results that come from a separate implementation of the rules.

use mancala_rules::{Match, Options, Ruleset};

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.map(|row| row.try_into().expect("every row is whole")).collect();
    assert!(!rows.is_empty());
    rows
}

fn start(game: &str, options: Options, position: &str) -> Match {
    let rules = Ruleset::built_in(game).unwrap().with(options).unwrap();
    Match::from_position(rules, position).unwrap()
}

fn result(mut game: Match, moves: &str) -> String {
    game.play_text(moves).unwrap_or_else(|error| panic!("{moves}: {error}"));
    game.position().to_string()
}

fn house_rules(flags: &str) -> Options {
    let mut options = Options::default();
    let mut words = flags.split(' ');
    while let Some(flag) = words.next() {
        let mut number = || Some(words.next().unwrap().parse().unwrap());
        match flag {
            "--empty-capture" => options.empty_capture = true,
            "--play-out" => options.play_out = true,
            "--turn-limit" => options.turn_limit = number(),
            "--rounds" => options.rounds = number(),
            _ => panic!("unknown flag {flag}"),
        }
    }
    options
}

#[test]
fn corners_of_the_rules() {
    for [game, case, position, moves, expected] in rows(include_str!("../data/cases.tsv")) {
        let game = start(game, Options::default(), position);
        assert_eq!(result(game, moves), expected, "{case}");
    }
}

#[test]
fn whole_games() {
    for [game, position, moves, expected] in rows(include_str!("../data/games.tsv")) {
        let game = start(game, Options::default(), position);
        assert_eq!(result(game, moves), expected, "{moves}");
    }
}

#[test]
fn whole_games_under_house_rules() {
    for [game, flags, position, moves, expected] in rows(include_str!("../data/house.tsv")) {
        let game = start(game, house_rules(flags), position);
        assert_eq!(result(game, moves), expected, "{flags} {moves}");
    }
}

#[test]
fn whole_games_played_out() {
    for [_, flags, moves, expected] in rows(include_str!("../data/play-out.tsv")) {
        let ["--game", game, "--position", position, flag] = Vec::from_iter(flags.split(' '))[..]
        else {
            panic!("unknown flags {flags}")
        };
        assert_eq!(result(start(game, house_rules(flag), position), moves), expected, "{moves}");
    }
}

#[test]
fn counts_of_move_sequences() {
    for [game, position, depth, expected] in rows(include_str!("../data/perft.tsv")) {
        let count = start(game, Options::default(), position).perft(depth.parse().unwrap());
        assert_eq!(count.to_string(), expected, "{game} {position} to depth {depth}");
    }
}
