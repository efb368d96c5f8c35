"""Saved games."""

import ctypes
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from . import _abi, _native
from ._abi import CVerdict
from ._errors import ArgumentError, RecordError
from ._game import Game
from ._library import lib
from ._verdict import Verdict, to_c
from ._waiting import interruptibly

Format = Literal["text", "json"]
OnError = Callable[[RecordError], object]

_FORMATS = {"text": _abi.FORMAT_TEXT, "json": _abi.FORMAT_JSON, None: _abi.FORMAT_BY_NAME}


def _format(name: Format | None) -> int:
    if name not in _FORMATS:
        raise ArgumentError(f"a format is 'text' or 'json', not {name!r}")
    return _FORMATS[name]


def _bytes(data: str | bytes) -> bytes:
    if isinstance(data, bytes):
        return data
    return (
        _native.utf8(data, "the record", RecordError)
        if isinstance(data, str)
        else bytes(memoryview(data))
    )


def _read(function: _native.Function, *arguments: object) -> _native.Handle:
    return _native.create("record", function, *arguments, error=RecordError)


def _runner(path: _native.Path) -> Callable[[Callable[[], Any]], Any]:
    """A pipe or a device may keep a call waiting for ever."""
    is_plain = os.path.isfile(path) or not os.path.exists(path)
    return _directly if is_plain else interruptibly


def _directly(call: Callable[[], Any]) -> Any:
    return call()


def _encoding(name: str | None) -> bytes | None:
    return None if name is None else _native.c_string(name, "the encoding")


def _file(path: _native.Path, encoding: str | None) -> tuple[bytes, bytes | None]:
    return _native.c_path(path), _encoding(encoding)


def _memory(data: str | bytes, encoding: str | None) -> tuple[bytes, int, bytes | None]:
    if isinstance(data, str) and encoding is not None:
        raise TypeError("an encoding is for bytes, and a str is text already")
    raw = _bytes(data)
    return raw, len(raw), _encoding(encoding)


class RecordWarning(NamedTuple):
    """A doubt about a tag or a comment. It is data: nothing prints or raises it."""

    line: int
    message: str

    def __str__(self) -> str:
        return self.message


class Record:
    """A whole game, with what people wrote about it.

    Notes belong to their moves. When a move is taken back in `game`, its mark and comments go too.
    """

    game: Game
    tags: dict[str, str]
    """Other than Rules, Start and Result, which follow from the game."""
    warnings: tuple[RecordWarning, ...]
    """The reader's doubts about tags and comments."""

    def __init__(
        self,
        game: Game,
        tags: dict[str, str] | None = None,
        comments: dict[int, list[str]] | None = None,
        marks: dict[int, str] | None = None,
        warnings: tuple[RecordWarning, ...] = (),
    ) -> None:
        self.game = game
        self.tags = {} if tags is None else tags
        self.warnings = warnings
        self._comments = {} if comments is None else comments
        self._marks = {} if marks is None else marks
        # The game as it was when the notes were last looked at.
        self._noted_game = self._checked_game().copy()

    @property
    def comments(self) -> dict[int, list[str]]:
        """By the number of moves before them."""
        self._drop_stale_notes()
        return self._comments

    @comments.setter
    def comments(self, comments: dict[int, list[str]]) -> None:
        self._drop_stale_notes()
        self._comments = comments

    @property
    def marks(self) -> dict[int, str]:
        """Such as "!?", by the move's number from 1."""
        self._drop_stale_notes()
        return self._marks

    @marks.setter
    def marks(self, marks: dict[int, str]) -> None:
        self._drop_stale_notes()
        self._marks = marks

    @classmethod
    def parse(cls, data: str | bytes, *, encoding: str | None = None) -> "Record":
        """Reads text or JSON that holds exactly one game."""
        return cls._of(_read(lib.record_parse, *_memory(data, encoding)))

    @classmethod
    def load(cls, path: _native.Path, *, encoding: str | None = None) -> "Record":
        """Reads a file that holds exactly one game."""
        return cls._of(_runner(path)(lambda: _read(lib.record_load, *_file(path, encoding))))

    def save(self, path: _native.Path, format: Format | None = None) -> None:
        """Replaces a file atomically. By default, a name ending in .json or .jsonl gives JSON."""
        arguments = self._handle(), _native.c_path(path), _format(format)
        _runner(path)(lambda: _native.check(lib.record_save(*arguments)))

    def annotate(self, verdicts: Iterable[Verdict]) -> None:
        """Gives each mistake a mark and a comment, in place of any earlier review's."""
        plain = [to_c(verdict) for verdict in verdicts]
        handle = self._handle()
        _native.check(lib.record_annotate(handle, (CVerdict * len(plain))(*plain), len(plain)))
        annotated = Record._of(handle)
        self.comments = annotated.comments
        self.marks = annotated.marks

    def to_text(self) -> str:
        return _native.text(lib.record_format, self._handle(), _FORMATS["text"], guess=4096)

    def to_json(self) -> str:
        return _native.text(lib.record_format, self._handle(), _FORMATS["json"], guess=4096)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        parts = ", ".join(f"{name}={value!r}" for name, value in self._parts().items())
        return f"{type(self).__name__}({parts})"

    def __eq__(self, other: object) -> bool:
        """Warnings are about a file, and do not count."""
        return self._parts() == other._parts() if isinstance(other, Record) else NotImplemented

    def __getstate__(self) -> dict[str, Any]:
        own = ("_comments", "_marks", "_noted_game")
        return {name: it for name, it in vars(self).items() if name not in own} | self._parts()

    def __setstate__(self, state: dict[str, Any]) -> None:
        Record.__init__(self, state["game"])
        for name, value in state.items():
            setattr(self, name, value)

    def _parts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("game", "tags", "comments", "marks")}

    def _checked_game(self) -> Game:
        if not isinstance(self.game, Game):
            raise TypeError(f"a record holds a Game, not {type(self.game).__name__}")
        return self.game

    def _drop_stale_notes(self) -> None:
        game, noted = self._checked_game(), self._noted_game
        if game == noted:
            return
        handles = noted._handle, game._handle
        shared = _native.number(ctypes.c_size_t, lib.game_shared_positions, *handles)
        for ply in range(shared, noted.ply + 1):
            self._comments.pop(ply, None)
            self._marks.pop(ply, None)
        self._noted_game = game.copy()

    @classmethod
    def _of(cls, handle: _native.Handle) -> "Record":
        record = cls(Game._of(_native.create("game", lib.record_game, handle)))
        for index in range(_native.number(ctypes.c_size_t, lib.record_tag_count, handle)):
            name = _native.text(lib.record_tag_name, handle, index)
            record.tags[name] = _native.text(lib.record_tag_value, handle, index)
        for ply in _native.items(ctypes.c_size_t, lib.record_noted_plies, handle):
            for index in range(
                _native.number(ctypes.c_size_t, lib.record_comment_count, handle, ply)
            ):
                record._comments.setdefault(ply, []).append(
                    _native.text(lib.record_comment, handle, ply, index)
                )
            if mark := _native.text(lib.record_mark, handle, ply):
                record._marks[ply] = mark
        record.warnings = tuple(
            RecordWarning(
                _native.number(ctypes.c_uint64, lib.record_warning_line, handle, index),
                _native.text(lib.record_warning, handle, index),
            )
            for index in range(_native.number(ctypes.c_size_t, lib.record_warning_count, handle))
        )
        return record

    def _handle(self) -> _native.Handle:
        handle = _native.create("record", lib.record_new, self._checked_game()._handle)
        for name, value in self.tags.items():
            text = _native.utf8(value, "a tag's value")
            _native.check(
                lib.record_set_tag(handle, _native.c_string(name, "a tag's name"), text, len(text))
            )
        if _native.number(ctypes.c_size_t, lib.record_tag_count, handle) < len(self.tags):
            raise ArgumentError("two tags have names that differ only in letter case")
        for ply, comments in self.comments.items():
            for comment in [comments] if isinstance(comments, str) else comments:
                text = _native.utf8(comment, "a comment")
                _native.check(
                    lib.record_add_comment(handle, _native.size(ply, "ply"), text, len(text))
                )
        for ply, mark in self.marks.items():
            _native.check(
                lib.record_set_mark(
                    handle, _native.size(ply, "ply"), _native.c_string(mark, "a mark")
                )
            )
        return handle


