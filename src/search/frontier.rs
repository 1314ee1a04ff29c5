//! The states found and not yet taken. The order in which they are served is the algorithm.

use std::collections::{HashMap, VecDeque};

use super::estimate::Estimate;
use super::wave_heap::WaveHeap;
use super::{Algorithm, Cost, Entry, Setup, State, Ties};

pub(super) enum Frontier {
    /// BFS.
    Queue(VecDeque<Entry>),
    /// DFS.
    Stack(Vec<Entry>),
    /// 0-1 BFS.
    Deque(VecDeque<Entry>),
    /// Dijkstra, A* and greedy.
    Heap(WaveHeap, Setup),
    /// A student's log: the states still to serve, and the entries that wait for them.
    Script(VecDeque<State>, HashMap<State, Entry>),
}

/// An entry with its place in the serving order: by key, then by tie, then the oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    pub key: Cost,
    pub tie: u64,
    pub entry: Entry,
}

impl Ranked {
    #[inline(always)]
    pub fn new(entry: Entry, setup: Setup, estimate: &Estimate) -> Self {
        let newest_first = !entry.arrival();
        let (key, tie) = match setup.served_like() {
            Algorithm::Bfs => (0, 0),
            Algorithm::Dfs => (0, newest_first),
            Algorithm::ZeroOneBfs if entry.is_free => (0, newest_first),
            Algorithm::ZeroOneBfs => (1, 0),
            algorithm => {
                let h = estimate.h(entry.state);
                let tie = match setup.ties {
                    Ties::LowH => h,
                    Ties::HighH => !h,
                    Ties::Oldest => 0,
                    Ties::Newest => newest_first,
                };
                (
                    if algorithm == Algorithm::Greedy {
                        h
                    } else {
                        entry.g + h
                    },
                    tie,
                )
            }
        };
        Self { key, tie, entry }
    }
}

impl Frontier {
    pub fn new(setup: Setup) -> Self {
        match setup.served_like() {
            Algorithm::Bfs => Self::Queue(VecDeque::new()),
            Algorithm::Dfs => Self::Stack(Vec::new()),
            Algorithm::ZeroOneBfs => Self::Deque(VecDeque::new()),
            Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Greedy => {
                Self::Heap(WaveHeap::default(), setup)
            }
        }
    }

    pub fn scripted(log: &[State]) -> Self {
        Self::Script(log.iter().copied().collect(), HashMap::new())
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry, estimate: &Estimate) {
        match self {
            Self::Deque(deque) if entry.is_free => deque.push_front(entry),
            Self::Queue(queue) | Self::Deque(queue) => queue.push_back(entry),
            Self::Stack(stack) => stack.push(entry),
            Self::Heap(heap, setup) => heap.push(Ranked::new(entry, *setup, estimate)),
            Self::Script(_, waiting) => drop(waiting.insert(entry.state, entry.detached())),
        }
    }

    /// The next entry, with the value of its wave: f for A*, g for the others.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Entry, Cost)> {
        let entry = match self {
            Self::Queue(queue) | Self::Deque(queue) => queue.pop_front()?,
            Self::Stack(stack) => stack.pop()?,
            Self::Heap(heap, setup) if setup.algorithm == Algorithm::Greedy => heap.pop()?.entry,
            Self::Heap(heap, _) => return heap.pop().map(|ranked| (ranked.entry, ranked.key)),
            Self::Script(log, waiting) => {
                let state = log.pop_front()?;
                waiting.get(&state).copied().unwrap_or(Entry {
                    tick: 0,
                    via: 0,
                    state,
                    g: 0,
                    is_free: false,
                })
            }
        };
        Some((entry, entry.g))
    }

    /// Whether nothing is left to take, given how many states wait.
    #[inline]
    pub fn is_spent(&self, waiting: usize) -> bool {
        if let Self::Script(log, _) = self {
            log.is_empty()
        } else {
            waiting == 0
        }
    }

    pub fn clear(&mut self) {
        match self {
            Self::Queue(queue) | Self::Deque(queue) => queue.clear(),
            Self::Stack(stack) => stack.clear(),
            Self::Heap(heap, _) => *heap = WaveHeap::default(),
            Self::Script(_, waiting) => waiting.clear(),
        }
    }

    /// The first `count` of the entries that were already here at `tick`, outdated ones too, in any order.
    pub fn first_since(&self, tick: u32, count: usize) -> Vec<Entry> {
        let is_old = |entry: &&Entry| entry.tick <= tick;
        match self {
            Self::Queue(queue) => queue
                .iter()
                .take_while(is_old)
                .take(count)
                .copied()
                .collect(),
            Self::Deque(deque) => deque.iter().filter(is_old).take(count).copied().collect(),
            Self::Stack(stack) => stack[..stack.partition_point(|entry| entry.tick <= tick)]
                .iter()
                .rev()
                .take(count)
                .copied()
                .collect(),
            Self::Heap(heap, _) => {
                let mut old: Vec<&Ranked> = heap
                    .iter()
                    .filter(|ranked| ranked.entry.tick <= tick)
                    .collect();
                if old.len() > count {
                    old.select_nth_unstable(count);
                }
                old.iter().take(count).map(|ranked| ranked.entry).collect()
            }
            Self::Script(..) => vec![],
        }
    }
}
