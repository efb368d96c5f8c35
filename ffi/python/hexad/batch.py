"""Thousands of games stepped in one call, into NumPy arrays."""

import contextlib
import ctypes
import operator
import os
import threading
import weakref
from collections.abc import Iterable
from typing import Any, SupportsIndex

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError("hexad.batch needs NumPy: pip install numpy") from error

from . import _native
from ._abi import NO_ACTION
from ._attributes import attributes_of, restore
from ._core import seed_or_fresh
from ._errors import ArgumentError, IllegalMoveError, PositionError, RulesError
from ._findings import Findings, read_findings
from ._game import Game
from ._job import Job, new_limits
from ._library import lib
from ._step import Step

__all__ = ["NO_ACTION", "Batch", "Findings", "Step"]

# Pickles name a class by its module, so that must be the public one.
Findings.__module__ = Step.__module__ = __name__

_Index = NDArray[np.uintp]

_locks: "weakref.WeakSet[threading.RLock]" = weakref.WeakSet()
_held_for_fork = threading.local()


def _before_fork() -> None:
    """A child must inherit no batch in the middle of a step, nor a lock that nobody will open."""
    _held_for_fork.locks = held = contextlib.ExitStack()
    for lock in sorted(_locks, key=id):
        held.enter_context(lock)


def _after_fork() -> None:
    _held_for_fork.locks.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork
    )


def _pointer(array: NDArray[Any] | None, kind: Any) -> object:
    return None if array is None or array.size == 0 else ctypes.byref(kind.from_buffer(array))


def _position(text: str, row: int) -> bytes:
    try:
        return _native.c_string(text, f"row {row}: the position", PositionError)
    except PositionError as error:
        error.row = row
        raise


