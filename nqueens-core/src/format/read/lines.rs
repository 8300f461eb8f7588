//! Cuts text into lines, and sends each to the parser that it belongs to.

use std::mem;

use super::assemble::Assembler;
use super::decode::plain;
use super::error::{Parsed, refuse};
use super::json::Json;
use super::list::List;
use super::param::Param;
use super::record::{self, BRACKETS};
use super::token::Tokens;

/// The most bytes that are held. A longer line is passed on in parts, if its kind can be.
const MAX_LINE: usize = 1 << 20;

/// What the lines so far have left unfinished.
#[derive(Debug, Default)]
enum Open {
    #[default]
    Nothing,
    /// A `[` that ended its line.
    Bracket,
    /// A list or a row in brackets, begun on this line, whose lines are joined in the buffer.
    Wrapped(usize),
    LongList(List),
    Json(Json),
    Param(Param),
}

#[derive(Debug, Default)]
pub(super) struct LineReader {
    pub(super) boards: Assembler,
    open: Open,
    buffer: String,
    /// Where the current line begins in the buffer.
    line_start: usize,
    lines_ended: usize,
    /// Whether a part of the current line has been passed on.
    mid_line: bool,
    after_carriage_return: bool,
}

impl LineReader {
    fn line(&self) -> usize {
        self.lines_ended.saturating_add(1)
    }

