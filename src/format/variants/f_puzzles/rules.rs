//! What each key of f-puzzles means. A clue that its setter left unfinished, such as a line of one cell, asks nothing.

use super::field::Field;
use crate::engine::rules::{
    Arrow, Between, Cage, Chess, Clones, Diagonal, DisjointGroups, Dot, DotKind, ExtraRegion, Extreme, Heading,
    LittleKiller, Negative, Palindrome, Parity, Quadruple, RegionSum, Renban, Sandwich, Thermometer, Whisper,
};
use crate::engine::{Cell, Digit, House, Rule, Size};
use crate::format::error::Cause;

type Found = Result<Vec<Rule>, Cause>;
type ItemReader = fn(Field<'_>, Size) -> Found;

/// The rules that are just switched on.
pub(super) const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("antiknight", Rule::Chess(Chess::Knight)),
    ("antiking", Rule::Chess(Chess::King)),
    ("disjointgroups", Rule::DisjointGroups(DisjointGroups)),
    ("nonconsecutive", Rule::Negative(Negative::Consecutive)),
];

/// The rules that are lists, each with the reader of an item.
const LISTS: [(&str, ItemReader); 21] = [
    ("killercage", |item, _| cage(item)),
    ("extraregion", |item, _| one(ExtraRegion { cells: item.get("cells").cells()? })),
    ("thermometer", |item, _| lines(item, 2, |line| Thermometer { line })),
    ("renban", |item, _| lines(item, 2, |line| Renban { line })),
    ("palindrome", |item, _| lines(item, 2, |line| Palindrome { line })),
    ("betweenline", |item, _| lines(item, 3, |line| Between { line })),
    ("regionsumline", |item, _| lines(item, 2, |line| RegionSum { line })),
    ("whispers", whispers),
    ("arrow", |item, _| arrows(item)),
    ("difference", |item, _| dot(item, DotKind::Difference(item.get("value").number()?.unwrap_or(1)))),
    ("ratio", |item, _| dot(item, DotKind::Ratio(item.get("value").number()?.unwrap_or(2)))),
    ("xv", |item, _| x_or_v(item)),
    ("negative", |item, _| negative(item)),
    ("odd", |item, _| one(Parity::Odd(item.get("cell").cell()?))),
    ("even", |item, _| one(Parity::Even(item.get("cell").cell()?))),
    ("maximum", |item, _| one(Extreme::Maximum(item.get("cell").cell()?))),
    ("minimum", |item, _| one(Extreme::Minimum(item.get("cell").cell()?))),
    ("littlekillersum", little_killer),
    ("sandwichsum", sandwich),
    ("quadruple", |item, _| quadruple(item)),
    ("clone", |item, _| one(Clones { cells: item.get("cells").cells()?, copies: item.get("cloneCells").cells()? })),
];

pub(super) const fn direction(heading: Heading) -> &'static str {
    match heading {
        Heading::DownRight => "DR",
        Heading::DownLeft => "DL",
        Heading::UpRight => "UR",
        Heading::UpLeft => "UL",
    }
}

pub(super) fn is_rule(key: &str) -> bool {
    SWITCHES.iter().any(|(name, _)| *name == key) || LISTS.iter().any(|(name, _)| *name == key)
}

pub(super) fn rules_of(field: Field<'_>, size: Size) -> Found {
    let mut rules = Vec::new();
    if let Some((_, rule)) = SWITCHES.into_iter().find(|(name, _)| *name == field.key) {
        rules.extend(field.is_on()?.then_some(rule));
    } else if let Some((_, read)) = LISTS.into_iter().find(|(name, _)| *name == field.key && !field.is_blank()) {
        for item in field.items()? {
            rules.extend(read(item, size)?);
        }
    }
    Ok(rules)
}

fn one(rule: impl Into<Rule>) -> Found {
    Ok(vec![rule.into()])
}

fn lines<R: Into<Rule>>(item: Field<'_>, shortest: usize, rule: impl Fn(Vec<Cell>) -> R) -> Found {
    let lines = item.get("lines").items()?.into_iter().map(Field::cells).collect::<Result<Vec<_>, _>>()?;
    Ok(lines.into_iter().filter(|line| line.len() >= shortest).map(|line| rule(line).into()).collect())
}

