//! Expressions compiled to closures, for listing moves and for search.
//!
//! The judge does not use them: it walks the nodes, and tests hold the two to the same answers.
//! A node is compiled when it is first evaluated, so checking a program pays nothing for this.

mod operand;
mod scan;
mod sieve;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use operand::Operand;
use scan::Scan;
pub(crate) use sieve::Sieve;

use super::eval::{At, Memory};
use crate::program::Fold;
use crate::rules::{Node, Op};

/// A value that is worked out from its owner when first needed, and is no part of its identity.
pub(crate) struct Lazy<T>(OnceLock<T>);

impl<T> Lazy<T> {
    #[inline(always)]
    pub fn get(&self, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(make)
    }
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Clone for Lazy<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> PartialEq for Lazy<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Lazy<T> {}

impl<T> Hash for Lazy<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> fmt::Debug for Lazy<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("_")
    }
}

type Closure = Box<dyn Fn(&mut Memory, &At) -> i32 + Send + Sync>;

/// A node's quick form. That of a list puts its members on the stack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Compiled(Lazy<Option<Operand>>);

impl Node {
    /// Its quick form, if it has one.
    #[inline(always)]
    pub(super) fn quick(&self) -> Option<&Operand> {
        let compile = || match self.is_list {
            true => Scan::of(self).map(|scan| Operand::Call(scan.push())),
            false => Operand::fused(self),
        };
        self.compiled.0.get(compile).as_ref()
    }

    /// Whether evaluating it can overflow or divide by zero. If not, it may be skipped or done early.
    fn can_fault(&self) -> bool {
        matches!(self.op, Op::Arithmetic(_) | Op::Each(Fold::Sum, _) | Op::Range)
            || self.args.iter().any(Self::can_fault)
    }
}
