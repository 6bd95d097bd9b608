//! What the window must not wait for: the store's thread, and jobs in the background.

mod document;
mod job;
mod worker;
mod worksheet;

pub(super) use document::{Document, Puzzles, has_extension};
pub(super) use job::{Done, Job, Jobs, Pasted, Source, Ticket};
pub(super) use worker::{Answer, Opening, Reply, Request, Worker, Write};
pub(super) use worksheet::{Order, Proof, SheetPuzzles};
