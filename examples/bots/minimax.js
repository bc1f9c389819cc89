// The usual JavaScript shape: a flat array whose empty cells hold their index, and a result with an index.
//     inarow audit examples/bots/minimax.js

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/**
 * @param {(string | number)[]} board
 * @param {string} player
 * @returns {{index: number, score: number}}
 */
function minimax(board, player) {
  const cells = board.filter((cell) => typeof cell === "number");
  let best = { index: -1, score: cells.length > 0 ? -Infinity : 0 };
  for (const index of cells) {
    board[index] = player;
    const won = LINES.some((line) => line.every((cell) => board[cell] === player));
    const score = won ? cells.length : -minimax(board, player === "X" ? "O" : "X").score;
    board[index] = index;
    if (score > best.score) best = { index, score };
  }
  return best;
}

module.exports = { minimax };
