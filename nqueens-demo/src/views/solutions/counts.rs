//! A board's total and unique counts. A long count is cut into shards, for all the cores.

use yew::prelude::*;

use super::crew::{Crew, Message};
use super::wording::duration;
use crate::browser;
use crate::components::controls::figure;
use crate::notation::{counted, grouped};
use crate::worker::browse::{Answer, Board, Query};

/// With fewer free rows, a count is over before more workers could start.
const LEAST_ROWS_TO_SHARE: usize = 17;
/// Several, so that a slow core takes fewer, and Stop loses only those under way.
const SHARDS_A_WORKER: usize = 4;

#[derive(Clone, Default)]
pub struct Counted {
    pub all: Option<u64>,
    pub unique: Option<u64>,
    /// How the total was counted, as a sentence.
    caption: String,
}

/// The finished counts, which may have taken minutes.
#[derive(Default)]
struct Finished(Vec<(Board, Counted)>);

pub struct Counts {
    board: Board,
    pub counted: Counted,
    crew: Crew,
    /// Of the shards so far.
    sum: u64,
    /// The milliseconds that each worker has spent on them.
    worked: Vec<u64>,
}

impl Counts {
    pub fn start(board: Board, send: Callback<Message>) -> Self {
        let is_long = board.free_rows() >= LEAST_ROWS_TO_SHARE;
        let workers = if is_long { Crew::largest() } else { 1 };
        let shards = if is_long {
            workers * SHARDS_A_WORKER
        } else {
            1
        } as u64;
        let shard = |shard| Query::Count {
            board: board.clone(),
            shard,
            shards,
        };
        let mut crew = Crew::new(send);
        let finished = browser::kept::<Finished>();
        let finished = &finished.borrow().0;
        let known = finished.iter().find(|(other, _)| *other == board);
        if known.is_none() {
            crew.ask((0..shards).map(shard).collect());
        }
        Self {
            counted: known.map(|(_, known)| known.clone()).unwrap_or_default(),
            board,
            crew,
            sum: 0,
            worked: vec![0; workers],
        }
    }

    pub fn update(&mut self, message: Message) {
        let worker = message.0.unwrap_or_default();
        match self.crew.handle(message) {
            Some((_, Answer::Unique(count))) => {
                self.counted.unique = Some(count);
                self.finish();
            }
            Some((
                _,
                Answer::Counted {
                    count,
                    milliseconds,
                },
            )) => {
                self.sum += count;
                self.worked[worker] += milliseconds;
                if self.crew.is_done() {
                    self.take_total();
                }
            }
            _ => {}
        }
    }

    fn take_total(&mut self) {
        let time = duration(self.worked.iter().copied().max().unwrap_or(0));
        let cores = counted(self.worked.len() as u64, "core");
        self.counted.caption = format!("Counted on this device in {time}, using {cores}.");
        self.counted.all = Some(self.sum);
        if self.board.given.is_empty() {
            let (size, total) = (self.board.size, self.sum);
            self.crew.ask(vec![Query::Unique { size, total }]);
        } else {
            self.finish();
        }
    }

    fn finish(&mut self) {
        self.crew.dismiss();
        let entry = (self.board.clone(), self.counted.clone());
        browser::kept::<Finished>().borrow_mut().0.push(entry);
    }

    pub fn view(&self) -> Html {
        let is_running = self.crew.is_running();
        let unknown = if is_running { "…" } else { "?" };
        let count = |name, count: Option<u64>| {
            figure(name, count.map_or_else(|| unknown.into(), grouped), "")
        };
        html! {
            <div class="counts">
                <dl class="figures">
                    if self.board.given.is_empty() {
                        { count("Total", self.counted.all) }
                        { count("Unique", self.counted.unique) }
                    } else {
                        { count("With your queens", self.counted.all) }
                    }
                </dl>
                if let Some(notice) = self.crew.halt_notice() {
                    { notice }
                } else {
                    <p class="aside" role="status">
                        { if is_running { "Counting…" } else { &self.counted.caption } }
                    </p>
                }
                { self.crew.progress("Counting") }
            </div>
        }
    }
}
