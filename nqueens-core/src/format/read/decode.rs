//! Bytes to text. What cannot be text comes out as NUL, which the line reader refuses.

use std::borrow::Cow;

/// The encoding is told from the first line, or from this many bytes of it.
const SAMPLE: usize = 256;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// With Windows-1252 for the bytes that are not UTF-8.
    Utf8,
    Utf16Little,
    Utf16Big,
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    pending: Vec<u8>,
    text: String,
}

impl Decoder {
    pub(super) fn decode(&mut self, bytes: &[u8], at_end: bool) -> &str {
        self.pending.extend_from_slice(bytes);
        self.text.clear();
        self.encoding = self.encoding.or_else(|| sniff(&self.pending, at_end));
        let (bytes, text) = (&self.pending, &mut self.text);
        let used = match self.encoding {
            None => 0,
            Some(Encoding::Utf8) => utf8(bytes, at_end, text),
            Some(Encoding::Utf16Little) => utf16(bytes, at_end, u16::from_le_bytes, text),
            Some(Encoding::Utf16Big) => utf16(bytes, at_end, u16::from_be_bytes, text),
        };
        self.pending.drain(..used);
        &self.text
    }
}

fn sniff(bytes: &[u8], at_end: bool) -> Option<Encoding> {
    let line_end = bytes.iter().take(SAMPLE).position(|&byte| byte == b'\n');
    let wanted = line_end.map_or(SAMPLE, |index| (index + 1).next_multiple_of(2));
    let sample = bytes.get(..wanted).or(at_end.then_some(bytes))?;
    let units = sample.as_chunks::<2>().0;
    // Boards are ASCII, box drawing (U+25xx) and chess pieces (U+26xx).
    let plausible = |high: usize| {
        let usual = units
            .iter()
            .filter(|unit| matches!(unit[high], 0 | 0x25 | 0x26));
        usual.count()
    };
    Some(match sample {
        [0xff, 0xfe, ..] => Encoding::Utf16Little,
        [0xfe, 0xff, ..] => Encoding::Utf16Big,
        _ if !sample.contains(&0) => Encoding::Utf8,
        _ if units.last() == Some(b"\n\0") => Encoding::Utf16Little,
        _ if units.last() == Some(b"\0\n") => Encoding::Utf16Big,
        _ if plausible(0).max(plausible(1)) * 4 < units.len() * 3 => Encoding::Utf8,
        _ if plausible(1) >= plausible(0) => Encoding::Utf16Little,
        _ => Encoding::Utf16Big,
    })
}

/// Returns the number of bytes used.
fn utf8(bytes: &[u8], at_end: bool, text: &mut String) -> usize {
    if let Ok(valid) = str::from_utf8(bytes) {
        text.push_str(valid);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if !at_end && used + chunk.invalid().len() == bytes.len() {
            break;
        }
        text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
        used += chunk.invalid().len();
    }
    used
}

/// Latin-1, and those additions to it that a board may hold.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x95 => '•',
        0x96 => '–',
        0x97 => '—',
        _ => char::from(byte),
    }
}

/// Returns the number of bytes used.
fn utf16(bytes: &[u8], at_end: bool, unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
    let (mut units, odd_byte) = bytes.as_chunks::<2>();
    if let [complete @ .., last] = units
        && !at_end
        && (0xd800..0xdc00).contains(&unit(*last))
    {
        units = complete;
    }
    let chars = char::decode_utf16(units.iter().map(|&pair| unit(pair)));
    text.extend(chars.map(|c| c.unwrap_or('\0')));
    if at_end && !odd_byte.trim_ascii().is_empty() {
        text.push('\0');
    }
    units.len() * 2
}

/// The text with what word processors and box drawing make of ASCII turned back into it.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '…' => plain.push_str("..."),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '‐'..='—' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '─'..='╿' if !matches!(c, '╱'..='╳') => plain.push('='),
            '！'..='～' => plain.push(char::from((u32::from(c) - 0xfee0) as u8)),
            _ if !c.is_ascii() && c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}
