//! The envelope of a link, which has to survive mail and chat programs: they escape it, add
//! parameters and punctuation to it, and cut it short.
//!
//! From version 2, a link's last field is `end`, so one without it is known to be incomplete.

use percent_encoding::percent_decode_str;

use crate::fields::Problem;

const VERSION_FIELD: &str = "v=2";
const LAST_FIELD: &str = "end";

/// The part of an address from its `#`, for a view and its `key=value&key=value` fields.
pub fn write(view: &str, fields: &str) -> String {
    format!("#/{view}?{VERSION_FIELD}&{fields}&{LAST_FIELD}")
}

/// The name of the view, and its fields.
pub fn read(hash: &str) -> (String, Result<String, Problem>) {
    let text = percent_decode_str(hash).decode_utf8_lossy();
    let text = text.replace("&amp;", "&");
    let text = text.trim_start_matches(['#', '/']);
    let mut parts = (text.split(['?', '&', '#']))
        .map(|part| part.trim_end_matches(|last: char| !last.is_alphanumeric() && last != '='))
        .map(str::to_owned);
    let view = parts.next().unwrap_or_default();
    let mut fields: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    if fields.iter().any(|field| field == VERSION_FIELD) {
        // A program that rebuilds the fields writes `end=`.
        let is_last = |field: &String| field.split(['=', ' ']).next() == Some(LAST_FIELD);
        let Some(end) = fields.iter().position(is_last) else {
            return (view, Err("it was cut short, so ask for it again".into()));
        };
        fields.truncate(end);
        fields.retain(|field| field != VERSION_FIELD);
    }
    (view, Ok(fields.join("&")))
}
