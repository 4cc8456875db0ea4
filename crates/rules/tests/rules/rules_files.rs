//! Rules files: the examples load, and a refusal gives the field and the reason.

use mancala_rules::{Match, Record, Rules, Ruleset, Side, Style};
use mancala_text::in_english;

use crate::{assert_refused, game, random::for_seeds};

const EXAMPLE: &str = include_str!("../../../../assets/games/examples/long-table.ron");
const BESTEMSHE: &str = include_str!("../../../../assets/games/bestemshe.ron");

/// A small valid file, in which `changes` replace or join the fields.
fn file(changes: &[&str]) -> String {
    let name = |field: &str| field.split(':').next().map(String::from);
    let usual = [
        "name: \"Mine\"",
        "pits: 6",
        "seeds: 4",
        "sow_own_store: true",
        "capture: Facing",
        "ending: NoMove",
    ];
    let kept = usual.iter().filter(|field| changes.iter().all(|new| name(new) != name(field)));
    format!("(\n{},\n)", Vec::from_iter(changes.iter().chain(kept).copied()).join(",\n"))
}

fn field_names() -> Vec<String> {
    let refusal = in_english(&Ruleset::from_ron("(colour: 1)").unwrap_err());
    let (_, names) = refusal.split_once("the fields are ").unwrap();
    let names = Vec::from_iter(names.split(", ").map(String::from));
    assert!(names.len() > 10);
    names
}

#[test]
fn the_manual_shows_the_example_and_every_field() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules-files.md");
    let manual = std::fs::read_to_string(path).unwrap();
    assert!(manual.contains(EXAMPLE) && manual.contains(BESTEMSHE));
    for field in field_names() {
        assert!(manual.contains(&format!("\n| `{field}` |")), "{field}");
    }
}

#[test]
fn the_example_loads_and_plays_to_an_end() {
    let rules = Ruleset::from_ron(EXAMPLE).unwrap();
    assert_eq!((rules.pits, rules.rounds, rules.as_built_in()), (8, Some(3), None));
    for_seeds(10, |random| {
        let mut game = Match::new(rules.clone(), Side::South);
        random.play_on(&mut game, 10_000);
        assert!(game.position().is_over());
    });
}

#[test]
fn bestemshe_is_toguz_kumalak_on_five_pits_with_no_tuzdik() {
    let mut expected = Rules::from(game("toguz"));
    (expected.pits, expected.seeds, expected.tuzdik) = (5, 5, false);
    expected.name = "Bestemshe".into();
    let rules = Ruleset::from_ron(BESTEMSHE).unwrap();
    assert_eq!((&*rules, &rules), (&expected, &game("bestemshe")));
    assert_eq!(game("toguz").small_board().as_ref(), Some(&rules));

    let mut game = Match::new(rules.clone(), Side::South);
    game.play_text("C").unwrap();
    assert_eq!(game.position().to_string(), "5-5-1-6-6-6-0-5-5-5-6-0-N");
    for_seeds(10, |random| {
        let mut game = Match::new(rules.clone(), Side::South);
        random.play_on(&mut game, 10_000);
        assert!(game.position().is_over());
        assert_eq!(Record::parse(&Record::new(game.clone()).to_string()).unwrap().game(), &game);
    });
}

#[test]
fn style_is_drawn_in_place_of_look() {
    let style = |fields| Ruleset::from_ron(&file(fields)).unwrap().style();
    assert_eq!(style(&["look: Boat"]), Style::Boat);
    assert_eq!(style(&["look: Boat", "style: Tulip"]), Style::Tulip);
    assert_eq!(style(&["style: Carved", "look: Boat"]), Style::Carved);
    assert_eq!(style(&[]), Style::Carved);
}

