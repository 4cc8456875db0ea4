//! The help pages. Each passage names the rules that it holds for, so that the help always
//! describes the game being played, house rules and a player's own included.

use bevy::prelude::*;
use mancala_engine::Level;
use mancala_rules::{Capture, Ending, Match, Pit, Position, Ruleset, Side};
use serde::Deserialize;

use super::{
    Menu, MenuAction,
    describe::back,
    view::{Block, Control, Diagram, Page, PageSize},
};
use crate::{action::Action, platform, play::MoveReport, words::capitalise};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Manual>();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Topic {
    #[default]
    Rules,
    Tips,
    Levels,
    Controls,
    Questions,
    Origins,
}

const TOPICS: [(Topic, &str, &str); 6] = [
    (Topic::Rules, "Rules", include_str!("../../assets/help/rules.ron")),
    (Topic::Tips, "Tips", include_str!("../../assets/help/tips.ron")),
    (Topic::Levels, "Levels", include_str!("../../assets/help/levels.ron")),
    (Topic::Controls, "Controls", include_str!("../../assets/help/controls.ron")),
    (Topic::Questions, "Questions", include_str!("../../assets/help/questions.ron")),
    (Topic::Origins, "Origins", include_str!("../../assets/help/origins.ron")),
];

/// The sections of each topic, in the order of [`TOPICS`].
#[derive(Resource)]
pub struct Manual([Vec<Section>; TOPICS.len()]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    /// All of these must hold.
    #[serde(default)]
    when: Vec<When>,
    /// Without one, the section goes on from the last.
    #[serde(default)]
    heading: String,
    #[serde(default)]
    text: String,
    #[serde(default)]
    table: Vec<Vec<String>>,
    /// The first that plays out as written under the rules in use is shown.
    #[serde(default)]
    examples: Vec<Example>,
}

#[derive(Deserialize)]
enum When {
    OwnStore,
    SkipsStart,
    Relay,
    Captures(Capture),
    MustFeed,
    Ends(Ending),
    Majority,
    Repetition,
    Rounds,
    TurnLimit,
    /// A built-in game, whatever its options.
    Game(String),
    Browser,
    Not(Box<When>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    /// The built-in game that it was written for. Only the tests ask.
    #[cfg_attr(not(test), expect(dead_code))]
    game: String,
    position: String,
    play: char,
    result: String,
    caption: String,
}

impl Default for Manual {
    fn default() -> Self {
        Self(TOPICS.map(|(.., text)| ron::from_str(text).expect("the tests read every topic")))
    }
}

impl Manual {
    pub fn page(&self, topic: Topic, rules: &Ruleset) -> Page {
        let tabs = TOPICS.map(|(tab, label, _)| {
            Control::new(label, Action::Menu(MenuAction::Open(Menu::Help(tab))))
                .chosen_if(tab == topic)
        });
        let mut blocks = Vec::new();
        if topic == Topic::Levels {
            for level in Level::ladder(rules) {
                blocks.extend([
                    Block::Heading(level.title().into()),
                    Block::Text(level.description().into()),
                ]);
            }
        }
        let built_in = rules.as_built_in().map(|(game, _)| game);
        let holds =
            |section: &&Section| section.when.iter().all(|it| it.holds(rules, built_in.as_ref()));
        blocks.extend(self.0[topic as usize].iter().filter(holds).flat_map(|it| it.blocks(rules)));
        let title = format!("How to play {}", rules.name);
        Page { tabs: tabs.into(), ..Page::new(title, PageSize::Book, blocks, vec![back("Back")]) }
    }
}

impl When {
    fn holds(&self, rules: &Ruleset, built_in: Option<&Ruleset>) -> bool {
        match self {
            Self::OwnStore => rules.sow_own_store,
            Self::SkipsStart => rules.skip_starting_pit,
            Self::Relay => rules.relay,
            Self::Captures(capture) => rules.capture == *capture,
            Self::MustFeed => rules.must_feed,
            Self::Ends(ending) => rules.ending == *ending,
            Self::Majority => rules.majority_ends,
            Self::Repetition => rules.repetition_ends,
            Self::Rounds => rules.rounds.is_some(),
            Self::TurnLimit => rules.turn_limit.is_some(),
            Self::Game(name) => built_in.is_some_and(|game| game.name == *name),
            Self::Browser => platform::IN_BROWSER,
            Self::Not(other) => !other.holds(rules, built_in),
        }
    }
}

impl Section {
    fn blocks(&self, rules: &Ruleset) -> Vec<Block> {
        let written = |text: &String| (!text.is_empty()).then(|| fill_in(text, rules));
        let rows =
            self.table.iter().map(|row| row.iter().map(|cell| fill_in(cell, rules)).collect());
        let mut blocks = Vec::new();
        blocks.extend(written(&self.heading).map(Block::Heading));
        blocks.extend(written(&self.text).map(Block::Text));
        blocks.extend((!self.table.is_empty()).then(|| Block::Table(rows.collect())));
        if let Some((diagram, example)) =
            self.examples.iter().find_map(|it| Some((it.diagram(rules)?, it)))
        {
            blocks.extend([Block::Diagram(diagram), Block::Note(fill_in(&example.caption, rules))]);
        }
        blocks
    }
}

/// Puts the game's own words and numbers in place of `{pit}`, `{seeds}` and the like.
fn fill_in(text: &str, rules: &Ruleset) -> String {
    let number = |value: Option<u8>| value.unwrap_or_default().to_string();
    let fill = |piece: &str| {
        let Some((key, rest)) = piece.split_once('}') else { return piece.to_owned() };
        let value = match key {
            "pit" => rules.pit_word.clone(),
            "Pit" => capitalise(&rules.pit_word),
            "store" => rules.store_word.clone(),
            "pits" => rules.pits.to_string(),
            "seeds" => rules.seeds.to_string(),
            "rounds" => number(rules.rounds),
            "limit" => number(rules.turn_limit),
            unknown => panic!("the help has no {{{unknown}}}"),
        };
        value + rest
    };
    text.split('{').map(fill).collect()
}

impl Example {
    fn diagram(&self, rules: &Ruleset) -> Option<Diagram> {
        let mut game = Match::from_position(rules.clone(), &self.position).ok()?;
        let played = Pit::try_from(self.play).ok()?;
        game.play(played).ok()?;
        let (before, after) = (*game.start(), *game.position());
        let landing = MoveReport::latest(&game)?.landing();
        let spoken =
            format!("Before: {} After: {}", in_words(&before, rules), in_words(&after, rules));
        (after.to_string() == self.result).then_some(Diagram {
            look: rules.look,
            before,
            played,
            after,
            landing,
            spoken,
        })
    }
}

fn in_words(board: &Position, rules: &Ruleset) -> String {
    let [near, far] = Side::BOTH.map(|side| {
        let row: Vec<_> = board.row(side).iter().map(u8::to_string).collect();
        format!("row {}, {} {}", row.join(" "), rules.store_word, board.score().of(side))
    });
    format!("your {near}; their {far}.")
}

#[cfg(test)]
mod tests {
    use mancala_rules::Options;

