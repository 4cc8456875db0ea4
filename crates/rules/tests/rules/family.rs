//! Which built-in game a ruleset is a form of.

use mancala_rules::{Capture, Ending, Match, Record, Rules, Ruleset, Side, Style};

fn changed(game: &str, change: impl FnOnce(&mut Rules)) -> Ruleset {
    let mut rules = Rules::from(Ruleset::built_in(game).unwrap());
    change(&mut rules);
    rules.try_into().unwrap()
}

fn family_of(game: &str, change: impl FnOnce(&mut Rules)) -> Option<&'static str> {
    changed(game, change).family().map(|game| game.name.as_str())
}

#[test]
fn a_name_a_style_and_words_change_no_family_and_are_kept() {
    for game in Ruleset::all_built_in() {
        assert_eq!(game.family(), Some(&game));
        for name in [game.name.as_str(), "Mine"] {
            let own = changed(&game.name, |rules| {
                (rules.name, rules.style) = (name.into(), Some(Style::Winter));
                (rules.pit_word, rules.store_word) = ("cup".into(), "bank".into());
                rules.seed_choices.clear();
            });
            assert_eq!(own.family(), Some(&game));

            let record = Record::new(Match::new(own.clone(), Side::South));
            assert_eq!(Record::parse(&record.to_string()).unwrap().game().rules(), &own);
            assert_eq!(Record::from_link(&record.to_link("")).unwrap().game().rules(), &own);
        }
    }
}

#[test]
fn other_names_find_their_game() {
    for (names, game) in [
        (["Congkak", "congklak", " DAKON "], "Sungka"),
        (["toguz", "Toguz-kumalak", "Togyzqumalaq"], "Toguz kumalak"),
    ] {
        for name in names {
            assert_eq!(Ruleset::built_in(name).unwrap().name, game);
            let record = Record::parse(&format!("[Variant \"{name}\"]")).unwrap();
            assert_eq!(record.tag("Variant"), Some(game));
        }
    }
}

#[test]
fn sungka_saved_before_it_had_a_choice_of_seeds_is_still_sungka() {
    let saved = changed("sungka", |rules| (rules.seed_choices, rules.rounds) = (vec![], Some(3)));
    let (base, options) = saved.as_built_in().unwrap();
    assert_eq!((base.name.as_str(), options.seeds, options.rounds), ("Sungka", None, Some(3)));

    let mut game = Match::new(saved, Side::South);
    game.play_text("AB").unwrap();
    let record = Record::parse("[Variant \"Sungka\"] [Rounds \"3\"] A { kept } B").unwrap();
    assert_eq!(record.with_game(game.clone()).to_string(), record.to_string());
    assert_eq!(ron::from_str(&ron::to_string(&game).unwrap()).as_ref(), Ok(record.game()));
}

#[test]
fn options_change_no_family() {
    assert_eq!(family_of("kalah", |it| it.capture = Capture::FacingOrAlone), Some("Kalah"));
    assert_eq!(
        family_of("avalanche", |it| (it.seeds, it.turn_limit) = (6, Some(2))),
        Some("Avalanche")
    );
    assert_eq!(family_of("sungka", |it| it.rounds = Some(1)), Some("Sungka"));
    assert_eq!(family_of("sungka", |it| (it.seeds, it.together) = (3, true)), Some("Sungka"));
    let play_out = |it: &mut Rules| (it.majority_ends, it.repetition_count) = (false, 3);
    assert_eq!(family_of("oware", play_out), Some("Oware"));
    assert_eq!(family_of("toguz", play_out), Some("Toguz kumalak"));
}

#[test]
fn any_other_rule_makes_another_game_whatever_its_name() {
    assert_eq!(family_of("kalah", |it| it.pits = 5), None);
    assert_eq!(family_of("kalah", |it| it.seeds = 7), None);
    assert_eq!(family_of("kalah", |it| it.ending = Ending::NoMove), None);
    assert_eq!(family_of("kalah", |it| it.turn_limit = Some(2)), None);
    assert_eq!(family_of("sungka", |it| it.rounds = None), None);
    assert_eq!(family_of("oware", |it| it.majority_ends = false), None);
    assert_eq!(family_of("toguz", |it| it.tuzdik = false), None);
    assert_eq!(family_of("mangala", |it| it.ending = Ending::EitherRowEmpty), None);
}
