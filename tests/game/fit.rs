//! Every screen fits at every size, in English and in a language whose text is 40% longer, and on the
//! smallest phone in every translation.

use std::sync::{
    LazyLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use bevy::prelude::*;
use mancala::harness::Writing;
use mancala_rules::{Ruleset, Side, Style};
use mancala_text::{Catalogue, Locale};
use serde_json::json;

use crate::{
    driver::*,
    exercises::solve,
    history::open_history,
    ladder::{ended, home_after},
    library::with_club,
    live::{fall_behind, join_a_bot, start_the_clocks, wait_for_turn, wait_until_sent},
    pictures,
    programs::starter,
    server::{Class, Server},
    tournament::{NAMES, organise, play_a_little, resign, start_round},
};

const SIZES: [(f32, f32, f32); 7] = [
    (320.0, 568.0, 2.0),
    (568.0, 320.0, 2.0),
    (390.0, 844.0, 3.0),
    (700.0, 700.0, 1.0),
    (1280.0, 720.0, 1.25),
    (2560.0, 1440.0, 1.0),
    (3840.0, 2160.0, 1.0),
];

static TRANSLATIONS: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    Locale::ALL.iter().filter(|&it| it != Locale::english()).map(Catalogue::built_in).collect()
});

pub fn at_every_size(game: &mut Game, mut check: impl FnMut(&mut Game, Rect)) {
    for (width, height, scale_factor) in SIZES {
        game.resize(Vec2::new(width, height), scale_factor);
        check(game, Rect::new(0.0, 0.0, width, height));
    }
}

/// Checks the screen that is up, in every language.
fn assert_fits(game: &mut Game) {
    assert_fits_with(game, &[]);
}

/// `given` are texts that come from the player or the server, and not from the catalogue.
fn assert_fits_with(game: &mut Game, given: &[&str]) {
    if pictures::folder().is_some() {
        static TAKEN: AtomicUsize = AtomicUsize::new(0);
        let test = std::thread::current().name().unwrap().replace("fit::", "");
        return pictures::take(game, &format!("{test}-{:02}", TAKEN.fetch_add(1, Relaxed)));
    }
    at_every_size(game, |game, window| {
        assert_text_fits(game, window);
        assert_nothing_is_cut_short(game, window);
        assert_controls_fit(game, window);
    });
    game.set_language(Catalogue::pseudo());
    assert_all_is_from_the_catalogue(game, given);
    at_every_size(game, |game, window| {
        assert_text_fits(game, window);
        assert_controls_fit(game, window);
    });
    for (width, height, scale_factor) in &SIZES[..2] {
        let window = Rect::new(0.0, 0.0, *width, *height);
        game.resize(window.size(), *scale_factor);
        for catalogue in TRANSLATIONS.iter() {
            game.set_language(catalogue.clone());
            println!("{} in {window:?}", catalogue.locale().name);
            assert_text_fits(game, window);
            assert_nothing_is_cut_short(game, window);
            assert_controls_fit(game, window);
        }
    }
    game.set_language(Catalogue::english());
}

pub fn assert_text_fits(game: &mut Game, window: Rect) {
    let rounding = 1.5 * (window.height() / 720.0).max(1.0);
    let mut writings = game.writings();
    writings.retain(|it| !it.text.is_empty());
    for (index, Writing { text, rect, holder, scrolls, on_panel }) in writings.iter().enumerate() {
        let is_within = |room: Rect| room.inflate(rounding).union(*rect) == room.inflate(rounding);
        let page = Rect::new(0.0, f32::MIN, window.max.x, f32::MAX);
        assert!(
            is_within(if *scrolls { page } else { window }),
            "{text:?} sticks out of {window:?}"
        );
        assert!(
            holder.is_none_or(is_within),
            "{text:?} at {rect:?} overflows {holder:?} in {window:?}"
        );
        // A panel hides what is under it, and what scrolls is hidden past the panel's title.
        for other in
            writings[..index].iter().filter(|it| (it.on_panel, it.scrolls) == (*on_panel, *scrolls))
        {
            let overlap = rect.intersect(other.rect).size().min_element();
            assert!(overlap < 3.0, "{text:?} covers {:?} in {window:?}", other.text);
        }
    }
}

fn assert_nothing_is_cut_short(game: &mut Game, window: Rect) {
    let labels: Vec<_> = game.controls().into_iter().map(|control| control.label).collect();
    for (text, _) in game.texts() {
        assert!(
            !text.ends_with('…') || labels.iter().any(|it| it.lines().any(|line| line == text)),
            "{text:?} is cut short in {window:?}"
        );
    }
}

