//! Bytes to text, for every file that people edit, and new text back to the bytes of such a file.

use std::borrow::Cow;
use std::collections::HashMap;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// What Windows saves plain text in, from one country to the next.
const CODE_PAGES: [&Encoding; 14] = {
    use encoding_rs::*;
    [
        WINDOWS_1252,
        WINDOWS_1250,
        WINDOWS_1251,
        WINDOWS_1253,
        WINDOWS_1254,
        WINDOWS_1255,
        WINDOWS_1256,
        WINDOWS_1257,
        WINDOWS_1258,
        WINDOWS_874,
        SHIFT_JIS,
        GBK,
        BIG5,
        EUC_KR,
    ]
};

/// All five of our languages are Western. Unless it is told so, the detector takes `Hélène` for Czech.
const WESTERN_DOMAIN: &[u8] = b"fr";
/// `À` in Windows-1252. Below it stand signs, such as the `³` that Polish has `ł` for.
const FIRST_WESTERN_LETTER: u8 = 0xC0;

/// What grids are drawn with in Windows-1252: `·•×–—¦`, quotes and the hard space. The detector takes them for Cyrillic.
const GRID_SIGNS: &[u8] = b"\xB7\x95\xD7\x96\x97\xA6\x91\x92\x93\x94\x84\xAB\xBB\xA0";

/// More words tell the detector nothing new, and it is slow.
const WORDS_TO_DETECT_BY: usize = 1000;

/// A file as text.
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    /// It is not if it has a zero or is broken UTF-16.
    pub(crate) is_text: bool,
    byte_order_mark: &'a [u8],
    body: &'a [u8],
    /// What new text is written in.
    encoding: &'static Encoding,
    /// What the words that are not UTF-8 were read as, if there are any.
    legacy: Option<&'static Encoding>,
}

/// Reads a file word by word, so that a bad byte costs no other word: the detector gets those that are not UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (encoding, start) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_unicode(bytes), 0));
    let (byte_order_mark, body) = bytes.split_at(start);
    let (text, has_errors) = encoding.decode_without_bom_handling(body);
    let has_zero = memchr::memchr(0, text.as_bytes()).is_some();
    if encoding != UTF_8 || has_zero || !has_errors {
        return Decoded { text, is_text: !has_zero && !has_errors, byte_order_mark, body, encoding, legacy: None };
    }
    drop(text);

    let accented = || words(body).filter(|word| !word.is_ascii());
    let legacy = detect(accented().filter(|word| !is_utf8(word) && !is_drawing(word)));
    let is_mostly_utf8 = accented().filter(|word| is_utf8(word)).count() * 2 >= accented().count();
    let encoding = match CODE_PAGES.contains(&legacy) {
        _ if start > 0 || is_mostly_utf8 => UTF_8,
        true => legacy,
        false => WINDOWS_1252,
    };
    let text = words(body).map(|word| decode_word(word, legacy)).collect::<String>().into();
    Decoded { text, is_text: true, byte_order_mark, body, encoding, legacy: Some(legacy) }
}

fn detect<'a>(words: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut may_be_western = true;
    for word in words.take(WORDS_TO_DETECT_BY) {
        detector.feed(word, false);
        detector.feed(b" ", false);
        may_be_western &= word.iter().all(|byte| is_drawn(byte) || *byte >= FIRST_WESTERN_LETTER);
    }
    detector.guess(may_be_western.then_some(WESTERN_DOMAIN), Utf8Detection::Deny)
}

/// What some bytes say in each of Windows's code pages, the Western one first, and as Excel for Mac saves CSV.
///
/// A name or two is too little for any detector. Whoever knows which name they look for can find it among these.
pub(crate) fn readings(bytes: &[u8]) -> impl Iterator<Item = Cow<'_, str>> {
    let pages = CODE_PAGES.into_iter().chain([MACINTOSH]);
    pages.filter_map(|page| page.decode_without_bom_handling_and_without_replacement(bytes))
}

