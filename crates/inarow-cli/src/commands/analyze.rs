//! `inarow analyze`.

use std::time::{Duration, Instant};

use anyhow::Result;
use inarow::{Analysis, Game, MoveReport, Position, Solver, Value};
use serde::Serialize;

use super::batch;
use super::solve::{SolutionFields, effort, verdict};
use crate::args::AnalyzeArgs;
use crate::output::{cell_names, print_json, say};
use crate::picture::{self, Tone};
use crate::{Exit, watch};

/// The text lists this many estimated moves, cells in a row and moves of a line. The JSON has them all.
const MOST_ESTIMATES: usize = 8;
const MOST_CELLS: usize = 6;
const LONGEST_LINE: usize = 9;

#[derive(Serialize)]
pub struct AnalysisFields {
    #[serde(flatten)]
    solution: SolutionFields,
    moves: Vec<MoveFields>,
}

#[derive(Serialize)]
struct MoveFields {
    cell: String,
    index: usize,
    value: String,
    plies: Option<usize>,
    reason: String,
    motif: String,
    score: Option<f32>,
    line: Vec<String>,
}

pub fn fields(position: &Position, analysis: Analysis, time: Duration) -> AnalysisFields {
    let fields = |report: MoveReport| MoveFields {
        cell: position.game().cell_name(report.cell),
        index: report.cell,
        value: report.value.to_string(),
        plies: report.plies,
        reason: report.reason,
        motif: report.motif.to_string(),
        score: report.score,
        line: cell_names(position.game(), &report.line),
    };
    let solution = SolutionFields::new(position, &analysis.solution, time);
    AnalysisFields { solution, moves: analysis.moves.into_iter().map(fields).collect() }
}

pub fn run(args: &AnalyzeArgs) -> Result<Exit> {
    let (mut solver, mut limits) = (Solver::new(), args.budget.limits());
    limits.time.get_or_insert(Duration::from_secs(5));
    let mut analyze = |position: &Position| {
        let begun = Instant::now();
        (solver.analyze(position, &limits), begun.elapsed())
    };
    if let Some(path) = &args.batch {
        return batch::run(path, args.position.source.reader(), &limits.monitor, |position| {
            let (analysis, time) = analyze(position);
            fields(position, analysis, time)
        });
    }
    let given = args.position.read()?;
    let position = given.position();
    if !args.format.json {
        say!("{}", picture::as_read(&given));
    }
    let (analysis, time) = watch::with_progress(&limits.monitor, || analyze(position));
    if args.format.json {
        print_json(&fields(position, analysis, time))?;
        return Ok(Exit::Done);
    }
    let report = |cell| analysis.moves.iter().find(|report| Some(report.cell) == cell);
    // A move whose value is unknown may win sooner than the best that is known, but not at once.
    let is_settled = analysis.moves.iter().all(|report| report.value != Value::Unknown);
    let plies = report(analysis.solution.best).and_then(|best| best.plies);
    let plies = plies.filter(|&plies| is_settled || plies <= 3);
    say!("{}", verdict(position, &analysis.solution, plies, &limits));
    if !analysis.moves.is_empty() {
        let label = |cell| match report(Some(cell)) {
            Some(report) => (picture::badge(report), Tone::Value(report.value)),
            None => picture::mark(position, cell),
        };
        say!("\n{}\n{}.", picture::labelled(position, label), picture::LEGEND);
        if analysis.moves.iter().any(|report| report.value == Value::Unknown) {
            say!("{}.", picture::ESTIMATE_LEGEND);
        }
        say!(
            "\n{}\n{}",
            table(position.game(), &analysis.moves),
            effort(analysis.solution.nodes, time)
        );
    }
    Ok(Exit::Done)
}

/// A line for each group of moves with the same value and reason, the best first.
fn table(game: &Game, moves: &[MoveReport]) -> String {
    let mut moves: Vec<&MoveReport> = moves.iter().collect();
    moves.sort_by(|a, b| b.merit().total_cmp(&a.merit()).then_with(|| a.reason.cmp(&b.reason)));
    let (mut rows, mut estimates) = (Vec::new(), 0);
    for group in moves.chunk_by(|a, b| (a.merit(), &a.reason) == (b.merit(), &b.reason)) {
        let mut cells: Vec<String> =
            group.iter().take(MOST_CELLS).map(|report| game.cell_name(report.cell)).collect();
        if group.len() > MOST_CELLS {
            cells[MOST_CELLS - 1] = format!("and {} more", group.len() + 1 - MOST_CELLS);
        }
        let value = match (group[0].value, group[0].plies) {
            (Value::Unknown, _) => format!("about {}", picture::badge(group[0])),
            (value, Some(plies)) => format!("{value} in {plies}"),
            (value, None) => value.to_string(),
        };
        estimates += usize::from(group[0].value == Value::Unknown);
        if group[0].value != Value::Unknown || estimates <= MOST_ESTIMATES {
            let mut reason = group[0].reason.clone();
            if group[0].line.len() > 1 && (group[0].value != Value::Loss || rows.is_empty()) {
                let line =
                    group[0].line.iter().take(LONGEST_LINE).map(|&cell| game.cell_name(cell));
                reason += &format!("; expects {}", line.collect::<Vec<_>>().join(" "));
            }
            rows.push([cells.join(" "), value, reason]);
        }
    }
    crate::output::table(rows) + "\n"
}
