//! Fish with fins or boxes, colouring, and Sue de Coq.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::{Figure, Link, Role};
use crate::engine::logic::{Cluster, Colouring, Fish, Subset, SueDeCoq, Upshot};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::words::say;

impl Teller<'_> {
    pub(super) fn finned(&self, fish: &Fish, fins: &[Cell]) -> Explanation {
        let (digit, only) = (self.digit(fish.digit), DigitSet::only(fish.digit));
        let (lines, crossing) = (self.within_each(&fish.bases), self.within_each(&fish.covers));
        let look = self.look_in(&fish.bases, say!(self.language, "hint-look-fish", digit = &digit, lines = &lines));
        let mut figure = self.pattern_in(&fish.bases, fins, only);
        let places: Vec<Cell> = fish.bases.iter().flat_map(|&base| self.topology.cells_of(base)).collect();
        self.mark(&mut figure, &places, only, Role::On);
        if fins.is_empty() {
            let text = say!(self.language, "hint-odd-fish", digit = digit, lines = lines, crossing = crossing);
            return Explanation { look, why: vec![self.conclude(text, figure)] };
        }
        let (count, cells) = (fins.len(), self.at_each(fins));
        let text = say!(
            self.language,
            "hint-fins",
            count = count,
            cells = cells,
            digit = &digit,
            lines = lines,
            crossing = crossing
        );
        let end = [say!(self.language, "hint-fin-or-fish", digit = digit), self.every_case()].join(" ");
        let covered = Figure { houses: fish.covers.clone(), ..figure.clone() };
        Explanation { look, why: vec![Frame::new(text, figure), self.conclude(end, covered)] }
    }

    /// Its first team is drawn as false, and its second as true.
    fn draw_cluster(&self, figure: &mut Figure, cluster: &Cluster, digit: Digit) {
        self.mark(figure, &cluster.teams[0], DigitSet::only(digit), Role::Off);
        self.mark(figure, &cluster.teams[1], DigitSet::only(digit), Role::On);
        let end = |cells: &[Cell]| Candidate { cell: cells[0], digit };
        figure.links.extend(cluster.links.iter().map(|link| Link {
            from: end(&link.from),
            to: end(&link.to),
            strong: true,
        }));
    }

    pub(super) fn colouring(&self, Colouring { digit, clusters, upshot }: &Colouring) -> Explanation {
        let (name, mut figure, mut why) = (self.digit(*digit), self.with_candidates(), Vec::new());
        let houses_of = |cluster: &Cluster| -> Vec<House> { cluster.links.iter().map(|link| link.house).collect() };
        for (cluster, team) in clusters.iter().zip([1, 3]) {
            let mut own = Figure { houses: houses_of(cluster), ..self.with_candidates() };
            self.draw_cluster(&mut own, cluster, *digit);
            self.draw_cluster(&mut figure, cluster, *digit);
            let lines = self.within_each(&own.houses);
            let text = say!(self.language, "hint-teams", digit = &name, lines = lines, team = team, other = team + 1);
            why.push(Frame::new(text, own.clone()));
            for (cells, team) in cluster.teams.iter().zip(team..) {
                let text = say!(self.language, "hint-team", team = team, cells = self.at_each(cells));
                why.push(Frame::new(text, Figure { cells: cells.clone(), houses: Vec::new(), ..own.clone() }));
            }
        }
        if let Upshot::Wrap(cells) | Upshot::Clash(cells) = *upshot {
            let [from, to] = cells.map(|cell| Candidate { cell, digit: *digit });
            figure.links.push(Link { from, to, strong: false });
            figure.cells = CellSet::from_iter(cells).to_vec();
        }
        let cells = self.at_each(&figure.cells);
        let end = match upshot {
            Upshot::Trap => self.every_case(),
            Upshot::Wrap(_) => say!(self.language, "hint-team-wraps", cells = cells, digit = &name),
            Upshot::Clash(_) => {
                [say!(self.language, "hint-teams-clash", cells = cells, digit = &name), self.every_case()].join(" ")
            }
            Upshot::Cornered => say!(self.language, "hint-team-cornered"),
        };
        why.push(self.conclude(end, figure));
        Explanation {
            look: self.look_in(&houses_of(&clusters[0]), say!(self.language, "hint-look-colouring", digit = name)),
            why,
        }
    }

    pub(super) fn sue_de_coq(&self, SueDeCoq { crossing, line, in_box }: &SueDeCoq) -> Explanation {
        let digits_of =
            |cells: &[Cell]| cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.position.candidates(cell));
        let (shared, houses) = (digits_of(crossing), [line.house, in_box.house]);
        let (house, cover) = (self.within(line.house), self.within(in_box.house));
        let look = say!(self.language, "hint-look-crossing", house = &house, cover = &cover);
        let (cells, all, count) = (self.at_each(crossing), self.wording.one_of(shared), shared.len() - crossing.len());
        let start = say!(self.language, "hint-crossing", cells = cells, all = all, count = count);
        let share = |set: &Subset| {
            let own = digits_of(&set.cells);
            let (count, all) = (set.cells.len() - (own - shared).len(), self.wording.one_of(own));
            let text =
                say!(self.language, "hint-crossing-share", count = count, cells = self.at_each(&set.cells), all = all);
            Frame::new(text, self.pattern_in(&[set.house], &set.cells, shared))
        };
        let (digits, others) = (self.wording.all_of(line.digits), self.wording.all_of(in_box.digits));
        let end =
            say!(self.language, "hint-crossing-end", digits = digits, house = house, others = others, cover = cover);
        let whole = self.pattern_in(
            &houses,
            &[&crossing[..], &line.cells, &in_box.cells].concat(),
            line.digits | in_box.digits,
        );
        Explanation {
            look: Frame::new(look, self.pattern_in(&houses, crossing, DigitSet::EMPTY)),
            why: vec![
                Frame::new(start, self.pattern(crossing, shared)),
                share(line),
                share(in_box),
                self.conclude(end, whole),
            ],
        }
    }
}
