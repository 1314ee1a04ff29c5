//! Moving through time.

use std::time::Duration;

use super::Viewer;
use crate::app::Action;
use crate::lang::{Phrase, phrase};

impl Viewer {
    pub(super) fn step(&mut self, action: &Action) -> Option<Phrase> {
        let (tick, lead) = (self.clock.tick, self.lead_lane());
        let is_mid_tick = self
            .clock
            .tried
            .is_some_and(|tried| tried < self.most_neighbours());
        match action {
            Action::PlayPause if self.clock.is_playing => self.go_to(tick),
            Action::PlayPause => {
                self.go_to(if self.is_at_end() { 0 } else { tick });
                self.clock.is_playing = true;
            }
            Action::Faster | Action::Slower => self.clock.change_speed(*action == Action::Faster),
            Action::SetSpeed(speed) => self.clock.speed = *speed,
            Action::NextTick => self.go_to(tick + u32::from(!is_mid_tick)),
            Action::PreviousTick => self.go_to(tick.saturating_sub(1)),
            Action::NextNeighbour if is_mid_tick => {
                self.clock.tried = self.clock.tried.map(|tried| tried + 1)
            }
            Action::NextNeighbour => {
                self.go_to(tick + 1);
                self.clock.tried = (self.clock.tick > tick).then_some(0);
            }
            Action::PreviousNeighbour => {
                let earlier = self
                    .clock
                    .tried
                    .unwrap_or(self.most_neighbours())
                    .checked_sub(1);
                self.go_to(if earlier.is_some() {
                    tick
                } else {
                    tick.saturating_sub(1)
                });
                self.clock.tried = earlier
                    .or(Some(self.most_neighbours()))
                    .filter(|_| self.clock.tick > 0);
            }
            Action::NextWave => {
                self.work();
                self.go_to(self.race.lanes[lead].end_of_wave_after(tick).max(tick + 1));
            }
            Action::PreviousWave => self.go_to(self.race.lanes[lead].end_of_wave_before(tick)),
            Action::NextLayerOpening => return self.go_to_next_opening(),
            Action::GoTo(tick) => self.go_to(*tick),
            Action::GoToDifference => return self.seek_difference(),
            _ => {}
        }
        None
    }

    /// Pauses at a tick, or as near to it as the search has come.
    pub fn go_to(&mut self, tick: u32) {
        (self.clock.wanted, self.clock.tried, self.clock.is_playing) = (tick, None, false);
        self.is_seeking_difference = false;
        if tick > self.race.known_ticks() {
            self.work();
        }
        self.catch_up();
    }

    pub(super) fn catch_up(&mut self) {
        if self.is_seeking_difference && !self.race.is_comparing() {
            self.is_seeking_difference = false;
            self.clock.wanted = self.race.difference.unwrap_or(u32::MAX);
        }
        self.clock.tick = self.clock.wanted.min(self.race.known_ticks());
        if self.is_at_end() {
            (self.clock.wanted, self.clock.is_playing) = (self.clock.tick, false);
        }
    }

    pub fn pass_time(&mut self, time: Duration) {
        if self.clock.is_playing {
            self.clock.wanted = self.clock.tick.saturating_add(self.clock.ticks_in(time));
            // A student's log stops the clock where it goes wrong.
            let faulty_log = self.audit.as_ref().filter(|audit| audit.fault.is_some());
            match faulty_log.map(|audit| audit.states.len() as u32) {
                Some(stop) if (self.clock.tick + 1..=self.clock.wanted).contains(&stop) => {
                    self.go_to(stop)
                }
                _ => self.catch_up(),
            }
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.race.is_finished() && self.clock.tick == self.race.known_ticks()
    }

    pub fn is_at_difference_or_end(&self) -> bool {
        self.race
            .difference
            .is_none_or(|tick| tick == self.clock.tick)
            || self.is_at_end()
    }

    /// The lane whose waves count: the first that is still going.
    fn lead_lane(&self) -> usize {
        self.race
            .lanes
            .iter()
            .position(|lane| !lane.is_finished() || lane.ticks() > self.clock.tick)
            .unwrap_or_else(|| {
                (0..self.race.lanes.len())
                    .max_by_key(|&lane| self.race.lanes[lane].ticks())
                    .unwrap_or(0)
            })
    }

    fn most_neighbours(&self) -> usize {
        self.race
            .lanes
            .iter()
            .filter_map(|lane| lane.tick(self.clock.tick))
            .map(|tick| tick.neighbours.len())
            .max()
            .unwrap_or(0)
    }

    fn go_to_next_opening(&mut self) -> Option<Phrase> {
        self.work();
        let ticks = || {
            self.race
                .lanes
                .iter()
                .flat_map(|lane| lane.openings(u32::MAX))
                .map(|opening| opening.tick)
                .filter(|&tick| tick > 0)
        };
        let Some(tick) = ticks()
            .filter(|&tick| tick > self.clock.tick)
            .min()
            .or(ticks().min())
        else {
            return Some(phrase!("no-other-layer"));
        };
        self.go_to(tick);
        None
    }

    fn seek_difference(&mut self) -> Option<Phrase> {
        if let Some(audit) = &self.audit {
            self.go_to(audit.states.len() as u32);
        } else if self.race.lanes.len() == 1 {
            return Some(phrase!("difference-needs-race"));
        } else {
            self.go_to(self.clock.tick);
            self.is_seeking_difference = true;
            self.work();
        }
        None
    }
}
