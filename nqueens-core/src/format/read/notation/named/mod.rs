//! Named values: a JSON object, the statements of a CSPLib file, or lines such as `size: 8`. They
//! may be of any length, so they are read a token at a time, and not as records.

mod values;

use crate::format::read::context::{Context, Reading};
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::lines::{Line, Lines, too_long};
use crate::format::read::shapes;
use crate::format::read::text::Text;
use crate::format::read::token::{Kind, Token, Tokens};
use values::{Field, Values};

/// The most labels that are kept: enough to tell that a region puzzle is too large.
const MAX_LABELS: usize = 128;

fn field(name: &str, is_object: bool) -> Field {
    let names: &[_] = match is_object {
        true => &[
            ("version", Field::Version),
            ("stars", Field::Stars),
            ("regions", Field::Regions),
            ("colorregions", Field::Regions),
        ],
        false => &[
            ("n", Field::Size),
            ("init", Field::Init),
            ("blocks", Field::Blocks),
            ("diags", Field::Diagonals),
            ("numdiags", Field::DiagonalCount),
        ],
    };
    let both = [
        ("size", Field::Size),
        ("queens", Field::Queens),
        ("blocked", Field::Blocked),
    ];
    // Skipping "Blocked" as unknown would read another puzzle without a word.
    let known = both
        .iter()
        .chain(names)
        .find(|(known, _)| known.eq_ignore_ascii_case(name));
    known.map_or(Field::Unknown, |&(_, field)| field)
}

/// Whether an object or a statement begins on this line.
pub(in crate::format::read) fn begins(line: &Text) -> bool {
    object_start(line).is_some()
        || statement(line).is_some_and(|(field, is_sure)| {
            is_sure && (field != Field::Unknown || line.items().any(|first| first.is("letting")))
        })
}

/// The place after the `{`, if an object begins here, alone or in an array.
fn object_start(line: &Text) -> Option<usize> {
    let mut tokens = line.tokens();
    let brace = tokens
        .find(|token| !token.is_made_of("[,\t"))
        .filter(|token| token.is("{"))?;
    let is_named = match tokens.find(|token| !token.is("\t")) {
        Some(quote) if quote.kind == Kind::Quote => {
            tokens.string(quote).is_none() || tokens.next().is_none_or(|next| next.is(":"))
        }
        Some(name) if name.kind == Kind::Word => {
            tokens.next().is_some_and(|next| next.is(":"))
                && line
                    .items()
                    .any(|name| field(name.text, true) != Field::Unknown)
        }
        next => next.is_none_or(|next| next.is("}")),
    };
    is_named.then_some(brace.end())
}

/// The field that the line assigns to, and whether the line is surely a statement, and not a title
/// such as `N = 8 queens` or a list such as `queens = [1, 3, 0, 2]`.
fn statement(line: &Text) -> Option<(Field, bool)> {
    let mut tokens = line.tokens().filter(|token| !token.is("\t"));
    let first = tokens.next().filter(|first| first.kind == Kind::Word)?;
    let is_letting = first.is("letting");
    let name = if is_letting { tokens.next()? } else { first };
    let sign = tokens
        .next()
        .filter(|sign| sign.kind == Kind::Sign || sign.is("be"))?;
    let field = field(name.text, false);
    let is_sure = is_letting
        || match field {
            Field::Size => {
                let line = shapes::without_comment(line);
                let value = line.starting_at(sign.end());
                let mut rest = value.tokens().filter(|token| !token.is_made_of(",;\t"));
                let is_csplib = name.is("n") && !sign.is(":");
                let is_number = |value: Token| {
                    value.is_plain_number()
                        || is_csplib
                            && value.is_made_of("0123456789.+-")
                            && !value.text.ends_with('.')
                };
                let is_name = |next: Token| {
                    next.begins("$")
                        || next.is("letting")
                        || self::field(next.text, false) != Field::Unknown
                            && rest
                                .clone()
                                .nth(2)
                                .is_some_and(|sign| sign.kind == Kind::Sign)
                            && (!next.is("queens")
                                || rest
                                    .clone()
                                    .nth(3)
                                    .is_some_and(|open| open.kind == Kind::Open))
                };
                let mut after = rest.clone();
                let is_sure =
                    after.next().map_or(is_csplib, is_number) && after.next().is_none_or(is_name);
                rest.next();
                is_sure
            }
            Field::Queens | Field::Blocked => {
                let kinds: Vec<Kind> = tokens.take(6).map(|token| token.kind).collect();
                matches!(
                    kinds[..],
                    [
                        Kind::Open,
                        Kind::Open,
                        Kind::Number(_),
                        Kind::Separator,
                        Kind::Number(_),
                        Kind::Close
                    ]
                )
            }
            _ => !sign.is(":") && field != Field::Unknown,
        };
    Some((field, is_sure))
}

