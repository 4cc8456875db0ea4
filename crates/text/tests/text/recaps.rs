//! The cards of a review, and the line that a win is staged with.

use mancala_coach::{Feat, Highlight, KeyMoment, MomentKind, Oversight, Severity, Slip};
use mancala_engine::{Effort, Value};
use mancala_rules::{Pit, Side};

use crate::{
    reviews::reviewed,
    support::{assert_fits, built_in, every_game, random_match, up_to, worded},
};

fn pit(letter: &str) -> Pit {
    letter.parse().unwrap()
}

fn slip(oversight: Oversight, cost: Value) -> Slip {
    Slip { severity: Severity::Mistake, better: pit("F"), oversight, seen: 7.0, cost }
}

/// South plays pit 1, and goes from winning by 8 to losing by 2.
fn moment(side: Side, kind: MomentKind) -> KeyMoment {
    let sign = if side == Side::South { 1 } else { -1 };
    let [before, after] = [8, -2].map(|margin| Value::Proven(sign * margin));
    KeyMoment { side, index: 12, number: 7, played: pit("A"), before, after, kind }
}

fn card(game: &str, moment: &KeyMoment) -> [String; 2] {
    let rules = built_in(game);
    [worded(&rules, |it| it.moment_title(moment)), worded(&rules, |it| it.moment_text(moment))]
}

#[test]
fn a_turning_point_is_told_to_each_side_as_it_saw_it() {
    let slip = slip(Oversight::AllowedCapture(7), Value::Proven(10));
    let kind = MomentKind::TurningPoint { slip, is_decisive: true };
    let [title, text] = card("kalah", &moment(Side::South, kind));
    assert_eq!(title, "Pit 1 lost the game");
    assert_eq!(
        text,
        "It let your opponent capture 7 seeds, and pit 6 was safer. \
         You went from winning by 8 to losing by 2."
    );
    let [title, text] = card("kalah", &moment(Side::North, kind));
    assert_eq!(title, "Their pit 1 was the turning point");
    assert_eq!(
        text,
        "It let you capture 7 seeds, and pit 6 was safer for them. \
         You went from losing by 8 to winning by 2."
    );
}

#[test]
fn a_cost_is_told_only_if_it_adds_to_what_was_seen_and_is_in_proportion() {
    for (cost, more) in [
        (Value::Proven(6), ""),
        (Value::Proven(10), " In the long run, hole 1 cost 10 seeds."),
        (Value::Estimate(11.6), " In the long run, hole 1 cost about 12 seeds."),
        (Value::Estimate(90.0), ""),
    ] {
        let kind = MomentKind::Slip(slip(Oversight::MissedCapture(7), cost));
        let [title, text] = card("sungka", &moment(Side::South, kind));
        assert_eq!(title, "Hole 1 missed a capture");
        assert_eq!(text, format!("Hole 6 would have captured 7 seeds.{more}"));
    }
}

#[test]
fn every_oversight_names_the_better_pit_and_fits() {
    for oversight in [
        Oversight::MissedCapture(20),
        Oversight::MissedExtraMove { then: None },
        Oversight::MissedExtraMove { then: Some((pit("B"), 20)) },
        Oversight::MissedSeeds(20),
        Oversight::MissedTuzdik,
        Oversight::AllowedCapture(20),
        Oversight::AllowedTuzdik,
        Oversight::EndedTooSoon,
    ] {
        let kind = MomentKind::Slip(slip(oversight, Value::Estimate(14.0)));
        let [title, text] = card("oware", &moment(Side::South, kind)).map(|it| it.to_lowercase());
        assert!(title.contains(" 1 ") && text.contains(" 6 "), "{title}: {text}");
        assert_fits(&text);
    }
}

#[test]
fn the_cards_of_every_game_fit() {
    for rules in every_game() {
        let review = reviewed(&up_to(&random_match(&rules, 2), 40), Effort::Glance);
        let moments = Side::BOTH.map(|side| review.recap(side).moments).concat();
        assert!(!moments.is_empty(), "{}", rules.name);
        for moment in &moments {
            assert_fits(&worded(&rules, |words| words.moment_title(moment)));
            assert_fits(&worded(&rules, |words| words.moment_text(moment)));
        }
    }
}

#[test]
fn a_highlight_is_one_sentence_about_you_or_the_winner() {
    let said = |feat, yours| {
        worded(&built_in("kalah"), |words| words.highlight(Highlight { index: 0, feat }, yours))
    };
    assert_eq!(said(Feat::Capture(9), true), "Your best move captured 9 seeds.");
    assert_eq!(said(Feat::Chain(5), false), "The winner made 5 moves in a row.");
    assert_eq!(said(Feat::Relays(8), true), "Your longest move ran through 8 relays.");
    assert_eq!(said(Feat::Tuzdik, false), "The winner's best move made a tuzdik.");
}
