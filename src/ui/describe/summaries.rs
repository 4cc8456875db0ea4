//! The end of a round, the end of a match, and the scoreboard.

use mancala_rules::{Score, Side};

use super::{back, opens};
use crate::{
    action::Action,
    play::{ActiveMatch, Demo, MoveReport, PlayAction, RoundResult, round_results},
    ui::{
        Menu,
        view::{Block, Control, Page, PageSize},
    },
    words::{Words, capitalise, count},
};

/// The near side, then the far one.
fn sides(active: &ActiveMatch) -> [Side; 2] {
    let near = active.lone_person().unwrap_or_default();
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
    let burnt = sides(active).into_iter().filter_map(|side| {
        let burnt = round.burnt[side.index()];
        (burnt > 0)
            .then(|| format!("{} row has {} burnt.", words.whose(side), count(burnt, words.pit)))
    });
    let mut lines = vec![words.stop_reason(report.stop?)];
    lines.extend(burnt);
    if round.burnt == [0; 2] {
        lines.push(format!("No {} is burnt.", words.pit));
    }
    lines.push(format!("{} round {}.", words.does(round.next_opener?, "open"), round.number + 1));
    Some(Page {
        title: words.round_verdict(round.number, round.score),
        size: PageSize::Card,
        blocks: vec![score(active, round.score), Block::Text(lines.join(" "))],
        footer: vec![
            opens("Scoreboard", Menu::Scoreboard),
            Control::new("Continue", Action::Play(PlayAction::Continue)).primary(),
        ],
    })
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
    } else {
        if active.rules().rounds.is_some() {
            footer.insert(0, opens("Rounds", Menu::Scoreboard));
        }
        footer.push(Control::new("Rematch", Action::Play(PlayAction::Rematch)).primary());
    }
    Some(Page { title: words.verdict(result), size: PageSize::Card, blocks, footer })
}

pub fn scoreboard(active: &ActiveMatch) -> Page {
    let words = Words::new(active);
    let [near, far] = sides(active);
    let row = |round: &RoundResult| {
        let burnt = [near, far].into_iter().filter(|side| round.burnt[side.index()] > 0);
        let burnt: Vec<_> = burnt
            .map(|side| format!("{} {}", words.name(side), round.burnt[side.index()]))
            .collect();
        let cells =
            [round.number, round.score.of(near), round.score.of(far)].map(|n| n.to_string());
        cells
            .into_iter()
            .chain([if burnt.is_empty() { "–".into() } else { burnt.join(", ") }])
            .collect()
    };
    let rounds = round_results(&active.game);
    let headings = vec!["Round".into(), words.name(near), words.name(far), "Burnt".into()];
    let blocks = if rounds.is_empty() {
        vec![Block::Text("No round has ended yet.".into())]
    } else {
        vec![
            Block::Table([headings].into_iter().chain(rounds.iter().map(row)).collect()),
            Block::Note(format!(
                "{}s at the end of each round, and {}s burnt for the next.",
                capitalise(words.store),
                words.pit
            )),
        ]
    };
    Page {
        title: "Scoreboard".into(),
        size: PageSize::Narrow,
        blocks,
        footer: vec![back("Back").primary()],
    }
}
