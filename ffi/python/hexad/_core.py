"""Playing a game. `Game` adds the views."""

import copy
import ctypes
from array import array
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

from . import _abi, _native
from ._abi import NO_ACTION, COutcome
from ._attributes import attributes_of, restore
from ._errors import ArgumentError, IllegalMoveError, MalformedMoveError, PositionError, RulesError
from ._library import lib
from ._move import Move, trusted
from ._moves import History, MoveList
from ._options import Option, options_of
from ._values import PLAYERS, WINNERS, Outcome, Player, outcome_of

if TYPE_CHECKING:
    from typing_extensions import Self

# `hexad_game_step` writes a count, the result, the reason, the turn and the actions. A game keeps
# them, so that a ply takes one call. The indices are spelled out, since names would cost time.
_UNKNOWN = -1
_NO_STEP = array("i", [_UNKNOWN, 0, 0, 0] + [0] * _abi.SIXMAKING_MAX_MOVES)
# By their count: where the actions are.
_ACTIONS = [slice(4, end) for end in range(4, len(_NO_STEP) + 1)]
_STEP_CAPACITY = ctypes.c_size_t.from_param(len(_NO_STEP))
_step = lib.unconverted("game_step")
_pointer = ctypes.c_void_p.from_param


def seed_or_fresh(seed: SupportsIndex | None) -> int:
    if seed is None:
        return int(lib.fresh_seed())
    return _native.uint64(seed, "the seed")


