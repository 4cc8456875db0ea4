//! The lines that a review shows on the board.

use mancala_coach::{MoveReport, Review};
use mancala_engine::Effort;
use mancala_rules::{Match, Pit, Ruleset};

use crate::{
    reviews::{every_move, planted, reviewed},
    support::{after, engine, game_at, play_randomly, random_match, up_to},
};

/// Checks what every line promises. Returns whether it shows the whole answer, or cannot.
fn is_whole(start: &Match, line: &[Pit]) -> bool {
    assert!((1..=8).contains(&line.len()), "{line:?}");
    let (mut game, mut has_ended) = (start.clone(), false);
    for &pit in line {
        assert!(!has_ended, "{line:?} passes the end of a round");
        has_ended = MoveReport::new(pit, &game.play(pit).unwrap()).result.is_some();
    }
    let mover = line[0].side();
    let is_answered = line.windows(2).any(|two| two[0].side() != mover && two[1].side() == mover)
        || line[line.len() - 1].side() != mover && game.position().to_move() == mover;
    has_ended || is_answered || line.len() == 8
}

#[test]
fn lines_are_legal_and_reach_the_end_of_the_answer() {
    let openings = Ruleset::all_built_in().map(|rules| up_to(&random_match(&rules, 2), 24));
    let round_end = game_at("sungka", "0-3-0-1-0-0-2-0-0-1-0-0-2-0-53-36-S-1-S");
    for game in openings.chain([play_randomly(round_end, 24, 1)]) {
        let (review, mut whole) = (reviewed(&game, Effort::Glance), 0);
        for (index, &played) in game.moves().iter().enumerate() {
            let (punishment, better) = (review.punishment(index), review.better_line(index));
            assert_eq!((punishment[0], Some(better[0])), (played, review.best(index)));
            // A proof of the move outranks an estimate of the position after it.
            let is_proven =
                review.move_values(index).iter().any(|it| it.pit == played && it.value.is_proven());
            if let Some(&reply) = punishment.get(1).filter(|_| !is_proven) {
                assert_eq!(Some(reply), review.best(index + 1));
            }
            let start = up_to(&game, index);
            whole += [punishment, better].iter().filter(|line| is_whole(&start, line)).count();
        }
        assert!(whole * 10 >= 2 * game.moves().len() * 9, "{}: {whole}", game.rules().name);
    }
}

#[test]
fn proven_lines_are_best_play() {
    let ((game, _), mut engine) = (planted(3), engine());
    let review = reviewed(&game, Effort::Prove);
    for index in 0..game.moves().len() {
        for (line, given) in [(review.punishment(index), 1), (review.better_line(index), 0)] {
            let mut now = up_to(&game, index);
            assert!(is_whole(&now, &line), "{index}: {line:?}");
            for (place, pit) in line.into_iter().enumerate() {
                let verdicts = every_move(&now, &mut engine);
                let is_best =
                    verdicts.iter().any(|it| it.pit == pit && it.value == verdicts[0].value);
                assert!(is_best || place < given, "{index}: {pit}");
                now = after(&now, pit);
            }
        }
    }
}

#[test]
fn a_threat_that_was_missed_is_carried_out() {
    let game = up_to(&random_match(&Ruleset::built_in("oware").unwrap(), 2), 30);
    let review = reviewed(&game, Effort::Glance);
    let lines = (0..game.moves().len()).map(|index| (index, review.punishment(index)));
    // In Oware the answering turn is one move, so only a capture leads a line further.
    let long = Vec::from_iter(lines.filter(|(_, line)| line.len() > 2));
    assert!(!long.is_empty());
    for (index, line) in long {
        let shown = line.iter().fold(up_to(&game, index), |game, &pit| after(&game, pit));
        assert_ne!(line[line.len() - 1].side(), line[0].side());
        assert!(MoveReport::latest(&shown).unwrap().captured() > 0, "{index}: {line:?}");
    }
}

#[test]
fn lines_are_empty_while_unknown() {
    let (game, _) = planted(0);
    let review = Review::new(game.clone());
    for index in (0..=game.moves().len()).chain([usize::MAX]) {
        assert!(review.punishment(index).is_empty() && review.better_line(index).is_empty());
    }
}
