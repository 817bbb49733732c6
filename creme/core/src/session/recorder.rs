//! Watches a move for what front ends need beyond its result.

use std::collections::HashSet;
use std::sync::Arc;

use crate::{Observer, PileId, State};

/// Each card's token.
pub(super) type Tokens = Arc<[u16]>;

/// More stages than this are not worth watching.
const MOST_STAGES: usize = 64;

/// Keeps what a move says, the cards' tokens and, if wanted, its stages.
#[derive(Default)]
pub(super) struct Recorder {
    tokens: Option<Tokens>,
    shuffled: Vec<PileId>,
    pub said: Vec<String>,
    heard: HashSet<String>,
    pub stages: Option<Vec<(State, Tokens)>>,
}

impl Recorder {
    pub fn new(tokens: Option<Tokens>, stages: bool) -> Self {
        Self { tokens, stages: stages.then(Vec::new), ..Self::default() }
    }

    /// The tokens now. At the start, and in a shuffled pile, they go by place.
    pub fn tokens(&mut self, state: &State) -> Tokens {
        let tokens = self.tokens.get_or_insert_with(|| {
            let cards = || (0..state.pile_count() as PileId).flat_map(|pile| state.cards(pile));
            let mut tokens = vec![0; cards().count()];
            (0..).zip(cards()).for_each(|(place, &card)| tokens[usize::from(card)] = place);
            tokens.into()
        });
        for cards in self.shuffled.drain(..).map(|pile| state.cards(pile)) {
            let tokens = Arc::make_mut(tokens);
            let mut in_order: Vec<u16> =
                cards.iter().map(|&card| tokens[usize::from(card)]).collect();
            in_order.sort_unstable();
            cards.iter().zip(in_order).for_each(|(&card, token)| tokens[usize::from(card)] = token);
        }
        tokens.clone()
    }
}

impl Observer for Recorder {
    fn shuffled(&mut self, pile: PileId) {
        self.shuffled.push(pile);
    }

    fn stage(&mut self, state: &State) {
        let tokens = self.tokens(state);
        if let Some(stages) = self.stages.as_mut().filter(|stages| stages.len() < MOST_STAGES) {
            stages.push((state.clone(), tokens));
        }
    }

    fn said(&mut self, message: String) {
        // A `when` rule runs again until nothing changes, and would say the same each time.
        if self.heard.insert(message.clone()) {
            self.said.push(message);
        }
    }
}
