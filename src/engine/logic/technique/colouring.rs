//! Colouring: houses with two places for a digit join those places into two teams, of which exactly one is right.

use crate::engine::logic::finds::{Finds, Flow, GO_ON, Rank};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Cluster, Colouring, Evidence, Step, StrongLink, Technique, Upshot};
use crate::engine::{Cell, CellSet, Digit, DigitSet, House};

#[derive(Clone)]
struct Teams {
    links: Vec<(House, [Cell; 2])>,
    cells: [CellSet; 2],
    /// The digit's places that see any cell of each team.
    sights: [CellSet; 2],
}

impl Teams {
    /// Each cluster of a digit, once either way round.
    fn all(survey: &Survey<'_>, digit: Digit) -> Vec<[Self; 2]> {
        let link = |&house: &House| Some((house, survey.places_in(house, digit).to_vec().try_into().ok()?));
        let has_two = |house: &&House| survey.spots(**house)[digit.index()].count_ones() == 2;
        let mut left: Vec<(House, [Cell; 2])> =
            survey.topology.houses().iter().filter(has_two).filter_map(link).collect();
        let mut all = Vec::new();
        while let Some(&(_, [first, _])) = left.first() {
            let (mut links, mut cells) = (Vec::new(), [CellSet::from_iter([first]), CellSet::EMPTY]);
            let team_of = |cells: [CellSet; 2], cell| cells.iter().position(|team| team.contains(cell));
            while let Some(at) = left.iter().position(|(_, ends)| ends.iter().any(|&end| team_of(cells, end).is_some()))
            {
                let (house, [a, b]) = left.remove(at);
                for (from, to) in [(a, b), (b, a)] {
                    if let (Some(team), None) = (team_of(cells, from), team_of(cells, to)) {
                        cells[1 - team].insert(to);
                        links.push((house, [from, to]));
                    }
                }
            }
            let sight = |team: CellSet| team.iter().fold(CellSet::EMPTY, |all, cell| all | survey.topology.peers(cell));
            let sights = cells.map(|team| sight(team) & survey.places(digit));
            let turned = Self { links: links.clone(), cells: [cells[1], cells[0]], sights: [sights[1], sights[0]] };
            all.push([Self { links, cells, sights }, turned]);
        }
        all
    }

    fn evidence(&self) -> Cluster {
        let link = |&(house, [from, to]): &(House, [Cell; 2])| StrongLink { house, from: vec![from], to: vec![to] };
        Cluster { links: self.links.iter().map(link).collect(), teams: self.cells.map(CellSet::to_vec) }
    }
}

/// A cell of each set that see each other.
fn in_sight(survey: &Survey<'_>, these: CellSet, those: CellSet) -> Option<[Cell; 2]> {
    these.iter().find_map(|cell| Some([cell, (survey.topology.peers(cell) & those).iter().next()?]))
}

fn offer(survey: &Survey<'_>, digit: Digit, used: &[&Teams], upshot: Upshot, gone: CellSet, finds: &mut Finds) -> Flow {
    if gone.is_empty() {
        return GO_ON;
    }
    let technique = if used.len() == 1 { Technique::SimpleColouring } else { Technique::MultiColouring };
    let colouring = Colouring { digit, clusters: used.iter().map(|teams| teams.evidence()).collect(), upshot };
    let rank = Rank { rating: technique.base(), length: used.iter().map(|teams| teams.links.len()).sum() };
    let remove = survey.among(gone, DigitSet::only(digit));
    finds.offer_ranked(rank, Step::removing(technique, remove, Evidence::Colouring(colouring)))
}

pub(in crate::engine::logic) fn simple(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for digit in survey.size.digits() {
        // One link alone is pointing or claiming.
        for ways in Teams::all(survey, digit).iter().filter(|[teams, _]| teams.links.len() > 1) {
            for teams in ways {
                if let Some(cells) = in_sight(survey, teams.cells[0], teams.cells[0]) {
                    offer(survey, digit, &[teams], Upshot::Wrap(cells), teams.cells[0], finds)?;
                }
            }
            let Teams { cells, sights, .. } = ways[0];
            offer(survey, digit, &[&ways[0]], Upshot::Trap, (sights[0] & sights[1]) - cells[0] - cells[1], finds)?;
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn multi(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for digit in survey.size.digits() {
        let all = Teams::all(survey, digit);
        for (at, these) in all.iter().enumerate() {
            for (other_at, those) in all.iter().enumerate().filter(|&(other_at, _)| other_at != at) {
                for first in these {
                    if those[0].cells.iter().all(|&team| !(first.sights[0] & team).is_empty()) {
                        offer(survey, digit, &[first, &those[0]], Upshot::Cornered, first.cells[0], finds)?;
                    }
                    for second in those.iter().filter(|_| at < other_at) {
                        if let Some(cells) = in_sight(survey, first.cells[0], second.cells[0]) {
                            let gone = first.sights[1] & second.sights[1];
                            offer(survey, digit, &[first, second], Upshot::Clash(cells), gone, finds)?;
                        }
                    }
                }
            }
        }
    }
    GO_ON
}
