//! Lists the controls on show in the file that `SUDOKU_CONTROLS` names, for scripts that drive the real window.
//!
//! A line has, between tabs: id, role, name, value, states, and the x and y of the centre in the desktop's own units.

use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::ui::kit::{Description, Observer, Placed};

static FILE: LazyLock<Option<PathBuf>> = LazyLock::new(|| std::env::var_os("SUDOKU_CONTROLS").map(PathBuf::from));

pub(in crate::ui) fn control_observer() -> Option<Observer> {
    FILE.is_some().then_some(write)
}

fn write(controls: &[Placed], zoom: f32) {
    static WRITTEN: Mutex<String> = Mutex::new(String::new());
    let list: String = controls.iter().map(|control| line(control, zoom)).collect();
    let mut written = WRITTEN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(file) = FILE.as_ref().filter(|_| *written != list)
        && crate::store::write_file(file, list.as_bytes()).is_ok()
    {
        *written = list;
    }
}

fn line(Placed { description, bounds }: &Placed, zoom: f32) -> String {
    let Description { id, role, name, state, .. } = description;
    let flags = [(state.is_enabled, "enabled"), (state.is_chosen, "chosen"), (state.is_focused, "focused")];
    let states: Vec<_> = flags.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
    let [id, name, value] = [id.as_str(), name, &state.value].map(|text| text.replace(char::is_control, " "));
    let (x, y) = (bounds.center_x() * zoom, bounds.center_y() * zoom);
    format!("{id}\t{role:?}\t{name}\t{value}\t{}\t{x:.0}\t{y:.0}\n", states.join(","))
}
