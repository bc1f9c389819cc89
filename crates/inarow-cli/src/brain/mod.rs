//! `inarow brain`: the engine's side of the Gomocup protocol.

mod settings;

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use inarow::internal::position_with_any_counts;
use inarow::{Game, Monitor, Player, Rule, Side};

use crate::args::BrainArgs;
use crate::input::Lines;
use crate::output::{printable, shortened};
use settings::Settings;

const COMMANDS: [&str; 8] =
    ["START", "RECTSTART", "RESTART", "BEGIN", "TURN", "BOARD", "TAKEBACK", "ABOUT"];
/// How long moves that were asked for before `END` may still take. The protocol allows half a second.
const AFTER_END: Duration = Duration::from_millis(250);

/// Our stones are X, and the opponent's O.
type Marks = Vec<Option<Side>>;

struct Brain {
    level: u8,
    seed: u64,
    settings: Settings,
    monitor: Monitor,
    /// `None` until the first `START`.
    game: Option<Game>,
    marks: Marks,
    /// The stones since `BOARD`, or the first thing that was wrong with them.
    incoming: Option<Result<Marks>>,
    /// With the memory that it was allowed, which it may still hold.
    player: Option<(Player, usize)>,
}

/// A line's first word in capitals, and the rest.
fn split(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Numbers with commas between them, such as the `example`.
fn numbers<const N: usize>(text: &str, example: &str) -> Result<[usize; N]> {
    let numbers: Option<Vec<usize>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.with_context(|| format!("expected something like {example}, not '{}'", shortened(text)))
}

pub fn run(args: &BrainArgs) -> Result<()> {
    let (monitor, (sender, lines)) = (Monitor::default(), mpsc::sync_channel(4096));
    let mut brain = Brain {
        level: args.level,
        seed: args.chance.seed(),
        settings: Settings::new(),
        monitor: monitor.clone(),
        game: None,
        marks: Marks::new(),
        incoming: None,
        player: None,
    };
    // Lines are read on a thread of their own, so that `END` is heard during a search.
    thread::spawn(move || {
        let mut input = Lines::new(io::stdin());
        while let Ok(Some(line)) = input.next() {
            if split(&line).0 == "END" {
                drop(sender);
                thread::sleep(AFTER_END);
                return monitor.stop();
            } else if sender.send(line).is_err() {
                return;
            }
        }
    });
    for line in lines {
        let mut out = io::stdout().lock();
        brain.hear(&line).iter().try_for_each(|reply| writeln!(out, "{}", printable(reply)))?;
        out.flush()?;
    }
    Ok(())
}

impl Brain {
    /// The lines to say in reply.
    fn hear(&mut self, line: &str) -> Vec<String> {
        let ((word, rest), mut replies) = (split(line), Vec::new());
        if COMMANDS.contains(&&*word) && self.incoming.take().is_some() {
            replies.push("ERROR the last BOARD had no DONE".into());
        }
        let answer = match (&*word, self.incoming.take()) {
            ("" | "INFO", incoming) => {
                let (key, value) = split(rest);
                self.settings.set(&key, value);
                self.incoming = incoming;
                Ok(Vec::new())
            }
            ("DONE", Some(marks)) => marks.and_then(|marks| self.reply(marks)),
            (_, Some(marks)) => {
                self.incoming = Some(marks.and_then(|marks| self.with_stone(marks, line.trim())));
                Ok(Vec::new())
            }
            (word, None) => self.obey(word, rest),
        };
        replies.extend(answer.unwrap_or_else(|error| vec![format!("ERROR {error:#}")]));
        replies
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<Vec<String>> {
        match command {
            "START" => self.start(&[numbers::<1>(rest, "START 15")?[0]; 2])?,
            "RECTSTART" => self.start(&numbers::<2>(rest, "RECTSTART 20,15")?)?,
            "RESTART" => self.start(&self.sizes()?)?,
            "BEGIN" => return self.reply(self.marks.clone()),
            "TURN" => {
                return self.reply(self.placed(
                    self.marks.clone(),
                    numbers(rest, "TURN 7,7")?,
                    Side::O,
                )?);
            }
            "BOARD" => {
                self.incoming = Some(Ok(vec![None; self.marks.len()]));
                return Ok(Vec::new());
            }
            "TAKEBACK" => {
                let [x, y] = numbers(rest, "TAKEBACK 7,7")?;
                let cell = self.cell([x, y])?;
                self.marks[cell].take().with_context(|| format!("there is no stone on {x},{y}"))?;
            }
            "ABOUT" => {
                return Ok(vec![format!(
                    "name=\"inarow\", version=\"{}\"",
                    env!("CARGO_PKG_VERSION")
                )]);
            }
            "DONE" => bail!("DONE comes only after BOARD"),
            _ => return Ok(vec![format!("UNKNOWN there is no command '{}'", shortened(command))]),
        }
        Ok(vec!["OK".into()])
    }

    fn sizes(&self) -> Result<[usize; 2]> {
        let game = self.game.as_ref().context("there is no board yet: send START first")?;
        Ok([game.sizes()[0], game.sizes()[1]])
    }

    fn start(&mut self, sizes: &[usize; 2]) -> Result<()> {
        if sizes[0].max(sizes[1]) < 5 {
            bail!("five in a row does not fit on a board of {}x{}", sizes[0], sizes[1]);
        }
        let game = Game::new(sizes, 5, Rule::Ordinary)?;
        (self.marks, self.game) = (vec![None; game.cells()], Some(game));
        self.settings.new_game();
        Ok(())
    }

    fn cell(&self, [x, y]: [usize; 2]) -> Result<usize> {
        let [width, height] = self.sizes()?;
        if x >= width || y >= height {
            bail!("{x},{y} is off the board, which goes from 0,0 to {},{}", width - 1, height - 1);
        }
        Ok(y * width + x)
    }

    fn placed(&self, mut marks: Marks, [x, y]: [usize; 2], side: Side) -> Result<Marks> {
        let taken = marks[self.cell([x, y])?].replace(side);
        taken.map_or(Ok(marks), |_| Err(anyhow!("{x},{y} is taken")))
    }

    fn with_stone(&self, marks: Marks, line: &str) -> Result<Marks> {
        match numbers(line, "7,7,1")? {
            [x, y, 1] => self.placed(marks, [x, y], Side::X),
            [x, y, 2] => self.placed(marks, [x, y], Side::O),
            [x, y, owner] => {
                bail!("the stone on {x},{y} must be 1 (own) or 2 (the opponent's), not {owner}")
            }
        }
    }

    /// Our move on this board, which becomes the position only if there is one.
    fn reply(&mut self, mut marks: Marks) -> Result<Vec<String>> {
        let (begun, sizes, rule) = (Instant::now(), self.sizes()?, self.settings.rule()?);
        let game = match self.game.clone().filter(|game| game.rule() == rule) {
            Some(game) => game,
            None => self.game.insert(Game::new(&sizes, 5, rule)?).clone(),
        };
        let (name, mut limits) = (self.settings.player(self.level), self.settings.limits());
        self.player.take_if(|kept| kept.0.to_string() != name || kept.1 > limits.memory);
        let position = position_with_any_counts(&game, &marks, Side::X)?;
        limits.monitor = self.monitor.clone();
        let (player, memory) = self.player.get_or_insert((name.parse()?, 0));
        *memory = limits.memory;
        let choice = player.choose(&position, self.seed, &limits)?;
        marks[choice.cell] = Some(Side::X);
        self.marks = marks;
        self.settings.spend(begun.elapsed());
        let (x, y) = (choice.cell % sizes[0], choice.cell / sizes[0]);
        Ok(vec![format!("MESSAGE {}; {} nodes", choice.reason, choice.nodes), format!("{x},{y}")])
    }
}
