//! What one player may see of a position. Front ends draw this, never the state.

use std::collections::HashSet;
use std::sync::Arc;

use crate::engine::{At, Memory};
use crate::program::{Each, Kind};
use crate::rules::{FIRST_FREE, Show};
use crate::{CardId, Engine, Move, NONE, Observer, PileId, State, Status};

/// A position as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// One for each of [`crate::Rules::piles`].
    pub piles: Vec<PileView>,
    /// The player to move.
    pub me: usize,
    /// The index of the turn.
    pub turn: usize,
    /// How the game stands.
    pub status: Status,
    /// The values of the game and of its players.
    pub shown: Vec<Shown>,
    /// The turn's buttons.
    pub buttons: Vec<ButtonView>,
    /// The stack, oldest first.
    pub stack: Vec<EntryView>,
    /// The open choice.
    pub choice: Option<ChoiceView>,
}

/// A pile as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileView {
    /// Whether it is in sight. Its cards are listed, unseen, even if not.
    pub visible: bool,
    /// Bottom first.
    pub cards: Vec<CardView>,
    /// Its values.
    pub shown: Vec<Shown>,
}

/// A card as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardView {
    /// Follows the card from view to view until it is shuffled, and tells nothing of its face.
    pub token: u16,
    /// The card, if its face is seen.
    pub card: Option<CardId>,
    /// Whether it lies face up, which in another player's hand does not show it.
    pub face_up: bool,
    /// Whether it is turned.
    pub sideways: bool,
    /// Those of its values that are not 0, false or missing.
    pub shown: Vec<Shown>,
}

/// A value on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    /// Its name.
    pub name: String,
    /// Its value.
    pub value: String,
    /// The player whose value it is.
    pub player: Option<usize>,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ButtonView {
    /// What it says.
    pub label: String,
    /// The move that presses it.
    pub mv: Move,
    /// Whether the viewer may press it now.
    pub enabled: bool,
}

/// An entry of the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryView {
    /// Its card.
    pub card: CardId,
    /// The ability's description.
    pub text: String,
    /// Its controller.
    pub player: usize,
    /// What it is aimed at.
    pub targets: Vec<String>,
}

/// An open choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceView {
    /// The question.
    pub prompt: String,
    /// What is chosen.
    pub kind: Kind,
    /// Each answer and its words; none unless the viewer is to move.
    pub answers: Vec<(Move, String)>,
    /// What has been picked so far; nothing unless the viewer is to move.
    pub picked: Vec<String>,
}

/// Each card's token.
pub(crate) type Tokens = Arc<[u16]>;

/// More stages than this are not worth watching.
const MOST_STAGES: usize = 64;

/// Keeps what a move says, the cards' tokens and, if wanted, its stages.
#[derive(Default)]
pub(crate) struct Recorder {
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

struct Viewer<'a> {
    at: At<'a>,
    memory: Memory,
    player: Option<usize>,
}

impl Engine {
    /// A view. One of a stage within a move is not `settled`, and offers nothing.
    pub(crate) fn view(
        &mut self,
        state: &State,
        tokens: &[u16],
        player: Option<usize>,
        settled: bool,
    ) -> View {
        let rules = self.rules().clone();
        let player = player.or((rules.players == 1).then_some(0));
        let mut viewer =
            Viewer { at: At { rules: &rules, state }, memory: Memory::new(&rules), player };
        let to_move = settled && player == Some(state.me());
        let mut shown = viewer.values(Each::Game, 0);
        shown.extend((0..rules.players).flat_map(|seat| viewer.values(Each::Player, seat)));
        let mut buttons: Vec<(String, Move)> = Vec::new();
        for button in &rules.books[state.turn()].buttons {
            if buttons.iter().all(|known| known.1 != Move::Press(button.label)) {
                buttons.push((
                    rules.buttons[usize::from(button.label)].clone(),
                    Move::Press(button.label),
                ));
            }
        }
        buttons.extend(viewer.at.can_pass().then(|| ("Pass".into(), Move::Pass)));
        let button = |(label, mv)| ButtonView {
            label,
            mv,
            enabled: to_move && self.judge(state, mv, &mut ()).is_ok(),
        };
        View {
            buttons: buttons.into_iter().map(button).collect(),
            piles: (0..rules.piles.len() as PileId).map(|pile| viewer.pile(pile, tokens)).collect(),
            me: state.me(),
            turn: state.turn(),
            status: if settled { self.status(state) } else { Status::Playing },
            shown,
            stack: viewer.stack(),
            choice: viewer.choice(to_move),
        }
    }
}

