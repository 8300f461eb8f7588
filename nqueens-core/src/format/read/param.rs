//! The `.param` files of CSPLib problems 079 and 080, read a token at a time.

use std::collections::BTreeMap;
use std::mem;

use super::draft::Draft;
use super::error::{Parsed, refuse};
use super::prose::is_comment;
use super::token::{Pairs, Token, Tokens, is_space};

/// With the lines that they are on, diagonals take much more memory than squares do.
const MAX_DIAGONALS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Name {
    Size,
    Init,
    Blocks,
    Diags,
    NumDiags,
}

impl Name {
    fn of(token: Token) -> Option<Self> {
        let names = [
            ("n", Self::Size),
            ("init", Self::Init),
            ("blocks", Self::Blocks),
            ("diags", Self::Diags),
            ("numdiags", Self::NumDiags),
        ];
        let known = names.into_iter().find(|(text, _)| token.is(text));
        known.map(|(_, name)| name)
    }
}

#[derive(Clone, Copy, Debug)]
enum Expect {
    Statement,
    Name,
    Equals(Name),
    Number(Name),
    Pairs(Name, Pairs),
}

#[derive(Debug)]
pub(super) struct Param {
    draft: Draft,
    expect: Expect,
    statement_line: usize,
    seen: [bool; 5],
    /// The line of each diagonal: its number, and whether it rises.
    diagonals: BTreeMap<(u64, bool), usize>,
    diagonals_listed: u64,
    /// `numdiags` and its line.
    diagonals_stated: Option<(u64, usize)>,
}

/// The name that the text assigns to, whether `letting` precedes it, and the tokens that follow.
fn statement(text: &str) -> Option<(Token<'_>, bool, Tokens<'_>)> {
    let mut tokens = Tokens::new(text, 0, true);
    let first = tokens.next()?;
    let letting = first.is("letting");
    let name = if letting { tokens.next()? } else { first };
    let equals = tokens.next()?;
    (equals.is("=") || equals.is("be")).then_some((name, letting, tokens))
}

impl Param {
    /// Whether the line is a statement, and not a title such as `N = 8 queens`.
    pub(super) fn begins(text: &str) -> bool {
        if !text
            .trim_start_matches(is_space)
            .starts_with(char::is_alphabetic)
        {
            return false;
        }
        statement(text).is_some_and(|(name, letting, mut tokens)| match Name::of(name) {
            Some(Name::Size) if !letting => {
                let value = tokens.next();
                let rest = tokens.rest().trim_start_matches([' ', '\t', ',', ';']);
                let next = statement(rest).and_then(|(name, ..)| Name::of(name));
                value.is_none_or(|value| {
                    !value.text.contains(char::is_alphabetic) && !value.text.ends_with('.')
                }) && (rest.is_empty() || rest.starts_with('$') || next.is_some())
            }
            name => letting || name.is_some(),
        })
    }

    pub(super) fn new(line: usize) -> Self {
        Self {
            draft: Draft::new(line),
            expect: Expect::Statement,
            statement_line: line,
            seen: [false; 5],
            diagonals: BTreeMap::new(),
            diagonals_listed: 0,
            diagonals_stated: None,
        }
    }

    pub(super) fn statement_line(&self) -> usize {
        self.statement_line
    }

    pub(super) fn is_between_statements(&self) -> bool {
        matches!(self.expect, Expect::Statement)
    }

    /// Then it is either an empty board or the title of another.
    pub(super) fn has_only_size(&self) -> bool {
        self.seen == [true, false, false, false, false]
    }

    /// Whether the line belongs to this file. A second size begins another.
    pub(super) fn takes(&self, text: &str) -> bool {
        if !self.is_between_statements() || text.chars().all(is_space) || is_comment(text) {
            return true;
        }
        statement(text).is_some_and(|(name, letting, _)| match Name::of(name) {
            Some(Name::Size) => !self.seen[Name::Size as usize],
            name => name.is_some() || letting || !self.has_only_size(),
        })
    }

