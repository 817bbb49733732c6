//! Makes what a server sends fit to show. A link may lead to a stranger's server.

use creme_protocol::wire::Reply;
use creme_protocol::{
    Answer, Company, Event, FaceId, LogEntry, Move, Pause, PileId, Place, Shown, Status, TableInfo,
    Update, View,
};
use serde_json::Value;

pub(crate) const NONSENSE: &str = "The server has sent something that makes no sense";

/// A server's message, in which no text can steer a terminal.
pub fn read_reply(text: &str) -> Option<Reply> {
    let mut json = serde_json::from_str(text).ok()?;
    defuse(&mut json);
    serde_json::from_value(json).ok()
}

fn defuse(json: &mut Value) {
    let steers = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    match json {
        Value::String(text) if text.contains(steers) => *text = text.replace(steers, "\u{fffd}"),
        Value::Array(items) => items.iter_mut().for_each(defuse),
        Value::Object(keys) => keys.values_mut().for_each(defuse),
        _ => {}
    }
}

/// An event with the players' names in its words. Moves stay as they are typed.
pub(crate) fn with_names(mut event: Event, company: &Company) -> Event {
    let name = &|text: &mut String| *text = company.with_names(text);
    match &mut event {
        Event::Begun(_, update) | Event::Update(update) => reword(update, name),
        Event::Refused(refusal) => name(&mut refusal.message),
        Event::Declined(reason) => name(reason),
        _ => {}
    }
    event
}

fn reword(update: &mut Update, name: &dyn Fn(&mut String)) {
    for entry in update.log.iter_mut().chain(&mut update.earlier) {
        match entry {
            LogEntry::Move { words: text, .. }
            | LogEntry::Noted(text)
            | LogEntry::Said(text)
            | LogEntry::Confided(text) => name(text),
            LogEntry::Trick(_) => {}
        }
    }
    update.rounds.iter_mut().for_each(|round| name(&mut round.title));
    for frame in &mut update.frames {
        if let Some(Pause::Round(_, said)) = &mut frame.pause {
            said.iter_mut().for_each(name);
        }
    }
    for view in update.frames.iter_mut().map(|it| &mut it.view).chain([&mut update.view]) {
        let of_piles = view.piles.iter_mut().flat_map(|pile| {
            pile.cards.iter_mut().flat_map(|card| &mut card.shown).chain(&mut pile.shown)
        });
        of_piles.chain(&mut view.shown).for_each(|shown| name(&mut shown.value));
        view.buttons.iter_mut().for_each(|button| name(&mut button.caption));
        view.stack.iter_mut().flat_map(|entry| &mut entry.targets).for_each(name);
        if let Some(choice) = &mut view.choice {
            let answers = choice.answers.iter_mut().map(|it| &mut it.1).chain(&mut choice.picked);
            answers.map(|answer| &mut answer.text).chain([&mut choice.prompt]).for_each(name);
        }
    }
}

/// Says whether an index names something of a table.
#[derive(Clone, Copy)]
struct Bounds<'a>(&'a TableInfo);

impl Bounds<'_> {
    fn player(self, player: usize) -> bool {
        player < self.0.players()
    }

    fn pile(self, pile: PileId) -> bool {
        usize::from(pile) < self.0.piles.len()
    }

    fn face(self, face: FaceId) -> bool {
        usize::from(face) < self.0.faces.len()
    }

    fn mv(self, mv: Move) -> bool {
        let target =
            if let Move::Put(_, pile) | Move::Click(pile) = mv { Some(pile) } else { None };
        mv.card().map(|card| card.pile).into_iter().chain(target).all(|pile| self.pile(pile))
    }

    fn view(self, view: &View) -> bool {
        let place = |place: &Place| self.pile(place.pile) && view.card(*place).is_some();
        let answer = |it: &Answer| {
            it.card.iter().chain(&it.cards).all(place) && it.pile.is_none_or(|it| self.pile(it))
        };
        let winners = if let Status::Won(winners) = &view.status { &winners[..] } else { &[] };
        let mut players = (view.movers.iter().chain(winners).copied().chain([view.me]))
            .chain(view.roles.iter().map(|role| role.0))
            .chain(view.shown.iter().filter_map(|it: &Shown| it.player))
            .chain(view.stack.iter().map(|entry| entry.player));
        let cards = view.piles.iter().flat_map(|pile| &pile.cards);
        let mut faces =
            cards.filter_map(|card| card.face).chain(view.stack.iter().map(|it| it.face));
        view.piles.len() == self.0.piles.len()
            && players.all(|player| self.player(player))
            && faces.all(|face| self.face(face))
            && view.buttons.iter().all(|button| self.mv(button.mv))
            && view.choice.iter().all(|choice| {
                choice.answers.iter().all(|it| self.mv(it.0) && answer(&it.1))
                    && choice.picked.iter().all(answer)
            })
    }
}

/// Whether all that a table refers to is there.
pub(crate) fn is_drawable(table: &TableInfo) -> bool {
    let (has, players) = (Bounds(table), table.players());
    let is_for_each = |count: usize, each: usize| count == 0 || count == each;
    players > 1
        && has.pile(table.stack_pile)
        && is_for_each(table.teams.len(), players)
        && is_for_each(table.first_scores.len(), players)
        && table.groups.iter().all(|group| usize::from(group.piles.end) <= table.piles.len())
        && table.faces.iter().all(|face| face.french.is_none_or(|it| (1..=13).contains(&it.0)))
        && table.piles.iter().all(|pile| {
            pile.player.is_none_or(|player| has.player(player))
                && pile.group.is_none_or(|group| usize::from(group) < table.groups.len())
                && is_for_each(pile.order.len(), table.faces.len())
        })
}

/// Whether all that an update refers to is at a table.
pub(crate) fn fits(update: &Update, table: &TableInfo) -> bool {
    let has = Bounds(table);
    let entry = |entry: &LogEntry| match entry {
        LogEntry::Move { player, .. } => has.player(*player),
        LogEntry::Trick(trick) => {
            has.player(trick.taker)
                && trick.cards.iter().all(|it| has.player(it.0) && has.face(it.1))
        }
        _ => true,
    };
    let pause = |pause: &Pause| match *pause {
        Pause::Trick(taker) => has.player(taker),
        Pause::Round(round, _) => round < update.rounds.len(),
    };
    has.view(&update.view)
        && update.viewer.is_none_or(|viewer| has.player(viewer))
        && update.frames.iter().all(|frame| has.view(&frame.view) && frame.pause.iter().all(pause))
        && update.legal.iter().all(|legal| has.mv(legal.0))
        && update.lifts.iter().all(|lift| has.pile(lift.pile))
        && update.log.iter().chain(&update.earlier).all(entry)
        && update.rounds.iter().all(|round| round.scores.len() == table.first_scores.len())
}

/// Whether an event can be the answer to an action.
pub(crate) fn is_answer(event: &Event, table: Option<&TableInfo>) -> bool {
    match (event, table.map(Bounds)) {
        (Event::Refused(_) | Event::Declined(_) | Event::Invalid(_) | Event::UnknownWord(_), _) => {
            true
        }
        (Event::Hint(mv, _) | Event::Advice(mv, _), Some(has)) => mv.is_none_or(|mv| has.mv(mv)),
        (Event::Unclear(place, piles), Some(has)) => {
            piles.iter().chain([&place.pile]).all(|&pile| has.pile(pile))
        }
        (Event::Named(piles), Some(has)) => {
            piles.iter().all(|(pile, face)| has.pile(*pile) && face.is_none_or(|it| has.face(it)))
        }
        _ => false,
    }
}
