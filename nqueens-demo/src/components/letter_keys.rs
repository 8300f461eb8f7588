//! The setting that turns single-key shortcuts off, in every view.

use yew::prelude::*;

use super::controls::switch;
use crate::shell::{Message, Shell};

pub fn letter_keys_switch(shell: &Shell) -> Html {
    let mut toggled = shell.settings;
    toggled.letter_keys_off ^= true;
    let onchange = shell.send.reform(move |_| Message::Settings(toggled));
    let is_on = !shell.settings.letter_keys_off;
    switch("Letter and digit shortcuts", is_on, onchange)
}