/// The detector does not know UTF-16, and release 1 wrote marks into such files even without a byte-order mark.
/// Every other byte of their digits and line ends is zero.
fn unmarked_unicode(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (_, odd) if odd > start.len() / 4 => UTF_16LE,
        (even, _) if even > start.len() / 4 => UTF_16BE,
        _ => UTF_8,
    }
}

/// The words of a text and what parts them, cut only at bytes that no encoding has inside a character.
fn words(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let parts_words = |byte: &u8| *byte < b'@' && !byte.is_ascii_digit();
    bytes.chunk_by(move |byte, next| parts_words(byte) == parts_words(next))
}

fn is_utf8(word: &[u8]) -> bool {
    str::from_utf8(word).is_ok()
}

fn is_drawing(word: &[u8]) -> bool {
    word.iter().all(is_drawn)
}

fn is_drawn(byte: &u8) -> bool {
    byte.is_ascii() || GRID_SIGNS.contains(byte)
}

fn decode_word<'a>(word: &'a [u8], legacy: &'static Encoding) -> Cow<'a, str> {
    str::from_utf8(word).map(Cow::Borrowed).unwrap_or_else(|_| {
        let encoding = if is_drawing(word) { WINDOWS_1252 } else { legacy };
        // A byte that a code page leaves unused comes out as a control character.
        encoding.decode_without_bom_handling(word).0.replace(char::is_control, "\u{FFFD}").into()
    })
}

impl Decoded<'_> {
    /// Whether some word is not Unicode.
    pub(crate) fn has_legacy_words(&self) -> bool {
        self.legacy.is_some()
    }

    /// Whether the file is Unicode, but for any stray words.
    pub(crate) fn is_unicode(&self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }

    /// Whether a character can be written into the file as it is.
    pub(crate) fn has(&self, symbol: char) -> bool {
        let text = symbol.to_string();
        self.encoding.output_encoding().decode_without_bom_handling(&self.encoding.encode(&text).0).0 == text
    }

    /// The bytes to edit, whose line ends are those of the text. They are the file's own unless that is UTF-16.
    pub(crate) fn editable(&self) -> &[u8] {
        if self.has_legacy_words() { self.body } else { self.text.as_bytes() }
    }

    /// The file that holds an edited form of [`editable`](Self::editable).
    pub(crate) fn file_with(&self, edited: &[u8]) -> Vec<u8> {
        // encoding_rs reads UTF-16 but does not write it.
        let utf16 =
            |order: fn(u16) -> [u8; 2]| String::from_utf8_lossy(edited).encode_utf16().flat_map(order).collect();
        let body: Cow<'_, [u8]> = match self.encoding {
            encoding if encoding == UTF_16LE => utf16(u16::to_le_bytes),
            encoding if encoding == UTF_16BE => utf16(u16::to_be_bytes),
            _ => edited.into(),
        };
        [self.byte_order_mark, &body].concat()
    }

    /// How a part of [`editable`](Self::editable) spells its words.
    pub(crate) fn spelling<'a>(&self, part: &'a [u8]) -> Spelling<'a> {
        let accented = words(part).filter(|word| !word.is_ascii());
        let known = accented.map(|word| (decode_word(word, self.legacy.unwrap_or(UTF_8)), word)).collect();
        Spelling { known, encoding: self.encoding }
    }
}

/// Turns text into bytes so that the words which were read keep the very bytes that they had.
pub(crate) struct Spelling<'a> {
    known: HashMap<Cow<'a, str>, &'a [u8]>,
    encoding: &'static Encoding,
}

impl Spelling<'_> {
    /// `None` if the file's encoding lacks a character.
    pub(crate) fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::with_capacity(text.len());
        for word in words(text.as_bytes()) {
            let word = str::from_utf8(word).ok()?;
            match (self.known.get(word), self.encoding.encode(word)) {
                (Some(known), _) => bytes.extend_from_slice(known),
                (None, (new, _, false)) => bytes.extend_from_slice(&new),
                (None, (_, _, true)) => return None,
            }
        }
        Some(bytes)
    }

    /// The bytes that a text was read from, if they are not UTF-8.
    pub(crate) fn legacy_bytes(&self, text: &str) -> Option<Vec<u8>> {
        self.encode(text).filter(|bytes| !is_utf8(bytes))
    }
}
