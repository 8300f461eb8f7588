//! All that the player has: games, drafts, solved days and options.

use std::rc::Rc;

use super::backup;
use super::{Dailies, Ending, Game, Kind, Options, Origin, Position, Rack, Saved, Sketch, Storage};
use crate::fields::Problem;

const DAILIES: &str = "nqueens.dailies";
const OPTIONS: &str = "nqueens.options";

/// How many solved or untouched games are kept. Games in progress all are.
const FINISHED_GAMES_KEPT: usize = 100;

pub struct Shelf {
    storage: Rc<dyn Storage>,
    games: Rack<Game>,
    pub drafts: Rack<Sketch>,
    dailies: Dailies,
    options: Options,
    has_failed: bool,
}

impl Shelf {
    pub fn new(storage: impl Storage + 'static) -> Self {
        let storage = Rc::new(storage);
        Self {
            games: Rack::new(storage.clone()),
            drafts: Rack::new(storage.clone()),
            storage,
            dailies: Dailies::default(),
            options: Options::default(),
            has_failed: false,
        }
    }

    /// Takes in whatever is new in the storage.
    pub fn refresh(&mut self) {
        self.games.refresh();
        self.drafts.refresh();
        self.read_dailies();
        let options = self.storage.get(OPTIONS);
        if let Some(Ok(options)) = options.as_deref().map(Options::from_text) {
            self.options = options;
        }
    }

    fn read_dailies(&mut self) -> bool {
        let text = self.storage.get(DAILIES).unwrap_or_default();
        self.dailies.add_from(&text).is_ok()
    }

    fn store_dailies(&mut self) {
        let may_write = self.read_dailies();
        self.has_failed |= !(may_write && self.storage.set(DAILIES, &self.dailies.to_text()));
    }

    pub fn game(&self, key: &str) -> Option<&Game> {
        self.games.get(key)
    }

    /// The games and their keys, the most recently played first.
    pub fn games(&self) -> impl Iterator<Item = (&str, &Game)> {
        self.games.all()
    }

    /// The games to offer beside the `open` one: all but it and the empty boards.
    pub fn others(&self, open: &str) -> impl Iterator<Item = (&str, &Game)> {
        (self.games()).filter(move |(key, game)| *key != open && !game.is_empty_board())
    }

    /// The keys of the saved games that could not be read.
    pub fn unreadable(&self) -> &[String] {
        self.games.unreadable()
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
        self.has_failed || self.games.has_failed || self.drafts.has_failed
    }

    pub fn daily(&self, kind: Kind, day: u32) -> Option<(&str, &Game)> {
        (self.games()).find(|(_, game)| game.daily() == Some((kind, day)))
    }

    /// A link's position as this player gets it. Another version of the site may have made another
    /// puzzle for a day, and that must not take the place of the one that the player has begun.
    pub fn admit(&self, position: &Position) -> Position {
        let Origin::Daily(day) = position.origin() else {
            return position.clone();
        };
        match self.daily(Kind::of(position.board()), day) {
            Some((_, own)) if own.position().board() != position.board() => {
                position.clone().with_origin(Origin::Free)
            }
            _ => position.clone(),
        }
    }

    /// The game that a link to `position` means, if the player has it: one that began there and
    /// has no moves or, for a puzzle with no marks, the player's own game of that puzzle. So a link
    /// to one's own position makes a second game, in which to try something else.
    pub fn find(&self, position: &Position) -> Option<&str> {
        let is_puzzle = !position.has_marks() && !position.is_blank();
        let is_meant = |game: &Game| {
            (game.position() == position && !game.has_moves())
                || (is_puzzle && !game.began_with_marks() && game.position().cleared() == *position)
        };
        (self.games().find(|(_, game)| is_meant(game))).map(|(key, _)| key)
    }

    /// Gives a new game a key, made from a `random` number. It is stored with its first change.
    pub fn add(&mut self, game: impl Into<Game>, random: u64) -> String {
        self.games.add(game.into(), random)
    }

    /// Lets `change` work on a game, and stores it as the most recent. `None` if there is none.
    pub fn play<T>(&mut self, key: &str, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let result = self.games.work_on(key, change)?;
        let game = self.game(key)?;
        let is_solved = game.score.ending == Some(Ending::Solved) && game.position().is_won();
        if let Some((kind, day)) = game.daily().filter(|_| is_solved) {
            self.dailies.add(kind, day);
            self.store_dailies();
        }
        Some(result)
    }

    /// Stores a [reading of a game's timer](Game::set_time).
    pub fn set_time(&mut self, key: &str, milliseconds: u64) {
        self.games.change(key, |game| game.set_time(milliseconds));
    }

    /// Tidies up as a tab goes from one game to the `next`: drops the one that is `left` if it
    /// is only an empty board, and the oldest of the finished games.
    pub fn leave(&mut self, left: &str, next: &str) {
        self.games.refresh();
        let mut finished = 0;
        let is_dropped = |&(key, game): &(&str, &Game)| {
            let is_finished = game.is_untouched() || game.position().is_won();
            finished += usize::from(is_finished);
            match key == left {
                true => game.is_empty_board(),
                false => is_finished && finished > FINISHED_GAMES_KEPT && key != next,
            }
        };
        let dropped = self.games().filter(is_dropped);
        for key in dropped.map(|(key, _)| key.to_owned()).collect::<Vec<_>>() {
            self.games.remove(&key);
        }
    }

    /// The games, drafts and solved days, as the text of one file.
    pub fn export(&mut self) -> String {
        self.refresh();
        let mut saves = self.games.saves(|game| !game.is_empty_board());
        saves.extend(self.drafts.saves(|draft| !draft.is_unused()));
        saves.push((DAILIES.into(), self.dailies.to_text()));
        backup::write(&saves)
    }

    /// Merges what [`export`](Self::export) wrote, and tells how many games and drafts it held.
    /// A file that is refused changes nothing.
    pub fn import(&mut self, file: &str) -> Result<[usize; 2], Problem> {
        let saves = backup::read(file)?;
        self.refresh();
        let mut dailies = self.dailies.clone();
        for (key, save) in &saves {
            if key == DAILIES {
                dailies.add_from(save)?;
            } else if !key.starts_with(Game::KEY) && !key.starts_with(Sketch::KEY) {
                return Err(backup::DAMAGED.into());
            }
        }
        self.dailies = dailies;
        self.store_dailies();
        let [mut games, mut drafts] = [0; 2];
        for (key, save) in &saves {
            if key.starts_with(Game::KEY) {
                self.games.merge(key, save);
                games += 1;
            } else if key.starts_with(Sketch::KEY) {
                self.drafts.merge(key, save);
                drafts += 1;
            }
        }
        self.refresh();
        Ok([games, drafts])
    }
}
