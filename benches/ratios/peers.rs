//! What mazeviz is held against. Each returns the moves, and none keeps a history.

use std::collections::VecDeque;

use pathfinding::prelude::{astar, bfs};

type Node = (usize, usize, bool);

pub struct Grid<'a> {
    rows: Vec<&'a [u8]>,
    start: (usize, usize),
    lever: Option<(usize, usize)>,
    exit: (usize, usize),
}

impl<'a> Grid<'a> {
    pub fn parse(text: &'a str) -> Self {
        let find = |symbol| {
            text.lines()
                .enumerate()
                .find_map(|(row, line)| Some((row, line.find(symbol)?)))
        };
        Self {
            rows: text.lines().map(str::as_bytes).collect(),
            start: find('S').expect("a start"),
            lever: find('L'),
            exit: find('E').expect("an exit"),
        }
    }

    fn first(&self) -> Node {
        (self.start.0, self.start.1, self.lever.is_none())
    }

    fn is_goal(&self, &(row, col, has_pulled): &Node) -> bool {
        has_pulled && (row, col) == self.exit
    }

    /// An iterator and not a `Vec`, which is the faster of the crate's two idioms.
    fn neighbours(&self, &(row, col, has_pulled): &Node) -> impl Iterator<Item = Node> + use<'_> {
        [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ]
        .into_iter()
        .filter_map(move |(row, col)| {
            let cell = *self.rows.get(row)?.get(col)?;
            (cell != b'X').then_some((row, col, has_pulled || cell == b'L'))
        })
    }

    pub fn crate_bfs(&self) -> Option<usize> {
        bfs(
            &self.first(),
            |node| self.neighbours(node),
            |node| self.is_goal(node),
        )
        .map(|path| path.len() - 1)
    }

    pub fn crate_astar(&self) -> Option<usize> {
        let manhattan = |from: (usize, usize), to: (usize, usize)| {
            from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
        };
        let estimate = |&(row, col, has_pulled): &Node| match self.lever.filter(|_| !has_pulled) {
            Some(lever) => manhattan((row, col), lever) + manhattan(lever, self.exit),
            None => manhattan((row, col), self.exit),
        };
        astar(
            &self.first(),
            |node| self.neighbours(node).map(|next| (next, 1)),
            estimate,
            |node| self.is_goal(node),
        )
        .map(|(_, moves)| moves)
    }

    /// The grid in one array with a wall round it, and its width.
    pub fn flattened(&self) -> (Vec<u8>, usize) {
        let wall = vec![b'X'; self.rows[0].len()];
        let rows = [&wall[..]]
            .into_iter()
            .chain(self.rows.iter().copied())
            .chain([&wall[..]]);
        (
            rows.flat_map(|row| [b"X", row, b"X"].concat()).collect(),
            wall.len() + 2,
        )
    }

    /// This machine's limit: one array of distances and one queue.
    pub fn limit_bfs(&self, (cells, width): &(Vec<u8>, usize)) -> Option<usize> {
        let index = |(row, col): (usize, usize)| (row + 1) * width + col + 1;
        let second_layer = if self.lever.is_some() { cells.len() } else { 0 };
        let mut distance = vec![0_u32; cells.len() + second_layer];
        let mut queue = VecDeque::from([index(self.start)]);
        distance[index(self.start)] = 1;
        while let Some(state) = queue.pop_front() {
            if state == second_layer + index(self.exit) {
                return Some(distance[state] as usize - 1);
            }
            let layer = if state >= cells.len() {
                second_layer
            } else {
                0
            };
            let here = state - layer;
            for cell in [here - width, here + width, here - 1, here + 1] {
                let next = cell
                    + if cells[cell] == b'L' {
                        second_layer
                    } else {
                        layer
                    };
                if cells[cell] != b'X' && distance[next] == 0 {
                    distance[next] = distance[state] + 1;
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
