//! `inarow count`.

use anyhow::Result;
use serde::Serialize;

use crate::args::CountArgs;
use crate::output::{counted, grouped, print_json, say};
use crate::{picture, watch};

#[derive(Serialize)]
struct CountFields {
    game: String,
    board: String,
    positions: u64,
    games: u128,
    by_ply: Vec<u64>,
}

pub fn run(args: &CountArgs) -> Result<()> {
    let (given, limits) = (args.position.read()?, args.budget.limits());
    let position = given.position();
    let inarow::Count { positions, games, by_ply, .. } =
        watch::with_progress(&limits.monitor, || inarow::count(position, &limits))?;
    if args.format.json {
        let (game, board) = (position.game().to_string(), position.to_string());
        return Ok(print_json(&CountFields { game, board, positions, games, by_ply })?);
    }
    say!("{}", picture::as_read(&given));
    say!(
        "{} and {}.\n",
        counted(positions, "position", "positions"),
        counted(games, "complete game", "complete games")
    );
    say!("ply   positions");
    for (ply, &positions) in by_ply.iter().enumerate() {
        say!("{ply:3} {:>11}", grouped(positions));
    }
    Ok(())
}
