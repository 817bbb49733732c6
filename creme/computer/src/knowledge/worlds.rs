//! Imagines positions that agree with what a player knows.
//!
//! Every card is given a stand-in, worked out from places and beliefs alone. So two positions that
//! look the same to the player yield the same imagined ones.

use creme_core::{CardId, Engine, Move, PileId, PlayerId, Rules, State};
use rand::RngExt;

use super::beliefs::{Belief, Beliefs};
use super::glance::Glance;
use crate::Random;

/// So many swaps are tried to make a world show what the true position does.
const MOST_REPAIRS: usize = 40;

/// An unseen card, and the stand-in that it has at present.
struct Place {
    card: CardId,
    /// `None` once the belief has proved impossible to meet.
    belief: Option<Belief>,
    stand_in: Option<CardId>,
}

impl Place {
    fn admits(&self, rules: &Rules, card: CardId) -> bool {
        self.weight(rules, card) > 0.0
    }

    fn weight(&self, rules: &Rules, card: CardId) -> f32 {
        self.belief.as_ref().map_or(1.0, |belief| belief.weight(rules.deck.face_id(card)).into())
    }
}

/// A stand-in for each card, to be drawn again and again.
pub(super) struct Cast {
    /// By true card.
    names: Vec<CardId>,
    /// The unseen cards of each lot and owner. Whose set a card is from is no secret.
    pools: Vec<Vec<Place>>,
}

impl Cast {
    pub fn new(rules: &Rules, state: &State, beliefs: &Beliefs, viewer: PlayerId) -> Self {
        let deck = &rules.deck;
        let (mut pools, mut kinds) = (Vec::<Vec<Place>>::new(), Vec::new());
        let (mut names, mut taken) = (vec![CardId::default(); deck.len()], vec![false; deck.len()]);
        let mut first_free_copy = |card: CardId| {
            let is_free =
                |&copy: &CardId| !taken[copy.index()] && deck.owner(copy) == deck.owner(card);
            let copy =
                deck.copies(deck.face_id(card)).iter().copied().find(is_free).unwrap_or(card);
            taken[copy.index()] = true;
            copy
        };
        for pile in rules.pile_ids() {
            for card in beliefs.in_known_order(rules, state, pile, viewer) {
                if beliefs.is_seen(card) {
                    names[card.index()] = first_free_copy(card);
                    continue;
                }
                let kind = (deck.owner(card), beliefs.lot(card));
                let pool = kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                    kinds.push(kind);
                    pools.push(Vec::new());
                    pools.len() - 1
                });
                pools[pool].push(Place {
                    card,
                    belief: Some(beliefs.of(card).clone()),
                    stand_in: None,
                });
            }
        }
        for pool in &mut pools {
            let mut spare: Vec<CardId> = pool.iter().map(|it| first_free_copy(it.card)).collect();
            spare.sort_unstable();
            fill(rules, pool, spare);
        }
        let mut cast = Self { names, pools };
        cast.note_names();
        cast
    }

    fn note_names(&mut self) {
        for place in self.pools.iter().flatten() {
            self.names[place.card.index()] = place.stand_in.unwrap_or(place.card);
        }
    }

    /// Draws the stand-ins afresh: a shuffle that makes each swap as often as the beliefs favour it.
    pub fn redraw(&mut self, rules: &Rules, random: &mut Random) {
        for pool in &mut self.pools {
            for last in (1..pool.len()).rev() {
                let other = random.random_range(0..=last);
                if let (Some(a), Some(b)) = (pool[last].stand_in, pool[other].stand_in) {
                    let old = pool[last].weight(rules, a) * pool[other].weight(rules, b);
                    let new = pool[last].weight(rules, b) * pool[other].weight(rules, a);
                    if new > 0.0 && (new >= old || random.random::<f32>() * old < new) {
                        (pool[last].stand_in, pool[other].stand_in) = (Some(b), Some(a));
                    }
                }
            }
        }
        self.note_names();
    }

    fn swap(&mut self, Swap { pool, places: [a, b] }: Swap) {
        let pool = &mut self.pools[pool];
        (pool[a].stand_in, pool[b].stand_in) = (pool[b].stand_in, pool[a].stand_in);
        self.names.swap(pool[a].card.index(), pool[b].card.index());
    }

    /// The stand-in of each card.
    pub fn names(&self) -> &[CardId] {
        &self.names
    }

    /// The stand-ins of the cards that are not seen.
    pub fn guesses(&self) -> impl Iterator<Item = CardId> {
        self.pools.iter().flatten().filter_map(|place| place.stand_in)
    }
}

