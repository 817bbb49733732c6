//! What `play` shows, as text or as JSON.

use std::collections::HashSet;

use creme_protocol::{LogEntry, Move, Refusal, TableInfo, Update, View, table_json};
use serde_json::{Value, json};

use super::commands::Command;
use crate::Error;
use crate::output::{self, print, print_json, printable};
use crate::table::{self, Style};

pub(super) struct Screen {
    pub(super) style: Style,
    json: bool,
    /// The lines last shown. A listener hears only those that have changed.
    heard: HashSet<String>,
}

impl Screen {
    pub(super) fn new(plain: bool, json: bool) -> Self {
        let style = if json { Style::Uncoloured } else { Style::for_stdout(plain) };
        Self { style, json, heard: HashSet::new() }
    }

    pub(super) fn is_json(&self) -> bool {
        self.json
    }

    pub(super) fn say(&self, message: &str) -> Result<(), Error> {
        self.answer(message, json!({}))
    }

    /// A message that is not about the game, and so is kept out of JSON.
    pub(super) fn aside(&self, message: &str) -> Result<(), Error> {
        if !self.json {
            return print(message);
        }
        output::note(message);
        Ok(())
    }

    /// A message, with more keys if the output is JSON.
    pub(super) fn answer(&self, message: &str, mut keys: Value) -> Result<(), Error> {
        keys["message"] = json!(message);
        if self.json { print_json(&keys) } else { print(message) }
    }

    pub(super) fn complain(&self, cause: &str) -> Result<(), Error> {
        self.answer(
            &format!("{}\n`help` lists what you can type.", self.spoken(&printable(cause))),
            json!({ "error": cause }),
        )
    }

    pub(super) fn refuse(&self, number: usize, refusal: &Refusal) -> Result<(), Error> {
        let Refusal { message, rule, .. } = refusal;
        let why = match rule {
            Some((file, line)) if self.style != Style::Plain => {
                format!("{message} ({file}:{line})")
            }
            _ => self.spoken(message),
        };
        let line = rule.as_ref().map(|rule| rule.1);
        let refusal = json!({ "move": number, "message": message, "line": line });
        self.answer(&format!("Refused: {why}"), json!({ "refusal": refusal }))
    }

    /// A text that holds moves or cards, without their symbols if the style is plain.
    pub(super) fn spoken(&self, text: &str) -> String {
        if self.style == Style::Plain { table::speak(text) } else { text.to_owned() }
    }

    pub(super) fn prompt(&self, text: &str) -> Result<(), Error> {
        if self.json { Ok(()) } else { output::write(text) }
    }

    /// Has the next table shown in full.
    pub(super) fn forget(&mut self) {
        self.heard.clear();
    }

    /// Removes one player's cards from sight, and from what can be scrolled back to.
    pub(super) fn clear(&mut self) -> Result<(), Error> {
        self.forget();
        if table::takes_escapes() {
            self.prompt("\x1b[H\x1b[2J\x1b[3J")
        } else {
            self.prompt(&"\n".repeat(100))
        }
    }

    pub(super) fn show(&mut self, table: &TableInfo, latest: &Update) -> Result<(), Error> {
        if self.json {
            let moves = Vec::from_iter(latest.legal.iter().map(|(_, text)| &**text));
            return print_json(&table_json(table, &latest.view, &moves));
        }
        let mut lines = table::draw(table, &latest.view, self.style);
        lines.extend(how_to_press(&latest.view));
        let was_just_said = |text: &String| {
            latest.log.iter().any(|it| matches!(it, LogEntry::Said(it) if text.contains(it)))
        };
        lines.splice(..0, latest.setting.clone().filter(|it| !was_just_said(it)));
        if self.style != Style::Plain {
            return print(format_args!("\n{}", lines.join("\n")));
        }
        let standing = table::standing(table, &latest.view);
        let is_news = |line: &&String| !self.heard.contains(*line) || standing.contains(line);
        lines.iter().filter(is_news).try_for_each(|line| print(table::speak(line)))?;
        self.heard = lines.into_iter().collect();
        Ok(())
    }
}

/// A line for each button that its caption would not press.
fn how_to_press(view: &View) -> impl Iterator<Item = String> {
    let buttons = view.buttons.iter().filter(|button| button.enabled && button.mv != Move::Pass);
    let unclear = buttons.filter(|it| it.caption != it.name || Command::read(&it.name).is_some());
    unclear
        .map(|button| format!("For the button {}, type `press {}`.", button.caption, button.name))
}
