//! Takes out cells that a fullest board can do without.
//!
//! A cell *dominates* one that it attacks if that one attacks all its other victims too. A queen
//! on the dominated cell could then always move to the other, so ruling it out loses boards, but
//! never the last one of any size. Sparse boards mostly fall apart under this rule.

use super::position::Position;
use crate::Stopped;
use crate::solve::meter::Meter;

/// A queen attacks at most two cells of a line that she is not on. So of a dominating cell's four
/// lines, three hold no more than this many open cells, itself included.
const SHORT_LINE: u32 = 3;

/// Rules out dominated cells, and puts queens on those that attack none, until none is left.
pub(super) fn reduce(position: &mut Position, meter: &mut Meter) -> Result<(), Stopped> {
    let mut counts = vec![0; position.grid().line_count()];
    for cell in position.open_cells() {
        for line in position.grid().lines(cell) {
            counts[line] += 1;
        }
    }
    let (mut victims, mut dominated) = (Vec::new(), Vec::new());
    loop {
        let open_before = position.open_count();
        meter.tick(position.grid().cell_count())?;
        for cell in 0..position.grid().cell_count() as u32 {
            if !position.is_open(cell) {
                continue;
            }
            let (grid, lines) = (position.grid(), position.grid().lines(cell));
            let is_long = |line: usize| counts[line] > SHORT_LINE;
            let long_lines = lines.into_iter().filter(|&line| is_long(line)).count();
            if long_lines > 1 {
                continue;
            }
            victims.clear();
            for line in lines {
                meter.tick(2 * grid.members(line).len())?;
                victims.extend(position.open_in(line).filter(|&other| other != cell));
            }
            let attacks_all = |&one: &u32| victims.iter().all(|&other| grid.share_line(one, other));
            dominated.extend(victims.iter().copied().filter(attacks_all));
            let is_alone = dominated.len() == victims.len();
            for cell in dominated.drain(..) {
                position.rule_out(cell);
                for line in position.grid().lines(cell) {
                    counts[line] -= 1;
                }
            }
            if is_alone {
                position.place(cell);
            }
        }
        if position.open_count() == open_before {
            return Ok(());
        }
    }
}
