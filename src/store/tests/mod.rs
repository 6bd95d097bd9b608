//! The promises about data, each held on both backends.

mod contract;
mod damage;
mod database;
mod faults;
mod first_release;
mod games_files;
mod home;
mod kills;
mod limits;
mod process;
mod scale;
mod sharing;
