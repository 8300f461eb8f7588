//! What a draft looks like.

use nqueens_core::Square;
use yew::prelude::*;

use crate::components::{board, regions};
use crate::game::{Draft, Options, Paint};
use crate::worker::Verdict;

pub fn draft(draft: &Draft, verdict: Option<&Verdict>, options: Options) -> Html {
    let size = draft.size();
    let answers = verdict.map(two_answers);
    if draft.stars().is_none() {
        let given = |square: Square| board::queen(square.row * size + square.col, square, "given");
        return board::diagram(
            size,
            html! {
                <>
                    { board::stamps("#blocked", draft.all(Paint::Blocked)) }
                    { for answers }
                    <g>{ for draft.all(Paint::Given).into_iter().map(given) }</g>
                </>
            },
        );
    }
    board::drawing(
        size,
        html! {
            <>
                { board::tint("unpainted", &draft.all(Paint::Nothing)) }
                { regions::ground(draft, &regions::brush_colours(size)) }
                if options.patterns { { regions::patterns(draft) } }
                { regions::walls(draft) }
                { regions::letters(draft) }
                { for answers }
            </>
        },
    )
}

/// A lone answer is not shown, since the board may have been pasted in order to be played.
fn two_answers(verdict: &Verdict) -> Html {
    let Verdict::Several([first, second]) = verdict else {
        return Html::default();
    };
    let only = |these: &[(usize, usize)], others: &[(usize, usize)]| -> Vec<Square> {
        (these.iter().filter(|one| !others.contains(one)))
            .map(|&one| one.into())
            .collect()
    };
    html! {
        <>
            <g class="one-answer">{ board::stamps("#queen", only(first, second)) }</g>
            { board::stamps("#target", only(second, first)) }
        </>
    }
}
