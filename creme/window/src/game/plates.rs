//! Each player's plate: who they are, and their values.

use creme_paint::font::Font;
use creme_protocol::{Pause, Shown, listed};

use super::Game;
use crate::geometry::{Rect, point};
use crate::scene::{Align, Scene};
use crate::theme::{GOOD, INK, TEXT};

impl Game {
    /// `You`, where one person plays, and otherwise `Player 2`.
    pub fn name_of(&self, player: usize) -> String {
        if self.table.people() == [player] { "You".into() } else { self.table.name(player) }
    }

    pub(super) fn names(&self, players: &[usize]) -> String {
        listed(&Vec::from_iter(players.iter().map(|&player| self.table.name(player))))
    }

    /// The name, and what else there is to know of a player: `Player 3 (computer, partner, dealer)`.
    fn title_of(&self, player: usize) -> String {
        let teams = &self.table.teams;
        let is_partner = player != self.nearest
            && teams.get(player).is_some_and(|&team| team == teams[self.nearest]);
        let kind = self.table.absence(player).or((self.viewer == Some(player)).then_some("you"));
        let roles = self.view.roles.iter().filter(|role| role.0 == player).map(|role| &*role.1);
        let notes =
            Vec::from_iter(kind.into_iter().chain(is_partner.then_some("partner")).chain(roles));
        match notes.is_empty() {
            true => self.table.name(player),
            false => format!("{} ({})", self.table.name(player), notes.join(", ")),
        }
    }

    pub(super) fn draw_plate(&self, scene: &mut Scene, player: usize) {
        let own = self.view.shown.iter().filter(|shown| shown.player == Some(player));
        let values = Vec::from_iter(own.filter_map(Shown::phrase)).join(" · ");
        let (title, area) = (self.title_of(player), self.plan.plates[player]);
        let (fill, ink) = match &self.pause {
            Some(Pause::Trick(taker)) if *taker == player => (GOOD, INK),
            None if self.view.movers.contains(&player) => (scene.theme.accent, INK),
            _ => (scene.theme.panel.faded(0.75), TEXT),
        };
        let fitting =
            |text: &str, most: f32| (area.w / (Font::Bold.width(text, 1.0) + 1.2)).clamp(8.0, most);
        let whole = if values.is_empty() { title.clone() } else { format!("{title} · {values}") };
        if values.is_empty() || fitting(&whole, 15.0) >= 12.0 {
            let style = Font::Bold.at(fitting(&whole, 15.0).floor(), ink);
            scene.pill(&whole, area.centre(), area.w, style, fill);
            return;
        }
        let styles = [&title, &values].map(|text| Font::Bold.at(fitting(text, 11.5), ink));
        let width = (styles[0].width(&title).max(styles[1].width(&values)) + 14.0).min(area.w);
        let mut plate = Rect::around(area.centre(), point(width, area.h - 2.0));
        scene.panel(plate, 9.0, fill);
        scene.line(&title, plate.cut_top(plate.h / 2.0).inset(3.0, 0.0), styles[0], Align::Centre);
        scene.line(&values, plate.inset(3.0, 0.0), styles[1], Align::Centre);
    }
}