#[test]
fn stored_rules_that_say_look_are_the_same_game() {
    for (name, stored) in [
        ("kalah", "look:Carved"),
        ("sungka", "look:Boat"),
        ("oware", "look:Folding"),
        ("avalanche", "look:Winter"),
        ("mangala", "look:Carved,style:Some(Tulip)"),
        ("toguz", "look:Carved,style:Some(Steppe)"),
    ] {
        let rules = game(name);
        let text = rules.to_ron().replace(&format!("style:Some({:?})", rules.style()), stored);
        assert!(text.contains("look:") && !rules.to_ron().contains("look:"));
        // As a save holds them, and as a ticket does.
        assert_eq!(ron::from_str(&text).as_ref(), Ok(&rules));
        assert_eq!(Ruleset::from_ron(&text).as_ref(), Ok(&rules));

        let record = Record::parse(&format!("[Ruleset {text:?}] A")).unwrap();
        assert_eq!((record.game().rules(), record.tag("Ruleset")), (&rules, None));
    }
}

#[test]
fn a_file_loads_as_any_editor_saves_it() {
    let clean = Ruleset::from_ron(EXAMPLE).unwrap();
    for text in [
        format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n")),
        format!("{EXAMPLE}// no newline after this"),
        EXAMPLE.replace("rounds: 3", "rounds: Some(3)"),
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replace("//", "#").replace(",\n", ", # it's \"so\n"),
        EXAMPLE.replace("    ", "\u{a0}\u{200b}").replace(": ", ":\u{202f}"),
        EXAMPLE.replace(" \"", " “").replace("\",", "”,"),
        format!("#![enable(implicit_some)] /* \" /* # */ */ {EXAMPLE}"),
    ] {
        assert!(Ruleset::is_rules_file(&text), "{text}");
        assert_eq!(Ruleset::from_ron(&text).as_ref(), Ok(&clean));
    }
}

#[test]
fn text_in_quotes_is_kept_as_it_is() {
    for written in [r#""No. #1 // “ours”""#, r##"r#"No. #1 // “ours”"#"##] {
        let rules = Ruleset::from_ron(&file(&[&format!("name: {written}")])).unwrap();
        assert_eq!(rules.name, "No. #1 // “ours”");
    }
}

#[test]
fn a_record_with_a_title_is_no_rules_file() {
    for title in ["# Club night", "// Club night", "Rules of the club", "(draft)"] {
        assert!(!Ruleset::is_rules_file(&format!("{title}\n[South \"Ana\"]\n1. A")), "{title}");
    }
}

#[test]
fn values_out_of_range() {
    for (field, cause) in [
        ("pits: 2", "`pits` must be from 3 to 9, not 2"),
        ("pits: 10", "`pits` must be from 3 to 9, not 10"),
        ("pits: 1000", "`pits` must be a whole number from 3 to 9 (line 2)"),
        ("pits: -3", "`pits` must be a whole number from 3 to 9"),
        ("seeds: 0", "`seeds` puts 0 seeds on the board"),
        ("seeds: 21", "`seeds` puts 252 seeds on the board, which holds 1 to 250"),
        ("seeds: 300", "`seeds` must be a whole number that puts 1 to 250 seeds on the board"),
        ("seeds: 4.5", "after `seeds`, which is a whole number"),
        ("seeds: \"4\"", "`seeds` must be a whole number"),
        ("seed_choices: [3, 30]", "`seed_choices` puts 360 seeds"),
        ("seed_choices: [4, 3]", "`seed_choices` must rise"),
        ("repetition_count: 4", "`repetition_count` must be from 2 to 3, not 4"),
        ("rounds: 8", "`rounds` must be from 1 to 7, not 8"),
        ("turn_limit: 1", "`turn_limit` must be from 2 to 4, not 1"),
        ("name: \" \"", "`name` must be one line of 1 to 40 characters"),
        ("name: Mine", "`name` must be text in double quotes"),
        ("pit_word: \"a\\nb\"", "`pit_word` must be one line"),
        ("look: Marble", "`look` must be `Carved`, `Boat`, `Folding`, `Winter`, `Tulip` or"),
        ("style: Marble", "`Winter`, `Tulip` or `Steppe`, not Marble"),
        ("relay: yes", "`relay` must be `true` or `false`"),
        (
            "capture: All",
            "`capture` must be `Never`, `Facing`, `FacingOrAlone`, `TwosAndThrees`, `Evens` or",
        ),
    ] {
        assert_refused(Ruleset::from_ron(&file(&[field])), cause);
    }
}

