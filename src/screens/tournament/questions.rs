//! The small pages that ask before something is decided.

use bevy::prelude::*;
use mancala_referee::{
    live::{Name, Status, Transfers},
    tournament::{Decision, PlayerId, TournamentLink},
};
use mancala_rules::Side;
use mancala_text::say;

use super::{attendance::Attendance, requests::Ask, room::unknown};
use crate::{
    language::Language,
    modes::live::CopyLink,
    ui::{AddScreen, Back, Block, Control, Open, Page, PageSize, Typed},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_screen(describe).add_observer(open).add_observer(type_in);
}

/// The screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Stop,
    /// Of the match that has this id.
    Result(String),
    Add,
    Rename(PlayerId),
    Withdraw(PlayerId),
    Transfer(TournamentLink),
}

/// What is in the field, and the round that was on when the page opened.
#[derive(Resource, Default)]
struct Form {
    name: String,
    round: u32,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct NameField;

fn open(open: On<Open<Question>>, mut form: ResMut<Form>, attendance: Res<Attendance>) {
    let Some(known) = &attendance.known else { return };
    let player = if let Question::Rename(id) = open.0 { known.player(id) } else { None };
    *form = Form { name: player.map_or(default(), |it| it.name.clone()), round: known.round };
}

fn type_in(typed: On<Typed>, mut form: ResMut<Form>) {
    if typed.field.get::<NameField>().is_some() {
        form.name.clone_from(&typed.text);
    }
}

fn describe(
    In(question): In<Question>,
    attendance: Res<Attendance>,
    form: Res<Form>,
    language: Res<Language>,
) -> Page {
    let words = language.words();
    let Some(known) = &attendance.known else { return unknown(words, &attendance) };
    let page = |title, blocks| Page::new(words, title, PageSize::Narrow, blocks);
    let decide = |label, decision| Control::new(label, Ask::Decide(decision));
    let confirm = |title, text, yes| {
        let cancel = Control::new(say!(words, "cancel"), Back).primary();
        page(title, vec![Block::Text(text)]).with_footer([cancel, yes])
    };
    let name = form.name.trim().to_owned();
    let field = Control::new(say!(words, "player-name"), NameField);
    let field = Block::List(vec![field.holding(&form.name, Name::MAX_CHARS)]);
    let done =
        |decision| decide(say!(words, "done"), decision).enabled_if(!name.is_empty()).primary();
    let (mut page, footer) = match question {
        Question::Stop => {
            let stop = decide(say!(words, "end-the-round"), Decision::Stop { number: form.round });
            return confirm(
                say!(words, "ask-end-the-round"),
                say!(words, "ask-end-the-round-text"),
                stop,
            );
        }
        Question::Withdraw(player) => {
            let (title, yes) = match attendance.kept.player() == Some(player) {
                true => (say!(words, "ask-leave-tournament"), say!(words, "leave")),
                false => {
                    let name = known.name_of(player);
                    (say!(words, "ask-remove-player", name), say!(words, "remove-player"))
                }
            };
            let text = say!(words, "withdrawal-text");
            return confirm(title, text, decide(yes, Decision::Withdraw { player }));
        }
        Question::Result(id) => {
            let pairing = known.pairings.iter().find(|it| it.id.as_ref() == Some(&id));
            let Some(pairing) = pairing else { return unknown(words, &attendance) };
            let option = |winner: Option<Side>| {
                let is_so = pairing.status == Status::Over && pairing.winner == winner;
                let result = Decision::Result { id: id.clone(), winner };
                decide(words.pairing_winner(known, pairing, winner), result)
                    .chosen_if(is_so && pairing.halves(winner.unwrap_or_default()) > 0)
            };
            let options = [Some(Side::South), None, Some(Side::North)].map(option);
            let blocks = vec![Block::List(options.into()), Block::Note(say!(words, "result-note"))];
            (page(words.pairing_names(known, pairing), blocks), vec![])
        }
        Question::Add => {
            let blocks = vec![field, Block::Note(say!(words, "add-a-player-note"))];
            (
                page(say!(words, "add-a-player"), blocks),
                vec![done(Decision::Add { name: name.clone() })],
            )
        }
        Question::Rename(player) => {
            let is_in = known.player(player).is_some_and(|it| !it.withdrawn);
            let remove = Control::opens(say!(words, "remove-player"), Question::Withdraw(player));
            let remove = remove.enabled_if(is_in && known.status != Status::Over);
            let rename = done(Decision::Rename { player, name: name.clone() });
            (page(known.name_of(player).into(), vec![field]), vec![remove, rename])
        }
        Question::Transfer(link) => {
            let text = match attendance.kept.is_organiser() {
                true => say!(words, "transfer-organiser-text", minutes = Transfers::MINUTES),
                false => say!(words, "transfer-text", minutes = Transfers::MINUTES),
            };
            let code = Block::Code(link.to_string(), say!(words, "invitation-code-spoken"));
            let copy = Control::new(say!(words, "copy-link"), CopyLink(link.to_string()));
            (
                page(say!(words, "transfer-title"), vec![Block::Text(text), code]),
                vec![copy.primary()],
            )
        }
    };
    page.footer.extend(footer);
    page
}
