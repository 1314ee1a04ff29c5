//! What is open and at which tick. [`App::update`] is the only way to change it.
//!
//! Nothing here draws, touches a file or reads the clock: it asks for such things with an [`Effect`].

mod action;
mod clock;
mod dialog;
mod editor;
mod files;
mod keys;
mod lists;
mod quiz;
mod race;
mod viewer;

pub use action::{
    Action, Destination, EditAction, Effect, ListAction, LookAction, OpenAction, Place, PlayAction,
    QuizAction, RaceAction, SaveAction,
};
pub use dialog::{Dialog, Menu};
pub use editor::{Brush, Editor};
pub use files::{Origin, Source};
pub use keys::{Binding, Context, KEY_TABLE, Key};
pub use lists::{ActionList, Overlay, Picker};
pub use quiz::{Ask, Pick, Question, Quiz};
pub use race::{Difference, Grade, LaneAtTick, MOST_LANES, Race, RaceConfig, sample_showing};
pub use viewer::{Inspection, Mode, Number, Viewer, Window};

use strum::{Display, EnumIter, EnumString};

use crate::lang::{Lang, Phrase};
use crate::read::ReadOptions;

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Background {
    Dark,
    Light,
}

pub struct App {
    pub lang: Lang,
    pub background: Background,
    pub has_mouse: bool,
    /// An export has none, so it shows no key hints.
    pub has_keyboard: bool,
    /// The open maze. While the picker is shown, it is the preview.
    pub viewer: Viewer,
    pub picker: Option<Picker>,
    pub overlay: Option<Overlay>,
    /// Shown until the next key.
    pub message: Option<Phrase>,
    /// The command line's, for reading a paste.
    pub flags: ReadOptions,
    pub seed: u64,
    /// How many mazes have been generated.
    generated: u64,
    after_saving: Option<Action>,
    put_off: Vec<Action>,
}

impl App {
    pub fn new(lang: Lang, viewer: Viewer) -> Self {
        Self {
            lang,
            background: Background::Dark,
            has_mouse: true,
            has_keyboard: true,
            message: viewer.source.remarks(),
            viewer,
            picker: None,
            overlay: None,
            flags: ReadOptions::default(),
            seed: 0,
            generated: 0,
            after_saving: None,
            put_off: vec![],
        }
    }

    /// Which rows of the key table apply.
    pub fn context(&self) -> Context {
        match self.overlay {
            Some(Overlay::Menu(_)) => Context::Menu,
            Some(Overlay::Help { .. }) => Context::Help,
            Some(Overlay::Actions(_)) => Context::Actions,
            None => self.context_under_overlay(),
        }
    }

    pub fn context_under_overlay(&self) -> Context {
        match &self.viewer.mode {
            _ if self.picker.is_some() => Context::Picker,
            Mode::Watch => Context::Watch,
            Mode::Quiz(_) => Context::Quiz,
            Mode::Edit => Context::Edit,
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Effect> {
        self.message = None;
        let keys = match self.context() {
            Context::Actions => vec![key],
            _ => key.on_a_latin_keyboard(),
        };
        keys.into_iter()
            .find_map(|key| self.action_for(key).and_then(|action| self.update(action)))
    }

    fn action_for(&self, key: Key) -> Option<Action> {
        let in_list = match (&self.overlay, key) {
            (Some(Overlay::Menu(menu)), _) => menu.shortcut(key),
            (Some(Overlay::Actions(_)), Key::Char(letter)) => Some(ListAction::Type(letter)),
            _ => None,
        };
        in_list
            .map(Action::List)
            .or_else(|| self.context().action_for(key))
    }

    /// An action of the mouse. A click ends the message, as a key does.
    pub fn point(&mut self, action: Action) -> Option<Effect> {
        if !matches!(action, Action::Look(LookAction::Point(_))) {
            self.message = None;
        }
        self.update(action)
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        if action.leaves_the_maze() && self.viewer.has_unsaved_edits() {
            return self.ask_before_leaving(action);
        }
        let mut reply = None;
        match action {
            Action::Quit => return Some(Effect::Quit),
            Action::Suspend => return Some(Effect::Suspend),
            Action::SaveScreen => return Some(Effect::SaveScreen),
            Action::SaveQuiz => return Some(Effect::SaveQuiz),
            Action::List(action) => return self.browse(action),
            Action::Save(action) => return self.save(action),
            Action::Open(action) => self.open(action),
            Action::ToggleHelp if self.context() == Context::Help => self.overlay = None,
            Action::ToggleHelp => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::ListActions => self.overlay = Some(Overlay::Actions(ActionList::default())),
            Action::ListMistakes => self.ask(Dialog::Mistakes),
            Action::ToggleTheme => {
                self.background = match self.background {
                    Background::Dark => Background::Light,
                    Background::Light => Background::Dark,
                }
            }
            Action::ToggleMouse => self.has_mouse = !self.has_mouse,
            Action::GoToDifference => reply = self.go_to_difference(),
            Action::StartQuiz => reply = self.viewer.start_quiz(self.seed).err(),
            Action::StartEditing => self.viewer.start_editing(),
            Action::Play(action) => reply = self.viewer.play(action),
            Action::Race(action) => reply = self.viewer.change_race(action),
            Action::Look(action) => reply = self.viewer.look(action),
            Action::Quiz(action) => self.viewer.answer(action),
            Action::Edit(action) => reply = self.viewer.edit(action).err(),
        }
        if reply.is_some() {
            self.message = reply;
        }
        None
    }

    fn ask(&mut self, dialog: Dialog) {
        self.overlay = Some(Overlay::Menu(Menu {
            dialog,
            selected: 0,
        }));
    }

    fn dialog(&self) -> Option<&Dialog> {
        match &self.overlay {
            Some(Overlay::Menu(menu)) => Some(&menu.dialog),
            _ => None,
        }
    }

    /// Whoever quits twice is let go, and the edits are left in a recovery file.
    fn ask_before_leaving(&mut self, action: Action) -> Option<Effect> {
        if action == Action::Quit && matches!(self.dialog(), Some(Dialog::Unsaved(_))) {
            return Some(Effect::Quit);
        }
        self.ask(Dialog::Unsaved(Box::new(action)));
        None
    }

    fn go_to_difference(&mut self) -> Option<Phrase> {
        match self.viewer.race.harmless_mistake() {
            Some(mistake) if self.viewer.is_at_difference_or_end() => {
                self.ask(Dialog::Harmless(mistake));
                None
            }
            _ => self.viewer.seek_difference(),
        }
    }
}
