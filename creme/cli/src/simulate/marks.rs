//! A set of small numbers, which a file holds as hexadecimal digits.

use serde::{Deserialize, Serialize};

/// Four numbers to a digit, the lowest first.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Marks(Vec<u8>);

impl Marks {
    pub fn has(&self, number: usize) -> bool {
        self.0.get(number / 4).is_some_and(|digit| digit >> (number % 4) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }

    pub fn set(&mut self, number: usize) {
        if self.0.len() <= number / 4 {
            self.0.resize(number / 4 + 1, 0);
        }
        self.0[number / 4] |= 1 << (number % 4);
    }

    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        marks.0.iter().filter_map(|&digit| char::from_digit(digit.into(), 16)).collect()
    }
}

impl TryFrom<String> for Marks {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.chars().map(|digit| Some(digit.to_digit(16)? as u8));
        digits.collect::<Option<_>>().map(Self).ok_or("expected hexadecimal digits")
    }
}
