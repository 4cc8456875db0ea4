//! What screen readers get through AccessKit.

use accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    input_focus::InputFocus,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use crate::driver::*;

fn node(game: &mut Game, name: &str) -> (Entity, Node) {
    let named = |node: &Node| !node.is_hidden() && node.label().or(node.value()) == Some(name);
    let mut found = game.accessibility().into_iter().filter(|(_, node)| named(node));
    found.next().unwrap_or_else(|| panic!("nothing is called {name:?}"))
}

fn ask(game: &mut Game, action: Action, name: &str) {
    let target_node = NodeId(node(game, name).0.to_bits());
    let request =
        accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    game.app.world_mut().write_message(ActionRequest(request));
    game.frames(1);
}

fn announcement(game: &mut Game) -> String {
    let live = game.accessibility().into_iter().find(|(_, node)| node.live() == Some(Live::Polite));
    live.unwrap().1.value().unwrap().into()
}

#[test]
fn pits_are_buttons_that_can_be_focused_and_pressed() {
    let mut game = Game::for_two(CAPTURE);
    let name = "Pit 2, 1 seed, ends in your pit 3, captures 8";
    let (entity, button) = node(&mut game, name);
    assert_eq!((button.role(), button.is_disabled()), (Role::Button, false));
    assert!(node(&mut game, "Pit 5, 0 seeds").1.is_disabled());
    ask(&mut game, Action::Focus, name);
    assert_eq!(game.app.world().resource::<InputFocus>().get(), Some(entity));
    ask(&mut game, Action::Click, name);
    game.settle();
    assert_eq!(node(&mut game, "South's store, 17 seeds").1.role(), Role::Label);
    assert_eq!(
        announcement(&mut game),
        "South sowed pit 2. It ended in an empty pit and captured 7 + 1. South 17, North 5. North's turn."
    );
    ask(&mut game, Action::Click, "Pit 4, 0 seeds");
    assert!(announcement(&mut game).contains("empty"));
}

#[test]
fn menus_have_roles_and_states_and_hide_the_table() {
    let mut game = Game::for_two("");
    ask(&mut game, Action::Click, "Menu");
    ask(&mut game, Action::Click, "Settings");
    ask(&mut game, Action::Click, "High contrast");
    let switch = node(&mut game, "High contrast").1;
    assert_eq!((switch.role(), switch.toggled()), (Role::Switch, Some(Toggled::True)));
    assert_eq!(node(&mut game, "1×").1.role(), Role::RadioButton);
    let is_pit =
        |node: &Node| !node.is_hidden() && node.label().is_some_and(|it| it.starts_with("Pit"));
    assert!(!game.accessibility().iter().any(|(_, node)| is_pit(node)));
}

#[test]
fn only_pictures_and_labels_that_say_something_are_read() {
    for (flags, path, pictures) in [
        ("", "Sungka", 0),
        ("--north human", "Menu > How to play", 0),
        ("--watch --speed 0.1", "Pause", 1),
    ] {
        let mut game = Game::start(flags);
        game.press(path);
        let nodes = Vec::from_iter(game.accessibility().into_iter().map(|(_, node)| node));
        let read = |role| nodes.iter().filter(move |it| it.role() == role && it.live().is_none());
        for node in [Role::Image, Role::Figure, Role::Label].into_iter().flat_map(read) {
            assert_ne!(node.label().or(node.value()).unwrap_or_default(), "", "{path}: {node:?}");
        }
        assert_eq!(read(Role::Image).count(), pictures, "{path}");
    }
}

#[test]
fn a_screen_reader_that_attaches_wakes_the_window_which_then_rests_again() {
    let mut game = Game::for_two("");
    let attached = game.app.world().resource::<AccessibilityRequested>().clone();
    for _reader in 0..2 {
        game.wait_until("it rests", |game| game.is_resting());
        attached.set(true);
        let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(20));
        assert!((0..3000).inspect(pause).any(|_| game.is_woken()));
        game.frames(1);
        assert!(!game.is_resting() && attached.get());
    }
    game.wait_until("it rests", |game| game.is_resting());
    let mode = game.app.world().resource::<WinitSettings>().focused_mode;
    assert!(matches!(mode, UpdateMode::Reactive { wait, .. } if wait.as_secs() > 3600));
}
