//! Bytes as lines of plain text.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Parsed;

/// Of a longer line, about this much is held at a time.
pub const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<'a> {
    source: BufReader<DecodeReaderBytes<Box<dyn Read + 'a>, Vec<u8>>>,
    text: String,
    used: usize,
    /// Whether `text` reaches the end of its line.
    is_whole: bool,
    follows_return: bool,
    is_over: bool,
    pub number: usize,
    /// The column at which the rest of the line begins.
    pub column: usize,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + 'a>, lines_before: usize) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(source);
        Self {
            source: BufReader::new(decoder),
            text: String::new(),
            used: 0,
            is_whole: true,
            follows_return: false,
            is_over: false,
            number: lines_before,
            column: 1,
        }
    }

    /// Goes to the next line, and gives it for rewriting.
    pub fn advance(&mut self) -> Parsed<Option<&mut String>> {
        while !self.is_whole {
            self.used = self.text.len();
            self.fill()?;
        }
        if self.is_over {
            return Ok(None);
        }
        (self.used, self.is_whole) = (self.text.len(), false);
        (self.number, self.column) = (self.number + 1, 1);
        self.fill()?;
        Ok(Some(&mut self.text))
    }

    /// What is not yet used of the line. Of a very long line, it is only the next part.
    pub fn rest(&self) -> &str {
        &self.text[self.used..]
    }

    pub fn consume(&mut self, length: usize) -> Parsed {
        self.column += self.rest()[..length].chars().count();
        self.used += length;
        match !self.is_whole && self.rest().len() < LONGEST_LINE / 8 {
            true => self.fill(),
            false => Ok(()),
        }
    }

    fn fill(&mut self) -> Parsed {
        self.text.drain(..std::mem::take(&mut self.used));
        while !self.is_whole && self.text.len() <= LONGEST_LINE {
            let chunk = match self.source.fill_buf() {
                Ok(chunk) => chunk,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return self.give_up(&format!("cannot read it: {error}")),
            };
            if std::mem::take(&mut self.follows_return) && chunk.starts_with(b"\n") {
                self.source.consume(1);
                continue;
            }
            let end = find(chunk, |byte| byte < b' ' && byte != b'\t');
            let text = String::from_utf8_lossy(&chunk[..end.unwrap_or(chunk.len())]);
            match text.is_ascii() {
                true => self.text += &text,
                false => text.chars().for_each(|it| push_plain(&mut self.text, it)),
            }
            let ending = end.map(|end| chunk[end]);
            let length = end.map_or(chunk.len(), |end| end + 1);
            self.source.consume(length);
            // DOS ends a file with 0x1a, and a printer ends a page with 0x0c.
            if !matches!(ending, None | Some(b'\n' | b'\r' | 0x0c | 0x1a)) {
                let cause = "this is binary data, or UTF-16 with no byte-order mark before it";
                return self.give_up(&format!("{cause}: save it as UTF-8 text"));
            }
            (self.follows_return, self.is_over) = (ending == Some(b'\r'), length == 0);
            self.is_whole = ending.is_some() || self.is_over;
        }
        Ok(())
    }

    fn give_up(&mut self, cause: &str) -> Parsed {
        (self.used, self.is_whole, self.is_over) = (self.text.len(), true, true);
        refuse!(self.number, "{cause}")
    }
}

/// Like `position`, but in blocks that the compiler can test with SIMD.
#[inline]
pub fn find(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let lacks = |block: &&[u8; 32]| !block.iter().fold(false, |any, &it| any | is_wanted(it));
    let start = 32 * bytes.as_chunks().0.iter().take_while(lacks).count();
    Some(start + bytes[start..].iter().position(|&byte| is_wanted(byte))?)
}

/// Appends what a keyboard would have typed for a word processor's character.
pub fn push_plain(text: &mut String, symbol: char) {
    match symbol {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => {}
        '…' => text.push_str("..."),
        '“' | '”' | '„' => text.push('"'),
        '‘' | '’' => text.push('\''),
        '‐'..='―' | '−' => text.push('-'),
        '│' | '┃' | '║' => text.push('|'),
        _ if symbol.is_whitespace() && symbol != '\t' => text.push(' '),
        _ => text.push(symbol),
    }
}
