//! `inarow tree`.

mod svg;

use anyhow::Result;
use inarow::{Bound, Player, Position, SearchTree, TreeNode};
use serde_json::json;

use crate::args::{TreeArgs, TreeFormat};
use crate::output::{counted, say};
use crate::{files, picture, watch};

pub fn run(args: &TreeArgs) -> Result<()> {
    let (given, limits, player) =
        (args.position.read()?, args.budget.limits(), args.player.parse::<Player>()?);
    let depth = args.depth.map_or(usize::MAX, usize::from);
    let most = args.nodes.map_or(
        if args.depth.is_some() {
            crate::args::MOST_NODES as usize
        } else {
            150.max(given.position().moves().count() + 1)
        },
        |it| it as usize,
    );
    let tree = watch::with_progress(&limits.monitor, || {
        player.tree(given.position(), depth, most, &limits)
    })?;
    let by_name = args
        .out
        .as_ref()
        .and_then(|path| clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok());
    let drawing = match args.format.or(args.json.json.then_some(TreeFormat::Json)).or(by_name) {
        None | Some(TreeFormat::Text) => {
            format!("{}\n{}\n\n{}", picture::as_read(&given), summary(&tree, &player), text(&tree))
        }
        Some(TreeFormat::Dot) => dot(&tree),
        Some(TreeFormat::Svg) => svg::draw(&tree, &summary(&tree, &player)),
        Some(TreeFormat::Json) => fields(&tree).to_string(),
    };
    match &args.out {
        Some(path) => files::write(path, &(drawing + "\n"))?,
        None => say!("{drawing}"),
    }
    Ok(())
}

fn summary(tree: &SearchTree, player: &Player) -> String {
    let horizon = tree
        .horizon
        .map(|plies| format!(", looking {} ahead", counted(plies as u64, "ply", "plies")))
        .unwrap_or_default();
    let visits = counted(tree.nodes[0].visits, "position", "positions");
    format!("{player} visits {visits}{horizon}. Scores are for {}.", tree.position.turn())
}

fn position_at(tree: &SearchTree, node: &TreeNode) -> Position {
    let mut position = tree.position.clone();
    node.moves
        .iter()
        .for_each(|&cell| position.play(cell).expect("a search makes only legal moves"));
    position
}

/// For each node, the index of its parent. The root's is its own.
fn parents(tree: &SearchTree) -> Vec<usize> {
    let mut line = Vec::new();
    let parent = |(index, node): (usize, &TreeNode)| {
        line.truncate(node.moves.len());
        line.push(index);
        line[node.moves.len().saturating_sub(1)]
    };
    tree.nodes.iter().enumerate().map(parent).collect()
}

/// Whether the search went on below a node, further than the tree does.
fn is_folded(tree: &SearchTree, index: usize) -> bool {
    let node = &tree.nodes[index];
    node.visits > 1
        && tree.nodes.get(index + 1).is_none_or(|next| next.moves.len() <= node.moves.len())
}

fn value(node: &TreeNode) -> String {
    match node.bound {
        Bound::Exact => node.label.clone(),
        Bound::AtLeast => format!("≥{}", node.label),
        Bound::AtMost => format!("≤{}", node.label),
        _ => "cut".into(),
    }
}

fn text(tree: &SearchTree) -> String {
    let (parents, game) = (parents(tree), tree.position.game());
    let mut last_child = vec![0; parents.len()];
    parents.iter().enumerate().for_each(|(index, &parent)| last_child[parent] = index);
    let (mut text, mut stems) = (format!("{}\n", value(&tree.nodes[0])), Vec::new());
    for (index, node) in tree.nodes.iter().enumerate().skip(1) {
        let (is_last, position) = (last_child[parents[index]] == index, position_at(tree, node));
        stems.truncate(node.moves.len() - 1);
        let cell = game.cell_name(node.moves[node.moves.len() - 1]);
        text += &format!(
            "{}{} {} {cell}  {}",
            stems.concat(),
            if is_last { "└─" } else { "├─" },
            !position.turn(),
            value(node)
        );
        text += if node.best { " *" } else { "" };
        if position.moves().next().is_none() && node.bound != Bound::Cut {
            text += &format!("  ({})", crate::output::standing(&position));
        } else if is_folded(tree, index) {
            text += &format!("  ({} more below)", crate::output::grouped(node.visits - 1));
        }
        text.push('\n');
        stems.push(if is_last { "   " } else { "│  " });
    }
    text + "\n* is the best line. ≤ and ≥ are bounds, and a cut branch is never visited."
}

fn dot(tree: &SearchTree) -> String {
    let mut text = String::from(
        "digraph search {\n  ordering=out;\n  node [shape=box, fontname=\"monospace\"];\n",
    );
    for (index, (node, parent)) in tree.nodes.iter().zip(parents(tree)).enumerate() {
        let style = match node.bound {
            Bound::Exact if node.best => "style=bold",
            Bound::Exact => "style=solid",
            Bound::Cut => "style=dotted, color=gray50, fontcolor=gray50",
            _ => "style=dashed",
        };
        let board = position_at(tree, node).to_string().replace('/', "\\n");
        text += &format!("  n{index} [label=\"{board}\\n{}\", {style}];\n", value(node));
        if let Some(&cell) = node.moves.last() {
            text += &format!(
                "  n{parent} -> n{index} [label=\"{}\", {style}];\n",
                tree.position.game().cell_name(cell)
            );
        }
    }
    text + "}"
}

/// The nodes are a flat list in the order of the search, each with the index of its parent.
pub fn fields(tree: &SearchTree) -> serde_json::Value {
    let game = tree.position.game();
    let node = |(index, (node, parent)): (usize, (&TreeNode, usize))| {
        let position = position_at(tree, node);
        let bound =
            [(Bound::Exact, "exact"), (Bound::AtLeast, "at_least"), (Bound::AtMost, "at_most")]
                .into_iter()
                .find(|it| it.0 == node.bound);
        json!({
            "parent": (index > 0).then_some(parent),
            "cell": node.moves.last().map(|&cell| game.cell_name(cell)),
            "index": node.moves.last(),
            "board": position.to_string(),
            "turn": position.turn().to_string(),
            "status": position.status().to_string(),
            "bound": bound.map_or("cut", |it| it.1),
            "score": bound.map(|_| node.score),
            "label": value(node),
            "window": node.window,
            "visits": node.visits,
            "best": node.best,
        })
    };
    let nodes: Vec<_> = tree.nodes.iter().zip(parents(tree)).enumerate().map(node).collect();
    json!({"game": game.to_string(), "horizon": tree.horizon, "visits": tree.nodes[0].visits, "nodes": nodes})
}
