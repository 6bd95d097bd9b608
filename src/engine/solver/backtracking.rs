use crate::engine::{Candidate, Cell, Digit, Grid};

/// One visible step of [`Backtracking`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trace {
    /// The smallest digit not yet tried that fits went into the first empty cell.
    Try(Candidate),
    /// No digit fits this cell, or none is left to try.
    DeadEnd(Cell),
    /// The latest guess, in this cell, was rubbed out.
    Back(Cell),
}

/// Textbook backtracking, one step at a time, to be watched.
///
/// It ends at the first solution, or with the grid as it began if there is none. That can take billions of steps.
#[derive(Debug, Clone)]
pub(crate) struct Backtracking {
    grid: Grid,
    /// The cells that were empty at the start; the first `filled` of them hold guesses.
    open: Vec<Cell>,
    filled: usize,
    next: Next,
    steps: u64,
}

#[derive(Debug, Clone, Copy)]
enum Next {
    TryAbove(Option<Digit>),
    StepBack,
}

impl Backtracking {
    /// A grid whose digits clash has no steps.
    pub(crate) fn new(grid: &Grid) -> Self {
        let open = grid.size().cells().filter(|&cell| grid.get(cell).is_none()).collect();
        let next = if grid.clashes().is_empty() { Next::TryAbove(None) } else { Next::StepBack };
        Self { grid: grid.clone(), open, filled: 0, next, steps: 0 }
    }

    /// The grid with the guesses that stand now.
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many steps have been taken.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    fn try_above(&mut self, tried: Option<Digit>) -> Option<Trace> {
        let cell = *self.open.get(self.filled)?;
        let Some(digit) = self.grid.fitting(cell).iter().find(|&digit| Some(digit) > tried) else {
            self.next = Next::StepBack;
            return Some(Trace::DeadEnd(cell));
        };
        self.grid.set(cell, Some(digit));
        self.filled += 1;
        self.next = Next::TryAbove(None);
        Some(Trace::Try(Candidate { cell, digit }))
    }

    fn step_back(&mut self) -> Option<Trace> {
        self.filled = self.filled.checked_sub(1)?;
        let cell = self.open[self.filled];
        self.next = Next::TryAbove(self.grid.get(cell));
        self.grid.set(cell, None);
        Some(Trace::Back(cell))
    }
}

impl Iterator for Backtracking {
    type Item = Trace;

    fn next(&mut self) -> Option<Trace> {
        let trace = match self.next {
            Next::TryAbove(tried) => self.try_above(tried),
            Next::StepBack => self.step_back(),
        }?;
        self.steps += 1;
        Some(trace)
    }
}
