//! Reading the text that is pasted into the editor.

use nqueens_core::ReadOptions;

use super::task::Answer;
use crate::game::{Draft, speech};

/// `stars` are for regions that do not state their own, and are large enough for that many.
pub fn read(text: &str, stars: usize) -> Answer {
    let (board, notes) = match ReadOptions::new().read(text) {
        Ok(plain) => (ReadOptions::new().stars(stars).read(text).ok())
            .filter(|starred| starred.0 != plain.0)
            .unwrap_or(plain),
        Err(error) => {
            return Answer::Refusal(format!("That could not be read: {}.", flagless(error)));
        }
    };
    let (size, sizes) = (
        board.size(),
        Draft::sizes(board.as_regions().map(|it| it.stars())),
    );
    if !sizes.contains(&size) {
        let (least, most) = sizes.into_inner();
        return Answer::Refusal(format!(
            "That board has size {size}, and this game has sizes from {least} to {most}."
        ));
    }
    let mut news = format!("Read a board: {}.", speech::shape(&board));
    news.extend((notes.iter()).map(|note| format!(" Note: {}.", flagless(note))));
    Answer::Draft(Draft::of(&board), news)
}

/// A message of the reader's may end by naming a flag of the command line, which a page lacks.
fn flagless(message: impl ToString) -> String {
    let mut message = message.to_string();
    if let Some(flag) = message.find(", or use --") {
        message.truncate(flag);
    }
    let message = message.replace("use --size", "put a line such as `n = 10` first");
    match message.rsplit_once("; ") {
        Some((cause, cure)) if cure.contains("-mark ") => {
            format!("{cause}; write Q for a queen, # for a blocked square and . for a free one")
        }
        _ => message,
    }
}
