//! The times, file by file and family by family. The first program is nqueens.

use std::collections::BTreeMap;
use std::time::Duration;

const CELL_WIDTH: usize = 22;

pub struct Table {
    programs: Vec<String>,
    label_width: usize,
    cap: Duration,
    families: BTreeMap<String, Vec<Total>>,
}

#[derive(Clone, Copy, Default)]
struct Total {
    seconds: f64,
    capped: usize,
}

impl Table {
    pub fn new<'a>(
        peers: &[(String, String)],
        files: impl Iterator<Item = &'a str>,
        cap: Duration,
    ) -> Self {
        let rivals = peers.iter().map(|(name, _)| name.clone());
        Self {
            programs: ["nqueens".to_owned()].into_iter().chain(rivals).collect(),
            label_width: files.map(str::len).fold(CELL_WIDTH, usize::max),
            cap,
            families: BTreeMap::new(),
        }
    }

    pub fn header(&self, title: &str) -> String {
        self.row(title, self.programs.iter().cloned())
    }

    /// Records a file's times, where `None` reached the cap, and returns its row.
    pub fn add(&mut self, family: &str, file: &str, times: &[Option<Duration>]) -> String {
        let totals = self.families.entry(family.to_owned()).or_default();
        totals.resize(times.len(), Total::default());
        let mut cells = Vec::new();
        for (total, time) in totals.iter_mut().zip(times) {
            let seconds = time.unwrap_or(self.cap).as_secs_f64();
            total.seconds += seconds;
            total.capped += usize::from(time.is_none());
            cells.push(format!(
                "{}{seconds:.3}",
                if time.is_none() { ">" } else { "" }
            ));
        }
        self.row(file, cells.into_iter())
    }

    /// Each family's totals, and each total as a multiple of ours.
    pub fn summary(&self) -> String {
        let mut rows = vec![self.header("total seconds")];
        for (family, totals) in &self.families {
            let seconds = totals.iter().map(|total| match total.capped {
                0 => format!("{:.3}", total.seconds),
                capped => format!("({capped} capped) {:.3}", total.seconds),
            });
            rows.push(self.row(family, seconds));
            if totals.len() > 1 {
                let ratio = |total: &Total| format!("{:.1}×", total.seconds / totals[0].seconds);
                rows.push(self.row("  ratio", totals.iter().map(ratio)));
            }
        }
        rows.join("\n")
    }

    /// The number of files on which nqueens reached the cap.
    pub fn unfinished(&self) -> usize {
        self.families.values().map(|totals| totals[0].capped).sum()
    }

    fn row(&self, label: &str, cells: impl Iterator<Item = String>) -> String {
        let cells: String = cells.map(|cell| format!(" {cell:>CELL_WIDTH$}")).collect();
        format!("{label:<width$}{cells}", width = self.label_width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn families_are_totalled_with_capped_runs_at_the_cap() {
        let peers = [("rival".to_owned(), String::new())];
        let mut table = Table::new(&peers, [].into_iter(), Duration::from_secs(20));
        let seconds = |count| Some(Duration::from_secs(count));
        table.add("diag", "diag-1", &[seconds(1), seconds(10)]);
        table.add("diag", "diag-2", &[seconds(2), None]);
        table.add("nqc", "nqc.3", &[None, seconds(10)]);
        assert_eq!(
            Vec::from_iter(table.summary().split_whitespace()).join(" "),
            "total seconds nqueens rival diag 3.000 (1 capped) 30.000 ratio 1.0× 10.0× \
             nqc (1 capped) 20.000 10.000 ratio 1.0× 0.5×"
        );
        assert_eq!(table.unfinished(), 1);
    }
}
