//! Random and fair starts.

use std::collections::HashSet;

use mancala_rules::{Bowl, Deal, Match, Options, Record, Ruleset, Side};

use crate::assert_refused;

fn kalahs() -> [Ruleset; 2] {
    let options = Options { empty_capture: true, ..Options::default() };
    [Ruleset::default(), Ruleset::default().with(options).unwrap()]
}

fn dealt(deal: Deal, rules: &Ruleset, first: Side) -> impl Iterator<Item = Match> {
    (0..1500).map(move |seed| deal.start(rules.clone(), first, seed).unwrap())
}

#[test]
fn a_random_start_gives_both_sides_one_to_five_seeds_a_pit_in_every_game() {
    for rules in Ruleset::all_built_in() {
        let mut counts = HashSet::new();
        for game in dealt(Deal::Random, &rules, Side::North).take(40) {
            let start = game.start();
            assert_eq!(start.row(Side::South), start.row(Side::North));
            assert_eq!(
                (start.to_move(), start.total_seeds()),
                (Side::North, start.seeds_in_play())
            );
            assert_eq!(game.rules().rounds, rules.rounds.map(|_| 1));
            assert_eq!(Deal::of(game.rules(), start), Some(Deal::Random));
            counts.extend(start.row(Side::South).to_vec());
        }
        assert_eq!(counts, HashSet::from([1, 2, 3, 4, 5]), "{}", rules.name);
    }
}

#[test]
fn each_capture_rule_has_a_hundred_fair_starts_within_three_seeds_of_the_usual_one() {
    for rules in kalahs() {
        let starts: HashSet<_> =
            dealt(Deal::Fair, &rules, Side::South).map(|it| *it.start()).collect();
        assert!(starts.len() >= 100, "{}", starts.len());
        for start in starts {
            let pits = start.bowls().filter(|bowl| matches!(bowl, Bowl::Pit(_)));
            let moved: u8 = pits.map(|pit| 4_u8.saturating_sub(start.seeds(pit))).sum();
            assert!(start.total_seeds() == 48 && (1..=3).contains(&moved), "{start}");
            assert_eq!(Deal::of(&rules, &start), Some(Deal::Fair));
        }
    }
}

#[test]
fn north_opens_a_fair_start_from_the_row_and_store_that_south_would_have() {
    let rules = Ruleset::default();
    let [south, north] = Side::BOTH.map(|first| dealt(Deal::Fair, &rules, first).take(50));
    let as_the_mover_sees_it = |game: Match| {
        let (start, mover) = (game.start(), game.start().to_move());
        [mover, !mover].map(|side| (start.row(side).to_vec(), start.score().of(side)))
    };
    for (south, north) in south.zip(north) {
        assert_eq!(north.start().to_move(), Side::North);
        assert_eq!(as_the_mover_sees_it(south), as_the_mover_sees_it(north));
    }
}

#[test]
fn only_four_seed_kalah_has_fair_starts() {
    let options = Options { seeds: Some(5), ..Options::default() };
    let others = Ruleset::all_built_in().skip(1).chain(Ruleset::default().with(options));
    for rules in others {
        let cause = format!("start fair does not apply to {}", rules.name);
        assert_refused(Deal::Fair.start(rules, Side::South, 0), &cause);
    }
}

#[test]
fn records_and_links_keep_a_dealt_start() {
    for rules in Ruleset::all_built_in() {
        for deal in Deal::all_for(&rules) {
            let mut game = deal.start(rules.clone(), Side::North, 3).unwrap();
            game.play(game.legal_moves()[0]).unwrap();
            let record = Record::new(game.clone());
            assert_eq!(*Record::parse(&record.to_string()).unwrap().game(), game);
            assert_eq!(*Record::from_link(&record.to_link("")).unwrap().game(), game);
        }
    }
}

#[test]
fn other_positions_come_from_no_deal() {
    let rules = Ruleset::default();
    for text in [
        "1-2-3-4-5-6-1-2-3-4-5-6-0-0-S",
        "1-2-3-4-5-1-1-2-3-4-5-1-1-1-S",
        "1-2-3-4-5-1-1-5-4-3-2-1-0-0-S",
    ] {
        assert_eq!(Deal::of(&rules, &rules.parse_position(text).unwrap()), None, "{text}");
    }
}
