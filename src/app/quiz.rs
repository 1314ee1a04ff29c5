//! A quiz under way: which question is up, and what has been answered.

use super::question::{TICKS_ASKED_ABOUT, draw_questions};
use super::{Action, Ask, Mode, Pick, Place, Question, Viewer};
use crate::lang::{Phrase, phrase};
use crate::search::{Solver, State};

pub struct Quiz {
    pub seed: u64,
    pub questions: Vec<Question>,
    /// What was given for each question answered so far.
    pub answers: Vec<Vec<Pick>>,
    /// Past the last question, the score is shown.
    pub current: usize,
    pub cursor: usize,
    pub ticked: Vec<Pick>,
}

impl Quiz {
    pub fn question(&self) -> Option<&Question> {
        self.questions.get(self.current)
    }

    /// The question that waits for its answer, if one does.
    pub fn open_question(&self) -> Option<&Question> {
        self.question()
            .filter(|_| self.answers.len() == self.current)
    }

    pub fn score(&self, solver: &Solver) -> usize {
        self.questions
            .iter()
            .zip(&self.answers)
            .filter(|(question, given)| question.is_right(solver, given))
            .count()
    }

    /// Where on the grid an option of the open question lies.
    pub fn place_of(&self, pick: Pick) -> Option<State> {
        let question = self.open_question()?;
        let beside_taken = |index: usize| {
            Some(State {
                cell: question.tick.neighbours[index].cell?,
                ..question.tick.state
            })
        };
        match (pick, question.ask) {
            (Pick::State(state), _) => Some(state),
            (Pick::Neighbour(index), _) | (_, Ask::WhatValue(index) | Ask::WhichLayer(index)) => {
                beside_taken(index)
            }
            _ => None,
        }
    }

    pub fn pointed_at(&self) -> Option<State> {
        self.place_of(*self.open_question()?.options.get(self.cursor)?)
    }

    fn toggle(&mut self) {
        let Some(&pick) = self
            .open_question()
            .and_then(|question| question.options.get(self.cursor))
        else {
            return;
        };
        match self.ticked.iter().position(|&ticked| ticked == pick) {
            Some(at) => drop(self.ticked.remove(at)),
            None => self.ticked.push(pick),
        }
    }

    fn confirm(&mut self) {
        match self
            .open_question()
            .map(|question| (question.ask, question.options[self.cursor]))
        {
            Some((Ask::WhichGoIn, _)) => self.answers.push(std::mem::take(&mut self.ticked)),
            Some((_, pick)) => self.answers.push(vec![pick]),
            None => (self.current, self.cursor, self.ticked) = (self.current + 1, 0, vec![]),
        }
    }

    /// A click ticks a neighbour, and answers any other question at once.
    fn choose(&mut self, index: usize) {
        match self.open_question() {
            Some(question) if index < question.options.len() => {
                let takes_many = question.ask == Ask::WhichGoIn;
                self.cursor = index;
                if takes_many {
                    self.toggle()
                } else {
                    self.confirm()
                }
            }
            _ => self.confirm(),
        }
    }

    /// Any cell may be named as the next to be taken, also one that is not on the list.
    fn option_at(&mut self, Place { cell, layer, .. }: Place) -> Option<usize> {
        let wanted = match self.open_question()? {
            Question {
                ask: Ask::WhichIsTaken,
                ..
            } => Pick::State(State { cell, layer }),
            Question {
                ask: Ask::WhichGoIn,
                tick,
                ..
            } => Pick::Neighbour(
                tick.neighbours
                    .iter()
                    .position(|neighbour| neighbour.cell == Some(cell))?,
            ),
            Question {
                ask: Ask::WhichLayer(_),
                ..
            } => Pick::Layer(layer),
            Question {
                ask: Ask::WhatValue(_),
                ..
            } => return None,
        };
        let options = &mut self.questions[self.current].options;
        if !options.contains(&wanted) {
            options.push(wanted);
        }
        options.iter().position(|&option| option == wanted)
    }
}

impl Viewer {
    /// The quiz is about the first lane, and runs alone.
    pub fn start_quiz(&mut self, seed: u64) -> Result<(), Phrase> {
        self.lineup.algorithms.truncate(1);
        (self.lineup.variant, self.audit) = (None, None);
        self.restart();
        self.go_to(TICKS_ASKED_ABOUT);
        let questions = draw_questions(&self.race.lanes[0], seed);
        if questions.is_empty() {
            self.go_to(0);
            return Err(phrase!("quiz-too-short"));
        }
        self.mode = Mode::Quiz(Quiz {
            seed,
            questions,
            answers: vec![],
            current: 0,
            cursor: 0,
            ticked: vec![],
        });
        self.show_question();
        Ok(())
    }

    pub(super) fn answer(&mut self, action: &Action) -> Option<Phrase> {
        let Mode::Quiz(quiz) = &mut self.mode else {
            return None;
        };
        let options = quiz
            .open_question()
            .map_or(1, |question| question.options.len());
        match *action {
            Action::Select(by) if quiz.open_question().is_some() => {
                quiz.cursor = (quiz.cursor + options).saturating_add_signed(by) % options
            }
            Action::Toggle => quiz.choose(quiz.cursor),
            Action::Confirm => quiz.confirm(),
            Action::Choose(index) => quiz.choose(index),
            Action::Click(place) => {
                let index = quiz.option_at(place)?;
                quiz.choose(index);
            }
            Action::Back => quiz.current = usize::MAX,
            _ => return None,
        }
        if quiz.current > quiz.questions.len() {
            self.mode = Mode::Watch;
        }
        self.show_question();
        None
    }

    fn show_question(&mut self) {
        let Mode::Quiz(quiz) = &self.mode else { return };
        let answered = quiz
            .question()
            .map_or((u32::MAX, None), |question| (question.tick.number, None));
        let (tick, tried) = quiz.open_question().map_or(answered, Question::shown_at);
        self.go_to(tick);
        self.clock.tried = tried;
    }
}
