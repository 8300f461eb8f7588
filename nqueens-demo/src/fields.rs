//! The `key=value&key=value` text that links, saves and settings are made of.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::notation::grouped;

/// The version of the fields themselves. Links and saves have later versions around them.
pub const VERSION: u64 = 1;

/// What is wrong with some text, as a clause that can follow a colon.
pub type Problem = String;

pub struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    /// Reads the `known` keys, and the version `v`, which may appear once each. Other keys are
    /// skipped, since programs add their own to links, unless they look like a mistyped one.
    /// Text without a version, as someone may type it, is version 1.
    pub fn parse(text: &'a str, known: &[&str]) -> Result<Self, Problem> {
        let pairs = text.split('&').filter(|pair| !pair.is_empty());
        // The version comes first, since a later one may well have keys unknown here.
        if let Some(version) = pairs.clone().find_map(|pair| pair.strip_prefix("v="))
            && version.parse() != Ok(VERSION)
        {
            return Err(format!("its version, {}, is unknown", quoted(version)));
        }
        let mut fields = Self(Vec::new());
        for pair in pairs {
            match pair.split_once('=') {
                Some((key, value))
                    if (key == "v" || known.contains(&key)) && fields.get(key).is_none() =>
                {
                    fields.0.push((key, value));
                }
                Some((key, _)) if key != "v" && !known.iter().any(|one| resembles(key, one)) => {}
                _ => return Err(format!("{} makes no sense here", quoted(pair))),
            }
        }
        Ok(fields)
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        let found = self.0.iter().find(|(name, _)| *name == key);
        found.map(|&(_, value)| value)
    }

    /// The value as `read` understands it, or `None` if the key is absent.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        self.get(key)
            .map(|value| read(value).ok_or_else(|| bad_value(key, value)))
            .transpose()
    }

    pub fn number(&self, key: &str) -> Result<Option<u64>, Problem> {
        self.read(key, |value| value.parse().ok())
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Problem> {
        self.read(key, |value| {
            matches!(value, "0" | "1").then_some(value == "1")
        })
    }

    /// The board's size, which is required.
    pub fn size(&self, sizes: RangeInclusive<usize>) -> Result<usize, Problem> {
        whole_number(self.get("n").unwrap_or_default(), "size", sizes)
    }
}

/// `usize`, or `u64` for numbers that pass 2^32, where the `usize` of wasm ends.
pub trait Whole: Copy + Ord + FromStr + TryFrom<u64> + 'static {
    fn widen(self) -> u64;
}

impl Whole for usize {
    fn widen(self) -> u64 {
        self as u64
    }
}

impl Whole for u64 {
    fn widen(self) -> u64 {
        self
    }
}

/// A number as someone typed it, perhaps with spaces or commas between the thousands.
pub fn whole_number<N: Whole>(
    text: &str,
    what: &str,
    range: RangeInclusive<N>,
) -> Result<N, Problem> {
    let mut groups = text.trim().split([',', ' ']);
    let digits: String = groups.clone().collect();
    groups.next();
    match digits.parse() {
        Ok(number) if range.contains(&number) && groups.all(|group| group.len() == 3) => Ok(number),
        _ => Err(format!(
            "the {what} must be a whole number from {} to {}",
            grouped(range.start().widen()),
            grouped(range.end().widen())
        )),
    }
}

/// Whether the keys are the same but for case, or for one letter at the end of a word.
fn resembles(key: &str, known: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let extends = |long: &str, short: &str| {
        short.len() > 2 && long.strip_prefix(short).is_some_and(|rest| rest.len() == 1)
    };
    key == known || extends(&key, known) || extends(known, &key)
}

fn bad_value(key: &str, value: &str) -> Problem {
    format!("{} is not a valid value for “{key}”", quoted(value))
}

/// The start of someone else's text, short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
