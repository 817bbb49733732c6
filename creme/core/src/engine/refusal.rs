//! Puts a refusal into a player's words: the author's `because`, or words made from the rule.

use super::abilities::Hindrance;
use super::eval::{At, Memory};
use super::judge::{Lift, Veto};
use super::{Engine, Failure, Observer};
use crate::program::{Scope, Site, Verb};
use crate::rules::{Ability, CARD, Clause, Fault, Gate, Link, Piece, Test};
use crate::words::{SEVERAL_MOVED, counted, higher_or_lower, indefinite, list, pile_noun};
use crate::{CardId, Deck, Move, PileId, Reason, Refusal, Rules, State, limits};

/// What a refusal is made of.
type Parts = (Reason, String, Option<Site>);

#[derive(Default)]
struct Remarks(Vec<String>);

impl Observer for Remarks {
    fn said(&mut self, message: String) {
        self.0.push(message);
    }
}

impl Rules {
    fn refusal(&self, (reason, message, site): Parts) -> Refusal {
        Refusal { reason, message, location: site.map(|site| self.location(site)) }
    }

    /// Says what went wrong in which rule.
    pub(crate) fn fault_text(&self, fault: Fault, site: Site) -> String {
        let cause = match fault {
            Fault::Overflow => "makes a number too large".into(),
            Fault::DivisionByZero => "divides by zero".into(),
            Fault::TooLong => format!("takes more than {} steps", limits::STEPS),
        };
        format!("the rule at {} {cause}", self.location(site))
    }

    fn rolled_back(&self, fault: Fault, site: Site) -> Parts {
        (
            Reason::RolledBack,
            format!("The move was taken back: {}", self.fault_text(fault, site)),
            Some(site),
        )
    }
}

impl Engine {
    /// Asks the rules about a move, without trying it out.
    pub(super) fn judge_only(
        &mut self,
        state: &State,
        mv: Move,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let at = At { rules: &self.rules, state };
        let veto = self.memory.judge(&at, mv, observer);
        veto.map_err(|veto| at.rules.refusal(self.memory.explain(&at, veto)))
    }

    pub(super) fn explain_failure(&mut self, state: &State, mv: Move, failure: Failure) -> Refusal {
        if let Failure::Fault(fault, site) = failure {
            return self.rules.refusal(self.rules.rolled_back(fault, site));
        }
        let mut remarks = Remarks::default();
        let _ = self.apply(&mut state.clone(), mv, &mut remarks);
        let (at, memory) = (At { rules: &self.rules, state }, &mut self.memory);
        let (usual, note) = match mv {
            Move::Click(pile) => {
                let notes = &at.pile_rules(pile).action_notes;
                let explained = notes.iter().filter(|note| !note.2.is_empty());
                let note = explained
                    .clone()
                    .find(|note| memory.truth(&at, &note.0))
                    .or(explained.clone().next());
                let now = if notes.is_empty() { "" } else { " now" };
                let usual = match at.state.count(pile) {
                    0 if !notes.is_empty() => {
                        format!("There is nothing left in {}", at.pile_name(pile))
                    }
                    _ => format!("Clicking {} does nothing{now}", at.pile_name(pile)),
                };
                (usual, note.or(notes.first()))
            }
            _ => ("That would change nothing".into(), None),
        };
        let usual = if remarks.0.is_empty() { usual } else { remarks.0.join(" ") };
        let message = memory.because(&at, note.map_or(&[], |note| &note.2), || usual);
        at.rules.refusal((Reason::NoEffect, message, note.map(|note| note.1)))
    }
}

impl At<'_> {
    fn pile_name(&self, pile: PileId) -> String {
        let pile = self.rules.pile(pile);
        match pile.group {
            Some(group) => {
                let group = &self.rules.groups[usize::from(group)];
                let seats = if pile.player.is_some() { self.rules.players } else { 1 };
                match group.piles.len() <= seats {
                    true => format!("the {}", pile_noun(&group.name, true)),
                    false => indefinite(&pile_noun(&group.name, false)),
                }
            }
            None => format!("pile {}", pile.name),
        }
    }

    fn card_name(&self, card: CardId) -> &str {
        &self.rules.deck.face(card).name
    }
}

impl Memory {
    fn because(&mut self, at: &At, because: &[Piece], usual: impl FnOnce() -> String) -> String {
        if because.is_empty() { usual() } else { self.text(at, Some(at.state.me()), because) }
    }

