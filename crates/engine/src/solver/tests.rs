//! The tuned parts, each against a plain account of what it should do.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use mancala_rules::{Capture, Rules, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    board::{Board, PITS, Row},
    endgames::Endgames,
    key::Key,
    slice::Slice,
    sowing::Sower,
    table::Table,
    variant::{Game, Variant},
};

#[test]
fn packed_sowing_follows_the_rules() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..1000 {
        let name = ["kalah", "kalah", "mangala"].choose(&mut random).unwrap();
        let mut rules = Rules::from(Ruleset::built_in(name).unwrap());
        rules.pits = random.random_range(3..=PITS as u8);
        if rules.capture == Capture::Facing && random.random() {
            rules.capture = Capture::FacingOrAlone;
        }
        let rules = Ruleset::try_from(rules).unwrap();
        let sower = Sower::new(Variant::of(&rules).unwrap());
        // One heap, which may lap the board many times, among small pits.
        let heap = random.random_range(1..=200);
        let mut counts = [heap].into_iter().chain(std::iter::repeat(rules.pits % 4 + 1));
        let mut position = rules.opening(Side::South).with_counts(|_| counts.next().unwrap());

        while let Some(&pit) = rules.legal_moves(&position).choose(&mut random) {
            let board = Board::new(&position);
            let child = sower.play(board, pit.index().into());
            let after = rules.play_unchecked(&position, pit, &mut ());
            assert_eq!(child.board.is_over(), after.is_over(), "{position} {pit}");
            let gained = after.score().of(pit.side()) - position.score().of(pit.side());
            if after.is_over() {
                let swept = sower.variant.bounds(child.board).lower;
                assert_eq!(child.gain_before(board.total(), swept), gained.into());
            } else {
                assert_eq!(child.board, Board::new(&after), "{position} {pit}");
                assert_eq!(child.again, after.to_move() == pit.side(), "{position} {pit}");
            }
            position = after;
        }
    }
}

fn random_board(pits: usize, seeds: usize, random: &mut ChaCha8Rng) -> Board {
    let mut counts = vec![0; 2 * pits];
    let mut left = seeds;
    while left > 0 {
        let heap = random.random_range(1..=left);
        counts[random.random_range(0..2 * pits)] += heap as u8;
        left -= heap;
    }
    Board { own: Row::new(&counts[..pits]), other: Row::new(&counts[pits..]) }
}

#[test]
fn each_endgame_is_the_best_of_its_moves() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (pits, seeds) in [(6, 15), (4, 20), (3, 31)] {
        for game in Game::ALL {
            let sower = Sower::new(Variant { game, pits });
            let mut endgames = Endgames::new(pits);
            while endgames.limit() <= seeds as i32 {
                assert!(endgames.is_building() || endgames.begin_layer());
                endgames.build(&sower, &Slice::new(2, &AtomicBool::new(false)), usize::MAX);
            }
            let gain = |board| i32::from(*endgames.gain(board).unwrap());
            for _ in 0..50_000 {
                let board = random_board(pits, random.random_range(0..=seeds), &mut random);
                let children = board.own.moves().map(|pit| sower.play(board, pit));
                let best = children.map(|it| it.gain_before(board.total(), gain(it.board))).max();
                let best =
                    best.filter(|_| !board.is_over()).unwrap_or(sower.variant.bounds(board).lower);
                assert_eq!(gain(board), best, "{board:x?}");
            }
        }
    }
}

#[test]
fn boards_never_share_an_entry_even_as_the_table_grows() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let (mut table, mut gains) = (Table::new(4 << 20), HashMap::new());
    for _ in 0..3 {
        for _ in 0..60_000 {
            let board = random_board(PITS, random.random_range(10..=200), &mut random);
            let gain = *gains.entry(board).or_insert(random.random_range(1..=board.total()));
            table.record(Key::of(board), gain + random.random_range(0..=1), gain, 1);
        }
        let known = |table: &Table| -> Vec<_> {
            gains.keys().map(|&board| table.bucket(Key::of(board)).bounds(Key::of(board))).collect()
        };
        let before = known(&table);
        assert!(before.iter().filter(|bounds| bounds.lower > 0).count() > 1000);
        for (bounds, &gain) in before.iter().zip(gains.values()) {
            assert!([0, gain.min(127)].contains(&bounds.lower), "{bounds:?} {gain}");
            assert!([u8::MAX.into(), gain].contains(&bounds.upper), "{bounds:?} {gain}");
        }
        table.grow();
        while table.is_growing() {
            table.grow();
        }
        assert_eq!(known(&table), before);
    }
}

#[test]
fn the_costliest_entries_move_to_a_table_of_another_size() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let (mut large, small) = (Table::new(4 << 20), Table::new(0));
    let keys: Vec<_> = (0..1000).map(|_| Key(random.random_range(1..1 << Key::BITS))).collect();
    for (place, &key) in keys.iter().enumerate() {
        large.record(key, 5, 5, 1 << (place % 10));
        large.record(key, 200, place as i32 % 150 + 5, 1);
    }
    // It is left part of the way through its second doubling.
    large.grow();
    large.grow();
    assert!(large.is_growing());

    let entries = large.costliest(350);
    assert_eq!(entries.len(), 300);
    entries.into_iter().for_each(|entry| small.restore(entry));
    large.grow();
    for (place, &key) in keys.iter().enumerate() {
        let is_kept = small.bucket(key).bounds(key) == large.bucket(key).bounds(key);
        assert_eq!(is_kept, place % 10 >= 7, "{place}");
    }
    assert_eq!(small.costliest(100).len(), 100);
}

/// Saved proofs hold keys. If this fails, their format needs a new number.
#[test]
fn keys_mean_what_they_did() {
    let (own, other) = (Row::new(&[1, 18, 3, 20, 5, 31]), Row::new(&[23, 8, 25, 10, 27, 12]));
    assert_eq!(Key::of(Board { own, other }), Key(0x010d_72a0_b7ff_1de5));
}

#[test]
fn a_key_gives_its_board_back() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..1000 {
        let [own, other] =
            [(); 2].map(|()| Row::new(&[(); PITS].map(|()| random.random_range(0..32))));
        assert_eq!(Key::of(Board { own, other }).board(), Board { own, other });
    }
}
