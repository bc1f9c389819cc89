//! Arrays of boards in, and arrays of labels out, as bytes.

use inarow::internal;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::refused;
use crate::search::{Budget, searching};

fn bytes<'py, T, const N: usize>(
    py: Python<'py>,
    numbers: Vec<T>,
    encode: impl Fn(T) -> [u8; N],
) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, N * numbers.len(), |out| {
        out.chunks_exact_mut(N).zip(numbers).for_each(|(out, it)| out.copy_from_slice(&encode(it)));
        Ok(())
    })
}

/// The 16-bit labels of each distinct board, and for each board the index of its labels.
#[pyfunction]
pub fn label<'py>(
    py: Python<'py>,
    game: &str,
    boards: &[u8],
    budget: Budget,
) -> PyResult<[Bound<'py, PyBytes>; 2]> {
    let game = game.parse().map_err(refused)?;
    let (labels, indices) =
        searching(py, budget, &[], |limits, _| internal::label(&game, boards, limits))?;
    Ok([
        bytes(py, labels, i16::to_ne_bytes)?,
        bytes(py, indices, |index| (index as usize).to_ne_bytes())?,
    ])
}

/// Every board that a game reaches with X starting, by its number of marks.
#[pyfunction]
pub fn reachable(py: Python, game: &str, budget: Budget) -> PyResult<Vec<u8>> {
    let game = game.parse().map_err(refused)?;
    searching(py, budget, &[], |limits, _| internal::reachable(&game, limits))
}