fn assert_controls_fit(game: &mut Game, window: Rect) {
    game.keys("Tab");
    for _ in 0..game.controls().len() {
        game.keys("Tab");
        game.frames(1);
        let control = game.focused().unwrap();
        let rect = control.rect.unwrap_or_else(|| panic!("{control:?} is hidden in {window:?}"));
        // The smallest window has no room for full-sized pits with the stores between them, or for seven and a strip.
        let is_smallest = window.size().min_element() <= 320.0;
        let is_broad = game.game().rules().style() == Style::Steppe;
        let least = match game.game().rules().pits {
            7 if is_smallest && control.pit.is_some() && game.has_card() => 38.0,
            _ if is_smallest && control.pit.is_some() && is_broad => {
                if window.width() > 320.0 {
                    31.0
                } else {
                    38.0
                }
            }
            _ => 43.5,
        };
        assert!(rect.size().min_element() >= least, "{control:?} is small in {window:?}");
        assert!(window.union(rect) == window, "{control:?} sticks out of {window:?}");
    }
    // The focus is put away, and its preview with it.
    game.point(game.centre('A'));
    game.point(Vec2::ONE);
    game.frames(1);
}

/// The longer language has no plain letter, so any that is left came some other way.
fn assert_all_is_from_the_catalogue(game: &mut Game, given: &[&str]) {
    let spoken = game
        .accessibility()
        .into_iter()
        .filter(|(_, node)| !node.is_hidden() && node.live().is_none());
    let spoken: Vec<_> =
        spoken.filter_map(|(_, node)| Some(node.label().or(node.value())?.to_owned())).collect();
    for text in game.texts().into_iter().map(|(text, _)| text).chain(spoken) {
        // An emblem has a name's first letter.
        if given.iter().any(|name| name.starts_with(&text)) {
            continue;
        }
        let given = given.iter().chain(Locale::ALL.iter().map(|locale| &locale.name));
        let text = given.fold(text, |text, given| text.replace(given, ""));
        assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()), "{text:?}");
    }
}

#[test]
fn the_table_fits() {
    for flags in [
        "--seeds 6 --moves A",
        "--game sungka --moves A",
        "--game oware --moves A",
        "--game mangala --moves A",
        TRIBUTES,
        "--game sungka --together",
        "--game sungka --together --moves Ac",
    ] {
        let mut game = Game::for_two(flags);
        at_every_size(&mut game, |game, _| game.assert_no_drift());
        assert_fits(&mut game);
    }
}

#[test]
fn so_does_the_computers_name_beside_its_pits_numbers() {
    for game in ["kalah", "sungka", "toguz"] {
        let mut game = Game::start(&format!("--game {game} --first north"));
        game.press("Menu");
        assert_fits(&mut game);
    }
}

#[test]
fn so_do_the_small_board_and_its_choice() {
    let mut game = Game::start("--game bestemshe");
    assert_fits(&mut game);
    game.press("Menu > Home");
    assert_fits(&mut game);
}

#[test]
fn so_does_a_mirrored_board() {
    let mut game = Game::start("--game sungka");
    game.press("Menu > Settings > Clockwise");
    assert_fits(&mut game.reopen("--game sungka"));
}

#[test]
fn so_does_each_mode() {
    for (flags, path, last_to_show) in [
        ("--seeds 4", "Hint", "Try pit"),
        ("--seeds 4", "Menu > Home > Learn > Lessons > 3.", "Three of your pits"),
        (
            "--game avalanche",
            "Menu > Home > Learn > Puzzles > Grade > Hard > Hard puzzle 1",
            "Bank",
        ),
        ("", "Sungka > Learn > Analyse > Set up > Remove", "Press a"),
        ("", "Oware > Learn > Analyse > Set up > Board > Clear", "cannot be played"),
    ] {
        let mut game = Game::start(flags);
        game.press(path);
        let is_ready = |game: &mut Game| game.shows(last_to_show);
        game.wait_until(last_to_show, |game| is_ready(game) && game.is_resting());
        // An impossible position is on the board without being the match's.
        if !game.shows("cannot be played") {
            at_every_size(&mut game, |game, _| game.assert_no_drift());
        }
        assert_fits(&mut game);
    }
}

