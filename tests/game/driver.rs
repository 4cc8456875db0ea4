//! A user's hands and eyes.

use std::{
    collections::BTreeMap,
    fs,
    ops::{Deref, DerefMut},
    path::Path,
    sync::atomic::AtomicBool,
    time::Duration,
};

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
};
use mancala::harness::{Control, Harness};
pub use mancala::harness::{Mark, Route, Turn};
use mancala_engine::{Answer, Engine, Question};
use mancala_rules::{Bowl, Event, Match, Pit, Ruleset};
use tempfile::TempDir;

/// South's `G` ends round 1 at 38:60.
pub const ROUND_END: &str = "--game sungka --position 0-0-0-0-0-0-1-1-2-3-0-0-0-0-37-54-S-1-S";
/// South's `F` ends the game at 21:27, though South leads until the sweep.
pub const GAME_END: &str = "--position 0-0-0-0-0-1-2-2-2-2-2-2-20-15-S";
/// South's `F` wins 25–23. Nothing else can be played.
pub const WIN: &str = "--position 0-0-0-0-0-1-2-2-2-2-2-2-24-11-S --speed 100";
/// South's `B` captures 7 + 1.
pub const CAPTURE: &str = "--position 5-1-0-4-0-6-2-5-0-7-1-3-9-5-S";
/// South could win by 8 with `E`. Its first move throws that away, and the rest is best play.
pub const BLUNDER: &str = "--position 1-1-2-2-2-0-0-1-1-4-1-0-11-10-S --moves DeCdAcFEbBaCbFDFEcF";
/// South's `I` makes `b` a tuzdik.
pub const TUZDIK: &str = "--game toguz --position 9-9-9-9-9-9-9-9-3-9-2-9-9-9-9-9-9-9-6-7-S";
/// South's `G` feeds a tuzdik of each side's.
pub const TRIBUTES: &str = "--game toguz --position 9-9-9-9-9-9-6-t-9-9-9-t-9-9-9-9-9-9-10-11-S";
/// One turn of 36 moves.
pub const LONG_TURN: &str = "ABGGACAFBEBAADABGAAEGGEGBFCFGAECGFGC";

/// Stands for a space within one flag's value.
pub const SPACE: char = '␣';

/// A wait fails after this many frames, or this many in a row with the window at rest.
const MOST_FRAMES: usize = 200_000;
const MOST_AT_REST: usize = 4_000;

/// A kind of mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Burnt,
    Tuzdik,
    Star,
    LastMove,
    Chosen,
    Barred,
    Step,
    Target,
    Relay,
    Hint,
    Worth,
    Order,
    Pointer,
}

/// A mark's kind, and the bowls that it touches. A promise is seen by its words, and a path whole.
fn sign_of(mark: &Mark) -> Option<(Sign, Vec<Bowl>)> {
    let on = |sign, pit: Pit| Some((sign, vec![pit.into()]));
    match *mark {
        Mark::Burnt(pit) => on(Sign::Burnt, pit),
        Mark::Tuzdik(pit, _) => on(Sign::Tuzdik, pit),
        Mark::Star(pit) => on(Sign::Star, pit),
        Mark::LastMove(pit) => on(Sign::LastMove, pit),
        Mark::Chosen(pit) => on(Sign::Chosen, pit),
        Mark::Barred(pit) => on(Sign::Barred, pit),
        Mark::Relay(pit, _) => on(Sign::Relay, pit),
        Mark::Hint(pit, _) => on(Sign::Hint, pit),
        Mark::Worth(pit, ..) => on(Sign::Worth, pit),
        Mark::Path(Route::Preview, ref bowls) => Some((Sign::Step, bowls.clone())),
        Mark::Target(bowl) => Some((Sign::Target, vec![bowl])),
        Mark::Order(pit, _) => on(Sign::Order, pit),
        Mark::Pointer(bowl) => Some((Sign::Pointer, vec![bowl])),
        Mark::Promise(..) | Mark::Path(..) => None,
    }
}

pub struct Game {
    // Dropped first, so that the last save is written before the folder goes.
    harness: Harness,
    folder: TempDir,
}

