//! "Another one": a new maze like the one that is open.

use std::sync::Arc;

use super::Style;
use super::recipe::{Recipe, generate, is_solvable};
use crate::lang::{Phrase, phrase};
use crate::maze::{Maze, Moves, Pricing, Rules, Target, Tile};
use crate::problem::{PROBLEMS, Problem};
use crate::write::own_form;

/// A maze with the size and rules of another, as a file, and the problem in whose form that is.
pub fn another_like(
    model: &Maze,
    problem: Option<Arc<Problem>>,
    style: Style,
    seed: u64,
) -> Result<(String, Option<Arc<Problem>>), Phrase> {
    const LARGEST_SIDE: usize = 1025;
    const ATTEMPTS: u64 = 20;
    let recipe = |problem: Option<&Arc<Problem>>, seed| {
        let (rows, cols) = Recipe::nearest_size(
            problem.map(Arc::as_ref),
            model.rows().min(LARGEST_SIDE),
            model.cols().min(LARGEST_SIDE),
        );
        Recipe {
            style,
            rows,
            cols,
            loops: 10,
            seed,
            problem: problem.cloned(),
            is_solvable: true,
        }
    };
    // K and the time limit come with each input, so they do not count as a change of rules.
    if problem.as_ref().is_some_and(|problem| {
        Rules {
            breaks: model.rules.breaks,
            limit: model.rules.limit,
            ..problem.rules
        } == model.rules
    }) {
        return Ok((recipe(problem.as_ref(), seed).text()?, problem));
    }
    // Borrow the pieces from a problem that has the same ones.
    let inventory = model.inventory();
    let has_same_pieces = |donor: &&Arc<Problem>| {
        donor
            .symbols
            .item_tiles()
            .eq(inventory.items().map(Tile::Item))
            && (donor.symbols.keys > 0) == (inventory.keys != 0)
            && (
                donor.rules.target,
                donor.digits().is_some_and(|(_, most)| most > 1),
            ) == (model.rules.target, model.rules.pricing == Pricing::PerCell)
            && (donor.rules.moves == Moves::Slide) == (model.rules.moves == Moves::Slide)
    };
    let is_bare = model.pieces().next().is_none()
        && (model.rules.target, model.rules.moves == Moves::Slide) == (Target::Exit, false)
        && model.rules.pricing != Pricing::PerCell;
    let donor = if is_bare {
        None
    } else {
        PROBLEMS.iter().find(has_same_pieces)
    };
    for attempt in 0..ATTEMPTS {
        let mut maze = generate(&recipe(donor, seed.wrapping_add(attempt << 32)))?;
        maze.rules = Rules {
            target: maze.rules.target,
            limit: None,
            ..model.rules
        };
        if maze.check_rules().is_ok() && is_solvable(&maze) {
            return Ok((own_form(&maze, None, None), None));
        }
    }
    Err(phrase!("gen-try-again"))
}
