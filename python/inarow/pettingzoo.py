"""Our players as policies for PettingZoo's ``tictactoe_v3``."""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import Player, Position


def position(observation: Mapping[str, Any]) -> Position:
    """The position that the agent to move observes, as the environment draws it.

    The planes are the viewer's marks and then the other side's, indexed by column and then row.
    """
    planes = np.asarray(observation["observation"], np.int8)
    if planes.shape != (3, 3, 2):
        raise ValueError(
            f"an observation of tictactoe_v3 has the shape (3, 3, 2), not {planes.shape}"
        )
    mine = (planes[:, :, 0] - planes[:, :, 1]).T
    return Position(mine if mine.sum() == 0 else -mine, marks=(1, -1, 0))


class Policy:
    """A function from an observation to an action, or to None once the game is over."""

    def __init__(self, player: str = "engine", *, seed: int | None = None) -> None:
        self._player, self._dice = Player(player), random.Random(seed)

    def __call__(self, observation: Mapping[str, Any]) -> int | None:
        here = position(observation)
        if here.status != "playing":
            return None
        row, column = divmod(self._player.choose(here, seed=self._dice.getrandbits(64)).index, 3)
        # Its actions go down the columns.
        return 3 * column + row
