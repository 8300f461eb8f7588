//! The draft being painted: each change to it, and the worker's verdict on it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use nqueens_core::Square;
use yew::Callback;

use crate::browser::{self, Advisor, Delivery, Store};
use crate::components::Status;
use crate::game::{Draft, History, Input, Paint, Sketch, speech};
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
    store: Rc<RefCell<Store>>,
    key: String,
    pub brush: Paint,
    pub verdict: Option<Verdict>,
    /// Whether the message is that something could not be done.
    pub has_refused: bool,
    pub status: Status,
    pub advisor: Advisor,
    stroke: Option<Stroke>,
    /// What the last change was, to go before the verdict on it.
    news: String,
    pause: Option<Timeout>,
    on_pause: Callback<()>,
}

impl Easel {
    /// Call [`open`](Self::open) first, and [`grade`](Self::grade) on each `on_pause`.
    pub fn new(store: Rc<RefCell<Store>>, advisor: Advisor, on_pause: Callback<()>) -> Self {
        Self {
            store,
            key: String::new(),
            brush: Paint::Region(0),
            verdict: None,
            has_refused: false,
            status: Status::default(),
            advisor,
            stroke: None,
            news: String::new(),
            pause: None,
            on_pause,
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Asks something of the draft and its history.
    pub fn sketch<T: Default>(&self, read: impl FnOnce(&Sketch) -> T) -> T {
        let store = self.store.borrow();
        store
            .shelf
            .drafts
            .get(&self.key)
            .map(read)
            .unwrap_or_default()
    }

    pub fn draft(&self) -> Draft {
        self.sketch(|sketch| sketch.draft().clone())
    }

    /// Shows the tab's own draft, or a link's, which becomes the tab's with its first change.
    pub fn open(&mut self, link: Option<Draft>) {
        self.key = match link {
            Some(draft) => self.store.borrow_mut().draft_like(draft),
            None => self.store.borrow_mut().own_draft(),
        };
        self.judge(String::new());
    }

    /// Goes on with another draft. The one that is left stays as it is.
    pub fn resume(&mut self, key: String, news: String) {
        self.key = key;
        self.change(|_| ());
        self.judge(news);
        self.status.reveal();
    }

    pub fn begin(&mut self, draft: Draft, news: String) {
        let key = self.store.borrow_mut().draft_like(draft);
        self.resume(key, news);
    }

    pub fn set(&mut self, draft: Draft, news: String) {
        self.change(|sketch| sketch.set(draft));
        self.judge(news);
    }

    /// With no `size`, it is the one at which that game was last painted.
    pub fn reshape(&mut self, size: Option<usize>, stars: Option<usize>) {
        self.set(
            self.sketch(|sketch| sketch.reshaped(size, stars)),
            String::new(),
        );
    }

    fn change<T: Default>(&mut self, change: impl FnOnce(&mut Sketch) -> T) -> T {
        let result = self.store.borrow_mut().paint(&self.key, change);
        // A reload must now find the tab's draft, and not the link that it began from.
        if browser::hash().contains('?') {
            browser::keep_at_once(Route::Edit(None));
        }
        result.unwrap_or_default()
    }

    /// Says what keeps the draft from being a board or, after a pause, has it graded.
    pub fn judge(&mut self, news: String) {
        let draft = self.draft();
        if !draft.palette().contains(&self.brush) {
            self.brush = draft.palette()[0];
        }
        self.advisor.stop();
        (self.verdict, self.pause, self.stroke) = (None, None, None);
        self.has_refused = false;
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
    }

    /// Tells whether there is now a change to undo.
    fn paint(&mut self, squares: &[Square], paint: Paint, replaces_last: bool) -> bool {
        let (is_new, news) = self.change(|sketch| {
            let mut draft = sketch.draft().clone();
            squares.iter().for_each(|&square| draft.set(square, paint));
            if replaces_last {
                sketch.history.undo();
            }
            let news = speech::repainting(sketch.draft(), &draft);
            (sketch.set(draft), news)
        });
        self.judge(news);
        is_new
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
                Some(Stroke {
                    has_changed: self.paint(&[square], Paint::Nothing, false),
                    ..stroke
                })
            }
            Input::DragFrom(square) => Some(from(square)),
            Input::DragOver(squares) => self.stroke.take().map(|stroke| Stroke {
                has_changed: self.paint(&squares, stroke.paint, stroke.has_changed),
                ..stroke
            }),
        };
    }

    /// Undoes or redoes a change.
    pub fn travel(
        &mut self,
        go: fn(&mut History<(String, Draft)>) -> bool,
        news: &str,
        refusal: &str,
    ) {
        let before = self.draft();
        if self.change(|sketch| go(&mut sketch.history)) {
            let change = speech::repainting(&before, &self.draft());
            self.judge(format!("{news} {change}"));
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
        match Route::board_in(&text) {
            Some(Ok(draft)) => {
                let news = format!("Read a link: {}.", speech::draft_shape(&draft));
                self.begin(draft, news);
            }
            Some(Err(problem)) => self.refuse(format!("That link could not be read: {problem}.")),
            None => self.advisor.ask(Task::Read { text, stars }),
        }
    }

    fn refuse(&mut self, message: String) {
        self.has_refused = true;
        self.status.say(message);
        self.status.reveal();
    }

    pub fn stop(&mut self) {
        self.advisor.stop();
        (self.status).say("Stopped, so the number of answers is unknown.");
    }

    pub fn receive(&mut self, reply: Delivery) {
        match self.advisor.receive(reply) {
            Some(Answer::Grade(verdict)) => {
                self.has_refused = false;
                self.status.say(&self.news);
                self.status.add(&describe(&verdict));
                self.verdict = Some(verdict);
            }
            Some(Answer::Draft(draft, news)) => self.begin(draft, news),
            Some(Answer::Refusal(message)) => self.refuse(message),
            _ => {}
        }
    }
}

fn describe(verdict: &Verdict) -> String {
    match verdict {
        Verdict::None => "No answer.".into(),
        Verdict::Reasoned(level, score) => {
            let score = score.map(|score| format!(" Difficulty {score}."));
            format!("One answer. Grade: {level}.{}", score.unwrap_or_default())
        }
        Verdict::Search => "One answer, but it takes a search: reasoning does not reach it.".into(),
        Verdict::Several(_) => "Several answers. The pale queens could move to the rings.".into(),
    }
}
