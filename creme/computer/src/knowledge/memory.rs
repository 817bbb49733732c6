//! What one player has seen of a game. Nothing else in the computer player holds the true position.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use creme_core::program::{Each, Kind};
use creme_core::rules::Op;
use creme_core::{CardId, Engine, Move, Observer, PileId, PlayerId, Rules, Session, Start, State};
use rand::SeedableRng;

use super::beliefs::{Belief, Beliefs};
use super::clues::read_clue;
use super::glance::Glance;
use super::inference::faces_not_ruled_out;
use super::tells::read_tell;
use super::worlds::{Cast, Worlds};
use crate::Random;
use crate::learning::Actor;
use crate::moves::Meter;
use crate::study::Study;

/// Clues are read only in so many of the latest moves, when there are more to go over.
const MOVES_READ_FOR_CLUES: usize = 120;
/// The same for what moves suggest.
const MOVES_READ_FOR_TELLS: usize = 48;
const FEWEST_SAMPLES: usize = 60;
const MOST_SAMPLES: usize = 1200;

/// How closely a game is followed. With none, only cards and the legality of moves are.
pub(crate) struct Attention<'a> {
    pub study: &'a Study,
    /// The steps for reading what others' choices suggest, shared among all that are to be gone over.
    pub tells: u32,
}

pub(crate) struct Memory {
    viewer: PlayerId,
    start: State,
    /// Whether the game began with a deal, so that what any deal does is known of this one.
    dealt: bool,
    /// The position after the moves that have been gone over, once the start has been.
    truth: Option<State>,
    heard: usize,
    unread: VecDeque<Move>,
    beliefs: Beliefs,
    /// The slots of the variables that are not on screen, with the values that they would have if
    /// the unseen cards were their stand-ins. Most are the true ones, but none gives a card away.
    imagined: Vec<(usize, i32)>,
    /// While a choice is open, a position whose waiting effect has been imagined likewise.
    waiting: Option<State>,
    /// How often each [`Memory::look`] has come up.
    visits: HashMap<u64, u32>,
    lessons: usize,
    /// The position before the moves of a play that have so far moved no card, and those moves.
    unfinished: Option<(State, Vec<Move>)>,
    /// How many moves there were to go over when it last heard of some.
    backlog: usize,
    meter: Meter,
}

/// Something that happens within a move.
enum Event {
    Moved { card: CardId, from: PileId, to: PileId },
    Shuffled(PileId),
    Stage(State),
}

#[derive(Default)]
struct Events(Vec<Event>);

impl Observer for Events {
    fn moved(&mut self, card: CardId, from: PileId, to: PileId, _: bool) {
        self.0.push(Event::Moved { card, from, to });
    }

    fn shuffled(&mut self, pile: PileId) {
        self.0.push(Event::Shuffled(pile));
    }

    fn stage(&mut self, state: &State) {
        self.0.push(Event::Stage(state.clone()));
    }
}

impl Memory {
    pub fn new(session: &Session, viewer: PlayerId) -> Self {
        Self {
            viewer,
            start: session.state_at(0).clone(),
            dealt: matches!(session.start(), Start::Deal(_) | Start::Secret(_)),
            truth: None,
            heard: 0,
            unread: VecDeque::new(),
            beliefs: Beliefs::new(session.rules()),
            imagined: Vec::new(),
            waiting: None,
            visits: HashMap::new(),
            lessons: 0,
            unfinished: None,
            backlog: 0,
            meter: Meter::default(),
        }
    }

    /// Takes note of the game's moves, which begin with any heard before.
    pub fn hear(&mut self, history: &[Move]) {
        self.unread.extend(history.iter().skip(self.heard));
        (self.heard, self.backlog) = (history.len(), self.unread.len());
    }

    /// How many times it has learnt something of a card that it did not know.
    pub fn lessons(&self) -> usize {
        self.lessons
    }

    /// Goes over the moves heard while steps are left, and says whether it is through.
    pub fn catch_up(
        &mut self,
        engine: &mut Engine,
        attention: Option<&Attention>,
        steps: &mut i64,
    ) -> bool {
        let mut truth = self.truth.take().unwrap_or_else(|| self.begin(engine, attention));
        while let Some(mv) = self.unread.pop_front_if(|_| *steps > 0) {
            truth = self.watch(engine, &truth, mv, attention, steps);
            self.meter.charge_moves(engine.rules(), 40);
            *steps -= std::mem::take(&mut self.meter).bill_own();
        }
        self.truth = Some(truth);
        self.unread.is_empty()
    }

