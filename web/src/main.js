// Draws the view that the address names, again whenever the address changes.

import { analyse } from "./analyse.js";
import { ask } from "./api.js";
import { showBoard } from "./board.js";
import { button, choice, fill, find, html, sentence } from "./dom.js";
import { learn } from "./learn.js";
import { play } from "./play.js";
import { FRESH, address, change, current, where } from "./state.js";

/**
 * What a view is given. The signal is aborted when the address changes, which ends its searches.
 * @typedef {object} Scene
 * @property {import("./state.js").State} state
 * @property {import("./api.js").Position} position
 * @property {AbortSignal} signal
 * @property {(work: Promise<unknown>) => void} attempt shows the error if the work fails
 * @property {(text: string) => void} say sets the line above the board
 * @property {(decoration?: import("./board.js").Decoration) => void} board
 */

const VIEWS = { play, analyse, learn };
const GAMES = [
  ["3x3:3", "Tic-tac-toe"],
  ["3x3:3+misere", "Misère: a line loses"],
  ["4x4:4", "4×4, four in a row"],
  ["6x5:4", "6×5, four in a row"],
  ["7x7:5", "7×7, five in a row"],
  ["3x3x3:3", "3×3×3"],
  ["4x4x4:4", "Qubic, 4×4×4"],
  ["15x15:5", "Gomoku"],
  ["15x15:5+exact", "Gomoku, exactly five"],
  ["other", "Another game…"],
];

let running = new AbortController();

/** @param {string} game */
async function startGame(game) {
  change({ ...FRESH, score: "0,0,0", game: (await ask("position", { game })).game });
}

/** @param {Promise<unknown>} work */
function attempt(work) {
  work.catch((error) => error.name !== "AbortError" && fill(find("#error"), sentence(error.message)));
}

function askForGame() {
  const input = html("input", {
    "aria-label": "Game, such as 7x6:4 or 3x3x3x3:3+misere",
    placeholder: "7x6:4",
    size: 12,
    required: true,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(startGame(input.value));
  };
  find("#games").append(html("form", { onsubmit }, input, html("button", {}, "Start")));
  input.focus();
}

async function draw() {
  running.abort();
  running = new AbortController();
  const [{ signal }, state] = [running, current()];
  const [name, view] = Object.entries(VIEWS).find(([name]) => name === state.view) ?? ["play", play];
  const link = (/** @type {string} */ view) =>
    html(
      "a",
      { href: address(view === "play" ? { view, at: "" } : { view }), "aria-current": view === name && "page" },
      view,
    );
  fill(find("nav"), ...Object.keys(VIEWS).map(link));
  fill(
    find("#games"),
    choice("Game", GAMES, state.game, (game) => (game === "other" ? askForGame() : attempt(startGame(game)))),
  );
  fill(find("#error"));
  document.body.dataset.view = name;
  // Until the new position is drawn, a click would be a move in the old one.
  find("#board").dataset.stale = "true";

  const position = await ask("position", where(state), signal).catch((error) => {
    if (!signal.aborted)
      fill(
        find("#panel"),
        button("Start afresh", () => (location.hash = ""), { class: "primary" }),
      );
    throw error;
  });
  if (name !== "learn") fill(find("#below"));
  const say = (/** @type {string} */ text) =>
    void (find("#status").textContent !== text && fill(find("#status"), text));
  await view({
    state,
    position,
    signal,
    attempt,
    say,
    board: (decoration) => showBoard(find("#board"), position, decoration),
  });
}

const root = document.documentElement;
root.dataset.theme = localStorage.getItem("theme") ?? "";
find("#theme").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (root.dataset.theme = dark ? "light" : "dark"));
});
addEventListener("hashchange", () => attempt(draw()));
attempt(draw());
