//! All the solving. It runs in a Web Worker, but is plain Rust: a request in, replies out.

pub mod browse;
mod film;
mod play;
mod protocol;
mod timeline;

pub use film::*;
pub use play::{Answer, Task, Verdict};
pub use protocol::{Outbox, Reply, Request, decode, encode};

use protocol::Result;
use timeline::Timeline;

/// Keeps what it has worked out for the film that was last asked for.
pub struct Service {
    /// Gives the time in milliseconds.
    clock: fn() -> f64,
    timeline: Option<Timeline>,
}

impl Service {
    pub fn new(clock: fn() -> f64) -> Self {
        Self {
            clock,
            timeline: None,
        }
    }

    /// Sends any replies that tell of progress, and then one that ends the request.
    pub fn answer(&mut self, request: Request, send: impl Outbox) {
        let reply = self.work(request, send.clone());
        send(reply.unwrap_or_else(|error| Reply::Failed(format!("That did not work: {error}."))));
    }

    fn work(&mut self, request: Request, send: impl Outbox) -> Result<Reply> {
        match request {
            Request::Play(task) => play::answer(task).map(Reply::Play),
            Request::Browse(query) => browse::answer(query, self.clock, send).map(Reply::Browse),
            Request::WarmUp => browse::warm_up(),
            Request::Clues { size, seed } => timeline::puzzle_clues(size, seed).map(Reply::Clues),
            Request::Frame { film, step } => {
                let timeline = match self.timeline.take() {
                    Some(timeline) if timeline.film == film => timeline,
                    _ => {
                        let (timeline, overview) = Timeline::record(film)?;
                        send(Reply::Overview(overview));
                        timeline
                    }
                };
                let frame = self.timeline.insert(timeline).frame(step);
                Ok(Reply::Frame(Box::new(frame)))
            }
        }
    }
}
