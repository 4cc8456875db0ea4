//! `match` with UCI programs as players.

use std::process::Command;

use crate::cli;

/// This program's own engine.
fn engine(flags: &str) -> String {
    format!("uci:'{}' uci --random-seed 1 {flags}", env!("CARGO_BIN_EXE_mancala-cli"))
}

fn series(players: [&str; 2], flags: &str) -> Command {
    let mut command = cli(&format!("match --random-seed 1 {flags}"));
    command.args(players);
    command
}

#[track_caller]
fn printed(mut command: Command) -> Vec<String> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// Waiting for a program can take long enough for a report of progress to come first.
#[track_caller]
fn assert_fails(mut command: Command, words: &[&str]) {
    let output = command.output().unwrap();
    assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{output:?}");
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(words.iter().all(|word| log.lines().last().unwrap().contains(word)), "{log}");
}

#[test]
fn a_program_plays_from_either_seat_and_its_time_is_told() {
    let (engine, flags) = (engine("--game oware"), "--game oware --games 4 --depth 6");
    let lines = printed(series([&engine, "random"], flags));
    let [_, time, tally] = &lines[..] else { panic!("{lines:?}") };
    assert!(time.starts_with("Mancala ") && time.contains(" ms each, the slowest "), "{time}");
    assert_eq!(tally, "4 0 0");
    assert_eq!(printed(series(["random", &engine], flags))[2], "0 0 4");
}

#[test]
fn two_programs_play_every_kind_of_start() {
    for (rules, start) in [
        ("", "--position 1-1-2-2-2-0-0-1-1-4-1-0-11-10-N"),
        ("", "--seeds 3 --first north"),
        ("--game sungka --seeds 3 --together --turn-limit 2", ""),
        ("--game toguz", "--moves I"),
    ] {
        let options = "--option hash=1 --opponent-option Threads=2";
        let flags = format!("{rules} {start} --games 2 --opening 0 --nodes 200 {options}");
        assert_eq!(printed(series([&engine(rules), &engine(rules)], &flags)).len(), 4);
    }
}

#[test]
fn bad_players_and_flags_are_refused() {
    let engine = engine("");
    let cases: [([&str; 2], &str, &[&str]); 10] = [
        (["uci:", "easy"], "", &["<LEVEL>", "needs a command"]),
        (["easy", "uci:./no-such-engine"], "", &["<OPPONENT>", "cannot start", "no-such-engine"]),
        (["uci:'open", "easy"], "", &["quote"]),
        ([&engine, "easy"], "--option Book=on", &["no option \"Book\"", "Threads, Hash"]),
        ([&engine, "easy"], "--option Hash=0", &["`Hash` needs", "\"0\""]),
        ([&engine, "easy"], "--option Hash", &["--option", "NAME=VALUE"]),
        ([&engine, "easy"], "--opponent-option Hash=1", &["<OPPONENT>", "only a `uci:`"]),
        ([&engine, "easy"], "--opponent-movetime 5", &["--opponent-movetime", "`uci:`"]),
        (["easy", "easy"], "--movetime 5", &["--movetime", "`uci:`"]),
        ([&engine, "random"], "--game sungka --depth 1", &["game 1", "0000", "playing Sungka?"]),
    ];
    for (players, flags, words) in cases {
        assert_fails(series(players, flags), words);
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_ends_hangs_or_cheats_ends_the_match() {
    let on_go = |action| {
        format!(
            "uci:sh -c 'while read word rest; do case $word in uci) echo uciok;; \
             isready) echo readyok;; go) {action};; esac; done'"
        )
    };
    let cases = [
        ("uci:true".into(), "", "ended before its `uciok`"),
        ("uci:yes".into(), "--timeout 1", "late with its `uciok`"),
        (on_go("exit"), "", "ended before its `bestmove`"),
        (on_go("echo bestmove a"), "", "played \"a\", which is no legal move"),
        (on_go("echo bestmove"), "", "played \"\""),
    ];
    for (program, flags, cause) in cases {
        let flags = format!("--opening 0 {flags}");
        assert_fails(series([&program, "easy"], &flags), &["<LEVEL>", cause]);
    }
}

/// It answers as Aalina does, with the only move of [`LAST_MOVES`], and logs what it is sent.
#[cfg(unix)]
fn like_aalina(info: &str) -> String {
    format!(
        "uci:sh -c 'while read word rest; do echo $word $rest >&2; case $word in \
         uci) echo option name EngineTurn type string default south var south var north; echo uciok;; \
         isready) echo readyok;; position) case $rest in *moves*) move=f;; *) move=A;; esac;; \
         go) echo info {info}; echo bestmove $move;; esac; done'"
    )
}

/// Each side has one move, and North's decides the game.
#[cfg(unix)]
const LAST_MOVES: &str = "--position 1-0-0-0-0-0-0-0-0-0-0-1-2-2-S --games 2 --opening 0";

#[cfg(unix)]
#[test]
fn a_program_is_told_its_side_and_gets_limits_that_it_can_read() {
    let flags = format!("{LAST_MOVES} --depth 3 --nodes 50");
    let output = series([&like_aalina("score cp 0"), "random"], &flags).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let log = String::from_utf8(output.stderr).unwrap();
    let sent = log.lines().filter(|line| line.starts_with("setoption") || line.starts_with("go"));
    let (side, go) =
        (|side| format!("setoption name EngineTurn value {side}"), "go nodes 50 depth 3");
    assert_eq!(Vec::from_iter(sent), [&side("south"), go, &side("north"), go]);
}

#[cfg(unix)]
#[test]
fn the_opponent_can_have_a_time_of_its_own() {
    let program = like_aalina("score cp 0");
    let flags = format!("{LAST_MOVES} --movetime 10 --opponent-movetime 70");
    let output = series([&program, &program], &flags).output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    let times = log.lines().filter_map(|line| line.strip_prefix("go movetime "));
    assert_eq!(Vec::from_iter(times), ["10", "70", "70", "10"]);
}

#[cfg(unix)]
#[test]
fn a_program_that_ignores_its_only_limit_ends_the_match() {
    let flags = format!("{LAST_MOVES} --nodes 50");
    for (info, cause) in [("score cp 0", "counts no nodes"), ("nodes 9000000", "searched 9000000")]
    {
        let output = series([&like_aalina(info), "random"], &flags).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(log.contains("--nodes does not limit") && log.contains(cause), "{log}");
    }
    printed(series([&like_aalina("string from the book"), "random"], &flags));
}
