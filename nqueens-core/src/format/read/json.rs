//! Our own JSON board, read a token at a time.

use std::mem;

use super::draft::Draft;
use super::error::{Parsed, refuse};
use super::token::{Pairs, Token, Tokens, is_space};
use crate::format::JSON_VERSION;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Version,
    Size,
    Queens,
    Blocked,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
enum Expect {
    NameOrEnd,
    Colon(Field),
    Value(Field),
    Pairs(Field, Pairs),
    /// The rest of an unknown field's value, so many brackets deep.
    Ignored(u64),
    CommaOrEnd,
}

#[derive(Debug)]
pub(super) struct Json {
    draft: Draft,
    expect: Expect,
    seen: [bool; 5],
}

pub(in crate::format) fn check_version(version: u64, line: usize) -> Parsed {
    match version {
        JSON_VERSION => Ok(()),
        _ => refuse!(
            line,
            "the board has format version {version}, and this release reads only version \
             {JSON_VERSION}"
        ),
    }
}

impl Json {
    /// The text after the `{`, if an object begins here, alone or in an array.
    pub(super) fn start(text: &str) -> Option<&str> {
        let object = text.trim_start_matches(|c| is_space(c) || c == '[' || c == ',');
        let inside = object.strip_prefix('{')?;
        let first = inside.trim_start().chars().next();
        matches!(first, None | Some('"' | '}')).then_some(inside)
    }

    pub(super) fn new(line: usize) -> Self {
        Self {
            draft: Draft::new(line),
            expect: Expect::NameOrEnd,
            seen: [false; 5],
        }
    }

    pub(super) fn first_line(&self) -> usize {
        self.draft.line()
    }

    /// Reads to the end of the object, and returns its board, or to the end of the tokens.
    pub(super) fn read(&mut self, tokens: &mut Tokens) -> Parsed<Option<Draft>> {
        for token in tokens {
            self.expect = match (self.expect, token.text) {
                (Expect::Pairs(field, pairs), _) => self.pair(field, pairs, token)?,
                (Expect::NameOrEnd | Expect::CommaOrEnd, "}") => return self.finish().map(Some),
                (Expect::NameOrEnd, _) => Expect::Colon(self.name(token)?),
                (Expect::Colon(field), ":") => Expect::Value(field),
                (Expect::Colon(_), _) => return token.unexpected("`:`"),
                (Expect::Value(field), _) => self.value(field, token)?,
                (Expect::Ignored(depth), _) => ignore(depth, token)?,
                (Expect::CommaOrEnd, ",") => Expect::NameOrEnd,
                (Expect::CommaOrEnd, _) => return token.unexpected("`,` or `}`"),
            };
        }
        Ok(None)
    }

    fn name(&mut self, token: Token) -> Parsed<Field> {
        let quoted = token
            .text
            .strip_prefix('"')
            .and_then(|name| name.strip_suffix('"'));
        let Some(name) = quoted else {
            return token.unexpected("a field's name in double quotes");
        };
        // Skipping "Blocked" as unknown would read another puzzle without a word.
        let name = unescaped(name).to_ascii_lowercase();
        let field = match name.trim() {
            "version" => Field::Version,
            "size" => Field::Size,
            "queens" => Field::Queens,
            "blocked" => Field::Blocked,
            _ => Field::Unknown,
        };
        if mem::replace(&mut self.seen[field as usize], true) && field != Field::Unknown {
            return refuse!(token.line, "the field \"{}\" is given twice", name.trim());
        }
        Ok(field)
    }

    fn value(&mut self, field: Field, token: Token) -> Parsed<Expect> {
        match field {
            Field::Version => check_version(token.number()?, token.line)?,
            Field::Size => self.draft.set_size(token.number()?, token.line)?,
            Field::Blocked if token.text == "null" => {}
            Field::Queens | Field::Blocked => return self.pair(field, Pairs::List, token),
            Field::Unknown => return ignore(0, token),
        }
        Ok(Expect::CommaOrEnd)
    }

    #[inline]
    fn pair(&mut self, field: Field, mut pairs: Pairs, token: Token) -> Parsed<Expect> {
        match (pairs.read(token)?, field) {
            (Some((row, col)), Field::Queens) => self.draft.add_queen(row, col, token.line)?,
            (Some((row, col)), _) => self.draft.add_blocked(row, col, token.line)?,
            (None, _) => {}
        }
        Ok(match pairs {
            Pairs::Done => Expect::CommaOrEnd,
            _ => Expect::Pairs(field, pairs),
        })
    }

    fn finish(&mut self) -> Parsed<Draft> {
        let line = self.first_line();
        let has = |field: Field| self.seen[field as usize];
        if !has(Field::Size) {
            return refuse!(line, "the JSON board has no \"size\"");
        }
        // The queens may be under another name, and the board must not pass for an empty one.
        if !has(Field::Queens) && has(Field::Unknown) {
            return refuse!(
                line,
                "the JSON board has no \"queens\": write [] if there are none"
            );
        }
        Ok(mem::replace(&mut self.draft, Draft::new(line)))
    }
}

fn ignore(depth: u64, token: Token) -> Parsed<Expect> {
    let depth = match (token.text, depth) {
        ("]" | "}" | "," | ":", 0) => return token.unexpected("a value"),
        ("[" | "{", _) => depth + 1,
        ("]" | "}", _) => depth - 1,
        _ => depth,
    };
    Ok(if depth == 0 {
        Expect::CommaOrEnd
    } else {
        Expect::Ignored(depth)
    })
}

/// Resolves `\u00XX`, the only escape that can spell a name that we know.
fn unescaped(name: &str) -> String {
    let mut parts = name.split("\\u00");
    let mut text = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (code, rest) = part.split_at_checked(2).unwrap_or(("", part));
        text.push(u8::from_str_radix(code, 16).map_or('?', char::from));
        text.push_str(rest);
    }
    text
}
