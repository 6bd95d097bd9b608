//! The marks after a game's first line: `done: Ada, Ben; tried: Cy`.

use std::collections::HashSet;
use std::ops::Range;

use super::Limit;
use crate::encoding::{Spelling, readings};
use crate::record::{Mark, Nickname, Player};

/// What parts a game's digits from its marks.
pub(super) const GAP: &str = "   ";

const WRITTEN: [Mark; 2] = [Mark::Done, Mark::Tried];
const STOPS: [char; 2] = ['.', '!'];
const BRACKETS: [char; 4] = ['(', ')', '[', ']'];
/// What word processors make of a double quote.
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// Who has tried or done one game, in the order of the file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Marks(Vec<Named>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Named {
    name: Nickname,
    mark: Mark,
    /// What the name was read from, if that is not Unicode.
    legacy_bytes: Option<Vec<u8>>,
    is_undecoded: bool,
}

impl Named {
    fn new(name: Nickname, mark: Mark) -> Self {
        Self { is_undecoded: name.as_str().contains(char::REPLACEMENT_CHARACTER), name, mark, legacy_bytes: None }
    }

    /// A file does not say which code page a name is in, but the player's own name shows it.
    fn is(&self, player: &Nickname) -> bool {
        let spells = |bytes: &[u8]| readings(bytes).any(|name| name.parse().as_ref() == Ok(player));
        self.name == *player || (!player.as_str().is_ascii() && self.legacy_bytes.as_deref().is_some_and(spells))
    }
}

impl Marks {
    pub(crate) fn of(&self, player: &Nickname) -> Mark {
        self.0.iter().find(|named| named.is(player)).map_or(Mark::New, |named| named.mark)
    }

    /// Each mark with its name, which is spelled as one of these players spells it if the file leaves that open.
    pub(crate) fn by_name<'a>(&'a self, players: &'a [Player]) -> impl Iterator<Item = (&'a Nickname, Mark)> {
        self.0.iter().map(|named| {
            let mut known = players.iter().map(|player| &player.nickname);
            let player = named.legacy_bytes.as_ref().and_then(|_| known.find(|player| named.is(player)));
            (player.unwrap_or(&named.name), named.mark)
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has_undecoded_name(&self) -> bool {
        self.0.iter().any(|named| named.is_undecoded)
    }

    /// `spelling` is that of the marks' line. In a Unicode file, other bytes are damage.
    pub(super) fn note_spellings(&mut self, spelling: &Spelling<'_>, is_unicode_file: bool) {
        for named in &mut self.0 {
            named.legacy_bytes = spelling.legacy_bytes(named.name.as_str());
            named.is_undecoded |= is_unicode_file && named.legacy_bytes.is_some();
        }
    }

    /// Returns whether anything changed.
    pub(crate) fn set(&mut self, player: &Nickname, mark: Mark) -> bool {
        let changes = self.of(player) != mark;
        if changes {
            self.0.retain(|named| !named.is(player));
            self.0.extend((mark != Mark::New).then(|| Named::new(player.clone(), mark)));
        }
        changes
    }

    /// Returns whether `from` had a mark. It replaces any that `to` had.
    pub(super) fn rename(&mut self, from: &Nickname, to: &Nickname) -> bool {
        let changes = self.of(from) != Mark::New;
        if changes {
            self.0.retain(|named| named.is(from) || !named.is(to));
            self.0
                .iter_mut()
                .filter(|named| named.is(from))
                .for_each(|named| *named = Named::new(to.clone(), named.mark));
        }
        changes
    }

    /// `has` tells which characters the file's encoding has. A name that was read from the file keeps its bytes.
    pub(super) fn spell(&self, has: impl Fn(char) -> bool) -> String {
        let spell =
            |named: &Named| spell_name(named.name.as_str(), |symbol| named.legacy_bytes.is_some() || has(symbol));
        let list = |wanted: Mark| {
            let names: Vec<_> = self.0.iter().filter(|named| named.mark == wanted).map(spell).collect();
            (!names.is_empty()).then(|| format!("{}: {}", wanted.name(), names.join(", ")))
        };
        WRITTEN.into_iter().filter_map(list).collect::<Vec<_>>().join("; ")
    }

    /// Reads marks up to a comment or a last bracket, and tells how many bytes they take.
    fn parse(text: &str) -> Option<(Self, usize)> {
        let (mut marks, mut named) = (Vec::new(), HashSet::new());
        let (mut mark, mut rest) = keyword(text)?;
        loop {
            let next = rest.trim_start_matches(is_separator);
            let is_too_many = marks.len() > Limit::Marks.most();
            if next.is_empty() || is_comment(next) || is_last_bracket(next) || is_too_many {
                return Some((Self(marks), text.len() - rest.len()));
            } else if let Some(list) = keyword(next) {
                (mark, rest) = list;
            } else {
                let name;
                (name, rest) = name_at_start(next)?;
                rest = rest.trim_start_matches(STOPS);
                let player: Nickname = name.parse().ok()?;
                if named.insert(player.clone()) {
                    marks.push(Named::new(player, mark));
                }
            }
        }
    }
}

/// One line, taken apart into what comes before its marks, and its marks. A comment is in neither.
pub(super) struct Parts<'a> {
    pub(super) body: &'a str,
    /// `None` if they cannot be read.
    pub(super) marks: Option<Marks>,
    /// Where the marks stand, or would.
    pub(super) place: Range<usize>,
    /// The marks are inside a spreadsheet's quoted field, where each quote is doubled.
    pub(super) in_field: bool,
}

impl<'a> Parts<'a> {
    pub(super) fn of(line: &'a str) -> Self {
        let Some(start) = marks_start(line) else {
            // A tab at the end may stand before an empty cell.
            let body = line[..comment_start(line)].trim_end_matches(' ');
            return Self { body, marks: Some(Marks::default()), place: body.len()..body.len(), in_field: false };
        };
        let (body, rest) = line.split_at(start);
        let field = rest.rfind('"').filter(|_| body.matches('"').count() % 2 == 1);
        let (marks, length) = match field {
            Some(end) => Marks::parse(&rest[..end].replace("\"\"", "\"")).map(|(marks, _)| (marks, end)),
            None => Marks::parse(rest),
        }
        .unzip();
        Self { body, marks, place: start..start + length.unwrap_or(0), in_field: field.is_some() }
    }
}

/// Whether a text has the word `done` or `tried`, as marks that lack their colon do.
pub(super) fn mentions_a_mark(text: &str) -> bool {
    let is_keyword = |word: &str| WRITTEN.iter().any(|mark| word.eq_ignore_ascii_case(mark.name()));
    text.split(|symbol: char| !symbol.is_alphabetic()).any(is_keyword)
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '&')
}

