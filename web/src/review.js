// Stepping through a game, seeing where it turned, and trying that move again.

import { ask } from "./api.js";
import { button, card, fill, find, html, row, sentence } from "./dom.js";
import { allMoves, change, where } from "./state.js";
import { expected } from "./values.js";

/** @type {Record<string, string>} */
const SIGNS = { blunder: "??", slow_win: "?", early_surrender: "?" };

/** @type {{game: string, review: import("./api.js").Review} | undefined} */
let known;
/** @type {number | undefined} The index of the move that is being tried again. */
let retried;

/** @param {import("./state.js").State} state */
function whole(state) {
  return where({ ...state, at: "" });
}

/** @param {import("./state.js").State} state */
function reviewOf(state) {
  return known?.game === JSON.stringify(whole(state)) ? known.review : undefined;
}

/** @param {import("./state.js").State} state */
export function retrying(state) {
  if (!reviewOf(state) || String(retried) !== state.at) retried = undefined;
  return retried !== undefined;
}

/** @param {import("./main.js").Scene} scene */
export function gameCard({ state, signal, attempt }) {
  const [moves, at, body] = [allMoves(state), where(state).moves.length, html("div")];
  const step = (/** @type {string} */ text, /** @type {string} */ name, /** @type {number} */ to) =>
    button(text, () => change({ at: String(to) }), {
      "aria-label": name,
      enabled: to !== at && to >= 0 && to <= moves.length,
    });
  const draw = () => {
    const review = reviewOf(state);
    const move = (/** @type {string} */ cell, /** @type {number} */ index) => {
      const verdict = review?.moves[index].verdict ?? "";
      const attributes = {
        id: `move-${index}`,
        class: verdict,
        "aria-current": index + 1 === at && "step",
        title: verdict.replace("_", " "),
      };
      return button(
        `${index + 1}. ${cell}${SIGNS[verdict] ?? ""}`,
        () => change({ at: String(index + 1) }),
        attributes,
      );
    };
    fill(
      body,
      html("div", { class: "moves" }, ...moves.map(move)),
      review && estimate(review.moves[at - 1]),
      review ? turningPoint(review, at) : html("p", { class: "soft" }, "Looking for mistakes…"),
    );
  };
  const fetch = async () => {
    const review = await ask("review", { ...whole(state), time: Math.min(moves.length / 2, 10) }, signal);
    known = { game: JSON.stringify(whole(state)), review };
    draw();
  };
  draw();
  if (!reviewOf(state)) attempt(fetch());
  return card(
    "The game",
    row(
      step("«", "First position", 0),
      step("‹", "Back", at - 1),
      step("›", "Forward", at + 1),
      step("»", "Last position", moves.length),
    ),
    body,
  );
}

/**
 * What the search makes of a move whose value is not proved.
 * @param {import("./api.js").Reviewed | undefined} move
 */
function estimate(move) {
  if (!move || move.score === null) return false;
  const { side, cell, score, line, line_score } = move;
  const guess = (/** @type {number} */ chances) => `${chances > 0 ? "+" : ""}${Math.trunc(chances * 100)}`;
  const other = line_score !== null && line[0] !== cell ? `, and ${line[0]} at ${guess(line_score)}` : "";
  return html("p", { class: "soft" }, `The engine puts ${side}'s ${cell} at ${guess(score)}${other}${expected(line)}.`);
}

/**
 * The mistake that was just made, or else the one with which the game turned. The answer is not given away.
 * @param {import("./api.js").Review} review
 * @param {number} at
 */
function turningPoint({ moves, turning_point }, at) {
  const index = moves[at - 1]?.better ? at - 1 : turning_point;
  if (index === null)
    return html(
      "p",
      {},
      moves.some((move) => move.verdict === "unknown") ? "No blunder was proved." : "Neither side gave anything away.",
    );
  const { side, cell, verdict, before, after, better } = moves[index];
  if (!better)
    return html("p", {}, `From move ${index + 1} on, ${side} is proved to be lost. Before it, the value is not known.`);
  const what =
    verdict === "blunder"
      ? `took it from a ${before} to a ${after}`
      : verdict === "slow_win"
        ? "put off the win"
        : "lost sooner than it had to";
  const again = () => change({ at: String((retried = index)) });
  const lead = index === turning_point ? "The game turned at move" : "At move";
  return html(
    "div",
    { class: "speech" },
    html("p", {}, `${lead} ${index + 1}: ${side}'s ${cell} ${what}.`),
    button("Try that move again", again, { class: "primary", id: "retry" }),
  );
}

/**
 * The position before a mistake, with no values, until a better move is found or asked for.
 * @param {import("./main.js").Scene} scene
 */
export function retry({ state, position, signal, attempt, say, board }) {
  const mistake = reviewOf(state)?.moves[retried ?? 0];
  if (!mistake) return;
  const badges = new Map([[mistake.index, { text: "?", kind: "loss", spoken: "played in the game" }]]);
  const said = html(
    "p",
    { class: "speech", "aria-live": "polite" },
    `${mistake.side} played ${mistake.cell} here. Find a better move.`,
  );
  const leave = () => {
    retried = undefined;
    change();
  };
  const reveal = () => {
    fill(said, sentence(`The answer is ${mistake.better}: ${mistake.better_reason}`));
    board({ choose, badges, ringed: [position.names.indexOf(mistake.better ?? "")] });
  };
  const judge = async (/** @type {number} */ index) => {
    const { moves, ranking } = await ask("analyze", { ...where(state), time: 3 }, signal);
    const [tried, best] = [index, ranking[0]].map((cell) => moves.find((report) => report.index === cell));
    if (!tried) return;
    const keeps = tried.value === mistake.before && (mistake.verdict === "blunder" || tried.plies === best?.plies);
    const right = keeps || tried.cell === mistake.better;
    const [text, kind, lead] = right
      ? ["✓", "win", "Right!"]
      : tried.value === "unknown"
        ? ["~", "estimate", "Not sure."]
        : ["✗", "loss", "Not that one."];
    fill(said, sentence(`${lead} ${tried.cell}: ${tried.reason}`));
    board({ choose, badges: badges.set(index, { text, kind, spoken: lead }) });
  };
  const choose = (/** @type {number} */ index) => attempt(judge(index));
  say(`${position.turn} to move: find a better move.`);
  board({ choose, badges });
  fill(
    find("#panel"),
    card("Try again", said, row(button("Show the answer", reveal), button("Back to the game", leave, { id: "retry" }))),
  );
}
