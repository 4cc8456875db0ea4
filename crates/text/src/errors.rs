//! Why a record, a link, a position, a rules file or a parameter was refused.

use mancala_rules::{Detail, Explain};

use crate::{Argument, Words};

impl Words<'_> {
    /// The cause of an error, to follow a colon in another message.
    pub fn error(self, error: &impl Explain) -> String {
        let cause = error.explain();
        let values: Vec<_> =
            cause.arguments.iter().map(|(name, detail)| (*name, self.detail(detail))).collect();
        let arguments: Vec<_> = values.iter().map(|(name, value)| (*name, &**value)).collect();
        self.format(cause.id, &arguments)
    }

    fn detail(self, detail: &Detail) -> Box<dyn Argument> {
        match detail {
            Detail::Cause(part) => Box::new(self.error(part)),
            // As a number it can choose a plural. Input such as `007` must stay as it was typed.
            Detail::Value(text) => match text.parse::<u32>() {
                Ok(number) if number.to_string() == *text => Box::new(number),
                _ => Box::new(text.clone()),
            },
        }
    }
}
