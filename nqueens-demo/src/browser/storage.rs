//! The saved game and the settings, in `localStorage`, which may be missing, full or corrupt.

use web_sys::Storage;

use super::window;
use crate::game::Game;
use crate::settings::Settings;

const GAME: &str = "nqueens.game";
/// Where a save that cannot be read is moved before a new one takes its place. A later version
/// of the page may have written it.
const UNREADABLE_GAME: &str = "nqueens.game.unreadable";
const SETTINGS: &str = "nqueens.settings";

const UNAVAILABLE: &str = "This browser’s storage is unavailable, so the game will not be saved.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// The player's game. It lives on in memory where it cannot be saved.
#[derive(Default)]
pub struct Store {
    pub game: Game,
    /// False if the storage could not be read, for it may hold a good game.
    may_write: bool,
    unreadable: Option<String>,
    has_warned: bool,
}

impl Store {
    /// Reads the save, if there is one. The error is a message for the player.
    pub fn load(&mut self) -> Result<(), String> {
        let save = storage().and_then(|storage| storage.get_item(GAME).ok());
        self.may_write = save.is_some();
        self.unreadable = None;
        match save {
            None => return self.warn_once(),
            Some(None) => {}
            Some(Some(save)) => {
                self.game = Game::from_save(&save).map_err(|_| {
                    self.unreadable = Some(save);
                    "The saved game could not be read, so it was not loaded."
                })?;
            }
        }
        Ok(())
    }

    /// The error is a message for the player, who is told only once.
    pub fn save(&mut self) -> Result<(), String> {
        self.write().map_or_else(|| self.warn_once(), Ok)
    }

    fn write(&mut self) -> Option<()> {
        let storage = storage().filter(|_| self.may_write)?;
        if let Some(save) = &self.unreadable {
            storage.set_item(UNREADABLE_GAME, save).ok()?;
            self.unreadable = None;
        }
        storage.set_item(GAME, &self.game.to_save()).ok()
    }

    fn warn_once(&mut self) -> Result<(), String> {
        if std::mem::replace(&mut self.has_warned, true) {
            Ok(())
        } else {
            Err(UNAVAILABLE.into())
        }
    }
}

/// The error is a message for the player.
pub fn load_settings() -> Result<Settings, String> {
    let text = storage().and_then(|storage| storage.get_item(SETTINGS).ok()?);
    Settings::from_text(&text.unwrap_or_default())
        .map_err(|_| "The saved settings could not be read, so they were not loaded.".into())
}

pub fn save_settings(settings: Settings) {
    // `Store` tells the player when nothing can be saved.
    storage().and_then(|storage| storage.set_item(SETTINGS, &settings.to_text()).ok());
}
