//! Plays a position out as if every card still to be dealt were at hand, and any other could be
//! laid aside. What has to be shows the tangles that the cards of several piles make together.

use creme_engine::members;

use super::class::Class;
use super::contents::DOWN;
use super::game::Game;
use super::tables::Tables;
use crate::analysis::Kind;
use crate::weights::Flaw;

/// A pile, as a range of the cards.
struct Heap {
    bottom: u8,
    end: u8,
    /// What it costs to lay one of its cards aside.
    price: i16,
}

#[derive(Clone, Copy)]
struct Place {
    symbol: u8,
    heap: u8,
    next_copy: u8,
}

const NO_COPY: u8 = u8::MAX;

pub(super) struct Digger {
    /// For each class of home and each top, what it might take.
    follows: Vec<[u64; 64]>,
    /// Each home's class, and what it might take now.
    homes: Vec<(u8, u64)>,
    heaps: Vec<Heap>,
    places: Vec<Place>,
    first_copy: [u8; 64],
    /// How many cards of each symbol are at hand, and which have any.
    counts: [u8; 64],
    at_hand: u64,
}

impl Digger {
    /// `None` unless cards are played home from stores. Where they can be built on, it misleads.
    pub fn new(tables: &Tables) -> Option<Self> {
        let heuristic = &tables.estimate.heuristic;
        let has_stores = heuristic.kinds.iter().any(|kind| matches!(kind, Kind::Store));
        let fits = heuristic.homes_accept
            && has_stores
            && !heuristic.has_columns()
            && tables.copies.len() < 63;
        let follows = |(class, kind): (&Class, &Kind)| {
            let is_top = |top| matches!(kind, Kind::Home) && top <= tables.copies.len();
            let row = |top| class.row(&tables.rules, &tables.copies, top as u8).maybe as u64;
            std::array::from_fn(|top| if is_top(top) { row(top) } else { 0 })
        };
        fits.then(|| Self {
            follows: tables.classes.iter().zip(&tables.estimate.kinds).map(follows).collect(),
            homes: Vec::new(),
            heaps: Vec::new(),
            places: Vec::new(),
            first_copy: [NO_COPY; 64],
            counts: [0; 64],
            at_hand: 0,
        })
    }

    #[inline(always)]
    fn lay_aside(&mut self, symbol: u8) {
        self.counts[usize::from(symbol % 64)] += 1;
        self.at_hand |= 1 << (symbol % 64);
    }

    fn read(&mut self, tables: &Tables, game: &Game, at: &[u32]) {
        self.homes.clear();
        self.heaps.clear();
        self.places.clear();
        (self.first_copy, self.counts, self.at_hand) = ([NO_COPY; 64], [0; 64], 0);
        for &pile in &tables.changing {
            let (number, weights) = (at[usize::from(pile)], &game.contents.weights);
            let content = &game.contents[number];
            let symbols = game.contents.downwards(number).map(|it| (it.top & !DOWN) % 64);
            let price = match tables.estimate.kind(content) {
                Kind::Home => {
                    self.homes.push((content.class, tables.row(content).maybe as u64));
                    continue;
                }
                Kind::Hand | Kind::Stock => {
                    symbols.for_each(|symbol| self.lay_aside(symbol));
                    continue;
                }
                Kind::Store => weights[Flaw::DugFromStore],
                Kind::Waste | Kind::Column(_) => weights[Flaw::Dug],
            };
            // Cards are listed from the top down.
            let (end, heap) = (self.places.len() as u8, self.heaps.len() as u8);
            for symbol in symbols {
                let first = &mut self.first_copy[usize::from(symbol)];
                let next_copy = std::mem::replace(first, self.places.len() as u8);
                self.places.push(Place { symbol, heap, next_copy });
            }
            self.heaps.push(Heap { end, bottom: self.places.len() as u8, price });
        }
    }

    /// The place of the wanted card that is the cheapest to reach, with what that costs.
    #[inline]
    fn cheapest(&self, wanted: u64) -> Option<(i32, u8)> {
        let mut best = (i32::MAX, NO_COPY);
        for symbol in members(wanted) {
            let mut copy = self.first_copy[symbol];
            while let Some(place) = self.places.get(usize::from(copy)) {
                let heap = &self.heaps[usize::from(place.heap)];
                if let Some(above) = copy.checked_sub(heap.end) {
                    best = best.min((i32::from(above) * i32::from(heap.price.max(1)), copy));
                }
                copy = place.next_copy;
            }
        }
        (best.1 != NO_COPY).then_some(best)
    }

    #[inline]
    fn showing(&self) -> u64 {
        let heaps = self.heaps.iter().filter(|heap| heap.end < heap.bottom);
        heaps.fold(0, |all, heap| all | 1 << (self.places[usize::from(heap.end)].symbol % 64))
    }

    /// What it costs to send a position's cards home.
    pub fn cost(&mut self, tables: &Tables, game: &mut Game, at: &[u32]) -> i32 {
        self.read(tables, game, at);
        let (mut cost, mut showing) = (0, self.showing());
        while showing != 0 {
            game.charge(4);
            let wanted = self.homes.iter().fold(0, |all, home| all | home.1);
            let symbol = if wanted & showing == 0 && wanted & self.at_hand != 0 {
                let symbol = (wanted & self.at_hand).trailing_zeros() as usize % 64;
                self.counts[symbol] -= 1;
                self.at_hand &= !(u64::from(self.counts[symbol] == 0) << symbol);
                symbol
            } else {
                let sought = if wanted & showing == 0 { wanted } else { wanted & showing };
                let Some((price, copy)) = self.cheapest(sought) else { break };
                let Place { symbol, heap, .. } = self.places[usize::from(copy)];
                let top = std::mem::replace(&mut self.heaps[usize::from(heap)].end, copy + 1);
                (top..copy)
                    .for_each(|above| self.lay_aside(self.places[usize::from(above)].symbol));
                (cost, showing) = (cost + price, self.showing());
                usize::from(symbol % 64)
            };
            if let Some(home) = self.homes.iter_mut().find(|home| home.1 >> symbol & 1 != 0) {
                home.1 = self.follows[usize::from(home.0)][symbol];
            }
        }
        cost
    }
}
