//! Reading the text that is pasted into the editor.

use nqueens_core::{BoardReader, ReadOptions, Setting};

use super::task::Answer;
use crate::game::{Draft, speech};

/// `stars` are for regions that do not state their own, and are large enough for that many.
pub fn read(text: &str, stars: usize) -> Answer {
    let read = |options| BoardReader::new(text.as_bytes(), options).only();
    let starred = read(ReadOptions::new().stars(stars))
        .ok()
        .filter(|_| stars > 1);
    let board = starred.map_or_else(|| read(ReadOptions::new()), Ok);
    let board = match board {
        Ok(board) => board.puzzle,
        Err(error) => {
            let cure = match error.setting() {
                Some(Setting::Mark(_)) => {
                    ": write Q for a queen, # for a blocked square and . for a free one"
                }
                // Unless the message already says so.
                Some(Setting::Size) if !error.to_string().contains("`n = ") => {
                    ": put a line such as `n = 10` first"
                }
                _ => "",
            };
            return Answer::Refusal(format!("That could not be read: {error}{cure}."));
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
    let news = format!("Read a board: {}.", speech::shape(&board));
    Answer::Draft(Draft::of(&board), news)
}
