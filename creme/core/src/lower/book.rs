//! Lowers the rules of each turn and pile.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::Lowerer;
use super::touches::touches;
use crate::program::{self, Effect, Expr, Item, Program, Rule, Site, Verb};
use crate::rules::*;
use crate::{Finding, PileId, limits, words};

/// Rules in source order, already sorted by pile.
#[derive(Clone, Default)]
struct Chapter<'a> {
    piles: HashMap<PileId, Vec<(usize, &'a [Rule<'a>])>>,
    whens: Vec<(usize, Arc<When>)>,
    buttons: Vec<(usize, Arc<Button>)>,
    on_start: Vec<(usize, (Site, Effect<'a>))>,
    on_passed: Vec<(usize, (Site, Effect<'a>))>,
}

/// A turn's entries among those that hold in all turns, in source order.
fn merged<T: Clone>(always: &[(usize, T)], own: &[(usize, T)]) -> Vec<T> {
    let mut all: Vec<_> = always.iter().chain(own).collect();
    all.sort_by_key(|entry| entry.0);
    all.into_iter().map(|entry| entry.1.clone()).collect()
}

struct Writer<'r, 'a> {
    lowerer: Lowerer<'r, 'a>,
    labels: Vec<String>,
}

/// Completes the rules. Says whether anything but the set-up mentions `Deck`.
pub(super) fn write<'a>(
    program: &Program<'a>,
    items: &[&'a Item<'a>],
    rules: &mut Rules,
    findings: &mut Vec<Finding>,
) -> bool {
    let mut lowerer = Lowerer::new(program, rules, findings);
    let (setup, late_values) = lowerer.setup(items);
    let (shows, visibilities) = (lowerer.shows(items), lowerer.visibilities(items));
    lowerer.mentions_deck = false;
    let (abilities, abilities_of) = lowerer.abilities(items);
    let mut writer = Writer { lowerer, labels: Vec::new() };
    let (books, first_turn) = writer.books(items);
    let Writer { lowerer: Lowerer { blocks, frame, sites, mentions_deck, .. }, labels, .. } =
        writer;

    for (pile, visible) in visibilities {
        rules.piles[usize::from(pile)].visible = Some(visible);
    }
    for (face, own) in abilities_of.iter().enumerate() {
        own.iter().for_each(|&ability| rules.deck.describe_ability(face, &abilities[ability].text));
    }
    rules.watches_entries = abilities.iter().any(|ability| ability.trigger.is_some())
        || books.iter().flat_map(|book| &book.piles).any(|pile| pile.on_enter.is_some());
    rules.tells_copies_apart |= !abilities.is_empty();
    rules.sites = sites.into_iter().collect();
    rules.sites.sort_unstable();
    rules.late_values = late_values;
    (rules.setup, rules.shows, rules.abilities, rules.abilities_of) =
        (setup, shows, abilities, abilities_of);
    (rules.books, rules.first_turn, rules.blocks, rules.frame, rules.buttons) =
        (books, first_turn, blocks, frame, labels);
    mentions_deck
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn in_force(&mut self, site: Site, keyword: &'static str) {
        self.site = site;
        self.sites.insert(site, keyword);
    }

    /// Calls `visit` on each rule that the options and the pile leave possible, with its guard.
    fn guarded(
        &mut self,
        rules: &'a [Rule<'a>],
        guard: &Node,
        visit: &mut dyn FnMut(&mut Self, &'a Rule<'a>, &Node),
    ) {
        for rule in rules {
            if !self.spend(1) {
                return;
            }
            let Rule::If(condition, then, otherwise) = rule else {
                visit(self, rule, guard);
                continue;
            };
            let holds = self.expr(condition);
            let fails = self.node(Op::Not, vec![holds.clone()]);
            for (rules, condition) in [(then, holds), (otherwise, fails)] {
                let guard = self.all_of([guard.clone(), condition]);
                self.guarded(rules, &guard, visit);
            }
        }
    }

    fn when(
        &mut self,
        site: Site,
        guard: &Node,
        condition: &Expr,
        effect: &Effect,
    ) -> Option<Arc<When>> {
        self.site = site;
        let condition = self.expr(condition);
        let condition = self.all_of([guard.clone(), condition]);
        if condition.is(false) {
            return None;
        }
        self.in_force(site, "when");
        let mut code = Block::new();
        self.effects(&mut code, &[*effect]);
        let touches = touches(self.rules, &condition, &code);
        Some(Arc::new(When { site, pile: self.this, condition, effect: self.keep(code), touches }))
    }

    /// One block for all the effects that `pick` finds, each under the `if`s around it.
    fn pile_effect(
        &mut self,
        chapters: &[&'a [Rule<'a>]],
        keyword: &'static str,
        pick: Pick<'a>,
    ) -> Option<usize> {
        let mut code = Block::new();
        chapters.iter().for_each(|rules| self.picked_effects(&mut code, rules, keyword, pick));
        (!code.is_empty()).then(|| self.keep(code))
    }

    fn picked_effects(
        &mut self,
        code: &mut Block,
        rules: &'a [Rule<'a>],
        keyword: &'static str,
        pick: Pick<'a>,
    ) {
        for rule in rules {
            if let Some((site, effect)) = pick(rule) {
                self.in_force(site, keyword);
                self.rule_effect(code, site, effect);
            } else if let Rule::If(condition, then, otherwise) = rule {
                let condition = self.expr(condition);
                self.branches(code, condition, |this, code, holds| {
                    this.picked_effects(code, if holds { then } else { otherwise }, keyword, pick);
                });
            }
        }
    }

    fn turn_effect(
        &mut self,
        effects: Vec<(Site, Effect)>,
        keyword: &'static str,
    ) -> Option<usize> {
        let mut code = Block::new();
        for (site, effect) in effects {
            self.in_force(site, keyword);
            self.rule_effect(&mut code, site, &effect);
        }
        (!code.is_empty()).then(|| self.keep(code))
    }

    fn clause(&mut self, clause: &program::Clause, guard: &Node) -> Option<Clause> {
        self.site = clause.site;
        let test = |test: &program::Test| match test {
            program::Test::Is(pattern) => {
                let table = self.pattern(pattern);
                Test::Is(self.share(table), pattern.labels.iter().map(|label| label.0).collect())
            }
            program::Test::Follows(relation) => Test::Follows(self.relation(relation)),
        };
        let tests = clause.tests.iter().map(test).collect();
        let sources = clause.from.map(|piles| self.expr(&piles));
        let wording = self.wording(clause, sources.as_ref());
        let from = sources.map_or(Node::number(true), |piles| {
            Node::new(Op::Has, [piles, Node::leaf(Op::Local(SOURCE))])
        });
        let (condition, because) =
            (self.condition(clause.condition.as_ref()), self.text(clause.because));
        let possible = !guard.is(false) && !condition.is(false);
        let (site, scope, guard) = (clause.site, clause.scope, guard.clone());
        possible.then_some(Clause { site, scope, guard, tests, from, condition, because, wording })
    }

    /// A clause's condition is worded once, but its sources may differ from pile to pile.
    fn wording(&mut self, clause: &program::Clause, sources: Option<&Node>) -> Wording {
        let mut names: Vec<String> = Vec::new();
        let piles = sources.and_then(Node::items).unwrap_or_default();
        let piles = piles.iter().map(|&pile| self.rules.pile(pile as PileId));
        let mut seen = HashSet::new();
        for pile in piles.filter(|pile| pile.group.is_none_or(|group| seen.insert(group))) {
            let article = if names.is_empty() { "the " } else { "" };
            names.push(match pile.group {
                Some(group) => format!("{article}{}", self.rules.groups[usize::from(group)].name),
                None => format!("pile {}", pile.name),
            });
        }
        let condition = self.worded.entry(clause.site).or_insert_with(|| {
            let condition = clause.condition.filter(|_| clause.because.is_empty());
            condition.map(|it| words::condition(self.program, &it)).unwrap_or_default().into()
        });
        Wording { from: names.join(" or "), condition: condition.clone() }
    }
}

