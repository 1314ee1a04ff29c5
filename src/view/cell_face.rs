//! One square, drawn in characters. The larger it is, the more it says.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::board::Content;
use super::canvas::{Canvas, Role};
use super::words::names;
use super::{Painter, Theme};
use crate::app::{Ask, Mode, Viewer};
use crate::maze::{Cell, Offset, Pricing, Tile};
use crate::search::{Blocked, Entry, Fate, Space, State};

/// What there is to say about a square.
#[derive(Default)]
struct Face {
    piece: Option<char>,
    glyph: Option<char>,
    number: String,
    /// A*'s `g+h`.
    sum: String,
    /// Points to the parent.
    arrow: Option<char>,
    /// The number on the cell, once its place is taken by a distance.
    cost: String,
}

pub fn piece_letter(space: &Space, cell: Cell) -> Option<char> {
    let maze = &space.maze;
    let has_door_e = || {
        space
            .inventory
            .first_pieces
            .iter()
            .any(|&(_, tile)| tile.symbol() == 'E')
    };
    match maze.tile(cell) {
        Tile::Floor | Tile::Wall if maze.is_start(cell) => Some('S'),
        // A door may be called E too.
        Tile::Floor | Tile::Wall if maze.is_goal(cell) => {
            Some(if has_door_e() { '$' } else { 'E' })
        }
        Tile::Floor | Tile::Wall => None,
        tile => Some(tile.symbol()),
    }
}

/// The cell that the user points at in this layer, if any.
pub fn pointer(viewer: &Viewer, lane: usize, layer: u32) -> Option<Cell> {
    let state = match &viewer.mode {
        Mode::Edit => return Some(viewer.editor.cursor),
        Mode::Quiz(quiz) => quiz.pointed_at(),
        Mode::Watch => viewer
            .inspection_in(lane)
            .map(|inspection| inspection.state),
    };
    state
        .filter(|state| state.layer == layer)
        .map(|state| state.cell)
}

pub fn draw(painter: &mut Painter, canvas: &Canvas, lane: usize, unit: (usize, usize), area: Rect) {
    let theme = painter.theme;
    let (role, square) = (
        canvas.units[unit.0 * canvas.cols + unit.1].0,
        canvas.square(unit),
    );
    let mut style = theme.cell(role);
    // A faint chequer lets the eye count cells.
    if theme.has_shades() && (square.0 + square.1) % 2 == 1 && !canvas.board.0.has_fences() {
        style = style.bg(theme.ground(role, 1));
    }
    let fill = if role == Role::Wall {
        theme.glyph(role)
    } else {
        ' '
    };
    area.positions()
        .for_each(|at| painter.put(at.x, at.y, fill, style));
    let Content::Cell(cell) = canvas.board.content(square) else {
        if role == Role::Path && !theme.has_colour() {
            painter.put(area.x, area.y, theme.glyph(role), style);
        }
        return;
    };
    let face = Face::of(
        canvas,
        State {
            cell,
            layer: canvas.layer,
        },
        role,
        theme,
    );
    face.draw(painter, area, role, style);
    if pointer(canvas.viewer, lane, canvas.layer) == Some(cell) {
        draw_pointer(
            painter,
            area,
            face.piece.or(face.glyph).unwrap_or(fill),
            style,
        );
    }
}

/// Brackets round the middle of the square, which keeps its own look.
fn draw_pointer(painter: &mut Painter, area: Rect, middle: char, style: Style) {
    let (y, lit) = (
        area.y + (area.height - 1) / 2,
        painter.theme.pill(Role::Shortest),
    );
    if area.width == 3 {
        painter.put(area.x + 1, y, middle, style);
    }
    painter.put(area.x, y, '[', lit);
    painter.put(
        area.right() - 1,
        y,
        if area.width == 1 { '+' } else { ']' },
        lit,
    );
}

impl Face {
    fn of(canvas: &Canvas, state: State, role: Role, theme: &Theme) -> Self {
        let (moment, maze) = (canvas.moment, canvas.board.0);
        let is_bumped = |neighbour: &crate::search::Neighbour| {
            neighbour.cell == Some(state.cell)
                && matches!(
                    neighbour.fate,
                    Fate::Blocked(Blocked::Wall | Blocked::Locked | Blocked::Corner)
                )
        };
        let was_bumped = moment.outcome.is_none()
            && moment.focus().layer == state.layer
            && !maze.has_fences()
            && moment.neighbours().0.iter().any(is_bumped);
        let is_broken_wall = role != Role::Wall && maze.tile(state.cell) == Tile::Wall;
        let glyph = match role {
            _ if was_bumped => Some('×'),
            Role::Done { .. } if theme.has_colour() => None,
            Role::Unseen { .. } | Role::Wall => None,
            _ => Some(theme.glyph(role)),
        };
        let is_priced = maze.rules.pricing == Pricing::PerCell && role != Role::Wall;
        let cost = if is_priced {
            maze.cost(state.cell).to_string()
        } else {
            String::new()
        };
        let face = Self {
            piece: piece_letter(&moment.solver.space, state.cell).or(is_broken_wall.then_some('#')),
            glyph,
            ..Self::default()
        };
        match role {
            Role::Unseen { .. } => Self {
                number: cost,
                ..face
            },
            _ if role == Role::Wall || is_hidden(canvas, state, role) => face,
            _ => match moment.entry(state) {
                Some(entry) => Self {
                    cost,
                    ..face.with_numbers(canvas, entry)
                },
                None => face,
            },
        }
    }

