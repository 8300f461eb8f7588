//! The total and unique counts of one size, as the worker computes them.

use yew::prelude::*;

use crate::browser::Solver;
use crate::components::controls::{button, figure};
use crate::notation::grouped;
use crate::worker::{Reply, Request};

#[derive(Clone, Copy, Default)]
pub struct Counted {
    pub all: Option<u64>,
    pub distinct: Option<u64>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: usize,
    pub on_count: Callback<Counted>,
}

pub enum Message {
    Start,
    Stop,
    Reply(Reply),
}

enum State {
    Counting,
    Finished,
    Ended(String),
}

pub struct Counts {
    state: State,
    permille: u32,
    /// How the total was counted, as a sentence.
    timing: String,
    counted: Counted,
    solver: Solver,
}

impl Component for Counts {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut solver = Solver::new(ctx.link().callback(Message::Reply));
        solver.warm_up();
        solver.send(&Request::Count(ctx.props().size));
        Self {
            state: State::Counting,
            timing: String::new(),
            permille: 0,
            counted: Counted::default(),
            solver,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Start => *self = Component::create(ctx),
            Message::Stop => {
                self.end(State::Ended(format!("Stopped at {}%.", self.permille / 10)));
            }
            Message::Reply(Reply::Progress { permille }) => self.permille = permille,
            Message::Reply(Reply::Total {
                count,
                milliseconds,
                kernel,
            }) => {
                let time = grouped(milliseconds.max(1));
                self.timing = format!("Counted just now in {time} ms, with {kernel}.");
                self.counted.all = Some(count);
                ctx.props().on_count.emit(self.counted);
            }
            Message::Reply(Reply::Unique(count)) => {
                self.counted.distinct = Some(count);
                ctx.props().on_count.emit(self.counted);
                self.solver.keep_warm();
                self.end(State::Finished);
            }
            Message::Reply(Reply::Failed(message)) => self.end(State::Ended(message)),
            Message::Reply(_) => return false,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let is_counting = matches!(self.state, State::Counting);
        let unknown = if is_counting { "…" } else { "?" };
        let count = |name, count: Option<u64>| {
            figure(name, count.map_or_else(|| unknown.into(), grouped), "")
        };
        let (status, action) = match &self.state {
            State::Counting => {
                let stop = ctx.link().callback(|_| Message::Stop);
                ("Counting…".into(), button("stop", "Stop", true, stop))
            }
            State::Finished => (self.timing.clone(), Html::default()),
            State::Ended(message) => {
                let start = ctx.link().callback(|_| Message::Start);
                (message.clone(), button("reset", "Count again", true, start))
            }
        };
        html! {
            <div class="counts">
                <dl class="figures">
                    { count("Total", self.counted.all) }
                    { count("Unique", self.counted.distinct) }
                </dl>
                <div class="progress">
                    <p role="status">{ status }</p>
                    if is_counting {
                        <progress aria-label="Counting" max="1000" value={self.permille.to_string()} />
                        <span>{ format!("{}%", self.permille / 10) }</span>
                    }
                    { action }
                </div>
            </div>
        }
    }
}

impl Counts {
    fn end(&mut self, state: State) {
        self.solver.stop();
        self.state = state;
    }
}
