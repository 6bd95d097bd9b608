//! The promises about data, each held on both backends.

mod archives;
mod classroom;
mod contract;
mod damage;
mod database;
mod erasure;
mod faults;
mod first_release;
mod games_files;
mod home;
mod kills;
mod limits;
mod owed_marks;
mod process;
mod read_faults;
mod saves;
mod scale;
mod second_version;
mod sharing;
mod variants;
#[cfg(windows)]
mod windows;
