//! Every run of k cells along an axis or a diagonal.

use super::{cell_at, coordinates};

/// k cells in a row. In reading order they are evenly spaced, whatever the direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    first: u16,
    stride: u16,
    length: u16,
    /// Whether the board goes on before the first cell, and after the last.
    goes_on: [bool; 2],
}

impl Line {
    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.length).map(move |step| usize::from(self.first + step * self.stride))
    }

    /// The cells just before and just after the line, which would make the run longer.
    pub fn flanks(self) -> [Option<usize>; 2] {
        [
            self.goes_on[0].then(|| usize::from(self.first - self.stride)),
            self.goes_on[1].then(|| usize::from(self.first + self.length * self.stride)),
        ]
    }
}

/// All lines, by direction. A line that is shifted one cell along itself has the next index.
pub(super) fn all(sizes: &[usize], run: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for direction in directions(sizes.len()) {
        let backwards = direction.map(|step| -step);
        for start in 0..sizes.iter().product() {
            if neighbour(sizes, start, backwards).is_some() {
                continue;
            }
            let next = |&cell: &usize| neighbour(sizes, cell, direction);
            let track: Vec<usize> = std::iter::successors(Some(start), next).collect();
            lines.extend(track.windows(run).enumerate().map(|(offset, cells)| Line {
                first: cells[0] as u16,
                stride: (cells[1] - cells[0]) as u16,
                length: run as u16,
                goes_on: [offset > 0, offset + run < track.len()],
            }));
        }
    }
    lines
}

/// One of each pair of opposite directions, the one that goes forward in reading order.
fn directions(axes: usize) -> Vec<[isize; 4]> {
    let mut all: Vec<[isize; 4]> = (0..3usize.pow(axes as u32))
        .map(|code| coordinates(&[3; 4], code).map(|digit| [0, 1, -1][digit]))
        .filter(|steps| steps.iter().rfind(|&&step| step != 0) == Some(&1))
        .collect();
    all.sort_by_key(|steps| steps.iter().filter(|&&step| step != 0).count());
    all
}

fn neighbour(sizes: &[usize], cell: usize, direction: [isize; 4]) -> Option<usize> {
    let mut place = coordinates(sizes, cell);
    for (axis, &size) in sizes.iter().enumerate() {
        place[axis] = place[axis].checked_add_signed(direction[axis]).filter(|&at| at < size)?;
    }
    Some(cell_at(sizes, place))
}

/// The cells of every line that can be completed.
pub fn winning_lines(game: &super::Game) -> Vec<Vec<usize>> {
    game.lines().iter().map(|line| line.cells().collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_come_before_columns_and_diagonals() {
        let lines: Vec<Vec<usize>> = all(&[3, 3], 3).iter().map(|l| l.cells().collect()).collect();
        let rows_and_columns = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]];
        assert_eq!(lines[..6], rows_and_columns);
        assert_eq!(lines[6..], [[0, 4, 8], [2, 4, 6]]);
    }

    #[test]
    fn a_cube_has_the_number_of_lines_that_the_formula_gives() {
        for (side, axes) in [(2, 4), (3, 2), (3, 3), (3, 4), (4, 3), (5, 4), (10, 3), (26, 2)] {
            let expected = (usize::pow(side + 2, axes) - usize::pow(side, axes)) / 2;
            assert_eq!(all(&vec![side; axes as usize], side).len(), expected);
        }
    }
}
