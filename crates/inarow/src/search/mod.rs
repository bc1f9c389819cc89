//! Timed, estimated play for boards too large to solve. Nothing here is proved.
//!
//! It is alpha-beta with iterative deepening over the most promising moves, and a score that counts
//! each side's open lines by how near they are to completion.

use crate::game::Tally;
use crate::limits::Clock;
use crate::{Position, Rule, Side};

const WON: i64 = 1 << 40;
/// The moves that are searched at the root once it goes deep, and at every other position.
const ROOT_WIDTH: usize = 16;
const WIDTH: usize = 8;

/// A score from -1 to 1 for each of the `cells`, the best first.
pub(crate) fn estimate(position: &Position, cells: &[usize], clock: Clock) -> Vec<(usize, f32)> {
    if cells.is_empty() {
        return Vec::new();
    }
    let (tally, me) = (Tally::new(position), position.turn());
    let misere = position.game().rule() == Rule::Misere;
    let mut search = Search { tally, misere, clock };
    let balance = search.balance(me);
    let mut scored: Vec<(usize, i64)> =
        cells.iter().map(|&cell| (cell, search.at_a_glance(me, cell, balance))).collect();
    scored.sort_by_key(|&(_, score)| -score);
    for depth in (1..search.tally.empty()).step_by(2) {
        let width = if depth == 1 { scored.len() } else { scored.len().min(ROOT_WIDTH) };
        let deeper = |&(cell, _): &(usize, i64)| {
            Some((cell, search.after(me, cell, depth, balance, -WON, WON)?))
        };
        let Some(mut deeper) = scored[..width].iter().map(deeper).collect::<Option<Vec<_>>>()
        else {
            break;
        };
        deeper.sort_by_key(|&(_, score)| -score);
        scored.splice(..width, deeper);
        scored.sort_by_key(|&(_, score)| score < -WON / 2);
        if scored[0].1.abs() > WON / 2 {
            break;
        }
    }
    let mut ceiling = WON;
    let squash = |(cell, score): (usize, i64)| {
        // A move that was not searched as deep does not outrank one that was.
        ceiling = ceiling.min(score);
        (cell, (0.99 * ceiling as f64 / (ceiling.abs() as f64 + 400.0)) as f32)
    };
    scored.into_iter().map(squash).collect()
}

struct Search<'a> {
    tally: Tally,
    misere: bool,
    clock: Clock<'a>,
}

impl Search<'_> {
    /// What a line with this many marks, and none of the other side's, is worth.
    fn worth(&self, marks: usize) -> i64 {
        let near = 5usize.saturating_sub(self.tally.game().run() - marks);
        (if self.misere { -1 } else { 1 }) * (marks as i64 + (1 << (2 * near)))
    }

    fn line_worth(&self, line: usize, side: Side) -> i64 {
        if self.tally.is_live(line, side) {
            self.worth(self.tally.on_line(line, side).0)
        } else {
            0
        }
    }

    fn balance(&self, me: Side) -> i64 {
        let lines = 0..self.tally.game().lines().len();
        lines.map(|line| self.line_worth(line, me) - self.line_worth(line, !me)).sum()
    }

    /// How much my mark on `cell` adds to the balance.
    fn gain(&self, me: Side, cell: usize) -> i64 {
        let gain = |&line: &usize| {
            let grown = if self.tally.is_live(line, me) {
                self.worth(self.tally.on_line(line, me).0 + 1)
            } else {
                0
            };
            grown - self.line_worth(line, me) + self.line_worth(line, !me)
        };
        self.tally.game().through(cell).iter().map(gain).sum()
    }

    /// The score that a move has when there is no time to search: it wins, blocks, or gains so much.
    fn at_a_glance(&self, me: Side, cell: usize, balance: i64) -> i64 {
        match (self.tally.completes(me, cell), self.misere) {
            (true, true) => -WON,
            (true, false) => WON,
            (false, false) if self.tally.completes(!me, cell) => WON / 4,
            _ => balance + self.gain(me, cell),
        }
    }

    /// My score after `cell`, with `depth` plies to follow, or `None` if the time ran out.
    fn after(
        &mut self,
        me: Side,
        cell: usize,
        depth: usize,
        balance: i64,
        alpha: i64,
        beta: i64,
    ) -> Option<i64> {
        if self.tally.completes(me, cell) {
            let won = WON - 1024 + self.tally.empty() as i64;
            return Some(if self.misere { -won } else { won });
        }
        let balance = balance + self.gain(me, cell);
        self.tally.put(me, cell);
        let score = self.best(!me, depth, -balance, -beta, -alpha);
        self.tally.take_back(cell);
        score.map(|score| -score)
    }

    fn best(
        &mut self,
        me: Side,
        depth: usize,
        balance: i64,
        mut alpha: i64,
        beta: i64,
    ) -> Option<i64> {
        self.clock.limits.monitor.add_nodes(1);
        if self.clock.is_up() {
            return None;
        }
        let glance = |cell| (self.at_a_glance(me, cell, balance), cell);
        let mut moves: Vec<(i64, usize)> = self.tally.free_cells().map(glance).collect();
        moves.sort_unstable_by_key(|&(score, cell)| (-score, cell));
        let Some(&(score, cell)) = moves.first() else { return Some(0) };
        // A forced move costs no depth.
        if score.abs() >= WON / 4 {
            return self.after(me, cell, depth, balance, alpha, beta);
        }
        if depth == 0 {
            return Some((balance + score) / 2);
        }
        for &(_, cell) in moves.iter().take(WIDTH) {
            alpha = alpha.max(self.after(me, cell, depth - 1, balance, alpha, beta)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
