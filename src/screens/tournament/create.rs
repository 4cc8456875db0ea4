//! The first screen: a new tournament's choices, or the code of one to join.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{
    Choice, MatchSetup, Seat,
    live::{Name, TimeControl},
    tournament::{JoinCode, NewTournament, Pace, Plan, TournamentLink, lesson_options},
};
use mancala_rules::{Ruleset, Side};
use mancala_text::{Words, say};

use super::{
    join::{OpenTournament, tournament_entry},
    requests::Knock,
};
use crate::{
    frame::Step,
    language::Language,
    saves::Tournaments,
    screens::{
        boards::Boards, invite::clocks, live_fields::server_field, options::options_row,
        setup::Setup,
    },
    settings::Settings,
    table::ActiveMatch,
    ui::{AddScreen, Block, Control, Figure, Menus, Notices, Page, PageSize, Typed},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Menus>.or_eager(resource_changed::<Setup>);
    app.init_resource::<Form>()
        .add_screen(describe)
        .add_observer(act)
        .add_observer(type_in)
        .add_systems(Update, fit_a_lesson.run_if(has_changed).in_set(Step::Play));
}

const CLOCKS: [&str; 3] = ["3+2", "5+3", "10+5"];
/// Enough to find one winner among 256.
const MOST_ROUNDS: u32 = 8;
/// With room for spaces.
const CODE_CHARS: usize = 12;

/// The screen, at one of its tabs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TournamentPage {
    Create,
    Join,
}

#[derive(Resource, Default)]
struct Form {
    title: String,
    code: String,
    /// What has been chosen. The rest follows the game, so that it fits a lesson.
    clock: Option<Option<TimeControl>>,
    rounds: Option<u32>,
    /// The rules that the pace is of.
    pace: Option<(Ruleset, Pace)>,
    /// The setup as it was, and the game that has been given a tournament's options since.
    borrowed: Option<(MatchSetup, usize)>,
}

#[derive(Event, Clone, Debug, PartialEq)]
enum FormAction {
    Title,
    Code,
    Clock(Option<&'static str>),
    Rounds(u32),
    Create,
    Find,
}

impl Form {
    fn pace(&self) -> Pace {
        self.pace.as_ref().map_or(default(), |it| it.1)
    }

