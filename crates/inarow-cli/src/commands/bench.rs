//! `inarow bench`: a fixed workload on one thread. Its node count changes only if the search does.

use std::time::Instant;

use anyhow::Result;
use inarow::{Limits, Reader, Solver};
use serde_json::json;

use crate::args::Format;
use crate::output::{grouped, print_json, say};

/// Games and opening moves that between them use every part of the solver.
const WORKLOAD: [(&str, &str); 8] = [
    ("5x5:4", ""),
    ("6x5:4", ""),
    ("7x4:4", ""),
    ("7x7:5", ""),
    ("4x4:4+misere", ""),
    ("5x5:4+exact", ""),
    ("4x4x4:4", "a1.1 b1.1"),
    ("15x15:5", "h8 a1 i8 o1 h9 a15"),
];

pub fn run(format: Format) -> Result<()> {
    let (mut limits, mut reader, begun) = (Limits::default(), Reader::default(), Instant::now());
    limits.threads = 1;
    for (game, moves) in WORKLOAD {
        reader.game = Some(game.parse()?);
        let solution = Solver::new().solve(reader.moves(moves)?.position(), &limits);
        if !format.json {
            say!(
                "{:30}{:6}{:>12}",
                format!("{game} {moves}"),
                solution.value,
                grouped(solution.nodes)
            );
        }
    }
    let (nodes, seconds) = (limits.monitor.nodes(), begun.elapsed().as_secs_f64());
    let speed = (nodes as f64 / seconds) as u64;
    if format.json {
        print_json(
            &json!({"signature": nodes, "nodes": nodes, "seconds": seconds, "nodes_per_second": speed}),
        )?;
    } else {
        say!(
            "\nSignature: {nodes} nodes\nSpeed: {} nodes a second, over {seconds:.2} s",
            grouped(speed)
        );
    }
    Ok(())
}
