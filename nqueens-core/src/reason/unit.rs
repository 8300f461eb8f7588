use std::fmt;

/// Squares that must hold a fixed number of queens between them. All are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A region of a [`RegionPuzzle`](crate::regions::RegionPuzzle).
    Region(usize),
}

impl Unit {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Region(_) => "region",
        }
    }

    /// A line's number, or a region's label.
    pub(crate) fn name(self, labels: &[String]) -> String {
        match self {
            Self::Region(region) if region < labels.len() => labels[region].clone(),
            Self::Row(index) | Self::Column(index) | Self::Region(index) => index.to_string(),
        }
    }
}

/// A row or a column, from 0. Each needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Column(col) => write!(f, "column {col}"),
        }
    }
}

impl From<Line> for Unit {
    fn from(line: Line) -> Self {
        match line {
            Line::Row(row) => Self::Row(row),
            Line::Column(col) => Self::Column(col),
        }
    }
}
