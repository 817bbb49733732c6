//! `play`: a game in the terminal. It knows the game only through a [`Client`].

mod commands;
mod company;
mod help;
mod screen;

use std::io::{self, IsTerminal};

pub(super) use company::join;
use creme_host::store::Store;
use creme_host::{Host, HostOptions, Launch};
use creme_platform as platform;
use creme_protocol::{
    Action, Cause, Client, Event, LONGEST_PAUSE, LogEntry, Order, Seat, Start, Status, TableInfo,
    Trick, Update,
};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use screen::Screen;
use serde_json::{Value, json};

use super::output::counted;
use super::table::{Style, takes_escapes};
use super::{Context, Error, input, network};

/// Computer players that make this many moves with no person's between them may never finish.
const MOST_UNATTENDED_MOVES: usize = 20_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Use plain sentences and tell only what changes, for a screen reader
    #[arg(long)]
    plain: bool,
    /// Resume the saved game, and save after every move [default: when typing at a terminal]
    #[arg(long, overrides_with = "no_save")]
    save: bool,
    /// Neither resume nor save
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    pub(super) joining: network::Joining,
}

struct Terminal {
    client: Box<dyn Client>,
    table: TableInfo,
    /// The last word of the game.
    latest: Update,
    screen: Screen,
    /// Whether a person is typing, as against a script.
    interactive: bool,
    /// The person who last had the device.
    holder: Option<usize>,
    /// The news since a person last typed a move, for the next person to read.
    recent: Vec<String>,
    last_trick: Option<Trick>,
    /// Edits the line that a person types, and remembers the earlier ones.
    editor: Option<DefaultEditor>,
    /// Whether the deal's number is kept back until the game is over.
    awaits_deal: bool,
    /// Whether the table has been shown for the move that is to be made.
    is_shown: bool,
    /// The name that `look` was last given.
    looked_for: String,
    /// What a script is told by the exit status.
    fault: Option<Error>,
}

pub(super) fn run(context: &Context, args: &Args, folder: &str) -> Result<(), Error> {
    let interactive = io::stdin().is_terminal();
    let mut store = (args.save || interactive && !args.no_save).then(|| Store::open(folder));
    let resumes = store.as_ref().is_some_and(|store| context.wants_saved_game(store));
    // A game that is only watched is not worth a save, but one that has a save must finish it.
    let is_watched = context.seats.as_ref().is_some_and(|seats| !seats.contains(&Seat::Person));
    store.take_if(|_| is_watched && !resumes);

    // A deal goes to the host as it was typed, and the host says what there is to say of it.
    let deal = context.flags.deal.as_ref().map(|deal| {
        Start::Deal(format!("{}{}", if deal.pro { "ms" } else { "" }, deal.numbers.start()))
    });
    let launch = Launch {
        games: vec![context.definition.clone()],
        game: Some(0),
        choice: Some(context.choice.clone()),
        start: if deal.is_none() { context.given_start()? } else { None },
        ..Launch::default()
    };
    let opening = launch.opening();
    let order = Order {
        game: 0,
        options: opening.options.unwrap_or_default(),
        seats: context.seats.clone().unwrap_or_default(),
        start: deal.or(opening.start),
    };
    let options = HostOptions { is_scripted: !interactive, copy_numbers: true };
    let client = Box::new(Host::new(launch.games, store, options).with_bots(context.bots.clone()));
    let screen = Screen::new(args.plain, context.json);
    let mut terminal = Terminal::open(client, screen, interactive, order, resumes)?;
    terminal.converse()?;
    terminal.fault.filter(|_| !interactive).map_or(Ok(()), Err)
}

/// Sends an action, and waits for all that comes of it.
pub(super) fn exchange(client: &mut dyn Client, action: Action) -> Vec<Event> {
    client.send(action);
    let mut events = client.poll(0.0);
    while events.is_empty() && client.is_busy() {
        events = client.poll(1.0);
    }
    events
}

/// A deal in JSON: a number, or the text of one that is no plain number.
fn deal_json(deal: &str) -> Value {
    json!({ "deal": deal.parse::<u64>().map_or_else(|_| json!(deal), Value::from) })
}

