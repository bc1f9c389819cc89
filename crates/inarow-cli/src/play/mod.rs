//! `inarow play`: on the full screen in a terminal, and line by line anywhere else.

mod console;
mod screen;
mod series;

use std::io::{self, IsTerminal};

use anyhow::Result;

use crate::args::PlayArgs;
use series::{HUMAN, Series};

pub fn run(args: &PlayArgs) -> Result<()> {
    let options = &args.options;
    let x = args.x.as_deref().unwrap_or(HUMAN);
    let o = args.o.as_deref().unwrap_or(if x == HUMAN { "engine" } else { HUMAN });
    let record = options.source.read(None)?.record;
    let series = Series::new(record, [x, o], options.chance.seed(), options.budget.clone())?;
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && !(dumb || options.plain || options.format.json)
    {
        screen::run(series, options.source.reader())
    } else {
        console::run(series, &options.source.reader(), options.format)
    }
}
