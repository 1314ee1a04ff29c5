//! What the benchmark needs of the screen. Built only with the `bench` feature.

use std::io::{self, Sink};

use ratatui::Terminal;
use ratatui::layout::Rect;

use crate::app::{App, Lineup, Origin, Source, Viewer};
use crate::lang::Lang;
use crate::terminal::AnsiBackend;
use crate::view::{self, Depth, Theme};
use crate::{Algorithm, ReadError, ReadOptions};

const SIZE: Rect = Rect::new(0, 0, 200, 60);

/// The viewer at 200x60, without a terminal.
pub struct Screen {
    app: App,
    theme: Theme,
    terminal: Terminal<AnsiBackend<Sink>>,
}

impl Screen {
    /// Reads the maze, as the viewer does before its first frame.
    pub fn open(text: &str, algorithm: Algorithm) -> Result<Self, ReadError> {
        let source = Source::read(&Origin::unsaved("bench", text), &ReadOptions::default())?;
        let viewer = Viewer::new(
            source,
            Lineup {
                algorithms: vec![algorithm],
                ..Lineup::default()
            },
        );
        let backend = AnsiBackend::new(io::sink(), || SIZE.as_size());
        Ok(Self {
            app: App::new(Lang::ENGLISH, viewer),
            theme: Theme::new(Depth::TrueColour, false, false),
            terminal: Terminal::new(backend).expect("the size is fixed"),
        })
    }

    /// Runs the search to its end, and returns its ticks.
    pub fn search(&mut self) -> u32 {
        self.app.viewer.finish_work();
        self.app.viewer.race.known_ticks()
    }

    pub fn go_to(&mut self, tick: u32, zoom: usize) {
        self.app.viewer.go_to(tick);
        self.app.viewer.camera.zoom = zoom;
    }

    /// How many steps of zoom lead to a scale at which cells are two characters wide.
    pub fn zoom_to_cells(&self) -> usize {
        self.app.viewer.window.most_zoom.saturating_sub(3)
    }

    /// A whole frame, down to the bytes for the terminal.
    pub fn frame(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| {
            self.app.viewer.window = view::draw(&self.app, &self.theme, frame.buffer_mut());
        })?;
        Ok(())
    }

    /// The grids with their path, and no panels. Returns how many characters that took.
    pub fn grid(&self) -> usize {
        view::draw_grids_alone(&self.app, &self.theme, SIZE)
            .content
            .len()
    }
}
