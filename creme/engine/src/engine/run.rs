//! Runs the code of one effect.

#![deny(clippy::wildcard_enum_match_arm)]

use super::eval::{At, Evaluator};
use super::setup::waits_for_cards;
use super::{Failure, Forms, Observer};
use crate::program::Site;
use crate::rules::changed;
use crate::rules::{Command, Node, TurnRules};
use crate::state::{ANY_DEPTH, Header};
use crate::{NONE, PileId, PlayerId, Rules, State};

/// A move in the making.
pub(super) struct Run<'a> {
    pub rules: &'a Rules,
    pub forms: Forms<'a>,
    pub state: &'a mut State,
    pub evaluator: &'a mut Evaluator,
    pub observer: &'a mut dyn Observer,
    /// Whether the observer listens.
    pub is_heard: bool,
    /// Whether each card that moves must be announced.
    pub is_watched: bool,
    /// What has changed since the `when` rules last looked.
    pub changed: u64,
    /// The rule that is running.
    pub site: Site,
    /// False while a layout stands in for the set-up's movements.
    pub moves_cards: bool,
    /// Whether cards have moved since the observer was last shown the table.
    pub unstaged: bool,
}

impl<'a> Run<'a> {
    #[inline]
    pub fn new(
        rules: &'a Rules,
        forms: Forms<'a>,
        state: &'a mut State,
        evaluator: &'a mut Evaluator,
        observer: &'a mut dyn Observer,
    ) -> Self {
        evaluator.begin();
        let is_heard = observer.listens();
        evaluator.missed_operand = false;
        evaluator.ballots.clear();
        let site = Site::default();
        Self {
            rules,
            forms,
            state,
            evaluator,
            is_heard,
            is_watched: is_heard || rules.watches_entries || observer.follows_cards(),
            observer,
            changed: changed::MOVE,
            site,
            moves_cards: true,
            unstaged: false,
        }
    }

