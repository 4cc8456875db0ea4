//! What the demo shows: its buttons, its tally, and what each side expects.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_engine::{Value, Verdict};
use mancala_rules::{Pit, Side};
use mancala_text::{Words, say};

use super::{Demo, DemoAction, Tally};
use crate::{
    modes::Players,
    settings::Settings,
    table::{Pause, Table, Turn},
    ui::{Block, Control, Draft, view::Strip},
};

const MOVES_OF_A_LINE: usize = 8;

pub(super) fn describe(
    mut draft: ResMut<Draft>,
    demo: If<Res<Demo>>,
    table: Table,
    pause: Res<Pause>,
    settings: Res<Settings>,
) {
    let (words, is_paused, speed) = (table.words(), *pause != Pause::Off, settings.speed());
    let Tally { wins: [south, north], draws } = demo.tally;
    draft.header.caption.push(say!(words, "demo-tally", south = south, north = north));
    draft.header.caption.extend((draws > 0).then(|| say!(words, "demo-draws", draws = draws)));
    if is_paused {
        draft.header.status = words.facts([say!(words, "paused"), draft.header.status.clone()]);
    }
    let (toggle, icon) = match is_paused {
        true => (say!(words, "unpause"), Glyph::Play),
        false => (say!(words, "pause"), Glyph::Pause),
    };
    let step = Control::new(say!(words, "step"), DemoAction::Step).with_icon(Glyph::Step);
    draft.toolbar.main = vec![
        Control::new(toggle, DemoAction::TogglePause).with_icon(icon),
        table.move_now().filter(|_| !is_paused).unwrap_or(step),
        Control::new(say!(words, "speed-factor", speed = speed), DemoAction::NextSpeed)
            .with_icon(Glyph::Speed)
            .spoken_as(say!(words, "speed-spoken", speed = speed)),
        Control::opens(say!(words, "players"), Players).with_icon(Glyph::Computer),
    ];
    // Each on the side of its store.
    let sides = [Side::North, Side::South];
    draft.strip =
        Strip::Columns(sides.map(|side| opinion(words, side, &demo.verdicts[side.index()])));
    if let (Turn::MatchOver, Some(card)) = (table.turn.get(), &mut draft.page) {
        let so_far = say!(words, "demo-so-far", south = south, north = north, draws = draws);
        card.blocks.push(Block::Text(so_far));
    }
}

/// "South +3.4 · depth 12", and the line that it expects.
fn opinion(words: Words, side: Side, verdict: &Option<Verdict>) -> (String, String) {
    let name = words.side(side);
    let Some(Verdict { value, depth, line, .. }) = verdict else {
        return (name, say!(words, "demo-has-not-moved"));
    };
    let heading = match *value {
        Value::Proven(_) => {
            say!(words, "demo-proven", name = name, value = words.signed(value.seeds(), 0))
        }
        Value::Estimate(seeds) => {
            say!(
                words,
                "demo-estimate",
                name = name,
                value = words.signed(seeds, 1),
                depth = *depth
            )
        }
    };
    let turn =
        |moves: &[Pit]| Vec::from_iter(moves.iter().map(|pit| pit.number().to_string())).join(" ");
    let shown = &line[..line.len().min(MOVES_OF_A_LINE)];
    let turns: Vec<_> = shown.chunk_by(|a, b| a.side() == b.side()).map(turn).collect();
    (heading, say!(words, "demo-expects", line = turns.join(" › ")))
}
