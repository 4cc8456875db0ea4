//! Files that are imported, stored, searched and explored, with no game.

use std::{
    collections::{BTreeMap, HashSet},
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use mancala_library::{
    Continuations, Filter, GameResult, Imported, Job, Keeper, Library, News, Spot,
};
use mancala_rules::{Match, Record, Ruleset, Side};
use mancala_saves::{Entries, Folder, Storage, StorageError, Swap};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

const CLUB: &str = r#"
[White "Ali"] [Black "Bo"] [WhiteElo "1500"] [Date "2024.12.26"] 1. 76 98 2. 22 1-0
[White "Alibek"] [Black "Ali"] 1. 76 87 1-0
[White "Айдос"] [Black "Bo"] 1. 98 98 1/2-1/2
[White "Bo"] [Black "Cy"] 1. 77 *
[White "Bo"] [Black "Ali"] 1. 76 98 0-1
"#;

/// Storage that holds only so many bytes, as a browser's does.
#[derive(Clone)]
struct Memory {
    texts: Arc<Mutex<BTreeMap<String, String>>>,
    room: usize,
}

impl Memory {
    fn of(room: usize) -> Self {
        Self { texts: Arc::default(), room }
    }

    fn keys(&self) -> Vec<String> {
        self.texts.lock().unwrap().keys().cloned().collect()
    }

    fn used(&self) -> usize {
        self.texts.lock().unwrap().values().map(String::len).sum()
    }
}

impl Storage for Memory {
    async fn read(&self, prefixes: &[&str]) -> Result<Entries, StorageError> {
        let texts = self.texts.lock().unwrap();
        let wanted = texts.iter().filter(|(key, _)| prefixes.iter().any(|it| key.starts_with(it)));
        Ok(wanted.map(|(key, text)| (key.clone(), Ok(text.clone()))).collect())
    }

    async fn swap(
        &self,
        key: &str,
        expected: Option<&str>,
        text: Option<&str>,
    ) -> Result<Swap, StorageError> {
        let (used, mut texts) = (self.used(), self.texts.lock().unwrap());
        match text {
            _ if texts.get(key).map(String::as_str) != expected => {
                return Ok(Swap::Found(texts.get(key).cloned()));
            }
            Some(text) if used + text.len() > self.room => return Err(StorageError::Full),
            Some(text) => texts.insert(key.into(), text.into()),
            None => texts.remove(key),
        };
        Ok(Swap::Done)
    }

    async fn set_aside(&self, _: &str) -> Result<(), StorageError> {
        unreachable!("the library sets nothing aside")
    }

    async fn wait(_: Duration) {}
}

/// Opens a window, does the job, and closes it.
fn news_of(storage: &impl Storage, job: Job) -> Vec<News> {
    let ((jobs, inbox), (sender, heard)) = (async_channel::unbounded(), mpsc::channel());
    jobs.try_send(job).unwrap();
    drop(jobs);
    let keeper = Keeper::new(storage.clone(), inbox, || 7, move |news| sender.send(news).unwrap());
    async_io::block_on(keeper.work());
    heard.try_iter().collect()
}

fn import(storage: &Memory, text: &str) -> Imported {
    let job = Job::Import { name: "club.pgn".into(), text: text.into() };
    let Some(News::Imported(Ok(imported))) = news_of(storage, job).pop() else { panic!() };
    imported
}

fn load(storage: &impl Storage) -> Library {
    let Some(News::Loaded(files)) = news_of(storage, Job::Load).pop() else { panic!() };
    let mut library = Library::default();
    library.add(files);
    library
}

fn library_of(texts: &[&str]) -> Library {
    let storage = Memory::of(usize::MAX);
    texts.iter().for_each(|text| assert!(import(&storage, text).not_kept.is_none()));
    load(&storage)
}

fn numbers(library: &Library, filter: Filter) -> Vec<usize> {
    library.find(&filter).games.iter().map(|&(it, _)| library.get(it).unwrap().0.number).collect()
}

fn explore(library: &Library, game: &Match) -> Vec<(char, u32, [u32; 3])> {
    let mut found = Continuations::default();
    library.explore(&Spot::of(game), &mut found);
    let moves = found.moves(game.position().to_move()).into_iter();
    moves.map(|(pit, tally)| (pit.letter(), tally.games(), tally.finished())).collect()
}

fn after(game: &str, moves: &str) -> Match {
    let mut game = Match::new(Ruleset::built_in(game).unwrap(), Side::South);
    game.play_text(moves).unwrap();
    game
}

fn random_games(game: &str, count: usize) -> (Vec<Match>, String) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let play = |_| {
        let mut game = after(game, "");
        while let Some(&pit) = game.legal_moves().choose(&mut random) {
            game.play(pit).unwrap();
        }
        game
    };
    let games = Vec::from_iter((0..count).map(play));
    let text = games.iter().map(|game| format!("{}\n", Record::new(game.clone()))).collect();
    (games, text)
}

