//! The whole window, driven without a display, on a real store in a temporary folder.

mod controls;
mod dates;
mod dialogs;
mod dragging;
mod eyes;
mod files;
mod first_game;
mod gesture;
mod guard;
mod hearing;
mod keeping;
mod layout;
mod learning;
mod lessons;
mod listener;
mod menus;
mod monkey;
mod names;
mod new_puzzle;
mod path;
mod players;
mod presses;
mod rules;
mod tour;
mod window;
