//! Pairing, standings, names, codes and plans. The server's tests have the routes.

use mancala_referee::{
    live::{Address, Code, Name, Reason, Report, Status},
    tournament::{
        Decision, JoinCode, MAX_PLAYERS, MAX_ROUNDS, Pace, Pairing, Pass, Plan, PlayerId,
        Tournament, TournamentLink, TournamentState, lesson_options,
    },
};
use mancala_rules::{Match, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

struct Run {
    tournament: Tournament,
    random: ChaCha8Rng,
    /// How many tokens and ids have been given out.
    issued: u32,
}

impl Run {
    fn new(players: usize, rounds: u32, seed: u64) -> Self {
        let (code, game) =
            (JoinCode::parse("KX742M").unwrap(), Match::new(Ruleset::default(), Side::South));
        let plan = Plan { clock: None, rounds };
        let tournament = Tournament::new(code, Name::default(), game, plan, [0; 32]).unwrap();
        let mut run = Self { tournament, random: ChaCha8Rng::seed_from_u64(seed), issued: 0 };
        (0..players).for_each(|number| _ = run.join(&number.to_string()).unwrap());
        run
    }

    fn join(&mut self, name: &str) -> Result<PlayerId, Code> {
        self.issued += 1;
        let mut token_hash = [1; 32];
        token_hash[..4].copy_from_slice(&self.issued.to_le_bytes());
        self.tournament.join(name, token_hash).map_err(|refused| refused.code)
    }

    fn decide(&mut self, decision: Decision) -> Vec<String> {
        let new_id = || {
            self.issued += 1;
            self.issued.to_string()
        };
        self.tournament.decide(decision, new_id).unwrap().new_matches
    }

    fn end(&mut self, id: &str, margin: i32) {
        let winner = (margin != 0).then_some(if margin > 0 { Side::South } else { Side::North });
        let reason = Some(Reason::Rules);
        self.tournament.hear(id, &Report { moves: String::new(), winner, reason, margin });
    }

    /// Plays the next round at random. Returns the state before it, and its pairings.
    fn play_round(&mut self) -> Option<(TournamentState, Vec<Pairing>)> {
        let before = self.tournament.state();
        for id in self.decide(Decision::Round { number: before.next_round()? }) {
            let margin = self.random.random_range(-4..=4);
            self.end(&id, margin);
        }
        let round = self.tournament.latest_round().to_vec();
        let mut seated =
            Vec::from_iter(round.iter().flat_map(|it| it.north.into_iter().chain([it.south])));
        seated.sort();
        assert_eq!(seated, active(&before), "everyone has one pairing");
        let is_repeat =
            |it: &Pairing| it.north.is_some_and(|north| have_met(&before, it.south, north));
        assert!(!round.iter().any(is_repeat), "no two meet twice");
        Some((before, round))
    }
}

fn active(state: &TournamentState) -> Vec<PlayerId> {
    let mut ids =
        Vec::from_iter(state.players.iter().filter(|it| !it.withdrawn).map(|it| it.player));
    ids.sort();
    ids
}

fn have_met(state: &TournamentState, a: PlayerId, b: PlayerId) -> bool {
    state.pairings.iter().any(|it| [(a, Some(b)), (b, Some(a))].contains(&(it.south, it.north)))
}

fn byes(state: &TournamentState, player: PlayerId) -> i32 {
    state.pairings.iter().filter(|it| it.south == player && it.north.is_none()).count() as i32
}

/// Starts less replies.
fn balance(state: &TournamentState, player: PlayerId) -> i32 {
    let played = state.pairings.iter().filter(|it| it.north.is_some());
    played.map(|it| i32::from(it.south == player) - i32::from(it.north == Some(player))).sum()
}

/// What is wrong with a match or a bye, the worst first: a bye, the player's earlier byes, too many
/// starts or replies, and the square of the gap in half points.
fn faults(state: &TournamentState, south: PlayerId, north: Option<PlayerId>) -> [i32; 4] {
    let halves = |id| (2.0 * state.player(id).unwrap().points) as i32;
    let Some(north) = north else { return [1, byes(state, south), 0, halves(south).pow(2)] };
    let is_lopsided = balance(state, south) >= 2 || balance(state, north) <= -2;
    [0, 0, is_lopsided.into(), (halves(south) - halves(north)).pow(2)]
}

fn add(a: [i32; 4], b: [i32; 4]) -> [i32; 4] {
    std::array::from_fn(|rule| a[rule] + b[rule])
}

fn faults_of(state: &TournamentState, round: &[Pairing]) -> [i32; 4] {
    round.iter().map(|it| faults(state, it.south, it.north)).fold([0; 4], add)
}

/// By trying every way to pair these players.
fn fewest_faults(state: &TournamentState, players: &[PlayerId]) -> [i32; 4] {
    let Some((&first, rest)) = players.split_first() else { return [0; 4] };
    let meetings = rest.iter().filter(|&&other| !have_met(state, first, other)).map(|&other| {
        let own = faults(state, first, Some(other)).min(faults(state, other, Some(first)));
        add(
            own,
            fewest_faults(state, &Vec::from_iter(rest.iter().copied().filter(|&it| it != other))),
        )
    });
    meetings.fold(add(faults(state, first, None), fewest_faults(state, rest)), Ord::min)
}

/// Plays a tournament that nobody leaves or joins, and checks that it breaks no rule.
fn check_steady(players: usize, rounds: u32, seed: u64) {
    let (mut run, case) = (Run::new(players, rounds, seed), (players, rounds, seed));
    while let Some((before, round)) = run.play_round() {
        assert_eq!(faults_of(&before, &round)[..3], [players as i32 % 2, 0, 0], "{case:?}");
    }
    let (end, for_all_to_meet) = (run.tournament.state(), (players as u32 - 1) | 1);
    let played = rounds.min(for_all_to_meet);
    assert_eq!((end.status, end.round, end.rounds), (Status::Over, played, played), "{case:?}");
    let points: f32 = end.players.iter().map(|it| it.points).sum();
    assert_eq!(points as usize, end.pairings.len());
}

#[test]
fn a_small_field_breaks_no_rule_with_any_number_of_rounds() {
    for players in 2..=13 {
        for rounds in 1..=players as u32 + 1 {
            // With 11, ten rounds of twelve need a look more than two rounds ahead.
            [0, 11].into_iter().for_each(|seed| check_steady(players, rounds, seed));
        }
    }
}

#[test]
fn a_class_and_a_school_break_no_rule() {
    for (players, rounds) in
        [(17, MAX_ROUNDS), (24, 5), (20, 18), (32, MAX_ROUNDS), (33, 9), (101, 5), (256, 4)]
    {
        check_steady(players, rounds, 0);
    }
}

#[test]
fn with_leavers_and_latecomers_each_round_is_as_good_as_any() {
    for seed in 0..150 {
        let mut run = Run::new(2 + seed as usize % 6, 1 + seed as u32 % 11, seed);
        while let Some((before, round)) = run.play_round() {
            let players = active(&before);
            let fewest = fewest_faults(&before, &players);
            assert_eq!(faults_of(&before, &round)[..3], fewest[..3], "seed {seed}");
            if run.tournament.state().status == Status::Over {
                break;
            }
            match run.random.random_range(0..4) {
                0 if players.len() < 8 => _ = run.join("Late").unwrap(),
                1 => {
                    let player = players[run.random.random_range(0..players.len())];
                    run.decide(Decision::Withdraw { player });
                }
                _ => {}
            }
        }
        let end = run.tournament.state();
        let left = active(&end);
        let have_all_met =
            left.iter().all(|&a| left.iter().all(|&b| a == b || have_met(&end, a, b)));
        assert!(end.status == Status::Over && (end.round == 1 + seed as u32 % 11 || have_all_met));
    }
}

#[test]
fn a_large_field_with_leavers_and_latecomers_breaks_no_rule() {
    for (seed, players) in [(1, 25), (2, 70), (3, 250)] {
        let mut run = Run::new(players, 4, seed);
        while let Some((before, round)) = run.play_round() {
            let players = active(&before);
            assert_eq!(faults_of(&before, &round)[..3], [players.len() as i32 % 2, 0, 0]);
            if before.round < 3 {
                let player = players[run.random.random_range(0..players.len())];
                run.decide(Decision::Withdraw { player });
                (0..2).for_each(|_| _ = run.join("Late").unwrap());
            }
        }
    }
}

#[test]
fn equal_scores_meet_and_the_bye_goes_to_the_bottom() {
    for seed in 0..12 {
        let mut run = Run::new(8 + seed as usize % 2, 3, seed);
        run.play_round();
        while let Some((before, round)) = run.play_round() {
            assert_eq!(faults_of(&before, &round), fewest_faults(&before, &active(&before)));
        }
    }
}

#[test]
fn a_latecomer_begins_with_a_match() {
    let mut run = Run::new(8, 3, 0);
    run.play_round();
    let player = run.join("Late").unwrap();
    run.play_round();
    assert!(run.tournament.state().pairing_of(player).unwrap().north.is_some());
}

#[test]
fn ties_go_by_buchholz_and_then_by_seeds() {
    let mut run = Run::new(4, 3, 0);
    // By how many seeds the lower number beats the higher.
    let lead = |a: u32, b: u32| match (a.min(b), a.max(b)) {
        (1, 4) => 2,
        (2, 3) => 20,
        (2, 4) => -1,
        (1, 3) => 0,
        other => panic!("{other:?} meet in round 3"),
    };
    let mut table_after = |number| {
        for id in run.decide(Decision::Round { number }) {
            let pairing =
                run.tournament.latest_round().iter().find(|it| it.id.as_ref() == Some(&id));
            let (south, north) = pairing.map(|it| (it.south.0, it.north.unwrap().0)).unwrap();
            run.end(&id, if south < north { lead(south, north) } else { -lead(south, north) });
        }
        let players = run.tournament.state().players.into_iter();
        Vec::from_iter(players.map(|it| (it.rank, it.player.0, it.points, it.buchholz, it.margin)))
    };
    let first =
        [(1, 2, 1.0, 0.0, 20), (2, 1, 1.0, 0.0, 2), (3, 4, 0.0, 1.0, -2), (4, 3, 0.0, 1.0, -20)];
    assert_eq!(table_after(1), first);
    let second =
        [(1, 1, 1.5, 1.5, 2), (2, 4, 1.0, 2.5, -1), (3, 2, 1.0, 1.5, 19), (4, 3, 0.5, 2.5, -20)];
    assert_eq!(table_after(2), second);
}

#[test]
fn namesakes_are_told_apart_and_a_place_that_is_given_up_is_free_again() {
    let (mut run, long) = (Run::new(MAX_PLAYERS - 6, 1, 0), "ğ".repeat(40));
    let ids =
        ["Jan", "JAN", "J an\u{200b}", "Jan (2)", &long, &long].map(|name| run.join(name).unwrap());
    let state = run.tournament.state();
    let cut = format!("{} (2)", "ğ".repeat(36));
    let expected = ["Jan", "JAN (2)", "J an\u{200b} (3)", "Jan (2) (2)", &long, &cut];
    assert_eq!(ids.map(|id| state.player(id).unwrap().name.as_str()), expected);
    assert!(state.players.iter().all(|it| it.rank == 1));

    assert_eq!(run.join("Eve"), Err(Code::TournamentFull));
    run.decide(Decision::Withdraw { player: ids[0] });
    assert_eq!(run.tournament.state().player(ids[0]), None);
    assert_eq!(run.join("Eve"), Ok(PlayerId(257)));
}

#[test]
fn names_stay_text_in_the_csv() {
    let mut run = Run::new(0, 1, 0);
    for name in ["=1+1", "Ә \"Bo\", jr", "007", "@x;=2", "true"] {
        run.join(name).unwrap();
    }
    let ids = run.decide(Decision::Round { number: 1 });
    run.end(&ids[0], 6);
    run.end(&ids[1], 0);
    let csv = run.tournament.state().to_csv();
    let mut lines = csv.strip_suffix("\r\n").unwrap().split("\r\n");
    let header = "\u{feff}name,rank,points,buchholz,margin,wins,draws,losses,byes,withdrawn";
    assert_eq!(lines.next(), Some(header));
    let (mut names, rows): (Vec<_>, Vec<_>) =
        lines.map(|it| it.rsplit_once("\",").unwrap()).unzip();
    names.sort();
    assert_eq!(names, ["\"'007", "\"'=1+1", "\"'@x;=2", "\"'true", "\"Ә \"\"Bo\"\", jr"]);
    let drawn = "3,0.5,0.5,0,0,1,0,0,no";
    assert_eq!(
        rows,
        ["1,1,0,6,1,0,0,0,no", "2,1,0,0,0,0,0,1,no", drawn, drawn, "5,0,1,-6,0,0,1,0,no"]
    );
}

#[test]
fn a_code_is_read_as_people_type_it_and_a_link_leaves_localhost() {
    let code = JoinCode::parse(" kx7\u{a0}4-2m ").unwrap();
    assert_eq!(["KX742", "KX742MM", "KX740M", "KX7ğM"].map(JoinCode::parse), [const { None }; 4]);
    let mut state = Run::new(0, 1, 0).tournament.state();
    state.site = Address::parse("10.0.0.7:8080");
    for (opened_as, site) in
        [("localhost:8080", "http://10.0.0.7:8080"), ("a.org/m", "https://a.org/m")]
    {
        let link = Pass::to_watch(Address::parse(opened_as).unwrap(), code.clone()).link(&state);
        assert_eq!(link.to_string(), format!("{site}/#tournament=KX742M"));
        let link = TournamentLink { transfer: Some("abc".into()), ..link };
        assert_eq!(TournamentLink::find(&format!("Here ({link}).")), Some(link));
    }
}

#[test]
fn every_games_defaults_fit_a_lesson() {
    for game in Ruleset::all_built_in() {
        let pace = Pace::of(&game.with(lesson_options(&game)).unwrap());
        let plan = pace.lesson();
        let most = if game.name == "Toguz kumalak" { 46 } else { 40 };
        assert!((30..=most).contains(&pace.minutes(plan)), "{}: {plan:?}", game.name);
    }
}
