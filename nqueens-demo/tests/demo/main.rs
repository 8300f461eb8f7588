//! Everything in the demo that needs no browser.

mod advice;
mod browse;
mod editor;
mod game;
mod geometry;
mod links;
mod shelf;
mod watch;

use std::sync::mpsc;

use nqueens_core::Square;
use nqueens_demo::game::Position;
use nqueens_demo::notation::unpack;
use nqueens_demo::worker::{Answer, Reply, Request, Service, Task, decode, encode};

/// Its one answer is d6, a5, e4, c3, f2 and b1.
const REGIONS: &str = "n=6&stars=1&regions=AABBCCADBCCCDDEECFDDEEFFDDDDFFDDDFFF";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn square(name: &str, size: usize) -> Square {
    unpack(name, size).unwrap()[0]
}

/// Every reply to a request, each having crossed the wire.
fn ask(service: &mut Service, request: Request) -> Vec<Reply> {
    let (send, replies) = mpsc::channel();
    let request = decode(&encode(&request)).unwrap();
    service.answer(request, move |reply| send.send(encode(&reply)).unwrap());
    replies
        .try_iter()
        .map(|one| decode(&one).unwrap())
        .collect()
}

fn answer_to(task: Task) -> Answer {
    match ask(&mut Service::new(|| 0.0), Request::Play(task)).pop() {
        Some(Reply::Play(answer)) => answer,
        other => panic!("{other:?}"),
    }
}
