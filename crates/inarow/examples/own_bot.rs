//! A bot of your own: a game against the engine, and then an audit.
//!
//!     cargo run --example own_bot

use inarow::{AuditOptions, Error, Game, Limits, Player, Position, Side, Status};

fn main() -> Result<(), Error> {
    let first_free = |position: &Position| position.moves().next().unwrap_or(0);
    let mut players = [Player::from_bot("first free", first_free), "engine".parse()?];
    let (game, limits) = (Game::default(), Limits::default());

    let mut position = Position::new(&game, Side::X);
    while position.status() == Status::Playing {
        let player = &mut players[position.turn() as usize];
        let choice = player.choose(&position, 1, &limits)?;
        println!("{player} plays {}: {}", game.cell_name(choice.cell), choice.reason);
        position.play(choice.cell)?;
    }
    println!("{position}: {}", position.status());

    let audit =
        inarow::audit(&mut players[0], &game, &AuditOptions::default(), &limits, |_, _| {})?;
    println!("It blunders in {} of {} positions.", audit.blunders.count, audit.positions);
    Ok(())
}
