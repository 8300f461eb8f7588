//! A checkpoint file. At every instant it holds a whole, good record, or does not exist yet.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use nqueens_core::counting::Scheme;
use nqueens_core::{Counter, Error, Tally};
use serde_json::json;

use crate::background::alongside;
use crate::failure::{Failure, Result};
use crate::lock::Lock;
use crate::record::{self, Kind};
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
    /// Brings the fresh `tally` up to what `path` holds. A finished count needs no more saves, and
    /// so gives `None`; otherwise the file is locked and has just been written. The file's
    /// scheme holds, unless the user has asked for another.
    pub fn open(path: &Path, tally: &mut Tally, asked: Option<Scheme>) -> Result<Option<Self>> {
        let place = Place::resolve(path)?;
        place.load(tally, asked)?;
        if tally.is_finished() && place.path.exists() {
            return Ok(None);
        }
        let lock = Lock::acquire(place.beside("lock")).map_err(|error| match error {
            TryLockError::WouldBlock => place.refuse("it is in use by another process"),
            TryLockError::Error(error) => place.refuse(format!("cannot write or lock it: {error}")),
        })?;
        // Its last holder may have saved since we looked.
        place.load(tally, asked)?;
        if fs::metadata(&place.path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(place.refuse("cannot write it: it is read-only"));
        }
        let checkpoint = Self { place, _lock: lock };
        checkpoint.save(tally)?;
        Ok(Some(checkpoint))
    }

    /// Counts on from `tally` and saves on the way. The last save is the caller's.
    pub fn resume(
        &self,
        counter: Counter,
        tally: &mut Tally,
    ) -> Result<std::result::Result<u128, Error>> {
        let latest = Arc::new(Mutex::new(tally.clone()));
        let counter = counter.on_tally({
            let latest = latest.clone();
            move |tally| latest.lock().expect("no holder panics").clone_from(tally)
        });
        let mut was_failing = false;
        // Days of work are worth more than one save, and the disk may have room again later.
        let save = || {
            let tally = latest.lock().expect("no holder panics").clone();
            let saved = self.place.replace(&tally);
            let name = &self.place.name;
            match &saved {
                Err(error) if !was_failing => stderr::say(format_args!(
                    "warning: {name}: cannot write it: {error}; it keeps its last good state, \
                     and the count goes on"
                )),
                Ok(()) if was_failing => stderr::say(format_args!("{name}: saved again")),
                _ => {}
            }
            was_failing = saved.is_err();
        };
        let pauses = iter::successors(Some(FIRST_PAUSE), |&pause| {
            Some(LONGEST_PAUSE.min(pause * 2))
        });
        alongside(pauses, save, || counter.resume(tally))
    }

    pub fn save(&self, tally: &Tally) -> Result {
        let saved = self.place.replace(tally);
        saved.map_err(|error| self.place.refuse(format!("cannot write it: {error}")))
    }
}

/// Where a checkpoint is.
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

    fn load(&self, tally: &mut Tally, asked: Option<Scheme>) -> Result {
        let mut bytes = Vec::new();
        let read = |file: File| file.take(record::MAX_LENGTH).read_to_end(&mut bytes);
        match File::open(&self.path).and_then(read) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(self.refuse(format!("cannot read it: {error}"))),
            Ok(_) => {}
        }
        let job = |tally: &Tally| format!("size {}, shard {}", tally.size(), tally.shard());
        let cause = match record::read(&bytes, Some(tally)) {
            Ok((Kind::Checkpoint, saved)) if job(&saved) != job(tally) => {
                format!("it is for another job: {}, not {}", job(&saved), job(tally))
            }
            Ok((Kind::Checkpoint, saved)) if saved.puzzle() != tally.puzzle() => {
                "it is for another job: another board of this size".into()
            }
            Ok((Kind::Checkpoint, saved)) if asked.is_some_and(|it| it != saved.scheme()) => {
                format!(
                    "its scheme is {}, in which it goes on without --scheme",
                    saved.scheme()
                )
            }
            Ok((Kind::Checkpoint, saved)) => {
                *tally = saved;
                return Ok(());
            }
            Ok((Kind::ShardResult, _)) => "it is a shard's result, not a checkpoint".into(),
            Err(cause) => cause,
        };
        Err(self.refuse(format!(
            "{cause}. It is left as it was: name another file, or remove it to start again"
        )))
    }

    /// The old record goes only once the new one is on the disk. The draft has a fixed name, where
    /// a library's is random, so that days of kills or failed saves leave at most one behind.
    fn replace(&self, tally: &Tally) -> io::Result<()> {
        let line = record::write(Kind::Checkpoint, tally, json!({})) + "\n";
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
