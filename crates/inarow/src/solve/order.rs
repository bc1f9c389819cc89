//! Guesses: which moves to try first, and how much work each will be. No verdict rests on them.

use super::bits::{Set, Width};
use super::board::{ATTACKER, Board, DEFENDER};
use super::expand::Worker;
use super::potential::{ONE, Weights};
use super::tree::Node;
use super::tune::p;

/// A ranked move is its score above its cell, so that moves sort as plain numbers.
const CELL_BITS: u32 = 10;

#[inline(always)]
pub(crate) fn cell(ranked: u32) -> usize {
    (!ranked & ((1 << CELL_BITS) - 1)) as usize
}

#[inline(always)]
fn sort(moves: &mut Vec<u32>, cells: impl Set, score: impl Fn(usize) -> u32) {
    moves.clear();
    for cell in cells.iter() {
        moves.push(score(cell) << CELL_BITS | !(cell as u32) & ((1 << CELL_BITS) - 1));
    }
    moves.sort_unstable_by(|a, b| b.cmp(a));
}

/// Fills `worker.moves` with the cells, those with the largest share of the potential first.
#[inline(always)]
pub(crate) fn rank<W: Width>(
    worker: &mut Worker<W>,
    board: &Board<W>,
    weights: &[Weights<W>; 2],
    cells: W::Cells,
) {
    let grid = worker.grid;
    let counter = board.needs(DEFENDER).live().any();
    let lambda = (8. * if board.mover == ATTACKER { p(10) } else { p(15) }) as u32;
    let twos = board.mine.exactly(2);
    let forcing = (8. * if board.mover == ATTACKER { p(25) } else { p(26) }) as i32;
    sort(
        &mut worker.moves,
        cells,
        #[inline(always)]
        |cell| {
            let share = |role: usize| weights[role].of(grid.through[cell], grid.run);
            let score = 8 * share(ATTACKER) + if counter { lambda * share(DEFENDER) } else { 0 };
            score.saturating_add_signed(if (grid.through[cell] & twos).any() { forcing } else { 0 })
        },
    );
}

/// The nodes for `worker.moves`. The higher the attacker's potential, the less work its win should
/// be, and the more work the defence.
#[inline(always)]
pub(crate) fn children<W: Width>(
    worker: &Worker<W>,
    board: &Board<W>,
    weights: &[Weights<W>; 2],
) -> Vec<Node<W>> {
    let total = |role: usize| weights[role].total(worker.grid.run) as f32 / ONE as f32;
    let potential = total(ATTACKER);
    let attacking = board.mover == ATTACKER;
    let gain = if attacking { p(18) } else { -p(19) } / (8 * ONE) as f32;
    let empty = board.empty.len() as f32;
    let (twos, top) = (board.mine.exactly(2), worker.moves[0] >> CELL_BITS);
    let counter = if board.needs(DEFENDER).live().any() { total(DEFENDER) } else { 0.0 };
    let by_rank = if attacking { [p(20), -p(21)] } else { [-p(22), p(23)] };
    let base = if attacking { [p(27), p(28)] } else { [p(29), p(30)] };
    let node = |(rank, &ranked): (usize, &u32)| {
        let level = log2((potential + gain * (ranked >> CELL_BITS) as f32).max(0.25));
        let rank = log2(rank as f32 + 1.0);
        let attack = base[0] - p(8) * level + by_rank[0] * rank + p(31) * empty + p(38) * counter;
        let defence = base[1] + p(9) * level + by_rank[1] * rank + p(32) * empty - p(39) * counter;
        let forcing = f32::from((worker.grid.through[cell(ranked)] & twos).any());
        let behind = (top - (ranked >> CELL_BITS)) as f32 / (8 * ONE) as f32;
        let m = board.mover;
        let doubt = exp2(p(42 + m) * rank + p(44 + m) * forcing + p(46 + m) * behind);
        Node { doubt, ..Node::new(cell(ranked), [exp2(attack), exp2(defence)]) }
    };
    worker.moves.iter().enumerate().map(node).collect()
}

/// Under misère: the reply through the centre first, then the cells that help the mover's lines least.
#[inline(always)]
pub(crate) fn rank_misere<W: Width>(worker: &mut Worker<W>, board: &Board<W>, cells: W::Cells) {
    let grid = worker.grid;
    let (mine, theirs) = (Weights::new(&board.mine), Weights::new(&board.theirs));
    let last = grid.game.cells() - 1;
    let mut unmatched = (0..=last).filter(|&cell| {
        board.empty.has(cell) && (2 * cell == last || !board.empty.has(last - cell))
    });
    let mirror = unmatched.next().filter(|_| unmatched.next().is_none());
    const BEST: u32 = 1 << 20;
    sort(
        &mut worker.moves,
        cells,
        #[inline(always)]
        |cell| {
            let lines = grid.through[cell];
            let harm =
                p(33) as u32 * mine.of(lines, grid.run) + p(34) as u32 * theirs.of(lines, grid.run);
            if Some(cell) == mirror { BEST } else { BEST - 1 - harm.min(BEST - 1) }
        },
    );
}

/// The nodes for `worker.moves` under misère.
#[inline(always)]
pub(crate) fn children_misere<W: Width>(worker: &Worker<W>) -> Vec<Node<W>> {
    let node = |(rank, &ranked)| Node::new(cell(ranked), [1.0 + rank as f32; 2]);
    worker.moves.iter().enumerate().map(node).collect()
}

const ONE_BITS: i32 = 127 << 23;
const MANTISSA: f32 = (1 << 23) as f32;

/// Exact at powers of two and straight between them: near enough, and the same on every machine.
#[inline(always)]
fn log2(x: f32) -> f32 {
    (x.to_bits() as i32 - ONE_BITS) as f32 / MANTISSA
}

#[inline(always)]
fn exp2(x: f32) -> f32 {
    f32::from_bits(((x.clamp(-60.0, 60.0) * MANTISSA) as i32 + ONE_BITS) as u32)
}
