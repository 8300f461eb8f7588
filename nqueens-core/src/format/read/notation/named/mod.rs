//! Named values: a JSON object, the statements of a CSPLib file, or lines such as `size: 8`. They
//! may be of any length, so they are read a token at a time, and not as records.

mod values;

use crate::format::read::context::{Context, Reading};
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::records::{OPENING, unclosed};
use crate::format::read::shapes;
use crate::format::read::token::{Kind, Token, Tokens};
use crate::format::read::tokenizer::{MAX_LINE, Tokenizer, too_long};
use values::{Field, Values};

/// The most tokens that are kept of a value of no set shape: more than any region puzzle has.
const MAX_KEPT: usize = 1 << 14;

/// Whether an object or a statement begins on this line.
pub fn begins(line: &[Token]) -> bool {
    let line = &line[..line.len().min(OPENING)];
    !line[0].is_number() && (brace(line).is_some() || statement(line).is_some_and(|(_, sure)| sure))
}

/// The place of the `{`, if an object begins here, alone or in an array.
fn brace(line: &[Token]) -> Option<usize> {
    let at = line.iter().position(|token| !token.is_made_of("[,\t"))?;
    let is_field = |name: &Token| Field::of(&name.text, true) != Field::Unknown;
    let is_named = match &line[at..].without("\t")[..] {
        [brace, ..] if !brace.is("{") => false,
        [_, quote, rest @ ..] if quote.kind == Kind::Quote => {
            let mut after = rest.iter().skip_while(|token| token.text != quote.text);
            // `{"0": 1}` is a pair.
            !rest.first()?.is_number() && after.nth(1).is_none_or(|next| next.is_made_of(":\n"))
        }
        [_, _, colon, ..] if colon.is(":") => line.any(is_field),
        rest => rest.get(1)?.is_made_of("}\n"),
    };
    is_named.then_some(at)
}

/// The field that the line assigns to, and whether the line is surely a statement, and not a title
/// such as `N = 8 queens` or a list such as `queens = [1, 3, 0, 2]`.
fn statement(line: &[Token]) -> Option<(Field, bool)> {
    let line = line[..shapes::before_comment(line)].without("\t\n");
    let is_letting = line.first()?.is("letting");
    let [name, sign, value @ ..] = &line[usize::from(is_letting)..] else {
        return None;
    };
    (name.kind == Kind::Word && (sign.kind == Kind::Sign || sign.is("be"))).then_some(())?;
    let (field, is_csplib) = (Field::of(&name.text, false), !sign.is(":"));
    let is_sure = match (field, &value.without(",;")[..]) {
        (Field::Size, []) => is_csplib && name.is("n"),
        (Field::Size, [size, rest @ ..]) => {
            let is_faulty = size.is_made_of("0123456789.+-") && !size.text.ends_with('.');
            let goes_on = statement(rest).is_some_and(|next| goes_on(next, rest));
            (size.is_plain_number() || is_faulty && is_csplib && name.is("n"))
                && (goes_on || rest.first().is_none_or(|comment| comment.begins("$")))
        }
        (Field::Queens | Field::Blocked, [list, pair, row, col, close, ..]) => {
            [list.kind, pair.kind, close.kind] == [Kind::Open, Kind::Open, Kind::Close]
                && row.is_number()
                && col.is_number()
        }
        (Field::Queens | Field::Blocked | Field::Unknown, _) => false,
        _ => is_csplib,
    };
    Some((field, is_sure || is_letting))
}

/// After a first statement, `queens: []` is one too.
fn goes_on((field, is_sure): (Field, bool), line: &[Token]) -> bool {
    let is_empty = line.windows(2).any(|two| two[0].is("[") && two[1].is("]"));
    is_sure || matches!(field, Field::Queens | Field::Blocked) && is_empty
}

pub async fn read(
    mut start: Vec<Token>,
    tokenizer: &mut Tokenizer,
    context: &mut Context,
) -> Parsed<Reading> {
    let (line, brace) = (start[0].line, brace(&start));
    tokenizer.put_back(start.drain(brace.map_or(0, |at| at + 1)..));
    let values = Values::new(line, brace.is_some(), context);
    let mut reader = Reader(tokenizer, values);
    match brace {
        Some(_) => reader.object().await?,
        None => reader.statements(context).await?,
    }
    reader.1.finish(context)
}

struct Reader<'a>(&'a mut Tokenizer, Values);

fn expected<T>(what: &str, found: &Token) -> Parsed<T> {
    refuse!(found.line, "expected {what}, but found {found}")
}

