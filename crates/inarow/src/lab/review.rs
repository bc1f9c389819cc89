//! Going over a game, move by move.

use super::case::Case;
use super::{Mistake, Verdict};
use crate::limits::Clock;
use crate::solve::{Moves, Oracle};
use crate::{Limits, Position, Record, Side, Solver, Value, search};

/// One move of a game, judged.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who played it.
    pub side: Side,
    /// The cell that it took.
    pub cell: usize,
    /// How good it was.
    pub verdict: Verdict,
    /// The value for its side before it.
    pub before: Value,
    /// The value for its side after it.
    pub after: Value,
    /// Its reason in words.
    pub reason: String,
    /// The better move, if it is proved that there was one.
    pub mistake: Option<Mistake>,
    /// Where `after` is unknown, an estimate for its side from -1 to 1.
    pub score: Option<f32>,
    /// Where `before` is unknown, the line that the search expects, from the move that it prefers.
    pub line: Vec<usize>,
}

/// Judges every move of a game. The limits apply to each move, with a second by default.
///
/// ```
/// let game = inarow::Reader::default().moves("a1 b1 b2")?;
/// let moves = inarow::review(&game, &inarow::Limits::default());
/// assert_eq!(moves[1].verdict, inarow::Verdict::Blunder);
/// # Ok::<(), inarow::Error>(())
/// ```
pub fn review(record: &Record, limits: &Limits) -> Vec<ReviewedMove> {
    let (mut record, count, own) = (record.clone(), record.moves().len(), limits.muted());
    let game = record.start().game().clone();
    Solver::new().with_oracle(&game, &own, |oracle| {
        let mut reviewed = Vec::new();
        // From the end, so that what is proved about late positions helps with earlier ones.
        while let Some(cell) = record.undo() {
            reviewed.push(judge(oracle, record.position(), cell, Clock::for_a_move(&own)));
            limits.monitor.set_settled(reviewed.len() as f32 / count as f32);
        }
        reviewed.reverse();
        reviewed
    })
}

fn judge(oracle: Oracle, position: &Position, cell: usize, clock: Clock) -> ReviewedMove {
    let solution = oracle.solve(position, clock.share(0.3));
    let mut moves = Moves::new(oracle, position, &solution);
    moves.find_value_of(cell, solution.value, clock.share(0.3));
    let after = moves.outcomes().find(|it| it.0 == cell).map_or(Value::Unknown, |it| it.1.value);
    let before = if after == Value::Win { after } else { solution.value };
    match before {
        Value::Win => moves.find_fastest_wins(clock.share(0.6)),
        Value::Draw => moves.find_values(before, clock.share(0.2)),
        _ => {}
    }
    let unsolved = before == Value::Unknown || after == Value::Unknown;
    moves.find_distances(clock.share(if unsolved { 0.1 } else { 1.0 }));
    let case =
        Case { position: position.clone(), value: before, outcomes: moves.outcomes().collect() };
    let verdict = case.verdict(cell).unwrap_or(Verdict::Unknown);
    let after = case.outcome(cell).map_or(after, |outcome| outcome.value);
    let estimate = |cells: &[usize], share| {
        search::estimate(position, cells, clock.share(share)).into_iter().next()
    };
    let preferred = (before == Value::Unknown)
        .then(|| estimate(&position.moves().collect::<Vec<_>>(), 0.6))
        .flatten();
    let score = (after == Value::Unknown).then(|| estimate(&[cell], 1.0)).flatten().map(|it| it.1);
    ReviewedMove {
        side: position.turn(),
        cell,
        verdict,
        before,
        after,
        reason: case.reason(cell),
        mistake: case
            .mistake(cell)
            .filter(|_| ![Verdict::Best, Verdict::Unknown].contains(&verdict)),
        score,
        line: preferred.map(|it| vec![it.0]).unwrap_or_default(),
    }
}
