//! The catalogue and the code agree on every id and every argument.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use mancala_engine::Level;
use mancala_rules::Ruleset;

use crate::{exercises::lesson_ids, sources::Sources, support::every_game};

/// Any message may use these, whether or not one does in English.
const GAME_WORDS: [&str; 5] = ["pit", "pits", "Pit", "store", "stores"];
/// What words about a game pass to every message.
const GAME_ARGUMENTS: [&str; 4] = ["game_id", "game_pit", "game_store", "game_pairs"];

/// What one message names directly.
#[derive(Default)]
struct Uses {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.into()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            // A term sees none of the message's variables.
            InlineExpression::TermReference { .. }
            | InlineExpression::StringLiteral { .. }
            | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// Every message, after checking that each file parses and no id comes twice.
fn messages() -> BTreeMap<String, Uses> {
    let mut messages = BTreeMap::new();
    for file in
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/locales/en").read_dir().unwrap()
    {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let parsed = parser::parse(&*text).unwrap_or_else(|(_, why)| panic!("{path:?}: {why:?}"));
        for entry in parsed.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut uses) = (message.id.name, Uses::default());
            uses.pattern(&message.value.unwrap_or_else(|| panic!("{id} has no text")));
            assert!(messages.insert(id.into(), uses).is_none(), "{id} is written twice");
        }
    }
    messages
}

/// The variables that a message needs, with those of the messages that it refers to.
fn variables<'a>(messages: &'a BTreeMap<String, Uses>, id: &str) -> BTreeSet<&'a str> {
    let uses = &messages[id];
    let inherited = uses.messages.iter().flat_map(|other| variables(messages, other));
    let all = uses.variables.iter().map(String::as_str).chain(inherited);
    all.filter(|name| !GAME_ARGUMENTS.contains(name)).collect()
}

/// The ids that code builds from the games, the ladders and the lessons.
fn ids_from_data() -> BTreeSet<String> {
    let mut ids = lesson_ids();
    for game in Ruleset::all_built_in() {
        ids.extend(
            ["name", "origin", "line"].map(|part| format!("game-{part}-{}", game.short_name())),
        );
    }
    for level in every_game().flat_map(|rules| Level::ladder(&rules)) {
        ids.extend(
            ["title", "description", "character"]
                .map(|part| format!("level-{part}-{}", level.id())),
        );
    }
    ids
}

#[test]
fn every_id_in_a_message_or_built_from_data_exists() {
    let messages = messages();
    let referred = messages.values().flat_map(|uses| uses.messages.clone());
    let missing: Vec<_> =
        referred.chain(ids_from_data()).filter(|id| !messages.contains_key(id)).collect();
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn every_call_names_a_message_and_passes_exactly_what_it_uses() {
    let (messages, calls, mut faults) = (messages(), Sources::of_workspace().calls, Vec::new());
    assert!(calls.len() > 100, "the scan found only {} calls", calls.len());
    for (call, id) in calls.iter().flat_map(|call| call.ids.iter().map(move |id| (call, id))) {
        let (file, passed) = (call.file.display(), &call.arguments);
        if !messages.contains_key(id) {
            faults.extend(call.is_literal.then(|| format!("{file}: there is no {id}")));
            continue;
        }
        // A player is passed once, and sets two variables.
        let source = |name: &str| match name.strip_suffix("_name") {
            Some(player) if !passed.contains(name) => player.to_owned(),
            _ => name.to_owned(),
        };
        let used: BTreeSet<_> = variables(&messages, id).into_iter().map(source).collect();
        // Messages that share a call need not each use all that it passes.
        if !used.is_subset(passed) || call.is_literal && used != *passed {
            faults.push(format!("{file}: {id} uses {used:?}, and is passed {passed:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_is_used() {
    let (messages, mut used) = (messages(), Sources::of_workspace().literals);
    used.extend(ids_from_data().into_iter().chain(GAME_WORDS.map(String::from)));
    used.extend(messages.values().flat_map(|uses| uses.messages.clone()));
    let unused: Vec<_> = messages.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}
