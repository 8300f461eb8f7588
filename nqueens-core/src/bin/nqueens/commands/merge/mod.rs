mod twice;

use std::fmt::{self, Display};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use clap::ValueHint;
use encoding_rs_io::DecodeReaderBytes;
use nqueens_core::counting::{MergeError, Scheme};
use nqueens_core::{Counter, Tally};
use serde_json::json;

use super::count::ask;
use crate::failure::{Failure, Result};
use crate::input::Source;
use crate::record::{self, Record};
use crate::stdout;

const EXAMPLES: &str = "\
Examples:
  nqueens count 18 --shard 0/2 --json > 0.json
  nqueens count 18 --shard 1/2 --json > 1.json
  nqueens merge 0.json 1.json
  nqueens merge --twice first/*.json second/*.json

  find results -name '*.json' -exec cat {} + | nqueens merge -";

/// Add up the shards of a count
///
/// Every shard must be there once, or with --twice from two runs: finished, undamaged and from the same job.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Finished checkpoints, or the output of `count --shard I/K --json`, any number to a file;
    /// `-` is standard input
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Check the count: each shard needs two results that agree, from separate runs
    #[arg(long)]
    twice: bool,

    /// Print the number of solutions up to rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Print a JSON object with the size, the number of shards and the count
    #[arg(long)]
    json: bool,
}

/// A record, and where it stands.
struct Part<'a> {
    record: Record,
    source: &'a Source,
    line: u64,
}

impl Part<'_> {
    fn tally(&self) -> &Tally {
        &self.record.tally
    }
}

impl Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: line {}", self.source, self.line)
    }
}

impl Args {
    pub fn run(self) -> Result {
        let sources: Vec<Source> = self.files.into_iter().map(Source::from).collect();
        let mut parts: Vec<Part> = Vec::new();
        for source in &sources {
            for (line, record) in read(source, parts.last().map(Part::tally))? {
                parts.push(Part {
                    record,
                    source,
                    line,
                });
            }
        }
        let mut tallies = Vec::from_iter(parts.iter().map(Part::tally).cloned());
        let mut total = Tally::merge(&tallies);
        if self.twice && !matches!(total, Err(MergeError::Mismatched { .. })) {
            tallies = twice::confirmed(&parts)?;
            total = Tally::merge(&tallies);
        }
        let mut count = total.map_err(|error| {
            let cause = format!("{error}{}", remedy(&error, &tallies));
            match error {
                MergeError::Mismatched { position, .. }
                | MergeError::Unfinished { position, .. }
                | MergeError::Repeated { position, .. } => Failure::about(&parts[position], cause),
                _ => Failure::Refused(cause),
            }
        })?;
        let size = tallies[0].size();
        if self.unique && !tallies[0].puzzle().is_blank() {
            let cause = "--unique needs an empty board: a puzzle's clues break the symmetry";
            return Err(Failure::refused(cause));
        }
        if self.unique {
            count = ask(&Counter::new(), size, |it| it.unique(size, count))?;
        }
        if !self.json {
            return stdout::print_line(count);
        }
        stdout::print_line(json!({
            "size": size,
            "shards": tallies.len(),
            "twice": self.twice,
            "unique": self.unique,
            "count": count.to_string(),
        }))
    }
}

/// What to run, where the trouble has to do with schemes.
fn remedy(error: &MergeError, tallies: &[Tally]) -> String {
    let command = |like: &Tally, index: u64, scheme: Scheme| {
        let (size, shards) = (like.size(), like.shard().count());
        format!("`nqueens count {size} --shard {index}/{shards} --scheme {scheme} --json`")
    };
    match error {
        MergeError::Mismatched { first, other, .. }
            if first.puzzle() == other.puzzle()
                && first.shard().count() == other.shard().count() =>
        {
            let again = |tally: &Tally, kept: &Tally| {
                let alike = tallies.iter().filter(|it| it.scheme() == tally.scheme());
                let example = command(tally, tally.shard().index(), kept.scheme());
                format!(
                    "those of {} ({}), as in {example}",
                    tally.scheme(),
                    alike.count()
                )
            };
            let (one, another) = (again(other, first), again(first, other));
            format!(".\nCount the shards of one scheme again: either {one},\nor {another}")
        }
        MergeError::Missing { missing, .. }
            if tallies[0].scheme() != Scheme::default().for_board(tallies[0].puzzle()) =>
        {
            let example = command(&tallies[0], *missing[0].start(), tallies[0].scheme());
            format!(".\nCount them in this job's scheme, as in {example}")
        }
        _ => String::new(),
    }
}

fn refuse_line(source: &Source, line: u64, cause: impl Display) -> Failure {
    Failure::about(source, format_args!("line {line}: {cause}"))
}

/// The records of a file, which must have at least one, each with its line.
fn read(source: &Source, likely_job: Option<&Tally>) -> Result<Vec<(u64, Record)>> {
    let mut reader = BufReader::new(DecodeReaderBytes::new(source.open()?));
    let mut tallies: Vec<(u64, Record)> = Vec::new();
    let mut line = Vec::new();
    for number in 1u64.. {
        line.clear();
        let mut bounded = reader.by_ref().take(record::MAX_LENGTH);
        let length = bounded.read_until(b'\n', &mut line);
        if length.map_err(|error| source.unreadable(error))? == 0 {
            break;
        }
        // `cat` leaves each file's byte-order mark at the start of its first line.
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if !line.trim_ascii().is_empty() {
            let likely_job = tallies.last().map(|(_, last)| &last.tally).or(likely_job);
            let record =
                record::read(line, likely_job).map_err(|cause| refuse_line(source, number, cause));
            tallies.push((number, record?.1));
        }
    }
    if tallies.is_empty() {
        let cause = "it is empty: a count prints its result only when it has finished";
        return Err(Failure::about(source, cause));
    }
    Ok(tallies)
}
