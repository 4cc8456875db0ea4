//! A client's side of a live match, against the server's.

use mancala_referee::{
    Command, Referee, Who,
    live::{
        Action, Address, Invitation, LiveMatch, Name, Offer, Reach, Say, Seated, Ticket, Transfers,
    },
};
use mancala_rules::{Match, Options, Pit, Ruleset, Side};

fn begin(rules: Ruleset) -> (LiveMatch, [Ticket; 2]) {
    let name = Name::new("Ana").unwrap();
    let mut live = LiveMatch::new(Match::new(rules, Side::South), None, Side::South, name).unwrap();
    live.join(Name::default(), 0).unwrap();
    let ticket = |side| {
        let seat = Seated { id: "abc".into(), token: "secret".into(), side };
        let server = Address::parse("example.org").unwrap();
        Ticket::new(server, Some(seat), live.state("abc", 0), 0).unwrap()
    };
    let tickets = Side::BOTH.map(ticket);
    (live, tickets)
}

fn pit(letter: &str) -> Pit {
    letter.parse().unwrap()
}

/// Sends every move that the ticket holds, and lets it hear the outcome.
fn exchange(live: &mut LiveMatch, ticket: &mut Ticket) {
    for &sent in ticket.sent() {
        live.act(ticket.side().unwrap(), Action::Move(sent), 0).unwrap();
    }
    ticket.hear(live.state("abc", 0), 0).unwrap();
}

fn shown(ticket: &Ticket) -> String {
    ticket.to_referee().game().moves_text()
}

#[test]
fn a_whole_turn_is_shown_at_once_and_outlives_a_restart() {
    let (mut live, [mut south, mut north]) = begin(Ruleset::default());
    assert!(north.choose(pit("A")).is_none() && south.choose(pit("a")).is_none());
    south.choose(pit("C")).unwrap();
    south.choose(pit("F")).unwrap();
    assert!(!south.may_move());

    let mut south = Ticket::from_save(&south.to_save()).unwrap();
    south.hear(live.state("abc", 0), 0).unwrap();
    assert_eq!(shown(&south), "CF");
    exchange(&mut live, &mut south);
    exchange(&mut live, &mut north);
    assert_eq!((south.sent().len(), shown(&north), north.may_move()), (0, "CF".into(), true));
}

#[test]
fn two_choose_at_once_in_either_order() {
    let options = Options { together: true, ..Options::default() };
    for order in [[0, 1], [1, 0]] {
        let rules = Ruleset::built_in("sungka").unwrap().with(options).unwrap();
        let (mut live, mut tickets) = begin(rules);
        for index in order {
            tickets[index].choose(pit(["D", "c"][index])).unwrap();
            assert!(!tickets[index].may_move());
            exchange(&mut live, &mut tickets[index]);
        }
        for ticket in &mut tickets {
            exchange(&mut live, ticket);
            assert_eq!((shown(ticket), ticket.sent().len()), ("Dc".into(), 0));
        }
    }
}

#[test]
fn a_move_that_crossed_a_takeback_is_dropped() {
    let (mut live, [mut south, _]) = begin(Ruleset::default());
    south.choose(pit("C")).unwrap();
    exchange(&mut live, &mut south);
    live.act(Side::South, Action::Say(Offer::Takeback, Say::Offer.into()), 0).unwrap();
    south.choose(pit("F")).unwrap();
    live.act(Side::North, Action::Say(Offer::Takeback, Say::Accept.into()), 0).unwrap();
    south.hear(live.state("abc", 0), 0).unwrap();
    assert_eq!((shown(&south), south.may_move()), (String::new(), true));
}

/// The same in either order.
fn merged(one: &Ticket, other: &Ticket) -> Ticket {
    let merged = one.clone().merge(other.clone());
    assert_eq!(merged.to_save(), other.clone().merge(one.clone()).to_save());
    merged
}

#[test]
fn an_unsent_move_outlives_a_copy_that_has_heard_more() {
    let (mut live, [mut moved, _]) = begin(Ruleset::default());
    let mut idle = moved.clone();
    let first = moved.choose(pit("C")).unwrap();
    moved.choose(pit("F")).unwrap();
    live.act(Side::North, Action::Say(Offer::Draw, Say::Offer.into()), 0).unwrap();
    idle.hear(live.state("abc", 0), 5).unwrap();
    let both = merged(&moved, &idle);
    assert_eq!((shown(&both), both.state()), ("CF".into(), idle.state()));

    live.act(Side::South, Action::Move(first), 0).unwrap();
    idle.hear(live.state("abc", 0), 6).unwrap();
    let both = merged(&moved, &idle);
    assert_eq!((shown(&both), both.sent().len()), ("CF".into(), 1));
}

#[test]
fn a_copy_brings_back_no_move_that_was_refused_or_played_otherwise() {
    let (mut live, [mut stale, _]) = begin(Ruleset::default());
    let mut other = stale.clone();
    let first = stale.choose(pit("C")).unwrap();
    stale.choose(pit("F")).unwrap();
    let mut refused = stale.clone();
    refused.withdraw(first);
    assert!(merged(&stale, &refused).may_move());

    other.choose(pit("A")).unwrap();
    assert_eq!(shown(&other.clone().merge(stale.clone())), "A");
    exchange(&mut live, &mut other);
    let both = merged(&stale, &other);
    assert_eq!((shown(&both), both.sent().len()), ("A".into(), 0));
}