pub(in crate::format::read) async fn read(
    lines: &mut Lines,
    mut line: Line,
    context: &mut Context,
) -> Parsed<Reading> {
    let (first_line, start) = (line.text.line(), object_start(&line.text));
    let values = Values::new(first_line, start.is_some(), context);
    let mut reader = Reader {
        values,
        expect: Expect::Name,
        name: (String::new(), first_line),
    };
    line.text = start.map_or(line.text.clone(), |start| line.text.starting_at(start));
    loop {
        let Line { text, is_cut } = line;
        let is_comment = start.is_none() && shapes::is_comment(&text, context.marks);
        let text = if start.is_none() && !is_cut {
            shapes::without_comment(&text)
        } else {
            text
        };
        match if is_comment {
            Stop::End
        } else {
            reader.read(&text, is_cut)?
        } {
            Stop::End => {}
            Stop::InString(0) => return too_long(text.line()),
            Stop::InString(quote) => lines.join_to_next(&text.starting_at(quote)),
            Stop::Closed(end) => {
                let text = text.starting_at(end);
                let next = text.tokens().find(|token| !token.is_made_of(",;]"));
                if is_cut || next.is_some() {
                    let text =
                        next.map_or(text.starting_at(end), |next| text.starting_at(next.start));
                    lines.put_back(Line { text, is_cut });
                }
                break;
            }
        }
        drop(text);
        let may_end = start.is_none() && !is_cut && matches!(reader.expect, Expect::Name);
        match lines.next().await? {
            Some(next) if may_end && !reader.takes(&next.text, context) => {
                lines.put_back(next);
                break;
            }
            Some(next) => line = next,
            None if may_end => break,
            None => {
                let (what, line) = if start.is_some() {
                    ("JSON object", first_line)
                } else {
                    ("statement", reader.name.1)
                };
                return refuse!(
                    lines.last_line(),
                    "the input ends inside the {what} that begins on line {line}"
                );
            }
        }
    }
    reader.values.finish(context)
}

/// Where the reading of a line stopped.
enum Stop {
    End,
    /// At the quote of a string that goes on in the next part of the line.
    InString(usize),
    /// After the object.
    Closed(usize),
}

/// What must come next.
#[derive(Clone, Copy, Debug)]
enum Expect {
    Name,
    Sign(Field),
    Value(Field),
    Pairs(Field, Pairs),
    /// The rest of a value of any shape: so many brackets deep, and so many numbers into an array.
    Any(Field, u64, u64),
    Comma,
}

/// How far a list such as `[[0, 1], (2, 3),]` has been read: what it needs next.
#[derive(Clone, Copy, Debug)]
enum Pairs {
    PairOrEnd,
    First,
    Comma(u64),
    Second(u64),
    PairEnd,
    CommaOrEnd,
}

struct Reader {
    values: Values,
    expect: Expect,
    /// The last name, and its line.
    name: (String, usize),
}

impl Reader {
    /// Whether the line goes on with these statements. A second size begins another board.
    fn takes(&self, line: &Text, context: &Context) -> bool {
        let is_csplib = [Field::Init, Field::Blocks, Field::Diagonals]
            .iter()
            .any(|&field| self.values.has(field));
        match statement(line) {
            Some((field @ (Field::Size | Field::Queens), _)) if self.values.has(field) => false,
            Some((Field::Queens | Field::Blocked, _))
                if line.tokens().skip(2).map(|token| token.text).eq(["[", "]"]) =>
            {
                true
            }
            Some((_, is_sure)) => is_sure || is_csplib && line.tokens().any(|sign| sign.is("=")),
            None => {
                line.tokens().all(|token| token.is("\t")) || shapes::is_comment(line, context.marks)
            }
        }
    }

