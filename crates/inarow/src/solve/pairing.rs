//! Pairings: disjoint pairs of empty cells, with a whole pair in each of the attacker's lines.
//!
//! The defender answers either cell of a pair with the other, so no such line is ever completed.
//! The search is greedy and gives up early. Its failure proves nothing.

use super::bits::{Set, Width, hot};
use super::board::Needs;
use super::grid::Grid;
use super::tune::p;

#[derive(Default)]
pub(crate) struct Pairing {
    /// The pairs of the latest success.
    pub pairs: Vec<[u16; 2]>,
    /// How many more times the search may try a second-best pair.
    retries: u32,
}

impl Pairing {
    /// Looks for a pairing of `lines` among the `free` cells, and returns the cells that it uses.
    #[inline(always)]
    pub fn find<W: Width>(
        &mut self,
        grid: &Grid<W>,
        lines: &Needs<W>,
        free: W::Cells,
    ) -> Option<W::Cells> {
        self.pairs.clear();
        self.retries = p(0) as u32;
        complete(self, grid, *lines, free).map(|left| free & !left)
    }
}

hot! {
    /// `lines` counts each uncovered line's free cells. Returns the cells that stay free.
    fn complete<W: Width>(
        search: &mut Pairing,
        grid: &Grid<W>,
        mut lines: Needs<W>,
        mut free: W::Cells,
    ) -> Option<W::Cells> {
        loop {
            if lines.exactly(1).any() {
                return None;
            }
            let live = lines.live();
            if live.is_empty() {
                return Some(free);
            }
            let forced = lines.exactly(2);
            if forced.any() {
                let cells = grid.line[forced.first()] & free;
                take(search, grid, &mut lines, &mut free, [cells.first(), cells.last()])?;
                continue;
            }
            let [best, second] = best_pairs(grid, &lines, free);
            if search.retries == 0 {
                take(search, grid, &mut lines, &mut free, best)?;
                continue;
            }
            let (mut tried_lines, mut tried_free, depth) = (lines, free, search.pairs.len());
            if take(search, grid, &mut tried_lines, &mut tried_free, best).is_some()
                && let Some(left) = complete(search, grid, tried_lines, tried_free)
            {
                return Some(left);
            }
            search.retries = search.retries.checked_sub(1)?;
            search.pairs.truncate(depth);
            take(search, grid, &mut lines, &mut free, second)?;
        }
    }
}

/// Fails if the pair leaves a line with no free cell, which would otherwise pass for covered.
#[inline(always)]
fn take<W: Width>(
    search: &mut Pairing,
    grid: &Grid<W>,
    lines: &mut Needs<W>,
    free: &mut W::Cells,
    [a, b]: [usize; 2],
) -> Option<()> {
    lines.remove(grid.through[a] & grid.through[b]);
    // No line that is left holds both cells, so each loses one at most.
    lines.advance(grid.through[a] | grid.through[b]);
    *free &= !(W::Cells::only(a) | W::Cells::only(b));
    search.pairs.push([a as u16, b as u16]);
    lines.exactly(1).is_empty().then_some(())
}

/// The two pairs of the tightest line that cover the most and harm the other lines least.
#[inline(always)]
fn best_pairs<W: Width>(grid: &Grid<W>, lines: &Needs<W>, free: W::Cells) -> [[usize; 2]; 2] {
    const CONSIDERED: usize = 8;
    let (live, threes, fours) = (lines.live(), lines.exactly(3), lines.exactly(4));
    let tightest = if threes.any() {
        threes
    } else if fours.any() {
        fours
    } else {
        live
    };
    let weight = |set: W::Lines| {
        ((set & live).len() * p(1) as u32
            + (set & fours).len() * p(2) as u32
            + (set & threes).len() * p(3) as u32) as i32
    };
    let mut cells = [(0, 0); CONSIDERED];
    let mut count = 0;
    for cell in (grid.line[tightest.first()] & free).iter().take(CONSIDERED) {
        cells[count] = (cell, weight(grid.through[cell]));
        count += 1;
    }
    let mut best = [(i32::MAX, [0; 2]); 2];
    for (index, &(a, harm_a)) in cells[..count].iter().enumerate() {
        for &(b, harm_b) in &cells[..index] {
            let cost = harm_a + harm_b - p(4) as i32 * weight(grid.through[a] & grid.through[b]);
            if cost < best[0].0 {
                best = [(cost, [a, b]), best[0]];
            } else if cost < best[1].0 {
                best[1] = (cost, [a, b]);
            }
        }
    }
    best.map(|(_, pair)| pair)
}
