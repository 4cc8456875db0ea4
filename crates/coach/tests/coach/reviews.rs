//! Reviews of matches whose faults are known.

use mancala_coach::{Remark, Review, Swing, is_free};
use mancala_engine::{Answer, Effort, Engine, Moves, Question, Value, Verdict};
use mancala_rules::{Event, Match, Record, Ruleset, Side};

use crate::{
    claims::{holds, threatens_tuzdik},
    support::{after, ask, engine, game_at, play_randomly, random_match, up_to},
};

/// South wins this with best play.
const ENDGAME: &str = "1-3-3-3-3-0-0-1-0-2-0-0-13-19-S";

pub fn every_move(game: &Match, engine: &mut Engine) -> Vec<Verdict> {
    let (game, moves, effort) = (game.clone(), Moves::All, Effort::Prove);
    ask(engine, &Question::Appraise { game, moves, effort }).verdicts
}

/// Best play to the end, but for the worst move at `blunder`. Returns what that cost too.
pub fn planted(blunder: usize) -> (Match, i32) {
    let (mut game, mut engine, mut cost) = (game_at("kalah", ENDGAME), engine(), 0.0);
    while !game.position().is_over() {
        let verdicts = every_move(&game, &mut engine);
        let chosen = &verdicts[if game.moves().len() == blunder { verdicts.len() - 1 } else { 0 }];
        cost += verdicts[0].value.seeds() - chosen.value.seeds();
        game.play(chosen.pit).unwrap();
    }
    (game, cost as i32)
}

fn asked(question: &Question) -> (usize, Moves, Effort) {
    let Question::Appraise { game, moves, effort } = question else { panic!("{question:?}") };
    (game.moves().len(), *moves, *effort)
}

/// Answers a review's questions for as long as they take no more than `most` effort.
pub fn reviewed(game: &Match, most: Effort) -> Review {
    let (mut review, mut engine) = (Review::new(game.clone()), engine());
    while let Some(question) = review.next_question(0).filter(|next| asked(next).2 <= most) {
        review.learn(&question, &ask(&mut engine, &question));
    }
    review
}

#[test]
fn a_planted_blunder_is_named_with_its_exact_cost() {
    let blunder = 3;
    let (game, cost) = planted(blunder);
    assert_eq!(game.position().score().leader(), Some(Side::North));
    let review = reviewed(&game, Effort::Prove);

    assert_eq!((review.mistakes(), review.deciding_move()), (vec![blunder], Some(blunder)));
    for (index, &pit) in game.moves().iter().enumerate() {
        let expected = if index == blunder { cost } else { 0 };
        assert_eq!(review.cost(index), Some(Value::Proven(expected)));
        assert_eq!(review.best(index) == Some(pit), index != blunder);
    }
    let remark = review.remark_on(blunder);
    assert!(
        matches!(remark, Some(Remark::Worse { swing: Some(Swing::WinToLoss), .. })),
        "{remark:?}"
    );
    let progress = review.progress();
    assert!(progress.finished && progress.proven == game.moves().len() + 1);
}

#[test]
fn best_play_has_no_mistake_and_no_deciding_move() {
    let (game, _) = planted(usize::MAX);
    let review = reviewed(&game, Effort::Prove);
    assert_eq!((review.mistakes(), review.deciding_move()), (vec![], None));
    let margin = Value::Proven(game.position().score().margin(Side::South));
    assert!((0..=game.moves().len()).all(|ply| review.value(ply) == Some(margin)));
}

#[test]
fn a_proof_of_the_best_move_alone_gives_an_exact_cost() {
    let (game, cost) = planted(0);
    let (mut review, mut engine) = (reviewed(&up_to(&game, 1), Effort::Glance), engine());
    for game in [up_to(&game, 1), up_to(&game, 0)] {
        let question = Question::Appraise { game, moves: Moves::Best, effort: Effort::Prove };
        review.learn(&question, &ask(&mut engine, &question));
    }
    assert_eq!(review.cost(0), Some(Value::Proven(cost)));
    let values = review.move_values(0);
    assert_eq!(Some(values[0].value), review.value(0));
    assert!(values.is_sorted_by(|one, other| one.value.seeds() >= other.value.seeds()));
    assert!(values.iter().any(|one| one.pit == game.moves()[0] && one.value.is_proven()));
}

