//! The one tokenizer. It waits for more text when it runs out.

use std::future::poll_fn;
use std::mem;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::task::Poll;

use super::decode::plain;
use super::error::{Parsed, refuse};
use super::token::{Token, punctuation};

/// The most bytes of a line that are held.
pub const MAX_LINE: u64 = 1 << 20;

#[derive(Debug, Default)]
pub struct Tokenizer {
    chunks: Option<Receiver<String>>,
    text: String,
    at: usize,
    /// The number of bytes before `text`.
    dropped: u64,
    lines_ended: usize,
    /// Where the line would begin if each of its characters were one byte.
    line_start: u64,
    after_carriage_return: bool,
    /// Tokens to give again, the next one last.
    put_back: Vec<Token>,
}

pub fn too_long<T>(line: usize) -> Parsed<T> {
    refuse!(
        line,
        "the line is longer than the limit of 1 MiB, which only a column list and the pairs of a \
         JSON or CSPLib file may pass"
    )
}

fn ends_item(byte: u8) -> bool {
    byte <= b' ' || punctuation(byte).is_some()
}

impl Tokenizer {
    /// The text ends when the sender of its chunks is dropped.
    pub fn new(chunks: Receiver<String>) -> Self {
        Self {
            chunks: Some(chunks),
            ..Self::default()
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// The line of the next token.
    pub fn line_number(&self) -> usize {
        self.lines_ended.saturating_add(1)
    }

    /// The next token. Every line has a `LineEnd`, and `FileEnd` follows for ever.
    pub async fn next(&mut self) -> Parsed<Token> {
        if let Some(token) = self.put_back.pop() {
            return Ok(token);
        }
        let (line, mut length) = (self.line_number(), 0);
        loop {
            let rest = &self.text.as_bytes()[self.at..];
            let item = rest[length..].iter().take_while(|&&byte| !ends_item(byte));
            length += item.count();
            match rest.get(length).copied() {
                _ if length as u64 > MAX_LINE => return too_long(line),
                None if self.receive().await => {}
                _ if length > 0 => break,
                None if self.bytes_read() > self.line_start => self.text.push('\n'),
                None => return Ok(Token::new("", self.lines_ended.max(1), 1)),
                // A vertical tab, a page break and the end mark of DOS are spaces too.
                Some(b' ' | 0x0b | 0x0c | 0x1a) => self.at += 1,
                Some(0x1b) => return refuse!(line, "terminal escape codes are not a board"),
                Some(code) if punctuation(code).is_none() => {
                    return refuse!(line, "this is binary data, not text (code {code:#04x})");
                }
                Some(_) => break,
            }
        }
        let text = &self.text[self.at..][..length.max(1)];
        let column = (self.bytes_read() - self.line_start).min(i32::MAX as u64) as usize;
        let token = Token::new(text, line, column + 1);
        self.at += text.len();
        self.line_start += (text.len() - token.length()) as u64;
        if token.is_end() {
            (self.lines_ended, self.line_start) = (line, self.bytes_read());
        }
        Ok(token)
    }

    /// Adds the rest of the line with its end, but stops at so many tokens, or after `MAX_LINE`.
    pub async fn read_line(&mut self, line: &mut Vec<Token>, most: usize) -> Parsed {
        let limit = self.bytes_read() + MAX_LINE;
        while !line.last().is_some_and(Token::is_end) && line.len() < most {
            line.push(self.next().await?);
            if self.bytes_read() > limit {
                break;
            }
        }
        Ok(())
    }

    pub fn put_back(&mut self, tokens: impl IntoIterator<Item = Token>) {
        let start = self.put_back.len();
        self.put_back.extend(tokens);
        self.put_back[start..].reverse();
    }

    /// The short cut for huge boards. If what has arrived goes on like the pattern, in which `0` is
    /// a plain number, it skips that and gives the last two numbers. If not, it does nothing.
    #[inline(always)]
    pub fn scan(&mut self, pattern: &[u8], spans_lines: bool) -> Option<(u64, u64)> {
        self.put_back.is_empty().then_some(())?;
        let (bytes, mut at, mut numbers) = (self.text.as_bytes(), self.at, (0, 0u64));
        let mut place = (self.lines_ended, self.line_start);
        for &wanted in pattern {
            loop {
                let byte = *bytes.get(at)?;
                let is_space = byte == b' ' || byte == b'\n' && spans_lines;
                if matches!(wanted, b'0' | b' ') && !is_space {
                    break;
                }
                (byte == wanted || is_space).then_some(())?;
                at += 1;
                if byte == b'\n' {
                    place = (place.0.saturating_add(1), self.dropped + at as u64);
                }
                if byte == wanted {
                    break;
                }
            }
            if wanted == b'0' {
                let start = at;
                numbers = (numbers.1, 0);
                while let digit @ b'0'..=b'9' = *bytes.get(at)? {
                    numbers.1 = (numbers.1.wrapping_mul(10)).wrapping_add(u64::from(digit - b'0'));
                    at += 1;
                }
                let most_digits = if bytes[start] == b'0' { 1 } else { 9 };
                ((1..=most_digits).contains(&(at - start)) && ends_item(bytes[at])).then_some(())?;
            }
        }
        (self.at, (self.lines_ended, self.line_start)) = (at, place);
        Some(numbers)
    }

    /// Waits for the next chunk, and tells whether there is one.
    async fn receive(&mut self) -> bool {
        let chunks = &mut self.chunks;
        let next = poll_fn(move |_| match chunks.as_mut().map(|all| all.try_recv()) {
            Some(Err(TryRecvError::Empty)) => Poll::Pending,
            chunk => Poll::Ready(chunk.and_then(Result::ok)),
        });
        let Some(mut chunk) = next.await else {
            return false;
        };
        let was_open = mem::replace(&mut self.after_carriage_return, chunk.ends_with('\r'));
        chunk.drain(..usize::from(was_open && chunk.starts_with('\n')));
        if chunk.contains('\r') {
            chunk = chunk.replace("\r\n", "\n").replace('\r', "\n");
        }
        self.dropped = self.bytes_read();
        self.text.drain(..mem::take(&mut self.at));
        self.text.push_str(&plain(chunk));
        self.put_back.shrink_to_fit();
        true
    }
}
