//! A quiz under way: which question is up, and what has been answered. It is about the first lane.

mod drawing;
mod question;

pub use question::{Ask, Pick, Question};

use super::lists::moved;
use super::{Mode, QuizAction, Viewer};
use crate::lang::{Phrase, phrase};
use crate::search::{Solver, State};
use drawing::draw_questions;

pub struct Quiz {
    pub seed: u64,
    pub questions: Vec<Question>,
    /// What was given for each question answered so far.
    pub answers: Vec<Vec<Pick>>,
    /// Past the last question, the score is shown.
    pub current: usize,
    pub cursor: usize,
    pub ticked: Vec<Pick>,
    /// The tick, and the neighbours tried, that were shown before the quiz.
    return_to: (u32, Option<usize>),
}

impl Quiz {
    pub fn question(&self) -> Option<&Question> {
        self.questions.get(self.current)
    }

    /// The question that waits for its answer, if one does.
    pub fn open_question(&self) -> Option<&Question> {
        if self.answers.len() == self.current {
            self.question()
        } else {
            None
        }
    }

    pub fn score(&self, solver: &Solver) -> usize {
        let answered = self.questions.iter().zip(&self.answers);
        answered
            .filter(|(question, given)| question.is_right(solver, given))
            .count()
    }

    /// Where on the grid the question, or the option under the cursor, lies.
    pub fn pointed_at(&self) -> Option<State> {
        let question = self.question()?;
        let neighbour = |index: usize| {
            let cell = question.tick.neighbours[index].cell?;
            Some(State {
                cell,
                ..question.tick.state
            })
        };
        match question.ask {
            Ask::HowFar(entry) => Some(entry.state),
            Ask::WhatValue(_) => Some(question.subject().state),
            Ask::WhichLayer(index) => neighbour(index),
            Ask::WhichIsTaken | Ask::WhichAreAdded => {
                match *self.open_question()?.options.get(self.cursor)? {
                    Pick::State(state) => Some(state),
                    Pick::Neighbour(index) => neighbour(index),
                    Pick::Value(_) | Pick::Layer(_) => None,
                }
            }
        }
    }

    fn confirm(&mut self) {
        match self.open_question() {
            Some(question) if question.ask == Ask::WhichAreAdded => {
                self.answers.push(std::mem::take(&mut self.ticked));
            }
            Some(question) => self.answers.push(vec![question.options[self.cursor]]),
            None => {
                self.current += 1;
                self.cursor = 0;
            }
        }
    }

    /// Ticks a neighbour, and answers any other question at once.
    fn choose(&mut self, index: usize) {
        let Some(question) = self.open_question() else {
            return self.confirm();
        };
        let Some(&pick) = question.options.get(index) else {
            return;
        };
        let takes_many = question.ask == Ask::WhichAreAdded;
        self.cursor = index;
        if !takes_many {
            self.confirm();
        } else if self.ticked.contains(&pick) {
            self.ticked.retain(|&ticked| ticked != pick);
        } else {
            self.ticked.push(pick);
        }
    }

    /// Any cell may be named as the next to be taken, also one that is not on the list.
    fn option_at(&mut self, state: State) -> Option<usize> {
        let question = self.open_question()?;
        let wanted = match question.ask {
            Ask::WhichIsTaken => Pick::State(state),
            Ask::WhichAreAdded => {
                let mut neighbours = question.tick.neighbours.iter();
                Pick::Neighbour(neighbours.position(|next| next.cell == Some(state.cell))?)
            }
            Ask::WhichLayer(_) => Pick::Layer(state.layer),
            Ask::WhatValue(_) | Ask::HowFar(_) => return None,
        };
        let options = &mut self.questions[self.current].options;
        if !options.contains(&wanted) {
            options.push(wanted);
        }
        options.iter().position(|&option| option == wanted)
    }
}

impl Viewer {
    /// From the tick shown, or from the start where nothing is left to ask.
    pub(super) fn start_quiz(&mut self, seed: u64) -> Result<(), Phrase> {
        self.work();
        let solver = &self.race.lanes[0];
        let mut questions = draw_questions(solver, self.clock.tick, seed);
        if questions.is_empty() {
            questions = draw_questions(solver, 0, seed);
        }
        if questions.is_empty() {
            return Err(phrase!("quiz-too-short"));
        }
        self.inspection = None;
        self.shortest = None;
        self.mode = Mode::Quiz(Quiz {
            seed,
            questions,
            answers: vec![],
            current: 0,
            cursor: 0,
            ticked: vec![],
            return_to: (self.clock.tick, self.clock.tried),
        });
        self.show_question();
        Ok(())
    }

    pub(super) fn answer(&mut self, action: QuizAction) {
        if matches!(action, QuizAction::ChoosePlace(place) if !self.has_place(place)) {
            return;
        }
        let Mode::Quiz(quiz) = &mut self.mode else {
            return;
        };
        match action {
            QuizAction::Move(by) => {
                if let Some(question) = quiz.open_question() {
                    quiz.cursor = moved(quiz.cursor, by, question.options.len());
                }
            }
            QuizAction::Choose(index) => quiz.choose(index),
            QuizAction::ChooseCurrent => quiz.choose(quiz.cursor),
            QuizAction::ChoosePlace(place) => {
                if let Some(index) = quiz.option_at(place.state) {
                    quiz.choose(index);
                }
            }
            QuizAction::Confirm => quiz.confirm(),
            QuizAction::Leave => quiz.current = usize::MAX,
        }
        self.show_question();
    }

    fn show_question(&mut self) {
        let Mode::Quiz(quiz) = &self.mode else { return };
        let (tick, tried) = match (quiz.open_question(), quiz.question()) {
            (Some(question), _) => question.shown_at(),
            (None, Some(question)) => (question.answered_at(), None),
            (None, None) => quiz.return_to,
        };
        if quiz.current > quiz.questions.len() {
            self.mode = Mode::Watch;
        }
        self.camera.layer = None;
        self.go_to(tick);
        self.clock.tried = tried;
    }
}
