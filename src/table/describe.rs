//! What any match shows: the header, the news for screen readers, and the board's counts and names.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_art::Glyph;
use mancala_coach::{MoveReport, round_results};
use mancala_engine::{Finding, Value};
use mancala_referee::{Seat, Who};
use mancala_rules::{Bowl, Event as Happening, OtherHand, Position, Side};
use mancala_text::{Words, say};

use super::{
    ActiveMatch, Choosing, Pause, Playback, Shown, TableAction, Turn,
    computer::UnprovenMove,
    program::{Evaluations, ProgramTurn},
};
use crate::{
    frame::Describe,
    language::Language,
    settings::Settings,
    ui::{
        Action, Control, Draft, Kind, News,
        view::{BoardView, Face, Header, NamePlate, SideView},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (describe_header, describe_board).in_set(Describe::Table));
}

/// The table as it stands, for whatever describes it.
#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub active: Res<'w, ActiveMatch>,
    pub turn: Res<'w, State<Turn>>,
    pub(super) settings: Res<'w, Settings>,
    language: Res<'w, Language>,
    playback: Option<Res<'w, Playback>>,
    choosing: Option<Single<'w, 's, &'static Choosing>>,
    program: Option<Single<'w, 's, &'static ProgramTurn>>,
}

impl Table<'_, '_> {
    /// Speaks of this match, with its players' names and its game's words.
    pub fn words(&self) -> Words<'_> {
        self.language.of(&self.active).clockwise(self.settings.clockwise)
    }

    pub fn is_sowing(&self) -> bool {
        self.playback.is_some()
    }

    /// Whether the move being sown, or else the one that is due, is part of a start together.
    pub fn has_two_hands(&self) -> bool {
        let moves = self.active.moves().len().saturating_sub(self.is_sowing().into());
        self.active.game().positions()[moves].other_hand().is_some()
    }

    /// How many moves have had their outcome shown. Nothing is said yet of one still being sown.
    pub fn told_moves(&self) -> usize {
        self.active.moves().len() - usize::from(self.playback.as_ref().is_some_and(|it| !it.sown))
    }

    /// "Round 2 of 7", in a game that has rounds. A round lasts until its summary is put away.
    pub fn round(&self) -> Option<String> {
        let sums_up = self.is_sowing() || *self.turn == Turn::RoundOver;
        self.words().round_after(self.active.moves().len().saturating_sub(sums_up.into()))
    }

    fn rounds_won(&self) -> Option<String> {
        let mut results = round_results(self.active.game());
        let is_ending = MoveReport::latest(self.active.game()).is_some_and(|it| it.round.is_some());
        results.pop_if(|_| is_ending && self.is_sowing());
        self.words().rounds_won(&results)
    }

    /// How an opened record says that the match ended here, if the rules did not end it.
    fn recorded_result(&self) -> Option<String> {
        let record = self.active.source().filter(|it| it.game() == self.active.game())?;
        self.words().recorded_result(record).filter(|_| !self.is_sowing())
    }

    fn call_to_look_away(&self) -> Option<String> {
        let position = self.active.position();
        let is_secret = position.other_hand() == Some(OtherHand::Choosing);
        let name = self.words().name_of(!position.to_move());
        (is_secret && *self.turn == Turn::Waiting && self.active.shares_a_device())
            .then(|| say!(self.words(), "look-away", name))
    }

    /// The button that cuts a slow proof short, or that starts a failed program anew.
    pub fn move_now(&self) -> Option<Control> {
        match &self.program {
            Some(program) => program.try_again(self.words()),
            None => self.choosing.as_ref()?.move_now(self.words()),
        }
    }

    fn proof_progress(&self) -> Option<f32> {
        self.choosing.as_ref()?.proof_progress()
    }

    fn sowing(&self, playback: &Playback) -> String {
        let words = self.words().at_move(self.active.moves().len().saturating_sub(1));
        let mut moves = self.active.moves().iter();
        match (moves.rfind(|pit| Some(pit.side()) == playback.sower), playback.doing) {
            (None, _) => say!(words, "sowing-together"),
            (Some(pit), Some(Happening::Lift { .. } | Happening::Relay { .. }))
                if self.has_two_hands() =>
            {
                words.sowing_alone(pit.side())
            }
            (Some(&pit), doing) => words.sowing(pit, doing),
        }
    }

    fn status(&self, pause: Pause) -> String {
        let (words, position) = (self.words(), self.active.position());
        let round = || MoveReport::latest(self.active.game())?.round;
        match (self.turn.get(), &self.playback) {
            (_, Some(playback)) => self.sowing(playback),
            (Turn::MatchOver, ..) => words.result(position.score()),
            (Turn::RoundOver, ..) if let Some(round) = round() => {
                words.round_verdict(round.number, round.score)
            }
            _ if self.program.as_ref().is_some_and(|program| program.has_stopped()) => {
                say!(words, "program-has-stopped", name = words.name_of(position.to_move()))
            }
            (Turn::Thinking, ..) if pause == Pause::Off => match self.proof_progress() {
                Some(progress) => words.proving(progress),
                None => say!(words, "is-thinking", name = words.name_of(position.to_move())),
            },
            _ => words.turn(),
        }
    }
}

