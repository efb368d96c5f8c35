"""The games and their options, as a lobby shows them."""

import ctypes
import itertools
from dataclasses import dataclass

from . import _abi, _native
from ._errors import RulesError
from ._library import lib


@dataclass(frozen=True)
class Option:
    """One option of a game's rules."""

    key: str
    value: int | str
    """What it is in these rules."""
    default: int | str
    choices: tuple[int | str, ...]
    """The values to choose from, the default first."""
    range: range | None
    """The numbers that it takes besides those."""


def options_of(game: _native.Handle) -> dict[str, Option]:
    def read(index: int) -> Option:
        def number(part: int) -> int:
            return _native.number(ctypes.c_int32, lib.game_option_number, game, index, part)

        def value(part: int) -> int | str:
            return _native.scalar(
                number(part), _native.text(lib.game_option_text, game, index, part)
            )

        least, most = number(_abi.OPTION_LEAST), number(_abi.OPTION_MOST)
        return Option(
            str(value(_abi.OPTION_KEY)),
            value(_abi.OPTION_VALUE),
            value(_abi.OPTION_DEFAULT),
            tuple(itertools.takewhile(lambda it: it != "", map(value, itertools.count()))),
            None if least == _abi.NO_NUMBER else range(least, most + 1),
        )

    count = _native.number(ctypes.c_size_t, lib.game_option_count, game)
    return {option.key: option for option in map(read, range(count))}


def games() -> list[str]:
    """The name of every game."""
    return list(_native.until_empty(lambda index: _native.text(lib.rules_name, index)))


def options(rules: str) -> dict[str, Option]:
    """A game's options by key, with their values in `rules`."""
    name = _native.c_string(rules, "the rules", RulesError)
    return options_of(_native.create("game", lib.game_new, name, 0))


def with_options(rules: str, /, **values: int | str) -> str:
    """The canonical rules string with some options changed."""
    for key, value in values.items():
        texts = (_native.c_string(it, "an option", RulesError) for it in (rules, key, str(value)))
        rules = _native.text(lib.rules_with_option, *texts)
    name = _native.c_string(rules, "the rules", RulesError)
    return _native.text(lib.game_rules, _native.create("game", lib.game_new, name, 0))
