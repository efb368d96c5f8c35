"""Search and solvers."""

import ctypes
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple, SupportsIndex

from . import _abi, _native
from ._abi import CVerdict, ReportCallback
from ._attributes import attributes_of, restore
from ._core import seed_or_fresh
from ._errors import RulesError, StoppedError
from ._game import Game
from ._job import Job, is_exiting, new_limits
from ._library import lib
from ._move import Move, trusted
from ._verdict import Verdict, from_c

_VALUES = tuple(_abi.VALUE_NAMES.values())


@dataclass(frozen=True)
class Report:
    """What a search or a solver has found, for the mover."""

    move: Move | None
    """A solver gives None for a finished game, or if a limit came before it had proven any move."""
    score: int
    """An estimate below 10,000 either way, or ±30,000 less the plies to a forced end."""
    value: str
    """What is proven: "win", "loss", "draw" or "unknown"."""
    plies: int | None
    """Six MaKING: to a forced end. From a solver they are the fewest."""
    depth: int
    nodes: int
    seconds: float
    line: tuple[Move, ...]
    """The expected moves, from `move` on."""
    limit: str | None = None
    """What ended the work, if not its answer: "time", "nodes", "depth" or "stop"."""
    margin: int | None = None
    """Hatszög: the opponent's final sum less the mover's, if that is proven."""
    lines: tuple["Report", ...] = ()
    """One for each of the best moves, best first, and for the same player."""
    chance: float = 0.5
    """The mover's expected result, from 0 for a loss to 1 for a win. Only a proof gives 0 or 1."""

    @property
    def stopped(self) -> bool:
        """Whether `stop` ended it."""
        return self.limit == _abi.LIMIT_NAMES[_abi.LIMIT_STOP]


def _report(handle: object) -> Report:
    score, value, plies, depth = (
        _native.number(ctypes.c_int32, function, handle)
        for function in (lib.report_score, lib.report_value, lib.report_plies, lib.report_depth)
    )
    line = tuple(map(trusted, _native.items(ctypes.c_uint32, lib.report_line, handle)))
    move = _native.number(ctypes.c_uint32, lib.report_move, handle)
    margin = _native.number(ctypes.c_int32, lib.report_margin, handle)
    choices = range(_native.number(ctypes.c_size_t, lib.report_choice_count, handle))
    return Report(
        move=trusted(move) if move else None,
        score=score,
        chance=_native.struct(ctypes.c_double, lib.report_chance, handle).value,
        value=_VALUES[value],
        plies=plies if plies >= 0 else None,
        depth=depth,
        nodes=_native.number(ctypes.c_uint64, lib.report_nodes, handle),
        seconds=_native.struct(ctypes.c_double, lib.report_seconds, handle).value,
        line=line,
        limit=_abi.LIMIT_NAMES.get(_native.number(ctypes.c_int32, lib.report_limit, handle)),
        margin=None if margin == _abi.NO_NUMBER else margin,
        lines=tuple(
            _report(_native.create("report", lib.report_choice, handle, index)) for index in choices
        ),
    )


class EvenStart(NamedTuple):
    """A game that has begun with some plies by lot, after which nobody is clearly ahead."""

    game: Game
    is_proven: bool
    """True if the margin is proven to be within 3 pips, and False if an estimate decided."""


def even_start(
    rules: str,
    seed: SupportsIndex | None = None,
    *,
    seconds: float | None = None,
    nodes: SupportsIndex | None = None,
    infinite: bool = False,
    stop: threading.Event | None = None,
) -> EvenStart:
    """Draws an even start from the seed, or from a fresh one. That usually takes under a second.

    It raises `StoppedError` if `stop` cancels it, and `LimitError` at a limit, by default 60
    seconds. The GIL is released meanwhile.
    """
    name = _native.c_string(rules, "the rules", RulesError)
    limits = new_limits(seconds, None, nodes, infinite=infinite)
    is_proven = ctypes.c_int32()
    arguments = name, seed_or_fresh(seed), limits, ctypes.byref(is_proven)
    game = Job[_native.Handle, None](limits).run(
        partial(_native.create, "game", lib.game_even, *arguments), stop
    )
    return EvenStart(Game._of(game), bool(is_proven.value))


