//! `inarow review`.

use anyhow::{Result, bail};
use inarow::{Game, Record, ReviewedMove, Value, Verdict};
use serde_json::json;

use crate::args::ReviewArgs;
use crate::output::{self, PositionFields, print_json, say};
use crate::{picture, watch};

/// Falls in the estimate that are worth a word, and worth pointing out at the end.
const NOTICEABLE: f32 = 0.05;
const SERIOUS: f32 = 0.2;

pub fn run(args: &ReviewArgs) -> Result<()> {
    let (record, limits) = (args.source.read(None)?.record, args.budget.limits());
    if record.moves().is_empty() {
        bail!(
            "there are no moves to review: give --moves \"b2 a1 …\", or --file with a saved game"
        );
    }
    let (game, end) = (record.start().game(), record.position());
    let moves = watch::with_share(&limits.monitor, "of the moves reviewed", |_| {
        inarow::review(&record, &limits)
    });
    if args.format.json {
        return Ok(print_json(&fields(&record, &moves))?);
    }
    say!("{game}, {}\n\n{}", output::standing(end), picture::board(end));
    let row = |(index, it): (usize, &ReviewedMove)| {
        [
            format!("{}. {} {}", index + 1, it.side, game.cell_name(it.cell)),
            it.verdict.to_string().replace('_', " "),
            comment(game, it),
        ]
    };
    say!("{}\n", output::table(moves.iter().enumerate().map(row)));
    match turning_point(&moves).map(|index| (index + 1, &moves[index])) {
        Some((number, ReviewedMove { mistake: Some(mistake), side, before, after, .. })) => {
            let label = |cell| match cell {
                _ if cell == mistake.played => ("?".into(), picture::Tone::Value(Value::Loss)),
                _ if cell == mistake.better => ("!".into(), picture::Tone::Value(Value::Win)),
                _ => picture::mark(&mistake.position, cell),
            };
            say!("The game turned at move {number}, from a {before} for {side} to a {after}:\n");
            say!("{}\n? was played, and ! is right.", picture::labelled(&mistake.position, label));
        }
        Some((number, reviewed)) => say!(
            "From move {number} on, {} is proved to be lost. Before it, the value is unknown.",
            reviewed.side
        ),
        None if moves.iter().any(|it| it.verdict == Verdict::Unknown) => {
            say!("No blunder was proved (--time gives each move more).")
        }
        None => say!("Neither side gave anything away."),
    }
    let worst = moves.iter().enumerate().max_by(|a, b| cost(a.1).total_cmp(&cost(b.1)));
    if let Some((index, it)) = worst.filter(|worst| cost(worst.1) >= SERIOUS) {
        let [played, better] = [it.cell, it.line[0]].map(|cell| game.cell_name(cell));
        say!(
            "By the estimates, move {} cost the most: {} {played}, where {better} looks better.",
            index + 1,
            it.side
        );
    }
    Ok(())
}

/// How far the estimate for a move falls short of that for the preferred line.
fn cost(reviewed: &ReviewedMove) -> f32 {
    let own = reviewed.score.or((reviewed.after == Value::Loss).then_some(-1.0));
    reviewed.line_score.zip(own).map_or(0.0, |(best, own)| best - own)
}

/// The last blunder, or else the move with which the value came to be known as a loss.
pub fn turning_point(moves: &[ReviewedMove]) -> Option<usize> {
    let first_known_loss =
        |it: &ReviewedMove| it.before == Value::Unknown && it.after == Value::Loss;
    moves
        .iter()
        .rposition(|it| it.verdict == Verdict::Blunder)
        .or_else(|| moves.iter().rposition(first_known_loss))
}

/// A move's reason, and what would have been better.
pub fn comment(game: &Game, reviewed: &ReviewedMove) -> String {
    let mut text = reviewed.reason.clone();
    if let Some(score) = reviewed.score {
        text += &format!(", about {score:+.2}");
    }
    if let Some(mistake) = &reviewed.mistake {
        text +=
            &format!(". Better is {}: {}", game.cell_name(mistake.better), mistake.better_reason);
    } else if reviewed.line.first().is_some_and(|&cell| cell != reviewed.cell)
        && cost(reviewed) >= NOTICEABLE
    {
        let line: Vec<String> =
            reviewed.line.iter().take(6).map(|&cell| game.cell_name(cell)).collect();
        text += &format!(". The engine prefers {}", line.join(" "));
        text.extend(reviewed.line_score.map(|score| format!(", about {score:+.2}")));
    }
    text
}

pub fn fields(record: &Record, moves: &[ReviewedMove]) -> serde_json::Value {
    let mut fields = json!(PositionFields::new(record.position()));
    fields["moves"] = moves.iter().map(|it| move_fields(record.start().game(), it)).collect();
    fields["turning_point"] = turning_point(moves).into();
    fields
}

fn move_fields(game: &Game, it: &ReviewedMove) -> serde_json::Value {
    json!({
        "cell": game.cell_name(it.cell),
        "index": it.cell,
        "side": it.side.to_string(),
        "verdict": it.verdict.to_string(),
        "before": it.before.to_string(),
        "after": it.after.to_string(),
        "reason": it.reason,
        "better": it.mistake.as_ref().map(|mistake| game.cell_name(mistake.better)),
        "better_reason": it.mistake.as_ref().map(|mistake| &mistake.better_reason),
        "score": it.score,
        "line": output::cell_names(game, &it.line),
        "line_score": it.line_score,
    })
}
