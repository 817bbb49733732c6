//! The client of games that run in this process.

mod reload;

use std::sync::Arc;
use std::task::Poll;

use creme_core::{CompiledRules, Definition, Load, PlayerId, Session, Start};
use creme_platform::random_deal;
use creme_protocol::{Action, Client, Event, GameInfo, Order, SaveInfo, Statistics, TableInfo};
use serde_json::Value;

use crate::adviser::DealFinder;
use crate::describe::{describe, game_info, rules_in_words};
use crate::game::Game;
use crate::store::{Progress, Store, Wanted};
use crate::{BotCommand, convert, view};

/// How a host treats its front end.
#[derive(Clone, Copy, Debug, Default)]
pub struct HostOptions {
    /// Whether moves come from a script, which has the passes of its own players in it.
    pub is_scripted: bool,
    /// Whether moves are written with copy numbers (`Bear#3`), as move lists have them.
    /// The number stays with a card out of sight, so this is not for a remote player.
    pub copy_numbers: bool,
}

/// Runs one game at a time for the people at one device.
pub struct Host {
    games: Vec<Definition>,
    store: Option<Store>,
    options: HostOptions,
    bots: Vec<BotCommand>,
    game: Option<Game>,
    finder: Option<DealFinder>,
    /// After an edit: the moves that could be made again, and those that could not.
    replayed: (Vec<String>, Vec<String>),
    events: Vec<Event>,
}

impl Host {
    /// A host with no game on the table. With no store, it keeps nothing.
    pub fn new(games: Vec<Definition>, store: Option<Store>, options: HostOptions) -> Self {
        Self {
            games,
            store,
            options,
            bots: Vec::new(),
            game: None,
            finder: None,
            replayed: Default::default(),
            events: Vec::new(),
        }
    }

    /// Names the programs that play the seats of bots.
    #[must_use]
    pub fn with_bots(self, bots: Vec<BotCommand>) -> Self {
        Self { bots, ..self }
    }

    /// The true game, which no front end can ask for through [`Client`].
    pub fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|game| &game.session)
    }

    fn begin(&mut self, index: usize, session: Session, progress: Progress, is_given: bool) {
        let rules = rules_in_words(session.rules());
        let game = self.game.insert(Game::new(session, progress, is_given, self.options));
        game.seat_bots(&self.bots);
        let seats = game.progress.seats.clone();
        let table = TableInfo { game: index, rules, seats, ..describe(&game.session) };
        self.events.push(Event::Begun(table.into(), game.first_update().into()));
    }

    fn definition(&self, index: usize) -> Result<&Definition, String> {
        self.games.get(index).ok_or_else(|| format!("there is no game number {index}"))
    }

    fn rules(&self, order: &Order) -> Result<Arc<CompiledRules>, String> {
        let game = self.definition(order.game)?;
        let settings: Vec<_> = order.options.iter().map(|it| (&*it.0, &*it.1)).collect();
        game.rules(&game.program().choice(&settings)?).map_err(|finding| finding.message)
    }

    fn deal(&mut self, order: Order) -> Result<(), String> {
        let rules = self.rules(&order)?;
        let given =
            order.start.as_ref().map(|start| convert::start_in(&rules, start)).transpose()?;
        let start = given.unwrap_or_else(|| Start::Deal(random_deal()));
        let session = Session::new(rules, start).map_err(|it| it.to_string())?;
        self.save(false);
        if let (Some(old), Some(store)) = (&mut self.game, &mut self.store) {
            store.abandon(old.session.rules().definition(), &old.session, &mut old.progress);
        }
        self.replayed = Default::default();
        let progress = Progress { seats: order.seats, ..Progress::default() };
        self.begin(order.game, session, progress, order.start.is_some());
        self.save(true);
        Ok(())
    }

    /// Says whether there was such a save.
    fn resume(&mut self, index: usize, wanted: Wanted) -> Result<bool, String> {
        let definition = self.definition(index)?.clone();
        self.save(false);
        let saved = self.store.as_mut().and_then(|store| store.resume_wanted(&definition, wanted));
        let Some(saved) = saved else { return Ok(false) };
        // Whoever names the deal knows it.
        self.begin(
            index,
            saved.session,
            saved.progress,
            matches!(wanted, Wanted::Like(_, Some(_))),
        );
        Ok(true)
    }

    fn open(&mut self, order: Order) -> Result<(), String> {
        let rules = self.rules(&order)?;
        let start = order.start.as_ref().map(|it| convert::start_in(&rules, it)).transpose()?;
        self.leave();
        if !self.resume(order.game, Wanted::Like(&rules.options, start.as_ref()))? {
            self.deal(order)?;
        }
        Ok(())
    }

    fn leave(&mut self) {
        self.save(true);
        if let (Some(game), Some(store)) = (self.game.take(), &mut self.store) {
            store.release(game.session.rules().definition());
        }
    }

    fn check(&self, order: &Order) -> Result<Event, String> {
        let rules = self.rules(order)?;
        let start = order.start.as_ref().map(|start| convert::start_in(&rules, start));
        let remark = start.and_then(|start| start.map_or_else(Some, |start| start.caveat(&rules)));
        Ok(Event::Checked(rules.players, remark))
    }

    /// A game that cannot be dealt has no preview.
    fn preview(&self, game: usize) -> Option<Event> {
        let rules = self.rules(&Order { game, ..Order::default() }).ok()?;
        let session = Session::new(rules, Start::Deal(1)).ok()?;
        let table = TableInfo { game, ..describe(&session) };
        Some(Event::Preview(table.into(), view(&session, Some(PlayerId::FIRST)).into()))
    }

    /// Saves the game if it has changed, or in any case.
    fn save(&mut self, in_any_case: bool) {
        if let (Some(game), Some(store)) = (&mut self.game, &mut self.store)
            && (std::mem::take(&mut game.is_unsaved) || in_any_case)
        {
            store.save(game.session.rules().definition(), &game.session, &mut game.progress);
        }
    }

    fn obey(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Deal(order) => self.deal(order)?,
            Action::ResumeSave(game, name) if self.resume(game, Wanted::Named(&name))? => {}
            Action::Resume(game) | Action::ResumeSave(game, _) => {
                if !self.resume(game, Wanted::Latest)? {
                    self.events.push(Event::NoSave(game));
                }
            }
            Action::Open(order) => self.open(order)?,
            Action::Check(order) => self.events.push(self.check(&order)?),
            Action::FindWinnable(order) => match self.rules(&order)? {
                rules if rules.players > 1 => self.events.push(Event::Winnable(None)),
                rules => self.finder = Some(DealFinder::new(rules, random_deal())),
            },
            Action::Stop if self.finder.is_some() => self.finder = None,
            Action::Preview(game) => self.events.extend(self.preview(game)),
            Action::Save => self.save(true),
            Action::Leave => self.leave(),
            action => {
                if let Some(game) = &mut self.game {
                    game.obey(action);
                    self.events.append(&mut game.events);
                }
            }
        }
        Ok(())
    }
}

