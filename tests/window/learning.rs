//! A lesson, a hint, a review with a retry, the analysis board and a puzzle, by real keys.

use std::fs;

use bevy::math::Rect;

use crate::{
    driver::{BLUNDER, Game, Turn, pit},
    screen::{Running, Screen, glance_until},
};

const HINT_GREEN: [u8; 3] = [126, 214, 160];

/// The real window, and a headless game that takes the same keys and so knows what is on screen.
struct Mirrored {
    window: Running,
    screen: Screen,
    mirror: Game,
    lines_compared: usize,
}

impl Mirrored {
    fn start(flags: &str) -> Self {
        let (screen, flags) = (Screen::open(), format!("{flags} --speed 20 --random-seed 1"));
        let (window, mirror) =
            (screen.start(&flags), Game::start(&format!("{flags} --size 800x450")));
        screen.focus_any_screen();
        let mut both = Self { window, screen, mirror, lines_compared: 0 };
        both.compare_traces();
        both
    }

    fn compare_traces(&mut self) {
        self.mirror.settle();
        for expected in &self.mirror.trace()[self.lines_compared..] {
            assert_eq!(&self.window.line(), expected);
            self.lines_compared += 1;
        }
    }

    fn press(&mut self, path: &str) {
        for label in path.split(" > ") {
            // A review's findings take a while.
            self.mirror.wait_until("the control is there", |game| game.has_control(label));
            let tabs = self.mirror.tab_to(label);
            self.mirror.keys("Tab Shift+Tab Enter");
            // A second Return with nothing before it could be taken for half of a double press.
            self.screen.xdotool(&format!("key {}Tab shift+Tab", "Tab ".repeat(tabs)));
            self.screen.press_and_see("Return");
            self.compare_traces();
        }
    }

    /// Asks for a hint, sees it drawn on the pit that the mirror marks, and sows that pit.
    fn follow_hint(&mut self) {
        self.mirror.keys("h");
        let hinted = pit(self.mirror.hinted_pit());
        let area = self.mirror.bowl_rect(hinted).inflate(12.0);
        glance_until("the hint is drawn", || {
            // The window may still be judging the last move, and then takes no hint.
            self.screen.xdotool("key h");
            self.shows_hint_in(area)
        });
        self.mirror.keys(&hinted.number().to_string());
        self.screen.press_and_see(&hinted.number().to_string());
        self.compare_traces();
        glance_until("the hint is gone", || !self.shows_hint_in(area));
    }

    fn shows_hint_in(&self, area: Rect) -> bool {
        let is_green = |seen: [u8; 3]| seen.iter().zip(HINT_GREEN).all(|(a, b)| a.abs_diff(b) < 3);
        self.screen.count_pixels(area, is_green) > 150
    }
}

#[test]
fn a_reviewed_blunder_is_tried_again_with_a_hint() {
    let mut game = Mirrored::start(BLUNDER);
    game.press("Review > Report > Try again");
    game.follow_hint();
    assert!(game.mirror.moves().starts_with('E'));
    game.press("Review > Leave");
    assert!(game.mirror.game().position().is_over());
}

#[test]
fn a_position_is_set_up_and_played() {
    let mut game = Mirrored::start("--position 0-0-0-0-1-1-0-0-0-0-1-1-3-3-S");
    game.press("Menu > Analyse > Set up > Pit 5 > Done > Play > Easy > Pit 5");
    assert_eq!(game.mirror.game().start().to_string(), "0-0-0-0-2-1-0-0-0-0-1-1-3-3-S");
    assert_eq!(game.mirror.moves(), "E");
}

#[test]
fn a_lesson_and_a_puzzle_are_solved_saved_and_opened_again() {
    for (list, again) in [
        ("Lessons > 1.", "Menu > Home > Learn > Lessons > 1."),
        ("Puzzles > Easy puzzle 1", "Leave > Easy puzzle 1, solved"),
    ] {
        let mut game = Mirrored::start("--seeds 4");
        game.press(&format!("Menu > Home > Learn > {list}"));
        let start = game.mirror.game().clone();
        while game.mirror.turn() != Turn::Solved {
            game.follow_hint();
        }
        glance_until("it is saved as solved", || {
            let mut files =
                fs::read_dir(game.screen.folder.path().join("saves")).unwrap().flatten();
            files.any(|file| file.file_name().to_string_lossy().starts_with("solved-"))
        });
        game.press(again);
        assert_eq!(*game.mirror.game(), start);
    }
}
