//! The end of a round, the end of a match, and the scoreboard.

use mancala_rules::{Score, Side};

use super::{back, opens, toolbar::review};
use crate::{
    action::Action,
    learn::ReviewAction,
    play::{ActiveMatch, Demo, MoveReport, PlayAction, Purpose, RoundResult, round_results},
    ui::{
        Menu,
        view::{Block, Control, Page, PageSize},
    },
    words::{Words, count},
};

/// The near side, then the far one.
fn sides(active: &ActiveMatch) -> [Side; 2] {
    let near = active.near_side();
    [near, !near]
}

/// Each score is on the side of its store.
fn score(active: &ActiveMatch, score: Score) -> Block {
    let [near, far] = sides(active);
    Block::Score([far, near].map(|side| (Words::new(active).name(side), score.of(side))))
}

pub fn round(active: &ActiveMatch) -> Option<Page> {
    let words = Words::new(active);
    let report = MoveReport::latest(&active.game)?;
    let round = report.round?;
    let (pit, store) = (words.pit, words.store);
    let burnt = sides(active).into_iter().filter_map(|side| {
        let lost = round.burnt[side.index()];
        let (whose, verb) = (words.whose(side), if lost == 1 { "is" } else { "are" });
        let (seeds, filled) = (round.score.of(side), count(active.rules().pits - lost, pit));
        (lost > 0).then(|| {
            format!(
                "{whose} {seeds} seeds fill {filled}, so {lost} {verb} burnt: closed for the round."
            )
        })
    });
    let mut lines = vec![format!("Each {store} has refilled its row.")];
    lines.extend(burnt);
    if round.burnt == [0; 2] {
        lines.push(format!("No {pit} is burnt."));
    }
    lines.push(format!("{} round {}.", words.does(round.next_opener?, "open"), round.number + 1));
    let blocks = vec![score(active, round.score), Block::Text(lines.join(" "))];
    let footer = vec![
        opens("Scoreboard", Menu::Scoreboard),
        Control::new("Continue", Action::Play(PlayAction::Continue)).primary(),
    ];
    Some(Page::new(words.round_verdict(round.number, round.score), PageSize::Card, blocks, footer))
}

pub fn ending(active: &ActiveMatch, demo: &Demo) -> Option<Page> {
    let words = Words::new(active);
    let end = MoveReport::latest(&active.game)?.end?;
    let result = active.position().score();
    let mut blocks = vec![score(active, result), Block::Text(words.end_reason(end))];
    let mut footer = vec![opens("New match", Menu::Setup)];
    if active.is_demo() {
        let [south, north] = demo.wins;
        blocks.push(Block::Text(format!(
            "So far: South {south}, North {north}, drawn {}.",
            demo.draws
        )));
    } else if active.purpose != Purpose::Play {
        footer = vec![
            Control::new("Try again", Action::Play(PlayAction::Restart)),
            review("Back to the review", ReviewAction::Return).primary(),
        ];
    } else {
        footer.insert(0, review("Review", ReviewAction::Open));
        if active.rules().rounds.is_some() {
            footer.insert(0, opens("Rounds", Menu::Scoreboard));
        }
        footer.push(Control::new("Rematch", Action::Play(PlayAction::Rematch)).primary());
    }
    Some(Page::new(words.verdict(result), PageSize::Card, blocks, footer))
}

pub fn scoreboard(active: &ActiveMatch) -> Page {
    let words = Words::new(active);
    let [near, far] = sides(active);
    let row = |round: &RoundResult| {
        let seeds = [far, near].map(|side| {
            let star = if round.score.leader() == Some(side) { " ★" } else { "" };
            let burnt = round.burnt[side.index()];
            let burnt = if burnt > 0 { format!(" ({burnt} burnt)") } else { String::new() };
            format!("{}{star}{burnt}", round.score.of(side))
        });
        [round.number.to_string()].into_iter().chain(seeds).collect()
    };
    let rounds = round_results(&active.game);
    let headings = vec!["Round".into(), words.name(far), words.name(near)];
    let blocks = if rounds.is_empty() {
        vec![Block::Text("No round has ended yet.".into())]
    } else {
        let (store, pit) = (words.store, words.pit);
        vec![
            Block::Table([headings].into_iter().chain(rounds.iter().map(row)).collect()),
            Block::Note(format!(
                "Seeds in each {store} as the round ended. ★ won it. A burnt {pit} is closed for the next round."
            )),
        ]
    };
    Page::new("Scoreboard", PageSize::Narrow, blocks, vec![back("Back").primary()])
}
