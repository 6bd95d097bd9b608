//! Changes to a games file that leave every other byte as it was.

use super::layout::HEADER;
use super::layout::ROWS_COMMENT;
use super::lines::{line_end, lines, spans};
use super::marks::{GAP, Parts};
use super::variants;
use super::write::game;
use super::{
    Collection, EditError, Entry, FormatError, Kind, Layout, Marks, Reading, decode, read, read_decoded, workbook,
};
use crate::encoding::Decoded;
use crate::engine::Grid;
use crate::record::{Mark, Nickname};

/// Marks every game that has these givens; [`Mark::New`] takes a mark away.
///
/// If the marked file would not read as rows by itself, as it did before, it gains a comment that keeps it so.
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
    let edited = file.with_marks(|entry, marks| is_game(entry) && marks.set(player, mark))?;
    file.finish(edited, None)
}

/// Gives one player's marks to another name.
pub(crate) fn rename_player(bytes: &[u8], from: &Nickname, to: &Nickname) -> Result<Vec<u8>, EditError> {
    let file = GamesFile::open(bytes, None)?;
    let edited = file.with_marks(|_, marks| marks.rename(from, to))?;
    file.finish(edited, None)
}

/// Takes away every mark of one player.
pub(crate) fn remove_player(bytes: &[u8], player: &Nickname) -> Result<Vec<u8>, EditError> {
    let file = GamesFile::open(bytes, None)?;
    let edited = file.with_marks(|_, marks| marks.set(player, Mark::New))?;
    file.finish(edited, None)
}

/// Adds a game at the end. A blank file becomes a games file.
pub(crate) fn append(bytes: &[u8], givens: &Grid) -> Result<Vec<u8>, EditError> {
    if decode(bytes).is_ok_and(|file| file.text.trim().is_empty()) {
        return append(&with_line(bytes, HEADER, |_| true)?, givens);
    }
    let file = GamesFile::open(bytes, None)?;
    let (text, end) = (&file.decoded.text, line_end(&file.decoded.text));
    // One line reads the same whichever way the file's other games are read.
    let new = if file.games.reading == Reading::Boxes || !givens.rules().is_classic() {
        game(givens)
    } else {
        format!("{givens}\n")
    };
    let last_end = if text.ends_with(['\n', '\r']) { "" } else { end };
    let added = [last_end, end, &new.replace('\n', end)].concat();
    let edited = file.decoded.file_with(&[file.decoded.editable(), added.as_bytes()].concat());
    file.finish(edited, Some(givens))
}

/// A file with a line of ASCII before the first line that `follows` it, or else at its start.
fn with_line(bytes: &[u8], line: &str, follows: impl Fn(&[u8]) -> bool) -> Result<Vec<u8>, FormatError> {
    let file = decode(bytes)?;
    let old = file.editable();
    let (before, after) =
        old.split_at(spans(old).find(|span| follows(&old[span.clone()])).map_or(0, |span| span.start));
    Ok(file.file_with(&[before, line.as_bytes(), line_end(&file.text).as_bytes(), after].concat()))
}

struct GamesFile<'a> {
    decoded: Decoded<'a>,
    layout: Option<Layout>,
    games: Collection,
}

impl<'a> GamesFile<'a> {
    fn open(bytes: &'a [u8], layout: Option<Layout>) -> Result<Self, EditError> {
        if workbook::is_archive(bytes) {
            return Err(EditError::NotGamesFile);
        }
        let decoded = decode(bytes)?;
        let games = read_decoded(&decoded, layout)?;
        if games.kind == Kind::Games { Ok(Self { decoded, layout, games }) } else { Err(EditError::NotGamesFile) }
    }

    /// The file with the marks spelled anew wherever `change` says that it changed them.
    fn with_marks(&self, change: impl Fn(&Entry, &mut Marks) -> bool) -> Result<Vec<u8>, EditError> {
        let old = self.decoded.editable();
        let mut edited = Vec::with_capacity(old.len());
        let mut lines = lines(&self.decoded.text).zip(spans(old));
        let (mut copied, mut last) = (0, 0);
        for entry in &self.games.entries {
            let mut marks = entry.marks.clone();
            if entry.line == last || !change(entry, &mut marks) {
                continue;
            }
            if marks.has_undecoded_name() {
                return Err(EditError::UndecodedName { line: entry.line });
            }
            last = entry.line;
            let Some((line, span)) = lines.find(|(line, _)| line.number == entry.line) else { break };
            let new = self.decoded.spelling(&old[span.clone()]).encode(&self.line_with(line.text, &marks));
            edited.extend_from_slice(&old[copied..span.start]);
            edited.extend(new.ok_or(EditError::WouldGarble)?);
            copied = span.end;
        }
        edited.extend_from_slice(&old[copied..]);
        Ok(self.decoded.file_with(&edited))
    }

    fn line_with(&self, line: &str, marks: &Marks) -> String {
        let (variant, line) = line.split_at(variants::read_line(line).map_or(0, |found| found.end));
        let Parts { body, place, in_field, .. } = Parts::of(line);
        let spelled = marks.spell(|symbol| self.decoded.has(symbol));
        let body = if marks.is_empty() { body.strip_suffix(GAP).unwrap_or(body) } else { body };
        let gap = if place.is_empty() { GAP } else { "" };
        [variant, body, gap, &if in_field { spelled.replace('"', "\"\"") } else { spelled }, &line[place.end..]]
            .concat()
    }

    /// The edited file, if it still holds the same games, and then `added`.
    fn finish(self, mut bytes: Vec<u8>, added: Option<&Grid>) -> Result<Vec<u8>, EditError> {
        let read = |bytes: &[u8], layout| {
            read(bytes, layout).map_err(|error| match error {
                FormatError::TooLarge | FormatError::Exceeds(_) => EditError::Unreadable(error),
                _ => EditError::WouldGarble,
            })
        };
        let was_rows = self.games.reading.layout() == Layout::Rows;
        // Each reading is dropped before the next, since those of a long file are large.
        drop(self.decoded);
        let mut after = read(&bytes, None)?;
        // A file that was known only by its marks, or by having nothing but four-line games, must stay what it was.
        let has_turned_to_rows = !was_rows && matches!(after.reading, Reading::Rows | Reading::Either(Layout::Rows));
        if after.kind != Kind::Games || has_turned_to_rows {
            bytes = with_line(&bytes, HEADER, |_| true)?;
            drop(after);
            after = read(&bytes, None)?;
        }
        if was_rows && after.reading.layout() != Layout::Rows {
            bytes = with_line(&bytes, ROWS_COMMENT, |line| !line.starts_with(b"#"))?;
            drop(after);
            after = read(&bytes, None)?;
        }
        if self.layout.is_some_and(|layout| layout != after.reading.layout()) {
            drop(after);
            after = read(&bytes, self.layout)?;
        }
        let expected = self.games.entries.iter().map(|entry| entry.grid.as_ref().ok()).chain(added.map(Some));
        let same = expected.eq(after.entries.iter().map(|entry| entry.grid.as_ref().ok()));
        if same { Ok(bytes) } else { Err(EditError::WouldGarble) }
    }
}
