//! A live match, with the time told to it. The server's tests cover what goes over the wire.

use mancala_referee::live::{
    Action, Code, LiveMatch, Move, Name, Offer, Proposal, Reason, Say, Sides, State, Status,
    TimeControl,
};
use mancala_rules::{Event, Match, Options, Pit, Ruleset, Side, Side::*};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

fn game(name: &str) -> Match {
    Match::new(Ruleset::built_in(name).unwrap(), South)
}

fn together() -> Match {
    let options = Options { together: true, rounds: Some(2), ..Options::default() };
    Match::new(game("sungka").rules().with(options).unwrap(), North)
}

fn begun(game: Match) -> LiveMatch {
    begun_with(game, "1+2", &[])
}

/// It is joined at time 0.
fn begun_with(game: Match, clock: &str, connected: &[Side]) -> LiveMatch {
    let mut live = LiveMatch::new(game, clock.parse().ok(), South, Name::default()).unwrap();
    connected.iter().for_each(|&side| _ = live.note_stream(side, true));
    assert_eq!(live.deadline(), None);
    live.join(Name::default(), 0).unwrap();
    live
}

fn play(live: &mut LiveMatch, moves: &str, now: u64) -> State {
    for pit in moves.chars().map(|letter| Pit::try_from(letter).unwrap()) {
        let number = live.state("", now).next[pit.side()].unwrap();
        live.act(pit.side(), Action::Move(Move::new(number, pit)), now).unwrap();
    }
    live.state("", now)
}

fn say(live: &mut LiveMatch, side: Side, offer: Offer, say: Say) -> State {
    live.act(side, Action::Say(offer, say.into()), 0).unwrap();
    live.state("", 0)
}

fn take_back(live: &mut LiveMatch, side: Side) -> State {
    take_back_at(live, side, 0)
}

fn take_back_at(live: &mut LiveMatch, side: Side, now: u64) -> State {
    live.act(side, Action::Say(Offer::Takeback, Say::Offer.into()), now).unwrap();
    live.act(!side, Action::Say(Offer::Takeback, Say::Accept.into()), now).unwrap();
    live.state("", now)
}

fn state_at(live: &mut LiveMatch, now: u64) -> State {
    live.check_flag(now);
    live.state("", now)
}

fn allowance(state: &State) -> u64 {
    state.running.unwrap().after_ms
}

#[test]
fn a_time_control_reads_back_as_it_is_written() {
    for (text, initial, increment) in [("5+3", 300_000, 3_000), ("0.1+0.5", 6_000, 500)] {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!((control.initial_ms(), control.increment_ms()), (initial, increment));
        assert_eq!(control.to_string(), text);
    }
    let odd: TimeControl = "0.0123456+0.0004".parse().unwrap();
    assert_eq!(odd.to_string().parse(), Ok(odd));
}

#[test]
fn clocks_start_after_a_whole_turn_each_and_gain_once_a_turn() {
    let mut live = begun(game("kalah"));
    assert_eq!(play(&mut live, "CF", 50_000).running, None);
    // North's `b` ends in the store.
    assert_eq!(play(&mut live, "b", 80_000).running, None);
    let started = play(&mut live, "a", 100_000);
    assert_eq!(started.clock_ms, Some(Sides { south: 60_000, north: 60_000 }));
    let from = 100_000 + allowance(&started);
    assert_eq!(live.deadline(), Some(from + 60_000));
    for now in [100_000, from, from + 1, from + 7_000] {
        let shown = live.state("", now).clock_ms.unwrap();
        assert_eq!(shown, Sides { south: 60_000 - now.saturating_sub(from), north: 60_000 });
        assert_eq!(Sides::from_fn(|side| started.clock_after(side, now - 100_000).unwrap()), shown);
    }

    let mut live = begun(game("kalah"));
    let from = allowance(&play(&mut live, "Aa", 0));
    let again = play(&mut live, "B", from + 5_000);
    assert_eq!((again.running.unwrap().side, again.clock_ms.unwrap().south), (South, 55_000));
    let passed = play(&mut live, "F", from + 5_000 + allowance(&again) + 1_000);
    assert_eq!((passed.running.unwrap().side, passed.clock_ms.unwrap().south), (North, 56_000));
}

