//! The stream that the notations read. A record is a line, or a piece of one, that may be a row, a
//! list, a pair or a title. A notation may read ahead and then leave the records to the next.

use std::collections::VecDeque;
use std::mem;
use std::ops::Deref;

use super::caption::Caption;
use super::error::{Parsed, refuse};
use super::lines::{Line, Lines, MAX_LINE};
use super::marks::Marks;
use super::shapes;
use super::split::split;
use super::text::Text;
use super::token::{Kind, Token};

#[derive(Clone, Debug)]
pub(super) struct Record {
    text: Text,
    /// What the words of its whole line say.
    pub(super) caption: Caption,
    pub(super) is_comment: bool,
    pub(super) is_bracketed: bool,
    /// Whether its line has words that do more than name it, as `Solution 1:` does.
    pub(super) is_in_sentence: bool,
    /// What stands between it and the record before.
    pub(super) gap: Gap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub(super) blank_line: bool,
    pub(super) border: bool,
    /// The end of a bracket around several records.
    pub(super) bracket: bool,
}

impl Deref for Record {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.text
    }
}

#[derive(Debug)]
pub(super) struct Records {
    pub(super) lines: Lines,
    marks: Marks,
    /// Tells the lines that are not split into records, but left in `lines`.
    is_read_whole: fn(&Text) -> bool,
    queue: VecDeque<Record>,
    /// How many records of the queue a notation has taken, and may still give back.
    taken: usize,
    /// The gap after the last record of the queue.
    gap: Gap,
}

impl Records {
    pub(super) fn new(lines: Lines, marks: Marks, is_read_whole: fn(&Text) -> bool) -> Self {
        let (queue, gap) = Default::default();
        Self {
            lines,
            marks,
            is_read_whole,
            queue,
            taken: 0,
            gap,
        }
    }

    /// The record so many after the next. There is none past the end of the file, a line that is
    /// read whole, or a line that is too long to hold.
    pub(super) async fn peek(&mut self, ahead: usize) -> Parsed<Option<Record>> {
        while self.queue.len() <= self.taken + ahead && self.read_line().await? {}
        Ok(self.queue.get(self.taken + ahead).cloned())
    }

    /// The gap before the next record, or the start of that gap, so that a board that ends there
    /// does not wait for the next one.
    pub(super) async fn gap(&mut self) -> Parsed<Gap> {
        while self.queue.len() == self.taken
            && self.gap == Gap::default()
            && self.read_line().await?
        {}
        Ok(self.queue.get(self.taken).map_or(self.gap, |next| next.gap))
    }

    /// Moves past the record that `peek(0)` gave.
    pub(super) fn take(&mut self) {
        self.taken += 1;
    }

    /// Forgets the records that were taken.
    pub(super) fn commit(&mut self) {
        self.queue.drain(..mem::take(&mut self.taken));
    }

    /// Gives back the records taken since the last commit.
    pub(super) fn rewind(&mut self) {
        self.taken = 0;
    }

