//! Our best player: perfect wherever it can solve the position in time, and sound elsewhere.

use std::time::Duration;

use fastrand::Rng;

use super::glance::glance;
use super::{Choice, PlayerKind, Strategy, draw, merged};
use crate::explain::Explainer;
use crate::limits::Clock;
use crate::search::{DECIDED, Found, Searcher, Tuning, WIN, chances};
use crate::solve::{Moves, Oracle, is_within_reach};
use crate::{Error, Limits, Position, Solver, Value};

pub(super) const KIND: PlayerKind = PlayerKind {
    name: "engine",
    summary: "our best: perfect wherever it can solve the position in time",
    keys: &[
        ("level", "1 to 10 (default)"),
        ("depth", "at level 10, the deepest search where it cannot solve (default: by the time)"),
        ("nodes", "at level 10, about the most positions for a move (default: by the time)"),
    ],
    make: |options| {
        let mut engine = Engine::new(options.number("level", 1..=10)?.unwrap_or(10));
        engine.search.depth =
            options.number("depth", 1..=100)?.map_or(f32::MAX, |depth| depth as f32);
        engine.nodes =
            options.number("nodes", 1..=1_000_000_000)?.map_or(u64::MAX, |nodes| nodes as u64);
        Ok(Box::new(engine))
    },
};

/// For each level on a small board, the chance of moving at a glance. They are set so that each level
/// scores the same amount more than the one below, in a round robin of all ten on 3x3.
const LAPSES: [f64; 10] = [1.0, 0.928, 0.855, 0.78, 0.7, 0.61, 0.51, 0.39, 0.23, 0.0];

/// In a long game one lapse is enough to lose, so on more cells than this the levels differ also in
/// how far they look.
const SMALL: usize = 36;

/// For levels 1 to 9 there, the chance of a lapse and the effort of the search, set for even steps
/// in gomoku.
const LADDER: [(f64, u64); 9] = [
    (1.0, 0),
    (0.7, 0),
    (0.45, 0),
    (0.2, 0),
    (0.0, 0),
    (0.0, 600),
    (0.0, 4000),
    (0.0, 30_000),
    (0.0, 250_000),
];

/// Moves that are equally good, each with its reason.
type Reasoned = Vec<(usize, String)>;

pub(super) struct Engine {
    level: usize,
    nodes: u64,
    solver: Solver,
    search: Search,
}

struct Search {
    searcher: Option<Searcher>,
    depth: f32,
}

impl Engine {
    pub fn new(level: usize) -> Self {
        let search = Search { searcher: None, depth: f32::MAX };
        Self { level, nodes: u64::MAX, solver: Solver::new(), search }
    }

    fn thought_out(&mut self, position: &Position, clock: Clock) -> Reasoned {
        let (clock, search) = (clock.for_nodes(self.nodes), &mut self.search);
        // On a large board the solver takes some milliseconds to set up.
        let is_hurried =
            position.game().cells() > 64 && clock.left().is_some_and(|left| left.as_millis() < 100);
        if is_hurried || !is_within_reach(position) {
            return alike(position, search.best(position, &[], clock));
        }
        self.solver.with_oracle(position.game(), clock.limits, |oracle| {
            best_moves(oracle, search, position, clock)
        })
    }
}

impl Strategy for Engine {
    fn choose(
        &mut self,
        position: &Position,
        dice: &mut Rng,
        limits: &Limits,
    ) -> Result<Choice, Error> {
        let (clock, begun) = (Clock::for_a_move(limits), limits.monitor.nodes());
        let rung = LADDER.get(self.level - 1).filter(|_| position.game().cells() > SMALL);
        let lapse = rung.map_or(LAPSES[self.level - 1], |rung| rung.0);
        // The weaker the level, the more of its lapses also overlook the opponent's threats.
        let careless = 0.8 * lapse.powi(3);
        let mut moods = Vec::new();
        for (chance, watchful) in [(careless, false), (lapse - careless, true)] {
            if chance > 0.0 {
                let (cells, reason) = glance(position, watchful);
                moods.extend(
                    cells
                        .into_iter()
                        .map(|(cell, share)| (cell, chance * share, reason.to_string())),
                );
            }
        }
        if lapse < 1.0 {
            let best = match rung {
                Some(&(_, effort)) => alike(position, self.search.within(position, effort, clock)),
                None => self.thought_out(position, clock),
            };
            let chance = (1.0 - lapse) / best.len() as f64;
            moods.extend(best.into_iter().map(|(cell, reason)| (cell, chance, reason)));
        }
        let candidates = merged(moods.iter().map(|mood| (mood.0, mood.1)).collect());
        let (cell, _, reason) =
            moods.swap_remove(draw(moods.iter().map(|mood| mood.1).enumerate(), dice));
        Ok(Choice { cell, candidates, reason, rule: None, nodes: limits.monitor.nodes() - begun })
    }
}

impl Search {
    fn best(&mut self, position: &Position, cells: &[usize], clock: Clock) -> (Found, Vec<usize>) {
        Searcher::of(&mut self.searcher, position.game()).best(position, cells, self.depth, clock)
    }

    /// It starts afresh, so that its move depends only on the position.
    fn within(&mut self, position: &Position, effort: u64, clock: Clock) -> (Found, Vec<usize>) {
        let mut fresh =
            Searcher::of(&mut self.searcher, position.game()).with(None, Tuning::default());
        let found = fresh.best_within(
            position,
            effort,
            &Limits { time: clock.left(), ..clock.limits.clone() },
        );
        (found, vec![found.cell])
    }
}

