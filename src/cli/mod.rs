//! The command line. Results go to standard output in input order, and all else to standard error.

mod arguments;
mod batch;
mod class;
mod context;
mod evidence;
mod explain;
mod feed;
mod generate;
mod handouts;
mod help;
mod input;
mod kind;
mod outcome;
mod print;
mod progress;
mod puzzles;
mod records;
mod stages;
mod stream;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Command};
use self::context::Context;
use self::outcome::{Outcome, Status, Stop, complain};
use crate::format::Layout;
use crate::record::Nickname;
use crate::words::Language;

/// What the window is opened with.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Launch {
    pub(crate) file: Option<PathBuf>,
    pub(crate) player: Option<Nickname>,
    pub(crate) config: Option<PathBuf>,
    pub(crate) layout: Option<Layout>,
}

/// Does what the program's arguments ask. Without a command that is `open_window`, whose error is a whole message.
/// `alert` gets the message that ends a run, in case nobody sees standard error.
pub(crate) fn run(open_window: impl FnOnce(Launch) -> Result<(), String>, alert: fn(&str)) -> ExitCode {
    let language = Language::of_system();
    // The help texts are only looked up when they are needed, which spares a short run the catalogue.
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => dispatch(arguments, language, open_window),
        Err(error) => help::answer(error, language),
    };
    match outcome {
        Ok(Status::AllWell) | Err(Stop::PipeClosed) => ExitCode::SUCCESS,
        Ok(Status::SomeFailed) => ExitCode::from(1),
        Err(Stop::Failed(message)) => {
            complain(&message);
            alert(&message);
            ExitCode::from(2)
        }
    }
}

fn dispatch(
    arguments: Arguments,
    language: Language,
    open_window: impl FnOnce(Launch) -> Result<(), String>,
) -> Outcome {
    let Arguments { command, file, player, config, layout } = arguments;
    let Some(command) = command else {
        let launch = Launch { file, player, config, layout };
        return open_window(launch).map(|()| Status::AllWell).map_err(Stop::Failed);
    };
    if file.is_some() || player.is_some() {
        return Err(Stop::Failed(crate::words::say!(language, "cli-command-first")));
    }
    let context = Context { language, config, layout };
    match command {
        Command::List { file, player } => records::list(&context, file, &player),
        Command::History { player } => records::history(&context, player.as_ref()),
        Command::Class => class::table(&context),
        Command::Solve { file, solutions: false, threads } => puzzles::solve(&context, &file, threads),
        Command::Solve { file, solutions: true, threads } => puzzles::count(&context, &file, threads),
        Command::Generate { fresh } => generate::lines(&context, &fresh),
        Command::Stages => stages::list(language),
        Command::Grade { file, as_json, threads } => puzzles::grade(&context, &file, as_json, threads),
        Command::Explain { file, json, notation, threads } => {
            explain::explain(&context, &file, json, notation, threads)
        }
        Command::Convert { file, to } => puzzles::convert(&context, &file, to),
        Command::Print(job) => print::worksheet(&context, job),
        Command::Completions { shell } => help::completions(shell, language),
        Command::Manpage => help::manpage(language),
    }
}
