//! What is drawn on each cell, for a player who cannot see it.

use super::{Language, Tell, say};
use crate::engine::rules::{Diagonal, DotKind};
use crate::engine::{Cell, CellSet, Rule, Rules, Size};

impl Tell for Diagonal {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Falling => say!(language, "rule-falling"),
            Self::Rising => say!(language, "rule-rising"),
        }
    }
}

/// A phrase for each rule on each cell, row by row.
pub(crate) fn rules_by_cell(rules: &Rules, language: Language) -> Vec<Vec<String>> {
    let size = rules.size();
    let mut phrases = vec![Vec::new(); size.area()];
    for (cells, phrase) in rules.list().iter().flat_map(|rule| parts(rule, size, language)) {
        CellSet::from_iter(cells).iter().for_each(|cell| phrases[size.index(cell)].push(phrase.clone()));
    }
    phrases
}

/// Some cells of a rule, and what each of them is told of it.
fn parts(rule: &Rule, size: Size, language: Language) -> Vec<(Vec<Cell>, String)> {
    let places = |cells: &[Cell]| {
        let place = |cell: &Cell| say!(language, "cell-place", row = cell.row() + 1, column = cell.column() + 1);
        cells.iter().map(place).collect::<Vec<_>>().join(", ")
    };
    let on = |name: &str, cells: &[Cell]| say!(language, "cell-rule-on", rule = name, cells = places(cells));
    let (cells, name) = (rule.cells(size), title(rule, language));
    let phrase = match rule {
        Rule::Jigsaw(jigsaw) => {
            let numbered =
                |(region, number): (&Vec<Cell>, usize)| (region.clone(), on(&format!("{name} {number}"), region));
            return jigsaw.regions.iter().zip(1..).map(numbered).collect();
        }
        Rule::Clones(clones) => {
            let pairs = clones.cells.iter().zip(&clones.copies);
            return pairs.map(|(&cell, &copy)| (vec![cell, copy], on(&name, &[cell, copy]))).collect();
        }
        Rule::Diagonal(diagonal) => diagonal.tell(language),
        Rule::Parity(_) | Rule::Extreme(_) => name,
        Rule::Thermometer(_) => say!(language, "cell-thermometer", cells = places(&cells)),
        Rule::Arrow(arrow) => {
            say!(language, "cell-arrow", bulb = places(&arrow.bulb), cells = places(&arrow.line[1..]))
        }
        Rule::Sandwich(sandwich) if sandwich.line.is_row() => say!(language, "cell-sandwich-row", sum = sandwich.sum),
        Rule::Sandwich(sandwich) => say!(language, "cell-sandwich-column", sum = sandwich.sum),
        _ => on(&name, &cells),
    };
    vec![(cells, phrase)]
}

/// Its name, and the numbers that it shows.
fn title(rule: &Rule, language: Language) -> String {
    let numbers: Vec<u16> = match rule {
        Rule::Cage(cage) => cage.sum.into_iter().collect(),
        Rule::LittleKiller(clue) => vec![clue.sum],
        Rule::Whisper(whisper) => vec![whisper.gap.into()],
        Rule::Quadruple(four) => four.digits.iter().map(|digit| u16::from(digit.get())).collect(),
        Rule::Dot(dot) => match dot.kind {
            DotKind::X => return "X".to_owned(),
            DotKind::V => return "V".to_owned(),
            DotKind::Difference(1) | DotKind::Ratio(2) => Vec::new(),
            DotKind::Difference(number) | DotKind::Ratio(number) => vec![number.into()],
        },
        _ => Vec::new(),
    };
    numbers.iter().fold(rule.kind().tell(language), |title, number| format!("{title} {number}"))
}