    fn begin(&mut self, engine: &mut Engine, attention: Option<&Attention>) -> State {
        let (rules, start) = (engine.rules().clone(), self.start.clone());
        if let Some(survey) = attention.filter(|_| self.dealt).map(|it| &it.study.survey) {
            for (pile, faces) in &survey.dealt {
                start.cards(*pile).iter().for_each(|&card| _ = self.beliefs.narrow(card, faces));
            }
            for &player in &survey.fixed_seats {
                let is_theirs =
                    |&card: &CardId| rules.pile(start.pile_of(card)).player == Some(player);
                self.beliefs.set_apart(&Vec::from_iter(rules.deck.cards().filter(is_theirs)));
            }
        }
        for card in engine.seen_cards(&start, self.viewer) {
            self.beliefs.set(card, Belief::Seen(rules.deck.face_id(card)));
        }
        let (mut again, mut twin) = (start.clone(), self.disguised(&rules, &start).0);
        engine.set_variables_up(&mut again);
        engine.set_variables_up(&mut twin);
        let imagine = |slot| {
            let from_set_up = again.variable(slot) == start.variable(slot);
            (slot, if from_set_up { &twin } else { &start }.variable(slot))
        };
        self.imagined = unshown_slots(&rules).map(imagine).collect();
        let shown = Glance::new(engine, &start, self.viewer);
        if attention.is_some() && shown.differences(engine, &again) == 0 {
            self.learn_from(engine, &start, None, &shown);
        }
        self.visits.insert(self.look(engine, &start), 1);
        start
    }

    fn watch(
        &mut self,
        engine: &mut Engine,
        before: &State,
        mv: Move,
        attention: Option<&Attention>,
        steps: &mut i64,
    ) -> State {
        let rules = engine.rules().clone();
        let (mut after, mut events) = (before.clone(), Events::default());
        // The session accepted the move from this very position.
        _ = engine.apply(&mut after, mv, &mut events);
        events.stage(&after);
        let stages = events.0.iter().filter_map(|event| match event {
            Event::Stage(state) => {
                // An ability on the stack shows its card, even one that stays in a hand.
                let announced = state.stack().iter().map(|entry| entry.card);
                Some(engine.seen_cards(state, self.viewer).into_iter().chain(announced).collect())
            }
            _ => None,
        });
        let sights: Vec<Vec<CardId>> = stages.collect();
        let lessons = self.lessons;
        self.pool_hands(&rules, before, &events.0);
        self.recognise(&rules, before, sights.iter().flatten().copied());
        if let Some(attention) = attention {
            let shuffles = events.0.iter().any(|event| matches!(event, Event::Shuffled(_)));
            if self.unread.len() < MOVES_READ_FOR_CLUES && !shuffles && !before.is_sealed(&rules) {
                let shown = Glance::new(engine, &after, self.viewer);
                self.learn_from(engine, before, Some(mv), &shown);
            }
            let is_idle = events.0.iter().all(|event| matches!(event, Event::Stage(_)));
            let goes_on = is_idle
                && lessons == self.lessons
                && after.is_choosing()
                && after.me() == before.me();
            let (first, mut made) =
                self.unfinished.take().unwrap_or_else(|| (before.clone(), Vec::new()));
            made.push(mv);
            if goes_on {
                self.unfinished = Some((first, made));
            } else if self.unread.len() < MOVES_READ_FOR_TELLS {
                *steps -= self.consider(engine, &first, &made, before, attention);
            }
        }
        self.reflect(engine, before, mv, &after);
        self.follow(&rules, before, &events.0, &sights);
        self.pool_hands(&rules, &after, &[]);
        *self.visits.entry(self.look(engine, &after)).or_default() += 1;
        after
    }

    /// Nobody can tell from which lot a card comes once it has been in a hidden hand.
    fn pool_hands(&mut self, rules: &Rules, state: &State, events: &[Event]) {
        for pile in
            rules.table_piles().filter(|&it| rules.is_hidden_hand(state, it, Some(self.viewer)))
        {
            let mut cards = state.cards(pile).to_vec();
            for event in events.iter().take_while(|event| !matches!(event, Event::Shuffled(_))) {
                if let Event::Moved { card, to, .. } = *event {
                    cards.extend((to == pile).then_some(card));
                }
            }
            self.beliefs.join_lots(rules, &cards);
        }
    }

    fn chance(&self) -> Random {
        Random::seed_from_u64((self.heard - self.unread.len()) as u64)
    }

    /// Learns what it can from the outcome of a move, or else of the set-up.
    fn learn_from(
        &mut self,
        engine: &mut Engine,
        before: &State,
        mv: Option<Move>,
        shown: &Glance,
    ) {
        let rules = engine.rules().clone();
        let (mut worlds, names) = self.imagine(&rules, before);
        let (mv, mut world) =
            (mv.map(|mv| before.disguised_move(&rules, mv, &names)), State::default());
        let (mut random, meter) = (self.chance(), &mut self.meter);
        let mut faults = |worlds: &Worlds| {
            worlds.render(&rules, &mut world);
            meter.charge_moves(&rules, 8);
            match mv.map(|mv| worlds.translate(&rules, mv)) {
                None => engine.set_variables_up(&mut world),
                Some(mv) if engine.apply(&mut world, mv, &mut ()).is_err() => return usize::MAX,
                Some(_) => {}
            }
            shown.differences(engine, &world)
        };
        for (cards, possible) in read_clue(&rules, &mut worlds, &mut random, &mut faults) {
            for card in true_cards(&names, &cards) {
                self.lessons += usize::from(self.beliefs.narrow(card, &possible));
            }
        }
    }

