//! The real program in a real window, under Xvfb.
#![cfg(target_os = "linux")]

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

use mancala::harness::Harness;
use mancala_rules::{Match, Pit, Record, Ruleset, Side};
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(180);
const GLANCE: Duration = Duration::from_millis(100);
/// Software rendering takes every core, so windows open one at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Screen {
    display: String,
    _server: Process,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    fn open() -> Self {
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
        // Away from the checkout, to show that the game needs none of it.
        command.current_dir(self.folder.path());
        command
    }

    fn game(&self, flags: &str) -> Command {
        let flags = format!("{flags} --trace --size 800x450 --data-dir saves");
        self.command(env!("CARGO_BIN_EXE_mancala"), &flags)
    }

    fn start(&self, flags: &str) -> Running {
        let mut process = Process(self.game(flags).stdout(Stdio::piped()).spawn().unwrap());
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(process.0.stdout.take().unwrap());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Running { process, lines }
    }

    fn xdotool(&self, args: &str) {
        assert!(self.command("xdotool", args).status().unwrap().success());
    }

    fn click(&self, flags: &str, pit: Pit) {
        let folder = self.folder.path().join("unused");
        let flags = format!("{flags} --size 800x450 --data-dir {}", folder.display());
        let at = Harness::start(&Vec::from_iter(flags.split(' '))).unwrap().bowl_rect(pit).center();
        self.xdotool(&format!("mousemove {:.0} {:.0} click 1", at.x, at.y));
    }

    fn paste(&self, text: &str) {
        let mut clipboard = self.command("xclip", "-selection clipboard");
        let mut clipboard = clipboard.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        clipboard.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        clipboard.wait().unwrap();
        self.xdotool("search --name ^Mancala$ windowfocus --sync key ctrl+v");
    }

    /// Waits until a fifth of the screen is the colour of wood.
    fn wait_for_board(&self) {
        let is_drawn = || {
            let dump = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
            let pixels = dump[dump.len() - 800 * 450 * 4..].as_chunks().0;
            let wood = pixels
                .iter()
                .filter(|&&[blue, green, red, _]| red > 50 && red > green && green > blue);
            wood.count() > pixels.len() / 5
        };
        let glances = PATIENCE.as_millis() / GLANCE.as_millis();
        assert!(
            (0..glances).inspect(|_| thread::sleep(GLANCE)).any(|_| is_drawn()),
            "no board is drawn"
        );
    }
}

struct Running {
    process: Process,
    lines: Receiver<String>,
}

impl Running {
    fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("the game traces another line")
    }
}

fn trace_of(game: &Match) -> String {
    format!("{} {}", game.moves_text(), game.position())
}

#[test]
fn each_game_is_drawn_and_a_real_click_sows() {
    let screen = Screen::open();
    for rules in Ruleset::all_built_in() {
        let flags = format!("--game {} --north human --speed 3", rules.name);
        let running = screen.start(&flags);
        let mut expected = Match::new(rules, Side::South);
        assert_eq!(running.line(), format!("- {}", expected.position()));
        screen.wait_for_board();
        expected.play_text("C").unwrap();
        screen.click(&flags, expected.moves()[0]);
        assert_eq!(running.line(), trace_of(&expected));
    }
}

#[test]
fn a_demo_of_each_game_plays_to_its_end() {
    let screen = Screen::open();
    for rules in Ruleset::all_built_in() {
        let mut running = screen.start(&format!(
            "--game {} --watch --matches 1 --speed 300 --random-seed 2",
            rules.name
        ));
        let mut expected = Match::new(rules, Side::South);
        running.line();
        while !expected.position().is_over() {
            let line = running.line();
            expected.play_text(&line[expected.moves().len()..][..1]).unwrap();
            assert_eq!(line, trace_of(&expected));
        }
        assert!(running.process.0.wait().unwrap().success());
    }
}

#[test]
fn a_pasted_link_and_record_open() {
    let screen = Screen::open();
    let running = screen.start("--north human");
    running.line();
    screen.wait_for_board();
    let record = Record::parse("[Variant \"Sungka\"] 1. A B").unwrap();
    screen.paste(&record.to_link("https://example.org/"));
    assert_eq!(running.line(), trace_of(record.game()));

    let record = Record::parse("1. A c 2. C").unwrap();
    screen.paste(&record.to_string());
    // This match is under way, so the game asks first.
    let opened = (0..100).find_map(|_| {
        screen.xdotool("key Return");
        running.lines.recv_timeout(Duration::from_secs(2)).ok()
    });
    assert_eq!(opened, Some(trace_of(record.game())));
}

#[test]
fn with_no_graphics_it_says_so() {
    let screen = Screen::open();
    let output = screen
        .game("--seeds 4")
        .env("VK_ICD_FILENAMES", "none")
        .env("VK_DRIVER_FILES", "none")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("no usable graphics") && !message.contains("panicked"), "{message}");
}
