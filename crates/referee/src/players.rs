//! Who played each move, now that a side can change hands, and what a win is therefore worth.

use mancala_engine::Level;
use mancala_rules::Side;

use crate::{Aids, Referee, Seat, Who};

impl Referee {
    /// How the player of the move at this index is spoken of. They may have left that side since.
    pub fn who_played(&self, index: usize) -> Who {
        let side = self.moves()[index].side();
        match self.played_by.get(&index) {
            Some(name) if *name == Seat::Person.name() || *name == Seat::Remote.name() => {
                self.recorded_name(side).map_or(Who::Side(side), |name| Who::Named(name.into()))
            }
            Some(name) if *name == Seat::Script.name() => Who::Computer,
            Some(name) if let Some(program) = Seat::program_in(name) => Who::Named(program.into()),
            Some(level) => self.level_on(side, level),
            None => self.who(side),
        }
    }

    /// Whether the move at this index is that of the player who has its side now.
    pub fn is_sides_own_move(&self, index: usize) -> bool {
        self.who_played(index) == self.who(self.moves()[index].side())
    }

    /// The level whose medal this result earns: a person has beaten it in a whole match from a
    /// real start, with both in their seats throughout and none of its moves cut short.
    pub fn medal(&self) -> Option<&Level> {
        let Aids { head_start, hurried, .. } = self.aids();
        let is_earned = self.ended_under_old_rule || !(head_start || hurried);
        self.beaten_level().filter(|_| is_earned)
    }

    /// Whether it was saved as ended back when any win earned a medal, in any game of that name.
    pub fn ended_under_old_rule(&self) -> bool {
        self.ended_under_old_rule
    }

    /// The level that sits opposite a lone person who has won.
    pub(crate) fn beaten_level(&self) -> Option<&Level> {
        let winner = self.result()?.filter(|&winner| self.lone_person() == Some(winner))?;
        self.seat(!winner).level()
    }

    /// Notes who played the moves that it begins with: their players in `origin` as far as the two
    /// go alike, and from there a person.
    pub fn taken_from(mut self, origin: &Self) -> Self {
        let shared =
            if self.starts_as(&origin.game) { self.game.shared_moves(&origin.game) } else { 0 };
        for (index, pit) in self.game.moves().iter().enumerate() {
            let player = match (origin.played_by.get(&index), origin.seat(pit.side())) {
                (Some(name), _) if index < shared => name.clone(),
                (None, seat @ (Seat::Computer(_) | Seat::Program(_))) if index < shared => {
                    seat.name()
                }
                _ => Seat::Person.name(),
            };
            if player != self.seats[pit.side().index()].name() {
                self.played_by.insert(index, player);
            }
        }
        self
    }

    /// Gives a side to `seat`, and notes who played that side's moves so far.
    pub(crate) fn hand_over(&mut self, side: Side, seat: Seat) {
        let earlier = std::mem::replace(&mut self.seats[side.index()], seat);
        self.forget_players_from(self.moves().len());
        for (index, _) in self.game.moves().iter().enumerate().filter(|(_, it)| it.side() == side) {
            let player = self.played_by.entry(index).or_insert_with(|| earlier.name());
            if *player == self.seats[side.index()].name() {
                self.played_by.remove(&index);
            }
        }
    }

    pub(crate) fn forget_players_from(&mut self, index: usize) {
        self.played_by.retain(|&earlier, _| earlier < index);
    }

    /// Whether any move on the board was played by someone who has left its side.
    pub(crate) fn has_changed_hands(&self) -> bool {
        self.played_by.keys().any(|&index| index < self.moves().len())
    }
}
