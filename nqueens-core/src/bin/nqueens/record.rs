//! The stored form of a [`Tally`]: one line of JSON with a version, a scheme and a checksum.
//! Checkpoints and shard results are both records; docs/clusters.md describes them.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use nqueens_core::limits::MAX_COUNT_SIZE;
use nqueens_core::{Puzzle, Shard, Square, Tally};
use serde_json::{Value, json};

use crate::stderr::escaped;

const VERSION: u64 = 1;
/// Far more bytes than any record has, so that a wrong file is refused without reading it all.
pub const MAX_LENGTH: u64 = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Checkpoint,
    ShardResult,
}

impl Kind {
    fn format(self) -> &'static str {
        match self {
            Self::Checkpoint => "nqueens-checkpoint",
            Self::ShardResult => "nqueens-result",
        }
    }

    /// An unfinished sum must not be mistaken for a count.
    fn sum_member(self) -> &'static str {
        match self {
            Self::Checkpoint => "subtotal",
            Self::ShardResult => "count",
        }
    }
}

/// Tells a second count of a shard from a copy of the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(u64);

/// A shard's progress, and whose work that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub tally: Tally,
    /// Work that was begun without one never gets one, since it may have been copied by then.
    pub run: Option<RunId>,
}

impl Record {
    pub fn of_new_run(tally: Tally) -> Self {
        // The standard library takes a hasher's keys from the system's random source.
        let run = Some(RunId(RandomState::new().hash_one(())));
        Self { tally, run }
    }
}

/// Adds the work to the members of `record`, a JSON object, and then the checksum of them all.
pub fn write(kind: Kind, Record { tally, run }: &Record, mut record: Value) -> String {
    if let Some(RunId(id)) = run {
        record["run"] = json!(format!("{id:016x}"));
    }
    record["format"] = json!(kind.format());
    record["version"] = json!(VERSION);
    record["scheme"] = json!(tally.scheme().name());
    record["size"] = json!(tally.size());
    if let Some(board) = board(tally.puzzle()) {
        record["board"] = json!(board);
    }
    record["shard"] = json!(tally.shard().to_string());
    record["pieces"] = json!(tally.pieces().to_string());
    record["pieces_done"] = json!(tally.pieces_done().to_string());
    record[kind.sum_member()] = json!(tally.subtotal().to_string());
    record["checksum"] = json!(checksum(&record));
    record.to_string()
}

/// Reads one record, or says what is wrong with it. That is quicker given a tally of the same job.
pub fn read(bytes: &[u8], likely_job: Option<&Tally>) -> Result<(Kind, Record), String> {
    let record: Value = serde_json::from_slice(bytes).map_err(|_| match bytes.trim_ascii() {
        [] => "it is empty",
        _ => "it is damaged, or no checkpoint or shard result: it is not one line of JSON",
    })?;
    let kind = [Kind::Checkpoint, Kind::ShardResult]
        .into_iter()
        .find(|kind| record["format"] == kind.format())
        .ok_or("it is damaged, or no checkpoint or `count N --shard I/K --json` result")?;
    match record["version"].as_u64().ok_or_else(|| bad("version"))? {
        VERSION => {}
        other => {
            return Err(format!(
                "it has format version {other}, and this release reads only version {VERSION}"
            ));
        }
    }
    if record["checksum"] != checksum(&record) {
        return Err("it is damaged: the checksum does not match".into());
    }
    let run_id = |member: &Value| u64::from_str_radix(member.as_str()?, 16).ok().map(RunId);
    let run = record
        .get("run")
        .map(|it| run_id(it).ok_or_else(|| bad("run")));
    let (run, tally) = (run.transpose()?, tally(kind, &record, likely_job)?);
    Ok((kind, Record { tally, run }))
}

fn tally(kind: Kind, record: &Value, likely_job: Option<&Tally>) -> Result<Tally, String> {
    let size = record["size"]
        .as_u64()
        .filter(|&size| size <= MAX_COUNT_SIZE as u64);
    let size = size.ok_or_else(|| bad("size"))? as usize;
    let puzzle = puzzle(size, &record["board"]).ok_or_else(|| bad("board"))?;
    let scheme: String = text(record, "scheme")?;
    let job = match likely_job {
        Some(job) if job.scheme().name() == scheme && *job.puzzle() == puzzle => job.clone(),
        _ => {
            let known = scheme.parse().map_err(|known| {
                escaped(&format!(
                    "the work was divided by the scheme {scheme:?}, and {known}"
                ))
            })?;
            Tally::begin(&puzzle, known, Shard::WHOLE).map_err(|error| error.to_string())?
        }
    };
    let shard = text(record, "shard")?;
    let (done, sum) = (
        text(record, "pieces_done")?,
        text(record, kind.sum_member())?,
    );
    let tally = job
        .restore(shard, done, sum)
        .map_err(|error| error.to_string())?;
    if tally.pieces() != text::<u128>(record, "pieces")? {
        return Err("its number of pieces is not the one that its scheme gives".into());
    }
    Ok(tally)
}

