//! The live client against a referee, over a network and a clock that the test controls.

use std::{
    cell::RefCell,
    collections::VecDeque,
    pin::Pin,
    rc::Rc,
    task::{Context, Waker},
    time::Duration,
};

use futures_lite::future::yield_now;
use mancala_referee::{
    Command, Referee, Seat,
    live::{
        Action, Address, Code, LiveMatch, Move, Name, Offer, Proposal, Say, Seated, Ticket,
        TimeControl,
        client::{Call, Connection, Contact, Network, News, Order, Outcome, Unreachable},
    },
};
use mancala_rules::{Match, Options, Ruleset, Side};

const ID: &str = "abc";

/// The player under test is North.
struct Server {
    live: LiveMatch,
    now: u64,
    is_down: bool,
    /// It carries requests out, but their answers never arrive.
    loses_answers: bool,
    /// A proxy passes nothing of a stream on.
    holds_streams: bool,
    /// The time and the body of each POST.
    posts: Vec<(u64, String)>,
}

#[derive(Clone)]
struct Fake(Rc<RefCell<Server>>);

struct Body {
    unread: VecDeque<u8>,
    is_stream: bool,
    version_sent: Option<u64>,
}

impl Server {
    fn state(&self) -> String {
        serde_json::to_string(&self.live.state(ID, self.now)).unwrap()
    }

    fn answer(&mut self, route: &str, body: &str) -> (u16, String) {
        let action = match route {
            "health" => return (200, r#"{"mancala_api":1,"saving":true}"#.into()),
            ID => return (200, self.state()),
            "stream" => return (200, String::new()),
            "move" => Action::Move(serde_json::from_str(body).unwrap()),
            "draw" => Action::Say(Offer::Draw, serde_json::from_str(body).unwrap()),
            other => panic!("{other} was asked for"),
        };
        match self.live.act(Side::North, action, self.now) {
            Ok(()) => (200, self.state()),
            Err(refused) => (refused.code.status(), serde_json::to_string(&refused).unwrap()),
        }
    }
}

impl Network for Fake {
    type Body = Body;

    async fn fetch(&self, call: Call) -> Result<(u16, Body), Unreachable> {
        let server = &mut *self.0.borrow_mut();
        if server.is_down {
            return Err(Unreachable::Unknown);
        }
        server.posts.extend(call.body.clone().map(|body| (server.now, body)));
        let route = call.url.rsplit('/').next().unwrap();
        let (status, text) = server.answer(route, call.body.as_deref().unwrap_or_default());
        if server.loses_answers && call.body.is_some() {
            return Err(Unreachable::Unknown);
        }
        let unread = text.into_bytes().into();
        Ok((status, Body { unread, is_stream: route == "stream", version_sent: None }))
    }

    /// A byte at a time, which cuts lines and letters in two.
    async fn read(&self, body: &mut Body) -> Option<Vec<u8>> {
        while body.is_stream && body.unread.is_empty() {
            yield_now().await;
            let server = self.0.borrow();
            let version = Some(server.live.version());
            if server.is_down {
                return None;
            } else if !server.holds_streams && body.version_sent != version {
                body.version_sent = version;
                body.unread.extend(format!(":\n\ndata: {}\r\n\r\n", server.state()).bytes());
            }
        }
        Some(vec![body.unread.pop_front()?])
    }

    async fn sleep(&self, duration: Duration) {
        let due = self.now() + duration.as_millis() as u64;
        while self.now() < due {
            yield_now().await;
        }
    }

    fn now(&self) -> u64 {
        self.0.borrow().now
    }

    /// It differs from one moment to the next, and gives the shortest pauses.
    fn random(&self) -> u32 {
        self.now() as u32 * 40
    }
}

/// What the game is to the client: it shows a match, and passes news on.
struct Player {
    server: Rc<RefCell<Server>>,
    connection: Connection,
    talk: Pin<Box<dyn Future<Output = ()>>>,
    news: Rc<RefCell<Vec<News>>>,
    shown: Referee,
    /// The moves that were played out, with `*` for each jump.
    seen: String,
    refusals: Vec<Code>,
}

impl Player {
    fn new(rules: Ruleset) -> Self {
        Self::with_clock(rules, None)
    }