class Core:
    __slots__ = ("__weakref__", "_handle", "_history", "_step", "_step_call")
    _handle: _native.Handle
    _history: History
    _step: "array[int]"
    # The addresses of the game and the step, converted once, and then the owners of both.
    _step_call: tuple[object, object, tuple[_native.Handle, "array[int]"]]

    def __init__(
        self, rules: str, seed: SupportsIndex | None = None, *, position: str | None = None
    ) -> None:
        """Starts a game in `position`, or with the dice that `seed` deals, or with fresh ones."""
        name = _native.c_string(rules, "the rules", RulesError)
        if position is None:
            self._adopt(_native.create("game", lib.game_new, name, seed_or_fresh(seed)))
        elif seed is not None:
            raise ArgumentError("a game takes a seed or a position, not both")
        else:
            text = _native.c_string(position, "the position", PositionError)
            self._adopt(_native.create("game", lib.game_from_position, name, text))

    def _adopt(self, handle: _native.Handle) -> None:
        step = _NO_STEP[:]
        self._handle, self._history, self._step = handle, History(), step
        self._step_call = _pointer(handle.value), _pointer(step.buffer_info()[0]), (handle, step)

    @classmethod
    def _of(cls, handle: _native.Handle) -> "Self":
        game = object.__new__(cls)
        game._adopt(handle)
        return game

    def _change(self, function: _native.Function, *arguments: object) -> None:
        # Before, in case of Ctrl-C; and after, in case another thread has stepped between.
        self._step[0] = _UNKNOWN
        status = function(self._handle, *arguments)
        self._step[0] = _UNKNOWN
        _native.check(status)

    def _fetch_step(self) -> bool:
        """False if there are more actions than a game keeps."""
        game, step, _kept_alive = self._step_call
        return not _step(game, NO_ACTION, step, _STEP_CAPACITY)

    def _moves(self, function: _native.Function, *arguments: object) -> list[Move]:
        return MoveList(
            map(trusted, _native.items(ctypes.c_uint32, function, self._handle, *arguments))
        )

    def _value_of(self, move: Move | str) -> int:
        if isinstance(move, str):
            return self.parse_move(move).value
        if not isinstance(move, Move):
            raise TypeError(
                f"expected a Move or its text, not {type(move).__name__}; actions go to play_action"
            )
        return move.value

    @property
    def rules(self) -> str:
        """The canonical rules string."""
        return _native.text(lib.game_rules, self._handle)

    @property
    def options(self) -> dict[str, Option]:
        """Every option by key, with its value in this game."""
        return options_of(self._handle)

    @property
    def position(self) -> str:
        """The position's notation."""
        return _native.text(lib.game_position, self._handle)

    @property
    def start(self) -> str:
        """The notation of the position in which the game started."""
        return self.position_at(0)

    def position_at(self, ply: SupportsIndex) -> str:
        """The notation of the position after `ply` moves."""
        return _native.text(lib.game_position_at, self._handle, _native.size(ply, "ply"))

    @property
    def position_hash(self) -> int:
        """64 bits that are the same on every platform and in every release."""
        return _native.number(ctypes.c_uint64, lib.game_hash, self._handle)

    @property
    def turn(self) -> Player:
        step = self._step
        if step[0] >= 0:
            return PLAYERS[step[3]]
        return PLAYERS[_native.number(ctypes.c_int32, lib.game_turn, self._handle)]

    @property
    def ply(self) -> int:
        """How many moves were played."""
        return _native.number(ctypes.c_size_t, lib.game_ply, self._handle)

    @property
    def history(self) -> list[Move]:
        """The moves played, oldest first, in a list that stays as it is when the game moves on."""
        return self._history.of(self._handle)

    @property
    def last_move(self) -> Move | None:
        value = _native.number(ctypes.c_uint32, lib.game_last_move, self._handle)
        return trusted(value) if value else None

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it runs."""
        step = self._step
        if step[0] > 0:
            return None
        if step[0] == 0 or self._fetch_step():
            return outcome_of(step[1], step[2]) if step[1] else None
        outcome = _native.struct(COutcome, lib.game_outcome, self._handle)
        return outcome_of(outcome.result, outcome.reason)

    def legal_moves(self) -> list[Move]:
        """A new list, which stays as it is when the game moves on."""
        return self._moves(lib.game_legal_moves)

    def parse_move(self, text: str) -> Move:
        """Reads a legal move, as people type it."""
        typed = _native.c_string(text, "the move", MalformedMoveError)
        return trusted(_native.number(ctypes.c_uint32, lib.game_parse_move, self._handle, typed))

    def play(self, move: Move | str) -> None:
        """Plays a move or its text, or raises an error that names the broken rule."""
        self._change(lib.game_play, self._value_of(move))

    def undo(self) -> None:
        """Takes back the declared result if there is one, and else the last move."""
        self._history.forget()
        try:
            self._change(lib.game_undo)
        finally:
            self._history.forget()

    def redo(self) -> None:
        """Restores what was taken back last. A new move or declaration forgets all that."""
        self._change(lib.game_redo)

    @property
    def can_undo(self) -> bool:
        return bool(_native.number(ctypes.c_int32, lib.game_can_undo, self._handle))

    @property
    def can_redo(self) -> bool:
        return bool(_native.number(ctypes.c_int32, lib.game_can_redo, self._handle))

    def declare(self, winner: Player | str | None, by: str | None = None) -> None:
        """Ends the game by "resignation", "time" or "agreement". A winner of None is a draw."""
        player = None if winner is None else Player(winner)
        result = next(result for result in WINNERS if WINNERS[result] is player)
        why = _abi.DECLARED_NONE if by is None else _native.choice(_abi.DECLARED_NAMES, by, "by")
        self._change(lib.game_declare_by, result, why)

    @property
    def declared_by(self) -> str | None:
        """Why the result was declared, if it was and that was said."""
        by = _native.number(ctypes.c_int32, lib.game_declared_by, self._handle)
        return _abi.DECLARED_NAMES.get(by)

    def legal_actions(self) -> list[int]:
        """The legal moves as dense integers: ascending, and in the order of `legal_moves`."""
        step = self._step
        count = step[0]
        if count < 0:
            self._fetch_step()
            count = step[0]
        if count >= 0:
            return step[_ACTIONS[count]].tolist()
        return list(_native.items(ctypes.c_int32, lib.game_legal_actions, self._handle, guess=4096))

    def play_action(self, action: SupportsIndex) -> None:
        """Plays an action. The same call fetches the next actions and the outcome."""
        number = index(action)
        if not 0 <= number < 1_000_000:
            number = _action(number)
        game, step, _kept_alive = self._step_call
        if status := _step(game, number, step, _STEP_CAPACITY):
            if status != _native.BUFFER_TOO_SMALL:
                raise _native.failure(status)
            self._change(lib.game_play_action, number)

    def action_of(self, move: Move | str) -> int:
        """The action of a legal move."""
        return _native.number(
            ctypes.c_int32, lib.game_action_of, self._handle, self._value_of(move)
        )

    def move_of(self, action: SupportsIndex) -> Move:
        """The move of a legal action."""
        return trusted(
            _native.number(ctypes.c_uint32, lib.game_move_of, self._handle, _action(action))
        )

    def _twin(self, handle: _native.Handle) -> "Self":
        twin = self._of(handle)
        if type(self).__base__ is not Core:
            restore(twin, attributes_of(self, Core))
        return twin

    def _clone(self) -> _native.Handle:
        return _native.create("game", lib.game_clone, self._handle)

    def copy(self) -> "Self":
        """An independent game with the same history, and with a subclass's attributes."""
        return self._twin(self._clone())

    def __copy__(self) -> "Self":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> "Self":
        twin = memo[id(self)] = self.copy()
        restore(twin, copy.deepcopy(attributes_of(self, Core), memo))
        return twin

    def _record(self) -> str:
        record = _native.create("record", lib.record_new, self._handle)
        return _native.text(lib.record_format, record, _abi.FORMAT_TEXT, guess=4096)

    def __getstate__(self) -> dict[str, Any]:
        return {"record": self._record(), "attributes": attributes_of(self, Core)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        text = _native.utf8(state["record"], "the record", ArgumentError)
        record = _native.create("record", lib.record_parse, text, len(text), None)
        self._adopt(_native.create("game", lib.record_game, record))
        restore(self, state["attributes"])

    def __eq__(self, other: object) -> bool:
        """Games are equal when their rules, start, moves and declared result are."""
        if not isinstance(other, Core):
            return NotImplemented
        return bool(_native.number(ctypes.c_int32, lib.game_equal, self._handle, other._handle))

    __hash__ = None  # type: ignore[assignment]


def _action(action: SupportsIndex) -> int:
    return _native.integer(action, "an action", 0, 2**31 - 1, IllegalMoveError)
