//! The card that exports all games, streaks and drafts as one file, and imports such a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::browser;
use crate::components::controls::{button, icon};
use crate::fields::Problem;
use crate::notation::counted;
use crate::shell;

/// A browser stores a quarter of this at most, so a larger file is some other kind.
const MOST_MEGABYTES: u32 = 20;

pub enum Message {
    Export,
    Chosen(HtmlInputElement),
    Read(Result<String, Problem>),
}

#[derive(Default)]
pub struct Backup {
    /// What the last import did, or why it was refused.
    outcome: Option<Result<String, Problem>>,
}

impl Component for Backup {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let shell = &ctx.props().shell;
        match message {
            Message::Export => {
                let file = shell.store.borrow_mut().shelf.export();
                browser::download(&format!("nqueens-{}.txt", shell.today), &file);
            }
            Message::Chosen(field) => {
                let Some(file) = field.files().and_then(|files| files.get(0)) else {
                    return false;
                };
                // So that the same file can be chosen again.
                field.set_value("");
                ctx.link().send_future(async move {
                    if file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
                        return Message::Read(Err(format!("it is over {MOST_MEGABYTES} MB")));
                    }
                    let text = file.text().await.ok().and_then(|text| text.as_string());
                    Message::Read(text.ok_or_else(|| "it could not be read".into()))
                });
            }
            Message::Read(text) => {
                let counts = text.and_then(|text| shell.store.borrow_mut().shelf.import(&text));
                self.outcome = Some(counts.map(|[games, drafts]| {
                    let (games, drafts) = (
                        counted(games as u64, "game"),
                        counted(drafts as u64, "draft"),
                    );
                    shell.store.borrow_mut().persist();
                    format!("Merged {games}, {drafts} and the streaks with what was here.")
                }));
                shell.report_unsaved();
                shell.send.emit(shell::Message::StorageChanged);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let onchange = link.callback(|event: Event| Message::Chosen(event.target_unchecked_into()));
        let (class, news) = match &self.outcome {
            Some(Ok(news)) => ("", news.clone()),
            Some(Err(problem)) => ("error", format!("That file was not imported: {problem}.")),
            None => ("hidden", String::new()),
        };
        html! {
            <section class="card">
                <h2>{ "Keep your games" }</h2>
                <p class="aside">
                    { "Games, streaks and drafts are only in this browser, and Safari clears them after a week away. \
                       A file keeps them, or takes them to another device." }
                </p>
                <div class="row">
                    { button("download", "Export", true, link.callback(|_| Message::Export)) }
                    <label class="button">{ icon("upload") }{ "Import" }<input class="hidden" type="file" {onchange} /></label>
                </div>
                <p role="status" {class}>{ news }</p>
            </section>
        }
    }
}