/// A sum, unless it is left open. Any other label, such as `<10`, is a rule of the setter's own.
fn sum(item: Field<'_>) -> Result<Option<u16>, Cause> {
    let value = item.get("value");
    if value.text() == "?" {
        return Ok(None);
    }
    value.number().map_err(|_| Cause::unknown_rule(&format!("{}: {}", item.key, value.value)))
}

fn cage(item: Field<'_>) -> Found {
    let cells = item.get("cells").cells()?;
    if cells.is_empty() { Ok(Vec::new()) } else { one(Cage { cells, sum: sum(item)?.filter(|&sum| sum > 0) }) }
}

fn whispers(item: Field<'_>, size: Size) -> Found {
    let gap = item.get("value").number()?.unwrap_or(Whisper::usual_gap(size));
    lines(item, 2, |line| Whisper { line, gap })
}

fn arrows(item: Field<'_>) -> Found {
    let bulb = item.get("cells").cells()?;
    // Each line gets a copy of the bulb, so one that is far too long to pass is not copied whole.
    lines(item, 2, |line| Arrow { bulb: bulb.iter().copied().take(Size::Sixteen.side()).collect(), line })
}

fn dot(item: Field<'_>, kind: DotKind) -> Found {
    let cells = item.get("cells");
    one(Dot { cells: cells.cells()?.try_into().map_err(|_| cells.damaged())?, kind })
}

fn x_or_v(item: Field<'_>) -> Found {
    match item.get("value") {
        value if value.is_blank() => Ok(Vec::new()),
        value if value.text().eq_ignore_ascii_case("x") => dot(item, DotKind::X),
        value if value.text().eq_ignore_ascii_case("v") => dot(item, DotKind::V),
        value => Err(Cause::unknown_rule(&format!("xv: {}", value.value))),
    }
}

fn negative(item: Field<'_>) -> Found {
    match item.text() {
        "xv" => one(Negative::Xv),
        "ratio" => one(Negative::Ratio),
        _ => Err(Cause::unknown_rule(&format!("negative: {}", item.value))),
    }
}

fn little_killer(item: Field<'_>, size: Size) -> Found {
    let Some(sum) = sum(item)?.filter(|&sum| sum > 0) else { return Ok(Vec::new()) };
    let (way, listed) = (item.get("direction"), item.get("cells"));
    let heading = Heading::ALL.into_iter().find(|&heading| direction(heading).eq_ignore_ascii_case(way.text()));
    let heading = heading.ok_or_else(|| way.damaged())?;
    let rule = Rule::from(LittleKiller { first: item.get("cell").cell_after(heading.step())?, heading, sum });
    if listed.is_blank() {
        return one(rule);
    }
    let [mut listed_cells, mut pointed_at] = [listed.cells()?, rule.cells(size)];
    listed_cells.sort_unstable();
    pointed_at.sort_unstable();
    if listed_cells == pointed_at { one(rule) } else { Err(listed.damaged()) }
}

fn sandwich(item: Field<'_>, size: Size) -> Found {
    let Some(sum) = sum(item)? else { return Ok(Vec::new()) };
    let (row, column) = item.get("cell").place()?;
    let inside = |number: usize| (1..=size.side()).contains(&number).then(|| number as u8 - 1);
    match (inside(row), inside(column)) {
        (Some(row), None) => one(Sandwich { line: House::Row(row), sum }),
        (None, Some(column)) => one(Sandwich { line: House::Column(column), sum }),
        _ => Err(item.get("cell").damaged()),
    }
}

fn quadruple(item: Field<'_>) -> Found {
    let values = item.get("values");
    if values.is_blank() {
        return Ok(Vec::new());
    }
    let digit = |value: Field<'_>| value.number()?.and_then(Digit::new).ok_or_else(|| values.damaged());
    let digits = values.items()?.into_iter().map(digit).collect::<Result<_, _>>()?;
    one(Quadruple { cells: item.get("cells").cells()?, digits })
}
