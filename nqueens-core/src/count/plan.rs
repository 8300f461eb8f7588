//! Checks what a count may use, and shares the memory out between its threads.

use fearless_simd::Level;

use super::schedule::Threads;
use super::{Scheme, Simd};
use crate::limits::{MAX_COUNT_SIZE, check_size};
use crate::{Error, ErrorKind, Setting};

const MAX_THREADS: usize = 4096;
/// Left for the rest of a small program, so that a cap can be held against a whole process.
const PROGRAM_BYTES: u64 = 8 << 20;
/// Each thread's stack and its share of the allocator's overhead.
const THREAD_BYTES: u64 = 1 << 19;
/// Smaller boards are counted before threads would have started.
const THREADS_FROM_SIZE: usize = 13;

/// What the user allows.
#[derive(Clone, Copy)]
pub(super) struct Resources {
    pub threads: Option<usize>,
    pub simd: Simd,
    pub max_memory: u64,
}

/// What one count gets.
pub(super) struct Plan {
    pub threads: Threads,
    pub level: Level,
    pub bytes_each: u64,
}

impl Resources {
    /// How many times faster these count by colours than one thread of AVX2.
    pub fn speed(&self, size: usize) -> Result<f64, Error> {
        let threads = self.plan(size, Scheme::default())?.threads.count;
        let is_wide = matches!(self.simd, Simd::Avx512 | Simd::Avx2);
        Ok(threads as f64 / if is_wide { 1.0 } else { 3.0 })
    }

    pub fn plan(&self, size: usize, scheme: Scheme) -> Result<Plan, Error> {
        check_size(size, MAX_COUNT_SIZE, "counting")?;
        let level = self.simd.level().ok_or_else(|| {
            let (level, best) = (self.simd, Simd::best());
            Error::invalid(format_args!(
                "this CPU lacks {level}: the best level it has is {best}"
            ))
        })?;
        let is_long = size >= THREADS_FROM_SIZE;
        let memory = [scheme.least_memory(size), scheme.thrifty_memory(size)];
        let (threads, bytes_each) = self.threads(is_long, memory)?;
        Ok(Plan {
            threads,
            level,
            bytes_each,
        })
    }

    /// The threads to start under the memory cap, and the bytes that each may then take. One thread
    /// needs the `least` bytes, and more are started only while each gets the `thrifty` ones. The
    /// cap changes the speed, and never the pieces.
    pub fn threads(
        &self,
        is_long: bool,
        [least, thrifty]: [u64; 2],
    ) -> Result<(Threads, u64), Error> {
        let limit = MAX_THREADS;
        if let Some(threads) = self.threads.filter(|asked| !(1..=limit).contains(asked)) {
            let cause = format!("the number of threads must be from 1 to {limit}, not {threads}");
            return Err(Error::invalid(cause).cured_by(Setting::Threads));
        }
        let least = (PROGRAM_BYTES + THREAD_BYTES + least).next_multiple_of(1 << 20);
        if self.max_memory < least {
            let least = least >> 20;
            let cause =
                format!("the memory cap is too small: the least that would do is {least}MiB");
            return Err(Error::new(ErrorKind::Memory, cause).cured_by(Setting::MaxMemory));
        }
        // No address space holds more, whatever the cap.
        let room = (self.max_memory - PROGRAM_BYTES).min(isize::MAX as u64);
        let fitting = (room / (THREAD_BYTES + thrifty)).max(1);
        let most = if is_long { fitting as usize } else { 1 };
        let threads = Threads::new(self.threads, most);
        Ok((threads, room / threads.count as u64 - THREAD_BYTES))
    }
}