#[test]
fn a_position_of_the_book_is_proven_at_a_glance() {
    for (opening, margin) in
        [("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 8), ("3-3-3-3-3-3-3-3-3-3-3-3-0-0-N", -2)]
    {
        let review = reviewed(&game_at("kalah", opening), Effort::Glance);
        assert_eq!(review.value(0), Some(Value::Proven(margin)));
        assert_eq!(review.move_values(0).len(), 6);
    }
}

#[test]
fn it_glances_then_thinks_then_proves_backwards_what_can_be_proved() {
    let opening = game_at("kalah", "6-6-6-6-6-6-6-6-6-6-6-6-0-0-S");
    let game = play_randomly(opening, usize::MAX, 1);
    let (mut review, mut questions, mut empty) =
        (Review::new(game.clone()), vec![], Answer::default());
    empty.done = true;
    while let Some(question) = review.next_question(9) {
        review.learn(&question, &empty);
        questions.push(asked(&question));
    }
    let (glances, rest) = questions.split_at(game.moves().len());
    assert!(
        glances.iter().all(|&(_, moves, effort)| (moves, effort) == (Moves::All, Effort::Glance))
    );
    assert_eq!((glances[0].0, rest[0]), (9, (9, Moves::All, Effort::Think)));

    let proofs = rest.iter().filter(|(.., effort)| *effort == Effort::Prove).map(|&(ply, ..)| ply);
    let is_small = |&ply: &usize| {
        let score = game.positions()[ply].score();
        72 - score.of(Side::South) - score.of(Side::North) <= 54
    };
    assert!(proofs.eq((0..game.moves().len()).rev().filter(is_small)));
    assert!(review.progress().finished);
}

#[test]
fn a_glance_gives_every_move_of_every_game_a_cost_and_a_true_remark() {
    for rules in Ruleset::all_built_in() {
        let game = up_to(&random_match(&rules, 2), 24);
        let review = reviewed(&game, Effort::Glance);
        assert_eq!(review.progress().valued, review.progress().total);
        for index in 0..game.moves().len() {
            assert!(review.cost(index).unwrap().seeds() >= 0.0);
            assert_eq!(review.move_values(index).len(), up_to(&game, index).legal_moves().len());
            if let Some(
                Remark::Best { reason: Some(reason), .. }
                | Remark::Worse { reason: Some(reason), .. }
                | Remark::AllowsTuzdik { reason: Some(reason), .. },
            ) = review.remark_on(index)
            {
                let best = review.best(index).unwrap();
                let verdict = review.move_values(index).iter().find(|it| it.pit == best).unwrap();
                assert!(holds(&up_to(&game, index), best, verdict.value, reason), "{reason:?}");
            }
        }
        assert!(!review.mistakes().is_empty(), "{}", rules.name);
    }
}

#[test]
fn a_move_is_blamed_for_a_tuzdik_only_if_the_best_move_allows_none() {
    let (rules, mut blamed) = (Ruleset::built_in("toguz").unwrap(), 0);
    for game in (0..3).map(|random_seed| up_to(&random_match(&rules, random_seed), 16)) {
        let review = reviewed(&game, Effort::Glance);
        for (index, &played) in game.moves().iter().enumerate() {
            let Some(Remark::AllowsTuzdik { best, .. }) = review.remark_on(index) else { continue };
            let allows = |pit| threatens_tuzdik(&after(&up_to(&game, index), pit), !played.side());
            assert!(allows(played) && !allows(best), "{} {index}", game.moves_text());
            blamed += 1;
        }
    }
    assert!(blamed > 0);
}

#[test]
fn a_move_that_ends_a_round_is_judged_by_that_round() {
    let mut game = game_at("sungka", "0-3-0-0-0-0-4-0-0-0-0-0-0-0-55-36-S-1-S");
    let events = game.play("B".parse().unwrap()).unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::RoundStarted { .. })));
    let review = reviewed(&game, Effort::Glance);
    assert_eq!(
        (review.value(0), review.cost(0)),
        (Some(Value::Proven(26)), Some(Value::Proven(0)))
    );
}

