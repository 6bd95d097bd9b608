//! Bytes to text and back to the very same bytes.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{FormatError, MOST_BYTES};

/// How a file was saved.
#[derive(Debug, Clone, Copy)]
pub(super) struct Encoding<'a> {
    byte_order_mark: &'a [u8],
    scheme: &'static encoding_rs::Encoding,
}

pub(super) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Encoding<'_>), FormatError> {
    if bytes.len() > MOST_BYTES {
        return Err(FormatError::TooLarge);
    }
    let (scheme, start) = encoding_rs::Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (byte_order_mark, body) = bytes.split_at(start);
    let (text, scheme) = match scheme.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) => (text, scheme),
        None if scheme == UTF_8 => (WINDOWS_1252.decode_without_bom_handling(body).0, WINDOWS_1252),
        None => return Err(FormatError::NotText),
    };
    if memchr::memchr(0, text.as_bytes()).is_some() {
        return Err(FormatError::NotText);
    }
    Ok((text, Encoding { byte_order_mark, scheme }))
}

/// In UTF-16, every other byte of digits and line ends is zero.
fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (_, odd) if odd > start.len() / 4 => UTF_16LE,
        (even, _) if even > start.len() / 4 => UTF_16BE,
        _ => UTF_8,
    }
}

impl Encoding<'_> {
    pub(super) fn has(self, symbol: char) -> bool {
        self.scheme != WINDOWS_1252 || !WINDOWS_1252.encode(symbol.encode_utf8(&mut [0; 4])).2
    }

    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.to_vec();
        // encoding_rs reads UTF-16 but does not write it.
        if self.scheme == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.scheme == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend_from_slice(&self.scheme.encode(text).0);
        }
        bytes
    }
}

/// One line of a text, without its end.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    /// Its offset in the text.
    pub(super) start: usize,
    pub(super) text: &'a str,
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut next = 0;
    (1..).map_while(move |number| {
        let start = next;
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        next += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        Some(Line { number, start, text: &rest[..length] })
    })
}

/// The line end that a text uses first.
pub(super) fn line_end(text: &str) -> &'static str {
    let rest = text.trim_start_matches(|symbol| symbol != '\r' && symbol != '\n');
    ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
}
