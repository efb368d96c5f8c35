"""Thousands of games stepped in one call, into NumPy arrays."""

import contextlib
import ctypes
import math
import operator
import os
import threading
import weakref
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
from ._errors import ArgumentError, IllegalMoveError, LimitError, RulesError
from ._game import Game
from ._library import lib

__all__ = ["NO_ACTION", "Batch", "Step"]

# The games, an observation's shape, and the actions.
_Dimensions = tuple[int, tuple[int, int, int], int]
_CACHE_LINE = 64


def _layout(dimensions: _Dimensions) -> dict[str, tuple[type, tuple[int, ...]]]:
    """In the order of C's `HEXAD_ARRAY_*`."""
    games, shape, actions = dimensions
    return {
        "observation": (np.uint8, (games, *shape)),
        "legal": (np.bool_, (games, actions)),
        "turn": (np.int8, (games,)),
        "reward": (np.float32, (games, 2)),
        "terminated": (np.bool_, (games,)),
        "truncated": (np.bool_, (games,)),
        "final_observation": (np.uint8, (games, *shape)),
        "final_turn": (np.int8, (games,)),
    }


class _NoMemoryError(LimitError, MemoryError):
    """Is also what NumPy raises."""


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


class Step:
    """What a batch returns: arrays with a row for each game. Pass it back as `out` to reuse them.

    The arrays can be written to but not replaced, since the library holds their addresses.
    """

    observation: NDArray[np.uint8]
    """Each game as its mover sees it, channels last."""
    legal: NDArray[np.bool_]
    """The action mask."""
    turn: NDArray[np.int8]
    """0 for White to move, 1 for Black."""
    reward: NDArray[np.float32]
    """White's and Black's: 1 and -1 for a game just decided, and else 0."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    """The game was cut off by the batch's `max_plies`, or the rules'."""
    final_observation: NDArray[np.uint8]
    """The last observation of a game that ended, and zeros in the other rows."""
    final_turn: NDArray[np.int8]
    """Whose turn it was then, and -1 in the other rows."""

    _dimensions: _Dimensions
    _arrays: _native.Handle

    def __init__(self, dimensions: _Dimensions) -> None:
        arrays, memory = _native.create("arrays", lib.arrays_new), []
        for which, (name, (kind, shape)) in enumerate(_layout(dimensions).items()):
            size = math.prod(shape) * np.dtype(kind).itemsize
            try:
                block = np.zeros(size + _CACHE_LINE, np.uint8)
            except MemoryError:
                raise _NoMemoryError(f"there is no memory for a step's {name}") from None
            skip = -block.ctypes.data % _CACHE_LINE
            _native.check(lib.arrays_set(arrays, which, block.ctypes.data + skip, size))
            # Through a memoryview, so that nothing can resize the block under the library.
            view = block.data[skip : skip + size]
            memory.append(view[:])
            vars(self)[name] = np.frombuffer(view, kind).reshape(shape)
        # The handle keeps the memory alive for as long as anything can write to it.
        vars(arrays)["memory"] = memory
        vars(self).update(_dimensions=dimensions, _arrays=arrays)
        self.final_turn[:] = -1

    def __setattr__(self, name: str, value: object) -> None:
        # `step.reward *= 2` assigns the same array back.
        if vars(self).get(name, self) is not value:
            raise AttributeError(f"a step's {name} can be written to, but not replaced")

    def __reduce__(self) -> tuple[Any, ...]:
        return (
            Step,
            (self._dimensions,),
            {name: getattr(self, name) for name in _layout(self._dimensions)},
        )

    def __setstate__(self, arrays: dict[str, NDArray[Any]]) -> None:
        for name, array in arrays.items():
            getattr(self, name)[:] = array

    def __repr__(self) -> str:
        shapes = (f"{name}={getattr(self, name).shape}" for name in _layout(self._dimensions))
        return f"<Step {', '.join(shapes)}>"


def _pointer(array: NDArray[Any] | None, kind: Any) -> object:
    return None if array is None or array.size == 0 else ctypes.byref(kind.from_buffer(array))


class Batch:
    """Games under the same rules, a row each. Nothing in it depends on the number of threads.

    A refused call changes no game. `rows` are row numbers, or a mask with a flag for each row.
    """

    def __init__(
        self,
        rules: str,
        games: SupportsIndex,
        seed: SupportsIndex | None = 0,
        threads: SupportsIndex = 1,
        *,
        auto_reset: bool = True,
        max_plies: SupportsIndex | None = None,
    ) -> None:
        """With `auto_reset`, a game that ends restarts in the same step. Without, its row goes on
        reporting that end and takes only `NO_ACTION`. `max_plies` defaults to `usual_max_plies`.
        A `seed` of None draws a fresh one.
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

    def observe(self, *, out: Step | None = None) -> Step:
        """Every row as it stands, as after setting or copying some.

        With `auto_reset`, a row whose game has ended restarts. `peek` leaves it alone.
        """
        return self._write(out, lib.batch_observe)

    def peek(self, *, out: Step | None = None) -> Step:
        """Every row as it stands, and nothing changes: a row that has ended shows its end."""
        return self._write(out, lib.batch_peek)

    def reset(self, rows: ArrayLike | None = None, *, out: Step | None = None) -> Step:
        """Restarts `rows`, or all, with new deals."""
        chosen = None if rows is None else self._mask(self._rows(rows))
        return self._write(out, lib.batch_reset, _pointer(chosen, ctypes.c_uint8), len(self))

    def step(
        self, actions: ArrayLike, out: Step | None = None, *, rows: ArrayLike | None = None
    ) -> Step:
        """Plays an action in every row, or one in each of `rows`. The result has every row."""
        if rows is None:
            chosen, numbers = None, self._actions(actions, None)
        else:
            index = self._rows(rows)
            chosen, numbers = self._mask(index), np.full(len(self), NO_ACTION, np.int32)
            if np.count_nonzero(chosen) < len(index):
                raise ArgumentError("a row is given twice")
            numbers[index] = self._actions(actions, index)
        return self._write(
            out,
            lib.batch_step,
            _pointer(numbers, ctypes.c_int32),
            _pointer(chosen, ctypes.c_uint8),
            len(numbers),
        )

    def random_actions(self) -> NDArray[np.int32]:
        """A uniformly random legal action for each row, or `NO_ACTION` where the game has ended."""
        actions = np.empty(len(self), np.int32)
        _native.check(
            self._call(lib.batch_random_actions, _pointer(actions, ctypes.c_int32), len(actions))
        )
        return actions

    def copy_rows(
        self, sources: ArrayLike, targets: ArrayLike, *, source: "Batch | None" = None
    ) -> None:
        """Copies games from `source`, or this batch. All are read before any is written.

        A target cannot have two sources.
        """
        other = self if source is None else source
        if not isinstance(other, Batch):
            raise TypeError(f"expected a Batch, not {type(other).__name__}")
        origins, places = other._rows(sources), self._rows(targets)
        if len(origins) != len(places):
            raise ArgumentError(f"{len(origins)} sources cannot go to {len(places)} targets")
        (own, own_lock), (its, its_lock) = self._native, other._native
        with contextlib.ExitStack() as held:
            for lock in sorted({own_lock, its_lock}, key=id):
                held.enter_context(lock)
            pointers = _pointer(origins, ctypes.c_size_t), _pointer(places, ctypes.c_size_t)
            _native.check(lib.batch_copy_rows(own, its, *pointers, len(places)))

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

    def _write(self, out: Step | None, function: _native.Function, *arguments: object) -> Step:
        step = Step(self._dimensions) if out is None else out
        if not isinstance(step, Step):
            raise TypeError(f"out must be a Step that a batch returned, not {type(step).__name__}")
        if step._dimensions != self._dimensions:
            raise ArgumentError("out comes from a batch of another size or other rules")
        _native.check(self._call(function, *arguments, step._arrays))
        return step

    def _row(self, row: SupportsIndex) -> int:
        try:
            return range(len(self))[operator.index(row)]
        except IndexError:
            raise IndexError(f"no such row in a batch of {len(self)}") from None

    def _rows(self, rows: ArrayLike) -> NDArray[np.uintp]:
        index = np.asarray(rows)
        if index.dtype == np.bool_ and index.shape == (len(self),):
            index = np.flatnonzero(index)
        if index.ndim != 1 or (index.size and index.dtype.kind not in "iu"):
            raise ArgumentError(f"rows must be a list of integers, or a mask of {len(self)} flags")
        if index.size and not 0 <= index.min() <= index.max() < len(self):
            raise ArgumentError(f"rows run from 0 to {len(self) - 1}")
        return index.astype(np.uintp)

    def _mask(self, index: NDArray[np.uintp]) -> NDArray[np.uint8]:
        mask = np.zeros(len(self), np.uint8)
        mask[index] = 1
        return mask

    def _actions(self, actions: ArrayLike, index: NDArray[np.uintp] | None) -> NDArray[np.int32]:
        """A private copy, in which no number has wrapped round."""
        given, count = np.asarray(actions), len(self if index is None else index)
        if given.shape != (count,) or (count and given.dtype.kind not in "iu"):
            raise ArgumentError(
                f"actions must be {count} integers, not {given.dtype} of shape {given.shape}"
            )
        numbers = given.astype(np.int32)
        if given.dtype != np.int32 and (wrapped := np.flatnonzero(numbers != given)).size:
            row = wrapped[0] if index is None else index[wrapped[0]]
            error = IllegalMoveError(f"row {row}: there is no action {given[wrapped[0]]}")
            error.row = int(row)
            raise error
        return numbers
