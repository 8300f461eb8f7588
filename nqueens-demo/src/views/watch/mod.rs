//! The Watch view: a player for the frames that the worker makes from the core's traces.

mod chart;
mod keys;
mod panel;
mod picture;
mod tree;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::app::{self, Shell};
use crate::browser::{self, Solver};
use crate::route::{Route, Scene, WATCH_SIZES};
use crate::worker::{Algorithm, Film, Frame, Overview, Reply, Request};

/// Steps a second.
const SPEEDS: [u32; 9] = [1, 2, 4, 10, 25, 100, 500, 2500, 10_000];
const USUAL_SPEED: usize = 2;
const MOST_FRAMES_A_SECOND: u32 = 25;

#[derive(Default)]
struct KeptSpeed(Option<usize>);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub scene: Scene,
}

#[derive(Clone, Copy)]
pub enum Command {
    PlayOrPause,
    Step(i32),
    Seek(u32),
    NextSolution,
    Speed(usize),
    Faster(isize),
    Algorithm(Algorithm),
    Size(usize),
    Larger(isize),
    AnotherRun,
    FullScreen,
}

pub enum Message {
    Command(Command),
    Tick,
    Reply(Reply),
}

pub struct Watch {
    /// Its step is the one wanted: `frame` follows as soon as the worker replies.
    scene: Scene,
    overview: Option<Rc<Overview>>,
    frame: Frame,
    is_waiting: bool,
    speed: usize,
    /// Set while playing.
    clock: Option<Interval>,
    solver: Solver,
    _shortcuts: EventListener,
}

impl Component for Watch {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut watch = Self {
            scene: ctx.props().scene.clone(),
            overview: None,
            frame: Frame::default(),
            is_waiting: false,
            speed: browser::kept::<KeptSpeed>()
                .borrow()
                .0
                .unwrap_or(USUAL_SPEED),
            clock: None,
            solver: Solver::new(ctx.link().callback(Message::Reply)),
            _shortcuts: keys::listen(ctx.link().callback(Message::Command)),
        };
        watch.fetch();
        watch
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().shell.visit != old.shell.visit {
            self.clock = None;
            self.scene = ctx.props().scene.clone();
            self.frame = Frame::default();
            self.forget_film();
            self.fetch();
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Command(command) => {
                self.obey(ctx, command);
                true
            }
            Message::Tick => self.tick(),
            Message::Reply(reply) => {
                self.receive(&ctx.props().shell, reply);
                true
            }
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        html! {
            <div class="stage watch" onclick={keys::release_focus}>
                <div class="panel screen">
                    { picture::draw(self.scene.film.size, &self.frame, self.is_slow()) }
                    { self.transport(ctx) }
                </div>
                { self.panel(ctx) }
            </div>
        }
    }
}

impl Watch {
    fn obey(&mut self, ctx: &Context<Self>, command: Command) {
        let (film, step) = (self.scene.film, self.scene.step);
        match command {
            Command::PlayOrPause if self.clock.is_some() => self.pause_at(step),
            Command::PlayOrPause => {
                if self.is_at_end() {
                    self.seek(0);
                }
                self.fetch();
                self.play(ctx);
            }
            Command::Step(by) => self.pause_at(step.saturating_add_signed(by)),
            Command::Seek(step) => self.pause_at(step),
            Command::NextSolution => self.pause_at(self.next_solution().unwrap_or(step)),
            Command::Speed(speed) => {
                self.speed = speed.min(SPEEDS.len() - 1);
                browser::kept::<KeptSpeed>().replace(KeptSpeed(Some(self.speed)));
                if self.clock.is_some() {
                    self.play(ctx);
                }
            }
            Command::Faster(by) => {
                self.obey(ctx, Command::Speed(self.speed.saturating_add_signed(by)));
            }
            Command::Algorithm(algorithm) => self.switch_to(Film { algorithm, ..film }),
            Command::Size(size) => self.switch_to(Film { size, ..film }),
            Command::Larger(by) => {
                let size = film.size.saturating_add_signed(by);
                if WATCH_SIZES.contains(&size) {
                    self.switch_to(Film { size, ..film });
                }
            }
            Command::AnotherRun if film.algorithm == Algorithm::Backtracking => {}
            Command::AnotherRun => {
                let seed = film.seed.wrapping_add(1);
                self.switch_to(Film { seed, ..film });
            }
            Command::FullScreen => toggle_full_screen(),
        }
    }