    fn explain(&mut self, at: &At, veto: Veto) -> Parts {
        let plain = |reason, message: String| (reason, message, None);
        match veto {
            Veto::Over => plain(Reason::Over, "The game is over".into()),
            Veto::ChoiceOpen => plain(Reason::ChoiceOpen, "Make your choice first".into()),
            Veto::Unavailable(message) => plain(Reason::Unavailable, message.into()),
            Veto::SamePile => plain(Reason::NoEffect, "The cards are already there".into()),
            Veto::OutOfReach(pile) => plain(
                Reason::OutOfReach,
                match at.rules.pile(pile).player {
                    Some(player) if player != at.state.me() => {
                        format!("That pile is Player {}'s", player + 1)
                    }
                    _ => "That pile is out of reach".into(),
                },
            ),
            Veto::NoSuchCards(pile) => plain(
                Reason::NoSuchCards,
                match at.state.face_up(pile).len() {
                    0 if at.state.count(pile) == 0 => "That pile is empty".into(),
                    0 => "A face-down card cannot be moved".into(),
                    _ if at.rules.pile(pile).loose => {
                        format!("That card is not in {}", at.pile_name(pile))
                    }
                    1 => "That pile has only one card face up".into(),
                    count => format!("That pile has only {count} cards face up"),
                },
            ),
            Veto::Loose(pile) => plain(
                Reason::NoSuchCards,
                match at.rules.pile(pile).loose {
                    true => format!("Name the one card to move from {}", at.pile_name(pile)),
                    false => "Cards leave that pile only from the top".into(),
                },
            ),
            Veto::TooMany(pile) => plain(
                Reason::TooMany,
                match at.state.depth(pile) {
                    0 => format!("No card can be taken from {}", at.pile_name(pile)),
                    1 => "Only one card can be moved at a time".into(),
                    depth => format!("At most {depth} cards can be moved at a time"),
                },
            ),
            Veto::Forbidden(clause, verb, pile, card) => {
                let message =
                    self.because(at, &clause.because, || forbidden(at, clause, verb, pile, card));
                (Reason::Forbidden, message, Some(clause.site))
            }
            Veto::Take(lift, height) => self.not_taken(at, lift, height),
            Veto::Place(lift, height, to) => self.not_placed(at, lift, height, to),
            Veto::Button(None) => plain(Reason::Unavailable, "That cannot be done now".into()),
            Veto::Button(Some(button)) => {
                let message = self.because(at, &button.because, || {
                    format!("That can be done only if {}", button.wording)
                });
                (Reason::Unavailable, message, Some(button.site))
            }
            Veto::Ability(card, ability, hindrance) => {
                self.not_usable(at, card, ability, &hindrance)
            }
            Veto::Fault(fault, site) => at.rules.rolled_back(fault, site),
        }
    }

    fn not_usable(
        &mut self,
        at: &At,
        card: CardId,
        ability: &Ability,
        hindrance: &Hindrance,
    ) -> Parts {
        let name = at.card_name(card);
        let message = match hindrance {
            Hindrance::Trigger => format!("That ability of {name} happens by itself"),
            Hindrance::Zone => {
                format!("{name} cannot do that from {}", at.pile_name(at.state.pile_of(card)))
            }
            Hindrance::NoTarget => format!("{name} has nothing to target"),
            Hindrance::Condition(unmet) => {
                let message = self.because(at, &unmet.because, || {
                    format!("{name} can be used only if {}", unmet.wording)
                });
                return (Reason::Unavailable, message, Some(unmet.site));
            }
        };
        (Reason::Unavailable, message, Some(ability.site))
    }

    fn not_taken(&mut self, at: &At, lift: Lift, height: usize) -> Parts {
        let (card, beneath) = (at.state.cards(lift.from)[height], at.beneath(lift.from, height));
        let opening = match beneath.last() {
            Some(&under) if height > lift.height => {
                format!("{} cannot move together with {}", at.card_name(card), at.card_name(under))
            }
            _ => format!("{} cannot be taken", at.card_name(card)),
        };
        let gate = &at.pile_rules(lift.from).take;
        let (message, site) =
            self.unmatched(at, gate, (card, beneath), height == lift.height, opening);
        (Reason::Take, message, site)
    }

    fn not_placed(&mut self, at: &At, lift: Lift, height: usize, to: PileId) -> Parts {
        let mut landing = at.state.clone();
        landing.transfer(lift.from, lift.height, height - lift.height, to, true);
        let (card, beneath) = (at.state.cards(lift.from)[height], landing.face_up(to));
        let seen = self.sees_into(at, Some(at.state.me()), to);
        let onto = match beneath.last() {
            _ if !seen => format!("to {}", at.pile_name(to)),
            Some(&under) => format!("on {}", at.card_name(under)),
            None if landing.count(to) == 0 => "in an empty space".into(),
            None => "on a face-down card".into(),
        };
        let opening = format!("{} cannot go {onto}", at.card_name(card));
        let now = At { rules: at.rules, state: &landing };
        let (message, site) = self.unmatched(
            &now,
            &at.pile_rules(to).place,
            (card, beneath),
            height == lift.height,
            opening,
        );
        (Reason::Place, message, site)
    }

