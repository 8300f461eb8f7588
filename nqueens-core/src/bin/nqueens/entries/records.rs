//! Cuts a text of many puzzles into records, each of which is then read alone.
//!
//! Left to itself, the reader takes a line of rubbish for a title, and lets an open bracket swallow
//! what follows. A bad record must instead cost exactly its own place in the list. So a file whose
//! first lines show a puzzle to a line, or to a paragraph, is held to that layout throughout.

use std::collections::HashSet;
use std::io::{self, BufRead, Cursor, Read};
use std::iter;

use nqueens_core::{AnyPuzzle, BoardReader, ReadOptions};

/// The layout is judged by this many lines, and by as many again to end their last paragraph.
const SAMPLE_LINES: usize = 200;
const MAX_SAMPLE_BYTES: u64 = 1 << 18;
pub const MAX_RECORD_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Line,
    Paragraph,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub unit: Unit,
    /// Whether the first record is only the file's heading: a line of its own.
    pub has_heading: bool,
}

pub struct Record {
    /// With any comments above it. `None` if it is too long.
    pub text: Option<Vec<u8>>,
    pub lines_before: usize,
}

impl Record {
    pub fn reader(&self, options: ReadOptions) -> Option<BoardReader<'_>> {
        let options = options.lines_before(self.lines_before);
        Some(BoardReader::new(self.text.as_deref()?, options))
    }
}

/// The file's layout, if it has one, and the file again from its start.
///
/// Where a program may be waiting for each answer, a first line of JSON settles the matter.
pub fn sample(
    mut file: impl BufRead,
    options: ReadOptions,
    is_live: bool,
) -> io::Result<(Option<Layout>, impl BufRead)> {
    let (mut start, mut bounded) = (Vec::new(), file.by_ref().take(MAX_SAMPLE_BYTES));
    for number in 1..=2 * SAMPLE_LINES {
        let length = bounded.read_until(b'\n', &mut start)?;
        let line = &start[start.len() - length..];
        let is_enough = match number {
            1 => is_live && is_object(line),
            _ => number >= SAMPLE_LINES && (is_blank(line) || is_object(line)),
        };
        if length == 0 || is_enough {
            break;
        }
    }
    let whole_lines = match bounded.limit() {
        0 => start.iter().rposition(|&byte| byte == b'\n').unwrap_or(0),
        _ => start.len(),
    };
    Ok((
        layout(&start[..whole_lines], options),
        Cursor::new(start).chain(file),
    ))
}

/// A layout fits if its records hold the puzzles that the reader finds in the uncut text.
fn layout(text: &[u8], options: ReadOptions) -> Option<Layout> {
    let lines = || text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    if lines().any(|line| line == b"[" || line.ends_with(b"},")) {
        // JSON that spans lines.
        return None;
    }
    let uncut = Vec::from_iter(BoardReader::new(text, options));
    let is_sound = uncut.iter().all(Result::is_ok);
    let found = HashSet::<_>::from_iter(uncut.iter().flatten().map(|board| &board.puzzle));
    let has_title = lines().nth(1).is_some_and(is_blank);
    [Unit::Line, Unit::Paragraph].into_iter().find_map(|unit| {
        let read = |record: Record| Some(record.reader(options)?.only().ok()?.puzzle);
        let cut = Vec::from_iter(records(text, unit).flatten().map(read));
        let kept = HashSet::from_iter(cut.iter().flatten());
        let lost = found.difference(&kept).count();
        let invents = kept.difference(&found).any(|it| it.size() > 1);
        let is_json = unit == Unit::Line && lines().any(is_object);
        let has_heading =
            unit == Unit::Paragraph && is_sound && has_title && matches!(cut[..], [None, ..]);
        let good = cut.iter().flatten().filter(|it| is_likely(it)).count();
        let bad = cut.len() - good;
        let fits = match is_sound {
            // As many titles as puzzles are no damage, but the file's habit.
            true => lost == 0 && !invents && (is_json || good > bad),
            // Damage can lead the reader to find a puzzle that is not there.
            false => good > bad || (is_json || good >= bad.max(1)) && 2 * lost < kept.len().max(1),
        };
        fits.then_some(Layout { unit, has_heading })
    })
}

/// A heading can pass for an empty board, and a grid's row of digits for queens that clash.
fn is_likely(puzzle: &AnyPuzzle) -> bool {
    (puzzle.as_classic()).is_none_or(|it| !it.is_blank() && it.breaches(it.given()).is_empty())
}

/// An error ends the list.
pub fn records(file: impl BufRead, unit: Unit) -> impl Iterator<Item = io::Result<Record>> {
    let (mut file, mut lines) = (Some(file), 0);
    iter::from_fn(move || {
        let record = next_record(file.as_mut()?, unit, &mut lines).transpose();
        file.take_if(|_| !matches!(record, Some(Ok(_))));
        record
    })
}

fn next_record(
    file: &mut impl BufRead,
    unit: Unit,
    lines: &mut usize,
) -> io::Result<Option<Record>> {
    let (mut text, mut line, lines_before) = (Some(Vec::new()), Vec::new(), *lines);
    let mut has_content = false;
    loop {
        line.clear();
        let length = file.take(MAX_RECORD_BYTES).read_until(b'\n', &mut line)?;
        if length as u64 == MAX_RECORD_BYTES && !line.ends_with(b"\n") {
            file.skip_until(b'\n')?;
        }
        *lines += 1;
        text.take_if(|text| (text.len() + length) as u64 >= MAX_RECORD_BYTES);
        text.iter_mut().for_each(|text| text.extend(&line));
        has_content |= !is_blank(&line) && !is_comment(&line);
        if length == 0 || has_content && (unit == Unit::Line || is_blank(&line)) {
            return Ok(has_content.then_some(Record { text, lines_before }));
        }
    }
}

fn is_blank(line: &[u8]) -> bool {
    line.trim_ascii().is_empty()
}

fn is_object(line: &[u8]) -> bool {
    line.starts_with(b"{") && line.trim_ascii_end().ends_with(b"}")
}

/// A `#` may also begin a grid's row, which has no words.
fn is_comment(line: &[u8]) -> bool {
    let has_word = line
        .windows(2)
        .any(|two| two.iter().all(u8::is_ascii_alphanumeric));
    has_word
        && [&b"# "[..], b"//", b"% "]
            .iter()
            .any(|mark| line.starts_with(mark))
}
