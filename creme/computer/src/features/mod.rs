//! Describes a position, and each thing that a player could do in it, as features for a network.
//! All of them follow from the rules' own piles, variables, shown values and rank systems.

mod cards;
mod effects;
mod moves;
mod plays;
mod position;
mod vocabulary;

use creme_core::NONE;
pub(crate) use plays::{Deed, Plays};
pub(crate) use position::Scene;
pub(crate) use vocabulary::Vocabulary;

/// Names a feature. It is made of the author's names, so that what was learnt outlasts a change
/// of the rules. Stored files depend on how it is worked out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Key(u32);

impl Key {
    /// FNV-1a.
    pub const fn of(name: &str) -> Self {
        let (mut hash, mut index) = (0x811c_9dc5_u32, 0);
        while index < name.len() {
            hash = (hash ^ name.as_bytes()[index] as u32).wrapping_mul(0x0100_0193);
            index += 1;
        }
        Self(hash)
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self((self.0.rotate_left(13) ^ other.0).wrapping_mul(0x9e37_79b1))
    }

    #[inline(always)]
    pub fn at(self, number: usize) -> Self {
        self.and(Self(number as u32))
    }

    /// A few keys share each slot, which does little harm.
    #[inline(always)]
    pub fn slot(self) -> u16 {
        (self.0 >> 16) as u16
    }
}

/// A [`Key`] for a word of the code's own.
macro_rules! key {
    ($name:literal) => {
        const { $crate::features::Key::of($name) }
    };
}
use key;

#[derive(Clone, Copy)]
pub(crate) struct Feature {
    pub slot: u16,
    pub value: f32,
}

#[derive(Clone, Default)]
pub(crate) struct Features(pub Vec<Feature>);

impl Features {
    #[inline(always)]
    fn flag(&mut self, key: Key) {
        self.amount(key, 1.0);
    }

    #[inline(always)]
    fn amount(&mut self, key: Key, value: f32) {
        self.0.push(Feature { slot: key.slot(), value });
    }

    /// Both which number it is, and how large.
    fn number(&mut self, key: Key, number: i32) {
        if number == NONE {
            return self.flag(key.and(key!("none")));
        }
        let size = magnitude(number);
        self.flag(key.at(size as usize));
        if size != 0 {
            self.amount(key, size as f32 / 12.0);
        }
    }
}

/// A small number itself, and four steps for each doubling of a larger one.
fn magnitude(number: i32) -> i32 {
    let size = number.unsigned_abs();
    let steps = if size < 16 { size } else { 4 * size.ilog2() + (size >> (size.ilog2() - 2) & 3) };
    number.signum() * steps as i32
}
