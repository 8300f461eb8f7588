//! The page's end of the Web Worker.

use std::cell::OnceCell;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Promise, Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use crate::worker::{Reply, Request, decode, encode};

const BROKEN: &str = "The solver could not run. Check the connection and try again.";

thread_local! {
    static MODULE: OnceCell<Option<Promise>> = const { OnceCell::new() };
}

/// A worker that starts with the first request. Stopping or dropping it ends it, however busy.
pub struct Solver {
    on_reply: Callback<Reply>,
    running: Option<Running>,
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Solver {
    /// After a [`Reply::Failed`], call [`stop`](Self::stop) so that the next try starts afresh.
    pub fn new(on_reply: Callback<Reply>) -> Self {
        Self {
            on_reply,
            running: None,
        }
    }

    pub fn send(&mut self, request: &Request) {
        if self.running.is_none() {
            self.running = Running::start(&self.on_reply);
        }
        let bytes = Uint8Array::from(encode(request).as_slice());
        let running = self.running.as_ref();
        if running.is_none_or(|running| running.worker.post_message(&bytes).is_err()) {
            self.on_reply.emit(Reply::Failed(BROKEN.into()));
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
                let response = web_sys::window()?.fetch_with_str("worker_bg.wasm");
                // A failure costs only speed.
                let compiled = Array::of1(&WebAssembly::compile_streaming(&response));
                Some(Promise::all_settled(&compiled))
            });
        });
    }

    pub fn stop(&mut self) {
        self.running = None;
    }
}

impl Running {
    fn start(on_reply: &Callback<Reply>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("solver.js", &options).ok()?;

        let (on_reply, on_failure) = (on_reply.clone(), on_reply.clone());
        let replies = EventListener::new(&worker, "message", move |event| {
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data());
            on_reply.emit(decode(&bytes.to_vec()).unwrap_or_else(Reply::out_of_date));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            on_failure.emit(Reply::Failed(BROKEN.into()));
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