#[test]
fn the_allowance_grows_with_the_move_and_adds_up_within_a_quick_turn() {
    let mut live = begun(game("kalah"));
    let plain = allowance(&play(&mut live, "Aa", 0));
    assert_eq!(plain, 750 + 340 + 4 * 200);
    let first = allowance(&play(&mut live, "B", 0));
    let (quick, slow) = (play(&mut live.clone(), "F", 0), play(&mut live, "F", first));
    assert_eq!(allowance(&quick), first + allowance(&slow));
    assert_eq!(quick.clock_ms.unwrap().south, 62_000);

    let mut live = begun(game("sungka"));
    let mut longest = 0;
    for now in (0..20).map(|turn| turn * 20_000) {
        let State { legal, .. } = live.state("", now);
        let state = play(&mut live, &(legal.south + &legal.north)[..1], now);
        longest = longest.max(state.running.map_or(0, |running| running.after_ms));
        if state.clock_ms.is_some_and(|left| left.south.min(left.north) < 20_000) {
            break;
        }
    }
    assert_eq!(longest, 10_000);
}

#[test]
fn a_move_counts_until_the_moment_that_the_flag_falls() {
    let mut live = begun(game("kalah"));
    play(&mut live, "Aa", 0);
    let deadline = live.deadline().unwrap();
    assert_eq!(play(&mut live.clone(), "F", deadline - 1).clock_ms.unwrap().south, 2_001);
    let late = live.act(South, Action::Move(Move::new(3, "F".parse().unwrap())), deadline);
    assert_eq!(late.unwrap_err().code, Code::MatchOver);
    let end = live.state("", deadline + 9_000);
    assert_eq!((end.winner, end.reason, end.running), (Some(North), Some(Reason::Time), None));
    assert_eq!(end.clock_ms, Some(Sides { south: 0, north: 60_000 }));
}

#[test]
fn an_offer_lapses_with_the_move_that_answers_it() {
    let mut live = begun(game("kalah"));
    say(&mut live, South, Offer::Draw, Say::Offer);
    assert_eq!(play(&mut live, "C", 0).offers.draw, Some(South));
    say(&mut live, South, Offer::Takeback, Say::Offer);
    let offers = play(&mut live, "F", 0).offers;
    assert_eq!((offers.draw, offers.takeback), (Some(South), None));
    assert_eq!(play(&mut live, "a", 0).offers.draw, None);

    say(&mut live, South, Offer::Takeback, Say::Offer);
    let both_ask = say(&mut live, North, Offer::Takeback, Say::Offer);
    assert_eq!((&*both_ask.moves, both_ask.offers.takeback), ("CFa", Some(North)));
    say(&mut live, South, Offer::Draw, Say::Offer);
    assert_eq!(say(&mut live, North, Offer::Draw, Say::Offer).reason, Some(Reason::Agreement));
}

#[test]
fn a_takeback_hands_the_clock_back_and_parts_no_two_choices() {
    let mut live = begun(game("kalah"));
    play(&mut live, "AaF", 0);
    assert_eq!(take_back(&mut live, South).running.unwrap().side, South);
    assert_eq!(take_back(&mut live, North).running.unwrap().side, North);

    for asker in Side::BOTH {
        let mut live = begun(together());
        play(&mut live, "AaB", 0);
        let state = take_back(&mut live, asker);
        assert_eq!((&*state.moves, state.next), ("", Sides { south: Some(2), north: Some(1) }));
    }
}

#[test]
fn a_takeback_removes_the_increments_and_gives_no_time_back() {
    let mut live = begun_with(game("kalah"), "1+10", &[]);
    play(&mut live, "Aa", 0);
    let mut now = 0;
    for used in (1..=5).map(|times| times * 3_000) {
        now += allowance(&live.state("", now)) + 3_000;
        // South's two moves are one turn.
        let played = play(&mut live, "BFb", now).clock_ms.unwrap();
        assert_eq!(played, Sides { south: 70_000 - used, north: 70_000 });
        for _ in 0..2 {
            let left = take_back_at(&mut live, South, now).clock_ms.unwrap();
            assert_eq!(left, Sides { south: 60_000 - used, north: 60_000 });
        }
    }
}

#[test]
fn a_takeback_makes_no_flag_fall() {
    let mut live = begun_with(game("kalah"), "0.05+10", &[]);
    let moved = allowance(&play(&mut live, "Aa", 0));
    // North has used more than it began with, and lives on its increment.
    let now = moved + allowance(&play(&mut live, "FbC", moved));
    let now = now + 8_000;
    assert_eq!(live.state("", now).clock_ms.unwrap().north, 5_000);
    let state = take_back_at(&mut live, North, now);
    assert_eq!((state.status, state.clock_ms.unwrap().north), (Status::Playing, 1_000));
    assert_eq!(live.deadline(), Some(now + allowance(&state) + 1_000));
}

