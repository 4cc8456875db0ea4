//! A move's report agrees with what the move does to the board.

use mancala_coach::{Extent, MoveReport};
use mancala_rules::{Bowl, Match, Options, OtherHand, Pit, Ruleset, Side};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

fn together() -> Ruleset {
    let options = Options { together: true, rounds: Some(1), ..Options::default() };
    Ruleset::built_in("sungka").unwrap().with(options).unwrap()
}

fn after(rules: Ruleset, moves: &str) -> Match {
    let mut game = Match::new(rules, Side::South);
    game.play_text(moves).unwrap();
    game
}

#[test]
fn each_store_grows_by_what_the_report_says() {
    let games = ["mangala", "toguz"].map(|name| Ruleset::built_in(name).unwrap());
    for (rules, random_seed) in games.into_iter().chain([together()]).cycle().zip(0..90) {
        let (mut game, mut generator) = (after(rules, ""), ChaCha8Rng::seed_from_u64(random_seed));
        while let Some(&pit) = game.legal_moves().choose(&mut generator) {
            let before = game.position().score();
            let report = MoveReport::new(pit, &game.play(pit).unwrap());
            let (mover, position) = (pit.side(), game.position());
            let mut theirs = report.tributes[(!mover).index()];
            if let Some(other) = &report.other {
                let sown = other.path.iter().filter(|&&bowl| bowl == Bowl::Store(!mover));
                theirs += sown.count() as u8 + other.captured();
            }
            let held = report.held + report.other.as_ref().map_or(0, |it| it.held);
            match position.other_hand() {
                Some(OtherHand::Holding { seeds, .. }) => assert_eq!(held, seeds),
                _ => assert_eq!(held, 0),
            }
            if report.stop.is_some() && report.forfeit.is_none() {
                continue;
            }
            for (side, gain) in [(mover, report.banked() as u8), (!mover, theirs)] {
                let won = report.forfeit.filter(|&(out, _)| out == side).map_or(0, |it| it.1);
                assert_eq!(position.score().of(side), before.of(side) + gain + won, "{report:?}");
            }
        }
    }
}

#[test]
fn a_hidden_choice_is_in_no_preview() {
    let pit: Pit = "c".parse().unwrap();
    let [first, second] = ["A", "G"].map(|chosen| after(together(), chosen));
    let preview = MoveReport::preview(&first, pit).unwrap();
    assert_eq!(MoveReport::preview(&second, pit).as_ref(), Some(&preview));
    assert_eq!((preview.extent, preview.path.len()), (Extent::FirstHandful, 7));
    assert!(preview.relays.is_empty() && preview.other.is_none());

    let [first, second] = [first, second].map(|game| MoveReport::latest(&game).unwrap());
    assert_eq!(first.extent, Extent::HiddenChoice);
    assert_eq!((first.landing(), first.sowing()), (second.landing(), second.sowing()));
    assert!(!first.ends_in_store());
}

#[test]
fn a_waiting_hand_is_previewed_exactly() {
    let mut game = after(together(), "Ac");
    let report = MoveReport::latest(&game).unwrap();
    let other = report.other.unwrap();
    assert_eq!((report.held, report.extra_move), (9, false));
    assert_eq!((other.pit, other.held, other.extra_move), ("A".parse().ok(), 0, true));

    let pit = "D".parse().unwrap();
    let preview = MoveReport::preview(&game, pit).unwrap();
    assert_eq!(preview, MoveReport::new(pit, &game.play(pit).unwrap()));
    assert_eq!(preview.other.unwrap().pit, None);
}