    fn plan(&self) -> Plan {
        let clock = self.clock.unwrap_or(self.pace().lesson().clock);
        Plan { clock, rounds: self.rounds.unwrap_or(self.pace().rounds_in_a_lesson(clock)) }
    }
}

/// A tournament's options last only while its screen is open, so that home's match keeps its own.
fn fit_a_lesson(mut form: ResMut<Form>, mut setup: ResMut<Setup>, menus: Res<Menus>) {
    if !menus.contains::<TournamentPage>() {
        form.borrowed.take().into_iter().for_each(|(earlier, _)| **setup = earlier);
        return;
    }
    let (_, game) = form.borrowed.get_or_insert_with(|| (MatchSetup::clone(&setup), usize::MAX));
    if std::mem::replace(game, setup.game()) != setup.game() {
        let options = lesson_options(setup.base());
        options.rounds.into_iter().for_each(|rounds| setup.choose(Choice::Rounds(rounds)));
        setup.choose(Choice::Together(options.together));
    }
    let rules = setup.rules();
    if form.pace.as_ref().is_none_or(|(timed, _)| *timed != rules) {
        form.pace = Some((rules.clone(), Pace::of(&rules)));
    }
}

fn type_in(typed: On<Typed>, mut commands: Commands, mut form: ResMut<Form>) {
    match typed.field.get() {
        Some(FormAction::Title) => form.title.clone_from(&typed.text),
        Some(FormAction::Code) => {
            // A phone's keyboard hides the button, so a whole code needs no press.
            let [was, is] = [&form.code, &typed.text].map(|text| JoinCode::parse(text));
            if is.is_some() && is != was {
                commands.trigger(FormAction::Find);
            }
            form.code.clone_from(&typed.text);
        }
        _ => {}
    }
}

fn act(
    action: On<FormAction>,
    mut commands: Commands,
    mut form: ResMut<Form>,
    (setup, settings, active): (Res<Setup>, Res<Settings>, Res<ActiveMatch>),
    (language, mut notices): (Res<Language>, ResMut<Notices>),
) {
    match (&*action, settings.server()) {
        (FormAction::Clock(clock), _) => form.clock = Some(clock.and_then(|it| it.parse().ok())),
        (FormAction::Rounds(rounds), _) => form.rounds = Some(*rounds),
        (FormAction::Create, Some(server)) => {
            let (rules, seats) = (setup.rules(), [Seat::Person, Seat::Person]);
            let dealt =
                active.followed_by_deal(rand::random(), setup.deal, rules, Side::South, seats);
            let request = NewTournament::of(&form.title, dealt.game(), form.plan());
            commands.trigger(Knock::Create(server, request));
        }
        (FormAction::Find, Some(server)) => match JoinCode::parse(&form.code) {
            Some(code) => {
                let link = TournamentLink { server, code, transfer: None };
                commands.trigger(OpenTournament(link.to_string()));
            }
            None => notices.tell(say!(language.words(), "code-is-bad")),
        },
        _ => {}
    }
}

fn describe(
    In(tab): In<TournamentPage>,
    form: Res<Form>,
    (setup, settings, tournaments): (Res<Setup>, Res<Settings>, Res<Tournaments>),
    language: Res<Language>,
) -> Page {
    let rules = setup.rules();
    let words = language.about(&rules);
    let mut blocks = server_field(words, &settings);
    let main = match tab {
        TournamentPage::Create => {
            let plan = form.plan();
            let title = Control::new(say!(words, "tournament-title"), FormAction::Title);
            let clock = plan.clock.map(String::from);
            let [clocks, meaning] = clocks(words, &CLOCKS, clock.as_deref(), FormAction::Clock);
            let length = say!(words, "tournament-takes", minutes = form.pace().minutes(plan));
            blocks.extend([
                Block::List(vec![title.holding(&form.title, Name::MAX_CHARS)]),
                Block::Figure(Figure::new(Boards::of(words, &setup))),
                clocks,
            ]);
            blocks.extend(plan.clock.map(|_| meaning));
            blocks.extend([
                rounds(words, 1, plan.rounds, |it| Control::new("", FormAction::Rounds(it))),
                Block::Heading(length),
                options_row(words, &setup, &rules),
            ]);
            Control::new(say!(words, "get-a-code"), FormAction::Create).with_icon(Glyph::Trophy)
        }
        TournamentPage::Join => {
            let code = Control::new(say!(words, "tournament-code"), FormAction::Code);
            blocks.push(Block::List(vec![code.holding(&form.code, CODE_CHARS)]));
            blocks.push(Block::Note(say!(words, "tournament-code-note")));
            let earlier = Vec::from_iter(tournaments.all().map(|it| tournament_entry(words, it)));
            if !earlier.is_empty() {
                blocks.push(Block::Heading(say!(words, "earlier-tournaments")));
                blocks.push(Block::List(earlier));
            }
            Control::new(say!(words, "continue"), FormAction::Find)
        }
    };
    let tabs = [
        (say!(words, "run-a-tournament"), TournamentPage::Create),
        (say!(words, "have-a-code"), TournamentPage::Join),
    ];
    let tabs = tabs.map(|(label, it)| Control::opens(label, it).chosen_if(it == tab));
    let mut page = Page::new(words, say!(words, "tournament"), PageSize::Form, blocks);
    page.footer.push(main.enabled_if(settings.server().is_some()).primary());
    page.with_tabs(tabs)
}

/// A choice of how many rounds there are, from the `least` up.
pub fn rounds(words: Words, least: u32, chosen: u32, control: fn(u32) -> Control) -> Block {
    let option = |it: u32| Control { label: it.to_string(), ..control(it) }.chosen_if(it == chosen);
    let options = (least..=MOST_ROUNDS.max(chosen)).map(option);
    Block::Choice(say!(words, "tournament-rounds"), options.collect())
}