impl Reader<'_> {
    async fn object(&mut self) -> Parsed {
        let mut next = self.next().await?;
        while !next.is("}") {
            self.named_value(next).await?;
            next = match self.next().await? {
                comma if comma.is(",") => self.next().await?,
                brace if brace.is("}") => brace,
                other => return expected("`,` or `}`", &other),
            };
        }
        self.skip(",;]").await
    }

    /// Reads statements for as long as they go on. A second size begins another board.
    async fn statements(&mut self, context: &Context) -> Parsed {
        loop {
            let mut line = Vec::new();
            self.0.read_line(&mut line, OPENING).await?;
            let is_csplib =
                [Field::Init, Field::Blocks, Field::Diagonals].map(|one| self.1.has(one));
            let is_next = statement(&line).is_some_and(|(field, is_sure)| match field {
                Field::Size | Field::Queens if self.1.has(field) => false,
                _ if is_csplib.contains(&true) && line.iter().take(3).any(|sign| sign.is("=")) => {
                    true
                }
                _ => goes_on((field, is_sure), &line),
            });
            if line.all(|one| one.is_made_of("\t\n")) || shapes::is_comment(&line, context.marks) {
                self.0.read_line(&mut line, usize::MAX).await?;
                continue;
            }
            self.1.statement_line = line[0].line;
            self.0.put_back(line);
            if !is_next {
                return Ok(());
            }
            let name = match self.next().await? {
                letting if letting.is("letting") => self.next().await?,
                name => name,
            };
            self.named_value(name).await?;
            self.skip(",;\t").await?;
        }
    }

    async fn skip(&mut self, symbols: &str) -> Parsed {
        loop {
            let token = self.0.next().await?;
            if !token.is_made_of(symbols) {
                self.0.put_back([token]);
                return Ok(());
            }
        }
    }

    /// The next token that is not spacing or a comment. A string comes as a quote with its text.
    async fn next(&mut self) -> Parsed<Token> {
        let (is_object, mut is_comment) = (self.1.is_object, false);
        loop {
            let token = self.0.next().await?;
            is_comment = !token.is_end() && (is_comment || shapes::opens_comment(&token));
            match token.kind {
                Kind::FileEnd if is_object => {
                    return unclosed(&token, "JSON object", self.1.builder.line);
                }
                Kind::FileEnd => return unclosed(&token, "statement", self.1.statement_line),
                _ if is_comment || token.is_made_of("\t\n") => {}
                Kind::Quote if is_object => return self.string(token).await,
                _ => return Ok(token),
            }
        }
    }

    async fn string(&mut self, mut quote: Token) -> Parsed<Token> {
        let (mut text, mut last) = (String::new(), quote.clone());
        loop {
            let token = self.0.next().await?;
            let backslashes = last.text.len() - last.text.trim_end_matches('\\').len();
            let is_escaped = backslashes % 2 == 1 && last.gap_to(&token) == 0;
            if token.is_end() {
                return refuse!(quote.line, "the line ends inside a string");
            } else if text.len() as u64 > MAX_LINE {
                return too_long(quote.line);
            } else if token.text == quote.text && !is_escaped {
                quote.text = text.trim().into();
                return Ok(quote);
            }
            text.extend([if last.gap_to(&token) > 0 { " " } else { "" }, &token.text]);
            last = token;
        }
    }

    async fn named_value(&mut self, name: Token) -> Parsed {
        let (is_object, field) = (self.1.is_object, Field::of(&name.text, self.1.is_object));
        if !matches!(name.kind, Kind::Word | Kind::Quote) {
            return expected("a name", &name);
        } else if field == Field::Unknown && !is_object {
            return expected("`n`, `init`, `blocks`, `diags` or `numdiags`", &name);
        }
        let sign = self.next().await?;
        if sign.kind != Kind::Sign && (is_object || !sign.is("be")) {
            return expected(if is_object { "`:`" } else { "`=`" }, &sign);
        }
        let value = self.next().await?;
        match (field, value.kind) {
            (_, Kind::Close | Kind::Separator | Kind::Sign) => expected("a value", &value),
            (Field::Unknown | Field::Stars | Field::Regions, _) => {
                let value = self.any_value(value).await?;
                self.1.set_any(field, name, value);
                Ok(())
            }
            _ if self.1.fields.insert(field, value.clone()).is_some() => {
                refuse!(name.line, "{name} is given twice")
            }
            (Field::Version | Field::Size | Field::DiagonalCount, _) => {
                self.1.check_number(field, number(&value)?, value.line)
            }
            (_, Kind::Open) => self.pairs(field).await,
            (Field::Blocked, Kind::Word) if value.is("null") || value.is("none") => Ok(()),
            _ => expected("a list of pairs", &value),
        }
    }

    async fn any_value(&mut self, mut token: Token) -> Parsed<Vec<Token>> {
        let (mut kept, mut depth) = (Vec::new(), 0u64);
        loop {
            depth =
                depth + u64::from(token.kind == Kind::Open) - u64::from(token.kind == Kind::Close);
            kept.extend(
                (kept.len() < MAX_KEPT && token.text.len() < 256 || kept.is_empty())
                    .then_some(token),
            );
            if depth == 0 {
                return Ok(kept);
            }
            token = self.next().await?;
        }
    }

    /// Reads the rest of a list such as `[[0, 1], (2, 3),]`.
    async fn pairs(&mut self, field: Field) -> Parsed {
        loop {
            match self.next().await? {
                end if end.kind == Kind::Close => return Ok(()),
                open if open.kind == Kind::Open => {}
                other => return expected("a pair such as [0, 1]", &other),
            }
            let (row, comma) = (number(&self.next().await?)?, self.next().await?);
            if !comma.is(",") {
                return expected("`,` and the pair's second number", &comma);
            }
            let (col, close) = (number(&self.next().await?)?, self.next().await?);
            self.1.add_pair(field, (row, col), close.line)?;
            if close.kind != Kind::Close {
                return expected("`]` after the pair's two numbers", &close);
            }
            while let Some(pair) = self.0.scan(b",[0,0]", true) {
                self.1.add_pair(field, pair, self.0.line_number())?;
            }
            match self.next().await? {
                end if end.kind == Kind::Close => return Ok(()),
                comma if comma.is(",") => {}
                other => return expected("`,` or `]`", &other),
            }
        }
    }
}

fn number(token: &Token) -> Parsed<u64> {
    match token.number() {
        Some(u64::MAX) => refuse!(token.line, "{token} is past every limit"),
        Some(number) => Ok(number),
        None => expected("a whole number, 0 or more", token),
    }
}
