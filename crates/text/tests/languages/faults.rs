//! What can be wrong with a translation.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralRuleType, PluralRules};
use ttf_parser::Face;
use unic_langid::LanguageIdentifier;

use crate::messages::{Choice, Message, Messages};

/// What words about a game pass to every message.
const GAME_ARGUMENTS: [&str; 4] = ["game_id", "game_pit", "game_store", "game_pairs"];
const PLAYERS: [&str; 7] = ["you", "level", "computer", "south", "north", "named", "other"];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// In a comment over a message, this says that its number needs no plural.
const NO_PLURAL: &str = "No plural";

pub fn faults(code: &str, translation: &Messages, english: &Messages) -> Vec<String> {
    let forms = plural_forms(code);
    let font = Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0).unwrap();
    let messages = || translation.all.values();
    let referred: BTreeSet<_> = messages().flat_map(|message| &message.references).collect();
    // Some languages never change a noun after a number.
    let has_plurals = messages().flat_map(|message| &message.choices).any(is_plural);

    let missing = english.all.keys().filter(|id| !translation.all.contains_key(*id));
    let mut faults = translation.faults.clone();
    faults.extend(missing.map(|id| format!("{id}: it is missing")));
    for (id, message) in &translation.all {
        let mut found = Vec::new();
        let lost = message.references.iter().filter(|it| !translation.all.contains_key(*it));
        found.extend(lost.map(|other| format!("there is no {other}")));
        let undrawn =
            message.text.chars().filter(|&it| it != '\n' && font.glyph_index(it).is_none());
        found.extend(undrawn.map(|letter| format!("the font lacks {letter:?}")));
        for choice in message.choices.iter().filter(|choice| is_plural(choice)) {
            let lacking = forms.difference(&choice.keys);
            found.extend(
                lacking.map(|form| format!("${} lacks the plural [{form}]", choice.variable)),
            );
        }
        if english.all.contains_key(id) {
            let (whole, original) = (translation.whole(id), english.whole(id));
            found.extend(wrong_arguments(id, &whole, &original));
            found.extend(wrong_choices(&whole, &original, has_plurals));
        } else if !referred.contains(id) {
            found.push("nothing uses it".into());
        }
        let names = message.glued.iter().filter(|it| it.ends_with("name") && code != "en");
        found.extend(names.map(|name| format!("${name} is a name, and takes no ending")));
        faults.extend(found.iter().map(|fault| format!("{id}: {fault}")));
    }
    faults.dedup();
    faults
}

/// The forms that whole numbers take, and `other`, which is for all the rest.
fn plural_forms(code: &str) -> BTreeSet<String> {
    let language: LanguageIdentifier =
        code.parse().expect("the folder is named by a language's code");
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    let forms =
        (0..200).map(|number| format!("{:?}", rules.select(number).unwrap()).to_lowercase());
    forms.chain(["other".into()]).collect()
}

fn is_plural(choice: &Choice) -> bool {
    choice.keys.iter().any(|key| key != "other" && PLURALS.contains(&key.as_str()))
}

fn wrong_arguments(id: &str, whole: &Message, original: &Message) -> Vec<String> {
    let has = |name: &str| original.variables.contains(name);
    let is_about_a_game = id.starts_with("lesson-") && id.matches('-').count() > 2
        || GAME_ARGUMENTS.into_iter().any(has);
    let is_passed = |name: &str| match GAME_ARGUMENTS.contains(&name) {
        true => is_about_a_game,
        false => has(name) || is_player(name, original),
    };
    let unknown = whole.variables.iter().filter(|name| !is_passed(name));
    let left_out = original.inserted.difference(&whole.inserted);
    let left_out = left_out.filter(|name| !GAME_ARGUMENTS.contains(&name.as_str()));
    (unknown.map(|name| format!("it is not given ${name}")))
        .chain(left_out.map(|name| format!("it leaves out ${name}")))
        .collect()
}

/// Whether this is the `$x` or the `$x_name` of a player.
fn is_player(name: &str, original: &Message) -> bool {
    let player = name.strip_suffix("_name").unwrap_or(name);
    let chooses = |choice: &Choice| choice.variable == player && choice.keys.contains("you");
    original.variables.contains(&format!("{player}_name")) || original.choices.iter().any(chooses)
}

fn wrong_choices(whole: &Message, original: &Message, has_plurals: bool) -> Vec<String> {
    let keys = |message: &Message, variable: &str| -> BTreeSet<String> {
        let choices = message.choices.iter().filter(|choice| choice.variable == variable);
        choices.flat_map(|choice| choice.keys.clone()).collect()
    };
    let is_word = |key: &&String| !PLURALS.contains(&key.as_str()) && key.parse::<f64>().is_err();
    let mut faults = Vec::new();
    for variable in original.variables.iter().filter(|it| !GAME_ARGUMENTS.contains(&it.as_str())) {
        let (ours, theirs) = (keys(whole, variable), keys(original, variable));
        if is_player(variable, original) {
            let unknown = ours.iter().filter(|key| !PLAYERS.contains(&key.as_str()));
            faults.extend(unknown.map(|key| format!("${variable} is never [{key}]")));
            continue;
        }
        let lacking = theirs.difference(&ours).filter(is_word);
        faults.extend(lacking.map(|key| format!("${variable} lacks [{key}]")));
        let unknown = ours.difference(&theirs).filter(is_word);
        faults.extend(unknown.map(|key| format!("${variable} is never [{key}]")));
        let needs_plural =
            theirs.contains("one") && whole.inserted.contains(variable) && has_plurals;
        if needs_plural && !ours.contains("one") && !whole.comment.contains(NO_PLURAL) {
            faults.push(format!("${variable} has no plural forms, and no comment “{NO_PLURAL}”"));
        }
    }
    faults
}