impl Terminal {
    fn open(
        mut client: Box<dyn Client>,
        screen: Screen,
        interactive: bool,
        order: Order,
        resumes: bool,
    ) -> Result<Self, Error> {
        let mut events =
            if resumes { exchange(&mut *client, Action::Resume(order.game)) } else { Vec::new() };
        if !matches!(events.first(), Some(Event::Begun(..))) {
            events.splice(..0, exchange(&mut *client, Action::Deal(order)));
        }
        Self::begin(client, screen, interactive, events)
    }

    /// Begins with events of which the first puts a game on the table.
    fn begin(
        client: Box<dyn Client>,
        screen: Screen,
        interactive: bool,
        events: Vec<Event>,
    ) -> Result<Self, Error> {
        let (table, latest) = match events.first() {
            Some(Event::Begun(table, update)) => ((**table).clone(), (**update).clone()),
            Some(Event::Invalid(cause)) => return Err(cause.clone().into()),
            _ => return Err("the game did not begin".into()),
        };
        // A screen reader would read out each redrawing of the line.
        let edits =
            interactive && !screen.is_json() && screen.style != Style::Plain && takes_escapes();
        let mut terminal = Self {
            client,
            table,
            latest,
            screen,
            interactive,
            holder: None,
            recent: Vec::new(),
            last_trick: None,
            editor: edits.then(|| DefaultEditor::new().ok()).flatten(),
            awaits_deal: false,
            is_shown: false,
            looked_for: String::new(),
            fault: None,
        };
        terminal.follow(events)?;
        Ok(terminal)
    }