impl Viewer<'_> {
    fn name(&mut self, kind: Kind, value: i32) -> String {
        self.memory.name(&self.at, self.player, kind, value)
    }

    fn evaluate(&mut self, show: &Show, subject: usize) -> Vec<i32> {
        self.memory.begin();
        self.memory.values[FIRST_FREE] = subject as i32;
        self.memory.with_list(&self.at, &show.value, <[i32]>::to_vec)
    }

    fn values(&mut self, each: Each, subject: usize) -> Vec<Shown> {
        let mut shown = Vec::new();
        for show in self.at.rules.shows.iter().filter(|show| show.each == each && !show.sideways) {
            let mut values = self.evaluate(show, subject);
            let is_blank = values.is_empty()
                || values == [0] && matches!(show.kind, Kind::Number | Kind::Truth);
            if is_blank && matches!(each, Each::Card | Each::Pile) {
                continue;
            }
            values.extend(values.is_empty().then_some(NONE));
            let names: Vec<String> =
                values.iter().map(|&value| self.name(show.kind, value)).collect();
            let player = (each == Each::Player).then_some(subject);
            shown.push(Shown { name: show.name.clone(), value: names.join(", "), player });
        }
        shown
    }

    fn pile(&mut self, pile: PileId, tokens: &[u16]) -> PileView {
        let At { rules, state } = self.at;
        let visible = pile != rules.deck_pile && self.memory.is_visible(&self.at, pile);
        let open = self.memory.sees_into(&self.at, self.player, pile);
        let card = |(height, &card): (usize, &CardId)| {
            let face_up = height >= state.face_down(pile);
            let seen = face_up && open;
            let mut turning =
                rules.shows.iter().filter(|show| seen && show.sideways && show.each == Each::Card);
            CardView {
                token: tokens[usize::from(card)],
                card: seen.then_some(card),
                face_up,
                sideways: turning
                    .any(|show| self.evaluate(show, card.into()).iter().any(|&value| value > 0)),
                shown: if seen { self.values(Each::Card, card.into()) } else { Vec::new() },
            }
        };
        let cards = state.cards(pile).iter().enumerate().map(card).collect();
        PileView {
            visible,
            cards,
            shown: if visible { self.values(Each::Pile, pile.into()) } else { Vec::new() },
        }
    }

    fn stack(&mut self) -> Vec<EntryView> {
        let At { rules, state } = self.at;
        let entry = |entry: &crate::Entry| {
            let ability = &rules.abilities[entry.ability];
            let targets = ability
                .targets
                .iter()
                .zip(entry.targets)
                .map(|(target, value)| self.name(target.1, value));
            EntryView {
                card: entry.card,
                text: ability.text.clone(),
                player: entry.player,
                targets: targets.collect(),
            }
        };
        state.stack().iter().map(entry).collect()
    }

    fn choice(&mut self, to_move: bool) -> Option<ChoiceView> {
        let paused = self.at.state.paused.as_ref()?;
        let choice = paused.choice(self.at.rules);
        if !to_move {
            let prompt = format!("Player {} is choosing", self.at.state.me() + 1);
            return Some(ChoiceView {
                prompt,
                kind: choice.kind,
                answers: Vec::new(),
                picked: Vec::new(),
            });
        }
        self.memory.restore(paused);
        let prompt = Some(self.memory.text(&self.at, self.player, &choice.prompt))
            .filter(|text| !text.is_empty());
        let mut words = |value| match choice.kind {
            Kind::Card if !self.memory.sees(&self.at, self.player, value as CardId) => {
                "a hidden card".into()
            }
            kind => self.name(kind, value),
        };
        let picked = paused.picked.iter().map(|&value| words(value)).collect();
        let answer =
            |mv| (mv, if let Move::Choose(value) = mv { words(value) } else { "Done".into() });
        let answers = paused.answers().map(answer).collect();
        Some(ChoiceView {
            prompt: prompt.unwrap_or("Choose".into()),
            kind: choice.kind,
            answers,
            picked,
        })
    }
}