#[test]
fn clocks_that_have_started_stay_started() {
    let mut live = begun(game("kalah"));
    play(&mut live, "Aa", 0);
    let state = take_back(&mut live, South);
    assert_eq!((&*state.moves, state.running.unwrap().side), ("", South));
    assert_eq!(state.first_turn_ms, Sides::default());
    let replayed = play(&mut live.clone(), "Aa", 0);
    assert_eq!(replayed.clock_ms, Some(Sides { south: 60_000, north: 60_000 }));
    let end = state_at(&mut live, allowance(&state) + 60_000);
    assert_eq!((end.winner, end.reason), (Some(North), Some(Reason::Time)));

    // Of two who choose at once, whoever has chosen is not charged.
    let mut live = begun(together());
    let mut state = play(&mut live, "Bb", 0);
    while state.running.is_none() {
        state = play(&mut live, &(state.legal.south + &state.legal.north)[..1], 0);
    }
    while let Some(last) = state.moves.chars().last() {
        state = take_back(&mut live, Pit::try_from(last).unwrap().side());
    }
    assert_eq!(state.running.unwrap().side, North);
    assert_eq!(play(&mut live, "a", 0).running.unwrap().side, South);
}

#[test]
fn a_first_turn_has_half_a_minute_or_a_whole_one_for_a_side_that_is_away() {
    for (connected, south, north) in [(South, 30_000, 60_000), (North, 60_000, 30_000)] {
        let mut live = begun_with(game("kalah"), "5+3", &[connected]);
        assert_eq!(live.state("", 0).first_turn_ms, Sides { south: Some(south), north: None });
        // Coming or going after that changes nothing.
        live.note_stream(South, connected != South);
        assert_eq!(state_at(&mut live, south - 1).status, Status::Playing);
        let end = state_at(&mut live.clone(), south);
        assert_eq!(
            (end.status, end.winner, end.reason),
            (Status::Over, None, Some(Reason::Aborted))
        );
        assert_eq!(end.first_turn_ms, Sides::default());

        let (now, shown) = (south - 1, 750 + 340 + 4 * 200);
        let state = play(&mut live, "A", now);
        assert_eq!(state.first_turn_ms, Sides { south: None, north: Some(shown + north) });
        assert_eq!(state_at(&mut live, now + shown + north).reason, Some(Reason::Aborted));
    }
    assert_eq!(begun_with(game("kalah"), "", &[]).deadline(), None);
}

#[test]
fn the_limit_is_for_a_whole_first_turn_and_stands_while_its_moves_are_shown() {
    let mut live = begun_with(game("kalah"), "5+3", &Side::BOTH);
    let shown = 750 + 340 + 4 * 200 + 150;
    assert_eq!(play(&mut live, "C", 20_000).first_turn_ms.south, Some(shown + 10_000));
    live.act(South, Action::Say(Offer::Draw, Say::Offer.into()), 25_000).unwrap();
    assert_eq!(live.deadline(), Some(shown + 30_000));

    let mut live = begun_with(together(), "5+3", &[South]);
    assert_eq!(live.state("", 0).first_turn_ms, Sides { south: Some(30_000), north: Some(60_000) });
    assert_eq!(
        play(&mut live, "A", 5_000).first_turn_ms,
        Sides { south: None, north: Some(55_000) }
    );
    assert_eq!(state_at(&mut live, 60_000).reason, Some(Reason::Aborted));
}

#[test]
fn no_time_tells_of_a_hidden_choice() {
    for choices in [["A", "E"], ["a", "e"]] {
        let [one, other] = choices.map(|pit| play(&mut begun(together()), pit, 5_000));
        assert_eq!(one, other);
    }
}

#[test]
fn an_aborted_match_counts_for_nothing_and_can_be_begun_again() {
    let mut live = begun(game("kalah"));
    play(&mut live, "A", 0);
    let end = state_at(&mut live, 100_000);
    assert_eq!((end.reason, end.score), (Some(Reason::Aborted), Default::default()));
    assert_eq!(end.to_record().unwrap().outcome(), None);

    Side::BOTH.into_iter().for_each(|side| _ = say(&mut live, side, Offer::Rematch, Say::Offer));
    let (_, again) = live.begin_rematch(String::new, 200_000).unwrap();
    let state = again.state("", 200_000);
    assert_eq!((&*state.moves, state.score), ("", Default::default()));
    assert_eq!((state.status, again.deadline()), (Status::Playing, Some(260_000)));
}

