//! `check --each`: every line of answers against the puzzle in the same place.

use std::io::{self, BufRead, BufReader, Read};
use std::iter;

use encoding_rs_io::DecodeReaderBytes;
use nqueens_core::{AnyPuzzle, BoardReader, Placement};
use serde_json::{Value, json};

use super::{Args, faults};
use crate::each::Lines;
use crate::entries::{Entries, Entry};
use crate::failure::{Failure, Result};
use crate::input::{Board, Source, classic};

/// A line may have this many bytes, and [`BYTES_PER_ROW`] more for each row of its puzzle.
const BYTES_PER_LINE: u64 = 1 << 20;
const BYTES_PER_ROW: u64 = 32;

impl Args {
    pub(super) fn check_pairs(&self, source: &Source, against: &Board) -> Result {
        let mut puzzles: Box<dyn Iterator<Item = Entry>> = match against {
            Board::File(file) => Entries::open(file, &self.reading)?.into_iter(),
            size => {
                let puzzle = size.load(&self.reading)?;
                Box::new(iter::repeat(puzzle).map(|it| Entry::bare(Ok(it))))
            }
        };
        let is_endless = !matches!(against, Board::File(_));
        let mut answers = BufReader::new(DecodeReaderBytes::new(source.text()?));
        let (mut lines, mut wrong) = (Lines::default(), 0u64);
        let mut check_all = || loop {
            let entry = puzzles.next();
            let size = entry
                .iter()
                .flat_map(|it| &it.puzzle)
                .map(AnyPuzzle::size)
                .sum();
            let answer = next_line(&mut answers, size).map_err(|it| source.unreadable(it))?;
            let (id, reason) = match (entry, answer) {
                (entry, None) if entry.is_none() || is_endless => return Ok(()),
                (None, Some(Ok(line))) if line.trim_ascii().is_empty() => continue,
                (None, _) => (
                    None,
                    Err(Failure::refused("there is no puzzle in this place")),
                ),
                (Some(entry), line) => {
                    (entry.id, entry.puzzle.and_then(|it| self.reason(line, &it)))
                }
            };
            wrong += u64::from(!matches!(reason, Ok(None)));
            let verdict = match reason.map_err(|failure| lines.note(failure)) {
                Ok(None) => json!({ "valid": true }),
                Ok(Some(reason)) => json!({ "valid": false, "reason": reason }),
                Err(error) => json!({ "valid": false, "reason": error, "error": error }),
            };
            lines.print(id, Ok(verdict))?;
        };
        let printed = check_all();
        match lines.ending(printed) {
            Ok(()) | Err(Failure::ClosedPipe) if wrong > 0 => Err(Failure::No(format!(
                "not valid: {wrong} of {} answers",
                lines.printed
            ))),
            Ok(()) if lines.printed == 0 => Err(Failure::about(source, "it holds no answer")),
            ending => ending,
        }
    }

    /// Why the line does not solve the puzzle, if it does not.
    fn reason(&self, line: Option<Result<Vec<u8>>>, puzzle: &AnyPuzzle) -> Result<Option<String>> {
        if self.queens.is_some() {
            classic(puzzle, "--queens")?;
        }
        let Some(line) = line else {
            return Ok(Some("the answers have run out".into()));
        };
        let answer = line.and_then(|line| self.answer(&line, puzzle.size()));
        Ok(match answer.map_err(Failure::into_cause) {
            Ok(answer) => faults(&answer, puzzle, self.queens, self.names),
            Err(cause) => Some(format!("the line holds no answer: {cause}")),
        })
    }

    fn answer(&self, line: &[u8], size: usize) -> Result<Placement> {
        if line.trim_ascii().is_empty() {
            return Err(Failure::refused("it is blank"));
        }
        // A line of `solve --each` leaves the size to its puzzle.
        match serde_json::from_slice::<Value>(line) {
            Ok(solved) if solved["index"].is_u64() && solved["size"].is_null() => {
                let queens: Option<Vec<(usize, usize)>> =
                    serde_json::from_value(solved["queens"].clone()).map_err(Failure::refused)?;
                let queens = queens.ok_or_else(|| Failure::refused("it has no `queens`"))?;
                Ok(Placement::with_queens(size, queens)?)
            }
            _ => {
                let options = self.reading.options().size(size).answers();
                let board = BoardReader::new(line, options).only();
                let board = board.map_err(|error| Failure::refused(error.message()))?;
                Ok(classic(&board.puzzle, "an answer")?.given().clone())
            }
        }
    }
}

/// `None` at the end. A line that is too long for a puzzle of this size is passed over and refused.
fn next_line(reader: &mut impl BufRead, size: usize) -> io::Result<Option<Result<Vec<u8>>>> {
    let (mut line, most) = (Vec::new(), BYTES_PER_LINE + BYTES_PER_ROW * size as u64);
    let length = reader.by_ref().take(most).read_until(b'\n', &mut line)? as u64;
    if length == most && !line.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
        return Ok(Some(Err(Failure::Refused(format!(
            "it passes the limit of {most} bytes"
        )))));
    }
    Ok((length > 0).then_some(Ok(line)))
}
