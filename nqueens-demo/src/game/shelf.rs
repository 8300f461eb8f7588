//! Every game that the player has, each under a key of its own in a storage that all tabs share.
//!
//! A game is read again just before each change, so tabs never undo each other's work. Text that
//! cannot be read is never written over: a later version of the page may have left it.

use super::{Dailies, Ending, Game, Kind, Options, Position};

/// The start of every game's key. Version 1 kept its one game under just this.
const GAME: &str = "nqueens.game";
const DAILIES: &str = "nqueens.dailies";
const OPTIONS: &str = "nqueens.options";

/// How many solved or untouched games are kept. Games in progress all are.
const FINISHED_GAMES_KEPT: usize = 100;

/// Text by key. It may be forbidden or full.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Tells whether the text was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

struct Entry {
    key: String,
    game: Game,
    /// The text that this tab last read from the storage or wrote to it.
    stored: Option<String>,
}

/// What cannot be stored lives on in memory.
pub struct Shelf {
    storage: Box<dyn Storage>,
    /// The most recently played first.
    entries: Vec<Entry>,
    unreadable: Vec<String>,
    dailies: Dailies,
    options: Options,
    has_failed: bool,
}

impl Shelf {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Box::new(storage),
            entries: Vec::new(),
            unreadable: Vec::new(),
            dailies: Dailies::default(),
            options: Options::default(),
            has_failed: false,
        }
    }

    /// Takes in whatever is new in the storage.
    pub fn refresh(&mut self) {
        self.unreadable.clear();
        for key in self.storage.keys() {
            if key.starts_with(GAME) && !self.read(&key) {
                self.unreadable.push(key);
            }
        }
        self.read_dailies();
        let options = self.storage.get(OPTIONS);
        if let Some(Ok(options)) = options.as_deref().map(Options::from_text) {
            self.options = options;
        }
    }

    /// False if the key holds text that is not a game.
    fn read(&mut self, key: &str) -> bool {
        let stored = self.storage.get(key);
        let is_known = self.entry(key).is_some_and(|entry| entry.stored == stored);
        match stored.as_deref().filter(|_| !is_known).map(Game::from_save) {
            Some(Ok(game)) => self.put(key, game, stored),
            Some(Err(_)) => return false,
            None => {}
        }
        true
    }

    fn read_dailies(&mut self) -> bool {
        let text = self.storage.get(DAILIES).unwrap_or_default();
        self.dailies.add_from(&text).is_ok()
    }

    fn put(&mut self, key: &str, game: Game, stored: Option<String>) {
        self.entries.retain(|entry| entry.key != key);
        let index = (self.entries).partition_point(|entry| entry.game.order >= game.order);
        let key = key.to_owned();
        self.entries.insert(index, Entry { key, game, stored });
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    pub fn game(&self, key: &str) -> Option<&Game> {
        self.entry(key).map(|entry| &entry.game)
    }

    /// The games and their keys, the most recently played first.
    pub fn games(&self) -> impl Iterator<Item = (&str, &Game)> {
        (self.entries.iter()).map(|entry| (entry.key.as_str(), &entry.game))
    }

    /// The games to offer beside the `open` one: all but it and the empty boards.
    pub fn others(&self, open: &str) -> impl Iterator<Item = (&str, &Game)> {
        (self.games()).filter(move |(key, game)| *key != open && !game.is_empty_board())
    }

    /// The keys of the saves that could not be read.
    pub fn unreadable(&self) -> &[String] {
        &self.unreadable
    }

    pub fn dailies(&self) -> &Dailies {
        &self.dailies
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn set_options(&mut self, options: Options) {
        self.options = options;
        self.has_failed |= !self.storage.set(OPTIONS, &options.to_text());
    }

    /// Whether anything could not be stored.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn daily(&self, kind: Kind, day: u32) -> Option<(&str, &Game)> {
        (self.games()).find(|(_, game)| game.daily() == Some((kind, day)))
    }

    /// The game that a link to `position` means, if the player has it: one that began there and
    /// has no moves or, for a puzzle with no marks, any game of that puzzle. So a link to one's
    /// own position makes a second game, in which to try something else.
    pub fn find(&self, position: &Position) -> Option<&str> {
        let is_puzzle = !position.has_marks() && !position.is_blank();
        let is_meant = |game: &Game| {
            (game.position() == position && !game.has_moves())
                || (is_puzzle && game.position().cleared() == *position)
        };
        (self.games().find(|(_, game)| is_meant(game))).map(|(key, _)| key)
    }

    /// Gives a new game a key, made from a `random` number. It is stored with its first change.
    pub fn add(&mut self, position: Position, random: u64) -> String {
        let key = format!("{GAME}.{random:x}");
        self.put(&key, Game::new(position), None);
        key
    }

    /// Lets `change` work on a game, and stores it as the most recent. `None` if there is none.
    pub fn play<T>(&mut self, key: &str, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let latest = self.entries.first().map_or(0, |entry| entry.game.order);
        self.change(key, |game| {
            game.order = latest.saturating_add(1);
            change(game)
        })
    }

    /// Adds to a game's time, unless it has ended meanwhile.
    pub fn add_time(&mut self, key: &str, milliseconds: u64) {
        self.change(key, |game| {
            if game.is_timed() {
                game.score.milliseconds = game.score.milliseconds.saturating_add(milliseconds);
            }
        });
    }

    fn change<T>(&mut self, key: &str, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let may_write = self.read(key);
        let index = self.entries.iter().position(|entry| entry.key == key)?;
        let Entry {
            mut game,
            mut stored,
            ..
        } = self.entries.remove(index);
        let result = change(&mut game);
        let save = game.to_save();
        if may_write && self.storage.set(key, &save) {
            stored = Some(save);
        } else {
            self.has_failed = true;
        }
        let is_solved = game.score.ending == Some(Ending::Solved) && game.position().is_won();
        if let Some((kind, day)) = game.daily().filter(|_| is_solved) {
            let may_write = self.read_dailies();
            self.dailies.add(kind, day);
            self.has_failed |= !(may_write && self.storage.set(DAILIES, &self.dailies.to_text()));
        }
        self.put(key, game, stored);
        Some(result)
    }

    /// Tidies up as a tab goes from one game to the `next`: drops the one that is `left` if it
    /// is only an empty board, and the oldest of the finished games.
    pub fn leave(&mut self, left: &str, next: &str) {
        self.refresh();
        let mut finished = 0;
        self.entries.retain(|entry| {
            let (game, position) = (&entry.game, entry.game.position());
            let is_finished = game.is_untouched() || position.is_won();
            finished += usize::from(is_finished);
            let is_dropped = match entry.key == left {
                true => game.is_empty_board(),
                false => is_finished && finished > FINISHED_GAMES_KEPT && entry.key != next,
            };
            if is_dropped && !self.unreadable.contains(&entry.key) {
                self.storage.remove(&entry.key);
            }
            !is_dropped
        });
    }
}
