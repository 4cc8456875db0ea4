//! The programs that `--south` and `--north` have started. Nothing else ever holds a command.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex},
    thread,
};

use bevy::prelude::*;
use mancala_programs::{Cause, Failure, Program, Terms};
use mancala_rules::Side;
use mancala_text::{NAME_CHARS, Words, say, shorten};

use crate::{
    language::Language,
    platform::{AskProgram, EventSender},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Programs>().add_observer(ask);
}

/// South's, then North's.
#[derive(Resource, Default)]
pub struct Programs([Option<Seated>; 2]);

struct Seated {
    name: String,
    /// With the id of the match that it was last asked about.
    program: Arc<Mutex<(Program, Option<u64>)>>,
}

impl Programs {
    /// If the player is `uci:` and a command, starts that, and returns its name.
    pub fn seat(
        &mut self,
        side: Side,
        player: &str,
        movetime: Option<u32>,
    ) -> Option<Result<String, Failure>> {
        let usual = Terms::default();
        let mut program =
            Program::named(player, Terms { movetime: movetime.or(usual.movetime), ..usual })?;
        Some(program.start().map(|()| {
            let name = match &self.0[(!side).index()] {
                Some(twin) if twin.name == program.name() => {
                    format!("{} 2", shorten(&twin.name, NAME_CHARS - 2))
                }
                _ => program.name().into(),
            };
            let program = Arc::new(Mutex::new((program, None)));
            self.0[side.index()].insert(Seated { name, program }).name.clone()
        }))
    }
}

fn ask(
    ask: On<AskProgram>,
    programs: Res<Programs>,
    language: Res<Language>,
    sender: Res<EventSender>,
) {
    let AskProgram { name, id, game, answer } = ask.clone();
    let side = game.position().to_move();
    let Some(seated) = programs.0[side.index()].as_ref().filter(|it| it.name == name) else {
        return;
    };
    let (shared, catalogue, sender) = (seated.program.clone(), language.0.clone(), sender.clone());
    thread::spawn(move || {
        // A question that was given up, as by an undo, is answered first and to nobody.
        let (program, last_id) = &mut *shared.lock().expect("no holder of the lock panics");
        if answer.is_closed() {
            return;
        }
        let begun = if last_id.replace(id) == Some(id) { Ok(()) } else { program.begin_game(side) };
        let choice = begun.and_then(|()| program.choose(&game)).map_err(|failure| {
            _ = writeln!(io::stderr(), "mancala: {failure}");
            notice(catalogue.words(), &name, &failure.cause)
        });
        _ = answer.try_send(choice.map(|choice| (choice.pit, choice.evaluation)));
        sender.wake();
    });
}

fn notice(words: Words, name: &str, cause: &Cause) -> String {
    let what = match cause {
        Cause::Ended { .. } => say!(words, "program-ended", name),
        Cause::Late { .. } => say!(words, "program-is-late", name),
        Cause::Illegal { word, .. } => say!(words, "program-played-illegally", name, word),
        _ => say!(words, "program-failed", name),
    };
    words.sentences([what, say!(words, "program-see-terminal")])
}
