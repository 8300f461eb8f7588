//! Bytes to text. What cannot be text comes out as NUL, which the tokenizer refuses.

use encoding_rs::{DecoderResult, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The encoding is told from the first line, or from this many bytes of it.
const SAMPLE: usize = 256;

#[derive(Default)]
pub(super) struct Decoder {
    /// `Some(None)` once the text is known not to be UTF-16.
    utf16: Option<Option<encoding_rs::Decoder>>,
    pending: Vec<u8>,
}

impl Decoder {
    pub(super) fn decode(&mut self, bytes: &[u8], at_end: bool) -> String {
        self.pending.extend_from_slice(bytes);
        if self.utf16.is_none() {
            let encoding = first_line(&self.pending, at_end).map(utf16_kind);
            self.utf16 = encoding.map(|kind| kind.map(Encoding::new_decoder_without_bom_handling));
        }
        let (bytes, mut text) = (&self.pending, String::new());
        let used = match &mut self.utf16 {
            None => 0,
            Some(None) => utf8(bytes, at_end, &mut text),
            Some(Some(decoder)) => {
                // A last odd byte is harmless if it is a line end that another program added.
                let whole = &bytes[..bytes.len() & !1];
                let is_cut = at_end && !bytes[whole.len()..].trim_ascii().is_empty();
                text.reserve(2 * whole.len() + 8);
                let (result, _) =
                    decoder.decode_to_string_without_replacement(whole, &mut text, at_end);
                text.extend((is_cut || result != DecoderResult::InputEmpty).then_some('\0'));
                whole.len()
            }
        };
        self.pending.drain(..used);
        text
    }
}

fn first_line(bytes: &[u8], at_end: bool) -> Option<&[u8]> {
    let line_end = bytes.iter().take(SAMPLE).position(|&byte| byte == b'\n');
    let wanted = line_end.map_or(SAMPLE, |index| (index + 1).next_multiple_of(2));
    bytes.get(..wanted).or(at_end.then_some(bytes))
}

fn utf16_kind(line: &[u8]) -> Option<&'static Encoding> {
    // The high byte of ASCII, of box drawing and of chess pieces.
    let is_high = |byte: &&u8| matches!(byte, 0 | 0x25 | 0x26);
    let high_bytes = |first| line.iter().skip(first).step_by(2).filter(is_high).count();
    match line {
        [0xff, 0xfe, ..] | [.., b'\n', 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [.., 0, b'\n'] => Some(UTF_16BE),
        _ if !line.contains(&0) || high_bytes(0).max(high_bytes(1)) * 4 < line.len() => None,
        _ if high_bytes(1) >= high_bytes(0) => Some(UTF_16LE),
        _ => Some(UTF_16BE),
    }
}

/// Reads what is not UTF-8 as Windows-1252. Returns the number of bytes used.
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
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        used += chunk.invalid().len();
    }
    used
}

/// The text with what word processors and box drawing make of ASCII turned back into it.
pub(super) fn plain(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '…' => plain.push_str("..."),
            // Not `"`, which would end a string of JSON.
            '“' | '”' | '„' | '＂' => plain.push('`'),
            '‘' | '’' => plain.push('\''),
            '‐'..='—' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '─'..='╿' if !matches!(c, '╱'..='╳') => plain.push('='),
            '！'..='～' if c != '＼' => plain.push(char::from((u32::from(c) - 0xfee0) as u8)),
            _ if !c.is_ascii() && c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}
