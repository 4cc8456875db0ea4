//! One line each time the table comes to rest, counted from the seed entities themselves.

use bevy::prelude::*;

use super::{ActiveMatch, Shown, TableAtRest};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TraceLine>().add_observer(trace);
}

/// The moves so far and what the table shows, such as `CF 4-4-0-5-5-0-5-5-5-5-4-4-2-0-N`.
#[derive(Message)]
pub struct TraceLine(pub String);

fn trace(
    _: On<TableAtRest>,
    active: Res<ActiveMatch>,
    shown: Shown,
    mut lines: MessageWriter<TraceLine>,
) {
    let moves = active.game().moves_text();
    let moves = if moves.is_empty() { "-" } else { &moves };
    lines.write(TraceLine(format!("{moves} {}", shown.position())));
}
