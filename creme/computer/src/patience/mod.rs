//! Chooses moves in a game for one, where play by a policy gets nowhere.
//!
//! If the solver finds a win that turns up no unseen card, that is played. Otherwise the lines that
//! lead to the next such card race: each is made in imagined positions, and scores where a short
//! run of the solver then wins.

mod lines;

use std::sync::Arc;

use creme_core::{CardId, Engine, Move, State};
use creme_solver::{Outcome, Plan, Search, Sounding};
use lines::{Lines, Prospect};

use crate::moves::Meter;
use crate::options::Options;
use crate::race::Race;
use crate::{Random, Verdict};

const SOLVER_MEMORY: usize = 64 << 20;
/// The solver is asked for a solution in at most so many worlds.
const MOST_SOLVED: u32 = 32;
const LINES_NOMINATED: usize = 6;
/// How much the logarithm of a nominee's support counts in the race.
const TRUST: (f32, f32) = (0.005, 0.3);
/// The steps of one short run of the solver.
const SOUNDING: u32 = 400;
/// Of a result of 1, a win that takes all those steps loses so much.
const LATENESS: f32 = 0.3;
/// The result of a run that decides nothing, and what it gains for coming nearer to a win.
const UNDECIDED: f32 = 0.3;
const PER_DISTANCE: f32 = 0.004;
/// The solver sees the imagined cards, so the share that it wins is raised to this power for a chance.
const MODESTY: f32 = 1.5;
const SLICE: i64 = 200;
const LONGEST_CYCLE: usize = 128;

/// How often the position after a move may have come up. A second pass through a stock is no
/// dithering, but cards never go back to where they have been.
pub(crate) fn repeats_allowed(mv: Move) -> u32 {
    if matches!(mv, Move::Click(_) | Move::Press(_)) { 2 } else { 0 }
}

type Moves = Vec<(Move, bool)>;

/// A move of one position, with whichever card lies in the same place in another.
fn transfer((mv, picks_card): (Move, bool), from: &State, to: &State) -> (Move, bool) {
    let twin = |card: CardId| to.cards(from.pile_of(card))[from.height_of(card)];
    let mv = match mv {
        Move::Pick { from, to, card } => Move::Pick { from, to, card: twin(card) },
        Move::Use { card, ability } => Move::Use { card: twin(card), ability },
        Move::Choose(card) if picks_card => Move::Choose(twin(CardId::of(card)).value()),
        _ => mv,
    };
    (mv, picks_card)
}

/// Moves that lead to a new card, and where they end in the sample.
struct Nominee {
    moves: Moves,
    end: State,
    support: f32,
}

enum Stage {
    Starting,
    Solving(Box<Search>, i64),
    Exploring,
    Racing(Race),
    /// Tells the chance of the chosen moves.
    Forecasting(Moves),
}

pub(crate) struct Patience {
    plan: Arc<Plan>,
    engine: Engine,
    meter: Meter,
    options: Options,
    random: Random,
    /// The position in which lines are found, and the one in which they are being tried.
    sample: State,
    world: State,
    lines: Lines,
    stage: Stage,
    nominees: Vec<Nominee>,
    /// How many worlds the solver has been given.
    solved: u32,
    explored_from: i64,
    /// What later estimates of the solver are compared with.
    first_distance: Option<u16>,
    budget: i64,
    spent: i64,
    forecast: i64,
    /// How many runs of the solver there have been in this stage, and how many have won or run out.
    soundings: [u32; 3],
    /// Whether the position is known in full and cannot be won.
    is_lost: bool,
    /// Whether the solver has played on with cards that the player has yet to see.
    has_looked_ahead: bool,
}

impl Patience {
    /// `forecast` is the steps for telling the chance of a win, after the search's `budget`.
    pub fn new(
        plan: Arc<Plan>,
        mut options: Options,
        [budget, forecast]: [u32; 2],
        mut random: Random,
    ) -> Self {
        let (mut engine, mut meter) = (Engine::new(plan.rules().clone()), Meter::default());
        let mut sample = State::default();
        options.worlds.draw(&mut engine, &mut random, &mut sample);
        Self {
            lines: Lines::new(&mut engine, plan.gauge(&sample), &options, &sample, &mut meter),
            stage: Stage::Starting,
            world: sample.clone(),
            budget: budget.into(),
            forecast: forecast.into(),
            nominees: Vec::new(),
            solved: 0,
            first_distance: None,
            explored_from: 0,
            spent: 0,
            soundings: [0; 3],
            is_lost: false,
            has_looked_ahead: false,
            plan,
            engine,
            meter,
            options,
            random,
            sample,
        }
    }

