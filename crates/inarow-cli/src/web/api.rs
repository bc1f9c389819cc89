//! The calls of the page's API, which `docs/web.md` describes. Nothing here knows of HTTP.

use std::time::Instant;

use anyhow::{Result, bail};
use inarow::internal::winning_lines;
use inarow::{Learner, Limits, Method, Player, Position, Products, Side, Solver};
use serde_json::{Value, json};

use super::request::Request;
use crate::commands::{analyze, review, tree};
use crate::output::move_names;

const MOST_TREE_NODES: usize = 500;
const MOST_GAMES: u64 = 20_000;
const CURVE_POINTS: u64 = 20;

/// What is kept from one search to the next.
#[derive(Default)]
pub struct Desk {
    solver: Solver,
    player: Option<Player>,
}

type Call = fn(&mut Desk, &Request, Limits) -> Result<Value>;

/// Each with its name, and whether it searches.
pub const CALLS: [(&str, bool, Call); 9] = [
    ("players", false, |_, _, _| Ok(players())),
    ("position", false, |_, request, _| position(request)),
    ("read", false, |_, request, _| read(request)),
    ("products", false, |_, request, _| products(request)),
    ("move", true, choose),
    ("analyze", true, analyze),
    ("review", true, review),
    ("tree", true, tree),
    ("menace", true, menace),
];

fn players() -> Value {
    let player = |kind: &inarow::PlayerKind| json!({"name": kind.name, "summary": kind.summary, "keys": kind.keys.iter().map(|key| key.0).collect::<Vec<_>>()});
    json!({"players": Player::KINDS.iter().map(player).collect::<Vec<_>>()})
}

fn position(request: &Request) -> Result<Value> {
    let record = request.record()?;
    let (position, game) = (record.position(), record.start().game());
    let lines = if game.sizes().len() > 2 { winning_lines(game) } else { Vec::new() };
    Ok(json!({
        "game": game.to_string(),
        "sizes": game.sizes(),
        "run": game.run(),
        "names": (0..game.cells()).map(|cell| game.cell_name(cell)).collect::<Vec<_>>(),
        "lines": lines,
        "board": position.to_string(),
        "marks": position.marks().iter().map(|mark| mark.map(|side| side.to_string())).collect::<Vec<_>>(),
        "turn": position.turn().to_string(),
        "status": position.status().to_string(),
        "last": record.moves().last(),
        "completed": position.completed_lines(),
        "threats": {"X": position.threats(Side::X), "O": position.threats(Side::O)},
    }))
}

/// Text that does not fit the given game may still name or imply one of its own.
fn read(request: &Request) -> Result<Value> {
    let mut reader = request.reader()?;
    let fitting = crate::input::game_or_moves(&reader, &request.text);
    reader.game = None;
    let (record, assumed) = fitting.or_else(|error| {
        reader.read(&request.text).map(|it| (it.record, it.turn_assumed)).or(Err(error))
    })?;
    let start = record.start();
    let board = (*start != Position::new(start.game(), start.turn())).then(|| start.to_string());
    Ok(
        json!({"game": start.game().to_string(), "board": board, "turn": start.turn().to_string(), "moves": move_names(&record), "turn_assumed": assumed}),
    )
}

fn products(request: &Request) -> Result<Value> {
    let Products { grid, lines, .. } = Products::new(request.record()?.position());
    // As text, because a product can be too large for a JavaScript number.
    let lines: Vec<Value> = lines
        .iter()
        .map(|line| json!({"cells": line.cells, "product": line.product.to_string()}))
        .collect();
    Ok(json!({"grid": grid, "lines": lines}))
}

/// Only the library's own players can be named, and none of those opens a file or runs a command.
fn player(request: &Request, usual: &str) -> Result<Player> {
    Ok(request.player.as_deref().unwrap_or(usual).parse()?)
}

fn choose(desk: &mut Desk, request: &Request, limits: Limits) -> Result<Value> {
    let (record, wanted) = (request.record()?, player(request, "engine")?);
    desk.player.take_if(|kept| kept.to_string() != wanted.to_string());
    let choice = desk.player.get_or_insert(wanted).choose(
        record.position(),
        request.seed,
        &request.timed(limits)?,
    )?;
    let name = |cell| record.start().game().cell_name(cell);
    let candidates: Vec<String> =
        choice.candidates.iter().map(|candidate| name(candidate.0)).collect();
    Ok(
        json!({"cell": name(choice.cell), "index": choice.cell, "reason": choice.reason, "rule": choice.rule, "candidates": candidates, "nodes": choice.nodes}),
    )
}

fn analyze(desk: &mut Desk, request: &Request, limits: Limits) -> Result<Value> {
    let (record, begun) = (request.record()?, Instant::now());
    let analysis = desk.solver.analyze(record.position(), &request.timed(limits)?);
    let mut ranked: Vec<_> = analysis.moves.iter().collect();
    ranked.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    let ranking: Vec<usize> = ranked.iter().map(|report| report.cell).collect();
    let mut fields =
        serde_json::to_value(analyze::fields(record.position(), analysis, begun.elapsed()))?;
    fields["ranking"] = ranking.into();
    Ok(fields)
}

fn review(desk: &mut Desk, request: &Request, limits: Limits) -> Result<Value> {
    let (record, mut limits) = (request.record()?, request.timed(limits)?);
    // A review brings a solver of its own, which takes this one's share of the memory.
    desk.solver = Solver::new();
    limits.time = limits.time.map(|time| time / record.moves().len().max(1) as u32);
    Ok(review::fields(&record, &inarow::review(&record, &limits)))
}

fn tree(_: &mut Desk, request: &Request, limits: Limits) -> Result<Value> {
    let player = player(request, "alphabeta:ties=first")?;
    Ok(tree::fields(&player.tree(
        request.record()?.position(),
        usize::MAX,
        MOST_TREE_NODES,
        &request.timed(limits)?,
    )?))
}

fn menace(_: &mut Desk, request: &Request, limits: Limits) -> Result<Value> {
    let (record, limits) = (request.record()?, request.timed(limits)?);
    if request.games > MOST_GAMES {
        bail!("games is at most {MOST_GAMES}");
    }
    let mut learner = Learner::new(Method::Menace, record.start().game())?;
    let mut opponent = request.player.is_some().then(|| player(request, "")).transpose()?;
    let (mut curve, mut measurable) = (Vec::new(), true);
    for point in (0..=CURVE_POINTS).take_while(|_| !limits.monitor.is_stopped()) {
        learner.train(
            opponent.as_mut(),
            request.games * point / CURVE_POINTS - learner.games(),
            request.seed,
            &limits,
        )?;
        let measured = measurable.then(|| learner.exploitability()).flatten();
        curve.extend(measured.map(|[x, o]| json!({"games": learner.games(), "X": x, "O": o})));
        measurable = measured.is_some();
    }
    Ok(
        json!({"games": learner.games(), "boxes": learner.boxes(), "beads": learner.weights(record.position()), "curve": curve}),
    )
}
