//! `inarow audit`.

pub mod fields;
mod grade;
mod report;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use inarow::{Audit, AuditOptions, Game, Limits, Side, SideAudit};

use crate::args::AuditArgs;
use crate::bots::Maker;
use crate::output::{print_json, say};
use crate::{Exit, watch};

/// One player's audit, with what the reports say about how it was made.
pub struct Audited {
    name: String,
    game: Game,
    options: AuditOptions,
    calling: Option<String>,
    audit: Audit,
    time: Duration,
}

impl Audited {
    fn new(
        name: &str,
        args: &AuditArgs,
        seed: u64,
        limits: &Limits,
        early: impl FnMut(Side, &SideAudit),
    ) -> Result<Self> {
        let (maker, mut options, begun) =
            (Maker::new(args.bots.convention), AuditOptions::default(), Instant::now());
        (options.samples, options.positions, options.seed) =
            (args.samples as usize, args.positions as usize, seed);
        let game = args.game.clone().unwrap_or_default();
        let audit = inarow::audit(&mut maker.make(name)?, &game, &options, limits, early)?;
        let calling = maker.calling().map(String::from);
        Ok(Self { name: name.into(), game, options, calling, audit, time: begun.elapsed() })
    }

    /// A sample cannot show that a player can be beaten, but a blunder in it is enough to fail.
    fn exit(&self) -> Exit {
        let audit = &self.audit;
        let beaten = audit.sides.iter().any(|side| side.unbeatable == Some(false))
            || audit.is_sample && audit.blunders.count > 0;
        match () {
            () if beaten || audit.illegal.count > 0 || audit.fault.is_some() => Exit::No,
            () if audit.is_complete => Exit::Done,
            () => Exit::Unknown,
        }
    }
}

pub fn run(args: &AuditArgs) -> Result<Exit> {
    let (limits, seed) = (args.budget.limits(), args.chance.seed());
    let is_folder = |name: &str| Path::new(grade::without_language(name)).is_dir();
    let name = match &args.players[..] {
        [name] if !args.csv && !is_folder(name) => name,
        _ => return grade::run(args, seed, &limits),
    };
    let audited = watch::with_share(&limits.monitor, "of the positions asked", |bar| {
        let early = |side, found: &SideAudit| {
            let verdict =
                found.unbeatable.map_or("unknown", |it| if it { "unbeatable" } else { "beatable" });
            bar.set_prefix(format!("{}As {side}: {verdict}. ", bar.prefix()));
        };
        Audited::new(name, args, seed, &limits, early)
    })?;
    if args.format.json {
        print_json(&fields::json(&audited))?;
    } else {
        say!("{}", report::text(&audited).trim_end());
    }
    Ok(audited.exit())
}
