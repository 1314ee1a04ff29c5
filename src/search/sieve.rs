//! A quick first look at four neighbours, which spares the loop most of those that it would only skip.
//!
//! It never changes the search: it drops only moves into a solid wall or into a state that is settled.

use super::State;
use super::marks::Marks;
use super::setup::Habits;
use super::space::Space;

pub(super) struct Sieve {
    /// How far each neighbour lies in a layer's array. `None` under rules that need a closer look.
    strides: Option<[isize; 4]>,
    may_lower: bool,
}

impl Sieve {
    /// Lets every move through, for a journal that wants each one's fate.
    pub const OPEN: Self = Self {
        strides: None,
        may_lower: true,
    };

    pub fn new(space: &Space, habits: &Habits) -> Self {
        let cols = space.maze.cols() as isize;
        let strides = space
            .moves(State::default())
            .iter()
            .map(|step| isize::from(step.offset.rows) * cols + isize::from(step.offset.cols));
        let is_simple =
            space.is_plain && space.maze.rules.breaks == 0 && !space.layers.passes_walls(u32::MAX);
        Self {
            strides: strides
                .collect::<Vec<_>>()
                .try_into()
                .ok()
                .filter(|_| is_simple),
            may_lower: habits.lowers_on_free_move,
        }
    }

    /// The numbers of the moves from `here` that may put something into the frontier.
    #[inline(always)]
    pub fn moves_worth_trying(
        &self,
        space: &Space,
        marks: &Marks,
        here: State,
    ) -> impl Iterator<Item = u8> + use<> {
        let mut bits = match self.strides {
            None => (1_u32 << space.moves(here).len()) - 1,
            Some(strides) => {
                let (index, layer_start) =
                    (space.maze.index(here.cell), marks.layer_start(here.layer));
                let mut bits = 0;
                for (via, stride) in strides.into_iter().enumerate() {
                    // Past the left or right edge this is some other cell, which is fine: that move is blocked anyway.
                    let next = index.wrapping_add_signed(stride);
                    let is_worth_it = space.maze.is_passable_at(next)
                        & marks.is_unsettled(layer_start.wrapping_add(next), self.may_lower);
                    bits |= u32::from(is_worth_it) << via;
                }
                bits
            }
        };
        std::iter::from_fn(move || {
            let via = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(via)
        })
    }
}
