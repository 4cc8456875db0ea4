//! The referee, by its commands.

use mancala_referee::{Arrival, Change, Command, Referee, Refusal, Seat, Who};
use mancala_rules::{Deal, IllegalMove, Match, Options, Pit, Record, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

fn pit(letter: char) -> Pit {
    letter.try_into().unwrap()
}

/// Kalah after these moves, with a person as South.
fn against(north: Seat, moves: &str) -> Referee {
    let mut game = Match::new(Ruleset::default(), Side::South);
    game.play_text(moves).unwrap();
    Referee::new(1, game, [Seat::Person, north], 7)
}

fn computer() -> Seat {
    Seat::usual_opponent(&Ruleset::default())
}

#[test]
fn each_seat_moves_only_for_itself() {
    let mut referee = against(computer(), "");
    assert_eq!(referee.obey(Command::Answer(pit('A'))), Err(Refusal::WrongSeat));
    let out_of_turn = IllegalMove::OutOfTurn(Side::South).into();
    assert_eq!(referee.obey(Command::Sow(pit('a'))), Err(out_of_turn));
    referee.obey(Command::Sow(pit('A'))).unwrap();
    assert_eq!(referee.obey(Command::Sow(pit('a'))), Err(Refusal::WrongSeat));
    assert!(matches!(referee.obey(Command::AnswerEarly(pit('a'))), Ok(Change::Moved(_))));
    assert!(referee.aids().hurried);
}

#[test]
fn undo_takes_the_replies_too_and_redo_brings_them_back_except_against_a_script() {
    for (north, after_undo, after_redo) in
        [(Seat::Person, "Ac", "Aca"), (computer(), "", "Aca"), (Seat::Script, "", "")]
    {
        let mut referee = against(north, "Aca");
        referee.obey(Command::Undo).unwrap();
        assert_eq!(referee.game().moves_text(), after_undo);
        _ = referee.obey(Command::Redo);
        assert_eq!(referee.game().moves_text(), after_redo);
    }
}

/// How [`computer`] is spoken of.
fn level(side: Option<Side>) -> Who {
    Who::Level(computer().level().unwrap().id().into(), side)
}

#[test]
fn a_study_lets_a_person_move_for_both_and_a_retry_keeps_its_given_moves() {
    let played = against(computer(), "AaB");
    let mut study = played.for_study(2, 1);
    study.obey(Command::Sow(pit('b'))).unwrap();
    assert_eq!((study.who(Side::North), study.can_undo()), (level(None), false));

    assert_eq!(played.for_retry(2, 1), None, "that was the computer's move");
    let mut retry = played.for_retry(2, 2).unwrap();
    assert_eq!(retry.obey(Command::Undo), Err(Refusal::NoChange));
    retry.obey(Command::Sow(pit('C'))).unwrap();
    assert_eq!(retry.restarted(3).game().moves_text(), "Aa");
}

/// A link with these moves, as it is opened under this id.
fn link(id: u64, moves: &str, match_id: Option<u64>) -> Referee {
    let mut record = Record::new(against(Seat::Person, moves).game().clone());
    match_id.into_iter().for_each(|it| record.set_match_id(it));
    against(computer(), "").followed_by_link(id, record)
}

/// The id of the known match that it goes on with.
fn continued(arrived: Referee, known: &[Referee]) -> Option<u64> {
    match arrived.arrival_among(known) {
        Arrival::Continues(next) => Some(next.id()),
        _ => None,
    }
}

#[test]
fn a_later_link_takes_the_place_of_its_match_and_keeps_the_players_side() {
    let (first, later, other) = (link(1, "A", None), link(2, "AaD", None), link(3, "BaA", None));
    assert!(later.covers(&first) && !first.covers(&later) && !other.covers(&first));
    let Arrival::Continues(next) = later.arrival_among([&first]) else { panic!() };
    assert_eq!((next.id(), next.near_side()), (1, Side::North));
    assert_eq!(continued(other, &[first]), None);
}

#[test]
fn a_link_goes_by_its_id_and_is_guessed_at_only_where_one_match_with_none_fits() {
    let known = [link(1, "A", Some(10)), link(2, "A", Some(20)), link(3, "B", None)];
    for (moves, match_id, id) in [
        ("Aa", Some(20), Some(2)),
        ("AaD", Some(30), None),
        ("AaD", None, None),
        ("BaA", Some(30), Some(3)),
        // That one is sent to South, and the match here is North's.
        ("Ba", Some(30), None),
        ("Ba", None, None),
        ("B", Some(30), None),
        ("B", None, Some(3)),
    ] {
        assert_eq!(continued(link(9, moves, match_id), &known), id, "{moves} {match_id:?}");
    }
    let alike = [link(1, "A", None), link(2, "A", None)];
    assert_eq!(continued(link(9, "AaD", None), &alike), None);
    assert_eq!(continued(link(9, "Aa", None), &[against(Seat::Person, "A")]), None);
}

#[test]
fn a_link_that_is_opened_again_loses_no_move_that_was_taken_back() {
    let mut known = link(1, "A", Some(10));
    known.obey(Command::Sow(pit('a'))).unwrap();
    known.obey(Command::Undo).unwrap();
    assert_eq!(link(2, "A", Some(10)).arrival_among([&known]), Arrival::Continues(known));
}

fn together(moves: &str) -> Match {
    let options = Options { together: true, ..Options::default() };
    let rules = Ruleset::built_in("sungka").unwrap().with(options).unwrap();
    let mut game = Match::new(rules, Side::South);
    game.play_text(moves).unwrap();
    game
}

#[test]
fn whatever_was_chosen_in_secret_the_view_is_the_same_and_the_choice_counts() {
    let level = Seat::usual_opponent(together("").rules());
    for south in [Seat::Person, level] {
        let after = |moves| Referee::new(1, together(moves), [south.clone(), Seat::Person], 7);
        let (mut referee, other) = (after("D"), after("F"));
        assert_eq!(referee.game(), other.game());
        assert_eq!(referee.to_link("", 1), other.to_link("", 1));
        assert!(referee.for_study(2, 1).moves().is_empty() && !referee.covers(&other));
        referee.obey(Command::NoteHint).unwrap();
        assert_eq!(referee.game(), other.game());

        let mut referee = Referee::from_save(&referee.rewound(1).to_save()).unwrap();
        referee.obey(Command::Sow(pit('c'))).unwrap();
        assert_eq!(referee.game().moves_text(), "Dc");
        assert_eq!(referee.for_study(2, 1).game().moves_text(), "D");
    }
}

#[test]
fn a_start_together_that_was_begun_by_link_sends_its_choices_but_its_rematch_takes_turns() {
    let mut referee = against(computer(), "").followed_by_link(2, Record::new(together("")));
    referee.obey(Command::Sow(pit('D'))).unwrap();
    assert_eq!(*Record::from_link(&referee.to_link("", 2)).unwrap().game(), together("D"));
    let rematch = referee.return_match(3);
    assert!(!rematch.rules().together && rematch.link_id() == Some(3));
}

#[test]
fn no_restart_puts_a_secret_choice_into_a_link_and_a_rematch_at_one_device_stays_together() {
    let mut game = together("");
    while game.position().other_hand().is_some() {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let opened = |record| against(computer(), "").followed_by_link(2, record);
    let copied = Referee::new(1, game.clone(), [Seat::Person, Seat::Person], 7).to_link("", 1);
    let shared = opened(Record::from_link(&copied).unwrap());
    for next in [shared.restarted(3), shared.return_match(3)] {
        assert!(next.shares_a_device() && next.rules().together);
    }

    let mut begun_by_link = opened(Record::new(game));
    let restarted = begun_by_link.restarted(3);
    assert_eq!(restarted.own_side(), begun_by_link.own_side());
    assert!(!Record::from_link(&restarted.to_link("", 3)).unwrap().game().rules().together);

    begun_by_link.obey(Command::Seat(Side::North, Seat::strongest(shared.rules()))).unwrap();
    for mut next in [begun_by_link.restarted(3), begun_by_link.return_match(3)] {
        next.obey(Command::Seat(Side::North, Seat::Person)).unwrap();
        assert!(next.shares_a_device() && next.rules().together);
    }
}

#[test]
fn a_match_taken_from_another_knows_who_played_as_far_as_they_go_alike() {
    let watched =
        Referee::new(1, against(computer(), "AaB").game().clone(), [computer(), computer()], 7);
    let next = against(computer(), "AaDb").taken_from(&watched);
    let players = [level(Some(Side::South)), level(None), Who::You, Who::Side(Side::North)];
    assert_eq!([0, 1, 2, 3].map(|index| next.who_played(index)), players);
}

#[test]
fn a_turn_limit_that_a_level_needed_does_not_pass_to_an_easier_one() {
    let sungka = Match::new(Ruleset::built_in("sungka").unwrap(), Side::South);
    let first = Referee::new(1, sungka, [Seat::Person, Seat::Script], 7);
    let strongest = first.against(2, usize::MAX);
    assert_eq!(strongest.rules().turn_limit, Some(2));
    assert_eq!(strongest.against(3, 0).rules(), first.rules());
}

#[test]
fn a_refusal_changes_nothing_and_every_state_saves_whole() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut endings = 0;
    for rules in Ruleset::all_built_in() {
        let seats = [Seat::Person, Seat::usual_opponent(&rules)];
        let mut referee = Referee::new(1, Match::new(rules.clone(), Side::South), seats, 1);
        for _ in 0..800 {
            let side = Side::BOTH[random.random_range(0..2)];
            let pit = Pit::new(side, random.random_range(0..8));
            let command = match random.random_range(0..60) {
                0 => Command::Undo,
                1 => Command::Redo,
                2 => Command::NoteHint,
                3 => {
                    Command::Seat(side, Seat::at_rung(&rules, random.random::<bool>().then_some(0)))
                }
                4..32 => Command::Sow(pit),
                _ => Command::Answer(pit),
            };
            let before = referee.clone();
            match referee.obey(command) {
                Ok(_) => assert_eq!(Referee::from_save(&referee.to_save()).as_ref(), Ok(&referee)),
                Err(_) => assert_eq!(referee, before),
            }
        }
        endings += usize::from(referee.has_ended());
    }
    assert!(endings > 0, "the commands must really play");
}

#[test]
fn a_record_does_not_take_the_place_of_a_match_whose_moves_were_only_taken_back() {
    let mut undone = link(1, "", None);
    undone.obey(Command::Sow(pit('A'))).unwrap();
    undone.obey(Command::Undo).unwrap();
    assert_eq!(continued(against(Seat::Person, "Ba"), &[undone]), None);
}

fn level_id(seat: &Seat) -> &str {
    let Seat::Computer(level) = seat else { panic!("{seat:?} is no level") };
    level.id()
}

#[test]
fn the_usual_opponent_is_standard_or_steady() {
    for rules in Ruleset::all_built_in() {
        let usual = if rules.rounds.is_some() { "steady" } else { "standard" };
        assert_eq!(level_id(&Seat::usual_opponent(&rules)), usual);
    }
}

#[test]
fn a_level_is_carried_to_a_comparable_place_in_another_game() {
    for [from, level, to, carried] in [
        ["kalah", "keen", "oware", "keen"],
        ["kalah", "rookie", "sungka", "gentle"],
        ["kalah", "standard", "sungka", "steady"],
        ["kalah", "perfect", "oware", "expert"],
        ["oware", "wise", "kalah", "crafty"],
        ["sungka", "careful", "avalanche", "clever"],
        ["sungka", "master", "kalah", "expert"],
    ] {
        let [from, to] = [from, to].map(|name| Ruleset::built_in(name).unwrap());
        let seat = Seat::named(level, &from).unwrap();
        assert_eq!(level_id(&seat.carried_to(&from, &to)), carried);
    }
}

#[test]
fn carrying_never_reverses_two_levels() {
    for from in Ruleset::all_built_in() {
        for to in Ruleset::all_built_in() {
            let carried = |rung| Seat::at_rung(&from, Some(rung)).carried_to(&from, &to).rung(&to);
            assert!((0..13).map(carried).is_sorted(), "{} to {}", from.name, to.name);
        }
    }
}

#[test]
fn a_dealt_match_is_no_head_start_and_the_next_one_is_dealt_anew_even_after_a_save() {
    for deal in [Deal::Random, Deal::Fair] {
        let seats = [Seat::Person, computer()];
        let first = against(computer(), "").followed_by_deal(
            2,
            deal,
            Ruleset::default(),
            Side::South,
            seats,
        );
        let first = Referee::from_save(&first.to_save()).unwrap();
        assert!(!first.aids().any());
        assert_eq!(first.restarted(3), first);

        let next = [first.rematch(3), first.return_match(3), first.against(3, 0)];
        for (next, opener) in next.iter().zip([Side::South, Side::North, Side::South]) {
            let start = next.game().start();
            assert_eq!((Deal::of(next.rules(), start), start.to_move()), (Some(deal), opener));
            assert_ne!(start.row(opener), first.game().start().row(Side::South));
            assert!(next.deal() == deal && !next.aids().any());
        }
        let typed = Referee::new(4, first.game().clone(), [Seat::Person, computer()], 7);
        assert!(typed.aids().head_start && typed.return_match(5).game() == typed.game());
    }
}

#[test]
fn a_save_with_a_deal_that_its_game_lacks_is_refused() {
    let oware = Ruleset::built_in("oware").unwrap();
    let seats = [Seat::Person, Seat::Person];
    let dealt =
        against(computer(), "").followed_by_deal(2, Deal::Random, oware, Side::South, seats);
    let error = Referee::from_save(&dealt.to_save().replace("Random", "Fair")).unwrap_err();
    assert!(error.to_string().contains("no Fair start"), "{error}");
}

/// Plays first legal moves for whoever is seated, until there are this many or the match ends.
fn play_on(referee: &mut Referee, moves: usize) {
    while let Some(&pit) = referee.game().legal_moves().first()
        && referee.moves().len() < moves
    {
        let command = if referee.mover().is_person() { Command::Sow } else { Command::Answer };
        referee.obey(command(pit)).unwrap();
    }
}

#[test]
fn a_move_stays_its_players_when_the_side_changes_hands() {
    let mut referee = against(computer(), "");
    let names = |it: &Referee| Vec::from_iter((0..it.moves().len()).map(|at| it.who_played(at)));
    referee.obey(Command::Seat(Side::South, computer())).unwrap();
    play_on(&mut referee, 2);
    referee.obey(Command::Seat(Side::South, Seat::Person)).unwrap();
    play_on(&mut referee, 3);
    assert_eq!(names(&referee), [level(Some(Side::South)), level(None), Who::You]);
    assert!(!referee.can_retry(0) && referee.can_retry(2));

    for command in [Command::Undo, Command::Undo, Command::Redo] {
        referee.obey(command).unwrap();
    }
    assert!(referee.who_played(0) == level(Some(Side::South)) && referee.aids().head_start);
    referee.obey(Command::Undo).unwrap();
    play_on(&mut referee, 1);
    assert!(referee.who_played(0) == Who::You && !referee.aids().head_start);
}

#[test]
fn a_look_at_another_level_costs_no_medal_and_a_hurried_opponent_does() {
    let rookie = Seat::at_rung(&Ruleset::default(), Some(0));
    let won = |detour: fn(&mut Referee)| {
        // With first legal moves on both sides, the one who opens loses.
        let game = Match::new(Ruleset::default(), Side::North);
        let mut referee = Referee::new(1, game, [Seat::Person, computer()], 7);
        play_on(&mut referee, 2);
        detour(&mut referee);
        play_on(&mut referee, usize::MAX);
        assert_eq!(referee.result(), Some(Some(Side::South)));
        referee
    };
    let looked = won(|it| {
        it.obey(Command::Seat(Side::North, Seat::strongest(&Ruleset::default()))).unwrap();
        it.obey(Command::Seat(Side::North, computer())).unwrap();
    });
    assert_eq!(looked.medal(), computer().level());
    let hurried = won(|it| _ = it.obey(Command::AnswerEarly(it.game().legal_moves()[0])).unwrap());
    assert_eq!(hurried.medal(), None);

    // Played again from the start against another level, it is a win of its own.
    let mut again = looked.clone();
    while again.obey(Command::Undo).is_ok() {}
    let mut again = again.rewound(0);
    again.obey(Command::Seat(Side::North, rookie.clone())).unwrap();
    play_on(&mut again, usize::MAX);
    assert_eq!((again.medal(), looked.merge_results(&again)), (rookie.level(), None));
}

#[test]
fn variations_are_saved_and_two_copies_add_theirs_up() {
    let explored = |moves, lines: &[&str]| {
        let mut copy = against(Seat::Person, moves);
        lines.iter().for_each(|line| copy.keep_variation(against(Seat::Person, line).game()));
        Referee::from_save(&copy.to_save()).unwrap()
    };
    let lines = |copy: Referee| Vec::from_iter(copy.variations().iter().map(Match::moves_text));
    let (ours, theirs) = (explored("A", &["B", "Aa"]), explored("Aa", &["Bb", "D"]));
    assert_eq!(lines(ours.merge(&theirs).unwrap()), ["Bb", "D"]);
    assert_eq!(lines(explored("A", &["E"]).merge(&theirs).unwrap()), ["Bb", "D", "E"]);
    assert_eq!(lines(ours.merge_results(&explored("A", &["D"])).unwrap()), ["B", "Aa", "D"]);
    assert!(Referee::from_save(&theirs.to_save().replace("Bb", "BB")).is_err());
}
