//! Finds a small input on which a student's program fails.
//!
//! ```text
//! inputs ─▶ runner ─▶ a failure ─▶ diagnose ─▶ shrink ─▶ report
//! ```

mod diagnose;
mod edit;
mod inputs;
mod interrupt;
mod process;
mod program;
mod runner;
mod scatter;
mod shrink;
mod source;
#[cfg(test)]
mod tests;
mod toolchain;
mod trial;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

pub use diagnose::Diagnosis;
pub use interrupt::Interrupts;
pub use process::{Ending, shown_lines};
pub use program::Program;
pub use runner::Attempt;
pub use trial::Fault;

use crate::lang::Phrase;
use crate::maze::Problem;
use diagnose::Evidence;
use inputs::Inputs;
use runner::{BATCH, Patience, Runner};
use trial::Trial;

pub struct Settings {
    pub problem: Arc<Problem>,
    pub cases: usize,
    pub seed: u64,
    /// Without one, the limit grows with the input.
    pub timeout: Option<Duration>,
}

pub enum Progress {
    Passed(usize),
    Diagnosing,
    Shrinking { rows: usize, cols: usize },
}

pub struct Report {
    pub passed: usize,
    pub verdict: Verdict,
    /// The function failed after other calls in the same process, but not in a fresh one.
    pub keeps_state: bool,
}

pub enum Verdict {
    Passed,
    Failed(Attempt, Option<Diagnosis>),
    /// A large input used up the time, the stack or the memory, which a correct program may do too.
    Unfinished(Attempt),
}

pub fn check(
    program: &Program,
    settings: &Settings,
    tell: &dyn Fn(Progress),
) -> Result<Report, Phrase> {
    let mut runner = Runner::new(program, settings.timeout);
    let mut inputs = Inputs::new(&settings.problem, settings.cases, settings.seed);
    let mut waiting: VecDeque<Trial> = VecDeque::new();
    let mut passes: Vec<Attempt> = Vec::new();
    let verdict = 'search: loop {
        // The first case runs alone, which measures how long the program takes to start.
        let wanted = if passes.is_empty() { 1 } else { BATCH };
        while waiting.len() < wanted && waiting.back().is_none_or(Trial::is_small) {
            let Some(trial) = inputs.next() else { break };
            waiting.push_back(trial);
        }
        if waiting.is_empty() {
            break Verdict::Passed;
        }
        for attempt in runner.run_some(waiting.make_contiguous(), Patience::Full)? {
            waiting.pop_front();
            let attempt = runner.confirm(attempt)?;
            match attempt.fault {
                None => passes.push(attempt),
                Some(_) if runner.is_excusable(&attempt) => {
                    break 'search Verdict::Unfinished(attempt);
                }
                Some(_) => break 'search explain(&mut runner, settings, attempt, &passes, tell)?,
            }
            tell(Progress::Passed(passes.len()));
        }
    };
    Ok(Report {
        passed: passes.len(),
        verdict,
        keeps_state: runner.keeps_state,
    })
}

/// Turns the first failure into the smallest one that can be found, with its likely cause.
fn explain(
    runner: &mut Runner,
    settings: &Settings,
    first: Attempt,
    passes: &[Attempt],
    tell: &dyn Fn(Progress),
) -> Result<Verdict, Phrase> {
    tell(Progress::Diagnosing);
    let mut evidence = Evidence::new(&first, passes);
    evidence.gather(
        runner,
        Inputs::small(&settings.problem, settings.seed.wrapping_add(1)),
    )?;
    let smallest = shrink::shrink(runner, first, tell)?;
    evidence.add(&smallest);
    let diagnosis = evidence
        .conclusion()
        .or_else(|| diagnose::flooded_queue(&smallest, passes));
    Ok(Verdict::Failed(smallest, diagnosis))
}
