//! A match as a saved file.

use std::collections::BTreeMap;

use mancala_rules::{Deal, Fault, Match, Pit, Record, Side, StoredMatch};
use serde::{Deserialize, Serialize};

use crate::{
    Aids, Referee, Seat,
    format::{self, Unusable, VERSION},
};

#[derive(Serialize, Deserialize)]
struct MatchFile {
    version: u32,
    id: u64,
    saved_at: u64,
    game: StoredMatch,
    south: String,
    north: String,
    /// The first release did not write it, and gave a medal for any win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played_by: Option<BTreeMap<usize, String>>,
    random_seed: u64,
    redo: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<String>,
    undo_used: bool,
    #[serde(default)]
    aids: Aids,
    #[serde(default)]
    has_ended: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone_endings: Vec<String>,
    record: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_side: Option<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    link_id: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deal: Option<Deal>,
}

impl Referee {
    /// The text of its save. A study, a retry or a match against a script is not meant to be saved.
    pub fn to_save(&self) -> String {
        let [south, north] = self.seats.each_ref().map(Seat::name);
        format::write(&MatchFile {
            version: VERSION,
            id: self.id,
            saved_at: self.saved_at,
            game: self.whole_game().into(),
            south,
            north,
            played_by: (!self.ended_under_old_rule).then(|| self.played_by.clone()),
            random_seed: self.random_seed,
            redo: letters(&self.redo),
            variations: self.variations.iter().map(|line| letters(line)).collect(),
            undo_used: self.aids.undo,
            aids: self.aids,
            has_ended: self.has_ended,
            undone_endings: self.undone_endings.clone(),
            record: self.record.as_ref().map(Record::to_string),
            own_side: self.own_side,
            link_id: self.link_id,
            deal: Some(self.deal).filter(|&deal| deal != Deal::Usual),
        })
    }

    /// Reads a save, and checks every move in it.
    pub fn from_save(text: &str) -> Result<Self, Unusable> {
        let file: MatchFile = format::read(text)?;
        let mut game = Match::try_from(file.game)?;
        let record =
            file.record.as_deref().map(Record::from_save).transpose().map_err(Fault::from)?;
        let seat = |name| Seat::saved_as(name, game.rules());
        let seats = [seat(&file.south)?, seat(&file.north)?];
        let deal = file.deal.unwrap_or_default();
        if !Deal::all_for(game.rules()).contains(&deal) {
            return Err(Unusable::damaged(format!("deal: the game has no {deal:?} start")));
        }
        // Playing the moves that were taken back, and taking them back again, proves them legal.
        let played = game.moves().len();
        game.play_text(&file.redo)?;
        let redo = game.moves()[played..].to_vec();
        game.truncate(played);
        let variation = |text: &String| {
            let mut line = game.clone();
            line.truncate(0);
            line.play_text(text)?;
            Ok(line.moves().to_vec())
        };
        let variations = file.variations.iter().map(variation).collect::<Result<_, Unusable>>()?;
        Ok(Self {
            saved_at: file.saved_at,
            redo,
            variations,
            aids: Aids { undo: file.undo_used, ..file.aids },
            has_ended: file.has_ended,
            undone_endings: file.undone_endings,
            ended_under_old_rule: file.played_by.is_none() && game.position().is_over(),
            played_by: file.played_by.unwrap_or_default(),
            record,
            own_side: file.own_side,
            link_id: file.link_id,
            deal,
            ..Self::new(file.id, game, seats, file.random_seed)
        }
        .concealed())
    }
}

fn letters(moves: &[Pit]) -> String {
    moves.iter().map(|pit| pit.letter()).collect()
}
