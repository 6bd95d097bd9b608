//! What the window must not wait for: the store's thread, the class's, and jobs in the background.

mod analysis;
mod class;
mod document;
mod job;
mod jobs;
mod review;
mod room;
mod stage_puzzle;
mod worker;
mod worksheet;

pub(super) use analysis::{Findings, SolutionPath};
pub(super) use class::{ClassNews, ClassRequest, ClassWorker, Presence};
pub(super) use document::{ChildPage, Document, ExportedPuzzles, export_caption, has_extension};
pub(super) use job::{Done, Job, Pasted, PuzzleSource};
pub(super) use jobs::{Jobs, Ticket};
pub(super) use review::Review;
pub(super) use room::{GamesForTask, NamesSource};
pub(super) use stage_puzzle::StagePuzzle;
pub(super) use worker::{Answer, Opening, Reply, Request, Worker, Write};
pub(super) use worksheet::{Preview, SheetPuzzles, SheetSettings};