class Engine:
    """Searches and solves with the GIL released, on a copy of the game. Ctrl-C interrupts it.

    Threads may share an engine, and no call waits for another.
    """

    def __init__(
        self,
        threads: SupportsIndex = _abi.DEFAULT_THREADS,
        table_mib: SupportsIndex = _abi.DEFAULT_MEBIBYTES,
    ) -> None:
        self._settings = _native.size(threads, "threads"), _native.size(table_mib, "table_mib")
        self._engine = _native.create("engine", lib.engine_new, *self._settings)

    def search(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        level: SupportsIndex | None = None,
        seed: SupportsIndex | None = None,
        infinite: bool = False,
        stop: threading.Event | None = None,
        on_depth: Callable[[Report], object] | None = None,
        lines: SupportsIndex | Literal["all"] | None = None,
        moves: Iterable[Move | str] | None = None,
    ) -> Report:
        """Finds a legal move within the limits given, or in one second.

        `stop` only cancels. With `infinite`, the search goes on until it does.
        `level` is 1 to 8, and `seed` varies its choices. `on_depth` runs on the calling thread.
        `lines` asks for so many of the best moves, and `moves` names the only ones to choose among.
        """
        limits = new_limits(seconds, depth, nodes, level=level, seed=seed, infinite=infinite)
        _set_choice(limits, game, lines, moves)
        job = Job[_native.Handle, Report](limits)
        listens = on_depth and not is_exiting.is_set()
        callback = (
            ReportCallback(lambda report, _: job.news.put(_report(report)))
            if listens
            else ReportCallback()
        )
        call = self._call(lib.engine_search, game, limits, callback, None)
        return _report(job.run(call, stop, on_depth))

    def solve(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        infinite: bool = False,
        stop: threading.Event | None = None,
        lines: SupportsIndex | Literal["all"] | None = None,
        moves: Iterable[Move | str] | None = None,
        margin: bool = False,
    ) -> Report:
        """Proves the value for the mover. At a limit, by default 60 seconds, it is "unknown".

        With `depth`, what takes more plies to prove is "unknown". With `margin`, it also proves by
        how many pips a game of Hatszög is won or lost. `search` describes the other options.
        """
        limits = new_limits(seconds, depth, nodes, infinite=infinite, margin=margin)
        _set_choice(limits, game, lines, moves)
        call = self._call(lib.engine_solve, game, limits)
        return _report(Job[_native.Handle, None](limits).run(call, stop))

    def review(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        stop: threading.Event | None = None,
        on_verdict: Callable[[Verdict], object] | None = None,
    ) -> list[Verdict]:
        """Judges each move of a game, within the limits given for each, or in one second.

        `on_verdict` runs on the calling thread. If `stop` cancels the review, it gives the
        verdicts that it has finished.
        """
        _check_game(game)
        copy = game.copy()
        verdicts: list[Verdict] = []
        for ply in range(copy.ply):
            limits = new_limits(seconds, depth, nodes)
            arguments = self._engine, copy._handle, ply, limits
            call = partial(_native.struct, CVerdict, lib.engine_review, *arguments)
            try:
                verdicts.append(from_c(Job[CVerdict, None](limits).run(call, stop)))
            except StoppedError:
                break
            if on_verdict:
                on_verdict(verdicts[-1])
        return verdicts

    def _call(
        self, function: _native.Function, game: Game, *arguments: object
    ) -> Callable[[], _native.Handle]:
        return partial(_native.create, "report", function, self._engine, game._clone(), *arguments)

    def __getstate__(self) -> dict[str, Any]:
        return {name: it for name, it in attributes_of(self, Engine).items() if name != "_engine"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        restore(self, state)
        Engine.__init__(self, *self._settings)


def _check_game(game: object) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")


def _set_choice(
    limits: _native.Handle,
    game: Game,
    lines: SupportsIndex | Literal["all"] | None,
    moves: Iterable[Move | str] | None,
) -> None:
    _check_game(game)
    if lines is not None:
        count = _abi.MAX_MOVES if lines == "all" else _native.size(lines, "lines")
        _native.check(lib.limits_set_lines(limits, count))
    if moves is not None:
        values = list(map(game._value_of, moves.split() if isinstance(moves, str) else moves))
        array = (ctypes.c_uint32 * len(values))(*values)
        _native.check(lib.limits_set_moves(limits, array, len(values)))
