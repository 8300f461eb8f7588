use crate::{Control, Stopped};

/// Work between two looks at the [`Control`]: about a millisecond.
const WORK_PER_CHECK: u64 = 1 << 17;

/// Counts a search's nodes, which it reports, and its work (roughly, cells looked at), which
/// paces the looks at the [`Control`] alike on small and on large boards.
#[derive(Clone, Debug)]
pub(super) struct Meter {
    control: Control,
    nodes: u64,
    work: u64,
    next_check: u64,
}

impl Meter {
    pub(super) fn new(control: &Control) -> Self {
        Self {
            control: control.clone(),
            nodes: 0,
            work: 0,
            next_check: WORK_PER_CHECK,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    #[inline]
    pub(super) fn visit(&mut self, nodes: usize, work_each: usize) -> Result<(), Stopped> {
        self.nodes += nodes as u64;
        self.spend(nodes * work_each)
    }

    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work as u64;
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.work + WORK_PER_CHECK;
        self.control.report(self.nodes.into(), None);
        self.control.check()
    }
}
