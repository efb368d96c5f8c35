"""What the engine finds in a batch's rows."""

import ctypes
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _abi, _native
from ._library import lib

_VALUES = np.array(list(_abi.VALUE_NAMES.values()))
_LIMITS = np.array(["", *_abi.LIMIT_NAMES.values()])


@dataclass(frozen=True, eq=False)
class Findings:
    """What a search or a solver has found: arrays with an item for each row, for its mover."""

    action: NDArray[np.int32]
    """The best action. It is `NO_ACTION` if the game has ended or a solver has proven no move."""
    score: NDArray[np.int32]
    """How the mover stands, on the scale of `Report.score`."""
    chance: NDArray[np.float64]
    """The mover's expected result, from 0 for a loss to 1 for a win."""
    value: NDArray[np.str_]
    """What is proven: "win", "loss", "draw" or "unknown". A finished game shows its result."""
    plies: NDArray[np.int32]
    """Six MaKING: to a forced end, and else -1."""
    margin: NDArray[np.float32]
    """Hatszög: the exact margin if that is proven, and else NaN."""
    depth: NDArray[np.int32]
    nodes: NDArray[np.uint64]
    limit: NDArray[np.str_]
    """What ended the work, "time", "nodes", "depth" or "stop", or "" for its answer."""


def read_findings(handle: _native.Handle, rows: int) -> Findings:
    def listed(kind: Any, function: _native.Function, *which: int) -> NDArray[Any]:
        items, count = np.empty(rows, kind), ctypes.c_size_t()
        start = items.ctypes.data_as(ctypes.POINTER(kind))
        _native.check(function(handle, *which, start, rows, ctypes.byref(count)))
        return items

    def column(which: int) -> NDArray[np.int32]:
        return listed(ctypes.c_int32, lib.findings_get, which)

    margin = column(_abi.FINDING_MARGIN)
    return Findings(
        action=column(_abi.FINDING_ACTION),
        score=column(_abi.FINDING_SCORE),
        chance=listed(ctypes.c_double, lib.findings_chances),
        value=_VALUES[column(_abi.FINDING_VALUE)],
        plies=column(_abi.FINDING_PLIES),
        margin=np.where(margin == _abi.NO_NUMBER, np.nan, margin).astype(np.float32),
        depth=column(_abi.FINDING_DEPTH),
        nodes=listed(ctypes.c_uint64, lib.findings_nodes),
        limit=_LIMITS[column(_abi.FINDING_LIMIT)],
    )
