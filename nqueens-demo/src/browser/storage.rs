//! The saved games and the settings, in `localStorage`, which may be missing, full or corrupt,
//! and which of the games is this tab's, in `sessionStorage`.

use super::globals::{random_seed, window};
use crate::game::{Draft, Position, Shelf, Storage};
use crate::settings::Settings;

const TAB_GAME: &str = "nqueens.tab";
const DRAFT: &str = "nqueens.draft";
const SETTINGS: &str = "nqueens.settings";

const UNAVAILABLE: &str = "This browser’s storage is unavailable, so the game will not be saved.";
const UNREADABLE: &str = "A saved game could not be read, so it was left as it is.";

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn session_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

struct Local;

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let keys = local_storage().map(|storage| js_sys::Object::keys(&storage));
        (keys
            .iter()
            .flat_map(|keys| keys.iter())
            .filter_map(|key| key.as_string()))
        .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        local_storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        local_storage().map(|storage| storage.remove_item(key));
    }
}

/// The player's games, and the key of the one that this tab returns to.
pub struct Store {
    pub shelf: Shelf,
    /// Empty before the first [`load`](Self::load), and from then on a key of the shelf's.
    own: String,
    has_warned: bool,
}

impl Default for Store {
    fn default() -> Self {
        Self {
            shelf: Shelf::new(Local),
            own: String::new(),
            has_warned: false,
        }
    }
}

impl Store {
    /// Takes in what other tabs have saved. A new tab begins with the most recent game. The
    /// error is a message for the player.
    pub fn load(&mut self) -> Result<(), String> {
        self.shelf.refresh();
        if self.shelf.game(&self.own).is_some() {
            return Ok(());
        }
        let kept = session_storage().and_then(|storage| storage.get_item(TAB_GAME).ok()?);
        let wanted = kept.or_else(|| self.shelf.games().next().map(|(key, _)| key.into()));
        let unreadable = self.shelf.unreadable();
        let is_unreadable =
            (wanted.as_ref()).map_or(!unreadable.is_empty(), |key| unreadable.contains(key));
        let key = wanted.filter(|key| self.shelf.game(key).is_some());
        let key = key.unwrap_or_else(|| self.add(Position::default()));
        self.own(&key);
        if is_unreadable {
            Err(UNREADABLE.into())
        } else {
            Ok(())
        }
    }

    /// Puts a new game on the shelf, and gives its key.
    pub fn add(&mut self, position: Position) -> String {
        let random = u64::from(random_seed()) << 32 | u64::from(random_seed());
        self.shelf.add(position, random)
    }

    pub fn own_key(&self) -> &str {
        &self.own
    }

    /// Makes a game this tab's.
    pub fn own(&mut self, key: &str) {
        if self.own != key {
            self.shelf.leave(&self.own, key);
            self.own = key.into();
            session_storage().map(|storage| storage.set_item(TAB_GAME, key));
        }
    }

    /// A message for the player, the first time that something could not be saved.
    pub fn warning(&mut self) -> Option<String> {
        let is_due = self.shelf.has_failed() && !std::mem::replace(&mut self.has_warned, true);
        is_due.then(|| UNAVAILABLE.into())
    }
}

/// The error is a message for the player.
pub fn load_settings() -> Result<Settings, String> {
    Settings::from_text(&Local.get(SETTINGS).unwrap_or_default())
        .map_err(|_| "The saved settings could not be read, so they were not loaded.".into())
}

pub fn save_settings(settings: Settings) {
    // `Store` tells the player when nothing can be saved.
    Local.set(SETTINGS, &settings.to_text());
}

/// The draft that the editor last held, in any tab.
pub fn load_draft() -> Option<Draft> {
    Local.get(DRAFT)?.parse().ok()
}

pub fn save_draft(draft: &Draft) {
    Local.set(DRAFT, &draft.to_save());
}
