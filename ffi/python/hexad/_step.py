"""The arrays that a batch writes."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import LimitError
from ._library import lib

# The games, an observation's shape, and the actions.
Dimensions = tuple[int, tuple[int, int, int], int]
_CACHE_LINE = 64


def _layout(dimensions: Dimensions) -> dict[str, tuple[type, tuple[int, ...]]]:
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
    """The last observation of a game that ended, and zeros in the other rows.

    If you pass the step back, leave this and `final_turn` unchanged: only the rows that had
    ended are cleared.
    """
    final_turn: NDArray[np.int8]
    """Whose turn it was then, and -1 in the other rows."""

    _dimensions: Dimensions
    _arrays: _native.Handle

    def __init__(self, dimensions: Dimensions) -> None:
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
