//! Which rules have come into play, and which cards.

use creme_core::program::Site;
use creme_core::{CardId, Engine, Observer, Rules, State};
use serde::{Deserialize, Serialize};

use super::marks::Marks;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Usage {
    rules: Marks,
    /// By face.
    cards: Marks,
}

/// The last rule that was asked about a move.
struct LastRule(Option<Site>);

impl Observer for LastRule {
    fn rule(&mut self, site: Site) {
        self.0 = Some(site);
    }
}

impl Usage {
    pub fn add(&mut self, other: &Self) {
        self.rules.add(&other.rules);
        self.cards.add(&other.cards);
    }

    pub fn note_rule(&mut self, site: Site) {
        self.rules.set(site.0 as usize);
    }

    pub fn note_card(&mut self, rules: &Rules, card: CardId) {
        self.cards.set(rules.deck.face_id(card));
    }

    /// The rules that have not come into play, with their keywords.
    pub fn idle_rules(&self, rules: &Rules) -> impl Iterator<Item = (Site, &'static str)> {
        // `forbid take, place` is one rule to its author, and may refuse every move by its first half.
        let halves = rules.rule_sites().chunk_by(|a, b| {
            (a.1, b.1) == ("forbid", "forbid") && rules.location(a.0) == rules.location(b.0)
        });
        halves
            .filter(|rule| rule.iter().all(|(site, _)| !self.rules.has(site.0 as usize)))
            .map(|rule| rule[0])
    }

    /// The names of the cards that nobody has used, in a game in which cards are used at all.
    pub fn idle_cards<'r>(&self, rules: &'r Rules) -> Vec<&'r str> {
        let faces = rules.deck.faces().iter().enumerate().filter(|_| !self.cards.is_empty());
        faces.filter(|(number, _)| !self.cards.has(*number)).map(|(_, it)| &*it.name).collect()
    }

    pub fn lacks_rules(&self, rules: &Rules, keywords: &[&str]) -> bool {
        self.idle_rules(rules).any(|(_, keyword)| keywords.contains(&keyword))
    }

    pub fn lacks_cards(&self, rules: &Rules) -> bool {
        (0..rules.deck.faces().len()).any(|face| !self.cards.has(face))
    }

    /// A `forbid` shows itself only on a move that is tried and refused, so this tries all.
    pub fn try_forbidden_moves(&mut self, engine: &mut Engine, state: &State) {
        let rules = engine.rules().clone();
        let idle: Vec<_> = self.idle_rules(&rules).filter(|rule| rule.1 == "forbid").collect();
        for mv in if idle.is_empty() { Vec::new() } else { engine.conceivable_moves(state) } {
            let mut last = LastRule(None);
            if !engine.allows(state, mv, &mut last)
                && let Some((site, _)) = idle.iter().find(|rule| Some(rule.0) == last.0)
            {
                self.note_rule(*site);
            }
        }
    }
}
