//! A variant as one line with no spaces, which is how it is stored: `variant(4+cage(r1c1r1c2,3)+given(r2c1r3c4,4))`.
//!
//! The digits are listed by their cells, so that no reader of classic grids finds a grid in the line. The outer
//! brackets show when a line has been cut short.

use std::fmt::{self, Display};

use super::arrow::Arrow;
use super::between::Between;
use super::cage::Cage;
use super::chess::Chess;
use super::clones::Clones;
use super::diagonal::Diagonal;
use super::dot::{Dot, DotKind};
use super::extra_region::{DisjointGroups, ExtraRegion};
use super::extreme::Extreme;
use super::flaw::IllFormed;
use super::jigsaw::Jigsaw;
use super::little_killer::{Heading, LittleKiller};
use super::negative::Negative;
use super::palindrome::Palindrome;
use super::parity::Parity;
use super::quadruple::Quadruple;
use super::region_sum::RegionSum;
use super::renban::Renban;
use super::rule::Rule;
use super::sandwich::Sandwich;
use super::set::Rules;
use super::thermometer::Thermometer;
use super::whisper::Whisper;
use crate::engine::{Cell, Digit, House, Size};

/// How every such line begins.
pub(crate) const OPENING: &str = "variant(";

/// Why a line that begins as a variant is none.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misspelt {
    /// The start of a part that is damaged, or that names a rule which this version lacks.
    #[error("{0:?} is not a known rule")]
    Part(String),
    #[error(transparent)]
    IllFormed(#[from] IllFormed),
}

pub(in crate::engine) fn write(f: &mut fmt::Formatter<'_>, rules: &Rules, digits: &[Option<Digit>]) -> fmt::Result {
    let size = rules.size();
    write!(f, "{OPENING}{}", size.side())?;
    for rule in rules.list() {
        write!(f, "+{}({})", rule.kind().name(), arguments(rule).join(","))?;
    }
    for digit in size.digits().filter(|&digit| digits.contains(&Some(digit))) {
        let cells: Vec<Cell> = size.cells().filter(|&cell| digits[size.index(cell)] == Some(digit)).collect();
        write!(f, "+given({},{})", spell(&cells), digit.get())?;
    }
    f.write_str(")")
}

fn spell(cells: &[Cell]) -> String {
    cells.iter().map(|cell| format!("r{}c{}", cell.row() + 1, cell.column() + 1)).collect()
}

const fn heading_name(heading: Heading) -> &'static str {
    match heading {
        Heading::DownRight => "down-right",
        Heading::DownLeft => "down-left",
        Heading::UpRight => "up-right",
        Heading::UpLeft => "up-left",
    }
}

fn arguments(rule: &Rule) -> Vec<String> {
    fn cells_and<T: Display>(cells: &[Cell], rest: impl IntoIterator<Item = T>) -> Vec<String> {
        [spell(cells)].into_iter().chain(rest.into_iter().map(|argument| argument.to_string())).collect()
    }
    match rule {
        Rule::DisjointGroups(_) | Rule::Chess(_) | Rule::Negative(_) => Vec::new(),
        Rule::Jigsaw(Jigsaw { regions }) => regions.iter().map(|region| spell(region)).collect(),
        Rule::Diagonal(Diagonal::Falling) => vec!["falling".into()],
        Rule::Diagonal(Diagonal::Rising) => vec!["rising".into()],
        Rule::ExtraRegion(ExtraRegion { cells: line })
        | Rule::Thermometer(Thermometer { line })
        | Rule::Renban(Renban { line })
        | Rule::Palindrome(Palindrome { line })
        | Rule::Between(Between { line })
        | Rule::RegionSum(RegionSum { line }) => vec![spell(line)],
        Rule::Cage(Cage { cells, sum }) => cells_and(cells, sum),
        Rule::Arrow(Arrow { bulb, line }) => vec![spell(bulb), spell(line)],
        Rule::Parity(parity) => vec![spell(&[parity.cell()])],
        Rule::Extreme(extreme) => vec![spell(&[extreme.cell()])],
        Rule::Dot(Dot { cells, kind: DotKind::Difference(n) | DotKind::Ratio(n) }) => cells_and(cells, [n]),
        Rule::Dot(Dot { cells, kind: DotKind::X }) => cells_and(cells, [10]),
        Rule::Dot(Dot { cells, kind: DotKind::V }) => cells_and(cells, [5]),
        Rule::LittleKiller(LittleKiller { first, heading, sum }) => {
            vec![spell(&[*first]), heading_name(*heading).into(), sum.to_string()]
        }
        Rule::Sandwich(Sandwich { line, sum }) => {
            vec![if line.is_row() { "row" } else { "column" }.into(), (line.index() + 1).to_string(), sum.to_string()]
        }
        Rule::Whisper(Whisper { line, gap }) => cells_and(line, [gap]),
        Rule::Quadruple(Quadruple { cells, digits }) => cells_and(cells, digits.iter().map(|digit| digit.get())),
        Rule::Clones(Clones { cells, copies }) => vec![spell(cells), spell(copies)],
    }
}

