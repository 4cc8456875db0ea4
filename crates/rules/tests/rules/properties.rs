//! What holds for every match, under the built-in games and random valid rulesets.

use std::{collections::HashSet, mem::discriminant};

use mancala_rules::{Event, Fault, Match, OtherHand, Pit, Record, Ruleset, Side, Stop};
use mancala_text::in_english;

use crate::{model::Table, random::for_seeds};

const MATCHES: u64 = 1500;
const KINDS_OF_EVENT: usize = 26;

#[test]
fn every_match_ends_with_all_its_seeds_in_the_stores() {
    for_seeds(MATCHES, |random| {
        let game = random.whole_match();
        let total = u32::from(game.start().total_seeds());
        for position in game.positions() {
            let held = match position.other_hand() {
                Some(OtherHand::Holding { seeds, .. }) => seeds,
                _ => 0,
            };
            let counts = position.bowls().map(|bowl| position.seeds(bowl)).chain([held]);
            assert_eq!(counts.map(u32::from).sum::<u32>(), total);
            assert_eq!(game.rules().legal_moves(position).is_empty(), position.is_over());
        }
        let score = game.position().score();
        assert_eq!(u32::from(score.of(Side::South)) + u32::from(score.of(Side::North)), total);
    });
}

#[test]
fn the_events_of_a_move_give_its_position() {
    let mut kinds = HashSet::new();
    for_seeds(MATCHES, |random| {
        let whole = random.whole_match();
        let mut game = whole.clone();
        game.truncate(0);
        let mut table = Table::new(whole.rules(), &whole.start().to_string());
        for (index, &pit) in whole.moves().iter().enumerate() {
            let preview = game.preview(pit).unwrap();
            let events = game.play(pit).unwrap();
            assert_eq!(events, preview);
            assert_eq!(events, whole.events_of(index));
            let mut replayed = whole.positions()[index];
            for event in events {
                kinds.insert(discriminant(&event));
                table.watch(event);
                replayed.apply(event);
            }
            assert_eq!(replayed, *game.position());
            assert_eq!(table.notation(), game.position().to_string());
        }
    });
    assert!(kinds.len() >= KINDS_OF_EVENT, "only {} kinds of event came up", kinds.len());
}

/// The same position or score with the board turned round.
fn mirrored(text: &str, rules: &Ruleset) -> String {
    if let Some((south, north)) = text.split_once(':') {
        return format!("{north}:{south}");
    }
    if let Some((rest, over)) = text.split_once('@') {
        let over = match over.parse::<Pit>() {
            Ok(pit) => Pit::new(!pit.side(), pit.index()).to_string(),
            Err(_) => if over == "S" { "N" } else { "S" }.into(),
        };
        return format!("{}@{over}", mirrored(rest, rules));
    }
    if let Some((board, second_hand)) = text.split_once('+') {
        return format!("{}+{second_hand}", mirrored(board, rules));
    }
    let other_side = |field| match field {
        "S" => "N",
        "N" => "S",
        _ => field,
    };
    let mut fields: Vec<_> = text.split('-').map(other_side).collect();
    let pits = usize::from(rules.pits);
    fields[..2 * pits].rotate_left(pits);
    fields.swap(2 * pits, 2 * pits + 1);
    fields.join("-")
}

#[test]
fn north_mirrors_south() {
    for_seeds(MATCHES, |random| {
        let game = random.whole_match();
        let rules = game.rules();
        let start = mirrored(&game.start().to_string(), rules);
        let mut mirror = Match::from_position(rules.clone(), &start).unwrap();
        for (pit, after) in game.moves().iter().zip(&game.positions()[1..]) {
            mirror.play_into(Pit::new(!pit.side(), pit.index()), &mut ()).unwrap();
            assert_eq!(mirror.position().to_string(), mirrored(&after.to_string(), rules));
        }
    });
}

