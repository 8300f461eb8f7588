//! Results. Every write and the last flush are checked, so a full disk is never a success.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};

use crate::failure::{Failure, Result};

const CAPACITY: usize = 1 << 16;
/// Flushing between items, before the buffer is full, means that Ctrl-C cuts no small item in two.
const FLUSH_FROM: usize = CAPACITY / 2;

pub struct Stdout(BufWriter<io::Stdout>);

impl Stdout {
    pub fn new() -> Self {
        Self(BufWriter::with_capacity(CAPACITY, io::stdout()))
    }

    /// Streams an item of any length.
    pub fn write(&mut self, item: impl Display) -> Result {
        write!(self.0, "{item}").map_err(failed)?;
        if self.0.buffer().len() >= FLUSH_FROM {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result {
        self.0.flush().map_err(failed)
    }
}

/// Input that first prints the results so far, since the next bytes may be long in coming.
pub struct FlushBeforeWaiting<'a>(pub Box<dyn Read>, pub &'a RefCell<Stdout>);

impl Read for FlushBeforeWaiting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What could not be written stays in the buffer, so a later flush reports the failure.
        drop(self.1.borrow_mut().flush());
        self.0.read(buffer)
    }
}

/// Prints a command's whole result.
pub fn print(result: impl Display) -> Result {
    let mut stdout = Stdout::new();
    stdout.write(result)?;
    stdout.flush()
}

pub fn print_line(result: impl Display) -> Result {
    print(format_args!("{result}\n"))
}

/// One line of JSON, with a struct's members in their order.
pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

pub fn failed(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::about("cannot write to standard output", error),
    }
}
