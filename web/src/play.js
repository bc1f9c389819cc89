// Play: against any built-in player, or between two people.

import { ask } from "./api.js";
import { glyph, standing } from "./board.js";
import { button, card, choice, fill, find, html, row, sentence } from "./dom.js";
import { FRESH, address, change, play as makeMove, where } from "./state.js";

const PERSON = "person";
const ENDINGS = ["x_won", "draw", "o_won"];
/** A reply that comes at once is hard to follow. */
const PAUSE = 300;

/** @type {import("./api.js").PlayerKind[] | undefined} */
let kinds;
/** The computer's last move, and the moves up to it. */
let last = { moves: "", text: "" };

/**
 * The key that sets a player's strength.
 * @param {string} name
 */
function levelKey(name) {
  return kinds?.find((kind) => kind.name === name)?.keys.find((key) => key === "level" || key === "depth");
}

/** @param {import("./state.js").State} state */
function settings(state) {
  const key = levelKey(state.opponent);
  const restart = (/** @type {Partial<typeof state>} */ changes) => change({ ...FRESH, score: "0,0,0", ...changes });
  const opponents = [...(kinds ?? []).map((kind) => kind.name), [PERSON, "another person"]];
  const levels = [...Array(10).keys()].map((level) => String(level + 1));
  return card(
    "Players",
    row(
      choice("Opponent", opponents, state.opponent, (opponent) =>
        change({ opponent, level: levelKey(opponent) === "depth" ? "3" : "10" }),
      ),
      key && choice(key === "depth" ? "Depth" : "Level", levels, state.level, (level) => change({ level })),
    ),
    html(
      "p",
      { class: "soft" },
      sentence(kinds?.find((kind) => kind.name === state.opponent)?.summary ?? "Take turns on this screen"),
    ),
    row(
      state.opponent !== PERSON && choice("You play", ["X", "O"], state.you, (you) => restart({ you })),
      choice("Starts", ["X", "O"], state.first, (first) => restart({ first })),
    ),
  );
}

/** @param {import("./main.js").Scene} scene */
export async function play({ state, position, signal, attempt, say, board }) {
  kinds ??= (await ask("players", {}, signal)).players;
  const [here, over, alone] = [where(state), position.status !== "playing", state.opponent !== PERSON];
  const yours = !alone || position.turn === state.you;
  const choose = yours ? (/** @type {number} */ index) => makeMove(state, position.names[index]) : undefined;
  const earlier = state.score.split(",");
  const score = ENDINGS.map((ending, index) => (Number(earlier[index]) || 0) + Number(ending === position.status));
  const name = (/** @type {string} */ side) =>
    !alone ? `Wins for ${side}` : side === state.you ? "You" : state.opponent;
  const tally = (/** @type {number} */ count, /** @type {import("./dom.js").Child[]} */ ...label) =>
    html("div", {}, html("strong", {}, count), html("span", {}, ...label));

  const said = html("p", { class: "speech", "aria-live": "polite" });
  const hint = async () => {
    fill(said, "Looking for a hint…");
    const { moves, ranking } = await ask("analyze", here, signal);
    const best = moves.find((report) => report.index === ranking[0]);
    if (best) fill(said, sentence(`Hint: ${best.cell}, ${best.reason}`));
    board({ choose, ringed: ranking.slice(0, 1) });
  };
  const steps = alone && yours ? 2 : 1;
  fill(
    find("#panel"),
    card(
      "Score",
      html(
        "div",
        { class: "score" },
        tally(score[0], glyph("X"), name("X")),
        tally(score[1], "Draws"),
        tally(score[2], glyph("O"), name("O")),
      ),
      said,
      row(
        button("New game", () => change({ ...FRESH, score: score.join() }), { class: over ? "primary" : "" }),
        button("Undo", () => change({ moves: here.moves.slice(0, -steps).join(), at: "" }), {
          enabled: here.moves.length >= steps,
        }),
        over
          ? html("a", { class: "button", href: address({ view: "analyse" }) }, "Review")
          : button("Hint", () => attempt(hint()), { enabled: yours }),
      ),
    ),
    settings(state),
  );
  board({ choose });
  const reply = last.moves === state.moves && last.text;
  // A live region is announced only for what changes after it is on the page.
  requestAnimationFrame(() => said.hasChildNodes() || fill(said, reply));
  const won = position.status === `${state.you.toLowerCase()}_won`;
  say(
    !alone
      ? standing(position)
      : won
        ? "You win!"
        : over
          ? standing(position)
          : yours
            ? `Your move, as ${state.you}.`
            : `${state.opponent} is thinking…`,
  );
  if (over || yours) return;

  const key = levelKey(state.opponent);
  const player = key ? `${state.opponent}:${key}=${state.level}` : state.opponent;
  const thinking = ask("move", { ...here, player, seed: Math.floor(Math.random() * 1e9) }, signal).catch((error) => {
    if (!signal.aborted) say(`${state.opponent} cannot move.`);
    throw error;
  });
  const [{ cell, reason }] = await Promise.all([thinking, new Promise((done) => setTimeout(done, PAUSE))]);
  signal.throwIfAborted();
  last = { moves: [...here.moves, cell].join(), text: sentence(`${position.turn} played ${cell}: ${reason}`) };
  makeMove(state, cell);
}
