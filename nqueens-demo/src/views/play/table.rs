//! The open game with what is said about it: moves and their announcements, hints, and the
//! worker's other answers.

use super::session::Session;
use crate::browser::{Advisor, Delivery};
use crate::components::Status;
use crate::game::{Ending, Game, Hint, Move, Origin, Position, speech};
use crate::worker::{Answer, Task};

const SOLUTION_WARNING: &str = "See the answer? That ends the puzzle.";
const STREAK_WARNING: &str = "See the answer? The puzzle then does not count for your streak.";
const NO_STREAK: &str = "It began from a shared position, so it does not count for your streak.";

pub struct Table {
    pub session: Session,
    pub status: Status,
    pub hint: Option<Hint>,
    /// Whether the player has just been told what showing the solution costs.
    pub is_warned: bool,
    pub advisor: Advisor,
}

impl Table {
    pub fn new(session: Session, advisor: Advisor) -> Self {
        Self {
            session,
            status: Status::default(),
            hint: None,
            is_warned: false,
            advisor,
        }
    }

    pub fn position(&self) -> &Position {
        &self.session.position
    }

    /// Whether the board is a puzzle that the player solved.
    pub fn has_result(&self) -> bool {
        let position = self.position();
        let is_own_work = self.session.score.ending == Some(Ending::Solved);
        is_own_work && position.is_won() && !position.is_blank()
    }

    /// How the game stands, and what a solved puzzle took.
    fn verdict(&self) -> String {
        let verdict = if self.has_result() {
            let tells_time = self.session.shelf().options().timer;
            format!("Solved {}!", speech::effort(self.session.score, tells_time))
        } else {
            speech::verdict(self.position())
        };
        let is_daily = matches!(self.position().origin(), Origin::Daily(_));
        match is_daily && self.session.game(Game::began_with_marks) {
            true => format!("{verdict} {NO_STREAK}"),
            false => verdict,
        }
    }

    /// A hint, and whatever the worker is doing, are about the position that is being left.
    fn forget_help(&mut self) {
        (self.hint, self.is_warned) = (None, false);
        self.advisor.stop();
    }

    /// Tells of a new position, and then how the game stands.
    pub fn announce(&mut self, news: &str) {
        self.forget_help();
        self.status.say(format!("{news} {}", self.verdict()));
    }

    /// Says all that changed since `before`, for a move that the player did not make by hand.
    pub fn announce_change(&mut self, before: &Position, news: &str) {
        let change = speech::change(before, self.position());
        self.announce(&format!("{news} {change}"));
    }

    pub fn start(&mut self, game: impl Into<Game>, news: &str) {
        let is_unfinished = self.position().has_marks() && !self.position().is_won();
        self.session.start(game.into());
        self.announce(news);
        if is_unfinished {
            self.status.add("Your last game is kept below.");
        }
    }

    pub fn resume(&mut self, key: String) {
        self.session.open(key);
        self.announce(&format!("{}.", speech::title(self.position())));
        self.status.reveal();
    }

    pub fn play(&mut self, moves: &[Move], replaces_last: bool) {
        let played = self.session.change(|game| {
            if replaces_last {
                game.undo();
            }
            let before = game.position().clone();
            (moves.iter().try_for_each(|step| game.play(step))).map(|()| before)
        });
        let after = self.position().clone();
        match played {
            Some(Ok(before)) => {
                let hint = self.hint.take();
                self.forget_help();
                self.hint = hint.filter(|hint| hint.is_under_way(&before, &after));
                self.status.say(match &self.hint {
                    _ if after.is_won() => self.verdict(),
                    Some(hint) => format!("{} {}", speech::change(&before, &after), hint.text),
                    None => speech::after_move(&before, &after),
                });
            }
            Some(Err(refusal)) => self.status.say(speech::refusal(&after, refusal)),
            None => {}
        }
    }

    /// Undoes or redoes a move.
    pub fn travel(&mut self, go: fn(&mut Game) -> bool, news: &str, refusal: &str) {
        let before = self.position().clone();
        match self.session.change(go) {
            Some(true) => self.announce_change(&before, news),
            _ => self.status.say(refusal),
        }
    }

    pub fn set(&mut self, position: Position, news: &str) {
        // The only refusal is of the position that is already there.
        (self.session).change(|game| game.play(&Move::Set(position)).ok());
        self.announce(news);
    }

    /// Undo would bring back the board, but not the puzzle or the streak.
    pub fn warn_of_solution(&mut self) {
        self.forget_help();
        self.is_warned = true;
        self.status.say(match self.session.game(Game::daily) {
            Some(_) => STREAK_WARNING,
            None => SOLUTION_WARNING,
        });
        self.status.reveal();
    }

    pub fn ask(&mut self, task: Task) {
        if std::mem::take(&mut self.is_warned) {
            self.announce("");
        }
        self.advisor.ask(task);
        self.status.reveal();
    }

    pub fn receive(&mut self, reply: Delivery) {
        match self.advisor.receive(reply) {
            Some(Answer::Puzzle(position, rating, news)) => {
                self.start(Game::rated(position, rating), &news);
            }
            Some(Answer::Solution(position, news)) => {
                (self.session).change(|game| _ = game.score.ending.get_or_insert(Ending::Shown));
                self.set(position, &news);
            }
            Some(Answer::Hint(hint)) => {
                self.session.change(|game| game.count_hint(&hint));
                self.status.say(&hint.text);
                self.hint = Some(hint);
            }
            Some(Answer::Refusal(reason)) => self.status.say(reason),
            Some(Answer::Grade(_) | Answer::Draft(..) | Answer::Screenshot(..)) | None => return,
        }
        self.status.reveal();
    }
}
