//! The values that arguments take. Each error says what is wanted; clap adds the flag's name.

use std::hash::{BuildHasher, RandomState};
use std::num::IntErrorKind;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nqueens_core::limits::MAX_SIZE;

type Parsed<T> = Result<T, String>;

pub fn whole(text: &str) -> Parsed<u64> {
    text.parse::<u64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => format!("it is past the limit of {}", u64::MAX),
        _ if looks_whole(text) => "it cannot be negative".into(),
        _ => "it must be a whole number".into(),
    })
}

/// A seed for a user who gave none: short enough to type again.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

pub fn amount(text: &str) -> Parsed<usize> {
    usize::try_from(whole(text)?).map_err(|_| format!("it is past the limit of {}", usize::MAX))
}

pub fn positive(text: &str) -> Parsed<usize> {
    match amount(text)? {
        0 => Err("it must be at least 1".into()),
        number => Ok(number),
    }
}

/// Whether the text is digits, with or without a sign.
pub fn looks_whole(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn size(text: &str) -> Parsed<usize> {
    match text.parse::<usize>() {
        _ if !looks_whole(text) => Err("a size must be a whole number".into()),
        Ok(size @ 1..=MAX_SIZE) => Ok(size),
        size if size == Ok(0) || text.starts_with('-') => Err("a size must be at least 1".into()),
        _ => Err(format!(
            "it is too large: the limit of any board's size is {MAX_SIZE}"
        )),
    }
}

pub fn mark(text: &str) -> Parsed<char> {
    // An emoji is often followed by a character that only selects its style.
    let bare = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
    bare.parse().map_err(|_| "it must be one character".into())
}

pub fn seconds(text: &str) -> Parsed<Duration> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds.is_finite() => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("it must be a number of seconds above 0".into()),
    }
}

pub fn rate(text: &str) -> Parsed<f64> {
    let rate = text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
    rate.ok_or_else(|| "it must be a number from 0 to 1".into())
}

/// Takes the name of one of the library's options. Help and completions list these.
pub fn one_of<T>(
    names: impl IntoIterator<Item = impl Into<PossibleValue>>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = nqueens_core::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names.into_iter().map(Into::into)).try_map(|name| name.parse())
}

/// Bytes, bare or with a unit. A lone `K`, `M`, `G` or `T` is binary, as it is to Slurm.
pub fn bytes(text: &str) -> Parsed<u64> {
    let wanted = "it must be bytes, or a number with a unit: 256MiB, 1.5GiB, 500MB";
    let number = text.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let unit = match &text[number.len()..] {
        "" | "b" | "B" => return whole(number.trim_end()).map_err(|_| wanted.into()),
        letter if letter.len() == 1 => format!("{letter}iB").parse::<bytesize::Unit>(),
        unit => unit.parse(),
    };
    let bytes = number.trim_end().parse::<f64>().map_err(|_| wanted)? * unit.map_err(|_| wanted)?;
    if (0.0..u64::MAX as f64).contains(&bytes) {
        Ok(bytes as u64)
    } else {
        Err(wanted.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_sizes_take_binary_and_decimal_units() {
        for (text, expected) in [
            ("4096", 4096),
            ("12B", 12),
            ("256MiB", 256 << 20),
            ("256 mib", 256 << 20),
            ("1.5G", 3 << 29),
            ("500MB", 500_000_000),
        ] {
            assert_eq!(bytes(text), Ok(expected), "{text}");
        }
        for text in ["", "MiB", "-1MiB", "1.5", "1XB", "nan G", "1e30GiB", "1é"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }
}
