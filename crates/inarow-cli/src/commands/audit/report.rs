//! An audit in words and pictures.

use inarow::{Mistake, Side, SideAudit, Status};

use super::Audited;
use crate::output::{self, counted, grouped, move_names, printable, wrapped};
use crate::picture;

pub fn text(Audited { name, game, options, calling, audit, time }: &Audited) -> String {
    let mut text = format!("Audit of {} on {game}\n", printable(name));
    if let Some(calling) = calling {
        text += &format!("It was called as {}.\n", printable(calling));
    }
    let positions = counted(audit.positions as u64, "position", "positions");
    let scope = match (audit.is_sample, audit.is_complete) {
        (true, _) => format!(
            "a sample of {positions}, all solved (--seed {}). A sample cannot show that it is unbeatable",
            options.seed
        ),
        (false, true) => format!("all {positions}"),
        (false, false) => format!("only {positions}, so the counts below are not complete"),
    };
    text += &wrapped(&format!("In {:.2} s it answered {scope}.", time.as_secs_f64()));
    if name.starts_with("mcts") {
        text += &wrapped(&format!(
            "It uses chance, so this holds for the {} a position that it gave (--samples, --seed {}).",
            counted(options.samples as u64, "answer", "answers"),
            options.seed
        ));
    }
    if let Some((position, error)) = &audit.fault {
        let (board, error) = (picture::board(position), printable(&error.to_string()));
        text += &format!(
            "\nIt failed in {position}, with {} to move:\n\n{board}\nHere {error}\n",
            position.turn()
        );
    }
    for (side, found) in
        [Side::X, Side::O].into_iter().zip(&audit.sides).filter(|_| !audit.is_sample)
    {
        text += &format!("\n{}", as_side(side, found));
    }
    let flaws = [
        ("Blunders, which give away a win or a draw", &audit.blunders),
        ("Slow wins, which still win", &audit.slow_wins),
        ("Early surrenders, in positions already lost", &audit.early_surrenders),
        ("Illegal moves", &audit.illegal),
    ];
    for (title, flaw) in flaws.into_iter().filter(|_| audit.positions > 0) {
        text += &format!("\n{title}: {}", grouped(flaw.count as u64));
        if let Some(example) = &flaw.example {
            let (position, turn) = (&example.position, example.position.turn());
            let board = if game.cells() <= 16 {
                position.to_string()
            } else {
                format!("\n{}", picture::board(position))
            };
            text += &format!(
                "\n  For example, {turn} to move in {board}\n{}",
                mistake(example).trim_end()
            );
        }
    }
    text.push('\n');
    for diagnosis in &audit.diagnoses {
        text += &format!("\n{}", wrapped(&format!("Likely bug. {}", diagnosis.text)));
    }
    text
}

fn mistake(Mistake { position, played, reason, better, better_reason, .. }: &Mistake) -> String {
    let game = position.game();
    let played =
        if *played < game.cells() { game.cell_name(*played) } else { "a cell that".into() };
    format!(
        "    it plays {played}: {reason}\n    right is {}: {better_reason}\n",
        game.cell_name(*better)
    )
    .replace("that: is", "that is")
}

fn as_side(side: Side, found: &SideAudit) -> String {
    let Some(record) = &found.shortest_loss else {
        let verdict = if found.unbeatable.is_some() {
            "is unbeatable"
        } else {
            "is not known to be beatable or not"
        };
        return format!("As {side} it {verdict}.\n");
    };
    let mut text = format!("As {side} it can be beaten");
    if let Some(chance) = found.loss_probability {
        text += &format!(
            ": the opponent that exploits it best wins {} of games",
            output::percent(chance)
        );
    }
    let forfeited = record.position().status() == Status::Playing;
    if record.moves().is_empty() {
        return text + ". It forfeits at its first move.\n";
    }
    let ending = if forfeited { ", and then it forfeits" } else { "" };
    text += &format!(".\nIts shortest loss is {}{ending}:\n\n", move_names(record).join(" "));
    let ply =
        found.mistake.as_ref().map(|mistake| mistake.position.marks().iter().flatten().count());
    text += &picture::filmstrip(record, ply);
    match (&found.mistake, ply) {
        (Some(found), Some(ply)) => {
            text + &format!("  The decisive mistake is move {}:\n{}", ply + 1, mistake(found))
        }
        _ if forfeited => text,
        _ => text + "  It makes no mistake there: this side loses the game to best play.\n",
    }
}
