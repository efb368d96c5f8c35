"""Lists of moves."""

import ctypes
import sys
from collections.abc import Callable
from typing import Any, SupportsIndex

from . import _native
from ._library import lib
from ._move import Move, trusted


class MoveList(list[Move]):
    """A list in which `in`, `index`, `count` and `remove` also take a move's text."""

    __slots__ = ("_is_edited",)

    def _named(self, move: object) -> object:
        if not isinstance(move, str) or "\0" in move:
            return move
        values = [it.value for it in self if isinstance(it, Move)]
        array, text = (ctypes.c_uint32 * len(values))(*values), move.encode(errors="replace")
        value = _native.number(ctypes.c_uint32, lib.moves_find, array, len(values), text)
        return trusted(value) if value else move

    def __contains__(self, move: object) -> bool:
        return super().__contains__(self._named(move))

    def index(self, move: Any, start: SupportsIndex = 0, stop: SupportsIndex = sys.maxsize) -> int:
        named: Any = self._named(move)
        return super().index(named, start, stop)

    def count(self, move: Any) -> int:
        named: Any = self._named(move)
        return super().count(named)

    def remove(self, move: Any) -> None:
        del self[self.index(move)]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def _noting_the_edit(edit: Callable[..., object]) -> Callable[..., object]:
    def method(self: MoveList, *arguments: object, **options: object) -> object:
        self._is_edited = True  # type: ignore[attr-defined]
        return edit(self, *arguments, **options)

    return method


for _name in (
    *("__setitem__", "__delitem__", "__iadd__", "__imul__"),
    *("append", "extend", "insert", "pop", "clear", "reverse", "sort"),
):
    setattr(MoveList, _name, _noting_the_edit(getattr(list, _name)))


class History:
    """A game's moves as a list that is the caller's own, at the cost of the new moves alone.

    The last list is used again once its caller has dropped it unedited.
    """

    __slots__ = ("_epoch", "_kept")

    def __init__(self) -> None:
        self._epoch = object()
        # The epoch, the list, and an object that nothing else holds, to compare its count with.
        self._kept: list[tuple[object, MoveList, object]] = []

    def forget(self) -> None:
        """Called before and after a move is taken back, since another thread may be listing."""
        self._epoch = object()

    def of(self, game: _native.Handle) -> MoveList:
        epoch, moves = self._epoch, self._take()
        new = _native.items(ctypes.c_uint32, lib.game_history, game, len(moves))
        if epoch is not self._epoch:
            return MoveList(map(trusted, _native.items(ctypes.c_uint32, lib.game_history, game, 0)))
        list.extend(moves, map(trusted, new))
        self._kept[:] = [(epoch, moves, object())]
        return moves

    def _take(self) -> MoveList:
        try:
            kept = self._kept.pop()
        except IndexError:
            return MoveList()
        if kept[0] is not self._epoch or hasattr(kept[1], "_is_edited"):
            return MoveList()
        holders = getattr(sys, "getrefcount", id)
        return kept[1] if holders(kept[1]) == holders(kept[2]) else MoveList(kept[1])
