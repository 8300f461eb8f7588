//! What the app gives every view, and what a view can tell the app.

use std::cell::RefCell;
use std::rc::Rc;

use yew::Callback;

use crate::browser::Store;
use crate::settings::Settings;

#[derive(Clone)]
pub struct Shell {
    pub settings: Settings,
    pub store: Rc<RefCell<Store>>,
    /// Counts navigations, so that a view sees one even if it leads to the same route.
    pub visit: u32,
    /// Counts the changes made to the storage by other tabs.
    pub reloads: u32,
    /// The player's own date, as the number YYYYMMDD.
    pub today: u32,
    pub send: Callback<Message>,
}

impl PartialEq for Shell {
    fn eq(&self, other: &Self) -> bool {
        let state = |shell: &Self| (shell.settings, shell.visit, shell.reloads, shell.today);
        state(self) == state(other)
    }
}

impl Shell {
    /// Call it after a change to the store: the player hears once that something was not saved.
    pub fn report_unsaved(&self) {
        let warning = self.store.borrow_mut().warning();
        if let Some(warning) = warning {
            self.send.emit(Message::Notice(warning));
        }
    }
}

pub enum Message {
    AddressChanged,
    StorageChanged,
    /// Some time has passed, and perhaps midnight.
    Tick,
    Settings(Settings),
    Notice(String),
    Dismiss,
    SolverLoaded,
}
