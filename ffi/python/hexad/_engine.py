"""Search and solvers."""

import atexit
import ctypes
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsIndex

from . import _native
from ._abi import ReportCallback
from ._core import seed_or_fresh
from ._game import Game
from ._library import lib
from ._move import Move, trusted

_VALUES = ("unknown", "win", "loss", "draw")
# How soon a waiting caller notices its `stop`, or Ctrl-C on Windows.
_POLL_SECONDS = 0.005


@dataclass(frozen=True)
class Report:
    """What a search or a solver has found, for the mover."""

    move: Move | None
    """None only when a finished game is solved."""
    score: int
    """Below 10,000 either way, where 200 is about a 73% chance; or ±30,000 less the plies."""
    value: str
    """What is proven: "win", "loss", "draw" or "unknown"."""
    plies: int | None
    """Six MaKING: to a forced end. From a solver they are the fewest."""
    depth: int
    nodes: int
    seconds: float
    line: tuple[Move, ...]


def _report(handle: object) -> Report:
    score, value, plies, depth = (
        _native.number(ctypes.c_int32, function, handle)
        for function in (lib.report_score, lib.report_value, lib.report_plies, lib.report_depth)
    )
    line = tuple(map(trusted, _native.items(ctypes.c_uint32, lib.report_line, handle)))
    return Report(
        move=line[0] if line else None,
        score=score,
        value=_VALUES[value],
        plies=plies if plies >= 0 else None,
        depth=depth,
        nodes=_native.number(ctypes.c_uint64, lib.report_nodes, handle),
        seconds=_native.struct(ctypes.c_double, lib.report_seconds, handle).value,
        line=line,
    )


class _Job:
    """One native call on a thread of its own, which leaves the caller free to hear Ctrl-C."""

    def __init__(self, limits: _native.Handle) -> None:
        self.token = _native.create("stop", lib.stop_new)
        _native.check(lib.limits_set_stop(limits, self.token))
        self.depths: queue.SimpleQueue[Report | None] = queue.SimpleQueue()
        self.result: _native.Handle | Exception | None = None

    def run(
        self,
        call: Callable[[], _native.Handle],
        stop: threading.Event | None,
        on_depth: Callable[[Report], object] | None,
    ) -> Report:
        def work() -> None:
            try:
                self.result = call()
            except Exception as error:
                self.result = error
            self.depths.put(None)

        self.thread = threading.Thread(target=work, name="hexad engine", daemon=True)
        try:
            self._heed(stop)
            self.thread.start()
            _jobs.add(self)
            while report := self._next_depth(stop):
                if on_depth:
                    on_depth(report)
        finally:
            self.end()
            _jobs.discard(self)
        if isinstance(self.result, Exception):
            raise self.result
        return _report(self.result)

    def _heed(self, stop: threading.Event | None) -> None:
        if stop and stop.is_set():
            lib.stop_set(self.token)

    def _next_depth(self, stop: threading.Event | None) -> Report | None:
        while True:
            self._heed(stop)
            try:
                return self.depths.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue

    def end(self) -> None:
        lib.stop_set(self.token)
        if self.thread.ident is not None:
            self.thread.join()


_jobs: set[_Job] = set()
_is_exiting = threading.Event()


@atexit.register
def _end_jobs() -> None:
    """A callback into an interpreter that is shutting down would abort the process."""
    _is_exiting.set()
    for job in list(_jobs):
        job.end()


class Engine:
    """Searches and solves with the GIL released, on a copy of the game. Ctrl-C interrupts it."""

    def __init__(self, threads: SupportsIndex = 1, table_mib: SupportsIndex = 16) -> None:
        self._settings = _native.size(threads, "threads"), _native.size(table_mib, "table_mib")
        self._native = _native.create("engine", lib.engine_new, *self._settings), threading.Lock()

    def search(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        level: SupportsIndex | None = None,
        seed: SupportsIndex | None = None,
        stop: threading.Event | None = None,
        on_depth: Callable[[Report], object] | None = None,
    ) -> Report:
        """Finds a legal move within the limits given, or in one second.

        `level` is 1 to 8, and `seed` varies its choices. `on_depth` runs on the calling thread.
        """
        if all(limit is None for limit in (seconds, depth, nodes, level, stop)):
            seconds = 1
        limits = _limits(seconds, depth, nodes)
        if level is not None:
            _native.check(
                lib.limits_set_level(limits, _native.int32(level, "level"), seed_or_fresh(seed))
            )
        job, listens = _Job(limits), on_depth and not _is_exiting.is_set()
        callback = (
            ReportCallback(lambda report, _: job.depths.put(_report(report)))
            if listens
            else ReportCallback()
        )
        return job.run(self._call(lib.engine_search, game, limits, callback, None), stop, on_depth)

    def solve(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        stop: threading.Event | None = None,
    ) -> Report:
        """Proves the value for the mover. At a limit it is "unknown"; with none it may not end."""
        limits = _limits(seconds, depth, nodes)
        return _Job(limits).run(self._call(lib.engine_solve, game, limits), stop, None)

    def _call(
        self, function: _native.Function, game: Game, *arguments: object
    ) -> Callable[[], _native.Handle]:
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        (engine, lock), own = self._native, game.copy()

        def call() -> _native.Handle:
            with lock:
                return _native.create("report", function, engine, own._handle, *arguments)

        return call

    def __reduce__(self) -> tuple[type["Engine"], tuple[int, int]]:
        return type(self), self._settings


def _limits(
    seconds: float | None, depth: SupportsIndex | None, nodes: SupportsIndex | None
) -> _native.Handle:
    limits = _native.create("limits", lib.limits_new)
    if seconds is not None:
        _native.check(lib.limits_set_seconds(limits, _native.real(seconds, "seconds")))
    if depth is not None:
        _native.check(lib.limits_set_depth(limits, _native.int32(depth, "depth")))
    if nodes is not None:
        _native.check(lib.limits_set_nodes(limits, _native.uint64(nodes, "nodes")))
    return limits
