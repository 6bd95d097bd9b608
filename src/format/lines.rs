//! The lines of a text, whether they end in LF, CRLF or CR.

use std::ops::Range;

/// One line of a text, without its end.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    /// Its offset in the text.
    pub(super) start: usize,
    pub(super) text: &'a str,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(spans(text.as_bytes())).map(|(number, span)| Line { number, start: span.start, text: &text[span] })
}

/// Where each line stands, without its end.
pub(super) fn spans(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next;
        let rest = bytes.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        next += length + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(start..start + length)
    })
}

/// The line end that a text uses first.
pub(super) fn line_end(text: &str) -> &'static str {
    let rest = text.trim_start_matches(|symbol| symbol != '\r' && symbol != '\n');
    ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
}
