//! The runner's share of the CPU time in a tournament of 30 starters at 10 games a pair, on Linux.
//!
//! Each row's bots think for some microseconds of CPU time before a random move. Arguments choose
//! other times: `cargo bench -p mancala-cli --bench tournament -- 5000`.

use std::{
    env, fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

const BOTS: usize = 30;
/// Linux counts CPU time in these.
const TICKS_A_SECOND: f64 = 100.0;

fn main() {
    let asked = Vec::from_iter(env::args().filter_map(|word| word.parse::<u32>().ok()));
    println!(
        "| Thought for a move | On the clock | The bots' CPU time | The runner's | Its share |"
    );
    println!("| ---: | ---: | ---: | ---: | ---: |");
    for micros in if asked.is_empty() { vec![0, 500, 1000] } else { asked } {
        let began = Instant::now();
        let [runner, bots] = cpu_seconds(micros);
        let (clock, share) = (began.elapsed().as_secs_f64(), 100.0 * runner / (runner + bots));
        println!("| {micros} µs | {clock:.1} s | {bots:.1} s | {runner:.1} s | {share:.1}% |");
    }
}

/// The runner's, and that of all its bots.
fn cpu_seconds(micros: u32) -> [f64; 2] {
    let folder = tempfile::tempdir().expect("there is room for files");
    let thought = format!(
        "import time\n    end = time.process_time() + {micros} / 1e6\n    \
         while time.process_time() < end: pass\n    return random"
    );
    let bot = include_str!("../../../bots/starter.py").replace("return random", &thought);
    fs::write(folder.path().join("bot.py"), bot).expect("there is room for files");
    let mut runner = Command::new(env!("CARGO_BIN_EXE_mancala-cli"))
        .args("tournament --games 10 --grace 10000 --random-seed 1 --records games".split(' '))
        .args(["uci:python3 bot.py"; BOTS])
        .current_dir(folder.path())
        .stdout(Stdio::null())
        .spawn()
        .expect("cargo has built the program");
    // Until it is waited for, a process that has ended still shows its time and its children's.
    let times = loop {
        thread::sleep(Duration::from_millis(50));
        let state = fs::read_to_string(format!("/proc/{}/stat", runner.id()));
        if let Some((_, fields)) = state.expect("this is Linux").split_once(") Z ") {
            break Vec::from_iter(fields.split(' ').skip(10).take(4).flat_map(str::parse::<f64>));
        }
    };
    assert!(runner.wait().is_ok_and(|status| status.success()), "the tournament failed");
    [times[0] + times[1], times[2] + times[3]].map(|ticks| ticks / TICKS_A_SECOND)
}
