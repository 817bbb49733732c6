//! Lists what the player to move could do. A *play* is a move with the answers to the choices that
//! it opens for the same player, since "Bid" alone says little.

use creme_core::program::Kind;
use creme_core::{CardId, Engine, Move, Observer, PileId, Rules, State};

use super::moves::Describer;
use super::{Features, Key, Scene, Vocabulary};
use crate::moves::{Step, drop_copies, thin_out};

const LONGEST: usize = 3;
/// Once there are so many plays, no more moves are followed through their choices.
const MOST_PLAYS: usize = 64;

/// The moves of a play.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Deed {
    moves: [Move; LONGEST],
    length: usize,
    /// One bit for each move that answers with a card.
    pub picks_cards: u8,
}

impl Deed {
    const NONE: Self = Self { moves: [Move::Pass; LONGEST], length: 0, picks_cards: 0 };

    /// One move alone.
    pub fn of(mv: Move, picks_card: bool) -> Self {
        Self { moves: [mv; LONGEST], length: 1, picks_cards: picks_card.into() }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.length]
    }
}

pub(crate) struct Play {
    pub deed: Deed,
    pub features: Features,
    /// The logarithm of how likely random moves are to make it.
    pub prior: f32,
    pub after: State,
    pub step: Step,
    /// Whether its outcome depends on what its player cannot see, and so is not described.
    pub(super) is_blind: bool,
    pub(super) cards_moved: usize,
}

/// Watches a move for anything that its player could not foresee.
struct Lookout<'a> {
    seen: &'a [bool],
    is_blind: bool,
    step: Step,
    cards_moved: usize,
}

impl Observer for Lookout<'_> {
    fn listens(&self) -> bool {
        false
    }

    fn follows_cards(&self) -> bool {
        true
    }

    fn moved(&mut self, card: CardId, _: PileId, _: PileId, _: bool) {
        self.cards_moved += 1;
        self.flipped(card);
    }

    fn flipped(&mut self, card: CardId) {
        self.is_blind |= !self.seen[card.index()];
    }

    fn shuffled(&mut self, pile: PileId) {
        self.step.shuffled(pile);
    }

    fn redealt(&mut self) {
        self.step.redealt();
    }

    fn round_ended(&mut self) {
        self.step.round_ended();
    }
}

/// The plays of one position. Their room is kept for the next.
#[derive(Default)]
pub(crate) struct Plays {
    room: Vec<Play>,
    count: usize,
    /// How many moves were made to find them.
    pub tried: usize,
    spare: Vec<Play>,
    answers: [Vec<Move>; LONGEST],
    pub(super) changes: Vec<i32>,
    /// The slots of the features that say how far a play falls short of an extreme.
    pub extremes: Vec<u16>,
}

impl Plays {
    pub fn all(&self) -> &[Play] {
        &self.room[..self.count]
    }

    pub fn all_mut(&mut self) -> &mut [Play] {
        &mut self.room[..self.count]
    }

    /// Finds the plays that begin with some moves, in a position that `scene` describes.
    pub fn list(
        &mut self,
        words: &Vocabulary,
        engine: &mut Engine,
        rules: &Rules,
        state: &State,
        scene: &Scene,
        moves: &[Move],
    ) {
        (self.count, self.tried) = (0, 0);
        let describer = Describer { words, rules, scene };
        self.branch(&describer, engine, state, None, moves);
        self.note_effects(&describer, engine, state);
    }

    fn branch(
        &mut self,
        describer: &Describer,
        engine: &mut Engine,
        state: &State,
        lead: Option<(&Play, Key)>,
        moves: &[Move],
    ) {
        let (rules, share) = (describer.rules, -(moves.len() as f32).ln());
        for &mv in moves {
            let mut play = self.spare.pop().unwrap_or_else(|| Play {
                deed: Deed::NONE,
                features: Features::default(),
                prior: 0.0,
                after: State::default(),
                step: Step::Made,
                is_blind: false,
                cards_moved: 0,
            });
            let cards_moved = lead.map_or(0, |lead| lead.0.cards_moved);
            let (seen, is_blind) = (&describer.scene.seen, state.is_sealed(rules));
            let mut lookout = Lookout { seen, is_blind, step: Step::Made, cards_moved };
            play.after.clone_from(state);
            self.tried += 1;
            if engine.apply(&mut play.after, mv, &mut lookout).is_err() {
                self.spare.push(play);
                continue;
            }
            (play.step, play.cards_moved) = (lookout.step, lookout.cards_moved);
            play.is_blind = lookout.is_blind || play.step != Step::Made || play.after.is_over();
            (play.deed, play.prior) = lead.map_or((Deed::NONE, 0.0), |it| (it.0.deed, it.0.prior));
            play.deed.picks_cards |= u8::from(state.chooses_cards(rules)) << play.deed.length;
            play.deed.moves[play.deed.length] = mv;
            (play.deed.length, play.prior) = (play.deed.length + 1, play.prior + share);
            play.features.0.clear();
            play.features.0.extend_from_slice(lead.map_or(&[], |lead| &lead.0.features.0));
            let name = lead.map(|lead| lead.1).unwrap_or_default();
            let name = describer.note_move(state, mv, name, &mut play.features);
            if self.goes_on(rules, state, &play) {
                let mut answers = std::mem::take(&mut self.answers[play.deed.length]);
                engine.candidates(&play.after, &mut answers);
                drop_copies(rules, &play.after, &mut answers);
                thin_out(&play.after, &mut answers);
                self.branch(describer, engine, &play.after, Some((&play, name)), &answers);
                self.answers[play.deed.length] = answers;
                self.spare.push(play);
                continue;
            }
            match self.room.get_mut(self.count) {
                Some(old) => self.spare.push(std::mem::replace(old, play)),
                None => self.room.push(play),
            }
            self.count += 1;
        }
    }

    /// Whether a play has opened a choice that its player can settle now, with one answer.
    fn goes_on(&self, rules: &Rules, before: &State, play: &Play) -> bool {
        let Some(paused) = &play.after.paused else { return false };
        let choice = paused.choice(rules);
        (!choice.several || choice.kind == Kind::Set)
            && !(play.is_blind || choice.sealed || play.after.is_choosing_blind())
            && play.after.me() == before.me()
            && play.deed.length < LONGEST
            && self.count < MOST_PLAYS
    }
}
