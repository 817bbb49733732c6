//! Lowers a program to [`Rules`] for one choice of options, and finds its faults on the way.
//! The compiler and the engine both come through here, so they cannot disagree.

mod abilities;
mod book;
mod declarations;
mod effect;
mod expr;
mod fold;
mod pile_rules;
mod piles;
mod setup;
mod tables;
mod touches;
mod trial;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::program::{Expr, Item, Local, Program, Site};
use crate::rules::{Block, FIRST_FREE, Node, Op, Rules};
use crate::{Finding, Hook, PileId, Severity, limits};

impl Rules {
    /// The rules for `choice`, which has an index into each option's values.
    pub fn new(
        program: &Program,
        choice: &[usize],
        hooks: &'static [Hook],
    ) -> Result<Self, Finding> {
        let mut findings = Vec::new();
        let rules = lower(program, choice, hooks, &mut findings);
        match findings.into_iter().find(|finding| finding.severity == Severity::Error) {
            Some(error) => Err(error),
            None => Ok(rules),
        }
    }

    /// All that is wrong with the program under `choice`, and the rules unless that is an error.
    pub fn check(program: &Program, choice: &[usize]) -> (Vec<Finding>, Option<Self>) {
        let mut findings = Vec::new();
        let rules = lower(program, choice, &[], &mut findings);
        let mut seen = HashSet::new();
        findings.retain(|finding| seen.insert((finding.site, finding.severity)));
        let sound = findings.iter().all(|finding| finding.severity != Severity::Error);
        (findings, sound.then_some(rules))
    }

    /// An expression's value, if the options and `this` settle it. One value is a list of one.
    pub fn constant(
        &self,
        program: &Program,
        expr: &Expr,
        this: Option<PileId>,
    ) -> Option<Vec<i32>> {
        let mut findings = Vec::new();
        let mut lowerer = Lowerer::new(program, self, &mut findings);
        lowerer.this = this;
        let node = lowerer.expr(expr);
        node.items().map(<[i32]>::to_vec).or_else(|| node.constant().map(|value| vec![value]))
    }
}

fn lower(
    program: &Program,
    choice: &[usize],
    hooks: &'static [Hook],
    findings: &mut Vec<Finding>,
) -> Rules {
    let mut rules = declarations::headings(program, choice, hooks);
    let items = Lowerer::new(program, &rules, findings).active(program.items);
    let sound = declarations::declare(program, &items, &mut rules, findings);
    if !(piles::lay_table(program, &items, &mut rules, findings) && sound) {
        return rules;
    }
    if let Err(finding) = declarations::variables(program, &mut rules) {
        findings.push(finding);
        return rules;
    }
    let plays_with_deck = book::write(program, &items, &mut rules, findings);
    if findings.iter().any(|finding| finding.severity == Severity::Error) {
        return rules;
    }
    trial::deal(&items, rules, plays_with_deck, findings)
}

/// What a bound name lowers to.
#[derive(Clone)]
enum Binding {
    Value(usize),
    List(usize),
    Inline(Node),
}

/// How many names, value slots and list slots are bound.
#[derive(Clone, Copy)]
struct Mark(usize, usize, usize);

/// Lowers expressions, effects and rules against the deck and piles built so far.
struct Lowerer<'r, 'a> {
    program: &'r Program<'a>,
    rules: &'r Rules,
    findings: &'r mut Vec<Finding>,
    /// The statement being lowered.
    site: Site,
    this: Option<PileId>,
    bindings: HashMap<Local, Binding>,
    /// The keys of `bindings`, oldest first.
    bound: Vec<Local>,
    /// The slots in use for single values.
    values: usize,
    /// The slots in use for lists.
    lists: usize,
    /// The most of each that have been in use at once.
    frame: (usize, usize),
    nodes_left: usize,
    tables: fold::Tables,
    blocks: Vec<Block>,
    /// The labels of the buttons.
    buttons: Vec<String>,
    /// The rules in force, with their keywords.
    sites: HashMap<Site, &'static str>,
    /// The patterns, and the offsets by size, that have been held against the deck.
    checked: HashSet<(Site, i32)>,
    /// The condition of each clause in English.
    worded: HashMap<Site, Arc<str>>,
    mentions_deck: bool,
}

