//! The panels in the middle of the table: a round's end, the result and the curtain.

use creme_paint::font::Font;
use creme_protocol::{Pause, Status, listed};

use super::Game;
use super::prompts::game_button;
use crate::geometry::{Rect, point, rect};
use crate::input::{Command, GameCommand};
use crate::scene::{Align, Scene};
use crate::theme::TEXT;
use crate::widgets::{Button, clock, counted, flow};

const SCORE_LINE: f32 = 24.0;

/// A side, what it has just scored, and its total.
type Standing = [String; 3];

impl Game {
    /// Whether something lies over the table that takes the keys.
    pub fn is_covered(&self) -> bool {
        self.inspected.is_some()
            || self.shows_result()
            || self.shows_curtain()
            || self.shows_round()
    }

    pub(super) fn shows_result(&self) -> bool {
        let is_shown = self.celebrated || !self.is_animating();
        self.status != Status::Playing
            && !self.result_dismissed
            && is_shown
            && !self.awaits_next_round()
    }

    pub(super) fn shows_curtain(&self) -> bool {
        self.next_holder().is_some() && self.viewer.is_none()
    }

    /// Whether the table is held as a round left it.
    pub(super) fn awaits_next_round(&self) -> bool {
        matches!(self.pause, Some(Pause::Round(..)))
    }

    fn shows_round(&self) -> bool {
        self.awaits_next_round() && !self.result_dismissed
    }

    /// Each side's name and one of its players: the teams, or else the players.
    pub fn sides(&self) -> Vec<(String, usize)> {
        let team = |player: usize| self.table.teams.get(player).copied().unwrap_or(player);
        let players = 0..self.table.players();
        let side = |first: usize| {
            let members = players.clone().filter(|&it| team(it) == team(first));
            listed(&Vec::from_iter(members.map(|it| self.name_of(it))))
        };
        let firsts =
            players.clone().filter(|&player| (0..player).all(|it| team(it) != team(player)));
        firsts.map(|first| (side(first), first)).collect()
    }

    /// The scores after a round, the best first.
    fn standings(&self, round: usize) -> Vec<Standing> {
        let Some(scores) = self.rounds.get(round).map(|it| &it.scores).filter(|it| !it.is_empty())
        else {
            return Vec::new();
        };
        let mut sides = self.sides();
        sides.sort_by_key(|side| {
            i64::from(scores[side.1]) * if self.table.lowest_wins { 1 } else { -1 }
        });
        let before =
            round.checked_sub(1).map_or(&self.table.first_scores, |it| &self.rounds[it].scores);
        let standing = |(name, player): (String, usize)| {
            let gain = i64::from(scores[player]) - i64::from(before[player]);
            [name, format!("{gain:+}"), scores[player].to_string()]
        };
        sides.into_iter().map(standing).collect()
    }

    pub(super) fn draw_round(&self, scene: &mut Scene) {
        if let Some(Pause::Round(round, said)) = self.pause.as_ref().filter(|_| self.shows_round())
        {
            let buttons = [
                game_button("Continue", GameCommand::Continue).strong(),
                game_button("See the table", GameCommand::Dismiss),
            ];
            let title = self.rounds.get(*round).map_or("", |it| &it.title);
            self.draw_notice(scene, title, &said.join("\n"), &self.standings(*round), &buttons);
        }
    }

    pub(super) fn verdict(&self) -> String {
        match &self.status {
            Status::Won(_) if self.demonstrated => "The solver wins".to_owned(),
            Status::Won(winners) if self.has_person_won() && self.table.people().len() == 1 => {
                let is_shared = winners.len() > 1 && self.table.teams.is_empty();
                if is_shared { "You share the win" } else { "You win!" }.to_owned()
            }
            Status::Won(winners) if !winners.is_empty() => {
                format!("{} win{}", self.names(winners), if winners.len() == 1 { "s" } else { "" })
            }
            Status::Stuck => "No moves left".to_owned(),
            _ => "Game over".to_owned(),
        }
    }

