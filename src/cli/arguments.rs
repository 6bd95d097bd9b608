//! The commands and their options. What the help says of each is in the catalogue.

use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::engine::{Level, Rating, Size, Symmetry, Technique, Variant};
use crate::format::{Export, Layout};
use crate::game::Stage;
use crate::record::Nickname;
use crate::words::{Language, say};
use crate::worksheet::{Paper, PerPage};

#[derive(Parser)]
#[command(name = "sudoku", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[arg(value_hint = ValueHint::FilePath)]
    pub(super) file: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub(super) player: Option<Nickname>,
    #[arg(long, global = true, value_name = "PATH", display_order = 100)]
    pub(super) config: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    #[arg(value_parser = one_of([("boxes", Layout::Boxes), ("rows", Layout::Rows)]))]
    pub(super) layout: Option<Layout>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    List {
        file: Option<PathBuf>,
        #[arg(long, value_name = "NAME")]
        player: Nickname,
    },
    History {
        #[arg(long, value_name = "NAME")]
        player: Option<Nickname>,
    },
    Class,
    Solve {
        file: PathBuf,
        #[arg(long = "count")]
        solutions: bool,
        #[command(flatten)]
        threads: Threads,
    },
    Generate {
        #[command(flatten)]
        fresh: FreshPuzzles,
    },
    Stages,
    Grade {
        file: PathBuf,
        #[arg(long = "json")]
        as_json: bool,
        #[command(flatten)]
        threads: Threads,
    },
    Explain {
        file: PathBuf,
        #[arg(long)]
        json: bool,
        #[arg(long, default_value = "words", ignore_case = true)]
        #[arg(value_parser = one_of([("words", Notation::Words), ("eureka", Notation::Eureka)]))]
        notation: Notation,
        #[command(flatten)]
        threads: Threads,
    },
    Convert {
        file: PathBuf,
        #[arg(long, value_name = "FORMAT", ignore_case = true)]
        #[arg(value_parser = one_of(Export::ALL.map(|export| (export.name(), export))))]
        to: Export,
    },
    Print(PrintJob),
    Completions {
        shell: Shell,
    },
    Manpage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Words,
    Eureka,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Threads {
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<NonZeroU16>,
}

impl Threads {
    pub(super) fn count(self) -> usize {
        let all = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(all, |threads| threads.get().into())
    }
}

#[derive(Args)]
#[command(group = ArgGroup::new("wish").args(["technique", "rating", "symmetry", "minimal"]).multiple(true).conflicts_with_all(["variant", "empty", "stage"]))]
pub(super) struct FreshPuzzles {
    #[arg(long, default_value = "9", value_parser = one_of(std::iter::zip(["4", "6", "9", "12", "16"], Size::ALL)))]
    pub(super) size: Size,
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL.map(|level| (level.name(), level))))]
    pub(super) level: Option<Level>,
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = ["empty", "stage"])]
    #[arg(value_parser = one_of(Variant::ALL.map(|variant| (variant.name(), variant))))]
    pub(super) variant: Option<Variant>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = gap_count)]
    pub(super) empty: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = stage)]
    #[arg(conflicts_with_all = ["size", "level", "empty"])]
    pub(super) stage: Option<Stage>,
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = one_of(Technique::ALL.iter().map(|&technique| (technique.name(), technique))))]
    pub(super) technique: Option<Technique>,
    #[arg(long, value_name = "LOW-HIGH", value_parser = ratings)]
    pub(super) rating: Option<(Rating, Rating)>,
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry))))]
    pub(super) symmetry: Option<Symmetry>,
    #[arg(long)]
    pub(super) minimal: bool,
    #[arg(long, value_name = "N")]
    pub(super) count: Option<usize>,
    #[arg(long, value_name = "S", conflicts_with = "daily")]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today", value_parser = date)]
    pub(super) daily: Option<Date>,
    #[command(flatten)]
    pub(super) threads: Threads,
}

#[derive(Args)]
#[command(group = ArgGroup::new("drawn").args(["pictures", "stage", "cut_outs"]).multiple(true))]
pub(super) struct PrintJob {
    #[arg(conflicts_with_all = ["size", "level", "variant", "empty", "stage", "wish", "count", "seed", "daily"])]
    pub(super) file: Option<PathBuf>,
    #[arg(long, short, value_name = "OUT.pdf")]
    pub(super) output: PathBuf,
    #[arg(long, value_name = "N", value_parser = one_of(std::iter::zip(["1", "2", "4", "6"], PerPage::ALL)))]
    pub(super) per_page: Option<PerPage>,
    #[arg(long)]
    pub(super) answers: bool,
    #[arg(long)]
    pub(super) pictures: bool,
    #[arg(long, conflicts_with_all = ["pictures", "numerals", "cut_outs"])]
    pub(super) no_pictures: bool,
    #[arg(long, requires = "drawn")]
    pub(super) numerals: bool,
    #[arg(long, default_value = "a4", ignore_case = true)]
    #[arg(value_parser = one_of([("a4", Paper::A4), ("letter", Paper::Letter)]))]
    pub(super) paper: Paper,
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) names: Option<PathBuf>,
    #[arg(long)]
    pub(super) cut_outs: bool,
    #[arg(long, conflicts_with_all = ["names", "stage"])]
    pub(super) booklet: bool,
    #[command(flatten)]
    pub(super) fresh: FreshPuzzles,
}

/// A parser of named values, whose names clap lists in help, errors and completions.
fn one_of<T>(choices: impl IntoIterator<Item = (&'static str, T)>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |given| {
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        chosen.map(|&(_, value)| value).ok_or(given)
    })
}

fn date(text: &str) -> Result<Date, String> {
    let date = if text == "today" { Ok(jiff::ZonedDateTime::now().date()) } else { text.parse() };
    date.map_err(|_| say!(Language::of_system(), "cli-bad-date"))
}

fn ratings(text: &str) -> Result<(Rating, Rating), String> {
    Rating::range(text).ok_or_else(|| say!(Language::of_system(), "cli-bad-rating"))
}

fn gap_count(text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| say!(Language::of_system(), "cli-bad-gaps"))
}

fn stage(text: &str) -> Result<Stage, String> {
    let stage = text.parse().ok().and_then(Stage::numbered);
    stage.ok_or_else(|| say!(Language::of_system(), "cli-bad-stage", last = Stage::LAST.number()))
}

fn thread_count(text: &str) -> Result<NonZeroU16, String> {
    text.parse().map_err(|_| say!(Language::of_system(), "cli-bad-threads"))
}
