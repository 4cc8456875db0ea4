//! The words of a start together.

use mancala_coach::MoveReport;
use mancala_referee::{Referee, Seat};
use mancala_rules::{Match, Side};

use crate::{
    moves::{all_said, seated},
    support::{ENGLISH, together},
};

fn after(moves: &str) -> Referee {
    let mut game = Match::new(together(), Side::South);
    game.play_text(moves).unwrap();
    seated(game, Seat::Script)
}

fn last_move_and_turn(moves: &str) -> [String; 2] {
    let referee = after(moves);
    let words = ENGLISH.of(&referee);
    [words.move_line(&MoveReport::latest(referee.game()).unwrap()), words.turn()]
}

#[test]
fn nothing_said_depends_on_a_hidden_choice() {
    let said = |moves: &str| {
        let referee = after(moves);
        let (words, game) = (ENGLISH.of(&referee), referee.game());
        let (index, report) = (game.moves().len() - 1, MoveReport::latest(game).unwrap());
        let steps = game.events_of(index).into_iter().map(Some).chain([None]);
        let mut said: Vec<_> = steps.map(|doing| words.sowing(report.pit, doing)).collect();
        said.push(words.move_line(&report));
        assert_eq!(said, ["You have chosen"; 3]);
        assert_eq!(words.move_in_brief(&report), "Made a secret choice.");
        assert_eq!(words.diagram_of(game), None);
        for pit in game.legal_moves() {
            let preview = MoveReport::preview(game, pit).unwrap();
            said.extend([words.pit_label(game.position(), pit, Some(&preview))]);
            said.extend([words.move_line(&preview), words.turn()]);
            assert_eq!(words.preview_label(&preview), None);
        }
        said
    };
    assert_eq!(said("A"), said("E"));
    assert_eq!(said("AaB"), said("AaG"));
    assert!(said("A").contains(&"Hole 3, 7 seeds, reaches their hole 2".into()));
}

#[test]
fn both_hands_are_told_with_who_chooses_next() {
    #[rustfmt::skip]
    let cases = [
        ("Aa", "You sowed hole 1 and move again. Computer sowed hole 1 and moves again",
            "Choose in secret"),
        ("Ac", "You sowed hole 1 and move again. Computer sowed hole 3 and waits with 9 seeds",
            "Your turn again"),
    ];
    for (moves, line, turn) in cases {
        assert_eq!(last_move_and_turn(moves), [line, turn]);
    }
    assert!(last_move_and_turn("AcD")[0].starts_with("Computer sowed on and "));
    let referee = after("Ac");
    let said = all_said(ENGLISH.of(&referee), referee.game());
    assert!(said.contains(&"Both sow at once".into()));
    assert!(!said.iter().any(|it| it.contains("sows ") || it.contains("You sow ")), "{said:?}");
}

#[test]
fn a_turn_goes_on_only_after_a_hand_ends_in_its_head() {
    let mut new_turns = 0;
    for (south, north) in ('A'..='G').flat_map(|south| ('a'..='g').map(move |it| (south, it))) {
        let [line, turn] = last_move_and_turn(&format!("{south}{north}"));
        assert_eq!(turn.ends_with("turn"), !line.contains(" again"), "{line}. {turn}");
        new_turns += usize::from(turn == "Computer's turn");
    }
    assert!(new_turns > 0);
}
