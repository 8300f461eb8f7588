//! The Solutions view. What it shows is all in its route, so back and forward just work.

mod canvas;
mod counts;
mod detail;
mod gallery;
mod random;
mod tile;

use yew::prelude::*;

use crate::app::Shell;
use crate::browser;
use crate::components::controls::choice;
use crate::components::{NumberField, board};
use crate::route::{BROWSE_SIZES, Browse, LARGEST_LISTED, Route, Show};
use counts::{Counted, Counts};
use detail::Detail;
use gallery::Gallery;
use random::RandomBoard;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub browse: Browse,
}

#[derive(Default)]
pub struct Solutions {
    counted: Counted,
}

impl Component for Solutions {
    type Message = Counted;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, counted: Counted) -> bool {
        self.counted = counted;
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().browse.size != old.browse.size {
            self.counted = Counted::default();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Browse { size, show, open } = ctx.props().browse.clone();
        let is_listed = size <= LARGEST_LISTED;
        let go = move |size, show, open| {
            browser::visit(&Route::Solutions(Browse { size, show, open }));
        };
        let on_pick = move |size| go(size, show, None);
        let on_open = Callback::from(move |open| go(size, show, open));
        let mode = |mode| {
            let label = match mode {
                Show::All => "All",
                Show::Unique => "Unique",
                Show::Random => "Random",
            };
            let pick = Callback::from(move |_| go(size, mode, None));
            choice(label.into(), mode == show, pick)
        };
        // A new key makes a new component, and the old one's worker ends with it.
        let key = format!("{size} {}", show == Show::Unique);
        let content = if let Some(explanation) = why_none(size) {
            explanation
        } else if show == Show::Random || !is_listed {
            html! { <RandomBoard key={size} {size} theme={ctx.props().shell.settings.theme} /> }
        } else {
            let unique = show == Show::Unique;
            let Counted { all, distinct } = self.counted;
            let total = if unique { distinct } else { all };
            html! { <Gallery {key} {size} {unique} {total} on_open={on_open.reform(Some)} /> }
        };
        html! {
            <div class="solutions">
                <section class="card summary">
                    <h2>{ "Solutions" }</h2>
                    <NumberField label="Size" noun="size" range={BROWSE_SIZES} value={size} {on_pick} />
                    if is_listed {
                        <Counts key={size} {size} on_count={ctx.link().callback(|counted| counted)} />
                    } else {
                        <p class="aside">{ format!(
                            "Above size {LARGEST_LISTED} there are too many solutions to count \
                             in a browser, but finding one is quick."
                        ) }</p>
                    }
                    if is_listed {
                        <div class="choices" role="group" aria-label="Which solutions to show">
                            { for Show::ALL.map(mode) }
                        </div>
                        <p class="aside wide-only">
                            { "Solutions that differ only by a turn or a flip of the board count as \
                               one unique solution. Try a size up to 1,000,000 for a random one." }
                        </p>
                    }
                </section>
                <>{ content }</>
                <Detail solution={open} {on_open} />
            </div>
        }
    }
}

fn why_none(size: usize) -> Option<Html> {
    let reason = match size {
        2 => "A queen on any square attacks the other three, so there is no room for a second.",
        3 => {
            "The middle row needs a queen. In the centre she attacks every square. At either \
             side she leaves only the two far corners, and those attack each other."
        }
        _ => return None,
    };
    let queen = nqueens_core::Placement::with_queens(size, [(1, 0)]).ok()?;
    let attacked: Vec<_> = queen.attacked_squares().collect();
    let layers = html! {
        <>{ board::shade(&attacked) }{ board::stamps("#queen", queen.queens().collect()) }</>
    };
    Some(html! {
        <section class="card none">
            <span class="thumbnail">{ board::diagram(size, layers) }</span>
            <h3>{ format!("A {size} × {size} board has no solution") }</h3>
            <p>{ reason }</p>
            <p>{ "Every other size has at least one." }</p>
        </section>
    })
}
