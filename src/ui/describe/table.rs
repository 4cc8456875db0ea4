//! The board, the lines above it and the toolbar under it.

use bevy::prelude::*;
use mancala_rules::{Bowl, Pit, Position, Side};

use super::opens;
use crate::{
    action::Action,
    board::{Layout, Playback, Shape, Shown},
    flags::Flags,
    notice::Notices,
    play::{ActiveMatch, Demo, DemoAction, MoveReport, PlayAction, Turn},
    settings::Settings,
    ui::{
        Menu, Topic,
        view::{Announcement, BoardView, Control, Header, Seat, SideView, Toolbar},
    },
    words::{Words, capitalise, count, shorten},
};

/// A record's comment takes the place of the line that tells of its move.
const COMMENT_CHARS: usize = 84;

pub fn header(
    mut header: ResMut<Header>,
    active: Res<ActiveMatch>,
    shown: Shown,
    playback: Option<Res<Playback>>,
    turn: Res<State<Turn>>,
    demo: Res<Demo>,
    notices: Res<Notices>,
) {
    let (words, rules, moves) = (Words::new(&active), active.rules(), active.game.moves());
    let mut caption = vec![
        match shown.position().round().zip(rules.rounds) {
            Some((round, last)) => format!("Round {round} of {last}"),
            None => count(rules.seeds, "seed"),
        },
        format!("Sows {}", moves.len()),
    ];
    if active.is_demo() {
        caption.push(format!("South {}–{} North", demo.wins[0], demo.wins[1]));
        caption.extend((demo.draws > 0).then(|| format!("{} drawn", demo.draws)));
    }
    let status = match (&playback, moves.last()) {
        (Some(playback), Some(&pit)) => words.sowing(pit, playback.doing),
        _ if demo.paused && *turn == Turn::Thinking => words.turn(),
        _ => status_at_rest(&active, *turn.get()),
    };
    // The line before stays up until this move's outcome is on the table.
    let told = moves.len() - usize::from(playback.is_some_and(|playback| !playback.sown));
    header.set_if_neq(Header {
        title: rules.name.clone(),
        caption: caption.join(" · "),
        status: if demo.paused { format!("Paused · {status}") } else { status },
        detail: notices.refusal.clone().unwrap_or_else(|| detail(&active, told, *turn.get())),
        detail_is_refusal: notices.refusal.is_some(),
    });
}

fn status_at_rest(active: &ActiveMatch, turn: Turn) -> String {
    let words = Words::new(active);
    let round = || MoveReport::latest(&active.game)?.round;
    match turn {
        Turn::MatchOver => words.result(active.position().score()),
        Turn::RoundOver if let Some(round) = round() => {
            words.round_verdict(round.number, round.score)
        }
        Turn::Thinking => format!("{} is thinking", words.name(active.position().to_move())),
        _ => words.turn(),
    }
}

fn detail(active: &ActiveMatch, moves: usize, turn: Turn) -> String {
    let words = Words::new(active);
    let record = active
        .record
        .as_ref()
        .filter(|record| record.game().moves().get(..moves) == active.game.moves().get(..moves));
    let comment = record.and_then(|record| record.comment(moves)).map(|comment| {
        format!("“{}”", shorten(&comment.trim().replace(char::is_control, " "), COMMENT_CHARS))
    });
    let line = MoveReport::after(&active.game, moves).map(|report| words.move_line(&report));
    let first_hint = || {
        let (pit, store) = (words.pit, words.store);
        (turn == Turn::Waiting)
            .then(|| format!("Pick a {pit} to sow. Gather seeds in your {store}"))
    };
    comment.or(line).or_else(first_hint).unwrap_or_default()
}

pub fn announcement(
    mut announcement: ResMut<Announcement>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
) {
    if *turn == Turn::Sowing {
        return;
    }
    let (words, score) = (Words::new(&active), active.position().score());
    let line = MoveReport::latest(&active.game).map(|report| words.move_line(&report));
    let [south, north] = Side::BOTH.map(|side| format!("{} {}", words.name(side), score.of(side)));
    let parts = [format!("{south}, {north}"), status_at_rest(&active, *turn.get())];
    let parts: Vec<_> = line.into_iter().chain(parts).collect();
    announcement.set_if_neq(Announcement(parts.join(". ") + "."));
}

pub fn toolbar(
    mut toolbar: ResMut<Toolbar>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    demo: Res<Demo>,
    settings: Res<Settings>,
    flags: Res<Flags>,
    layout: Res<Layout>,
) {
    let mut main = if active.is_demo() {
        let demo_button = |label: &str, action| Control::new(label, Action::Demo(action));
        let speed = demo.speed(&settings, &flags);
        vec![
            demo_button(if demo.paused { "Play" } else { "Pause" }, DemoAction::TogglePause),
            demo_button("Step", DemoAction::Step),
            demo_button(&format!("{speed}×"), DemoAction::NextSpeed)
                .spoken_as(format!("Speed {speed}×")),
            opens("Players", Menu::Players),
        ]
    } else {
        let button = |label, action| Control::new(label, Action::Play(action));
        vec![
            button("Undo", PlayAction::Undo).enabled_if(active.can_undo()),
            button("Redo", PlayAction::Redo).enabled_if(!active.redo.is_empty()),
            button("Skip", PlayAction::Skip).enabled_if(turn.is_busy()),
            button("Restart", PlayAction::Restart).enabled_if(!active.game.moves().is_empty()),
        ]
    };
    let menu = opens("Menu", Menu::Main);
    let corner = if layout.shape == Shape::Wide {
        vec![opens("Help", Menu::Help(Topic::Rules)), menu]
    } else {
        main.push(menu);
        Vec::new()
    };
    toolbar.set_if_neq(Toolbar { main, corner });
}

pub fn board(
    mut view: ResMut<BoardView>,
    active: Res<ActiveMatch>,
    shown: Shown,
    turn: Res<State<Turn>>,
) {
    let (words, board) = (Words::new(&active), shown.position());
    let describe_side = |side| {
        let store = board.seeds(Bowl::Store(side));
        let pits = board.pits(side).map(|pit| {
            let seeds = (!board.is_burnt(pit)).then(|| board.seeds(pit));
            (pit, pit_control(&active, &board, pit, *turn == Turn::Waiting), seeds)
        });
        SideView {
            seat: Seat {
                side,
                name: words.name(side),
                level: active.player(side).level().map(|level| level.title().into()),
                to_move: board.to_move() == side && !board.is_over(),
            },
            pits: pits.collect(),
            store,
            spoken_store: format!(
                "{} {}, {}",
                words.whose(side),
                words.store,
                count(store, "seed")
            ),
        }
    };
    view.set_if_neq(BoardView {
        sides: Side::BOTH.map(describe_side).into(),
        hand: shown.in_hand(),
    });
}

/// "Pit 3, 4 seeds, ends in your store".
fn pit_control(active: &ActiveMatch, board: &Position, pit: Pit, waiting: bool) -> Control {
    let words = Words::new(active);
    let report = waiting.then(|| MoveReport::preview(&active.game, pit)).flatten();
    let mut parts = vec![
        format!("{} {}", capitalise(words.pit), pit.number()),
        if board.is_burnt(pit) { "burnt".into() } else { count(board.seeds(pit), "seed") },
    ];
    parts.extend(report.as_ref().map(|report| words.spoken_preview(report)));
    Control::new(parts.join(", "), Action::Play(PlayAction::Sow(pit))).enabled_if(report.is_some())
}
