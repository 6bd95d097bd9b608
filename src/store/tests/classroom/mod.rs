//! A class on many computers.

mod copier;
mod following;
mod foreign_text;
mod scale;
mod school;
mod thirty;
mod writers;
