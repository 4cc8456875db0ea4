//! The one tournament that is being followed: its news, and the player's board in each round.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_art::Sound;
use mancala_referee::{
    live::{
        Refused, Status,
        client::{TournamentClient, TournamentNews},
    },
    tournament::{Pairing, Player, PlayerId, TournamentLink, TournamentState},
};
use mancala_rules::{Match, Position};
use mancala_saves::Tournament;
use mancala_text::say;

use super::{join::JoinPage, look::Boards, requests::Ask, room::Room};
use crate::{
    frame::Step,
    language::Language,
    platform::{self, EventSender, Http},
    saves::{KeepTournament, Tickets, Tournaments},
    settings::Settings,
    table::PlaySound,
    ui::{Menus, ResetFocus},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<Menus>
        .or_eager(resource_changed::<Tournaments>)
        .or_eager(resource_exists_and_changed::<Attendance>);
    let attends = resource_exists::<Attendance>;
    let systems = (save.run_if(attends), attend_ones_own, follow.run_if(attends)).chain();
    app.add_observer(hear).add_systems(Update, systems.run_if(has_news).in_set(Step::Play));
}

#[derive(Resource)]
pub struct Attendance {
    pub kept: Tournament,
    pub known: Option<Known>,
    pub is_out_of_touch: bool,
    /// Why no more will be heard.
    pub shut_out: Option<Refused>,
    /// Whether it hears the boards too. Dropping the task hangs up.
    following: Option<(bool, Task<()>)>,
    /// The player's latest match whose ticket has been asked for.
    pub seated_in: Option<String>,
}

/// The latest state, and what is worked out from it once.
#[derive(Deref)]
pub struct Known {
    #[deref]
    state: TournamentState,
    pub game: Match,
    /// The first matches that are under way, as they stand.
    pub boards: Vec<(Pairing, Position)>,
}

#[derive(Event)]
pub struct Heard(pub TournamentLink, pub TournamentNews);

impl Attendance {
    pub fn new(kept: Tournament) -> Self {
        let (known, shut_out, following, seated_in) = default();
        Self { kept, known, is_out_of_touch: false, shut_out, following, seated_in }
    }

    /// The player at this device, unless they have left or were removed.
    pub fn own(&self) -> Option<&Player> {
        self.known.as_ref()?.player(self.kept.player()?).filter(|it| !it.withdrawn)
    }

    /// The match that the player should be at now.
    pub fn own_match(&self) -> Option<&Pairing> {
        match_of(self.known.as_ref()?, self.kept.player()?)
    }
}

fn match_of(state: &TournamentState, player: PlayerId) -> Option<&Pairing> {
    let pairing = state.pairing_of(player)?;
    (pairing.status == Status::Playing && !state.is_at_a_real_board(pairing)).then_some(pairing)
}

fn is_on_screen(menus: &Menus) -> bool {
    menus.contains::<Room>() || menus.contains::<JoinPage>()
}

/// Wherever else a player is, their next round must reach them.
fn attend_ones_own(
    mut commands: Commands,
    attendance: Option<Res<Attendance>>,
    (tournaments, settings, menus): (Res<Tournaments>, Res<Settings>, Res<Menus>),
) {
    let plays = |it: &&Tournament| it.player().is_some() && settings.can_reach(&it.link().server);
    if let Some(own) = tournaments.waiting(platform::unix_millis()).find(plays)
        && !is_on_screen(&menus)
        && attendance.is_none_or(|it| it.kept.link() != own.link())
    {
        commands.insert_resource(Attendance::new(own.clone()));
    }
}

fn save(
    mut commands: Commands,
    mut attendance: ResMut<Attendance>,
    tournaments: Res<Tournaments>,
    menus: Res<Menus>,
) {
    let (stored, is_open) = (tournaments.find(&attendance.kept.link()), menus.contains::<Room>());
    // Someone who has only seen the page that asks for a name is asked again next time.
    if stored.is_none() && !is_open {
        return;
    }
    // Another window may have joined.
    let mut kept = stored.into_iter().fold(attendance.kept.clone(), Tournament::with_roles_of);
    kept.is_open = is_open;
    if let Some(state) = &attendance.known {
        (kept.title, kept.round) = (state.title.clone(), (state.round, state.rounds));
        let has_a_part = kept.is_organiser() || attendance.own().is_some();
        kept.is_done = !has_a_part || state.status == Status::Over && (is_open || kept.is_done);
    }
    kept.is_done |= attendance.shut_out.is_some();
    if kept != attendance.kept {
        attendance.kept = kept.clone();
        commands.trigger(KeepTournament(kept));
    }
}

