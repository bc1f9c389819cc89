//! Any empty cell: the player that every other should beat.

use fastrand::Rng;

use super::{Choice, PlayerKind, Strategy};
use crate::{Error, Limits, Position};

pub(super) const KIND: PlayerKind = PlayerKind {
    name: "random",
    summary: "any empty cell",
    keys: &[],
    make: |_| Ok(Box::new(Random)),
};

struct Random;

impl Strategy for Random {
    fn choose(&mut self, position: &Position, dice: &mut Rng, _: &Limits) -> Result<Choice, Error> {
        Ok(Choice::among(position.moves().collect(), dice, "any empty cell, by chance"))
    }
}
