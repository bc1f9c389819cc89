//! Questions and answers, a line each. Questions are sent ahead, so a fast bot never waits for one.

use std::collections::VecDeque;
use std::time::Duration;

use inarow::{Limits, Monitor};

use super::process::{Process, Silence};

/// How long a user's bot has for one answer.
pub fn patience(limits: &Limits) -> Duration {
    limits.time.unwrap_or(Duration::from_secs(60))
}

impl Silence {
    pub fn explained(self, time: Duration) -> String {
        match self {
            Self::TimedOut => {
                format!("it gave no answer within {} s (--time gives more)", time.as_secs_f64())
            }
            Self::Failed(why) => why,
        }
    }
}

/// After any failure it is of no more use, and is dropped.
pub struct Conversation {
    pub process: Process,
    unanswered: VecDeque<String>,
}

impl Conversation {
    pub fn start(words: &[String]) -> Result<Self, String> {
        Ok(Self { process: Process::start(words)?, unanswered: VecDeque::new() })
    }

    /// Each question ends with a line break.
    pub fn send_ahead(&mut self, questions: impl Iterator<Item = String>) -> Result<(), Silence> {
        if let Some(line) = self.unanswered.is_empty().then(|| self.process.stray_line()).flatten()
        {
            let line = crate::output::shortened(&line);
            return Err(Silence::Failed(format!(
                "it floods its output with lines that nobody asked for, such as '{line}'"
            )));
        }
        let before = self.unanswered.len();
        self.unanswered.extend(questions);
        self.process.send(self.unanswered.range(before..).map(String::as_str).collect());
        Ok(())
    }

    pub fn ask(
        &mut self,
        question: String,
        time: Duration,
        monitor: &Monitor,
    ) -> Result<String, Silence> {
        loop {
            if self.unanswered.is_empty() {
                self.send_ahead([question.clone()].into_iter())?;
            }
            let answer = self.process.receive(time, monitor)?;
            if self.unanswered.pop_front().as_ref() == Some(&question) {
                return Ok(answer);
            }
        }
    }
}
