//! The list of keys. Shortcuts that the menus show are not repeated.

use iced::widget::{Column, column, row};
use iced::{Fill, FillPortion};

use crate::ui::input::{Command, Habits, Reading};
use crate::ui::kit::{Urgency, label, told};
use crate::ui::style::Look;
use crate::words::say;

pub(super) fn view<'a, M: 'a>(look: Look, habits: Habits, has_tools: bool) -> Column<'a, M> {
    let (language, ctrl) = (look.language, habits.ctrl_name(look.language));
    let key_of =
        |command: Command| command.shortcut(habits).map(|key| key.in_words(habits, language)).unwrap_or_default();
    let menu_keys = match habits {
        Habits::Pc => say!(language, "keys-menu"),
        Habits::Mac => say!(language, "keys-menu-mac"),
    };
    let keys = [
        (say!(language, "keys-arrows"), say!(language, "keys-arrows-do")),
        (say!(language, "keys-digits"), say!(language, "keys-digits-do")),
        (Reading::NextEmpty.letter().to_string(), say!(language, "keys-next-empty-do")),
        ("N".to_owned(), say!(language, "keys-notes-do")),
        (say!(language, "keys-one-note", ctrl = ctrl.as_str()), say!(language, "keys-one-note-do")),
        (say!(language, "keys-erase"), say!(language, "command-erase")),
        (say!(language, "key-enter"), say!(language, "keys-enter-do")),
        (key_of(Command::Check), say!(language, "command-check")),
        ("H".to_owned(), say!(language, "keys-hint-do")),
        ("P".to_owned(), say!(language, "command-pause")),
        (format!("{}, {}", key_of(Command::Undo), key_of(Command::Redo)), say!(language, "keys-undo-do")),
        (menu_keys, say!(language, "keys-menu-do")),
        (say!(language, "keys-tab"), say!(language, "keys-tab-do")),
        (say!(language, "keys-escape"), say!(language, "keys-escape-do")),
    ];
    let houses = [Reading::Row, Reading::Column, Reading::Box].map(|reading| reading.letter().to_string());
    let reading_keys = [
        (houses.join(", "), say!(language, "keys-houses-do")),
        (say!(language, "keys-where", key = Reading::Where.letter().to_string()), say!(language, "keys-where-do")),
        ("R".to_owned(), say!(language, "keys-page-do")),
    ];
    let tool_keys = [
        (say!(language, "keys-extend", ctrl = ctrl.as_str()), say!(language, "keys-extend-do")),
        (say!(language, "keys-space"), say!(language, "keys-space-do")),
        (say!(language, "keys-corner"), say!(language, "mode-corner")),
        (say!(language, "keys-colour", ctrl = ctrl.as_str()), say!(language, "mode-cell-colour")),
        (say!(language, "keys-right-click"), say!(language, "keys-one-note-do")),
        ("O".to_owned(), say!(language, "keys-part-do")),
    ];
    let size = look.pick(15.0, 13.0);
    let line = |(key, does): (String, String)| {
        let line = row![label(&key, size).bold().width(FillPortion(2)), label(&does, size).width(FillPortion(3))];
        told(look, Urgency::Never, line.spacing(10), || say!(language, "reader-entry", name = key, content = does))
    };
    let heading = |text| label(text, size).heading().color(look.palette.accent.ink);
    let mut lines = Column::with_children(keys.map(line));
    if has_tools {
        lines = lines.push(heading(say!(language, "menu-tools"))).extend(tool_keys.map(line));
    }
    let lines = lines.push(heading(say!(language, "keys-reader"))).extend(reading_keys.map(line));
    column![lines.spacing(look.pick(7, 2)).width(Fill)]
}