impl Client for Host {
    fn send(&mut self, action: Action) {
        if let Err(cause) = self.obey(action) {
            self.events.push(Event::Invalid(cause));
        }
    }

    fn poll(&mut self, seconds: f64) -> Vec<Event> {
        match (&mut self.finder, &mut self.game) {
            _ if seconds <= 0.0 => {}
            (Some(finder), _) => {
                if let Poll::Ready(deal) = finder.find(seconds) {
                    self.finder = None;
                    self.events.push(Event::Winnable(deal.map(|number| number.to_string())));
                }
            }
            (None, Some(game)) => game.work(seconds),
            (None, None) => {}
        }
        self.events.extend(self.game.iter_mut().flat_map(|game| game.events.drain(..)));
        self.save(false);
        let notices = self.store.iter_mut().flat_map(Store::take_notices);
        self.events.extend(notices.map(Event::Notice));
        std::mem::take(&mut self.events)
    }

    fn is_busy(&self) -> bool {
        self.finder.is_some() || self.game.as_ref().is_some_and(Game::is_busy)
    }

    fn games(&self) -> Vec<GameInfo> {
        self.games.iter().map(game_info).collect()
    }

    fn has_save(&self, game: usize) -> bool {
        self.store.as_ref().is_some_and(|store| store.has_save(&self.games[game]))
    }

    fn saves(&self) -> Vec<SaveInfo> {
        self.store.as_ref().map_or(Vec::new(), |store| store.in_progress(&self.games))
    }

    fn statistics(&mut self, game: usize) -> Option<Statistics> {
        let it = self.store.as_mut()?.statistics(&self.games[game]);
        Some(Statistics {
            played: it.played,
            won: it.won,
            streak: it.streak,
            best_streak: it.best_streak,
            best_seconds: it.best_seconds,
            fewest_moves: it.fewest_moves,
        })
    }

    fn setting(&mut self, key: &str) -> Option<Value> {
        self.store.as_mut()?.setting(key)
    }

    fn set_setting(&mut self, key: &str, value: Value) {
        self.store.iter_mut().for_each(|store| store.set_setting(key, &value));
    }
}
