"""Finds and loads the shared library."""

import ctypes
import importlib.util
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import _abi

FILE_NAME = {"darwin": "libhexad.dylib", "win32": "hexad.dll"}.get(sys.platform, "libhexad.so")

# These may take long. Their callers make sure that nothing else uses the handles meanwhile.
_RELEASE_THE_GIL = frozenset(
    {
        "game_even",
        "engine_new",
        "engine_search",
        "engine_solve",
        "engine_review",
        "batch_observe",
        "batch_reset",
        "batch_step",
        "batch_random_actions",
        "batch_set_positions",
        "batch_search",
        "batch_solve",
        "record_load",
        "writer_publish",
        "record_save",
        "reader_open",
        "reader_next",
        "writer_create",
        "writer_write",
        "writer_finish",
    }
)


def _find() -> Path:
    if chosen := os.environ.get("HEXAD_LIBRARY"):
        return Path(chosen)
    package = Path(__file__).resolve().parent
    places = [package / FILE_NAME, package.parent.parent.parent / "target/release" / FILE_NAME]
    if not places[0].exists() and importlib.util.find_spec("_hexad_editable"):
        places.insert(0, Path(importlib.import_module("_hexad_editable").LIBRARY))
    for place in places:
        if place.exists():
            return place
    raise ImportError(
        f"{FILE_NAME} is missing: install hexad with pip, run `cargo build --release` in a "
        "checkout, or set HEXAD_LIBRARY to the library's path"
    )


class Library:
    """The C functions, without their prefix.

    Most keep the GIL, which is faster, and makes each call on a game atomic among threads.
    """

    def __init__(self, path: Path) -> None:
        self._keeping = ctypes.PyDLL(str(path))
        self._releasing = ctypes.CDLL(str(path))
        self._in_place_of_the_gil = threading.RLock()
        if self.abi_version() != _abi.ABI_VERSION:
            raise ImportError(
                f"{path} has ABI version {self.abi_version()}, not {_abi.ABI_VERSION}"
            )

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in _abi.SIGNATURES:
            raise AttributeError(name)
        call = self._bind(name, *_abi.SIGNATURES[name])
        setattr(self, name, call)
        return call

    def unconverted(self, name: str) -> Callable[..., Any]:
        """Twice as fast to call, but each argument must be a C `int` or the right ctypes object."""
        return self._bind(name, _abi.SIGNATURES[name][0], None)

    def _bind(self, name: str, result: Any, parameters: Any) -> Callable[..., Any]:
        releases = name in _RELEASE_THE_GIL
        function = (self._releasing if releases else self._keeping)[f"hexad_{name}"]
        function.restype, function.argtypes = result, parameters

        def locked(*arguments: object) -> Any:
            with self._in_place_of_the_gil:
                return function(*arguments)

        has_gil = getattr(sys, "_is_gil_enabled", lambda: True)()
        return function if has_gil or releases else locked


lib = Library(_find())
