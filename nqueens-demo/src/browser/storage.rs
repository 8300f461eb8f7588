//! The saved games, drafts and settings, in `localStorage`, which may be missing, full or corrupt,
//! and which game and draft are this tab's, in `sessionStorage`.

use js_sys::{Array, Map, Object, Promise, Reflect};
use wasm_bindgen::JsCast;

use super::address::kept_route;
use super::globals::{random_seed, today, window};
use crate::game::{Draft, Game, Position, Shelf, Sketch, Storage};
use crate::route::Route;
use crate::settings::Settings;

const TAB_GAME: &str = "nqueens.tab";
const TAB_DRAFT: &str = "nqueens.tab-draft";
const UNSAVED: &str = "nqueensUnsaved";
const SETTINGS: &str = "nqueens.settings";

const UNAVAILABLE: &str = "This browser’s storage is unavailable or full, so your games and drafts are not \
                           saved. Export, under Today, keeps them in a file.";
const UNREADABLE: &str = "A saved game could not be read, so it was left as it is.";

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn session_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn tab_item(key: &str) -> Option<String> {
    session_storage()?.get_item(key).ok()?
}

fn random_key() -> u64 {
    u64::from(random_seed()) << 32 | u64::from(random_seed())
}

/// What the storage refused. It is on the window, so that it passes to the page's other module.
fn unsaved() -> Map {
    let known = Reflect::get(&window(), &UNSAVED.into()).ok();
    known
        .and_then(|map| map.dyn_into().ok())
        .unwrap_or_else(|| {
            let map = Map::new();
            Reflect::set(&window(), &UNSAVED.into(), &map).ok();
            map
        })
}

/// Asks the browser not to clear the storage by itself. Some ask the user, so this waits until
/// there is something to lose.
fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        // A refusal changes nothing, and must not be reported as an error.
        drop(Promise::all_settled(&Array::of1(&answer)));
    }
}

struct Local;

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let stored = local_storage().map_or_else(Array::new, |storage| Object::keys(&storage));
        let keys = stored.concat(&Array::from(&unsaved().keys()));
        keys.iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        (unsaved().get(&key.into()).as_string()).or_else(|| local_storage()?.get_item(key).ok()?)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let is_stored = local_storage().is_some_and(|storage| storage.set_item(key, text).is_ok());
        if is_stored {
            unsaved().delete(&key.into());
        } else {
            unsaved().set(&key.into(), &text.into());
        }
        is_stored
    }

    fn remove(&self, key: &str) {
        unsaved().delete(&key.into());
        local_storage().map(|storage| storage.remove_item(key));
    }
}

/// The player's games, and the key of the one that this tab returns to.
pub struct Store {
    pub shelf: Shelf,
    /// Empty before the first [`load`](Self::load), and from then on a key of the shelf's.
    own: String,
    /// The editor's draft, once this tab has changed one.
    own_draft: Option<String>,
    /// Words for Play to open with.
    pub greeting: Option<String>,
    has_warned: bool,
    has_asked_to_persist: bool,
}

impl Default for Store {
    fn default() -> Self {
        Self {
            shelf: Shelf::new(Local),
            own: String::new(),
            own_draft: tab_item(TAB_DRAFT),
            greeting: None,
            has_warned: false,
            has_asked_to_persist: false,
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
        let wanted =
            tab_item(TAB_GAME).or_else(|| self.shelf.games().next().map(|(key, _)| key.into()));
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
    pub fn add(&mut self, game: impl Into<Game>) -> String {
        self.shelf.add(game, random_key())
    }

    /// The key of the game that a link means, which may be a new one.
    pub fn linked(&mut self, link: &Position) -> String {
        let position = self.shelf.admit(link);
        let known = self.shelf.find(&position).map(String::from);
        known.unwrap_or_else(|| self.add(position))
    }

    /// The position that the tab Play leads to.
    pub fn in_play(&self) -> Option<Position> {
        let Some(Route::Play(Some(link))) = kept_route("Play") else {
            return Some(self.shelf.game(&self.own)?.position().clone());
        };
        let known = self.shelf.find(&link).and_then(|key| self.shelf.game(key));
        Some(known.map_or(link, |game| game.position().clone()))
    }

    /// The key of a draft that now looks like this one, which may be a new one.
    pub fn draft_like(&mut self, draft: Draft) -> String {
        let drafts = &mut self.shelf.drafts;
        let known = drafts.all().find(|(_, sketch)| *sketch.draft() == draft);
        match known
            .filter(|_| !draft.is_blank())
            .map(|(key, _)| key.to_owned())
        {
            Some(key) => key,
            None => drafts.add(Sketch::new(draft), random_key()),
        }
    }

    /// The draft that this tab returns to. A new tab begins with the most recent.
    pub fn own_draft(&mut self) -> String {
        let drafts = &self.shelf.drafts;
        let own = (self.own_draft.clone()).filter(|key| drafts.get(key).is_some());
        let known = own.or_else(|| drafts.all().next().map(|(key, _)| key.into()));
        known.unwrap_or_else(|| self.draft_like(Draft::default()))
    }

    /// Lets `change` work on a draft, which becomes this tab's.
    pub fn paint<T>(&mut self, key: &str, change: impl FnOnce(&mut Sketch) -> T) -> Option<T> {
        self.own_draft = Some(key.into());
        session_storage().map(|storage| storage.set_item(TAB_DRAFT, key));
        self.persist();
        self.shelf.drafts.work_on(key, change)
    }

    /// Lets `change` work on a game, which becomes this tab's.
    pub fn play<T>(&mut self, key: &str, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let result = self.shelf.play(key, |game| {
            game.day = today();
            change(game)
        });
        self.own(key);
        if self.shelf.game(key).is_some_and(Game::has_moves) {
            self.persist();
        }
        result
    }

    pub fn persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_persist, true) {
            ask_to_persist();
        }
    }

    pub fn own_key(&self) -> &str {
        &self.own
    }

    /// Makes a game this tab's.
    fn own(&mut self, key: &str) {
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
