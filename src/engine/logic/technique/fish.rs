//! X-wing, swordfish and jellyfish: some lines use up a digit in as many crossing lines.

use super::unions::each_union;
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Fish, Step, Technique};
use crate::engine::{CellSet, DigitSet, House, bits};

type Line = fn(u8) -> House;

pub(in crate::engine::logic) fn find<const COUNT: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][COUNT - 2];
    let directions: [(Line, Line); 2] = [(House::Row, House::Column), (House::Column, House::Row)];
    let lines = |line: Line, mask| bits(mask).map(|index| line(index as u8)).collect::<Vec<_>>();
    let area = |lines: &[House]| lines.iter().fold(CellSet::EMPTY, |area, &line| area | survey.topology.area(line));
    for digit in survey.size.digits() {
        for (base, cover) in directions {
            let spots = std::array::from_fn(|index| survey.spots(base(index as u8))[digit.index()]);
            each_union(&spots, COUNT, COUNT, |bases, covers| {
                let removes_nothing = bits(!bases).all(|other| spots[other] & covers == 0);
                if removes_nothing {
                    return GO_ON;
                }
                let fish = Fish { digit, bases: lines(base, bases), covers: lines(cover, covers) };
                let remove = survey.among(area(&fish.covers) - area(&fish.bases), DigitSet::only(digit));
                finds.offer(Step::removing(technique, remove, Evidence::Fish(fish)))
            })?;
        }
    }
    GO_ON
}
