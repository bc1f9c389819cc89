//! Every move of a position: its value, its distance and its reason.

use crate::explain::{Explainer, Motif};
use crate::limits::Clock;
use crate::solve::{Moves, Oracle};
use crate::{Limits, Position, Solution, Solver, Value, search};

/// A position's value, and every move's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Its best move is the fastest win or the longest defence that is known.
    pub solution: Solution,
    /// In reading order.
    pub moves: Vec<MoveReport>,
}

/// What is known about one move, for the side that makes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReport {
    /// The cell that it takes.
    pub cell: usize,
    /// What it leads to under best play.
    pub value: Value,
    /// The exact length of a win or a loss, this move included, unless a limit came first.
    pub plies: Option<usize>,
    /// An estimate from -1 (lost) to 1 (won), where the value is unknown.
    pub score: Option<f32>,
    /// The kind of reason.
    pub motif: Motif,
    /// The reason in words.
    pub reason: String,
}

impl MoveReport {
    /// Orders moves from the worst to the best: proved wins, then draws and estimates, then losses.
    pub fn merit(&self) -> f32 {
        let plies = self.plies.map_or(2048.0, |plies| plies as f32);
        match self.value {
            Value::Win => 4096.0 - plies,
            Value::Loss => plies - 4096.0,
            Value::Draw | Value::Unknown => self.score.unwrap_or(0.0),
        }
    }
}

impl Solver {
    /// The value, the distance and the reason of every move. What the limits leave open is
    /// [`Value::Unknown`], with an estimate.
    ///
    /// ```
    /// let position = "XO./.X./..O".parse()?;
    /// let analysis = inarow::Solver::new().analyze(&position, &inarow::Limits::default());
    /// let fork = analysis.moves.iter().find(|it| it.motif == inarow::Motif::Fork).unwrap();
    /// assert_eq!((fork.plies, fork.reason.as_str()), (Some(3), "a fork: threatens both c2 and a3"));
    /// # Ok::<(), inarow::Error>(())
    /// ```
    pub fn analyze(&mut self, position: &Position, limits: &Limits) -> Analysis {
        let clock = Clock::start(limits);
        self.with_oracle(position.game(), limits, |oracle| analyze(oracle, position, clock))
    }
}

pub(crate) fn analyze(oracle: Oracle, position: &Position, clock: Clock) -> Analysis {
    let begun = clock.limits.monitor.nodes();
    let mut solution = oracle.solve(position, clock.share(0.4));
    let mut moves = Moves::new(oracle, position, &solution);
    moves.find_values(solution.value, clock.share(0.6));
    let unknown = moves.outcomes().filter(|(_, outcome)| outcome.value == Value::Unknown);
    let unknown: Vec<usize> = unknown.map(|(cell, _)| cell).collect();
    moves.find_distances(clock.share(if unknown.is_empty() { 1.0 } else { 0.5 }));
    let scores = search::estimate(position, &unknown, clock);

    let mut explainer = Explainer::new(position, moves.outcomes());
    let report = |(cell, outcome)| {
        let (motif, reason) = explainer.explain(cell, outcome);
        let score = scores.iter().find(|scored| scored.0 == cell).map(|scored| scored.1);
        MoveReport {
            cell,
            value: outcome.value,
            plies: outcome.plies.map(usize::from),
            score,
            motif,
            reason,
        }
    };
    let moves: Vec<MoveReport> = moves.outcomes().map(report).collect();
    // The moves may prove what the position's own search did not.
    let proved = moves.iter().rev().filter(|report| report.value != Value::Unknown);
    if let Some(best) = proved.max_by(|a, b| a.merit().total_cmp(&b.merit()))
        && (unknown.is_empty() || best.value == Value::Win || best.value == solution.value)
    {
        (solution.value, solution.best) = (best.value, Some(best.cell));
    }
    solution.nodes = clock.limits.monitor.nodes() - begun;
    Analysis { solution, moves }
}
