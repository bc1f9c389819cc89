//! Random playouts and MCTS simulations on one thread, beside OpenSpiel's C++.

use std::process::Command;
use std::time::{Duration, Instant};

use inarow::{Limits, Player, Position, Side};

/// Prints the playouts a second of a search with so many simulations, and so many playouts in each.
const PEER: &str = "
import sys, time, pyspiel
game, simulations, per_leaf = pyspiel.load_game(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(per_leaf, 1), 1.4, simulations, 1000, False, 1, False)
state, begun, searches = game.new_initial_state(), time.perf_counter(), 0
while time.perf_counter() < begun + 0.3:
    bot.step(state)
    searches += 1
print(searches * simulations * per_leaf / (time.perf_counter() - begun))
";

fn theirs(game: &str, simulations: u64, per_leaf: u64) -> Option<f64> {
    let python = std::env::var("INAROW_PYTHON").unwrap_or("python3".into());
    let output = Command::new(python)
        .args(["-c", PEER, game, &simulations.to_string(), &per_leaf.to_string()])
        .output()
        .ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}

fn ours(game: &str, simulations: u64, per_leaf: u64) -> f64 {
    let mut player: Player =
        format!("mcts:playouts={},per_leaf={per_leaf}", simulations * per_leaf)
            .parse()
            .expect("a player");
    let (position, limits) =
        (Position::new(&game.parse().expect("a game"), Side::X), Limits::default());
    let (begun, mut playouts) = (Instant::now(), 0);
    while begun.elapsed() < Duration::from_millis(300) {
        playouts += player.choose(&position, playouts, &limits).expect("a move").nodes;
    }
    playouts as f64 / begun.elapsed().as_secs_f64()
}

pub fn compare() {
    println!("\n{:10}{:28}{:>12}{:>12}{:>8}", "game", "a second", "OpenSpiel", "inarow", "ratio");
    for (game, their_game) in [("3x3:3", "tic_tac_toe"), ("15x15:5", "gomoku")] {
        for (what, simulations, per_leaf) in
            [("playouts", 2, 2000), ("simulations, 1,000 a search", 1000, 1)]
        {
            // The two take turns, and the best turn of each counts, since other work only ever slows one.
            let (mut peer, mut own) = (0f64, 0f64);
            for _ in 0..7 {
                let Some(rate) = theirs(their_game, simulations, per_leaf) else {
                    return println!(
                        "This part needs `pip install open_spiel`; INAROW_PYTHON can name the Python that has it."
                    );
                };
                (peer, own) = (peer.max(rate), own.max(ours(game, simulations, per_leaf)));
            }
            println!("{game:10}{what:28}{peer:12.0}{own:12.0}{:8.1}", own / peer);
        }
    }
}
