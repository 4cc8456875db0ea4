//! What a review tells one side, and the best moment of a match.

use mancala_coach::{
    Feat, Highlight, KeyMoment, MomentKind, MoveReport, Oversight, Recap, Review, Severity,
};
use mancala_engine::{Effort, Value};
use mancala_rules::{Match, Pit, Ruleset, Side};

use crate::{
    claims::holds,
    reviews::reviewed,
    support::{after, game_at, random_match, up_to},
};

/// Rookie loses this 14–34 to Casual, who moves first.
const LOSS: &str = "cfDaEeBfdCfcDFeEdbBefDEFafeBdCFDfcEF";

fn played(game: &str, first: Side, moves: &str) -> Match {
    let mut game = Match::new(Ruleset::built_in(game).unwrap(), first);
    game.play_text(moves).unwrap();
    game
}

fn pit(letter: &str) -> Pit {
    letter.parse().unwrap()
}

#[test]
fn a_small_cost_is_an_inaccuracy_and_a_large_one_a_mistake() {
    let review = reviewed(&played("kalah", Side::North, LOSS), Effort::Glance);
    let mut seen = Vec::new();
    for index in 0..LOSS.len() {
        let expected = match review.cost(index).unwrap().seeds() {
            _ if review.mistakes().contains(&index) => Some(Severity::Mistake),
            1.5.. => Some(Severity::Inaccuracy),
            _ => None,
        };
        assert_eq!(review.severity(index), expected, "move {index}");
        seen.push(expected);
    }
    let tiers = [None, Some(Severity::Inaccuracy), Some(Severity::Mistake)];
    assert!(tiers.iter().all(|tier| seen.contains(tier)));
}

#[test]
fn a_loser_hears_first_of_a_missed_capture_and_a_winner_of_no_fault() {
    let review = reviewed(&played("kalah", Side::North, LOSS), Effort::Glance);
    let [loser, winner] = Side::BOTH.map(|side| review.recap(side));

    let (turn, slip) = (loser.moments[0], loser.moments[0].slip().unwrap());
    assert_eq!(loser.turning_point(), Some(&turn));
    assert_eq!((turn.number, turn.played, slip.better), (3, pit("B"), pit("D")));
    assert_eq!(slip.oversight, Oversight::MissedCapture(8));
    assert_eq!(loser.accuracy, review.accuracy(Side::South));

    let theirs = KeyMoment { side: Side::North, before: -turn.before, after: -turn.after, ..turn };
    assert_eq!(winner.turning_point(), Some(&theirs));
    assert!(!matches!(winner.moments[0].kind, MomentKind::Slip(_)));
}

#[test]
fn a_mistake_with_nothing_to_see_is_not_told() {
    // Only F keeps the win after C, and the reason lies many moves ahead.
    let review = reviewed(&played("kalah", Side::South, "CA"), Effort::Glance);
    assert_eq!(review.mistakes(), [1]);
    assert_eq!(review.recap(Side::South).moments, []);
}

#[test]
fn a_visible_mistake_that_is_proven_to_lose_is_decisive() {
    let mut game = game_at("kalah", "0-3-0-2-1-1-0-1-3-7-2-0-10-18-S");
    game.play_text("FEdDFfcCbEeBEfdFeCaDbFEcF").unwrap();
    let recap = reviewed(&game, Effort::Prove).recap(Side::South);
    let turn = recap.turning_point().unwrap();
    assert!(matches!(turn.kind, MomentKind::TurningPoint { is_decisive: true, .. }));
    assert_eq!((turn.before, turn.after), (Value::Proven(4), Value::Proven(-4)));
}

#[test]
fn nothing_is_told_before_an_answer_or_of_moves_that_someone_else_played() {
    let game = played("kalah", Side::North, LOSS);
    let nothing = Recap { accuracy: None, moments: Vec::new() };
    assert_eq!(Review::new(game.clone()).recap(Side::South), nothing);
    let review = reviewed(&game, Effort::Glance).not_counting(0..LOSS.len());
    assert_eq!(review.recap(Side::South), nothing);
}

