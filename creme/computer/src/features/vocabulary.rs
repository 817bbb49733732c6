//! What there is to describe in one game, as seen from each seat.

use creme_core::program::{Each, Kind};
use creme_core::rules::{Command, Op, Piece};
use creme_core::{CardId, Engine, NONE, PileId, PlayerId, Rules, State};

use super::cards::Cards;
use super::{Key, key};

/// A game with more values than this has only its first ones described.
const MOST_READINGS: usize = 64;
const MOST_MARKS: usize = 8;

/// The piles of one group that are a player's own, an ally's, a rival's or nobody's.
#[derive(PartialEq)]
pub(super) struct Area {
    pub key: Key,
    /// Whether only some players see into it.
    pub is_private: bool,
    pub is_own: bool,
    /// Whether the top cards of its piles are a matter of their own.
    pub has_tops: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Slot(usize),
    /// A `show`, and whose.
    Show(usize, usize),
}

/// A variable or a shown value: the game's, or that of one player or team.
pub(super) struct Reading {
    pub key: Key,
    pub kind: Kind,
    pub source: Source,
    pub is_own: bool,
    /// Whether it is shown to others only.
    pub is_secret: bool,
}

impl Reading {
    #[inline]
    pub fn read(&self, engine: &mut Engine, state: &State) -> i32 {
        match self.source {
            Source::Slot(slot) => state.variable(slot),
            Source::Show(show, subject) => engine.shown_value(state, show, subject),
        }
    }
}

/// A variable of each card, or of each pile.
pub(super) struct Mark {
    pub key: Key,
    pub kind: Kind,
    pub first_slot: usize,
}

/// The table from one seat.
pub(super) struct Outlook {
    pub areas: Vec<Area>,
    /// For each pile, its area and a name for it alone.
    pub piles: Vec<(usize, Key)>,
    /// A name for each player.
    pub players: Vec<Key>,
    pub readings: Vec<Reading>,
}

pub(crate) struct Vocabulary {
    pub(super) cards: Cards,
    pub(super) outlooks: Vec<Outlook>,
    pub(super) card_marks: Vec<Mark>,
    pub(super) pile_marks: Vec<Mark>,
    /// For each pile, whether everyone has seen the cards that lie face down in it.
    pub(super) remembered: Vec<bool>,
    pub(super) turns: Vec<Key>,
    pub(super) buttons: Vec<Key>,
    /// For each instruction of each block, the name of the choice that it opens.
    prompts: Vec<Vec<Key>>,
    /// For each list of words, their names, and the labels that are spelt the same.
    words: Vec<Vec<(Key, Option<usize>)>>,
}

fn are_allies(rules: &Rules, a: PlayerId, b: PlayerId) -> bool {
    a == b || rules.teams > 0 && rules.team_of(a) == rules.team_of(b)
}

impl Outlook {
    fn new(rules: &Rules, viewer: PlayerId) -> Self {
        let side = |player: PlayerId| match are_allies(rules, viewer, player) {
            true if player == viewer => key!("own"),
            true => key!("ally"),
            false => key!("rival"),
        };
        let seat = |player: PlayerId| {
            let ahead = (player.index() + rules.players - viewer.index()) % rules.players;
            side(player).at(if ahead > 1 && ahead + 1 == rules.players { 3 } else { ahead.min(2) })
        };
        let players: Vec<Key> = rules.player_ids().map(seat).collect();
        let (mut areas, mut piles) = (Vec::new(), Vec::new());
        for pile in &rules.piles {
            let group = pile.group.map(|group| &rules.groups[usize::from(group)]);
            let name = Key::of(group.map_or(&pile.name, |group| &group.name));
            let area = Area {
                key: pile.player.map_or(name, |player| name.and(side(player))),
                is_private: pile.audience.is_some(),
                is_own: pile.player == Some(viewer),
                has_tops: pile.player.is_none() && !pile.loose && pile.on_table,
            };
            let known = areas.iter().position(|it: &Area| it.key == area.key);
            let seats = if pile.player.is_some() { rules.players } else { 1 };
            let index =
                usize::from(pile.index) % group.map_or(1, |it| it.piles.len() / seats).max(1);
            let own =
                pile.player.map_or(name, |player| name.and(players[player.index()])).at(index);
            piles.push((known.unwrap_or(areas.len()), own));
            areas.extend(known.is_none().then_some(area));
        }
        let mut readings = Vec::new();
        let mut add = |name: &str, kind, each, private: bool, source: &dyn Fn(usize) -> Source| {
            let count = match each {
                Each::Game => 1,
                Each::Player => rules.players,
                Each::Team => rules.teams,
                Each::Card | Each::Pile => 0,
            };
            for (subject, &seat) in players.iter().enumerate().take(count) {
                let is_own = each != Each::Game && subject == rules.subject_for(each, viewer);
                let key = match each {
                    Each::Player => Key::of(name).and(seat),
                    _ => Key::of(name).at(is_own.into()),
                };
                let (source, is_secret) = (source(subject), private && !is_own);
                readings.push(Reading { key, kind, source, is_own, is_secret });
            }
        };
        for (index, show) in rules.shows.iter().enumerate() {
            if !matches!(show.value.op, Op::Var(_)) && !show.value.is_list {
                add(&show.name, show.kind, show.each, show.private, &|who| {
                    Source::Show(index, who)
                });
            }
        }
        for it in &rules.variables {
            let is_private = |show: &creme_core::rules::Show| {
                show.private && show.value.op == Op::Var(it.slots.start)
            };
            let private = rules.shows.iter().any(is_private);
            add(&it.name, it.kind, it.each, private, &|who| Source::Slot(it.slots.start + who));
        }
        readings.truncate(MOST_READINGS);
        Self { areas, piles, players, readings }
    }
}

