"""Our players as OpenSpiel bots, for ``tic_tac_toe``, ``mnk`` and ``gomoku``."""

import random
from typing import Any

import pyspiel

from . import Player, Position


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
    """A bot that plays either side as the named player does, with ``time`` seconds a move."""

    def __init__(
        self, player: str = "engine", *, seed: int | None = None, time: float | None = None
    ) -> None:
        pyspiel.Bot.__init__(self)
        self._player, self._dice, self._time = Player(player), random.Random(seed), time

    def step(self, state: Any) -> int:
        """Its action."""
        return self.step_with_policy(state)[1]

    def provides_policy(self) -> bool:
        """It lists its chances."""
        return True

    def step_with_policy(self, state: Any) -> tuple[list[tuple[int, float]], int]:
        """Each action that it might take with its chance, and the one that it takes."""
        here = position(state)
        choice = self._player.choose(here, seed=self._dice.getrandbits(64), time=self._time)
        return [
            (here.index(cell), chance) for cell, chance in choice.candidates.items()
        ], choice.index

    def restart(self) -> None:
        """It keeps nothing of a game."""

    def restart_at(self, state: Any) -> None:
        """It keeps nothing of a game."""
