//! The page's end of the Web Worker.

use std::cell::{Cell, OnceCell};
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Promise, Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::globals::{announce, document, window};
use crate::worker::{Reply, Request, decode, encode};

pub const SOLVER_FAILED: &str = "The solver could not run. Check the connection and try again.";
const LOADED_EVENT: &str = "solverloaded";

thread_local! {
    /// Whether the last worker to be started ended before its first reply.
    static IS_MISSING: Cell<bool> = const { Cell::new(false) };
    static MODULE: OnceCell<Option<Promise>> = const { OnceCell::new() };
}

/// Calls `listener` when a worker loads after one failed to, which ends that error everywhere.
pub fn on_solver_loaded(listener: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), LOADED_EVENT, move |_| listener())
}

/// The address of one of this version's files, which `index.html` gives in an attribute.
fn address_of(attribute: &str) -> Option<String> {
    let app = document().get_element_by_id("app")?;
    app.get_attribute(attribute)
}

/// A reply on its way to a view. Yew queues messages, so by the time that it arrives its worker
/// may have been stopped, and another asked something else.
pub struct Delivery {
    reply: Reply,
    wanted: Weak<()>,
}

impl Delivery {
    /// `None` if the worker has been stopped.
    pub fn open(self) -> Option<Reply> {
        self.wanted.upgrade().map(|_| self.reply)
    }
}

/// A worker that starts with the first request. Stopping or dropping it ends it, however busy.
pub struct Solver {
    on_reply: Callback<Delivery>,
    /// Lives as long as the present worker's replies are wanted.
    wanted: Rc<()>,
    running: Option<Running>,
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Solver {
    /// After a [`Reply::Failed`], call [`stop`](Self::stop) so that the next try starts afresh.
    pub fn new(on_reply: Callback<Delivery>) -> Self {
        Self {
            on_reply,
            wanted: Rc::default(),
            running: None,
        }
    }

    pub fn send(&mut self, request: &Request) {
        let wanted = Rc::downgrade(&self.wanted);
        let on_reply = self.on_reply.reform(move |reply| Delivery {
            reply,
            wanted: wanted.clone(),
        });
        if self.running.is_none() {
            self.running = Running::start(&on_reply);
        }
        let bytes = Uint8Array::from(encode(request).as_slice());
        let running = self.running.as_ref();
        if running.is_none_or(|running| running.worker.post_message(&bytes).is_err()) {
            on_reply.emit(Reply::Failed(SOLVER_FAILED.into()));
        }
    }

    /// Has the browser optimise the counter, unless that was kept from an earlier worker.
    pub fn warm_up(&mut self) {
        if MODULE.with(|module| module.get().is_none()) {
            self.send(&Request::WarmUp);
        }
    }

    /// Keeps the optimised code for later workers. A browser shares a module's machine code
    /// between them, but only while something holds the module.
    pub fn keep_warm(&self) {
        MODULE.with(|module| {
            module.get_or_init(|| {
                let response = window().fetch_with_str(&address_of("data-solver-module")?);
                // A failure costs only speed.
                let compiled = Array::of1(&WebAssembly::compile_streaming(&response));
                Some(Promise::all_settled(&compiled))
            });
        });
    }

    pub fn stop(&mut self) {
        (self.running, self.wanted) = (None, Rc::default());
    }
}

impl Running {
    fn start(on_reply: &Callback<Reply>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&address_of("data-solver")?, &options).ok()?;

        let (on_reply, on_failure) = (on_reply.clone(), on_reply.clone());
        let has_loaded = Rc::new(Cell::new(false));
        let had_loaded = has_loaded.clone();
        let replies = EventListener::new(&worker, "message", move |event| {
            if !has_loaded.replace(true) && IS_MISSING.take() {
                announce(LOADED_EVENT);
            }
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data());
            on_reply.emit(decode(&bytes.to_vec()).unwrap_or_else(Reply::out_of_date));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            if !had_loaded.get() {
                IS_MISSING.set(true);
            }
            on_failure.emit(Reply::Failed(SOLVER_FAILED.into()));
        });
        Some(Self {
            worker,
            _listeners: [replies, errors],
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
