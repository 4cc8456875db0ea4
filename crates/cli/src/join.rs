//! `join`: a level or a program takes a seat in a live match, or in each round of a tournament.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use futures_lite::future::{self, block_on};
use mancala_engine::Network as Evaluation;
use mancala_http::Http;
use mancala_programs::Terms;
use mancala_referee::{
    Command,
    live::{
        Address, Invitation, Join as Request, Name, Say, State, Status, Ticket,
        client::{
            Client, Connection, Contact, Failure, Network, News, Order, TournamentClient,
            TournamentNews,
        },
    },
    tournament::{Pass, TournamentLink},
};
use mancala_rules::{Match, Side};
use mancala_text::Catalogue;

use crate::{
    input, output,
    progress::log,
    seat::{Seat, Thinking},
};

/// A request for a seat is sent this many times, if its answer is lost.
const TRIES: usize = 10;
const PAUSE: Duration = Duration::from_millis(500);
/// A program gets no more than one part in this many of its clock for a move.
const CLOCK_SHARE: u64 = 20;

#[derive(clap::Args)]
pub struct Join {
    /// The link to a live match or a tournament
    invitation: String,
    /// A level, `random`, `beginner`, or `uci:` and a command
    #[arg(long)]
    player: String,
    /// What the others see [default: the player's own name]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    thinking: Thinking,
    /// Makes a level's choices repeatable
    #[arg(long, value_name = "N")]
    random_seed: Option<u64>,
}

impl Join {
    pub fn run(self) -> Result<String> {
        match (TournamentLink::find(&self.invitation), Invitation::find(&self.invitation)) {
            (Some(link), _) => self.play_tournament(link),
            (_, Some(link)) => self.play_match(link),
            _ => bail!("<INVITATION>: expected a link with #join=ID or #tournament=CODE"),
        }
    }

    fn play_match(&self, Invitation { server, id, transfer }: Invitation) -> Result<String> {
        let client = Client::new(Http, server.clone());
        let watched = block_on(client.ticket(&id, None)).map_err(|it| explained(&it, &server))?;
        let (mut seat, request) = self.prepare(&watched.state().to_match()?, transfer)?;
        let ticket = with_retries(&server, || client.join(&id, &request))?;
        let (ending, failure) = self.play(&mut seat, ticket)?;
        failure.map_or(Ok(ending), |failure| Err(failure).context("--player has resigned"))
    }

    fn play_tournament(
        &self,
        TournamentLink { server, code, transfer }: TournamentLink,
    ) -> Result<String> {
        let watcher = TournamentClient::new(Http, Pass::to_watch(server.clone(), code.clone()));
        let state = block_on(watcher.state()).map_err(|it| explained(&it, &server))?;
        let (mut seat, request) = self.prepare(&state.to_match()?, transfer)?;
        let client = Client::new(Http, server.clone());
        let pass = with_retries(&server, || client.join_tournament(&code, &request))?;
        let own = pass.player.context("<INVITATION>: that link is the organiser's")?;
        log(&format!("joined {code}, and waiting for a round"));

        let (client, (tell, news)) = (TournamentClient::new(Http, pass), mpsc::channel());
        let _following = in_background(client.clone().follow(false, move |it| _ = tell.send(it)));
        let mut played_round = 0;
        loop {
            let state = match news.recv()? {
                TournamentNews::State(state) => state,
                TournamentNews::Lost(why) => {
                    log_break(&why, &server);
                    continue;
                }
                TournamentNews::ShutOut(why) => {
                    return Err(explained(&Failure::Refused(why), &server));
                }
            };
            let player = state.player(own).filter(|it| !it.withdrawn);
            let player = player.context("the player has been withdrawn from the tournament")?;
            if state.status == Status::Over {
                let name = player.name.replace(char::is_control, " ");
                return Ok(format!("{}\t{name}\t{}", player.rank, player.points));
            }
            let pairing = state.pairing_of(own).filter(|it| it.status == Status::Playing);
            if let Some(pairing) = pairing.filter(|it| it.round > played_round) {
                played_round = pairing.round;
                let ticket =
                    block_on(client.ticket(pairing)).map_err(|it| explained(&it, &server))?;
                let (ending, failure) = self.play(&mut seat, ticket)?;
                failure.iter().for_each(|failure| log(&format!("resigned: {failure}")));
                output::print(ending)?;
            }
        }
    }

    /// The player is made ready first, so that a faulty one takes nobody's seat.
    fn prepare(&self, start: &Match, transfer: Option<String>) -> Result<(Seat, Request)> {
        if !Evaluation::is_built_in(start.rules()) {
            input::provide_networks()?;
        }
        let terms = self.thinking.terms(Terms::default());
        let mut seat = Seat::new(start.rules(), &self.player, &terms, 1).context("--player")?;
        seat.start().context("--player")?;
        let own_name = seat.program().map_or(self.player.as_str(), |program| program.name());
        let name =
            self.name.clone().unwrap_or_else(|| own_name.chars().take(Name::MAX_CHARS).collect());
        let key = format!("{:032x}", rand::random::<u128>());
        Ok((seat, Request { name: Some(name), key: Some(key), transfer }))
    }