class Batch:
    """Games under the same rules, a row each. Nothing in it depends on the number of threads.

    A refused call changes no game. A call with `rows`, a list of row numbers, works on those
    alone and returns them in that order. Only `search`, `solve` and `copy_rows` take a row twice.
    """

    def __init__(
        self,
        rules: str,
        games: SupportsIndex,
        seed: SupportsIndex | None = None,
        threads: SupportsIndex = 1,
        *,
        auto_reset: bool = True,
        max_plies: SupportsIndex | None = None,
    ) -> None:
        """With `auto_reset`, a game that ends restarts in the same step. Without, its row goes on
        reporting that end and takes only `NO_ACTION`. `max_plies` defaults to `usual_max_plies`.
        Without a `seed`, the deals and the random actions are fresh.
        """
        name = _native.c_string(rules, "the rules", RulesError)
        handle = _native.create(
            "batch",
            lib.batch_new,
            name,
            _native.size(games, "games"),
            seed_or_fresh(seed),
        )
        _native.check(lib.batch_set_threads(handle, _native.size(threads, "threads")))
        _native.check(lib.batch_set_auto_reset(handle, bool(auto_reset)))
        if max_plies is not None:
            _native.check(lib.batch_set_max_plies(handle, _native.size(max_plies, "max_plies")))
        self._adopt(handle)

    def _adopt(self, handle: _native.Handle) -> None:
        sample = Game._of(_native.create("game", lib.batch_game, handle, 0))
        games = _native.number(ctypes.c_size_t, lib.batch_rows, handle)
        self._rules, self._dimensions = (
            sample.rules,
            (games, sample.observation_shape, sample.action_count),
        )
        # Steps release the GIL, so every use of the handle takes its lock.
        self._native = handle, threading.RLock()
        _locks.add(self._native[1])

    def _call(self, function: _native.Function, *arguments: object) -> int:
        handle, lock = self._native
        with lock:
            return function(handle, *arguments)

    @property
    def rules(self) -> str:
        return self._rules

    @property
    def observation_shape(self) -> tuple[int, int, int]:
        return self._dimensions[1]

    @property
    def action_count(self) -> int:
        return self._dimensions[2]

    def __len__(self) -> int:
        return self._dimensions[0]

    def observe(self, rows: ArrayLike | None = None, *, out: Step | None = None) -> Step:
        """Shows `rows`, or all, as they stand. No game changes, so an ended one shows its end."""
        return self._write(lib.batch_observe, self._rows(rows), out)

    def reset(
        self,
        rows: ArrayLike | None = None,
        *,
        seed: SupportsIndex | None = None,
        out: Step | None = None,
    ) -> Step:
        """Restarts `rows`, or all, with new deals.

        With a `seed`, those rows go on as they would after resetting a new batch with that seed.
        """
        index = self._rows(rows)
        with self._native[1]:
            if seed is not None:
                number = _native.uint64(seed, "seed")
                # Whatever the reset would refuse must be refused before the seeds change.
                out = self._write(lib.batch_observe, index, out)
                _native.check(self._call(lib.batch_reseed, *self._chosen(index), number))
            return self._write(lib.batch_reset, index, out)

    def step(self, actions: ArrayLike, out: Step | None = None) -> Step:
        """Plays an action in every row."""
        numbers = _pointer(self._actions(actions, None), ctypes.c_int32)
        return self._write(lib.batch_step, None, out, numbers)

    def step_rows(self, rows: ArrayLike, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Plays an action in each of `rows`."""
        index = self._rows(rows)
        numbers = _pointer(self._actions(actions, index), ctypes.c_int32)
        return self._write(lib.batch_step, index, out, numbers)

    def random_actions(self, rows: ArrayLike | None = None) -> NDArray[np.int32]:
        """A uniformly random legal action for `rows`, or all. A finished game gets `NO_ACTION`."""
        chosen, count = self._chosen(self._rows(rows))
        actions = np.empty(count, np.int32)
        room = _pointer(actions, ctypes.c_int32)
        _native.check(self._call(lib.batch_random_actions, chosen, room, count))
        return actions

    def search(
        self,
        rows: ArrayLike | None = None,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        level: SupportsIndex | None = None,
        seed: SupportsIndex | None = None,
        infinite: bool = False,
        stop: threading.Event | None = None,
    ) -> Findings:
        """Finds a good action in `rows`, or in all, on the batch's threads. No game changes.

        The limits hold for each row separately, and its number is added to a level's `seed`.
        """
        limits = new_limits(seconds, depth, nodes, level=level, seed=seed, infinite=infinite)
        return self._think(lib.batch_search, rows, limits, stop)

    def solve(
        self,
        rows: ArrayLike | None = None,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        infinite: bool = False,
        stop: threading.Event | None = None,
        margin: bool = False,
    ) -> Findings:
        """Proves the value of `rows`, or of all. The limits hold for each row separately."""
        limits = new_limits(seconds, depth, nodes, infinite=infinite, margin=margin)
        return self._think(lib.batch_solve, rows, limits, stop)

    def set_positions(self, positions: Iterable[str], rows: ArrayLike | None = None) -> None:
        """Starts a game from a position string in each of `rows`, or in all."""
        if isinstance(positions, str):
            raise TypeError("expected a list of positions, not one str")
        index = self._rows(rows)
        numbers, count = self._chosen(index)
        given = list(positions)
        if len(given) != count:
            raise ArgumentError(f"the positions number {len(given)}, and the rows {count}")
        texts = map(_position, given, range(count) if index is None else index.tolist())
        starts = (ctypes.c_char_p * count)(*texts)
        _native.check(self._call(lib.batch_set_positions, numbers, starts, count))

    def copy_rows(
        self, sources: ArrayLike, targets: ArrayLike, *, source: "Batch | None" = None
    ) -> None:
        """Copies games from `source`, or this batch. A single source fills all the targets.

        All are read before any is written, and a target cannot have two sources.
        """
        other = self if source is None else source
        if not isinstance(other, Batch):
            raise TypeError(f"expected a Batch, not {type(other).__name__}")
        origins = other._chosen(other._rows(np.atleast_1d(sources)))
        places = self._chosen(self._rows(np.atleast_1d(targets)))
        if origins[1] not in (1, places[1]):
            raise ArgumentError(f"the sources number {origins[1]}, and the targets {places[1]}")
        (own, own_lock), (its, its_lock) = self._native, other._native
        with contextlib.ExitStack() as held:
            for lock in sorted({own_lock, its_lock}, key=id):
                held.enter_context(lock)
            _native.check(lib.batch_copy_rows(own, its, *origins, *places))

    def __getitem__(self, row: SupportsIndex) -> Game:
        """A copy of the game in a row."""
        return Game._of(_native.create("game", self._call, lib.batch_game, self._row(row)))

    def __setitem__(self, row: SupportsIndex, game: Game) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        _native.check(self._call(lib.batch_set_game, self._row(row), game._handle))

    def __getstate__(self) -> str | tuple[str, dict[str, Any]]:
        stored = _native.text(self._call, lib.batch_to_json, guess=1 << 20)
        own = ("_rules", "_dimensions", "_native")
        added = {name: it for name, it in attributes_of(self, Batch).items() if name not in own}
        return (stored, added) if added else stored

    def __setstate__(self, state: str | tuple[str, dict[str, Any]]) -> None:
        stored, added = state if isinstance(state, tuple) else (state, {})
        self._adopt(
            _native.create("batch", lib.batch_from_json, _native.c_string(stored, "the state"))
        )
        restore(self, added)

    def __repr__(self) -> str:
        return f"Batch({self.rules!r}, {len(self)})"

    def _step(self, out: Step | None, rows: int) -> Step:
        dimensions = (rows, *self._dimensions[1:])
        step = Step(dimensions) if out is None else out
        if not isinstance(step, Step):
            raise TypeError(f"out must be a Step that a batch returned, not {type(step).__name__}")
        if step._dimensions != dimensions:
            raise ArgumentError(
                f"out must be a Step of length {rows}, from a batch with these rules"
            )
        return step

    def _write(
        self, function: _native.Function, index: _Index | None, out: Step | None, *actions: object
    ) -> Step:
        rows, count = self._chosen(index)
        step = self._step(out, count)
        _native.check(self._call(function, rows, *actions, count, step._arrays))
        return step

    def _think(
        self,
        function: _native.Function,
        rows: ArrayLike | None,
        limits: _native.Handle,
        stop: threading.Event | None,
    ) -> Findings:
        chosen, count = self._chosen(self._rows(rows))

        def call() -> _native.Handle:
            return _native.create("findings", self._call, function, chosen, count, limits)

        return read_findings(Job[_native.Handle, None](limits).run(call, stop), count)

    def _row(self, row: SupportsIndex) -> int:
        try:
            return range(len(self))[operator.index(row)]
        except IndexError:
            raise IndexError(f"no such row in a batch of {len(self)}") from None

    def _rows(self, rows: ArrayLike | None) -> _Index | None:
        if rows is None:
            return None
        index = np.asarray(rows)
        if index.dtype == np.bool_:
            raise ArgumentError("rows must be row numbers, not a mask: pass np.flatnonzero(mask)")
        if index.ndim != 1 or (index.size and index.dtype.kind not in "iu"):
            raise ArgumentError("rows must be a list of integers")
        if index.size and not 0 <= index.min() <= index.max() < len(self):
            bad = index.min() if index.min() < 0 else index.max()
            raise ArgumentError(f"there is no row {bad}: rows run from 0 to {len(self) - 1}")
        return index.astype(np.uintp)

    def _chosen(self, index: _Index | None) -> tuple[object, int]:
        """The rows as C takes them: their address, which is NULL for all, and their count."""
        return _pointer(index, ctypes.c_size_t), len(self if index is None else index)

    def _actions(self, actions: ArrayLike, index: _Index | None) -> NDArray[np.int32]:
        """A private copy, in which no number has wrapped round."""
        given, count = np.asarray(actions), len(self if index is None else index)
        if given.shape != (count,) or (count and given.dtype.kind not in "iu"):
            found = f"{given.dtype} of shape {given.shape}"
            raise ArgumentError(f"actions must be integers of shape ({count},), not {found}")
        numbers = given.astype(np.int32)
        if given.dtype != np.int32 and (wrapped := np.flatnonzero(numbers != given)).size:
            row = wrapped[0] if index is None else index[wrapped[0]]
            error = IllegalMoveError(f"row {row}: there is no action {given[wrapped[0]]}")
            error.row = int(row)
            raise error
        return numbers
