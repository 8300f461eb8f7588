//! One game or draft in a list of class `recent`.

use yew::prelude::*;

/// `words` are its title, its board's shape and its state.
pub fn recent_entry(
    key: &str,
    picture: Html,
    words: [String; 3],
    onclick: Callback<MouseEvent>,
) -> Html {
    let [title, shape, state] = words;
    html! {
        <li {key}>
            <button class="button" {onclick}>
                { picture }<span><b>{ title }</b>{ " " }{ shape }</span>{ " " }{ state }
            </button>
        </li>
    }
}
