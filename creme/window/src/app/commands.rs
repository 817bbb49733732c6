//! Carries out commands.

use creme_protocol::Action;

use super::{App, Form};
use crate::input::{Command, Page};
use crate::screens::{Sheet, friends, pages};
use creme_platform as platform;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Game(command) => {
                self.show(None);
                self.game.iter_mut().for_each(|game| game.command(command));
            }
            Command::Open(page) => {
                if let (Page::NewGame, Some(game)) = (page, &self.game) {
                    self.form = Form::like(&game.table, &self.games[game.table.game]);
                }
                self.outing.iter_mut().for_each(|outing| outing.is_copied = false);
                let sheet = self.page(page);
                self.show(sheet);
            }
            Command::Close => self.close(),
            Command::Chooser if self.games.len() > 1 => {
                self.send(Action::Leave);
                self.forget_outing();
                self.client.set_setting("last_game", "".into());
                (self.game, self.is_new_table) = (None, true);
                self.chooser.enter(&mut *self.client);
                self.show(None);
            }
            Command::Choose(tile) => {
                self.chooser.action(tile).into_iter().for_each(|it| self.send(it))
            }
            Command::Star(tile) => self.chooser.toggle_favourite(tile, &mut *self.client),
            Command::Filter(filter) => {
                self.chooser.set_filter(filter);
                self.show(None);
            }
            Command::CopyLink => {
                let link =
                    self.outing.as_ref().map(|it| it.link.clone()).or_else(platform::address);
                link.iter().for_each(|link| platform::copy_link(link));
                self.copied = link.filter(|_| !platform::IS_PAGE);
                if self.is_at(Page::Friends) {
                    self.outing.iter_mut().for_each(|outing| outing.is_copied = true);
                    self.rewrite_page();
                } else {
                    self.show(None);
                    self.game.iter_mut().for_each(|game| game.say("The link is copied."));
                }
            }
            Command::Invite => self.invite(),
            Command::Rejoin => self.rejoin(),
            Command::LeaveTable => self.leave_table(),
            Command::HandOver(seat) => self.send(Action::HandOver(seat)),
            Command::TakeBack => self.send(Action::TakeBack),
            Command::Rematch => self.send(Action::Rematch),
            Command::SetSpeed(index) => self.settings.set_speed(index, &mut *self.client),
            Command::Deal => self.deal(),
            Command::SetOption { option, value } => {
                let values = &self.games[self.form.order.game].options[option].values;
                self.form.order.options[option].1 = values[value].clone();
                self.check_form();
            }
            Command::SetSeat(player, seat) => self.form.order.seats[player] = seat,
            Command::SetLevel(index) => {
                self.settings.set_level(index, &mut *self.client);
                let computers = self.form.order.seats.iter_mut().filter(|seat| seat.searches());
                computers.for_each(|seat| *seat = self.settings.level);
            }
            Command::SetTheme(index) => self.settings.set_theme(index, &mut *self.client),
            Command::Toggle(switch) => self.settings.toggle(switch, &mut *self.client),
            Command::AskForText if platform::lacks_keyboard() => {
                let question = match self.sheet {
                    Some(_) if self.is_at(Page::Friends) => "Your name",
                    Some(_) => "Deal number",
                    None => "Search",
                };
                if let Some(answer) = platform::ask(question) {
                    self.edit(|text| *text = answer);
                }
            }
            Command::Quit => self.quitting = true,
            Command::Chooser | Command::AskForText | Command::Nothing => {}
        }
        match command {
            Command::SetTheme(_) | Command::SetSpeed(_) | Command::Toggle(_) => {
                self.game.iter_mut().for_each(|game| game.restyle(self.settings));
                self.chooser.restyle();
                self.rewrite_page();
            }
            Command::SetOption { .. } | Command::SetSeat(..) | Command::SetLevel(_) => {
                self.rewrite_page()
            }
            _ => {}
        }
    }

    pub(super) fn show(&mut self, sheet: Option<Sheet>) {
        sheet.iter().for_each(|sheet| platform::announce(&sheet.spoken()));
        (self.sheet, self.focus) = (sheet, None);
    }

    /// Changes the text of the field that is on screen, if there is one.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut String)) {
        match self.sheet.as_ref().map(|sheet| sheet.page) {
            Some(Some(Page::NewGame)) => {
                change(&mut self.form.deal);
                self.form.read_deal();
                self.check_form();
                self.focus = None;
                self.rewrite_page();
            }
            Some(Some(page @ (Page::Server | Page::Friends))) => {
                match self.outing.as_mut().filter(|_| page == Page::Friends) {
                    Some(outing) => outing.edit_name(change),
                    None => change(&mut self.server),
                }
                self.focus = None;
                self.rewrite_page();
            }
            None if self.game.is_none() => {
                self.chooser.edit_search(change);
                self.focus = None;
            }
            _ => {}
        }
    }

    fn page(&mut self, page: Page) -> Option<Sheet> {
        let mut sheet = match (page, &self.game) {
            (Page::Settings, game) => {
                pages::settings(&self.settings, game.as_ref().map_or("", |it| &it.caveat))
            }
            (Page::Families, _) => self.chooser.families_sheet(),
            (Page::Log, Some(game)) if game.table.players() > 1 => game.log_sheet(),
            (Page::Scores, Some(game)) if game.has_scores() => game.score_sheet(),
            (Page::LastTrick, Some(game)) => game.trick_sheet()?,
            (Page::Piles(only), Some(game)) => game.piles_sheet(only),
            (Page::Server, _) => friends::server(&self.server),
            (Page::Friends, game) => {
                friends::table(self.outing.as_ref()?, game.as_ref().map(|it| &*it.movers))
            }
            (Page::Keys, _) => pages::keys(),
            (Page::Statistics, game) => {
                let current = game.as_ref().map(|game| game.table.game);
                pages::statistics(current, &self.games, &mut *self.client)
            }
            (Page::Menu, Some(game)) => pages::menu(game, self.games.len() > 1),
            (Page::Rules, Some(game)) => pages::rules(&game.table),
            (Page::NewGame, Some(game)) => pages::new_game(
                &self.games[game.table.game],
                &self.form,
                &self.settings,
                &game.caveat,
                self.client.can_connect(),
            ),
            _ => return None,
        };
        sheet.page = Some(page);
        Some(sheet)
    }

    /// Brings the open page up to date, keeping the reader's place.
    pub(super) fn rewrite_page(&mut self) {
        if let Some(&Sheet { page: Some(page), scroll, .. }) = self.sheet.as_ref() {
            self.sheet = self.page(page).map(|sheet| Sheet { scroll, ..sheet });
        }
    }
}
