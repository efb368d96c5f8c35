import functools
from typing import NamedTuple, SupportsIndex

from . import _abi, _native
from ._errors import MalformedMoveError
from ._library import lib

MOVE_KINDS = _abi.MOVE_NAMES


class _Fields(NamedTuple):
    text: str
    kind: str
    source: str | None
    target: str | None
    discs: int
    dice: tuple[int, ...]
    cells: tuple[str, ...]


@functools.lru_cache(maxsize=1 << 14)
def _decode(value: int) -> _Fields:
    fields = _native.struct(_abi.CMoveFields, lib.game_move_fields, None, value)
    cells = tuple(fields.cell_names.decode().split())
    names = dict(enumerate(cells))
    return _Fields(
        _native.text(lib.move_format, value),
        MOVE_KINDS[fields.kind],
        names.get(getattr(fields, "from")),
        names.get(fields.to),
        fields.discs,
        tuple(fields.dice.faces[: fields.dice.count]),
        cells,
    )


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

    @property
    def cells(self) -> tuple[str, ...]:
        """A placement's square, a lift's source and target, or every cell of a line."""
        return _decode(self._value).cells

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
