//! The flags of the commands that test, review and teach players.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use inarow::Game;

use super::{Budget, Chance, Format, GAME_HELP, PositionArgs, Source};
use crate::bots::Convention;

pub const MOST_NODES: u32 = 20_000;

#[derive(Args, Clone, Copy)]
pub struct BotOptions {
    /// How a python: or js: function takes its board, such as nested:none or flat:space [default: found by trying]
    #[arg(long, value_name = "SHAPE:EMPTY")]
    pub convention: Option<Convention>,
}

#[derive(Args)]
pub struct AuditArgs {
    /// A player, a .py or .js file, or several of them or a folder to grade. Bots run with your own rights
    #[arg(required = true, value_name = "PLAYER")]
    pub players: Vec<String>,
    #[arg(short, long, help = GAME_HELP)]
    pub game: Option<Game>,
    /// How often to ask about each position, for a bot that uses chance
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000))]
    pub samples: u32,
    /// How many positions to try in a game that is too large to cover
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..=100_000))]
    pub positions: u32,
    #[command(flatten)]
    pub bots: BotOptions,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub chance: Chance,
    /// Print a row of CSV for each player
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct MatchArgs {
    /// Two players, or up to 64 for a round robin
    #[arg(required = true, num_args = 2..=64, action = clap::ArgAction::Set, value_name = "PLAYER")]
    pub players: Vec<String>,
    /// Games for each pair, with colours alternating [default: 100, or up to 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    /// Work out the true odds, with the first player as X, instead of playing games
    #[arg(long, conflicts_with_all = ["games", "openings", "random_plies", "sprt", "save"])]
    pub exact: bool,
    /// With --exact: how often to ask a bot about each position
    #[arg(long, value_name = "N", default_value_t = 1, requires = "exact", value_parser = value_parser!(u32).range(1..=10_000))]
    pub samples: u32,
    /// A list of moves on each line; each opening is played with both colours
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "file"])]
    pub openings: Option<PathBuf>,
    /// Open each pair of games with this many random moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub random_plies: u16,
    /// Stop once it is clear which of two Elo differences fits the first player, such as 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, value_parser = elo_bounds)]
    pub sprt: Option<[f64; 2]>,
    /// Save the games: as SGF if FILE ends in .sgf, and as FILE-1.psq and so on if it ends in .psq
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub bots: BotOptions,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub chance: Chance,
    #[command(flatten)]
    pub format: Format,
}

fn elo_bounds(text: &str) -> Result<[f64; 2], &'static str> {
    let bounds = text
        .split_once(',')
        .and_then(|(low, high)| Some([low.trim().parse::<f64>().ok()?, high.trim().parse().ok()?]));
    bounds
        .filter(|[low, high]| low < high && low.abs().max(high.abs()) <= 2000.0)
        .ok_or("give two Elo differences, the lower first, such as 0,20")
}

#[derive(Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TreeFormat {
    Text,
    Dot,
    Svg,
    Json,
}

#[derive(Args)]
pub struct TreeArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// minimax or alphabeta, with any keys
    #[arg(short, long, default_value = "alphabeta:ties=first")]
    pub player: String,
    /// The plies to show [default: as many as fit in --nodes]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub depth: Option<u16>,
    /// The most nodes to show; whole levels are shown [default: 150, or 20000 with --depth]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MOST_NODES)))]
    pub nodes: Option<u32>,
    /// [default: text, or by the ending of --out]
    #[arg(long, conflicts_with = "json")]
    pub format: Option<TreeFormat>,
    /// Write to a file instead of standard output
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub json: Format,
}

#[derive(Args)]
pub struct TrainArgs {
    /// Matchboxes of beads, or Q-learning
    #[arg(value_parser = ["menace", "q"])]
    pub method: String,
    #[arg(short, long, help = GAME_HELP)]
    pub game: Option<Game>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub games: u64,
    /// self, any player, or human to play it yourself and watch it learn
    #[arg(long, value_name = "PLAYER", default_value = "self")]
    pub against: String,
    /// Where to save it; if FILE exists, the training goes on from there
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Draw the learning curve as SVG
    #[arg(long, value_name = "FILE")]
    pub curve: Option<PathBuf>,
    #[command(flatten)]
    pub bots: BotOptions,
    #[command(flatten)]
    pub budget: Budget,
    #[command(flatten)]
    pub chance: Chance,
    #[command(flatten)]
    pub format: Format,
}
