//! What random play shows of a game, whatever the deal: how it deals, what stays known, and what
//! its players play for. It is worked out from fixed seeds.

use std::sync::Arc;

use creme_core::program::{Best, Each, Kind};
use creme_core::rules::Command;
use creme_core::{CardId, CompiledRules, Engine, Observer, PileId, PlayerId, Rules, State};
use rand::SeedableRng;

use crate::features::Vocabulary;
use crate::learning::{Goal, Measure, Skill};
use crate::moves::{self, Meter};
use crate::{FIRST_DEAL, Random};

const DEALS: u64 = 128;
/// A face that a pile never got is ruled out only if each that it did get came so often on average.
const SIGHTINGS_PER_FACE: usize = 10;
const STEPS_OF_PLAY: i64 = 80_000;
const LONGEST_GAME: usize = 3000;
/// So many of the first moves go into the signature.
const MOVES_SIGNED: usize = 1000;
/// A number stands in for a score if its leader wins so much more often than not.
const TELLING: f32 = 0.8;

pub(crate) struct Survey {
    /// The piles to which no deal gives some faces, with the faces that they can get.
    pub dealt: Vec<(PileId, Vec<bool>)>,
    /// The players whose piles get the same cards in every deal.
    pub fixed_seats: Vec<PlayerId>,
    pub words: Arc<Vocabulary>,
    pub goal: Goal,
    /// The skill that learning starts from.
    pub novice: Skill,
}

/// A number that might tell how a player is doing.
struct Candidate {
    measure: Measure,
    /// The first player's lead when the round began.
    lead: f32,
    /// The sum of the squares of its changes in a round.
    squares: f32,
    /// How often more of it went with winning, less how often with losing.
    agreement: f32,
}

/// Sees where cards go face down, and from where.
struct Tracker {
    /// The piles that are dealt to face down, or shuffled.
    secret: Vec<bool>,
    routes: Vec<(PileId, PileId)>,
    ends_round: bool,
}

impl Observer for Tracker {
    fn listens(&self) -> bool {
        false
    }

    fn follows_cards(&self) -> bool {
        true
    }

    fn moved(&mut self, _: CardId, from: PileId, to: PileId, face_up: bool) {
        if !face_up && !self.secret[to.index()] && !self.routes.contains(&(from, to)) {
            self.routes.push((from, to));
        }
    }

    fn shuffled(&mut self, pile: PileId) {
        self.secret[pile.index()] = true;
    }

    fn redealt(&mut self) {
        self.ends_round = true;
    }

    fn round_ended(&mut self) {
        self.ends_round = true;
    }
}

/// A [`Survey`] in the making.
pub(crate) struct Surveyor {
    engine: Engine,
    meter: Meter,
    random: Random,
    steps: i64,
    deals: u64,
    /// For each pile, how often it was dealt each face.
    sightings: Vec<Vec<usize>>,
    /// For each player, the sum of the hashes of the faces dealt, unless that has varied.
    seat_hashes: Vec<Option<u64>>,
    tracker: Tracker,
    candidates: Vec<Candidate>,
    /// The game in progress, and its moves.
    game: Option<(State, usize)>,
    games: usize,
    won_games: usize,
    rounds: usize,
    moves: usize,
    signature: u64,
}