#[test]
fn a_refused_move_that_is_made_again_is_kept_until_it_is_refused_again() {
    let (mut live, [mut refused, _]) = begin(Ruleset::default());
    let mut unaware = refused.clone();
    let first = refused.choose(pit("A")).unwrap();
    refused.withdraw(first);

    let mut again = refused.clone();
    again.choose(pit("A")).unwrap();
    let both = merged(&refused, &again);
    assert_eq!(both.sent(), [first]);
    assert_eq!(Ticket::from_save(&both.to_save()).unwrap().merge(refused.clone()).sent(), [first]);
    again.withdraw(first);
    assert!(merged(&both, &again).may_move());

    live.act(Side::North, Action::Say(Offer::Draw, Say::Offer.into()), 0).unwrap();
    unaware.hear(live.state("abc", 0), 5).unwrap();
    unaware.choose(pit("A")).unwrap();
    assert_eq!(merged(&refused, &unaware).sent(), [first]);
}

#[test]
fn there_is_no_help_until_the_end_and_a_resignation_is_saved_as_a_result() {
    let (mut live, [mut south, mut north]) = begin(Ruleset::default());
    south.choose(pit("C")).unwrap();
    exchange(&mut live, &mut south);
    let mut playing = south.to_referee();
    assert!(!playing.allows_help() && playing.obey(Command::Undo).is_err());
    assert_eq!((playing.result(), playing.who(Side::North)), (None, Who::Friend));

    live.act(Side::South, Action::Resign, 0).unwrap();
    exchange(&mut live, &mut north);
    let ended = Referee::from_save(&north.to_referee().to_save()).unwrap();
    assert!(ended.allows_help());
    assert_eq!(ended.result(), Some(Some(Side::North)));
    assert_eq!(ended.who(Side::South), Who::Named("Ana".into()));
    assert_eq!(ended.rewound(0).to_record().outcome(), None);
}

#[test]
fn a_seat_is_kept_for_a_month_after_the_end_and_waits_again_for_a_rematch() {
    const DAY: u64 = 24 * 60 * 60 * 1_000;
    let (mut live, [_, mut north]) = begin(Ruleset::default());
    live.act(Side::South, Action::Resign, 0).unwrap();
    exchange(&mut live, &mut north);
    assert!(north.is_waiting() && !north.is_spent(400 * DAY), "its end has not been seen");
    let unseen = north.clone();
    north.has_seen_the_end = true;
    assert!(!merged(&north, &unseen).is_waiting());
    assert!(!north.is_spent(29 * DAY) && north.is_spent(31 * DAY));
    live.act(Side::South, Action::Say(Offer::Rematch, Say::Offer.into()), 0).unwrap();
    exchange(&mut live, &mut north);
    assert!(north.is_waiting() && !north.is_spent(31 * DAY));
}

#[test]
fn a_match_is_gone_until_the_server_is_heard_to_have_it_again() {
    let (live, [mut earlier, _]) = begin(Ruleset::default());
    let mut gone = earlier.clone();
    gone.is_gone = true;
    assert!(!merged(&gone, &earlier).may_move());
    earlier.hear(live.state("abc", 0), 5).unwrap();
    assert!(merged(&gone, &earlier).may_move());
}

#[test]
fn the_code_for_a_seat_lasts_ten_minutes() {
    let (_, [south, _]) = begin(Ruleset::default());
    for (now, works) in [(599_999, true), (600_000, false)] {
        let mut transfers = Transfers::default();
        transfers.hold("abc", &south.seat().unwrap().token, [1; 32], 0);
        assert_eq!(transfers.take("abc", [1; 32], now).is_ok(), works);
    }
}

#[test]
fn addresses_are_read_as_people_type_them() {
    for (text, address, reach) in [
        (" Example.org ", "https://example.org/", Reach::Anyone),
        ("HTTP://example.org/Games/index.html?x#y", "http://example.org/Games/", Reach::Anyone),
        ("localhost:8080", "http://localhost:8080/", Reach::ThisMachine),
        ("http://0.0.0.0:80//", "http://0.0.0.0:80/", Reach::ThisMachine),
        ("[::1]:8080", "http://[::1]:8080/", Reach::ThisMachine),
        ("192.168.1.20:8080", "http://192.168.1.20:8080/", Reach::ThisNetwork),
        ("classroom.local", "http://classroom.local/", Reach::ThisNetwork),
        ("localhost.example.org", "https://localhost.example.org/", Reach::Anyone),
    ] {
        let read = Address::parse(text).unwrap();
        assert_eq!((read.to_string().as_str(), read.reach()), (address, reach));
    }
    for text in ["", "ftp://example.org", "two words", "https://a.org@b.org/", "http://:80", "["] {
        assert_eq!(Address::parse(text), None, "{text}");
    }
}

#[test]
fn an_invitation_is_found_in_a_message() {
    for link in ["https://example.org/play/#join=abc123", "https://example.org/#join=a&seat=b2"] {
        for text in ["{}", "Play me:{}!", "<{}>\r\n", "[here]({}).", "«{}»"] {
            let text = text.replace("{}", link);
            assert!(Invitation::is_in(&text));
            assert_eq!(Invitation::find(&text).unwrap().to_string(), link);
        }
    }
    assert_eq!(Invitation::find("https://example.org/#join=a&seat="), None);
    assert_eq!(Invitation::find("https://example.org/#join="), None);
    assert!(!Invitation::is_in("[Site \"https://example.org/#join=abc\"] 1. A"));
}
