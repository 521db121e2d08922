use super::{Digit, set_operators};
use std::fmt;

/// A set of digits. `&`, `|`, `^` and `-` combine sets.
// Bit `d` is the digit `d`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// Every digit from 0 to 16.
    pub(crate) const ALL: Self = Self((1 << Digit::SLOTS) - 1);

    /// The digits from `low` to `high`, both included. Either may lie outside 1 to 16; zero is never among them.
    #[inline]
    pub const fn between(low: i32, high: i32) -> Self {
        Self(Self::range(low, high).0 & !1)
    }

    /// Like [`between`](Self::between), with zero if that is in the range.
    #[inline]
    pub const fn range(low: i32, high: i32) -> Self {
        const fn below(value: i32) -> u32 {
            match value {
                ..=0 => 0,
                17.. => DigitSet::ALL.0,
                _ => (1 << value) - 1,
            }
        }
        Self(below(high.saturating_add(1)) & !below(low))
    }

    /// From a mask whose bit 0 is the digit 1, as the tuned engine and other programs have it.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self((bits as u32) << 1)
    }

    /// That mask, which has no bit for zero.
    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        (self.0 >> 1) as u16
    }

    /// From a mask whose bit `d` is the digit `d`.
    #[inline]
    pub(crate) const fn from_raw(raw: u32) -> Self {
        Self(raw & Self::ALL.0)
    }

    #[inline]
    pub(crate) const fn raw(self) -> u32 {
        self.0
    }

    /// The set in sixteen bits, with 16 in the place of 0. No board has both.
    #[inline]
    pub(crate) const fn folded(self) -> u16 {
        (self.0 | self.0 >> 16) as u16
    }

    /// Undoes [`folded`](Self::folded), but gives both 0 and 16 for either: keep only the board's own digits.
    #[inline]
    pub(crate) const fn unfolded(bits: u16) -> Self {
        Self(bits as u32 | (bits as u32 & 1) << 16)
    }

    /// How many digits it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this digit.
    #[inline]
    pub fn has(self, digit: Digit) -> bool {
        self.intersects(digit.into())
    }

    /// Whether the two sets share a digit.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether `other` holds all of these.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Adds a digit.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= digit.into();
    }

    /// Takes a digit out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= digit.into();
    }

    /// The same set with this digit.
    #[inline]
    pub fn with(self, digit: Digit) -> Self {
        self | digit.into()
    }

    /// The same set without this digit.
    #[inline]
    pub fn without(self, digit: Digit) -> Self {
        self - digit.into()
    }

    /// The smallest digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        if self.0 == 0 { None } else { Some(Digit::from_slot(self.0.trailing_zeros() as usize)) }
    }

    /// The largest digit.
    #[inline]
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_slot(index as usize))
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Digit> {
        if self.has_several() { None } else { self.first() }
    }

    /// The set of this digit, or the empty set. A shift takes the place of a branch, which blanks would mispredict.
    #[inline]
    pub(crate) fn from_option(digit: Option<Digit>) -> Self {
        Self((1 << digit.map_or(0, |digit| digit.slot() + 1)) >> 1)
    }

    /// Whether it holds more than one.
    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The set itself if it holds one digit, and otherwise none.
    #[inline]
    pub(crate) const fn if_single(self) -> Self {
        if self.has_several() { Self::EMPTY } else { self }
    }

    /// The smallest digit alone, or none.
    #[inline]
    pub(crate) const fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The largest digit alone, or none.
    #[inline]
    pub(crate) const fn highest(self) -> Self {
        Self(self.0 & !(self.and_below().0 >> 1))
    }

    /// Every digit from the smallest of these up to 16.
    #[inline]
    pub(crate) const fn and_above(self) -> Self {
        Self::from_raw(self.0 | self.0.wrapping_neg())
    }

    /// Every digit from 0 up to the largest of these.
    #[inline]
    pub(crate) const fn and_below(self) -> Self {
        Self((u32::MAX as u64 >> self.0.leading_zeros()) as u32)
    }

    /// What is left of a total when each of these is taken from it, where that is a digit.
    #[inline]
    pub(crate) fn taken_from(self, total: i32) -> Self {
        // Mirroring moves the digit `d` to bit `31 - d`.
        let mirrored = u64::from(self.0.reverse_bits());
        if (0..=32).contains(&total) { Self::from_raw((mirrored << total >> 31) as u32) } else { Self::EMPTY }
    }

    /// The digits above the smallest of these.
    #[inline]
    pub(crate) fn above_least(self) -> Self {
        self.and_above() - self.lowest()
    }

    /// The digits below the largest of these.
    #[inline]
    pub(crate) fn below_most(self) -> Self {
        Self(self.and_below().0 >> 1)
    }

    /// Those that pass the test.
    #[inline]
    pub(crate) fn filtered(self, mut test: impl FnMut(Digit) -> bool) -> Self {
        self.iter().filter(|&digit| test(digit)).collect()
    }

    /// What the digits add up to.
    #[inline]
    pub(crate) fn sum(self) -> i32 {
        /// For each set of the digits 1 to 8, its sum, and its sum with each digit eight higher.
        static SUMS: [[u8; 2]; 256] = {
            let (mut sums, mut set) = ([[0; 2]; 256], 1_usize);
            while set < 256 {
                let ([low, high], digit) = (sums[set & (set - 1)], set.trailing_zeros() as u8 + 1);
                sums[set] = [low + digit, high + digit + 8];
                set += 1;
            }
            sums
        };
        let [low, high] = self.bits().to_le_bytes();
        i32::from(SUMS[usize::from(low)][0]) + i32::from(SUMS[usize::from(high)][1])
    }

    /// The digits in ascending order.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self)
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(combine(self.0, other.0))
    }
}

set_operators!(DigitSet);

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.slot())
    }
}

impl FromIterator<Digit> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// The digits of a [`DigitSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first();
        self.0.0 &= self.0.0.wrapping_sub(1);
        digit
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_cut_to_the_digits() {
        assert_eq!(format!("{:?}", DigitSet::between(-3, 2) | DigitSet::between(15, 99)), "{1, 2, 15, 16}");
        assert!(DigitSet::between(5, 4).is_empty());
        assert_eq!(DigitSet::between(16, 16).only(), Digit::new(16));
        assert_eq!(DigitSet::between(3, 7).last(), Digit::new(7));
        assert_eq!(format!("{:?}", DigitSet::range(-3, 2)), "{0, 1, 2}");
    }

    #[test]
    fn zero_takes_part_in_sums() {
        assert_eq!(format!("{:?}", DigitSet::range(0, 2).taken_from(2)), "{0, 1, 2}");
        assert_eq!(format!("{:?}", DigitSet::range(15, 16).taken_from(32)), "{16}");
        assert_eq!((DigitSet::range(0, 8).sum(), DigitSet::range(0, 8).len()), (36, 9));
    }
}