    use super::*;

    fn text_of(topic: Topic, rules: &Ruleset) -> String {
        let blocks = Manual::default().page(topic, rules).blocks;
        let texts = blocks.into_iter().filter_map(|block| match block {
            Block::Heading(text) | Block::Text(text) | Block::Note(text) => Some(text),
            _ => None,
        });
        texts.collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn every_example_plays_out_as_written_in_its_own_game() {
        for section in Manual::default().0.iter().flatten() {
            for example in &section.examples {
                let rules = Ruleset::built_in(&example.game).unwrap();
                let mut game = Match::from_position(rules.clone(), &example.position).unwrap();
                game.play_text(&example.play.to_string()).unwrap();
                assert_eq!(game.position().to_string(), example.result, "{}", example.caption);
                let shown = section.when.iter().all(|when| when.holds(&rules, Some(&rules)));
                assert!(shown, "{} never shows: {}", example.game, example.caption);
            }
        }
    }

    #[test]
    fn every_game_has_every_topic_and_diagrams_of_its_rules() {
        for rules in Ruleset::all_built_in() {
            for (topic, ..) in TOPICS {
                assert!(text_of(topic, &rules).len() > 200, "{} {topic:?}", rules.name);
            }
            let page = Manual::default().page(Topic::Rules, &rules);
            let diagrams = page.blocks.iter().filter(|block| matches!(block, Block::Diagram(_)));
            assert!(diagrams.count() >= 3, "{}", rules.name);
        }
    }

    #[test]
    fn the_rules_page_follows_the_house_rules() {
        let kalah = Ruleset::default();
        let mut options = Options::default();
        options.empty_capture = true;
        assert!(text_of(Topic::Rules, &kalah).contains("nothing is captured"));
        let changed = text_of(Topic::Rules, &kalah.with(options).unwrap());
        assert!(!changed.contains("nothing is captured") && changed.contains("banked even if"));

        let sungka = Ruleset::built_in("sungka").unwrap();
        let mut options = Options::default();
        (options.turn_limit, options.rounds) = (Some(3), Some(2));
        assert!(!text_of(Topic::Rules, &sungka).contains("at most"));
        let changed = text_of(Topic::Rules, &sungka.with(options).unwrap());
        assert!(changed.contains("at most 3 moves") && changed.contains("after round 2"));
    }
}
