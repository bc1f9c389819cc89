//! `python:FILE` and `js:FILE`: a function in a user's own file, run by a small program of ours.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, bail};
use inarow::{Bot, Game, Limits, Position, Record, Side};
use serde::Deserialize;

use super::convention::{self, Convention};
use super::conversation::{Conversation, patience};
use super::process::{Silence, is_program};
use crate::input;

/// The Python that this code runs in, if it does.
pub static PYTHON: OnceLock<String> = OnceLock::new();

/// The functions that are looked for, if none is named.
pub const FUNCTIONS: &str = "minimax,best_move,bestMove,find_best_move,findBestMove,get_move,getMove,choose_move,chooseMove";
const LOADING: Duration = Duration::from_secs(5);
/// A wrong convention can make a function loop, so a trial gets little time, and few may use it up.
const TRIAL: Duration = Duration::from_secs(2);
const MOST_HANGS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    JavaScript,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    fn runner(self) -> Result<Vec<String>> {
        // A file named json.py in the current folder must not stand in for Python's own.
        let python = concat!(
            "import sys; sys.path = [it for it in sys.path if it]\n",
            include_str!("ask.py")
        );
        let (setting, programs, args): (_, &[&str], &[&str]) = match self {
            Self::Python => ("INAROW_PYTHON", &["python3", "python"], &["-B", "-c", python]),
            Self::JavaScript => {
                ("INAROW_NODE", &["node", "nodejs"], &["-e", include_str!("ask.cjs"), "--"])
            }
        };
        let found = programs.iter().find(|name| is_program(name)).map(|name| name.to_string());
        let own = PYTHON.get().filter(|_| matches!(self, Self::Python)).cloned();
        let Some(program) = std::env::var(setting).ok().or(own).or(found) else {
            bail!(
                "this bot needs {}, which is not on the PATH; {setting} can name it",
                programs[0]
            );
        };
        Ok([program].into_iter().chain(args.iter().map(|arg| arg.to_string())).collect())
    }
}

/// A line from the program that runs the function.
#[derive(Deserialize)]
struct Reply {
    #[serde(default)]
    result: serde_json::Value,
    /// The result as its language writes it, or at the start, how the function is called.
    #[serde(default)]
    shown: String,
    error: Option<String>,
}

pub struct Script {
    words: Vec<String>,
    /// Those that are still possible.
    conventions: Vec<Convention>,
    calling: Arc<OnceLock<String>>,
    signature: String,
    running: Option<Conversation>,
    /// What it answered in the trials, so that it is not asked the same again.
    answered: Vec<(Position, usize)>,
}

impl Script {
    pub fn new(
        language: Language,
        target: &str,
        convention: Option<Convention>,
        calling: Arc<OnceLock<String>>,
    ) -> Result<Self> {
        let named = target.rsplit_once(':').filter(|_| !Path::new(target).exists());
        let (file, functions) = named.unwrap_or((target, FUNCTIONS));
        let source = input::read_start(Path::new(file))?;
        let all = || {
            Convention::likeliest_first(
                &source,
                source.contains("][") || language == Language::Python && source.contains("EMPTY"),
            )
        };
        let words = [language.runner()?, vec![file.into(), functions.into()]].concat();
        let conventions = convention.map_or_else(all, |convention| vec![convention]);
        Ok(Self {
            words,
            conventions,
            calling,
            signature: String::new(),
            running: None,
            answered: Vec::new(),
        })
    }

    fn conversation(&mut self, limits: &Limits) -> Result<Conversation, String> {
        if let Some(conversation) = self.running.take() {
            return Ok(conversation);
        }
        let (mut conversation, time) =
            (Conversation::start(&self.words)?, patience(limits).max(LOADING));
        let line = conversation.process.receive(time, &limits.monitor);
        let reply = line.map_err(|silence| silence.explained(time)).and_then(|line| reply(&line));
        self.signature = reply.map_err(|why| format!("its file cannot be loaded: {why}"))?.shown;
        Ok(conversation)
    }

