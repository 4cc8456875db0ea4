//! The help pages. Each passage names the rules that it holds for, so that the help always
//! describes the game being played, house rules and a player's own included.

mod diagram;
mod sections;

use mancala_engine::Level;
use mancala_rules::rules_of_play;

use crate::{Words, say};
pub use diagram::Diagram;
use sections::Section;

/// A page of the help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Topic {
    #[default]
    Rules,
    Tips,
    Levels,
    Controls,
    Questions,
    Origins,
}

impl Topic {
    /// Every topic, in the order of its tab.
    pub const ALL: [Self; 6] =
        [Self::Rules, Self::Tips, Self::Levels, Self::Controls, Self::Questions, Self::Origins];
}

/// A part of a help page.
#[derive(Clone, Debug, PartialEq)]
pub enum HelpBlock {
    /// The start of a section.
    Heading(String),
    /// A paragraph.
    Text(String),
    /// The caption of the diagram before it.
    Note(String),
    /// Rows of cells. The first row holds the headings.
    Table(Vec<Vec<String>>),
    /// A picture of a move.
    Diagram(Diagram),
}

impl Words<'_> {
    /// The name on a topic's tab.
    pub fn topic_title(self, topic: Topic) -> String {
        match topic {
            Topic::Rules => say!(self, "help-topic-rules"),
            Topic::Tips => say!(self, "help-topic-tips"),
            Topic::Levels => say!(self, "help-topic-levels"),
            Topic::Controls => say!(self, "help-topic-controls"),
            Topic::Questions => say!(self, "help-topic-questions"),
            Topic::Origins => say!(self, "help-topic-origins"),
        }
    }

    /// A topic's page for this game.
    pub fn help(self, topic: Topic, in_browser: bool) -> Vec<HelpBlock> {
        let is_shown = |section: &&Section| section.is_shown(self.rules(), in_browser);
        let mut blocks = if topic == Topic::Levels { self.ladder() } else { Vec::new() };
        blocks.extend(topic.sections().iter().filter(is_shown).flat_map(|it| self.section(it)));
        blocks
    }

    fn ladder(self) -> Vec<HelpBlock> {
        let entry = |level: &Level| {
            let description = self.level_description(self.rules(), level);
            [HelpBlock::Heading(self.level_title(level.id())), HelpBlock::Text(description)]
        };
        Level::ladder(self.rules()).iter().flat_map(entry).collect()
    }

    fn section(self, section: &Section) -> Vec<HelpBlock> {
        let written = |id: &str| (!id.is_empty()).then(|| self.passage(id));
        let rows = section.table.iter().map(|row| row.iter().map(|id| self.passage(id)).collect());
        let mut blocks = Vec::new();
        blocks.extend(written(&section.heading).map(HelpBlock::Heading));
        blocks.extend(written(&section.text).map(HelpBlock::Text));
        blocks.extend((!section.table.is_empty()).then(|| HelpBlock::Table(rows.collect())));
        let example = section.examples.iter().find_map(|it| Some((self.diagram(it)?, &it.caption)));
        if let Some((diagram, caption)) = example {
            blocks.extend([HelpBlock::Diagram(diagram), HelpBlock::Note(self.passage(caption))]);
        }
        blocks
    }

    /// Any passage may use the game's numbers, and the direction that is shown.
    fn passage(self, id: &str) -> String {
        let rules_of_play! {
            pits,
            seeds,
            rounds,
            turn_limit,
            // Each of these has its sections in `assets/help/rules.ron`. A new rule needs some too.
            sow_own_store: _,
            skip_starting_pit: _,
            relay: _,
            capture: _,
            must_feed: _,
            first_seed_stays: _,
            tuzdik: _,
            together: _,
            ending: _,
            majority_ends: _,
            repetition_ends: _,
            repetition_count: _,
        } = **self.rules();
        let (last_round, turn_limit) = (rounds.unwrap_or_default(), turn_limit.unwrap_or_default());
        let (reaching_pit, clockwise) = ((pits + 1).saturating_sub(seeds), self.clockwise);
        say!(self, id, row_length = pits, seeds, reaching_pit, last_round, turn_limit, clockwise)
    }
}