    /// Why none of the alternatives that are in force holds for a card on those beneath it.
    fn unmatched(
        &mut self,
        at: &At,
        gate: &Gate,
        (card, beneath): (CardId, &[CardId]),
        lowest: bool,
        opening: String,
    ) -> (String, Option<Site>) {
        self.begin();
        self.values[CARD] = card.into();
        let in_force = |clause: &&Clause| {
            (lowest || clause.scope != Scope::Lead) && self.truth(at, &clause.guard)
        };
        let clauses: Vec<&Clause> = gate.allow.iter().filter(in_force).collect();
        if let Some(clause) = clauses.iter().find(|clause| !clause.because.is_empty()) {
            return (self.because(at, &clause.because, String::new), Some(clause.site));
        }
        let (mut lacks, mut needs) = (Vec::new(), Vec::new());
        for clause in &clauses {
            let wording = &clause.wording;
            if !self.truth(at, &clause.from) && !wording.from.is_empty() {
                needs.push(format!("it must come from {}", wording.from));
            } else if !at.passes(clause, card, beneath) {
                lacks.extend(
                    clause.tests.iter().map(|test| lack(&at.rules.deck, test, card, beneath)),
                );
            } else if !wording.condition.is_empty() {
                needs.push(format!("that is allowed only if {}", wording.condition));
            }
        }
        needs.dedup();
        if let Some(ways) = nearest_ways(lacks) {
            needs.insert(0, format!("it must be {ways}"));
        }
        let message =
            if needs.is_empty() { opening } else { format!("{opening}: {}", needs.join(", or ")) };
        (message, clauses.first().map(|clause| clause.site).or(gate.ruled))
    }
}

fn forbidden(at: &At, clause: &Clause, verb: Verb, pile: PileId, card: Option<CardId>) -> String {
    let (wording, pile) = (&clause.wording, at.pile_name(pile));
    let any_card = clause.tests.is_empty() && clause.guard.is(true) && wording.condition.is_empty();
    let subject = match card {
        Some(_) if any_card => "Cards",
        Some(card) => at.card_name(card),
        None => "",
    };
    let from =
        if wording.from.is_empty() { String::new() } else { format!(" from {}", wording.from) };
    let several =
        clause.tests.is_empty() && from.is_empty() && &*wording.condition == SEVERAL_MOVED;
    let opening = match verb {
        Verb::Take if several => return format!("Only one card at a time can leave {pile}"),
        Verb::Place if several => return format!("Only one card at a time can go to {pile}"),
        Verb::Take => format!("{subject} cannot be taken from {pile}"),
        Verb::Place => format!("{subject}{from} cannot be put on {pile}"),
        Verb::Action => format!("You cannot click {pile}"),
    };
    match &*wording.condition {
        "" if clause.guard.is(true) => opening,
        "" => format!("{opening} now"),
        condition => format!("{opening} when {condition}"),
    }
}

/// What a card lacks for a test: nothing, if the test needs a card beneath it and there is none.
fn lack(deck: &Deck, test: &Test, card: CardId, beneath: &[CardId]) -> Vec<String> {
    match test {
        Test::Is(_, labels) => vec![pattern_words(deck, labels)],
        Test::Follows(_) if beneath.is_empty() => Vec::new(),
        Test::Follows(relation) => (relation.0.iter())
            .filter(|&&(system, link)| !deck.links(system, link, card, beneath))
            .map(|&(system, link)| link_words(deck, system, link))
            .collect(),
    }
}

/// The ways to be accepted, less those that ask for all that another does and more.
fn nearest_ways(mut lacks: Vec<Vec<String>>) -> Option<String> {
    lacks.retain(|lack| !lack.is_empty());
    let mut ways = Vec::new();
    for lack in &lacks {
        let nearer = |other: &Vec<String>| {
            other.len() < lack.len() && other.iter().all(|it| lack.contains(it))
        };
        if !lacks.iter().any(nearer) {
            higher_or_lower(&mut ways, list(lack, "and"));
        }
    }
    (!ways.is_empty()).then(|| ways.join(", or "))
}

fn link_words(deck: &Deck, system: usize, link: Link) -> String {
    let system = deck.system_noun(system);
    match link {
        Link::Offset(0, _) | Link::SameLevel(2) => format!("level in {system}"),
        Link::Offset(by, _) => {
            let way = if by > 0 { "higher" } else { "lower" };
            format!("{} {way}", counted(by.saturating_abs(), &system))
        }
        Link::SameLabel(2) => format!("of the same {system}"),
        Link::SameLabel(count) => format!("the last of {count} cards of one {system}"),
        Link::SameLevel(count) => format!("the last of {count} cards level in {system}"),
        Link::Differs => format!("of another {system}"),
    }
}

/// `a King`, `a Queen of Spades`, `Red`.
fn pattern_words(deck: &Deck, labels: &[u16]) -> String {
    let mut labels = labels.to_vec();
    labels.sort_by_key(|&label| deck.system_of(label));
    let systems = labels.chunk_by(|&a, &b| deck.system_of(a) == deck.system_of(b));
    let either = |labels: &[u16]| {
        labels.iter().map(|&l| deck.label_name(l)).collect::<Vec<_>>().join(" or ")
    };
    let words = systems.map(either).collect::<Vec<_>>().join(" of ");
    match labels.first().map(|&label| deck.system_of(label)) {
        Some(0) => indefinite(&words),
        _ => words,
    }
}
