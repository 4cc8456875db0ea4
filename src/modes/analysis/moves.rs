//! The tree of variations, written out as a book does: each variation indented under its move.

use accesskit::Role;
use bevy::prelude::*;
use mancala_coach::Review;
use mancala_rules::{MoveTree, Pit, Run};
use mancala_text::{Words, say, shorten};

use super::study::GoTo;
use crate::ui::{
    Accessible, Build, Control, Draw, Element, InSight,
    draw::{
        Frame,
        button::pressable,
        widgets::{centred, column, covering, row, text},
    },
    theme::{TARGET, legible, regular},
};

/// No more than this many moves before the one on show are written, and as many after it.
const REACH: usize = 150;
const COMMENT_CHARS: usize = 280;
const INDENT: f32 = 14.0;
const MOST_INDENTS: usize = 4;

#[derive(PartialEq)]
pub struct Moves(Vec<Paragraph>);

#[derive(PartialEq)]
struct Paragraph {
    /// How deep among the variations it lies.
    depth: usize,
    /// Each with its number, or a sign that the turn has passed, or nothing.
    moves: Vec<(String, Control)>,
    comment: Option<String>,
}

impl Moves {
    pub fn of(tree: &MoveTree, words: Words) -> Self {
        let runs = tree.runs();
        let paths =
            runs.iter().flat_map(|run| (run.first..run.path.len()).map(|it| &run.path[..=it]));
        let place = { paths }.position(|path| path == tree.shown()).unwrap_or(0);
        let (wanted, mut count) = (place.saturating_sub(REACH)..place + REACH, 0);

        let start = Control::new(say!(words, "review-start"), GoTo(Vec::new()));
        let moves = vec![(String::new(), start.chosen_if(tree.shown().is_empty()))];
        let mut all = vec![Paragraph { depth: 0, moves, comment: comment(tree, &[]) }];
        for run in &runs {
            let mut indices = Vec::from_iter(run.first..run.path.len());
            indices.retain(|_| {
                count += 1;
                wanted.contains(&(count - 1))
            });
            if !indices.is_empty() {
                add_run(tree, run, &indices, words, &mut all);
            }
        }
        Self(all)
    }
}

fn comment(tree: &MoveTree, path: &[Pit]) -> Option<String> {
    let text = Review::without_commands(tree.comment(path)?).replace(char::is_control, " ");
    Some(shorten(text.trim(), COMMENT_CHARS)).filter(|text| !text.is_empty())
}

fn add_run(tree: &MoveTree, run: &Run, indices: &[usize], words: Words, all: &mut Vec<Paragraph>) {
    let game = tree.played(&run.path);
    let (numbers, opener) = (Vec::from_iter(game.move_numbers()), game.start().to_move());
    for &index in indices {
        let (path, sown, number) = (&run.path[..=index], run.path[index], numbers[index]);
        // The main line goes on from the button for the start.
        let is_apart = index == indices[0] && (run.depth > 0 || index > 0);
        let is_first = is_apart || all.last().is_some_and(|last| last.comment.is_some());
        if is_first {
            all.push(Paragraph { depth: run.depth, moves: Vec::new(), comment: None });
        }
        let is_new_turn = index == 0 || run.path[index - 1].side() != sown.side();
        let sign = match (is_new_turn, sown.side() == opener) {
            (true, true) => say!(words, "move-number", number),
            _ if is_first => say!(words, "move-number-resumed", number),
            // Without pairs, nothing else tells an extra move from an answer.
            (true, false) if !game.rules().has_pairs() => "›".into(),
            _ => String::new(),
        };
        let position = &game.positions()[index];
        let (words, name) = (words.in_position(position), words.name_of(sown.side()));
        let spoken = match run.depth {
            0 => say!(words, "listed-move-spoken", number, name, sown),
            _ => say!(words, "variation-move-spoken", number, name, sown),
        };
        let control = Control::new(words.notation(position, sown), GoTo(path.into()));
        let last = all.last_mut().expect("the start has one");
        last.moves.push((sign, control.spoken_as(spoken).chosen_if(path == tree.shown())));
        last.comment = comment(tree, path);
    }
}

impl Draw for Moves {
    fn draw(&self, frame: Frame) -> Element {
        column(0.0).children(self.0.iter().map(|paragraph| paragraph.draw(frame)))
    }
}

impl Paragraph {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let (palette, is_main) = (theme.palette, self.depth == 0);
        let indent = INDENT * self.depth.min(MOST_INDENTS) as f32;
        let width = width - indent;
        // The row before the move on show and the row after it are kept in sight too.
        let surroundings = || covering(Rect::new(0.0, -TARGET, 1.0, 1.8 * TARGET)).once(InSight);
        let button = |(sign, control): &(String, Control)| {
            let (fill, ink) = match control.is_chosen() {
                true => ([palette.accent, palette.accent_lit], palette.on_accent),
                false => ([palette.button.with_alpha(0.0), palette.button], palette.text),
            };
            let lettering =
                if is_main || control.is_chosen() { legible(15.0, ink) } else { regular(15.0) };
            let faint = if control.is_chosen() { ink } else { palette.quiet };
            // It is a finger high, but only the middle of it lights up.
            let node = Node {
                min_width: px(TARGET),
                height: px(TARGET),
                padding: UiRect::horizontal(px(7)),
                column_gap: px(4),
                border: UiRect::vertical(px(5)),
                border_radius: BorderRadius::all(px(14)),
                ..centred()
            };
            pressable(node, control, fill)
                .children(control.is_chosen().then(surroundings))
                .children((!sign.is_empty()).then(|| text(sign, regular(12.0), faint)))
                .child(text(&control.label, lettering, ink))
        };
        let moves = Node { flex_wrap: FlexWrap::Wrap, width: px(width - 4.0), ..row(0.0) };
        let comment = self.comment.iter().map(|comment| {
            let room = Vec2::new(width - 18.0, f32::INFINITY);
            let words = theme.justified(comment, regular(13.0), palette.quiet, room, Justify::Left);
            Node { padding: UiRect::axes(px(7), px(2)), ..default() }
                .child(words.role(Role::Label, comment))
        });
        let rule = if is_main { 0.0 } else { 2.0 };
        Node { margin: UiRect::left(px(indent)), border: UiRect::left(px(rule)), ..column(0.0) }
            .with(BorderColor::all(palette.line))
            .child(moves.children(self.moves.iter().map(button)))
            .children(comment)
    }
}
