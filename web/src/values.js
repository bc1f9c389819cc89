// Showing what an analysis says. What is proved is a filled label, and an estimate never is.

import { button, html, sentence } from "./dom.js";

/** @typedef {import("./api.js").Report} Report */

/** On a large board, only the best few estimates are worth their space. */
const MOST_ESTIMATES = 12;
const MOST_LISTED = 9;

/**
 * @param {Pick<Report, "value" | "plies" | "score">} report
 * @returns {import("./board.js").Badge}
 */
function badge({ value, plies, score }) {
  if (value === "unknown") {
    const estimate = Math.trunc((score ?? 0) * 100);
    return {
      text: `${estimate > 0 ? "+" : ""}${estimate}?`,
      kind: "estimate",
      spoken: `not proved, estimate ${estimate}`,
    };
  }
  return {
    text: { win: "W", draw: "=", loss: "L" }[value] + (plies ?? ""),
    kind: value,
    spoken: plies ? `${value} in ${plies}` : value,
  };
}

/** @param {import("./board.js").Badge} shown */
function label({ text, kind, spoken }) {
  return html("span", { class: `badge ${kind}`, role: "img", "aria-label": spoken }, text);
}

/** @param {string[]} line A move and those that are expected after it. */
export function expected(line) {
  return line.length > 1 ? `; then perhaps ${line.slice(1, 7).join(" ")}` : "";
}

/** The moves, the best first. @param {import("./api.js").Analysis} analysis */
function ranked({ moves, ranking }) {
  const byIndex = new Map(moves.map((report) => [report.index, report]));
  return ranking.flatMap((index) => byIndex.get(index) ?? []);
}

/** @param {import("./api.js").Analysis} analysis */
export function badges(analysis) {
  let estimates = analysis.moves.length > 64 ? MOST_ESTIMATES : Infinity;
  const shown = ranked(analysis).filter((report) => report.value !== "unknown" || estimates-- > 0);
  return new Map(shown.map((report) => [report.index, badge(report)]));
}

/**
 * @param {import("./api.js").Analysis} analysis
 * @param {(index: number) => void} choose
 */
export function list(analysis, choose) {
  const item = (/** @type {Report} */ report) =>
    html(
      "li",
      {},
      button(report.cell, () => choose(report.index), { id: `try-${report.cell}` }),
      label(badge(report)),
      html("span", {}, sentence(report.reason + expected(report.line))),
    );
  return html("ul", { class: "reports" }, ...ranked(analysis).slice(0, MOST_LISTED).map(item));
}

export function legend() {
  const entry = (
    /** @type {Report["value"]} */ value,
    /** @type {number | null} */ plies,
    /** @type {string} */ text,
  ) => html("span", {}, label(badge({ value, plies, score: 0.12 })), text);
  return html(
    "p",
    { class: "legend soft" },
    entry("win", 3, "wins in 3 plies"),
    entry("draw", null, "draws"),
    entry("loss", 4, "loses in 4"),
    entry("unknown", null, "a guess, from -99 to 99"),
  );
}

/**
 * @param {import("./api.js").Analysis} analysis
 * @param {string} turn
 */
export function verdict(analysis, turn) {
  const plies = analysis.moves.find((report) => report.cell === analysis.best)?.plies;
  // A move whose value is unknown may win sooner than the best that is known, but not at once.
  const settled = analysis.moves.every((report) => report.value !== "unknown");
  const length = plies && (settled || plies <= 3) ? ` in ${plies} ${plies === 1 ? "ply" : "plies"}` : "";
  return `${turn} to move${{ win: ` wins${length}`, loss: ` loses${length}`, draw: ": a draw", unknown: ": not proved" }[analysis.value]}.`;
}
