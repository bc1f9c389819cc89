"""Our players as OpenSpiel bots, for ``tic_tac_toe``, ``mnk`` and ``gomoku``."""

from typing import Any

import pyspiel

from ._players import Entrant, Mover
from ._position import Position


def game_name(game: Any) -> str:
    """Our name for an OpenSpiel game."""
    kind, settings = game.get_type().short_name, game.get_parameters()
    if kind == "tic_tac_toe":
        return "3x3:3"
    if kind == "mnk":
        return f"{settings['m']}x{settings['n']}:{settings['k']}"
    if kind != "gomoku" or settings["wrap"]:
        raise ValueError(f"{game} is not tic_tac_toe, mnk, or gomoku without wrap")
    sizes = "x".join([str(settings["size"])] * settings["dims"])
    return f"{sizes}:{settings['connect']}{'+misere' if settings['anti'] else ''}"


def position(state: Any) -> Position:
    """The position of an OpenSpiel state. Its actions are our cell indices, and player 0 is X."""
    reached = Position(game=game_name(state.get_game())).play(*state.history())
    if reached.moves != state.legal_actions():
        raise ValueError("the state was not reached by its history of moves")
    return reached


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """A bot that plays either side as the given player does, with ``time`` seconds a move."""

    def __init__(
        self, player: Entrant = "engine", *, seed: int | None = None, time: float | None = None
    ) -> None:
        pyspiel.Bot.__init__(self)
        self._mover = Mover(player, seed, time)

    def step(self, state: Any) -> int:
        """Its action."""
        return self.step_with_policy(state)[1]

    def provides_policy(self) -> bool:
        """It lists its chances."""
        return True

    def get_policy(self, state: Any) -> list[tuple[int, float]]:
        """Each action that it might take, with its chance."""
        return self._mover.chances(position(state))

    def step_with_policy(self, state: Any) -> tuple[list[tuple[int, float]], int]:
        """Its policy, and the action that it takes."""
        policy = self.get_policy(state)
        return policy, self._mover.draw(policy)

    def restart(self) -> None:
        """It keeps nothing of a game."""

    def restart_at(self, state: Any) -> None:
        """It keeps nothing of a game."""
