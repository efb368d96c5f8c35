import functools
from typing import NamedTuple, SupportsIndex

from . import _native
from ._abi import CCell, CMoveFields
from ._errors import MalformedMoveError
from ._library import lib

MOVE_KINDS = {1: "place", 2: "lift", 3: "lay", 4: "pass"}


class _Fields(NamedTuple):
    text: str
    kind: str
    source: str | None
    target: str | None
    discs: int
    dice: tuple[int, ...]


@functools.cache
def _largest_board(rules: bytes) -> tuple[_native.Handle, dict[int, str]]:
    game = _native.create("game", lib.game_new, rules, 0)
    return game, dict(
        enumerate(cell.name.decode() for cell in _native.items(CCell, lib.game_cells, game))
    )


@functools.lru_cache(maxsize=1 << 14)
def _decode(value: int) -> _Fields:
    """A cell's name is the same on every board, so a move needs no game of its own."""
    fields = CMoveFields()
    for rules in (b"sixmaking", b"hatszog:side=6"):
        game, names = _largest_board(rules)
        if lib.game_move_fields(game, value, fields) == 0:
            return _Fields(
                _native.text(lib.game_format_move, game, value),
                MOVE_KINDS[fields.kind],
                names.get(getattr(fields, "from")),
                names.get(fields.to),
                fields.discs,
                tuple(fields.dice.faces[: fields.dice.count]),
            )
    raise MalformedMoveError(f"{value:#010x} is not a move")


class Move:
    """A move of either game: an immutable, hashable value. `str(move)` is its notation."""

    __slots__ = ("_value",)
    _value: int

    def __init__(self, value: SupportsIndex) -> None:
        """The move with a stored `value`. To read notation, use `Game.parse_move`."""
        self._value = _native.integer(value, "a move's value", 0, 2**32 - 1, MalformedMoveError)
        _decode(self._value)

    @property
    def value(self) -> int:
        """The 32 bits that stand for this move in every language and every release."""
        return self._value

    @property
    def kind(self) -> str:
        """One of "place", "lift", "lay" and "pass"."""
        return _decode(self._value).kind

    @property
    def source(self) -> str | None:
        """The square lifted from, or a line's first cell."""
        return _decode(self._value).source

    @property
    def target(self) -> str | None:
        """The square on which discs land, or a line's last cell."""
        return _decode(self._value).target

    @property
    def discs(self) -> int:
        """How many discs are lifted."""
        return _decode(self._value).discs

    @property
    def dice(self) -> tuple[int, ...]:
        """A line's numbers, from `source` to `target`."""
        return _decode(self._value).dice

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return self._value

    def __str__(self) -> str:
        return _decode(self._value).text

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __reduce__(self) -> tuple[type["Move"], tuple[int]]:
        return Move, (self._value,)


def trusted(value: int) -> Move:
    """A move that the library gave, which needs no check."""
    move = object.__new__(Move)
    move._value = value
    return move
