//! Which searches run side by side.

use crate::search::{Algorithm, Heuristic, Mistake, Setup, Space, Ties, Variant};

pub const MOST_LANES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct RaceConfig {
    /// Empty for the simplest one that is exact under the maze's rules.
    pub algorithms: Vec<Algorithm>,
    pub heuristic: Heuristic,
    pub ties: Ties,
    /// If set, this races against the correct search.
    pub variant: Option<Variant>,
}

impl Default for RaceConfig {
    fn default() -> Self {
        Self {
            algorithms: vec![],
            heuristic: Heuristic::Auto,
            ties: Ties::default(),
            variant: None,
        }
    }
}

impl RaceConfig {
    pub fn against(mistake: Mistake) -> Self {
        Self {
            variant: Some(Variant::Mistake(mistake)),
            ..Self::default()
        }
    }

    /// One for each lane. A variant comes last, after the search that it departs from.
    pub fn setups(&self, space: &Space) -> Vec<Setup> {
        let setup = |algorithm| Setup {
            algorithm,
            heuristic: self.heuristic,
            ties: self.ties,
            variant: None,
        };
        let first = setup(
            self.algorithms
                .first()
                .copied()
                .unwrap_or_else(|| space.simplest_exact()),
        );
        match self.variant {
            Some(Variant::Mistake(mistake)) => {
                vec![
                    setup(mistake.made_in(first.algorithm)),
                    first.with_mistake(mistake),
                ]
            }
            Some(variant) => vec![
                first,
                Setup {
                    variant: Some(variant),
                    ..first
                },
            ],
            None => std::iter::once(first)
                .chain(self.algorithms.iter().skip(1).copied().map(setup))
                .take(MOST_LANES)
                .collect(),
        }
    }
}
