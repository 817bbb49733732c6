//! What the rules of a game allow the solver to do, worked out once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use creme_engine::{CompiledRules, Engine, State};

use super::analysis::{Frozen, Heuristic, Overview, Roles, Stuck};
use super::budget::MeteredEngine;
use super::explore::{Explore, Explorer};
use super::learner::Learner;
use super::model::{Bitboards, Chain, Columns, General, Moves, Slots};
use super::portfolio::Portfolio;
use super::shortcuts::{Shortcuts, switched};

/// What follows from the rules once the values that play never changes are known.
pub(super) struct Variant {
    pub roles: Result<Arc<Roles>, String>,
    heuristic: OnceLock<Arc<Heuristic>>,
    stuck: OnceLock<Result<Stuck, String>>,
    frozen: Frozen,
}

/// The solver's knowledge of one game.
pub struct Plan {
    rules: Arc<CompiledRules>,
    pub(super) shortcuts: Shortcuts,
    pub(super) overview: Overview,
    /// Whether clicks on the stock ever bring cards back to it.
    pub(super) stock_comes_back: bool,
    /// A deal to learn from, so that no answer depends on which position was asked first.
    pub(super) sample: Option<State>,
    variants: Mutex<HashMap<Frozen, Arc<Variant>>>,
}

/// A game whose frozen values differ with every deal would otherwise fill memory.
const MOST_VARIANTS: usize = 64;
const MOST_VARIANT_BYTES: usize = 2 << 20;
/// The steps of an estimate that takes far longer than a move.
const COSTLY_ESTIMATE: u64 = 8;

impl Plan {
    /// Analyses a game, which must be for one player.
    pub fn new(rules: Arc<CompiledRules>) -> Result<Arc<Self>, String> {
        Self::with(rules, Shortcuts::ALL)
    }

    /// The same, with only some shortcuts.
    pub fn with(rules: Arc<CompiledRules>, shortcuts: Shortcuts) -> Result<Arc<Self>, String> {
        if rules.players != 1 {
            return Err(format!(
                "{} is for {} players, and the solver is for one",
                rules.title, rules.players
            ));
        }
        let (overview, sample) =
            (Overview::new(&rules), Engine::new(rules.clone()).deal(1, &mut ()).ok());
        let stock_and_sample = overview.stock.as_ref().ok().zip(sample.as_ref());
        let stock_comes_back =
            stock_and_sample.is_some_and(|(stock, sample)| stock.comes_back(&rules, sample));
        Ok(Arc::new(Self {
            rules,
            shortcuts,
            overview,
            stock_comes_back,
            sample,
            variants: Mutex::default(),
        }))
    }

    /// The rules.
    pub fn rules(&self) -> &Arc<CompiledRules> {
        &self.rules
    }

    /// About how much memory the rules themselves hold.
    pub fn bytes_of_rules(&self) -> usize {
        self.overview.size.bytes()
    }

    pub(super) fn engine(&self) -> MeteredEngine {
        MeteredEngine::new(self.rules.clone(), self.overview.size.nodes)
    }

    pub(super) fn variant(&self, state: &State) -> Arc<Variant> {
        let mut variants = self.variants.lock().unwrap_or_else(PoisonError::into_inner);
        let heuristics = variants.values().filter_map(|variant| variant.heuristic.get());
        let bytes: usize = heuristics.map(|heuristic| heuristic.bytes).sum();
        if variants.len() > MOST_VARIANTS || variants.len() > 1 && bytes > MOST_VARIANT_BYTES {
            variants.clear();
        }
        let derive = |frozen: &Frozen| {
            let roles = Roles::derive(&self.rules, &self.overview, frozen, state).map(Arc::new);
            Arc::new(Variant {
                roles,
                heuristic: OnceLock::new(),
                stuck: OnceLock::new(),
                frozen: frozen.clone(),
            })
        };
        variants
            .entry(Frozen::of(&self.rules, &self.overview, state))
            .or_insert_with_key(derive)
            .clone()
    }

