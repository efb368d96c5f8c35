"""Plain data."""

import enum
import functools
from dataclasses import dataclass
from typing import NamedTuple

from . import _abi
from ._errors import ArgumentError


class Player(str, enum.Enum):
    """A colour. It equals its name, "white" or "black"."""

    WHITE = "white"
    BLACK = "black"

    @property
    def number(self) -> int:
        """0 for White and 1 for Black, as in a batch's arrays."""
        return PLAYERS.index(self)

    @property
    def opponent(self) -> "Player":
        return PLAYERS[1 - self.number]

    def __str__(self) -> str:
        return self.value

    @classmethod
    def _missing_(cls, value: object) -> "Player":
        raise ArgumentError(f"a player is 'white' or 'black', not {value!r}")


PLAYERS = (Player.WHITE, Player.BLACK)
WINNERS = {_abi.RESULT_WHITE: Player.WHITE, _abi.RESULT_BLACK: Player.BLACK, _abi.RESULT_DRAW: None}


@dataclass(frozen=True)
class Outcome:
    """How a game ended: the winner, or None for a draw, and a reason such as "king"."""

    winner: Player | None
    reason: str

    def __str__(self) -> str:
        result = f"{self.winner.value.title()} wins" if self.winner else "Draw"
        return f"{result} ({self.reason})"


@functools.cache
def outcome_of(result: int, reason: int) -> Outcome | None:
    return Outcome(WINNERS[result], _abi.REASON_NAMES[reason]) if result else None


class Cell(NamedTuple):
    """A cell, and where to draw it. Neighbours are 1 apart, and y grows downwards."""

    name: str
    file: int
    rank: int
    x: float
    y: float


class Die(NamedTuple):
    """A die on the board."""

    owner: Player
    face: int


class Change(NamedTuple):
    """One step of what a move did. `value` is a count of discs, or a die's number."""

    kind: str
    player: Player
    source: str | None
    target: str | None
    value: int


CHANGE_KINDS = _abi.CHANGE_NAMES
