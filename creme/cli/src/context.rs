//! The game and the deals that the shared flags ask for.

use std::fmt::Display;
use std::sync::Arc;

use creme_core::Definition;
use creme_core::{CompiledRules, LayoutError, Load, Rules, Session, Start};
use serde::Serialize;
use serde_json::Value;

use super::arguments::DealRange;
use super::batch::Stopwatch;
use super::output::{self, counted};
use super::{Common, Deals, Error, input, note, seats};
use creme_computer::Seat;
use creme_host::board::{self, Board};
use creme_host::store::{Resumed, Store};
use creme_host::{BotCommand, Catalog};
use creme_platform as platform;

/// A file of many layouts gets no more remarks than this.
const MOST_REMARKS: usize = 5;

/// What every command starts from.
pub(super) struct Context {
    pub(super) definition: Definition,
    pub(super) choice: Vec<usize>,
    pub(super) rules: Arc<CompiledRules>,
    /// The processor time that making the rules took.
    pub(super) loading_seconds: f64,
    pub(super) json: bool,
    /// One for each player, if `--players` was given.
    pub(super) seats: Option<Vec<Seat>>,
    pub(super) bots: Vec<BotCommand>,
    pub(super) flags: Common,
    unseen: Unseen,
}

/// What a command does with the cards of a board that are given as `??`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unseen {
    MadeUp,
    /// It goes by what the player sees, so they must be out of sight.
    Hidden,
    /// It gives only verdicts, which must not rest on cards that were made up.
    Refused,
}

impl Unseen {
    fn check(self, board: &mut Board) -> Result<(), String> {
        match (self, board.unseen) {
            (_, 0) => {}
            (Self::MadeUp, unseen) => board.remarks.push(format!(
                "the cards that are missing fill the {unseen} `??`, in the order of the deck, \
                 so this is only one of the boards that it could be"
            )),
            (Self::Hidden, _) if !board.shows_unseen => {}
            (Self::Hidden, _) => {
                return Err("a card that is given as `??` lies face up, or is turned up at once. \
                    Advice goes by all that a player sees, so give that card"
                    .into());
            }
            (Self::Refused, unseen) => {
                return Err(format!(
                    "whether this board can be won depends on the {} given as `??`. \
                     Give every card, or use `solve`, which advises on such a board",
                    counted(unseen, "card")
                ));
            }
        }
        Ok(())
    }
}

/// The deals or layouts that a command works through. There is at least one.
pub(super) enum Starts {
    /// With `pro` they are FreeCell Pro's.
    Deals {
        first: u64,
        count: u64,
        pro: bool,
    },
    Layouts(Vec<Board>),
}

impl Starts {
    pub(super) fn len(&self) -> u64 {
        match self {
            Self::Deals { count, .. } => *count,
            Self::Layouts(layouts) => layouts.len() as u64,
        }
    }

    pub(super) fn get(&self, index: u64) -> Start {
        match self {
            Self::Deals { first, pro: true, .. } => Start::pro_deal(first + index),
            Self::Deals { first, .. } => Start::Deal(first + index),
            Self::Layouts(layouts) => Start::Layout(layouts[index as usize].layout.clone()),
        }
    }

    /// The deal's number, the layout's `id`, or else the layout's place in its file, from 1.
    pub(super) fn id(&self, index: u64) -> Value {
        match self {
            Self::Deals { .. } => self.get(index).deal_json().into(),
            Self::Layouts(layouts) => {
                layouts[index as usize].layout.id().cloned().unwrap_or_else(|| (index + 1).into())
            }
        }
    }

    /// How many cards were given as `??`.
    pub(super) fn unseen(&self, index: u64) -> usize {
        match self {
            Self::Deals { .. } => 0,
            Self::Layouts(layouts) => layouts[index as usize].unseen,
        }
    }

    /// The seed of random play: a deal's own number, so that `--deal` repeats a game of a range.
    pub(super) fn seed(&self, index: u64) -> u64 {
        match self {
            Self::Deals { first, .. } => first + index,
            Self::Layouts(_) => self.id(index).as_u64().unwrap_or(index),
        }
    }

    /// `deal 7` or `layout 7`, for people.
    pub(super) fn name(&self, index: u64) -> String {
        match self {
            Self::Deals { .. } => {
                format!("deal {}", self.get(index).deal_name().unwrap_or_default())
            }
            Self::Layouts(_) => format!("layout {}", self.id(index)),
        }
    }
}

pub(super) fn pick_game(collection: &Catalog, flags: &Common) -> Result<Option<usize>, Error> {
    let found = collection.find(flags.game.as_deref());
    Ok(found.map_err(|cause| format!("{cause}\n`--list` prints the names"))?)
}

pub(super) fn load_rules(game: &Definition, choice: &[usize]) -> Result<Arc<CompiledRules>, Error> {
    Ok(game.rules(choice).map_err(|finding| finding.message)?)
}

/// `Klondike (draw=3)`.
pub(super) fn full_title(rules: &Rules) -> String {
    let options: Vec<_> =
        rules.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
    if options.is_empty() {
        rules.title.clone()
    } else {
        format!("{} ({})", rules.title, options.join(", "))
    }
}

