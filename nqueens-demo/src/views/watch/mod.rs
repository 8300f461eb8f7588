//! The Watch view: a player for the frames that the worker makes from the core's traces.

mod chart;
mod command;
mod keys;
mod panel;
mod picture;
mod player;
mod population;
mod projector;
mod transport;
mod tree;

use gloo_events::EventListener;
use nqueens_core::{AnyPuzzle, Puzzle, Square};
use yew::prelude::*;

use crate::browser::{self, Delivery};
use crate::route::{Route, Scene, WATCH_SIZES};
use crate::shell::{self, Shell};
use crate::worker::{Algorithm, Clues, Film, Reply, Request, pairs};
use command::{Change, Command};
use player::Player;
use projector::Projector;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub scene: Scene,
}

pub enum Message {
    Command(Command),
    Tick,
    Reply(Delivery),
}

pub struct Watch {
    player: Player,
    /// The scene that this view has put in the address, until the app hands it back.
    announced: Option<Scene>,
    projector: Option<Projector>,
    _shortcuts: EventListener,
}

fn player(ctx: &Context<Watch>, scene: &Scene) -> Player {
    let link = ctx.link();
    Player::new(
        scene.clone(),
        link.callback(Message::Reply),
        link.callback(|()| Message::Tick),
    )
}

impl Component for Watch {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            player: player(ctx, &ctx.props().scene),
            announced: None,
            projector: None,
            _shortcuts: keys::listen(ctx.link().callback(Message::Command)),
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let Props { shell, scene } = ctx.props();
        if shell.visit != old.shell.visit {
            match self.announced.take() {
                Some(own) if own == *scene => browser::keep(self.player.route()),
                _ => self.player = player(ctx, scene),
            }
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        // A presenter with a clicker has no other way to clear a notice.
        if let Message::Command(Command::Step(_) | Command::PlayOrPause) = message {
            ctx.props().shell.send.emit(shell::Message::Dismiss);
        }
        let notice = match message {
            Message::Tick => return self.player.tick(),
            Message::Command(command) => self.obey(ctx, command).err().map(String::from),
            Message::Reply(delivery) => match delivery.open() {
                Some(Reply::Clues(clues)) => {
                    let film = self.player.scene.film.clone();
                    self.show(ctx, Film { clues, ..film });
                    None
                }
                reply => reply.and_then(|reply| self.player.receive(reply)),
            },
        };
        if let Some(notice) = notice {
            ctx.props().shell.send.emit(shell::Message::Notice(notice));
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (player, send) = (&self.player, ctx.link().callback(Message::Command));
        let is_projected = self.projector.is_some();
        let class = if is_projected {
            "stage watch projector"
        } else {
            "stage watch"
        };
        html! {
            <div {class} onclick={keys::release_focus}>
                <div class="panel screen">
                    { picture::draw(&player.scene.film, &player.frame, player.is_slow()) }
                    { transport::draw(player, is_projected, &send) }
                </div>
                { panel::draw(player, &ctx.props().shell, &send) }
            </div>
        }
    }
}

impl Watch {
    /// The error is a message for the user.
    fn obey(&mut self, ctx: &Context<Self>, command: Command) -> Result<(), &'static str> {
        let player = &mut self.player;
        let film = player.scene.film.clone();
        match (command, film.steps_a_generation()) {
            (Command::PlayOrPause, _) => player.play_or_pause(),
            (Command::Step(by), _) => player.pause_near(|step| step.saturating_add_signed(by)),
            (Command::Seek(step), _) => player.pause_at(step),
            (Command::NextSolution, _) => {
                player.pause_at(player.next_solution().unwrap_or(player.scene.step))
            }
            (Command::NextGeneration, Some(period)) => {
                player.pause_near(|step| (step - step % period).saturating_add(period))
            }
            (Command::PreviousGeneration, Some(period)) => {
                player.pause_near(|step| step.saturating_sub(1) / period * period)
            }
            (Command::NextGeneration | Command::PreviousGeneration, None) => {}
            (Command::Speed(speed), _) => player.set_speed(speed),
            (Command::Faster(by), _) => player.set_speed(player.speed.saturating_add_signed(by)),
            (Command::Change(change), _) => self.show(ctx, changed(film, change)),
            (Command::FromPuzzle, _) => {
                let (size, seed) = (film.size, browser::random_seed());
                player.solver.send(&Request::Clues { size, seed });
            }
            (Command::FromPlay, _) => {
                let (puzzle, queens) = game_in_play(&ctx.props().shell).ok_or(
                    "These methods do not solve region puzzles. Open a classic game in Play first.",
                )?;
                let clues = Clues {
                    given: pairs(puzzle.given().queens()),
                    blocked: pairs(puzzle.blocked()),
                    queens: pairs(queens),
                };
                if clues == Clues::default() {
                    return Err("The board in Play is empty. Put some queens on it first.");
                }
                self.show(
                    ctx,
                    Film {
                        size: puzzle.size(),
                        clues,
                        ..film
                    },
                );
            }
            (Command::ToggleProjector, _) if self.projector.is_none() => {
                let on_left = ctx
                    .link()
                    .callback(|()| Message::Command(Command::LeaveProjector));
                self.projector = Some(Projector::start(on_left));
            }
            (Command::ToggleProjector | Command::LeaveProjector, _) => self.projector = None,
        }
        Ok(())
    }

    /// Changes the search at once, so that keys pressed before the address follows are not lost.
    fn show(&mut self, ctx: &Context<Self>, film: Film) {
        if film != self.player.scene.film {
            let scene = Scene {
                film,
                ..Scene::default()
            };
            browser::visit(&Route::Watch(scene.clone()));
            self.player = player(ctx, &scene);
            self.announced = Some(scene);
        }
    }
}

/// The puzzle that is open in Play, and the player's own queens.
fn game_in_play(shell: &Shell) -> Option<(Puzzle, Vec<Square>)> {
    let position = shell.store.borrow().in_play()?;
    match position.board() {
        AnyPuzzle::Classic(puzzle) => Some((puzzle.clone(), position.player_queens().collect())),
        AnyPuzzle::Regions(_) => None,
    }
}

fn changed(mut film: Film, change: Change) -> Film {
    match change {
        Change::Algorithm(algorithm) => film.algorithm = algorithm,
        Change::Size(size) if size != film.size && WATCH_SIZES.contains(&size) => {
            (film.size, film.clues) = (size, Clues::default());
        }
        Change::Larger(by) => {
            let size = film.size.saturating_add_signed(by);
            return changed(film, Change::Size(size));
        }
        Change::Population(boards) => film.population = boards,
        Change::MutationPercent(percent) => film.mutation_percent = percent,
        Change::AnotherRun if film.algorithm != Algorithm::Backtracking => {
            film.seed = film.seed.wrapping_add(1)
        }
        Change::EmptyBoard => film.clues = Clues::default(),
        Change::Size(_) | Change::AnotherRun => {}
    }
    film
}
