//! What each sheet says.

use creme_platform as platform;
use creme_protocol::{Client, GameInfo, Seat, Statistics, TableInfo, player_name};

use super::sheet::{Row, Sheet};
use crate::app::Form;
use crate::art::Icon;
use crate::game::Game;
use crate::input::{Command, GameCommand, Page};
use crate::settings::{SPEEDS, Settings, Switch};
use crate::theme::THEMES;
use crate::widgets::{Button, Look, clock, titled};

pub fn menu(game: &Game, in_collection: bool) -> Sheet {
    let item = |label, icon, command, key| Row::Item(Button::tool(label, icon, command), key);
    let mut rows = vec![
        item("New game", Icon::New, Command::Open(Page::NewGame), "N"),
        match game.table.company {
            Some(_) => item("Who is here", Icon::Link, Command::Open(Page::Friends), ""),
            None => {
                item("Restart this deal", Icon::Restart, Command::Game(GameCommand::Restart), "")
            }
        },
    ];
    if game.can_solve() {
        rows.extend([
            item("Last winnable position", Icon::Rewind, Command::Game(GameCommand::Rewind), "B"),
            item("Demonstration", Icon::Play, Command::Game(GameCommand::Demonstrate), "D"),
        ]);
    }
    if game.table.players() > 1 {
        rows.push(item("Log", Icon::Menu, Command::Open(Page::Log), "L"));
    }
    rows.extend(
        game.has_scores()
            .then(|| item("Scores", Icon::Statistics, Command::Open(Page::Scores), "S")),
    );
    let has_trick = game.log.last_trick.is_some();
    rows.extend(
        has_trick.then(|| item("Last trick", Icon::Rewind, Command::Open(Page::LastTrick), "T")),
    );
    rows.push(item("Look through the piles", Icon::Search, Command::Open(Page::Piles(None)), "P"));
    rows.extend(
        platform::IS_PAGE
            .then(|| item("Copy a link to this game", Icon::Link, Command::CopyLink, "")),
    );
    rows.extend([
        item("Rules", Icon::Rules, Command::Open(Page::Rules), "F1"),
        item("Statistics", Icon::Statistics, Command::Open(Page::Statistics), ""),
        item("Settings", Icon::Settings, Command::Open(Page::Settings), ""),
        item("Keys", Icon::Keys, Command::Open(Page::Keys), "K"),
    ]);
    rows.extend(in_collection.then(|| item("Other games", Icon::Games, Command::Chooser, "G")));
    rows.extend((!platform::IS_PAGE).then(|| item("Quit", Icon::Cross, Command::Quit, "Ctrl+Q")));
    rows.extend(game.can_solve().then(|| solver_note(&game.caveat)));
    Sheet::new("Menu", 380.0, rows)
}

fn solver_note(caveat: &str) -> Row {
    Row::Note(format!("All word of what can still be won comes from the solver.{caveat}"))
}

fn switch(label: &'static str, switch: Switch, settings: &Settings) -> Row {
    Row::Switch { label, on: settings.is_on(switch), command: Command::Toggle(switch) }
}

pub fn settings(settings: &Settings, caveat: &str) -> Sheet {
    let themes = THEMES.iter().enumerate().map(|(index, theme)| {
        Button::new(theme.name, Command::SetTheme(index))
            .look_if(theme == settings.theme, Look::Strong)
    });
    let speeds = SPEEDS.iter().enumerate().map(|(index, speed)| {
        Button::new(titled(speed.0), Command::SetSpeed(index))
            .look_if(index == settings.speed, Look::Strong)
    });
    let rows = vec![
        Row::Heading("Looks".into()),
        Row::Buttons(themes.collect()),
        switch("Four-colour suits", Switch::FourColours, settings),
        switch("Reduced motion", Switch::ReducedMotion, settings),
        switch("Seconds on the clock", Switch::ShowSeconds, settings),
        Row::Heading("How fast others move".into()),
        Row::Buttons(speeds.collect()),
        Row::Heading("Help".into()),
        switch("Send safe cards home", Switch::SafeHome, settings),
        switch("Finish a game that is plainly won", Switch::AutoFinish, settings),
        switch("Hints use only what I have seen", Switch::HonestHints, settings),
        switch("Say if the game can still be won", Switch::ShowOutlook, settings),
        switch("Winnable deals only", Switch::WinnableOnly, settings),
        solver_note(caveat),
    ];
    Sheet::new("Settings", 520.0, rows)
}

pub fn new_game(
    game: &GameInfo,
    form: &Form,
    settings: &Settings,
    caveat: &str,
    can_invite: bool,
) -> Sheet {
    let Form { order, deal, remark, has_bot } = form;
    let seats = &order.seats;
    let invite =
        || Row::Item(Button::tool("Play with friends", Icon::Link, Command::Invite), "by a link");
    let mut rows = Vec::from_iter((can_invite && seats.len() > 1).then(invite));
    for (option, declared) in game.options.iter().enumerate() {
        rows.push(Row::Heading(titled(&declared.name)));
        rows.extend(
            (!declared.help.is_empty()).then(|| Row::Note(declared.help.replace('\n', " "))),
        );
        let values = declared.values.iter().enumerate().map(|(value, text)| {
            Button::new(titled(text), Command::SetOption { option, value })
                .look_if(order.options[option].1 == *text, Look::Strong)
        });
        rows.push(Row::Buttons(values.collect()));
    }
    if seats.len() > 1 || *has_bot {
        rows.extend(seating(seats, form.level(settings), *has_bot));
    }
    rows.push(Row::Heading("Deal number".into()));
    rows.push(Row::Field { text: deal.clone(), prompt: "Any, or type one" });
    rows.extend(remark.clone().map(Row::Note));
    if seats.len() == 1 {
        rows.push(switch("Winnable deals only", Switch::WinnableOnly, settings));
        rows.extend((!caveat.is_empty()).then(|| Row::Note(caveat.trim().into())));
    }
    let footer =
        vec![Button::new("Cancel", Command::Close), Button::new("Deal", Command::Deal).strong()];
    Sheet { footer, ..Sheet::new("New game", 440.0, rows) }
}

