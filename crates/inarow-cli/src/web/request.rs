//! What a call to the API may say. Every field has a default.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use inarow::{Limits, Position, Reader, Record, Side};
use serde::Deserialize;

const LONGEST_SEARCH: Duration = Duration::from_secs(10);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    game: Option<String>,
    board: Option<String>,
    turn: Option<String>,
    moves: Vec<String>,
    time: Option<f64>,
    pub text: String,
    pub player: Option<String>,
    pub seed: u64,
    pub games: u64,
}

impl Request {
    pub fn reader(&self) -> Result<Reader> {
        let mut reader = Reader::default();
        reader.game = self.game.as_deref().map(str::parse).transpose()?;
        reader.turn = self.turn.as_deref().map(str::parse).transpose()?;
        Ok(reader)
    }

    pub fn record(&self) -> Result<Record> {
        let reader = self.reader()?;
        let mut record = Record::new(match &self.board {
            Some(board) => reader.board(board)?.position,
            None => Position::new(
                &reader.game.clone().unwrap_or_default(),
                reader.turn.unwrap_or(Side::X),
            ),
        });
        for (count, name) in (1..).zip(&self.moves) {
            record
                .start()
                .game()
                .cell(name)
                .and_then(|cell| record.play(cell))
                .with_context(|| format!("move {count}"))?;
        }
        Ok(record)
    }

    /// The time that it asks for, or a second, within the server's own limit.
    pub fn timed(&self, mut limits: Limits) -> Result<Limits> {
        let Ok(time) = Duration::try_from_secs_f64(self.time.unwrap_or(1.0)) else {
            bail!("time is a number of seconds")
        };
        limits.time = Some(time.min(limits.time.unwrap_or(LONGEST_SEARCH)));
        Ok(limits)
    }
}
