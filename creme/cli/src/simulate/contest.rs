//! Plays one game to its end.

use std::sync::Arc;

use creme_computer::{Opponent, Seat};
use creme_core::{CardId, CompiledRules, Engine, Move, PlayerId, Session, Start, State};
use creme_host::Bot;
use creme_host::adviser::wait;
use creme_protocol::player_name;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use super::usage::Usage;
use super::watcher::{Deeds, Watcher};
use crate::behaviour::mix;

/// How often every move is tried, to see which `forbid` refuses it.
const MOVES_BETWEEN_TRIALS: usize = 7;
/// After so many deals, only one in so many is searched for what is still unused.
const THOROUGH_DEALS: u64 = 100;

/// Who plays, and what is noted of it.
pub(super) struct Contest<'a> {
    pub rules: &'a Arc<CompiledRules>,
    pub lineup: &'a Lineup,
    pub notes_cards: bool,
    pub notes_moves: bool,
}

/// One game that is to be played.
pub(super) struct Fixture<'a> {
    pub start: Start,
    pub seed: u64,
    pub rotation: usize,
    /// How many deals come before.
    pub place: u64,
    /// What is known to be used, and need not be looked for.
    pub used: &'a Usage,
}

/// How a game went.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Record {
    pub winners: Vec<usize>,
    pub length: u32,
    /// False if it was given up.
    pub finished: bool,
    pub rounds: u32,
    /// By seat, if the game declares a score.
    pub scores: Vec<i32>,
    /// The legal moves that there were to choose from, over all moves.
    pub choices: u64,
    pub used: Usage,
    /// By seat, if the cards were followed.
    pub cards: Vec<Deeds>,
    /// If they were noted.
    #[serde(skip)]
    pub moves: Vec<String>,
    /// Why it was broken off. Such a game counts for nothing.
    #[serde(skip)]
    pub fault: Option<String>,
}

/// The card that a click may take in the open, as it does to buy one.
fn card_on_offer(state: &State, mv: Move) -> Option<CardId> {
    let Move::Click(pile) = mv else { return None };
    state.cards(pile).last().copied().filter(|_| state.face_down(pile) < state.count(pile))
}

impl Contest<'_> {
    /// Plays a game, unless it cannot start. `bots` go with the lineup's players.
    pub fn play(&self, fixture: Fixture, bots: &mut [Option<Bot>]) -> Result<Record, String> {
        let Fixture { start, seed, rotation, place, used } = fixture;
        let (rules, lineup) = (&**self.rules, self.lineup);
        let (mut engine, mut watcher) =
            (Engine::new(self.rules.clone()), Watcher::new(rules, used.clone()));
        let first = start.position(&mut engine, &mut watcher).map_err(|it| it.to_string())?;
        let is_thorough = place < THOROUGH_DEALS || seed.is_multiple_of(THOROUGH_DEALS);
        let seeks_cards = (is_thorough || !lineup.is_random()) && used.lacks_cards(rules);
        watcher.begin(&first, self.notes_cards || seeks_cards);
        let asks_judge = used.lacks_rules(rules, &["take", "place"]);
        let tries_all = is_thorough && used.lacks_rules(rules, &["forbid"]);

        let session = (!lineup.is_random()).then(|| Session::new(self.rules.clone(), start));
        let mut session = session.transpose().map_err(|it| it.to_string())?;
        let mut opponents = Vec::from_iter(
            lineup.players.iter().map(|it| Opponent::new(it.kind, it.budget.unwrap_or(0))),
        );
        let mut random =
            Pcg64Mcg::seed_from_u64(if rotation == 0 { seed } else { mix(seed, rotation as u64) });
        let (mut record, mut state) = (Record::default(), first.clone());
        let (mut made, mut moves) = (Vec::new(), Vec::new());
        engine.candidates(&state, &mut moves);
        loop {
            if moves.iter().any(|mv| matches!(mv, Move::Click(_) | Move::Press(_))) {
                moves.retain(|&mv| engine.does_something(&state, mv));
            }
            if moves.is_empty() || made.len() >= lineup.move_limit as usize {
                record.finished = moves.is_empty();
                break;
            }
            let (seat, number) = (state.me().index(), made.len() + 1);
            let player = lineup.player_at(seat, rotation);
            let chosen = match (&session, &mut bots[player]) {
                (Some(session), Some(bot)) if !session.legal_moves().is_empty() => {
                    let fault = |cause| format!("move {number}, by {}: {cause}", player_name(seat));
                    let answer = wait(|seconds| bot.choose(session, seconds));
                    answer.map_err(|cause| record.fault = Some(fault(cause))).ok()
                }
                (Some(session), None) if lineup.players[player].kind != Seat::Random => {
                    opponents[player].choose(session, random.random())
                }
                _ => Some(moves[random.random_range(0..moves.len())]),
            };
            let Some(mv) = chosen else { break };
            if asks_judge {
                engine.allows(&state, mv, &mut watcher);
            }
            // The seed staggers the trials, so that each point of a game gets some.
            let is_trial = (made.len() + seed as usize % 64).is_multiple_of(MOVES_BETWEEN_TRIALS);
            if tries_all && (made.is_empty() || is_trial) {
                watcher.usage.try_forbidden_moves(&mut engine, &state);
            }
            watcher.note_move(&state, mv);
            let offer = card_on_offer(&state, mv).map(|card| (card, state.pile_of(card)));
            let text = self.notes_moves.then(|| rules.move_text(&state, mv));
            if engine.apply(&mut state, mv, &mut watcher).is_err() {
                // A rollback is too rare to keep a copy for: the game so far is played again.
                state.clone_from(&first);
                made.iter().for_each(|&mv| _ = engine.apply(&mut state, mv, &mut ()));
                moves.retain(|&other| other != mv);
                continue;
            }
            if let Some((card, _)) = offer.filter(|&(card, pile)| state.pile_of(card) != pile) {
                watcher.usage.note_card(rules, card);
            }
            record.choices += moves.len() as u64;
            record.moves.extend(text);
            made.push(mv);
            if let Some(session) = &mut session {
                // The engine has just made it.
                _ = session.play(mv);
            }
            engine.candidates(&state, &mut moves);
        }
        if let Some(session) = &session {
            bots.iter_mut().flatten().for_each(|bot| bot.finish(session));
        }
        Ok(Record {
            winners: state.winning_players().map(PlayerId::index).collect(),
            length: made.len() as u32,
            rounds: watcher.rounds(),
            scores: engine.scores(&state),
            used: watcher.usage,
            cards: watcher.deeds,
            ..record
        })
    }
}