#[test]
fn a_move_that_was_not_played_has_a_cost_too() {
    let (game, cost) = planted(0);
    let review = reviewed(&game, Effort::Prove);
    assert_eq!(review.cost_of(0, game.moves()[0]), Some(Value::Proven(cost)));
    assert!(is_free(review.cost_of(0, review.best(0).unwrap()).unwrap()));
    assert_eq!(review.cost_of(0, "F".parse().unwrap()), None, "that pit is empty");
}

#[test]
fn it_ignores_other_matches_and_moves_that_were_not_played() {
    let (game, _) = planted(0);
    let mut review = Review::new(game.clone());
    for other in [up_to(&planted(usize::MAX).0, 2), Match::new(Ruleset::default(), Side::South)] {
        let question =
            Question::Appraise { game: other, moves: Moves::All, effort: Effort::Glance };
        review.learn(&question, &ask(&mut engine(), &question));
    }
    assert_eq!(review.progress().valued, 1);

    let beyond = game.moves().len() + 1;
    assert_eq!(
        (review.value(beyond), review.cost(beyond), review.best(beyond)),
        (None, None, None)
    );
    assert!(review.move_values(beyond).is_empty() && review.remark_on(beyond).is_none());
    assert_eq!(review.next_question(usize::MAX), review.next_question(0));
}

#[test]
fn export_keeps_what_people_wrote_and_replaces_older_values() {
    let (game, cost) = planted(0);
    let mut record = Record::new(game.clone());
    record.set_comment(1, "Oops [sic] [%value ~+1.0]");
    let review = reviewed(&game, Effort::Prove);
    let annotated = review.annotate(record);

    let (value, best) = (review.value(1).unwrap(), review.best(0).unwrap());
    let comment = format!("Oops [sic] [%value {value}] [%cost {cost}] [%best {best}]");
    assert_eq!(annotated.comment(1), Some(comment.as_str()));
    assert_eq!(annotated.comment(2), Some(format!("[%value {value}]").as_str()));
    assert!(annotated.variations().eq([(0, &review.better_line(0)[..])]));
    assert_eq!(review.annotate(Record::parse(&annotated.to_string()).unwrap()), annotated);
}

#[test]
fn accuracy_is_full_for_best_play_and_counts_a_blunder_against_its_player_alone() {
    let (perfect, _) = planted(usize::MAX);
    assert_eq!(Review::new(perfect.clone()).accuracy(Side::South), None);
    let review = reviewed(&perfect, Effort::Prove);
    assert_eq!(Side::BOTH.map(|side| review.accuracy(side)), [Some(100); 2]);

    let (game, _) = planted(0);
    let is_choice = |&ply: &usize| {
        game.moves()[ply].side() == Side::South && up_to(&game, ply).legal_moves().len() > 1
    };
    let choices = (0..game.moves().len()).filter(is_choice).count();
    let review = reviewed(&game, Effort::Prove);
    assert_eq!(review.accuracy(Side::South), Some((100 * (choices - 1) / choices) as u8));
    assert_eq!(review.accuracy(Side::North), Some(100));
}

#[test]
fn forced_moves_give_no_accuracy() {
    let game = play_randomly(game_at("kalah", "1-0-0-0-0-0-1-1-0-0-0-0-22-23-S"), 1, 0);
    let review = reviewed(&game, Effort::Prove);
    assert!(review.cost(0).is_some());
    assert_eq!(review.accuracy(Side::South), None);
}

#[test]
fn random_play_has_a_low_accuracy_in_every_game() {
    for rules in Ruleset::all_built_in() {
        let review = reviewed(&up_to(&random_match(&rules, 3), 40), Effort::Glance);
        let [south, north] = Side::BOTH.map(|side| review.accuracy(side).unwrap());
        assert!((south + north) / 2 < 65, "{}: {south} and {north}", rules.name);
    }
}
