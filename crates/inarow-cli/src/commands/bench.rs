//! `inarow bench`: a fixed workload on one thread. Its node count changes only if the search does.

use std::time::{Duration, Instant};

use anyhow::Result;
use inarow::{Limits, Player, Reader, Solver};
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

/// The same for the engine's search, each with a depth.
const SEARCHES: [(&str, &str, usize); 4] = [
    ("15x15:5", "h8 h9 j10 g7", 14),
    ("20x20:5+exact", "c3 e4 d6", 12),
    ("5x5x5:5", "c3.3 a1.1", 8),
    ("9x9:4+misere", "a1 i9", 8),
];

pub fn run(format: Format) -> Result<()> {
    let (mut limits, mut reader, begun) = (Limits::default(), Reader::default(), Instant::now());
    (limits.threads, limits.memory) = (1, 256);
    limits.time = Some(Duration::MAX);
    let show = |game, moves, result: String, nodes| -> std::io::Result<()> {
        if !format.json {
            say!("{:30}{result:8}{:>12}", format!("{game} {moves}"), grouped(nodes));
        }
        Ok(())
    };
    for (game, moves) in WORKLOAD {
        reader.game = Some(game.parse()?);
        let solution = Solver::new().solve(reader.moves(moves)?.position(), &limits);
        show(game, moves, solution.value.to_string(), solution.nodes)?;
    }
    for (game, moves, depth) in SEARCHES {
        reader.game = Some(game.parse()?);
        let (record, mut engine) =
            (reader.moves(moves)?, format!("engine:depth={depth}").parse::<Player>()?);
        let choice = engine.choose(record.position(), 1, &limits)?;
        show(game, moves, record.start().game().cell_name(choice.cell), choice.nodes)?;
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