    pub(super) fn feed(&mut self, mut text: &str) -> Parsed {
        while !text.is_empty() {
            if mem::take(&mut self.after_carriage_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let control = text.bytes().position(|byte| byte < b' ' && byte != b'\t');
            let Some(end) = control else {
                return self.append(text);
            };
            self.append(&text[..end])?;
            match text.as_bytes()[end] {
                byte @ (b'\n' | b'\r') => {
                    self.end_line()?;
                    self.after_carriage_return = byte == b'\r';
                }
                // A vertical tab, a page break and the end mark of DOS.
                0x0b | 0x0c | 0x1a => self.append(" ")?,
                0x1b => return refuse!(self.line(), "terminal escape codes are not a board"),
                byte => {
                    return refuse!(
                        self.line(),
                        "this is binary data, not text (it holds the code {byte:#04x})"
                    );
                }
            }
            text = &text[end + 1..];
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Parsed {
        if self.mid_line || self.buffer.len() > self.line_start {
            self.end_line()?;
        }
        let last_line = self.lines_ended.max(1);
        let unclosed = match mem::take(&mut self.open) {
            Open::Nothing | Open::Bracket => None,
            Open::Param(param) if param.is_between_statements() => {
                self.end_param(param)?;
                None
            }
            Open::Param(param) => Some(("statement", param.statement_line())),
            Open::Wrapped(line) => Some(("list", line)),
            Open::LongList(list) => Some(("list", list.first_line())),
            Open::Json(json) => Some(("JSON object", json.first_line())),
        };
        match unclosed {
            Some((what, line)) => refuse!(
                last_line,
                "the input ends inside the {what} that begins on line {line}"
            ),
            None => self.boards.finish(last_line),
        }
    }

    fn append(&mut self, mut text: &str) -> Parsed {
        while self.buffer.len() + text.len() > MAX_LINE {
            let room = MAX_LINE.saturating_sub(self.buffer.len());
            let cut = (0..=room).rfind(|&cut| text.is_char_boundary(cut));
            let (head, tail) = text.split_at(cut.unwrap_or(0));
            self.buffer.push_str(head);
            let held = self.buffer.len();
            self.pass_on(false)?;
            if self.buffer.len() == held {
                return self.too_long();
            }
            (text, self.mid_line, self.line_start) = (tail, true, 0);
        }
        self.buffer.push_str(text);
        Ok(())
    }

    fn too_long(&self) -> Parsed {
        refuse!(
            self.line(),
            "the line is longer than the limit of 1 MiB, which only a column list and the pairs \
             of a JSON or CSPLib file may pass"
        )
    }

    fn end_line(&mut self) -> Parsed {
        self.pass_on(true)?;
        if matches!(self.open, Open::Wrapped(_)) {
            self.buffer.push('\n');
            if self.buffer.len() > MAX_LINE {
                self.pass_on(false)?;
            }
        }
        self.line_start = self.buffer.len();
        self.lines_ended = self.line();
        self.mid_line = false;
        Ok(())
    }

    /// Empties the buffer, but for what needs more text.
    fn pass_on(&mut self, ends_line: bool) -> Parsed {
        let mut buffer = mem::take(&mut self.buffer);
        let used = buffer.len() - self.route(&buffer, ends_line)?.len();
        buffer.drain(..used);
        self.buffer = buffer;
        Ok(())
    }

    /// Returns the end of the text that is not yet used.
    fn route<'a>(&mut self, whole: &'a str, ends_line: bool) -> Parsed<&'a str> {
        let line = self.line();
        let mut text = whole;
        loop {
            match &mut self.open {
                Open::Json(json) => {
                    let mut tokens = Tokens::new(text, line, ends_line);
                    let Some(draft) = json.read(&mut tokens)? else {
                        return Ok(tokens.rest());
                    };
                    self.boards.found.add(draft)?;
                    (self.open, text) = (Open::Nothing, tokens.rest().trim_start());
                    text = text.strip_prefix(',').unwrap_or(text);
                }
                Open::Param(param) if self.mid_line || param.takes(text) => {
                    let mut tokens = Tokens::new(text, line, ends_line);
                    param.read(&mut tokens)?;
                    return Ok(tokens.rest());
                }
                Open::Param(_) => {
                    if let Open::Param(param) = mem::take(&mut self.open) {
                        self.end_param(param)?;
                    }
                }
                Open::LongList(list) => {
                    list.push(&plain(text))?;
                    if ends_line {
                        list.push("\n")?;
                        self.end_long_list()?;
                    }
                    return Ok("");
                }
                &mut Open::Wrapped(first_line) if ends_line => {
                    let last = plain(&text[self.line_start..]);
                    if !last.contains(BRACKETS) {
                        return Ok(text);
                    }
                    return self.short_line(text, first_line);
                }
                &mut Open::Wrapped(first_line) => return self.long_list(text, first_line),
                Open::Nothing | Open::Bracket => {
                    if let Some(object) = Json::start(text) {
                        self.boards.interrupt()?;
                        (self.open, text) = (Open::Json(Json::new(line)), object);
                    } else if Param::begins(text) {
                        self.boards.interrupt()?;
                        self.open = Open::Param(Param::new(line));
                    } else if ends_line {
                        return self.short_line(text, line);
                    } else if text.len() < whole.len() {
                        return Ok(text);
                    } else {
                        return self.long_list(text, line);
                    }
                }
            }
        }
    }

    fn short_line<'a>(&mut self, text: &'a str, line: usize) -> Parsed<&'a str> {
        let plain = plain(text);
        let after_bracket = match plain.rfind(BRACKETS) {
            Some(last) => plain[last..].strip_prefix('['),
            None => matches!(self.open, Open::Bracket).then_some(&*plain),
        };
        self.open = match after_bracket {
            Some(tail) if tail.trim().is_empty() => Open::Bracket,
            // Wrapping once more would scan the joined lines again and again.
            Some(tail) if line == self.line() && record::is_wrapped(tail) => {
                self.open = Open::Wrapped(line);
                return Ok(text);
            }
            _ => Open::Nothing,
        };
        record::split(&plain, line, &mut |record| self.boards.read(record))?;
        Ok("")
    }

    fn long_list(&mut self, text: &str, line: usize) -> Parsed<&'static str> {
        self.boards.interrupt()?;
        let mut list = List::new(line);
        list.in_brackets = matches!(self.open, Open::Wrapped(_));
        if let Err(error) = list.push(record::without_name(&plain(text))) {
            return if list.len() > 1 {
                Err(error)
            } else {
                self.too_long().map(|()| "")
            };
        }
        self.open = Open::LongList(list);
        Ok("")
    }

    fn end_long_list(&mut self) -> Parsed {
        match mem::take(&mut self.open) {
            Open::LongList(list) if !list.in_brackets => self.boards.found.add(list.finish()?)?,
            unfinished => self.open = unfinished,
        }
        Ok(())
    }

    fn end_param(&mut self, param: Param) -> Parsed {
        if param.has_only_size() {
            self.boards.found.announce(param.finish()?)
        } else {
            self.boards.found.add(param.finish()?)
        }
    }
}
