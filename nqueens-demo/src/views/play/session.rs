//! The game that is open in this tab: every change to it is stored, and its time is taken.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::clock;
use crate::browser::{self, Store};
use crate::game::{Game, Position, Score, Shelf};
use crate::route::Route;

pub struct Session {
    store: Rc<RefCell<Store>>,
    key: String,
    /// Copies of what the shelf holds, as of the last change.
    pub position: Position,
    pub score: Score,
    pub can_undo: bool,
    pub can_redo: bool,
    /// When the time that is not yet on record began, if the timer runs.
    pub since: Option<f64>,
}

impl Session {
    /// Opens the game that a link means or, with no link, the tab's own. A link's game becomes
    /// the tab's with its first move, so until then Back returns to the game before.
    pub fn arrive(store: Rc<RefCell<Store>>, link: Option<&Position>) -> Self {
        let key = {
            let mut store = store.borrow_mut();
            match link.map(|position| (store.shelf.find(position).map(String::from), position)) {
                Some((known, position)) => known.unwrap_or_else(|| store.add(position.clone())),
                None => store.own_key().into(),
            }
        };
        let mut session = Self {
            store,
            key,
            position: Position::default(),
            score: Score::default(),
            can_undo: false,
            can_redo: false,
            since: None,
        };
        session.refresh();
        session
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn shelf(&self) -> Ref<'_, Shelf> {
        Ref::map(self.store.borrow(), |store| &store.shelf)
    }

    /// Whether it is a daily puzzle that has yet to end.
    pub fn counts_for_streak(&self) -> bool {
        (self.shelf().game(&self.key)).is_some_and(|game| game.daily().is_some() && game.is_timed())
    }

    /// Goes to another game of the shelf's.
    pub fn open(&mut self, key: String) {
        self.record_time();
        self.key = key;
        self.change(|_| ());
    }

    pub fn start(&mut self, position: Position) {
        let key = self.store.borrow_mut().add(position);
        self.open(key);
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        self.record_time();
        let mut store = self.store.borrow_mut();
        let result = store.shelf.play(&self.key, change);
        store.own(&self.key);
        drop(store);
        // A reload must now find the tab's game, and not the link that it began from.
        if browser::hash().contains('?') {
            browser::keep_at_once(Route::Play(None));
        }
        self.refresh();
        result
    }

    /// Stops the timer until the next [`refresh`](Self::refresh).
    pub fn record_time(&mut self) {
        if let Some(since) = self.since.take() {
            let milliseconds = (clock::now() - since) as u64;
            self.store
                .borrow_mut()
                .shelf
                .add_time(&self.key, milliseconds);
        }
    }

    /// Catches up with the shelf, and runs the timer if the game and the tab call for it.
    pub fn refresh(&mut self) {
        let store = self.store.borrow();
        if let Some(game) = store.shelf.game(&self.key) {
            (self.position, self.score) = (game.position().clone(), game.score);
            (self.can_undo, self.can_redo) = (game.can_undo(), game.can_redo());
            let runs = game.is_timed() && !browser::document().hidden();
            self.since = runs.then(|| self.since.unwrap_or_else(clock::now));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.record_time();
    }
}
