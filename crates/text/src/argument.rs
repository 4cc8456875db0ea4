//! How Rust values reach a message.

use fluent_bundle::FluentArgs;
use mancala_referee::Who;
use mancala_rules::{Pit, Side};

use crate::Words;

/// A value that [`say!`](crate::say) accepts.
pub trait Argument {
    /// Sets the variable `name`, and any that go with it.
    fn add_to<'a>(&'a self, arguments: &mut FluentArgs<'a>, name: &'static str, words: Words);
}

impl<T: Argument + ?Sized> Argument for &T {
    fn add_to<'a>(&'a self, arguments: &mut FluentArgs<'a>, name: &'static str, words: Words) {
        T::add_to(self, arguments, name, words);
    }
}

impl Argument for Who {
    fn add_to<'a>(&'a self, arguments: &mut FluentArgs<'a>, name: &'static str, words: Words) {
        match self {
            Self::You => arguments.set(name, "you"),
            Self::Level(..) => arguments.set(name, "level"),
            Self::Computer => arguments.set(name, "computer"),
            Self::Named(_) | Self::Friend => arguments.set(name, "named"),
            Self::Side(side) => side.add_to(arguments, name, words),
        }
        arguments.set(format!("{name}_name"), words.name(self));
    }
}

impl Argument for Pit {
    fn add_to<'a>(&'a self, arguments: &mut FluentArgs<'a>, name: &'static str, words: Words) {
        match words.position {
            Some(position) => arguments.set(name, words.notation(position, *self)),
            None => arguments.set(name, self.number()),
        }
    }
}

/// Makes arguments of types that set only their own variable.
macro_rules! plain {
    ($($kind:ty),+ => |$value:ident| $convert:expr) => {$(
        impl Argument for $kind {
            fn add_to<'a>(&'a self, arguments: &mut FluentArgs<'a>, name: &'static str, _: Words) {
                let $value = self;
                arguments.set(name, $convert);
            }
        }
    )+};
}

plain!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |number| *number);
// Through its digits, because 3.4 would widen to 3.4000000953674316.
plain!(f32 => |number| number.to_string().parse::<f64>().unwrap_or_default());
plain!(str => |text| text);
plain!(String => |text| text.as_str());
plain!(bool => |holds| if *holds { "yes" } else { "no" });
plain!(Side => |side| match side {
    Side::South => "south",
    Side::North => "north",
});