/// The computer's level, and who takes each seat.
fn seating(seats: &[Seat], level: Seat, has_bot: bool) -> Vec<Row> {
    let is_mixed = seats.iter().any(|&seat| seat.searches() && seat != level);
    let levels = Seat::LEVELS.iter().enumerate().map(|(index, &(name, seat))| {
        Button::new(titled(name), Command::SetLevel(index))
            .look_if(seat == level && !is_mixed, Look::Strong)
    });
    let mut rows =
        vec![Row::Heading("How well the computer plays".into()), Row::Buttons(levels.collect())];
    for (player, &seated) in seats.iter().enumerate() {
        let computer = if seated.searches() { seated } else { level };
        let kinds = [("Person", Seat::Person), ("Computer", computer), ("Random", Seat::Random)];
        let kinds = kinds.into_iter().chain(has_bot.then_some(("Bot", Seat::Bot)));
        let buttons = kinds.map(|(label, seat)| {
            Button::new(label, Command::SetSeat(player, seat)).look_if(seat == seated, Look::Strong)
        });
        rows.extend([Row::Heading(player_name(player)), Row::Buttons(buttons.collect())]);
    }
    rows
}

pub fn rules(table: &TableInfo) -> Sheet {
    let by_author =
        table.help.split("\n\n").map(|text| text.split_whitespace().collect::<Vec<_>>());
    let mut rows: Vec<Row> = by_author.map(|words| Row::Paragraph(words.join(" "))).collect();
    for (heading, paragraphs) in &table.rules {
        rows.push(Row::Heading(heading.clone()));
        rows.extend(paragraphs.iter().cloned().map(Row::Paragraph));
    }
    Sheet::new(format!("Rules of {}", table.title), 680.0, rows)
}

fn share_won(record: &Statistics) -> String {
    format!("{:.0}%", 100.0 * f64::from(record.won) / f64::from(record.played.max(1)))
}

/// All figures of the game on the table, then a line for each game that has been played.
pub fn statistics(current: Option<usize>, games: &[GameInfo], client: &mut dyn Client) -> Sheet {
    let records: Vec<Statistics> =
        (0..games.len()).map(|game| client.statistics(game).unwrap_or_default()).collect();
    let mut rows = Vec::new();
    let best_time = |record: &Statistics| record.best_seconds.map_or("–".into(), clock);
    if let Some(game) = current {
        let record = &records[game];
        let figures = [
            ("Played", record.played.to_string()),
            ("Won", format!("{} ({})", record.won, share_won(record))),
            ("Wins in a row", record.streak.to_string()),
            ("Most in a row", record.best_streak.to_string()),
            ("Best time", best_time(record)),
            ("Fewest moves", record.fewest_moves.map_or("–".into(), |it| it.to_string())),
        ];
        rows.push(Row::Heading(games[game].title.clone()));
        rows.extend(figures.map(|(name, value)| Row::Figures(vec![name.into(), value])));
    }
    if games.len() > 1 && (current.is_none() || records.iter().any(|it| it.played > 0)) {
        rows.push(Row::Heading("All games".into()));
        rows.push(Row::Figures(["", "Played", "Won", "Best"].map(String::from).into()));
        for (game, record) in games.iter().zip(&records) {
            let name = game.title.clone();
            let cells = vec![name, record.played.to_string(), share_won(record), best_time(record)];
            rows.extend((record.played > 0).then_some(Row::Figures(cells)));
        }
    }
    Sheet::new("Statistics", 480.0, rows)
}

pub fn keys() -> Sheet {
    let keys = [
        ("Arrows", "Go from pile to pile, and through a pile's cards"),
        ("Tab", "Go to the next card that can move, or the next pile that takes what you hold"),
        ("Enter", "Send the card to its best place, click the pile, or play the hint"),
        ("Space", "Pick cards up, and put them down"),
        ("1 to 9", "Press one of the game's own buttons, or type the number to choose"),
        ("Esc", "Put back, cancel a choice, close, or open the menu"),
        ("U, Ctrl+Z", "Undo"),
        ("R, Ctrl+Y", "Redo"),
        ("H", "Hint"),
        ("B", "Back to the last position that can be won"),
        ("D", "Demonstration"),
        ("L, S, T", "The log, the scores, the last trick"),
        ("P", "Look through the piles"),
        ("N", "New game"),
        ("G", "Other games"),
        ("F1, ?", "Rules"),
        ("M", "Menu"),
    ];
    Sheet::new("Keys", 520.0, keys.map(|(key, text)| Row::Term(key, text)).into())
}