/// Every move of every board is heard only while the room shows them.
fn follow(
    mut attendance: ResMut<Attendance>,
    menus: Res<Menus>,
    language: Res<Language>,
    sender: Res<EventSender>,
) {
    let Attendance { kept, known, following, .. } = &*attendance;
    let is_over = known.as_ref().is_some_and(|it| it.status == Status::Over);
    let is_needed = is_on_screen(&menus) || kept.player().is_some() && !kept.is_done && !is_over;
    let wanted = is_needed.then(|| menus.contains::<Room>());
    if wanted == following.as_ref().map(|it| it.0) {
        return;
    }
    let (link, pass, sender) = (kept.link(), kept.pass_to_play(), sender.clone());
    let (player, title) = (kept.player(), say!(language.words(), "your-turn-title"));
    let last_round = AtomicU32::new(known.as_ref().map_or(u32::MAX, |it| it.round));
    let tell = move |news| {
        // A hidden tab runs no frames, so it cannot open the board by itself.
        if let (TournamentNews::State(state), Some(player)) = (&news, player)
            && last_round.swap(state.round, Relaxed) < state.round
            && match_of(state, player).is_some()
        {
            platform::call_for_attention(&sender, Some(&title));
        }
        sender.send(Heard(link.clone(), news));
    };
    attendance.following = wanted.map(|with_boards| {
        let talk = TournamentClient::new(Http, pass).follow(with_boards, tell);
        (with_boards, IoTaskPool::get().spawn(talk))
    });
}

fn hear(
    heard: On<Heard>,
    mut commands: Commands,
    mut attendance: If<ResMut<Attendance>>,
    (tickets, menus): (Res<Tickets>, Res<Menus>),
) {
    let Heard(link, news) = &*heard;
    let stage = |it: &Attendance| it.known.as_ref().map(|it| (it.status, it.next_round()));
    let before = stage(&attendance);
    let is_stale = |state: &TournamentState| {
        attendance.known.as_ref().is_some_and(|known| state.version < known.version)
    };
    match news {
        _ if *link != attendance.kept.link() => return,
        TournamentNews::State(state) if is_stale(state) => attendance.is_out_of_touch = false,
        TournamentNews::State(state) => match Known::new(state, attendance.known.take()) {
            Ok(known) => (attendance.known, attendance.is_out_of_touch) = (Some(known), false),
            Err(unplayable) => attendance.shut_out = Some(unplayable),
        },
        TournamentNews::Lost(_) => attendance.is_out_of_touch = true,
        TournamentNews::ShutOut(refused) => attendance.shut_out = Some(refused.clone()),
    }
    // The room has another main button.
    if stage(&attendance) != before && menus.top::<Room>().is_some() {
        commands.trigger(ResetFocus);
    }
    if let Some(id) = attendance.own_match().and_then(|it| it.id.clone())
        && tickets.seated_in(&id).is_none()
        && attendance.seated_in.replace(id.clone()).as_ref() != Some(&id)
    {
        commands.trigger(Ask::Board(id));
        commands.trigger(PlaySound::plain(Sound::YourTurn));
    }
}

impl Known {
    fn new(state: &TournamentState, earlier: Option<Self>) -> Result<Self, Refused> {
        let (game, shown) = match earlier {
            Some(earlier) => (earlier.game, earlier.boards),
            None => (state.to_match()?, Vec::new()),
        };
        let under_way = state.latest_round().filter(|it| it.status == Status::Playing);
        let boards = under_way.take(Boards::MOST).map(|pairing| {
            // A state that was asked for without moves leaves each board as it was.
            let is_same = |old: &Pairing| {
                old.id == pairing.id && (pairing.moves.is_none() || old.moves == pairing.moves)
            };
            shown.iter().find(|(old, _)| is_same(old)).cloned().unwrap_or_else(|| {
                let mut board = game.clone();
                _ = board.play_text(pairing.moves.as_deref().unwrap_or_default());
                (pairing.clone(), *board.position())
            })
        });
        Ok(Self { boards: boards.collect(), game, state: state.clone() })
    }
}
