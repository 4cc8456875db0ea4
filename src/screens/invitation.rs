//! A friend's invitation: what is offered, and the button that takes the seat.

use bevy::{prelude::*, tasks::Task};
use mancala_art::Glyph;
use mancala_referee::{
    Who,
    live::{
        Code, Invitation, Join, Ticket,
        client::{Client, Failure},
    },
};
use mancala_rules::{Deal, OtherHand};
use mancala_text::{Words, say};

use super::{boards::Board, live_fields::name_field};
use crate::{
    language::Language,
    modes::live::{EnterLive, ResumeLive},
    platform::{EventSender, Http},
    saves::{RereadMatches, Tickets},
    settings::{SettingChange, Settings},
    ui::{AddScreen, Block, Control, Figure, Menus, Notices, Open, Page, PageSize, ResetFocus},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_observer(open)
        .add_observer(join)
        .add_observer(hear)
        .add_observer(accept);
}

/// Text that holds an invitation has been pasted, or was the page's address.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenInvitation(pub String);

/// Takes the seat that a link offers, with no look at its terms first.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct AcceptInvitation(pub Invitation);

/// The screen.
#[derive(Clone, Debug, PartialEq)]
struct InvitationPage;

#[derive(Event, Clone, Debug, PartialEq)]
struct TakeSeat;

#[derive(Resource)]
struct Invited {
    invitation: Invitation,
    /// The match, as someone without a seat sees it.
    offered: Option<Ticket>,
    failure: Option<Failure>,
    asking: Option<Task<()>>,
}

fn earlier_key(link: &str, settings: &Settings) -> Option<String> {
    settings.joining.clone().filter(|(joined, _)| joined == link).map(|(_, key)| key)
}

/// The key to join by this link. It is saved, so that a lost answer can be asked for again.
pub fn key_for(link: String, settings: &Settings, commands: &mut Commands) -> String {
    let key =
        earlier_key(&link, settings).unwrap_or_else(|| format!("{:032x}", rand::random::<u128>()));
    commands.trigger(SettingChange::Joining(Some((link, key.clone()))));
    key
}

impl Invited {
    /// With a key or a transfer's code it takes the seat, and with neither it only looks.
    fn ask(&mut self, key: Option<String>, settings: &Settings, sender: &EventSender) {
        let transfer = self.invitation.transfer.clone();
        let request = Join { name: Some(settings.own_name.clone()), key, transfer };
        let asked = self.invitation.clone();
        self.asking = Some(sender.when_done(async move {
            let client = Client::new(Http, asked.server.clone());
            let answer = match request.key.is_some() || request.transfer.is_some() {
                true => client.join(&asked.id, &request).await,
                false => client.ticket(&asked.id, None).await,
            };
            Answered(asked, answer)
        }));
    }
}

#[derive(Event)]
struct Answered(Invitation, Result<Ticket, Failure>);

fn open(
    open: On<OpenInvitation>,
    mut commands: Commands,
    tickets: Res<Tickets>,
    settings: Res<Settings>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
    sender: Res<EventSender>,
) {
    let words = language.words();
    let Some(invitation) = Invitation::find(&open.0) else {
        return notices.tell(say!(words, "invitation-is-damaged"));
    };
    if let Some(held) = tickets.seated_in(&invitation.id) {
        return commands.trigger(ResumeLive(held.id()));
    }
    if !settings.can_reach(&invitation.server) {
        let server = invitation.server.authority();
        return notices.tell(say!(words, "invitation-is-for-another-site", server));
    }
    let mut invited = Invited { invitation, offered: None, failure: None, asking: None };
    // If Join was pressed before and its answer was lost, the seat may be the player's already.
    invited.ask(earlier_key(&invited.invitation.to_string(), &settings), &settings, &sender);
    commands.insert_resource(invited);
    commands.trigger(Open(InvitationPage));
    // Another window may have taken the seat.
    commands.trigger(RereadMatches);
}

/// Opening an invitation that has a key joins it.
fn accept(accept: On<AcceptInvitation>, mut commands: Commands, settings: Res<Settings>) {
    key_for(accept.0.to_string(), &settings, &mut commands);
    commands.trigger(OpenInvitation(accept.0.to_string()));
}