    fn with_clock(rules: Ruleset, clock: Option<TimeControl>) -> Self {
        let (game, name) = (Match::new(rules, Side::South), Name::new("Zoë").unwrap());
        let mut live = LiveMatch::new(game, clock, Side::South, name).unwrap();
        live.join(Name::default(), 0).unwrap();
        let seat = Seated { id: ID.into(), token: "secret".into(), side: Side::North };
        let address = Address::parse("example.org").unwrap();
        let ticket = Ticket::new(address, Some(seat), live.state(ID, 0), 0).unwrap();
        let server = Rc::new(RefCell::new(Server {
            live,
            now: 0,
            is_down: false,
            loses_answers: false,
            holds_streams: false,
            posts: Vec::new(),
        }));
        let (news, shown) = (Rc::<RefCell<Vec<News>>>::default(), ticket.to_referee());
        let inbox = news.clone();
        let tell = move |news| inbox.borrow_mut().push(news);
        let (connection, talk) = Connection::open(Fake(server.clone()), ticket, tell);
        let (talk, seen, refusals) = (Box::pin(talk), String::new(), Vec::new());
        Self { server, connection, talk, news, shown, seen, refusals }
    }

    fn wait_seconds(&mut self, seconds: u64) {
        for _ in 0..seconds * 100 {
            self.server.borrow_mut().now += 10;
            _ = self.talk.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            for news in self.news.take() {
                if let News::Refused(_, refused) = &news {
                    self.refusals.push(refused.code);
                }
                self.connection.hear(news);
                self.catch_up();
            }
        }
    }

    fn catch_up(&mut self) {
        while let Some(command) = self.connection.ticket.next_command(&self.shown, false) {
            self.seen.push(if let Command::Answer(pit) = command { pit.letter() } else { '*' });
            assert!(self.seen.len() < 100, "it never catches up: {}", self.seen);
            self.shown.obey(command).unwrap();
        }
    }

    fn sow(&mut self, letter: &str) {
        let pit = letter.parse().unwrap();
        self.shown.obey(Command::Sow(pit)).unwrap();
        self.connection.play(pit, &self.shown);
    }

    /// Plays these on the server, whoever's they are.
    fn elsewhere(&self, letters: &str) {
        for pit in letters.chars().map(|it| it.to_string().parse::<mancala_rules::Pit>().unwrap()) {
            let number = self.server.borrow().live.state(ID, 0).next[pit.side()].unwrap();
            self.act(pit.side(), Action::Move(Move::new(number, pit)));
        }
    }

    fn act(&self, side: Side, action: Action) {
        self.server.borrow_mut().live.act(side, action, 0).unwrap();
    }

    fn moves_on_the_server(&self) -> String {
        self.server.borrow().live.state(ID, 0).moves
    }

