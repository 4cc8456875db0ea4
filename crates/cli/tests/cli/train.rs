//! `train`, and how other commands come to use what it made.

use std::{fs, path::Path, process::Command};

use crate::{bad_input::assert_refused, cli};

const OWN_GAME: &str = "--game ../../assets/games/examples/long-table.ron";

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}

#[test]
fn a_random_seed_gives_the_same_network_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|threads| {
        let path = folder.path().join(threads);
        let mut train = cli("train --game mangala --positions 15000 --random-seed 5 --out");
        assert_eq!(Path::new(&output(train.arg(&path).env("RAYON_NUM_THREADS", threads))), path);
        fs::read(path).unwrap()
    });
    assert!(one == three);
}

/// Only there can a test move the data folder.
#[cfg(target_os = "linux")]
#[test]
fn later_commands_use_the_network_and_name_it_if_it_is_damaged() {
    let data = tempfile::tempdir().unwrap();
    let in_data = |arguments: &str| {
        let mut command = cli(arguments);
        command.env("XDG_DATA_HOME", data.path());
        command
    };
    let series = format!("match crafty hard {OWN_GAME} --games 20 --random-seed 1");
    let wins = || -> u32 {
        let tally = output(&mut in_data(&series));
        tally.lines().last().unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    assert!(wins() > 12, "with no network, a learned level is still above the one below");
    let path = output(&mut in_data(&format!("train {OWN_GAME} --positions 1 --random-seed 1")));
    assert!(Path::new(&path).starts_with(data.path()));
    assert!(wins() < 8, "one position teaches nothing");

    fs::write(&path, &fs::read(&path).unwrap()[..1000]).unwrap();
    assert_refused(&mut in_data(&series), &[&path, "damaged"]);
    assert_eq!(
        output(&mut in_data("best --level hard --position 1-0-0-0-0-0-4-4-4-4-9-4-10-10-S")),
        "A"
    );
}

#[test]
fn what_could_not_be_kept_is_refused_before_any_training() {
    assert_refused(&mut cli("train --game oware"), &["Oware", "--out"]);
    assert_refused(&mut cli("train --positions 0"), &["--positions"]);
    assert_refused(&mut cli("train --out no/such/folder/x.bin"), &["no/such/folder"]);
    assert_refused(&mut cli("train --out src"), &["src", "not a plain file"]);
}
