//! A live match, with the time told to it. The server's tests cover what goes over the wire.

use mancala_referee::live::{
    Action, Code, LiveMatch, Move, Name, Offer, Reason, Say, Sides, State, Status, TimeControl,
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
    let mut live = LiveMatch::new(game, "1+2".parse().ok(), South, Name::default()).unwrap();
    live.join(Name::default()).unwrap();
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
    live.act(side, Action::Say(offer, say), 0).unwrap();
    live.state("", 0)
}

fn take_back(live: &mut LiveMatch, side: Side) -> State {
    say(live, side, Offer::Takeback, Say::Offer);
    say(live, !side, Offer::Takeback, Say::Accept)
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
    assert_eq!(play(&mut live, "CF", 100_000).running, None);
    // North's `b` ends in the store.
    assert_eq!(play(&mut live, "b", 200_000).running, None);
    let started = play(&mut live, "a", 300_000);
    assert_eq!(started.clock_ms, Some(Sides { south: 60_000, north: 60_000 }));
    let from = 300_000 + allowance(&started);
    assert_eq!(live.deadline(), Some(from + 60_000));
    for now in [300_000, from, from + 1, from + 7_000] {
        let shown = live.state("", now).clock_ms.unwrap();
        assert_eq!(shown, Sides { south: 60_000 - now.saturating_sub(from), north: 60_000 });
        assert_eq!(Sides::from_fn(|side| started.clock_after(side, now - 300_000).unwrap()), shown);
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
    assert_eq!(take_back(&mut live, North).running, None);

    for asker in Side::BOTH {
        let mut live = begun(together());
        play(&mut live, "AaB", 0);
        let state = take_back(&mut live, asker);
        assert_eq!((&*state.moves, state.next), ("", Sides { south: Some(2), north: Some(1) }));
    }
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
                0 => Action::Say(Offer::Takeback, Say::Offer),
                1..=4 => Action::Say(Offer::Takeback, Say::Accept),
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
            assert!(state.running.is_none_or(|running| {
                !position.is_chosen_unseen() && running.side == position.to_move()
            }));
        }
        assert_eq!(ron::from_str(&ron::to_string(&live).unwrap()), Ok(live));
    }
}
