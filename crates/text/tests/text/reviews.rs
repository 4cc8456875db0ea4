//! A review's remarks.

use mancala_coach::{Remark, Review, Swing};
use mancala_engine::{Effort, Moves, Question, Value};
use mancala_rules::{Match, Side};

use crate::{
    hints::every_reason,
    support::{
        ENGLISH, after, ask, assert_fits, built_in, engine, every_game, game_at, random_match,
        up_to, worded,
    },
};

pub fn reviewed(game: &Match, most: Effort) -> Review {
    let is_easy =
        |it: &Question| matches!(it, Question::Appraise { effort, .. } if *effort <= most);
    let (mut review, mut engine) = (Review::new(game.clone()), engine());
    while let Some(question) = review.next_question(0).filter(is_easy) {
        review.learn(&question, &ask(&mut engine, &question));
    }
    review
}

#[test]
fn a_planted_blunder_is_named_with_its_exact_cost() {
    let game = game_at("kalah", "1-3-3-3-3-0-0-1-0-2-0-0-13-19-S");
    let question =
        Question::Appraise { game: game.clone(), moves: Moves::All, effort: Effort::Prove };
    let verdicts = ask(&mut engine(), &question).verdicts;
    let (best, worst) = (&verdicts[0], &verdicts[verdicts.len() - 1]);
    let cost = best.value.seeds() - worst.value.seeds();

    let review = reviewed(&after(&game, worst.pit), Effort::Prove);
    let remark = ENGLISH.words().remark(&review, 0);
    assert!(
        remark.contains(&format!("cost {cost} seeds and turned a win into a loss")),
        "{remark}"
    );
    assert!(ENGLISH.words().remark(&review, 1).is_empty());
}

#[test]
fn every_move_of_every_game_gets_a_remark_that_fits() {
    for rules in every_game() {
        let game = up_to(&random_match(&rules, 2), 24);
        for review in [Review::new(game.clone()), reviewed(&game, Effort::Glance)] {
            for index in 0..game.moves().len() {
                assert_fits(&worded(&rules, |words| words.remark(&review, index)));
            }
        }
    }
}

#[test]
fn the_longest_remarks_fit_and_say_whether_a_game_or_a_round_was_at_stake() {
    let pit = "A".parse().unwrap();
    for (name, swing, stake) in [
        ("kalah", Swing::DrawToLoss, "turned a draw into a loss"),
        ("kalah", Swing::WinToDraw, "turned a win into a draw"),
        ("sungka", Swing::DrawToLoss, "a drawn round"),
        ("sungka", Swing::WinToLoss, "a won round"),
    ] {
        for reason in every_reason().into_iter().map(Some) {
            let (cost, swing) = (Value::Proven(20), Some(swing));
            let remark = Remark::Worse { cost, swing, best: pit, reason };
            let words = worded(&built_in(name), |words| words.remark_about(pit, remark));
            assert_fits(&words);
            assert!(words.contains(stake), "{words}");
        }
    }
}

#[test]
fn remarks_on_a_tuzdik_and_on_an_unseen_choice_fit() {
    let [played, best] = ["A", "B"].map(|pit| pit.parse().unwrap());
    let said = |name, remark| worded(&built_in(name), |words| words.remark_about(played, remark));
    for reason in every_reason().into_iter().map(Some) {
        let words =
            said("toguz", Remark::AllowsTuzdik { cost: Value::Estimate(20.0), best, reason });
        assert_fits(&words);
        assert!(
            words.starts_with("Pit 1 allowed a tuzdik and cost about 20 seeds. Pit 2 looks best.")
        );
    }
    for better in [None, Some(best)] {
        let words = said("sungka", Remark::Unseen { better });
        assert_fits(&words);
        assert_eq!(words.contains("hole 2"), better.is_some(), "{words}");
    }
}

#[test]
fn toguz_kumalak_names_its_moves_in_pairs_and_kalah_by_their_pits() {
    let [played, best] = ["I", "G"].map(|pit| pit.parse().unwrap());
    let (toguz, kalah) = (built_in("toguz"), built_in("kalah"));
    let start = toguz.parse_position("9-9-9-9-9-9-9-9-3-9-2-9-9-9-9-9-9-9-6-7-S").unwrap();
    let remark = Remark::Worse { cost: Value::Proven(4), swing: None, best, reason: None };
    let words = ENGLISH.about(&toguz);
    let said = words.in_position(&start).remark_about(played, remark);
    assert_eq!(said, "92X cost 4 seeds. 76(16) was best.");
    assert_eq!(words.line(&start, &[played, "a".parse().unwrap()]), "92X 11(17)");

    let (words, start) = (ENGLISH.about(&kalah), kalah.opening(Side::South));
    let moves = ["C", "F", "b"].map(|pit| pit.parse().unwrap());
    assert_eq!(words.line(&start, &moves), "3 6 › 2");
    let said = words.in_position(&start).remark_about(moves[0], Remark::OnlyMove);
    assert_eq!(said, "Pit 3 was the only move.");
}

#[test]
fn the_method_of_accuracy_fits() {
    assert_fits(&worded(&built_in("kalah"), |words| words.accuracy_method()));
}
