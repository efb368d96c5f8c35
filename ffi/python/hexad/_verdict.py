"""What a review says of one move."""

from typing import NamedTuple

from . import _abi, _native
from ._abi import CVerdict
from ._move import Move, trusted
from ._values import PLAYERS, Player


class Verdict(NamedTuple):
    """What one move was worth. Every figure is for the player who made it."""

    ply: int
    """The number of moves before it."""
    player: Player
    move: Move
    best: Move
    """The best move that was found, which may be `move`."""
    chance: float
    best_chance: float
    margin: int | None
    """Hatszög: the margin after the move, if that is proven."""
    best_margin: int | None
    is_proven: bool
    """Whether both chances rest on proofs."""
    mark: str | None
    """For a mistake: "?!", "?" or "??"."""


def from_c(found: CVerdict) -> Verdict:
    return Verdict(
        ply=found.ply,
        player=PLAYERS[found.player],
        move=trusted(found.played),
        best=trusted(found.best),
        chance=found.chance,
        best_chance=found.best_chance,
        margin=None if found.margin == _abi.NO_NUMBER else found.margin,
        best_margin=None if found.best_margin == _abi.NO_NUMBER else found.best_margin,
        is_proven=bool(found.is_proven),
        mark=found.mark.decode() or None,
    )


def to_c(verdict: Verdict) -> CVerdict:
    if not isinstance(verdict, Verdict):
        raise TypeError(f"expected a Verdict, not {type(verdict).__name__}")
    return CVerdict(
        ply=_native.int32(verdict.ply, "ply"),
        player=Player(verdict.player).number,
        played=verdict.move.value,
        best=verdict.best.value,
        chance=verdict.chance,
        best_chance=verdict.best_chance,
        margin=_margin(verdict.margin),
        best_margin=_margin(verdict.best_margin),
        is_proven=verdict.is_proven,
    )


def _margin(pips: int | None) -> int:
    return _abi.NO_NUMBER if pips is None else _native.int32(pips, "a margin")