/// The search's move and those that a symmetry makes of it.
fn alike(position: &Position, (found, line): (Found, Vec<usize>)) -> Reasoned {
    let plies = WIN - found.score.abs();
    let outlook = match found.score {
        _ if position.completes(position.turn(), found.cell) && found.score > 0 => {
            "wins now".into()
        }
        _ if position.completes(!position.turn(), found.cell)
            && position.game().rule() != crate::Rule::Misere =>
        {
            format!("forced block: {} would win here", !position.turn())
        }
        DECIDED.. => format!("the search sees a win in {plies} plies"),
        score if score < -DECIDED => format!("the search sees a loss in {plies} plies"),
        score => format!("the best estimate, {:+.2} at depth {:.0}", chances(score), found.depth),
    };
    let mut moves = Reasoned::new();
    for images in position.symmetries() {
        let replies: Vec<_> = line
            .iter()
            .take(9)
            .skip(1)
            .map(|&cell| position.game().cell_name(images[cell]))
            .collect();
        let expects = if replies.is_empty() { "" } else { "; it expects " };
        if moves.iter().all(|it| it.0 != images[found.cell]) {
            moves.push((images[found.cell], format!("{outlook}{expects}{}", replies.join(" "))));
        }
    }
    moves
}

/// The moves that are equally the best, at least one, each with its reason.
fn best_moves(oracle: Oracle, search: &mut Search, position: &Position, clock: Clock) -> Reasoned {
    let solution = oracle.solve(position, clock.share(0.6));
    if solution.best.is_none() {
        return best_guess(oracle, search, position, clock);
    }
    // The value is safe now, so what only refines it gets little of a long allowance.
    let clock = clock.share(0.1).or_at_least(Duration::from_secs(1), clock);
    let mut moves = Moves::new(oracle, position, &solution);
    match solution.value {
        Value::Win => moves.find_fastest_wins(clock),
        Value::Loss => moves.find_distances(clock.share(0.7)),
        _ => moves.find_values(solution.value, clock.share(0.5)),
    }
    let keeping: Vec<_> =
        moves.outcomes().filter(|(_, outcome)| outcome.value == solution.value).collect();
    let cells: Vec<usize> = keeping.iter().map(|&(cell, _)| cell).collect();
    let lengths = keeping.iter().map(|(_, outcome)| i64::from(outcome.plies.unwrap_or(u16::MAX)));
    let merits: Vec<i64> = match solution.value {
        Value::Win => lengths.map(|plies| -plies).collect(),
        Value::Loss => lengths.collect(),
        _ => traps(oracle, position, &cells, clock),
    };
    let most = merits.iter().copied().max().unwrap_or(0);
    let mut best: Vec<_> =
        keeping.into_iter().zip(merits).filter(|it| it.1 == most).map(|it| it.0).collect();
    // Where the solver cannot tell the moves apart, the search knows which is the hardest to meet.
    let clock = match solution.value {
        Value::Loss if best[0].1.plies.is_none() => Some(clock),
        Value::Draw if most == 0 && position.game().cells() > SMALL => {
            Some(clock.for_nodes(50_000))
        }
        _ => None,
    };
    if let Some(clock) = clock {
        let cells: Vec<usize> = best.iter().map(|&(cell, _)| cell).collect();
        let hardest = moves.like(search.best(position, &cells, clock).0.cell);
        best.retain(|&(cell, _)| moves.like(cell) == hardest);
    }
    let mut explainer = Explainer::new(position, moves.outcomes());
    let explain = |(cell, outcome)| {
        let reason = explainer.explain(cell, outcome).1;
        let replies = position.moves().count() - 1;
        match (solution.value, most) {
            (Value::Draw, 1..) => {
                (cell, format!("{reason}; {most} of {replies} replies would lose"))
            }
            _ => (cell, reason),
        }
    };
    best.into_iter().map(explain).collect()
}

/// For each of the drawing `cells`, how many of the opponent's replies are proved to lose.
fn traps(oracle: Oracle, position: &Position, cells: &[usize], clock: Clock) -> Vec<i64> {
    const MOST_POSITIONS: usize = 4096;
    let replies = position.moves().count() - 1;
    if replies == 0 || cells.len() * replies > MOST_POSITIONS {
        return vec![0; cells.len()];
    }
    let mut positions = Vec::new();
    for next in cells.iter().map(|&cell| position.after(cell)) {
        positions.extend(next.moves().map(|reply| next.after(reply)));
    }
    let wins = oracle.can_win(position.turn(), positions, clock);
    wins.chunks(replies)
        .map(|wins| wins.iter().filter(|&&wins| wins == Some(true)).count() as i64)
        .collect()
}

/// The move with the best estimate, among those that are not proved to lose.
fn best_guess(oracle: Oracle, search: &mut Search, position: &Position, clock: Clock) -> Reasoned {
    let (first, mut cells) =
        (search.best(position, &[], clock.share(0.6)), position.moves().collect::<Vec<_>>());
    let (mut best, least) = (first.clone(), position.least_images());
    while oracle.can_win(!position.turn(), vec![position.after(best.0.cell)], clock.share(0.5))
        == [Some(true)]
    {
        cells.retain(|&cell| least[cell] != least[best.0.cell]);
        if cells.is_empty() || clock.is_up() {
            return alike(position, first);
        }
        best = search.best(position, &cells, clock.share(0.4));
    }
    alike(position, best)
}
