pub(in crate::engine) mod mixture;
mod plain;
mod solving;

use std::hash::{BuildHasher, RandomState};

use super::spelling::Misspelt;
use super::*;
use crate::engine::{Cell, DigitSet, Grid, House, Size};
use mixture::Mixture;

/// A grid from its spelling, less the outer brackets.
fn grid(inner: &str) -> Grid {
    format!("variant({inner})").parse().unwrap()
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(|cell| format!("r{}c{}", cell.row() + 1, cell.column() + 1)).collect()
}

fn symbols(sets: &[DigitSet]) -> String {
    Vec::from_iter(sets.iter().map(|set| String::from_iter(set.iter().map(|digit| digit.to_char())))).join(" ")
}

/// Stored lines must be read for good, so this text never changes.
#[test]
fn every_rule_keeps_its_spelling() {
    let line = "variant(4+jigsaw(r1c1r1c2r1c3r2c1,r1c4r2c2r2c3r2c4,r3c1r3c2r4c1r4c2,r3c3r3c4r4c3r4c4)\
        +diagonal(falling)+diagonal(rising)+extra-region(r2c2r2c3)+disjoint-groups()+anti-knight()+anti-king()\
        +cage(r1c1r1c2)+cage(r1c1r1c2,3)+thermometer(r2c2r1c1)+arrow(r1c1r1c2,r1c2r2c2r2c3)+odd(r1c1)+even(r1c2)\
        +difference(r1c1r1c2,1)+ratio(r1c1r1c2,2)+xv(r1c1r1c2,5)+negative-xv()+negative-ratio()+nonconsecutive()\
        +little-killer(r1c2,down-left,5)+sandwich(row,1,0)+sandwich(column,4,5)+whisper(r1c1r2c2,2)+renban(r1c1r2c2)\
        +palindrome(r1c1r2c2)+between(r1c1r2c2r3c3)+region-sum(r2c2r3c3)+quadruple(r1c1r1c2r2c1r2c2,1,1,4)\
        +clone(r1c1r1c2,r3c3r3c4)+maximum(r4c4)+minimum(r4c1)+given(r1c1r4c2,1)+given(r2c3,4))";
    let grid: Grid = line.parse().unwrap();
    assert_eq!(grid.rules().kinds().len(), RuleKind::Minimum as usize + 1);
    assert_eq!(grid.to_string(), line);
    assert_eq!(grid.without_rules().to_string(), "1.....4......1..");
}

#[test]
fn a_spelling_reads_back_whole_and_never_when_cut_short() {
    for (size, seed) in Size::ALL.into_iter().flat_map(|size| (0..12).map(move |seed| (size, seed))) {
        let grid = Mixture::new(size, seed).with_gaps(size.area() / 2);
        let line = grid.to_string();
        assert_eq!(line.parse().as_ref(), Ok(&grid));
        for (end, _) in line.match_indices(['+', ')']).take(40) {
            assert!(line[..end].parse::<Grid>().is_err(), "{}", &line[..end]);
        }
    }
}

#[test]
fn a_damaged_or_unknown_part_is_named() {
    for part in ["zipper(r1c1r1c2)", "cage(r1c1,x)", "odd(r0c1)", "given(r1c1,5)", "given(r1c1r1c1,1)", "given(r5c1,1)"]
    {
        assert_eq!(Grid::from_spelling(&format!("variant(4+anti-king()+{part})")), Err(Misspelt::Part(part.into())));
    }
}

