//! A button that copies a link, and shows it too, since a browser may refuse the clipboard.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::button;
use crate::browser;
use crate::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

pub enum Message {
    Copy,
    Tried { is_copied: bool },
}

#[derive(Default)]
pub struct Share {
    is_copied: Option<bool>,
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Copy => {
                let link = browser::link_to(&ctx.props().route);
                let clipboard = browser::window().navigator().clipboard();
                let writing = (!clipboard.is_undefined()).then(|| clipboard.write_text(&link));
                ctx.link().send_future(async {
                    let is_copied = match writing {
                        Some(promise) => promise.await.is_ok(),
                        None => false,
                    };
                    Message::Tried { is_copied }
                });
            }
            Message::Tried { is_copied } => self.is_copied = Some(is_copied),
        }
        true
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.is_copied.take().is_some()
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let onfocus =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        html! {
            <>
                { button("link", "Share", true, ctx.link().callback(|_| Message::Copy)) }
                <div class="shared" aria-live="polite">
                    if let Some(is_copied) = self.is_copied {
                        <label>
                            { if is_copied { "Link copied" } else { "Copy this link" } }
                            <input
                                type="text"
                                readonly=true
                                value={browser::link_to(&ctx.props().route)}
                                {onfocus}
                            />
                        </label>
                    }
                </div>
            </>
        }
    }
}