#[test]
fn a_faulty_game_is_named_and_the_others_come_back_whole() {
    let storage = Memory::of(usize::MAX);
    let commented = "[South \"Di\"] [Mood \"<b>\\\"\"]\n1. A { so\tso } c ( d ) *";
    let imported = import(&storage, &format!("{CLUB}{commented}"));
    assert_eq!(Vec::from_iter(imported.faults.iter().map(|it| it.0)), [4]);

    let library = load(&storage);
    let found = library.find(&Filter::default());
    assert!(found.is_mixed);
    let [first, last] = [0, 4].map(|index| library.get(found.games[index].0).unwrap().0);
    assert_eq!(
        (first.ratings, &*first.date, first.result),
        ([1500, 0], "2024.12.26", GameResult::Won)
    );
    assert_eq!(last.record(), Ok(Record::parse(commented).unwrap()));
}

#[test]
fn games_are_found_by_player_and_by_that_players_result() {
    let library = library_of(&[CLUB]);
    let (won, lost) = (Some(GameResult::Won), Some(GameResult::Lost));
    for (player, result, expected) in [
        ("", None, &[1, 2, 3, 5][..]),
        ("", won, &[1, 2]),
        (" ALI ", None, &[1, 2, 5]),
        ("ali", won, &[1, 5]),
        ("ali", lost, &[2]),
        ("alib", None, &[2]),
        ("bo ali", lost, &[1, 5]),
        ("айД", Some(GameResult::Drawn), &[3]),
        ("nobody", None, &[]),
    ] {
        let filter = Filter { player: player.into(), result, ..Filter::default() };
        assert_eq!(numbers(&library, filter), expected, "{player} {result:?}");
    }
    let position = Some(Spot::of(&after("toguz", "G")));
    assert_eq!(numbers(&library, Filter { position, ..Filter::default() }), [1, 2, 5]);
}

#[test]
fn a_game_counts_once_and_stays_for_as_long_as_any_file_has_it() {
    let commented = CLUB.replace("2. 22", "{ ! } 2. 22") + "[White \"Di\"] 1. 98 1-0";
    let mut library = library_of(&[CLUB, &CLUB.replace('\n', "\r\n"), &CLUB.repeat(2), &commented]);
    assert_eq!((library.files().len(), library.count()), (2, 5));
    assert_eq!(explore(&library, &after("toguz", "")), [('G', 3, [2, 0, 1]), ('I', 2, [1, 1, 0])]);

    let larger = library.files().iter().find(|file| file.count() == 5).unwrap().head.id;
    library.remove(larger);
    assert_eq!(explore(&library, &after("toguz", "")), [('G', 3, [2, 0, 1]), ('I', 1, [0, 1, 0])]);
}

