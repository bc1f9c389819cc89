//! The built-in players: one file for each.

mod alphabeta;
mod engine;
mod glance;
mod lookahead;
mod minimax;
mod options;
mod product;
mod random;
mod rules;
mod table;
mod turns;

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

pub use product::{LineProduct, Products};

use crate::error::{quoted, refuse};
use crate::{Error, Game, Limits, Position, Rule, Status};
use options::Options;

/// A way of choosing moves.
trait Strategy: Send {
    /// Refuses a game that it does not play.
    fn check(&self, _game: &Game) -> Result<(), Error> {
        Ok(())
    }

    /// The position is still being played, and its game has passed the check.
    fn choose(
        &mut self,
        position: &Position,
        dice: &mut Rng,
        limits: &Limits,
    ) -> Result<Choice, Error>;
}

/// A player's move, and how it came to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The cell that it takes.
    pub cell: usize,
    /// Every cell that it might have taken, in reading order, with its chance.
    pub candidates: Vec<(usize, f64)>,
    /// Why, in words.
    pub reason: String,
    /// For a player that follows a list of rules, the name of the one that applied.
    pub rule: Option<&'static str>,
    /// Positions visited.
    pub nodes: u64,
}

impl Choice {
    /// One of the cells, of which there is at least one, each as likely as any other.
    fn among(mut cells: Vec<usize>, dice: &mut Rng, reason: impl Into<String>) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let cell = cells[dice.u32(..cells.len() as u32) as usize];
        let candidates = cells.iter().map(|&cell| (cell, 1.0 / cells.len() as f64)).collect();
        Self { cell, candidates, reason: reason.into(), rule: None, nodes: 0 }
    }

    fn by_rule(self, rule: &'static str) -> Self {
        Self { rule: Some(rule), ..self }
    }
}

/// A built-in player, as [`Player::KINDS`] lists it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PlayerKind {
    /// What to call it by.
    pub name: &'static str,
    /// How it plays, in one line.
    pub summary: &'static str,
    /// Its keys, each with the values that it takes.
    pub keys: &'static [(&'static str, &'static str)],
    make: fn(&Options) -> Result<Box<dyn Strategy>, Error>,
}

/// A computer player, made from its name: `NAME` or `NAME:key=value,key=value`.
///
/// ```
/// let mut player: inarow::Player = "alphabeta:depth=2".parse()?;
/// let choice = player.choose(&"XX./.O./...".parse()?, 7, &inarow::Limits::default())?;
/// assert_eq!(choice.cell, 2);
/// # Ok::<(), inarow::Error>(())
/// ```
pub struct Player {
    name: String,
    strategy: Box<dyn Strategy>,
}

impl Player {
    /// The built-in players.
    pub const KINDS: &[PlayerKind] = &[
        engine::KIND,
        random::KIND,
        product::KIND,
        table::KIND,
        turns::KIND,
        rules::KIND,
        minimax::KIND,
        alphabeta::KIND,
    ];

    /// Whether it plays this game.
    ///
    /// # Errors
    /// It does not, and the message says why.
    pub fn check(&self, game: &Game) -> Result<(), Error> {
        self.strategy.check(game)
    }

    /// Its move. All chance comes from `seed` and the position, so one seed serves a whole game.
    ///
    /// # Errors
    /// The game is over, the player does not play it, or it cannot finish within the limits.
    pub fn choose(
        &mut self,
        position: &Position,
        seed: u64,
        limits: &Limits,
    ) -> Result<Choice, Error> {
        if position.status() != Status::Playing {
            refuse!(Move, "the game is already over");
        }
        self.check(position.game())?;
        let board = position.marks().iter().fold(seed, |so_far, mark| {
            so_far.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
                ^ mark.map_or(1, |side| side as u64 + 2)
        });
        self.strategy.choose(position, &mut Rng::with_seed(board), limits)
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let (name, keys) = text.split_once(':').unwrap_or((text, ""));
        let Some(kind) = Self::KINDS.iter().find(|kind| kind.name.eq_ignore_ascii_case(name))
        else {
            let names: Vec<&str> = Self::KINDS.iter().map(|kind| kind.name).collect();
            refuse!(Player, "{} is not a player: choose from {}", quoted(name), names.join(", "));
        };
        Ok(Self { name: text.to_string(), strategy: (kind.make)(&Options::parse(kind, keys)?)? })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player({self})")
    }
}

/// The check of the players whose rules name the cells of tic-tac-toe.
fn only_3x3(name: &str, game: &Game) -> Result<(), Error> {
    if game.sizes() != [3, 3] || game.run() != 3 || game.rule() == Rule::Misere {
        refuse!(Player, "{name} plays only 3x3:3, not {game}; product and engine play every game");
    }
    Ok(())
}
