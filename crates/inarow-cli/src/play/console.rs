//! The game line by line, for pipes, screen readers and plain terminals.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use inarow::{Reader, Side};
use serde::Serialize;

use super::series::{Series, hint};
use crate::args::Format;
use crate::input::Lines;
use crate::output::{PositionFields, print_json};
use crate::{picture, watch};

#[derive(Serialize)]
struct GameFields {
    #[serde(flatten)]
    position: PositionFields,
    moves: Vec<String>,
    seed: u64,
}

pub fn run(series: &mut Series, reader: &Reader, format: Format) -> Result<()> {
    // With --json, standard output is for the result alone.
    let tell = |text: &dyn Display| {
        if format.json {
            writeln!(io::stderr(), "{text}")
        } else {
            writeln!(io::stdout(), "{text}")
        }
    };
    let (game, mut lines) = (series.game().clone(), Lines::new(io::stdin()));
    tell(&format_args!(
        "{game}: {} (X) against {} (O), seed {}.",
        series.name(Side::X),
        series.name(Side::O),
        series.seed
    ))?;
    let mut shown = None;
    while !series.is_over() {
        let limits = series.limits();
        if let Some(work) = series.computers_move() {
            let choice = watch::with_progress(&limits.monitor, || work(&limits));
            if limits.monitor.is_stopped() {
                break;
            }
            tell(&series.accept(&choice?)?)?;
            continue;
        }
        if shown.replace(series.position().clone()).as_ref() != Some(series.position()) {
            tell(&format_args!("\n{}", picture::board(series.position())))?;
        }
        let example = game.cell_name(series.position().moves().next().unwrap_or(0));
        tell(&format_args!(
            "{} to move (a cell such as {example}, or hint, undo, quit):",
            series.position().turn()
        ))?;
        let Some(line) = lines.next()? else { break };
        let done = match line.trim_start_matches('\u{feff}').trim().to_lowercase().as_str() {
            "quit" | "q" | "exit" => break,
            "" => Ok(()),
            "undo" | "u" => series.undo(),
            "hint" | "h" => {
                let analysis = watch::with_progress(&limits.monitor, || series.advice()(&limits));
                Ok(hint(&game, &analysis).map_or(Ok(()), |hint| tell(&hint.1))?)
            }
            cell => reader
                .cell(&game, cell)
                .and_then(|cell| series.record.play(cell))
                .map_err(Into::into),
        };
        if let Err(error) = done {
            tell(&format_args!("Try again: {error}."))?;
        }
    }
    let moves = series.move_names();
    tell(&format_args!("\n{}", series.summary()))?;
    if format.json {
        print_json(&GameFields {
            position: PositionFields::new(series.position()),
            moves,
            seed: series.seed,
        })?;
    }
    Ok(())
}
