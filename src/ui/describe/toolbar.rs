//! The buttons under the board.

use bevy::prelude::*;
use mancala_coach::Exercise;

use super::{learn::list_of, opens};
use crate::{
    action::Action,
    board::{Layout, Shape},
    flags::Flags,
    learn::{LearnAction, ReviewAction, Reviewing},
    play::{ActiveMatch, Demo, DemoAction, PlayAction, Purpose, Turn},
    players::Choosing,
    settings::Settings,
    ui::{
        Menu, Topic,
        view::{Control, Toolbar},
    },
};

pub fn toolbar(
    mut toolbar: ResMut<Toolbar>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    demo: Res<Demo>,
    choosing: Option<Res<Choosing>>,
    reviewing: Option<Res<Reviewing>>,
    settings: Res<Settings>,
    flags: Res<Flags>,
    layout: Res<Layout>,
) {
    let turn = *turn.get();
    // It takes the place of a button that has nothing to do during a proof.
    let move_now = choosing
        .and_then(|choosing| choosing.proof_progress())
        .map(|_| play("Move now", PlayAction::MoveNow).spoken_as("Move now, unproven"));
    let mut main = match (&active.purpose, reviewing) {
        (Purpose::Exercise(exercise), _) => for_exercise(&active, exercise, turn),
        (Purpose::Review, Some(reviewing)) => for_review(&active, &reviewing),
        _ if active.is_demo() => for_demo(&demo, demo.speed(&settings, &flags), move_now),
        _ => for_play(&active, turn, move_now),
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

fn play(label: &str, action: PlayAction) -> Control {
    Control::new(label, Action::Play(action))
}

fn learn(label: &str, action: LearnAction) -> Control {
    Control::new(label, Action::Learn(action))
}

pub fn review(label: &str, action: ReviewAction) -> Control {
    Control::new(label, Action::Review(action))
}

fn hint(turn: Turn) -> Control {
    learn("Hint", LearnAction::Hint).enabled_if(turn == Turn::Waiting)
}

fn restart(active: &ActiveMatch) -> Control {
    play("Restart", PlayAction::Restart)
        .enabled_if(active.game.moves().len() > active.given_moves())
}

fn for_play(active: &ActiveMatch, turn: Turn, move_now: Option<Control>) -> Vec<Control> {
    let mut buttons = vec![
        play("Undo", PlayAction::Undo).enabled_if(active.can_undo()),
        play("Redo", PlayAction::Redo).enabled_if(!active.redo.is_empty()),
        move_now.unwrap_or(play("Skip", PlayAction::Skip).enabled_if(turn.is_busy())),
        hint(turn),
    ];
    buttons.extend(match active.purpose {
        // The end's card has this button, and two controls must not share an action.
        Purpose::Retry { .. } if turn == Turn::MatchOver => None,
        Purpose::Retry { .. } => Some(review("Review", ReviewAction::Return)),
        _ => Some(restart(active)),
    });
    buttons
}

fn for_demo(demo: &Demo, speed: f32, move_now: Option<Control>) -> Vec<Control> {
    let button = |label: &str, action| Control::new(label, Action::Demo(action));
    vec![
        button(if demo.paused { "Play" } else { "Pause" }, DemoAction::TogglePause),
        move_now.filter(|_| !demo.paused).unwrap_or(button("Step", DemoAction::Step)),
        button(&format!("{speed}×"), DemoAction::NextSpeed).spoken_as(format!("Speed {speed}×")),
        opens("Players", Menu::Players),
    ]
}

fn for_exercise(active: &ActiveMatch, exercise: &Exercise, turn: Turn) -> Vec<Control> {
    let next = match exercise.next() {
        Some(_) => learn("Next", LearnAction::NextExercise),
        None => opens("More", list_of(exercise)),
    };
    vec![
        match turn {
            Turn::Wrong => play("Try again", PlayAction::Continue).primary(),
            _ => hint(turn),
        },
        restart(active),
        next.primary_if(turn == Turn::Solved),
        learn("Done", LearnAction::Done),
    ]
}

fn for_review(active: &ActiveMatch, reviewing: &Reviewing) -> Vec<Control> {
    let (shown, exploring) = (active.game.moves().len(), reviewing.is_exploring(&active.game));
    let last = shown.saturating_sub(1);
    let by_a_person =
        active.game.moves().last().is_some_and(|it| active.player(it.side()).is_human());
    vec![
        review("←", ReviewAction::Back).spoken_as("Previous move").enabled_if(shown > 0),
        review("→", ReviewAction::Forward)
            .spoken_as("Next move")
            .enabled_if(!exploring && shown < reviewing.played.game.moves().len()),
        opens("Report", Menu::Report),
        match exploring {
            true => review("Return", ReviewAction::Return).spoken_as("Return to the match's moves"),
            false => review("Try again", ReviewAction::Retry(last))
                .spoken_as("Try again from before this move")
                .enabled_if(shown > 0)
                .primary_if(by_a_person && reviewing.review.mistakes().contains(&last)),
        },
        learn("Done", LearnAction::Done),
    ]
}