#[test]
fn what_is_said_again_with_the_same_key_changes_nothing() {
    let keyed = |offer, say, key| Action::Say(offer, Proposal { say, key: Some(key) });
    let mut live = begun(game("kalah"));
    play(&mut live, "AaF", 0);
    let (ask, accept) =
        (keyed(Offer::Takeback, Say::Offer, 1), keyed(Offer::Takeback, Say::Accept, 1));
    for (side, action) in [(South, ask), (North, accept), (South, ask)] {
        live.act(side, action, 0).unwrap();
    }
    assert_eq!((&*live.state("", 0).moves, live.state("", 0).offers.takeback), ("Aa", None));

    // Nor does a late acceptance answer the next request, or a draw that has lapsed come back.
    live.act(South, keyed(Offer::Takeback, Say::Offer, 2), 0).unwrap();
    live.act(North, accept, 0).unwrap();
    assert_eq!(live.state("", 0).takebacks, 1);
    let draw = keyed(Offer::Draw, Say::Offer, 2);
    live.act(North, draw, 0).unwrap();
    play(&mut live, "F", 0);
    let before = live.clone();
    live.act(North, draw, 0).unwrap();
    assert_eq!(live, before);
}

#[test]
fn a_match_that_never_ends_is_drawn() {
    // Goes back from any capture or ending, until the match is long enough.
    fn wander(game: &mut Match, random: &mut ChaCha8Rng) {
        while game.moves().len() < LiveMatch::MAX_MOVES {
            let legal = game.legal_moves();
            let events = game.play(legal[random.random_range(..legal.len())]).unwrap();
            if events.iter().any(|it| matches!(it, Event::Capture { .. } | Event::Stopped(_))) {
                game.truncate(game.moves().len().saturating_sub(random.random_range(1..=2)));
            }
        }
    }
    let mut long = game("oware");
    wander(&mut long, &mut ChaCha8Rng::seed_from_u64(1));
    let last = long.moves_text().split_off(LiveMatch::MAX_MOVES - 1);
    let too_long = LiveMatch::new(long.clone(), None, South, Name::default());
    assert_eq!(too_long.unwrap_err().code, Code::BadSetup);
    long.truncate(LiveMatch::MAX_MOVES - 1);
    let end = play(&mut begun(long), &last, 0);
    assert_eq!((end.status, end.winner, end.reason), (Status::Over, None, Some(Reason::Length)));
}

#[test]
fn random_actions_keep_every_promise() {
    for seed in 0..12 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut live = begun(if seed % 3 == 0 { game("toguz") } else { together() });
        for now in (0..150).map(|step| step * 400) {
            let (before, side) = (live.clone(), Side::BOTH[random.random_range(..2usize)]);
            let state = before.state("", now);
            let pit = Pit::new(side, random.random_range(..9));
            let action = match random.random_range(0..20) {
                0 => Action::Say(Offer::Takeback, Say::Offer.into()),
                1..=4 => Action::Say(Offer::Takeback, Say::Accept.into()),
                _ => Action::Move(Move::new(state.next[side].unwrap_or(0), pit)),
            };
            let outcome = live.act(side, action, now);
            if matches!(action, Action::Move(_)) {
                assert_eq!(outcome.is_ok(), state.legal[side].contains(pit.letter()));
            }
            assert_eq!(live == before, live.version() == before.version());
            assert!(outcome.is_ok() || live == before);

            let state = live.state("", now);
            let position = *state.to_match().unwrap().position();
            assert_eq!(state.result, position.to_string());
            assert!(state.running.is_none_or(|running| state.next[running.side].is_some()));
            assert_eq!(live.deadline().is_some(), state.status == Status::Playing);
            for side in Side::BOTH {
                let is_limited = state.next[side].is_some() && state.running.is_none();
                assert_eq!(state.first_turn_ms[side].is_some(), is_limited);
                let moves =
                    state.moves.chars().filter(|&it| Pit::try_from(it).unwrap().side() == side);
                assert!(state.clock_ms.unwrap()[side] <= 60_000 + 2_000 * moves.count() as u64);
            }
        }
        assert_eq!(ron::from_str(&ron::to_string(&live).unwrap()), Ok(live));
    }
}
