//! Starting together: the hidden choice, and records and links across it.

use mancala_rules::{Event, Match, Options, Record, Side};

use crate::{game, random::for_seeds, records::parse, round_trips::assert_round_trips};

const TAGS: &str = "[Variant \"Congkak\"] [Together \"yes\"]";

fn start(seeds: u8, first: Side) -> Match {
    let options = Options { seeds: Some(seeds), together: true, ..Options::default() };
    Match::new(game("sungka").with(options).unwrap(), first)
}

#[test]
fn nothing_that_the_second_player_is_given_tells_a_hidden_choice() {
    let mut later_choices = 0;
    for_seeds(300, |random| {
        let mut game = start(3 + random.up_to(4) as u8, random.pick(&Side::BOTH));
        while game.position().other_hand().is_some() {
            let is_first_of_two = |pit| game.preview(pit).unwrap() == [Event::Chosen { pit }];
            if is_first_of_two(game.legal_moves()[0]) {
                later_choices += usize::from(!game.moves().is_empty());
                let shown = |pit| {
                    let after = game.rules().play_unchecked(game.position(), pit, &mut ());
                    (after.to_string(), after.as_if_alone(), game.rules().legal_moves(&after))
                };
                let all = Vec::from_iter(game.legal_moves().into_iter().map(shown));
                assert!(all.iter().all(|shown| *shown == all[0]), "{all:?}");
            }
            random.play_on(&mut game, 1);
        }
    });
    assert!(later_choices >= 5, "both chose again only {later_choices} times");
}

#[test]
fn every_moment_of_the_start_survives_a_record_and_a_link() {
    for_seeds(60, |random| {
        let mut game = start(3 + random.up_to(4) as u8, random.pick(&Side::BOTH));
        while game.position().other_hand().is_some() {
            random.play_on(&mut game, 1);
            assert_round_trips(&Record::new(game.clone()));

            let (written, numbers) = (Record::new(game.clone()).to_string(), game.moves().iter());
            let tags = written.split_once("\n\n").unwrap().0;
            let numbers: String = numbers.map(|pit| format!(" {}", pit.number())).collect();
            for moves in [numbers, game.moves_text().to_lowercase()] {
                assert_eq!(parse(&format!("{tags} {moves}")).game(), &game);
            }
        }
    });
}

#[test]
fn the_opener_is_written_first_and_a_number_covers_both_choices() {
    let mut game = start(7, Side::North);
    game.play_text("aAbC").unwrap();
    let written = Record::new(game).to_string();
    assert!(written.contains("-0-0-N-1-N\"]\n[Together \"yes\"]\n\n1. a A 2. b"), "{written}");
}

#[test]
fn a_variation_may_begin_at_either_choice() {
    let mut record = parse(&format!("{TAGS} A ( B c ) a ( d )"));
    let [b, c, d, e] = ['B', 'c', 'd', 'e'].map(|letter| letter.try_into().unwrap());
    record.add_variation(1, &[e]).unwrap();
    assert!(record.variations().eq([(0, &[b, c][..]), (1, &[d]), (1, &[e])]));
    assert_round_trips(&record);
}

#[test]
fn a_capture_is_counted_for_the_player_who_made_it() {
    let mut by_the_other_hand = 0;
    for_seeds(100, |random| {
        let mut game = start(3, Side::South);
        let mut captured = [0; 2];
        while game.position().other_hand().is_some() {
            let pit = random.pick(&game.legal_moves());
            for event in game.play(pit).unwrap() {
                if let Event::Capture { by, seeds, .. } = event {
                    captured[by.index()] += seeds;
                    by_the_other_hand += usize::from(by != pit.side());
                }
            }
        }
        let (mut counted, written) = ([0; 2], Record::new(game).to_string());
        for (pit, seeds) in written.split_whitespace().filter_map(|word| word.split_once('+')) {
            counted[usize::from(pit >= "a")] += seeds.parse::<u8>().unwrap();
        }
        assert_eq!(counted, captured, "{written}");
    });
    assert!(by_the_other_hand >= 10);
}