/// The rules, and the digits row by row.
pub(in crate::engine) fn read(line: &str) -> Result<(Rules, Vec<Option<Digit>>), Misspelt> {
    let misspelt = |part: &str| Misspelt::Part(part.chars().take(40).collect());
    let inner = line.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(')')).ok_or_else(|| misspelt(line))?;
    let mut parts = inner.split('+');
    let size = parts.next().and_then(|side| Size::from_side(side.parse().ok()?)).ok_or_else(|| misspelt(line))?;
    if parts.clone().count() > Rules::MOST + size.side() {
        return Err(IllFormed::TooMany { most: Rules::MOST }.into());
    }
    let (mut list, mut digits) = (Vec::new(), vec![None; size.area()]);
    for part in parts {
        let read = split(part).and_then(|(name, arguments)| match name {
            "given" => read_givens(size, &arguments, &mut digits),
            _ => read_rule(name, &arguments).map(|rule| list.push(rule)),
        });
        read.ok_or_else(|| misspelt(part))?;
    }
    Ok((Rules::new(size, list)?, digits))
}

fn split(part: &str) -> Option<(&str, Vec<&str>)> {
    let (name, arguments) = part.strip_suffix(')')?.split_once('(')?;
    Some((name, arguments.split_terminator(',').collect()))
}

fn read_givens(size: Size, arguments: &[&str], digits: &mut [Option<Digit>]) -> Option<()> {
    let [at, number] = arguments else { return None };
    let digit = digit(number).filter(|&digit| size.has_digit(digit))?;
    let is_new = |cell| size.contains(cell) && digits[size.index(cell)].replace(digit).is_none();
    cells(at)?.into_iter().all(is_new).then_some(())
}

fn read_rule(name: &str, arguments: &[&str]) -> Option<Rule> {
    let dot = |at, kind| Some(Rule::Dot(Dot { cells: cells(at)?.try_into().ok()?, kind }));
    Some(match (name, arguments) {
        ("jigsaw", regions) => Jigsaw { regions: regions.iter().map(|at| cells(at)).collect::<Option<_>>()? }.into(),
        ("diagonal", ["falling"]) => Diagonal::Falling.into(),
        ("diagonal", ["rising"]) => Diagonal::Rising.into(),
        ("extra-region", [at]) => ExtraRegion { cells: cells(at)? }.into(),
        ("disjoint-groups", []) => DisjointGroups.into(),
        ("anti-knight", []) => Chess::Knight.into(),
        ("anti-king", []) => Chess::King.into(),
        ("cage", [at]) => Cage { cells: cells(at)?, sum: None }.into(),
        ("cage", [at, sum]) => Cage { cells: cells(at)?, sum: Some(sum.parse().ok()?) }.into(),
        ("thermometer", [at]) => Thermometer { line: cells(at)? }.into(),
        ("arrow", [bulb, line]) => Arrow { bulb: cells(bulb)?, line: cells(line)? }.into(),
        ("odd", [at]) => Parity::Odd(cell(at)?).into(),
        ("even", [at]) => Parity::Even(cell(at)?).into(),
        ("difference", [at, gap]) => dot(at, DotKind::Difference(gap.parse().ok()?))?,
        ("ratio", [at, times]) => dot(at, DotKind::Ratio(times.parse().ok()?))?,
        ("xv", [at, "10"]) => dot(at, DotKind::X)?,
        ("xv", [at, "5"]) => dot(at, DotKind::V)?,
        ("negative-xv", []) => Negative::Xv.into(),
        ("negative-ratio", []) => Negative::Ratio.into(),
        ("nonconsecutive", []) => Negative::Consecutive.into(),
        ("little-killer", [at, way, sum]) => {
            let heading = Heading::ALL.into_iter().find(|&heading| heading_name(heading) == *way)?;
            LittleKiller { first: cell(at)?, heading, sum: sum.parse().ok()? }.into()
        }
        ("sandwich", ["row", at, sum]) => Sandwich { line: House::Row(index(at)?), sum: sum.parse().ok()? }.into(),
        ("sandwich", ["column", at, sum]) => {
            Sandwich { line: House::Column(index(at)?), sum: sum.parse().ok()? }.into()
        }
        ("whisper", [at, gap]) => Whisper { line: cells(at)?, gap: gap.parse().ok()? }.into(),
        ("renban", [at]) => Renban { line: cells(at)? }.into(),
        ("palindrome", [at]) => Palindrome { line: cells(at)? }.into(),
        ("between", [at]) => Between { line: cells(at)? }.into(),
        ("region-sum", [at]) => RegionSum { line: cells(at)? }.into(),
        ("quadruple", [at, digits @ ..]) => {
            Quadruple { cells: cells(at)?, digits: digits.iter().map(|n| digit(n)).collect::<Option<_>>()? }.into()
        }
        ("clone", [at, copies]) => Clones { cells: cells(at)?, copies: cells(copies)? }.into(),
        ("maximum", [at]) => Extreme::Maximum(cell(at)?).into(),
        ("minimum", [at]) => Extreme::Minimum(cell(at)?).into(),
        _ => return None,
    })
}

fn digit(text: &str) -> Option<Digit> {
    Digit::new(text.parse().ok()?)
}

/// A row or a column, which the text counts from 1.
fn index(text: &str) -> Option<u8> {
    Some(digit(text)?.get() - 1)
}

fn cells(text: &str) -> Option<Vec<Cell>> {
    let read = |name: &str| {
        let (row, column) = name.split_once('c')?;
        Cell::new(index(row)?.into(), index(column)?.into())
    };
    text.strip_prefix('r')?.split('r').map(read).collect()
}

fn cell(text: &str) -> Option<Cell> {
    <[Cell; 1]>::try_from(cells(text)?).ok().map(|[cell]| cell)
}
