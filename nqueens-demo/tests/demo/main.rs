//! Everything in the demo that needs no browser.

mod browse;
mod game;
mod geometry;
mod links;
mod watch;
mod worker;

use std::sync::mpsc;

use nqueens_core::Square;
use nqueens_demo::game::Position;
use nqueens_demo::notation::unpack;
use nqueens_demo::worker::{Reply, Request, Service, decode, encode};

fn position(text: &str) -> Position {
    Position::from_text(text).unwrap()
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
