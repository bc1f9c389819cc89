//! Asking a player about every position, to see whether it can be beaten, and why.

use super::case::Case;
use super::diagnosis::{Diagnosis, diagnose};
use super::exploit::exploit;
use super::graph::Graph;
use super::{Mistake, Verdict, sample};
use crate::{Error, Game, Limits, Player, Position, Record, Side};

/// How to ask.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AuditOptions {
    /// How often to ask about each position, for a player that uses chance and does not list its chances.
    pub samples: usize,
    /// How many positions to try in a game that is too large to cover.
    pub positions: usize,
    /// The source of all chance.
    pub seed: u64,
}

impl Default for AuditOptions {
    fn default() -> Self {
        Self { samples: 1, positions: 300, seed: 0 }
    }
}

/// What [`audit`] found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// The player as X, and as O. X starts.
    pub sides: [SideAudit; 2],
    /// The positions that it answered.
    pub positions: usize,
    /// Whether those are a sample, of a game with more than 100,000 open positions.
    pub is_sample: bool,
    /// Whether it answered all that there was to ask.
    pub is_complete: bool,
    /// Where it gives away a win or a draw, or may.
    pub blunders: Flaw,
    /// Where it wins later than it could, or may.
    pub slow_wins: Flaw,
    /// Where it loses sooner than it must, or may.
    pub early_surrenders: Flaw,
    /// Where it names a cell that is taken or missing, or may.
    pub illegal: Flaw,
    /// The bugs that its mistakes point to, the likeliest first.
    pub diagnoses: Vec<Diagnosis>,
    /// The position in which it failed to answer, and how. That ends an audit.
    pub fault: Option<(Position, Error)>,
}

/// How a player does on one side. What a sample or an unfinished audit cannot tell is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SideAudit {
    /// Whether no opponent can ever beat it. An illegal move or a failure loses the game.
    pub unbeatable: Option<bool>,
    /// Its chance of losing to the opponent that exploits it best.
    pub loss_probability: Option<f64>,
    /// How far an opponent can push its mean result below the game's value, with 1 for a win and -1 for a loss.
    pub exploitability: Option<f64>,
    /// The shortest game that it loses. If it loses by forfeit, the game stops before that.
    pub shortest_loss: Option<Record>,
    /// The move that threw that game away, unless it was lost from the start.
    pub mistake: Option<Mistake>,
}

/// The positions with one kind of mistake.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flaw {
    /// How many there are.
    pub count: usize,
    /// One of the plainest.
    pub example: Option<Mistake>,
}

pub(super) type Answered = (Case, Vec<(usize, f64)>);

struct Asker<'a> {
    player: &'a mut Player,
    options: &'a AuditOptions,
    limits: &'a Limits,
    answers: Vec<Option<Vec<(usize, f64)>>>,
    asked: usize,
    fault: Option<(Position, Error)>,
}

impl Asker<'_> {
    /// Returns whether the audit can go on.
    fn ask(&mut self, positions: &[Position], mut indices: Vec<usize>) -> bool {
        let (samples, limits) = (self.options.samples.max(1), self.limits.muted());
        indices.retain(|&index| self.answers[index].is_none());
        for chunk in indices.chunks(1 + 1024 / samples) {
            let repeated = |&index: &usize| std::iter::repeat_n(positions[index].clone(), samples);
            self.player.expect(&chunk.iter().flat_map(repeated).collect::<Vec<_>>(), &limits);
            for &index in chunk {
                let answer =
                    self.player.chances(&positions[index], samples, self.options.seed, &limits);
                if limits.monitor.is_stopped() {
                    return false;
                }
                self.fault =
                    answer.as_ref().err().map(|error| (positions[index].clone(), error.clone()));
                self.answers[index] = Some(answer.unwrap_or_default());
                if self.fault.is_some() {
                    return false;
                }
                self.asked += 1;
                self.limits.monitor.set_settled(self.asked as f32 / positions.len() as f32);
            }
        }
        true
    }

    /// Asks about the positions that the player's own games reach when it plays `side`.
    fn follow(&mut self, graph: &Graph, side: Side) -> bool {
        let mut layer = vec![0];
        while let Some(&first) = layer.first() {
            let mine = graph.positions[first].turn() == side;
            if mine && !self.ask(&graph.positions, layer.clone()) {
                return false;
            }
            let onward = |&index: &usize| {
                let answer = &self.answers[index];
                let may_play = move |cell| !mine || answer.iter().flatten().any(|it| it.0 == cell);
                graph.edges[index]
                    .iter()
                    .filter(move |edge| may_play(edge.cell))
                    .filter_map(|edge| edge.next)
            };
            layer = layer.iter().flat_map(onward).collect();
            layer.sort_unstable();
            layer.dedup();
        }
        true
    }
}

