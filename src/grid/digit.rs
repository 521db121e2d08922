use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 16, or the zero of a board whose digits start there. It displays as its number, and with
/// `{:#}` as its [`symbol`](Self::symbol), which is A to G for 10 to 16.
// It holds its value plus one, so that an `Option` of it takes one byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit 0.
    pub const ZERO: Self = Self::from_slot(0);

    /// How many digits there are, and so the length of a table that has one entry for each.
    pub(crate) const SLOTS: usize = 17;

    /// The digit with this value, if it is from 1 to 16. Most grids write a blank as 0, so that gives `None`.
    #[inline]
    pub const fn new(value: i32) -> Option<Self> {
        if value == 0 { None } else { Self::with_value(value) }
    }

    /// The digit with this value, if it is from 0 to 16.
    #[inline]
    pub const fn with_value(value: i32) -> Option<Self> {
        if value >= 0 && value <= 16 { Some(Self::from_slot(value as usize)) } else { None }
    }

    /// The digit's value, signed so that sums and differences need no casts.
    #[inline]
    pub const fn value(self) -> i32 {
        self.0.get() as i32 - 1
    }

    /// The value, as an index into a table.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.value() as usize
    }

    /// The caller keeps it below [`Self::SLOTS`].
    #[inline]
    pub(crate) const fn from_slot(slot: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(slot as u8))
    }

    /// How a grid shows it: 0 to 9, then A to G.
    pub fn symbol(self) -> char {
        self.ascii().into()
    }

    #[inline]
    pub(crate) fn ascii(self) -> u8 {
        let value = self.0.get() - 1;
        value + if value < 10 { b'0' } else { b'A' - 10 }
    }

    /// The digit from 1 to 16 that has this symbol.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(17)? as i32)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { fmt::Display::fmt(&self.symbol(), f) } else { fmt::Display::fmt(&self.value(), f) }
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.value(), f)
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.value() as u8)
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i32::deserialize(deserializer)?;
        Self::with_value(value).ok_or_else(|| {
            de::Error::custom(format_args!("{value} is not a digit: none is above 16 or below 0"))
        })
    }
}
