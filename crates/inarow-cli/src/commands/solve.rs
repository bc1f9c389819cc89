//! `inarow solve`.

use std::time::{Duration, Instant};

use anyhow::Result;
use inarow::{Limits, Position, Solution, Solver, Status, Value};
use serde::Serialize;

use super::batch;
use crate::args::SolveArgs;
use crate::output::{PositionFields, counted, print_json, say};
use crate::{Exit, picture, watch};

#[derive(Serialize)]
pub struct SolutionFields {
    #[serde(flatten)]
    position: PositionFields,
    value: String,
    best: Option<String>,
    nodes: u64,
    seconds: f64,
}

impl SolutionFields {
    pub fn new(position: &Position, solution: &Solution, time: Duration) -> Self {
        Self {
            position: PositionFields::new(position),
            value: solution.value.to_string(),
            best: solution.best.map(|cell| position.game().cell_name(cell)),
            nodes: solution.nodes,
            seconds: time.as_micros() as f64 / 1e6,
        }
    }
}

pub fn run(args: &SolveArgs) -> Result<Exit> {
    let (query, mut solver) = (&args.query, Solver::new());
    let limits = query.budget.limits();
    let mut exit = Exit::Done;
    let mut solve = |position: &Position| {
        let begun = Instant::now();
        let solution = solver.solve(position, &limits);
        if solution.value == Value::Unknown {
            exit = Exit::Unknown;
        }
        (solution, begun.elapsed())
    };
    if let Some(path) = &query.batch {
        let rows = batch::run(path, query.position.source.reader(), &limits.monitor, |position| {
            let (solution, time) = solve(position);
            SolutionFields::new(position, &solution, time)
        })?;
        return Ok(if rows == Exit::Done { exit } else { rows });
    }
    let given = query.position.read()?;
    if !query.format.json {
        say!("{}", picture::as_read(&given));
    }
    let (solution, time) = watch::with_progress(&limits.monitor, || solve(given.position()));
    if query.format.json {
        print_json(&SolutionFields::new(given.position(), &solution, time))?;
    } else {
        say!("{}", verdict(given.position(), &solution, None, &limits));
        say!("{}", effort(solution.nodes, time));
    }
    Ok(exit)
}

/// The value in a sentence, with the length of the game if that is known.
pub fn verdict(
    position: &Position,
    solution: &Solution,
    plies: Option<usize>,
    limits: &Limits,
) -> String {
    let (me, value) = (position.turn(), solution.value);
    let best = solution.best.map(|cell| position.game().cell_name(cell)).unwrap_or_default();
    let length = plies
        .map(|plies| format!(" in {}", counted(plies as u64, "ply", "plies")))
        .unwrap_or_default();
    match value {
        _ if position.status() != Status::Playing => {
            format!("The game is over: a {value} for {me}.")
        }
        Value::Win => format!("A win for {me}{length}: play {best}."),
        Value::Draw => format!("A draw with best play: {best} keeps it."),
        Value::Loss if plies.is_some() => {
            format!("A loss for {me}{length}: {best} holds out longest.")
        }
        Value::Loss => format!("A loss for {me}: every move loses to best play."),
        Value::Unknown if limits.monitor.is_stopped() => {
            "The value is unknown: the search was stopped.".into()
        }
        Value::Unknown => "The value is unknown: the time ran out (--time gives more).".into(),
    }
}

pub fn effort(nodes: u64, time: Duration) -> String {
    format!("{} searched in {:.3} s.", counted(nodes, "position", "positions"), time.as_secs_f64())
}
