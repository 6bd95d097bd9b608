//! The last words of a program that has neither a window nor a console.

/// Shows the message in the system's own box, if Windows has given the program no standard error.
#[cfg(windows)]
pub(crate) fn alert(message: &str) {
    use std::os::windows::io::AsRawHandle;

    if std::io::stderr().as_raw_handle().is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Sudoku Steps").set_description(message).show();
    }
}

#[cfg(not(windows))]
pub(crate) fn alert(_: &str) {}
