//! The event loop: keys in, frames out, and the search run ahead in between.

mod abilities;
mod backend;
mod background;
mod burst;
mod disk;
mod guard;
mod input;
mod keyboard;
mod late_reply;

use std::io::{self, IsTerminal, Stdout};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::layout::Rect;

pub use abilities::{Abilities, detect_depth, is_dumb};
pub use backend::AnsiBackend;
pub use disk::newest_recovery_file;

use crate::app::{Action, App, Effect, OpenAction};
use crate::ui::{DragTarget, Drawn, Mouse, Scene, Screen, Theme};
use disk::Watcher;
use guard::Guard;
use input::Input;
use keyboard::Keyboard;

const FRAME: Duration = Duration::from_millis(16);
/// How long searching, or a burst of mouse movement, may hold up a frame.
const BUDGET: Duration = Duration::from_millis(10);

const LONGEST_LAG: Duration = Duration::from_millis(250);

enum Exit {
    Quit,
    Signal(i32),
}

struct Session {
    guard: Guard,
    app: App,
    abilities: Abilities,
    terminal: Terminal<AnsiBackend<Stdout>>,
    drawn: Drawn,
    drag_target: DragTarget,
    watcher: Watcher,
}

pub fn run(mut app: App, abilities: Abilities) -> io::Result<()> {
    let inputs = input::listen_for_signals()?;
    let guard = Guard::enter()?;
    let mut keyboard = Keyboard::open()?;
    if !abilities.is_theme_chosen {
        let answer = background::ask();
        app.background = answer.background.unwrap_or(app.background);
        if answer.is_unfinished {
            keyboard.expect_late_reply();
        }
    }
    let inputs = inputs.and_for_keys(keyboard);
    let mut session = Session {
        guard,
        app,
        abilities,
        terminal: Terminal::new(AnsiBackend::new(io::stdout(), backend::size_of_window))?,
        drawn: Drawn::default(),
        drag_target: DragTarget::default(),
        watcher: Watcher::default(),
    };
    let exit = session.run(&inputs);
    drop(session);
    if let Exit::Signal(signal) = exit? {
        input::die_of(signal);
    }
    Ok(())
}

impl Session {
    fn run(&mut self, inputs: &Receiver<Input>) -> io::Result<Exit> {
        self.clear()?;
        self.draw()?;
        let mut last_frame = Instant::now();
        loop {
            let was_playing = self.app.viewer.clock.is_playing;
            let had_work = self.app.viewer.has_work();
            let first = match self.patience() {
                Some(patience) => inputs.recv_timeout(patience).ok(),
                None => inputs.recv().ok(),
            };
            // Everything that has piled up is taken before the next frame, so a held key builds no backlog.
            let pile: Vec<Input> = first.into_iter().chain(inputs.try_iter()).collect();
            let has_changed = !pile.is_empty() || was_playing || had_work;
            if let Some(exit) = self.take_all(pile)? {
                return Ok(exit);
            }
            if !io::stdout().is_terminal() {
                return Ok(Exit::Quit);
            }
            let was_reloaded = self.watcher.look(&mut self.app);
            let began = Instant::now();
            while self.app.viewer.has_work() && began.elapsed() < BUDGET {
                self.app.viewer.work();
            }
            let since = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
            self.app
                .viewer
                .pass_time(if was_playing { since } else { Duration::ZERO });
            if has_changed || was_reloaded {
                self.draw()?;
            }
        }
    }

    /// How long to wait for a key. `None` is for ever.
    fn patience(&self) -> Option<Duration> {
        let viewer = &self.app.viewer;
        if viewer.has_work() {
            Some(Duration::ZERO)
        } else if viewer.clock.is_playing {
            Some(viewer.clock.until_next_tick().max(FRAME))
        } else {
            viewer.source.path.as_ref().map(|_| disk::WATCH_INTERVAL)
        }
    }

    fn take_all(&mut self, pile: Vec<Input>) -> io::Result<Option<Exit>> {
        let began = Instant::now();
        let mut pile = pile.into_iter().peekable();
        let mut last_key = None;
        while let Some(input) = pile.next() {
            let is_drag = |input: &Input| matches!(input, Input::Mouse(Mouse::Drag, _));
            let effect = match input {
                _ if is_drag(&input)
                    && pile.peek().is_some_and(is_drag)
                    && began.elapsed() > BUDGET =>
                {
                    None
                }
                // Where each press is slow, a held key must not go on after it is let go.
                Input::Key(key)
                    if last_key.replace(key) == Some(key) && began.elapsed() > LONGEST_LAG =>
                {
                    None
                }
                Input::Key(key) => self.app.press(key),
                Input::Paste(text) => self.app.update(Action::Open(OpenAction::Paste(text))),
                Input::Mouse(mouse, at) => self
                    .drag_target
                    .action(&self.app, &self.drawn.hotspots, mouse, at)
                    .and_then(|action| self.app.point(action)),
                Input::Resize => None,
                Input::Suspend => Some(Effect::Suspend),
                Input::Resume => self.take_terminal_back().map(|()| None)?,
                Input::Closed => return Ok(Some(Exit::Quit)),
                Input::Signal(signal) => return Ok(Some(Exit::Signal(signal))),
            };
            if self.perform(effect)? {
                return Ok(Some(Exit::Quit));
            }
        }
        Ok(None)
    }

    /// Returns whether to quit.
    fn perform(&mut self, effect: Option<Effect>) -> io::Result<bool> {
        match effect {
            None => {}
            Some(Effect::Quit) => return Ok(true),
            Some(Effect::Suspend) => {
                guard::restore();
                input::stop_until_resumed();
                self.take_terminal_back()?;
            }
            Some(Effect::SaveScreen) => {
                let area = self.area();
                disk::save_screen(&mut self.app, area);
            }
            Some(Effect::SaveQuiz) => disk::save_quiz(&mut self.app),
            Some(Effect::SaveMaze {
                path,
                bytes,
                overwrites,
            }) => {
                let next = disk::save_maze(&mut self.app, &path, bytes, overwrites);
                return self.perform(next);
            }
        }
        Ok(false)
    }

    fn take_terminal_back(&mut self) -> io::Result<()> {
        self.guard.take_terminal()?;
        self.clear()
    }

    fn area(&mut self) -> Rect {
        self.terminal.get_frame().area()
    }

    /// Has the next frame drawn whole, on a blank screen. `Terminal::clear` would ask for the cursor.
    fn clear(&mut self) -> io::Result<()> {
        let area = self.area();
        self.terminal.resize(area)
    }

    fn draw(&mut self) -> io::Result<()> {
        self.guard.set_mouse(self.app.has_mouse)?;
        let theme = Theme {
            depth: self.abilities.depth,
            background: self.app.background,
            charset: self.abilities.charset,
        };
        let screen = Screen(Scene::new(&self.app, &theme));
        self.terminal
            .draw(|frame| frame.render_stateful_widget(screen, frame.area(), &mut self.drawn))?;
        self.app.viewer.window = self.drawn.window;
        Ok(())
    }
}

impl Drop for Session {
    /// However the session ends, edits that were neither saved nor discarded are kept.
    fn drop(&mut self) {
        guard::restore();
        disk::leave_recovery_file(&self.app);
    }
}
