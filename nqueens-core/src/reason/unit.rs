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
