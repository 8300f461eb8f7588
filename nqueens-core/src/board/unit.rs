/// Squares that must hold a fixed number of queens between them. All are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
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
}