/// Whether all that is left is the bracket that closes the marks, or one remark in brackets.
fn is_last_bracket(text: &str) -> bool {
    if !text.starts_with(BRACKETS) {
        return false;
    }
    let text = text[..comment_start(text)].trim_end_matches(is_separator);
    let remark = text.strip_prefix(['(', '[']).map_or("", |rest| rest.trim_end_matches([')', ']']));
    let is_remark = !remark.is_empty() && text.ends_with([')', ']']) && !remark.contains(BRACKETS);
    matches!(text, ")" | "]") || (is_remark && !mentions_a_mark(remark))
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Where a line first has a word, unless that is in a comment.
pub(super) fn find_uncommented(line: &str, word: &str) -> Option<usize> {
    line.find(word).filter(|&at| comment_start(&line[..at]) == at)
}

pub(super) fn comment_start(line: &str) -> usize {
    // The slashes of a link follow a colon.
    let starts = |&at: &usize| is_comment(&line[at..]) && !line[..at].ends_with(':');
    memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(starts).unwrap_or(line.len())
}

fn marks_start(line: &str) -> Option<usize> {
    let before_comment = &line[..comment_start(line)];
    memchr::memchr_iter(b':', before_comment.as_bytes()).find_map(|colon| keyword_before(&line[..colon]))
}

/// Where `done` or `tried` starts, if the text ends with that word.
fn keyword_before(text: &str) -> Option<usize> {
    let text = text.trim_end();
    let start = text.trim_end_matches(char::is_alphabetic).len();
    WRITTEN.iter().any(|mark| text[start..].eq_ignore_ascii_case(mark.name())).then_some(start)
}

/// The mark that a text starts with, and what follows its colon.
fn keyword(text: &str) -> Option<(Mark, &str)> {
    WRITTEN.into_iter().find_map(|mark| {
        let (word, rest) = text.split_at_checked(mark.name().len())?;
        word.eq_ignore_ascii_case(mark.name()).then_some((mark, rest.trim_start().strip_prefix(':')?))
    })
}

/// The name that a text starts with, and what follows it.
fn name_at_start(text: &str) -> Option<(String, &str)> {
    if let Some(inside) = text.strip_prefix('"') {
        quoted_name(inside)
    } else if let Some(inside) = text.strip_prefix(CURLY_QUOTES) {
        inside.split_once(CURLY_QUOTES).map(|(name, rest)| (name.to_owned(), rest))
    } else {
        Some(bare_name(text))
    }
}

fn bare_name(text: &str) -> (String, &str) {
    let ends = |(at, symbol): (usize, char)| match symbol {
        ',' | ';' | '&' | '\t' | '#' => Some(at),
        _ if BRACKETS.contains(&symbol) => Some(at),
        '/' if is_comment(&text[at..]) => Some(at),
        ':' => keyword_before(&text[..at]),
        _ => None,
    };
    let name = text[..text.char_indices().find_map(ends).unwrap_or(text.len())].trim_end();
    // The full stop of `Ada B.` belongs to the name, and that of `Ada.` to the sentence.
    let ends_with_initial =
        name.rsplit([' ', '.']).nth(1).is_some_and(|word| word.parse().is_ok_and(char::is_alphabetic));
    let name = if name.ends_with('.') && ends_with_initial { name } else { name.trim_end_matches(STOPS) };
    let unquoted = name.strip_prefix(['\'', '‘']).and_then(|inside| inside.strip_suffix(['\'', '’']));
    (unquoted.unwrap_or(name).to_owned(), &text[name.len()..])
}

/// Reads from just after the opening quote.
fn quoted_name(mut text: &str) -> Option<(String, &str)> {
    let mut name = String::new();
    loop {
        let (plain, rest) = text.split_at(text.find(['"', '\\'])?);
        name.push_str(plain);
        text = if let Some(rest) = rest.strip_prefix('"') {
            return Some((name, rest));
        } else if let Some(escape) = rest.strip_prefix("\\u{") {
            let (code, rest) = escape.split_once('}')?;
            name.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
            rest
        } else if rest[1..].starts_with(['"', '\\']) {
            name.push_str(&rest[1..2]);
            &rest[2..]
        } else {
            name.push('\\');
            &rest[1..]
        };
    }
}

fn spell_name(name: &str, has: impl Fn(char) -> bool) -> String {
    if name.chars().all(|symbol| (symbol.is_alphanumeric() || symbol == ' ') && has(symbol)) {
        return name.to_owned();
    }
    // A name that is partly in a code page could not be found by its bytes.
    let has_all = name.chars().all(&has);
    let escaped = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        _ if has_all || symbol.is_ascii() => symbol.to_string(),
        _ => symbol.escape_unicode().to_string(),
    };
    format!("\"{}\"", name.chars().map(escaped).collect::<String>())
}
