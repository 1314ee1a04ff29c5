//! A maze's rules in a few words, for the title bar and for `solve`'s note.

use super::{Cell, Inventory, Maze, Moves, Pricing, Target, Unit};
use crate::lang::{Phrase, phrase, plural};

impl Maze {
    /// Every rule that differs from a plain walk to the exit, then the answer's unit.
    pub(crate) fn describe_rules(&self, inventory: &Inventory) -> Vec<Phrase> {
        let rules = self.rules;
        let (breaks, walls) = (rules.breaks, plural(rules.breaks, "wall"));
        let (starts, goals) = (self.starts.len(), self.goals.len());
        let moves = match rules.moves {
            Moves::Four => None,
            Moves::Eight => Some(phrase!(
                "8 moves, no corner cutting",
                "8방향, 모서리 통과 불가"
            )),
            Moves::EightCutting => Some(phrase!("8 moves, corners cut", "8방향, 모서리 통과 가능")),
            Moves::Knight => Some(phrase!("knight's moves", "나이트 이동")),
            Moves::Slide => Some(phrase!("slide until stopped", "막힐 때까지 미끄러짐")),
        };
        let pricing = match rules.pricing {
            Pricing::PerMove => None,
            Pricing::PerCell if rules.start_costs => {
                Some(phrase!("the start costs too", "시작 칸도 비용에 포함"))
            }
            Pricing::PerCell => None,
            Pricing::ByDistance => Some(phrase!("cost is distance", "비용은 거리")),
        };
        let target = match rules.target {
            Target::Exit if goals > 1 => Some(phrase!(
                "nearest of {goals} exits",
                "출구 {goals}곳 중 가까운 곳"
            )),
            Target::Exit => (self.starts == [Cell::default()]
                && self.goals == [self.last_cell()]
                && inventory.lever.is_none())
            .then(|| phrase!("corner to corner", "왼쪽 위에서 오른쪽 아래로")),
            Target::Border => Some(phrase!("to the border", "테두리까지")),
            Target::AllKeys => Some(phrase!("collect every key", "열쇠 모두 모으기")),
            Target::Everything => Some(phrase!("reach every cell", "모든 칸에 도달")),
        };
        let unit = match rules.unit {
            Unit::Moves => phrase!("counts moves", "답은 이동 횟수"),
            Unit::Cells => phrase!("counts cells", "답은 칸 수"),
            Unit::Cost => phrase!("counts cost", "답은 비용"),
        };
        [
            moves,
            inventory.lever.map(|_| phrase!("lever first", "레버 먼저")),
            inventory.has_sword.then(|| phrase!("a sword", "검")),
            (inventory.keys != 0).then(|| phrase!("keys and doors", "열쇠와 문")),
            (breaks > 0).then(|| phrase!("break {walls}", "벽 {breaks}개 부수기")),
            rules
                .turn_cost
                .map(|cost| phrase!("a turn costs {cost}", "회전 비용 {cost}")),
            pricing,
            (starts > 1).then(|| phrase!("{starts} starts", "시작 {starts}곳")),
            target,
            rules
                .limit
                .map(|limit| phrase!("within {limit}", "제한 {limit}")),
            Some(unit),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
