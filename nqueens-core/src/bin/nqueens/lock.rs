//! Keeps a checkpoint to one process.
//!
//! Each save replaces the checkpoint, so the lock is on a file beside it. The system releases the
//! lock when its process ends, however that happens: a lock file left behind is in nobody's way.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub struct Lock {
    path: PathBuf,
    _held: File,
}

impl Lock {
    pub fn acquire(path: PathBuf) -> Result<Self, TryLockError> {
        loop {
            let mut options = File::options();
            let file = options.write(true).create(true).truncate(false).open(&path);
            let file = file.map_err(TryLockError::Error)?;
            file.try_lock()?;
            // The last holder may have removed the file between our opening and our locking it.
            if is_at(&file, &path).map_err(TryLockError::Error)? {
                return Ok(Self { path, _held: file });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Removal is safe only where `is_at` can tell one file from another.
        if cfg!(unix) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;

    let held = file.metadata()?;
    match fs::metadata(path) {
        Ok(named) => Ok((named.dev(), named.ino()) == (held.dev(), held.ino())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

#[cfg(not(unix))]
fn is_at(_: &File, _: &Path) -> io::Result<bool> {
    Ok(true)
}
