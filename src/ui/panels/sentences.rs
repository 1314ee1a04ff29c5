//! Sentences in a room: the fullest wordings that fit, and as many of them as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::ui::Scene;
use crate::ui::narration::Sentence;

pub struct Sentences {
    paragraph: Paragraph<'static>,
    /// More than the room has, if even the first sentence at its briefest is too long.
    pub height: u16,
}

impl Sentences {
    pub fn fitting(scene: Scene, sentences: &[Sentence], room: Size) -> Self {
        let mut chosen = Self::of(scene, &[], 0, room.width);
        for count in (1..=sentences.len()).rev() {
            for brevity in 0..Sentence::MOST_WORDINGS {
                chosen = Self::of(scene, &sentences[..count], brevity, room.width);
                if chosen.height <= room.height {
                    return chosen;
                }
            }
        }
        chosen
    }

    fn of(scene: Scene, sentences: &[Sentence], brevity: usize, width: u16) -> Self {
        let line =
            |sentence: &Sentence| Line::from(scene.span(sentence.wording(brevity), sentence.tone));
        let lines: Vec<Line> = sentences.iter().map(line).collect();
        let paragraph = Paragraph::new(lines).wrap(Wrap { trim: true });
        let height = paragraph.line_count(width).min(u16::MAX.into()) as u16;
        Self { paragraph, height }
    }
}

impl Widget for Sentences {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.paragraph.render(area, buffer);
    }
}