    /// Plays to the end, through any break. Returns a line on the end, and why a program resigned.
    fn play(
        &self,
        seat: &mut Seat,
        ticket: Ticket,
    ) -> Result<(String, Option<mancala_programs::Failure>)> {
        let (side, link) = (ticket.side().expect("it has a seat"), ticket.invitation());
        log(&format!("playing {side} in {link}"));
        let (tell, news) = mpsc::channel();
        let (mut connection, talk) = Connection::open(Http, ticket, move |it| _ = tell.send(it));
        let _talking = in_background(talk);
        let random_seed = self.random_seed.unwrap_or_else(rand::random);
        let movetime = self.thinking.terms(Terms::default()).movetime;
        let mut outcome = seat.begin_game(side);
        while outcome.is_ok() && connection.state().status != Status::Over {
            let must_wait = !connection.ticket.may_move();
            if hear(&mut connection, &news, must_wait)? {
                continue;
            }
            if let (Some(program), Some(left)) =
                (seat.program(), connection.time_left(side, Http.now()))
            {
                let share = u32::try_from(left / CLOCK_SHARE).unwrap_or(u32::MAX).max(1);
                program.terms.movetime = movetime.map(|asked| asked.min(share));
            }
            let mut shown = connection.ticket.to_referee();
            outcome = seat.choose(shown.game(), random_seed).map(|pit| {
                shown.obey(Command::Sow(pit)).expect("the move is legal");
                connection.play(pit, &shown);
            });
        }
        if outcome.is_err() {
            let is_alone = connection.state().status == Status::Waiting;
            connection.send(if is_alone { Order::Cancel } else { Order::Resign });
        }
        while connection.state().status != Status::Over {
            hear(&mut connection, &news, true)?;
        }
        Ok((ending(connection.state(), side), outcome.err()))
    }
}

/// Takes in the next news, and tells whether there was any. Every offer is declined.
fn hear(connection: &mut Connection, news: &Receiver<News>, must_wait: bool) -> Result<bool> {
    let next = if must_wait { Some(news.recv()?) } else { news.try_recv().ok() };
    let Some(next) = next else { return Ok(false) };
    let server = connection.ticket.invitation().server;
    // An offer may have been made before the connection was.
    let answered = connection.friends_offer().filter(|_| connection.contact == Contact::Connected);
    match (&next, &connection.contact) {
        (News::Lost(why), Contact::Connecting | Contact::Connected) => log_break(why, &server),
        (News::State(..), Contact::Lost(_)) => log("connected again"),
        // The state that explains it is on its way.
        (News::Refused(Order::Move(_), _), _) => thread::sleep(PAUSE),
        _ => {}
    }
    let is_a_state = matches!(next, News::State(..));
    connection.hear(next);
    if let Some(new) = connection.friends_offer().filter(|&it| is_a_state && Some(it) != answered) {
        connection.send(Order::Say(new, Say::Decline));
    }
    match &connection.contact {
        Contact::ShutOut(why) => Err(explained(&Failure::Refused(why.clone()), &server)),
        _ => Ok(true),
    }
}

/// How it went for this side, why it ended, and the score or the last position.
fn ending(state: &State, side: Side) -> String {
    let outcome = match state.winner {
        Some(winner) if winner == side => "win",
        Some(_) => "loss",
        None if state.reason.is_some_and(|reason| reason.counts()) => "draw",
        None => "none",
    };
    let reason = state.reason.map(|reason| format!("{reason:?}").to_lowercase());
    format!(
        "{outcome}\t{}\t{}",
        reason.unwrap_or_default(),
        state.result.replace(char::is_control, " ")
    )
}

/// The request has a key, so sending it again takes no second seat.
fn with_retries<T, F: Future<Output = Result<T, Failure>>>(
    server: &Address,
    ask: impl Fn() -> F,
) -> Result<T> {
    for _ in 1..TRIES {
        match block_on(ask()) {
            Err(failure) if failure.may_retry().is_ok() => thread::sleep(PAUSE),
            answer => return answer.map_err(|it| explained(&it, server)),
        }
    }
    block_on(ask()).map_err(|it| explained(&it, server))
}

/// Does the work on another thread, until what it returns is dropped.
fn in_background(work: impl Future<Output = ()> + Send + 'static) -> async_channel::Sender<()> {
    let (wanted, unwanted) = async_channel::bounded(1);
    thread::spawn(move || block_on(future::or(work, async { _ = unwanted.recv().await })));
    wanted
}

fn log_break(why: &Failure, server: &Address) {
    log(&format!("trying again: {}", output::one_line(&explained(why, server))));
}

fn explained(failure: &Failure, server: &Address) -> anyhow::Error {
    anyhow!(Catalogue::english().words().server_failure(failure, server))
}
