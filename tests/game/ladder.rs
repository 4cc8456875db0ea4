//! Medals, the next level, and a series of rematches.

use std::fs;

use mancala_art::Glyph;
use mancala_engine::Level;
use mancala_referee::{Command, Referee, Seat};
use mancala_rules::{Match, Rules, Ruleset, Side};
use mancala_text::Catalogue;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use tempfile::TempDir;

use crate::{
    driver::*,
    history::{open_history, tally},
};

fn kalahs_level(rung: usize) -> Level {
    Level::ladder(&Ruleset::default()).swap_remove(rung)
}

fn title(level: &Level) -> String {
    Catalogue::english().words().level_title(level.id())
}

fn medals(game: &mut Game) -> String {
    let mut labels =
        game.accessibility().into_iter().filter_map(|(_, it)| it.label().map(String::from));
    labels.find(|label| label.starts_with("Medals")).unwrap_or_default()
}

/// Whole matches of South's against a level, in which `winner` plays well and the other at random.
fn endings(rules: Ruleset, level: &str, winner: Side) -> impl Iterator<Item = Referee> {
    let seats = ["human", level].map(|it| Seat::named(it, &rules).unwrap());
    let (good, mut random) = (Level::at_depth(4), ChaCha8Rng::seed_from_u64(1));
    let play = move |_| {
        let mut referee = Referee::new(1, Match::new(rules.clone(), Side::South), seats.clone(), 1);
        while let Some(&any) = referee.game().legal_moves().choose(&mut random) {
            let pit = match any.side() == winner {
                true => mancala_engine::choose(referee.game(), &good, 1, &false.into()).unwrap(),
                false => any,
            };
            let command = if pit.side() == Side::South { Command::Sow } else { Command::Answer };
            referee.obey(command(pit)).unwrap();
        }
        referee
    };
    (0..100).map(play).filter(move |it| it.result() == Some(Some(winner)))
}

pub fn ended(rules: Ruleset, level: &str, winner: Side) -> Referee {
    endings(rules, level, winner).next().unwrap()
}

/// South is to move in a match of Kalah from the opening, and has most of the seeds already.
fn all_but_won(folder: TempDir, id: u64, level: &str) -> Game {
    let before_souths_last_move = |ended: Referee| {
        ended.rewound(ended.moves().iter().rposition(|pit| pit.side() == Side::South).unwrap())
    };
    let mut late = endings(Ruleset::default(), level, Side::South).map(before_souths_last_move);
    let mut referee = late.find(|it| it.position().score().of(Side::South) > 24).unwrap();
    // The match that was saved last is the one that resumes.
    referee.set_save_identity(id, id << 50);
    fs::write(folder.path().join(format!("match-{id:016x}.ron")), referee.to_save()).unwrap();
    Game::start_in(folder, "--speed 1000")
}

fn play_out(game: &mut Game) {
    while game.turn() != Turn::MatchOver {
        game.play(&game.game().legal_moves()[0].to_string());
    }
}

/// The home screen, once a history of these results, oldest first, has been read.
pub fn home_after(results: impl IntoIterator<Item = Referee>) -> Game {
    let folder = TempDir::new().unwrap();
    for (id, mut result) in (1..).zip(results) {
        result.set_save_identity(id, id);
        fs::write(folder.path().join(format!("played-{id:016x}.ron")), result.to_save()).unwrap();
    }
    let mut game = Game::start_in(folder, "");
    open_history(&mut game);
    game.keys("Esc");
    game
}

#[test]
fn a_win_earns_a_medal_that_lasts_and_offers_the_next_level() {
    let mut game = all_but_won(TempDir::new().unwrap(), 1, "rookie");
    play_out(&mut game);
    game.assert_shows("You beat Rookie");
    game.assert_shows("A new medal");
    game.press("Play Easy");
    game.assert_shows("Easy");
    assert_eq!(*game.game().position(), game.game().rules().opening(Side::South));

    let mut game = game.reopen("");
    game.press("Menu > Home");
    game.wait_until("it is shown", |game| medals(game).starts_with("Medals: 1 of"));
    assert!(game.control("Easy").on);

    let mut game = all_but_won(game.quit(), 2, "rookie");
    open_history(&mut game);
    game.keys("Esc Esc");
    play_out(&mut game);
    assert!(game.shows("You beat") && !game.shows("new medal"), "it is earned once");
}

#[test]
fn a_medal_and_its_win_outlast_an_undo_and_a_loss() {
    let mut game = all_but_won(TempDir::new().unwrap(), 1, "hard");
    play_out(&mut game);
    while !game.moves().is_empty() {
        game.keys("u");
    }
    play_out(&mut game);
    game.assert_shows("Hard wins");
    for _start in 0..2 {
        let entries = open_history(&mut game);
        assert!(entries.len() == 1 && entries[0].starts_with("Won"), "{entries:?}");
        game = game.reopen("");
    }
    game.wait_until("it is shown", |game| medals(game).starts_with("Medals: 1 of"));
}

