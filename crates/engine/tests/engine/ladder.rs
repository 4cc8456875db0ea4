//! Which levels each game has.

use std::collections::HashSet;

use mancala_engine::Level;
use mancala_rules::{Fault, Options, Rules, Ruleset, Style};

use crate::support::{game, game_with, own_game, play_out};

fn ids(rules: &Ruleset) -> Vec<String> {
    Level::ladder(rules).iter().map(|level| level.id().into()).collect()
}

fn without_perfect(rules: &Ruleset) -> Vec<Level> {
    Level::ladder(rules).into_iter().filter(|level| !level.is_perfect()).collect()
}

#[test]
fn built_in_games_have_seven_to_thirteen_levels_with_distinct_ids() {
    for rules in Ruleset::all_built_in() {
        assert!((7..=13).contains(&without_perfect(&rules).len()), "{}", rules.name);
        let ids = ids(&rules);
        assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len(), "{ids:?}");
    }
}

/// Saves and flags name levels by id.
#[test]
fn the_first_released_levels_keep_their_ids_and_order() {
    for rules in Ruleset::all_built_in() {
        let released = match rules.rounds {
            Some(_) => ["gentle", "steady", "sharp", "master"],
            None => ["easy", "standard", "hard", "expert"],
        };
        let mut ids = ids(&rules);
        ids.retain(|id| released.contains(&id.as_str()));
        assert_eq!(ids, released);
    }
}

#[test]
fn a_level_is_perfect_only_where_it_can_be() {
    let has_perfect = |rules: &Ruleset| Level::ladder(rules).iter().any(Level::is_perfect);
    let kalahs = [3, 4, 5, 6].map(|seeds| has_perfect(&game_with("kalah", Some(seeds), None)));
    assert_eq!(kalahs, [true, true, true, false]);

    let empty_capture = Options { empty_capture: true, ..Options::default() };
    assert!(!has_perfect(&game("kalah").with(empty_capture).unwrap()));
    assert!(has_perfect(&game("mangala")));
    assert!(!has_perfect(&game("oware")) && !has_perfect(&game("avalanche")));
}

#[test]
fn a_players_own_game_gets_levels_by_its_rules_and_they_finish_a_match() {
    for (fields, like) in [
        ("sow_own_store: true", "kalah"),
        ("sow_own_store: true, rounds: 2", "kalah"),
        ("sow_own_store: false, repetition_ends: true, rounds: 2", "kalah"),
        ("sow_own_store: true, relay: true", "avalanche"),
        ("sow_own_store: true, relay: true, rounds: 2, repetition_ends: true", "sungka"),
    ] {
        let rules = own_game(fields);
        assert_eq!(Level::ladder(&rules), without_perfect(&game(like)), "{fields}");
        for level in Level::ladder(&rules).into_iter().take(6) {
            assert!(play_out(&rules, [&level; 2], 1).position().is_over(), "{fields}");
        }
    }
}

#[test]
fn a_game_of_even_captures_gets_the_ladder_of_the_game_that_captures_like_it() {
    let [kalah, mangala, bestemshe] =
        ["kalah", "mangala", "bestemshe"].map(|name| without_perfect(&game(name)));
    assert!(mangala != kalah && bestemshe != kalah && mangala != bestemshe);
    for (capture, like) in [("EvensAndFacing", mangala), ("Evens", bestemshe)] {
        let text = format!(
            r#"(name: "Ours", pits: 5, seeds: 5, sow_own_store: true, ending: NoMove,
                capture: {capture})"#
        );
        assert_eq!(Level::ladder(&Ruleset::from_ron(&text).unwrap()), like, "{capture}");
    }
}

#[test]
fn every_level_is_found_in_any_case_fits_the_screen_and_can_be_saved() {
    for rules in Ruleset::all_built_in() {
        for level in Level::ladder(&rules) {
            assert_eq!(Level::find(&rules, &level.id().to_uppercase()).as_ref(), Ok(&level));
            assert_eq!(ron::from_str(&ron::to_string(&level).unwrap()), Ok(level));
        }
    }
}

#[test]
fn an_unknown_level_is_named_beside_the_known_ones() {
    let levels = ids(&game("sungka")).iter().map(ToString::to_string).collect();
    let unknown = Fault::UnknownLevel { found: "easy".into(), game: "Sungka".into(), levels };
    assert_eq!(Level::find(&game("sungka"), "easy"), Err(unknown));
}

#[test]
fn another_name_style_and_words_change_no_level() {
    for game in Ruleset::all_built_in() {
        let mut own = Rules::from(game.clone());
        (own.name, own.style, own.pit_word) = ("Mine".into(), Some(Style::Winter), "cup".into());
        assert_eq!(Level::ladder(&own.try_into().unwrap()), Level::ladder(&game));
    }
}
