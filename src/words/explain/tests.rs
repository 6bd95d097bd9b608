use std::collections::BTreeMap;

use super::*;
use crate::engine::figure::{Beam, Figure, Role};
use crate::engine::logic::instances;
use crate::engine::logic::tests::{corpus::rated, solved_steps};
use crate::engine::{Cancel, Cell, House, Puzzle, Size, Variant, steps};

const NUMERALS: Wording = Wording { language: Language::English, pictures: false };
const PICTURES: Wording = Wording { pictures: true, ..NUMERALS };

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
    for Frame { text, figure, .. } in why.iter().chain([&look]) {
        assert!(text.starts_with(&step.technique.plain_name(wording.language)), "{text}");
        assert!(text.split_whitespace().count() <= outline::MOST_WORDS, "{text}");
        assert!(
            text.chars().count() <= outline::MOST_CHARACTERS && !text.contains(['{', '\n']) && !text.contains("  "),
            "{text}"
        );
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

/// Holds the lines of a chain to the rules, using only the board and the lines that each names.
fn assert_each_line_follows(step: &Step, position: &Position) -> usize {
    use script::Ground;
    let proofs = match &step.evidence {
        Evidence::Chain(proof) | Evidence::Contradiction(proof) => std::slice::from_ref(proof),
        Evidence::Cases(_, branches) => branches,
        _ => return 0,
    };
    let (teller, topology, mut checked) = (Teller::new(step, position, NUMERALS), position.topology(), 0);
    let are_rivals = |a: Candidate, b: Candidate| {
        let share_a_house = topology.houses_of(a.cell).iter().any(|house| topology.houses_of(b.cell).contains(house));
        a != b && (a.cell == b.cell || a.digit == b.digit && share_a_house)
    };
    for script in proofs.iter().map(|proof| teller.script(proof)) {
        for (at, line) in script.lines.iter().enumerate() {
            let own = line.claim.candidate;
            let grounds: Vec<_> = line.rests_on.iter().map(|&earlier| script.lines[..at][earlier].claim).collect();
            let is_out = |&it: &Candidate| {
                grounds.iter().any(|by| if by.holds { are_rivals(by.candidate, it) } else { by.candidate == it })
            };
            let left = |house: Option<House>| -> Vec<Candidate> {
                let in_cell = position.size().digits().map(|digit| Candidate { digit, ..own });
                let in_house =
                    |house| topology.cells_of(house).map(|cell| Candidate { cell, ..own }).collect::<Vec<_>>();
                house
                    .map_or(in_cell.collect(), in_house)
                    .into_iter()
                    .filter(|it| position.has(*it) && !is_out(it))
                    .collect()
            };
            let follows = match line.ground {
                Ground::Supposed => at == 0,
                Ground::Last(house) => left(house).iter().all(|&it| it == own),
                Ground::Emptied(house) => left(house).is_empty(),
                Ground::Rule(_, rival) => grounds.iter().any(|by| by.holds && by.candidate == rival),
                Ground::Lemma(inner) => {
                    checked += assert_each_line_follows(inner, &position.without(line.premises));
                    line.premises.iter().all(is_out) && inner.remove == [own]
                }
            };
            assert!(follows, "line {at} of {}", paragraph(step, position, NUMERALS));
            assert!(script.follows_on(at) || line.rests_on.iter().all(|earlier| script.named().contains(earlier)));
            checked += 1;
        }
    }
    checked
}

#[test]
fn every_line_of_a_chain_follows_from_the_board_and_the_lines_that_it_names() {
    let lines: usize = solved_steps().iter().map(|(position, step)| assert_each_line_follows(step, position)).sum();
    assert!(lines > 500, "{lines}");
}

#[test]
fn a_line_is_labelled_before_it_is_named() {
    let chains = solved_steps().iter().filter(|(_, step)| step.technique >= Technique::DynamicForcingChain);
    let mut named = 0;
    for (position, step) in chains.filter(|(position, _)| position.rules().is_classic()) {
        let mut labels = Vec::new();
        for Frame { text, .. } in Teller::new(step, position, NUMERALS).explain().why {
            let is_label = |word: &&str| word.starts_with('(') && word[1..].starts_with(char::is_lowercase);
            let mut words = text.split([' ', ',']).peekable();
            let own = words.next_if(is_label).map(str::to_owned);
            for label in words.filter(is_label) {
                assert!(labels.contains(&label.to_owned()), "{text}");
                named += 1;
            }
            labels.extend(own);
        }
    }
    assert!(named > 100, "{named}");
}

#[test]
fn a_long_proof_is_an_outline_whose_parts_have_their_own_drawings() {
    let nested = solved_steps().iter().filter(|(_, step)| step.technique == Technique::NestedForcingChain);
    let (position, step) = nested.max_by_key(|(_, step)| step.rating).unwrap();
    let frames = explain(step, position, NUMERALS).why;
    let top = frames.iter().filter(|frame| frame.depth == 0).count();
    assert!(top * 3 < frames.len() && frames.iter().any(|frame| frame.depth > 1), "{top} of {}", frames.len());
    assert!(frames.windows(2).all(|two| two[1].depth <= two[0].depth + 1));
    assert!(frames.iter().all(|frame| frame.figure.candidates.is_some()));
    assert!(frames.iter().any(|frame| (1..frame.figure.links.len()).contains(&frame.figure.faded)));
}

#[test]
fn no_frame_is_over_forty_words_in_any_language() {
    let hard = solved_steps().iter().filter(|(_, step)| step.technique > Technique::XyWing).step_by(5);
    for (position, step) in hard {
        Language::ALL
            .into_iter()
            .for_each(|language| assert_well_told(position, step, Wording { language, ..NUMERALS }));
    }
}

#[test]
fn notation_is_as_the_forums_write_it() {
    use crate::engine::logic::{Bond, Bridge, Linked, Node, Subset};
    let (position, cell) = (Position::new(&crate::engine::Grid::empty(Size::Nine)), Cell::at);
    let digit = |value| crate::engine::Digit::new(value).unwrap();
    let node = |value, cells: &[Cell]| Node { digit: digit(value), cells: cells.to_vec() };
    let pair =
        Subset { house: House::Row(3), cells: vec![cell(3, 6)], digits: [digit(3), digit(5)].into_iter().collect() };
    let bridges = vec![
        Bridge {
            from: node(5, &[cell(0, 0), cell(0, 1)]),
            to: node(5, &[cell(0, 6)]),
            bond: Bond::House(House::Row(0)),
        },
        Bridge { from: node(5, &[cell(3, 6)]), to: node(3, &[cell(3, 6)]), bond: Bond::Set(pair) },
    ];
    let remove = [cell(3, 1), cell(4, 1)].map(|cell| Candidate { cell, digit: digit(3) }).to_vec();
    let evidence = Evidence::Linked(Linked { bridges, is_loop: false });
    let step =
        Step { technique: Technique::GroupedChain, place: None, remove, evidence, ..solved_steps()[0].1.clone() };
    assert_eq!(
        in_notation(&step, &position, Language::English),
        "Grouped chain: (5)r1c12=(5)r1c7-(5=3)r4c7 => r45c2<>3"
    );
    assert_eq!(notation::cells(&[cell(0, 0), cell(0, 11), cell(10, 0)]), "r1c1,r1c12,r11c1");
    for (position, step) in solved_steps().iter().step_by(7) {
        let frames = explain_in_notation(step, position, NUMERALS).why;
        assert!(frames.iter().all(|frame| frame.text.chars().count() <= outline::MOST_CHARACTERS));
    }
}
