//! The course of a move: the cards land, `on place` runs, the `when` rules settle, the turn's
//! end is tested, and the stack goes on.

use super::eval::At;
use super::run::Run;
use super::{Failure, copy_into};
use crate::rules::CARD;
use crate::rules::changed;
use crate::state::{Header, Task};
use crate::{Move, NONE, PileId};

/// After this many passes of the `when` rules, a pass that ends as it began counts as no change.
const TRUSTED_PASSES: usize = 3;

impl Run<'_> {
    pub fn open(&mut self, fresh: bool) -> Result<(), Failure> {
        if fresh && self.state.get(Header::Goto) == 0 {
            self.state.set(Header::Goto, self.state.turn() + 1);
        }
        self.changed = changed::EVERYTHING;
        self.settle(true)
    }

    /// Runs an effect that has no `card`.
    pub fn start(&mut self, block: usize) -> Result<(), Failure> {
        self.evaluator.bind_move(NONE, &[]);
        self.execute(block, 0)
    }

    #[inline]
    pub fn make(&mut self, mv: Move) -> Result<(), Failure> {
        let mover = self.state.me();
        self.begin(mv)?;
        if self.state.get(Header::Lead) != 0
            && !matches!(mv, Move::Use { .. } | Move::Choose(_) | Move::Done | Move::Pass)
        {
            self.break_round(mover);
        }
        self.settle(false)
    }

    /// Does what a move itself does, before anything follows from it.
    #[inline(always)]
    pub fn begin(&mut self, mv: Move) -> Result<(), Failure> {
        match mv {
            Move::Shift { from, to, count } => {
                self.place(from, self.state.count(from) - usize::from(count), count.into(), to)?;
            }
            Move::Pick { from, to, card } => self.place(from, self.state.height_of(card), 1, to)?,
            Move::Click(pile) => {
                self.act(pile.value(), self.turn_rules().piles[pile.index()].action)?
            }
            Move::Press(label) => {
                let at = At { rules: self.rules, state: self.state, forms: self.forms };
                let button = self.evaluator.button(&at, label).ok().map(|button| button.effect);
                self.act(NONE, button)?;
            }
            Move::Use { card, ability } => self.use_ability(card, ability)?,
            Move::Choose(_) | Move::Done => self.answer(mv)?,
            Move::Pass => self.pass(),
        }
        Ok(())
    }

    #[inline]
    fn place(
        &mut self,
        from: PileId,
        height: usize,
        count: usize,
        to: PileId,
    ) -> Result<(), Failure> {
        let on_place = self.turn_rules().piles[to.index()].on_place;
        if on_place.is_some() {
            self.evaluator.bind_move(from.value(), &self.state.cards(from)[height..height + count]);
        }
        self.transfer(from, height, count, to, true);
        self.stage();
        on_place.map_or(Ok(()), |block| self.execute(block, 0))
    }

    /// Runs the effect of a click or a button, which must change something.
    fn act(&mut self, source: i32, block: Option<usize>) -> Result<(), Failure> {
        let block = block.ok_or(Failure::NoEffect)?;
        let before = copy_into(self.evaluator.spare.take(), self.state);
        self.evaluator.bind_move(source, &[]);
        let result = self.execute(block, 0);
        let same = !self.state.is_choosing() && before == *self.state;
        self.evaluator.spare = Some(before);
        result.and(if same { Err(Failure::NoEffect) } else { Ok(()) })
    }

    /// Does all that follows by itself, until a player must move. The end of the turn is tested
    /// once, unless it counts as `tested` already.
    fn settle(&mut self, mut tested: bool) -> Result<(), Failure> {
        loop {
            if self.state.paused.is_some() {
                return Ok(());
            } else if self.state.is_over() {
                self.state.agenda.clear();
                return Ok(());
            } else if let Some(task) = self.next_task(false) {
                self.perform(task)?;
            } else if self.state.get(Header::Resolving) != 0 {
                self.finish_resolving();
            } else if let Some(turn) = self.state.get(Header::Goto).checked_sub(1) {
                tested = true;
                self.enter_turn(turn)?;
            } else if self.changed != 0 {
                self.settle_whens()?;
            } else if let Some(trigger) = self.next_task(true) {
                self.perform(trigger)?;
            } else if self.state.get(Header::Passes) >= self.rules.players {
                self.all_passed()?;
            } else if !std::mem::replace(&mut tested, true) && !self.turn_rules().until.is(false) {
                self.test_turn()?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn next_task(&mut self, trigger: bool) -> Option<Task> {
        let agenda = Some(&mut self.state.agenda).filter(|agenda| !agenda.is_empty())?;
        let index =
            agenda.iter().position(|task| matches!(task, Task::Trigger { .. }) == trigger)?;
        Some(agenda.remove(index))
    }

    fn enter_turn(&mut self, turn: usize) -> Result<(), Failure> {
        for (word, value) in
            [(Header::Turn, turn), (Header::Goto, 0), (Header::Passes, 0), (Header::Lead, 0)]
        {
            self.state.set(word, value);
        }
        self.changed = changed::EVERYTHING;
        self.evaluator.spend(1);
        self.check()?;
        self.turn_rules().on_start.map_or(Ok(()), |block| self.start(block))
    }

    #[inline]
    fn test_turn(&mut self) -> Result<(), Failure> {
        let turn_rules = self.turn_rules();
        self.site = turn_rules.site;
        if self.value(&turn_rules.until) > 0 {
            match turn_rules.next {
                Some(next) => self.state.set(Header::Goto, next + 1),
                None => self.end_game((1 << self.rules.players) - 1),
            }
        }
        self.check()
    }

    /// Runs the `when` rules until they change nothing, or something else must come first.
    fn settle_whens(&mut self) -> Result<(), Failure> {
        for pass in 0.. {
            let before = (pass >= TRUSTED_PASSES).then(|| {
                self.evaluator.spend((self.rules.deck.len() + self.rules.variable_slots) / 256);
                copy_into(self.evaluator.spare.take(), self.state)
            });
            let interrupted = self.pass_whens()?;
            if let Some(before) = before {
                if before == *self.state {
                    self.changed = 0;
                }
                self.evaluator.spare = Some(before);
            }
            if interrupted || self.changed == 0 {
                break;
            }
        }
        Ok(())
    }

    #[inline]
    fn pass_whens(&mut self) -> Result<bool, Failure> {
        let mut recent = std::mem::take(&mut self.changed);
        let mut all_changes = 0;
        self.evaluator.values[CARD] = NONE;
        for when in &self.turn_rules().whens {
            if when.touches & recent == 0 {
                continue;
            }
            self.site = when.site;
            let at = At { rules: self.rules, state: self.state, forms: self.forms };
            let holds = self.evaluator.truth(&at, &when.condition);
            self.evaluator.spend(1);
            self.check()?;
            if !holds {
                continue;
            }
            self.execute(when.effect, 0)?;
            let changes = std::mem::take(&mut self.changed);
            if changes != 0 || when.touches == changed::EVERYTHING {
                self.observer.rule(when.site);
            }
            (recent, all_changes) = (recent | changes, all_changes | changes);
            let urgent = |task: &Task| !matches!(task, Task::Trigger { .. });
            if self.state.is_over()
                || self.state.get(Header::Goto) != 0
                || self.state.agenda.iter().any(urgent)
            {
                self.changed = recent;
                return Ok(true);
            }
        }
        self.changed = all_changes;
        Ok(false)
    }
}
