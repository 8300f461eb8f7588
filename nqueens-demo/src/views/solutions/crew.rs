//! A worker for each core. They take the queries of a list in turn, and are stopped together.

use std::collections::VecDeque;

use yew::prelude::*;

use super::job::{self, Event, Job};
use crate::browser;
use crate::worker::browse::{Answer, Query};

const MOST_WORKERS: usize = 32;

/// An event for one worker, by its place, or for all.
pub type Message = (Option<usize>, Event);

pub struct Crew {
    jobs: Vec<Job>,
    waiting: VecDeque<Query>,
    asked: u32,
    answered: u32,
    send: Callback<Message>,
}

impl Crew {
    pub fn largest() -> usize {
        browser::cores().min(MOST_WORKERS)
    }

    pub fn new(send: Callback<Message>) -> Self {
        Self {
            jobs: Vec::new(),
            waiting: VecDeque::new(),
            asked: 0,
            answered: 0,
            send,
        }
    }

    /// Gives up any earlier queries.
    pub fn ask(&mut self, queries: Vec<Query>) {
        (self.asked, self.answered) = (queries.len() as u32, 0);
        self.waiting = queries.into();
        let workers = self.waiting.len().min(Self::largest());
        self.jobs.truncate(workers);
        for place in self.jobs.len()..workers {
            let mut job = Job::new(self.send.reform(move |event| (Some(place), event)));
            job.solver.warm_up();
            self.jobs.push(job);
        }
        for (job, query) in self.jobs.iter_mut().zip(self.waiting.drain(..workers)) {
            job.ask(query);
        }
    }

    /// Ends the workers.
    pub fn dismiss(&mut self) {
        self.ask(Vec::new());
    }

    /// Gives any answer that the message brings, after the query that it is for.
    pub fn handle(&mut self, (place, event): Message) -> Option<(Query, Answer)> {
        let Some(place) = place else {
            for job in &mut self.jobs {
                job.handle(match event {
                    Event::Stop => Event::Stop,
                    _ => Event::GoOn,
                });
            }
            return None;
        };
        let job = self.jobs.get_mut(place)?;
        let query = job.query.clone()?;
        let answer = job.handle(event)?;
        job.solver.keep_warm();
        self.answered += 1;
        if let Some(next) = self.waiting.pop_front() {
            job.ask(next);
        }
        Some((query, answer))
    }

    pub fn is_done(&self) -> bool {
        self.answered == self.asked
    }

    pub fn is_running(&self) -> bool {
        self.jobs.iter().any(Job::is_running)
    }

    /// The progress of all, in the tray.
    pub fn progress(&self, activity: &'static str) -> Html {
        let mut under_way = self.jobs.iter().filter_map(|job| job.permille).peekable();
        let is_slow = self.asked > 1 || under_way.peek().is_some();
        job::in_tray(if is_slow && self.is_running() {
            let permille = (1000 * self.answered + under_way.sum::<u32>()) / self.asked;
            job::progress(activity, permille.min(999), &self.to_all())
        } else {
            Html::default()
        })
    }

    /// Why no worker is running, if there is work left.
    pub fn halt_notice(&self) -> Option<Html> {
        let reason = self.jobs.iter().find_map(|job| job.halt.as_deref())?;
        (!self.is_running()).then(|| job::halted(reason, &self.to_all()))
    }

    fn to_all(&self) -> Callback<Event> {
        self.send.reform(|event| (None, event))
    }
}