/// Asks `player` about every open position of `game`, or about a sample if there are too many.
///
/// The positions that decide whether it can be beaten come first, and `early` is told of each side as
/// soon as that is known. The limits apply to each move.
///
/// ```
/// let mut first_free = inarow::Player::from_bot("mine", |board: &inarow::Position| board.moves().next().unwrap());
/// let (options, limits) = Default::default();
/// let audit = inarow::audit(&mut first_free, &inarow::Game::default(), &options, &limits, |_, _| {})?;
/// assert_eq!((audit.positions, audit.sides[0].unbeatable), (4520, Some(false)));
/// # Ok::<(), inarow::Error>(())
/// ```
///
/// # Errors
/// The player does not play this game.
pub fn audit(
    player: &mut Player,
    game: &Game,
    options: &AuditOptions,
    limits: &Limits,
    mut early: impl FnMut(Side, &SideAudit),
) -> Result<Audit, Error> {
    player.check(game)?;
    let mut audit = Audit::default();
    let mut asker = Asker { player, options, limits, answers: Vec::new(), asked: 0, fault: None };
    let cases: Vec<Case> = if let Some(graph) = Graph::new(game) {
        asker.answers.resize(graph.positions.len(), None);
        audit.is_complete = true;
        for side in [Side::X, Side::O] {
            audit.is_complete = audit.is_complete && asker.follow(&graph, side);
            audit.sides[side as usize] = exploit(&graph, &asker.answers, side);
            early(side, &audit.sides[side as usize]);
        }
        // Late positions are quick to answer, so an audit that is stopped has covered the most.
        let rest = (0..graph.positions.len()).rev().collect();
        audit.is_complete = audit.is_complete && asker.ask(&graph.positions, rest);
        (0..graph.positions.len()).map(|index| graph.case(index)).collect()
    } else {
        let cases = sample::solved_positions(game, options, limits);
        let positions: Vec<Position> = cases.iter().map(|case| case.position.clone()).collect();
        asker.answers.resize(cases.len(), None);
        (audit.is_sample, audit.is_complete) =
            (true, asker.ask(&positions, (0..cases.len()).collect()));
        cases
    };
    audit.is_complete &= !limits.monitor.is_stopped();
    let answered =
        cases.into_iter().zip(asker.answers).filter_map(|(case, answer)| Some((case, answer?)));
    let (answered, failed): (Vec<Answered>, Vec<Answered>) =
        answered.partition(|it| !it.1.is_empty());
    (audit.blunders, audit.illegal) =
        (flaw(&answered, Some(Verdict::Blunder)), flaw(&answered, None));
    audit.slow_wins = flaw(&answered, Some(Verdict::SlowWin));
    audit.early_surrenders = flaw(&answered, Some(Verdict::EarlySurrender));
    audit.diagnoses = diagnose(game, &answered, failed.first().map(|it| &it.0));
    (audit.positions, audit.fault) = (answered.len(), asker.fault);
    Ok(audit)
}

fn flaw(answered: &[Answered], verdict: Option<Verdict>) -> Flaw {
    let flawed = answered.iter().filter_map(|(case, answer)| {
        Some((case, answer.iter().map(|it| it.0).find(|&cell| case.verdict(cell) == verdict)?))
    });
    let soonest = |&(case, cell): &(&Case, usize)| {
        let lengths = [case.outcome(cell), case.best().map(|best| best.1)];
        lengths.into_iter().filter_map(|outcome| outcome?.plies).min().unwrap_or(u16::MAX)
    };
    let example = flawed.clone().min_by_key(soonest).and_then(|(case, cell)| case.mistake(cell));
    Flaw { count: flawed.count(), example }
}
