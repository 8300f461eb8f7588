//! A worker's job that may be long: it shows its progress, and can be stopped and taken up again.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::{self, Delivery, SOLVER_FAILED, Solver};
use crate::components::controls::button;
use crate::worker::browse::{Answer, Query};
use crate::worker::{Reply, Request};

pub enum Event {
    Reply(Delivery),
    Stop,
    GoOn,
    SolverLoaded,
}

pub struct Job {
    pub solver: Solver,
    /// What has been asked and not yet answered.
    pub query: Option<Query>,
    /// Why no worker is answering it.
    pub halt: Option<String>,
    /// `None` until the job has lasted long enough to report, and 0 while it cannot tell.
    pub permille: Option<u32>,
    send: Callback<Event>,
    _solver_loads: EventListener,
}

impl Job {
    pub fn new(send: Callback<Event>) -> Self {
        let loaded = send.clone();
        Self {
            solver: Solver::new(send.reform(Event::Reply)),
            query: None,
            halt: None,
            permille: None,
            send,
            _solver_loads: browser::on_solver_loaded(move || loaded.emit(Event::SolverLoaded)),
        }
    }

    pub fn is_running(&self) -> bool {
        self.query.is_some() && self.halt.is_none()
    }

    /// Gives up any earlier query.
    pub fn ask(&mut self, query: Query) {
        if self.is_running() {
            self.solver.stop();
        }
        self.solver.send(&Request::Browse(query.clone()));
        (self.query, self.halt, self.permille) = (Some(query), None, None);
    }

    /// Ends the worker, and forgets the query.
    pub fn end(&mut self) {
        self.solver.stop();
        (self.query, self.halt, self.permille) = (None, None, None);
    }

    pub fn handle(&mut self, event: Event) -> Option<Answer> {
        match event {
            Event::GoOn if self.halt.is_some() => self.go_on(),
            Event::SolverLoaded if self.halt.as_deref() == Some(SOLVER_FAILED) => self.go_on(),
            _ if !self.is_running() => {}
            Event::Stop => self.stop("Stopped.".into()),
            Event::Reply(delivery) => return self.receive(delivery.open()?),
            Event::GoOn | Event::SolverLoaded => {}
        }
        None
    }

    fn receive(&mut self, reply: Reply) -> Option<Answer> {
        match reply {
            Reply::Failed(message) => self.stop(message),
            Reply::Progress { permille } => self.permille = Some(permille),
            Reply::Browse(answer) => {
                if !matches!(answer, Answer::Passed(_)) {
                    (self.query, self.permille) = (None, None);
                }
                return Some(answer);
            }
            _ => {}
        }
        None
    }

    fn stop(&mut self, reason: String) {
        self.solver.stop();
        self.halt = Some(reason);
    }

    fn go_on(&mut self) {
        if let Some(query) = self.query.take() {
            self.ask(query);
        }
    }

    /// Its progress, once it has proved slow.
    pub fn progress(&self, activity: &'static str) -> Html {
        let permille = self.permille.filter(|_| self.is_running());
        let row = |permille| progress(activity, permille, &self.send);
        permille.map(row).unwrap_or_default()
    }

    /// Why it has halted, if it has.
    pub fn halt_notice(&self) -> Html {
        let row = |reason| halted(reason, &self.send);
        self.halt.as_deref().map(row).unwrap_or_default()
    }
}

pub fn progress(activity: &'static str, permille: u32, send: &Callback<Event>) -> Html {
    let value = (permille > 0).then(|| permille.to_string());
    html! {
        <div class="task" role="group" aria-label={activity}>
            <span>{ activity }</span>
            if value.is_some() {
                <progress aria-label={activity} max="1000" {value} />
                <span>{ format!("{}%", permille / 10) }</span>
            } else {
                <progress aria-label={activity} />
            }
            { button("stop", "Stop", true, single_click(send.reform(|_| Event::Stop))) }
        </div>
    }
}

pub fn halted(reason: &str, send: &Callback<Event>) -> Html {
    html! {
        <div class="task halted">
            <span role="alert">{ reason }</span>
            { button("play", "Go on", true, single_click(send.reform(|_| Event::GoOn))) }
        </div>
    }
}

/// Puts a row in the tray at the foot of the window, which is in sight however the page scrolls.
pub fn in_tray(row: Html) -> Html {
    let tray = browser::document().get_element_by_id("tray");
    tray.map(|tray| create_portal(row, tray))
        .unwrap_or_default()
}

/// Ignores the second half of a double click, which lands on whatever the first half put there.
pub fn single_click(onclick: Callback<MouseEvent>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if event.detail() < 2 {
            onclick.emit(event);
        }
    })
}
