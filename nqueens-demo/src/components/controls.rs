//! Buttons and read-outs.

use yew::prelude::*;

type OnClick = Callback<MouseEvent>;

/// Has a click send `command`.
pub fn on<C: Clone + 'static>(send: &Callback<C>, command: C) -> OnClick {
    send.reform(move |_| command.clone())
}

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

pub fn text_button(label: impl Into<Html>, onclick: OnClick) -> Html {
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

/// Covers a box of class `status` while the worker is slow to answer.
pub fn thinking(on_stop: OnClick) -> Html {
    html! { <div class="thinking">{ "Thinking…" }{ button("stop", "Stop", true, on_stop) }</div> }
}

/// `undo` or `redo`, if the key is the usual one for either.
pub fn undo_shortcut<T>(event: &KeyboardEvent, undo: T, redo: T) -> Option<T> {
    match event.key().as_str() {
        _ if !event.ctrl_key() && !event.meta_key() => None,
        "z" | "Z" if event.shift_key() => Some(redo),
        "z" | "Z" => Some(undo),
        "y" | "Y" => Some(redo),
        _ => None,
    }
}