    fn switch_to(&mut self, film: Film) {
        if film != self.scene.film {
            browser::visit(&Route::Watch(Scene {
                film,
                ..Scene::default()
            }));
        }
    }

    fn play(&mut self, ctx: &Context<Self>) {
        let link = ctx.link().clone();
        let period = 1000 / SPEEDS[self.speed].min(MOST_FRAMES_A_SECOND);
        self.clock = Some(Interval::new(period, move || {
            link.send_message(Message::Tick)
        }));
    }

    /// Tells whether playing has ended. Otherwise the frame's arrival redraws the view.
    fn tick(&mut self) -> bool {
        if self.overview.is_some() {
            self.seek(self.scene.step + SPEEDS[self.speed].div_ceil(MOST_FRAMES_A_SECOND));
        }
        let has_ended = self.is_at_end();
        if has_ended {
            self.pause_at(self.scene.step);
        }
        has_ended
    }

    fn pause_at(&mut self, step: u32) {
        self.clock = None;
        self.seek(step);
    }

    fn seek(&mut self, step: u32) {
        let overview = self.overview.as_ref();
        self.scene.step = overview.map_or(step, |overview| step.min(overview.last_step));
        browser::keep(self.route());
        self.fetch();
    }

    /// One request at a time, so that scrubbing leaves no backlog.
    fn fetch(&mut self) {
        let Scene { film, step, .. } = self.scene;
        if !self.is_waiting && (self.overview.is_none() || self.frame.step != step) {
            self.is_waiting = true;
            self.solver.send(&Request::Frame { film, step });
        }
    }

    fn forget_film(&mut self) {
        self.solver.stop();
        (self.overview, self.is_waiting) = (None, false);
    }

    fn receive(&mut self, shell: &Shell, reply: Reply) {
        let notify = |notice: &str| shell.send.emit(app::Message::Notice(notice.into()));
        match reply {
            Reply::Overview(overview) => {
                let linked = self.scene.trace_version.replace(overview.version);
                if linked.is_some_and(|version| version != overview.version) {
                    notify(
                        "This link is from another version of the search, so its step may differ.",
                    );
                } else if self.scene.step > overview.last_step {
                    notify("The search does not have that many steps, so this is its last.");
                }
                self.scene.step = self.scene.step.min(overview.last_step);
                self.overview = Some(Rc::new(overview));
            }
            Reply::Frame(frame) => {
                (self.frame, self.is_waiting) = (frame, false);
                self.fetch();
            }
            Reply::Failed(message) => {
                self.clock = None;
                self.forget_film();
                notify(&message);
            }
            _ => {}
        }
    }

    fn route(&self) -> Route {
        Route::Watch(self.scene.clone())
    }

    fn next_solution(&self) -> Option<u32> {
        let steps = &self.overview.as_ref()?.solutions;
        let next = steps.partition_point(|&step| step <= self.scene.step);
        steps.get(next).copied()
    }

    fn is_at_end(&self) -> bool {
        let overview = self.overview.as_ref();
        overview.is_some_and(|overview| self.scene.step >= overview.last_step)
    }

    /// Whether each step stays long enough to be animated.
    fn is_slow(&self) -> bool {
        self.clock.is_none() || self.speed <= USUAL_SPEED
    }
}

fn toggle_full_screen() {
    let document = browser::document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if let Some(page) = document.document_element() {
        page.request_fullscreen().ok();
    }
}
