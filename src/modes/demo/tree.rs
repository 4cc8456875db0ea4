//! A small search tree of the position on the table, to teach alpha-beta with.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_engine::{Branch, BranchValue, Tree};
use mancala_rules::{Pit, Side};
use mancala_text::say;

use super::tree_figure::{TreeColumn, TreeFigure};
use crate::{
    table::{ActiveMatch, Table},
    ui::{AddScreen, Block, Control, Figure, Open, Page, PageSize, view::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(search).add_observer(follow);
}

const DEPTHS: [u32; 2] = [2, 3];

/// The screen, at this many moves deep.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchTree(u32);

impl Default for SearchTree {
    fn default() -> Self {
        Self(DEPTHS[0])
    }
}

#[derive(Resource)]
struct OpenTree {
    tree: Tree,
    /// The moves that the player has chosen. The best ones follow them.
    chosen: Vec<Pit>,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Follow(Vec<Pit>);

fn search(open: On<Open<SearchTree>>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands
        .insert_resource(OpenTree { tree: Tree::new(active.game(), open.0.0), chosen: Vec::new() });
}

fn follow(follow: On<Follow>, mut shown: ResMut<OpenTree>) {
    shown.chosen.clone_from(&follow.0);
}

fn describe(In(SearchTree(depth)): In<SearchTree>, table: Table, shown: Res<OpenTree>) -> Page {
    let (words, root) = (table.words(), table.active.position().to_move());
    let (mut columns, mut path, mut branches) = (Vec::new(), Vec::new(), shown.tree.branches());
    while let Some(best) = branches.iter().find(|it| it.is_best) {
        let wanted = shown.chosen.get(path.len());
        let chosen = branches.iter().find(|it| Some(&it.pit) == wanted).unwrap_or(best);
        columns.push(column(&table, root, &path, branches, chosen.pit));
        path.push(chosen.pit);
        branches = &chosen.branches;
    }
    let mut game = table.active.game().clone();
    let reached = path.iter().take(shown.chosen.len().max(1)).all(|&pit| game.play(pit).is_ok());
    let counts = say!(words, "tree-counts", tried = shown.tree.nodes(), cut = shown.tree.cut());
    let note = say!(words, "tree-note", name = words.name_of(root));
    let mut blocks = vec![
        Block::Figure(Figure::new(TreeFigure(columns))),
        Block::Note(words.sentences([counts, note])),
    ];
    blocks.extend(words.diagram_of(&game).filter(|_| reached).map(Block::Diagram));
    let tabs = DEPTHS.map(|moves| {
        Control::opens(say!(words, "tree-depth", moves), SearchTree(moves))
            .chosen_if(moves == depth)
    });
    Page::new(words, say!(words, "search-tree"), PageSize::Book, blocks).with_tabs(tabs)
}

/// The moves that can follow `path`.
fn column(table: &Table, root: Side, path: &[Pit], branches: &[Branch], chosen: Pit) -> TreeColumn {
    let (words, level) = (table.words(), table.active.seat(chosen.side()).level());
    let (name, highest) = (words.name_of(chosen.side()), chosen.side() == root);
    let control = |&Branch { pit, outcome, is_best, ref branches }: &Branch| {
        let cut = branches.iter().filter(|it| it.outcome == BranchValue::Cut).count();
        let value = say!(words, "tree-value", outcome = words.branch_value(outcome), is_best);
        let branch = say!(words, "tree-branch", number = pit.number(), cut);
        let (level, is_tried, outcome) =
            (path.len() + 1, outcome != BranchValue::Cut, words.branch_value(outcome));
        Control::new(value, Follow([path, &[pit]].concat()))
            .with_second_line(words, branch.clone())
            .spoken_as(say!(words, "tree-branch-spoken", level, name, branch, outcome, is_best))
            .chosen_if(pit == chosen)
            .enabled_if(is_tried)
    };
    TreeColumn {
        face: Face::Level(level.map_or(Glyph::Computer, |it| Glyph::of_emblem(it.emblem()))),
        heading: say!(words, "tree-level", name, highest),
        branches: branches.iter().map(control).collect(),
        best: branches.iter().position(|it| it.is_best),
    }
}
