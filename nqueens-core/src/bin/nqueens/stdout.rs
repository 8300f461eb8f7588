//! Results. Every write and the last flush are checked, so a full disk is never a success.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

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
