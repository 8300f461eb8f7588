//! A button that copies a link, and shows it too, since a browser may refuse the clipboard.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::controls::{button, icon_button};
use crate::browser;
use crate::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    #[prop_or("Share")]
    pub label: &'static str,
    /// Words to go before the link.
    #[prop_or_default]
    pub text: Option<String>,
    /// Whether the route changes by itself, so that a link to it must stay to be read.
    #[prop_or_default]
    pub is_moving: bool,
}

pub enum Message {
    Copy,
    Tried { is_copied: bool },
    Close,
}

#[derive(Default)]
pub struct Share {
    /// What the last press shared.
    shared: Option<String>,
    /// `None` until the clipboard has answered.
    is_copied: Option<bool>,
    field: NodeRef,
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.route != old.route && !props.is_moving {
            self.shared = None;
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Copy => {
                let Props { route, text, .. } = ctx.props();
                let words = text.as_ref().map(|text| format!("{text} "));
                let shared = words.unwrap_or_default() + &browser::link_to(route);
                let clipboard = browser::window().navigator().clipboard();
                let writing = (!clipboard.is_undefined()).then(|| clipboard.write_text(&shared));
                ctx.link().send_future(async {
                    let is_copied = match writing {
                        Some(promise) => promise.await.is_ok(),
                        None => false,
                    };
                    Message::Tried { is_copied }
                });
                (self.shared, self.is_copied) = (Some(shared), None);
            }
            Message::Tried { is_copied } => self.is_copied = Some(is_copied),
            Message::Close => {
                self.shared = None;
                let field = self.field.cast::<Element>();
                if let Some(button) = field.and_then(|field| field.previous_element_sibling()) {
                    browser::focus(button.unchecked_ref());
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let onfocus =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let news = match (self.is_copied, &props.text) {
            (None, _) => "Copying…",
            (Some(true), None) => "Link copied",
            (Some(false), None) => "Copy this link",
            (Some(true), Some(_)) => "Copied",
            (Some(false), Some(_)) => "Copy this",
        };
        html! {
            <>
                { button("link", props.label, true, link.callback(|_| Message::Copy)) }
                <div ref={&self.field} class="shared" aria-live="polite">
                    if let Some(shared) = self.shared.clone() {
                        <label>
                            { news }
                            <input type="text" readonly=true value={shared} {onfocus} />
                        </label>
                        { icon_button("close", "Hide the link", true, link.callback(|_| Message::Close)) }
                    }
                </div>
            </>
        }
    }
}