/// Gives each place one of the `spare` cards.
fn fill(rules: &Rules, places: &mut [Place], mut spare: Vec<CardId>) {
    let mut tried = vec![false; places.len()];
    for index in 0..places.len() {
        tried.fill(false);
        if !seat(rules, places, &mut spare, &mut tried, index) {
            // An inference was wrong, as one drawn from odd rules can be.
            places[index].belief = None;
            places[index].stand_in = spare.pop();
        }
    }
}

/// Finds a place a card, if need be from another place that can then find another: Kuhn's matching.
fn seat(
    rules: &Rules,
    places: &mut [Place],
    spare: &mut Vec<CardId>,
    tried: &mut [bool],
    index: usize,
) -> bool {
    tried[index] = true;
    if let Some(found) = spare.iter().rposition(|&card| places[index].admits(rules, card)) {
        places[index].stand_in = Some(spare.swap_remove(found));
        return true;
    }
    for other in 0..places.len() {
        let wanted = places[other].stand_in.filter(|&card| places[index].admits(rules, card));
        let could_move = !tried[other] && places[other].belief != places[index].belief;
        if wanted.is_some() && could_move && seat(rules, places, spare, tried, other) {
            places[index].stand_in = wanted;
            return true;
        }
    }
    false
}

/// Two places of a pool, which exchange their stand-ins.
#[derive(Clone, Copy)]
pub(super) struct Swap {
    pool: usize,
    places: [usize; 2],
}

/// Where an unseen card lies, as closely as its player can tell: a hidden hand, or else one place.
pub(super) struct Holder {
    /// Cards of the base.
    pub cards: Vec<CardId>,
    /// The pool and the place of each.
    places: Vec<(usize, usize)>,
    pub pile: PileId,
}

/// The source of all positions that the search sees.
pub(crate) struct Worlds {
    /// The position with its first stand-ins, which holds nothing that the player does not know.
    base: State,
    /// The start of the game, for the values that the set-up gave to each card.
    start: State,
    cast: Cast,
    pub(super) holders: Vec<Holder>,
    /// The holders that rules are likeliest to read: hands, and the tops of piles.
    prominent: Vec<usize>,
    /// What a world must show, while there is hope of finding one that does.
    shown: Option<Glance>,
    misses: i32,
}

impl Worlds {
    /// `base` is already disguised, and `beliefs` are about its cards.
    pub(super) fn new(
        rules: &Rules,
        base: State,
        start: State,
        beliefs: &Beliefs,
        viewer: PlayerId,
    ) -> Self {
        let cast = Cast::new(rules, &base, beliefs, viewer);
        let (mut holders, mut prominent) = (Vec::<Holder>::new(), Vec::new());
        for (pool, places) in cast.pools.iter().enumerate() {
            for (place, &Place { card, .. }) in places.iter().enumerate() {
                let pile = base.pile_of(card);
                let is_hand =
                    base.face_down(pile) == 0 && rules.is_hidden_hand(&base, pile, Some(viewer));
                if !is_hand || holders.last().is_none_or(|last| last.pile != pile) {
                    if is_hand || base.cards(pile).last() == Some(&card) {
                        prominent.push(holders.len());
                    }
                    holders.push(Holder { cards: Vec::new(), places: Vec::new(), pile });
                }
                let last = holders.len() - 1;
                holders[last].cards.push(card);
                holders[last].places.push((pool, place));
            }
        }
        Self { cast, base, start, holders, prominent, shown: None, misses: 0 }
    }