def _records(read_next: Callable[[], _native.Handle], on_error: OnError | None) -> Iterator[Record]:
    """A generator runs on one thread at a time, so the reader needs no lock."""
    first_error, errors = None, 0
    while True:
        try:
            handle = read_next()
        except RecordError as error:
            if on_error:
                on_error(error)
            else:
                first_error, errors = first_error or error, errors + 1
            continue
        if not handle.value:
            break
        yield Record._of(handle)
    if first_error:
        if errors > 1:
            first_error.args = (f"{first_error} (and {errors - 1} more bad games)",)
        raise first_error


def read_records(
    path: _native.Path, on_error: OnError | None = None, *, encoding: str | None = None
) -> Iterator[Record]:
    """Streams the games of a file.

    Each bad game goes to `on_error`. Without one, the first is raised after the last good game.
    `encoding` is a name such as "windows-1250". Without it, the file must be Unicode.
    """
    run = _runner(path)
    reader = run(partial(_native.create, "reader", lib.reader_open, *_file(path, encoding)))
    return _records(partial(run, partial(_read, lib.reader_next, reader)), on_error)


def parse_records(
    data: str | bytes, on_error: OnError | None = None, *, encoding: str | None = None
) -> Iterator[Record]:
    """Streams the games in a text, or in bytes. The other arguments are those of `read_records`."""
    reader = _native.create("reader", lib.reader_from_memory, *_memory(data, encoding))
    return _records(partial(_read, lib.reader_next, reader), on_error)


def write_records(
    path: _native.Path,
    records: Iterable[Record | Game],
    format: Format | None = None,
    *,
    publish: bool = False,
) -> None:
    """Streams games to a file, which replaces an earlier one only once it is complete.

    With `publish`, each game goes to the file as it comes, and outlasts a kill or an error.
    """
    run, arguments = _runner(path), (_native.c_path(path), _format(format))
    writers = [run(lambda: _native.create("writer", lib.writer_create, *arguments))]

    def call(function: _native.Function, *more: object) -> None:
        run(partial(lambda writer: _native.check(function(writer, *more)), writers[0]))

    try:
        for record in records:
            whole = record if isinstance(record, Record) else Record(record)
            call(lib.writer_write, whole._handle())
            if publish:
                call(lib.writer_publish)
        call(lib.writer_finish)
    finally:
        # A traceback would keep the writer, and with it the temporary file.
        writers.clear()
