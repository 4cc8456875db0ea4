//! Back up and Restore.

use crate::driver::*;

pub fn back_up(game: &mut Game) -> String {
    game.output().saved_files.clear();
    game.press("Menu > Settings > Saves > Back up…");
    game.wait_until("it is made", |game| !game.output().saved_files.is_empty());
    game.keys("Esc Esc Esc");
    game.output().saved_files[0].1.clone()
}

pub fn restore(game: &mut Game, backup: &str, added: &str) {
    game.drop_file("backup.json", backup);
    game.wait_for("backup is restored");
    game.assert_shows(added);
    game.press("OK");
}

/// A finished match, a lesson, a setting and an unfinished Oware match.
fn well_used() -> Game {
    let mut game = Game::start(&format!("{GAME_END} --speed 100"));
    game.play("F");
    game.press("Menu > Settings > High contrast > Back > Home > Learn > Lessons > 1.");
    game.settle();
    game.play("AF");
    game.reopen("--game oware --north human --moves Ab --speed 100")
}

#[test]
fn a_backup_adds_everything_to_what_is_there_and_only_once() {
    let backup = back_up(&mut well_used());
    let mut game = Game::for_two("--moves CF");
    restore(&mut game, &backup, "1 unfinished, 1 in the history, and 1 lesson");
    restore(&mut game, &backup.replace('\n', "\r\n"), "0 unfinished, 0 in the history, and 0");
    assert_eq!(game.moves(), "CF");
    for _start in 0..2 {
        game.press("Menu > Unfinished");
        assert!(game.has_control("Oware"));
        game.press("Back > Home > History");
        game.wait_until("it is listed", |game| game.has_control("Lost 21–27"));
        game.press("Back > Settings");
        assert!(game.control("High contrast").on);
        game.press("Back > Learn > Lessons");
        assert!(game.control("1. Sowing").name.ends_with("done"));
        game = game.reopen("");
    }
}

#[test]
fn an_old_backup_never_replaces_later_moves_and_another_line_is_kept_beside_it() {
    let mut game = well_used();
    let backup = back_up(&mut game);
    game.play("C");
    let mut game = game.reopen("--speed 100");
    restore(&mut game, &backup, "0 unfinished");
    game.keys("u u");
    game.play("c");
    let mut game = game.reopen("");
    restore(&mut game, &backup, "1 unfinished");
    restore(&mut game, &backup, "0 unfinished");
    assert_eq!(game.moves(), "Ac");
    game.press("Menu > Unfinished > Oware");
    assert_eq!(game.moves(), "Ab");
}

#[test]
fn a_backup_has_what_storage_could_not_take() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut stuck =
        Game::for_two(&format!("--moves CF --data-dir {}/saves", file.path().display()));
    stuck.wait_for("nothing is being saved");
    stuck.press("OK");
    restore(&mut Game::for_two(""), &back_up(&mut stuck), "1 unfinished");
}

#[test]
fn format_1_of_a_backup_opens() {
    let sample = include_str!("../data/saves/1-backup/backup.json");
    restore(&mut Game::for_two(""), sample, "2 unfinished, 1 in the history, and 1 lesson");
}

#[test]
fn a_backups_settings_are_taken_one_by_one_and_a_later_choice_stands() {
    let mut old = Game::start("");
    old.press("Friends > Here > Player 1");
    old.keys("A n a");
    old.press("Play > Menu > Settings > 25 > 2× > Reduced motion > Back > Resume");
    let first_release = include_str!("../data/saves/1-backup/backup.json");
    for (backup, name) in [(back_up(&mut old).as_str(), "Ana"), (first_release, "Player 1")] {
        let mut game = Game::for_two("");
        game.press("Menu > Settings > 50 > Language > Español > English > Back > Back > Resume");
        restore(&mut game, backup, "Added");
        for _start in 0..2 {
            game.press("Menu > Settings");
            assert!(["50", "2×", "Reduced motion"].iter().all(|it| game.control(it).on));
            game.press("Back > Home > Friends > Here");
            game.assert_shows(name);
            game = game.reopen("");
        }
    }
}

#[test]
fn a_backup_has_no_token_but_an_old_one_that_has_opens_whole() {
    let sample = include_str!("../data/saves/1-live/live-434cdb66458b9f55.ron");
    let server = crate::server::Server::start();
    let files = [
        ("live-434cdb66458b9f55", sample.replace("https://example.org/", &server.site)),
        ("settings", r#"(version: 1, settings: (joining: Some(("link", "secret"))))"#.into()),
    ];
    let old = serde_json::json!({ "mancala_backup": 1, "files": files }).to_string();
    let mut game = Game::for_two("");
    restore(&mut game, &old, "1 unfinished");
    let folder = game.folder().to_owned();
    game.wait_until_saved(&folder, "token: \"sample\"");
    let backup = back_up(&mut game);
    assert!(["sample", "secret", "live-"].iter().all(|it| !backup.contains(it)), "{backup}");
}

#[test]
fn a_backup_opens_whatever_its_size() {
    let backup = back_up(&mut Game::for_two("--moves CF"));
    let padding = " ".repeat(mancala_rules::RecordFile::MAX_BYTES);
    let mut game = Game::for_two("");
    restore(
        &mut game,
        &backup.replace("\"files\"", &format!("{padding}\"files\"")),
        "1 unfinished",
    );
    game.drop_file("other.json", format!("{{{padding}}}"));
    game.wait_for("64 MiB");
}

#[test]
fn a_faulty_backup_says_what_is_wrong() {
    let backup = back_up(&mut well_used());
    for (text, cause) in [
        (&backup[..backup.len() / 2], "damaged or cut short"),
        (&backup.replace("backup\": 1", "backup\": 2"), "newer version"),
        (&backup.replace("\"Ab\\\"", "\"AA\\\""), "except for 1 unusable"),
    ] {
        let mut game = Game::for_two("");
        game.paste(text);
        game.wait_for(cause);
    }
}

#[test]
fn a_match_that_went_on_elsewhere_comes_back_to_the_table() {
    let mut here = Game::for_two("--moves C");
    let mut there = Game::for_two("--speed 100");
    restore(&mut there, &back_up(&mut here), "1 unfinished");
    there.press("Menu > Unfinished > Kalah");
    there.play("F");
    restore(&mut here, &back_up(&mut there), "1 unfinished");
    assert_eq!(here.moves(), "CF");
}

#[test]
fn a_result_from_elsewhere_outlives_another_ending_here() {
    let mut here = Game::start("--position 0-0-0-1-2-1-2-2-2-2-2-2-21-11-S --moves E --speed 100");
    let mut there = Game::for_two("--speed 100");
    restore(&mut there, &back_up(&mut here), "1 unfinished");
    there.press("Menu > Unfinished > Kalah");
    let finish = |game: &mut Game| {
        while let Some(pit) = game.game().legal_moves().last() {
            game.play(&pit.to_string());
        }
    };
    finish(&mut there);
    restore(&mut here, &back_up(&mut there), "1 in the history");
    finish(&mut here);
    let mut here = here.reopen("");
    here.press("History");
    here.wait_until("both are listed", |game| game.entries().len() == 2);
}