    pub(super) fn heuristic_of<'v>(&self, variant: &'v Variant) -> &'v Arc<Heuristic> {
        variant.heuristic.get_or_init(|| {
            Heuristic::new(&self.rules, &self.overview.size, &variant.frozen, self.sample.as_ref())
                .into()
        })
    }

    pub(super) fn stuck_of<'v>(&self, variant: &'v Variant) -> Result<&'v Stuck, &'v String> {
        variant
            .stuck
            .get_or_init(|| Stuck::new(&self.rules, &self.overview, &variant.frozen))
            .as_ref()
    }

    pub(super) fn boards(&self, variant: &Variant, state: &State) -> Result<Bitboards, String> {
        switched(self.shortcuts.bitboards)?;
        Bitboards::new(&self.rules, variant.roles.as_ref()?, state, self.shortcuts)
    }

    /// The search of a position, unless stuck cards refute it.
    pub(super) fn explorer(&self, state: &State, memory_limit: usize) -> Option<Box<dyn Explore>> {
        let variant = self.variant(state);
        let is_stuck =
            || self.stuck_of(&variant).is_ok_and(|stuck| stuck.refutes(&self.rules, state));
        Some(match self.boards(&variant, state) {
            Ok(boards) if boards.is_chain() => Explorer::boxed(Chain::new(boards), memory_limit),
            Ok(boards) if self.shortcuts.eased_stock && boards.can_be_eased().is_ok() => {
                let quarter = memory_limit / 4;
                let refuter = Explorer::boxed(Slots::new(boards.clone().eased()), quarter);
                let exact = Explorer::boxed(Slots::new(boards), memory_limit - quarter);
                Box::new(Portfolio::led_by(exact, 3).with(refuter, 3))
            }
            Ok(boards) if boards.no_idle_split.is_ok() => {
                Explorer::boxed(Slots::new(boards), memory_limit)
            }
            Ok(boards) => Explorer::boxed(Columns::new(boards), memory_limit),
            Err(_) if self.shortcuts.stuck_cards && is_stuck() => return None,
            Err(_) => Box::new(self.portfolio(self.heuristic_of(&variant), state, memory_limit)),
        })
    }

    /// The search that takes no shortcut, and has the plain interpreter judge every move.
    pub(super) fn careful_explorer(&self, state: &State, memory_limit: usize) -> Box<dyn Explore> {
        let heuristic = self.heuristic_of(&self.variant(state)).clone();
        let tried = Moves { are_judged: true, ..Moves::default() };
        Explorer::boxed(General::new(self, Shortcuts::NONE, heuristic, tried, state), memory_limit)
    }

    fn portfolio(
        &self,
        heuristic: &Arc<Heuristic>,
        state: &State,
        memory_limit: usize,
    ) -> Portfolio {
        let can_narrow = self.shortcuts.narrow_search && heuristic.can_narrow();
        let search = |tried| {
            let model = General::new(self, self.shortcuts, heuristic.clone(), tried, state);
            Explorer::boxed(model, memory_limit / (1 + usize::from(can_narrow)))
        };
        // Where cards can go to and fro between columns, play by chance mostly wanders.
        let (narrow_share, learner_share) = match heuristic.has_columns() {
            _ if heuristic.matches.is_some() => (12, 0),
            true => (12, 1),
            // Best first makes an estimate at every position, and the learner only one a game.
            false if heuristic.steps_to_estimate(state) >= COSTLY_ESTIMATE => (3, 24),
            false => (3, 3),
        };
        let stock = self.overview.stock.clone().ok().filter(|_| self.shortcuts.stock);
        let exact = Moves { stock: stock.clone(), ..Moves::default() };
        let mut portfolio = Portfolio::led_by(search(exact), 3);
        if can_narrow {
            // Clicking far into a stock that never comes back is seldom promising.
            let stock = stock.filter(|_| self.stock_comes_back);
            let narrow = Moves { stock, narrowed_by: Some(heuristic.clone()), are_judged: false };
            portfolio = portfolio.with(search(narrow), narrow_share);
        }
        if self.shortcuts.learner && learner_share > 0 {
            let learner = Learner::boxed(self.engine(), heuristic.clone(), state, memory_limit);
            portfolio = portfolio.with(learner, learner_share);
        }
        portfolio
    }
}
