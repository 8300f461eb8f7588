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
    /// When the timer would have read zero, if it runs. Two windows on a game agree on its time,
    /// as they would not by each adding its own.
    pub zero: Option<f64>,
}

impl Session {
    /// Opens the game that a link means or, with no link, the tab's own. A link's game becomes
    /// the tab's with its first move, so until then Back returns to the game before.
    pub fn arrive(store: Rc<RefCell<Store>>, link: Option<&Position>) -> Self {
        let key = {
            let mut store = store.borrow_mut();
            match link {
                Some(position) => store.linked(position),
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
            zero: None,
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

    /// Asks something of the game.
    pub fn game<T: Default>(&self, read: impl FnOnce(&Game) -> T) -> T {
        self.shelf().game(&self.key).map(read).unwrap_or_default()
    }

    /// Goes to another game of the shelf's.
    pub fn open(&mut self, key: String) {
        self.record_time();
        self.key = key;
        self.change(|_| ());
    }

    pub fn start(&mut self, game: Game) {
        let key = self.store.borrow_mut().add(game);
        self.open(key);
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let time = self.time();
        let result = self.store.borrow_mut().play(&self.key, |game| {
            game.set_time(time);
            change(game)
        });
        // A reload must now find the tab's game, and not the link that it began from.
        if browser::hash().contains('?') {
            browser::keep_at_once(Route::Play(None));
        }
        self.refresh();
        result
    }

    fn time(&self) -> u64 {
        self.zero.map_or(0, |zero| (clock::now() - zero) as u64)
    }

    /// Stops the timer until the next [`refresh`](Self::refresh).
    pub fn record_time(&mut self) {
        let time = self.time();
        if self.zero.take().is_some() {
            self.store.borrow_mut().shelf.set_time(&self.key, time);
        }
    }

    /// Catches up with the shelf, and runs the timer if the game and the tab call for it.
    pub fn refresh(&mut self) {
        let store = self.store.borrow();
        if let Some(game) = store.shelf.game(&self.key) {
            (self.position, self.score) = (game.position().clone(), game.score);
            (self.can_undo, self.can_redo) = (game.can_undo(), game.can_redo());
            let runs = game.is_timed() && !browser::document().hidden();
            let on_record = clock::now() - game.score.milliseconds as f64;
            self.zero = runs.then(|| self.zero.map_or(on_record, |zero| zero.min(on_record)));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.record_time();
    }
}
