//! The worker's jobs for Play and the editor. The core does each; this puts it into the site's
//! words.

mod advice;
mod pasted;
mod puzzles;
mod screenshot;
mod task;

pub use task::{Answer, Task, Verdict};

use std::error::Error;

pub fn answer(task: Task) -> Result<Answer, Box<dyn Error>> {
    match task {
        Task::Puzzle {
            stars,
            size,
            level,
            seed,
        } => puzzles::new(stars, size, level, seed),
        Task::Daily { kind, day } => puzzles::daily(kind, day),
        Task::Hint(position) => advice::hint(&position),
        Task::Complete(position, seed) => advice::complete(&position, seed),
        Task::Grade(draft) => puzzles::grade(&draft.board()?),
        Task::Screenshot {
            rgba,
            width,
            height,
        } => Ok(screenshot::read(&rgba, width, height)),
        Task::Read { text, stars } => Ok(pasted::read(&text, stars)),
    }
}
