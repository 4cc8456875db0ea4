//! Why a record, a link, a position, a rules file or a parameter was refused.

mod field;

use mancala_referee::{format::Unusable, live::Refused};
use mancala_rules::{Fault, IllegalMove, MAX_SEEDS, Ruleset, Side, Stop, TuzdikBar};

use crate::{Catalogue, Words, say};

/// A fault as the command line and the server word it.
pub fn in_english(fault: &Fault) -> String {
    Catalogue::english().words().error(fault)
}

impl Words<'_> {
    /// The cause of an error, to follow a colon in another message.
    pub fn error(self, fault: &Fault) -> String {
        use Fault::*;
        match fault {
            OnLine { line, cause } => say!(self, "cause-on-line", line, cause = self.error(cause)),
            UnknownGame(found) => {
                let games = Vec::from_iter(Ruleset::all_built_in().map(|game| game.short_name()));
                say!(self, "cause-unknown-game", found = quoted(found), games = games.join(", "))
            }
            UnknownLevel { found, game, levels } => {
                let (found, levels) = (quoted(found), levels.join(", "));
                say!(self, "cause-unknown-level", found, game, levels)
            }

            NotAMove(found) => say!(self, "cause-not-a-move", found = quoted(found)),
            InMove { number, cause } => {
                say!(self, "cause-move-unreadable", number, cause = self.error(cause))
            }
            Illegal { number, written, why } => {
                say!(self, "cause-move-illegal", number, pit = written, cause = self.illegal(*why))
            }

            FieldCount { found, expected, example } => {
                say!(self, "cause-field-count", found, expected, example)
            }
            NotSeeds { field, found } => {
                say!(self, "cause-field-not-seeds", field, found = quoted(found))
            }
            NotASide { field, found } => {
                say!(self, "cause-field-not-side", field, found = quoted(found))
            }
            NotARound { field, found } => {
                say!(self, "cause-field-not-round", field, found = quoted(found))
            }
            TooManySeeds => say!(self, "cause-too-many-seeds", most = MAX_SEEDS),
            OpenAfterBurnt(side) => say!(self, "cause-open-after-burnt", side = self.row(*side)),
            AllBurnt(side) => say!(self, "cause-all-burnt", side = self.row(*side)),
            RoundPastLast { round, last } => say!(self, "cause-round-past-last", round, last),
            GameAlreadyOver(why) => say!(self, "cause-game-already-over", cause = self.over(*why)),
            RoundAlreadyOver(why) => {
                say!(self, "cause-round-already-over", cause = self.over(*why))
            }
            BarredTuzdik(TuzdikBar::HasOne) => say!(self, "cause-two-tuzdiks"),
            BarredTuzdik(TuzdikBar::LastPit) => say!(self, "cause-tuzdik-in-last-pit"),
            BarredTuzdik(TuzdikBar::SameNumber) => say!(self, "cause-tuzdiks-of-one-number"),
            TwoHands => say!(self, "cause-two-hands"),
            TogetherNeedsOpening => say!(self, "cause-together-needs-opening"),

            RulesTooLarge => say!(self, "cause-rules-too-large"),
            NotRules => say!(self, "cause-rules-start"),
            TextAfterRules => say!(self, "cause-rules-trailing"),
            UnknownField { found, fields } => {
                say!(self, "cause-rules-unknown-field", found, fields = fields.join(", "))
            }
            Field(field, fault) => field::word(self, field, fault),

            OptionNotOffered { option, game } => {
                say!(self, "cause-option-not-offered", option, game)
            }
            OptionValue { option, game, allowed, found } => {
                match Vec::from_iter(allowed.iter().map(u8::to_string)).as_slice() {
                    [others @ .., last] if !others.is_empty() => {
                        let others = others.join(", ");
                        say!(self, "cause-option-values", option, game, others, last, found)
                    }
                    only => {
                        say!(self, "cause-option-value", option, game, only = only.concat(), found)
                    }
                }
            }
            OptionClash { option, other } => say!(self, "cause-option-clash", option, other),

            InFlag { flag, cause } => say!(self, "cause-flag", flag, cause = self.error(cause)),
            InOptionFlag(cause) => say!(self, "cause-flag-option", cause = self.error(cause)),
            InRulesFile { path, cause } => {
                say!(self, "cause-flag-rules", path = quoted(path), cause = self.error(cause))
            }
            UnreadableRulesFile { path, reason } => {
                say!(self, "cause-flag-unreadable", path = quoted(path), reason)
            }

            FileTooLarge => say!(self, "cause-file-too-large"),
            TooManyGames { most } => say!(self, "cause-too-many-games", most),
            RecordTooLarge => say!(self, "cause-record-too-large"),
            TooManyMoves { most } => say!(self, "cause-too-many-moves", most),
            TooDeep { most } => say!(self, "cause-too-deep", most),
            EmptyRecord => say!(self, "cause-record-empty"),
            SecondGame => say!(self, "cause-second-game"),
            MalformedTag => say!(self, "cause-malformed-tag"),
            BadTag { name, cause } => {
                say!(self, "cause-bad-tag", tag = name, cause = self.error(cause))
            }
            NotANumber(found) => say!(self, "cause-not-a-number", found = quoted(found)),
            NotASwitch(found) => say!(self, "cause-not-a-switch", found = quoted(found)),
            NumberAmongLetters(found) => {
                say!(self, "cause-number-among-letters", found = quoted(found))
            }
            NotAPitNumber(found) => say!(self, "cause-not-a-pit-number", found = quoted(found)),
            StrayMoveNumber(found) => say!(self, "cause-stray-move-number", found = quoted(found)),
            NotAPair(found) => say!(self, "cause-not-a-pair", found = quoted(found)),
            WrongPair { number, found, expected } => {
                say!(self, "cause-move-mismatch", number, found, expected)
            }
            MoveAfterResult => say!(self, "cause-move-after-result"),
            OtherResult { found, expected } => say!(self, "cause-other-result", found, expected),
            VariationCut(cause) => say!(self, "cause-variation-cut", cause = self.error(cause)),
            LostLetters => say!(self, "cause-lost-letters"),
            UnclosedComment => say!(self, "cause-unclosed-comment"),
            UnclosedVariation => say!(self, "cause-unclosed-variation"),
            NothingToClose(mark) => say!(self, "cause-nothing-to-close", mark = mark.to_string()),
            NothingToReplace => say!(self, "cause-nothing-to-replace"),

            NotALink => say!(self, "cause-not-a-link"),
            LinkTooLarge => say!(self, "cause-link-too-large"),
            LinkCutShort => say!(self, "cause-link-cut-short"),
            LinkDamaged => say!(self, "cause-link-damaged"),
            LinkVersion(version) => say!(self, "cause-link-version", version),
            InLink(cause) => say!(self, "cause-link-unplayable", cause = self.error(cause)),
        }
    }

    /// The cause of a refusal in live play. One that came from the server is in English.
    pub fn refusal_cause(self, refused: &Refused) -> String {
        refused.fault.as_ref().map_or_else(|| refused.error.clone(), |fault| self.error(fault))
    }

    /// Why a saved file was not read, as a sentence.
    pub fn unusable(self, why: &Unusable) -> String {
        match why {
            Unusable::Newer(version) => say!(self, "file-is-newer", version),
            Unusable::Damaged(cause) => say!(self, "file-is-damaged", cause),
            Unusable::Unplayable(fault) => say!(self, "file-is-damaged", cause = self.error(fault)),
        }
    }

    fn illegal(self, why: IllegalMove) -> String {
        match why {
            IllegalMove::MatchOver => say!(self, "cause-match-over"),
            IllegalMove::NoSuchPit(count) => say!(self, "cause-no-such-pit", count),
            IllegalMove::OutOfTurn(side) => say!(self, "cause-out-of-turn", side = self.row(side)),
            IllegalMove::Burnt => say!(self, "cause-burnt"),
            IllegalMove::Empty => say!(self, "cause-empty"),
            IllegalMove::MustFeed => say!(self, "cause-must-feed"),
            IllegalMove::Tuzdik => say!(self, "cause-tuzdik"),
        }
    }

    fn over(self, why: Stop) -> String {
        match why {
            Stop::RowEmpty(side) => say!(self, "cause-row-empty", side = self.row(side)),
            Stop::CannotFeed(side) => {
                say!(self, "cause-cannot-feed", side = self.row(side), other = self.row(!side))
            }
            Stop::Majority(side) => say!(self, "cause-majority", side = self.row(side)),
            Stop::Repetition => say!(self, "cause-repetition"),
        }
    }

    /// Input has no players yet, so a side goes by its row.
    fn row(self, side: Side) -> String {
        match side {
            Side::South => say!(self, "cause-south"),
            Side::North => say!(self, "cause-north"),
        }
    }
}

/// Text in quotes, with anything that cannot be shown escaped.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}
