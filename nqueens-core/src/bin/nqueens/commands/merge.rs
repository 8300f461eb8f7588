use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use clap::ValueHint;
use nqueens_core::{Counter, MergeError, Tally};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::input::Source;
use crate::{record, stdout};

const EXAMPLES: &str = "\
Examples:
  nqueens count 18 --shard 0/2 --json > 0.json
  nqueens count 18 --shard 1/2 --json > 1.json
  nqueens merge 0.json 1.json

  find results -name '*.json' -exec cat {} + | nqueens merge -";

/// Windows PowerShell starts a redirected result with one of these byte-order marks.
const UTF16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];
const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

/// Add up the shards of a count
///
/// Every shard must be there exactly once, finished, undamaged and from the same job.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Finished checkpoints, or the output of `count --shard I/K --json`, any number to a file;
    /// `-` is standard input
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Print the number of solutions up to rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Print a JSON object with the size, the number of shards and the count
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result {
        let sources: Vec<Source> = self.files.into_iter().map(Source::from).collect();
        let (mut tallies, mut origins) = (Vec::new(), Vec::new());
        for source in &sources {
            for (line, tally) in read(source)? {
                tallies.push(tally);
                origins.push((source, line));
            }
        }
        let mut count = Tally::merge(&tallies).map_err(|error| match error {
            MergeError::Mismatched { position, .. }
            | MergeError::Unfinished { position, .. }
            | MergeError::Repeated { position, .. } => {
                let (source, line) = origins[position];
                refuse_line(source, line, error)
            }
            _ => Failure::refused(error),
        })?;
        let size = tallies[0].size();
        if self.unique {
            count = super::count::unique(Counter::new(), size, count)?;
        }
        if !self.json {
            return stdout::print_line(count);
        }
        stdout::print_line(json!({
            "size": size,
            "shards": tallies.len(),
            "unique": self.unique,
            "count": count.to_string(),
        }))
    }
}

fn refuse_line(source: &Source, line: u64, cause: impl Display) -> Failure {
    Failure::about(source, format_args!("line {line}: {cause}"))
}

/// The records of a file, which must have at least one, each with its line.
fn read(source: &Source) -> Result<Vec<(u64, Tally)>> {
    let mut reader = BufReader::new(source.open()?);
    let mut tallies = Vec::new();
    let mut line = Vec::new();
    let mut is_utf16 = false;
    for number in 1u64.. {
        line.clear();
        let mut bounded = reader.by_ref().take(record::MAX_LENGTH);
        let length = bounded.read_until(b'\n', &mut line);
        if length.map_err(|error| source.unreadable(error))? == 0 {
            break;
        }
        // A record is ASCII, so this is all that its UTF-16 adds.
        is_utf16 |= UTF16_MARKS.iter().any(|mark| line.starts_with(mark));
        line.retain(|&byte| !is_utf16 || byte != 0);
        let mut marks = UTF16_MARKS.into_iter().chain([UTF8_MARK]);
        let line = marks
            .find_map(|mark| line.strip_prefix(mark))
            .unwrap_or(&line);
        if !line.trim_ascii().is_empty() {
            let record = record::read(line).map_err(|cause| refuse_line(source, number, cause));
            tallies.push((number, record?.1));
        }
    }
    if tallies.is_empty() {
        let cause = "it is empty: a count prints its result only when it has finished";
        return Err(Failure::about(source, cause));
    }
    Ok(tallies)
}
