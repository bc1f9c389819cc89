//! Monte Carlo tree search (UCT). It knows only the rules: it plays games at random, and gives more of
//! them to the moves that have done well so far.

use fastrand::Rng;

use super::playout::{Counters, Marks, Playout, Tracks};
use super::{Choice, PlayerKind, Strategy};
use crate::limits::Clock;
use crate::{Error, Limits, Position};

pub(super) const KIND: PlayerKind = PlayerKind {
    name: "mcts",
    summary: "Monte Carlo tree search: plays random games, and follows the moves that do well",
    keys: &[
        ("playouts", "random games for each move (default 10000)"),
        ("per_leaf", "random games for each new position (default 1)"),
    ],
    make: |options| {
        let playouts = options.number("playouts", 1..=1_000_000_000)?.unwrap_or(10_000);
        let per_leaf = options.number("per_leaf", 1..=10_000)?.unwrap_or(1) as u32;
        Ok(Box::new(Mcts { playouts, per_leaf, nodes: Vec::new(), stats: Vec::new() }))
    },
};

/// A move's score is its mean result, from 0 to 1, plus this · √(ln(parent's visits) / its visits).
const CURIOSITY: f32 = 0.7;

#[derive(Clone, Copy, Default)]
struct Node {
    /// The first of its children, which lie together, or 0 if it has none yet.
    children: u32,
    /// The index of its move among the cells that its parent leaves.
    index: u32,
    visits: u32,
    /// For the side that made its move: 2 for each win and 1 for each draw.
    points: u32,
}

struct Mcts {
    playouts: usize,
    per_leaf: u32,
    nodes: Vec<Node>,
    /// For each node, its mean and 1/√visits, so that choosing a child takes no division.
    stats: Vec<[f32; 2]>,
}

impl Strategy for Mcts {
    fn lists_its_chances(&self) -> bool {
        false
    }

    fn choose(
        &mut self,
        position: &Position,
        dice: &mut Rng,
        limits: &Limits,
    ) -> Result<Choice, Error> {
        let clock = Clock::for_a_move(limits);
        match Counters::new(position.game()) {
            Some(marks) => self.search(&marks, position, dice, clock),
            None => self.search(&Tracks::new(position.game()), position, dice, clock),
        }
        let cells: Vec<usize> = position.moves().collect();
        let (root, children) = (self.nodes[0], &self.nodes[1..=cells.len()]);
        let best =
            children.iter().max_by_key(|child| (child.visits, child.points)).unwrap_or(&root);
        let share = 50.0 * best.points as f32 / best.visits as f32;
        let reason = format!(
            "it got {} of {} random games, and scored {share:.0}% in them",
            best.visits, root.visits
        );
        limits.monitor.add_nodes(root.visits.into());
        Ok(Choice {
            nodes: root.visits.into(),
            ..Choice::among(vec![cells[best.index as usize]], dice, reason)
        })
    }
}

impl Mcts {
    fn search<M: Marks>(&mut self, marks: &M, position: &Position, dice: &mut Rng, clock: Clock) {
        let [start, mut game, mut leaf] = [(); 3].map(|()| Playout::new(marks, position));
        // A vector that doubles may hold twice what it uses.
        let room = clock.limits.bytes().min(1 << 31) / (2 * size_of::<(Node, [f32; 2])>());
        (self.nodes, self.stats) = (vec![Node::default()], vec![[0.0; 2]]);
        let (mut path, per_leaf) = (Vec::new(), self.per_leaf);
        for round in 1..=self.playouts.div_ceil(per_leaf as usize) {
            game.reset(&start);
            path.clear();
            let (mut node, mut ending) = (0, None);
            while ending.is_none() && (node == 0 || self.nodes[node].visits > 0) {
                let moves = game.cells.len() - game.played;
                if self.nodes[node].children == 0 && self.nodes.len() + moves > room {
                    break;
                }
                node = self.child(node, moves, dice);
                path.push(node);
                ending = game.play(self.nodes[node].index as usize);
            }
            let mut points = match ending {
                Some(points) => points * per_leaf,
                None if per_leaf == 1 => game.finish(dice),
                None => (0..per_leaf).fold(0, |sum, _| {
                    leaf.reset(&game);
                    sum + leaf.finish(dice)
                }),
            };
            self.nodes[0].visits += per_leaf;
            for &index in &path {
                let node = &mut self.nodes[index];
                (node.visits, node.points) = (node.visits + per_leaf, node.points + points);
                let share = 1.0 / node.visits as f32;
                self.stats[index] = [0.5 * node.points as f32 * share, share.sqrt()];
                points = 2 * per_leaf - points;
            }
            if (round % 256 == 0 || per_leaf > 16) && clock.is_up() {
                return;
            }
        }
    }

    /// Each move once, in random order, and from then on the one with the highest score.
    #[inline(always)]
    fn child(&mut self, parent: usize, moves: usize, dice: &mut Rng) -> usize {
        if self.nodes[parent].children == 0 {
            self.nodes[parent].children = self.nodes.len() as u32;
            self.nodes.extend((0..moves as u32).map(|index| Node { index, ..Node::default() }));
            self.stats.resize(self.nodes.len(), [0.0; 2]);
        }
        let Node { children, visits, .. } = self.nodes[parent];
        let children = children as usize..children as usize + moves;
        if self.nodes[children.end - 1].visits == 0 {
            let untried = children.start
                + self.nodes[children.clone()].partition_point(|child| child.visits > 0);
            self.nodes
                .swap(untried, untried + dice.u32(..(children.end - untried) as u32) as usize);
            return untried;
        }
        // The bits of a float are nearly its logarithm, and positive floats order as their bits do.
        let ln = ((visits as f32).to_bits() - 1f32.to_bits()) as f32
            * (std::f32::consts::LN_2 / (1 << 23) as f32);
        let curiosity = CURIOSITY * ln.sqrt();
        let score = |(index, [mean, doubt]): (u32, &[f32; 2])| {
            (mean + curiosity * doubt).to_bits() & !1023 | index
        };
        let best = (0..).zip(&self.stats[children.clone()]).map(score).fold(0, u32::max);
        children.start + (best & 1023) as usize
    }
}
