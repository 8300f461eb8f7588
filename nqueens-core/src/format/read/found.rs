//! The boards found so far, and the text that was skipped since the last one.

use std::collections::VecDeque;

use super::draft::Draft;
use super::error::{Parsed, refuse};
use super::{ParseError, ParsedBoard};

/// So that endless text is refused.
const MAX_TITLE_LINES: usize = 10_000;

#[derive(Debug, Default)]
pub(super) struct Found {
    pub(super) only_one: bool,
    pub(super) allows_size_zero: bool,
    pub(super) ready: VecDeque<ParsedBoard>,
    first_board_line: Option<usize>,
    /// The empty board of a line such as `n = 8`, which is a title if a board follows.
    announced: Option<Draft>,
    /// What to say of the skipped text if no board follows it.
    stray: Option<Stray>,
    title_lines: usize,
    /// Whether a code fence has closed after the last board, so that prose may follow.
    after_fence: bool,
}

#[derive(Debug)]
struct Stray {
    error: ParseError,
    /// Whether the error says more than that the line is no board.
    is_specific: bool,
}

impl Found {
    pub(super) fn has_board(&self) -> bool {
        self.first_board_line.is_some()
    }

    pub(super) fn add(&mut self, draft: Draft) -> Parsed {
        let board = draft.finish()?;
        let (line, size) = (board.line(), board.size());
        if let Some(title) = self.announced.take()
            && let Some(stated) = title.size().filter(|&stated| stated != size)
        {
            return refuse!(
                line,
                "the board has size {size}, but line {} says n = {stated}",
                title.line()
            );
        }
        if size == 0 && !self.allows_size_zero {
            return refuse!(line, "the size is 0, and a board has at least one square");
        }
        if let Some(first) = self.first_board_line.filter(|_| self.only_one) {
            return refuse!(
                line,
                "a second board begins here, after the one on line {first}, but one is expected"
            );
        }
        self.first_board_line.get_or_insert(line);
        (self.stray, self.title_lines, self.after_fence) = (None, 0, false);
        self.ready.push_back(board);
        Ok(())
    }

    pub(super) fn announce(&mut self, blank: Draft) -> Parsed {
        self.add_announced()?;
        (self.announced, self.stray) = (Some(blank), None);
        Ok(())
    }

    fn add_announced(&mut self) -> Parsed {
        self.announced
            .take()
            .map_or(Ok(()), |blank| self.add(blank))
    }

    /// Notes a line that is a title if a board follows, and this error if none does.
    pub(super) fn skip(&mut self, error: ParseError, is_specific: bool) -> Parsed {
        self.skip_harmless(error.line())?;
        let is_better = self
            .stray
            .as_ref()
            .is_none_or(|stray| is_specific && !stray.is_specific);
        if is_better && !self.after_fence {
            self.stray = Some(Stray { error, is_specific });
        }
        Ok(())
    }

    /// Notes a line that may stand anywhere between boards.
    pub(super) fn skip_harmless(&mut self, line: usize) -> Parsed {
        self.title_lines += 1;
        if self.title_lines > MAX_TITLE_LINES {
            return refuse!(
                line,
                "no board begins within the limit of {MAX_TITLE_LINES} lines of text"
            );
        }
        Ok(())
    }

    pub(super) fn fence(&mut self) {
        self.after_fence = self.has_board() && self.title_lines == 0;
    }

    pub(super) fn finish(&mut self, last_line: usize) -> Parsed {
        if let Some(stray) = self.stray.take() {
            return Err(stray.error);
        }
        self.add_announced()?;
        match (self.has_board(), self.title_lines) {
            (true, _) => Ok(()),
            (false, 0) => refuse!(1, "the input is empty: there is no board"),
            (false, _) => refuse!(last_line, "the input ends with no board"),
        }
    }
}