    pub(super) fn draw_result(&self, scene: &mut Scene, in_collection: bool) {
        if !self.shows_result() {
            return;
        }
        let mut lines: Vec<String> = self.message.iter().map(|it| it.text.clone()).collect();
        let moves = counted(self.moves, "move");
        lines.push(format!("{moves} in {}", clock(self.seconds)));
        let mut buttons = vec![Button::new("New deal", Command::Deal).strong()];
        if self.table.company.is_some() {
            lines.extend(self.wait_for_friends());
            buttons = Vec::from_iter(self.rematch_button());
            buttons.push(Button::new("Leave", Command::LeaveTable));
        } else if !self.has_person_won() {
            buttons.push(game_button("Try again", GameCommand::Restart));
            if self.can_solve() {
                buttons.push(game_button("Last winnable position", GameCommand::Rewind));
            }
        } else if in_collection {
            buttons.push(Button::new("Other games", Command::Chooser));
        }
        buttons.push(game_button("See the table", GameCommand::Dismiss));
        self.draw_notice(scene, &self.verdict(), &lines.join("\n"), &[], &buttons);
    }

    pub(super) fn draw_curtain(&self, scene: &mut Scene) {
        if self.shows_curtain() {
            let name = self.next_holder().map(|it| self.table.name(it)).unwrap_or_default();
            let ready = game_button("Show my cards", GameCommand::Ready).strong();
            let (title, text) = (format!("{name}'s move"), format!("Pass the device to {name}."));
            self.draw_notice(scene, &title, &text, &[], &[ready]);
        }
    }

    /// Its buttons are the first that the keys reach. Of a long text, the start is left to the log.
    fn draw_notice(
        &self,
        scene: &mut Scene,
        title: &str,
        text: &str,
        scores: &[Standing],
        buttons: &[Button],
    ) {
        let stage = self.frame.stage;
        let heading =
            Font::Slab.at(if scores.is_empty() { 30.0 } else { 22.0 }, scene.theme.accent);
        let body = Font::Regular.at(if text.len() > 200 { 13.0 } else { 15.0 }, TEXT);
        let width = (stage.w - if scores.is_empty() { 110.0 } else { 60.0 }).clamp(180.0, 400.0);
        let row = flow(buttons, rect(0.0, 0.0, width, 0.0), Align::Centre).1;
        let fixed = heading.height(title, width) + SCORE_LINE * scores.len() as f32 + row + 62.0;
        let lines = body.font.wrap(text, body.size, width);
        let room = ((stage.h - fixed - 8.0) / body.line()).max(0.0) as usize;
        let lines = &lines[lines.len().saturating_sub(room)..];
        let size = point(width + 32.0, fixed + body.line() * lines.len() as f32);
        let panel = Rect::around(self.frame.table.centre(), size).kept_in(stage);
        scene.sheet(panel);
        let mut inside = panel.inset(16.0, 20.0);
        scene.paragraph(
            title,
            inside.cut_top(heading.height(title, width) + 4.0),
            heading,
            Align::Centre,
        );
        lines.iter().for_each(|line| {
            _ = scene.line(line, inside.cut_top(body.line()), body, Align::Centre)
        });
        inside.cut_top(6.0);
        for [name, gain, total] in scores {
            let mut line = inside.cut_top(SCORE_LINE);
            scene.panel(rect(line.x, line.y, line.w, 1.0), 0.0, TEXT.faded(0.1));
            scene.line(total, line.cut_right(60.0), Font::Bold.at(15.0, TEXT), Align::Right);
            scene.line(
                gain,
                line.cut_right(60.0),
                Font::Regular.at(14.0, scene.theme.faint(0.7)),
                Align::Right,
            );
            scene.line(name, line, Font::Regular.at(15.0, TEXT), Align::Left);
        }
        inside.cut_top(12.0);
        scene.buttons(buttons, inside, Align::Centre);
        scene.controls.rotate_right(buttons.len());
    }
}
