//! Changes to a games file that leave every other byte as it was.

use std::borrow::Cow;

use super::encoding::{self, Encoding, line_end, lines};
use super::layout::ROWS_COMMENT;
use super::marks::Parts;
use super::write::game;
use super::{Collection, EditError, Entry, FormatError, HEADER, Kind, Layout, Marks, Reading, read, read_text};
use crate::engine::Grid;
use crate::record::{Mark, Nickname};

/// What parts a game's digits from its marks.
const GAP: &str = "   ";

/// Marks every game that has these givens; [`Mark::New`] takes a mark away.
///
/// If it is only `layout` that makes the file read as rows, the file gains a comment that keeps it so.
pub(crate) fn set_mark(
    bytes: &[u8],
    layout: Option<Layout>,
    givens: &Grid,
    player: &Nickname,
    mark: Mark,
) -> Result<Vec<u8>, EditError> {
    let file = GamesFile::open(bytes, layout)?;
    let is_game = |entry: &Entry| entry.grid.as_ref() == Ok(givens);
    if !file.games.entries.iter().any(is_game) {
        return Err(EditError::Gone);
    }
    let mut text = file.with_marks(|entry, marks| is_game(entry) && marks.set(player, mark));
    if file.games.reading == Reading::AskedRows && read_text(&text, None)?.reading.layout() != Layout::Rows {
        let first_other = lines(&text).find(|line| !line.text.starts_with('#')).map_or(0, |line| line.start);
        text.insert_str(first_other, &[ROWS_COMMENT, line_end(&text)].concat());
    }
    file.finish(&text, layout, None)
}

/// Gives one player's marks to another name.
pub(crate) fn rename_player(bytes: &[u8], from: &Nickname, to: &Nickname) -> Result<Vec<u8>, EditError> {
    let file = GamesFile::open(bytes, None)?;
    file.finish(&file.with_marks(|_, marks| marks.rename(from, to)), None, None)
}

/// Takes away every mark of one player.
pub(crate) fn remove_player(bytes: &[u8], player: &Nickname) -> Result<Vec<u8>, EditError> {
    let file = GamesFile::open(bytes, None)?;
    file.finish(&file.with_marks(|_, marks| marks.set(player, Mark::New)), None, None)
}

/// Adds a game at the end. A blank file becomes a games file.
pub(crate) fn append(bytes: &[u8], givens: &Grid) -> Result<Vec<u8>, EditError> {
    let (text, encoding) = encoding::decode(bytes)?;
    let end = line_end(&text);
    if text.trim().is_empty() {
        return append(&encoding.encode(&[HEADER, end, &text].concat()), givens);
    }
    let file = GamesFile::open(bytes, None)?;
    // One line reads the same whichever way the file's other games are read.
    let new = if file.games.reading == Reading::Boxes { game(givens) } else { format!("{givens}\n") };
    let last_end = if text.ends_with(['\n', '\r']) { "" } else { end };
    file.finish(&[&text, last_end, end, &new.replace('\n', end)].concat(), None, Some(givens))
}

struct GamesFile<'a> {
    text: Cow<'a, str>,
    encoding: Encoding<'a>,
    games: Collection,
}

impl<'a> GamesFile<'a> {
    fn open(bytes: &'a [u8], layout: Option<Layout>) -> Result<Self, EditError> {
        let (text, encoding) = encoding::decode(bytes)?;
        let games = read_text(&text, layout)?;
        if games.kind == Kind::Games { Ok(Self { text, encoding, games }) } else { Err(EditError::NotGamesFile) }
    }

    /// The text with the marks spelled anew wherever `change` says that it changed them.
    fn with_marks(&self, change: impl Fn(&Entry, &mut Marks) -> bool) -> String {
        let mut edited = String::with_capacity(self.text.len());
        let mut copied = 0;
        let mut lines = lines(&self.text);
        let mut last = 0;
        for entry in &self.games.entries {
            let mut marks = entry.marks.clone();
            if entry.line == last || !change(entry, &mut marks) {
                continue;
            }
            last = entry.line;
            let Some(line) = lines.find(|line| line.number == entry.line) else { break };
            let Parts { body, place, in_field, .. } = Parts::of(line.text);
            let spelled = marks.spell(self.encoding);
            let body = if marks.is_empty() { body.strip_suffix(GAP).unwrap_or(body) } else { body };
            edited.push_str(&self.text[copied..line.start + body.len()]);
            edited.push_str(if place.is_empty() { GAP } else { "" });
            edited.push_str(&if in_field { spelled.replace('"', "\"\"") } else { spelled });
            copied = line.start + place.end;
        }
        edited + &self.text[copied..]
    }

    /// The bytes of an edited text, if it still holds the same games, and then `added`.
    fn finish(&self, text: &str, layout: Option<Layout>, added: Option<&Grid>) -> Result<Vec<u8>, EditError> {
        let bytes = self.encoding.encode(text);
        let after = read(&bytes, layout).map_err(|error| match error {
            FormatError::TooLarge | FormatError::Exceeds(_) => EditError::Unreadable(error),
            _ => EditError::WouldGarble,
        })?;
        // A file that was known only by its marks, or by having nothing but four-line games, must stay a games file.
        if after.kind != Kind::Games && !text.starts_with(HEADER) {
            return self.finish(&[HEADER, line_end(text), text].concat(), layout, added);
        }
        let expected = self.games.entries.iter().map(|entry| entry.grid.as_ref().ok()).chain(added.map(Some));
        let same = expected.eq(after.entries.iter().map(|entry| entry.grid.as_ref().ok()));
        if same { Ok(bytes) } else { Err(EditError::WouldGarble) }
    }
}
