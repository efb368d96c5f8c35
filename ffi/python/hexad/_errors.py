from collections.abc import Mapping
from types import MappingProxyType


class Error(Exception):
    """Whatever hexad refuses. The message names the cause, and the attributes hold it as data."""

    rule: str | None = None
    """The broken rule's name, such as "mismatch"."""
    cells: tuple[str, ...] = ()
    """The cells at fault."""
    facts: Mapping[str, int | str] = MappingProxyType({})
    """Whatever else the message uses."""
    file: str | None = None
    line: int | None = None
    game: int | None = None
    """Which game of a file, from 1."""
    ply: int | None = None
    row: int | None = None
    """Which game of a batch, from 0."""


class ArgumentError(Error, ValueError):
    """A number out of range, an unknown name, or an array of the wrong shape."""


class RulesError(Error, ValueError):
    """A rules string with an unknown game or option, or a value out of range."""


class PositionError(Error, ValueError):
    """A malformed or invalid position."""


class MalformedMoveError(Error, ValueError):
    """Text or a value that is no move at all."""

    rule: str | None = "not-a-move"


class IllegalMoveError(Error, ValueError):
    """A move or an action that breaks a rule."""

    rule: str | None = "not-a-move"


class GameOverError(IllegalMoveError):
    """A call that needs a running game."""


class NothingToUndoError(Error, IndexError, ValueError):
    """The game is at its start."""


class NothingToRedoError(Error, IndexError, ValueError):
    """Nothing has been taken back."""


class WrongGameError(Error, ValueError):
    """A view that only the other game has."""


class RecordError(Error, ValueError):
    """A saved game that cannot be read. The message gives the line, the game and the ply."""


class LimitError(Error, ValueError):
    """Something past one of the library's limits."""


class StoppedError(Error):
    """A call that was cancelled before it had anything to give."""


class FileError(Error, OSError):
    """A file that cannot be read or written."""


class MissingFileError(FileError, FileNotFoundError):
    """A file or a folder that is not there."""


BY_STATUS_NAME: dict[str, type[Error]] = {
    "argument": ArgumentError,
    "rules": RulesError,
    "position": PositionError,
    "malformed-move": MalformedMoveError,
    "illegal-move": IllegalMoveError,
    "game-over": GameOverError,
    "nothing-to-undo": NothingToUndoError,
    "nothing-to-redo": NothingToRedoError,
    "wrong-game": WrongGameError,
    "record": RecordError,
    "limit": LimitError,
    "stopped": StoppedError,
    "io": FileError,
}
