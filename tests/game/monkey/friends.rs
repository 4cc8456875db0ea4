//! Two friends with two windows each, who play, send links, back up and restore at random.
//! Whatever they have played must be in their saves, unless they took it back and played otherwise.

use std::path::Path;

use mancala_referee::{Command, Referee};
use mancala_rules::{Match, Record};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use tempfile::TempDir;

use super::{can_press, close_the_menus, new_seed, setting};
use crate::driver::*;

/// Matches this short often end, and often begin alike.
const NEW_MATCHES: [&str; 4] = [
    "Menu > Home > Friends > By link > Options > 3 > Done > Play > Start",
    "Menu > Home > Friends > By link > Options > 3 > Done > Play > Start",
    "Menu > Home > Options > 3 > Friend > Play > Start",
    "Menu > Home > Options > 3 > Play > Start",
];

/// Moves that must be kept, and the id of their match if a link has told it.
type Owed = (Match, Option<u64>);

struct Friend {
    // Dropped first, so that the last saves are written before the folder goes.
    windows: Vec<Game>,
    folder: TempDir,
    owed: Vec<Owed>,
    backups: Vec<String>,
    /// The links that the other has sent, and whether each has been opened.
    inbox: Vec<(String, bool)>,
}

#[derive(Debug, Default)]
struct Done {
    moves: usize,
    links: usize,
    restores: usize,
}

#[test]
fn two_friends_lose_no_match_to_windows_links_or_restores() {
    let mut random = ChaCha8Rng::seed_from_u64(new_seed("two friends"));
    let (mut friends, mut done) = ([Friend::new(), Friend::new()], Done::default());
    let actions = setting("MONKEY_ACTIONS", 120);
    for action in 0..10 * actions {
        if action >= actions && done.moves > 50 && done.links > 5 && done.restores > 0 {
            return friends.into_iter().for_each(Friend::assert_a_backup_has_everything);
        }
        if random.random_ratio(1, 5) {
            friends.reverse();
        }
        let [friend, other] = &mut friends;
        if random.random_ratio(1, 6) {
            friend.windows.reverse();
        }
        back_to_the_table(&mut friend.windows[0]);
        match random.random_range(0..100) {
            0..45 => done.moves += usize::from(friend.take_a_turn(other, &mut random)),
            45..70 => done.links += usize::from(friend.open_a_link(&mut random)),
            70..77 => {
                try_to_press(&mut friend.windows[0], NEW_MATCHES.choose(&mut random).unwrap())
            }
            77..84 => friend.windows[0].keys(["u", "u", "r"].choose(&mut random).unwrap()),
            84..91 => resume_another(&mut friend.windows[0], &mut random),
            91..95 => friend.backups.push(back_up(&mut friend.windows[0])),
            95..99 => {
                if let Some(backup) = friend.backups.choose(&mut random) {
                    restore(&mut friend.windows[0], backup);
                    done.restores += 1;
                }
            }
            _ => friend.start_again(),
        }
    }
    panic!("the monkeys must really play: {done:?}");
}

impl Friend {
    fn new() -> Self {
        let (folder, windows, owed) = (TempDir::new().unwrap(), Vec::new(), Vec::new());
        let mut friend = Self { windows, folder, owed, backups: Vec::new(), inbox: Vec::new() };
        friend.start_again();
        try_to_press(&mut friend.windows[0], "Friends > By link > Options > 3 > Done > Play");
        friend
    }

    fn start_again(&mut self) {
        self.windows.clear();
        assert_holds(self.folder.path(), &self.owed);
        self.windows.extend([window_on(self.folder.path()), window_on(self.folder.path())]);
    }

    /// Makes a move if one is due, and tells whether it did. Then sends a link if that is due.
    fn take_a_turn(&mut self, other: &mut Self, random: &mut ChaCha8Rng) -> bool {
        let window = &mut self.windows[0];
        let mut line = window.game().clone();
        let is_due = window.turn() == Turn::Waiting;
        if let Some(&pit) = line.legal_moves().choose(random).filter(|_| is_due) {
            if can_press(window, "Redo") {
                self.owed.retain(|(owed, _)| *owed == line || !goes_through(owed, &line));
            }
            window.keys(&pit.number().to_string());
            line.play(pit).unwrap();
            window.settle();
            self.owed.push((line.clone(), None));
        }
        if can_press(window, "Send") {
            assert_ne!(window.turn(), Turn::Waiting, "the friend's row is not to be played");
            window.output().clipboard.clear();
            try_to_press(window, "Send");
            let link = window.output().clipboard.clone();
            if !link.is_empty() && other.inbox.iter().all(|(earlier, _)| *earlier != link) {
                self.owed.extend(Some(contents(&link)).filter(|(sent, _)| is_due && *sent == line));
                other.inbox.push((link, false));
            }
        }
        is_due
    }