    fn ask(
        &mut self,
        convention: Convention,
        position: &Position,
        time: Duration,
        limits: &Limits,
    ) -> Result<usize, Silence> {
        let mut conversation = self.conversation(limits).map_err(Silence::Failed)?;
        let line = conversation.ask(convention.question(position), time, &limits.monitor)?;
        self.running = Some(conversation);
        let Reply { result, shown, .. } = reply(&line).map_err(Silence::Failed)?;
        convention::cell(position.game(), &result)
            .ok_or_else(|| Silence::Failed(format!("it returned {shown}, which is no move")))
    }

    /// Tries conventions on a few late positions, and keeps the first that gives only legal moves, or
    /// else the one that comes nearest.
    fn settle(&mut self, game: &Game, limits: &Limits) -> Result<Convention, String> {
        self.running = Some(self.conversation(limits)?);
        if self.conventions.len() > 1 {
            let (positions, mut hangs, mut best) =
                (trial_positions(game), 0, (0, self.conventions[0]));
            for convention in self.conventions.clone() {
                let (mut merit, mut answered) = (0, Vec::new());
                for position in &positions {
                    match self.ask(convention, position, patience(limits).min(TRIAL), limits) {
                        Ok(cell) => {
                            merit += if position.moves().any(|free| free == cell) { 4 } else { 2 };
                            answered.push((position.clone(), cell));
                        }
                        Err(Silence::Failed(_)) => {}
                        Err(Silence::TimedOut) => {
                            (merit, hangs) = (merit + 1, hangs + 1);
                            break;
                        }
                    }
                }
                if merit > best.0 {
                    (best, self.answered) = ((merit, convention), answered);
                }
                if merit == 4 * positions.len() || hangs == MOST_HANGS {
                    break;
                }
            }
            self.conventions = vec![best.1];
        }
        self.calling.get_or_init(|| {
            format!("{}, with --convention {}", self.signature, self.conventions[0])
        });
        Ok(self.conventions[0])
    }
}

fn reply(line: &str) -> Result<Reply, String> {
    match serde_json::from_str(line) {
        Ok(Reply { error: Some(error), .. }) => Err(error),
        Ok(reply) => Ok(reply),
        Err(_) => {
            Err(format!("it wrote '{}' where an answer belongs", crate::output::shortened(line)))
        }
    }
}

/// Positions near the ends of random games, which any search finishes at once.
fn trial_positions(game: &Game) -> Vec<Position> {
    let (mut dice, mut found) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..40 {
        let mut record = Record::new(Position::new(game, Side::X));
        while dice
            .choice(record.position().moves().collect::<Vec<_>>())
            .is_some_and(|cell| record.play(cell).is_ok())
        {}
        record.undo();
        if !found.contains(record.position()) {
            found.push(record.position().clone());
        }
    }
    found.sort_by_key(|position| position.moves().count().abs_diff(3) / 2);
    found.truncate(6);
    found
}

impl Bot for Script {
    fn expect(&mut self, positions: &[Position], _: &Limits) {
        if let (Some(conversation), &[convention]) = (&mut self.running, &self.conventions[..]) {
            let new = positions
                .iter()
                .filter(|&position| self.answered.iter().all(|known| known.0 != *position));
            if conversation.send_ahead(new.map(|position| convention.question(position))).is_err() {
                self.running = None;
            }
        }
    }

    fn answer(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<(usize, f64)>, String> {
        let convention = self.settle(position.game(), limits)?;
        let cell = match self.answered.iter().position(|known| known.0 == *position) {
            Some(index) => self.answered.swap_remove(index).1,
            None => self
                .ask(convention, position, patience(limits), limits)
                .map_err(|it| it.explained(patience(limits)))?,
        };
        Ok(vec![(cell, 1.0)])
    }
}
