//! `solve --checkpoint`, and `check` on its files.

use std::{fs, path::Path, process::Command};

use crate::{bad_input::assert_refused, cli};

const POSITION: &str = "--position 6-2-0-3-1-6-6-8-0-0-1-0-14-13-N";

fn solve(flags: &str, path: &Path) -> Command {
    let mut command = cli(&format!("solve {flags} --checkpoint"));
    command.arg(path);
    command
}

fn check(flags: &str, path: &Path) -> Command {
    let mut command = cli(&format!("check --random-seed 1 {flags}"));
    command.arg(path);
    command
}

/// Standard output, and the first line of standard error.
#[track_caller]
fn finish(mut command: Command) -> (String, String) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let [printed, log] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (printed, log.lines().next().unwrap_or_default().into())
}

#[test]
fn a_later_run_goes_on_from_the_file_whatever_its_flags() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let (printed, log) = finish(solve(POSITION, &path));
    assert!(printed.ends_with(":+4\n") && log.starts_with("saving to "), "{printed} {log}");

    let (again, log) = finish(solve(&format!("{POSITION} --memory 1M --threads 1"), &path));
    assert!(again == printed && log.contains("proof\": margin +4, "), "{again} {log}");
    let (all, log) = finish(solve(&format!("{POSITION} --all"), &path));
    assert!(all == "a:+4 b:-8 e:+4\n" && log.contains("..+4 "), "{all} {log}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_proof_and_then_ends_the_program() {
    use std::{
        io::{BufRead, BufReader},
        os::unix::process::ExitStatusExt,
        process::Stdio,
        sync::{Arc, atomic::AtomicBool},
    };

    use signal_hook::consts::SIGHUP;

    let folder = tempfile::tempdir().unwrap();
    let (path, mut last_stop) = (folder.path().join("proof"), String::new());
    // A signal that is handled here has its usual effect in a child, even under `nohup`.
    signal_hook::flag::register(SIGHUP, Arc::new(AtomicBool::new(false))).unwrap();
    for signal in [1, 2, 15] {
        let mut command = solve("--position 9-9-9-9-9-9-9-9-9-9-9-9-0-0-S --memory 8M", &path);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = log.next().unwrap();
        // The first report of progress shows that there is work to save.
        log.next();
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let last = log.last().unwrap();
        let output = child.wait_with_output().unwrap();

        assert_eq!((output.status.signal(), output.stdout.len()), (Some(signal), 0));
        assert!(first.contains(&last_stop), "{first} after {last_stop}");
        let saved = last.strip_prefix("stopped and saved: ").unwrap();
        last_stop = saved.split_once(" nodes").unwrap().0.into();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

/// Runs the command after these lines of shell.
#[cfg(unix)]
fn after(lines: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{lines}; exec "$0" "$@""#)]);
    shell.arg(command.get_program()).args(command.get_args());
    shell
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hang_up_is_ignored() {
    use std::{
        io::{BufRead, BufReader},
        process::Stdio,
    };

    let folder = tempfile::tempdir().unwrap();
    let command = solve("--seeds 6 --cold --memory 8M --threads 1", &folder.path().join("proof"));
    let mut child = after("trap '' HUP", &command).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    log.next();
    let kill = format!("kill -1 {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let next = log.next().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(next.starts_with("margin "), "{next}");
}

/// The limit on a file's size kills the program at its first write.
#[cfg(target_os = "linux")]
#[test]
fn a_kill_in_the_middle_of_a_save_leaves_no_file_behind() {
    let folder = tempfile::tempdir().unwrap();
    let command = solve(POSITION, &folder.path().join("proof"));
    assert_eq!(after("ulimit -c 0; ulimit -f 0", &command).output().unwrap().status.code(), None);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_file_that_cannot_be_believed_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    finish(solve(POSITION, &path));
    let sound = fs::read(&path).unwrap();
    let cases: [(&str, &[u8], _); 5] = [
        (POSITION, &sound[..sound.len() - 1], "damaged"),
        (POSITION, b"My notes\n", "not a saved proof"),
        (POSITION, b"", "not a saved proof"),
        ("--seeds 3", &sound, "another position"),
        (&format!("{POSITION} --empty-capture"), &sound, "without empty capture"),
    ];
    for (flags, contents, cause) in cases {
        fs::write(&path, contents).unwrap();
        assert_refused(&mut solve(flags, &path), &["--checkpoint", "proof\"", cause]);
        assert_eq!(fs::read(&path).unwrap(), contents);
    }
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing/proof");
    assert_refused(&mut solve("--seeds 6 --cold", &missing), &["cannot write", "missing"]);
    assert_refused(&mut solve("--seeds 6 --cold", folder.path()), &["not a plain file"]);
}

#[test]
fn the_plain_solver_agrees_under_each_rule() {
    for rule in ["", "--empty-capture", "--game mangala"] {
        let (folder, setup) = (tempfile::tempdir().unwrap(), format!("{POSITION} {rule}"));
        let path = folder.path().join("proof");
        finish(solve(&format!("{setup} --all --threads 1"), &path));
        let (printed, _) = finish(check(&format!("{setup} --samples 40 --most-seeds 20"), &path));
        assert!(
            printed.starts_with("random seed 1: ") && printed.ends_with("\n40 positions agree\n")
        );

        let mut too_few = check(&format!("{setup} --most-seeds 1"), &path);
        assert_refused(&mut too_few, &["--most-seeds", "smallest"]);
        assert_refused(&mut check("", &path), &["<FILE>", "it is a proof"]);
    }
    assert_refused(&mut check("", Path::new("missing")), &["<FILE>", "missing"]);
}

#[test]
fn the_plain_solver_finds_a_false_bound_that_the_checksum_cannot() {
    let (folder, setup) =
        (tempfile::tempdir().unwrap(), "--position 1-1-2-2-2-0-0-1-1-4-1-0-11-10-S");
    let path = folder.path().join("proof");
    finish(solve(setup, &path));
    let mut bytes = fs::read(&path).unwrap();
    // The last entry now says that its mover gains nothing at all.
    bytes.truncate(bytes.len() - 7);
    bytes.extend([0, 0, 1]);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    fs::write(&path, bytes).unwrap();
    assert_refused(&mut check(&format!("{setup} --samples 1000000"), &path), &["proof is wrong"]);
}
