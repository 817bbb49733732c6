//! Draws one game of the chooser.

use creme_paint::font::Font;

use super::{CAPTION, Entry, Tile};
use crate::art::Icon;
use crate::geometry::{Rect, point};
use crate::input::Command;
use crate::scene::{Align, Scene};
use crate::theme::{INK, TEXT};
use crate::widgets::counted;

impl Entry {
    fn detail(&self, tile: &Tile) -> String {
        let help = Vec::from_iter(self.game.help.split_whitespace().take(12)).join(" ");
        match (&tile.save, self.game.players) {
            (Some(save), _) => {
                let deal = save.deal.as_ref().map(|deal| format!("Deal {deal} · "));
                deal.unwrap_or_default() + &counted(save.moves, "move")
            }
            _ if let Some(note) = &self.note => match self.record.is_empty() {
                true => note.clone(),
                false => format!("{} · {note}", self.record),
            },
            _ if !self.record.is_empty() => self.record.clone(),
            (None, (1, 1)) => help,
            (None, (fewest, most)) if fewest == most => format!("{most} players. {help}"),
            (None, (fewest, most)) => format!("{fewest} to {most} players. {help}"),
        }
    }

    /// `place` is the tile's among all that are listed.
    pub(super) fn draw(&self, scene: &mut Scene, tile: &Tile, place: usize, area: Rect) {
        let label = match &tile.save {
            Some(_) => format!("{}: {}", self.game.title, self.detail(tile)),
            None => self.game.title.clone(),
        };
        let lit = scene.control(&label, area, Command::Choose(place));
        if scene.clip.overlap(area) == 0.0 {
            return;
        }
        let mut caption = area;
        let picture = caption.cut_top(area.h - CAPTION).inset(4.0, 2.5).moved(point(0.0, 1.5));
        scene.panel(area, 10.0, scene.theme.panel);
        scene.panel(picture, 7.0, scene.theme.table.0.mixed(scene.theme.table.1, 0.25));
        self.preview.iter().for_each(|preview| preview.draw(scene, picture));
        let (width, colour) =
            if lit { (2.0, scene.theme.accent) } else { (1.0, scene.theme.faint(0.12)) };
        scene.outline(area, 10.0, width, colour);
        if self.is_in_progress && tile.save.is_none() {
            let corner = point(picture.right() - 42.0, picture.bottom() - 14.0);
            scene.pill("In progress", corner, 80.0, Font::Bold.at(11.0, INK), scene.theme.accent);
        }

        let mut caption = caption.inset(10.0, 5.0);
        let mut title = caption.cut_top(21.0);
        let star = Rect::around(title.cut_right(22.0).centre(), point(36.0, 36.0));
        // With no label it is no stop for the keys, which have `*` for it.
        let is_pointed_at = scene.control("", star, Command::Star(place));
        if self.is_favourite {
            scene.panel(star.inset(6.0, 6.0), 12.0, scene.theme.accent);
        }
        let faint = scene.theme.faint(if is_pointed_at { 1.0 } else { 0.45 });
        scene.icon(Icon::Star, star.centre(), 18.0, if self.is_favourite { INK } else { faint });
        scene.line(&self.game.title, title, Font::Bold.at(15.0, TEXT), Align::Left);
        scene.line(
            &self.detail(tile),
            caption,
            Font::Regular.at(12.0, scene.theme.faint(0.65)),
            Align::Left,
        );
    }
}
