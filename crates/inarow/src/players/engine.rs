//! Our best player: perfect wherever it can solve the position in time, and sound elsewhere.

use std::time::Duration;

use fastrand::Rng;

use super::glance::glance;
use super::{Choice, PlayerKind, Strategy, draw, merged};
use crate::explain::Explainer;
use crate::limits::Clock;
use crate::solve::{Moves, Oracle};
use crate::{Error, Limits, Position, Solver, Value, search};

pub(super) const KIND: PlayerKind = PlayerKind {
    name: "engine",
    summary: "our best: perfect wherever it can solve the position in time",
    keys: &[("level", "1 to 10 (default)")],
    make: |options| Ok(Box::new(Engine::new(options.number("level", 1..=10)?.unwrap_or(10)))),
};

/// For each level, the chance of moving at a glance. They are set so that each level scores the same
/// amount more than the one below, in a round robin of all ten on 3x3.
const LAPSES: [f64; 10] = [1.0, 0.928, 0.855, 0.78, 0.7, 0.61, 0.51, 0.39, 0.23, 0.0];

pub(super) struct Engine {
    lapse: f64,
    solver: Solver,
}

impl Engine {
    pub fn new(level: usize) -> Self {
        Self { lapse: LAPSES[level - 1], solver: Solver::new() }
    }
}

impl Strategy for Engine {
    fn choose(
        &mut self,
        position: &Position,
        dice: &mut Rng,
        limits: &Limits,
    ) -> Result<Choice, Error> {
        let (clock, begun) = (Clock::for_a_move(limits), limits.monitor.nodes());
        // The weaker the level, the more of its lapses also overlook the opponent's threats.
        let careless = 0.8 * self.lapse.powi(3);
        let mut moods = Vec::new();
        for (chance, watchful) in [(careless, false), (self.lapse - careless, true)] {
            if chance > 0.0 {
                let (cells, reason) = glance(position, watchful);
                moods.extend(
                    cells
                        .into_iter()
                        .map(|(cell, share)| (cell, chance * share, reason.to_string())),
                );
            }
        }
        if self.lapse < 1.0 {
            let best = self
                .solver
                .with_oracle(position.game(), limits, |oracle| best_moves(oracle, position, clock));
            let chance = (1.0 - self.lapse) / best.len() as f64;
            moods.extend(best.into_iter().map(|(cell, reason)| (cell, chance, reason)));
        }
        let candidates = merged(moods.iter().map(|mood| (mood.0, mood.1)).collect());
        let (cell, _, reason) =
            moods.swap_remove(draw(moods.iter().map(|mood| mood.1).enumerate(), dice));
        Ok(Choice { cell, candidates, reason, rule: None, nodes: limits.monitor.nodes() - begun })
    }
}

/// The moves that are equally the best, at least one, each with its reason.
fn best_moves(oracle: Oracle, position: &Position, clock: Clock) -> Vec<(usize, String)> {
    let solution = oracle.solve(position, clock.share(0.6));
    let Some(proved) = solution.best else { return vec![best_guess(oracle, position, clock)] };
    // The value is safe now, so what only refines it gets little of a long allowance.
    let clock = clock.share(0.1).or_at_least(Duration::from_secs(1), clock);
    let mut moves = Moves::new(oracle, position, &solution);
    match solution.value {
        Value::Win => moves.find_fastest_wins(clock),
        Value::Loss => moves.find_distances(clock.share(0.7)),
        _ => moves.find_values(solution.value, clock.share(0.5)),
    }
    let keeping: Vec<_> =
        moves.outcomes().filter(|(_, outcome)| outcome.value == solution.value).collect();
    let cells: Vec<usize> = keeping.iter().map(|&(cell, _)| cell).collect();
    let lengths = keeping.iter().map(|(_, outcome)| i64::from(outcome.plies.unwrap_or(u16::MAX)));
    let merits: Vec<i64> = match solution.value {
        Value::Win => lengths.map(|plies| -plies).collect(),
        Value::Loss => lengths.collect(),
        _ => traps(oracle, position, &cells, clock),
    };
    let most = merits.iter().copied().max().unwrap_or(0);
    let mut best: Vec<_> =
        keeping.into_iter().zip(merits).filter(|it| it.1 == most).map(|it| it.0).collect();
    if solution.value == Value::Loss && best[0].1.plies.is_none() {
        let cells: Vec<usize> = best.iter().map(|&(cell, _)| cell).collect();
        let toughest =
            search::estimate(position, &cells, clock).first().map_or(proved, |scored| scored.0);
        best.retain(|&(cell, _)| cell == toughest);
    }
    let mut explainer = Explainer::new(position, moves.outcomes());
    let explain = |(cell, outcome)| {
        let reason = explainer.explain(cell, outcome).1;
        let replies = position.moves().count() - 1;
        match (solution.value, most) {
            (Value::Draw, 1..) => {
                (cell, format!("{reason}; {most} of {replies} replies would lose"))
            }
            _ => (cell, reason),
        }
    };
    best.into_iter().map(explain).collect()
}

/// For each of the drawing `cells`, how many of the opponent's replies are proved to lose.
fn traps(oracle: Oracle, position: &Position, cells: &[usize], clock: Clock) -> Vec<i64> {
    const MOST_POSITIONS: usize = 4096;
    let replies = position.moves().count() - 1;
    if replies == 0 || cells.len() * replies > MOST_POSITIONS {
        return vec![0; cells.len()];
    }
    let mut positions = Vec::new();
    for next in cells.iter().map(|&cell| position.after(cell)) {
        positions.extend(next.moves().map(|reply| next.after(reply)));
    }
    let wins = oracle.can_win(position.turn(), positions, clock);
    wins.chunks(replies)
        .map(|wins| wins.iter().filter(|&&wins| wins == Some(true)).count() as i64)
        .collect()
}

/// The move with the best estimate, among those that are not proved to lose.
fn best_guess(oracle: Oracle, position: &Position, clock: Clock) -> (usize, String) {
    let cells: Vec<usize> = position.moves().collect();
    let scored = search::estimate(position, &cells, clock.share(0.5));
    let survives = |&&(cell, _): &&(usize, f32)| {
        oracle.can_win(!position.turn(), vec![position.after(cell)], clock.share(0.5))
            != [Some(true)]
    };
    let &(cell, score) = scored.iter().find(survives).unwrap_or(&scored[0]);
    (cell, format!("not solved in time; this has the best estimate, {score:+.2}"))
}