fn join(
    _: On<TakeSeat>,
    mut commands: Commands,
    mut invited: ResMut<Invited>,
    settings: Res<Settings>,
    sender: Res<EventSender>,
) {
    if invited.asking.is_none() {
        let key = key_for(invited.invitation.to_string(), &settings, &mut commands);
        invited.ask(Some(key), &settings, &sender);
    }
}

fn hear(
    answered: On<Answered>,
    mut commands: Commands,
    mut invited: ResMut<Invited>,
    settings: Res<Settings>,
    menus: Res<Menus>,
) {
    let Answered(invitation, answer) = &*answered;
    if *invitation != invited.invitation {
        return;
    }
    // Until now the page may have had only Back.
    if menus.top::<InvitationPage>().is_some() {
        commands.trigger(ResetFocus);
    }
    (invited.asking, invited.failure) = (None, answer.clone().err());
    let Ok(ticket) = answer.clone() else {
        if invited.failure.as_ref().is_some_and(|failure| failure.may_retry().is_err()) {
            commands.trigger(SettingChange::Joining(None));
        }
        return;
    };
    if ticket.seat().is_some() {
        if settings.server().is_none() {
            commands.trigger(SettingChange::Server(invitation.server.to_string()));
        }
        commands.trigger(EnterLive(ticket));
        commands.trigger(SettingChange::Joining(None));
    } else if ticket.state().free_seat.is_some() {
        invited.offered = Some(ticket);
    } else if menus.contains::<InvitationPage>() {
        commands.trigger(EnterLive(ticket));
    }
}

fn describe(
    _: In<InvitationPage>,
    invited: Res<Invited>,
    settings: Res<Settings>,
    language: Res<Language>,
) -> Page {
    let (words, Invited { invitation, failure, asking, .. }) = (language.words(), &*invited);
    let complaint =
        failure.as_ref().map(|failure| words.server_failure(failure, &invitation.server));
    let again = |label| Control::new(label, OpenInvitation(invitation.to_string())).primary();
    let Some(offered) = &invited.offered else {
        let server = invitation.server.authority();
        let text = complaint.unwrap_or_else(|| say!(words, "invitation-is-being-read", server));
        let mut page =
            Page::new(words, say!(words, "invitation"), PageSize::Narrow, vec![Block::Text(text)]);
        page.footer.extend(failure.as_ref().map(|_| again(say!(words, "try-invitation-again"))));
        return page;
    };
    let mut page = terms(words, offered);
    page.blocks.push(name_field(words, &settings));
    page.blocks.splice(..0, complaint.map(Block::Heading));
    page.footer.push(match (failure, asking) {
        (Some(failure), _) if failure.is(Code::SeatTaken) => again(say!(words, "watch")),
        (_, Some(_)) => Control::new(say!(words, "joining"), TakeSeat).primary(),
        (_, None) => Control::new(say!(words, "join"), TakeSeat).with_icon(Glyph::Play).primary(),
    });
    page
}

fn terms(words: Words, offered: &Ticket) -> Page {
    let (shown, state) = (offered.to_referee(), offered.state());
    let (rules, position, own) =
        (shown.rules(), shown.position(), state.free_seat.unwrap_or_default());
    let words = words.about(rules);
    let title = match shown.who(!own) {
        who @ Who::Named(_) => say!(words, "invited-by", name = words.name(&who)),
        _ => say!(words, "invited-by-nobody"),
    };
    let deal = Deal::of(rules, position);
    let start = match position.to_move() == own {
        _ if position.other_hand() == Some(OtherHand::Choosing) => {
            say!(words, "start-together-note")
        }
        true => say!(words, "terms-you-start"),
        false => say!(words, "terms-friend-starts"),
    };
    let from = match deal {
        Some(deal) => words.deal_note(deal),
        None => Some(say!(words, "terms-from-a-position")),
    };
    let blocks = vec![
        Block::Figure(Figure::new(Board(rules.style(), *position))),
        Block::Heading(words.game_name(rules)),
        Block::Note(words.game_line()),
        Block::Note(words.terms(deal.unwrap_or_default())),
        Block::Text(
            words.sentences(from.into_iter().chain([start, words.time_control(state.clock)])),
        ),
    ];
    Page::new(words, title, PageSize::Narrow, blocks)
}
