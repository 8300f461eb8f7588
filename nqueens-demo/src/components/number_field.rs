//! A field for a whole number, which says what is wrong with anything else.

use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::icon_button;
use crate::fields::whole_number;
use crate::notation::grouped;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// What the number is, for the error: "size".
    pub noun: &'static str,
    pub range: RangeInclusive<usize>,
    /// With a value, the field has buttons that step it.
    #[prop_or_default]
    pub value: Option<usize>,
    pub on_pick: Callback<usize>,
}

pub enum Message {
    Typed,
    Step(isize),
}

#[derive(Default)]
pub struct NumberField {
    input: NodeRef,
    error: Option<String>,
    /// The value that was last written to the field, which the user may since have edited.
    written: Option<usize>,
}

impl Component for NumberField {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        let picked = match (message, props.value) {
            (Message::Step(by), Some(value)) => {
                let (least, most) = props.range.clone().into_inner();
                Ok(value.saturating_add_signed(by).clamp(least, most))
            }
            (Message::Step(_), None) => return false,
            (Message::Typed, _) => {
                let input = self.input.cast::<HtmlInputElement>();
                let text = input.map(|input| input.value()).unwrap_or_default();
                whole_number(&text, props.noun, props.range.clone())
            }
        };
        self.error = picked.as_ref().err().cloned();
        if let Ok(number) = picked {
            self.written = None;
            if props.value != Some(number) {
                props.on_pick.emit(number);
            }
        }
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().value != old.value {
            self.error = None;
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let stepper = |picture, label, by| {
            props.value.map(|value| {
                let enabled = props.range.contains(&value.wrapping_add_signed(by));
                icon_button(
                    picture,
                    label,
                    enabled,
                    link.callback(move |_| Message::Step(by)),
                )
            })
        };
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            let message = match event.key().as_str() {
                "ArrowUp" => Message::Step(1),
                "ArrowDown" => Message::Step(-1),
                // Left to the browser too, which would otherwise send `change` again on blur.
                "Enter" => return Some(Message::Typed),
                _ => return None,
            };
            event.prevent_default();
            Some(message)
        });
        let id = props.noun;
        html! {
            <div class="number-field">
                <label for={id}>{ props.label }</label>
                <div class="stepper">
                    { for stepper("minus", "Smaller", -1) }
                    <input
                        {id}
                        ref={&self.input}
                        type="text"
                        inputmode="numeric"
                        autocomplete="off"
                        aria-invalid={self.error.as_ref().map(|_| "true")}
                        onchange={link.callback(|_| Message::Typed)}
                        {onkeydown}
                    />
                    { for stepper("plus", "Larger", 1) }
                </div>
                if let Some(error) = &self.error {
                    <p class="error" role="alert">{ format!("{error}.") }</p>
                }
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if let Some(value) = ctx.props().value
            && self.written.replace(value) != Some(value)
            && let Some(input) = self.input.cast::<HtmlInputElement>()
        {
            input.set_value(&grouped(value as u64));
        }
    }
}
