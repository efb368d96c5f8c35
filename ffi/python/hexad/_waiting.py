"""Native calls that may wait for long, run so that the caller still hears Ctrl-C."""

import queue
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from ._errors import Error, LimitError

Result = TypeVar("Result")
News = TypeVar("News")

# How soon a waiting caller notices its `stop`, or Ctrl-C on Windows.
_POLL_SECONDS = 0.005


class Call(Generic[Result, News]):
    """One native call on a thread of its own."""

    def __init__(self) -> None:
        self.news: queue.SimpleQueue[News | None] = queue.SimpleQueue()
        self._results: list[Result] = []
        self._errors: list[Exception] = []
        self._thread: threading.Thread | None = None

    def start(self, call: Callable[[], Result]) -> None:
        def work() -> None:
            try:
                self._results.append(call())
            except Exception as error:
                self._errors.append(error)
            self.news.put(None)

        self._thread = threading.Thread(target=work, name="hexad", daemon=True)
        try:
            self._thread.start()
        except RuntimeError as why:
            raise LimitError(f"cannot start a thread: {why}") from None

    def next_news(self, meanwhile: Callable[[], object] = tuple) -> News | None:
        """None once the call has ended."""
        while True:
            meanwhile()
            is_running = self._thread is not None and self._thread.is_alive()
            try:
                return self.news.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                if not is_running:
                    raise Error("the call was left behind when this process forked") from None

    def join(self) -> None:
        if self._thread is not None and self._thread.is_alive():
            self._thread.join()

    def result(self) -> Result:
        if self._errors:
            raise self._errors.pop()
        return self._results.pop()


def interruptibly(call: Callable[[], Result]) -> Result:
    """After Ctrl-C the call is left to end by itself, and its result is dropped."""
    waiting: Call[Result, None] = Call()
    waiting.start(call)
    waiting.next_news()
    return waiting.result()
