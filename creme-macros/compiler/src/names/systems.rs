//! `Deck.Ranksys`: which systems there are, and that each is defined once.

use std::collections::HashSet;

use super::deck::NUMBERS;
use super::{Collector, DeckKind, Placed, STANDARD, System};
use crate::limits;
use crate::source::Span;
use crate::syntax::{Deck, Name, Rank};
use crate::wording::{counted, nearest};

impl<'a, 's> Collector<'a, 's> {
    /// The `n` of `Deck.Ranksys = n`, and where it is.
    pub(super) fn system_count(
        &mut self,
        declarations: &[(&'s Placed<'a>, &Deck)],
        kind: DeckKind,
    ) -> Option<(usize, Span)> {
        let mut declared = None;
        for &(placed, deck) in declarations {
            let &Deck::Systems(count, span) = deck else { continue };
            let (count, least) = (count as usize, self.names.systems.len().max(1));
            if declared.is_some() {
                self.sink
                    .error(placed.statement.span, "the number of systems is declared twice")
                    .help("remove one; it is the same under every option");
            } else if count > limits::SYSTEMS {
                self.too_many_systems(span);
            } else if count < least {
                let message = format!("this deck has at least {}", counted(least, "system"));
                self.sink.error(span, message).help("write how many systems follow");
                self.damage.deck = true;
            } else if kind != DeckKind::Named {
                declared = Some((count, span));
            }
        }
        declared
    }

    fn too_many_systems(&mut self, span: Span) {
        let message = format!("a deck has at most {} systems, the limit", limits::SYSTEMS);
        self.sink.error(span, message).help("merge some, or name each card in `Deck.cards { … }`");
        self.sink.halt();
    }

    pub(super) fn ranks(
        &mut self,
        placed: &'s Placed<'a>,
        name: Name<'a>,
        ranks: &[Rank<'a>],
        count: Option<(usize, Span)>,
    ) {
        let Some(system) = self.system_slot(name, count) else {
            self.damage.deck = true;
            return self.damage.words.extend(ranks.iter().map(|rank| rank.label.text));
        };
        let words = self.names.system_words(system);
        // A group of piles may have the same name.
        let what =
            if words.starts_with('`') { format!("the system {words}") } else { words.clone() };
        if !self.once(&what, placed, name.span) {
            self.damage.deck = true;
            return self.damage.words.extend(ranks.iter().map(|rank| rank.label.text));
        }
        let entry = &mut self.names.systems[usize::from(system)];
        (entry.defined, entry.redefined) = (true, true);
        let mut seen = HashSet::new();
        for &Rank { label, .. } in ranks {
            if !seen.insert(label.text) {
                self.sink
                    .error(label.span, format!("`{}` is in {words} twice", label.text))
                    .help(format!("remove one; for several copies write `{} ^ 2`", label.text));
                self.damage.deck = true;
            }
            self.label(system, label);
        }
    }

    /// The system that `Deck.Ranksys.name` defines, which may be a new one.
    fn system_slot(&mut self, name: Name<'a>, count: Option<(usize, Span)>) -> Option<u16> {
        let systems = &self.names.systems;
        let number = name.text.parse::<usize>().ok();
        let known = self.names.system(name.text).map(usize::from);
        let vacant = systems.iter().position(|system| !system.defined).unwrap_or(systems.len());
        let index = match number {
            Some(0) => {
                self.sink
                    .error(name.span, "there is no system 0")
                    .help("systems are numbered from 1");
                return None;
            }
            Some(number) => number - 1,
            None => known.unwrap_or(vacant),
        };
        if self.names.deck == Some(DeckKind::Standard)
            && known.is_none()
            && let Some(near) = nearest(name.text, STANDARD.map(|system| system.0))
        {
            let message = format!("`standard` has no system `{}`", name.text);
            self.sink.error(name.span, message).help(format!("did you mean `{near}`?"));
            return None;
        }
        if let Some((count, _)) = count.filter(|&(count, _)| index >= count) {
            self.sink
                .error(name.span, format!("this is system {}, but the deck has {count}", index + 1))
                .help(format!("remove it, or write `Deck.Ranksys = {};`", index + 1));
            self.damage.systems = true;
            return None;
        }
        if index >= limits::SYSTEMS {
            self.too_many_systems(name.span);
            return None;
        }
        self.reserve_systems(index + 1, name.span);
        if !self.names.systems[index].defined {
            self.names.systems[index] =
                System { name: name.text, span: name.span, defined: false, redefined: false };
        }
        Some(index as u16)
    }

    fn reserve_systems(&mut self, count: usize, span: Span) {
        for name in NUMBERS.iter().take(count).skip(self.names.systems.len()) {
            self.names.systems.push(System { name, span, defined: false, redefined: false });
        }
    }

    pub(super) fn missing_systems(&mut self, count: Option<(usize, Span)>) {
        let explained = self.damage.deck;
        match count {
            Some((count, span)) => self.reserve_systems(count, span),
            None => self.damage.systems |= explained && self.names.deck == Some(DeckKind::Systems),
        }
        let Some(missing) = self.names.systems.iter().find(|system| !system.defined) else {
            return;
        };
        (self.damage.deck, self.damage.systems) = (true, true);
        if !explained {
            let name = missing.name;
            self.sink
                .error(missing.span, format!("system {name} is never defined"))
                .help(format!("add `Deck.Ranksys.{name} = (…);`, or lower this number"));
        }
    }
}
