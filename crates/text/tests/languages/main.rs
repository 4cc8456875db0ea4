//! Checks each folder of `assets/locales/` against the English one. `ONLY=es` checks just that one.

mod faults;
mod messages;

use std::{env, path::Path};

use faults::faults;
use mancala_text::{Catalogue, Locale, say};
use messages::Messages;

#[test]
fn every_language_is_whole_and_sound() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/locales");
    let (english, only) = (Messages::in_folder(&locales.join("en")), env::var("ONLY").ok());
    let codes =
        locales.read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let codes: Vec<_> =
        codes.filter(|code| only.as_ref().is_none_or(|only| only == code)).collect();
    assert!(!codes.is_empty(), "there is no such folder");
    let mut all = Vec::new();
    for code in codes {
        let found = faults(&code, &Messages::in_folder(&locales.join(&code)), &english);
        all.extend(found.iter().map(|fault| format!("{code}: {fault}")));
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let read = |source: &str| {
        let mut messages = Messages::default();
        messages.add(&source.replace(" [", "\n [").replace(" *[", "\n *[").replace(" ;", "\n"));
        messages
    };
    let english = read("a = { $n -> [one] { $n } seed *[other] { $n } seeds ;} ;b = { $name } won");
    let sound = "a = { $n -> [one] { $n } а [few] б [many] в *[other] г ;} ;b = Победа: { $name }";
    assert_eq!(faults("ru", &read(sound), &english), [""; 0]);
    for (from, to, fault) in [
        ("b = Победа: { $name }", "", "b: it is missing"),
        ("b =", "c = д ;b =", "c: nothing uses it"),
        ("{ $name }", "{ $name } { $nom }", "b: it is not given $nom"),
        ("{ $name }", "", "b: it leaves out $name"),
        ("{ $name }", "{ $name } { pit }", "b: there is no pit"),
        ("{ $name }", "{ $name }у", "b: $name is a name, and takes no ending"),
        (" [few] б", "", "a: $n lacks the plural [few]"),
        (" [few] б", " [few] б [yes] б", "a: $n is never [yes]"),
        ("Победа", "勝", "b: the font lacks '勝'"),
        ("b =", "?? ;b =", "this is not Fluent: ??"),
    ] {
        assert_eq!(faults("ru", &read(&sound.replace(from, to)), &english), [fault]);
    }
}

#[test]
fn regional_and_older_codes_find_their_language_and_any_other_gets_english() {
    for (wanted, code) in [
        ("es-MX", "es"),
        ("tl", "fil"),
        ("in_ID", "id"),
        ("TR_tr.UTF-8", "tr"),
        ("de fr-CA en", "fr"),
        ("en-GB ru", "en"),
        ("fi", "en"),
        ("", "en"),
    ] {
        assert_eq!(Locale::choose(wanted.split(' ')).code, code, "{wanted}");
    }
}

#[test]
fn numbers_and_dates_follow_the_language() {
    let russian = Catalogue::built_in(Locale::choose(["ru"]));
    let words = russian.words();
    assert_eq!(words.signed(-3.4, 1), "−3,4");
    assert!(say!(words, "speed-factor", speed = 0.5_f32).contains("0,5"));
    assert!(words.date(0).starts_with("1 января 1970"));
    let minutes = [1, 3, 11, 21].map(|minutes| say!(words, "minutes-ago", minutes));
    assert_eq!(minutes, ["1 минуту назад", "3 минуты назад", "11 минут назад", "21 минуту назад"]);
}