#[test]
fn so_does_an_analysis() {
    let mut game = crate::analysis::analysing("Toguz kumalak");
    game.wait_for("Depth");
    // A tuzdik's letter is the same in every language.
    assert_fits_with(&mut game, &["X"]);
    let mut game = crate::analysis::with_variations();
    for path in ["Back > Moves", "Delete from here", "Cancel > More"] {
        game.resize(Vec2::new(360.0, 640.0), 2.0);
        game.press(path);
        assert_fits(&mut game);
    }
}

#[test]
fn the_end_and_the_review_fit() {
    let mut game = Game::start(&format!("{WIN} --north easy"));
    game.play("F");
    game.wait_until("it rests", |game| game.is_resting());
    assert_fits(&mut game);

    let mut game = crate::mistakes::careless();
    for path in ["", "Begin", "Forward", "Try again", "Review > Leave"] {
        path.split_terminator(" > ").for_each(|label| game.press(label));
        game.wait_until("it rests", |game| game.is_resting());
        assert_fits(&mut game);
    }
}

#[test]
fn so_does_watching() {
    let mut game = Game::start(&format!("--watch {CAPTURE} --south easy --random-seed 1"));
    game.keys("s");
    game.wait_until("it is told", |game| game.shows("captures 8") && game.is_resting());
    assert_fits(&mut game);
    game.press("Show thinking");
    game.wait_for("It expects");
    assert_fits(&mut game);
    for path in ["Search tree > 3", "Back > Players"] {
        game.press(path);
        assert_fits(&mut game);
    }
    let mut game = Game::start(&format!("{BLUNDER} --speed 100"));
    game.keys("Esc");
    game.press("Watch again");
    game.wait_until("it has ended", |game| game.turn() == Turn::Still && game.is_resting());
    assert_fits(&mut game);
}

#[test]
fn so_do_programs_and_their_failure() {
    let bots = tempfile::TempDir::new().unwrap();
    let ana = starter(&bots, "Ana", "report(3.5)\n    return legal[0] if board.mine[0] else 9");
    let bo = starter(&bots, "Bo", "report(-12)\n    return legal[0]");
    let mut game = Game::start(&format!("--south {ana} --north {bo} --speed 8"));
    game.wait_for("not a legal move");
    // A notice stays in the language that it was told in.
    assert_fits_with(
        &mut game,
        &["Ana", "Bo", "Ana played “9”, which is not a legal move. The terminal has the details."],
    );
    game.press("OK");
    assert_fits_with(&mut game, &["Ana", "Bo"]);
}

#[test]
fn so_does_a_watcher_who_is_behind() {
    let server = Server::start();
    let (mut game, _) = fall_behind(&server, 12, "--speed 0.1");
    assert_fits_with(&mut game, &["Ana", "Bo"]);
}

#[test]
fn every_menu_fits() {
    let mut game = Game::start(&format!("{GAME_END} --speed 100"));
    game.play("F");
    let mut game = game.reopen("--game sungka --moves A").reopen("--game sungka --moves A");
    for page in [
        "Resume > Menu",
        "Home",
        "New match",
        "New match > Oware",
        "New match > Play",
        "Unfinished",
        "Unfinished > Delete",
        "Players",
        "How to play",
        "How to play > Tips",
        "How to play > Levels",
        "How to play > Controls",
        "How to play > Questions",
        "How to play > Origins",
        "Share",
        "Settings > Saves",
        "Settings > Language",
        "Settings",
        "Review > Report",
        "Review > Report > All moves",
        "Review > Report > Variations",
        "Analyse > Play",
        "Analyse > Set up > Board",
    ] {
        game = game.reopen("");
        game.press(&format!("Menu > {page}"));
        game.wait_until("it is read", |game| !game.shows("Reading"));
        assert_fits(&mut game);
    }
}

#[test]
fn so_does_the_first_screen() {
    for path in [
        "Sungka",
        "Friends > Here",
        "Sungka > Friends > Live > 5+3",
        "Sungka > Options > Start together > Back > Friends > By link",
        "Friends > By link > Play",
        "Friends > By link > Play > Your name",
        "Options > Friend",
        "Sungka > Options > Master",
        "Sungka > Options > Start together",
    ] {
        let mut game = Game::start("");
        game.press(path);
        assert_fits(&mut game);
    }
}