fn stir(hash: u64, number: u64) -> u64 {
    (hash ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
}

impl Surveyor {
    pub fn new(rules: &Arc<CompiledRules>) -> Self {
        let is_own = |each, kind| matches!(each, Each::Player | Each::Team) && kind == Kind::Number;
        let mut measures =
            Vec::from_iter(rules.shows.iter().position(|it| it.best.is_some()).map(Measure::Show));
        if measures.is_empty() {
            for (index, it) in rules.shows.iter().enumerate() {
                measures.extend(is_own(it.each, it.kind).then_some(Measure::Show(index)));
            }
            for (index, it) in rules.variables.iter().enumerate() {
                measures.extend(is_own(it.each, it.kind).then_some(Measure::Variable(index)));
            }
        }
        let candidate = |measure| Candidate { measure, lead: 0.0, squares: 0.0, agreement: 0.0 };
        let secret = rules.piles.iter().map(|it| !it.on_table || it.audience.is_some()).collect();
        Self {
            engine: Engine::new(rules.clone()),
            meter: Meter::default(),
            random: Random::seed_from_u64(FIRST_DEAL),
            steps: 0,
            deals: 0,
            sightings: vec![vec![0; rules.deck.faces().len()]; rules.piles.len()],
            seat_hashes: Vec::new(),
            tracker: Tracker { secret, routes: Vec::new(), ends_round: false },
            candidates: measures.into_iter().map(candidate).collect(),
            game: None,
            games: 0,
            won_games: 0,
            rounds: 0,
            moves: 0,
            signature: 0,
        }
    }

    /// Works while steps are left, and gives the survey once it is complete.
    pub fn work(&mut self, steps: &mut i64) -> Option<Survey> {
        let rules = self.engine.rules().clone();
        while *steps > 0 {
            if self.deals < DEALS && self.steps < STEPS_OF_PLAY {
                self.watch_deal(&rules);
            } else if rules.players > 1 && self.steps < 2 * STEPS_OF_PLAY {
                self.play(&rules);
            } else {
                return Some(self.conclude(&rules));
            }
            let spent = self.meter.bill(&self.engine).max(1);
            (self.steps, *steps) = (self.steps + spent, *steps - spent);
        }
        None
    }

    fn deal(&mut self, rules: &Rules) -> Option<State> {
        self.deals += 1;
        self.meter.charge_moves(rules, 16);
        self.engine.deal(FIRST_DEAL + self.deals, &mut ()).ok()
    }

    fn watch_deal(&mut self, rules: &Rules) {
        let Some(state) = self.deal(rules) else { return };
        let mut hashes = vec![0_u64; rules.players];
        for card in rules.deck.cards() {
            let (pile, face) = (state.pile_of(card), rules.deck.face_id(card));
            self.sightings[pile.index()][face] += 1;
            self.tracker.secret[pile.index()] |= state.face_down(pile) > 0;
            if let Some(player) = rules.pile(pile).player {
                let hash = &mut hashes[player.index()];
                *hash = hash.wrapping_add(stir(stir(1, face as u64), 1));
            }
        }
        if self.seat_hashes.is_empty() {
            self.seat_hashes.extend(hashes.iter().copied().map(Some));
        }
        for (known, hash) in self.seat_hashes.iter_mut().zip(hashes) {
            known.take_if(|known| *known != hash);
        }
    }

    fn play(&mut self, rules: &Rules) {
        let Some((mut state, made)) = self.game.take().or_else(|| Some((self.deal(rules)?, 0)))
        else {
            return;
        };
        if made == 0 {
            self.games += 1;
            self.note_leads(rules, &state, 0.0);
        }
        let mut listed = Vec::new();
        moves::list(&mut self.engine, rules, &state, &mut listed);
        if self.moves < MOVES_SIGNED {
            self.signature = stir(self.signature, (listed.len() << 4 | state.me().index()) as u64);
        }
        self.meter.charge_moves(rules, 4);
        self.moves += 1;
        let moved = moves::make_any(
            &mut self.engine,
            &mut state,
            &mut listed,
            &mut self.random,
            &mut self.tracker,
        );
        let stops = !moved || state.is_over() || made >= LONGEST_GAME;
        if std::mem::take(&mut self.tracker.ends_round) || stops {
            self.rounds += 1;
            self.note_leads(rules, &state, 1.0);
        }
        if state.winners() != 0 {
            if self.moves < MOVES_SIGNED {
                self.signature = stir(self.signature, state.winners().into());
            }
            self.won_games += 1;
            for it in &mut self.candidates {
                let winner = PlayerId::new(state.winners().trailing_zeros() as usize);
                let lead = it.measure.lead(&mut self.engine, rules, &state, winner);
                it.agreement += if lead == 0.0 { 0.0 } else { lead.signum() };
            }
        }
        self.game = (!stops).then_some((state, made + 1));
    }

    fn note_leads(&mut self, rules: &Rules, state: &State, weight: f32) {
        for it in &mut self.candidates {
            let lead = it.measure.lead(&mut self.engine, rules, state, PlayerId::FIRST);
            (it.squares, it.lead) = (it.squares + weight * (lead - it.lead).powi(2), lead);
            if self.moves < MOVES_SIGNED {
                let is_low = rules.score().is_some_and(|it| it.best == Some(Best::Lowest));
                self.signature =
                    stir(self.signature, u64::from(lead.to_bits()) << 1 | u64::from(is_low));
            }
        }
    }

    fn conclude(&mut self, rules: &Rules) -> Survey {
        let limits = |(pile, counts): (PileId, &Vec<usize>)| {
            let faces = counts.iter().filter(|&&count| count > 0).count();
            let sure = counts.iter().sum::<usize>() >= SIGHTINGS_PER_FACE * faces;
            (sure && faces < counts.len()).then(|| (pile, counts.iter().map(|&n| n > 0).collect()))
        };
        let Tracker { secret, routes, .. } = &mut self.tracker;
        while let Some(route) =
            routes.iter().find(|it| secret[it.0.index()] && !secret[it.1.index()])
        {
            secret[route.1.index()] = true;
        }
        let remembered = rules
            .pile_ids()
            .map(|pile| !secret[pile.index()] && routes.iter().any(|it| it.1 == pile));
        let declared =
            rules.score().map(|it| if it.best == Some(Best::Lowest) { -1.0 } else { 1.0 });
        let score = (self.candidates.iter().rev())
            .max_by(|a, b| a.agreement.abs().total_cmp(&b.agreement.abs()))
            .filter(|it| {
                declared.is_some() || it.agreement.abs() > TELLING * self.won_games as f32
            });
        let rounds = self.rounds.max(1) as f32;
        let scale = score.map_or(1.0, |it| (it.squares / rounds).sqrt().max(1.0));
        let is_fixed = |player: &PlayerId| {
            self.deals >= DEALS && self.seat_hashes.get(player.index()).is_some_and(Option::is_some)
        };
        Survey {
            dealt: PileId::enumerate(&self.sightings).filter_map(limits).collect(),
            fixed_seats: rules.player_ids().filter(is_fixed).collect(),
            words: Vocabulary::new(rules, remembered.collect()).into(),
            goal: Goal {
                score: score.map(|it| (it.measure, declared.unwrap_or(it.agreement.signum()))),
                sums_up: rules.does_in_play(|it| matches!(it, Command::Summary(_))),
                has_rounds: score.is_some() && 2 * self.rounds > 3 * self.games,
            },
            novice: Skill::none(scale, self.moves as f32 / rounds, self.signature),
        }
    }
}
