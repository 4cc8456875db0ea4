//! The tabs that stand under the engine's lines, or on a page of their own in a small window.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_art::Glyph;
use mancala_saves::Analysis;
use mancala_text::{Words, say};

use super::{
    ANALYSE, Engine, StartAnalysis,
    describe::engine_switch,
    explorer::Explorer,
    moves::Moves,
    study::{EditTree, Study},
};
use crate::{
    language::Language,
    saves::Analyses,
    table::{AddMode, Export, Table},
    ui::{
        AddScreen, Back, Block, Control, Draft, Figure, Layout, Page, PageSize,
        view::{Sheet, SideSheet},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(page).add_screen(ask_to_prune);
    app.in_mode(ANALYSE)
        .add_observer(|to: On<Tab>, mut tab: Single<&mut Tab>| **tab = *to)
        .describe(beside_the_board.run_if(|layout: Res<Layout>| layout.has_room_for_column()));
}

/// The one that is chosen, and the event that chooses it.
#[derive(Component, Event, Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Moves,
    Explorer,
    More,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetPage;

#[derive(Clone, Debug, PartialEq)]
struct AskToPrune;

/// What the tabs are made from.
#[derive(SystemParam)]
struct Tabs<'w, 's> {
    table: Table<'w, 's>,
    analysis: Single<'w, 's, (Ref<'static, Study>, &'static Engine, &'static Tab)>,
    saved: Res<'w, Analyses>,
    explorer: Explorer<'w>,
    language: Res<'w, Language>,
    layout: Res<'w, Layout>,
    /// A long match's moves are too much work to word afresh for every frame.
    moves: Local<'s, Option<Figure>>,
}

impl Tabs<'_, '_> {
    fn sheet(&mut self) -> Sheet {
        let (words, (study, _, chosen)) = (self.table.words(), &*self.analysis);
        self.moves.take_if(|_| study.is_changed() || self.language.is_changed());
        let (blocks, tools) = match chosen {
            Tab::Moves => {
                let make = || Figure::new(Moves::of(&study.tree, words));
                (vec![Block::Figure(self.moves.get_or_insert_with(make).clone())], self.tools())
            }
            Tab::Explorer => self.explorer.sheet(&self.table, !self.layout.has_column),
            Tab::More => (self.more(), Vec::new()),
        };
        let tabs = [
            (say!(words, "moves"), Tab::Moves),
            (say!(words, "explorer"), Tab::Explorer),
            (say!(words, "analysis-more"), Tab::More),
        ];
        let tabs = tabs.map(|(label, tab)| Control::new(label, tab).chosen_if(tab == **chosen));
        Sheet { tabs: tabs.into(), tools, blocks }
    }

    fn tools(&self) -> Vec<Control> {
        let (words, tree) = (self.table.words(), &self.analysis.0.tree);
        let label = say!(words, "prune");
        let prune = match tree.lines_from_here().all(|line| line == tree.shown()) {
            true => Control::new(label, EditTree::Prune),
            false => Control::opens(label, AskToPrune),
        };
        vec![
            Control::new(say!(words, "promote"), EditTree::Promote)
                .with_icon(Glyph::Promote)
                .enabled_if(tree.is_in_a_variation()),
            prune.with_icon(Glyph::Delete).enabled_if(!tree.shown().is_empty()),
        ]
    }

    fn more(&self) -> Vec<Block> {
        let (words, (study, engine, _)) = (self.table.words(), &*self.analysis);
        // A column's card has the switch.
        let switch =
            (!self.layout.has_room_for_column()).then(|| engine_switch(&self.table, engine));
        let mut blocks = Vec::from_iter(switch.map(|it| Block::List(vec![it])));
        blocks.push(Block::Tiles(vec![
            Control::new(say!(words, "copy-link"), Export::CopyLink).with_icon(Glyph::Link),
            Control::new(say!(words, "copy-record"), Export::CopyRecord).with_icon(Glyph::List),
            Control::new(say!(words, "save-record"), Export::SaveRecord).with_icon(Glyph::Backup),
        ]));
        let others = self.saved.all().filter(|it| it.id != study.id);
        let others = Vec::from_iter(others.map(|it| saved_button(it, words)));
        if !others.is_empty() {
            blocks.extend([Block::Heading(say!(words, "recent-analyses")), Block::List(others)]);
        }
        blocks
    }
}

fn saved_button(saved: &Analysis, words: Words) -> Control {
    const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;
    const MOVES: usize = 6;
    let game = saved.record.game();
    let (words, moves) =
        (words.about(game.rules()), &game.moves()[..game.moves().len().min(MOVES)]);
    let title = [words.game_name(game.rules()), words.date((saved.saved_at / MILLIS_A_DAY) as u32)];
    let begins = match moves {
        [] => say!(words, "seeds-on-board", seeds = game.start().seeds_in_play()),
        _ => words.line(game.start(), moves),
    };
    Control::new(words.facts(title), StartAnalysis::Saved(saved.id))
        .with_second_line(words, begins)
        .with_icon(Glyph::Analyse)
}

fn beside_the_board(mut draft: ResMut<Draft>, mut tabs: Tabs) {
    draft.sheet = SideSheet(Some(tabs.sheet()));
}

fn page(_: In<SheetPage>, mut tabs: Tabs) -> Page {
    let (Sheet { tabs: controls, tools, blocks }, words) = (tabs.sheet(), tabs.table.words());
    let mut page = Page::new(words, say!(words, "analysis"), PageSize::List, blocks);
    page.footer.extend(tools);
    page.with_tabs(controls)
}

fn ask_to_prune(_: In<AskToPrune>, table: Table) -> Page {
    let words = table.words();
    let blocks = vec![Block::Text(say!(words, "prune-note"))];
    Page::new(words, say!(words, "prune"), PageSize::Popup, blocks).with_footer([
        Control::new(say!(words, "cancel"), Back).primary(),
        Control::new(say!(words, "delete"), EditTree::Prune),
    ])
}
