//! A checkpoint file. At every instant it holds a whole, good record, or does not exist yet.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use nqueens_core::counting::Scheme;
use nqueens_core::{Counter, Error, Tally};
use serde_json::json;

use crate::background::alongside;
use crate::failure::{Failure, Result};
use crate::lock::Lock;
use crate::record::{self, Kind, Record};
use crate::stderr;

/// The pause between saves starts short, so that even a brief run keeps something, and doubles.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// The right to write a checkpoint.
pub struct Checkpoint {
    place: Place,
    _lock: Lock,
}

impl Checkpoint {
    /// Brings the fresh `work` up to what `path` holds. A finished count needs no more saves, and
    /// so gives `None`; otherwise the file is locked and has just been written. The file's
    /// scheme holds, unless the user has asked for another.
    pub fn open(path: &Path, work: &mut Record, asked: Option<Scheme>) -> Result<Option<Self>> {
        let place = Place::resolve(path)?;
        place.load(work, asked)?;
        if work.tally.is_finished() && place.path.exists() {
            return Ok(None);
        }
        let lock = Lock::acquire(place.beside("lock")).map_err(|error| match error {
            TryLockError::WouldBlock => place.refuse("it is in use by another process"),
            TryLockError::Error(error) => place.refuse(format!("cannot write or lock it: {error}")),
        })?;
        // Its last holder may have saved since we looked.
        place.load(work, asked)?;
        if fs::metadata(&place.path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(place.refuse("cannot write it: it is read-only"));
        }
        let checkpoint = Self { place, _lock: lock };
        checkpoint.save(work)?;
        Ok(Some(checkpoint))
    }

    /// Counts on from `work` and saves on the way. The last save is the caller's.
    pub fn resume(&self, counter: Counter, work: &mut Record) -> std::result::Result<u128, Error> {
        let latest = Arc::new(Mutex::new(work.clone()));
        let saver = Arc::new(Mutex::new(Saver {
            place: self.place.clone(),
            latest: latest.clone(),
            last_try: Instant::now(),
            was_failing: false,
        }));
        let pauses = iter::successors(Some(FIRST_PAUSE), |&pause| {
            Some(LONGEST_PAUSE.min(pause * 2))
        });
        let count = |has_thread: bool| {
            // With no thread to spare for it, the saving falls to the one that counts.
            let saver = (!has_thread).then(|| saver.clone());
            let note = move |tally: &Tally| {
                locked(&latest).tally.clone_from(tally);
                if let Some(mut saver) = saver.as_deref().map(locked)
                    && saver.last_try.elapsed() >= LONGEST_PAUSE
                {
                    saver.save();
                }
            };
            counter.on_tally(note).resume(&mut work.tally)
        };
        alongside(pauses, || locked(&saver).save(), count)
    }

    pub fn save(&self, work: &Record) -> Result {
        let saved = self.place.replace(work);
        saved.map_err(|error| self.place.refuse(format!("cannot write it: {error}")))
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no holder panics")
}

/// Saves a count that is under way.
struct Saver {
    place: Place,
    latest: Arc<Mutex<Record>>,
    last_try: Instant,
    was_failing: bool,
}

impl Saver {
    /// A failure ends nothing: days of work are worth more than one save, and the disk may have
    /// room again later.
    fn save(&mut self) {
        let work = locked(&self.latest).clone();
        let (saved, name) = (self.place.replace(&work), &self.place.name);
        match &saved {
            Err(error) if !self.was_failing => stderr::say(format_args!(
                "warning: {name}: cannot write it: {error}; it keeps its last good state, and the \
                 count goes on"
            )),
            Ok(()) if self.was_failing => stderr::say(format_args!("{name}: saved again")),
            _ => {}
        }
        (self.was_failing, self.last_try) = (saved.is_err(), Instant::now());
    }
}

/// Where a checkpoint is.
#[derive(Clone)]
struct Place {
    /// With links followed, so that all its names share one lock and a save replaces no link.
    path: PathBuf,
    /// As the user knows it.
    name: String,
}

impl Place {
    fn resolve(given: &Path) -> Result<Self> {
        let name = format!("checkpoint {}", stderr::name(given));
        let refuse = |cause| Err(Failure::about(&name, cause));
        let path = match fs::canonicalize(given) {
            Ok(path) if path.is_file() => path,
            Ok(_) => return refuse("it is not a regular file"),
            Err(_) if given.is_symlink() => return refuse("it is a link that leads nowhere"),
            Err(_) if given == Path::new("-") => return refuse("it must be a file"),
            Err(_) => std::path::absolute(given).map_err(|error| Failure::about(&name, error))?,
        };
        Ok(Self { path, name })
    }

    fn refuse(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::about(&self.name, cause)
    }

    /// A hidden neighbour, which `merge folder/*` does not see.
    fn beside(&self, extension: &str) -> PathBuf {
        let mut name = OsString::from(".");
        name.push(self.path.file_name().unwrap_or_default());
        name.push(format!(".{extension}"));
        self.path.with_file_name(name)
    }

    fn load(&self, work: &mut Record, asked: Option<Scheme>) -> Result {
        let mut bytes = Vec::new();
        let read = |file: File| file.take(record::MAX_LENGTH).read_to_end(&mut bytes);
        match File::open(&self.path).and_then(read) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(self.refuse(format!("cannot read it: {error}"))),
            Ok(_) => {}
        }
        let job = |tally: &Tally| format!("size {}, shard {}", tally.size(), tally.shard());
        let fresh = &work.tally;
        let cause = match record::read(&bytes, Some(fresh)) {
            Ok((Kind::Checkpoint, saved)) => match &saved.tally {
                tally if job(tally) != job(fresh) => {
                    format!("it is for another job: {}, not {}", job(tally), job(fresh))
                }
                tally if tally.puzzle() != fresh.puzzle() => {
                    "it is for another job: another board of this size".into()
                }
                tally if asked.is_some_and(|it| it.for_board(tally.puzzle()) != tally.scheme()) => {
                    format!(
                        "its scheme is {}, in which it goes on without --scheme",
                        tally.scheme()
                    )
                }
                _ => {
                    *work = saved;
                    return Ok(());
                }
            },
            Ok((Kind::ShardResult, _)) => "it is a shard's result, not a checkpoint".into(),
            Err(cause) => cause,
        };
        Err(self.refuse(format!(
            "{cause}. It is left as it was: name another file, or remove it to start again"
        )))
    }

    /// The old record goes only once the new one is on the disk. The draft has a fixed name, where
    /// a library's is random, so that days of kills or failed saves leave at most one behind.
    fn replace(&self, work: &Record) -> io::Result<()> {
        let line = record::write(Kind::Checkpoint, work, json!({})) + "\n";
        let draft = self.beside("tmp");
        let _ = fs::remove_file(&draft);
        let replaced = File::create_new(&draft).and_then(|mut file| {
            file.write_all(line.as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &self.path)
        });
        if replaced.is_err() {
            let _ = fs::remove_file(&draft);
        }
        replaced?;
        self.sync_folder()
    }

    /// Makes the rename durable, on systems that have a way to.
    fn sync_folder(&self) -> io::Result<()> {
        let Some(folder) = self.path.parent().filter(|_| cfg!(unix)) else {
            return Ok(());
        };
        File::open(folder)?
            .sync_all()
            .or_else(|error| match error.kind() {
                ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
                _ => Err(error),
            })
    }
}
