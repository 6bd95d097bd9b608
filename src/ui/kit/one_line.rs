//! The clipboard as a text field should get it. iced drops line breaks and tabs, which runs words together.

use iced::advanced::Clipboard;
use iced::advanced::clipboard::Kind;

pub(super) fn in_one_line(text: &str) -> String {
    let is_break = |c: char| (c.is_control() && c.is_whitespace()) || matches!(c, '\u{2028}' | '\u{2029}');
    text.split(is_break).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

pub(super) struct OneLine<'a>(pub(super) &'a mut dyn Clipboard);

impl Clipboard for OneLine<'_> {
    fn read(&self, kind: Kind) -> Option<String> {
        self.0.read(kind).as_deref().map(in_one_line)
    }

    fn write(&mut self, kind: Kind, contents: String) {
        self.0.write(kind, contents);
    }
}
