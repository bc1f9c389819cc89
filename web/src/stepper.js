// Minimax and alpha-beta, node by node.

import { ask } from "./api.js";
import { button, card, choice, fill, find, html, row } from "./dom.js";
import { change, where } from "./state.js";
import { drawTree } from "./tree.js";

/**
 * @typedef {import("./api.js").TreeNode} TreeNode
 * @typedef {{index: number, leaving: boolean}} Step
 */

const DEPTHS = [["", "to the end"], "1", "2", "3", "4", "5", "6"];
const HORIZONS = [
  ["undecided", "a draw"],
  ["optimist", "almost a win"],
  ["pessimist", "almost a loss"],
  ["lines", "its open lines"],
];

/**
 * A node with children is entered and later left. Any other is a single step.
 * @param {TreeNode[]} nodes
 */
function stepsOf(nodes) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {number[]} */
  const open = [];
  const leaveUpTo = (/** @type {number | null} */ parent) => {
    while (open.length > 0 && open.at(-1) !== parent) steps.push({ index: open.pop() ?? 0, leaving: true });
  };
  nodes.forEach((node, index) => {
    leaveUpTo(node.parent);
    const inner = nodes[index + 1]?.parent === index;
    steps.push({ index, leaving: !inner });
    if (inner) open.push(index);
  });
  leaveUpTo(null);
  return steps;
}

/**
 * @param {TreeNode[]} nodes
 * @param {Step} step
 */
function narrate(nodes, { index, leaving }) {
  const { cell, turn, bound, label, window, visits, status, parent } = nodes[index];
  const move = parent === null ? "At the root" : `After ${nodes[parent].turn} plays ${cell}`;
  const picks = turn === nodes[0].turn ? "highest" : "lowest";
  if (!leaving)
    return `${move}, ${turn} looks for the ${picks} score${window ? `, between α = ${window[0]} and β = ${window[1]}` : ""}.`;
  if (bound === "cut")
    return `${cell} is cut: the other side already has a choice that is at least as good for it, so play will not come here.`;
  if (status !== "playing") return `${move}, the game is over: ${label}.`;
  if (visits === 1) return `${move}, the search is at its horizon, and takes the board to be worth ${label}.`;
  const best = nodes.find((node) => node.parent === 0 && node.best);
  if (parent === null) return `The search is done: ${turn} plays ${best?.cell}, for ${label}.`;
  const below =
    nodes[index + 1]?.parent === index
      ? ""
      : `, after ${(visits - 1).toLocaleString("en")} positions that are not drawn`;
  return bound === "exact"
    ? `${move}, the ${picks} score is ${label}${below}.`
    : `${move}, the score is ${label}${below}. That bound is all that is needed.`;
}

/** @param {import("./learn.js").Lesson} lesson */
export async function search({ state, position, signal, lesson, board }) {
  lesson.append(
    row(
      choice("Depth", DEPTHS, state.depth, (depth) => change({ depth })),
      state.depth && choice("At the horizon, worth", HORIZONS, state.horizon, (horizon) => change({ horizon })),
    ),
  );
  const treeOf = (/** @type {string} */ name, /** @type {string | number | null} */ depth) =>
    ask(
      "tree",
      {
        ...where(state),
        time: 3,
        player: `${name}:ties=first,horizon=${state.horizon}${depth ? `,depth=${depth}` : ""}`,
      },
      signal,
    );
  const tree = await treeOf(state.method, state.depth);
  const [{ nodes }, steps] = [tree, stepsOf(tree.nodes)];
  const best = nodes.find((node) => node.parent === 0 && node.best);
  const summary = html(
    "p",
    { class: "speech" },
    `It visits ${tree.visits.toLocaleString("en")} positions${tree.horizon ? ` to depth ${tree.horizon}` : ""}, and plays ${best?.cell}.`,
  );
  lesson.append(summary);

  const picture = drawTree(nodes, position);
  const told = html("p", { class: "speech", id: "narration", "aria-live": "polite" });
  const slider = html("input", {
    type: "range",
    min: 0,
    max: steps.length - 1,
    "aria-label": "Step of the search",
    oninput: () => go(slider.valueAsNumber),
  });
  const runner = button("Run", () => (timer ? stop() : run()));
  let [at, timer] = [0, 0];
  const go = (/** @type {number} */ step) => {
    slider.valueAsNumber = at = Math.max(0, Math.min(step, steps.length - 1));
    const done = steps.slice(0, at + 1);
    const left = new Set(done.filter((step) => step.leaving).map((step) => step.index));
    picture.show(new Set(done.map((step) => step.index)), left, steps[at].index);
    fill(told, `Step ${at + 1} of ${steps.length}. ${narrate(nodes, steps[at])}`);
    const scored = nodes.filter((node, index) => node.parent === 0 && left.has(index));
    board({
      badges: new Map(
        scored.map(({ index, label }) => [index ?? 0, { text: label, kind: "number", spoken: `score ${label}` }]),
      ),
      ringed: left.has(0) ? [best?.index ?? -1] : [],
    });
    if (at === steps.length - 1) stop();
  };
  const stop = () => {
    clearInterval(timer);
    timer = 0;
    fill(runner, "Run");
  };
  const run = () => {
    if (at === steps.length - 1) go(0);
    timer = setInterval(() => go(at + 1), 700);
    fill(runner, "Pause");
  };
  signal.addEventListener("abort", stop);
  const controls = row(
    button("Back", () => go(at - 1)),
    button("Step", () => go(at + 1), { class: "primary" }),
    runner,
    button("Finish", () => go(steps.length)),
    slider,
  );
  const key = html(
    "p",
    { class: "soft" },
    `Scores are for ${position.turn}. A filled label is exact, a dashed one is only a bound, and the thick path is the best line.`,
  );
  fill(find("#below"), card("The search tree", controls, told, picture.element, key));
  go(0);
  // Minimax may not finish in time, and then there is nothing to compare with.
  const whole = state.method === "alphabeta" && (await treeOf("minimax", tree.horizon).catch(() => undefined));
  if (whole)
    summary.append(
      ` Minimax visits ${whole.visits.toLocaleString("en")}, so the cuts save ${(whole.visits - tree.visits).toLocaleString("en")}.`,
    );
}
