//! The last frame, with a line that counts the seconds while the app cannot be drawn.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::theme::{Theme, Tone};
use crate::lang::{Lang, say};

pub struct Busy<'a> {
    pub last_frame: &'a Buffer,
    pub theme: &'a Theme,
    pub lang: Lang,
    pub time: Duration,
}

impl Widget for Busy<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.last_frame.area == area {
            buffer.merge(self.last_frame);
        }
        let Some(row) = area.rows().next_back() else {
            return;
        };
        let seconds = format!("{:.1}", self.time.as_secs_f32());
        Clear.render(row, buffer);
        buffer.set_style(row, self.theme.bar());
        Line::styled(
            say!(self.lang, "busy", seconds),
            self.theme.tone(Tone::Notice),
        )
        .render(row.inner(Margin::new(1, 0)), buffer);
    }
}
