//! The reader. Of each line it asks one question: which facts are here?
//!
//! ```text
//! bytes ─▶ lines ─▶ pieces ─▶ tables ─▶ facts ─▶ a board
//! ```
//!
//! 1. `lines` decodes the bytes.
//! 2. `pieces` takes off comments, brackets and labels, which leaves each `row` of cells.
//! 3. `table` says what the next rows are: a `grid`, `regions`, a `list`, `squares` or a `code`.
//! 4. A `statement` or a JSON `object` makes `facts` of tables, by the `key` that labels them.
//!    What is left over is `prose`, which is refused if it may hold a queen.
//! 5. The `reader` decides where one board's facts end, and the next board's begin, and
//!    `board` builds it.
//!
//! The fuzz target checks that no input panics it, and that what it reads is written and read back.
//! In `nqueens-core`, with `cargo install --locked cargo-fuzz`:
//!
//! ```sh
//! cargo +nightly fuzz run read -- -dict=fuzz/boards.dict -max_total_time=600
//! ```

/// Fails with a formatted message about a line.
macro_rules! refuse {
    ($line:expr, $($message:tt)+) => {
        Err(crate::ParseError::new($line, format_args!($($message)+)))
    };
}

mod board;
mod code;
mod facts;
mod grid;
mod key;
mod layout;
mod lines;
mod list;
mod marks;
mod object;
mod options;
mod pieces;
mod prose;
mod reader;
mod regions;
mod row;
mod squares;
mod stars;
mod statement;
mod table;

pub use options::ReadOptions;
pub use reader::{BoardReader, ParsedBoard};

type Parsed<T = ()> = Result<T, crate::ParseError>;