    /// Searches while steps are left, and gives the moves once they are decided.
    pub fn work(&mut self, steps: &mut i64) -> Option<Verdict> {
        while *steps > 0 {
            let before = self.spent;
            let verdict = match std::mem::replace(&mut self.stage, Stage::Exploring) {
                Stage::Starting => {
                    self.stage = match self.free_look() {
                        Some(click) => Stage::Forecasting(vec![(click, false)]),
                        None => self.solver(),
                    };
                    None
                }
                Stage::Solving(search, began) => self.solve(search, began),
                Stage::Exploring => self.explore(),
                Stage::Racing(race) => self.race(race),
                Stage::Forecasting(moves) => self.foresee(moves),
            };
            self.spent += self.meter.bill(&self.engine).max(1);
            *steps -= self.spent - before;
            if verdict.is_some() {
                return verdict;
            }
        }
        None
    }

    fn has_guesses(&self) -> bool {
        let deck = self.plan.rules().deck_pile;
        self.options.worlds.guesses().any(|card| self.sample.pile_of(card) != deck)
    }

    /// A click that shows new cards and costs nothing, since more clicks lead back to this position.
    fn free_look(&mut self) -> Option<Move> {
        let clicks =
            self.options.moves.iter().filter(|mv| matches!(mv, Move::Click(_) | Move::Press(_)));
        clicks.copied().find(|&click| {
            let (mut state, mut is_news) = (self.sample.clone(), false);
            for _ in 0..LONGEST_CYCLE {
                self.meter.charge_moves(self.plan.rules(), 2);
                let is_allowed = self.engine.allows(&state, click, &mut ());
                match is_allowed
                    .then(|| lines::make(&mut self.engine, &self.lines.unseen, &mut state, click))
                {
                    Some(Some(news)) => is_news |= news.is_some(),
                    _ => return false,
                }
                if state == self.sample {
                    return is_news;
                }
            }
            false
        })
    }

    fn solver(&mut self) -> Stage {
        self.draw();
        Stage::Solving(
            Box::new(Search::new(self.plan.clone(), &self.world, SOLVER_MEMORY)),
            self.spent,
        )
    }

    /// Lets the solver work on the present world, which it began on at some step. What its solution
    /// does up to the first new card is a candidate.
    fn solve(&mut self, mut search: Box<Search>, began: i64) -> Option<Verdict> {
        self.spent += SLICE;
        let is_known = !self.has_guesses() && !self.plan.rules().shuffles_in_play();
        let share = if is_known { self.budget * 3 / 4 } else { self.budget / 5 };
        match search.run(SLICE as u32) {
            Some(Outcome::Winnable(solution)) => {
                let (mut state, mut moves, mut is_whole) = (self.world.clone(), Vec::new(), true);
                for mv in solution {
                    let picks_card = state.chooses_cards(self.plan.rules());
                    moves.push(transfer((mv, picks_card), &self.world, &self.sample));
                    if lines::make(&mut self.engine, &self.lines.unseen, &mut state, mv)
                        != Some(None)
                    {
                        is_whole = false;
                        break;
                    }
                }
                // An unseen card may count without ever being shown.
                let mut wins = |_| {
                    self.draw();
                    self.follow(&moves).is_some_and(|end| end.winners() != 0)
                };
                if is_whole && (0..8).all(&mut wins) {
                    return Some(self.verdict(moves, Some(1.0)));
                }
                self.nominate(moves, 1.0);
            }
            Some(outcome) => self.is_lost = is_known && outcome == Outcome::Unwinnable,
            None if self.spent < share && (is_known || self.spent - began < share / 6) => {
                self.stage = Stage::Solving(search, began);
                return None;
            }
            // It is too slow for this game, or for this budget.
            None if self.nominees.is_empty() => self.solved += MOST_SOLVED / 2,
            None => {}
        }
        self.solved += 1;
        if !is_known && self.spent < share && self.solved < MOST_SOLVED {
            self.stage = self.solver();
        } else {
            self.explored_from = self.spent;
        }
        None
    }

    /// Adds to what speaks for some moves, or for others that come to the same.
    fn nominate(&mut self, moves: Moves, support: f32) {
        self.world.clone_from(&self.sample);
        let Some(end) = self.follow(&moves) else { return };
        match self.nominees.iter_mut().find(|it| it.end == end) {
            Some(known) => known.support += support,
            None => self.nominees.push(Nominee { moves, end, support }),
        }
    }

