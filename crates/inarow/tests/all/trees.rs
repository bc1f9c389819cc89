use inarow::{Bound, Player, SearchTree};

use crate::{empty, limits, position};

fn tree(name: &str, board: &str, depth: usize, nodes: usize) -> SearchTree {
    name.parse::<Player>()
        .unwrap()
        .tree(&position("", board), depth, nodes, &limits(1, 64))
        .unwrap()
}

#[test]
fn what_alphabeta_says_of_each_node_is_true_of_minimax() {
    for keys in ["ties=first", "quick=true", "depth=3,horizon=lines,ties=random"] {
        let [whole, pruned] = ["minimax", "alphabeta"]
            .map(|name| tree(&format!("{name}:{keys}"), "X../.O./..X", 9, 5000));
        for node in &pruned.nodes {
            let value = whole.nodes.iter().find(|it| it.moves == node.moves).unwrap().score;
            let holds = [
                (Bound::Exact, value == node.score),
                (Bound::AtMost, value <= node.score),
                (Bound::AtLeast, value >= node.score),
                (Bound::Cut, node.visits == 0),
            ];
            assert!(holds.contains(&(node.bound, true)), "{node:?}");
        }
        let visited = pruned.nodes.iter().filter(|node| node.bound != Bound::Cut).count();
        assert!(visited as u64 == pruned.nodes[0].visits && visited < whole.nodes.len());
        let line: Vec<_> = pruned.nodes.iter().filter(|node| node.best).collect();
        assert_eq!(
            (line[line.len() - 1].visits, line[line.len() - 1].moves.len()),
            (1, line.len() - 1)
        );
    }
}

#[test]
fn a_tree_has_whole_levels_within_its_limits() {
    let sizes = [(1, 999), (9, 81), (9, 82)]
        .map(|(depth, nodes)| tree("minimax", ".../.../...", depth, nodes).nodes.len());
    assert_eq!(sizes, [10, 10, 82]);
    assert_eq!(tree("alphabeta:ties=first", ".../.../...", 1, 99).nodes[0].visits, 18_297);
    let large = "alphabeta"
        .parse::<Player>()
        .unwrap()
        .tree(&empty("gomoku"), 9, 500, &limits(1, 64))
        .unwrap();
    assert_eq!((large.nodes.len(), large.horizon), (226, Some(1)));
}
