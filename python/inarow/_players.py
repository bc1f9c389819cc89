"""The built-in players, and the caller's own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from . import _native
from ._arguments import budget, chosen
from ._position import Board, Position

Weights: TypeAlias = list[tuple[int, float]]
Entrant: TypeAlias = "str | Player | Callable[[Position], Any]"
OFF_THE_BOARD = 2**31


@dataclass(frozen=True)
class Choice:
    """A player's move. ``candidates`` has the chance of every cell that it might have chosen."""

    cell: str
    index: int
    reason: str
    candidates: dict[str, float]
    rule: str | None
    nodes: int
    seed: int


class Player:
    """A player by its name, such as ``"product"`` or ``"engine:level=3"``."""

    def __init__(self, name: str = "engine") -> None:
        self._inner = _native.Player(name)
        self.name = name

    def choose(
        self,
        board: Board = None,
        game: str | None = None,
        *,
        seed: int | None = None,
        time: float | None = None,
        memory: int = 1024,
        threads: int | None = None,
    ) -> Choice:
        """Its move, within a second by default. The same seed and position give the same move."""
        position, seed = Position(board, game), chosen(seed)
        index, reason, chances, rule, nodes = self._inner.choose(
            position._inner, seed, budget(time, memory, threads)
        )
        candidates = {position.name(cell): chance for cell, chance in chances}
        return Choice(position.name(index), index, reason, candidates, rule, nodes, seed)

    def __call__(self, board: Board) -> int:
        """The index of its move."""
        return self.choose(board).index

    def __reduce__(self) -> tuple[type["Player"], tuple[str]]:
        return Player, (self.name,)

    def __repr__(self) -> str:
        return f"Player({self.name!r})"


def players() -> dict[str, str]:
    """The names of the built-in players, each with a line on how it plays."""
    return dict(_native.players())


def _weights(position: Position, answer: Any) -> Weights:
    def index(cell: Any) -> int:
        try:
            return position.index(cell)
        except ValueError:
            return OFF_THE_BOARD

    cells = len(position._inner.cells())
    if hasattr(answer, "reshape") and getattr(answer, "ndim", 0) > 0:
        answer = answer.reshape(-1)
    answer = answer.tolist() if hasattr(answer, "tolist") else answer
    if isinstance(answer, Mapping):
        weights = [(index(cell), float(chance)) for cell, chance in answer.items()]
    elif isinstance(answer, str) or not isinstance(answer, Sequence):
        weights = [(index(answer), 1.0)]
    elif len(answer) == cells:
        weights = list(enumerate(map(float, answer)))
    elif len(answer) == len(position.shape):
        weights = [(index(tuple(answer)), 1.0)]
    else:
        raise ValueError(f"in {position} the policy gave {len(answer)} numbers, for {cells} cells")
    total = sum(weight for _, weight in weights)
    if not 0 < total < float("inf") or any(weight < 0 for _, weight in weights):
        raise ValueError(
            f"in {position} the policy's chances are not all 0 or more with some above 0"
        )
    return weights


def entrant(player: Entrant) -> tuple[str, Callable[[_native.Position], Weights] | None]:
    """A player as the native module takes it."""
    if isinstance(player, str | Player):
        return player if isinstance(player, str) else player.name, None
    if not callable(player):
        raise TypeError(f"a player is a name or a callable, not {type(player).__name__}")

    def answer(inner: _native.Position) -> Weights:
        position = Position._wrap(inner)
        return _weights(position, player(position))

    return getattr(player, "__name__", "callable"), answer
