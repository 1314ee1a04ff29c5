//! What is open and at which tick. [`App::update`] is the only way to change it.
//!
//! Nothing here draws, touches a file or reads the clock: it asks for such things with an [`Effect`].

mod action;
mod clock;
mod dialog;
mod editor;
mod hangul;
mod key_table;
mod keys;
mod lineup;
mod moment;
mod opening;
mod question;
mod quiz;
mod race;
mod saving;
mod source;
mod viewer;

pub use action::{Action, Destination, Effect, Place};
pub use dialog::{Dialog, Menu};
pub use editor::{Brush, Editor};
pub use hangul::keystrokes;
pub use key_table::KEY_TABLE;
pub use keys::{Binding, Context, Key};
pub use lineup::{Lineup, MOST_LANES};
pub use moment::Moment;
pub use question::{Ask, Pick, Question};
pub use quiz::Quiz;
pub use race::sample_showing;
pub use source::{Origin, Source};
pub use viewer::{Mode, Viewer, Window};

use crate::lang::{Lang, Phrase};
use crate::maze::ReadOptions;
use crate::maze::samples::SAMPLES;

pub struct App {
    pub lang: Lang,
    pub is_light: bool,
    pub has_mouse: bool,
    /// An export has none, so it shows no key hints.
    pub has_keyboard: bool,
    /// The open maze. While `picking`, it is the preview.
    pub viewer: Viewer,
    /// Which built-in maze is chosen, while their list is shown.
    pub picking: Option<usize>,
    pub menu: Option<Menu>,
    /// How far the list of keys is scrolled, while it is shown.
    pub help: Option<usize>,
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
            is_light: false,
            has_mouse: true,
            has_keyboard: true,
            message: viewer.source.remarks(),
            viewer,
            picking: None,
            menu: None,
            help: None,
            flags: ReadOptions::default(),
            seed: 0,
            generated: 0,
            after_saving: None,
            put_off: vec![],
        }
    }

    /// Which rows of the key table apply.
    pub fn context(&self) -> Context {
        if self.help.is_some() {
            Context::Help
        } else {
            self.context_under_help()
        }
    }

    pub fn context_under_help(&self) -> Context {
        match &self.viewer.mode {
            _ if self.menu.is_some() => Context::Menu,
            _ if self.picking.is_some() => Context::Picker,
            Mode::Watch => Context::Watch,
            Mode::Quiz(_) => Context::Quiz,
            Mode::Edit => Context::Edit,
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Effect> {
        self.message = None;
        let shortcut = self.menu.as_ref().and_then(|menu| menu.shortcut(key));
        self.update(shortcut.or_else(|| keys::action_for(self.context(), key))?)
    }

    /// An action of the mouse, which like a key ends the message.
    pub fn point(&mut self, action: Action) -> Option<Effect> {
        self.message = None;
        self.update(action)
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        if action.leaves_the_maze() && self.viewer.has_unsaved_edits() {
            let is_insisting = action == Action::Quit
                && matches!(
                    self.menu,
                    Some(Menu {
                        dialog: Dialog::Unsaved(_),
                        ..
                    })
                );
            self.help = None;
            self.menu = Some(Menu::of(Dialog::Unsaved(Box::new(action))));
            return is_insisting.then_some(Effect::Quit);
        }
        match action {
            Action::Quit => return Some(Effect::Quit),
            Action::Suspend => return Some(Effect::Suspend),
            Action::SaveScreen => return Some(Effect::SaveScreen),
            Action::SaveQuiz => return Some(Effect::SaveQuiz),
            Action::Save => return self.save(),
            Action::SaveAs(destination) => {
                return Some(self.save_as(destination, self.rewritten()));
            }
            Action::Discarding(then) => {
                self.viewer.discard_edits();
                return self.update(*then);
            }
            Action::Saving(then) => return self.save_then(*then),
            Action::ToggleHelp => self.help = self.help.xor(Some(0)),
            Action::ToggleTheme => self.is_light = !self.is_light,
            Action::ToggleMouse => self.has_mouse = !self.has_mouse,
            Action::ListMistakes => self.menu = Some(Menu::of(Dialog::Mistakes)),
            Action::ListSamples => self.preview(0),
            Action::Paste(text) => self.open_paste(&text),
            Action::Open(origin, choice) => self.open(*origin, Some(choice)),
            Action::ShowHarm(mistake) => self.show_harm(mistake),
            Action::Generate => self.open_another(),
            Action::StartQuiz => self.message = self.viewer.start_quiz(self.seed).err(),
            Action::GoToDifference => self.go_to_difference(),
            Action::Select(_) | Action::Choose(_) | Action::Confirm | Action::Back
                if self.context().is_a_list() =>
            {
                return self.browse(&action);
            }
            action => self.message = self.viewer.update(&action).or(self.message.take()),
        }
        None
    }

    /// Moves through the list on top: the keys, a menu, or the built-in mazes.
    fn browse(&mut self, action: &Action) -> Option<Effect> {
        let moved = |at: usize, count: usize| match *action {
            Action::Select(by) => (at + count).saturating_add_signed(by) % count,
            Action::Choose(index) => index.min(count - 1),
            _ => at,
        };
        if let Some(scroll) = self.help {
            self.help = if let Action::Select(by) = *action {
                Some(
                    scroll
                        .saturating_add_signed(by)
                        .min(self.viewer.window.most_help_scroll),
                )
            } else {
                None
            };
        } else if let Some(mut menu) = self.menu.take() {
            let mut choices = menu.dialog.choices();
            menu.selected = moved(menu.selected, choices.len());
            match action {
                Action::Select(_) => self.menu = Some(menu),
                Action::Back => {}
                _ => return self.update(choices.swap_remove(menu.selected).1?),
            }
        } else if let Some(at) = self.picking {
            match action {
                Action::Back => return Some(Effect::Quit),
                Action::Confirm => self.open_preview(),
                Action::Choose(index) if *index == at => self.open_preview(),
                _ => self.preview(moved(at, SAMPLES.len())),
            }
        }
        None
    }
}
