//! The peer: the `minimax` crate, given bitboards, a 1 GiB table, forced moves, the cells on most
//! lines first, and its countermove heuristic.

use std::time::Instant;

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};

struct Geometry {
    lines: Vec<u64>,
    lines_at: Vec<Vec<u64>>,
    busiest_first: Vec<u8>,
}

#[derive(Clone)]
struct Board {
    geometry: &'static Geometry,
    /// The marks of the side to move, then those of the other.
    marks: [u64; 2],
    ending: Option<Winner>,
}

#[derive(Clone)]
struct Rules;

impl minimax::Game for Rules {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        if board.ending.is_some() {
            return board.ending;
        }
        let ([mine, theirs], mut forced) = (board.marks, 0);
        for &line in &board.geometry.lines {
            let missing = line & !(mine | theirs);
            if missing.is_power_of_two() {
                if line & theirs == 0 {
                    forced = missing;
                    break;
                } else if line & mine == 0 {
                    forced = missing;
                }
            }
        }
        match forced {
            0 => moves.extend(
                board
                    .geometry
                    .busiest_first
                    .iter()
                    .filter(|&&cell| (mine | theirs) & 1 << cell == 0),
            ),
            _ => moves.push(forced.ilog2() as u8),
        }
        None
    }

    fn apply(board: &mut Board, cell: u8) -> Option<Board> {
        let (geometry, marks) = (board.geometry, [board.marks[1], board.marks[0] | 1 << cell]);
        let ending =
            if geometry.lines_at[usize::from(cell)].iter().any(|line| line & !marks[1] == 0) {
                Some(Winner::PlayerJustMoved)
            } else {
                ((marks[0] | marks[1]).trailing_ones() as usize == geometry.lines_at.len())
                    .then_some(Winner::Draw)
            };
        Some(Board { geometry, marks, ending })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        board.ending
    }

    /// On up to 32 cells, no two boards have the same hash.
    fn zobrist_hash(board: &Board) -> u64 {
        let stir = |word: u64| (word ^ word >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        stir(stir(!(board.marks[0] << 32 | board.marks[1]))).rotate_left(32)
    }

    fn table_index(cell: u8) -> u16 {
        u16::from(cell)
    }

    fn max_table_index() -> u16 {
        31
    }
}

impl Evaluator for Rules {
    type G = Self;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}

/// The value of a flat board of up to 32 cells, and the seconds of the search alone.
pub fn solve(game: &inarow::Game) -> (&'static str, f64) {
    let mask = |line: &Vec<usize>| line.iter().map(|cell| 1 << cell).sum();
    let lines: Vec<u64> = inarow::internal::winning_lines(game).iter().map(mask).collect();
    let at = |cell: usize| lines.iter().copied().filter(|line| line & 1 << cell != 0).collect();
    let lines_at: Vec<Vec<u64>> = (0..game.cells()).map(at).collect();
    let mut busiest_first: Vec<u8> = (0..game.cells() as u8).collect();
    busiest_first.sort_by_key(|&cell| usize::MAX - lines_at[usize::from(cell)].len());
    let geometry = Box::leak(Box::new(Geometry { lines, lines_at, busiest_first }));

    let mut search = IterativeSearch::new(
        Rules,
        IterativeOptions::new().with_table_byte_size(1 << 30).with_countermoves(),
    );
    search.set_max_depth(game.cells() as u8);
    let begun = Instant::now();
    search.choose_move(&Board { geometry, marks: [0; 2], ending: None });
    let value = match search.root_value() {
        0 => "draw",
        1.. => "win",
        _ => "loss",
    };
    (value, begun.elapsed().as_secs_f64())
}