    pub(super) fn read(&mut self, tokens: &mut Tokens) -> Parsed {
        if is_comment(tokens.rest()) {
            tokens.for_each(drop);
        }
        for token in tokens.filter(|token| !token.text.starts_with('$')) {
            self.expect = match self.expect {
                Expect::Pairs(name, pairs) => self.pair(name, pairs, token)?,
                Expect::Statement if token.is(",") || token.is(";") => Expect::Statement,
                Expect::Statement if token.is("letting") => Expect::Name,
                Expect::Statement | Expect::Name => Expect::Equals(self.name(token)?),
                Expect::Equals(name) if token.is("=") || token.is("be") => match name {
                    Name::Size | Name::NumDiags => Expect::Number(name),
                    _ => Expect::Pairs(name, Pairs::List),
                },
                Expect::Equals(_) => return token.unexpected("`=`"),
                Expect::Number(Name::Size) => {
                    self.draft.set_size(token.number()?, token.line)?;
                    Expect::Statement
                }
                Expect::Number(_) => {
                    self.diagonals_stated = Some((token.number()?, token.line));
                    Expect::Statement
                }
            };
        }
        Ok(())
    }

    fn name(&mut self, token: Token) -> Parsed<Name> {
        let Some(name) = Name::of(token) else {
            return token.unexpected("`n`, `init`, `blocks`, `diags` or `numdiags`");
        };
        if mem::replace(&mut self.seen[name as usize], true) {
            return refuse!(token.line, "`{}` is given twice", token.text);
        }
        self.statement_line = token.line;
        Ok(name)
    }

    fn pair(&mut self, name: Name, mut pairs: Pairs, token: Token) -> Parsed<Expect> {
        let line = token.line;
        match (pairs.read(token)?, name) {
            (None, _) => {}
            (Some((row, col)), Name::Init) => self.draft.add_queen(row, col, line)?,
            (Some((row, col)), Name::Blocks) => self.draft.add_blocked_from(1, row, col, line)?,
            (Some((_, kind @ 2..)), _) => {
                return refuse!(line, "a diagonal's kind is 0 or 1, not {kind}");
            }
            (Some(_), _) if self.diagonals.len() == MAX_DIAGONALS => {
                return refuse!(
                    line,
                    "there are more diagonals than the limit of {MAX_DIAGONALS}"
                );
            }
            (Some((number, kind)), _) => {
                self.diagonals_listed += 1;
                self.diagonals.entry((number, kind == 1)).or_insert(line);
            }
        }
        Ok(match pairs {
            Pairs::Done => Expect::Statement,
            _ => Expect::Pairs(name, pairs),
        })
    }

    pub(super) fn finish(mut self) -> Parsed<Draft> {
        let Some(size) = self.draft.size().map(|size| size as u64) else {
            return refuse!(
                self.draft.line(),
                "the file does not give the size, as in `n = 8`"
            );
        };
        let listed = self.diagonals_listed;
        if let Some((stated, line)) = self.diagonals_stated.filter(|stated| stated.0 != listed) {
            return refuse!(line, "`numdiags` is {stated}, but `diags` lists {listed}");
        }
        // Diagonal v of either kind crosses the same rows.
        let rows = |number: u64| (number + 1).saturating_sub(size)..size.min(number + 1);
        let mut squares = 0;
        for (&(number, _), &line) in &self.diagonals {
            if number >= (2 * size).saturating_sub(1) {
                return refuse!(line, "diagonal {number} is off the {size}×{size} board");
            }
            squares += rows(number).end - rows(number).start;
            self.draft.check_room(squares, line)?;
        }
        for (&(number, rises), &line) in &self.diagonals {
            for row in rows(number) {
                let col = if rises {
                    number - row
                } else {
                    row + size - 1 - number
                };
                self.draft.add_blocked(row, col, line)?;
            }
        }
        Ok(self.draft)
    }
}