    /// Learns what it can from another's choice of a play, and gives the steps that this took.
    /// The play began in `first`, and its last move was made in `last`.
    fn consider(
        &mut self,
        engine: &Engine,
        first: &State,
        made: &[Move],
        last: &State,
        attention: &Attention,
    ) -> i64 {
        let (rules, study) = (engine.rules(), attention.study);
        let is_hidden = |mv: &Move| match *mv {
            Move::Pick { card, .. } | Move::Use { card, .. } => !self.beliefs.is_seen(card),
            mv => last.chosen_cards(mv).iter().any(|&card| !self.beliefs.is_seen(card)),
        };
        let share = attention.tells as usize / self.backlog.clamp(3, MOVES_READ_FOR_TELLS);
        let samples = (share / 12).min(MOST_SAMPLES);
        let is_told = first.me() != self.viewer
            && !first.is_sealed(rules)
            && !made.last().is_some_and(is_hidden);
        if !is_told || samples < FEWEST_SAMPLES || study.skill.steps == 0 {
            return 0;
        }
        let (mut worlds, names) = self.imagine(rules, first);
        let mut made = made.to_vec();
        made.last_mut().into_iter().for_each(|mv| *mv = last.disguised_move(rules, *mv, &names));
        let mut actor = Actor::new(rules, &study.survey.words);
        for (cards, factors) in
            read_tell(&mut actor, &study.skill, &mut worlds, &made, samples, &mut self.chance())
        {
            true_cards(&names, &cards).for_each(|card| self.beliefs.lean(card, &factors));
        }
        actor.bill()
    }

    /// Takes the cards that a move shows as known from before it.
    fn recognise(&mut self, rules: &Rules, before: &State, shown: impl Iterator<Item = CardId>) {
        let mut named = Vec::new();
        for card in shown {
            let pile = before.pile_of(card);
            if rules.is_hidden_hand(before, pile, Some(self.viewer)) && !named.contains(&card) {
                let mut hand = before.cards(pile).to_vec();
                hand.retain(|other| !named.contains(other));
                self.beliefs.identify(rules, card, &hand);
                named.push(card);
            }
            self.lessons += usize::from(!self.beliefs.is_seen(card));
            self.beliefs.set(card, Belief::Seen(rules.deck.face_id(card)));
        }
    }

    /// Makes the move among the stand-ins, for what it implies of the mover's cards and for the
    /// values that it gives to variables.
    fn reflect(&mut self, engine: &mut Engine, before: &State, mv: Move, after: &State) {
        let rules = engine.rules().clone();
        let own = |&pile: &PileId| {
            let audience = rules.audience(before, pile);
            audience.has(Some(before.me())) && !audience.has(Some(self.viewer))
        };
        let mut unseen: Vec<CardId> = (rules.table_piles().filter(own))
            .flat_map(|pile| before.face_up(pile).iter().copied())
            .filter(|&card| !self.beliefs.is_seen(card))
            .collect();
        if unseen.is_empty() && self.imagined.is_empty() && !after.is_choosing() {
            self.waiting = None;
            return;
        }
        let (mut twin, cast) = self.disguised(&rules, before);
        let twin_move = before.disguised_move(&rules, mv, cast.names());
        // A move of an unseen card says nothing sure: it is not known which card had to be legal.
        if before.is_sealed(&rules)
            || matches!(mv, Move::Pick { card, .. } | Move::Use { card, .. } if !self.beliefs.is_seen(card))
        {
            unseen.clear();
        }
        let hand: Vec<CardId> = unseen.iter().map(|&card| cast.names()[card.index()]).collect();
        if let Some(possible) = faces_not_ruled_out(engine, &twin, twin_move, &hand, cast.guesses())
        {
            for card in unseen {
                self.lessons += usize::from(self.beliefs.narrow(card, &possible));
            }
        }
        let made = engine.apply(&mut twin, twin_move, &mut ()).is_ok();
        let course = |state: &State| (state.me(), state.turn(), state.is_over());
        let source = if made && course(&twin) == course(after) { &twin } else { after };
        self.imagined.iter_mut().for_each(|(slot, value)| *value = source.variable(*slot));
        self.waiting = (made && twin.is_choosing()).then_some(twin);
    }