    fn read(&mut self, text: &Text, is_cut: bool) -> Parsed<Stop> {
        let (line, is_object) = (text.line(), self.values.is_object);
        let mut tokens = text.tokens();
        while let Some(mut token) = self.read_pairs(&mut tokens, line)? {
            let is_string = token.kind == Kind::Quote && is_object;
            match token.text {
                "\t" => continue,
                "}" if is_object && matches!(self.expect, Expect::Name | Expect::Comma) => {
                    return Ok(Stop::Closed(token.end()));
                }
                _ if token.begins("$") && !is_object => break,
                _ if is_string => match tokens.string(token) {
                    Some(string) => token.text = string,
                    None if is_cut => return Ok(Stop::InString(token.start)),
                    None => return refuse!(line, "the line ends inside a string"),
                },
                _ => {}
            }
            self.expect = self.step(token, line)?;
        }
        Ok(Stop::End)
    }

    /// Takes tokens while they belong to a list of pairs, and gives the first that does not.
    fn read_pairs<'a>(
        &mut self,
        tokens: &mut Tokens<'a>,
        line: usize,
    ) -> Parsed<Option<Token<'a>>> {
        let Expect::Pairs(field, mut pairs) = self.expect else {
            return Ok(tokens.next());
        };
        let other = loop {
            let Some(token) = tokens.next() else {
                break None;
            };
            pairs = match (pairs, token.kind) {
                (Pairs::PairOrEnd, Kind::Open) => Pairs::First,
                (Pairs::First, Kind::Number(row)) => Pairs::Comma(row),
                (Pairs::Comma(row), Kind::Separator) if token.text == "," => Pairs::Second(row),
                (Pairs::Second(row), Kind::Number(col)) => {
                    self.values.add_pair(field, (row, col), line)?;
                    Pairs::PairEnd
                }
                (Pairs::PairEnd, Kind::Close) => Pairs::CommaOrEnd,
                (Pairs::CommaOrEnd, Kind::Separator) if token.text == "," => Pairs::PairOrEnd,
                _ => break Some(token),
            };
        };
        self.expect = Expect::Pairs(field, pairs);
        Ok(other)
    }

    /// Takes a token. A string comes as a quote that holds its text.
    fn step(&mut self, token: Token, line: usize) -> Parsed<Expect> {
        let is_object = self.values.is_object;
        let after_value = if is_object {
            Expect::Comma
        } else {
            Expect::Name
        };
        let wanted = match (self.expect, token.kind) {
            (Expect::Name, Kind::Separator) if !is_object => return Ok(Expect::Name),
            (Expect::Name, _) if !is_object && token.is("letting") => return Ok(Expect::Name),
            (Expect::Name, Kind::Word | Kind::Quote) => {
                return self.name(token, line).map(Expect::Sign);
            }
            (Expect::Name, _) => "a name",
            (Expect::Sign(field), kind) if kind == Kind::Sign || !is_object && token.is("be") => {
                return Ok(Expect::Value(field));
            }
            (Expect::Sign(_), _) => {
                if is_object {
                    "`:`"
                } else {
                    "`=`"
                }
            }
            (
                Expect::Value(Field::Unknown | Field::Stars | Field::Regions),
                Kind::Close | Kind::Separator | Kind::Sign,
            ) => "a value",
            (
                Expect::Value(
                    field @ (Field::Version | Field::Size | Field::DiagonalCount | Field::Stars),
                ),
                Kind::Number(number),
            ) => {
                if number == u64::MAX && field != Field::Stars {
                    return refuse!(line, "{token} is past every limit");
                }
                return self
                    .values
                    .set_number(field, number, line)
                    .map(|()| after_value);
            }
            (Expect::Value(field @ (Field::Unknown | Field::Stars | Field::Regions)), _) => {
                return Ok(self.any(field, 0, 0, token));
            }
            (Expect::Value(Field::Version | Field::Size | Field::DiagonalCount), _) => {
                "a whole number, 0 or more"
            }
            (Expect::Value(field), Kind::Open) => {
                return Ok(Expect::Pairs(field, Pairs::PairOrEnd));
            }
            (Expect::Value(Field::Blocked), Kind::Word) if token.is("null") || token.is("none") => {
                return Ok(after_value);
            }
            (Expect::Value(_), _) => "a list of pairs",
            (Expect::Pairs(_, Pairs::PairOrEnd | Pairs::CommaOrEnd), Kind::Close) => {
                return Ok(after_value);
            }
            (Expect::Pairs(_, Pairs::PairOrEnd), _) => "a pair such as [0, 1]",
            (Expect::Pairs(_, Pairs::First | Pairs::Second(_)), _) => "a whole number, 0 or more",
            (Expect::Pairs(_, Pairs::Comma(_)), _) => "`,` and the pair's second number",
            (Expect::Pairs(_, Pairs::PairEnd), _) => "`]` after the pair's two numbers",
            (Expect::Pairs(_, Pairs::CommaOrEnd), _) => "`,` or `]`",
            (Expect::Any(field, depth, numbers), _) => {
                return Ok(self.any(field, depth, numbers, token));
            }
            (Expect::Comma, Kind::Separator) if token.is(",") => return Ok(Expect::Name),
            (Expect::Comma, _) => "`,` or `}`",
        };
        refuse!(line, "expected {wanted}, but found {token}")
    }

    fn name(&mut self, token: Token, line: usize) -> Parsed<Field> {
        let (name, values) = (unescaped(token.text), &mut self.values);
        let field = field(name.trim(), values.is_object);
        if field == Field::Unknown && !values.is_object {
            return refuse!(
                line,
                "expected `n`, `init`, `blocks`, `diags` or `numdiags`, but found {token}"
            );
        }
        let is_repeat = values.fields[field as usize]
            .replace((None, line))
            .is_some();
        if is_repeat && !matches!(field, Field::Unknown | Field::Stars | Field::Regions) {
            return refuse!(line, "{token} is given twice");
        }
        self.name = (name, line);
        Ok(field)
    }

    /// Skips a token of a value, but keeps the labels of regions and looks out for squares.
    fn any(&mut self, field: Field, depth: u64, numbers: u64, token: Token) -> Expect {
        let is_datum = token.is_item() || token.kind == Kind::Quote;
        let labels = &mut self.values.labels;
        if field == Field::Regions
            && depth == 1
            && (is_datum || token.kind == Kind::Open)
            && labels.len() < MAX_LABELS
        {
            let cells = token
                .symbols()
                .filter(|symbol| is_datum && !symbol.is_made_of(" ,"));
            labels.push(
                cells
                    .take(MAX_LABELS)
                    .map(|label| label.text.into())
                    .collect(),
            );
        } else if field == Field::Regions
            && depth == 2
            && is_datum
            && let Some(row) = labels.last_mut().filter(|row| row.len() < MAX_LABELS)
        {
            row.push(
                token
                    .number()
                    .map_or(token.text.into(), |number| number.to_string()),
            );
        }
        let is_pair = token.kind == Kind::Close && token.text != "}" && numbers == 2;
        if is_pair
            || depth > 0
                && is_datum
                && (token.is("row")
                    || token
                        .square()
                        .is_some_and(|(file, rank)| file.max(rank) <= 8))
        {
            self.values.ignored.get_or_insert_with(|| self.name.clone());
        }
        match token.kind {
            Kind::Open => Expect::Any(field, depth + 1, 0),
            _ if depth == 0 || depth == 1 && token.kind == Kind::Close => Expect::Comma,
            Kind::Close => Expect::Any(field, depth - 1, 3),
            Kind::Number(_) => Expect::Any(field, depth, numbers + 1),
            Kind::Separator => Expect::Any(field, depth, numbers),
            _ => Expect::Any(field, depth, 3),
        }
    }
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
