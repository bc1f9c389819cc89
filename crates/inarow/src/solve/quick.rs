// TEMPORARY
use super::{bits::*, board::*, expand::*, grid::*, table::*, tree::*, tune::*};
use crate::*;
pub fn quick(pos: &Position, attacker: Side, mb: bool, secs: f64) -> (Option<bool>, u64, u64, f64) {
    init();
    if Tiny::fits(pos.game()) { go::<Tiny>(pos, attacker, mb, secs) } else { go::<Small>(pos, attacker, mb, secs) }
}
fn go<W: Width>(pos: &Position, attacker: Side, mb: bool, secs: f64) -> (Option<bool>, u64, u64, f64) {
    let t = std::time::Instant::now();
    let grid = Grid::<W>::new(pos.game());
    let table = Table::new(1 << 30);
    let mut w = Worker::new(&grid, &table);
    let mut b = Board::new(&grid, pos, attacker);
    if mb { *b.needs_mut(DEFENDER) = Needs::NONE }
    let mut node = Node::new(0, [1.0; 2]);
    while t.elapsed().as_secs_f64() < secs {
        let shift = Shift { until: w.work() + 5000, patience: p(11) };
        if let Some(v) = search(&mut w, &b, &mut node, [f32::INFINITY; 2], shift) {
            return (Some(v.winner() == ATTACKER), w.nodes, w.threats.steps, t.elapsed().as_secs_f64());
        }
    }
    (None, w.nodes, w.threats.steps, secs)
}
