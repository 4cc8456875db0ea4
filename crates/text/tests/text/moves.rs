//! Turns, moves and results, for every kind of player.

use mancala_coach::MoveReport;
use mancala_engine::Value;
use mancala_referee::{Referee, Seat};
use mancala_rules::{Match, MatchEnd, Side, Stop};
use mancala_text::Words;

use crate::support::{
    ENGLISH, built_in, every_game, game_at, played_out_oware, random_match, together, up_to, worded,
};

pub fn seated(game: Match, north: Seat) -> Referee {
    Referee::new(1, game, [Seat::Person, north], 1)
}

/// All that can be said of the next move, whichever pit is pressed.
pub fn all_said(words: Words, game: &Match) -> Vec<String> {
    let (board, mut said) = (game.position(), vec![words.turn(), words.proving(0.5)]);
    said.extend(Side::BOTH.map(|side| words.store_label(side, board.score().of(side))));
    for pit in Side::BOTH.into_iter().flat_map(|side| board.pits(side)) {
        let report = MoveReport::preview(game, pit);
        said.push(words.pit_label(board, pit, report.as_ref()));
        match game.preview(pit) {
            Ok(events) => said.extend(events.into_iter().map(|it| words.sowing(pit, Some(it)))),
            Err(why) => said.push(words.refusal(pit, why)),
        }
        let Some(report) = report else { continue };
        said.extend([
            words.sowing(pit, None),
            words.move_line(&report),
            words.move_in_brief(&report),
        ]);
        said.extend(words.preview_label(&report));
        said.extend(report.round.and_then(|round| words.round_summary(&round)));
        said.extend(report.result.map(|score| words.result(score)));
        said.extend(report.end.map(|end| words.end_reason(end)));
    }
    said
}

#[test]
fn every_event_of_every_game_is_worded() {
    for rules in every_game().chain([together()]) {
        for (random_seed, north) in [(1, Seat::Person), (2, Seat::Script)] {
            let played = random_match(&rules, random_seed);
            for ply in 0..=played.moves().len() {
                let referee = seated(up_to(&played, ply), north.clone());
                let all = |words: Words| all_said(words.of(&referee), referee.game()).join(" | ");
                assert!(
                    !worded(&rules, all).contains(" plays "),
                    "an event has no words of its own"
                );
            }
        }
    }
}

