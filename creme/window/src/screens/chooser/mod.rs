//! The collection's games by family, after those in progress, the favourites and the recent ones.

mod draw;
mod preview;
mod search;
mod tile;

use std::collections::BTreeSet;

use creme_protocol::{Action, Client, GameInfo, SaveInfo, TableInfo, View};
use preview::Preview;
use serde_json::json;

use super::{Row, Sheet};
use crate::input::Command;
use crate::settings::Settings;
use crate::widgets::{Button, Look};

const CAPTION: f32 = 50.0;
const MOST_RECENT: usize = 5;

/// Which games are listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filter {
    All,
    Alone,
    InCompany,
    /// By its place among the families.
    Family(usize),
}

/// A game of the collection, and what this device knows of it.
struct Entry {
    game: GameInfo,
    /// What the collection says of it, such as how often it can be won.
    note: Option<String>,
    preview: Option<Preview>,
    /// Whether its preview has been asked for.
    is_asked: bool,
    is_in_progress: bool,
    is_favourite: bool,
    record: String,
}

/// A game as it is listed: by its index, with the save that it stands for if there is one.
struct Tile {
    game: usize,
    save: Option<SaveInfo>,
}

pub struct Chooser {
    entries: Vec<Entry>,
    families: Vec<String>,
    saves: Vec<SaveInfo>,
    recent: Vec<usize>,
    filter: Filter,
    search: String,
    /// What is listed: tiles, under headings.
    sections: Vec<(String, Vec<Tile>)>,
    pub scroll: f32,
}

/// A setting that lists games by their stored names, which may be of games that are gone.
fn names_in(client: &mut dyn Client, key: &str) -> Vec<String> {
    client.setting(key).and_then(|names| serde_json::from_value(names).ok()).unwrap_or_default()
}

impl Chooser {
    pub fn new(games: &[GameInfo], notes: &[(String, String)]) -> Chooser {
        let entry = |game: &GameInfo| Entry {
            game: game.clone(),
            note: notes.iter().find(|note| note.0 == game.name).map(|note| note.1.clone()),
            preview: None,
            is_asked: false,
            is_in_progress: false,
            is_favourite: false,
            record: String::new(),
        };
        let families = BTreeSet::from_iter(games.iter().map(|game| game.family.clone()));
        Chooser {
            entries: games.iter().map(entry).collect(),
            families: families.into_iter().collect(),
            saves: Vec::new(),
            recent: Vec::new(),
            filter: Filter::All,
            search: String::new(),
            sections: Vec::new(),
            scroll: 0.0,
        }
    }