#[test]
fn the_same_rules_put_another_way_are_the_same_puzzle() {
    let one = grid("6+cage(r1c1r1c2,3)+renban(r2c1r2c2r3c3)+clone(r1c1r1c2,r4c4r4c5)+xv(r5c1r5c2,5)");
    let other =
        grid("6+xv(r5c2r5c1,5)+clone(r4c5r4c4,r1c2r1c1)+renban(r3c3r2c2r2c1)+cage(r1c2r1c1,3)+cage(r1c1r1c2,3)");
    let hasher = RandomState::new();
    one.topology();
    assert_eq!((&one, hasher.hash_one(&one)), (&other, hasher.hash_one(&other)));
    assert_ne!(grid("4+cage(r1c1r1c2,3)"), grid("4+cage(r1c1r1c2,4)"));
    assert_ne!(grid("4+thermometer(r1c1r1c2)"), grid("4+thermometer(r1c2r1c1)"));
    assert_ne!(grid("4+anti-king()"), Grid::empty(Size::Four));
    let boxes = Jigsaw::labelled(Size::Six, |cell| (cell.column() / 3, cell.row() / 2));
    assert_eq!(Rules::new(Size::Six, [boxes.into()]), Ok(Rules::classic(Size::Six)));
}

#[test]
fn an_ill_formed_rule_is_refused_with_its_cause() {
    let cases = [
        ("cage(r1c1r5c1,3)", Flaw::Outside),
        ("sandwich(row,5,0)", Flaw::Outside),
        ("cage(r1c1r1c1,3)", Flaw::RepeatedCell),
        ("thermometer(r1c1r1c2r1c1)", Flaw::RepeatedCell),
        ("cage(r1c1r1c2r1c3r1c4r2c1)", Flaw::TooManyCells(4)),
        ("renban(r1c1r1c2r1c3r1c4r2c4)", Flaw::TooManyCells(4)),
        ("thermometer(r1c1)", Flaw::TooFewCells(2)),
        ("arrow(r1c1,r1c1)", Flaw::TooFewCells(2)),
        ("between(r1c1r1c2)", Flaw::TooFewCells(3)),
        ("cage(r1c1r1c2,8)", Flaw::Number),
        ("xv(r1c1r1c2,10)", Flaw::Number),
        ("ratio(r1c1r1c2,1)", Flaw::Number),
        ("whisper(r1c1r1c2,4)", Flaw::Number),
        ("sandwich(row,1,4)", Flaw::Number),
        ("little-killer(r1c2,down-left,9)", Flaw::Number),
        ("quadruple(r1c1r1c2r2c1r2c2,5)", Flaw::Number),
        ("difference(r1c1r2c2,1)", Flaw::Shape),
        ("little-killer(r2c2,down-left,4)", Flaw::Shape),
        ("quadruple(r1c1r1c2r1c3r1c4,1)", Flaw::Shape),
        ("clone(r1c1r1c2,r3c3)", Flaw::Shape),
        ("jigsaw(r1c1r1c2r1c3r1c4)", Flaw::Regions),
    ];
    for (part, cause) in cases {
        let Err(Misspelt::IllFormed(IllFormed::Rule { kind, flaw, .. })) =
            Grid::from_spelling(&format!("variant(4+{part})"))
        else {
            panic!("{part} was not refused as ill formed")
        };
        assert_eq!((Some(kind.name()), flaw), (part.split('(').next(), cause), "{part}");
    }
    let endless = std::iter::repeat(Chess::King.into());
    assert_eq!(Rules::new(Size::Four, endless), Err(IllFormed::TooMany { most: Rules::MOST }));
}

