//! Carries messages between the client and the rest of the window.

use creme_protocol::{Action, Event};

use super::{App, Pace};
use crate::game::Game;
use crate::input::Page;
use crate::screens::Sheet;

impl App {
    /// Sends an action, after all that the game on the table has to send.
    pub(super) fn send(&mut self, action: Action) {
        self.flush(true);
        self.client.send(action);
    }

    fn flush(&mut self, wants_clock: bool) {
        let actions = self.game.iter_mut().flat_map(|game| game.take_outbox(wants_clock));
        actions.for_each(|action| self.client.send(action));
    }

    /// Sends what is waiting and takes in what has come, until neither side has more to say.
    /// The client may work for about `slice` seconds.
    pub(super) fn exchange(&mut self, mut slice: f64) {
        loop {
            self.flush(false);
            let events = self.client.poll(std::mem::take(&mut slice));
            if events.is_empty() {
                return self.begin_frame();
            }
            events.into_iter().for_each(|event| self.hear(event));
        }
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Begun(table, first) => self.put_on_table(*table, *first),
            Event::NoSave(game) => self.begin_anew(game, None, None, Vec::new()),
            Event::Checked(players, remark) => {
                self.form.correct(players, remark, &self.settings);
                self.rewrite_page();
            }
            Event::Winnable(deal) => self.end_finding(deal),
            Event::Preview(table, view) => self.chooser.add_preview(&table, &view, &self.settings),
            Event::Invalid(cause) => {
                self.failure = Some(cause);
                if self.finding.take().is_some() || std::mem::take(&mut self.is_inviting) {
                    self.show(None);
                }
            }
            Event::Edited(outcome) => self.take_edit(outcome),
            Event::Invited(link) => self.join(link, None),
            Event::Company(company) => self.meet(company),
            Event::Parted(reason) => self.part(reason),
            // The table, which would say it, lies under a sheet.
            Event::Declined(reason) if self.is_at(Page::Friends) => {
                self.show(Some(Sheet::notice(&format!("{reason}."))));
            }
            Event::Notice(text) => self.notices.push(text),
            event => {
                if let Some(game) = &mut self.game {
                    game.hear(event);
                }
            }
        }
    }

    /// Does what is due at the table, working for about `slice` seconds at most.
    pub(super) fn play_on(&mut self, slice: f64) -> Pace {
        self.game.iter_mut().for_each(Game::keep_up);
        // A server does its own work, and wakes the window.
        let is_local = self.outing.is_none();
        self.exchange(if is_local { slice } else { 0.0 });
        self.game.iter_mut().for_each(Game::proceed);
        self.exchange(0.0);
        self.game.iter_mut().for_each(Game::pass_device);
        self.exchange(0.0);
        let is_busy = is_local && self.client.is_busy();
        self.game.as_mut().map_or(Pace::Idle, |game| game.end_frame(is_busy))
    }
}