/// The rows of a board that has clues, with a `/` between them.
fn board(puzzle: &Puzzle) -> Option<String> {
    let mark = |square| match (puzzle.given().has_queen(square), puzzle.is_blocked(square)) {
        (true, _) => 'Q',
        (_, true) => '#',
        _ => '.',
    };
    let lines = 0..puzzle.size();
    let row = |row| String::from_iter(lines.clone().map(|col| mark(Square::new(row, col))));
    (!puzzle.is_blank()).then(|| Vec::from_iter(lines.clone().map(row)).join("/"))
}

/// The inverse of [`board`].
fn puzzle(size: usize, member: &Value) -> Option<Puzzle> {
    let marks = member.as_str().unwrap_or_default();
    let squares_with = |mark| {
        let places = marks.match_indices(mark);
        places.map(move |(place, _)| (place / (size + 1), place % (size + 1)))
    };
    let puzzle = Puzzle::new(size)
        .ok()?
        .with_queens(squares_with('Q'))
        .ok()?;
    let puzzle = puzzle.with_blocked(squares_with('#')).ok()?;
    (json!(board(&puzzle)) == *member).then_some(puzzle)
}

/// The value in a member that is a string.
fn text<T: FromStr>(record: &Value, member: &str) -> Result<T, String> {
    let value = record[member].as_str().and_then(|text| text.parse().ok());
    value.ok_or_else(|| bad(member))
}

fn bad(member: &str) -> String {
    format!("it is damaged: `{member}` is missing or malformed")
}

/// Sums the values rather than their spelling, so that a record survives tools such as `jq -c`.
fn checksum(record: &Value) -> String {
    let members = record.as_object().into_iter().flatten();
    let mut members: Vec<_> = members.filter(|(name, _)| *name != "checksum").collect();
    members.sort_by_key(|&(name, _)| name);
    let mut crc = crc32fast::Hasher::new();
    for (name, value) in members {
        let value = match value.as_f64() {
            Some(number) => number.to_string(),
            None => value.to_string(),
        };
        crc.update(format!("{name}={value}\n").as_bytes());
    }
    format!("{:08x}", crc.finalize())
}

#[cfg(test)]
mod tests {
    use nqueens_core::counting::Scheme;

    use super::*;

    #[test]
    fn no_flipped_bit_and_no_cut_goes_unnoticed() {
        let puzzle = Puzzle::new(6).unwrap().with_queens([(5, 4)]).unwrap();
        let puzzle = puzzle.with_blocked([(0, 0), (2, 5)]).unwrap();
        let tally = Tally::begin(&puzzle, Scheme::default(), Shard::new(3, 16).unwrap()).unwrap();
        let work = Record::of_new_run(tally);
        for kind in [Kind::Checkpoint, Kind::ShardResult] {
            let line = write(kind, &work, json!({ "seconds": 1.25 })).into_bytes();
            assert_eq!(read(&line, None), Ok((kind, work.clone())));
            for at in 0..line.len() {
                assert!(read(&line[..at], None).is_err(), "cut at {at}");
                for bit in 0..8 {
                    let mut damaged = line.clone();
                    damaged[at] ^= 1 << bit;
                    assert!(read(&damaged, None).is_err(), "bit {bit} of byte {at}");
                }
            }
        }
    }

    #[test]
    fn a_sound_record_of_other_work_is_refused() {
        let tally =
            Tally::begin(&Puzzle::new(18).unwrap(), Scheme::default(), Shard::WHOLE).unwrap();
        let line = write(
            Kind::Checkpoint,
            &Record::of_new_run(tally.clone()),
            json!({}),
        );
        for (member, value, cause) in [
            ("scheme", "quarters-9", "quarters-9"),
            ("pieces", "5", "number of pieces"),
            ("pieces_done", "99999999999", "impossible"),
            ("board", "Q./..", "`board`"),
            ("shard", "2/2", "`shard`"),
            ("run", "first", "`run`"),
        ] {
            let mut record: Value = serde_json::from_str(&line).unwrap();
            record[member] = json!(value);
            record["checksum"] = json!(checksum(&record));
            let refusal = read(record.to_string().as_bytes(), Some(&tally)).unwrap_err();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }

    #[test]
    fn the_spelling_of_a_record_does_not_matter() {
        let tally =
            Tally::begin(&Puzzle::new(8).unwrap(), Scheme::default(), Shard::WHOLE).unwrap();
        let line = write(
            Kind::ShardResult,
            &Record::of_new_run(tally),
            json!({ "seconds": 2.0 }),
        );
        let respelt = line.replace(":2.0", ": 2");
        assert_ne!(respelt, line);
        assert!(read(respelt.as_bytes(), None).is_ok());
    }
}
