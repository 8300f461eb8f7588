//! A field for a whole number, which says what is wrong with anything else.

use std::ops::RangeInclusive;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::icon_button;
use crate::browser;
use crate::fields::{Whole, whole_number};
use crate::notation::grouped;

#[derive(PartialEq, Properties)]
pub struct Props<N: Whole> {
    pub label: &'static str,
    /// What the number is, for the error: "size".
    pub noun: &'static str,
    pub range: RangeInclusive<N>,
    /// With a value, the field has buttons that step it.
    #[prop_or_default]
    pub value: Option<N>,
    pub on_pick: Callback<N>,
}

pub enum Message {
    Typing,
    Entered,
    Left,
    Step(i64),
    /// A mouse button or a finger went down, or came up, anywhere on the page.
    Pressing(bool),
}

pub struct NumberField<N: Whole = usize> {
    input: NodeRef,
    error: Option<String>,
    /// The value that was last written to the field, which the user may since have edited.
    written: Option<N>,
    /// Whether the text has changed since it was last judged.
    is_edited: bool,
    /// Whether the user is done with the field, though it may still have the focus.
    is_picked: bool,
    is_pressing: bool,
    /// A press took the focus. Picking would redraw the page from under it and lose its click,
    /// so that waits for the release.
    awaits_release: bool,
    _presses: [EventListener; 2],
}

impl<N: Whole> NumberField<N> {
    fn typed(&self, props: &Props<N>) -> Result<N, String> {
        let input = self.input.cast::<HtmlInputElement>();
        let text = input.map(|input| input.value()).unwrap_or_default();
        whole_number(&text, props.noun, props.range.clone())
    }

    fn pick(&mut self, props: &Props<N>, picked: Result<N, String>) {
        self.is_edited = false;
        self.awaits_release = false;
        self.is_picked = picked.is_ok();
        self.error = picked.as_ref().err().cloned();
        if let Ok(number) = picked {
            self.written = None;
            if props.value != Some(number) {
                props.on_pick.emit(number);
            }
        }
    }
}

impl<N: Whole> Component for NumberField<N> {
    type Message = Message;
    type Properties = Props<N>;

    fn create(ctx: &Context<Self>) -> Self {
        let watch = |event: &'static str, is_down| {
            let (link, options) = (
                ctx.link().clone(),
                EventListenerOptions::run_in_capture_phase(),
            );
            EventListener::new_with_options(&browser::document(), event, options, move |_| {
                link.send_message(Message::Pressing(is_down));
            })
        };
        Self {
            input: NodeRef::default(),
            error: None,
            written: None,
            is_edited: false,
            is_picked: false,
            is_pressing: false,
            awaits_release: false,
            _presses: [watch("mousedown", true), watch("mouseup", false)],
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        let most = props.range.end().widen();
        match message {
            Message::Typing => match self.typed(props) {
                // No further digit would fit, so the page need not wait to show the result.
                Ok(number) if props.value.is_some() && number.widen().saturating_mul(10) > most => {
                    self.pick(props, Ok(number));
                }
                _ => (self.is_edited, self.is_picked) = (true, false),
            },
            Message::Entered => self.pick(props, self.typed(props)),
            Message::Left => {
                self.awaits_release = self.is_edited && self.is_pressing;
                if self.is_edited && !self.is_pressing {
                    self.pick(props, self.typed(props));
                }
                self.is_picked = false;
            }
            Message::Step(by) => {
                if let Some(value) = props.value {
                    let from = self.typed(props).unwrap_or(value);
                    self.pick(props, Ok(stepped(from, by, props).unwrap_or(from)));
                }
            }
            Message::Pressing(is_down) => {
                self.is_pressing = is_down;
                if self.awaits_release && !is_down {
                    self.pick(props, self.typed(props));
                } else {
                    return std::mem::take(&mut self.is_picked);
                }
            }
        }
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props<N>) -> bool {
        if ctx.props().value != old.value {
            self.error = None;
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let stepper = |picture, label, by| {
            props.value.map(|value| {
                let enabled = stepped(value, by, props).is_some();
                icon_button(
                    picture,
                    label,
                    enabled,
                    link.callback(move |_| Message::Step(by)),
                )
            })
        };
        // A space can only be meant as a separator in a number with thousands.
        let space_ends_it = props.range.end().widen() < 1000 && !self.is_picked;
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let message = match event.key().as_str() {
                "ArrowUp" => Message::Step(1),
                "ArrowDown" => Message::Step(-1),
                "Enter" => Message::Entered,
                " " if space_ends_it => Message::Entered,
                _ => return None,
            };
            event.prevent_default();
            Some(message)
        });
        let id = props.noun;
        let [less, more] = match id {
            "stars" => ["Fewer stars", "More stars"],
            _ => ["Smaller", "Larger"],
        };
        html! {
            <div class="number-field">
                <label for={id}>{ props.label }</label>
                <div class="stepper">
                    { for stepper("minus", less, -1) }
                    <input
                        {id}
                        ref={&self.input}
                        type="text"
                        inputmode="numeric"
                        autocomplete="off"
                        aria-invalid={self.error.as_ref().map(|_| "true")}
                        data-picked={self.is_picked.then_some("")}
                        oninput={link.callback(|_| Message::Typing)}
                        onblur={link.callback(|_| Message::Left)}
                        {onkeydown}
                    />
                    { for stepper("plus", more, 1) }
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
            input.set_value(&grouped(value.widen()));
        }
    }
}

/// `None` past either end of the range.
fn stepped<N: Whole>(from: N, by: i64, props: &Props<N>) -> Option<N> {
    let number = N::try_from(from.widen().checked_add_signed(by)?).ok()?;
    props.range.contains(&number).then_some(number)
}