impl Deref for Game {
    type Target = Harness;

    fn deref(&self) -> &Harness {
        &self.harness
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Harness {
        &mut self.harness
    }
}

/// The files of a data folder by name, less its lock.
pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().flatten().filter(|it| it.file_name() != ".lock");
    let read =
        |it: fs::DirEntry| Some((it.file_name().into_string().ok()?, fs::read(it.path()).ok()?));
    entries.filter_map(read).collect()
}

/// What to press on the home screen to choose a built-in game.
pub fn way_to(name: &str) -> String {
    let has_it = |game: &Ruleset| game.small_board().is_some_and(|small| small.name == name);
    let large = Ruleset::all_built_in().find(has_it);
    large.map_or(name.into(), |game| format!("{} > Options > Small board > Back", game.name))
}

pub fn pit(letter: char) -> Pit {
    letter.try_into().unwrap()
}

/// What an engine of the test's own says.
pub fn answer(question: Question) -> Answer {
    Engine::new(64 << 20, 1).answer(question, &AtomicBool::new(false)).unwrap()
}

/// A move's pit, then each bowl that the rules drop a seed into.
pub fn sowing(game: &Match, pit: Pit) -> Vec<Bowl> {
    let events = game.preview(pit).unwrap().into_iter();
    let drops =
        events.filter_map(|it| if let Event::Drop { into } = it { Some(into) } else { None });
    [pit.into()].into_iter().chain(drops).collect()
}

impl Game {
    pub fn start(flags: &str) -> Self {
        Self::start_in(TempDir::new().unwrap(), flags)
    }

    /// Two people, so that nothing moves unless the test moves it.
    pub fn for_two(flags: &str) -> Self {
        Self::start(&format!("--north human {flags}"))
    }

