//! Asking the worker for a puzzle, a hint or a solution.

use super::Play;
use crate::game::{Ending, Position};
use crate::worker::{Answer, Reply, Request, Task};

impl Play {
    pub(super) fn ask(&mut self, task: Task) {
        self.stop_thinking();
        self.is_thinking = true;
        self.status.reveal();
        self.solver.send(&Request::Play(task));
    }

    /// A hint, and whatever the worker is doing, are about the position that is being left.
    pub(super) fn forget_help(&mut self) {
        (self.hint, self.is_warned) = (None, false);
        self.stop_thinking();
    }

    pub(super) fn stop_thinking(&mut self) {
        if std::mem::take(&mut self.is_thinking) {
            self.solver.stop();
        }
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        self.is_thinking = false;
        self.status.reveal();
        let failure = match reply {
            Reply::Play(answer) => self.accept(answer).err(),
            Reply::Failed(message) => Some(message),
            _ => None,
        };
        if let Some(message) = failure {
            self.solver.stop();
            self.status.say(message);
        }
    }

    fn accept(&mut self, answer: Answer) -> Result<(), String> {
        let read = |text: &str| {
            Position::from_text(text).map_err(|problem| format!("That did not work: {problem}."))
        };
        match answer {
            Answer::Puzzle { position, news } => self.start(read(&position)?, &news),
            Answer::Solution { position, news } => {
                let position = read(&position)?;
                self.session
                    .change(|game| _ = game.score.ending.get_or_insert(Ending::Shown));
                self.set(position, &news);
            }
            Answer::Hint(hint) => {
                if self.hint.as_ref() != Some(&hint) {
                    self.session
                        .change(|game| game.score.hints += u64::from(game.is_timed()));
                }
                self.status.say(&hint.text);
                self.hint = Some(hint);
            }
            Answer::Refusal(reason) => self.status.say(reason),
            Answer::Grade(_) | Answer::Draft { .. } => {}
        }
        Ok(())
    }
}
