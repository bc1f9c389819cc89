//! What `minimax` and `alphabeta` share: their keys, the worth of a board where the search ends, and
//! the choice among the moves at the top.

use fastrand::Rng;

use super::{Choice, Options, Strategy};
use crate::error::refuse;
use crate::game::Tally;
use crate::limits::Clock;
use crate::{Error, Limits, Position, Rule, Side};

pub(super) const KEYS: &[(&str, &str)] = &[
    ("depth", "plies to look ahead, from 1; by default, to the end"),
    ("horizon", "undecided (default), optimist, pessimist or lines"),
    ("ties", "last (default), first or random"),
    ("quick", "false (default), or true to prefer near wins and late losses"),
];

/// Scores are whole numbers, and always for the computer. This one stands for +1.
pub(super) const WIN: i32 = 1_000_000;
const ALMOST: i32 = WIN / 2;

/// What an unfinished board at the depth limit is worth.
#[derive(Clone, Copy)]
enum Horizon {
    Undecided,
    Optimist,
    Pessimist,
    Lines,
}

#[derive(Clone, Copy, PartialEq)]
enum Ties {
    Last,
    First,
    Random,
}

/// The score of playing a cell, if it is above the given one, or `None` if the time ran out.
pub(super) type Method = fn(&mut Search, usize, i32) -> Option<i32>;

#[derive(Clone, Copy)]
struct Lookahead {
    method: Method,
    depth: Option<usize>,
    horizon: Horizon,
    ties: Ties,
    quick: bool,
}

pub(super) fn player(options: &Options, method: Method) -> Result<Box<dyn Strategy>, Error> {
    let horizons = [
        ("undecided", Horizon::Undecided),
        ("optimist", Horizon::Optimist),
        ("pessimist", Horizon::Pessimist),
        ("lines", Horizon::Lines),
    ];
    Ok(Box::new(Lookahead {
        method,
        depth: options.number("depth", 1..=crate::game::MAX_CELLS)?,
        horizon: options.one_of("horizon", &horizons)?,
        ties: options.one_of(
            "ties",
            &[("last", Ties::Last), ("first", Ties::First), ("random", Ties::Random)],
        )?,
        quick: options.one_of("quick", &[("false", false), ("true", true)])?,
    }))
}

/// A board on which moves are made and taken back.
pub(super) struct Search<'a> {
    settings: Lookahead,
    board: Tally,
    computer: Side,
    plies: usize,
    visits: u64,
    clock: Clock<'a>,
}

impl Search<'_> {
    /// Makes a move and returns its score. Where the search goes on, that is what `look` finds.
    pub fn visit(
        &mut self,
        cell: usize,
        look: impl FnOnce(&mut Self) -> Option<i32>,
    ) -> Option<i32> {
        self.visits += 1;
        if self.visits.is_multiple_of(4096) && self.clock.is_up() {
            return None;
        }
        let mover = if self.is_computers_turn() { self.computer } else { !self.computer };
        if self.board.completes(mover, cell) {
            let won = self.is_computers_turn() != (self.board.game().rule() == Rule::Misere);
            let worth = WIN - if self.settings.quick { self.plies as i32 } else { 0 };
            return Some(if won { worth } else { -worth });
        }
        self.board.put(mover, cell);
        self.plies += 1;
        let score = match self.board.empty() {
            0 => Some(0),
            _ if Some(self.plies) == self.settings.depth => Some(self.at_the_horizon()),
            _ => look(self),
        };
        self.plies -= 1;
        self.board.take_back(cell);
        score
    }

    pub fn is_computers_turn(&self) -> bool {
        self.plies.is_multiple_of(2)
    }

    /// The first empty cell from `cell` on.
    pub fn empty_from(&self, cell: usize) -> Option<usize> {
        (cell..self.board.game().cells()).find(|&cell| self.board.is_free(cell))
    }

    fn at_the_horizon(&self) -> i32 {
        let game = self.board.game();
        let open = |side| {
            (0..game.lines().len()).filter(|&line| self.board.is_live(line, side)).count() as i32
        };
        match self.settings.horizon {
            Horizon::Undecided => 0,
            Horizon::Optimist => ALMOST,
            Horizon::Pessimist => -ALMOST,
            Horizon::Lines if game.rule() == Rule::Misere => {
                open(!self.computer) - open(self.computer)
            }
            Horizon::Lines => open(self.computer) - open(!self.computer),
        }
    }
}

impl Strategy for Lookahead {
    fn choose(
        &mut self,
        position: &Position,
        dice: &mut Rng,
        limits: &Limits,
    ) -> Result<Choice, Error> {
        let (board, computer, clock) =
            (Tally::new(position), position.turn(), Clock::for_a_move(limits));
        let mut search = Search { settings: *self, board, computer, plies: 0, visits: 1, clock };
        let mut cells: Vec<usize> = position.moves().collect();
        if self.ties == Ties::Last {
            cells.reverse();
        }
        let (mut best, mut chosen) = (-WIN - 1, Vec::new());
        for cell in cells {
            // To draw lots among equal moves, it must know that they are equal, not merely no better.
            let to_beat = best - i32::from(self.ties == Ties::Random);
            let Some(score) = (self.method)(&mut search, cell, to_beat) else {
                let visits = search.visits;
                refuse!(
                    Limit,
                    "the search ran out of time after {visits} positions: give it a lower depth=N, or more --time"
                );
            };
            if score > best {
                (best, chosen) = (score, vec![cell]);
            } else if score > to_beat {
                chosen.push(cell);
            }
        }
        let reason = format!(
            "of {} positions seen, the best that it can force is {}",
            search.visits,
            self.words(best)
        );
        Ok(Choice { nodes: search.visits, ..Choice::among(chosen, dice, reason) })
    }
}

impl Lookahead {
    fn words(&self, score: i32) -> String {
        let ending = if score > 0 { "a win" } else { "a loss" };
        match (score.abs(), self.depth, self.horizon) {
            (size, ..) if size > ALMOST && self.quick => {
                format!("{ending} at ply {}", WIN - size + 1)
            }
            (size, ..) if size > ALMOST => ending.into(),
            (ALMOST, ..) => format!("an unfinished board, which it takes for almost {ending}"),
            (_, None, _) => "a draw".into(),
            (_, _, Horizon::Lines) => format!("a balance of {score:+} open lines"),
            (_, _, Horizon::Undecided) => "a draw or an unfinished board".into(),
            _ => "a draw".into(),
        }
    }
}
