//! Minimax: try every move, assume that the opponent answers with what is worst for the computer,
//! and take the best.

use super::PlayerKind;
use super::lookahead::{KEYS, Search, player};

pub(super) const KIND: PlayerKind = PlayerKind {
    name: "minimax",
    summary: "tries every move and every answer",
    keys: KEYS,
    make: |options| player(options, |search, cell, _| search.visit(cell, minimax)),
};

/// The computer's score under best play, or `None` if the time ran out.
fn minimax(search: &mut Search) -> Option<i32> {
    let maximising = search.is_computers_turn();
    let mut best = if maximising { i32::MIN } else { i32::MAX };
    let mut next = search.empty_from(0);
    while let Some(cell) = next {
        let score = search.visit(cell, minimax)?;
        best = if maximising { best.max(score) } else { best.min(score) };
        next = search.empty_from(cell + 1);
    }
    Some(best)
}