    /// Has every world show what a glance does, as far as that can be found.
    pub(super) fn showing(self, glance: Glance) -> Self {
        Self { shown: Some(glance), ..self }
    }

    pub fn base(&self) -> &State {
        &self.base
    }

    /// The cards that are guesses in every world.
    pub fn guesses(&self) -> impl Iterator<Item = CardId> {
        self.cast.guesses()
    }

    /// What stands in the place of one of the base's cards.
    pub(super) fn stand_in(&self, card: CardId) -> CardId {
        self.cast.names()[card.index()]
    }

    pub(super) fn shuffle(&mut self, rules: &Rules, random: &mut Random) {
        self.cast.redraw(rules, random);
    }

    /// Makes `world` the position with the present stand-ins.
    pub(super) fn render(&self, rules: &Rules, world: &mut State) {
        world.disguise(rules, &self.base, self.cast.names());
        world.copy_card_variables(rules, &self.start, self.cast.guesses());
    }

    /// Swaps two stand-ins at random, if the beliefs allow. Gives the swap, a holder that it has
    /// changed, and that one's new card.
    pub(super) fn nudge(
        &mut self,
        rules: &Rules,
        random: &mut Random,
    ) -> Option<(Swap, usize, CardId)> {
        let holder = match self.prominent.len() {
            count if count > 0 && random.random_ratio(3, 4) => {
                self.prominent[random.random_range(0..count)]
            }
            _ => random.random_range(0..self.holders.len().max(1)),
        };
        let own = &self.holders.get(holder)?.places;
        let (pool, a) = own[random.random_range(0..own.len())];
        let (places, swap) = (&self.cast.pools[pool], |b| Swap { pool, places: [a, b] });
        let b = random.random_range(0..places.len());
        let (old, new) = (places[a].stand_in?, places[b].stand_in?);
        (places[a].admits(rules, new) && places[b].admits(rules, old)).then(|| {
            self.cast.swap(swap(b));
            (swap(b), holder, new)
        })
    }

    pub(super) fn undo(&mut self, swap: Swap) {
        self.cast.swap(swap);
    }

    /// Nudges the stand-ins until `faults` finds none, or it has been asked so many times.
    pub(super) fn repair(
        &mut self,
        rules: &Rules,
        random: &mut Random,
        tries: usize,
        faults: &mut dyn FnMut(&Self) -> usize,
    ) -> bool {
        let mut least = faults(self);
        for _ in 0..tries {
            if least == 0 {
                break;
            }
            let Some((swap, ..)) = self.nudge(rules, random) else { continue };
            match faults(self) {
                more if more > least => self.undo(swap),
                fewer => least = fewer,
            }
        }
        least == 0
    }

    /// Makes `world` a new position that the player could be in.
    pub fn draw(&mut self, engine: &mut Engine, random: &mut Random, world: &mut State) {
        let rules = engine.rules().clone();
        self.shuffle(&rules, random);
        if let Some(shown) = self.shown.take() {
            let mut faults = |worlds: &Self| {
                worlds.render(&rules, world);
                shown.differences(engine, world)
            };
            self.misses +=
                if self.repair(&rules, random, MOST_REPAIRS, &mut faults) { -1 } else { 4 };
            self.shown = Some(shown).filter(|_| self.misses < 32);
        }
        self.render(&rules, world);
        world.reseed(random.random());
    }

    /// What a move of the base position is in the world last drawn.
    pub fn translate(&self, rules: &Rules, mv: Move) -> Move {
        self.base.disguised_move(rules, mv, self.cast.names())
    }
}
