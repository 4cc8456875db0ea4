//! Values, names, lists and the pseudo-language.

use mancala_engine::Level;
use mancala_referee::Who;
use mancala_rules::{Ruleset, Side};
use mancala_text::{say, shorten};

use crate::support::{ENGLISH, PSEUDO, built_in, custom, every_game, worded};

#[test]
fn a_player_sets_the_grammar_and_a_name_is_only_inserted() {
    let wins = |who: Who| say!(ENGLISH.words(), "verdict-won", who);
    assert_eq!(wins(Who::You), "You win");
    assert_eq!(wins(Who::Level("rookie".into(), None)), "Rookie wins");
    assert_eq!(wins(Who::Level("rookie".into(), Some(Side::North))), "North Rookie wins");
    assert_eq!(wins(Who::Side(Side::North)), "North wins");
    assert_eq!(wins(Who::Named("you".into())), "you wins");
    assert_eq!(wins(Who::Named("{ $who }\nof the long name".into())), "{ $who } of the lon… wins");
    assert_eq!([shorten("ñandú", 5), shorten("ñandú", 4)], ["ñandú", "ñan…"]);
}

#[test]
fn lists_and_numbers_are_punctuated() {
    let words = ENGLISH.words();
    let items = |count| ["a", "b?", "c"].map(String::from).into_iter().take(count);
    assert_eq!(
        [0, 1, 2, 3].map(|n| words.and_list(items(n))),
        ["", "a", "a and b?", "a, b? and c"]
    );
    assert_eq!(words.or_list(items(3)), "a or b? or c");
    assert_eq!(words.facts(items(3)), "a · b? · c");
    assert_eq!(words.sentences(items(3)), "a. b? c.");

    let numbers = [(8.0, 0), (-3.4, 1), (-0.2, 0), (2.5, 0), (0.0, 1)];
    assert_eq!(
        numbers.map(|(it, places)| words.signed(it, places)),
        ["+8", "−3.4", "0", "+3", "+0.0"]
    );
    assert_eq!(say!(words, "counted-seeds", seeds = 3.4_f32), "3.4 seeds");
    assert_eq!(say!(words, "counted-seeds", seeds = 1), "1 seed");
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "there is no message unwritten")]
fn a_missing_message_is_noticed() {
    say!(ENGLISH.words(), "unwritten");
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "message counted-seeds")]
fn a_missing_argument_is_noticed() {
    say!(ENGLISH.words(), "counted-seeds");
}

#[test]
fn a_game_has_its_own_name_and_words() {
    let all = |rules: &Ruleset| {
        let ids = ["pit", "pits", "Pit", "store", "stores"];
        worded(rules, |words| {
            words.commas([words.game_name(rules)].into_iter().chain(ids.map(|id| say!(words, id))))
        })
    };
    assert_eq!(all(&built_in("sungka")), "Sungka, hole, holes, Hole, head, heads");
    assert_eq!(all(&custom()), "Свой, лунка, лункаs, Лунка, казан, казанs");
    for rules in Ruleset::all_built_in() {
        let start = format!("{}, {}, ", rules.name, rules.pit_word);
        assert!(all(&rules).starts_with(&start), "{start}");
    }
    assert_eq!(
        worded(&built_in("sungka"), |words| words.gist()),
        "7 holes a side, with extra moves, sowing on in relays, captures and rounds."
    );
}

#[test]
fn every_level_has_a_short_title_and_description() {
    for rules in every_game() {
        for level in Level::ladder(&rules) {
            let title = worded(&rules, |words| words.level_title(level.id()));
            assert!(title.to_lowercase() == level.id() && title.len() <= 9, "{title}");
            let description = worded(&rules, |words| words.level_description(&rules, &level));
            assert!((1..90).contains(&description.chars().count()), "{description}");
            let character = worded(&rules, |words| words.level_character(&rules, &level));
            assert!(character.ends_with('.') && character.len() <= 32, "{character}");
        }
    }
    assert_eq!(ENGLISH.words().level_title(Level::at_depth(3).id()), "Depth 3");
    assert_eq!(ENGLISH.words().level_title("retired"), "Retired");
}

#[test]
fn the_pseudo_language_is_longer_in_every_word_and_keeps_its_arguments() {
    let lengths = |text: &str| text.split(' ').map(|word| word.chars().count()).collect::<Vec<_>>();
    for ((id, english), (_, pseudo)) in ENGLISH.texts("page-").iter().zip(PSEUDO.texts("page-")) {
        let growth = pseudo.chars().count() as f32 / english.chars().count() as f32;
        assert!((1.35..1.45).contains(&growth), "{id}: {growth}");
        assert!(!pseudo.contains(|letter: char| letter.is_ascii_alphabetic()), "{pseudo}");
        let mut words = lengths(english).into_iter().zip(lengths(&pseudo));
        assert!(words.all(|(was, is)| is <= 2 * was && (was < 4 || is > was)), "{pseudo}");
    }
    assert_eq!(say!(PSEUDO.words(), "verdict-won", who = Who::Named("Ama".into())), "Ama ŵííñšš");
}
