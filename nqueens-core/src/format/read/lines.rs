//! Cuts text into lines, and waits for more when it runs out.

use std::future::poll_fn;
use std::mem;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::task::Poll;

use super::decode::plain;
use super::error::{Parsed, refuse};
use super::text::Text;
use super::token::ends_item;

/// The most bytes of a line that are held. A longer one comes in parts, cut between tokens.
pub(super) const MAX_LINE: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Line {
    pub(super) text: Text,
    /// Whether it is only a part, which the next one continues.
    pub(super) is_cut: bool,
}

#[derive(Debug)]
pub(super) struct Lines {
    chunks: Receiver<String>,
    chunk: String,
    /// How much of the chunk is used.
    used: usize,
    /// The start of the next line, or part.
    start: String,
    put_back: Option<Line>,
    lines_ended: usize,
    is_mid_line: bool,
    after_carriage_return: bool,
}

pub(super) fn too_long<T>(line: usize) -> Parsed<T> {
    refuse!(
        line,
        "the line is longer than the limit of 1 MiB, which only a column list and the pairs of a \
         JSON or CSPLib file may pass"
    )
}

impl Lines {
    /// The text ends when the sender of its chunks is dropped.
    pub(super) fn new(chunks: Receiver<String>) -> Self {
        Self {
            chunks,
            chunk: String::new(),
            used: 0,
            start: String::new(),
            put_back: None,
            lines_ended: 0,
            is_mid_line: false,
            after_carriage_return: false,
        }
    }

    pub(super) fn last_line(&self) -> usize {
        self.lines_ended.max(1)
    }

    pub(super) async fn next(&mut self) -> Parsed<Option<Line>> {
        if self.put_back.is_some() {
            return Ok(self.put_back.take());
        }
        let line = self.lines_ended.saturating_add(1);
        loop {
            if self.used == self.chunk.len() && !self.receive().await {
                let has_text = self.is_mid_line || !self.start.is_empty();
                return Ok(has_text.then(|| self.end_line(line)));
            }
            let rest = &self.chunk[self.used..];
            if mem::take(&mut self.after_carriage_return) && rest.starts_with('\n') {
                self.used += 1;
                continue;
            }
            let length = until_control(rest.as_bytes());
            let room = MAX_LINE.saturating_sub(self.start.len());
            let fitting = (0..=length.min(room)).rfind(|&end| rest.is_char_boundary(end));
            let fitting = fitting.unwrap_or(0);
            self.start.push_str(&rest[..fitting]);
            self.used += fitting;
            match rest.as_bytes().get(length) {
                _ if fitting < length => return self.cut(line).map(Some),
                None => continue,
                Some(&byte @ (b'\n' | b'\r')) => {
                    (self.used, self.after_carriage_return) = (self.used + 1, byte == b'\r');
                    return Ok(Some(self.end_line(line)));
                }
                // A vertical tab, a page break and the end mark of DOS.
                Some(0x0b | 0x0c | 0x1a) => self.start.extend((room > 0).then_some(' ')),
                Some(0x1b) => return refuse!(line, "terminal escape codes are not a board"),
                Some(byte) => {
                    return refuse!(
                        line,
                        "this is binary data, not text (it holds the code {byte:#04x})"
                    );
                }
            }
            self.used += 1;
        }
    }

    /// Makes a line, or the rest of one, the next.
    pub(super) fn put_back(&mut self, line: Line) {
        // The short end of a part may not show what begins in it.
        match line.is_cut && line.text.as_str().len() < MAX_LINE / 64 {
            true => self.join_to_next(&line.text),
            false => self.put_back = Some(line),
        }
    }

    /// Moves the end of a part to the start of the next.
    pub(super) fn join_to_next(&mut self, end: &Text) {
        self.start.insert_str(0, end.as_str());
    }

    /// Waits for the next chunk, and tells whether there is one.
    async fn receive(&mut self) -> bool {
        let chunks = &mut self.chunks;
        let next = poll_fn(move |_| match chunks.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            chunk => Poll::Ready(chunk.ok()),
        });
        (self.chunk, self.used) = (next.await.unwrap_or_default(), 0);
        !self.chunk.is_empty()
    }

    fn end_line(&mut self, line: usize) -> Line {
        (self.lines_ended, self.is_mid_line) = (line, false);
        let text = Text::new(plain(mem::take(&mut self.start)), line);
        Line {
            text,
            is_cut: false,
        }
    }

    fn cut(&mut self, line: usize) -> Parsed<Line> {
        let Some(last_break) = self.start.bytes().rposition(ends_item) else {
            return too_long(line);
        };
        self.is_mid_line = true;
        let rest = self.start.split_off(last_break + 1);
        let text = Text::new(plain(mem::replace(&mut self.start, rest)), line);
        Ok(Line { text, is_cut: true })
    }
}

/// The number of bytes before the first control character other than a tab.
fn until_control(bytes: &[u8]) -> usize {
    let is_control = |byte: &u8| *byte < b' ' && *byte != b'\t';
    // A block without an early exit is searched with vector instructions.
    let is_clean = |block: &&[u8; 16]| block.iter().fold(true, |all, byte| all & !is_control(byte));
    let clean = 16 * bytes.as_chunks().0.iter().take_while(is_clean).count();
    clean + (bytes[clean..].iter().position(is_control)).unwrap_or(bytes.len() - clean)
}
