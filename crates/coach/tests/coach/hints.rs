//! Every hint is read back from its words, and checked against its line.

use std::collections::HashSet;

use mancala_coach::Hint;
use mancala_engine::{Answer, Effort, Moves, Question, Value};
use mancala_rules::{Bowl, Event, Match, Pit, Position, Ruleset, Side, Stop};

use crate::support::{ask, assert_fits, engine, game_at, play_randomly, random_match, up_to};

/// A hint's line, as the events of each turn until the round ends.
fn turns(game: &Match, line: &[Pit]) -> Vec<Vec<Event>> {
    let mut game = game.clone();
    let mut events: Vec<_> = line.iter().flat_map(|&pit| game.play(pit).unwrap()).collect();
    let refill = events.iter().position(|event| matches!(event, Event::RoundStarted { .. }));
    events.truncate(refill.unwrap_or(events.len()));
    // A repetition is found only once the turn has passed, but it is that move's doing.
    if let Some(stop) = events.iter().position(|&event| event == Event::Stopped(Stop::Repetition)) {
        events.remove(stop - 1);
    }
    let turns = events.split_inclusive(|event| matches!(event, Event::TurnPassed { .. }));
    turns.map(<[Event]>::to_vec).collect()
}

fn captured(events: &[Event], from_where: impl Fn(Pit) -> bool) -> i32 {
    let seeds = |event: &Event| match *event {
        Event::Capture { from, seeds, .. } if from_where(from) => i32::from(seeds),
        _ => 0,
    };
    events.iter().map(seeds).sum()
}

/// The most that one move of `side` could capture from some pits.
fn threat(rules: &Ruleset, mut board: Position, side: Side, from: impl Fn(Pit) -> bool) -> i32 {
    board.apply(Event::TurnPassed { to: side });
    let by = |pit| {
        let mut events = Vec::new();
        rules.play_unchecked(&board, pit, &mut events);
        captured(&events, &from)
    };
    rules.legal_moves(&board).into_iter().map(by).max().unwrap_or(0)
}

fn replayed<'a>(mut board: Position, events: impl IntoIterator<Item = &'a Event>) -> Position {
    events.into_iter().for_each(|&event| board.apply(event));
    board
}

/// The words with `#` for each number, and the numbers.
fn read(words: &str) -> (String, Vec<i32>) {
    let words = words.to_lowercase().replace("hole", "pit").replace("round", "game");
    let words = words.replace("twice", "2 times").replace("the seed in", "the 1 seeds in");
    let numbers: Vec<i32> =
        words.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect();
    let form =
        numbers.iter().fold(words, |form, number| form.replacen(&number.to_string(), "#", 1));
    (form.replace("seeds", "seed"), numbers)
}

/// Checks all that a hint says, and returns the form of its last claim.
fn check(game: &Match, hint: &Hint) -> String {
    let (rules, now, turns) = (game.rules(), *game.position(), turns(game, hint.line()));
    let (mover, own, end, any) = (now.to_move(), &turns[0], replayed(now, &turns[0]), |_| true);
    let taken_in = |turn: usize| turns.get(turn).map_or(0, |events| captured(events, any));
    let count = |wanted: Event| own.iter().filter(|&&event| event == wanted).count() as i32;
    let passes = count(Event::TurnPassed { to: !mover }) == 1;
    assert_fits(&hint.words());

    let (form, mut numbers) = read(&hint.words());
    let (extra_moves, claim) = match form.strip_prefix("moves again") {
        None => (0, &form[..]),
        Some(rest) => rest.strip_prefix(" # times").map_or((1, rest), |r| (numbers.remove(0), r)),
    };
    let claim = claim.trim_start_matches(", then ").trim_start_matches(" and ");
    let is_true = match (claim, &numbers[..]) {
        ("", []) => extra_moves > 0,
        ("wins the game #–#", &[won, lost]) => {
            own.iter().any(|event| matches!(event, Event::Stopped(_)))
                && won > lost
                && [won, lost] == [mover, !mover].map(|side| i32::from(end.score().of(side)))
        }
        ("captures #", &[seeds]) => taken_in(0) == seeds,
        ("banks # seed", &[seeds]) => {
            count(Event::Drop { into: Bowl::Store(mover) }) + taken_in(0) == seeds
        }
        ("saves the # seed in pit #", &[seeds, number]) => {
            let pit = Pit::new(mover, number as u8 - 1);
            passes
                && i32::from(now.seeds(pit)) == seeds
                && threat(rules, now, !mover, |from| from == pit) >= seeds
                && threat(rules, end, !mover, |from| from == pit) == 0
                && turns.get(1).is_none_or(|reply| captured(reply, |from| from == pit) == 0)
        }
        ("sets up a capture of # next turn", &[seeds]) => (taken_in(1), taken_in(2)) == (0, seeds),
        ("gives up # to capture # next turn", &[lost, won]) => {
            (taken_in(1), taken_in(2)) == (lost, won) && won > lost
        }
        ("the only move", []) => game.legal_moves().len() == 1,
        ("threatens to capture #", &[seeds]) => passes && threat(rules, end, mover, any) == seeds,
        ("leaves nothing open to capture", []) => {
            passes && threat(rules, end, !mover, any) == 0 && taken_in(1) == 0
        }
        ("gains # seed" | "gains # seed over the next # moves", &[seeds, ref rest @ ..]) => {
            let events = turns.concat();
            let moves = events.iter().filter(|event| matches!(event, Event::Lift { .. })).count();
            let gain = replayed(now, &events).score().margin(mover) - now.score().margin(mover);
            gain == seeds && moves as i32 == *rest.first().unwrap_or(&1)
        }
        ("draws the game with best play", []) => hint.value() == Value::Proven(0),
        ("ends the game # ahead with best play", &[seeds]) => hint.value() == Value::Proven(seeds),
        ("keeps the loss to # with best play", &[seeds]) => hint.value() == Value::Proven(-seeds),
        ("a quiet move with the best prospects", []) => taken_in(0) == 0,
        _ => false,
    };
    let place = format!("{} {now} {:?}: {}", rules.name, hint.line(), hint.words());
    assert!(is_true && extra_moves == count(Event::ExtraMove), "{place}");
    claim.into()
}

