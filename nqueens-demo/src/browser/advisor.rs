//! The worker as Play and the editor use it: one task at a time, and only the latest counts.

use yew::Callback;

use super::solver::{Delivery, Solver};
use crate::worker::{Answer, Reply, Request, Task};

pub struct Advisor {
    solver: Solver,
    is_busy: bool,
}

impl Advisor {
    /// Pass each reply to [`receive`](Self::receive).
    pub fn new(on_reply: Callback<Delivery>) -> Self {
        Self {
            solver: Solver::new(on_reply),
            is_busy: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn ask(&mut self, task: Task) {
        self.stop();
        self.is_busy = true;
        self.solver.send(&Request::Play(task));
    }

    pub fn stop(&mut self) {
        if std::mem::take(&mut self.is_busy) {
            self.solver.stop();
        }
    }

    /// `None` for a reply that was already on its way when its task was stopped.
    pub fn receive(&mut self, reply: Delivery) -> Option<Answer> {
        match reply.open()? {
            _ if !std::mem::take(&mut self.is_busy) => None,
            Reply::Play(answer) => Some(answer),
            Reply::Failed(message) => {
                self.solver.stop();
                Some(Answer::Refusal(message))
            }
            _ => None,
        }
    }
}
