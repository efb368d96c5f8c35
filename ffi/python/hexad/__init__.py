"""The validated rules of Six MaKING and Hatszög.

>>> import hexad
>>> game = hexad.Game("sixmaking")
>>> game.play("c3")
>>> len(game.legal_moves())
24
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._engine import Engine, EvenStart, Report, even_start
from ._errors import (
    ArgumentError,
    Error,
    FileError,
    GameOverError,
    IllegalMoveError,
    LimitError,
    MalformedMoveError,
    MissingFileError,
    NothingToRedoError,
    NothingToUndoError,
    PositionError,
    RecordError,
    RulesError,
    StoppedError,
    WrongGameError,
)
from ._game import Game, initiative_rolls
from ._move import Move
from ._native import version as _version
from ._options import Option, games, options, with_options
from ._records import Record, RecordWarning, parse_records, read_records, write_records
from ._values import Cell, Change, Die, Outcome, Player
from ._verdict import Verdict

if TYPE_CHECKING:
    from . import batch as batch
    from . import openspiel as openspiel
    from . import pettingzoo as pettingzoo

__version__ = _version()
__all__ = [
    "ArgumentError",
    "Cell",
    "Change",
    "Die",
    "Engine",
    "Error",
    "EvenStart",
    "FileError",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "LimitError",
    "MalformedMoveError",
    "MissingFileError",
    "Move",
    "NothingToRedoError",
    "NothingToUndoError",
    "Option",
    "Outcome",
    "Player",
    "PositionError",
    "Record",
    "RecordError",
    "RecordWarning",
    "Report",
    "RulesError",
    "StoppedError",
    "Verdict",
    "WrongGameError",
    "even_start",
    "games",
    "initiative_rolls",
    "options",
    "parse_records",
    "read_records",
    "with_options",
    "write_records",
]

# Pickles then name the public classes, and outlive any move of the private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__


def __getattr__(name: str) -> ModuleType:
    """Loads the modules that need other packages on first use."""
    if name in ("batch", "openspiel", "pettingzoo"):
        return importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
