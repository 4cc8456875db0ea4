//! The turn of another program, such as a student's bot, which the desktop runs.

use async_channel::{Receiver, TryRecvError};
use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{Command, Seat};
use mancala_text::{Words, say};

use super::{ActiveMatch, Submit, TableAtRest, Turn, clock_runs};
use crate::{
    frame::Step,
    language::Language,
    platform::{AskProgram, ProgramAnswer},
    ui::{Control, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Evaluations>()
        .add_observer(try_again)
        .add_observer(forget_evaluations)
        .add_systems(Update, play.run_if(clock_runs).in_set(Step::Play));
}

/// Exists while a program is to move.
#[derive(Component)]
pub(super) enum ProgramTurn {
    Asked(Receiver<ProgramAnswer>),
    Failed,
    /// It is not running, as in a saved match. Only a flag can start one.
    Absent,
}

/// The lead that each side's program reported with its latest move.
#[derive(Resource, Default)]
pub(super) struct Evaluations(pub [Option<f32>; 2]);

/// Play waits until the program is asked again, or its side is given to another.
#[derive(Event)]
pub struct ProgramFailed;

#[derive(Event, Clone, Debug, PartialEq)]
struct TryAgain;

impl ProgramTurn {
    pub fn has_stopped(&self) -> bool {
        !matches!(self, Self::Asked(_))
    }

    /// The button that starts a failed program anew.
    pub fn try_again(&self, words: Words) -> Option<Control> {
        let control = Control::new(say!(words, "try-again"), TryAgain).with_icon(Glyph::Restart);
        matches!(self, Self::Failed).then_some(control)
    }
}

pub(super) fn ask_the_program(mut commands: Commands, active: Res<ActiveMatch>) {
    if let Seat::Program(name) = active.mover() {
        let (answer, answers) = async_channel::bounded(1);
        let (name, id, game) = (name.clone(), active.id(), active.game().clone());
        commands.trigger(AskProgram { name, id, game, answer });
        commands.spawn((ProgramTurn::Asked(answers), DespawnOnExit(Turn::Thinking)));
    }
}

fn play(
    mut commands: Commands,
    turn: Single<(Entity, &mut ProgramTurn)>,
    active: Res<ActiveMatch>,
    language: Res<Language>,
    mut evaluations: ResMut<Evaluations>,
    mut notices: ResMut<Notices>,
) {
    let (entity, mut turn) = turn.into_inner();
    let (ProgramTurn::Asked(answers), words) = (&*turn, language.of(&active)) else { return };
    let (notice, stopped) = match answers.try_recv() {
        Err(TryRecvError::Empty) => return,
        Ok(Ok((pit, evaluation))) => {
            evaluations.0[pit.side().index()] = evaluation;
            commands.entity(entity).despawn();
            return commands.trigger(Submit(Command::Answer(pit)));
        }
        Ok(Err(notice)) => (notice, ProgramTurn::Failed),
        Err(TryRecvError::Closed) => {
            let name = words.name_of(active.position().to_move());
            (say!(words, "program-is-absent", name), ProgramTurn::Absent)
        }
    };
    *turn = stopped;
    notices.tell(notice);
    commands.trigger(ProgramFailed);
}

fn try_again(_: On<TryAgain>, mut commands: Commands, turn: Single<Entity, With<ProgramTurn>>) {
    commands.entity(*turn).despawn();
    commands.run_system_cached(ask_the_program);
}

fn forget_evaluations(rest: On<TableAtRest>, mut evaluations: ResMut<Evaluations>) {
    if !rest.after_move {
        *evaluations = default();
    }
}
