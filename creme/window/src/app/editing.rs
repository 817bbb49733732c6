//! What the window does while an author edits the game that is on its table.

use creme_paint::font::Font;

use super::App;
use crate::geometry::rect;
use crate::input::Page;
use crate::scene::{Align, Scene};
use crate::screens::Chooser;
use crate::theme::{REFUSAL, TEXT};

/// The most of the window's height that a slip covers.
const SLIP_SHARE: f32 = 0.35;

impl App {
    /// An edit may have changed the game's name and options.
    pub(super) fn learn_games(&mut self) {
        if self.client.is_live() {
            self.games = self.client.games();
            self.chooser = Chooser::new(&self.games, &[]);
        }
    }

    pub(super) fn take_edit(&mut self, outcome: Result<String, String>) {
        self.slip = outcome.clone().err();
        self.slip.iter().for_each(|slip| creme_platform::announce(slip));
        let Ok(remark) = outcome else { return };
        self.learn_games();
        if self.is_at(Page::NewGame) {
            self.show(None);
        }
        self.rewrite_page();
        self.begin_frame();
        if let Some(game) = &mut self.game {
            // The cards are not dealt before one's eyes at each save.
            game.restyle(self.settings);
            if !remark.is_empty() {
                game.say(remark);
            }
        }
    }

    pub(super) fn draw_slip(&self, scene: &mut Scene) {
        let Some(slip) = &self.slip else { return };
        let (style, width) =
            (Font::Regular.at(14.0, TEXT), (self.window.w - 40.0).clamp(1.0, 760.0));
        let height = style.height(slip, width).min(self.window.h * SLIP_SHARE);
        // It hides the tools, which have keys, and not the cards.
        let text = rect((self.window.w - width) / 2.0, 12.0, width, height);
        scene.panel(text.inset(-12.0, -8.0), 12.0, REFUSAL);
        scene.paragraph(slip, text, style, Align::Left);
    }
}
