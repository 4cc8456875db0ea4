//! A screen of its own for the game, and the tools to work it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use bevy::math::{Rect, Vec2};
use mancala::harness::Harness;
use mancala_rules::Pit;
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(180);
const GLANCE: Duration = Duration::from_millis(100);
/// Software rendering takes every core, so windows open one at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen {
    display: String,
    _server: Process,
    pub folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn open() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "800x450x24", "-fbdir"])
            .arg(folder.path());
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server, folder, _turn: turn }
    }

    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(args.split(' ')).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("LANGUAGE", "en");
        // On a desktop a failure would wait in a dialog.
        command.env_remove("XDG_CURRENT_DESKTOP");
        // Away from the checkout, to show that the game needs none of it.
        command.current_dir(self.folder.path());
        command
    }

    pub fn game(&self, flags: &str) -> Command {
        let flags = format!("{flags} --trace --size 800x450 --data-dir saves");
        self.command(env!("CARGO_BIN_EXE_mancala"), &flags)
    }

    pub fn start(&self, flags: &str) -> Running {
        let mut process = Process(self.game(flags).stdout(Stdio::piped()).spawn().unwrap());
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(process.0.stdout.take().unwrap());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Running { process, lines }
    }

    pub fn xdotool(&self, args: &str) {
        assert!(self.command("xdotool", args).status().unwrap().success(), "xdotool {args}");
    }

    /// Presses a key on a still screen, and waits until the screen has changed and is still again.
    /// The game drops keys that arrive before it has shown the effect of the last.
    pub fn press_and_see(&self, key: &str) {
        let before = self.still_picture();
        self.xdotool(&format!("key {key}"));
        glance_until("the screen changes", || self.picture() != before);
        self.still_picture();
    }

    fn picture(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("Xvfb_screen0")).unwrap()
    }

    pub fn still_picture(&self) -> Vec<u8> {
        let (mut last, mut glances) = (self.picture(), 0);
        glance_until("the screen is still", || {
            let now = self.picture();
            glances = if now == last { glances + 1 } else { 0 };
            last = now;
            glances == 5
        });
        last
    }

    /// Gives the keys to the game once it is drawn. Call it before any paste: the search fails
    /// if a window closes meanwhile, as the last clipboard's does.
    pub fn focus_game(&self) {
        self.wait_for_board();
        self.focus_window();
    }

    /// The same where a page may hide the board, as the end of a match does.
    pub fn focus_any_screen(&self) {
        let is_lettering = |colour: [u8; 3]| colour.iter().all(|&it| it > 200);
        let whole = Rect::new(0.0, 0.0, 800.0, 450.0);
        glance_until("words are drawn", || self.count_pixels(whole, is_lettering) > 100);
        self.still_picture();
        self.focus_window();
    }

    fn focus_window(&self) {
        self.xdotool("search --name ^Mancala$ windowfocus --sync");
    }

    pub fn rect_of(&self, flags: &str, pit: Pit) -> Rect {
        let folder = self.folder.path().join("unused");
        let flags = format!("{flags} --size 800x450 --data-dir {}", folder.display());
        Harness::start(&Vec::from_iter(flags.split(' ')), false).unwrap().bowl_rect(pit)
    }

    pub fn click(&self, flags: &str, pit: Pit) {
        let at = self.rect_of(flags, pit).center();
        self.xdotool(&format!("mousemove {:.0} {:.0} click 1", at.x, at.y));
    }

    pub fn paste(&self, text: &str) {
        let mut clipboard = self.command("xclip", "-selection clipboard");
        let mut clipboard = clipboard.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        clipboard.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        clipboard.wait().unwrap();
        // xclip returns before the server has heard from it.
        glance_until("the clipboard holds the text", || {
            let held = self.command("xclip", "-selection clipboard -out").output().unwrap();
            held.stdout == text.as_bytes()
        });
        self.xdotool("key ctrl+v");
    }

    /// How many pixels of an area have a red, green and blue of some sort.
    pub fn count_pixels(&self, area: Rect, of_the_sort: impl Fn([u8; 3]) -> bool) -> usize {
        let dump = self.picture();
        let pixels = (0_u32..).zip(dump[dump.len() - 800 * 450 * 4..].as_chunks().0);
        let inside =
            pixels.filter(|(at, _)| area.contains(Vec2::new((at % 800) as f32, (at / 800) as f32)));
        inside.filter(|&(_, &[blue, green, red, _])| of_the_sort([red, green, blue])).count()
    }

    /// Waits until a fifth of the screen is the colour of wood, brown or slate blue.
    pub fn wait_for_board(&self) {
        let is_wood = |[red, green, blue]: [u8; 3]| {
            (red > 50 && red > green && green > blue) || (blue > 60 && blue > green && green > red)
        };
        let whole = Rect::new(0.0, 0.0, 800.0, 450.0);
        glance_until("a board is drawn", || self.count_pixels(whole, is_wood) > 800 * 450 / 5);
    }
}

pub fn glance_until(what: &str, mut done: impl FnMut() -> bool) {
    let glances = PATIENCE.as_millis() / GLANCE.as_millis();
    let happened = (0..glances).inspect(|_| thread::sleep(GLANCE)).any(|_| done());
    assert!(happened, "gave up waiting until {what}");
}

pub struct Running {
    pub process: Process,
    pub lines: Receiver<String>,
}

impl Running {
    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("the game traces another line")
    }
}
