//! What a click or a drag means, given where things are drawn.

use ratatui::layout::{Position, Rect};

use super::board::{Board, Content};
use super::layout::Layout;
use super::menu::MenuLayout;
use super::{editor_panel, quiz_panel, timeline};
use crate::app::{Action, App, Context, Mode, Place};
use crate::maze::samples::SAMPLES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    Press,
    Drag,
    WheelUp,
    WheelDown,
}

/// What the last press took hold of. A drag stays with it, wherever it strays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Grip {
    #[default]
    Nothing,
    Timeline,
    Grid {
        lane: usize,
        slot: usize,
    },
}

impl Grip {
    pub fn action(&mut self, app: &App, area: Rect, mouse: Mouse, at: Position) -> Option<Action> {
        let layout = Layout::of(app, area)?;
        let is_on_grids = !app.context().is_a_list();
        match mouse {
            Mouse::WheelUp => {
                return Some(if is_on_grids {
                    Action::ZoomIn
                } else {
                    Action::Select(-1)
                });
            }
            Mouse::WheelDown => {
                return Some(if is_on_grids {
                    Action::ZoomOut
                } else {
                    Action::Select(1)
                });
            }
            Mouse::Press if is_on_grids => *self = Self::at(app, &layout, at),
            Mouse::Press => *self = Self::Nothing,
            Mouse::Drag => {}
        }
        match *self {
            Self::Timeline => Some(Action::GoTo(timeline::tick_at(
                &app.viewer,
                timeline::track(&app.viewer, layout.timeline),
                at.x,
            ))),
            Self::Grid { lane, slot } => {
                place(app, &layout, lane, slot, at).map(if mouse == Mouse::Press {
                    Action::Click
                } else {
                    Action::Drag
                })
            }
            Self::Nothing => button(app, &layout, at).filter(|_| mouse == Mouse::Press),
        }
    }

    fn at(app: &App, layout: &Layout, at: Position) -> Self {
        if timeline::track(&app.viewer, layout.timeline).contains(at)
            && app.context() == Context::Watch
        {
            return Self::Timeline;
        }
        let slots = layout
            .lanes
            .iter()
            .enumerate()
            .filter_map(|(lane, layout)| {
                Some((
                    lane,
                    layout
                        .layers
                        .iter()
                        .position(|panel| panel.grid.contains(at))?,
                ))
            });
        slots
            .map(|(lane, slot)| Self::Grid { lane, slot })
            .next()
            .unwrap_or_default()
    }
}

fn place(app: &App, layout: &Layout, lane: usize, slot: usize, at: Position) -> Option<Place> {
    let (viewport, panel) = (
        layout.lanes.get(lane)?.viewport,
        layout.lanes[lane].layers.get(slot)?,
    );
    let (rows, cols) = viewport.scale.squares_in(
        at.x.saturating_sub(panel.grid.x),
        at.y.saturating_sub(panel.grid.y),
    );
    let square = (
        (viewport.top_left.0 + rows).min(viewport.last().0),
        (viewport.top_left.1 + cols).min(viewport.last().1),
    );
    let (cell, fence) = match Board(&app.viewer.maze).content(square) {
        Content::Cell(cell) => (cell, None),
        Content::Between(cell, side) => (cell, Some(side)),
        Content::Post => return None,
    };
    Some(Place {
        lane,
        layer: panel.layer?,
        cell,
        fence,
    })
}

fn button(app: &App, layout: &Layout, at: Position) -> Option<Action> {
    let mut panels = layout.lanes.iter().map(|lane| lane.panels.story);
    match (&app.menu, &app.viewer.mode) {
        _ if app.help.is_some() => Some(Action::Back),
        (Some(menu), _) => MenuLayout::of(app.lang, menu, layout.body)
            .answers
            .iter()
            .position(|(room, _)| room.contains(at))
            .map(Action::Choose),
        _ if layout.list.contains(at) => usize::from(at.y - layout.list.y)
            .checked_sub(1)
            .filter(|&index| index < SAMPLES.len())
            .map(Action::Choose),
        (_, Mode::Quiz(quiz)) => {
            let panel = panels.find(|panel| panel.contains(at))?;
            let Some(question) = quiz.open_question() else {
                return Some(Action::Confirm);
            };
            quiz_panel::options(app.lang, quiz, &app.viewer.race.lanes[0], question, panel)
                .iter()
                .position(|(room, _)| room.contains(at))
                .map(Action::Choose)
        }
        (_, Mode::Edit) => {
            let mut brushes =
                panels.flat_map(|panel| editor_panel::brushes(app.lang, &app.viewer.editor, panel));
            brushes
                .find(|(room, ..)| room.contains(at))
                .map(|(.., brush)| Action::TakeBrush(brush))
        }
        (_, Mode::Watch) => None,
    }
}
