//! Putting another maze on the screen: a built-in one, a paste, a generated one.

use super::{Action, App, Dialog, Lineup, Menu, Origin, Source, Viewer, sample_showing};
use crate::generate::{Style, another_like};
use crate::lang::{Phrase, phrase, say};
use crate::maze::read::{Choice, ReadError};
use crate::maze::samples::SAMPLES;
use crate::maze::{Named, ReadOptions};
use crate::search::Mistake;

impl App {
    fn show(&mut self, source: Result<Source, ReadError>, lineup: Lineup) {
        match source {
            Ok(source) => {
                self.message = source.remarks();
                self.viewer = Viewer::new(source, lineup);
                (self.picking, self.menu, self.help) = (None, None, None);
            }
            Err(error) => self.message = Some(explained(&error, "maze")),
        }
    }

    pub fn preview(&mut self, index: usize) {
        self.show(Source::sample(SAMPLES[index]), self.viewer.lineup.clone());
        self.viewer.go_to(u32::MAX);
        self.picking = Some(index);
    }

    pub(super) fn open_preview(&mut self) {
        self.picking = None;
        self.viewer.go_to(0);
        self.once_open(None);
    }

    /// Does this, and whatever was put off, as soon as the user has settled which maze is open.
    pub fn once_open(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.put_off.extend(actions);
        if self.picking.is_none() {
            for action in std::mem::take(&mut self.put_off) {
                self.update(action);
            }
        }
    }

    pub(super) fn open_paste(&mut self, text: &str) {
        self.flags.forget_cells();
        let Source {
            ref name,
            ref path,
            is_new,
            ..
        } = self.viewer.source;
        if is_new {
            // The paste becomes the file that is still to be made.
            self.put_off.push(Action::Edit);
            return self.open(
                Origin {
                    name: name.clone(),
                    path: path.clone(),
                    bytes: text.into(),
                },
                None,
            );
        }
        self.open(
            Origin::unsaved(&say!(self.lang, "name-of-paste"), text),
            None,
        );
    }

    pub(super) fn open(&mut self, origin: Origin, choice: Option<Choice>) {
        let read = |mut flags: ReadOptions| {
            if let Some(Choice { key, value, .. }) = &choice {
                flags.set(key, value)?;
            }
            Source::read(&origin, &flags)
        };
        // The command line's flags may have been meant for the first maze only.
        let source = read(self.flags.clone())
            .or_else(|error| read(ReadOptions::default()).map_err(|_| error));
        match source {
            Err(error) if !error.choices.is_empty() => self.ask_reading(origin, &error),
            Err(error) => self.message = Some(explained(&error, &origin.name)),
            source => {
                let is_new = self.viewer.source.is_new && origin.path.is_some();
                self.show(
                    source.map(|source| Source { is_new, ..source }),
                    self.viewer.lineup.clone(),
                );
                self.once_open(None);
            }
        }
    }

    pub fn ask_reading(&mut self, origin: Origin, error: &ReadError) {
        let dialog = Dialog::Reading {
            origin,
            why: (*error.message).clone(),
            choices: error.choices.clone(),
        };
        (self.menu, self.help) = (Some(Menu::of(dialog)), None);
    }

    pub(super) fn show_harm(&mut self, mistake: Mistake) {
        self.show(
            Source::sample(sample_showing(mistake)),
            Lineup::against(mistake),
        );
    }

    pub(super) fn go_to_difference(&mut self) {
        let harmless = self
            .viewer
            .race
            .harmless_mistake()
            .filter(|_| self.viewer.is_at_difference_or_end());
        match harmless {
            Some(mistake) => self.menu = Some(Menu::of(Dialog::Harmless(mistake))),
            None => self.message = self.viewer.update(&Action::GoToDifference),
        }
    }

    /// A new maze of the same size and rules, in the next style.
    pub(super) fn open_another(&mut self) {
        let style = Style::all()
            .nth(self.generated as usize % Style::all().count())
            .unwrap_or(Style::Backtracker);
        let seed = self.seed.wrapping_add(self.generated);
        self.generated += 1;
        let mut flags = ReadOptions::default();
        let made = another_like(
            &self.viewer.maze,
            self.viewer.source.case().problem,
            style,
            seed,
        )
        .map_err(ReadError::from);
        let source = made.and_then(|(text, problem)| {
            flags.problem = problem;
            Source::read(
                &Origin::unsaved(&format!("{}-{seed}.txt", style.name()), &text),
                &flags,
            )
        });
        self.show(source, self.viewer.lineup.clone());
    }

    /// Takes in what another program wrote to the open file.
    pub fn file_changed(&mut self, bytes: Vec<u8>) {
        let source = &mut self.viewer.source;
        (source.is_outdated, source.is_new) = (bytes != source.bytes, false);
        if !source.is_outdated {
            return;
        }
        // Leave to overwrite was asked for the old contents.
        self.menu
            .take_if(|menu| matches!(menu.dialog, Dialog::Overwrite { .. }));
        if self.viewer.has_unsaved_edits() {
            self.message = Some(phrase!("file-changed-edits-kept"));
            return;
        }
        let old = &self.viewer.source;
        match Source::read(
            &Origin {
                name: old.name.clone(),
                path: old.path.clone(),
                bytes,
            },
            &old.flags,
        ) {
            Ok(source) => {
                let case = old.case.min(source.document.cases.len() - 1);
                self.viewer.reload(Source { case, ..source });
                self.message = Some(phrase!("file-reloaded"));
            }
            Err(error) => self.message = Some(explained(&error, &old.name)),
        }
    }
}

fn explained(error: &ReadError, name: &str) -> Phrase {
    Phrase::from_fn(|lang| error.explain(lang, name, "mazeviz").replace('\n', " "))
}
