use std::time::Duration;

use inarow::{ErrorKind, Solver, Value};

use crate::proofs::proved;
use crate::{empty, game, limits};

fn saved(name: &str) -> (Vec<u8>, Value) {
    let mut file = Vec::new();
    let solution =
        Solver::new().solve_saving(&empty(name), &limits(1, 64), Duration::ZERO, |checkpoint| {
            file.clear();
            checkpoint.write_to(&mut file).unwrap();
        });
    (file, solution.value)
}

/// The proof shows that the facts mean what they meant when they were saved.
fn assert_resumes(name: &str, file: &[u8], value: Value) {
    let mut solver = Solver::new();
    solver.resume(&game(name), &limits(1, 64), file).unwrap();
    let solution = solver.solve(&empty(name), &limits(1, 64));
    let afresh = Solver::new().solve(&empty(name), &limits(1, 64));
    assert!(solution.value == value && solution.nodes < afresh.nodes, "{name}: {solution:?}");
    proved(&mut solver, &empty(name), 64);
}

#[test]
fn a_resumed_search_does_not_repeat_its_work() {
    for name in ["6x4:4", "7x7:5", "4x4:4+misere", "5x5:4+exact", "9x9:4"] {
        let (file, value) = saved(name);
        assert_resumes(name, &file, value);
    }
}

#[test]
fn a_checkpoint_of_version_1_still_resumes() {
    assert_resumes("5x5:4", include_bytes!("../stored/5x5-v1.checkpoint"), Value::Draw);
}

#[test]
fn a_damaged_checkpoint_is_refused_and_leaves_nothing_behind() {
    let (file, value) = saved("3x3:3");
    let mut solver = Solver::new();
    for place in 0..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 2;
        for damaged in [&changed[..], &file[..place]] {
            assert_eq!(
                solver.resume(&game("3x3:3"), &limits(1, 1), damaged).unwrap_err().kind(),
                ErrorKind::Stored
            );
            assert_eq!(solver.solve(&empty("3x3:3"), &limits(1, 1)).value, value);
        }
    }
}
