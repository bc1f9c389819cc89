//! Auditing many bots at once, into a table.

use std::io;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, bail};
use inarow::Limits;
use serde_json::json;

use super::{Audited, fields};
use crate::args::AuditArgs;
use crate::bots::{FUNCTIONS, Language};
use crate::output::{print_json, printable, say};
use crate::{Exit, input, watch};

const DEEPEST: usize = 4;
const COLUMNS: [&str; 11] = [
    "player",
    "passed",
    "as_x",
    "as_o",
    "positions",
    "blunders",
    "slow_wins",
    "early_surrenders",
    "illegal",
    "likely_bug",
    "error",
];

pub fn without_language(name: &str) -> &str {
    name.strip_prefix("python:").or_else(|| name.strip_prefix("js:")).unwrap_or(name)
}

/// The bots in a folder. Further down, where a bot may come with other files, only those that look like one.
fn bots_in(folder: &Path, depth: usize, found: &mut Vec<String>) -> Result<()> {
    let entries = folder
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut paths = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.sort();
    let defines_one = |text: String| {
        FUNCTIONS.split(',').any(|name| {
            ["def ", "function ", "const "]
                .iter()
                .any(|word| text.contains(&format!("{word}{name}")))
        })
    };
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || ["node_modules", "__pycache__", "venv"].contains(&&*name) {
            continue;
        }
        if path.is_dir() && depth < DEEPEST {
            bots_in(&path, depth + 1, found)?;
        } else if path.is_file()
            && Language::of(&path).is_some()
            && (depth == 0 || input::read_start(&path).is_ok_and(defines_one))
        {
            found.push(path.display().to_string());
        }
    }
    Ok(())
}

pub fn run(args: &AuditArgs, seed: u64, limits: &Limits) -> Result<Exit> {
    let mut names = Vec::new();
    for name in &args.players {
        let (folder, before) = (Path::new(without_language(name)), names.len());
        if folder.is_dir() {
            bots_in(folder, 0, &mut names)?
        } else {
            names.push(name.clone())
        }
        if names.len() == before {
            bail!("{name} holds no .py or .js file");
        }
    }
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = args.budget.threads.map_or_else(cores, usize::from).min(names.len());
    let mut own = limits.clone();
    (own.threads, own.memory) = (1, limits.memory / threads);
    let (next, results) =
        (AtomicUsize::new(0), names.iter().map(|_| OnceLock::new()).collect::<Vec<_>>());
    watch::with_count(&limits.monitor, names.len() as u64, "bots", |bar| {
        let work = || {
            while let Some(index) = Some(next.fetch_add(1, Relaxed))
                .filter(|&index| index < names.len() && !own.monitor.is_stopped())
            {
                results[index].get_or_init(|| {
                    Audited::new(&names[index], args, seed, &own, |_, _| {})
                        .map_err(|error| format!("{error:#}"))
                });
                bar.inc(1);
            }
        };
        std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    });
    let results: Vec<_> = results
        .into_iter()
        .map(|it| it.into_inner().unwrap_or(Err("the audit was stopped first".into())))
        .collect();
    let rows = names.iter().zip(&results).map(|(name, result)| row(name, result));
    if args.format.json {
        let fields = |(name, result): (_, &Result<Audited, String>)| {
            result
                .as_ref()
                .map_or_else(|error| json!({"player": name, "error": error}), fields::json)
        };
        print_json(&names.iter().zip(&results).map(fields).collect::<Vec<_>>())?;
    } else if args.csv {
        // A spreadsheet would run text that starts like a formula.
        let as_text = |field: String| {
            if field.starts_with(['=', '+', '-', '@', '\t']) { format!("'{field}") } else { field }
        };
        let mut out = csv::Writer::from_writer(Vec::new());
        [COLUMNS.map(String::from)]
            .into_iter()
            .chain(rows)
            .try_for_each(|row| out.write_record(row.map(as_text)))?;
        say!("{}", String::from_utf8_lossy(&out.into_inner()?).trim_end());
    } else {
        say!("{}", crate::output::table([COLUMNS.map(String::from)].into_iter().chain(rows)));
    }
    let exits: Vec<Exit> =
        results.iter().map(|result| result.as_ref().map_or(Exit::No, Audited::exit)).collect();
    Ok([Exit::No, Exit::Unknown]
        .into_iter()
        .find(|exit| exits.contains(exit))
        .unwrap_or(Exit::Done))
}

fn row(name: &str, result: &Result<Audited, String>) -> [String; 11] {
    let mut row = [const { String::new() }; 11];
    let passed = result.as_ref().is_ok_and(|audited| audited.exit() == Exit::Done);
    (row[0], row[1]) =
        (printable(name).replace('\n', " "), if passed { "yes" } else { "no" }.into());
    let error = match result {
        Ok(Audited { audit, .. }) => {
            let verdicts = audit.sides.each_ref().map(|side| {
                side.unbeatable.map_or("unknown", |it| if it { "unbeatable" } else { "beatable" })
            });
            let counts = [
                audit.positions,
                audit.blunders.count,
                audit.slow_wins.count,
                audit.early_surrenders.count,
                audit.illegal.count,
            ];
            let bug = audit.diagnoses.first().map(|diagnosis| diagnosis.bug.to_string());
            let fields = verdicts
                .map(String::from)
                .into_iter()
                .chain(counts.map(|count| count.to_string()))
                .chain(bug);
            row[2..].iter_mut().zip(fields).for_each(|(slot, field)| *slot = field);
            audit.fault.as_ref().map(|(position, error)| {
                // The line that names an error comes last in Python, and first in JavaScript.
                let text = error.to_string();
                format!(
                    "in {position}: {}",
                    text.lines()
                        .rfind(|line| line.contains("Error"))
                        .or(text.lines().last())
                        .unwrap_or("")
                        .trim()
                )
            })
        }
        Err(error) => Some(error.clone()),
    };
    row[10] = printable(&error.unwrap_or_default());
    row
}
