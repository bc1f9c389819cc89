//! `gomocup:COMMAND`: the manager's side of the Gomocup protocol.

use std::time::{Duration, Instant};

use anyhow::Result;
use inarow::{Bot, Game, Limits, Monitor, Position, Rule};

use super::conversation::patience;
use super::process::{self, Process, Silence};
use crate::output::shortened;

/// An engine may load its weights before it answers `START`.
const STARTING: Duration = Duration::from_secs(10);
/// How far it may overrun its time, or by as much again if that is more.
const GRACE: Duration = Duration::from_secs(1);
/// Some engines drop what they are sent just after they have moved.
const BREATH: Duration = Duration::from_millis(10);

pub struct Gomocup {
    words: Vec<String>,
    /// `None` until it is first asked, and again after a failure.
    running: Option<Running>,
}

struct Running {
    process: Process,
    /// The position after its last move.
    known: Position,
    answered: Instant,
    /// The settings that it was last sent. Some engines clear their tables on each.
    settings: String,
}

impl Gomocup {
    pub fn new(command: &str) -> Result<Self> {
        Ok(Self { words: process::words(command)?, running: None })
    }

    /// It is never sent `ABOUT`, which some engines leave unanswered.
    fn start(&self, position: &Position, limits: &Limits) -> Result<Running, String> {
        let mut running = Running {
            process: Process::start(&self.words)?,
            known: position.clone(),
            answered: Instant::now(),
            settings: String::new(),
        };
        running.process.send(match *position.game().sizes() {
            [width, height] if width != height => format!("RECTSTART {width},{height}\n"),
            _ => format!("START {}\n", position.game().sizes()[0]),
        });
        let is_ok = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        let started = running.wait(STARTING, &limits.monitor, is_ok);
        started.map_err(|why| format!("it did not take the board: {why}")).map(|()| running)
    }
}

impl Running {
    /// The first line that `read` makes something of. Banners and messages are passed over.
    fn wait<T>(
        &mut self,
        time: Duration,
        monitor: &Monitor,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, String> {
        let (begun, mut last) = (Instant::now(), String::new());
        loop {
            let left = time.checked_sub(begun.elapsed()).filter(|_| !monitor.is_stopped());
            let line =
                left.map_or(Err(Silence::TimedOut), |left| self.process.receive(left, monitor));
            let line = line.map_err(|silence| silence.explained(time) + &last)?;
            let starts =
                |word: &str| line.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
            if let Some(answer) = read(&line) {
                return Ok(answer);
            } else if starts("ERROR") {
                return Err(format!("it said '{}'", shortened(&line)));
            } else if !starts("MESSAGE") && !starts("DEBUG") {
                last = format!("; the last that it said was '{}'", shortened(&line));
            }
        }
    }

    /// `TURN` if one stone was added, so that it can build on its last search, or else `BOARD`.
    fn request(&self, position: &Position) -> String {
        let (width, me) = (position.game().sizes()[0], position.turn());
        let point = |cell: usize| format!("{},{}", cell % width, cell / width);
        let cells = || 0..position.marks().len();
        let changed: Vec<_> =
            cells().filter(|&cell| self.known.marks()[cell] != position.marks()[cell]).collect();
        if let [cell] = changed[..]
            && (self.known.turn(), self.known.marks()[cell], position.marks()[cell])
                == (!me, None, Some(!me))
        {
            return format!("TURN {}\n", point(cell));
        }
        // Many engines replay the stones as moves, so the sides take turns and the opponent is last.
        let stones = |side, owner: usize| {
            let own = cells().filter(move |&cell| position.marks()[cell] == Some(side));
            own.enumerate().map(move |(index, cell)| {
                (2 * index + 2 - owner, format!("{},{owner}\n", point(cell)))
            })
        };
        let mut stones: Vec<_> = stones(me, 1).chain(stones(!me, 2)).collect();
        stones.sort();
        format!(
            "BOARD\n{}DONE\n",
            stones.into_iter().rev().map(|stone| stone.1).collect::<String>()
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.send("END\n".into());
        let _ = self.wait(Duration::from_millis(100), &Monitor::default(), |_| None::<()>);
    }
}

impl Bot for Gomocup {
    fn check(&self, game: &Game) -> Result<(), String> {
        if game.sizes().len() != 2 || game.run() != 5 || game.rule() == Rule::Misere {
            return Err(format!(
                "a Gomocup engine plays five in a row on a flat board, not {game}; try --game gomoku"
            ));
        }
        Ok(())
    }

    fn answer(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<(usize, f64)>, String> {
        let kept = self.running.take().filter(|it| it.known.game() == position.game());
        let mut running = kept.map_or_else(|| self.start(position, limits), Ok)?;
        std::thread::sleep(BREATH.saturating_sub(running.answered.elapsed()));
        // What it said after its last move is no answer to this request.
        (0..10_000).map_while(|_| running.process.stray_line()).for_each(drop);
        let time = limits.time.unwrap_or(Duration::from_secs(1));
        let settings = [
            ("rule", (position.game().rule() == Rule::Exact).into()),
            ("timeout_match", 0),
            ("timeout_turn", time.as_millis().min(i32::MAX as u128) as usize),
            ("max_memory", limits.memory.saturating_mul(1 << 20)),
            ("thread_num", limits.threads.max(1)),
        ];
        let settings: String =
            settings.iter().map(|(key, value)| format!("INFO {key} {value}\n")).collect();
        if settings != running.settings {
            running.process.send(settings.clone());
        }
        running.process.send(format!("INFO time_left {}\n{}", i32::MAX, running.request(position)));
        let point = |line: &str| {
            let (x, y) = line.split_once(',')?;
            Some([x.trim().parse::<i64>().ok()?, y.trim().parse().ok()?])
        };
        let allowed = patience(limits)
            .saturating_add(limits.time.map_or(Duration::ZERO, |time| time.max(GRACE)));
        let [x, y] = running.wait(allowed, &limits.monitor, point)?;
        let [width, height] = [0, 1].map(|axis| position.game().sizes()[axis] as i64);
        let is_on_board = (0..width).contains(&x) && (0..height).contains(&y);
        let cell = if is_on_board { (y * width + x) as usize } else { usize::MAX };
        (running.known, running.answered, running.settings) =
            (position.clone(), Instant::now(), settings);
        self.running = running.known.play(cell).is_ok().then_some(running);
        Ok(vec![(cell, 1.0)])
    }
}