#[test]
fn printing_then_parsing_changes_nothing() {
    for_seeds(MATCHES, |random| {
        let game = random.whole_match();
        let rules = game.rules();
        assert_eq!(Ruleset::from_ron(&rules.to_ron()).as_ref(), Ok(rules));
        for (position, pit) in game.positions().iter().zip(game.moves()) {
            let parsed = rules.parse_position(&position.to_string());
            if position.other_hand().is_some() && position != game.start() {
                assert_eq!(parsed, Err(Fault::TwoHands));
                continue;
            }
            let parsed = parsed.unwrap();
            assert_eq!(parsed.to_string(), position.to_string());
            // Notation leaves out how much of a limited turn is used.
            assert!(parsed == *position || rules.turn_limit.is_some());
            assert_eq!(pit.to_string().parse(), Ok(*pit));
        }
    });
}

#[test]
fn every_opening_parses() {
    for_seeds(MATCHES, |random| {
        let rules = random.rules();
        for opening in Side::BOTH.map(|first| rules.opening(first)) {
            assert_eq!(rules.parse_position(&opening.to_string()), Ok(opening));
        }
    });
}

#[test]
fn no_turn_outlasts_its_limit() {
    for_seeds(MATCHES, |random| {
        let game = random.whole_match();
        let Some(limit) = game.rules().turn_limit else { return };
        // Each side counts its own choices, since two hands may be in play.
        let mut moves = [0; 2];
        for (index, pit) in game.moves().iter().enumerate() {
            let mut mover = pit.side();
            moves[mover.index()] += 1;
            assert!(moves[mover.index()] <= limit);
            for event in game.events_of(index) {
                match event {
                    Event::Hand(side) => mover = side,
                    Event::TurnLimit => assert_eq!(moves[mover.index()], limit),
                    Event::TurnPassed { .. } | Event::RoundStarted { .. } => moves = [0; 2],
                    _ => {}
                }
            }
        }
    });
}

#[test]
fn a_match_taken_back_is_as_if_never_played_on() {
    let mut repetitions = 0;
    for_seeds(MATCHES, |random| {
        let whole = random.whole_match();
        let last = whole.events_of(whole.moves().len() - 1);
        repetitions += usize::from(last.contains(&Event::Stopped(Stop::Repetition)));

        let moves = whole.moves_text();
        let (kept, undone) = moves.split_at(random.up_to(moves.len()));
        let mut fresh =
            Match::from_position(whole.rules().clone(), &whole.start().to_string()).unwrap();
        fresh.play_text(kept).unwrap();
        let mut game = whole.clone();
        game.truncate(kept.len());
        assert_eq!(game, fresh);
        game.play_text(undone).unwrap();
        assert_eq!(game, whole);
    });
    assert!(repetitions >= 10, "only {repetitions} matches ended by repetition");
}

#[test]
fn damaged_text_gets_an_answer_of_one_line_and_no_panic() {
    fn one_line<T>(result: Result<T, impl Into<Fault>>) {
        let message = result.err().map(|error| in_english(&error.into())).unwrap_or_default();
        assert!(!message.contains(char::is_control), "{message:?}");
    }
    for_seeds(MATCHES, |random| {
        let mut game = random.start();
        random.play_on(&mut game, 10);
        let (rules, record) = (game.rules(), Record::new(game.clone()));
        let save = ron::to_string(&game).unwrap();
        let texts = [
            game.start().to_string(),
            game.moves_text(),
            rules.to_ron(),
            record.to_string(),
            record.to_link(""),
            save,
            random.text(),
        ];
        for text in texts.map(|text| random.damage(&text)) {
            one_line(rules.parse_position(&text));
            one_line(text.parse::<Pit>());
            one_line(game.clone().play_text(&text));
            one_line(Ruleset::built_in(&text));
            one_line(Ruleset::from_ron(&text));
            one_line(Record::parse(&text));
            one_line(Record::from_link(&text));
            _ = ron::from_str::<Match>(&text);
        }
    });
}