#[test]
fn every_field_is_named_when_its_value_is_unreadable() {
    for field in field_names() {
        let text = file(&[&format!("{field}: 'x'")]);
        assert_refused(Ruleset::from_ron(&text), &format!("`{field}` must be"));
    }
}

#[test]
fn rules_that_never_end_or_contradict_each_other() {
    const NO_STORE: &str = "sow_own_store: false";
    const REPEATS: &str = "repetition_ends: true";
    const RELAY: &str = "relay: true";
    const EVENS: &str = "capture: Evens";
    const TUZDIK: &str = "tuzdik: true";
    for (fields, cause) in [
        (&[NO_STORE, REPEATS, RELAY][..], "`relay` needs `sow_own_store`"),
        (&[NO_STORE], "`repetition_ends` is needed without `sow_own_store`"),
        (&[NO_STORE, REPEATS, "capture: Never"], "`capture` cannot be `Never`"),
        (&[NO_STORE, REPEATS, "turn_limit: 2"], "`turn_limit` needs `sow_own_store`"),
        (&["repetition_count: 3"], "`repetition_count` needs `repetition_ends`"),
        (&[RELAY, "skip_starting_pit: true"], "`skip_starting_pit` cannot go with `relay`"),
        (&[RELAY, "capture: TwosAndThrees"], "`capture` cannot be `TwosAndThrees`"),
        (&[RELAY, "must_feed: true"], "`must_feed` cannot go with `relay`"),
        (&["must_feed: true", "ending: EitherRowEmpty"], "`must_feed` cannot go with `ending"),
        (&["rounds: 2", "majority_ends: true"], "`majority_ends` cannot go with `rounds`"),
        (&["must_feed: true", "ending: GoingOut"], "cannot go with `ending: GoingOut`"),
        (&[RELAY, EVENS], "`capture` cannot take even pits with `relay`"),
        (&[RELAY, "first_seed_stays: true"], "`first_seed_stays` cannot go with `relay`"),
        (&[TUZDIK], "`tuzdik` needs `capture: Evens`"),
        (&[TUZDIK, EVENS, "rounds: 2"], "`tuzdik` cannot go with `rounds`"),
        (&[TUZDIK, EVENS, "must_feed: true"], "`must_feed` cannot go with `tuzdik`"),
        (&["together: true", RELAY, "rounds: 2"], "`together` needs `relay`, `rounds`"),
    ] {
        assert_refused(Ruleset::from_ron(&file(fields)), cause);
    }
}

#[test]
fn files_of_the_wrong_shape() {
    let sound = file(&[]);
    for (text, cause) in [
        (file(&["sedes: 4"]), "line 2: `sedes` is not a field: the fields are name, pits, seeds"),
        (file(&["pits: 4", "pits: 5"]), "`pits` is given twice (line 3)"),
        (sound.replace("seeds: 4,", ""), "`seeds` is missing"),
        (sound.replace("seeds: 4,", "seeds: 4"), "line 5: expected `,`"),
        (sound.replace("seeds: 4,", "seeds = 4,"), "line 4: expected `:` after `seeds`"),
        (sound.replace(')', ""), "the closing `)`"),
        (format!("{sound}\n\nThanks!"), "line 10: text follows the closing `)`"),
        (format!("#![oops]\n{sound}"), "line 1: a rules file starts with `(`"),
        (format!("# Mine\nMy game\n{sound}"), "line 2: a rules file starts with `(`"),
        (sound.replace("seeds: 4,", "seeds: 4,,"), "line 4: expected a field or the closing"),
        (String::new(), "line 1: a rules file starts with `(`"),
        ("{\"name\": \"Mine\"}".into(), "a rules file starts with `(`"),
        (sound.clone() + &" ".repeat(Ruleset::MAX_FILE_BYTES), "larger than 1 MiB"),
    ] {
        assert_refused(Ruleset::from_ron(&text), cause);
    }
}
