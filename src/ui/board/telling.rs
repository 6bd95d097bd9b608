//! A board in words, for a screen reader.

use super::scene::Scene;
use crate::engine::figure::{Figure, Role};
use crate::engine::{Candidate, Cell, Digit, DigitSet, House};
use crate::words::{Tell, Wording, say, within};

/// What is said of a cell after its place, in this order. Whatever else is drawn on a cell adds a clause here.
const CLAUSES: &[fn(&Scene<'_>, Cell) -> Option<String>] =
    &[content, fixity, notes, corner_marks, fault, colours, links, tint, part_in_figure, marked_notes];

/// A longer list of places is more than the ear can hold. Each cell still tells its own part.
const MOST_PLACES: usize = 9;

impl Scene<'_> {
    fn wording(&self) -> Wording {
        self.look.wording(self.board.size())
    }

    pub(super) fn tell_cell(&self, place: &str, cell: Cell) -> String {
        let clauses: Vec<_> = CLAUSES.iter().filter_map(|clause| clause(self, cell)).collect();
        say!(self.look.language, "reader-entry", name = place, content = clauses.join(", "))
    }

    /// Every cell in order. A box pauses after each of its rows.
    pub(super) fn tell_house(&self, house: House) -> String {
        let cells: Vec<Cell> = self.board.topology().cells_of(house).collect();
        let listed =
            |cells: &[Cell]| cells.iter().filter_map(|&cell| content(self, cell)).collect::<Vec<_>>().join(", ");
        let is_one_run = |one: &Cell, next: &Cell| !matches!(house, House::Box(_)) || one.row() == next.row();
        let runs: Vec<_> = cells.chunk_by(is_one_run).map(listed).collect();
        let name = within(house, self.board.topology(), self.look.language);
        say!(self.look.language, "reader-entry", name = name, content = runs.join("; "))
    }

    pub(super) fn tell_digit(&self, digit: Digit) -> String {
        let (language, name) = (self.look.language, self.wording().digit(digit));
        let cells = self.board.squares().filter(|(_, square)| square.digit == Some(digit)).map(|(cell, _)| cell);
        match cells.collect::<Vec<_>>()[..] {
            [] => say!(language, "reader-nowhere", digit = name),
            ref cells => say!(language, "reader-entry", name = name, content = self.places(cells)),
        }
    }

    /// Where the signs are that the strip's words point at.
    pub(super) fn tell_signs(&self) -> Vec<String> {
        let (language, blank) = (self.look.language, Figure::default());
        let figure = self.figure.as_deref().unwrap_or(&blank);
        let flagged: Vec<_> = self.board.squares().filter(|(_, square)| square.flagged).map(|(cell, _)| cell).collect();
        let marked: Vec<_> = figure.cells.iter().copied().filter(|&cell| Some(cell) != figure.target).collect();
        let places = |cells: &[Cell]| (1..=MOST_PLACES).contains(&cells.len()).then(|| self.places(cells));
        let shaded = figure.houses.iter().map(|&house| within(house, self.board.topology(), language));
        let shaded = shaded.reduce(|houses, house| format!("{houses}; {house}"));
        let signs = [
            shaded.map(|places| say!(language, "reader-shaded-at", places = places)),
            places(figure.target.as_slice()).map(|places| say!(language, "reader-target-at", places = places)),
            places(&marked).map(|places| say!(language, "reader-marked-at", places = places)),
            places(&figure.ringed).map(|places| say!(language, "reader-ringed-at", places = places)),
            places(&figure.crossed).map(|places| say!(language, "reader-crossed-at", places = places)),
            (!flagged.is_empty()).then(|| say!(language, "reader-flagged-at", places = self.places(&flagged))),
        ];
        signs.into_iter().flatten().collect()
    }

    fn places(&self, cells: &[Cell]) -> String {
        let at =
            |cell: &Cell| say!(self.look.language, "hint-at-cell", row = cell.row() + 1, column = cell.column() + 1);
        cells.iter().map(at).collect::<Vec<_>>().join("; ")
    }
}

fn content(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let digit = scene.board.square(cell).digit;
    Some(digit.map_or_else(|| say!(scene.look.language, "reader-empty"), |digit| scene.wording().digit(digit)))
}

fn fixity(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let (square, language) = (scene.board.square(cell), scene.look.language);
    let given = square.given.then(|| say!(language, "reader-given"));
    given.or_else(|| square.locked.then(|| say!(language, "reader-locked")))
}

fn notes(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let notes =
        Some(scene.notes(cell)).filter(|notes| !notes.is_empty() && scene.board.square(cell).digit.is_none())?;
    Some(say!(
        scene.look.language,
        "reader-notes",
        count = notes.iter().count(),
        digits = scene.wording().all_of(notes)
    ))
}

fn corner_marks(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let marks = Some(scene.corner(cell)).filter(|marks| !marks.is_empty())?;
    Some(say!(scene.look.language, "reader-corner", digits = scene.wording().all_of(marks)))
}

fn colours(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let (markup, language) = (scene.markup()?, scene.look.language);
    let of_note = |digit| {
        let colour = markup.note_colour(Candidate { cell, digit })?.tell(language);
        Some(say!(language, "reader-note-colour", digit = scene.wording().digit(digit), colour = colour))
    };
    let own = markup.cell_colour(cell).map(|colour| colour.tell(language));
    own.into_iter().chain(scene.notes(cell).iter().filter_map(of_note)).reduce(|all, next| format!("{all}, {next}"))
}

fn links(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let tell = |([one, other], is_strong): ([Candidate; 2], bool)| {
        let (from, to) = [(one, other), (other, one)].into_iter().find(|(from, _)| from.cell == cell)?;
        let ([from, digit], place) = ([from, to].map(|end| scene.wording().digit(end.digit)), scene.places(&[to.cell]));
        Some(say!(
            scene.look.language,
            "reader-link",
            from = from,
            to = digit,
            place = place,
            kind = if is_strong { "strong" } else { "weak" }
        ))
    };
    scene.links().filter_map(tell).reduce(|all, next| format!("{all}, {next}"))
}

fn tint(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    scene.tinted.contains(cell).then(|| say!(scene.look.language, "reader-shaded"))
}

/// Only what the eye is shown: a player who has switched clashes off is not told of them.
fn fault(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let (square, language) = (scene.board.square(cell), scene.look.language);
    let is_twin = |&peer: &Cell| square.digit.is_some() && scene.board.square(peer).digit == square.digit;
    let twins: Vec<_> = scene.board.topology().peers(cell).iter().filter(is_twin).collect();
    match scene.errors.contains(&cell) {
        true if !twins.is_empty() => Some(say!(language, "reader-clash", places = scene.places(&twins))),
        is_error => (is_error || square.flagged).then(|| say!(language, "reader-wrong")),
    }
}

fn part_in_figure(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let (figure, language) = (scene.figure.as_deref()?, scene.look.language);
    let is_shaded = scene.board.topology().houses_of(cell).iter().any(|house| figure.houses.contains(house));
    Some(match cell {
        _ if figure.target == Some(cell) => say!(language, "reader-target"),
        _ if figure.crossed.contains(&cell) => say!(language, "reader-crossed"),
        _ if figure.ringed.contains(&cell) => say!(language, "reader-ringed"),
        _ if figure.cells.contains(&cell) => say!(language, "reader-marked"),
        _ if is_shaded => say!(language, "reader-shaded"),
        _ => return None,
    })
}

fn marked_notes(scene: &Scene<'_>, cell: Cell) -> Option<String> {
    let (figure, language) = (scene.figure.as_deref()?, scene.look.language);
    let with = |roles: [Role; 2]| {
        let marks = figure.marks.iter().filter(|(mark, role)| mark.cell == cell && roles.contains(role));
        let digits: DigitSet = marks.map(|(mark, _)| mark.digit).collect();
        (!digits.is_empty()).then(|| scene.wording().all_of(digits))
    };
    let marked = with([Role::On, Role::Placed]).map(|digits| say!(language, "reader-notes-marked", digits = digits));
    let struck = with([Role::Off, Role::Removed]).map(|digits| say!(language, "reader-notes-struck", digits = digits));
    marked.into_iter().chain(struck).reduce(|marked, struck| format!("{marked}, {struck}"))
}