    #[inline]
    pub fn turn_rules(&self) -> &'a TurnRules {
        &self.rules.turns[self.state.turn()]
    }

    #[inline]
    pub fn value(&mut self, node: &Node) -> i32 {
        let at = At { rules: self.rules, state: self.state, forms: self.forms };
        match self.forms.of(node).filter(|_| !node.is_list) {
            Some(compiled) => compiled.get(self.evaluator, &at),
            None => self.evaluator.value(&at, node),
        }
    }

    /// Calls `act` on each member of a snapshot of a list.
    #[inline]
    pub fn each(&mut self, list: &Node, mut act: impl FnMut(&mut Self, i32)) {
        let base = self
            .evaluator
            .push_list(&At { rules: self.rules, state: self.state, forms: self.forms }, list);
        for index in base..self.evaluator.stack.len() {
            if self.evaluator.spend(1) {
                act(self, self.evaluator.stack[index]);
            }
        }
        self.evaluator.stack.truncate(base);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Failure> {
        let Some(fault) = self.evaluator.fault else { return Ok(()) };
        std::hint::cold_path();
        Err(Failure::Fault(fault, self.site))
    }

    #[inline]
    pub fn stage(&mut self) {
        if self.is_heard && std::mem::take(&mut self.unstaged) {
            self.observer.stage(self.state);
        }
    }

    /// Runs a block from an instruction until it ends, or stops at a `choose`.
    pub fn execute(&mut self, block: usize, mut next: usize) -> Result<(), Failure> {
        let code = &self.rules.blocks[block];
        let is_hurried = !self.is_heard && self.moves_cards;
        let steps = if is_hurried { self.forms.steps(self.rules, block) } else { &[] };
        self.evaluator.departed.clear();
        self.evaluator.spend(steps.len().min(1));
        loop {
            next = self.hurry(steps, next);
            self.check()?;
            if next >= code.len() {
                return Ok(());
            }
            next = self.obey(block, next);
        }
    }

    /// Carries out one instruction, and gives the address of the next.
    #[inline(never)]
    fn obey(&mut self, block: usize, mut next: usize) -> usize {
        let code = &self.rules.blocks[block];
        let instruction = &code[next];
        let args = &*instruction.args;
        next += 1;
        match &instruction.command {
            Command::Rule(site) => {
                self.site = *site;
                self.observer.rule(*site);
                return next;
            }
            Command::Jump(to) => next = *to,
            Command::Unless(to) => {
                if self.value(&args[0]) <= 0
                    || !self.moves_cards && waits_for_cards(code, next - 1, *to)
                {
                    next = *to;
                }
            }
            Command::Let(slot) => self.evaluator.bind(
                &At { rules: self.rules, state: self.state, forms: self.forms },
                *slot,
                &args[0],
            ),
            Command::Next { list, slot, exit } => match self.evaluator.lists[*list].pop() {
                Some(member) => self.evaluator.values[*slot] = member,
                None => next = *exit,
            },
            Command::Set(slot) => {
                let subject = args[0].constant().unwrap_or_else(|| self.value(&args[0]));
                let value = self.value(&args[1]);
                if subject != NONE {
                    self.set_variable(slot + subject as usize, value);
                }
            }
            Command::SetMe => {
                let player = self.value(&args[0]);
                if player != NONE {
                    self.set_me(PlayerId::of(player));
                }
            }
            Command::Choose(choice) => {
                if self.ask(block, next - 1, choice, args) {
                    return code.len();
                }
            }
            Command::Unseal(exit) => {
                if !self.unseal(&code[next - 2]) {
                    next = *exit;
                }
            }
            Command::Reveal => self.reveal(&args[0], &args[1]),
            Command::Win | Command::Lose => {
                let mut winners = 0;
                args.iter()
                    .for_each(|players| self.each(players, |_, player| winners |= 1 << player));
                self.end_game(winners);
                return code.len();
            }
            Command::Goto(turn) => {
                self.evaluator.ballots.clear();
                self.state.set(Header::Goto, turn + 1);
                self.changed |= changed::OTHER;
                return code.len();
            }
            Command::SetDepth => self.set_depth(&args[0], &args[1]),
            Command::Say(text) => {
                if self.is_heard {
                    let at = At::plain(self.rules, self.state);
                    self.observer.said(self.evaluator.text(&at, None, text));
                }
            }
            Command::Confide(text) => self.confide(&args[0], text),
            Command::Summary(title) => self.sum_up(title),
            Command::Renew(values) => self.each(&args[0], |run, card| run.renew(card, values)),
            Command::Counter => {
                let entry = self.value(&args[0]);
                self.counter(entry);
            }
            Command::Push(ability) => self.push(*ability),
            Command::Rust(hook, this) => self.call(*hook, *this),
            command if !self.moves_cards && command.writes().moves_cards() => {}
            Command::Move => self.move_cards(args),
            Command::Deal(slot, site) => self.deal(*slot, *site, args),
            Command::Send(face_up) => self.send(&args[0], &args[1], *face_up),
            Command::Shuffle => self.each(&args[0], |run, pile| run.shuffle(PileId::of(pile))),
            Command::Reverse(up, down) => {
                self.each(&args[0], |run, pile| run.reverse(PileId::of(pile), *up, *down))
            }
            Command::Flip => self.each(&args[0], |run, pile| run.flip(PileId::of(pile))),
        }
        if self.is_heard {
            self.report();
        }
        self.evaluator.spend(1);
        next
    }

    /// Tells a listener what one statement has done.
    #[inline(never)]
    fn report(&mut self) {
        self.stage();
        if std::mem::take(&mut self.evaluator.missed_operand) {
            self.observer.missed_operand(self.site);
        }
    }

    fn set_depth(&mut self, piles: &Node, depth: &Node) {
        let depth = self.value(depth);
        let depth = if depth == NONE { ANY_DEPTH } else { depth.clamp(0, ANY_DEPTH.into()) as u16 };
        self.each(piles, |run, pile| {
            if run.state.depth(PileId::of(pile)) != depth {
                run.state.set_depth(PileId::of(pile), depth);
                run.changed |= changed::OTHER;
            }
        });
    }

    #[inline]
    pub fn set_variable(&mut self, slot: usize, value: i32) {
        if self.state.variable(slot) != value {
            self.state.set_variable(slot, value);
            self.changed |= changed::VARIABLES;
        }
    }

    #[inline]
    pub fn set_me(&mut self, player: PlayerId) {
        if self.state.me() != player {
            self.state.set(Header::Me, player.index());
            self.changed |= changed::OTHER;
        }
    }

    pub fn end_game(&mut self, winners: usize) {
        self.state.set(Header::Over, 1);
        self.state.set(Header::Winners, winners);
        self.changed |= changed::OTHER;
    }
}
