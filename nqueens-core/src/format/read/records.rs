//! The stream that the notations read. A record is a line, or a piece of one, that may be a row, a
//! list, a pair or a title. A notation may read ahead and then leave the records to the next.

use std::collections::VecDeque;
use std::mem;
use std::ops::Deref;
use std::sync::Arc;

use super::caption::Caption;
use super::error::{Parsed, refuse};
use super::marks::Marks;
use super::shapes;
use super::split::{Piece, split};
use super::token::{Kind, Token, Tokens};
use super::tokenizer::{MAX_LINE, Tokenizer};

/// How many tokens of a line tell whether it begins named values.
pub const OPENING: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Record {
    /// Never empty.
    tokens: Arc<Vec<Token>>,
    /// What the words of its whole line say.
    pub caption: Caption,
    pub is_comment: bool,
    pub is_bracketed: bool,
    /// Whether its line has words that do more than name it, as `Solution 1:` does.
    pub is_in_sentence: bool,
    /// What stands between it and the record before.
    pub gap: Gap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap {
    pub blank_line: bool,
    pub border: bool,
    /// The end of a bracket around several records.
    pub bracket: bool,
}

impl Record {
    pub fn line(&self) -> usize {
        self[0].line
    }
}

impl Deref for Record {
    type Target = [Token];

    fn deref(&self) -> &[Token] {
        &self.tokens
    }
}

#[derive(Debug, Default)]
pub struct Records {
    pub tokenizer: Tokenizer,
    pub marks: Marks,
    /// Tells the lines that are not split into records.
    pub is_read_whole: Option<fn(&[Token]) -> bool>,
    /// The start of such a line, of one that is too long to hold, or the end of the file.
    pub unsplit: Vec<Token>,
    queue: VecDeque<Record>,
    /// How many records of the queue a notation has taken, and may still give back.
    taken: usize,
    /// The gap after the last record of the queue.
    gap: Gap,
}

impl Records {
    pub fn new(tokenizer: Tokenizer, marks: Marks, is_read_whole: fn(&[Token]) -> bool) -> Self {
        Self {
            tokenizer,
            marks,
            is_read_whole: Some(is_read_whole),
            ..Self::default()
        }
    }

    /// The record so many after the next. There is none past what is `unsplit`.
    pub async fn peek(&mut self, ahead: usize) -> Parsed<Option<Record>> {
        while self.queue.len() <= self.taken + ahead && self.unsplit.is_empty() {
            self.read_line().await?;
        }
        Ok(self.queue.get(self.taken + ahead).cloned())
    }

    /// The gap before the next record, or the start of that gap, so that a board that ends there
    /// does not wait for the next one.
    pub async fn gap(&mut self) -> Parsed<Gap> {
        while self.is_drained() {
            self.read_line().await?;
        }
        Ok(self.queue.get(self.taken).map_or(self.gap, |next| next.gap))
    }

    /// Whether the tokenizer stands right after the last record that was taken.
    pub fn is_drained(&self) -> bool {
        self.queue.len() == self.taken && self.gap == Gap::default() && self.unsplit.is_empty()
    }

    /// Moves past the record that `peek(0)` gave.
    pub fn take(&mut self) {
        self.taken += 1;
    }

    /// Forgets the records that were taken.
    pub fn commit(&mut self) {
        self.queue.drain(..mem::take(&mut self.taken));
    }

    /// Gives back the records taken since the last commit.
    pub fn rewind(&mut self) {
        self.taken = 0;
    }

    async fn read_line(&mut self) -> Parsed {
        let mut line = Vec::with_capacity(OPENING);
        self.tokenizer.read_line(&mut line, OPENING).await?;
        if self.is_read_whole.is_some_and(|test| test(&line)) {
            self.unsplit = line;
            return Ok(());
        }
        self.tokenizer.read_line(&mut line, usize::MAX).await?;
        if line.pop_if(|end| end.kind == Kind::LineEnd).is_none() {
            self.unsplit = line;
        } else if line.is_empty() {
            self.gap.blank_line = true;
        } else if shapes::is_comment(&line, self.marks) {
            let caption = Caption::of(&line);
            self.push(line, caption).is_comment = true;
        } else if line
            .all(|token| token.is_number() || token.is(",") || token.is(".") || token.is("Q"))
        {
            // Most lines of large files are such.
            self.push(line, Caption::default());
        } else if let Some(line) = self.join_wrapped(clean(line)).await? {
            self.add_pieces(&line);
        }
        Ok(())
    }

    fn push(&mut self, tokens: Vec<Token>, caption: Caption) -> &mut Record {
        let last = self.queue.len();
        self.queue.push_back(Record {
            tokens: Arc::new(tokens),
            caption,
            gap: mem::take(&mut self.gap),
            ..Record::default()
        });
        &mut self.queue[last]
    }

    fn add_pieces(&mut self, line: &[Token]) {
        let (caption, mut is_named) = (Caption::of(line), false);
        let is_unpaired = line.has(Kind::Open) != line.has(Kind::Close);
        if shapes::is_border(line, self.marks) {
            return self.gap.border = true;
        } else if !line.any(Token::is_item) && (is_unpaired || line[0].kind == Kind::Close) {
            return self.gap.bracket |= line.has(Kind::Close);
        }
        for piece in split(line, self.marks) {
            match piece {
                Piece::Aside(text) => {
                    self.gap.bracket |= text.has(Kind::Close);
                    is_named = text.has(Kind::Sign) || is_named && !text.any(Token::is_prose);
                }
                Piece::Data(text, is_bracketed) => {
                    let record = self.push(text, caption);
                    record.is_bracketed = is_bracketed;
                    record.is_in_sentence = caption.has_words && !is_named;
                }
            }
        }
    }

    /// Joins the lines of a list or a row that is wrapped inside `[ ]`, unless they are too long.
    async fn join_wrapped(&mut self, mut line: Vec<Token>) -> Parsed<Option<Vec<Token>>> {
        let is_bracket = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
        let Some(open) = (line.iter().rposition(is_bracket)).filter(|&at| line[at].is("[")) else {
            return Ok(Some(line));
        };
        let (mut start, stands_alone) = (line[open + 1..].to_vec(), open + 1 == line.len());
        if stands_alone {
            self.tokenizer.read_line(&mut start, OPENING).await?;
            self.tokenizer.put_back(start.clone());
        }
        if !is_wrapped(&clean(start).without("\t\n"), stands_alone, self.marks) {
            return Ok(Some(line));
        }
        let limit = self.tokenizer.bytes_read() + MAX_LINE;
        while self.tokenizer.bytes_read() <= limit {
            let mut next = Vec::new();
            self.tokenizer.read_line(&mut next, usize::MAX).await?;
            if next[0].kind == Kind::FileEnd {
                return unclosed(&next[0], "list", line[0].line);
            }
            let end = next.pop_if(|end| end.is_end());
            let mut next = clean(next).without("\t");
            let last = next.iter().position(is_bracket);
            line.extend(next.drain(..last.map_or(next.len(), |last| last + 1)));
            if last.is_some() {
                if end.is_none() || !next.all(|token| token.is(",")) {
                    self.tokenizer.put_back(next.into_iter().chain(end));
                }
                return Ok(Some(line));
            }
        }
        self.unsplit = line;
        Ok(None)
    }
}

pub fn unclosed<T>(end: &Token, what: &str, line: usize) -> Parsed<T> {
    let last = end.line;
    refuse!(
        last,
        "the input ends inside the {what} that begins on line {line}"
    )
}

/// Whether this text after a `[` begins a list or a row that goes on over the next lines. If not,
/// each line in the brackets is a row of its own.
fn is_wrapped(start: &[Token], has_own_line: bool, marks: Marks) -> bool {
    let is_quoted = start.first().is_some_and(|first| first.kind == Kind::Quote);
    let is_beyond_matrix = |item: &Token| !marks.is_cell(item) && !marks.is_run(item);
    match &start.items()[..] {
        _ if start.has(Kind::Open) => false,
        items if is_quoted && (has_own_line || items.len() <= 1) => true,
        [one] if one.length() == 1 || one.bit().is_some() || one.is_plain_number() => true,
        items => items.all(Token::is_entry) && items.any(is_beyond_matrix),
    }
}

/// The line without a comment at its end, and with `np.int64(4)` in a list reduced to `4`.
fn clean(line: Vec<Token>) -> Vec<Token> {
    let (mut rest, mut clean) = (&line[..shapes::before_comment(&line)], Vec::new());
    while let [first, others @ ..] = rest {
        let (kept, after) = match others {
            [open, value, close, next, ..]
                if open.is("(")
                    && value.is_entry()
                    && close.is(")")
                    && first.is_prose()
                    && first.gap_to(open) == 0
                    && next.is_made_of(",])}:") =>
            {
                (value, &others[3..])
            }
            _ => (first, others),
        };
        clean.push(kept.clone());
        rest = after;
    }
    clean
}