    /// The same, once the friend has opened with A.
    fn to_move() -> Self {
        let mut player = Self::new(Ruleset::default());
        player.elsewhere("A");
        player.wait_seconds(1);
        player
    }
}

#[test]
fn states_come_by_the_stream_however_it_is_cut_up() {
    let player = Player::to_move();
    assert_eq!((player.seen.as_str(), &player.connection.contact), ("A", &Contact::Connected));
    assert_eq!(player.connection.state().names.south.get(), Some("Zoë"));
}

#[test]
fn states_are_fetched_while_a_proxy_holds_the_stream_back() {
    let mut player = Player::new(Ruleset::default());
    player.server.borrow_mut().holds_streams = true;
    player.elsewhere("A");
    player.wait_seconds(1);
    assert_eq!(player.seen, "");
    player.wait_seconds(1);
    assert_eq!(player.seen, "A");
}

#[test]
fn moves_made_in_a_break_arrive_in_order_and_are_not_shown_again() {
    let mut player = Player::to_move();
    player.server.borrow_mut().is_down = true;
    player.sow("c");
    player.sow("f");
    player.wait_seconds(10);
    assert!(matches!(player.connection.contact, Contact::Lost(_)));
    player.server.borrow_mut().is_down = false;
    player.wait_seconds(5);
    assert_eq!((player.moves_on_the_server().as_str(), player.seen.as_str()), ("Acf", "A"));
    assert!(player.connection.ticket.sent().is_empty() && !player.connection.is_resending);
}

#[test]
fn an_order_is_sent_again_unchanged_after_pauses_that_double_up_to_a_limit() {
    let mut player = Player::to_move();
    player.server.borrow_mut().loses_answers = true;
    player.connection.send(Order::Say(Offer::Draw, Say::Offer));
    player.wait_seconds(1);
    player.act(Side::South, Action::Say(Offer::Draw, Proposal::from(Say::Decline)));
    player.wait_seconds(7);
    let posts = player.server.borrow().posts.clone();
    let pauses = Vec::from_iter(posts.windows(2).map(|pair| pair[1].0 - pair[0].0));
    assert_eq!(pauses, [150, 300, 600, 1_200, 2_400, 2_400]);
    assert!(posts.iter().all(|(_, body)| *body == posts[0].1));
    assert_eq!(player.connection.outcome, Some(Outcome::Declined(Offer::Draw)));
}

#[test]
fn a_move_that_another_device_got_in_before_gives_way_to_that() {
    let mut player = Player::to_move();
    player.sow("a");
    player.elsewhere("b");
    player.wait_seconds(1);
    assert_eq!((player.shown.game().moves_text().as_str(), player.seen.as_str()), ("Ab", "A*b"));
    assert_eq!(player.refusals, [Code::StaleMove]);
}

#[test]
fn a_move_made_on_a_table_that_is_behind_is_not_sent() {
    let mut player = Player::to_move();
    let behind = player.shown.clone();
    player.elsewhere("c");
    player.wait_seconds(1);
    player.shown = behind;
    player.sow("a");
    player.wait_seconds(1);
    assert_eq!(player.moves_on_the_server(), "Ac");
}

#[test]
fn after_a_long_absence_only_the_last_turn_of_each_is_played_out() {
    let mut player = Player::new(Ruleset::default());
    player.elsewhere("AaFbE");
    player.wait_seconds(1);
    assert_eq!(player.seen, "*bE");
}

#[test]
fn a_choice_made_second_waits_for_the_friends_real_one() {
    let options = Options { together: true, ..Options::default() };
    let mut player = Player::new(Ruleset::built_in("sungka").unwrap().with(options).unwrap());
    player.sow("c");
    player.wait_seconds(1);
    assert_eq!((player.shown.moves().len(), player.shown.mover()), (1, &Seat::Remote));
    player.elsewhere("D");
    player.wait_seconds(1);
    assert_eq!((player.shown.game().moves_text().as_str(), player.seen.as_str()), ("Dc", "*Dc"));
}

#[test]
fn only_the_server_ends_a_match() {
    let mut player = Player::to_move();
    player.server.borrow_mut().holds_streams = true;
    while !player.shown.position().is_over() {
        let pit = player.shown.game().legal_moves()[0];
        player.elsewhere(&pit.letter().to_string());
        player.shown.obey(Command::Answer(pit)).unwrap();
    }
    assert!(!player.shown.is_over() && *player.shown.mover() == Seat::Remote);
    player.server.borrow_mut().holds_streams = false;
    player.wait_seconds(1);
    assert!(player.shown.is_over());
}

#[test]
fn a_player_whom_the_server_no_longer_knows_is_asked_for_no_move() {
    let mut player = Player::to_move();
    assert!(player.shown.mover().is_person());
    player.connection.hear(News::ShutOut(Code::WrongToken.because("it is another's")));
    player.catch_up();
    assert_eq!(*player.shown.mover(), Seat::Remote);
}

#[test]
fn a_move_may_be_shown_only_until_the_players_clock_starts() {
    let mut player = Player::with_clock(Ruleset::default(), "5+0".parse().ok());
    player.elsewhere("AaF");
    player.wait_seconds(1);
    let connection = &player.connection;
    let heard = connection.ticket.heard_at();
    let starts = heard + connection.state().running.unwrap().after_ms;
    assert!(!connection.is_on_the_clock(starts) && connection.is_on_the_clock(starts + 1));
    assert_eq!(connection.next_tick(heard), Some(starts + 1_000));
    assert_eq!(connection.time_left(Side::North, starts + 1_000), Some(299_000));
}
