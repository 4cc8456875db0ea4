//! The table of players, and the same as a CSV file.

use mancala_rules::Side;

use super::{Pairing, Player, Tournament, TournamentState};
use crate::live::Status;

impl Tournament {
    /// Best first: by points, then Buchholz, then the margin in seeds.
    pub(super) fn standings(&self) -> Vec<Player> {
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
        struct Score {
            halves: u32,
            opponents_halves: u32,
            margin: i32,
        }
        let seats = || self.pairings.iter().flat_map(|it| Side::BOTH.map(|side| (it, side)));
        let place = |pairing: &Pairing, side| Some(pairing.player(side)?.0 as usize - 1);
        let mut scores = vec![Score::default(); self.entrants.len()];
        for (pairing, side) in seats() {
            let Some(own) = place(pairing, side) else { continue };
            scores[own].halves += pairing.halves(side);
            scores[own].margin +=
                if side == Side::South { pairing.margin } else { -pairing.margin };
        }
        for (pairing, side) in seats() {
            if let Some((own, other)) = place(pairing, side).zip(place(pairing, !side)) {
                scores[own].opponents_halves += scores[other].halves;
            }
        }
        let mut lines = Vec::from_iter(self.listed().map(|it| (scores[it.0.0 as usize - 1], it)));
        lines.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
        let players = lines.iter().map(|&(score, (player, entrant))| Player {
            player,
            name: entrant.name.get().unwrap_or_default().into(),
            rank: lines.partition_point(|&(other, _)| other > score) as u32 + 1,
            points: score.halves as f32 / 2.0,
            buchholz: score.opponents_halves as f32 / 2.0,
            margin: score.margin,
            withdrawn: entrant.has_withdrawn,
            has_device: entrant.token_hash.is_some(),
            connected: false,
        });
        players.collect()
    }
}

impl TournamentState {
    /// The standings for a spreadsheet. The byte order mark tells Excel that it is UTF-8.
    ///
    /// The name comes first: a spreadsheet that splits at `;` heeds only a quote that begins a line.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from(
            "\u{feff}name,rank,points,buchholz,margin,wins,draws,losses,byes,withdrawn\r\n",
        );
        for Player { player, name, rank, points, buchholz, margin, withdrawn, .. } in &self.players
        {
            let [mut by_halves, mut byes] = [[0; 3]; 2];
            for pairing in self.pairings.iter().filter(|it| it.status == Status::Over) {
                let counts = if pairing.north.is_some() { &mut by_halves } else { &mut byes };
                if let Some(side) = pairing.side_of(*player) {
                    counts[pairing.halves(side) as usize] += 1;
                }
            }
            let ([losses, draws, wins], [.., byes]) = (by_halves, byes);
            let (name, withdrawn) = (as_text(name), if *withdrawn { "yes" } else { "no" });
            csv += &format!(
                "{name},{rank},{points},{buchholz},{margin},{wins},{draws},{losses},{byes},{withdrawn}\r\n"
            );
        }
        csv
    }
}

/// Quotes a name, with an apostrophe before what would be taken for a formula or a value.
fn as_text(name: &str) -> String {
    let is_value = name.starts_with(|c: char| c.is_numeric() || "=+-@.,($#＝＋－＠".contains(c))
        || ["true", "false"].iter().any(|word| name.eq_ignore_ascii_case(word));
    format!("\"{}{}\"", if is_value { "'" } else { "" }, name.replace('"', "\"\""))
}