impl Context {
    pub(super) fn new(collection: &Catalog, flags: Common) -> Result<Self, Error> {
        let game = pick_game(collection, &flags)?;
        let game = game.ok_or("pick a game with `--game NAME`; `--list` prints the names")?;
        if flags.deal.is_some() && flags.layout.is_some() {
            return Err("give either `--deal` or `--layout`, not both".into());
        }
        let definition = collection.games[game].clone();
        let settings: Vec<_> = flags.set.iter().map(|(name, value)| (&**name, &**value)).collect();
        let choice = definition.program().choice(&settings)?;
        let stopwatch = Stopwatch::start();
        let rules = load_rules(&definition, &choice)?;
        let (loading_seconds, json) = (stopwatch.seconds(), flags.json);
        let seats = seats::for_each_seat("--players", &flags.players, &rules)?;
        let bots = seats::bots(&flags, seats.as_deref().unwrap_or_default())?;
        Ok(Self {
            definition,
            choice,
            rules,
            loading_seconds,
            json,
            seats,
            bots,
            flags,
            unseen: Unseen::MadeUp,
        })
    }

    pub(super) fn with_unseen(self, unseen: Unseen) -> Self {
        Self { unseen, ..self }
    }

    /// Whether the saved game is to go on: unless the flags ask for something that it is not.
    pub(super) fn wants_saved_game(&self, store: &Store) -> bool {
        let fits = |saved: Resumed| {
            (self.flags.set.is_empty() || saved.choice == self.choice)
                && self.seats.as_ref().is_none_or(|seats| *seats == saved.progress.seats)
        };
        let names_a_start = self.flags.deal.is_some() || self.flags.layout.is_some();
        !self.flags.describes_a_game()
            || !names_a_start && store.peek(&self.definition).is_some_and(fits)
    }

    /// What `--deals`, `--deal` or `--layout` names. Every layout is checked before work begins.
    pub(super) fn given_starts(&self, deals: &Deals) -> Result<Option<Starts>, Error> {
        Ok(match (&deals.deals, &self.flags.deal) {
            (Some(_), _) if self.flags.deal.is_some() || self.flags.layout.is_some() => {
                return Err("give only one of `--deals`, `--deal` and `--layout`".into());
            }
            (Some(range), _) | (None, Some(range)) => Some(self.numbered(range)?),
            (None, None) => self.layouts(usize::MAX)?.map(Starts::Layouts),
        })
    }

    fn numbered(&self, range: &DealRange) -> Result<Starts, Error> {
        let (first, last, pro) = (*range.numbers.start(), *range.numbers.end(), range.pro);
        if pro {
            Start::deal_of(&self.rules, &format!("ms{first}"))?;
        } else if let Some(caveat) = Start::Deal(last.min(first.max(1 << 31))).caveat(&self.rules) {
            note(caveat);
        }
        Ok(Starts::Deals { first, count: last - first + 1, pro })
    }

    /// The given starts, or else so many deals from a random one, which is shown.
    pub(super) fn starts(&self, deals: &Deals, count: u64) -> Result<Starts, Error> {
        Ok(self.given_starts(deals)?.unwrap_or_else(|| {
            let first = platform::random_deal();
            match count {
                1 => note(format_args!("Deal {first}")),
                _ => note(format_args!("Deals {first}-{}", first + count - 1)),
            }
            Starts::Deals { first, count, pro: false }
        }))
    }

    /// What `--deal` names, or the first position of `--layout`.
    pub(super) fn given_start(&self) -> Result<Option<Start>, Error> {
        Ok(match &self.flags.deal {
            Some(deal) => Some(self.numbered(deal)?.get(0)),
            None => self
                .layouts(1)?
                .and_then(|mut layouts| layouts.pop())
                .map(|it| Start::Layout(it.layout)),
        })
    }

    /// The given start, or else a random deal, which is shown.
    pub(super) fn start(&self) -> Result<Start, Error> {
        match self.given_start()? {
            Some(start) => Ok(start),
            None => Ok(self.starts(&Deals { deals: None }, 1)?.get(0)),
        }
    }

    fn layouts(&self, most: usize) -> Result<Option<Vec<Board>>, Error> {
        let Some(path) = &self.flags.layout else { return Ok(None) };
        let name = path.display().to_string();
        let text = input::Reader::open(path)?.text(&name, input::MAX_LAYOUT_FILE_BYTES)?;
        let fault = |error: LayoutError| format!("{name}: {error}");
        let mut boards = board::read(&self.rules, &text, most).map_err(fault)?;
        for board in &mut boards {
            self.unseen.check(board).map_err(|cause| fault(board.layout.error(cause)))?;
        }
        let remarks =
            boards.iter().flat_map(|it| it.remarks.iter().map(|text| it.layout.error(text)));
        for remark in remarks.clone().take(MOST_REMARKS) {
            note(output::printable(&format!("note: {}", fault(remark))));
        }
        if let more @ 1.. = remarks.skip(MOST_REMARKS).count() {
            note(format_args!("note: {name}: and {more} more like these"));
        }
        Ok(Some(boards))
    }

    pub(super) fn session(&self, start: Start) -> Result<Session, Error> {
        Ok(Session::new(self.rules.clone(), start).map_err(|error| error.to_string())?)
    }

    pub(super) fn print(&self, line: impl Display) -> Result<(), Error> {
        output::print(line)
    }

    pub(super) fn print_json(&self, value: &impl Serialize) -> Result<(), Error> {
        output::print_json(value)
    }
}
