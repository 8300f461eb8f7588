//! Buttons and read-outs.

use yew::prelude::*;

type OnClick = Callback<MouseEvent>;

/// One of the icons in `index.html`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

pub fn button(picture: &str, label: &'static str, enabled: bool, onclick: OnClick) -> Html {
    let content = html! { <>{ icon(picture) }<span>{ label }</span></> };
    pressable(content, None, enabled, onclick)
}

pub fn icon_button(picture: &str, label: &'static str, enabled: bool, onclick: OnClick) -> Html {
    pressable(icon(picture), Some(label), enabled, onclick)
}

pub fn text_button(label: &'static str, onclick: OnClick) -> Html {
    pressable(label.into(), None, true, onclick)
}

/// `aria-disabled` and not `disabled`, which would drop the keyboard's focus.
fn pressable(content: Html, label: Option<&'static str>, enabled: bool, onclick: OnClick) -> Html {
    let class = label.map_or("button", |_| "button square");
    html! {
        <button
            {class}
            aria-label={label}
            title={label}
            aria-disabled={(!enabled).then_some("true")}
            onclick={enabled.then_some(onclick)}
        >
            { content }
        </button>
    }
}

/// One of a group of class `choices`.
pub fn choice(label: Html, is_chosen: bool, onclick: OnClick) -> Html {
    html! { <button aria-pressed={is_chosen.to_string()} {onclick}>{ label }</button> }
}

/// One entry of a `dl` of class `figures`.
pub fn figure(name: &'static str, value: String, class: &'static str) -> Html {
    html! { <div {class}><dt>{ name }</dt><dd>{ value }</dd></div> }
}

/// A folded list of keys and what they do.
pub fn key_help(keys: &[(&'static str, &'static str)]) -> Html {
    let entry = |&(keys, effect): &(&'static str, &'static str)| {
        let keys = keys.split('|').map(|key| html! { <kbd>{ key }</kbd> });
        html! { <><dt>{ for keys }</dt><dd>{ effect }</dd></> }
    };
    html! {
        <details class="keys">
            <summary>{ "Keyboard" }</summary>
            <dl>{ for keys.iter().map(entry) }</dl>
        </details>
    }
}

/// A labelled on-off switch.
pub fn switch(label: &'static str, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="switch">{ label }<input type="checkbox" {checked} {onchange} /></label> }
}
