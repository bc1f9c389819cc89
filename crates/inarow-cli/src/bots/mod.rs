//! Players by name: the library's, saved learners, and users' bots in other processes.

mod convention;
mod conversation;
mod exec;
mod gomocup;
mod process;
mod script;

use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};
use inarow::{Learner, Player};

pub use convention::Convention;
pub use process::end_all;
pub use script::{FUNCTIONS, Language, PYTHON};

use crate::input;

/// The largest learner that is read, in bytes.
const LARGEST_LEARNER: u64 = 4 << 30;

/// The players that the command adds to the library's.
pub const KINDS: &[(&str, &str)] = &[
    ("human", "you, in play"),
    ("learned:FILE", "what `inarow train` wrote"),
    ("python:FILE", "a function in your Python file; add :FUNCTION if it is not minimax"),
    ("js:FILE", "a function in your JavaScript file; add :FUNCTION if it is not minimax"),
    ("exec:COMMAND", "a program that reads lines of GAME BOARD TURN and answers each with a cell"),
    ("gomocup:COMMAND", "a gomoku engine that speaks the Gomocup protocol"),
];

/// Makes players. For a function in a user's file, it also tells how that turned out to be called.
#[derive(Clone, Default)]
pub struct Maker {
    convention: Option<Convention>,
    calling: Arc<OnceLock<String>>,
}

impl Maker {
    pub fn new(convention: Option<Convention>) -> Self {
        Self { convention, calling: Arc::default() }
    }

    pub fn calling(&self) -> Option<&str> {
        self.calling.get().map(String::as_str)
    }

    pub fn make(&self, name: &str) -> Result<Player> {
        let script = |language, target| {
            script::Script::new(language, target, self.convention, self.calling.clone())
        };
        Ok(match (name.split_once(':'), Language::of(Path::new(name))) {
            (Some(("python", target)), _) => {
                Player::from_bot(name, script(Language::Python, target)?)
            }
            (Some(("js", target)), _) => {
                Player::from_bot(name, script(Language::JavaScript, target)?)
            }
            (Some(("exec", command)), _) => Player::from_bot(name, exec::Exec::new(command)?),
            (Some(("gomocup", command)), _) => {
                Player::from_bot(name, gomocup::Gomocup::new(command)?)
            }
            (Some(("learned", path)), _) => read_learner(Path::new(path))?.into_player(name),
            (_, Some(language)) => Player::from_bot(name, script(language, name)?),
            _ if name == "human" => bail!("a human can take part only in `inarow play`"),
            _ => name
                .parse()
                .map_err(|error| anyhow::anyhow!("{error}; `inarow players` lists them all"))?,
        })
    }
}

pub fn read_learner(path: &Path) -> Result<Learner> {
    let bytes = input::read_stored(path, "learner", LARGEST_LEARNER)?;
    Learner::from_bytes(&bytes).with_context(|| format!("cannot use {}", path.display()))
}
