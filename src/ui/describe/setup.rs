//! The setup screen.

use mancala_engine::Level;
use mancala_rules::{Capture, Ruleset, Side};

use super::{back, learn::first_lesson, opens};
use crate::{
    action::Action,
    ui::{
        Menu, SetupAction, Topic,
        setup::Draft,
        view::{Block, Control, Kind, Page, PageSize},
    },
    words::count,
};

fn choice(label: impl Into<String>, action: SetupAction, chosen: bool) -> Control {
    Control::new(label, Action::Setup(action)).chosen_if(chosen)
}

pub fn page(draft: &Draft, first_start: bool) -> Page {
    let rules = draft.rules();
    let games = draft.games.iter().enumerate().map(|(index, game)| {
        let control = choice(&game.name, SetupAction::Game(index), index == draft.game);
        (control, game.look, game.opening(Side::South))
    });
    let mut blocks = vec![Block::Games(games.collect()), Block::Note(gist(draft.base()))];
    let lesson = first_lesson(draft.base()).filter(|_| first_start);
    blocks.extend(lesson.map(|lesson| Block::List(vec![lesson])));

    blocks.push(Block::Heading("Who plays: a person, or the computer at a level".into()));
    let ladder = Level::ladder(&rules);
    for side in Side::BOTH {
        let seat = |rung| Action::Setup(SetupAction::Seat(side, rung));
        blocks.extend(seat_choice(side.to_string(), &ladder, draft.rungs[side.index()], seat));
    }
    let first = Side::BOTH
        .map(|side| choice(side.to_string(), SetupAction::First(side), draft.first == side));
    blocks.push(Block::Choice("Starts".into(), first.into()));
    if rules.seed_choices.len() > 1 {
        let seeds = rules.seed_choices.iter().map(|&seeds| {
            choice(seeds.to_string(), SetupAction::Seeds(seeds), seeds == rules.seeds)
        });
        blocks.push(Block::Choice("Seeds".into(), seeds.collect()));
    }
    // Any level above the one that a new player meets.
    let strong_opponent = draft.rungs.iter().any(|&rung| rung > Some(1));
    blocks.extend(house_rules(draft, &rules, strong_opponent));

    // At the first start there is nothing to go back to.
    let mut footer = if first_start { Vec::new() } else { vec![back("Back")] };
    footer.push(opens("Rules", Menu::Help(Topic::Rules)));
    let button = |label, action| Control::new(label, Action::Setup(action));
    if draft.rungs.contains(&None) {
        footer.extend([
            button("Watch", SetupAction::Watch),
            button("Play", SetupAction::Play).primary(),
        ]);
    } else {
        footer.push(button("Watch", SetupAction::Play).primary());
    }
    Page::new("New match", PageSize::Form, blocks, footer)
}

/// A person or a level for one side, and what the chosen level does.
pub fn seat_choice(
    label: String,
    ladder: &[Level],
    chosen: Option<usize>,
    action: impl Fn(Option<usize>) -> Action,
) -> impl Iterator<Item = Block> {
    let levels = ladder.iter().enumerate().map(|(rung, level)| (level.title(), Some(rung)));
    let options = [("Person", None)].into_iter().chain(levels);
    let options =
        options.map(|(title, rung)| Control::new(title, action(rung)).chosen_if(rung == chosen));
    let note = chosen.map(|rung| Block::Note(ladder[rung].description().into()));
    [Block::Choice(label, options.collect())].into_iter().chain(note)
}

/// What sets a game apart, in a line.
fn gist(rules: &Ruleset) -> String {
    let features = [
        (rules.sow_own_store, "extra moves"),
        (rules.relay, "sowing on in relays"),
        (rules.capture != Capture::Never, "captures"),
        (rules.must_feed, "a duty to feed an empty row"),
        (rules.rounds.is_some(), "rounds"),
    ];
    let mut features: Vec<_> =
        features.iter().filter(|(has, _)| *has).map(|(_, name)| *name).collect();
    let last = features.pop().unwrap_or_default();
    let list = if features.is_empty() {
        last.into()
    } else {
        format!("{} and {last}", features.join(", "))
    };
    format!("{} a side, with {list}.", count(rules.pits, &rules.pit_word))
}

fn house_rules(draft: &Draft, rules: &Ruleset, strong_opponent: bool) -> Vec<Block> {
    let base = draft.base();
    let mut blocks = Vec::new();
    if base.offers_empty_capture() {
        let label = format!("Capture even when the facing {} is empty", rules.pit_word);
        let switch = Control::new(label, Action::Setup(SetupAction::EmptyCapture));
        blocks.push(Block::List(vec![switch.of_kind(Kind::Switch(draft.options.empty_capture))]));
    }
    if base.offers_turn_limit() {
        let off = base.turn_limit.is_none().then_some(None);
        let limits = off.into_iter().chain(Ruleset::TURN_LIMITS.map(Some)).map(|limit| {
            let label = limit.map_or("None".into(), |moves| moves.to_string());
            choice(label, SetupAction::TurnLimit(limit), limit == rules.turn_limit)
        });
        blocks.push(Block::Choice("Turn limit".into(), limits.collect()));
        blocks.push(Block::Note(
            match strong_opponent {
                true => {
                    "A strong opener can win in one long turn. A limit on its moves evens that out."
                }
                false => "The most moves that one turn may have.",
            }
            .into(),
        ));
    }
    if base.rounds.is_some() {
        let rounds = Ruleset::ROUNDS.map(|rounds| {
            choice(rounds.to_string(), SetupAction::Rounds(rounds), Some(rounds) == rules.rounds)
        });
        blocks.push(Block::Choice("Rounds".into(), rounds.collect()));
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading("House rules".into()));
    }
    blocks
}
