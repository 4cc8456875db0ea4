//! Bad input gets one line that names the cause and the place, and exit status 2.

use std::{fs, io, process::Command};

use crate::cli;

#[track_caller]
pub fn assert_refused(command: &mut Command, words: &[&str]) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{command:?}: {message}");
    assert_eq!(message.lines().count(), 1, "{command:?}: {message}");
    assert!(output.stdout.is_empty(), "{command:?}");
    assert!(words.iter().all(|word| message.contains(word)), "{command:?}: {message}");
}

#[test]
fn bad_arguments() {
    let finished = "--position 0-0-0-0-0-1-1-0-0-0-0-0-0-0-S --moves F";
    let opening = "--position 7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-S-1-S";
    let cases: &[(&str, &[&str])] = &[
        ("", &["subcommand", "replay"]),
        ("reply", &["'reply'", "'replay'"]),
        ("replay --colour red", &["--colour"]),
        ("replay --moves", &["--moves"]),
        ("replay --moves CC", &["--moves", "move 2", "empty"]),
        ("replay --moves C?", &["--moves", "move 2", "?"]),
        ("replay --game chess", &["--game", "chess", "sungka"]),
        ("replay --game missing.ron", &["--game", "missing.ron"]),
        ("replay --first west", &["--first", "west"]),
        ("replay --seeds 9", &["--seeds", "9"]),
        ("replay --rounds 3", &["--rounds", "Kalah"]),
        ("replay --play-out", &["--play-out", "Kalah"]),
        ("replay --together", &["--together", "Kalah"]),
        ("replay --game mangala --empty-capture", &["--empty-capture", "Mangala"]),
        ("replay --game toguz --seeds 5", &["--seeds", "Toguz kumalak"]),
        (&format!("replay --game sungka --together {opening}"), &["--position", "--together"]),
        (&format!("replay --game sungka {opening}+chosen"), &["--position", "two hands"]),
        ("replay --position 4-4", &["--position", "2 fields"]),
        ("replay --position 250-4-4-4-4-4-4-4-4-4-4-4-0-0-S", &["--position", "250"]),
        ("replay --position 4-4 --seeds 4", &["--position", "--seeds"]),
        ("replay --start odd", &["--start", "odd"]),
        ("replay --position 4-4 --start usual", &["--position", "--start"]),
        ("replay --start fair --game oware", &["--start fair", "Oware"]),
        ("replay --start fair --seeds 5", &["--seeds", "--start fair"]),
        ("replay --start random --game sungka --rounds 2", &["--rounds", "--start random"]),
        ("replay --start random --game sungka --together", &["--together", "--start random"]),
        ("match easy easy --start random --moves A", &["--moves", "--start"]),
        ("replay --record missing.ogn", &["--record", "missing.ogn"]),
        ("replay --record tests/data/opening.ogn --moves a", &["--record", "--moves"]),
        (
            "replay --record tests/data/opening.ogn --empty-capture",
            &["--record", "--empty-capture"],
        ),
        ("perft", &["DEPTH"]),
        ("perft -1", &["DEPTH", "-1"]),
        ("perft 21", &["DEPTH", "20"]),
        ("best", &["--level"]),
        ("best --level sharp", &["--level", "sharp", "rookie, easy"]),
        (&format!("best --level easy {finished}"), &["over", "1:1"]),
        (&format!("match easy easy {finished}"), &["over", "1:1"]),
        ("best --level perfect --seeds 6", &["--level", "perfect", "expert"]),
        ("bench --nodes 0", &["--nodes", "0"]),
        ("uci --game chess", &["--game", "chess"]),
        ("match easy", &["OPPONENT"]),
        ("match easy grand", &["OPPONENT", "grand"]),
        ("match easy easy --games 0", &["--games", "even"]),
        ("match easy easy --games 7", &["--games", "even"]),
        ("match easy easy --games -2", &["--games", "even"]),
    ];
    for (arguments, words) in cases {
        assert_refused(&mut cli(arguments), words);
    }
}

#[test]
fn line_breaks_in_an_argument_stay_on_one_line() {
    for flag in ["--game", "--seeds", "--first", "--position", "--record"] {
        assert_refused(cli("replay").args([flag, "one\r\n\ntwo"]), &[flag]);
    }
}

#[test]
fn a_long_argument_is_not_echoed_whole() {
    let junk = "x".repeat(10_000);
    for flag in ["best --level", "replay --seeds", "replay --record", "replay --game", "replay"] {
        let output = cli(flag).arg(&junk).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{flag}");
        assert!(output.stderr.len() < 700, "{flag}");
    }
}

#[test]
fn bad_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.txt");
    let too_many_pits = include_str!("../data/small.ron").replace("pits: 4", "pits: 10");
    let too_large = vec![b' '; (1 << 20) + 1];
    let cases: [(_, &[u8], _); 6] = [
        ("--game", too_many_pits.as_bytes(), "`pits`"),
        ("--game", b"(\n\n?", "line 3"),
        ("--game", &too_large, "1 MiB"),
        ("--record", b"[Variant \"Kalah\"]\n1. A A b", "line 2"),
        ("--record", b"\n\xff\xd8\xff\xe0", "line 2"),
        ("--record", &too_large, "1 MiB"),
    ];
    for (flag, contents, cause) in cases {
        fs::write(&path, contents).unwrap();
        assert_refused(cli("replay").arg(flag).arg(&path), &[flag, "bad.txt", cause]);
    }
}

#[test]
fn a_rules_file_that_starts_together_takes_no_position() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("together.ron");
    let sungka = include_str!("../../../../assets/games/sungka.ron");
    fs::write(&path, sungka.replace("relay: true", "relay: true, together: true")).unwrap();
    let mut command = cli("replay --position 1-7-7-7-7-7-7-7-7-7-7-7-7-7-6-0-S-1-S --game");
    assert_refused(command.arg(path), &["--position", "needs the opening position"]);
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_not_read_to_its_end() {
    assert_refused(&mut cli("replay --game /dev/zero"), &["1 MiB"]);
    assert_refused(&mut cli("replay --record /dev/zero"), &["64 MiB"]);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    assert_refused(cli("replay").stdout(writer), &["standard output"]);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_named() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    assert_refused(cli("replay --moves").arg(OsStr::from_bytes(b"CF\xff")), &["CF", "UTF-8"]);
}
