//! A game on the table: what the player has been told of it, and what they do with it.

mod bars;
mod dial;
mod friends;
mod help;
mod keyboard;
mod log;
mod motion;
mod notices;
mod plates;
mod pointer;
mod prompts;
mod records;
mod report;
mod selection;
mod stages;
mod table;
mod tracking;
mod turns;
mod updates;

use std::collections::VecDeque;

use creme_platform as platform;
use creme_protocol::{
    Action, Automatic, Move, Outlook, Pause, Picking, PileId, Place, Question, Round, Status,
    TableInfo, Update, View,
};

use super::geometry::{Point, Rect};
use super::input::{GameCommand, Page};
use super::layout::{Layout, Plan};
use super::looks::Looks;
use super::settings::Settings;
use bars::Frame;
use dial::Dial;
use keyboard::Cursor;
use log::Log;
use motion::Motion;
use selection::Pick;
use stages::Stage;
use tracking::{SpriteId, Sprites, Tracker};

/// What the player is doing with the cards.
#[derive(Default)]
enum Hand {
    #[default]
    Empty,
    /// Down on a pile, and not yet moved far.
    Pressing {
        pile: PileId,
        index: Option<usize>,
        at: Point,
    },
    Dragging {
        place: Place,
        from: Point,
        offset: Point,
        targets: Vec<PileId>,
    },
    /// Picked up with the keyboard, or by a tap that did not say where to.
    Holding {
        place: Place,
        targets: Vec<PileId>,
    },
}

struct Message {
    text: String,
    is_refusal: bool,
}

pub struct Game {
    pub table: TableInfo,
    /// What the client has yet to be sent.
    outbox: Vec<Action>,
    /// The time played, and how much of it the client has not been told.
    pub seconds: f64,
    untold_seconds: f64,
    settings: Settings,
    looks: Looks,
    now: f64,

    /// Whose cards may be shown: nobody's while the device is being passed.
    viewer: Option<usize>,
    /// Whose seat is at the bottom.
    nearest: usize,
    /// What is on show, which is the present unless stages are still to come.
    view: View,
    sprites: Sprites,
    /// Why that stays on show, if it is a moment of note.
    pause: Option<Pause>,
    stages: VecDeque<Stage>,
    /// The cards that have come into the viewer's hand since their last move.
    arrivals: Vec<SpriteId>,
    tracker: Tracker,
    stage_seconds: f64,
    /// The time that it takes to read of the last move.
    reading_seconds: f64,
    /// When the next stage, or the next move that no person makes, is due.
    due: f64,

    // The present position, as the last update told it.
    status: Status,
    pub movers: Vec<usize>,
    legal: Vec<(Move, String)>,
    picking: Option<Picking>,
    can_cancel: bool,
    lifts: Vec<Place>,
    rounds: Vec<Round>,
    setting: Option<String>,
    /// What is added to the solver's advice, if it knows more than the player.
    pub caveat: String,
    moves: usize,
    undone: usize,
    pub deal: Option<String>,
    next: Option<Automatic>,
    /// Whether the move of `next` waits only to be shown.
    is_ready: bool,

    frame: Frame,
    plan: Plan,
    /// Which piles were in sight when the plan was made.
    planned_for: Vec<bool>,
    layout: Layout,
    motion: Motion,

    hand: Hand,
    /// Where the mouse is. A finger does not hover.
    hover: Option<Point>,
    by_touch: bool,
    /// Where and when a tap last moved a card.
    last_tap: Option<(Point, f64)>,
    cursor: Option<Cursor>,
    dial: Dial,
    selection: Vec<Pick>,
    pub log: Log,
    /// A sheet that a tap on the table asks for.
    pub wanted_page: Option<Page>,
    /// The card that is shown large, with its abilities.
    inspected: Option<Place>,
    /// The card that the player last tried to play.
    played: Option<Place>,
    message: Option<Message>,
    result_dismissed: bool,
    celebrated: bool,
    /// Whether the last move was part of a demonstration.
    demonstrated: bool,

    /// The question that has not been answered yet.
    question: Option<Question>,
    outlook: Option<Outlook>,
    hint: Option<Move>,
}

