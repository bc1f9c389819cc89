use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use inarow::{Audit, AuditOptions, Bot, Limits, Player, Position, Side, Status};

use crate::{game, limits};

fn audit_on(name: &str, mut player: Player) -> Audit {
    let mut options = AuditOptions::default();
    options.positions = 15;
    inarow::audit(&mut player, &game(name), &options, &limits(1, 64), |_, _| {}).unwrap()
}

fn audit(name: &str) -> Audit {
    audit_on("3x3:3", name.parse().unwrap())
}

#[test]
fn the_classics_have_their_known_weaknesses() {
    for (name, side, chance, plies) in [
        ("product", 0, 19.0 / 36.0, 8),
        ("product", 1, 59.0 / 64.0, 7),
        ("random", 1, 191.0 / 192.0, 5),
        ("turns", 1, 1.0, 7),
    ] {
        let found = &audit(name).sides[side];
        let loss = found.shortest_loss.as_ref().unwrap();
        assert!((found.loss_probability.unwrap() - chance).abs() < 1e-12, "{name}");
        assert_eq!(
            (loss.moves().len(), loss.position().status()),
            (plies, Status::Won([Side::O, Side::X][side]))
        );
        assert_ne!(found.mistake.as_ref().unwrap().played, found.mistake.as_ref().unwrap().better);
    }
    let minimax = audit("minimax");
    assert_eq!(
        [
            minimax.positions,
            minimax.blunders.count,
            minimax.slow_wins.count,
            minimax.early_surrenders.count
        ],
        [4520, 0, 400, 85]
    );
    for name in ["engine", "table"] {
        let found = audit(name);
        assert!(
            found
                .sides
                .iter()
                .all(|side| side.unbeatable == Some(true) && side.exploitability == Some(0.0))
        );
        assert!(
            found.diagnoses.is_empty() && found.slow_wins.count + found.early_surrenders.count == 0
        );
    }
}

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A student's minimax, with room for bugs.
#[derive(Clone)]
struct Student {
    lines: Vec<[usize; 3]>,
    depth: usize,
    quick: bool,
    /// The side that it wants to win at the top, whoever is to move.
    roots_for: Option<Side>,
    /// Whether the opponent is thought to pick its own worst reply.
    hopeful: bool,
    known: HashMap<(Vec<Option<Side>>, usize), i32>,
}

impl Student {
    fn sound() -> Self {
        Self {
            lines: LINES.into(),
            depth: 9,
            quick: true,
            roots_for: None,
            hopeful: false,
            known: HashMap::new(),
        }
    }

    fn score(&mut self, marks: &[Option<Side>], me: Side, cell: usize, depth: usize) -> i32 {
        let mut marks = marks.to_vec();
        marks[cell] = Some(me);
        let free: Vec<usize> = (0..9).filter(|&cell| marks[cell].is_none()).collect();
        if self.lines.iter().any(|line| line.iter().all(|&cell| marks[cell] == Some(me))) {
            return 1 + if self.quick { free.len() as i32 } else { 0 };
        }
        if let Some(&score) = self.known.get(&(marks.clone(), depth)) {
            return score;
        }
        let hopeful = self.hopeful && depth % 2 == 1;
        let replies = free
            .iter()
            .filter(|_| depth > 1)
            .map(|&reply| -self.score(&marks, !me, reply, depth - 1));
        let score = if hopeful { replies.max() } else { replies.min() }.unwrap_or(0);
        self.known.insert((marks, depth), score);
        score
    }

    fn choose(&mut self, position: &Position) -> usize {
        let sign = if self.roots_for == Some(!position.turn()) { 1 } else { -1 };
        position
            .moves()
            .min_by_key(|&cell| {
                sign * self.score(position.marks(), position.turn(), cell, self.depth)
            })
            .unwrap()
    }
}

fn completing(position: &Position, side: Side) -> Option<usize> {
    let completes = |cell: usize, line: &[usize; 3]| {
        line.contains(&cell)
            && line.iter().all(|&at| at == cell || position.marks()[at] == Some(side))
    };
    position.moves().find(|&cell| LINES.iter().any(|line| completes(cell, line)))
}