    /// Mostly one that is new. Tells whether it was.
    fn open_a_link(&mut self, random: &mut ChaCha8Rng) -> bool {
        let unread = self.inbox.iter().position(|(_, is_read)| !is_read);
        let any = (!self.inbox.is_empty()).then(|| random.random_range(0..self.inbox.len()));
        let Some(chosen) = unread.filter(|_| random.random_ratio(3, 4)).or(any) else {
            return false;
        };
        let (window, (link, is_read)) = (&mut self.windows[0], &mut self.inbox[chosen]);
        let (is_new, (line, id)) = (!std::mem::replace(is_read, true), contents(link));
        assert!((0..5).any(|_| try_to_open(window, link, &line)), "{link} does not open");
        // A finished match that comes from outside is only looked at.
        if is_new && *window.game() == line && !line.position().is_over() {
            self.owed.push((line, id));
        }
        is_new
    }

    fn assert_a_backup_has_everything(mut self) {
        self.windows.clear();
        assert_holds(self.folder.path(), &self.owed);
        let backup = back_up(&mut window_on(self.folder.path()));
        let elsewhere = TempDir::new().unwrap();
        restore(&mut window_on(elsewhere.path()), &backup);
        assert_holds(elsewhere.path(), &self.owed);
    }
}

fn window_on(folder: &Path) -> Game {
    Game::start(&format!("--speed 1000 --size 900x1500 --data-dir {}", folder.display()))
}

fn contents(link: &str) -> Owed {
    let mut record = Record::from_link(link).unwrap();
    (record.game().clone(), Some(record.take_match_id().unwrap()))
}

fn goes_through(line: &Match, earlier: &Match) -> bool {
    line.start() == earlier.start() && line.moves().starts_with(earlier.moves())
}

fn assert_holds(folder: &Path, owed: &[Owed]) {
    let read = |bytes| Referee::from_save(&String::from_utf8(bytes).ok()?).ok();
    let mut kept: Vec<_> = files(folder).into_values().filter_map(read).collect();
    for copy in &mut kept {
        while copy.obey(Command::Redo).is_ok() {}
    }
    let listed = Vec::from_iter(kept.iter().map(|it| (it.game().moves_text(), it.link_id())));
    for (line, id) in owed {
        let has_it =
            |it: &Referee| goes_through(it.game(), line) && id.or(it.link_id()) == it.link_id();
        assert!(kept.iter().any(has_it), "{} of {id:?} is not in {listed:?}", line.moves_text());
    }
}

/// News from the other window can close a menu at any moment, so a button may have gone.
fn try_to_press(window: &mut Game, path: &str) {
    for label in path.split(" > ") {
        let controls = window.controls();
        let mut alike = controls.iter().filter(|it| it.label.starts_with(label));
        let Some(rect) = alike.next_back().and_then(|it| it.rect) else { return };
        window.click_at(rect.center());
    }
}

/// Tells whether the table now goes through the link's line. Only news from the other window may
/// prevent that, by closing the question or by bringing its own copy, and each comes once.
fn try_to_open(window: &mut Game, link: &str, line: &Match) -> bool {
    window.paste(link);
    let was_asked = can_press(window, "Open");
    if was_asked {
        try_to_press(window, "Open");
    }
    window.settle();
    if goes_through(window.game(), line) {
        return true;
    }
    window.frames(2);
    // A press clears the notice of such news.
    assert!(was_asked || window.shows("in another window"), "{link} led to {}", window.moves());
    back_to_the_table(window);
    false
}

fn back_to_the_table(window: &mut Game) {
    try_to_press(window, "OK");
    close_the_menus(window);
    window.settle();
}

fn resume_another(window: &mut Game, random: &mut ChaCha8Rng) {
    try_to_press(window, "Menu > Unfinished");
    let entries = window.controls().into_iter().filter(|it| it.label.starts_with("Kalah"));
    if let Some(rect) = Vec::from_iter(entries.filter_map(|it| it.rect)).choose(random) {
        window.click_at(rect.center());
    }
}

fn back_up(window: &mut Game) -> String {
    window.output().saved_files.clear();
    window.wait_until("it is backed up", |window| {
        back_to_the_table(window);
        try_to_press(window, "Menu > Settings > Saves > Back up…");
        window.frames(5);
        !window.output().saved_files.is_empty()
    });
    window.output().saved_files[0].1.clone()
}

fn restore(window: &mut Game, backup: &str) {
    window.paste(backup);
    window.wait_for("backup is restored");
}
