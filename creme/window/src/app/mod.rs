//! The whole window as a value: input goes in, and a scene comes out.

mod address;
mod commands;
mod dealing;
mod editing;
mod exchange;
mod friends;
mod routing;

use creme_platform as platform;
use creme_protocol::{Action, Client, GameInfo, LONGEST_PAUSE, Opening, Order};
use serde_json::{Map, Value, json};

use super::game::Game;
use super::geometry::{Point, Rect, rect};
use super::input::{Command, Input, Page};
use super::scene::Scene;
use super::screens::{Chooser, Sheet};
use super::settings::{Settings, Switch};
pub use dealing::Form;
pub use friends::Outing;
use routing::Press;

/// The seconds of background work in a frame while the player is active, and otherwise.
const SLICES: (f64, f64) = (0.005, 0.03);

/// When the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Not until there is input.
    Idle,
    /// At the display's rate.
    Animating,
    /// At once, to go on with a search.
    Working,
    /// Never.
    Quit,
}

/// Everything in the window.
pub struct App {
    title: String,
    client: Box<dyn Client>,
    games: Vec<GameInfo>,
    settings: Settings,
    /// The game on the table. With none, the chooser shows.
    game: Option<Game>,
    chooser: Chooser,
    sheet: Option<Sheet>,
    /// The new game that is being filled in.
    form: Form,
    /// The game for which a winnable deal is being looked for.
    finding: Option<Order>,
    /// Whether the game to come is any deal, for want of a winnable one.
    found_none: bool,
    /// Why the last game that was ordered could not begin.
    failure: Option<String>,
    /// What the player has yet to be told, each on a sheet of its own.
    notices: Vec<String>,
    /// Why the source, as it now is, does not compile.
    slip: Option<String>,
    outing: Option<Outing>,
    /// Whether a server has been asked for a table.
    is_inviting: bool,
    /// A server's address, as it is being typed.
    server: String,
    /// What is to go to the desktop's clipboard.
    pub(super) copied: Option<String>,
    /// What the page's address was last set to, and whether another table has come since.
    address: String,
    is_new_table: bool,

    window: Rect,
    now: f64,
    last_input: f64,
    pointer: Option<Point>,
    press: Option<Press>,
    /// Where and when the last click ended, and whether it was on the table itself.
    last_click: Option<(Point, f64, bool)>,
    /// The control that the keyboard is on.
    focus: Option<Command>,
    quitting: bool,
    /// How many events other than motion have come, and what the last frame asked for.
    inputs: u64,
    pace: Pace,
}

impl App {
    /// Starts or resumes what `opening` asks for.
    ///
    /// # Errors
    /// If the game cannot start from the position that is given.
    pub fn new(mut client: Box<dyn Client>, opening: Opening) -> Result<App, String> {
        let (settings, games) = (Settings::load(&mut *client), client.games());
        let mut app = App {
            title: opening.title,
            chooser: Chooser::new(&games, &opening.notes),
            client,
            games,
            settings,
            game: None,
            sheet: None,
            form: Form::default(),
            found_none: false,
            failure: None,
            finding: None,
            notices: opening.notice.into_iter().collect(),
            window: Rect::default(),
            now: 0.0,
            last_input: 0.0,
            pointer: None,
            press: None,
            last_click: None,
            slip: None,
            outing: None,
            is_inviting: false,
            server: String::new(),
            copied: None,
            address: String::new(),
            is_new_table: false,
            focus: None,
            quitting: false,
            inputs: 0,
            pace: Pace::Animating,
        };
        let asks_for_nothing = (&opening.options, &opening.start, &opening.seats)
            == (&None, &None, &None)
            && (opening.game.is_none() || app.games.len() == 1);
        let join =
            opening.join.or_else(|| Some((app.last_table().filter(|_| asks_for_nothing)?, None)));
        match opening.game.or_else(|| app.last_game().filter(|_| !opening.is_link)) {
            _ if let Some((link, name)) = join => app.join(link, name),
            Some(game) if opening.is_link => {
                let (options, start) = (opening.options.unwrap_or_default(), opening.start);
                app.send(Action::Open(Order {
                    game,
                    options,
                    seats: app.usual_seats(game),
                    start,
                }));
            }
            Some(game) => app.begin(game, opening.options, opening.start, opening.seats),
            None => app.chooser.enter(&mut *app.client),
        }
        app.exchange(0.0);
        app.failure.take().map_or(Ok(app), Err)
    }

    /// Takes the input since the last frame, and does what is due by `now`, in seconds.
    pub fn advance(&mut self, size: Point, now: f64, inputs: &[Input]) -> Pace {
        if self.window.w == 0.0 {
            self.last_input = now;
        }
        (self.window, self.now) = (rect(0.0, 0.0, size.x.max(1.0), size.y.max(1.0)), now);
        self.begin_frame();
        for &input in inputs {
            self.last_input = now;
            self.inputs += u64::from(!matches!(input, Input::Motion(_)));
            self.take(input);
            self.exchange(0.0);
            if let Some(page) = self.game.as_mut().and_then(|game| game.wanted_page.take()) {
                self.run(Command::Open(page));
            }
        }
        let is_lively =
            now - self.last_input < 0.3 || self.game.as_ref().is_some_and(Game::is_animating);
        let slice = if is_lively { SLICES.0 } else { SLICES.1 };
        let pace = match &mut self.game {
            _ if self.finding.is_some() => {
                self.exchange(slice);
                Pace::Working
            }
            Some(game) if self.sheet.is_some() => {
                if game.is_sliding() {
                    Pace::Animating
                } else {
                    Pace::Idle
                }
            }
            Some(_) => self.play_on(slice),
            None if self.outing.is_some() => Pace::Idle,
            None => self.fetch_previews(slice),
        };
        self.exchange(0.0);
        self.notices.extend(self.failure.take());
        if self.sheet.is_none() && !self.notices.is_empty() {
            let notice = Sheet::notice(&self.notices.remove(0));
            self.show(Some(notice));
        }
        if self.sheet.is_none() && self.game.is_none() && self.outing.is_some() {
            self.run(Command::Open(Page::Friends));
        }
        self.show_address();
        self.pace = if self.quitting { Pace::Quit } else { pace };
        self.pace
    }

