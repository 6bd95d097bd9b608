use crate::engine::{Cell, CellSet, Size};

/// What may be done to the pattern of the givens without changing it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Symmetry {
    None,
    /// A half turn.
    #[default]
    Rotational,
    QuarterTurn,
    /// Left for right.
    Mirror,
    /// Top for bottom.
    Flip,
    /// A mirror along the falling diagonal.
    Diagonal,
    AntiDiagonal,
    /// All of those.
    Full,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 8] = [
        Self::None,
        Self::Rotational,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Full,
    ];

    /// The same in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::Full => "full",
        }
    }

    /// The cells that are given together with this one, itself included.
    pub(crate) fn orbit(self, cell: Cell, size: Size) -> CellSet {
        let (row, column) = (cell.row(), cell.column());
        let (up, back) = (size.side() - 1 - row, size.side() - 1 - column);
        let others: &[(usize, usize)] = match self {
            Self::None => &[],
            Self::Rotational => &[(up, back)],
            Self::QuarterTurn => &[(column, up), (up, back), (back, row)],
            Self::Mirror => &[(row, back)],
            Self::Flip => &[(up, column)],
            Self::Diagonal => &[(column, row)],
            Self::AntiDiagonal => &[(back, up)],
            Self::Full => {
                &[(column, up), (up, back), (back, row), (row, back), (up, column), (column, row), (back, up)]
            }
        };
        others.iter().map(|&(row, column)| Cell::at(row, column)).chain([cell]).collect()
    }
}