    /// Follows the cards through a move, losing track where a person would.
    fn follow(&mut self, rules: &Rules, before: &State, events: &[Event], sights: &[Vec<CardId>]) {
        let mut homes: Vec<PileId> = rules.deck.cards().map(|card| before.pile_of(card)).collect();
        let cards_in = |homes: &[PileId], pile| -> Vec<CardId> {
            rules.deck.cards().filter(|&card| homes[card.index()] == pile).collect()
        };
        let mut stage = 0;
        for event in events {
            match *event {
                Event::Moved { card, from, to } => {
                    if rules.is_hidden_hand(before, from, Some(self.viewer))
                        && !sights[stage].contains(&card)
                    {
                        self.beliefs.mix(rules, &cards_in(&homes, from));
                    }
                    homes[card.index()] = to;
                }
                Event::Shuffled(pile) => self.beliefs.mix(rules, &cards_in(&homes, pile)),
                Event::Stage(_) => {
                    for &card in &sights[stage] {
                        self.lessons += usize::from(!self.beliefs.is_seen(card));
                        self.beliefs.set(card, Belief::Seen(rules.deck.face_id(card)));
                    }
                    stage += 1;
                }
            }
        }
    }

    /// A position with stand-ins for its cards and nothing else that the player does not know.
    fn disguised(&self, rules: &Rules, state: &State) -> (State, Cast) {
        let cast = Cast::new(rules, state, &self.beliefs, self.viewer);
        let name = |card: CardId| cast.names()[card.index()];
        let mut twin = state.clone();
        twin.disguise(rules, state, cast.names());
        twin.lay_out(|pile, cards| {
            let known = self.beliefs.in_known_order(rules, state, pile, self.viewer);
            cards.extend(known.into_iter().map(name));
            state.face_down(pile)
        });
        twin.copy_card_variables(rules, &self.start, cast.guesses());
        twin.suppose(&self.imagined);
        self.waiting.iter().for_each(|waiting| twin.suppose_bindings(rules, waiting));
        (twin, cast)
    }

    /// The positions that agree with what is known of a true one, and each card's name in their base.
    fn imagine(&self, rules: &Rules, truth: &State) -> (Worlds, Vec<CardId>) {
        let (mut base, cast) = self.disguised(rules, truth);
        base.reseed(0);
        let beliefs = self.beliefs.renamed(cast.names());
        (Worlds::new(rules, base, self.start.clone(), &beliefs, self.viewer), cast.names().to_vec())
    }

    /// The positions that the player could be in now, and each card's name in their base.
    pub fn worlds(&self, engine: &mut Engine) -> (Worlds, Vec<CardId>) {
        let (rules, truth) = (engine.rules().clone(), self.truth.as_ref().unwrap_or(&self.start));
        let faced = truth.facing(&rules, self.viewer);
        let truth = faced.as_ref().unwrap_or(truth);
        let (worlds, names) = self.imagine(&rules, truth);
        (worlds.showing(Glance::new(engine, truth, self.viewer)), names)
    }

    /// How often the table has looked as it does in this position.
    pub fn visits(&self, engine: &mut Engine, state: &State) -> u32 {
        self.visits.get(&self.look(engine, state)).copied().unwrap_or(0)
    }

    /// A hash of how a position looks. Numbers are left out: a count of moves would hide a cycle.
    fn look(&self, engine: &mut Engine, state: &State) -> u64 {
        let (rules, mut hasher) = (engine.rules().clone(), DefaultHasher::new());
        for card in engine.seen_cards(state, self.viewer) {
            (state.pile_of(card), rules.deck.face_id(card)).hash(&mut hasher);
        }
        rules.table_piles().for_each(|pile| state.count(pile).hash(&mut hasher));
        for variable in rules.variables.iter().filter(|variable| variable.each == Each::Game) {
            if !matches!(variable.kind, Kind::Number | Kind::Card) && rules.players == 1 {
                state.variable(variable.slots.start).hash(&mut hasher);
            }
        }
        (state.me(), state.turn(), state.is_quiet(), state.is_over()).hash(&mut hasher);
        hasher.finish()
    }
}

/// The cards for which some others stand in.
fn true_cards(names: &[CardId], stand_ins: &[CardId]) -> impl Iterator<Item = CardId> {
    CardId::enumerate(names).filter(|it| stand_ins.contains(it.1)).map(|it| it.0)
}

/// The slots of the variables that no `show` names. Those of cards go with the cards instead.
fn unshown_slots(rules: &Rules) -> impl Iterator<Item = usize> {
    let shown =
        |slot| rules.shows.iter().any(|show| !show.private && show.value.op == Op::Var(slot));
    (rules.variables.iter())
        .filter(move |v| v.each != Each::Card && v.kind != Kind::Card && !shown(v.slots.start))
        .flat_map(|variable| variable.slots.clone())
}
