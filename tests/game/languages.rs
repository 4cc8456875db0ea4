//! Choosing a language, and playing in it.

use mancala_text::{Catalogue, Locale, say};

use crate::driver::*;

fn word(code: &str, id: &str) -> String {
    say!(Catalogue::built_in(Locale::choose([code])).words(), id)
}

#[test]
fn settings_changes_it_at_once_and_for_good_but_a_flag_only_for_now() {
    let mut game = Game::start("");
    game.press("Settings > Language");
    game.assert_shows("No native speaker has checked them");
    for locale in Locale::ALL {
        game.press(locale.name);
        game.assert_shows(&word(locale.code, "language-note"));
        assert!(game.control(locale.name).on);
    }
    game.press("Español");
    for (flags, code) in [("", "es"), ("--lang tl-PH", "fil"), ("--lang de", "en"), ("", "es")] {
        game = game.reopen(flags);
        game.assert_shows(&word(code, "friends"));
    }
}
