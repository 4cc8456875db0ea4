//! The results: a crosstable with ratings, the forfeits, and the standings.

use std::{fmt, path::PathBuf};

use mancala_rules::Side;

use super::{Played, ratings::ratings};
use crate::output;

pub struct Table {
    players: Vec<String>,
    /// What each took from each.
    points: Vec<Vec<f64>>,
    /// How many games each forfeited, and why the first.
    forfeits: Vec<(u32, String)>,
}

impl Table {
    pub fn new(players: &[String]) -> Self {
        Self {
            players: players.iter().map(|player| player.replace(char::is_control, " ")).collect(),
            points: vec![vec![0.0; players.len()]; players.len()],
            forfeits: vec![(0, String::new()); players.len()],
        }
    }

    /// Returns a line to log, if this is a player's first forfeit.
    pub fn add(&mut self, played: &Played, file: Option<PathBuf>) -> Option<String> {
        for side in Side::BOTH {
            let [own, other] = [side, !side].map(|it| played.players[it.index()]);
            self.points[own][other] += played.winner().map_or(0.5, |it| f64::from(it == side));
        }
        let (side, failure) = played.forfeit.as_ref()?;
        let loser = played.players[side.index()];
        let (count, first) = &mut self.forfeits[loser];
        *count += 1;
        (*count == 1).then(|| {
            let last_words =
                failure.errors.lines().last().map(|line| format!(" ({})", line.trim()));
            let why = format!("it {}{}", failure.cause, last_words.unwrap_or_default());
            *first = output::one_line(&anyhow::Error::msg(why));
            first.extend(file.map(|file| format!(": see {}", file.display())));
            format!("{} forfeits a game: {first}", self.players[loser])
        })
    }

    fn total(&self, player: usize) -> f64 {
        self.points[player].iter().sum()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut order = Vec::from_iter(0..self.players.len());
        order.sort_by(|&one, &other| self.total(other).total_cmp(&self.total(one)));
        let ratings = ratings(&self.points);
        let name =
            self.players.iter().map(|it| it.chars().count()).fold("Player".len(), usize::max);
        let cells = self.points.iter().flatten().map(|points| points.to_string().len());
        let cell = 1 + cells.fold(order.len().to_string().len(), usize::max);

        write!(f, "    {:name$}  Rating   95%  Points ", "Player")?;
        (1..=order.len()).try_for_each(|column| write!(f, "{column:cell$}"))?;
        for (row, &player) in (1..).zip(&order) {
            let (given, rating, total) =
                (&self.players[player], &ratings[player], self.total(player));
            let error = format!("±{:.0}", rating.error);
            write!(f, "\n{row:3} {given:name$}  {:6.0} {error:>5} {total:7} ", rating.elo)?;
            for &other in &order {
                match other == player {
                    true => write!(f, "{:>cell$}", "-")?,
                    false => write!(f, "{:cell$}", self.points[player][other])?,
                }
            }
        }
        writeln!(f)?;
        if self.forfeits.iter().any(|(count, _)| *count > 0) {
            writeln!(f)?;
        }
        let forfeits = order.iter().map(|&player| (&self.players[player], &self.forfeits[player]));
        for (given, (count, first)) in forfeits.filter(|(_, (count, _))| *count > 0) {
            writeln!(f, "{given} forfeited {count} of its games. In the first, {first}")?;
        }
        for &player in &order {
            let rank = 1 + order.partition_point(|&it| self.total(it) > self.total(player));
            write!(f, "\n{rank}\t{}\t{}", self.players[player], self.total(player))?;
        }
        Ok(())
    }
}
