//! Puts a game on the table: resumed, dealt by number, or found to be winnable.

use std::collections::BTreeMap;

use creme_protocol::{Action, GameInfo, GameOption, Order, Seat, Start, TableInfo, Update};
use serde_json::json;

use super::App;
use crate::game::Game;
use crate::input::Page;
use crate::screens::Sheet;
use crate::settings::{Settings, Switch};

/// The new-game page, as far as it is filled in.
#[derive(Clone, Default)]
pub struct Form {
    pub order: Order,
    /// The deal as typed. With none, one is picked.
    pub deal: String,
    /// What the player should know about that deal.
    pub remark: Option<String>,
    /// Whether the game before had a bot, which may then take any seat.
    pub has_bot: bool,
}

impl Form {
    /// A server's version of a game may have other options than this program's.
    pub fn like(table: &TableInfo, game: &GameInfo) -> Form {
        let setting = |option: &GameOption| {
            let is_it =
                |it: &&(String, String)| it.0 == option.name && option.values.contains(&it.1);
            let usual = || (option.name.clone(), option.values[option.usual].clone());
            table.options.iter().find(is_it).cloned().unwrap_or_else(usual)
        };
        let (options, seats) = (game.options.iter().map(setting).collect(), table.seats.clone());
        let order = Order { game: table.game, options, seats, start: None };
        Form { order, has_bot: table.seats.contains(&Seat::Bot), ..Form::default() }
    }

    /// Makes the order's start what is typed, which the client may find to be no deal.
    pub fn read_deal(&mut self) {
        self.deal = self.deal.trim_start().chars().take(24).collect();
        self.order.start = (!self.deal.is_empty()).then(|| Start::Deal(self.deal.clone()));
    }

    /// The level of the computers that it seats, or of the first if they differ.
    pub fn level(&self, settings: &Settings) -> Seat {
        self.order.seats.iter().copied().find(|seat| seat.searches()).unwrap_or(settings.level)
    }

    /// Takes the client's word on it. An option may change the number of players.
    pub fn correct(&mut self, players: usize, remark: Option<String>, settings: &Settings) {
        let level = self.level(settings);
        self.order.seats.resize(players, level);
        self.remark = remark.filter(|_| !["m", "ms"].contains(&&*self.deal.to_lowercase()));
    }
}

impl App {
    pub(super) fn last_game(&mut self) -> Option<usize> {
        let name = self.client.setting("last_game")?;
        let index = self.games.iter().position(|game| name == game.stored_name)?;
        self.client.has_save(index).then_some(index)
    }

    fn options_key(&self, game: usize) -> String {
        format!("options.{}", self.games[game].stored_name)
    }

    /// Resumes a game, unless a particular one is asked for.
    pub(super) fn begin(
        &mut self,
        game: usize,
        options: Option<Vec<(String, String)>>,
        start: Option<Start>,
        seats: Option<Vec<Seat>>,
    ) {
        match (options, start, seats) {
            (None, None, None) => self.send(Action::Resume(game)),
            (options, start, seats) => {
                self.begin_anew(game, options, start, seats.unwrap_or_default())
            }
        }
    }

    pub(super) fn begin_anew(
        &mut self,
        game: usize,
        options: Option<Vec<(String, String)>>,
        start: Option<Start>,
        seats: Vec<Seat>,
    ) {
        // A numbered deal or a position means the same whatever was played before.
        let remembered = start.is_none().then(|| self.remembered_options(game)).flatten();
        let options = options.or(remembered).unwrap_or_default();
        let seats = if seats.is_empty() { self.usual_seats(game) } else { seats };
        self.start(Order { game, options, seats, start });
    }

    /// A person, and the computer at the chosen level in every other seat that the game may have.
    pub(super) fn usual_seats(&self, game: usize) -> Vec<Seat> {
        let mut seats = vec![Seat::Person];
        seats.resize(self.games[game].players.1, self.settings.level);
        seats
    }

    /// The options last played with, unless the game no longer has them.
    fn remembered_options(&mut self, game: usize) -> Option<Vec<(String, String)>> {
        let stored = self.client.setting(&self.options_key(game))?;
        let stored: BTreeMap<String, String> = serde_json::from_value(stored).ok()?;
        let exists = |(name, value): (&String, &String)| {
            self.games[game].options.iter().any(|it| it.name == *name && it.values.contains(value))
        };
        stored.iter().all(exists).then(|| stored.into_iter().collect())
    }

    pub(super) fn check_form(&mut self) {
        self.send(Action::Check(self.form.order.clone()));
    }

    pub(super) fn deal(&mut self) {
        let Some(game) = &self.game else { return };
        let is_ordered = self.is_at(Page::NewGame);
        let is_a_deal =
            |text: &str| text.trim().to_lowercase().trim_start_matches("ms").parse::<u64>().is_ok();
        // The sheet stays, with its word on what is wrong.
        if is_ordered && !self.form.deal.is_empty() && !is_a_deal(&self.form.deal) {
            return;
        }
        let same = Form::like(&game.table, &self.games[game.table.game]);
        self.start(if is_ordered { self.form.clone() } else { same }.order);
    }

    fn start(&mut self, order: Order) {
        self.show(None);
        if order.start.is_none() && self.settings.is_on(Switch::WinnableOnly) {
            self.send(Action::FindWinnable(order.clone()));
            self.finding = Some(order);
            self.show(Some(Sheet::waiting("Looking for a deal that can be won…")));
        } else {
            self.send(Action::Deal(order));
        }
    }

    pub(super) fn put_on_table(&mut self, table: TableInfo, first: Update) {
        self.learn_games();
        if table.company.is_some() {
            (self.game, self.focus) = (Some(Game::new(table, first, self.settings)), None);
            return self.sit_down();
        }
        self.forget_outing();
        self.client.set_setting("last_game", json!(self.games[table.game].stored_name));
        if !table.options.is_empty() && first.moves + first.undone == 0 {
            let options: BTreeMap<_, _> = table.options.iter().cloned().collect();
            self.client.set_setting(&self.options_key(table.game), json!(options));
        }
        self.chooser.note_played(table.game, &mut *self.client);
        (self.focus, self.is_new_table) = (None, true);
        let game = self.game.insert(Game::new(table, first, self.settings));
        if std::mem::take(&mut self.found_none) && game.can_solve() {
            game.say("No deal was found that is known to be winnable, so this is any deal.");
        }
    }

    /// Puts the sheet away. With no game to go back to, a search ends in any deal.
    pub(super) fn close(&mut self) {
        if self.is_at(Page::Friends) {
            self.settle_name();
        }
        self.show(None);
        if std::mem::take(&mut self.is_inviting) {
            self.send(Action::Stop);
        }
        if self.finding.is_some() {
            self.send(Action::Stop);
            self.finding.take_if(|_| self.game.is_some());
            self.end_finding(None);
        }
    }

    pub(super) fn end_finding(&mut self, found: Option<String>) {
        let Some(order) = self.finding.take() else { return };
        self.show(None);
        self.found_none = found.is_none();
        self.send(Action::Deal(Order { start: found.map(Start::Deal), ..order }));
    }
}
