//! `tournament`, with levels, the starter, and programs that fail in every way.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use mancala_rules::{Record, Ruleset, Side};
use tempfile::TempDir;

use crate::cli;

/// A busy machine must not make a sound program late.
const UNHURRIED: &str = "--grace 60000 --timeout 60";

/// The starter under this name, with these lines at the top of its `choose`.
pub fn bot(folder: &Path, name: &str, lines: &str) -> String {
    let first_line = "    report(board.my_store - board.their_store)\n";
    let starter = include_str!("../../../../bots/starter.py");
    assert!(starter.contains(first_line));
    let lines: String = lines.lines().map(|line| format!("    {line}\n")).collect();
    let path = folder.join(format!("{name}.py"));
    fs::write(&path, starter.replace(first_line, &(lines + first_line))).unwrap();
    format!("uci:python3 '{}'", path.display())
}

fn tournament(folder: &TempDir, players: &[&str], flags: &str) -> Command {
    let mut command = cli(&format!("tournament --random-seed 1 {flags} --records"));
    command.arg(folder.path().join("games")).args(players);
    command
}

#[track_caller]
fn printed(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn records(folder: &TempDir) -> Vec<Record> {
    let files = fs::read_dir(folder.path().join("games")).unwrap();
    let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| Record::parse(&fs::read_to_string(path).unwrap()).unwrap()).collect()
}

fn points(records: &[Record], player: &str) -> f64 {
    let of = |record: &Record| {
        let side = Side::BOTH.into_iter().find(|&side| record.name(side) == Some(player))?;
        Some(record.outcome().unwrap().winner().map_or(0.5, |winner| f64::from(winner == side)))
    };
    records.iter().filter_map(of).sum()
}

#[test]
fn everyone_meets_everyone_from_both_sides_and_the_standings_add_up() {
    let (folder, players) = (TempDir::new().unwrap(), ["random", "hard", "easy"]);
    let text = printed(tournament(&folder, &players, "--games 6"));
    let games = records(&folder);
    assert!(games.len() == 18 && games.iter().all(|it| it.game().position().is_over()));
    for (game, back) in games[..3].iter().zip(&games[3..6]) {
        assert_eq!(game.name(Side::South), back.name(Side::North));
        assert_eq!(game.name(Side::North), back.name(Side::South));
        assert_eq!(back.game().moves()[..4], games[0].game().moves()[..4]);
    }
    assert_ne!(games[0].game().moves()[..4], games[6].game().moves()[..4]);
    let line = |(rank, player)| format!("{rank}\t{player}\t{}\n", points(&games, player));
    let standings: String = (1..).zip(["hard", "easy", "random"]).map(line).collect();
    assert!(text.ends_with(&standings) && text.matches('±').count() == 3, "{text}");

    assert_eq!(printed(tournament(&folder, &players, "--games 6 --threads 1")), text);
    assert_eq!(records(&folder), [games.clone(), games].concat(), "no record is replaced");
}

#[test]
fn the_starter_plays_every_game_and_sees_the_board_from_its_own_side() {
    let checks = "print('thinking')\n\
        assert len(board.mine) == len(board.theirs) and all(board.mine[pit] for pit in legal)\n\
        seeds = sum(board.mine + board.theirs) + board.my_store + board.their_store\n\
        assert seeds == int(sys.argv[1]) or '@' in board.text, (seeds, board)";
    let games = Ruleset::all_built_in().map(|rules| (rules.short_name(), rules));
    let together = ("sungka --together --opening 0".into(), Ruleset::built_in("sungka").unwrap());
    for (game, rules) in games.chain([together]) {
        let (folder, seeds) = (TempDir::new().unwrap(), rules.opening(Side::South).total_seeds());
        let starter = format!("{} {seeds}", bot(folder.path(), "ana", checks));
        let flags = format!("--game {game} --games 2 --threads 1 {UNHURRIED}");
        let text = printed(tournament(&folder, &[&starter, "random"], &flags));
        assert!(records(&folder).iter().all(|it| it.game().position().is_over()), "{game}: {text}");
    }
}

#[test]
fn the_starter_plays_a_match_under_its_files_name() {
    let folder = TempDir::new().unwrap();
    let mut command = cli("match --games 2 easy");
    command.arg(bot(folder.path(), "ana", ""));
    assert!(printed(command).contains("\nana: "));
}

#[test]
fn a_record_has_a_programs_own_name_unless_another_has_that_too() {
    let folder = TempDir::new().unwrap();
    let [ana, impostor] = ["ana", "easy"].map(|name| bot(folder.path(), name, ""));
    printed(tournament(&folder, &[&ana, &impostor, "easy"], &format!("--games 2 {UNHURRIED}")));
    let first = &records(&folder)[0];
    assert_eq!((first.name(Side::South), first.tag("SouthPlayer")), (Some("ana"), Some(&*ana)));
    assert_eq!(first.name(Side::North), Some(&*impostor));
}