#[test]
fn a_set_position_or_a_late_change_of_opponent_earns_no_medal() {
    let mut changed = all_but_won(TempDir::new().unwrap(), 1, "rookie");
    changed.press("Menu > Players");
    changed.press_nth("Expert", 1);
    changed.press("Done > Resume");
    for mut game in [Game::start(&format!("{WIN} --north expert")), changed] {
        play_out(&mut game);
        assert!(game.shows("You beat") && !game.shows("new medal"));
        let mut game = game.reopen("");
        assert!(open_history(&mut game)[0].contains("against Expert, with a head start"));
        game.keys("Esc");
        assert!(medals(&mut game).starts_with("Medals: 0 of"));
    }
}

#[test]
fn a_game_is_known_by_its_rules_and_not_by_its_name() {
    let kalah = |edit: fn(&mut Rules)| {
        let mut rules = Rules::from(Ruleset::default());
        edit(&mut rules);
        Ruleset::try_from(rules).unwrap()
    };
    let mut game = home_after([
        ended(kalah(|it| it.pits = 5), "expert", Side::South),
        ended(kalah(|it| it.seeds = 6), "hard", Side::South),
        ended(kalah(|it| it.name = "Mine".into()), "easy", Side::South),
        ended(kalah(|_| {}), "easy", Side::South),
    ]);
    assert!(medals(&mut game).starts_with("Medals: 1 of"));
    open_history(&mut game);
    game.assert_shows("Kalah · 4 seeds");
    assert_eq!(tally(&mut game, "Easy"), "Easy, medal won. Won 2, drawn 0, lost 0.");
    game.press_named("Next game: Kalah · 6 seeds");
    assert_eq!(tally(&mut game, "Easy"), "Easy. Won 0, drawn 0, lost 0.");
    game.press_named("Next game");
    game.assert_shows("Your own rules · Medals: 1 of");
}

#[test]
fn home_offers_the_level_above_the_best_medal_and_one_less_after_a_run_of_losses() {
    let [win, loss] = [Side::South, Side::North].map(|it| ended(Ruleset::default(), "easy", it));
    let against = |result: &Referee, level| {
        Referee::from_save(&result.to_save().replace("\"easy\"", &format!("{level:?}"))).unwrap()
    };
    for (history, offered) in [
        ("-expert", "Rookie"),
        ("+perfect +rookie", "Perfect"),
        ("+keen -expert -standard -rookie -standard", "Standard"),
        ("+keen -standard -standard -standard", "Keen"),
        ("+keen -standard -standard -standard +keen", "Standard"),
    ] {
        let result =
            |it: &'static str| against(if it.starts_with('+') { &win } else { &loss }, &it[1..]);
        assert!(home_after(history.split(' ').map(result)).control(offered).on, "{history}");
    }
}

#[test]
fn a_loss_leads_to_the_review_and_a_run_of_them_to_an_easier_level() {
    let mut game = Game::start(&format!("{GAME_END} --speed 100 --north {}", kalahs_level(2).id()));
    for _ in 0..2 {
        game.play("F");
        game.keys("Tab");
        assert_eq!(game.focused().unwrap().label, "Review");
        assert!(!game.has_control("Play "));
        game.press("Rematch");
    }
    game.play("F");
    let name = mancala_text::Catalogue::english().words().level_title(kalahs_level(2).id());
    game.assert_shows(&format!("Series: You 0, {name} 3"));
    game.press(&format!("Play {}", title(&kalahs_level(1))));
    game.assert_shows(&title(&kalahs_level(1)));
}

#[test]
fn a_rematch_alternates_the_opener_and_keeps_the_score() {
    let mut game = Game::for_two("--seeds 3 --speed 1000");
    let mut wins = [0, 0];
    for opener in [Side::South, Side::North, Side::South] {
        assert_eq!(game.game().start().to_move(), opener);
        play_out(&mut game);
        wins[game.game().position().score().leader().unwrap().index()] += 1;
        game.press("Rematch");
        game.assert_shows(&format!("Series {}–{}", wins[0], wins[1]));
    }
}

#[test]
fn a_history_in_format_1_earns_its_medals() {
    let mut game = Game::with_sample("1-history", "");
    game.wait_until("it is shown", |game| medals(game).starts_with("Medals: 1 of"));

    // It was won from a set position, and stays earned wherever it is restored.
    let mut game = Game::start("");
    game.drop_file("backup.json", include_str!("../data/saves/1-backup/backup.json"));
    game.wait_for("backup is restored");
    let mut game = game.reopen("--seeds 4");
    game.press("Menu > Home");
    game.wait_until("it is shown", |game| medals(game).starts_with("Medals: 1 of"));
}

#[test]
fn a_level_that_could_bank_the_board_gets_a_turn_limit_unless_the_player_objects() {
    for (path, limit) in [("Master", Some(2)), ("Master > None", None), ("Master > Steady", None)] {
        let mut game = Game::start("");
        game.press(&format!("Sungka > Options > {path}"));
        assert_eq!(game.shows("before you move"), limit.is_some());
        game.press("Play");
        assert_eq!(game.game().rules().turn_limit, limit, "{path}");
    }
}

#[test]
fn every_level_of_a_ladder_has_a_face_of_its_own() {
    for rules in Ruleset::all_built_in() {
        let mut taken = vec![Glyph::of_emblem("none")];
        for level in Level::ladder(&rules).iter() {
            let face = Glyph::of_emblem(level.emblem());
            assert!(!taken.contains(&face), "{}: {}", rules.name, level.id());
            taken.push(face);
        }
    }
}
