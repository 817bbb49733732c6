//! Keeps games in progress, statistics and settings.
//!
//! Nothing here fails: trouble becomes a notice for the player, and play goes on.
//! A file that cannot be used is renamed, never overwritten.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod options;
mod position;
mod records;
mod resume;
mod save;
mod slots;
mod storage;

use std::collections::{HashMap, HashSet};
use std::io;

use creme_core::Definition;
use creme_core::program::Program;
#[cfg(not(target_arch = "wasm32"))]
use folder::Folder as UsualStorage;
pub use format::Unusable;
pub(crate) use format::quotable;
#[cfg(target_arch = "wasm32")]
use local_storage::LocalStorage as UsualStorage;
pub use options::{has_options, possible_choices};
pub use records::Statistics;
pub use resume::Wanted;
pub use save::{MAX_SAVED_MOVES, Progress, Resumed, read_save};
pub use storage::MAX_FILE_BYTES;
use storage::Storage;

/// What one program keeps between runs.
pub struct Store {
    storage: Box<dyn Storage>,
    /// The save that this window last read or wrote, by game.
    slots: HashMap<String, slots::Slot>,
    notices: Vec<String>,
    told: HashSet<String>,
}

/// Why a change was not stored.
#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Storage(#[from] io::Error),
    #[error("the file {0}")]
    File(#[from] Unusable),
}

impl Store {
    /// The store of the program with this title, in the platform's usual place.
    pub fn open(title: &str) -> Self {
        Self::on(UsualStorage::usual(&file_stem(title)))
    }

    /// The store in exactly this folder.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(path: impl Into<std::path::PathBuf>) -> Self {
        Self::on(folder::Folder(path.into()))
    }

    fn on(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Box::new(storage),
            slots: HashMap::new(),
            notices: Vec::new(),
            told: HashSet::new(),
        }
    }

    /// What the player should be told. Each notice comes once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn notify(&mut self, notice: String) {
        if self.told.insert(notice.clone()) {
            self.notices.push(notice);
        }
    }

    fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        self.storage.read(name).unwrap_or_else(|error| {
            self.notify(format!("Cannot read {}: {error}.", self.storage.place(name)));
            None
        })
    }

    fn locked<T>(
        &self,
        work: impl FnOnce(&dyn Storage) -> Result<T, Trouble>,
    ) -> Result<T, Trouble> {
        let _lock = self.storage.lock()?;
        work(&*self.storage)
    }

    /// Changes the storage while no other window can.
    fn change<T>(&mut self, work: impl FnOnce(&dyn Storage) -> Result<T, Trouble>) -> Option<T> {
        self.locked(work)
            .map_err(|trouble| {
                let place = self.storage.place("");
                self.notify(format!("Cannot save in {place}: {trouble}. You can still play."));
            })
            .ok()
    }

    /// Renames the file that held `bytes`, so that nothing reads or overwrites it again.
    fn set_aside(&mut self, name: &str, bytes: &[u8], description: &str, why: &Unusable) {
        let renamed = self.locked(|storage| {
            if storage.read(name)?.as_deref() != Some(bytes) {
                return Ok(None);
            }
            let aside = kept_name(storage, name)?;
            storage.rename(name, &aside)?;
            Ok(Some(aside))
        });
        let fate = match renamed {
            // Another window has dealt with it.
            Ok(None) => return,
            Ok(Some(aside)) => format!("It is kept aside as {}", self.storage.place(&aside)),
            Err(_) => format!("It is left untouched as {}", self.storage.place(name)),
        };
        self.notify(format!("{description} {why}. {fate}."));
    }
}

/// The folder in which the program with this title keeps its files.
#[cfg(not(target_arch = "wasm32"))]
pub fn data_folder(title: &str) -> std::path::PathBuf {
    UsualStorage::usual(&file_stem(title)).0
}

/// The name that a game's data is stored under, which a new title does not change.
pub fn stored_name(game: &Definition) -> String {
    Program::slug(game.program().first_name)
}

/// The first of `name(1)`, `name(2)`, … that no file has.
fn free_name(storage: &dyn Storage, name: impl Fn(usize) -> String) -> io::Result<String> {
    let taken: HashSet<String> = storage.names()?.into_iter().collect();
    Ok((1..).map(name).find(|name| !taken.contains(name)).unwrap_or_default())
}

/// A free name for a file that is kept aside.
fn kept_name(storage: &dyn Storage, name: &str) -> io::Result<String> {
    free_name(storage, |number| format!("{name}.kept-{number}"))
}

/// A title as part of a file's name, whatever an author put in it.
fn file_stem(title: &str) -> String {
    let slug = Program::slug(title);
    if slug.is_empty() { "game".to_owned() } else { slug.chars().take(50).collect() }
}
