"""Arguments in and results out. ctypes would wrap big numbers and cut text at a NUL."""

import ctypes
import errno
import itertools
import operator
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, SupportsIndex

from . import _abi
from ._errors import BY_STATUS_NAME, ArgumentError, Error, FileError, MissingFileError
from ._library import lib

Function = Callable[..., int]
Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]

BUFFER_TOO_SMALL = _abi.ERROR_BUFFER_TOO_SMALL
_PLACES = ("file", "line", "game", "ply", "row")


class Handle(ctypes.c_void_p):
    """Frees its native object with itself, so a call in progress keeps that object alive."""

    free: Callable[["Handle"], None]

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        # At shutdown, a daemon thread may still be inside a call.
        if self.value and not is_finalizing():
            self.free(self)
            self.value = None


def version() -> str:
    return str(lib.version().decode())


def until_empty(read: Callable[[int], str]) -> Iterator[str]:
    """A list that the library gives by index, and ends with an empty text."""
    return itertools.takewhile(bool, map(read, itertools.count()))


def scalar(number: int, text: str) -> int | str:
    return text if number == _abi.NO_NUMBER else number


def failure(status: int, usual: type[Error] | None = None) -> Error:
    """This thread's last failure. `usual` is its class, unless it is a file's."""
    kind = BY_STATUS_NAME.get(_abi.ERROR_NAMES.get(status, ""), Error)
    rule = lib.last_error_rule().decode() or None
    kind = MissingFileError if rule == "missing" else kind if kind is FileError else usual or kind
    error = kind(lib.last_error().decode())
    if isinstance(error, MissingFileError):
        error.errno = errno.ENOENT
    facts = {
        name: scalar(lib.last_error_fact_number(index), lib.last_error_fact_text(index).decode())
        for index, name in enumerate(until_empty(lambda it: lib.last_error_fact_name(it).decode()))
    }
    vars(error).update((name, facts.pop(name)) for name in _PLACES if name in facts)
    error.rule, error.facts = rule, facts
    error.cells = tuple(until_empty(lambda it: lib.last_error_cell_name(it).decode()))
    return error


def choice(names: dict[int, str], name: object, what: str) -> int:
    """The constant that a name stands for."""
    for number, known in names.items():
        if known == name:
            return number
    raise ArgumentError(f"{what} is one of {', '.join(names.values())}, not {name!r}")


def check(status: int) -> None:
    if status:
        raise failure(status)


def integer(
    value: SupportsIndex, name: str, low: int, high: int, error: type[Error] = ArgumentError
) -> int:
    number = operator.index(value)
    if not low <= number <= high:
        shown = number if number.bit_length() <= 128 else "that large"
        raise error(f"{name} cannot be {shown}")
    return number


def int32(value: SupportsIndex, name: str) -> int:
    return integer(value, name, -(2**31), 2**31 - 1)


def uint64(value: SupportsIndex, name: str) -> int:
    return integer(value, name, 0, 2**64 - 1)


def size(value: SupportsIndex, name: str) -> int:
    return integer(value, name, 0, sys.maxsize)


def real(value: float, name: str) -> float:
    try:
        return float(value)
    except OverflowError:
        raise ArgumentError(f"{name} cannot be that large") from None


def utf8(value: str, name: str, error: type[Error] = ArgumentError) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    try:
        return str.encode(value)
    except UnicodeEncodeError as why:
        raise error(f"{name} is not valid text: {why.reason}") from None


def c_string(value: str, name: str, error: type[Error] = ArgumentError) -> bytes:
    encoded = utf8(value, name, error)
    if 0 in encoded:
        raise error(f"{name} holds a NUL character")
    return encoded


def c_path(path: Path) -> bytes:
    encoded = os.fsencode(path)
    if 0 in encoded:
        raise ArgumentError("the path holds a NUL character")
    return encoded


def create(
    kind: str, function: Function, *arguments: object, error: type[Error] | None = None
) -> Handle:
    handle = Handle()
    handle.free = getattr(lib, f"{kind}_free")
    if status := function(*arguments, ctypes.byref(handle)):
        raise failure(status, error)
    return handle


def struct(kind: Any, function: Function, *arguments: object) -> Any:
    result = kind()
    check(function(*arguments, ctypes.byref(result)))
    return result


def number(kind: Any, function: Function, *arguments: object) -> int:
    return int(struct(kind, function, *arguments).value)


def items(kind: Any, function: Function, *arguments: object, guess: int = 256) -> Any:
    """A list, or bytes for characters. It loops since another thread may grow the result."""
    count = ctypes.c_size_t()
    while True:
        buffer = (kind * guess)()
        status = function(*arguments, buffer, guess, ctypes.byref(count))
        if status != BUFFER_TOO_SMALL:
            check(status)
            return buffer[: count.value]
        # A power of two, since ctypes makes a class for every length.
        guess = 1 << count.value.bit_length()


def text(function: Function, *arguments: object, guess: int = 256) -> str:
    return str(items(ctypes.c_char, function, *arguments, guess=guess).decode())
