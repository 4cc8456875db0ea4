//! Times a library of 25,000 games: `cargo bench -p mancala-library [-- FILE]`.
//!
//! With no file it makes Toguz kumalak games of the size that PlayOK's are.

use std::{
    env,
    error::Error,
    fs,
    hint::black_box,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant, SystemTime},
};

use mancala_library::{Continuations, File, Filter, Job, Keeper, Library, News, Spot};
use mancala_rules::{Match, Record, Ruleset, Side};
use mancala_saves::Folder;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

const GAMES: usize = 25_000;
const MOST_MOVES: usize = 110;
const FRAME: Duration = Duration::from_micros(16_667);

fn main() -> Result<(), Box<dyn Error>> {
    let text = match env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(path) => fs::read_to_string(path)?,
        None => random_games()?,
    };
    println!("{} bytes of text", text.len());
    let folder = tempfile::tempdir()?;
    let storage = Folder::new(Some(folder.path().into()));
    let (_, importing) = do_job("import", &storage, Job::Import { name: "games".into(), text });
    let (files, loading) = do_job("next reading", &storage, Job::Load);
    println!("the next reading is {:.1} times as fast", importing.div_duration_f32(loading));
    let sizes = fs::read_dir(folder.path())?.flatten().flat_map(|it| it.metadata());
    println!("{} bytes stored", sizes.map(|it| it.len()).sum::<u64>());

    let mut library = Library::default();
    library.add(files);
    let all = library.find(&Filter::default()).games;
    let (game, _) = library.get(all[all.len() / 2].0).ok_or("the game was just found")?;
    let (player, mut game) = (game.names[0].clone(), game.record()?.game().clone());
    println!("{} games", library.count());
    for moves in [40, 4, 0] {
        game.truncate(moves);
        time(&format!("explore after {moves} moves"), || {
            let mut found = Continuations::default();
            library.explore(&Spot::of(&game), &mut found);
            found
        });
    }
    let part = player.chars().take(3).collect();
    for (what, player) in [("a whole name", player), ("a part of a name", part)] {
        let filter = Filter { player, ..Filter::default() };
        time(&format!("search by {what}"), || library.find(&filter));
    }
    Ok(())
}

/// Also prints the longest stretch in which a page could draw no frame.
fn do_job(what: &str, storage: &Folder, job: Job) -> (Vec<File>, Duration) {
    let ((jobs, inbox), (done, files)) = (async_channel::unbounded(), mpsc::channel());
    let moments = Arc::new(Mutex::new(vec![Instant::now()]));
    let heard = Arc::clone(&moments);
    let now = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
    let keeper = Keeper::new(storage.clone(), inbox, now, move |news| {
        heard.lock().unwrap().push(Instant::now());
        match news {
            News::Loaded(files) => done.send(files).unwrap(),
            News::Imported(it) => done.send(Vec::from_iter(it.unwrap().file)).unwrap(),
            _ => {}
        }
    });
    jobs.try_send(job).unwrap();
    thread::spawn(|| async_io::block_on(keeper.work()));
    let (files, moments) = (files.recv().unwrap(), moments.lock().unwrap());
    let mut stretches = Vec::from_iter(moments.windows(2).map(|pair| pair[1] - pair[0]));
    stretches.sort();
    let (whole, usual) = (stretches.iter().sum::<Duration>(), stretches[stretches.len() / 2]);
    let longest = stretches[stretches.len() - 1];
    println!("{what}: {whole:.2?}, in stretches of {usual:.0?} (median) to {longest:.0?}");
    (files, whole)
}

fn time<T>(what: &str, work: impl Fn() -> T) {
    let mut times = [(); 21].map(|()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    });
    times.sort();
    let median = times[times.len() / 2];
    println!("{what}: {median:.1?}, {:.2}% of a frame", 100.0 * median.div_duration_f32(FRAME));
}

fn random_games() -> Result<String, Box<dyn Error>> {
    let (mut text, mut random) = (String::new(), ChaCha8Rng::seed_from_u64(1));
    for number in 0..GAMES {
        let mut game = Match::new(Ruleset::built_in("toguz")?, Side::South);
        while game.moves().len() < MOST_MOVES
            && let Some(&pit) = game.legal_moves().choose(&mut random)
        {
            game.play_into(pit, &mut ())?;
        }
        let mut record = Record::new(game);
        for tag in "Event Site Date Round Time TimeControl WhiteElo BlackElo".split(' ') {
            record.set_tag(tag, &number.to_string());
        }
        for side in Side::BOTH {
            record.set_name(side, &format!("player{}", random.random_range(0..500)));
        }
        text += &format!("{record}\n");
    }
    Ok(text)
}