    fn explore(&mut self) -> Option<Verdict> {
        // With no help from the solver, all rests on the lines found here.
        let share = if self.nominees.is_empty() {
            (self.budget - self.explored_from) * 2 / 3
        } else {
            self.budget / 10
        };
        if self.lines.grow(&mut self.engine, &mut self.meter)
            && self.spent - self.explored_from < share
        {
            return None;
        }
        let best = self.lines.best.map(|best| (best, self.lines.lines[best]));
        for (rank, line) in self.lines.candidates(LINES_NOMINATED).into_iter().enumerate() {
            self.nominate(self.lines.moves_of(line), if rank == 0 { 2.0 } else { 0.5 });
        }
        self.stage = match best {
            Some((best, line)) if line.prospect == Prospect::Win || self.nominees.is_empty() => {
                let mut moves = self.lines.moves_of(best);
                moves.truncate(if line.prospect > Prospect::Gain { 1 } else { usize::MAX });
                Stage::Forecasting(moves)
            }
            None if self.nominees.is_empty() => {
                let first = (self.options.moves[0], self.sample.chooses_cards(self.plan.rules()));
                Stage::Forecasting(vec![transfer(first, self.options.worlds.base(), &self.sample)])
            }
            _ => {
                let priors =
                    Vec::from_iter(self.nominees.iter().map(|it| it.support.ln()).enumerate());
                Stage::Racing(Race::new(&priors, TRUST, self.budget - self.spent))
            }
        };
        None
    }

    fn race(&mut self, mut race: Race) -> Option<Verdict> {
        if let Some(moves) = race.winner().map(|winner| self.nominees[winner].moves.clone()) {
            (self.stage, self.soundings) = (Stage::Forecasting(moves), [0; 3]);
            return None;
        }
        let (before, (candidate, needs_world)) = (self.spent, race.next());
        if needs_world {
            self.draw();
        }
        let result = self.sound(&self.nominees[candidate].moves.clone());
        self.spent += self.meter.bill(&self.engine);
        race.report(result, self.spent - before);
        self.stage = Stage::Racing(race);
        None
    }

    fn foresee(&mut self, moves: Moves) -> Option<Verdict> {
        let [tried, won, untold] = self.soundings;
        if self.forecast <= 0 || self.is_lost || tried >= 400 {
            let is_told = tried >= 8 && 3 * untold <= 2 * tried;
            let chance = if self.is_lost {
                Some(0.0)
            } else {
                is_told.then(|| {
                    (won as f32 / tried as f32).powf(if self.has_looked_ahead {
                        MODESTY
                    } else {
                        1.0
                    })
                })
            };
            return Some(self.verdict(moves, chance));
        }
        let before = self.spent;
        self.draw();
        self.sound(&moves);
        self.forecast -= self.spent - before;
        self.stage = Stage::Forecasting(moves);
        None
    }

    fn draw(&mut self) {
        self.options.worlds.draw(&mut self.engine, &mut self.random, &mut self.world);
        self.meter.charge_moves(self.plan.rules(), 12);
    }

    /// Where some moves lead in the present world, if they can be made there.
    fn follow(&mut self, moves: &Moves) -> Option<State> {
        let mut state = self.world.clone();
        self.meter.charge_moves(self.plan.rules(), 2 * moves.len());
        for &mv in moves {
            let mv = transfer(mv, &self.sample, &self.world).0;
            self.engine.allows(&state, mv, &mut ()).then_some(())?;
            self.engine.apply(&mut state, mv, &mut ()).ok()?;
        }
        Some(state)
    }

    /// How well some moves do in the present world. A win that is found sooner counts for more,
    /// as it is likelier to be found without knowing the cards.
    fn sound(&mut self, moves: &Moves) -> f32 {
        let end = self.follow(moves);
        self.has_looked_ahead |=
            self.has_guesses() && end.as_ref().is_some_and(|end| !end.is_over());
        let (verdict, steps) =
            end.map_or((Sounding::Lost, 1), |end| self.plan.sound(&end, SOUNDING));
        self.spent += i64::from(steps);
        let counts = [true, verdict == Sounding::Won, matches!(verdict, Sounding::Within(_))];
        self.soundings.iter_mut().zip(counts).for_each(|(sum, counts)| *sum += u32::from(counts));
        match verdict {
            Sounding::Won => 1.0 - LATENESS * steps as f32 / SOUNDING as f32,
            Sounding::Lost => 0.0,
            Sounding::Within(distance) => {
                let nearer =
                    f32::from(*self.first_distance.get_or_insert(distance)) - f32::from(distance);
                (UNDECIDED + PER_DISTANCE * nearer).clamp(0.05, 0.7)
            }
        }
    }

    fn verdict(&self, moves: Moves, chance: Option<f32>) -> Verdict {
        let best = self.lines.best.map(|best| self.lines.lines[best].prospect);
        let is_stuck = chance != Some(1.0)
            && self.nominees.is_empty()
            && best.is_none_or(|best| best > Prospect::Gain);
        let in_base = |mv| transfer(mv, &self.sample, self.options.worlds.base());
        Verdict { moves: moves.into_iter().map(in_base).collect(), chance, is_stuck }
    }
}
