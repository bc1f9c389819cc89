"""A minimax bot with two bugs. docs/fix-a-bot.md finds and fixes them."""

from __future__ import annotations

Board = list[list["str | None"]]
Cell = tuple[int, int]

LINES = [[(row, column) for column in range(3)] for row in range(3)]
LINES += [[(row, column) for row in range(3)] for column in range(3)]
LINES += [[(step, step) for step in range(3)]]


def winner(board: Board) -> str | None:
    for (a, b), (c, d), (e, f) in LINES:
        if board[a][b] and board[a][b] == board[c][d] == board[e][f]:
            return board[a][b]
    return None


def empty_cells(board: Board) -> list[Cell]:
    return [(row, column) for row in range(3) for column in range(3) if board[row][column] is None]


def score(board: Board, cell: Cell, player: str) -> int:
    """What playing `cell` is worth to `player`, if both sides then play their best."""
    other = "O" if player == "X" else "X"
    board[cell[0]][cell[1]] = player
    if winner(board):
        result = 1
    else:
        result = -max((score(board, reply, other) for reply in empty_cells(board)), default=0)
    board[cell[0]][cell[1]] = None
    return result


def minimax(board: Board) -> Cell:
    cells = empty_cells(board)
    player = "X" if len(cells) % 2 == 1 else "O"
    return max(cells, key=lambda cell: score(board, cell, player))
