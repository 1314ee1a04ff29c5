//! Makes a failing input smaller for as long as it stays legal and fails in the same way.

use std::time::{Duration, Instant};

use super::report::Stage;
use super::runner::{Attempt, BATCH, Patience, Runner};
use super::simplify::{apply, edits};
use super::trial::Failure;
use crate::lang::Phrase;

/// The result is always an attempt that failed in a fresh process, and a time-out had the full limit.
pub fn shrink(
    runner: &mut Runner,
    first: Attempt,
    tell: &dyn Fn(Stage),
) -> Result<Attempt, Phrase> {
    // A program that has never ended cannot be told from one that starts slowly.
    if first.failure == Some(Failure::Timeout) && !runner.has_seen_an_end() {
        return Ok(first);
    }
    loop {
        let Some(smallest) = descend(runner, &first, tell)? else {
            return Ok(first);
        };
        let was_batched = smallest.was_batched;
        let confirmed = runner.confirm(smallest)?;
        if confirmed.failure == first.failure {
            return Ok(confirmed);
        }
        // If a batch misled us, `confirm` has put an end to batches, and another descent is sound.
        if !was_batched || runner.is_batching() {
            return Ok(first);
        }
    }
}

/// Goes round the edits, keeping each that still fails, until a whole round keeps none or time is up.
fn descend(
    runner: &mut Runner,
    first: &Attempt,
    tell: &dyn Fn(Stage),
) -> Result<Option<Attempt>, Phrase> {
    let seconds = match (first.trial.is_small(), first.failure) {
        (true, Some(Failure::Timeout)) => 2,
        (true, _) => 10,
        (false, _) => 30,
    };
    let deadline = Instant::now() + Duration::from_secs(seconds);
    let mut best = None;
    let mut trial = first.trial.clone();
    let mut edits_now = edits(&trial);
    let mut position = 0;
    let mut round_has_gained = false;
    while Instant::now() < deadline {
        let (rows, cols) = trial.size();
        tell(Stage::Shrinking { rows, cols });
        let wanted = if runner.is_batching() && trial.is_small() {
            BATCH
        } else {
            1
        };
        let (positions, candidates): (Vec<usize>, Vec<_>) =
            (edits_now.iter().enumerate().skip(position))
                .filter_map(|(at, (index, edit))| Some((at, apply(&trial, *index, edit)?)))
                .take(wanted)
                .unzip();
        if candidates.is_empty() {
            if !round_has_gained {
                break;
            }
            position = 0;
            round_has_gained = false;
            continue;
        }
        for (at, attempt) in positions
            .into_iter()
            .zip(runner.run_some(&candidates, Patience::Brief)?)
        {
            position = at + 1;
            if attempt.failure == first.failure && !runner.is_excusable(&attempt) {
                // Cuts pay most, so go back to them for as long as they work.
                position = if attempt.trial.states < trial.states {
                    0
                } else {
                    at
                };
                trial = attempt.trial.clone();
                edits_now = edits(&trial);
                round_has_gained = position > 0;
                best = Some(attempt);
                break;
            }
        }
    }
    Ok(best)
}
