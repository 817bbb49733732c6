//! The deck's declarations as items.

use std::collections::HashSet;

use creme_core::program::{Expr, Item, Map, NamedCard, NamedCards, Rank, Standard};

use super::{About, Checker};
use crate::names::{DeckKind, STANDARD, fact};
use crate::source::Span;
use crate::syntax::{self as ast, Deck, Name};
use crate::wording::nearest;

const RANK: u16 = 0;
const SUIT: u16 = 1;
const COLOUR: u16 = 2;
const SUITS_OF: [(&str, [&str; 2]); 2] =
    [("Black", ["Clubs", "Spades"]), ("Red", ["Diamonds", "Hearts"])];

impl<'a> Checker<'a, '_> {
    /// The systems of `standard` that are `redefined` somewhere, or the others. The former come
    /// first, to be replaced. The rest come with `Deck = standard`, so there is no deck without it.
    pub(super) fn standard_systems(&mut self, redefined: bool) -> Vec<Item<'a>> {
        if self.names.deck != Some(DeckKind::Standard) {
            return Vec::new();
        }
        let site = self.site(self.names.systems[0].span, About::Deck);
        let system = |(system, (_, labels)): (u16, (&str, &[&str]))| {
            let rank = |(place, text): (u16, &&str)| {
                let level = if system == RANK { place } else { 1 };
                let maps = self.standard_maps(system, text);
                Some(Rank { label: self.names.label(system, text)?, level, copies: 1, maps })
            };
            let mut ranks: Vec<_> = (1..).zip(labels).filter_map(rank).collect();
            ranks.sort_by_key(|rank| std::cmp::Reverse(rank.level));
            Item::Ranks(site, system, self.slice(&ranks))
        };
        let wanted = |(system, _): &(u16, _)| {
            self.names.systems[usize::from(*system)].redefined == redefined
        };
        (0..).zip(STANDARD).filter(wanted).map(system).collect()
    }

    /// What ties a colour of `standard` to its suits.
    fn standard_maps(&self, system: u16, label: &str) -> &'a [Map<'a>] {
        match fact(&SUITS_OF, label) {
            Some(suits) if system == COLOUR && self.names.deck == Some(DeckKind::Standard) => {
                let suits: Vec<_> =
                    suits.iter().filter_map(|suit| self.names.label(SUIT, suit)).collect();
                self.slice(&[Map { system: SUIT, labels: self.slice(&suits), except: false }])
            }
            _ => &[],
        }
    }

    pub(super) fn deck(&mut self, deck: &'a Deck<'a>, span: Span, into: &mut Vec<Item<'a>>) {
        let item = self.faultless(|checker| match (deck, checker.names.deck) {
            (Deck::Ranks(name, ranks), Some(DeckKind::Systems | DeckKind::Standard)) => {
                checker.ranks(*name, ranks, span)
            }
            (Deck::Standard(standard), Some(DeckKind::Standard)) => {
                into.extend(checker.standard_systems(false));
                Some(checker.standard(standard, span))
            }
            (Deck::MicrosoftNumbering, _) => Some(Item::MicrosoftNumbering),
            (Deck::Types(types), _) => {
                checker
                    .used
                    .labels
                    .extend(types.iter().filter_map(|name| checker.names.label(1, name.text)));
                None
            }
            _ => None,
        });
        self.damage.deck |= item.is_none();
        into.extend(item.flatten());
        if let (&Deck::Cards { each_player, entries }, Some(DeckKind::Named)) =
            (deck, self.names.deck)
        {
            let cards: Vec<_> = entries.iter().filter_map(|entry| self.named_card(entry)).collect();
            let site = self.site(span.start(), About::Deck);
            into.push(Item::Cards(NamedCards { site, each_player, cards: self.slice(&cards) }));
            into.extend(entries.iter().filter_map(|entry| self.abilities(entry)));
        }
    }

    fn ranks(&mut self, name: Name<'a>, ranks: &[ast::Rank<'a>], span: Span) -> Option<Item<'a>> {
        self.grow(name.span, ranks.len());
        let system = self.names.system(name.text)?;
        let levels = ranks.last()?.drops + 1;
        let mut checked = Vec::new();
        for rank in ranks {
            let maps: Vec<_> = rank.maps.iter().filter_map(|map| self.map(system, map)).collect();
            let maps = if maps.is_empty() {
                self.standard_maps(system, rank.label.text)
            } else {
                self.slice(&maps)
            };
            let label = self.names.label(system, rank.label.text);
            let level = (levels - rank.drops) as u16;
            checked.extend(label.map(|label| Rank { label, level, copies: rank.copies, maps }));
            self.require_colour(system, rank.label);
        }
        Some(Item::Ranks(self.site(span, About::Deck), system, self.slice(&checked)))
    }

    /// A new suit of `standard` would have no cards, since no colour goes with it.
    fn require_colour(&mut self, system: u16, label: Name) {
        let (suits, text) = (STANDARD[usize::from(SUIT)].1, label.text);
        let is_new_suit =
            self.names.deck == Some(DeckKind::Standard) && system == SUIT && !suits.contains(&text);
        if is_new_suit && !self.names.systems[usize::from(COLOUR)].redefined {
            let help = match nearest(text, suits.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!(
                    "give it one: `Deck.Ranksys.colour = (Black . Red . Green[suit.({text})]);`"
                ),
            };
            self.error(label.span, format!("the suit `{text}` has no colour")).help(help);
        }
    }

    fn map(&mut self, own: u16, map: &ast::Map<'a>) -> Option<Map<'a>> {
        self.grow(map.system.span, map.labels.len());
        let system = self.system(map.system)?;
        if system == own {
            let words = self.names.system_words(own);
            self.error(
                map.system.span,
                format!("a label of {words} cannot be mapped onto {words}"),
            )
            .help("a map names another system, and the labels of it that this one goes with");
            return None;
        }
        let labels: Vec<_> =
            map.labels.iter().filter_map(|&label| self.label_in(system, label)).collect();
        Some(Map { system, labels: self.slice(&labels), except: map.except })
    }

    fn copies(&mut self, copies: &'a Option<ast::Expr<'a>>) -> Expr<'a> {
        copies.as_ref().map_or(Expr::Number(1), |copies| self.number(copies))
    }

    fn standard(&mut self, standard: &'a ast::Standard<'a>, span: Span) -> Item<'a> {
        let keep = match &standard.keep {
            Some(pattern) => self.pattern(pattern),
            None => self.pattern_of(&[], span),
        };
        self.reject_repeats(standard.extras.iter().map(|extra| extra.0));
        let mut extras = Vec::new();
        for (name, copies) in standard.extras {
            if STANDARD.iter().any(|system| system.1.contains(&name.text)) {
                self.error(name.span, format!("`{}` is a label of `standard` already", name.text))
                    .help("`+` adds cards with a new name, such as `Joker`; for more packs write `^ 2`");
            }
            let copies = self.copies(copies);
            extras.extend(self.names.label(RANK, name.text).map(|label| (label, copies)));
        }
        let (site, copies) = (self.site(span, About::Deck), self.copies(&standard.copies));
        Item::Standard(Standard { site, keep, copies, extras: self.slice(&extras) })
    }

    fn named_card(&mut self, entry: &'a ast::CardEntry<'a>) -> Option<NamedCard<'a>> {
        let Some(name) = entry.name else {
            if let Some((attribute, _)) = entry.attributes.first() {
                self.error(attribute.span, "a type has abilities, but no attributes")
                    .help("give the attribute to each card");
            }
            return None;
        };
        self.used.types.extend(entry.types);
        self.grow(name.span, 1 + entry.types.len());
        let card = self.faultless(|checker| {
            checker.reject_repeats(entry.types.iter().copied());
            checker.reject_repeats(entry.attributes.iter().map(|attribute| attribute.0));
            let types: Vec<_> =
                entry.types.iter().filter_map(|name| checker.names.label(1, name.text)).collect();
            let attribute = |(name, value): &'a (Name, ast::Expr<'a>)| {
                Some((checker.names.attribute(name.text)?, checker.number(value)))
            };
            let attributes: Vec<_> = entry.attributes.iter().filter_map(attribute).collect();
            Some(NamedCard {
                name: checker.names.label(0, name.text)?,
                help: entry.help,
                copies: checker.copies(&entry.copies),
                types: checker.slice(&types),
                attributes: checker.slice(&attributes),
            })
        });
        self.damage.deck |= card.is_none();
        card.flatten()
    }

    pub(super) fn reject_repeats(&mut self, names: impl Iterator<Item = Name<'a>>) {
        let mut seen = HashSet::new();
        for name in names.filter(|name| !seen.insert(name.text)) {
            self.error(name.span, format!("`{}` is given twice", name.text))
                .help("remove or rename one");
        }
    }
}