fn glance(game: &Match) -> Answer {
    let (game, moves, effort) = (game.clone(), Moves::Best, Effort::Glance);
    ask(&mut engine(), &Question::Appraise { game, moves, effort })
}

#[test]
fn every_reason_is_true_of_the_engines_line() {
    for rules in Ruleset::all_built_in() {
        for played in (0..2).map(|random_seed| random_match(&rules, random_seed)) {
            let moves = played.moves().len();
            for game in (0..moves).step_by(moves.div_ceil(12)).map(|ply| up_to(&played, ply)) {
                check(&game, &Hint::new(&game, &glance(&game)).unwrap());
            }
        }
    }
}

/// Random lines cost no search, so there can be enough of them to meet every kind of reason.
#[test]
fn every_reason_is_true_of_any_line() {
    let mut answer = glance(&Match::new(Ruleset::default(), Side::South));
    let values = [Value::Proven(4), Value::Proven(0), Value::Proven(-2), Value::Estimate(1.5)];
    let mut claims = HashSet::new();
    for rules in Ruleset::all_built_in() {
        for played in (0..40).map(|random_seed| random_match(&rules, random_seed)) {
            for ply in 0..played.moves().len() {
                let game = up_to(&played, ply);
                let line = play_randomly(game.clone(), 1 + ply % 9, ply as u64);
                let verdict = &mut answer.verdicts[0];
                verdict.line = line.moves()[ply..].to_vec();
                (verdict.pit, verdict.value) = (verdict.line[0], values[ply % values.len()]);
                claims.insert(check(&game, &Hint::new(&game, &answer).unwrap()));
            }
        }
    }
    assert_eq!(claims.len(), 16, "{claims:#?}");
}

#[test]
fn hints_name_the_idea() {
    for (name, position, pit, words) in [
        ("kalah", "3-1-2-2-4-1-8-0-1-1-0-3-11-11-S", 'F', "Moves again, then captures 9"),
        ("kalah", "2-9-1-1-1-2-0-0-1-1-0-3-14-13-S", 'B', "Saves the 9 seeds in pit 2"),
        ("oware", "2-1-3-4-2-4-1-2-1-2-5-3-9-9-S", 'F', "Captures 10"),
    ] {
        let game = game_at(name, position);
        let hint = Hint::new(&game, &ask(&mut engine(), &Hint::question(&game))).unwrap();
        assert_eq!((hint.pit().letter(), hint.words().as_str()), (pit, words));
    }
}

#[test]
fn an_answer_about_another_position_gives_no_hint() {
    let [south, north] = Side::BOTH.map(|first| Match::new(Ruleset::default(), first));
    assert_eq!(Hint::new(&north, &glance(&south)), None);
    assert_eq!(Hint::new(&south, &Answer::default()), None);
}
