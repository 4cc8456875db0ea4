//! A record as a tree of moves.

use mancala_rules::{Fault, Match, MoveTree, Record, Ruleset, Side};

fn oware(moves: &str) -> Record {
    Record::parse(&format!("[Variant \"Oware\"]\n{moves}")).unwrap()
}

fn go_to(tree: &mut MoveTree, moves: &str) {
    tree.go_to(oware(moves).game()).unwrap();
}

/// The runs, each after a dot for each level of depth.
fn outline(tree: &MoveTree) -> String {
    let runs = tree.runs().into_iter().map(|run| {
        ".".repeat(run.depth)
            + &String::from_iter(run.path[run.first..].iter().map(|it| it.letter()))
    });
    Vec::from_iter(runs).join(" ")
}

#[test]
fn lines_nest_where_they_part() {
    let mut tree = MoveTree::from(oware("A c B d"));
    for line in ["A e D", "B", "A e E f", "A f", "A c B d C", "A e"] {
        go_to(&mut tree, line);
    }
    assert_eq!(outline(&tree), "A .B c .eD ..Ef .f BdC");
    assert_eq!(tree.lines_from_here().count(), 2);

    go_to(&mut tree, "A e E");
    tree.promote();
    assert_eq!(outline(&tree), "A .B e .cBdC .f E .D f");
    tree.prune();
    assert_eq!(outline(&tree), "A .B e .cBdC .f D");
    go_to(&mut tree, "A e D");
    tree.prune();
    assert_eq!(outline(&tree), "A .B e .cBdC .f");
    go_to(&mut tree, "A");
    tree.prune();
    assert_eq!((outline(&tree).as_str(), tree.shown()), ("B", &[][..]));
}

#[test]
fn comments_stay_with_their_moves() {
    let mut tree = MoveTree::from(oware("{ Intro } A c { Slow } ( { Or } e { sharp } D ) B"));
    go_to(&mut tree, "A e");
    tree.promote();
    let record = tree.to_record();
    assert_eq!([record.comment(0), record.comment(2)], [Some("Intro"), Some("Or sharp")]);
    assert!(record.to_string().contains("( c { Slow } B )"), "{record}");
}

#[test]
fn any_tree_comes_back_from_its_text_and_its_link() {
    for rules in Ruleset::all_built_in() {
        let game = Match::new(rules, Side::South);
        let (mut tree, mut dice) = (MoveTree::from(Record::new(game)), 1usize);
        for _ in 0..300 {
            dice = dice * 75 % 65_537;
            let back = if dice % 4 == 0 { dice % 7 } else { 0 };
            let mut game = tree.played(&tree.shown()[..tree.shown().len().saturating_sub(back)]);
            match (dice % 23, game.legal_moves()) {
                (0, _) => tree.promote(),
                (1, _) => tree.prune(),
                (_, moves) if moves.is_empty() => {}
                (_, moves) => {
                    game.play(moves[dice % moves.len()]).unwrap();
                    tree.go_to(&game).unwrap();
                }
            }
        }
        let record = tree.to_record();
        assert!(tree.runs().iter().any(|run| run.depth > 1), "{record}");
        let link = Record::from_link(&record.to_link("https://example.org/")).unwrap();
        for read in [Record::parse(&record.to_string()).unwrap(), link] {
            assert!(read.is_analysis());
            let again = MoveTree::from(read);
            assert_eq!((again.runs(), again.shown()), (tree.runs(), tree.shown()));
        }
    }
}

#[test]
fn a_place_that_is_not_in_the_tree_gives_the_nearest() {
    for (place, moves) in [("Acd", 2), ("AÄc", 1), ("-", 0), ("", 0)] {
        let tree = MoveTree::from(oware(&format!("[Analysis \"{place}\"]\nA c B")));
        assert_eq!(tree.shown().len(), moves, "{place}");
    }
}

#[test]
fn a_move_that_would_nest_too_deeply_is_refused() {
    let mut game = Match::new(Ruleset::built_in("toguz").unwrap(), Side::South);
    let mut tree = MoveTree::from(Record::new(game.clone()));
    let fault = loop {
        let (moves, mut first) = (game.legal_moves(), game.clone());
        first.play(moves[0]).unwrap();
        game.play(moves[1]).unwrap();
        if let Err(fault) = tree.go_to(&first).and_then(|()| tree.go_to(&game)) {
            break fault;
        }
    };
    assert_eq!(fault, Fault::TooDeep { most: 32 });
    assert!(Record::parse(&tree.to_record().to_string()).is_ok());
}
