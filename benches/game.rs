//! Frames and memory on the desktop. Each figure is measured in a real window under Xvfb, in
//! a process of its own, because a process can open only one event loop.

use std::{
    env,
    process::{self, Command},
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::{Duration, Instant},
};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};
use mancala::harness::MatchEnded;

const BENCHMARKS: [(&str, &str, fn(&mut App)); 3] = [
    ("rest", "--moves C", rest),
    ("relay", "--game sungka --watch --south sharp --north sharp --random-seed 1", relay),
    ("demo", "--watch --size 320x320 --speed 1000 --random-seed 1", demo),
];

fn main() {
    let chosen = env::args().nth(1).unwrap_or_default();
    if let Some((_, flags, probe)) = BENCHMARKS.into_iter().find(|(name, ..)| *name == chosen) {
        let folder = env::var("MANCALA_BENCH_FOLDER").expect("the parent process names it");
        let args: Vec<_> = flags.split(' ').chain(["--data-dir", &folder]).collect();
        mancala::harness::windowed(&args).unwrap().add_plugins(probe).run();
        return;
    }
    for (name, ..) in BENCHMARKS {
        let folder = tempfile::tempdir().unwrap();
        let mut child = Command::new("xvfb-run");
        child
            .args(["-a", "-s", "-screen 0 1280x720x24"])
            .arg(env::current_exe().unwrap())
            .arg(name);
        let output = child.env("MANCALA_BENCH_FOLDER", folder.path()).output().unwrap();
        print!("{}", String::from_utf8_lossy(&output.stdout));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

fn rest(app: &mut App) {
    static FRAMES: AtomicU32 = AtomicU32::new(0);
    app.add_systems(Last, || _ = FRAMES.fetch_add(1, Ordering::Relaxed));
    thread::spawn(|| {
        let frames_in = |seconds| {
            thread::sleep(Duration::from_secs(seconds));
            FRAMES.swap(0, Ordering::Relaxed)
        };
        println!("At rest: {} frames while starting, then {} in 10 s", frames_in(8), frames_in(10));
        process::exit(0);
    });
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Probe {
    BeforeUpdate,
    AfterUpdate,
    AfterLast,
}

#[derive(Resource, Default)]
struct Timings {
    began: Option<Instant>,
    update: Vec<Duration>,
    to_the_end: Vec<Duration>,
}

/// Times the frames in which seeds are in hand.
fn relay(app: &mut App) {
    const FRAMES: usize = 2000;
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Probe::BeforeUpdate);
    order.insert_after(Update, Probe::AfterUpdate);
    order.insert_after(Last, Probe::AfterLast);
    let begin = |mut timings: ResMut<Timings>, texts: Query<(&Text, &InheritedVisibility)>| {
        let sowing = texts.iter().any(|(text, shown)| shown.get() && text.ends_with("in hand"));
        timings.began = sowing.then(Instant::now);
    };
    let after_update = |mut timings: ResMut<Timings>| {
        let elapsed = timings.began.map(|began| began.elapsed());
        timings.update.extend(elapsed);
    };
    let after_last = |timings: ResMut<Timings>| {
        let Timings { began, update, to_the_end } = timings.into_inner();
        to_the_end.extend(began.map(|began| began.elapsed()));
        if update.len() == FRAMES {
            for (what, times) in
                [("the game's systems", update), ("with Bevy's layout and text", to_the_end)]
            {
                times.sort();
                let (median, slow) = (times[FRAMES / 2], times[FRAMES * 99 / 100]);
                println!("Sungka relays, {what}: median {median:.2?}, 99th percentile {slow:.2?}");
            }
            process::exit(0);
        }
    };
    app.init_resource::<Timings>()
        .add_systems(Probe::BeforeUpdate, begin)
        .add_systems(Probe::AfterUpdate, after_update)
        .add_systems(Probe::AfterLast, after_last);
}

/// Samples the world at the end of a match.
fn demo(app: &mut App) {
    let sample = |_: On<MatchEnded>,
                  all: Query<()>,
                  images: Res<Assets<Image>>,
                  mut ended: Local<u32>| {
        *ended += 1;
        let matches = *ended;
        if matches == 10 || matches.is_multiple_of(50) {
            let megabytes = memory_stats::memory_stats().unwrap().physical_mem as f64 / 1e6;
            let (entities, images) = (all.count(), images.len());
            println!(
                "After demo match {matches}: {entities} entities, {images} images, {megabytes:.1} MB"
            );
        }
        if matches == 200 {
            process::exit(0);
        }
    };
    app.add_observer(sample);
}