impl Game {
    pub fn new(table: TableInfo, first: Update, settings: Settings) -> Game {
        let mut game = Game {
            outbox: Vec::new(),
            seconds: first.seconds,
            untold_seconds: 0.0,
            settings,
            looks: Looks::new(&table, &settings),
            now: 0.0,
            viewer: None,
            nearest: table.people().first().copied().unwrap_or(0),
            view: View::default(),
            sprites: Sprites::new(),
            stages: VecDeque::new(),
            tracker: Tracker::default(),
            pause: None,
            arrivals: Vec::new(),
            stage_seconds: 0.0,
            reading_seconds: 0.0,
            picking: None,
            can_cancel: false,
            rounds: Vec::new(),
            setting: None,
            caveat: String::new(),
            selection: Vec::new(),
            log: Log::default(),
            wanted_page: None,
            due: 0.0,
            status: Status::Playing,
            movers: Vec::new(),
            legal: Vec::new(),
            lifts: Vec::new(),
            moves: 0,
            undone: 0,
            deal: None,
            next: None,
            is_ready: false,
            frame: Frame::default(),
            plan: Plan::default(),
            planned_for: Vec::new(),
            layout: Layout::default(),
            motion: Motion::default(),
            hand: Hand::Empty,
            hover: None,
            by_touch: false,
            last_tap: None,
            cursor: None,
            dial: Dial::default(),
            inspected: None,
            played: None,
            message: None,
            result_dismissed: false,
            celebrated: false,
            demonstrated: false,
            question: None,
            outlook: None,
            hint: None,
            table,
        };
        game.update(first);
        game
    }

    /// What the client is to be sent. The clock goes along with it, or alone if wanted.
    pub fn take_outbox(&mut self, wants_clock: bool) -> Vec<Action> {
        if self.untold_seconds > 0.0 && (wants_clock || !self.outbox.is_empty()) {
            self.outbox.insert(0, Action::Clock(std::mem::take(&mut self.untold_seconds)));
        }
        std::mem::take(&mut self.outbox)
    }

    pub fn restyle(&mut self, settings: Settings) {
        self.settings = settings;
        self.looks = Looks::new(&self.table, &settings);
        self.arrange();
        self.motion.settle();
    }

    /// Brings the clock and the layout up to date. Time after `away_from` is not counted.
    pub fn begin_frame(&mut self, window: Rect, now: f64, away_from: f64) {
        if self.is_timed() && self.frame.window.w > 0.0 {
            let passed = (now.min(away_from) - self.now).max(0.0);
            self.seconds += passed;
            self.untold_seconds += passed;
        }
        self.now = now;
        if self.frame.window != window {
            let is_deal = self.frame.window.w == 0.0;
            self.frame = Frame::new(window, &self.table);
            self.replan();
            if is_deal {
                self.due = now + 0.8;
            } else {
                self.motion.settle();
                self.celebrated = self.result_dismissed;
            }
        }
    }

    pub fn is_timed(&self) -> bool {
        self.is_playing() && self.moves > 0
    }

    fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    fn is_legal(&self, mv: Move) -> bool {
        self.legal.iter().any(|legal| legal.0 == mv)
    }

    pub fn is_animating(&self) -> bool {
        !self.stages.is_empty() && !self.awaits_next_round() || self.is_sliding()
    }

    pub fn is_sliding(&self) -> bool {
        self.motion.is_moving(self.now)
    }

    pub fn command(&mut self, command: GameCommand) {
        self.message = None;
        self.interrupt();
        match command {
            GameCommand::Play(mv) => self.attempt(mv),
            GameCommand::Dial(place) => self.turn_dial(place),
            GameCommand::Gather(place) => {
                self.pick_for(Move::Choose(place)).into_iter().for_each(|pick| self.toggle(pick));
            }
            GameCommand::Confirm => self.confirm(),
            GameCommand::Cancel => self.outbox.push(Action::Cancel),
            GameCommand::Continue => {
                self.result_dismissed = false;
                self.next_stage();
            }
            GameCommand::Undo if self.moves == 0 => self.refuse("There is nothing to undo"),
            GameCommand::Undo => self.outbox.push(Action::Undo),
            GameCommand::Redo => self.outbox.push(Action::Redo),
            GameCommand::Restart => self.outbox.push(Action::Restart),
            GameCommand::Hint => self.ask(self.hint_question()),
            GameCommand::Rewind => self.ask(Question::Rewind),
            GameCommand::Demonstrate => self.ask(Question::Demonstration),
            GameCommand::Ready => self.hand_over(),
            GameCommand::Dismiss => {
                self.result_dismissed = self.status != Status::Playing || self.awaits_next_round();
                self.inspected = None;
                self.arrange();
            }
        }
    }

    /// Tries a person's move. If it cannot be made, the client says why.
    fn attempt(&mut self, mv: Move) {
        self.played = mv.card();
        self.outbox.push(Action::Play(mv));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.tell(text.into(), false);
    }

    fn refuse(&mut self, text: impl Into<String>) {
        self.tell(text.into(), true);
    }

    fn tell(&mut self, text: String, is_refusal: bool) {
        platform::announce(&text);
        self.message = Some(Message { text, is_refusal });
    }
}
