//! What an analysis keeps of the engine's answers.

use mancala_coach::{BestLines, Valuer};
use mancala_engine::{Answer, Question, Value, Verdict};
use mancala_rules::{Match, Ruleset, Side};

fn hear(lines: &mut BestLines, game: &Match, depth: u32, values: &[(char, f32)], done: bool) {
    let verdict = |&(letter, seeds): &(char, f32)| {
        let pit = letter.try_into().unwrap();
        Verdict { pit, value: Value::Estimate(seeds), depth, line: vec![pit] }
    };
    let verdicts = values.iter().map(verdict).collect();
    lines.learn(lines.next_question(game).unwrap(), Answer { verdicts, done, ..Answer::default() });
}

#[test]
fn every_move_keeps_a_value_while_the_best_three_get_deeper() {
    let (game, mut lines) = (Match::new(Ruleset::default(), Side::South), BestLines::default());
    hear(
        &mut lines,
        &game,
        8,
        &[('A', 5.0), ('B', 4.0), ('C', 3.0), ('D', 2.0), ('E', -1.0)],
        true,
    );
    let Some(Question::Analyse { scope, .. }) = lines.next_question(&game) else { panic!() };
    assert_eq!((scope.lines, scope.nodes), (3, u64::MAX));

    hear(&mut lines, &game, 2, &[('E', 9.0), ('D', 8.0), ('C', 7.0)], false);
    assert_eq!(lines.depth(&game), Some(8));
    hear(&mut lines, &game, 9, &[('D', 3.0), ('A', 2.0), ('C', 1.0)], false);
    let values = lines.verdicts(&game).iter().map(|it| (it.pit.letter(), it.value.seeds()));
    let expected = [('D', 3.0), ('A', 2.0), ('C', 1.0), ('B', 1.0), ('E', -1.0)];
    assert_eq!((Vec::from_iter(values), lines.depth(&game)), (expected.into(), Some(9)));
}
