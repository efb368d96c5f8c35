"""A call that thinks: its limits, and how it is cancelled."""

import atexit
import threading
from collections.abc import Callable
from typing import Any, SupportsIndex

from . import _abi, _native
from ._core import seed_or_fresh
from ._library import lib
from ._waiting import Call, News, Result


def new_limits(
    seconds: float | None,
    depth: SupportsIndex | None,
    nodes: SupportsIndex | None,
    *,
    level: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    infinite: bool = False,
    margin: bool = False,
) -> _native.Handle:
    limits = _native.create("limits", lib.limits_new)
    if seconds is not None:
        _native.check(lib.limits_set_seconds(limits, _native.real(seconds, "seconds")))
    if depth is not None:
        _native.check(lib.limits_set_depth(limits, _native.int32(depth, "depth")))
    if nodes is not None:
        _native.check(lib.limits_set_nodes(limits, _native.uint64(nodes, "nodes")))
    if level is not None or seed is not None:
        number = _abi.NO_NUMBER if level is None else _native.int32(level, "level")
        _native.check(lib.limits_set_level(limits, number, seed_or_fresh(seed)))
    if infinite:
        _native.check(lib.limits_set_infinite(limits))
    if margin:
        _native.check(lib.limits_set_margin(limits))
    return limits


class Job(Call[Result, News]):
    """A call that thinks, on a thread of its own. A search's news are its depths."""

    def __init__(self, limits: _native.Handle) -> None:
        super().__init__()
        self.token = _native.create("stop", lib.stop_new)
        _native.check(lib.limits_set_stop(limits, self.token))

    def run(
        self,
        call: Callable[[], Result],
        stop: threading.Event | None,
        on_depth: Callable[[News], object] | None = None,
    ) -> Result:
        def heed() -> None:
            if stop and stop.is_set():
                lib.stop_set(self.token)

        try:
            heed()
            self.start(call)
            _jobs.add(self)
            while report := self.next_news(heed):
                if on_depth:
                    on_depth(report)
        finally:
            self.end()
            _jobs.discard(self)
        return self.result()

    def end(self) -> None:
        lib.stop_set(self.token)
        self.join()


_jobs: set[Job[Any, Any]] = set()
is_exiting = threading.Event()


@atexit.register
def _end_jobs() -> None:
    """A callback into an interpreter that is shutting down would abort the process."""
    is_exiting.set()
    for job in list(_jobs):
        job.end()