    fn with_numbers(self, canvas: &Canvas, entry: Entry) -> Self {
        let solver = canvas.moment.solver;
        let parent = solver
            .taken(entry.tick)
            .filter(|parent| parent.state.cell != entry.state.cell);
        Self {
            number: names::cost(&solver.space, solver.value(entry)),
            sum: names::g_plus_h(solver, entry).unwrap_or_default(),
            arrow: parent
                .map(|parent| names::arrow(Offset::between(entry.state.cell, parent.state.cell))),
            ..self
        }
    }

    fn draw(&self, painter: &mut Painter, area: Rect, role: Role, style: Style) {
        let theme = painter.theme;
        let width = usize::from(area.width);
        let mut write = |x: usize, y: u16, text: &str, style: Style| {
            (x as u16..area.width)
                .zip(text.chars())
                .for_each(|(x, glyph)| painter.put(area.x + x, area.y + y, glyph, style));
        };
        let spelled = |glyph: Option<char>| glyph.map(String::from).unwrap_or_default();
        let (glyph, arrow, piece_style) = (
            spelled(self.glyph),
            spelled(self.arrow),
            if self.piece == Some('#') {
                theme.cell(Role::Wall)
            } else {
                theme.pill(Role::Piece)
            },
        );
        let whole = self.number.split('.').next().unwrap_or_default();
        let number_in = |room: usize| {
            [&self.number, whole]
                .into_iter()
                .find(|number| number.len() <= room)
                .unwrap_or_default()
        };
        let centred = |text: &str| (width + 1).saturating_sub(text.chars().count()) / 2;

        if area.height == 1 {
            // Two columns hold a number or a glyph. The frontier gets its numbers, and the rest their arrows.
            let is_numbered = width >= 3
                || width == 2
                    && theme.has_colour()
                    && (role == Role::Frontier || role > Role::Tried);
            let number = if is_numbered {
                number_in(width - usize::from(self.piece.is_some()))
            } else {
                ""
            };
            write(0, 0, &glyph, style);
            if number.is_empty() && width > 1 && theme.has_colour() {
                write(
                    1,
                    0,
                    if matches!(role, Role::Unseen { .. }) {
                        number_in(1)
                    } else {
                        &arrow
                    },
                    style,
                );
            }
            write(width - number.len(), 0, number, style);
            return write(0, 0, &spelled(self.piece), piece_style);
        }
        let middle = (area.height - 1) / 2;
        let (number, has_sum) = (
            number_in(width),
            width > 4 && (1..=width).contains(&self.sum.len()),
        );
        let corner_row = if has_sum || area.height > 2 { 0 } else { 1 };
        write(width - 1, corner_row, &glyph, style);
        if area.height > 2 {
            write(
                width.saturating_sub(self.cost.len()),
                area.height - 1,
                if has_sum && area.height == 3 {
                    ""
                } else {
                    &self.cost
                },
                style,
            );
        }
        let is_distance = !matches!(role, Role::Unseen { .. });
        write(
            centred(number).min(width - number.len()),
            middle,
            number,
            if is_distance {
                style.add_modifier(Modifier::BOLD)
            } else {
                style
            },
        );
        let light = style.remove_modifier(Modifier::BOLD);
        match (has_sum, area.height) {
            (true, 2) => {}
            (true, _) => write(centred(&arrow), middle - 1, &arrow, light),
            (false, _) => write(centred(&arrow), middle + 1, &arrow, light),
        }
        if has_sum {
            write(
                centred(&self.sum).min(width - self.sum.len()),
                middle + 1,
                &self.sum,
                light,
            );
        }
        if let Some(piece) = self.piece {
            write(
                0,
                corner_row,
                &if width >= 7 {
                    format!(" {piece} ")
                } else {
                    piece.to_string()
                },
                piece_style,
            );
        }
    }
}

/// While the quiz asks which state is next, the frontier's numbers would tell.
fn is_hidden(canvas: &Canvas, state: State, role: Role) -> bool {
    let Mode::Quiz(quiz) = &canvas.viewer.mode else {
        return false;
    };
    let is_waiting =
        role >= Role::Frontier && canvas.moment.solver.taken_at(state) > canvas.moment.tick;
    is_waiting
        && quiz
            .open_question()
            .is_some_and(|question| question.ask == Ask::WhichIsTaken)
}
