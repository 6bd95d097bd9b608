use std::collections::BTreeMap;

use super::*;
use crate::engine::figure::{Beam, Figure, Role};
use crate::engine::logic::instances;
use crate::engine::logic::tests::{corpus::rated, solved_steps};
use crate::engine::{Cancel, Cell, House, Puzzle, Size, Variant, steps};

const NUMERALS: Wording = Wording { language: Language::English, pictures: false };
const PICTURES: Wording = Wording { pictures: true, ..NUMERALS };
/// What three lines of the hint strip hold.
const LONGEST_TEXT: usize = 200;

#[test]
fn a_hidden_single_is_drawn_with_a_beam_and_told_in_pictures() {
    let puzzle = Puzzle::new("..1.4......2.3..".parse().unwrap()).unwrap();
    let (position, step) = steps(&puzzle, &Cancel::new()).next().unwrap();
    let Explanation { look, why } = explain(&step, &position, PICTURES);
    assert_eq!(look.text, "The only place (Hidden single): Where can the circle go in the top left box?");
    assert_eq!(look.figure, Figure::shading([House::Box(0)]));
    let figure = Figure {
        target: Some(Cell::at(1, 1)),
        ringed: vec![Cell::at(0, 2)],
        beams: vec![Beam { from: Cell::at(0, 2), to: Cell::at(0, 0) }],
        crossed: vec![Cell::at(0, 0), Cell::at(0, 1)],
        ..look.figure
    };
    assert_eq!(why.into_iter().map(|frame| frame.figure).collect::<Vec<_>>(), [figure]);
    let told = paragraph(&step, &position, NUMERALS);
    assert!(told.starts_with("Hidden single: Only") && told.ends_with("Put 1 at row 2, column 2."), "{told}");
}

#[test]
fn a_variants_step_names_its_rule() {
    let told = |line: &str, technique| {
        let position = Position::new(&format!("variant({line})").parse().unwrap());
        paragraph(&instances(&position, technique, &Cancel::new())[0], &position, NUMERALS)
    };
    let cage = told("4+cage(r1c1r1c2r2c1,7)+given(r1c1,1)+given(r1c2,2)", Technique::SumRemainder);
    assert!(
        cage.contains("cage at row 1, column 1 adds up to 7") && cage.contains("be 4, because 1 + 2 + 4 = 7"),
        "{cage}"
    );
    let pair = told("9+cage(r1c1r1c2,5)", Technique::CageCombination);
    assert!(pair.contains("1+4 or 2+3. There is no room for 5, 6, 7, 8 or 9."), "{pair}");
    let innie = told("4+cage(r1c1r1c2r2c1,7)", Technique::RuleOf45);
    assert!(innie.contains("add up to 10.") && innie.contains("come to 7. That leaves 3"), "{innie}");
    let outie = told("4+cage(r1c1r1c2,3)+cage(r2c1r2c2r2c3,8)", Technique::RuleOf45);
    assert!(outie.contains("come to 11. So that part makes 1."), "{outie}");
    let diagonal = told("4+diagonal(falling)+given(r1c1,1)+given(r3c4,2)+given(r4c3,3)", Technique::NakedSingle);
    assert!(diagonal.contains("on the same diagonal"), "{diagonal}");
}

#[test]
fn boxes_are_named_by_where_they_lie() {
    let (_, step) = &solved_steps()[0];
    let name = |size, index| {
        let position = Position::new(&crate::engine::Grid::empty(size));
        Teller::new(step, &position, NUMERALS).within(House::Box(index))
    };
    assert_eq!(name(Size::Four, 3), "in the bottom right box");
    assert_eq!(name(Size::Six, 3), "in the middle right box");
    assert_eq!(name(Size::Nine, 7), "in the bottom middle box");
    assert_eq!(name(Size::Twelve, 7), "in box 8");
}

#[test]
fn every_technique_has_a_name_of_its_own() {
    let names: BTreeMap<_, _> = Technique::ALL.iter().map(|each| (each.tell(Language::English), each)).collect();
    assert_eq!(names.len(), Technique::ALL.len());
}

fn assert_well_told(position: &Position, step: &Step, wording: Wording) {
    let Explanation { look, why } = explain(step, position, wording);
    for Frame { text, figure } in why.iter().chain([&look]) {
        assert!(text.starts_with(&step.technique.plain_name(wording.language)), "{text}");
        assert!(text.chars().count() <= LONGEST_TEXT && !text.contains(['{', '\n']) && !text.contains("  "), "{text}");
        let linked = figure.links.iter().flat_map(|link| [link.from, link.to]);
        assert!(figure.marks.iter().map(|mark| mark.0).chain(linked).all(|shown| position.has(shown)), "{step:?}");
        assert!(figure.marks.is_empty() || figure.candidates.is_some(), "{step:?}");
        assert!(figure.ringed.iter().all(|&cell| position.digit(cell).is_some()), "{step:?}");
        assert!(figure.crossed.iter().all(|&cell| position.digit(cell).is_none()), "{step:?}");
    }
    assert!(look.text.contains(&step.technique.tell(wording.language)), "{}", look.text);
    assert!(look.figure.marks.iter().all(|&(_, role)| role == Role::On), "{step:?}");
    let end = &why.last().unwrap().figure;
    assert!(step.remove.iter().all(|&gone| end.marks.contains(&(gone, Role::Removed))), "{step:?}");
    let is_shown = |place: Candidate| end.target == Some(place.cell) || end.marks.contains(&(place, Role::Placed));
    assert!(step.place.is_none_or(is_shown), "{step:?}");
}

#[test]
fn every_frame_fits_the_strip_and_draws_only_what_is_on_the_board() {
    for (position, step) in solved_steps() {
        assert_well_told(position, step, NUMERALS);
        let has_no_sums = position.rules().variant().is_some_and(|variant| variant <= Variant::Jigsaw);
        if position.size() <= Size::Six && (position.rules().is_classic() || has_no_sums) {
            assert_well_told(position, step, PICTURES);
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_steps_are_well_told_too() {
    for (puzzle, _) in rated("rated/bank.txt").iter().step_by(7) {
        steps(puzzle, &Cancel::new()).for_each(|(position, step)| assert_well_told(&position, &step, NUMERALS));
    }
}
