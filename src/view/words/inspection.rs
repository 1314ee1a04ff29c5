//! What there is to know about one cell at the shown tick.

use super::{names, narration};
use crate::app::Moment;
use crate::lang::Lang;
use crate::maze::Tile;
use crate::search::{Outcome, Solver, State, Status};
use crate::view::pairs::say;

const MOST_STEPS_LISTED: usize = 24;

pub fn sentences(
    lang: Lang,
    moment: &Moment,
    state: State,
    onward: Option<&Solver>,
) -> Vec<String> {
    let (solver, space) = (moment.solver, &moment.solver.space);
    let name = names::state(lang, space, state);
    let entry = moment.entry(state);
    if entry.is_none() && space.maze.tile(state.cell) == Tile::Wall {
        return vec![say!(lang, "{name} is a wall.", "{name}: 벽입니다.")];
    }
    let mut sentences = Vec::new();
    match entry {
        None => sentences.push(say!(
            lang,
            "{name} has not been found yet.",
            "{name}: 아직 발견하지 못했습니다."
        )),
        Some(entry) => {
            let (numbers, found) = (
                narration::numbers(lang, solver, entry),
                solver.found_at(state).unwrap_or(entry.tick),
            );
            sentences.push(format!("{name}: {numbers}"));
            let since = entry.tick;
            let lowered = if since > found {
                say!(lang, ", lowered at {since}", ", 틱 {since}에 낮춤")
            } else {
                String::new()
            };
            sentences.push(match moment.status(state) {
                Status::Done { taken_at } => say!(
                    lang,
                    "Found at tick {found}{lowered}, taken at {taken_at}.",
                    "틱 {found}에 발견{lowered}, 틱 {taken_at}에 꺼냄."
                ),
                _ => say!(
                    lang,
                    "Found at tick {found}{lowered}; still waiting.",
                    "틱 {found}에 발견{lowered}, 아직 대기 중."
                ),
            });
        }
    }
    if let Some(onward) = onward {
        let h = names::cost(space, solver.h(state));
        let truth = match onward.outcome() {
            None => "…".into(),
            Some(Outcome::Found(goal) | Outcome::TooCostly(goal)) => names::cost(space, goal.g),
            Some(_) => say!(lang, "no way", "길 없음"),
        };
        sentences.push(say!(
            lang,
            "h is {h}; the true remaining distance: {truth}.",
            "추정값 h는 {h}, 실제 남은 거리는 {truth}."
        ));
    }
    if let Some(entry) = entry.filter(|entry| entry.tick > 0) {
        let parents =
            std::iter::successors(solver.taken(entry.tick), |parent| solver.taken(parent.tick));
        let mut steps: Vec<String> = parents
            .take(MOST_STEPS_LISTED + 1)
            .map(|parent| parent.state.cell.to_string())
            .collect();
        if let Some(last) = steps.get_mut(MOST_STEPS_LISTED) {
            *last = "…".into();
        }
        let steps = steps.join(" ");
        sentences.push(say!(
            lang,
            "The way back: {steps}",
            "되돌아가는 길: {steps}"
        ));
    }
    sentences
}