#[test]
fn a_move_is_previewed_and_then_told() {
    #[rustfmt::skip]
    let cases = [
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "C", Some("Move again"),
            "Pit 3, 4 seeds, ends in your store",
            "You sowed pit 3. It ended in the store"),
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", "a", None,
            "Pit 1, 4 seeds, ends in your pit 5",
            "Computer sowed pit 1. It ended in their own pit 5"),
        ("kalah", "5-1-0-4-0-6-2-5-0-7-1-3-9-5-S", "B", Some("Captures 8"),
            "Pit 2, 1 seed, ends in your pit 3, captures 8",
            "You sowed pit 2. It ended in an empty pit and captured 7 + 1"),
        ("oware", "1-2-0-4-1-4-4-1-1-2-0-3-20-5-S", "F", Some("Captures 7 · Ends the game"),
            "Pit 6, 4 seeds, ends in their pit 4, captures 7, ends the game",
            "You sowed pit 6. It made 2 or 3 on the other row and captured 3 + 2 + 2"),
        ("sungka", "2-4-1-3-5-4-2-3-0-4-2-6-1-3-29-29-S-1-S", "D", Some("1 relay"),
            "Hole 4, 3 seeds, ends in their hole 2",
            "You sowed hole 4, with 1 relay. It ended in Computer's empty hole 2"),
        ("sungka", "0-0-0-0-0-0-1-1-2-3-0-0-0-0-37-54-S-1-S", "G", Some("Ends the round"),
            "Hole 7, 1 seed, ends in your head, ends the round",
            "You sowed hole 7. It ended in the head, ending round\u{a0}1"),
        ("mangala", "4-4-4-4-4-4-4-3-4-4-4-4-1-0-S", "F", Some("Captures 4"),
            "Pit 6, 4 seeds, ends in their pit 2, captures 4",
            "You sowed pit 6. It made an even number and captured 4"),
        ("mangala", "5-1-0-4-0-6-2-5-0-7-1-3-9-5-S", "B", Some("Captures 8"),
            "Pit 2, 1 seed, ends in your pit 3, captures 8",
            "You sowed pit 2. It ended in an empty pit and captured 7 + 1"),
        ("mangala", "0-0-0-0-0-1-2-2-2-2-2-2-15-20-S", "F", Some("Goes out and takes 12"),
            "Pit 6, 1 seed, ends in your store, you go out and take 12",
            "You sowed pit 6. It ended in the store. You went out and took 12"),
        ("mangala", "5-0-0-0-0-3-1-0-0-0-0-0-19-20-S", "F", Some("Captures 2 · They go out and take 6"),
            "Pit 6, 3 seeds, ends in their pit 1, captures 2, they go out and take 6",
            "You sowed pit 6. It made an even number and captured 2. Computer went out and took 6"),
        ("toguz", "1-1-1-1-1-1-1-1-3-4-2-4-4-4-4-4-4-2-0-0-S", "I", Some("Wins a tuzdik"),
            "Pit 9, 3 seeds, ends in their pit 2, wins a tuzdik",
            "You sowed pit 9. It made 3 and won pit 2 as a tuzdik"),
        ("toguz", "1-1-1-1-1-1-1-1-10-4-2-4-4-4-4-4-4-2-0-0-S", "I", Some("No tuzdik"),
            "Pit 9, 10 seeds, ends in their pit 9, makes 3 but no tuzdik",
            "You sowed pit 9. It made 3, but a last pit is never a tuzdik"),
        ("toguz", "1-t-1-1-1-1-1-1-3-4-2-4-4-4-4-4-4-2-0-0-S", "I", Some("No tuzdik"),
            "Pit 9, 3 seeds, ends in their pit 2, makes 3 but no tuzdik",
            "You sowed pit 9. It made 3, but the other tuzdik has that number"),
        ("toguz", "1-1-1-1-1-1-1-1-3-t-2-4-4-4-4-4-4-2-0-0-S", "I", Some("No tuzdik · Banks 1"),
            "Pit 9, 3 seeds, ends in their pit 2, makes 3 but no tuzdik, your tuzdik takes 1",
            "You sowed pit 9. It made 3, but only one tuzdik is allowed. Your tuzdik took 1"),
        ("toguz", "1-t-1-1-1-1-1-1-3-t-2-4-4-4-4-4-4-2-0-0-S", "A", Some("Gives away 1"),
            "Pit 1, 1 seed, ends in your pit 2, their tuzdik takes 1",
            "You sowed pit 1. It ended in your pit 2. Computer's tuzdik took 1"),
        ("toguz", "12-t-1-1-1-1-1-1-3-t-2-5-4-4-4-4-4-2-0-0-S", "A", Some("Captures 6 · Banks 1 · Gives away 1"),
            "Pit 1, 12 seeds, ends in their pit 3, captures 6, your tuzdik takes 1, their tuzdik takes 1",
            "You sowed pit 1. It made an even number and captured 6. Each tuzdik took 1"),
    ];
    for (name, position, pit, label, spoken, line) in cases {
        let referee = seated(game_at(name, position), Seat::Script);
        let report = MoveReport::preview(referee.game(), pit.parse().unwrap()).unwrap();
        let words = ENGLISH.of(&referee);
        assert_eq!(words.preview_label(&report).as_deref(), label);
        assert_eq!(words.pit_label(referee.position(), report.pit, Some(&report)), spoken);
        assert_eq!(words.move_line(&report), line);
    }
}