#[test]
fn a_failure_forfeits_only_that_game_and_its_record_says_why() {
    for (fault, flags, termination, why) in [
        ("return 99", UNHURRIED, "illegal move", "played \"99\""),
        ("raise ValueError('no idea')", UNHURRIED, "crash", "ValueError: no idea"),
        ("while True: print('x' * 99, end='', file=REPLIES)", UNHURRIED, "flood", "over 1 MiB"),
        ("while True: print('lost in thought')", "--grace 1500", "time", "lost in thought"),
    ] {
        let folder = TempDir::new().unwrap();
        let once = "mark = Path(__file__ + '.failed')\nif not mark.exists():\n    mark.touch()";
        let faulty = bot(folder.path(), "faulty", &format!("{once}\n    {fault}"));
        let flags = format!("--games 2 --opening 0 --threads 1 {flags}");
        let text = printed(tournament(&folder, &[&faulty, "random"], &flags));
        assert!(text.contains(&format!("{faulty} forfeited 1 of its games")), "{text}");
        let [lost, next] = &records(&folder)[..] else { panic!("{text}") };
        assert_eq!(lost.tag("Termination"), Some(termination));
        assert_eq!(lost.outcome().unwrap().winner(), Some(Side::North));
        assert!(lost.comment(0).is_some_and(|it| it.contains(why) && it.len() < 3000), "{lost}");
        assert!(next.game().position().is_over(), "{next}");
    }
}

#[test]
fn a_move_that_takes_five_times_its_time_forfeits() {
    let folder = TempDir::new().unwrap();
    let slow = bot(folder.path(), "slow", "__import__('time').sleep(0.501)");
    let text = printed(tournament(&folder, &[&slow, "random"], "--games 2 --movetime 100"));
    assert!(text.ends_with(&format!("1\trandom\t2\n2\t{slow}\t0\n")), "{text}");
    assert!(records(&folder).iter().all(|it| it.tag("Termination") == Some("time")));
}

#[cfg(unix)]
#[test]
fn a_program_that_never_gets_ready_loses_every_game_and_is_not_waited_for_each_time() {
    let folder = TempDir::new().unwrap();
    let starts = folder.path().join("starts");
    let silent = format!("uci:sh -c 'echo >> {}; sleep 60'", starts.display());
    let flags = "--games 8 --timeout 1 --threads 1";
    let text = printed(tournament(&folder, &[&silent, "random"], flags));
    assert!(text.contains("1\trandom\t8\n") && text.contains("late with its `uciok`"), "{text}");
    assert_eq!(fs::read(starts).unwrap().len(), 3);
}

#[cfg(unix)]
#[test]
fn a_program_is_shown_a_stand_in_for_a_hidden_choice() {
    let folder = TempDir::new().unwrap();
    let spy = "uci:sh -c 'while read word rest; do case $word in uci) echo uciok;; \
        isready) echo readyok;; position) echo \"heard $rest.\" >&2; exit;; esac; done'";
    let flags = format!("--game sungka --together --moves D --opening 0 --games 2 {UNHURRIED}");
    printed(tournament(&folder, &["random", spy], &flags));
    let record = &records(&folder)[0];
    assert!(record.comment(1).unwrap().ends_with("-S moves A."), "{record}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_a_forfeit_or_a_tournament_that_is_killed() {
    let wait_until = |what: &str, is_so: &dyn Fn() -> bool| {
        let waited =
            (0..3000).any(|_| is_so() || (thread::sleep(Duration::from_millis(20)), false).1);
        assert!(waited, "{what}");
    };
    for (then, is_killed) in [("return 99", false), ("child.wait()", true)] {
        let folder = TempDir::new().unwrap();
        let lines = "child = __import__('subprocess').Popen(['sleep', '100'])\n\
            Path(__file__ + '.ids').write_text(f'{child.pid} {__import__(\"os\").getpid()}.')";
        let parent = bot(folder.path(), "parent", &format!("{lines}\n{then}"));
        let flags = format!("--games 2 --threads 1 {UNHURRIED}");
        let mut command = tournament(&folder, &[&parent, "random"], &flags);
        let mut runner = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let ids = || fs::read_to_string(folder.path().join("parent.py.ids")).unwrap_or_default();
        if is_killed {
            wait_until("it has a child", &|| ids().ends_with('.'));
            runner.kill().unwrap();
        }
        assert_eq!(runner.wait().unwrap().success(), !is_killed);
        for id in ids().strip_suffix('.').unwrap().split(' ') {
            let state = || fs::read_to_string(format!("/proc/{id}/stat"));
            wait_until("it has ended", &|| state().ok().is_none_or(|it| it.contains(") Z ")));
        }
    }
}

#[test]
fn bad_players_and_flags_are_refused_before_any_game() {
    let cases: [(&[&str], &str, &str); 6] = [
        (&["easy"], "", "<PLAYER>"),
        (&["easy", "nobody"], "", "nobody"),
        (&["easy", "uci:./no-such-bot"], "", "./no-such-bot cannot start"),
        (&["easy", "hard"], "--games 3", "even number"),
        (&["easy", "hard", "random"], "--games 1000000", "3000000"),
        (&["easy"; 201], "", "200 at most"),
    ];
    for (players, flags, named) in cases {
        let output = tournament(&TempDir::new().unwrap(), players, flags).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{message}");
        assert!(message.lines().count() == 1 && message.contains(named), "{message}");
    }
}