    fn converse(&mut self) -> Result<(), Error> {
        'typing: while !self.table.people().is_empty() {
            let asked = platform::now_seconds();
            let prompt = if self.screen.style == Style::Plain { "Your move? " } else { "> " };
            let line = self.read_line(prompt)?;
            self.client.send(Action::Clock((platform::now_seconds() - asked).min(LONGEST_PAUSE)));
            let Some(line) = line else { break };
            for (_, text) in input::lines(&line) {
                if self.obey(text)?.is_break() {
                    break 'typing;
                }
            }
        }
        self.act(Action::Save)
    }

    fn read_line(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        if let Some(editor) = &mut self.editor {
            return match editor.readline(prompt) {
                Ok(line) => {
                    // One person's moves are not for the next to page through.
                    if self.table.people().len() < 2 {
                        _ = editor.add_history_entry(&line);
                    }
                    Ok(Some(line))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(format!("cannot read standard input: {error}").into()),
            };
        }
        if self.interactive {
            self.screen.prompt(prompt)?;
        }
        Ok(input::stdin_line().map_err(|error| format!("cannot read standard input: {error}"))?)
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        let events = exchange(&mut *self.client, action);
        self.follow(events)
    }

    /// Tells of events, and of all that follows until a person has something to decide.
    /// If the game has changed, it then shows them the table.
    fn follow(&mut self, mut events: Vec<Event>) -> Result<(), Error> {
        let (mut has_changed, mut unattended) = (false, 0);
        self.recent.clear();
        loop {
            let is_ready = events.iter().any(|event| matches!(event, Event::Ready(_)));
            for event in events {
                has_changed |= matches!(event, Event::Begun(..) | Event::Update(_));
                self.hear(event)?;
            }
            events = match is_ready {
                true if unattended == MOST_UNATTENDED_MOVES && self.table.company.is_none() => {
                    let moves = MOST_UNATTENDED_MOVES;
                    return Err(format!(
                        "the game has not ended after {moves} moves by the computer"
                    )
                    .into());
                }
                true => exchange(&mut *self.client, Action::Proceed),
                false if self.client.is_busy() => self.client.poll(1.0),
                false => break,
            };
            unattended += usize::from(is_ready);
        }
        if has_changed && self.latest.next.is_none() && !std::mem::replace(&mut self.is_shown, true)
        {
            self.hand_on()?;
            self.disclose_deal()?;
            self.screen.show(&self.table, &self.latest)?;
        }
        Ok(())
    }

    fn hear(&mut self, event: Event) -> Result<(), Error> {
        match event {
            Event::Begun(table, update) => {
                self.table = *table;
                self.hear_update(*update)
            }
            Event::Update(update) => self.hear_update(*update),
            Event::Refused(refusal) => {
                self.fault.get_or_insert(Error::Refused(String::new()));
                self.screen.refuse(self.latest.moves + 1, &refusal)
            }
            Event::Declined(text) | Event::Notice(text) => self.screen.say(&text),
            Event::Invalid(cause) => self.misread(&cause),
            Event::Company(company) => {
                company::tell_news(&self.screen, &mut self.table.company, company)
            }
            Event::Parted(reason) => Err(reason.into()),
            Event::UnknownWord(word) => self.misread(&help::unknown(&self.table, &word)),
            answer => self.hear_answer(answer),
        }
    }

    fn hear_update(&mut self, update: Update) -> Result<(), Error> {
        self.is_shown &= update.leaves_open(&self.latest.legal);
        self.latest = update;
        if !matches!(self.latest.cause, Cause::Move(_) | Cause::Viewer) {
            let trick = |entry: &LogEntry| {
                if let LogEntry::Trick(it) = entry { Some(it.clone()) } else { None }
            };
            self.last_trick = self.latest.earlier.iter().rev().find_map(trick);
        }
        match self.latest.cause {
            Cause::Start => self.introduce()?,
            Cause::Undo(moves) => {
                self.screen.say(&format!("Took back {}.", counted(moves, "move")))?;
            }
            Cause::Move(_) | Cause::Redo | Cause::Viewer => {}
        }
        for entry in &self.latest.log {
            match entry {
                LogEntry::Move { words, .. } if words.is_empty() => {}
                LogEntry::Move { player, text, words, is_minor } => {
                    let words = self.screen.spoken(words);
                    if self.screen.is_json() || !is_minor {
                        self.screen.answer(&words, json!({ "player": player, "move": text }))?;
                    }
                    self.recent.extend((!is_minor).then_some(words));
                }
                LogEntry::Noted(text) | LogEntry::Said(text) => {
                    self.recent.push(self.screen.spoken(text));
                    self.screen.say(&self.screen.spoken(text))?;
                }
                LogEntry::Confided(text) => self.screen.say(&self.screen.spoken(text))?,
                LogEntry::Trick(trick) => self.last_trick = Some(trick.clone()),
            }
        }
        Ok(())
    }

    fn introduce(&mut self) -> Result<(), Error> {
        let title = help::full_title(&self.table);
        let resumed = if self.latest.moves == 0 { "" } else { ", resumed" };
        self.awaits_deal = self.latest.deal.is_none() && !self.table.is_from_layout;
        let (start, keys) = match &self.latest.deal {
            Some(deal) => (format!(", deal {deal}"), deal_json(deal)),
            None if self.table.is_from_layout => (", from a layout".to_owned(), json!({})),
            None => (String::new(), json!({})),
        };
        self.screen.answer(&format!("{title}{start}{resumed}. Type `help` for help."), keys)?;
        self.table.caveat.iter().try_for_each(|caveat| self.screen.say(caveat))?;
        if let [person] = self.table.people()[..]
            && self.table.players() > 1
        {
            self.screen.say(&format!("You are {}.", self.table.name(person)))?;
        }
        self.screen.forget();
        Ok(())
    }

    fn disclose_deal(&mut self) -> Result<(), Error> {
        let Some(deal) = self.latest.deal.as_ref().filter(|_| self.awaits_deal) else {
            return Ok(());
        };
        self.awaits_deal = false;
        self.screen.answer(&format!("This was deal {deal}."), deal_json(deal))
    }

    /// Among several people, has the one to move take the device. At the end nobody's cards show.
    fn hand_on(&mut self) -> Result<(), Error> {
        if self.table.people().len() < 2 {
            return Ok(());
        }
        let next = self.latest.view.movers.first().copied();
        let has_secrets = self.table.piles.iter().any(|pile| pile.private);
        if let Some(player) =
            next.filter(|_| next != self.holder && self.interactive && has_secrets)
        {
            if self.holder.is_some() {
                self.screen.clear()?;
                self.recent.iter().try_for_each(|text| self.screen.say(text))?;
            }
            let name = self.table.name(player);
            self.read_line(&format!("Pass the device to {name}, then press Enter. "))?;
        }
        if self.latest.view.status == Status::Playing {
            self.holder = next;
        }
        if self.latest.viewer == next {
            return Ok(());
        }
        exchange(&mut *self.client, Action::Hold(next)).into_iter().try_for_each(|it| self.hear(it))
    }

    fn misread(&mut self, cause: &str) -> Result<(), Error> {
        self.fault = Some(Error::Input(String::new()));
        self.screen.complain(cause)
    }
}