#[test]
fn the_explorer_agrees_with_a_plain_count_through_transpositions_too() {
    let (mut games, text) = random_games("bestemshe", 600);
    let mut seen = HashSet::new();
    games.retain(|game| seen.insert(game.moves_text()));
    let (library, mut transposed) = (library_of(&[&text, CLUB]), 0);
    for (game, moves) in games.iter().take(60).flat_map(|it| [0, 1, 3, 5].map(|moves| (it, moves)))
    {
        let mut here = game.clone();
        here.truncate(moves);
        let mut expected = BTreeMap::new();
        for other in &games {
            let Some(at) = other.positions().iter().position(|it| it == here.position()) else {
                continue;
            };
            if at < other.moves().len() {
                transposed += usize::from(other.moves()[..at] != *here.moves());
                let result = GameResult::of(Some(other.position().score().leader()));
                expected.entry(other.moves()[at].letter()).or_insert([0; 3])[result as usize] += 1;
            }
        }
        let found = explore(&library, &here);
        assert!(found.is_sorted_by(|one, next| one.1 >= next.1));
        assert_eq!(BTreeMap::from_iter(found.iter().map(|it| (it.0, it.2))), expected);
    }
    assert!(transposed > 0);
}

#[test]
fn games_with_the_same_board_are_kept_apart_but_not_one_that_was_played_out() {
    let games = "[Variant \"Kalah\"] 1. A\n[Variant \"Oware\"] 1. B\n[PlayOut \"yes\"] 1. B";
    let library = library_of(&[&games.replace("[P", "[South \"Ana\"] [P")]);
    assert_eq!(explore(&library, &after("kalah", "")), [('A', 1, [0; 3])]);
    assert_eq!(explore(&library, &after("oware", "")), [('B', 2, [0; 3])]);
}

#[test]
fn a_file_is_kept_only_if_room_is_left_for_saves_and_gives_its_own_up_for_them() {
    let (_, text) = random_games("kalah", 600);
    let ample = Memory::of(usize::MAX);
    import(&ample, &text);
    for room in [ample.used() + 1000, ample.used() / 2 + (2 << 20)] {
        let tight = Memory::of(room);
        let imported = import(&tight, &text);
        assert_eq!((imported.not_kept, tight.used()), (Some(StorageError::Full), 0));
        assert_eq!(imported.file.map(|file| (file.count(), file.is_kept)), Some((600, false)));
    }
    ample.texts.lock().unwrap().insert("settings".into(), "()".into());
    let news = news_of(&ample, Job::MakeRoom);
    assert!(matches!(news[..], [News::HasFiles, News::Dropped(_)]));
    assert_eq!(ample.keys(), ["settings"]);
}

#[test]
fn a_damaged_file_is_told_of_and_can_be_mended_or_removed() {
    let (storage, (_, text)) = (Memory::of(usize::MAX), random_games("kalah", 300));
    import(&storage, &text);
    let [_, second_part, head] = &storage.keys()[..] else { panic!("{:?}", storage.keys()) };
    let is_told = || news_of(&storage, Job::Load).iter().any(|it| matches!(it, News::Damaged(_)));
    storage.texts.lock().unwrap().get_mut(second_part).unwrap().truncate(900);
    assert!(is_told() && load(&storage).count() == 256);
    import(&storage, &text);
    assert!(!is_told() && load(&storage).count() == 300);

    storage.texts.lock().unwrap().insert(head.clone(), "(version: 2)".into());
    assert!(is_told());
    news_of(&storage, Job::Remove(load(&storage).files()[0].head.clone()));
    assert_eq!(storage.used(), 0);
}

#[test]
fn the_sample_of_the_stored_format_opens() {
    let library = load(&Folder::new(Some("tests/samples".into())));
    assert_eq!(library.files()[0].head.name, "club.pgn");
    let found = library.find(&Filter { player: "Айдос".into(), ..Filter::default() });
    let record = library.get(found.games[0].0).unwrap().0.record().unwrap();
    assert_eq!((record.game().moves_text(), record.name(Side::North)), ("Ii".into(), Some("Bo")));
}
