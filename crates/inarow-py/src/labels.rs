//! Arrays of boards in, and arrays of labels out. A board is a byte for each cell, and one for the turn.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use inarow::{Error, Game, Limits, MoveReport, Position, Side, Solver, Value};
use pyo3::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::position::byte;
use crate::refused;
use crate::search::{Budget, searching};

fn side(byte: u8) -> Option<Side> {
    (byte != 0).then_some(if byte == 1 { Side::X } else { Side::O })
}

fn position(game: &Game, row: &[u8]) -> Result<Position, Error> {
    let marks: Vec<_> = row.iter().copied().map(side).collect();
    Position::from_marks(game, &marks[..game.cells()], marks[game.cells()])
}

/// As 16-bit numbers: the value (2 if it is unknown), the plies (-1 if they are), the turn, and
/// whether all is proved. Then for each cell, 1 if it keeps the value and 2 if it is also the fastest.
fn labels(solver: &mut Solver, position: &Position, limits: &Limits) -> Vec<i16> {
    let inarow::Analysis { solution, moves, .. } = solver.analyze(position, limits);
    let best = moves.iter().find(|report| Some(report.cell) == solution.best);
    let length = |report: &MoveReport| {
        report.plies.map_or(-i16::from(report.value != Value::Draw), |plies| plies as i16)
    };
    let value = [Value::Loss, Value::Draw, Value::Win]
        .iter()
        .position(|&it| it == solution.value)
        .map_or(2, |it| it as i16 - 1);
    let (turn, exact) =
        (byte(Some(position.turn())) as i8, moves.iter().all(|report| length(report) >= 0));
    let mut row =
        vec![value, best.map_or(-i16::from(value == 2), length), turn.into(), exact.into()];
    row.resize(4 + position.game().cells(), 0);
    for report in moves.iter().filter(|report| report.value == solution.value && value != 2) {
        row[4 + report.cell] = 1 + i16::from(length(report) >= 0 && length(report) == row[1]);
    }
    row
}

/// The labels of each distinct board, and for each board the 32-bit index of its labels.
#[pyfunction]
pub fn label(
    py: Python,
    game: &str,
    boards: &[u8],
    budget: Budget,
) -> PyResult<(Vec<u8>, Vec<u8>)> {
    let game: Game = game.parse().map_err(refused)?;
    searching(py, budget, &[], |limits, _| {
        let (mut numbers, mut distinct, mut indices) =
            (FxHashMap::default(), Vec::new(), Vec::new());
        for (index, row) in boards
            .chunks_exact(game.cells() + 1)
            .enumerate()
            .take_while(|_| !limits.monitor.is_stopped())
        {
            let number = *numbers.entry(row).or_insert(distinct.len() as u32);
            if number as usize == distinct.len() {
                position(&game, row)
                    .map_err(|error| std::io::Error::other(format!("board {index}: {error}")))?;
                distinct.push((row, OnceLock::new()));
            }
            indices.extend(number.to_ne_bytes());
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (threads, next) = (
            if limits.threads == 0 { cores } else { limits.threads }.min(distinct.len()).max(1),
            AtomicUsize::new(0),
        );
        let work = || {
            let (mut solver, mut own) = (Solver::new(), limits.clone());
            (own.threads, own.memory) = (1, limits.memory / threads);
            while let Some((row, labelled)) =
                distinct.get(next.fetch_add(1, Relaxed)).filter(|_| !limits.monitor.is_stopped())
            {
                labelled.get_or_init(|| {
                    position(&game, row)
                        .map(|it| labels(&mut solver, &it, &own))
                        .unwrap_or_default()
                });
            }
        };
        std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
        Ok((
            distinct
                .iter()
                .flat_map(|it| it.1.get())
                .flatten()
                .flat_map(|number| number.to_ne_bytes())
                .collect(),
            indices,
        ))
    })
}

/// Every board that a game reaches with X starting, by its number of marks.
#[pyfunction]
pub fn reachable(py: Python, game: &str, budget: Budget) -> PyResult<Vec<u8>> {
    let game: Game = game.parse().map_err(refused)?;
    let row = |position: &Position| {
        position
            .marks()
            .iter()
            .copied()
            .chain([Some(position.turn())])
            .map(byte)
            .collect::<Vec<u8>>()
    };
    searching(py, budget, &[], |limits, _| {
        let (mut all, mut done) = (row(&Position::new(&game, Side::X)), 0);
        while done < all.len() && !limits.monitor.is_stopped() {
            let mut layer = FxHashSet::default();
            for before in all[done..]
                .chunks_exact(game.cells() + 1)
                .take_while(|_| !limits.monitor.is_stopped())
            {
                let before = position(&game, before)?;
                for cell in before.moves() {
                    let mut after = before.clone();
                    after.play(cell)?;
                    layer.insert(row(&after));
                }
                if all.len() + layer.len() * (game.cells() + 80)
                    > limits.memory.saturating_mul(1 << 20)
                {
                    Err(std::io::Error::other(format!(
                        "the positions of {game} need more than the {} MiB of memory allowed",
                        limits.memory
                    )))?;
                }
            }
            let mut layer: Vec<_> = layer.into_iter().collect();
            layer.sort_unstable();
            done = all.len();
            all.extend(layer.concat());
        }
        Ok(all)
    })
}
