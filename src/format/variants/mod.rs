//! The strict readers of variants, and the two forms that we write them in.

pub(super) mod f_puzzles;
mod forum_killer;
mod on_line;
pub(super) mod stored;

pub(super) use on_line::OnLine;

/// `None` if the line has no variant before any comment.
pub(super) fn read_line(line: &str) -> Option<OnLine> {
    let readers = [f_puzzles::read_line, stored::read, f_puzzles::link::read, forum_killer::read];
    readers.into_iter().find_map(|read| read(line))
}
