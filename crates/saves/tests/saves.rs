//! Two windows on one folder, with no game. The game's own tests play whole matches through this.

use std::{fs, sync::mpsc};

use async_io::block_on;
use mancala_referee::{
    live::Address,
    tournament::{JoinCode, Pass, PlayerId},
};
use mancala_rules::Record;
use mancala_saves::{
    Analyses, File, Folder, Key, News, Preferences, SettingsFile, Solved, Storage, Store,
    Tournament, Tournaments, Writer,
};
use tempfile::TempDir;

/// Opens a window that reads nothing, makes its changes, and closes it. Returns what it heard.
fn in_a_window(folder: &TempDir, change: impl FnOnce(&Writer)) -> Vec<News> {
    let (sender, heard) = mpsc::channel();
    let storage = Folder::new(Some(folder.path().into()));
    let store = Store::new(storage, move |news| sender.send(news).unwrap());
    change(store.writer());
    store.writer().close();
    block_on(store.write(Ok(())));
    heard.try_iter().collect()
}

fn only_file_in(news: &[News]) -> &File {
    let [News::Read(reading)] = news else { panic!("it did not hear just one reading") };
    let [file] = &reading.files[..] else { panic!("it read {} files", reading.files.len()) };
    file
}

#[test]
fn every_sample_opens_and_merges_with_itself_unchanged() {
    let mut opened = 0;
    for version in fs::read_dir("../../tests/data/saves").unwrap() {
        let entries = block_on(Folder::new(Some(version.unwrap().path())).read(&[""])).unwrap();
        opened += entries.len();
        for (name, text) in entries {
            let file = File::read(Key::parse(&name).unwrap(), &text.unwrap()).unwrap();
            assert!(file.merge(&file) == Some(file.clone()), "{name}");
            assert!(File::read(file.key(), &file.text()) == Ok(file.clone()), "{name}");
        }
    }
    assert_eq!(opened, 10);
}

#[test]
fn each_setting_is_as_it_was_last_chosen_whichever_window_writes_last() {
    let chose = |paths: &[&str], volume, now| {
        let chosen = Preferences { volume, high_contrast: true, ..Preferences::default() };
        let mut file = SettingsFile::default();
        paths.iter().for_each(|path| file.note_choice(path, &chosen, now));
        File::Settings(file)
    };
    let (earlier, later) =
        (chose(&["/volume", "/high_contrast"], 25, 10), chose(&["/volume"], 50, 20));
    for [first, second] in [[earlier.clone(), later.clone()], [later, earlier]] {
        let folder = TempDir::new().unwrap();
        assert!(in_a_window(&folder, |writer| writer.store(first)).is_empty());
        let heard = in_a_window(&folder, |writer| writer.store(second));
        let File::Settings(merged) = only_file_in(&heard) else { panic!("it is not settings") };
        let Preferences { volume, high_contrast, .. } = merged.laid_over(&Preferences::default());
        assert_eq!((volume, high_contrast), (50, true));
    }
}

#[test]
fn help_in_one_window_spoils_a_later_first_try_in_another() {
    let (folder, mut solved) = (TempDir::new().unwrap(), Solved::default());
    in_a_window(&folder, |writer| Solved::default().note_help("a-1", 10, writer));
    let heard = in_a_window(&folder, |writer| solved.solve("a-1", true, 20, writer));
    let File::Solved(id, attempts) = only_file_in(&heard) else { panic!("it is another kind") };
    solved.take_in(id, *attempts);
    assert_eq!(solved.get("a-1").map(|it| (it.solved_at, it.first_try)), Some((20, false)));
}

#[test]
fn each_windows_analyses_are_kept_and_the_oldest_make_way() {
    let (folder, record) = (TempDir::new().unwrap(), |moves| Record::parse(moves).unwrap());
    in_a_window(&folder, |writer| {
        let mut analyses = Analyses::default();
        (1..=10).for_each(|id| analyses.keep(id, record("A"), id, writer));
        analyses.keep(11, record("[Variant \"Kalah\"]"), 11, writer);
        assert_eq!((analyses.all().count(), analyses.left_open().unwrap().id), (10, 11));
    });
    let heard =
        in_a_window(&folder, |writer| Analyses::default().keep(12, record("B"), 12, writer));
    let File::Analyses(merged) = only_file_in(&heard) else { panic!("it is another kind") };
    assert_eq!(Vec::from_iter(merged.all().map(|it| it.id)), [12, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn a_tournament_keeps_the_role_that_each_window_took_and_outlasts_those_that_were_watched() {
    let pass = |code: &str, token: Option<&str>, player| {
        let (server, code) = (Address::parse("localhost").unwrap(), JoinCode::parse(code).unwrap());
        Tournament::new(Pass { server, code, token: token.map(String::from), player })
    };
    let folder = TempDir::new().unwrap();
    in_a_window(&folder, |writer| {
        let mut kept = Tournaments::default();
        kept.keep(pass("KX742M", Some("organiser"), None), 1, writer);
        for letter in JoinCode::LETTERS.chars() {
            kept.keep(pass(&format!("22222{letter}"), None, None), 2, writer);
        }
    });
    let mut joined = pass("KX742M", Some("player"), Some(PlayerId(3)));
    joined.is_open = true;
    let heard = in_a_window(&folder, |writer| Tournaments::default().keep(joined, 100, writer));
    let File::Tournaments(merged) = only_file_in(&heard) else { panic!("it is another kind") };
    let [both] = Vec::from_iter(merged.waiting(100))[..] else { panic!("it is not the only one") };
    let tokens = [both.pass_to_decide(), both.pass_to_play()].map(|it| it.token.unwrap());
    assert_eq!(tokens, ["organiser", "player"]);
    assert_eq!((merged.all().count(), merged.waiting(u64::MAX).count()), (Tournaments::MOST, 0));
    assert_eq!([100, u64::MAX].map(|now| merged.left_open(now).is_some()), [true, false]);
}
