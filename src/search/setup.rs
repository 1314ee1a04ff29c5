//! The choices that make one search differ from another.

use strum::{Display, EnumIter, EnumString};

use super::{Heuristic, Space};

/// Which state the frontier serves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Algorithm {
    /// The oldest: a queue. Exact where every move costs the same.
    Bfs,
    /// The newest: a stack. Not exact.
    Dfs,
    /// The cheapest so far. Exact.
    Dijkstra,
    /// The cheapest so far plus an estimate of the rest. Exact.
    #[strum(to_string = "astar", serialize = "a*")]
    AStar,
    /// The one that looks nearest to the goal. Not exact.
    Greedy,
    /// A queue in which free moves go to the front. Exact where moves cost 0 or 1.
    #[strum(to_string = "01bfs")]
    ZeroOneBfs,
}

impl Algorithm {
    pub(crate) fn uses_estimate(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }
}

/// Which of two entries with the same key is served first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Ties {
    #[default]
    #[strum(to_string = "low-h", serialize = "h")]
    LowH,
    #[strum(to_string = "oldest", serialize = "fifo")]
    Oldest,
    #[strum(to_string = "newest", serialize = "lifo")]
    Newest,
    HighH,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mistake {
    FlatVisited,
    ExitIsWall,
    MarkOnPop,
    Stack,
    Overestimate,
    NeverLower,
    StopOnPush,
}

impl Mistake {
    /// The algorithm in which this mistake is made, given the one that would run otherwise.
    pub fn made_in(self, usual: Algorithm) -> Algorithm {
        match (self, usual) {
            (Self::Overestimate | Self::NeverLower, _) => Algorithm::AStar,
            (Self::StopOnPush, Algorithm::Bfs) => Algorithm::Dijkstra,
            _ => usual,
        }
    }
}

/// A departure from the textbook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Mistake(Mistake),
    /// Start afresh on entering a new layer: one search to the lever, another from it.
    TwoSearches,
    /// Take states in the order of a student's log.
    Log {
        restarts: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub ties: Ties,
    pub variant: Option<Variant>,
}

impl Setup {
    pub fn of(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::Auto,
            ties: Ties::default(),
            variant: None,
        }
    }

    pub fn with_mistake(self, mistake: Mistake) -> Self {
        Self {
            algorithm: mistake.made_in(self.algorithm),
            variant: Some(Variant::Mistake(mistake)),
            ..self
        }
    }

    pub fn mistake(self) -> Option<Mistake> {
        if let Some(Variant::Mistake(mistake)) = self.variant {
            Some(mistake)
        } else {
            None
        }
    }

    /// Whether the order of the states comes from someone's log.
    pub fn is_log(self) -> bool {
        matches!(self.variant, Some(Variant::Log { .. }))
    }

    /// The algorithm whose frontier is really used.
    pub fn served_like(self) -> Algorithm {
        if self.mistake() == Some(Mistake::Stack) {
            Algorithm::Dfs
        } else {
            self.algorithm
        }
    }

    /// Whether this search promises the cheapest path in that space.
    pub fn is_exact(self, space: &Space) -> bool {
        self.variant.is_none()
            && match self.algorithm {
                Algorithm::Bfs => space.simplest_exact() == Algorithm::Bfs,
                Algorithm::ZeroOneBfs => space.simplest_exact() != Algorithm::Dijkstra,
                Algorithm::Dijkstra => true,
                Algorithm::AStar => self.heuristic.is_admissible(space),
                Algorithm::Dfs | Algorithm::Greedy => false,
            }
    }
}

/// The settings of the loop. A correct search differs from a mistaken one in exactly one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    pub lowers_on_free_move: bool,
    pub lowers_on_paid_move: bool,
    pub marks_each_layer: bool,
    pub marks_on_push: bool,
    pub takes_once: bool,
    pub stops_at_goal: bool,
    pub stops_on_push: bool,
    pub restarts_in_new_layer: bool,
}

impl Habits {
    pub fn of(setup: Setup) -> Self {
        let avoids = |mistake| setup.mistake() != Some(mistake);
        let is_log = setup.is_log();
        let lowers = matches!(setup.served_like(), Algorithm::Dijkstra | Algorithm::AStar)
            && avoids(Mistake::NeverLower);
        Self {
            lowers_on_free_move: lowers || setup.served_like() == Algorithm::ZeroOneBfs,
            lowers_on_paid_move: lowers,
            marks_each_layer: avoids(Mistake::FlatVisited),
            marks_on_push: avoids(Mistake::MarkOnPop),
            takes_once: avoids(Mistake::MarkOnPop) && !is_log,
            stops_at_goal: !is_log,
            stops_on_push: !avoids(Mistake::StopOnPush),
            restarts_in_new_layer: matches!(
                setup.variant,
                Some(Variant::TwoSearches | Variant::Log { restarts: true })
            ),
        }
    }

    #[inline]
    pub fn may_lower(&self, is_free: bool) -> bool {
        self.lowers_on_paid_move || is_free && self.lowers_on_free_move
    }

    /// Stamps hold a run only if each state has its own, is taken once, and is never dropped.
    pub fn needs_journal(&self) -> bool {
        !self.marks_each_layer
            || !self.takes_once
            || self.stops_on_push
            || self.restarts_in_new_layer
    }
}