impl<'r, 'a> Lowerer<'r, 'a> {
    fn new(program: &'r Program<'a>, rules: &'r Rules, findings: &'r mut Vec<Finding>) -> Self {
        Self {
            program,
            rules,
            findings,
            site: Site::default(),
            this: None,
            bindings: HashMap::new(),
            bound: Vec::new(),
            values: FIRST_FREE,
            lists: 1,
            frame: (FIRST_FREE + limits::TARGETS, 1),
            nodes_left: limits::LOWERED_NODES,
            tables: fold::Tables::default(),
            blocks: Vec::new(),
            buttons: Vec::new(),
            sites: HashMap::new(),
            checked: HashSet::new(),
            worded: HashMap::new(),
            mentions_deck: false,
        }
    }

    fn error(&mut self, site: Site, message: impl Into<String>, help: impl Into<String>) {
        // A rule is lowered once for each of its piles, and its fault is one.
        if self.findings.last().is_none_or(|last| last.site != site) {
            self.findings.push(Finding::error(site, message, help));
        }
    }

    /// Counts lowered nodes against the limit, and says whether to go on.
    fn spend(&mut self, nodes: usize) -> bool {
        if self.nodes_left > 0 && self.nodes_left <= nodes {
            let limit = limits::LOWERED_NODES;
            let message = format!("the rules pass {limit} nodes once each pile has its own copy");
            self.error(self.site, message, "give long rules to fewer piles, or shorten them");
        }
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        self.nodes_left > 0
    }

    /// A copy of a node, counted against the limit.
    fn copy(&mut self, node: &Node) -> Node {
        if self.spend(node.size() - 1) { node.clone() } else { Node::number(crate::NONE) }
    }

    /// The items that the options keep.
    fn active(&mut self, items: &'a [Item<'a>]) -> Vec<&'a Item<'a>> {
        let mut kept = Vec::new();
        for item in items {
            match item {
                Item::If(site, condition, then, otherwise) => {
                    let holds = self.number(*site, condition, "this condition").unwrap_or(1) > 0;
                    kept.extend(self.active(if holds { then } else { otherwise }));
                }
                item => kept.push(item),
            }
        }
        kept
    }

    /// A constant, or a finding that `what` is not one.
    fn number(&mut self, site: Site, expr: &Expr, what: &str) -> Option<i32> {
        let node = self.expr(expr);
        let value = node.constant().filter(|&value| value != crate::NONE);
        if value.is_none() && self.nodes_left > 0 {
            if matches!(node.op, Op::Arithmetic(_))
                && node.args.iter().all(|a| a.constant().is_some())
            {
                self.error(
                    site,
                    format!("{what} overflows or divides by zero"),
                    "use other numbers",
                );
            } else {
                let message = format!("{what} must be known before the game starts");
                self.error(site, message, "use only numbers and options here");
            }
        }
        value
    }

    /// A constant list of piles on the table, or a finding that it is not one.
    fn fixed_piles(&mut self, site: Site, expr: &Expr) -> Vec<PileId> {
        let node = self.expr(expr);
        let Some(items) = node.items() else {
            let help = "name the piles, and put the rest in a condition";
            self.error(site, "these piles must be known before the game starts", help);
            return Vec::new();
        };
        let mut seen = HashSet::new();
        items.iter().map(|&pile| pile as PileId).filter(|&pile| seen.insert(pile)).collect()
    }

    fn mark(&self) -> Mark {
        Mark(self.bound.len(), self.values, self.lists)
    }

    fn unbind_to(&mut self, mark: Mark) {
        for local in self.bound.drain(mark.0..) {
            self.bindings.remove(&local);
        }
        (self.values, self.lists) = (mark.1, mark.2);
    }

    fn fresh_slot(&mut self, is_list: bool) -> usize {
        let count = if is_list { &mut self.lists } else { &mut self.values };
        *count += 1;
        let slot = *count - 1;
        self.frame = (self.frame.0.max(self.values), self.frame.1.max(self.lists));
        slot
    }

    fn bind(&mut self, local: Local, is_list: bool) -> usize {
        let slot = self.fresh_slot(is_list);
        self.bind_as(local, if is_list { Binding::List(slot) } else { Binding::Value(slot) });
        slot
    }

    fn bind_as(&mut self, local: Local, binding: Binding) {
        self.bindings.insert(local, binding);
        self.bound.push(local);
    }
}
