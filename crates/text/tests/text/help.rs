//! The help describes the game that is being played.

use mancala_rules::{Options, Rules, Ruleset, Style};
use mancala_text::{HelpBlock, Topic, Words};

use crate::support::{ENGLISH, built_in, every_game, played_out_oware, together, worded};

fn page(words: Words, topic: Topic, in_browser: bool) -> String {
    let texts = words.help(topic, in_browser).into_iter().flat_map(|block| match block {
        HelpBlock::Heading(text) | HelpBlock::Text(text) | HelpBlock::Note(text) => vec![text],
        HelpBlock::Table(rows) => rows.concat(),
        HelpBlock::Diagram(diagram) => vec![diagram.spoken],
    });
    [words.topic_title(topic)].into_iter().chain(texts).collect::<Vec<_>>().join(" | ")
}

fn text_of(topic: Topic, rules: &Ruleset) -> String {
    worded(rules, |words| page(words, topic, false))
}

fn diagram_count(rules: &Ruleset) -> usize {
    let blocks = ENGLISH.about(rules).help(Topic::Rules, false);
    blocks.iter().filter(|block| matches!(block, HelpBlock::Diagram(_))).count()
}

fn all_help(words: Words) -> String {
    Topic::ALL.map(|topic| page(words, topic, false)).join(" | ")
}

#[test]
fn every_game_has_every_topic_and_diagrams_of_its_rules() {
    for rules in every_game().chain([together()]) {
        for (topic, in_browser) in Topic::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let text = worded(&rules, |words| page(words, topic, in_browser));
            assert!(text.len() > 200, "{} {topic:?}", rules.name);
        }
    }
    for rules in Ruleset::all_built_in() {
        assert!(diagram_count(&rules) >= 3, "{}", rules.name);
    }
}

#[test]
fn a_diagram_is_also_told_in_words() {
    let spoken = "Before: your row 4 4 4 4 4 4, store 0; their row 4 4 4 4 4 4, store 0. \
        After: your row 4 4 4 4 0 5, store 1; their row 5 5 4 4 4 4, store 0.";
    assert!(text_of(Topic::Rules, &Ruleset::default()).contains(spoken));
}

#[test]
fn the_rules_page_follows_the_house_rules() {
    let kalah = Ruleset::default();
    let options = Options { empty_capture: true, ..Options::default() };
    assert!(text_of(Topic::Rules, &kalah).contains("nothing is captured"));
    let changed = text_of(Topic::Rules, &kalah.with(options).unwrap());
    assert!(!changed.contains("nothing is captured") && changed.contains("banked even if"));

    let sungka = built_in("sungka");
    let options = Options { turn_limit: Some(3), rounds: Some(2), ..Options::default() };
    assert!(!text_of(Topic::Rules, &sungka).contains("at most"));
    let changed = text_of(Topic::Rules, &sungka.with(options).unwrap());
    assert!(changed.contains("at most 3 moves") && changed.contains("after round 2"));

    let [usual, changed] =
        [built_in("oware"), played_out_oware()].map(|it| text_of(Topic::Rules, &it));
    assert!(usual.contains("more than half") && usual.contains("a second time"));
    assert!(!changed.contains("more than half") && changed.contains("a third time"));
}

#[test]
fn another_name_and_style_change_no_help() {
    for game in Ruleset::all_built_in() {
        let mut own = Rules::from(game.clone());
        (own.name, own.style) = ("Mine".into(), Some(Style::Winter));
        let own = Ruleset::try_from(own).unwrap();
        for topic in Topic::ALL {
            assert_eq!(text_of(topic, &own), text_of(topic, &game));
        }
    }
}

#[test]
fn each_rule_is_told_only_where_it_holds() {
    let games = [
        built_in("kalah"),
        built_in("mangala"),
        built_in("toguz"),
        built_in("bestemshe"),
        together(),
    ];
    let texts = games.map(|rules| all_help(ENGLISH.about(&rules)));
    for (phrase, expected) in [
        ("the first goes back", [false, true, true, true, false]),
        ("makes an even number", [false, true, true, true, false]),
        ("opposite", [true, true, false, false, true]),
        ("tuzdik", [false, false, true, false, false]),
        ("gone out", [false, true, false, false, false]),
        ("The owner of the row that they lie on", [true, false, true, true, true]),
        ("exactly as many seeds as it has steps", [true, false, false, false, true]),
        ("in secret", [false, false, false, false, true]),
    ] {
        assert_eq!(texts.each_ref().map(|text| text.contains(phrase)), expected, "{phrase}");
    }
    assert!(texts[2].contains("their row 6 tuzdik 10"));
}

#[test]
fn sungka_keeps_its_pictures_and_words_with_any_seeds_and_start() {
    let sungka = built_in("sungka");
    for (seeds, together) in (3..=7).flat_map(|seeds| [(seeds, false), (seeds, true)]) {
        let options = Options { seeds: Some(seeds), together, ..Options::default() };
        let rules = sungka.with(options).unwrap();
        assert_eq!(diagram_count(&rules), 5 + usize::from(together), "{options:?}");
        let text = all_help(ENGLISH.about(&rules));
        for word in ["bahay", "ulo", "sigay", "sunog", "congkak", "congklak", "dakon"] {
            assert!(text.contains(word), "{word}");
        }
        assert!(text.contains(&format!("fresh row, hole {} ends", 8 - seeds)));
        assert!(!text.contains("your head") && !text.contains("their head"));
    }
}

#[test]
fn the_direction_is_the_one_that_is_shown() {
    for rules in Ruleset::all_built_in() {
        let words = |clockwise| ENGLISH.words().clockwise(clockwise).about(&rules);
        let [usual, mirrored] = [false, true].map(|clockwise| all_help(words(clockwise)));
        assert!(usual.contains("one by one, counterclockwise,") && usual.contains("Turn on Clock"));
        assert!(mirrored.contains("one by one, clockwise,") && mirrored.contains("Turn off Clock"));
        assert!(!mirrored.contains("counterclockwise"));
    }
}
