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
    pub send: Callback<Message>,
}

impl PartialEq for Shell {
    fn eq(&self, other: &Self) -> bool {
        (self.settings, self.visit, self.reloads) == (other.settings, other.visit, other.reloads)
    }
}

pub enum Message {
    AddressChanged,
    StorageChanged,
    Settings(Settings),
    Notice(String),
    Dismiss,
    SolverLoaded,
}
