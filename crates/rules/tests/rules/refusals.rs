//! A refused position, move, option or save names its cause.

use mancala_rules::{Match, Options, Ruleset, Side, StoredMatch};

use crate::{assert_refused, game, played};

#[test]
fn positions() {
    for (name, position, cause) in [
        ("kalah", "4-4-4-S", "it has 4 fields, but this game's positions have 15"),
        ("kalah", "4-4-four-4-4-4-4-4-4-4-4-4-0-0-S", "field 3 is \"four\""),
        ("kalah", "4-4-4-4-4-x-4-4-4-4-4-4-0-0-S", "field 6 is \"x\""),
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0--S", "field 14 is \"\""),
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", "must be S or N"),
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-200-3-S", "more than 250 seeds"),
        ("kalah", "260-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "more than 250 seeds"),
        ("kalah", "4-99999999999-4-4-4-4-4-4-4-4-4-4-0-0-S", "more than 250 seeds"),
        ("kalah", "4-4-4-4-4-4-0-0-0-0-0-0-0-0-S", "already over: North's row is empty"),
        ("oware", "1-0-0-0-0-0-0-0-0-0-0-0-24-23-S", "South cannot feed North"),
        ("oware", "1-0-0-0-0-0-1-0-0-0-0-0-21-25-S", "North has more than half"),
        ("sungka", "7-x-7-7-7-7-7-7-7-7-7-7-7-7-0-0-S-2-S", "South's row has an open hole after"),
        ("sungka", "7-7-7-7-7-7-7-x-x-x-x-x-x-x-0-0-S-2-S", "all of North's holes are burnt"),
        ("sungka", "0-0-0-0-0-0-0-7-7-7-7-7-7-7-0-0-S-2-S", "the round is already over"),
        ("sungka", "7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-S-8-S", "round 8 is past the last round, 7"),
        ("sungka", "7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-S-0-S", "a round number, from 1"),
        ("sungka", "7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-N-1-S+chosen", "two hands in play"),
        ("mangala", "4-t-4-4-4-4-4-4-4-4-4-4-0-0-S", "field 2 is \"t\""),
        ("mangala", "4-4-4-4-4-4-0-0-0-0-0-0-0-0-S", "already over: North's row is empty"),
        ("toguz", "t-t-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-0-0-S", "a row has more than one tuzdik"),
        ("toguz", "9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-t-0-0-S", "last pit of a row cannot be"),
        ("toguz", "9-t-9-9-9-9-9-9-9-9-t-9-9-9-9-9-9-9-0-0-S", "cannot have the same number"),
        ("toguz", "t-0-0-0-0-0-0-0-0-9-9-9-9-9-9-9-9-9-0-0-S", "South's row is empty"),
    ] {
        assert_refused(game(name).parse_position(position), cause);
    }
}

#[test]
fn moves_which_then_leave_the_match_as_it_was() {
    const OPENING: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
    for (name, position, moves, cause) in [
        ("kalah", OPENING, "C!", "move 2: \"!\" is not a move"),
        ("kalah", OPENING, "Ca", "move 2 (a) is illegal: it is South's turn"),
        ("kalah", OPENING, "CC", "that pit is empty"),
        ("kalah", OPENING, "G", "a row has only 6 pits"),
        ("kalah", "0-0-0-0-0-1-1-0-0-0-0-0-0-0-S", "Fa", "the match is over"),
        ("oware", "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", "A", "does not feed"),
        ("sungka", "7-x-x-x-x-x-x-7-7-7-7-7-7-7-0-42-S-2-S", "B", "that hole is burnt"),
        ("toguz", "t-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-0-9-S", "A", "the opponent's tuzdik"),
    ] {
        let mut game = played(name, position, "");
        assert_refused(game.play_text(moves), cause);
        assert_eq!(game, played(name, position, ""));
    }
}

#[test]
fn options() {
    for (name, options, cause) in [
        ("kalah", "(seeds: Some(7))", "seeds must be 3, 4, 5 or 6 in Kalah, not 7"),
        ("oware", "(seeds: Some(3))", "seeds must be 4 in Oware, not 3"),
        ("sungka", "(empty_capture: true)", "empty-capture does not apply to Sungka"),
        ("kalah", "(turn_limit: Some(2))", "turn-limit does not apply to Kalah"),
        ("avalanche", "(turn_limit: Some(5))", "turn-limit must be 2, 3 or 4"),
        ("avalanche", "(rounds: Some(2))", "rounds does not apply to Avalanche"),
        ("sungka", "(rounds: Some(0))", "rounds must be 1, 2, 3, 4, 5, 6 or 7"),
        ("sungka", "(seeds: Some(2))", "seeds must be 3, 4, 5, 6 or 7 in Sungka, not 2"),
        ("avalanche", "(together: true)", "together does not apply to Avalanche"),
        ("mangala", "(empty_capture: true)", "empty-capture does not apply to Mangala"),
        ("mangala", "(play_out: true)", "play-out does not apply to Mangala"),
        ("toguz", "(seeds: Some(5))", "seeds must be 9 in Toguz kumalak, not 5"),
    ] {
        assert_refused(game(name).with(ron::from_str::<Options>(options).unwrap()), cause);
    }
}

#[test]
fn an_unknown_game() {
    let cause = "unknown game \"bao\": the games are kalah, sungka, oware, avalanche, mangala, toguz, bestemshe";
    assert_refused(Ruleset::built_in("bao"), cause);
    assert_refused(Ruleset::built_in(&"bao".repeat(1000)), "unknown game");
}

#[test]
fn a_save_that_breaks_the_rules() {
    let save = ron::to_string(&Match::new(game("kalah"), Side::South)).unwrap();
    for (sound, broken, cause) in [
        ("moves:\"\"", "moves:\"a\"", "it is South's turn"),
        ("0-0-S", "0-S", "it has 14 fields"),
        ("pits:6", "pits:60", "`pits` must be from 3 to 9"),
    ] {
        let save = save.replace(sound, broken);
        assert!(ron::from_str::<Match>(&save).is_err());
        assert_refused(Match::try_from(ron::from_str::<StoredMatch>(&save).unwrap()), cause);
    }
}