#[test]
fn so_does_the_explorer() {
    let mut game = with_club("--game toguz");
    game.resize(Vec2::new(390.0, 844.0), 1.0);
    game.press("Back > Menu > Analyse > Moves > Explorer");
    game.wait_for("76(10)");
    assert_fits(&mut game);
}

#[test]
fn so_does_the_library() {
    let given = ["club.pgn", "Ana", "Bo", "Cy", "Di"];
    let mut game = with_club("");
    game.paste("[Event \"1\"]\n1. A c\n\n[Event \"2\"]\n1. B d");
    game.wait_for("2 games");
    for path in ["Pasted text", "Files", "club.pgn > 1. Ana", "Menu"] {
        game.press(path);
        game.wait_until("all is valued", |game| !game.shows("Looking"));
        assert_fits_with(&mut game, &given);
        game.resize(Vec2::new(1280.0, 720.0), 1.0);
    }
}

#[test]
fn so_does_home_with_all_that_it_can_hold() {
    let mut game = Game::start("--moves A").reopen("--game sungka --moves A");
    game.press("Menu > Home > Options > Start together > 3 > Master");
    game.press_last("Master");
    game.press_last("5");
    assert_fits(&mut game);
    for path in
        ["Back", "Unfinished", "Back > Oware", "Toguz kumalak", "Friends", "Live", "Options"]
    {
        game.press(path);
        assert_fits(&mut game);
    }
}

#[test]
fn so_do_the_ways_to_learn_and_the_history() {
    let mut game = Game::start("--seeds 4 --speed 1000");
    game.wait_for("Teach me");
    assert_fits(&mut game);
    for page in ["Menu > Home > History", "Back > Learn"] {
        game.press(page);
        assert_fits(&mut game);
    }

    let results = [("rookie", 0), ("easy", 0), ("depth-2", 0), ("casual", 1), ("casual", 0)]
        .map(|(level, winner)| ended(Ruleset::default(), level, Side::BOTH[winner]));
    let oware = ended(Ruleset::built_in("oware").unwrap(), "easy", Side::North);
    let mut game = home_after([oware].into_iter().chain(results)).reopen("--seeds 4 --speed 1000");
    open_history(&mut game);
    assert_fits(&mut game);
    for exercise in ["Back > Learn > Today", "Leave > Learn > Start"] {
        game.press(exercise);
        solve(&mut game);
        assert_fits(&mut game);
    }
    for page in ["Leave > Learn", "Lessons", "Back > Puzzles", "Grade"] {
        game.press(page);
        assert_fits(&mut game);
    }
}

#[test]
fn the_summaries_fit() {
    for (flags, letter) in [
        (ROUND_END, "G"),
        (GAME_END, "F"),
        (WIN, "F"),
        ("--game sungka --together --north human", "A"),
    ] {
        let mut game = Game::start(flags);
        game.play(letter);
        assert_fits(&mut game);
    }
    let mut game = Game::start(ROUND_END);
    game.play("G");
    game.press("Continue > Menu");
    assert_fits(&mut game);
    game.press("Scoreboard");
    assert_fits(&mut game);
}

#[test]
fn so_does_a_live_match_from_its_invitation_to_its_end() {
    let mut server = Server::start();
    let mut host = Game::start(&format!("--server {}", server.site));
    host.press("Sungka > Options > Start together > Back > Friends > Live > 30+10 > Get a link");
    host.wait_for("Send this link");
    host.press("Copy link");
    let link = host.output().clipboard.clone();
    assert_fits_with(&mut host, &[&link]);
    let mut guest = Game::start("");
    guest.paste(&link);
    guest.wait_for("You are invited");
    assert_fits(&mut guest);

    for setup in ["game=sungka", "game=toguz"] {
        let (mut game, bot) = join_a_bot(&server, setup, Some("30+10"));
        start_the_clocks(&mut game, &bot);
        assert_fits_with(&mut game, &["Bo"]);
        bot.post("draw", json!({}));
        game.wait_for("offers a draw");
        assert_fits_with(&mut game, &["Bo"]);
        game.press("Menu > Home");
        assert_fits_with(&mut game, &["Bo"]);
        game.keys("Esc");
        bot.post("resign", json!({}));
        bot.post("rematch", json!({}));
        game.wait_until("it has ended", |game| game.has_control("Review") && game.shows("rematch"));
        assert_fits_with(&mut game, &["Bo"]);
    }

    let (mut game, _) = join_a_bot(&server, "", Some("30+10"));
    server.skip_seconds(60);
    game.wait_for("Match called off");
    assert_fits_with(&mut game, &["Bo"]);
}