    /// Reads what this device has stored on each game.
    pub fn enter(&mut self, client: &mut dyn Client) {
        let (favourites, recent) = (names_in(client, "favourites"), names_in(client, "recent"));
        self.saves = client.saves();
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let record = client.statistics(index).unwrap_or_default();
            entry.is_in_progress = self.saves.iter().any(|save| save.game == index);
            entry.is_favourite = favourites.contains(&entry.game.stored_name);
            entry.record = match record.played {
                0 => String::new(),
                played => format!("Won {} of {played}", record.won),
            };
        }
        let index = |name: &String| self.entries.iter().position(|it| it.game.stored_name == *name);
        self.recent = recent.iter().filter_map(index).collect();
        self.edit_search(String::clear);
    }

    /// Notes that a game is being played.
    pub fn note_played(&self, game: usize, client: &mut dyn Client) {
        let (name, mut recent) = (&self.entries[game].game.stored_name, names_in(client, "recent"));
        if self.entries.len() > 1 && recent.first() != Some(name) {
            recent.retain(|other| other != name);
            recent.insert(0, name.clone());
            recent.truncate(MOST_RECENT);
            client.set_setting("recent", json!(recent));
        }
    }

    /// Stars the game of a tile, or takes its star away. The list stays as it is for now.
    pub fn toggle_favourite(&mut self, tile: usize, client: &mut dyn Client) {
        let Some(game) = self.tiles().nth(tile).map(|tile| tile.game) else { return };
        let (entry, mut names) = (&mut self.entries[game], names_in(client, "favourites"));
        entry.is_favourite ^= true;
        names.retain(|name| *name != entry.game.stored_name);
        names.extend(entry.is_favourite.then(|| entry.game.stored_name.clone()));
        client.set_setting("favourites", json!(names));
    }

    pub fn edit_search(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.search);
        self.set_filter(self.filter);
    }

    pub fn set_filter(&mut self, filter: Filter) {
        (self.filter, self.scroll) = (filter, 0.0);
        let is_listed = |&game: &usize| match (filter, &self.entries[game].game) {
            (Filter::All, _) => true,
            (Filter::Alone, game) => game.players.0 == 1,
            (Filter::InCompany, game) => game.players.1 > 1,
            (Filter::Family(family), game) => game.family == self.families[family],
        };
        let mut games = Vec::from_iter((0..self.entries.len()).filter(is_listed));
        games.sort_by_cached_key(|&game| self.entries[game].game.title.to_lowercase());
        let tiles = |wanted: &dyn Fn(&Entry) -> bool, games: &[usize]| {
            let games =
                games.iter().filter(|&game| is_listed(game) && wanted(&self.entries[*game]));
            Vec::from_iter(games.map(|&game| Tile { game, save: None }))
        };
        let mut sections = Vec::new();
        if self.search.trim().is_empty() {
            let saves = self.saves.iter().filter(|save| is_listed(&save.game));
            let saves = saves.map(|save| Tile { game: save.game, save: Some(save.clone()) });
            sections.push(("In progress".into(), saves.collect()));
            sections.push(("Favourites".into(), tiles(&|it| it.is_favourite, &games)));
            sections.push(("Recent".into(), tiles(&|it| !it.is_in_progress, &self.recent)));
            // The largest families come first, as they are of the best known games.
            let mut families = Vec::from_iter(self.families.iter().map(|family| {
                let heading = if family.is_empty() { "Games".into() } else { family.clone() };
                (heading, tiles(&|it| it.game.family == *family, &games))
            }));
            for (family, tiles) in &mut families {
                tiles.sort_by_key(|tile| self.entries[tile.game].game.title != *family);
            }
            families.sort_by_key(|family| std::cmp::Reverse(family.1.len()));
            sections.extend(families);
        } else {
            let distance = |game: usize| search::distance(&self.entries[game].game, &self.search);
            let mut found =
                Vec::from_iter(games.iter().filter_map(|&it| Some((distance(it)?, it))));
            found.sort_by_key(|it| it.0);
            sections.push((
                "Found".into(),
                found.iter().map(|it| Tile { game: it.1, save: None }).collect(),
            ));
        }
        sections.retain(|section: &(String, Vec<Tile>)| !section.1.is_empty());
        self.sections = sections;
    }

    fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.sections.iter().flat_map(|section| &section.1)
    }

    /// What a click on a tile asks for.
    pub fn action(&self, tile: usize) -> Option<Action> {
        self.tiles().nth(tile).map(|tile| match &tile.save {
            Some(save) => Action::ResumeSave(tile.game, save.name.clone()),
            None => Action::Resume(tile.game),
        })
    }

    pub fn families_sheet(&self) -> Sheet {
        let button = |(index, family): (usize, &String)| {
            let count = self.entries.iter().filter(|it| it.game.family == *family).count();
            Button::new(format!("{family} ({count})"), Command::Filter(Filter::Family(index)))
                .look_if(self.filter == Filter::Family(index), Look::Strong)
        };
        let named = self.families.iter().enumerate().filter(|it| !it.1.is_empty());
        Sheet::new("Families", 640.0, vec![Row::Buttons(named.map(button).collect())])
    }

    pub fn restyle(&mut self) {
        self.entries.iter_mut().for_each(|entry| (entry.preview, entry.is_asked) = (None, false));
    }

    pub fn add_preview(&mut self, table: &TableInfo, view: &View, settings: &Settings) {
        self.entries[table.game].preview = Some(Preview::new(table, view, settings));
    }
}
