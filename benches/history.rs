//! How a history of 10,000 matches opens, with the game run headless.

use std::{
    fs,
    time::{Duration, Instant},
};

use driver::Game;

#[path = "../tests/game/driver.rs"]
#[expect(dead_code, reason = "the tests use the rest of it")]
mod driver;
#[path = "../tests/game/pictures.rs"]
#[expect(dead_code, reason = "the tests use the rest of it")]
mod pictures;

const MATCHES: u64 = 10_000;

fn main() {
    let mut game = Game::start("--north easy --random-seed 1 --speed 1000");
    while let Some(&pit) = game.game().legal_moves().last() {
        game.play(&pit.to_string());
    }
    let folder = game.quit();
    let text = String::from_utf8(driver::files(folder.path()).pop_last().unwrap().1).unwrap();
    let id_line = text.lines().find(|line| line.trim().starts_with("id:")).unwrap();
    for id in 0..MATCHES {
        let copy = text.replace(id_line, &format!("id: {id},"));
        fs::write(folder.path().join(format!("played-{id:016x}.ron")), copy).unwrap();
    }

    let mut game = Game::start_in(folder, "");
    let started = Instant::now();
    game.press("Menu > History");
    game.wait_until("it is read", |game| game.shows("Page 1"));
    println!("{MATCHES} matches are read {:.2?} after the first frame", started.elapsed());
    game.press("Back");
    let [history, settings] =
        ["History", "Settings"].map(|page| median_time_to_open(&mut game, page));
    println!("The frame that opens History takes {history:.2?}, and Settings {settings:.2?}");
}

fn median_time_to_open(game: &mut Game, page: &str) -> Duration {
    let mut times = [(); 21].map(|()| {
        let started = Instant::now();
        game.press(page);
        let took = started.elapsed();
        game.press("Back");
        took
    });
    times.sort();
    times[times.len() / 2]
}
