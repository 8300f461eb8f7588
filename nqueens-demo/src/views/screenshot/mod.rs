//! A screenshot in, a game out: the picture beside what was read from it, which can be repaired.
//!
//! `assets/screenshot.js` takes the file and decodes it, and the worker reads the pixels.

mod panel;
mod picture;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ImageData, MessageEvent};
use yew::prelude::*;

use crate::browser::{self, Advisor, Delivery};
use crate::components::{Grid, Status};
use crate::game::{Cell, Fix, Input, Repair, speech, squares};
use crate::worker::{Answer, Task, Verdict};

#[derive(Clone)]
pub enum Command {
    Pick(Fix),
    Stars(usize),
    Undo,
    Stop,
}

pub enum Message {
    /// The pixels, or else words that say why there are none.
    Given(JsValue),
    Input(Input),
    Command(Command),
    Reply(Delivery),
}

/// What is still there when the player comes back from the game.
#[derive(Default)]
struct Work {
    pixels: Option<ImageData>,
    /// The board as it was read, and then after each change.
    repairs: Vec<Repair>,
}

pub struct Screenshot {
    work: Rc<RefCell<Work>>,
    fix: Fix,
    /// Whether the message is good news or bad, as a class.
    tone: &'static str,
    status: Status,
    advisor: Advisor,
    canvas: NodeRef,
    is_canvas_stale: bool,
    _pictures: EventListener,
}

impl Component for Screenshot {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let given = ctx.link().callback(Message::Given);
        let mut view = Self {
            work: browser::kept(),
            fix: Fix::Mark(Cell::Queen),
            tone: "",
            status: Status::default(),
            advisor: Advisor::new(ctx.link().callback(Message::Reply)),
            canvas: NodeRef::default(),
            is_canvas_stale: true,
            _pictures: EventListener::new(&browser::window(), "picturegiven", move |event| {
                given.emit(event.unchecked_ref::<MessageEvent>().data());
            }),
        };
        view.say(
            "",
            "Choose, paste or drop a screenshot of Queens or Star Battle.",
        );
        view.judge();
        view
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Given(data) => self.read(data),
            Message::Input(Input::Press(square)) => {
                let fix = self.fix;
                self.change(|repair| repair.fix(square, fix));
            }
            Message::Input(Input::Cross(square)) => {
                self.change(|repair| repair.fix(square, Fix::Mark(Cell::Cross)));
            }
            Message::Input(_) => return false,
            Message::Command(Command::Pick(fix)) => self.fix = fix,
            Message::Command(Command::Stars(stars)) => self.change(|it| it.set_stars(stars)),
            Message::Command(Command::Undo) => {
                let length = self.work.borrow().repairs.len();
                self.work.borrow_mut().repairs.truncate(length.max(2) - 1);
                self.judge();
            }
            Message::Command(Command::Stop) => {
                self.advisor.stop();
                self.say("", "Stopped.");
            }
            Message::Reply(reply) => self.receive(reply),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let work = self.work.borrow();
        let grid = |repair: &Repair| {
            let size = repair.draft.size();
            let labels: Vec<_> = squares(size).map(|at| picture::label(repair, at)).collect();
            let on_input = ctx.link().callback(Message::Input);
            html! { <Grid {size} {labels} takes_swipes=false {on_input}>{ picture::board(repair) }</Grid> }
        };
        html! {
            <div class="stage screenshot">
                if work.pixels.is_some() {
                    <canvas ref={&self.canvas} role="img" aria-label="Your picture" />
                }
                if let Some(repair) = work.repairs.last() { { grid(repair) } }
                { panel::view(self, &work.repairs, &ctx.link().callback(Message::Command)) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        let work = self.work.borrow();
        if let (Some(pixels), Some(canvas)) = (&work.pixels, self.canvas.cast())
            && std::mem::take(&mut self.is_canvas_stale)
        {
            picture::show(&canvas, pixels, work.repairs.last());
            browser::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if is_first {
            browser::announce("picturewanted");
        }
    }
}

impl Screenshot {
    fn say(&mut self, tone: &'static str, words: impl Into<String>) {
        self.tone = tone;
        self.status.say(words);
    }

    fn read(&mut self, data: JsValue) {
        let pixels = match data.dyn_into::<ImageData>() {
            Ok(pixels) => pixels,
            Err(words) => return self.say("bad", words.as_string().unwrap_or_default()),
        };
        self.advisor.ask(Task::Screenshot {
            rgba: pixels.data().0,
            width: pixels.width() as usize,
            height: pixels.height() as usize,
        });
        self.work.replace(Work {
            pixels: Some(pixels),
            repairs: Vec::new(),
        });
        (self.fix, self.is_canvas_stale) = (Fix::Mark(Cell::Queen), true);
        self.say("", "Reading the picture…");
    }

    fn latest(&self) -> Option<Repair> {
        self.work.borrow().repairs.last().cloned()
    }

    fn change(&mut self, change: impl FnOnce(&mut Repair)) {
        let Some(mut repair) = self.latest() else {
            return;
        };
        change(&mut repair);
        if self.latest().as_ref() != Some(&repair) {
            self.work.borrow_mut().repairs.push(repair);
            self.judge();
        }
    }

    /// Says what keeps the board from being played, or has its answers counted.
    fn judge(&mut self) {
        let Some(repair) = self.latest() else { return };
        self.advisor.stop();
        match repair.position() {
            Ok(_) => {
                self.say("", summary(&repair));
                self.advisor.ask(Task::Grade(repair.draft));
            }
            Err(problem) => self.say("bad", format!("Not a game yet: {problem}.")),
        }
    }

    fn receive(&mut self, reply: Delivery) {
        match self.advisor.receive(reply) {
            Some(Answer::Screenshot(draft, seen)) => {
                self.work.borrow_mut().repairs = vec![Repair { draft, seen }];
                self.is_canvas_stale = true;
                self.judge();
            }
            Some(Answer::Grade(verdict)) => {
                let (tone, words) = match verdict {
                    Verdict::None => ("bad", "It has no answer, so look for a wrong square."),
                    Verdict::Several(_) => (
                        "advice",
                        "It has several answers, so look for a wrong square.",
                    ),
                    Verdict::Reasoned(..) | Verdict::Search => {
                        ("", "It has one answer. Check it against the picture.")
                    }
                };
                self.tone = tone;
                self.status.add(words);
            }
            Some(Answer::Refusal(words)) => self.say("bad", words),
            _ => {}
        }
    }
}

fn summary(repair: &Repair) -> String {
    let shape = speech::draft_shape(&repair.draft);
    match [Cell::Queen, Cell::Cross].map(|mark| repair.marked(mark).len()) {
        [0, 0] if repair.seen.lacks_marks => {
            format!("{shape}. Your marks were unclear, so this is the puzzle without them.")
        }
        [0, 0] => format!("{shape}."),
        [queens, crosses] => format!("{shape}. Queens: {queens}. Crosses: {crosses}."),
    }
}
