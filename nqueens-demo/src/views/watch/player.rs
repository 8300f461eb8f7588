//! The place in a search, the clock that moves it on, and the worker that draws it.

use gloo_timers::callback::Interval;
use yew::Callback;

use crate::browser::{self, Delivery, Solver};
use crate::route::{LAST_STEP, Route, Scene};
use crate::worker::{Frame, Overview, Reply, Request};

/// Steps a second.
pub const SPEEDS: [u32; 9] = [1, 2, 4, 10, 25, 100, 500, 2500, 10_000];
const USUAL_SPEED: usize = 2;
const MOST_FRAMES_A_SECOND: u32 = 25;

#[derive(Default)]
struct KeptSpeed(Option<usize>);

pub struct Player {
    /// Its step is the one wanted: `frame` follows as soon as the worker replies.
    pub scene: Scene,
    pub overview: Option<Overview>,
    pub frame: Frame,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub solver: Solver,
    is_waiting: bool,
    /// Set while playing.
    clock: Option<Interval>,
    on_tick: Callback<()>,
}

impl Player {
    pub fn new(scene: Scene, on_reply: Callback<Delivery>, on_tick: Callback<()>) -> Self {
        let speed = browser::kept::<KeptSpeed>().borrow().0;
        let mut player = Self {
            scene,
            overview: None,
            frame: Frame::default(),
            speed: speed.unwrap_or(USUAL_SPEED),
            solver: Solver::new(on_reply),
            is_waiting: false,
            clock: None,
            on_tick,
        };
        player.fetch();
        player
    }

    pub fn is_playing(&self) -> bool {
        self.clock.is_some()
    }

    /// Whether each step stays long enough to be animated.
    pub fn is_slow(&self) -> bool {
        !self.is_playing() || self.speed <= USUAL_SPEED
    }

    pub fn play_or_pause(&mut self) {
        if self.is_playing() {
            return self.pause_at(self.scene.step);
        }
        self.seek(if self.is_at_end() { 0 } else { self.scene.step });
        self.start_clock();
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        browser::kept::<KeptSpeed>().replace(KeptSpeed(Some(self.speed)));
        if self.is_playing() {
            self.start_clock();
        }
    }

    fn start_clock(&mut self) {
        let on_tick = self.on_tick.clone();
        let period = 1000 / SPEEDS[self.speed].min(MOST_FRAMES_A_SECOND);
        self.clock = Some(Interval::new(period, move || on_tick.emit(())));
    }

    /// Tells whether playing has ended. Otherwise the frame's arrival redraws the view.
    pub fn tick(&mut self) -> bool {
        if self.overview.is_some() {
            self.seek(self.scene.step + SPEEDS[self.speed].div_ceil(MOST_FRAMES_A_SECOND));
        }
        let has_ended = self.is_at_end();
        if has_ended {
            self.clock = None;
        }
        has_ended
    }

    pub fn pause_at(&mut self, step: u32) {
        self.clock = None;
        self.seek(step);
    }

    /// Pauses at a step that is worked out from this one, if it is known which this one is.
    pub fn pause_near(&mut self, step: impl FnOnce(u32) -> u32) {
        self.pause_at(match self.scene.step {
            LAST_STEP => LAST_STEP,
            now => step(now),
        });
    }

    fn seek(&mut self, step: u32) {
        let overview = self.overview.as_ref();
        self.scene.step = overview.map_or(step, |overview| step.min(overview.last_step));
        browser::keep(self.route());
        self.fetch();
    }

    /// One request at a time, so that scrubbing leaves no backlog.
    fn fetch(&mut self) {
        let step = self.scene.step;
        if !self.is_waiting && (self.overview.is_none() || self.frame.step != step) {
            self.is_waiting = true;
            let film = self.scene.film.clone();
            self.solver.send(&Request::Frame { film, step });
        }
    }

    /// Takes a reply of the worker, and returns anything that the user must be told.
    pub fn receive(&mut self, reply: Reply) -> Option<String> {
        match reply {
            Reply::Overview(overview) => {
                let notice = self.mismatch(&overview);
                self.scene.trace_version = Some(overview.version);
                self.overview = Some(overview);
                self.seek(self.scene.step);
                return notice.map(String::from);
            }
            Reply::Frame(frame) => {
                (self.frame, self.is_waiting) = (*frame, false);
                self.fetch();
            }
            Reply::Failed(message) => {
                self.solver.stop();
                (self.clock, self.overview, self.is_waiting) = (None, None, false);
                return Some(message);
            }
            _ => {}
        }
        None
    }

    /// How the search differs from the one that the link had in mind.
    fn mismatch(&self, overview: &Overview) -> Option<&'static str> {
        let Scene {
            film,
            step,
            trace_version,
        } = &self.scene;
        // A link of version 1 names evolution's ending as one more generation.
        let too_far = overview.last_step + film.steps_a_generation().unwrap_or(1);
        if trace_version.is_some_and(|version| version != overview.version) {
            Some("This link is from another version of the search, so its step may differ.")
        } else {
            (too_far..LAST_STEP)
                .contains(step)
                .then_some("The search does not have that many steps, so this is its last.")
        }
    }

    pub fn route(&self) -> Route {
        Route::Watch(self.scene.clone())
    }

    pub fn next_solution(&self) -> Option<u32> {
        let steps = &self.overview.as_ref()?.solutions;
        let next = steps.partition_point(|&step| step <= self.scene.step);
        steps.get(next).copied()
    }

    pub fn is_at_end(&self) -> bool {
        let overview = self.overview.as_ref();
        overview.is_some_and(|overview| self.scene.step >= overview.last_step)
    }
}
