//! The draft being painted: each change to it, and the worker's verdict on it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use nqueens_core::Square;
use yew::Callback;

use crate::browser::{self, Advisor, Delivery};
use crate::components::Status;
use crate::game::{Draft, History, Input, Paint, speech};
use crate::route::Route;
use crate::worker::{Answer, Task, Verdict};

/// Grading waits for a pause this long, since a busy worker has to be ended and loaded again.
const PAUSE_MS: u32 = 150;

/// A drag, which is one change however far it goes.
struct Stroke {
    paint: Paint,
    has_changed: bool,
}

pub struct Easel {
    /// It is kept while another view is open.
    pub history: Rc<RefCell<History<Draft>>>,
    pub brush: Paint,
    pub verdict: Option<Verdict>,
    pub status: Status,
    pub advisor: Advisor,
    stroke: Option<Stroke>,
    /// What the last change was, to go before the verdict on it.
    news: String,
    pause: Option<Timeout>,
    on_pause: Callback<()>,
}

impl Easel {
    /// Call [`grade`](Self::grade) on each `on_pause`.
    pub fn new(advisor: Advisor, on_pause: Callback<()>) -> Self {
        let history = browser::kept::<History<Draft>>();
        if history.borrow().states().len() == 1 {
            history.replace(History::new(browser::load_draft().unwrap_or_default()));
        }
        Self {
            history,
            brush: Paint::Region(0),
            verdict: None,
            status: Status::default(),
            advisor,
            stroke: None,
            news: String::new(),
            pause: None,
            on_pause,
        }
    }

    pub fn draft(&self) -> Draft {
        self.history.borrow().now().clone()
    }

    /// Shows a link's draft. It does not replace the saved one until the player changes it.
    pub fn open(&mut self, link: Option<Draft>) {
        if let Some(draft) = link.filter(|draft| *draft != self.draft()) {
            self.history.borrow_mut().push(draft);
        }
        self.judge(String::new());
    }

    /// Tells whether the draft is another than before.
    pub fn set(&mut self, draft: Draft, news: String) -> bool {
        let is_new = draft != self.draft();
        if is_new {
            self.history.borrow_mut().push(draft);
        }
        self.changed(news);
        is_new
    }

    fn changed(&mut self, news: String) {
        browser::save_draft(&self.draft());
        self.judge(news);
    }

    /// Says what keeps the draft from being a board or, after a pause, has it graded.
    fn judge(&mut self, news: String) {
        let draft = self.draft();
        if !draft.palette().contains(&self.brush) {
            self.brush = draft.palette()[0];
        }
        self.advisor.stop();
        (self.verdict, self.pause, self.stroke) = (None, None, None);
        self.status.say(&news);
        match draft.board() {
            Ok(_) => {
                let on_pause = self.on_pause.clone();
                self.pause = Some(Timeout::new(PAUSE_MS, move || on_pause.emit(())));
            }
            Err(_) if draft.is_blank() => {
                let size = draft.size();
                let task = format!("Paint {size} regions: pick a colour, and drag over the board.");
                self.status.add(&task);
            }
            Err(problem) => self.status.add(&format!("Not a puzzle yet: {problem}.")),
        }
        self.news = news;
        browser::keep(Route::Edit(Some(draft)));
    }

    fn paint(&mut self, squares: &[Square], paint: Paint, replaces_last: bool) -> bool {
        let mut draft = self.draft();
        squares.iter().for_each(|&square| draft.set(square, paint));
        if replaces_last {
            self.history.borrow_mut().undo();
        }
        let news = speech::repainting(&self.draft(), &draft);
        self.set(draft, news)
    }

    /// A clue is taken away by the brush that put it there.
    fn paint_for(&self, square: Square) -> Paint {
        match self.brush {
            Paint::Given | Paint::Blocked if self.draft().at(square) == self.brush => {
                Paint::Nothing
            }
            brush => brush,
        }
    }

    pub fn take(&mut self, input: Input) {
        let from = |square| Stroke {
            paint: self.paint_for(square),
            has_changed: false,
        };
        self.stroke = match input {
            Input::Press(square) => {
                self.paint(&[square], self.paint_for(square), false);
                None
            }
            // A finger that rests before it drags still means to paint.
            Input::Cross(square) => {
                let stroke = from(square);
                self.paint(&[square], Paint::Nothing, false);
                Some(stroke)
            }
            Input::DragFrom(square) => Some(from(square)),
            Input::DragOver(squares) => self.stroke.take().map(|stroke| Stroke {
                has_changed: self.paint(&squares, stroke.paint, stroke.has_changed),
                ..stroke
            }),
        };
    }

    /// Undoes or redoes a change.
    pub fn travel(&mut self, go: fn(&mut History<Draft>) -> bool, news: &str, refusal: &str) {
        let before = self.draft();
        let went = go(&mut self.history.borrow_mut());
        if went {
            let change = speech::repainting(&before, &self.draft());
            self.changed(format!("{news} {change}"));
        } else {
            self.status.say(refusal);
        }
    }

    pub fn move_brush(&mut self, by: isize) {
        let palette = self.draft().palette();
        let at = palette.iter().take_while(|&&one| one != self.brush).count();
        self.brush = palette[(at + palette.len()).wrapping_add_signed(by) % palette.len()];
        (self.status).say(format!("Brush: {}.", speech::paint(self.brush)));
    }

    pub fn grade(&mut self) {
        self.advisor.ask(Task::Grade(self.draft()));
    }

    pub fn read(&mut self, text: String) {
        self.pause = None;
        let stars = self.draft().stars().unwrap_or(1);
        self.advisor.ask(Task::Read { text, stars });
    }

    pub fn stop(&mut self) {
        self.advisor.stop();
        (self.status).say("Stopped, so the number of answers is unknown.");
    }

    pub fn receive(&mut self, reply: Delivery) {
        match self.advisor.receive(reply) {
            Some(Answer::Grade(verdict)) => {
                self.status.say(&self.news);
                self.status.add(&describe(&verdict));
                self.verdict = Some(verdict);
            }
            Some(Answer::Draft(draft, news)) => {
                self.set(draft, news);
                self.status.reveal();
            }
            Some(Answer::Refusal(message)) => {
                self.status.say(message);
                self.status.reveal();
            }
            _ => {}
        }
    }
}

fn describe(verdict: &Verdict) -> String {
    match verdict {
        Verdict::None => "No answer.".into(),
        Verdict::Reasoned(level) => format!("One answer. Grade: {level}."),
        Verdict::Search => "One answer, but it takes a search: reasoning does not reach it.".into(),
        Verdict::Several(_) => "Several answers. The pale queens could move to the rings.".into(),
    }
}