/// Plays out what a moment says of the board.
fn check(review: &Review, moment: &KeyMoment) {
    let (game, then) = (review.game(), up_to(review.game(), moment.index));
    assert_eq!(game.moves()[moment.index], moment.played);
    let Some(slip) = moment.slip() else {
        let MomentKind::BestMove(reason) = moment.kind else { unreachable!() };
        assert!(then.legal_moves().len() > 1 && review.severity(moment.index).is_none());
        return assert!(holds(&then, moment.played, moment.after, reason), "{reason:?}");
    };
    let worth = |pit| review.cost_of(moment.index, pit).unwrap().seeds();
    assert!(worth(slip.better) < worth(moment.played));
    assert_eq!(review.line_instead(moment.index, slip.better)[0], slip.better);

    let (better, next) =
        (MoveReport::preview(&then, slip.better).unwrap(), after(&then, slip.better));
    let next_move = |pit| MoveReport::preview(&next, pit).unwrap();
    let really = |later: usize| MoveReport::after(game, moment.index + 1 + later);
    let mut replies = next.legal_moves().into_iter().map(next_move);
    match slip.oversight {
        Oversight::MissedCapture(seeds) => assert_eq!(better.captured(), seeds),
        Oversight::MissedSeeds(seeds) => assert_eq!(better.banked(), seeds),
        Oversight::MissedTuzdik => assert!(better.tuzdik.is_some()),
        Oversight::MissedExtraMove { then } => {
            assert!(better.extra_move && !really(0).unwrap().extra_move);
            assert!(then.is_none_or(|(pit, seeds)| next_move(pit).captured() == seeds));
        }
        Oversight::AllowedCapture(seeds) => {
            let mut answers = [1, 2].into_iter().filter_map(really);
            assert!(
                answers.any(|it| it.pit.side() != slip.better.side() && it.captured() == seeds)
            );
            assert!(replies.all(|reply| reply.captured() < seeds));
        }
        Oversight::AllowedTuzdik => {
            assert!(really(1).unwrap().tuzdik.is_some() && replies.all(|it| it.tuzdik.is_none()));
        }
        Oversight::EndedTooSoon => {
            assert!(really(0).unwrap().result.is_some() && better.result.is_none());
        }
    }
}

#[test]
fn every_moment_of_every_game_is_true_on_the_board() {
    for rules in Ruleset::all_built_in() {
        let mut told = 0;
        for random_seed in 0..3 {
            let review = reviewed(&random_match(&rules, random_seed), Effort::Glance);
            for Recap { moments, .. } in Side::BOTH.map(|side| review.recap(side)) {
                assert!(moments.len() <= 5);
                moments.iter().for_each(|moment| check(&review, moment));
                told += moments.len();
            }
        }
        assert!(told >= 12, "only {told} moments in {}", rules.name);
    }
}

#[test]
fn a_highlight_is_the_most_striking_feat_of_its_side() {
    let kalah = played("kalah", Side::North, "cfCbEdFfcDeAbFdfEFCaDFEFAfefdCcDfeEfdF");
    let feats = Side::BOTH.map(|side| Highlight::of(&kalah, side).unwrap());
    assert_eq!(feats.map(|it| it.feat), [Feat::Chain(5), Feat::Capture(9)]);
    assert_eq!(&kalah.moves_text()[feats[0].index..][..6], "DFEFAf");
    assert_eq!(MoveReport::after(&kalah, feats[1].index + 1).unwrap().captured(), 9);
    assert_eq!(Highlight::of(&up_to(&kalah, 3), Side::North), None);

    let avalanche = random_match(&Ruleset::built_in("avalanche").unwrap(), 1);
    let relays =
        |moves| MoveReport::after(&avalanche, moves).filter(|it| it.pit.side() == Side::South);
    let most = (1..=avalanche.moves().len()).filter_map(relays).map(|it| it.relays.len()).max();
    let feat = Highlight::of(&avalanche, Side::South).unwrap().feat;
    assert_eq!(feat, Feat::Relays(most.unwrap() as u32));
}