fn diagnosed(bot: impl Bot + 'static) -> String {
    let diagnoses = audit_on("3x3:3", Player::from_bot("bot", bot)).diagnoses;
    diagnoses.iter().map(|it| format!("{}: {}", it.bug, it.text)).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_bug_planted_in_a_minimax_is_named() {
    let sound = Student::sound;
    let without = |lines: &[usize]| Student {
        lines: (0..8).filter(|it| !lines.contains(it)).map(|it| LINES[it]).collect(),
        ..sound()
    };
    let mut bugs = vec![
        (Student { quick: false, ..sound() }, "ignores_distance", ""),
        (Student { depth: 1, ..sound() }, "never_blocks", ""),
        (Student { hopeful: true, ..sound() }, "never_blocks", ""),
        (Student { roots_for: Some(Side::X), ..sound() }, "always_maximises_for_x", ""),
        (Student { roots_for: Some(Side::O), ..sound() }, "always_maximises_for_o", ""),
        (Student { depth: 2, ..sound() }, "misses_forks", "depth 2"),
        (Student { depth: 3, ..sound() }, "misses_forks", "depth 3"),
        (Student { depth: 4, ..sound() }, "stops_at_depth", "depth 4"),
        (Student { depth: 5, ..sound() }, "stops_at_depth", "depth 5"),
        (without(&[3, 4, 5]), "misses_line", "on columns."),
        (without(&[0, 1, 2]), "misses_line", "on rows."),
        (without(&[6, 7]), "misses_line", "diagonals"),
        (Student { quick: false, ..without(&[7]) }, "misses_line", "on the line c1-a3."),
    ];
    let names = ["a1-c1.", "a2-c2.", "a3-c3.", "a1-a3.", "b1-b3.", "c1-c3.", "a1-c3.", "c1-a3."];
    bugs.extend(
        names.iter().enumerate().map(|(line, &name)| (without(&[line]), "misses_line", name)),
    );
    let found = bugs.into_iter().map(|(mut student, bug, detail)| {
        (diagnosed(move |it: &Position| student.choose(it)), bug, detail)
    });
    let wrong: Vec<_> = found
        .filter(|(found, bug, detail)| !found.starts_with(bug) || !found.contains(detail))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_bug_planted_around_a_sound_player_is_named() {
    type Bug = fn(&Position, usize) -> usize;
    let bugs: [(Bug, &str); 7] = [
        (|_, cell| cell, ""),
        (|_, cell| cell % 3 * 3 + cell / 3, "swaps_row_and_column"),
        (|_, cell| cell + 1, "counts_from_one"),
        (|_, _| 4, "plays_taken_cells"),
        (|it, cell| completing(it, !it.turn()).unwrap_or(cell), "blocks_instead_of_winning"),
        (|it, _| completing(it, it.turn()).or(it.moves().next()).unwrap(), "never_blocks"),
        (
            |it, _| {
                completing(it, it.turn())
                    .or(completing(it, !it.turn()))
                    .or(it.moves().next())
                    .unwrap()
            },
            "misses_forks",
        ),
    ];
    for (bug, name) in bugs {
        let mut student = Student::sound();
        let found = diagnosed(move |position: &Position| bug(position, student.choose(position)));
        assert!(found.starts_with(name) && found.is_empty() == name.is_empty(), "{name}: {found}");
    }
    assert_eq!(audit("random").diagnoses[0].bug, "ignores_lines");
    assert_eq!(audit("product").diagnoses[0].bug, "misses_forks");
}

#[test]
fn each_position_is_asked_once_and_those_that_decide_come_first() {
    let (asked, mut student, mut decided) = (Arc::new(Mutex::new(Vec::new())), Student::sound(), 0);
    let log = asked.clone();
    let mut player = Player::from_bot("bot", move |position: &Position| {
        log.lock().unwrap().push(position.clone());
        student.choose(position)
    });
    let early = |_, side: &inarow::SideAudit| {
        decided = asked.lock().unwrap().len() * usize::from(side.unbeatable == Some(true))
    };
    inarow::audit(&mut player, &game("3x3:3"), &AuditOptions::default(), &limits(1, 1), early)
        .unwrap();
    let asked = asked.lock().unwrap();
    assert_eq!((asked.len(), asked.iter().collect::<HashSet<_>>().len()), (4520, 4520));
    assert!((1..600).contains(&decided), "{decided}");
}

struct FailsLate;

impl Bot for FailsLate {
    fn answer(&mut self, position: &Position, _: &Limits) -> Result<Vec<(usize, f64)>, String> {
        let cells: Vec<_> = position.moves().map(|cell| (cell, 1.0)).collect();
        if cells.len() > 5 { Ok(cells) } else { Err("out of ideas".into()) }
    }
}

#[test]
fn a_failure_ends_the_audit_and_claims_nothing_that_was_not_seen() {
    let found = audit_on("3x3:3", Player::from_bot("bot", FailsLate));
    let (position, error) = found.fault.unwrap();
    assert_eq!(
        (position.moves().count(), error.to_string().as_str(), found.is_complete),
        (5, "out of ideas", false)
    );
    assert_eq!(
        found.sides.map(|side| (side.unbeatable, side.loss_probability)),
        [(Some(false), None), (None, None)]
    );
}

#[test]
fn a_large_game_gets_a_sample_that_its_seed_repeats() {
    for name in ["qubic", "gomoku", "5x5:4+misere"] {
        let [first, again] = [(); 2].map(|()| audit_on(name, "random".parse().unwrap()));
        assert!(
            first.is_sample && first.positions == 15 && first.blunders.count == 15,
            "{name}: {first:?}"
        );
        assert_eq!((first.sides[0].unbeatable, &first), (None, &again));
    }
    assert_eq!(audit_on("5x5:4", "engine".parse().unwrap()).blunders.count, 0);
}
