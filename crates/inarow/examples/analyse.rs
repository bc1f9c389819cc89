//! Every move of a board, with its value and reason.
//!
//!     cargo run --example analyse -- "XO./.X./..O"

use inarow::{Error, Limits, Position, Solver};

fn main() -> Result<(), Error> {
    let position: Position = std::env::args().nth(1).as_deref().unwrap_or("XO./.X./..O").parse()?;
    let mut limits = Limits::default();
    limits.time = Some(std::time::Duration::from_secs(5));

    let analysis = Solver::new().analyze(&position, &limits);
    println!("{position}, {} to move: {}", position.turn(), analysis.solution.value);
    for report in analysis.moves {
        println!("{} {:7} {}", position.game().cell_name(report.cell), report.value, report.reason);
    }
    Ok(())
}
