//! A person plays a learner, and watches its numbers change.

use std::io;
use std::path::Path;

use anyhow::Result;
use inarow::{Learner, Limits, Method, Position, Reader, Record, Side, Status};

use crate::input::Lines;
use crate::output::{self, counted, say};
use crate::picture::{self, Tone};

fn number(learner: &Learner, number: f32) -> String {
    if learner.method() == Method::Menace { format!("{number}") } else { format!("{number:+.2}") }
}

/// The board with the learner's number for each move.
fn opened_box(learner: &Learner, position: &Position) -> String {
    let weights = learner.weights(position);
    picture::labelled(position, |cell| match weights.iter().find(|weight| weight.0 == cell) {
        Some(weight) => (number(learner, weight.1), Tone::Plain),
        None => picture::mark(position, cell),
    })
}

pub fn play(mut learner: Learner, seed: u64, out: Option<&Path>) -> Result<()> {
    let (game, mut lines) = (learner.game().clone(), Lines::new(io::stdin()));
    let (name, numbers) = if learner.method() == Method::Menace {
        ("MENACE", "beads")
    } else {
        ("The learner", "Q-values")
    };
    say!("{name} plays X, and learns from each game. You play O; type quit to stop.");
    loop {
        let (mut record, mut drawn) = (Record::new(Position::new(&game, Side::X)), Vec::new());
        let mut player = learner.clone().into_player(name);
        while record.position().status() == Status::Playing {
            let position = record.position().clone();
            if position.turn() == Side::X {
                let choice = player.choose(
                    &position,
                    seed.wrapping_add(learner.games()),
                    &Limits::default(),
                )?;
                say!(
                    "\nIts {numbers} for this position:\n{}{name} plays {}: {}.",
                    opened_box(&learner, &position),
                    game.cell_name(choice.cell),
                    choice.reason
                );
                record.play(choice.cell)?;
                drawn.push((position, choice.cell));
                continue;
            }
            say!("\n{}Your move:", picture::board(&position));
            let Some(line) = lines.next()?.filter(|line| !["quit", "q"].contains(&line.trim()))
            else {
                say!("It has learnt from {}.", counted(learner.games(), "game", "games"));
                return Ok(());
            };
            if let Err(error) =
                Reader::default().cell(&game, &line).and_then(|cell| record.play(cell))
            {
                say!("Try again: {error}.");
            }
        }
        let numbers_now = |learner: &Learner| -> Vec<String> {
            let of = |(position, cell): &(Position, usize)| {
                learner.weights(position).into_iter().find(|it| it.0 == *cell)
            };
            drawn.iter().filter_map(of).map(|weight| number(learner, weight.1)).collect()
        };
        let before = numbers_now(&learner);
        learner.learn(&record, Some(Side::X));
        super::save(&learner, out)?;
        say!(
            "\n{}Game {}: {}. Its {numbers} change:",
            picture::board(record.position()),
            learner.games(),
            output::standing(record.position())
        );
        for (((position, cell), before), after) in
            drawn.iter().zip(before).zip(numbers_now(&learner))
        {
            say!("  {} in {position}: {before} → {after}", game.cell_name(*cell));
        }
    }
}
