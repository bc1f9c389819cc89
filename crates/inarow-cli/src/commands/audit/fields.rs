//! An audit as JSON.

use inarow::{Audit, Mistake, SideAudit};
use serde_json::{Value, json};

use super::Audited;
use crate::output::move_names;

fn mistake(mistake: &Mistake) -> Value {
    let (position, game) = (&mistake.position, mistake.position.game());
    json!({
        "board": position.to_string(),
        "turn": position.turn().to_string(),
        "played": (mistake.played < game.cells()).then(|| game.cell_name(mistake.played)),
        "reason": mistake.reason,
        "better": game.cell_name(mistake.better),
        "better_reason": mistake.better_reason,
    })
}

fn side(side: &SideAudit) -> Value {
    json!({
        "unbeatable": side.unbeatable,
        "loss_probability": side.loss_probability,
        "exploitability": side.exploitability,
        "shortest_loss": side.shortest_loss.as_ref().map(move_names),
        "mistake": side.mistake.as_ref().map(mistake),
    })
}

pub fn findings(audit: &Audit) -> Value {
    let flaws = [
        ("blunders", &audit.blunders),
        ("slow_wins", &audit.slow_wins),
        ("early_surrenders", &audit.early_surrenders),
        ("illegal", &audit.illegal),
    ];
    let mut fields = json!({
        "sides": {"X": side(&audit.sides[0]), "O": side(&audit.sides[1])},
        "positions": audit.positions,
        "sample": audit.is_sample,
        "complete": audit.is_complete,
    });
    flaws.iter().for_each(|(name, flaw)| fields[name] = flaw.count.into());
    flaws.iter().for_each(|(name, flaw)| {
        fields["examples"][name] = flaw.example.as_ref().map(mistake).into()
    });
    fields["diagnoses"] =
        audit.diagnoses.iter().map(|it| json!({"bug": it.bug, "text": it.text})).collect();
    let fault = |(position, error): &(inarow::Position, inarow::Error)| json!({"board": position.to_string(), "turn": position.turn().to_string(), "error": error.to_string()});
    fields["fault"] = audit.fault.as_ref().map(fault).into();
    fields
}

pub fn json(Audited { name, game, options, calling, audit, time }: &Audited) -> Value {
    let mut fields = findings(audit);
    (fields["player"], fields["game"]) = (json!(name), json!(game.to_string()));
    (fields["convention"], fields["seed"], fields["seconds"]) =
        (json!(calling), options.seed.into(), time.as_secs_f64().into());
    fields
}