    /// Returns whether there was a line to split.
    async fn read_line(&mut self) -> Parsed<bool> {
        let Some(line) = self.lines.next().await? else {
            return Ok(false);
        };
        let text = line.text;
        if line.is_cut || (self.is_read_whole)(&text) {
            self.lines.put_back(Line { text, ..line });
            return Ok(false);
        }
        if text.is_only_numbers() {
            self.push(text, Caption::default());
        } else if shapes::is_comment(&text, self.marks) {
            let caption = Caption::of(&text.tokens().collect::<Vec<_>>());
            self.push(text, caption).is_comment = true;
        } else if let Some(text) = self.join_wrapped(clean(&text)).await? {
            self.add_pieces(&text);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn push(&mut self, text: Text, caption: Caption) -> &mut Record {
        let (last, gap) = (self.queue.len(), mem::take(&mut self.gap));
        let (is_comment, is_bracketed, is_in_sentence) = (false, false, false);
        (self.queue).push_back(Record {
            text,
            caption,
            is_comment,
            is_bracketed,
            is_in_sentence,
            gap,
        });
        &mut self.queue[last]
    }

    fn add_pieces(&mut self, line: &Text) {
        let tokens: Vec<Token> = line.tokens().collect();
        let has = |kind| tokens.iter().any(|token| token.kind == kind);
        let is_punctuation = line.items().next().is_none() && has(Kind::Open) != has(Kind::Close);
        if tokens.is_empty() {
            self.gap.blank_line = true;
        } else if shapes::is_border(&tokens) {
            self.gap.border = true;
        } else if is_punctuation
            || tokens.len() <= 4 && tokens[0].kind == Kind::Close && line.items().next().is_none()
        {
            self.gap.bracket |= has(Kind::Close);
        } else {
            let caption = Caption::of(&tokens);
            for piece in split(line, &tokens, self.marks) {
                let record = self.push(piece.text, caption);
                record.is_bracketed = piece.is_bracketed;
                record.is_in_sentence = caption.has_words && !piece.is_named;
                self.gap.bracket = piece.ends_group;
            }
        }
    }

    /// Joins the lines of a list or a row that is wrapped inside `[ ]`. If they are too long to
    /// hold, it leaves them in `lines`.
    async fn join_wrapped(&mut self, first: Text) -> Parsed<Option<Text>> {
        let is_bracket = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
        let last_bracket = first.tokens().filter(is_bracket).last();
        let Some(open) = last_bracket.filter(|bracket| bracket.is("[")) else {
            return Ok(Some(first));
        };
        let mut start = first.starting_at(open.end());
        let stands_alone = start.tokens().next().is_none();
        if stands_alone && let Some(next) = self.lines.next().await? {
            start = clean(&next.text);
            self.lines.put_back(next);
        }
        if start.tokens().any(|token| token.kind == Kind::Open)
            || !is_wrapped(&start, stands_alone, self.marks)
        {
            return Ok(Some(first));
        }
        let mut joined = String::from(first.as_str());
        while let Some(line) = self.lines.next().await? {
            let text = if line.is_cut {
                line.text
            } else {
                clean(&line.text)
            };
            let bracket = text.tokens().find(is_bracket).filter(|_| !line.is_cut);
            joined.push('\n');
            joined.push_str(
                bracket
                    .map_or(text.clone(), |end| text.ending_at(end.end()))
                    .as_str()
                    .trim_start(),
            );
            if let Some(end) = bracket {
                let text = text.starting_at(end.end());
                if text.tokens().any(|token| !token.is(",")) {
                    self.lines.put_back(Line {
                        text,
                        is_cut: false,
                    });
                }
                return Ok(Some(Text::new(joined, first.line())));
            } else if joined.len() > MAX_LINE || line.is_cut {
                let text = Text::new(joined, first.line());
                self.lines.put_back(Line { text, is_cut: true });
                return Ok(None);
            }
        }
        refuse!(
            self.lines.last_line(),
            "the input ends inside the list that begins on line {}",
            first.line()
        )
    }
}

/// Whether this text after a `[` begins a list or a row that goes on over the next lines. If not,
/// each line in the brackets is a row of its own.
fn is_wrapped(start: &Text, has_own_line: bool, marks: Marks) -> bool {
    let mut tokens = start.tokens().filter(|token| !token.is("\t"));
    let is_quoted = tokens.next().is_some_and(|first| first.kind == Kind::Quote);
    let is_beyond_matrix =
        |item: Token| item.is_entry() && marks.cell(item).is_none() && !marks.is_run(item);
    let is_one_cell =
        |item: Token| item.symbol().is_some() || item.truth().is_some() || item.is_plain_number();
    (is_quoted && (has_own_line || start.items().count() <= 1))
        || start.only_item().is_some_and(is_one_cell)
        || (start.items().all(Token::is_entry) && start.items().any(is_beyond_matrix))
}

/// The line without a comment at its end, and with `np.int64(4)` in a list reduced to `4`.
fn clean(line: &Text) -> Text {
    let line = shapes::without_comment(line);
    let tokens: Vec<Token> = line.tokens().collect();
    let mut wrappers = Vec::new();
    for (at, call) in tokens.windows(4).enumerate() {
        let [name, open, value, close] = [call[0], call[1], call[2], call[3]];
        let is_call = name.is_prose() && name.end() == open.start && open.is("(") && close.is(")");
        let is_listed = tokens
            .get(at + 4)
            .is_some_and(|next| next.is_made_of(",])}:"));
        if is_call && value.is_entry() && is_listed {
            wrappers.extend([name, open, close].map(|token| (token, ' ')));
        }
    }
    if wrappers.is_empty() {
        line.clone()
    } else {
        line.overwrite(wrappers.into_iter())
    }
}