    fn begin_frame(&mut self) {
        let away_from = self.away_from();
        if let Some(game) = self.game.as_mut().filter(|_| self.window.w > 0.0) {
            game.begin_frame(self.window, self.now, away_from);
        }
    }

    /// When the player is taken to have left the table.
    fn away_from(&self) -> f64 {
        if self.sheet.is_some() { f64::MIN } else { self.last_input + LONGEST_PAUSE }
    }

    /// Asks for the chooser's previews for about `slice` seconds.
    fn fetch_previews(&mut self, slice: f64) -> Pace {
        let until = platform::now_seconds() + slice;
        while let Some(game) = self.chooser.next_wanted(self.window) {
            self.send(Action::Preview(game));
            self.exchange(0.0);
            if platform::now_seconds() > until {
                return Pace::Working;
            }
        }
        if self.client.is_busy() { Pace::Animating } else { Pace::Idle }
    }

    /// Adds text to the field that is on screen, if there is one.
    pub(super) fn paste(&mut self, pasted: &str) {
        let line = pasted.trim().lines().next().unwrap_or_default();
        // A whole address or link takes the place of the one that was there.
        if self.is_at(Page::Server) {
            self.server.clear();
        }
        self.edit(|text| text.push_str(line));
    }

    /// Saves the game with its clock, as when the window closes.
    pub fn leave(&mut self) {
        self.send(Action::Save);
    }

    /// The seconds until the clock on screen changes, if it runs.
    pub(super) fn next_tick(&self) -> Option<f64> {
        let game = self.game.as_ref().filter(|it| it.is_timed() && self.now < self.away_from())?;
        let unit = if self.settings.is_on(Switch::ShowSeconds) { 1.0 } else { 60.0 };
        Some(unit - game.seconds % unit)
    }

    /// The table as its first player sees it, with the cards at rest.
    #[cfg(feature = "picture")]
    pub(super) fn still_scene(mut self, size: Point) -> Scene {
        self.window = rect(0.0, 0.0, size.x, size.y);
        if self.settings.is_on(Switch::ShowOutlook) {
            self.run(Command::Toggle(Switch::ShowOutlook));
        }
        let first = self.game.as_ref().and_then(|game| game.table.people().first().copied());
        self.send(Action::Hold(first));
        self.exchange(0.0);
        self.game.iter_mut().for_each(|game| game.restyle(self.settings));
        self.scene()
    }

    pub(super) fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.window, self.settings.theme);
        let own_focus = self.game.as_ref().filter(|game| !game.is_covered()).map(Game::focus);
        if self.sheet.is_none() {
            (scene.pointer, scene.focus) = (self.pointer, own_focus.unwrap_or(self.focus));
        }
        match &self.game {
            Some(game) => game.draw(&mut scene, self.games.len() > 1),
            None if self.finding.is_some() || self.outing.is_some() || self.games.is_empty() => {}
            None => self.chooser.draw(&mut scene, &self.title),
        }
        self.draw_slip(&mut scene);
        if let Some(sheet) = &self.sheet {
            scene.cover();
            (scene.pointer, scene.focus) = (self.pointer, self.focus);
            sheet.draw(&mut scene);
        }
        scene
    }

    /// What is on screen and where, for tests. Rectangles are `[x, y, width, height]`.
    pub fn report(&self) -> Value {
        let scene = self.scene();
        let in_sight = scene
            .controls
            .iter()
            .filter(|control| control.visible().h > 0.0 && !control.label.is_empty());
        let controls: Map<_, _> =
            in_sight.map(|it| (it.label.clone(), it.visible().to_json())).collect();
        let mut report = self.game.as_ref().map_or_else(|| json!({}), Game::report);
        report["game"] = json!(self.game.as_ref().map(|game| &self.games[game.table.game].name));
        report["screen"] = json!(match (&self.sheet, &self.game) {
            (Some(sheet), _) => &sheet.title,
            (None, Some(_)) => "table",
            (None, None) => "chooser",
        });
        report["busy"] = json!(self.game.as_ref().is_some_and(Game::is_animating));
        report["idle"] = json!(self.pace == Pace::Idle);
        report["inputs"] = json!(self.inputs);
        let focused = scene.controls.iter().rfind(|control| Some(control.command) == scene.focus);
        report["focus"] = json!(focused.map(|control| &control.label));
        report["message_at"] = json!(scene.prompt.map(Rect::to_json));
        report["link"] = json!(self.link());
        report["table_link"] = json!(self.outing.as_ref().map(|outing| &outing.link));
        report["slip"] = json!(self.slip);
        report["size"] = json!([self.window.w, self.window.h]);
        report["controls"] = controls.into();
        report["texts"] = scene.texts().collect();
        report
    }
}