impl Vocabulary {
    pub fn new(rules: &Rules, remembered: Vec<bool>) -> Self {
        let cards = Cards::new(&rules.deck);
        let marks = |each: Each| {
            let variables = rules.variables.iter().filter(|it| it.each == each).take(MOST_MARKS);
            let mark = |it: &creme_core::rules::Variable| Mark {
                key: Key::of(&it.name),
                kind: it.kind,
                first_slot: it.slots.start,
            };
            variables.map(mark).collect()
        };
        let names = |names: &[String]| names.iter().map(|name| Key::of(name)).collect();
        let prompt = |it: &creme_core::rules::Instruction| match &it.command {
            Command::Choose(choice) => choice.prompt.iter().fold(key!("choice"), |key, piece| {
                if let Piece::Words(words) = piece { key.and(Key::of(words)) } else { key }
            }),
            _ => Key::default(),
        };
        let word = |word: &String| {
            let mut labels = 0..rules.deck.label_count();
            let label = labels.find(|&label| rules.deck.label_name(label as u16) == word);
            (Key::of(word), label.map(|label| cards.of_label(label)))
        };
        Self {
            outlooks: rules.player_ids().map(|viewer| Outlook::new(rules, viewer)).collect(),
            card_marks: marks(Each::Card),
            pile_marks: marks(Each::Pile),
            remembered,
            turns: names(&rules.turn_names),
            buttons: names(&rules.buttons),
            prompts: rules.blocks.iter().map(|it| it.iter().map(prompt).collect()).collect(),
            words: rules.option_words.iter().map(|it| it.iter().map(word).collect()).collect(),
            cards,
        }
    }

    /// The name of the open choice.
    pub(super) fn prompt(&self, state: &State) -> Option<Key> {
        state.paused.as_ref().map(|paused| self.prompts[paused.block][paused.at])
    }

    /// A name for a value that is no number, and the subject that it stands for if there is one.
    pub(super) fn name(
        &self,
        rules: &Rules,
        viewer: PlayerId,
        kind: Kind,
        value: i32,
    ) -> (Key, Option<usize>) {
        let (outlook, index) = (&self.outlooks[viewer.index()], value as usize);
        let of_subject = |subject: usize| (self.cards.subjects[subject].key, Some(subject));
        match kind {
            _ if value == NONE => (key!("none"), None),
            Kind::Label(_) => of_subject(self.cards.of_label(index)),
            Kind::Card => of_subject(rules.deck.face_id(CardId::of(value))),
            Kind::Word(list) => self.words[usize::from(list)][index],
            Kind::Pile => (outlook.piles[PileId::of(value).index()].1, None),
            Kind::Player => (outlook.players[index], None),
            Kind::Team => (key!("team").at((index == rules.team_of(viewer)).into()), None),
            Kind::Turn => (self.turns[index], None),
            Kind::Number | Kind::Truth => (key!("value").at(index), None),
            Kind::Set | Kind::Entry => (key!("some"), None),
        }
    }
}
