//! Draws part of a view in a task of its own, so that no one task holds the page up for long.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

pub struct Later {
    /// `None` once the children are due.
    wait: Option<Timeout>,
}

impl Component for Later {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        let wait = Some(Timeout::new(0, move || link.send_message(())));
        Self { wait }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.wait.take().is_some()
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match self.wait {
            Some(_) => Html::default(),
            None => ctx.props().children.clone(),
        }
    }
}
