"""Our players as policies for PettingZoo's ``tictactoe_v3``."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ._players import Entrant, Mover
from ._position import Position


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

    def __init__(self, player: Entrant = "engine", *, seed: int | None = None) -> None:
        self._mover = Mover(player, seed, None)

    def __call__(self, observation: Mapping[str, Any]) -> int | None:
        here = position(observation)
        if here.status != "playing":
            return None
        row, column = divmod(self._mover(here), 3)
        # Its actions go down the columns.
        return 3 * column + row