    pub fn start_in(folder: TempDir, flags: &str) -> Self {
        let words = Vec::from_iter(flags.split_whitespace().map(|it| it.replace(SPACE, " ")));
        let mut args = Vec::from_iter(words.iter().map(String::as_str));
        if !args.contains(&"--data-dir") {
            args.extend(["--data-dir", folder.path().to_str().unwrap()]);
        }
        let mut game = Self {
            harness: Harness::start(&args, crate::pictures::folder().is_some()).unwrap(),
            folder,
        };
        crate::pictures::stop_drawing(&mut game);
        game
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn quit(self) -> TempDir {
        self.folder
    }

    pub fn reopen(self, flags: &str) -> Self {
        let Self { harness, folder } = self;
        drop(harness);
        Self::start_in(folder, flags)
    }

    /// On a copy of a folder of tests/data/saves.
    pub fn with_sample(name: &str, flags: &str) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files(&Path::new("tests/data/saves").join(name)) {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self::start_in(folder, flags)
    }

    /// Another window on the same saves.
    pub fn second_window(&self, flags: &str) -> Self {
        Self::start(&format!("{flags} --data-dir {}", self.folder().display()))
    }

    /// Waits until a file in the data folder holds these words.
    pub fn wait_until_saved(&mut self, folder: &Path, words: &str) {
        let holds = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains(words);
        self.wait_until(words, |_| folder.is_dir() && files(folder).values().any(holds));
    }

    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |game| game.shows(words));
    }

    /// The entries of a list, which have two lines each.
    pub fn entries(&mut self) -> Vec<String> {
        let labels = self.controls().into_iter().map(|control| control.label);
        labels.filter(|label| label.contains('\n')).collect()
    }

    pub fn drop_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        let (window, path_buf) = (self.window, self.folder().join(name));
        fs::write(&path_buf, bytes).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window, path_buf });
    }

    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> usize {
        let mut at_rest = 0;
        for frames in 0..MOST_FRAMES {
            if done(self) {
                return frames;
            }
            at_rest = if self.is_resting() { at_rest + 1 } else { 0 };
            match at_rest {
                MOST_AT_REST.. => break,
                // Only a thread or the server can change anything now, and they need the processor.
                20.. if !self.is_woken() => std::thread::sleep(Duration::from_millis(20)),
                _ => {}
            }
            self.frames(1);
        }
        let texts = Vec::from_iter(self.texts().into_iter().map(|(text, _)| text));
        panic!("stuck in {:?} while waiting until {what}, with {texts:?}", self.turn());
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.turn(), Turn::Sowing | Turn::Thinking | Turn::Judging)
    }

    pub fn settle(&mut self) {
        self.wait_until("a person is wanted", |game| !game.is_busy());
        self.frames(1);
    }

    pub fn moves(&self) -> String {
        self.game().moves_text()
    }

    pub fn trace(&mut self) -> Vec<String> {
        self.output().trace.clone()
    }

    pub fn point(&mut self, position: Vec2) {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState) {
        let window = self.window;
        self.send(MouseButtonInput { button: MouseButton::Left, state, window });
    }

    /// Long enough to see what the last press did, so that the next is not half of a double one.
    pub fn look(&mut self) {
        self.frames(30);
    }

    /// A deliberate click, on what is there now: the mouse comes from elsewhere.
    pub fn click_at(&mut self, position: Vec2) {
        self.take_aim();
        self.point(position + 100.0);
        self.click_again(position);
    }

    pub fn click_again(&mut self, position: Vec2) {
        self.point(position);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
        self.frames(1);
    }

    pub fn wheel(&mut self, lines: f32) {
        self.scroll(MouseScrollUnit::Line, lines);
    }

    pub fn scroll(&mut self, unit: MouseScrollUnit, y: f32) {
        let window = self.window;
        let middle = self.app.world().get::<Window>(window).unwrap().size() / 2.0;
        self.point(middle);
        self.send(MouseWheel { unit, x: 0.0, y, window, phase: TouchPhase::Moved });
        self.frames(1);
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        self.send(TouchInput { phase, position, window, force: None, id: 1 });
        self.frames(1);
    }

    pub fn centre(&self, letter: char) -> Vec2 {
        self.bowl_rect(pit(letter)).center()
    }

    pub fn hover(&mut self, letter: char) {
        self.point(self.centre(letter));
        self.frames(1);
    }

    pub fn click_pit(&mut self, letter: char) {
        self.click_at(self.centre(letter));
    }

    /// Plays each move, and any replies, to the end.
    pub fn play(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.click_pit(letter);
            self.settle();
        }
    }

    /// Asks for a hint, and returns the letter of the pit that it marks.
    pub fn hint(&mut self) -> char {
        self.press("Hint");
        self.hinted_pit()
    }

    pub fn hinted_pit(&mut self) -> char {
        let marked = |game: &Self| {
            game.game()
                .legal_moves()
                .iter()
                .map(|it| it.letter())
                .find(|&it| game.has_mark(Sign::Hint, it))
        };
        self.wait_until("there is a hint", |game| marked(game).is_some());
        marked(self).unwrap()
    }

    /// Returns how many presses it took.
    pub fn tab_to(&mut self, label: &str) -> usize {
        for presses in 0..=self.controls().len() {
            if self.focused().is_some_and(|control| control.label.starts_with(label)) {
                return presses;
            }
            self.keys("Tab");
        }
        panic!("Tab does not reach {label:?}");
    }

    pub fn control(&mut self, label: &str) -> Control {
        self.nth_control(label, 0)
    }

    /// The controls that begin with these words: "Play" is not "Player 1", if there is a choice.
    fn controls_like(&mut self, label: &str) -> Vec<Control> {
        let alike = self.controls().into_iter().filter(|it| it.label.starts_with(label));
        let (longer, whole): (Vec<_>, Vec<_>) =
            alike.partition(|it| it.label[label.len()..].starts_with(char::is_alphabetic));
        if whole.is_empty() { longer } else { whole }
    }

    pub fn nth_control(&mut self, label: &str, nth: usize) -> Control {
        self.controls_like(label).into_iter().nth(nth).unwrap_or_else(|| {
            let labels: Vec<_> = self.controls().into_iter().map(|control| control.label).collect();
            panic!("no {label:?} among {labels:?}")
        })
    }

    pub fn has_control(&mut self, label: &str) -> bool {
        self.controls().iter().any(|control| control.label.starts_with(label))
    }

    pub fn press_nth(&mut self, label: &str, nth: usize) {
        for lines in [100.0].into_iter().chain([-1.0; 100]) {
            if let Some(rect) = self.nth_control(label, nth).rect {
                return self.click_at(rect.center());
            }
            self.wheel(lines);
        }
        panic!("{label:?} cannot be scrolled to");
    }

    /// For a label that others begin with too.
    pub fn press_last(&mut self, label: &str) {
        let alike = self.controls_like(label).len();
        self.press_nth(label, alike - 1);
    }

    /// Presses each of the buttons in turn: "Menu > Settings".
    pub fn press(&mut self, path: &str) {
        path.split(" > ").for_each(|label| self.press_nth(label, 0));
    }

    /// Closes the menus, and the home screen if they lie on it.
    pub fn back_to_the_table(&mut self) {
        self.wait_until("the menus are closed", |game| {
            game.has_control("Menu") || {
                game.keys("Esc");
                false
            }
        });
    }

    pub fn key_event(
        &mut self,
        logical_key: Key,
        key_code: KeyCode,
        state: ButtonState,
        repeat: bool,
    ) {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        let window = self.window;
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat, window });
    }

    /// Types each of the keys in turn: "Tab Shift+Tab 3".
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.take_aim();
            self.keys_in_one_frame(name);
        }
    }

    /// As keys arrive when a frame has been slow.
    pub fn keys_in_one_frame(&mut self, names: &str) {
        for name in names.split(' ') {
            let chord: Vec<_> = name.split('+').map(key).collect();
            for state in [ButtonState::Pressed, ButtonState::Released] {
                for (logical_key, key_code) in chord.clone() {
                    self.key_event(logical_key, key_code, state, false);
                }
            }
        }
        self.frames(1);
    }

    pub fn focused(&mut self) -> Option<Control> {
        self.controls().into_iter().find(|control| control.focused)
    }

    pub fn focused_pit(&mut self) -> Option<char> {
        self.focused()?.pit
    }

    pub fn connect_gamepad(&mut self) -> Entity {
        let world = self.app.world_mut();
        let gamepad = world.spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        world.write_message(GamepadConnectionEvent { gamepad, connection });
        self.frames(1);
        gamepad
    }

    pub fn pad(&mut self, gamepad: Entity, button: GamepadButton) {
        self.take_aim();
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent { gamepad, button, value };
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
            self.frames(1);
        }
    }

    pub fn tilt(&mut self, gamepad: Entity, value: f32) {
        let change = RawGamepadAxisChangedEvent { gamepad, axis: GamepadAxis::LeftStickX, value };
        self.app.world_mut().write_message(RawGamepadEvent::Axis(change));
        self.frames(3);
    }

    /// As an input method hands over a finished word.
    pub fn type_text(&mut self, text: &str) {
        let window = self.window;
        self.send(Ime::Commit { window, value: text.into() });
        self.frames(2);
    }

    pub fn paste(&mut self, text: &str) {
        self.output().clipboard = text.into();
        self.key_event(Key::Control, KeyCode::ControlLeft, ButtonState::Pressed, false);
        self.keys("v");
        self.key_event(Key::Control, KeyCode::ControlLeft, ButtonState::Released, false);
        self.frames(2);
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        let texts: Vec<_> = self.texts().into_iter().map(|(text, _)| text).collect();
        assert!(self.shows(words), "{words:?} is not among {texts:?}");
    }

    pub fn text_rect(&mut self, words: &str) -> Rect {
        let found = self.texts().into_iter().find(|(text, _)| text.contains(words));
        found.unwrap_or_else(|| panic!("{words:?} is not shown")).1
    }

    pub fn has_mark(&self, mark: Sign, letter: char) -> bool {
        let bowl = Bowl::from(pit(letter));
        self.marks()
            .iter()
            .filter_map(sign_of)
            .any(|(sign, bowls)| sign == mark && bowls.contains(&bowl))
    }

    pub fn has_any_mark(&self, mark: Sign) -> bool {
        self.marks().iter().filter_map(sign_of).any(|(sign, _)| sign == mark)
    }

    pub fn path(&self, wanted: Route) -> Option<Vec<Bowl>> {
        self.marks().iter().find_map(|mark| match mark {
            Mark::Path(route, bowls) if *route == wanted => Some(bowls.clone()),
            _ => None,
        })
    }

    /// Waits for the end of whatever is being played out.
    pub fn watch_it_out(&mut self) {
        self.frames(1);
        self.wait_until("all is played out", |game| !game.is_busy() && game.is_resting());
    }

    /// Presses the control whose spoken name begins with these words.
    pub fn press_named(&mut self, name: &str) {
        let controls = self.controls();
        let found = controls.iter().find(|control| control.name.starts_with(name));
        let names: Vec<_> = controls.iter().map(|control| &control.name).collect();
        let control = found.unwrap_or_else(|| panic!("no {name:?} among {names:?}"));
        self.click_at(control.rect.unwrap().center());
    }

    /// The number that is drawn nearest to a bowl, and where.
    pub fn count_by(&mut self, bowl: Bowl) -> (u8, Rect) {
        let rect = self.bowl_rect(bowl);
        let gap = |at: Vec2| {
            let half = rect.half_size() - rect.half_size().min_element();
            ((at - rect.center()).abs() - half).max(Vec2::ZERO).length()
        };
        let counts = self.texts().into_iter().filter(|(text, _)| !text.starts_with('+'));
        let numbers = counts.filter_map(|(text, rect)| Some((text.parse().ok()?, rect)));
        numbers.min_by(|a, b| gap(a.1.center()).total_cmp(&gap(b.1.center()))).unwrap()
    }

    /// Each seed entity is counted and drawn in the bowl where the rules have it.
    #[track_caller]
    pub fn assert_no_drift(&mut self) {
        let (position, seeds) = (*self.game().position(), self.seeds());
        assert_eq!(seeds.len(), usize::from(position.total_seeds()));
        for bowl in position.bowls() {
            let (rect, here) =
                (self.bowl_rect(bowl), seeds.iter().filter(|seed| seed.bowl == Some(bowl)));
            assert_eq!(
                here.clone().count(),
                usize::from(position.seeds(bowl)),
                "{bowl:?} in {position}"
            );
            assert!(
                here.clone().all(|seed| rect.contains(seed.at)),
                "a seed lies outside {bowl:?}"
            );
        }
        let moves = Some(self.moves()).filter(|moves| !moves.is_empty()).unwrap_or("-".into());
        assert_eq!(self.output().trace.last(), Some(&format!("{moves} {position}")));
    }

    #[track_caller]
    pub fn assert_counts_are_shown(&mut self) {
        let position = *self.game().position();
        for bowl in position.bowls() {
            if !matches!(bowl, Bowl::Pit(pit) if position.is_burnt(pit) || position.is_tuzdik(pit))
            {
                assert_eq!(self.count_by(bowl).0, position.seeds(bowl), "{bowl:?}");
            }
        }
    }
}

fn key(name: &str) -> (Key, KeyCode) {
    match name {
        "Shift" => (Key::Shift, KeyCode::ShiftLeft),
        "Ctrl" => (Key::Control, KeyCode::ControlLeft),
        "Tab" => (Key::Tab, KeyCode::Tab),
        "Enter" => (Key::Enter, KeyCode::Enter),
        "Space" => (Key::Space, KeyCode::Space),
        "Backspace" => (Key::Backspace, KeyCode::Backspace),
        "Esc" => (Key::Escape, KeyCode::Escape),
        "Left" => (Key::ArrowLeft, KeyCode::ArrowLeft),
        "Right" => (Key::ArrowRight, KeyCode::ArrowRight),
        "Up" => (Key::ArrowUp, KeyCode::ArrowUp),
        "Down" => (Key::ArrowDown, KeyCode::ArrowDown),
        "Home" => (Key::Home, KeyCode::Home),
        "End" => (Key::End, KeyCode::End),
        "PageDown" => (Key::PageDown, KeyCode::PageDown),
        letter => {
            (Key::Character(letter.into()), KeyCode::Unidentified(NativeKeyCode::Unidentified))
        }
    }
}