#[test]
fn so_do_the_way_to_another_device_and_a_clock_with_no_connection() {
    let mut server = Server::start();
    let (mut game, bot) = join_a_bot(&server, "moves=A", Some("30+10"));
    wait_for_turn(&mut game, "A");
    game.play("a");
    wait_until_sent(&mut game, &bot, "Aa");
    bot.play("F");
    wait_for_turn(&mut game, "AaF");
    game.play("f");
    wait_until_sent(&mut game, &bot, "AaFf");
    game.press("Menu > Share and open");
    assert_fits_with(&mut game, &["Bo"]);
    game.press("Continue on another device");
    game.wait_for("It works once.");
    assert_fits_with(&mut game, &["Bo"]);
    game.keys("Esc Esc Esc");
    server.kill();
    game.wait_for("Your clock may be running.");
    assert_fits_with(&mut game, &["Bo"]);
}

#[test]
fn so_does_the_organisers_side_of_a_tournament() {
    let server = Server::start();
    let (mut game, mut class) = organise(&server, "Mangala > None > 2");
    let code = class.code();
    let given = [&NAMES[..], &["Class 7B", &code]].concat();
    class.enter(NAMES);
    game.wait_for("24 players");
    assert_fits_with(&mut game, &given);
    start_round(&mut game, 1);
    class.boards()[1..].iter().for_each(|seats| resign(seats));
    game.wait_for("Finished: 11 of 12");
    for path in ["End the round", "Cancel > Manage > Result of", "Back > Options"] {
        game.press(path);
        assert_fits_with(&mut game, &given);
    }
    game.press("Back > End the round > End the round");
    game.wait_for("Round 1 of 2 is over");
    assert_fits_with(&mut game, &given);
    start_round(&mut game, 2);
    play_a_little(&class);
    game.wait_until("the boards have moved", |game| !game.shows("0–0"));
    assert_fits_with(&mut game, &given);
    class.boards().iter().for_each(|seats| resign(seats));
    game.wait_for("Final standings");
    assert_fits_with(&mut game, &given);
}

#[test]
fn so_do_the_ways_into_a_tournament_and_its_lists() {
    let server = Server::start();
    let (mut game, mut class) = organise(&server, "None");
    let code = class.code();
    let given = [&NAMES[..3], &["Class 7B", &code, &server.site]].concat();
    class.enter(&NAMES[..3]);
    start_round(&mut game, 1);
    let mut host = Game::start(&format!("--server {}", server.site));
    host.press("Friends > Live > List it > Get a link");
    host.wait_for("Send this link");
    for (path, last_to_show) in [
        ("Manage", "Under way"),
        ("Players", "Points"),
        ("2. ", "Remove"),
        ("Remove", "cannot be undone"),
        ("Cancel > Options > Add a player", "no device"),
        ("Back > Continue on another device", "It works once"),
        ("Back > Back > Home > Friends", "Waiting to play"),
        ("Tournament", "It takes about"),
        ("I have a code", "Earlier"),
        ("Class 7B > Emre", "Emre's turn"),
    ] {
        game.press(path);
        game.wait_for(last_to_show);
        assert_fits_with(&mut game, &given);
    }
}

#[test]
fn so_does_a_pupils_side_of_a_tournament() {
    let server = Server::start();
    let mut class = Class::on(&server, json!({"title": "Class 7B", "clock": "none"}));
    let code = class.code();
    let given = [&NAMES[..], &["Class 7B", &code]].concat();
    class.enter(&NAMES[1..]);
    let mut game = Game::start("--speed 20");
    game.paste(&class.link);
    game.wait_for("A first name is enough");
    game.press("Your name");
    game.type_text("Dana");
    assert_fits_with(&mut game, &given);
    game.press("Join");
    game.wait_for("You are in");
    assert_fits_with(&mut game, &given);
    class.decide("round", json!({"number": 1}));
    game.wait_until("her board opens", |game| game.has_control("Resign"));
    play_a_little(&class);
    resign(class.boards().iter().find(|seats| seats.len() == 1).unwrap());
    game.wait_for("Place 1 of 24");
    assert_fits_with(&mut game, &given);
    game.press("Standings");
    game.wait_until("the boards have moved", |game| game.shows(" – ") && !game.shows("0–0"));
    assert_fits_with(&mut game, &given);
    game.press("Details > Players");
    assert_fits_with(&mut game, &given);
}