#[test]
fn a_clash_names_its_rule_and_only_the_cells_to_blame() {
    let cases = [
        ("anti-king()+given(r1c1r1c9,5)", "r1c1r1c9: Row(0)"),
        ("anti-knight()+given(r1c3r2c5,5)", "r1c3r2c5: repeat in anti-knight"),
        ("cage(r3c3r3c4r4c4,12)+given(r3c3r4c4,5)+given(r3c4,1)", "r3c3r4c4: repeat in cage"),
        ("cage(r1c1r1c2r1c3,12)+given(r1c1,5)+given(r1c2,7)", "r1c1r1c2: cage"),
        ("cage(r1c1r1c2r1c3,12)+given(r1c1,5)+given(r1c2,6)", ""),
        ("thermometer(r1c1r1c2r1c3r1c4)+given(r1c1,1)+given(r1c2,5)+given(r1c4,6)", "r1c2r1c4: thermometer"),
        ("between(r1c1r1c2r1c3r1c4)+given(r1c1,2)+given(r1c2,3)+given(r1c3,8)+given(r1c4,6)", "r1c1r1c3r1c4: between"),
        ("even(r1c1)+given(r1c1,3)", "r1c1: even"),
    ];
    let describe = |clash: &Clash| match clash.broken {
        Broken::House(house) => format!("{}: {house:?}", names(&clash.cells)),
        Broken::Repeat(rule) => format!("{}: repeat in {}", names(&clash.cells), rule.kind().name()),
        Broken::Rule(rule) => format!("{}: {}", names(&clash.cells), rule.kind().name()),
    };
    for (parts, expected) in cases {
        assert_eq!(String::from_iter(grid(&format!("9+{parts}")).broken_rules().iter().map(describe)), expected);
    }
}

#[test]
fn each_rule_narrows_an_empty_grid_as_players_know_it_to() {
    let cases = [
        ("cage(r1c1r1c2r1c3,7)", "124 124 124"),
        ("thermometer(r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8)", "12 23 34 45 56 67 78 89"),
        ("arrow(r1c1,r1c1r2c2r3c3r4c4)", "3456789 1234567 1234567 1234567"),
        ("ratio(r1c1r1c2,2)", "123468 123468"),
        ("whisper(r1c1r1c2,5)", "12346789 12346789"),
        ("between(r1c1r1c2r1c3)", "123456789 2345678 123456789"),
        ("sandwich(row,1,35)", "19 2345678 2345678 2345678 2345678 2345678 2345678 2345678 19"),
        ("quadruple(r1c1r1c2r2c1r2c2,1,2,3,4)", "1234 1234 1234 1234"),
    ];
    for (part, expected) in cases {
        let grid = grid(&format!("9+{part}"));
        let (_, condition) = grid.rules().conditions().last().unwrap();
        assert_eq!(symbols(&condition.narrowed(Size::Nine, |_| Size::Nine.all_digits()).unwrap()), expected, "{part}");
    }
}

#[test]
fn a_cage_loses_the_combinations_that_placed_digits_rule_out() {
    let cases = [("", "127 136 145 235"), ("+given(r1c1,5)", "145 235"), ("+given(r1c9,1)", "235")];
    for (givens, expected) in cases {
        let grid = grid(&format!("9+cage(r1c1r1c2r1c3,10){givens}"));
        assert_eq!(symbols(&grid.combinations(grid.rules().cages().next().unwrap())), expected);
    }
}

#[test]
fn a_full_region_is_a_house_and_a_cage_only_makes_peers() {
    let grid = grid("4+diagonal(rising)+extra-region(r2c2r2c3r3c2r3c3)+extra-region(r1c1r4c4)+cage(r1c2r2c2r2c3r2c4)");
    let topology = grid.topology();
    assert_eq!(topology.extra_houses(), [House::Diagonal(1), House::Extra(0)]);
    assert_eq!(names(&topology.area(House::Diagonal(1)).to_vec()), "r1c4r2c3r3c2r4c1");
    assert!(topology.sees(Cell::at(0, 0), Cell::at(3, 3)) && topology.sees(Cell::at(0, 1), Cell::at(1, 3)));
    assert!(!topology.sees(Cell::at(0, 0), Cell::at(2, 2)));
}

#[test]
fn only_rules_of_one_family_make_a_variant() {
    assert_eq!(grid("4+odd(r1c1)+even(r1c2)").rules().variant(), Some(Variant::OddEven));
    assert_eq!(grid("4+odd(r1c1)+cage(r1c2)").rules().variant(), None);
    assert_eq!(Rules::classic(Size::Four).variant(), None);
}
