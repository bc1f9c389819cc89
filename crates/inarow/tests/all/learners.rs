use inarow::{ErrorKind, Learner, Method, Player, Position, Side};

use crate::{empty, game, limits, reader};

fn trained(method: Method, opponent: Option<&str>, games: u64, seed: u64) -> Learner {
    let (mut learner, mut opponent) = (
        Learner::new(method, &game("3x3:3")).unwrap(),
        opponent.map(|name| name.parse::<Player>().unwrap()),
    );
    learner.train(opponent.as_mut(), games, seed, &limits(1, 64)).unwrap();
    learner
}

#[test]
fn q_learning_becomes_unbeatable_by_self_play() {
    for seed in 0..3 {
        assert_eq!(trained(Method::Q, None, 100_000, seed).exploitability(), Some([0.0; 2]));
    }
}

#[test]
fn both_learners_improve_against_a_player() {
    for method in [Method::Menace, Method::Q] {
        let chance_of_losing = |games| {
            let mut players = [
                trained(method, Some("rules"), games, 1).into_player("it"),
                "rules".parse().unwrap(),
            ];
            inarow::odds(&empty("3x3:3"), &mut players, 1, &limits(1, 64)).unwrap()[2]
        };
        assert!(chance_of_losing(5000) < chance_of_losing(0) / 10.0, "{method}");
    }
}

#[test]
fn menace_gains_and_loses_beads_by_its_rule() {
    let beads = |learner: &Learner, position: &Position| {
        learner.weights(position).iter().map(|it| it.1).collect::<Vec<_>>()
    };
    for (moves, centre) in
        [("b2 a1 b1 a2 b3", 7.0), ("b2 a1 c3 c1 b1 b3 a2 c2 a3", 5.0), ("b2 a1 c3 b1 a2 c1", 3.0)]
    {
        let mut learner = trained(Method::Menace, None, 0, 1);
        learner.learn(&reader("").moves(moves).unwrap(), Some(Side::X));
        assert_eq!(
            beads(&learner, &empty("3x3:3")),
            [4.0, 4.0, 4.0, 4.0, centre, 4.0, 4.0, 4.0, 4.0]
        );
    }
    // Its fourth turn has one bead for each move, and a box that runs out is filled again.
    let (mut learner, start) = (trained(Method::Menace, None, 0, 1), "a3 a1 b1 b2 c2 c1");
    for ending in ["a2 c3", "b3 c3", "a2 c3"] {
        learner.learn(&reader("").moves(&format!("{start} {ending}")).unwrap(), Some(Side::X));
    }
    assert_eq!(beads(&learner, reader("").moves(start).unwrap().position()), [0.0, 0.0, 1.0]);
}

#[test]
fn menace_needs_304_boxes_to_move_first() {
    let mut learner = trained(Method::Menace, None, 0, 1);
    let contest = inarow::Match::new(&game("3x3:3"), 20_000);
    contest
        .play(
            2,
            |_| "random".parse(),
            &limits(1, 1),
            |played| learner.learn(&played.record, Some(Side::X)),
        )
        .unwrap();
    assert_eq!(learner.boxes(), 304);
}

#[test]
fn training_in_parts_through_a_file_equals_training_at_once() {
    for method in [Method::Menace, Method::Q] {
        let mut file = Vec::new();
        trained(method, None, 300, 2).write_to(&mut file).unwrap();
        let mut resumed = Learner::from_bytes(&file).unwrap();
        resumed.train(None, 200, 2, &limits(1, 64)).unwrap();
        assert_eq!(resumed, trained(method, None, 500, 2));
        assert_eq!(
            Learner::from_bytes(&file[..file.len() - 44]).unwrap_err().kind(),
            ErrorKind::Stored
        );
    }
}

#[test]
fn learners_of_version_1_still_open() {
    let q = Learner::from_bytes(include_bytes!("../stored/q-v1.learner")).unwrap();
    assert_eq!((q.method(), q.games(), q.exploitability()), (Method::Q, 100_000, Some([0.0; 2])));
    let menace = Learner::from_bytes(include_bytes!("../stored/menace-v1.learner")).unwrap();
    assert_eq!((menace.method(), menace.games()), (Method::Menace, 20));
    assert!(menace.weights(&empty("3x3:3")).iter().any(|beads| beads.1 > 4.0));
}
