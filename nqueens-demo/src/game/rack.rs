//! Saved things of one sort, each under a key of its own in a storage that all tabs share.
//!
//! Each is read again just before a change, so tabs never undo each other's work. Text that
//! cannot be read is never written over: a later version of the page may have left it.

use std::rc::Rc;

use crate::fields::Problem;

/// Text by key. It may be forbidden or full.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Tells whether the text was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

/// A game or a draft, with its history.
pub trait Saved: Sized {
    /// The start of each key. Version 1 kept a single one, under just this.
    const KEY: &str;

    fn from_save(save: &str) -> Result<Self, Problem>;
    fn to_save(&self) -> String;
    /// Higher for one that was changed more recently.
    fn order(&self) -> u64;
    fn set_order(&mut self, order: u64);
    /// Takes in another copy, if the history of one is the start of the other's.
    fn absorb(&mut self, other: &Self) -> bool;
}

struct Entry<T> {
    key: String,
    item: T,
    /// The text that this tab last read from the storage or wrote to it.
    stored: Option<String>,
}

/// What cannot be stored lives on in memory.
pub struct Rack<T> {
    storage: Rc<dyn Storage>,
    /// The most recently changed first.
    entries: Vec<Entry<T>>,
    unreadable: Vec<String>,
    pub(super) has_failed: bool,
}

impl<T: Saved> Rack<T> {
    pub(super) fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            entries: Vec::new(),
            unreadable: Vec::new(),
            has_failed: false,
        }
    }

    /// Takes in whatever is new in the storage.
    pub(super) fn refresh(&mut self) {
        self.unreadable.clear();
        for key in self.storage.keys() {
            if key.starts_with(T::KEY) && !self.read(&key) {
                self.unreadable.push(key);
            }
        }
    }

    /// False if the key holds text that is not a `T`.
    fn read(&mut self, key: &str) -> bool {
        let stored = self.storage.get(key);
        let is_known = (self.index(key)).is_some_and(|at| self.entries[at].stored == stored);
        match stored.as_deref().filter(|_| !is_known).map(T::from_save) {
            Some(Ok(item)) => self.put(key, item, stored),
            Some(Err(_)) => return false,
            None => {}
        }
        true
    }

    fn put(&mut self, key: &str, item: T, stored: Option<String>) {
        self.entries.retain(|entry| entry.key != key);
        let index = (self.entries).partition_point(|entry| entry.item.order() >= item.order());
        let key = key.to_owned();
        self.entries.insert(index, Entry { key, item, stored });
    }

    fn index(&self, key: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&T> {
        Some(&self.entries[self.index(key)?].item)
    }

    /// Each with its key, the most recently changed first.
    pub fn all(&self) -> impl Iterator<Item = (&str, &T)> {
        (self.entries.iter()).map(|entry| (entry.key.as_str(), &entry.item))
    }

    /// The keys of the saves that could not be read.
    pub fn unreadable(&self) -> &[String] {
        &self.unreadable
    }

    /// Gives a new one a key, made from a `random` number. It is stored with its first change.
    pub fn add(&mut self, item: T, random: u64) -> String {
        let key = format!("{}.{random:x}", T::KEY);
        self.put(&key, item, None);
        key
    }

    /// Lets `change` work on one, and stores it as the most recent. `None` if there is none.
    pub fn work_on<R>(&mut self, key: &str, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let latest = self.entries.first().map_or(0, |entry| entry.item.order());
        self.change(key, |item| {
            item.set_order(latest.saturating_add(1));
            change(item)
        })
    }

    pub(super) fn change<R>(&mut self, key: &str, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let may_write = self.read(key);
        let mut entry = self.entries.remove(self.index(key)?);
        let result = change(&mut entry.item);
        self.store(entry, may_write);
        Some(result)
    }

    fn store(&mut self, mut entry: Entry<T>, may_write: bool) {
        let save = entry.item.to_save();
        if may_write && self.storage.set(&entry.key, &save) {
            entry.stored = Some(save);
        } else {
            self.has_failed = true;
        }
        self.put(&entry.key, entry.item, entry.stored);
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.entries.retain(|entry| entry.key != key);
        if !self.unreadable.iter().any(|one| one == key) {
            self.storage.remove(key);
        }
    }

    /// The keys and saves of all that is `wanted`, and of what could not be read.
    pub(super) fn saves(&self, wanted: fn(&T) -> bool) -> Vec<(String, String)> {
        let unreadable =
            (self.unreadable.iter()).filter_map(|key| Some((key.clone(), self.storage.get(key)?)));
        let kept = self.all().filter(|(_, item)| wanted(item));
        let saves = kept.map(|(key, item)| (key.to_owned(), item.to_save()));
        saves.chain(unreadable).collect()
    }

    /// Adds a save from elsewhere. If its key holds one that went another way, both are kept.
    pub(super) fn merge(&mut self, key: &str, save: &str) {
        let (mut key, arrival) = (key.to_owned(), T::from_save(save).ok());
        loop {
            let stored = self.storage.get(&key);
            if stored.is_none() && self.get(&key).is_none() {
                break;
            }
            let is_absorbed = arrival.as_ref().is_some_and(|arrival| {
                self.read(&key) && self.change(&key, |own| own.absorb(arrival)) == Some(true)
            });
            if is_absorbed || stored.as_deref() == Some(save) {
                return;
            }
            // Always the same next key, so that a second import finds what the first one added.
            key.push('+');
        }
        match arrival {
            Some(item) => {
                let stored = None;
                self.store(Entry { key, item, stored }, true);
            }
            None => self.has_failed |= !self.storage.set(&key, save),
        }
    }
}