#[test]
fn a_move_is_told_in_brief() {
    for (name, position, pit, brief) in [
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "E", "Sowed pit 5."),
        ("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "C", "Pit 3 ended in the store."),
        ("kalah", "5-1-0-4-0-6-2-5-0-7-1-3-9-5-S", "B", "Captured 8 seeds."),
        ("kalah", "5-1-0-4-0-6-2-5-7-0-1-3-9-5-S", "B", "Found nothing to capture."),
        ("sungka", "2-4-1-3-5-4-2-3-0-4-2-6-1-3-29-29-S-1-S", "D", "Sowed hole 4, with 1 relay."),
        ("mangala", "0-0-0-0-0-1-2-2-2-2-2-2-15-20-S", "F", "Went out and took 12 seeds."),
        ("mangala", "5-0-0-0-0-3-1-0-0-0-0-0-19-20-S", "F", "Captured 2 seeds."),
        ("toguz", "1-1-1-1-1-1-1-1-3-4-2-4-4-4-4-4-4-2-0-0-S", "I", "Won pit 2 as a tuzdik."),
        ("toguz", "1-1-1-1-1-1-1-1-3-t-2-4-4-4-4-4-4-2-0-0-S", "I", "Only one tuzdik is allowed."),
    ] {
        let game = game_at(name, position);
        let report = MoveReport::preview(&game, pit.parse().unwrap()).unwrap();
        assert_eq!(worded(game.rules(), |words| words.move_in_brief(&report)), brief);
    }
}

#[test]
fn a_tuzdik_is_named_with_its_owner() {
    let game = game_at("toguz", "1-t-1-1-1-1-1-1-3-t-2-4-4-4-4-4-4-2-0-0-S");
    let referee = seated(game, Seat::Script);
    let (words, [near, far]) = (ENGLISH.of(&referee), ["B", "a"].map(|it| it.parse().unwrap()));
    assert_eq!(words.pit_label(referee.position(), near, None), "Pit 2, Computer's tuzdik");
    assert_eq!(words.pit_label(referee.position(), far, None), "Pit 1, your tuzdik");
    let why = referee.game().preview(near).unwrap_err();
    assert_eq!(words.refusal(near, why), "Pit 2 is Computer's tuzdik. Pick one with seeds.");
}

#[test]
fn going_out_is_not_called_a_sweep() {
    let referee = seated(Match::new(built_in("mangala"), Side::South), Seat::Script);
    assert_eq!(
        ENGLISH.of(&referee).end_reason(MatchEnd::Stopped(Stop::RowEmpty(Side::South))),
        "Your row ran out of seeds. You went out first, and took the seeds left on the other row."
    );
}

#[test]
fn a_round_is_summed_up() {
    let referee =
        seated(game_at("sungka", "0-0-0-0-0-0-1-1-2-3-0-0-0-0-37-54-S-1-S"), Seat::Script);
    let round = MoveReport::preview(referee.game(), "G".parse().unwrap()).unwrap().round.unwrap();
    assert_eq!(
        ENGLISH.of(&referee).round_summary(&round).unwrap(),
        "Both rows have been refilled. Your 38 seeds fill 5 holes, so 2 are burnt and closed for \
         this round. You open round 2."
    );
}

#[test]
fn a_repetition_is_counted_as_the_rules_count_it() {
    for (rules, time) in [(built_in("oware"), "second"), (played_out_oware(), "third")] {
        let end = MatchEnd::Stopped(Stop::Repetition);
        let reason = worded(&rules, |words| words.end_reason(end));
        assert!(reason.starts_with(&format!("The same position came up a {time} time. Seeds")));
    }
}

#[test]
fn a_value_says_how_sure_it_is() {
    let referee = seated(Match::new(built_in("sungka"), Side::South), Seat::Script);
    for (value, outlook, worth) in [
        (Value::Proven(3), "You win the round by 3 with best play", "worth exactly +3"),
        (Value::Proven(0), "A drawn round with best play", "worth exactly +0"),
        (Value::Estimate(-2.4), "Computer should win the round by about 2", "worth about -2"),
        (Value::Estimate(0.2), "About even", "worth about +0"),
    ] {
        assert_eq!(worded(referee.rules(), |words| words.of(&referee).outlook(value)), outlook);
        assert_eq!(worded(referee.rules(), |words| words.worth(value)), worth);
    }
}
