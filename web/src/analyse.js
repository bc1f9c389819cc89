// Analyse: every move's value, for a position that is played out, pasted or set up.

import { ask } from "./api.js";
import { standing } from "./board.js";
import { button, card, choice, fill, find, html, row } from "./dom.js";
import { gameCard, retry, retrying } from "./review.js";
import { FRESH, change, play, where } from "./state.js";
import { badges, legend, list, verdict } from "./values.js";

/** The seconds of each round. The server keeps what it has proved, so the values fill in. */
const ROUNDS = [0.1, 0.5, 2, 8];

/** What has been typed outlives a redraw. */
const pasted = html("textarea", { id: "pasted", rows: 3, spellcheck: "false", placeholder: "XO./.X./..O" });
/** The board on which X was taken to be the one to move. */
let assumed = "";

/**
 * @param {string} text
 * @param {{game: string, turn?: string}} known
 */
async function open(text, known) {
  const { game, board, turn, moves, turn_assumed } = await ask("read", { text, ...known });
  assumed = turn_assumed && board ? board : "";
  change({ game, board: board ?? "", first: turn, moves: moves.join(), at: "" });
}

/** @param {import("./main.js").Scene} scene */
function setUp({ state, position, attempt, say, board }) {
  const marks = [...position.marks];
  let turn = "";
  const choose = (/** @type {number} */ index) => {
    marks[index] = marks[index] === "X" ? "O" : marks[index] ? null : "X";
    board({ choose, marks, editing: true });
  };
  const done = () =>
    attempt(open(marks.map((mark) => mark ?? ".").join(""), { game: state.game, turn: turn || undefined }));
  say("Set up a position.");
  board({ choose, marks, editing: true });
  const turns = choice("To move", [["", "by the count of marks"], "X", "O"], turn, (side) => (turn = side));
  const help = html("p", {}, "Each click turns a cell to X, then to O, then empty.");
  fill(
    find("#panel"),
    card(
      "Set up",
      help,
      row(turns),
      row(button("Done", done, { class: "primary", id: "set-up" }), button("Cancel", change)),
    ),
  );
}

/** @param {import("./main.js").Scene} scene */
export async function analyse(scene) {
  const { state, position, attempt, say, board } = scene;
  if (retrying(state)) return retry(scene);
  const editing = new AbortController();
  const signal = AbortSignal.any([scene.signal, editing.signal]);
  const choose = (/** @type {number} */ index) => play(state, position.names[index]);
  const edit = () => {
    editing.abort();
    setUp(scene);
  };
  const [values, over] = [html("div"), position.status !== "playing"];
  const guessed = assumed !== "" && assumed === state.board && !state.moves;
  fill(
    find("#panel"),
    state.moves && gameCard({ ...scene, signal }),
    !over && card(`Moves for ${position.turn}`, values, legend()),
    card(
      "Another position",
      guessed &&
        html(
          "p",
          {},
          "The counts are equal, so X is taken to move. ",
          button("Let O move", () => change({ first: state.first === "X" ? "O" : "X" }), {
            enabled: state.first === "X",
          }),
        ),
      html("label", { for: "pasted" }, "Paste a board, a list of moves or a saved game"),
      pasted,
      row(
        button("Read", () => attempt(open(pasted.value, { game: state.game }))),
        button("Set up", edit, { id: "set-up" }),
        button("Clear board", () => change(FRESH)),
      ),
    ),
  );
  board({ choose });
  say(standing(position));
  for (const time of over ? [] : ROUNDS) {
    const analysis = await ask("analyze", { ...where(state), time }, signal);
    const complete = analysis.moves.every((report) => report.value === "draw" || report.plies);
    board({ choose, badges: badges(analysis) });
    fill(values, list(analysis, choose));
    say(verdict(analysis, position.turn) + (complete || time === ROUNDS.at(-1) ? "" : " Searching…"));
    if (complete) break;
  }
}