fn describe_header(
    mut draft: ResMut<Draft>,
    table: Table,
    pause: Res<Pause>,
    unproven: Res<UnprovenMove>,
) {
    let (words, active) = (table.words(), &table.active);
    let (moves, told) = (active.moves().len(), table.told_moves());
    let (report, is_unproven) = (MoveReport::after(active.game(), told), unproven.0 == Some(told));
    let move_line = report.as_ref().map(|report| {
        let line = words.sentences([words.at_move(told - 1).move_line(report)]);
        if is_unproven { say!(words, "unproven-move", line) } else { line }
    });
    let recorded = words.record_comment(told).or_else(|| table.recorded_result());
    let last_move = report.map(|report| {
        let line = recorded.clone().or_else(|| is_unproven.then(|| say!(words, "brief-unproven")));
        (report.pit.side(), line.unwrap_or_else(|| words.move_in_brief(&report)))
    });
    let seeds = || {
        let is_usual = active.rules().as_built_in().is_some_and(|(_, it)| it.seeds.is_none());
        (!is_usual).then(|| say!(words, "seeds-a-pit", seeds = active.rules().seeds))
    };
    let start = words.deal_caption(active.deal()).or_else(|| table.round()).or_else(seeds);
    let progress = table.rounds_won().unwrap_or_else(|| say!(words, "sows", sows = moves));
    draft.header = Header {
        title: words.game_name(active.rules()),
        caption: start.into_iter().chain([progress]).collect(),
        status: table.status(*pause),
        detail: recorded.or(move_line.clone()).unwrap_or_default(),
        urgent: table.call_to_look_away(),
        last_move,
        ..default()
    };
    draft.news = match table.turn.get() {
        Turn::Sowing | Turn::Judging => News::Nothing,
        _ if table.proof_progress().is_some() => News::Only(say!(words, "proof-is-slow")),
        _ => News::Turn {
            story: move_line.into_iter().chain(words.record_comment(told)).collect(),
            score: words.scores(Side::BOTH, |side| active.position().score().of(side)),
        },
    };
}

fn describe_board(
    mut draft: ResMut<Draft>,
    table: Table,
    shown: Shown,
    evaluations: Res<Evaluations>,
) {
    let (words, position) = (table.words(), shown.position());
    let is_named = table.has_two_hands();
    let hand = |side| match shown.in_hand(side) {
        0 => None,
        seeds if is_named => Some(say!(words, "in-named-hand", name = words.name_of(side), seeds)),
        seeds => Some(say!(words, "in-hand", seeds)),
    };
    draft.board = BoardView {
        sides: Side::BOTH
            .map(|side| describe_side(&table, &position, side, evaluations.0[side.index()]))
            .into(),
        hands: Side::BOTH.map(hand),
        has_two_hands: is_named,
        skip: (*table.turn != Turn::Waiting).then(|| Action::new(TableAction::Skip)),
        is_busy: table.turn.is_busy(),
    };
}

fn describe_side(table: &Table, shown: &Position, side: Side, reported: Option<f32>) -> SideView {
    let (words, active, is_waiting) = (table.words(), &table.active, *table.turn == Turn::Waiting);
    let pits = shown.pits(side).map(|pit| {
        let report = is_waiting.then(|| MoveReport::preview(active.game(), pit)).flatten();
        let control =
            Control::new(words.pit_label(shown, pit, report.as_ref()), TableAction::Sow(pit));
        let seeds = (!shown.is_burnt(pit) && !shown.is_tuzdik(pit)).then(|| shown.seeds(pit));
        (pit, control.of_kind(Kind::Pit(pit)).enabled_if(report.is_some()), seeds)
    });
    let (seat, name) = (active.seat(side), words.name_of(side));
    let (face, note) = match (seat.level(), active.who(side)) {
        (Some(level), _) => {
            let character =
                seat.rung(active.rules()).map(|_| words.level_character(active.rules(), level));
            (Face::Level(Glyph::of_emblem(level.emblem())), character)
        }
        (None, _) if *seat == Seat::Script => (Face::Level(Glyph::Learn), None),
        (None, _) if matches!(seat, Seat::Program(_)) => {
            (Face::Level(Glyph::Computer), Some(say!(words, "plays-as-program")))
        }
        // By link, this is the name that the friend sees.
        (None, _) if active.own_side() == Some(side) => {
            let sent = active.recorded_name(side).map(|it| words.name(&Who::Named(it.into())));
            (Face::of_person(side, sent.as_deref()), sent)
        }
        (None, who) => {
            let name = matches!(who, Who::Named(_)).then_some(name.as_str());
            (Face::of_person(side, name), None)
        }
    };
    // It would be a hint to a person who plays.
    let is_shown = matches!(seat, Seat::Program(_)) && !active.has_person();
    let evaluation = reported.filter(|_| is_shown).map(|lead| {
        let value = words.finding(Finding::Worth(Value::Estimate(lead)), true);
        say!(words, "program-evaluation", value)
    });
    let in_play = match &table.playback {
        Some(playback) if table.has_two_hands() => playback.sower != Some(!side),
        _ => shown.to_move() == side,
    };
    let (to_move, store) = (in_play && !shown.is_over(), shown.seeds(Bowl::Store(side)));
    SideView {
        plate: NamePlate {
            side,
            name,
            face,
            is_here: seat.is_person(),
            note,
            evaluation,
            clock: None,
            wins: None,
            to_move,
            numbered: to_move,
        },
        pits: pits.collect(),
        store,
        spoken_store: words.store_label(side, store),
        store_control: None,
    }
}