type Pick<'a> = fn(&'a Rule<'a>) -> Option<(Site, &'a Effect<'a>)>;

impl<'a> Writer<'_, 'a> {
    /// The book of each turn, and the turn to start in.
    fn books(&mut self, items: &[&'a Item<'a>]) -> (Vec<Book>, usize) {
        let always = self.chapter(items.iter().copied().enumerate());
        let piles = self.lowerer.rules.table_piles();
        let mut common: Vec<Option<Arc<PileRules>>> = vec![None; piles.len()];
        let mut turns: Vec<_> = (0..self.lowerer.program.turns.len()).map(|_| None).collect();
        for (order, item) in items.iter().enumerate() {
            if let Item::Turn(turn) = item {
                turns[usize::from(turn.turn)] = Some((order, turn));
            }
        }
        if let Some(Some((_, turn))) = turns.get(limits::TURNS) {
            let message = format!("a game may have at most {} turns", limits::TURNS);
            self.lowerer.error(
                turn.site,
                message,
                "count rounds in a variable, and `goto` an earlier turn",
            );
            return (Vec::new(), 0);
        }
        let first = turns.iter().position(Option::is_some).unwrap_or_else(|| {
            self.lowerer.error(
                Site::default(),
                "the game has no turn",
                "add one: `turn.play { … }`",
            );
            0
        });
        let mut books = Vec::new();
        for (index, turn) in turns.iter().enumerate() {
            let items = turn
                .map(|(order, turn)| (order, self.lowerer.active(turn.items)))
                .unwrap_or_default();
            let own = self.chapter(items.1.into_iter().map(|item| (items.0, item)));
            let pile_rules = |pile: PileId| {
                let always = always.piles.get(&pile).map_or(&[][..], Vec::as_slice);
                match own.piles.get(&pile) {
                    Some(own) => self.pile(pile, &merged(always, own)),
                    None => common[usize::from(pile)]
                        .get_or_insert_with(|| self.pile(pile, &merged(always, &[])))
                        .clone(),
                }
            };
            books.push(Book {
                piles: piles.clone().map(pile_rules).collect(),
                site: turn.map_or(Site::default(), |turn| turn.1.site),
                until: turn.map_or(Node::number(false), |turn| self.lowerer.expr(&turn.1.until)),
                next: (index + 1..turns.len()).find(|&next| turns[next].is_some()),
                whens: merged(&always.whens, &own.whens),
                buttons: merged(&always.buttons, &own.buttons),
                on_start: self
                    .lowerer
                    .turn_effect(merged(&always.on_start, &own.on_start), "on start"),
                on_passed: self
                    .lowerer
                    .turn_effect(merged(&always.on_passed, &own.on_passed), "on passed"),
                targets: vec![OnceLock::new(); piles.len()],
                sources: Default::default(),
            });
        }
        (books, first)
    }

    fn chapter(&mut self, items: impl Iterator<Item = (usize, &'a Item<'a>)>) -> Chapter<'a> {
        let (mut chapter, always) = (Chapter::default(), Node::number(true));
        for (order, item) in items {
            match item {
                Item::Rules(site, piles, rules) => {
                    for pile in self.lowerer.fixed_piles(*site, piles) {
                        if !self.lowerer.rules.pile(pile).on_table {
                            self.lowerer.error(
                                *site,
                                "`Deck` is off the table and has no rules",
                                "deal it to a pile",
                            );
                            continue;
                        }
                        chapter.piles.entry(pile).or_default().push((order, rules));
                        self.lowerer.this = Some(pile);
                        self.lowerer.guarded(rules, &always, &mut |lowerer, rule, guard| {
                            if let Rule::When(site, condition, effect) = rule {
                                chapter.whens.extend(
                                    lowerer
                                        .when(*site, guard, condition, effect)
                                        .map(|w| (order, w)),
                                );
                            }
                        });
                        self.lowerer.this = None;
                    }
                }
                Item::When(site, condition, effect) => {
                    chapter.whens.extend(
                        self.lowerer.when(*site, &always, condition, effect).map(|w| (order, w)),
                    );
                }
                Item::Button(button) => {
                    chapter.buttons.extend(self.button(button).map(|button| (order, button)))
                }
                Item::OnStart(site, effect) => chapter.on_start.push((order, (*site, *effect))),
                Item::OnPassed(site, effect) => chapter.on_passed.push((order, (*site, *effect))),
                _ => {}
            }
        }
        chapter
    }

    fn button(&mut self, button: &program::Button) -> Option<Arc<Button>> {
        let condition = self.lowerer.expr(&button.condition);
        if condition.is(false) {
            return None;
        }
        let label =
            self.labels.iter().position(|label| label == button.label).unwrap_or_else(|| {
                self.labels.push(button.label.into());
                self.labels.len() - 1
            });
        Some(Arc::new(Button {
            site: button.site,
            label: label as u16,
            condition,
            because: self.lowerer.text(button.because),
            wording: words::condition(self.lowerer.program, &button.condition),
            effect: self.lowerer.turn_effect(vec![(button.site, button.effect)], "button")?,
        }))
    }

    fn pile(&mut self, pile: PileId, chapters: &[&'a [Rule<'a>]]) -> Arc<PileRules> {
        let lowerer = &mut self.lowerer;
        lowerer.this = Some(pile);
        let mut own = PileRules::default();
        let mut add = |lowerer: &mut Lowerer, rule: &Rule, guard: &Node| match rule {
            Rule::Allow(clause) | Rule::Forbid(clause) => {
                let lowered = lowerer.clause(clause, guard);
                let gate = if clause.verb == Verb::Take { &mut own.take } else { &mut own.place };
                let (clauses, keyword) = match (rule, clause.verb) {
                    (_, Verb::Action) => (&mut own.forbid_action, "forbid"),
                    (Rule::Forbid(_), _) => (&mut gate.forbid, "forbid"),
                    (_, verb) => {
                        gate.ruled.get_or_insert(clause.site);
                        (&mut gate.allow, if verb == Verb::Take { "take" } else { "place" })
                    }
                };
                if let Some(lowered) = lowered {
                    lowerer.in_force(clause.site, keyword);
                    clauses.push(lowered);
                }
            }
            Rule::Action(site, _, because) => {
                own.action_notes.push((guard.clone(), *site, lowerer.text(because)))
            }
            _ => {}
        };
        chapters.iter().for_each(|rules| lowerer.guarded(rules, &Node::number(true), &mut add));
        own.action = lowerer.pile_effect(chapters, "action", |rule| match rule {
            Rule::Action(site, effect, _) => Some((*site, effect)),
            _ => None,
        });
        own.on_place = lowerer.pile_effect(chapters, "on place", |rule| match rule {
            Rule::OnPlace(site, effect) => Some((*site, effect)),
            _ => None,
        });
        own.on_enter = lowerer.pile_effect(chapters, "on enter", |rule| match rule {
            Rule::OnEnter(site, effect) => Some((*site, effect)),
            _ => None,
        });
        lowerer.this = None;
        Arc::new(own)
    }
}
