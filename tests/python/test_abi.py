"""The ctypes declarations against the header."""

import ctypes
import re

from hexad import _abi, _engine, _errors, _game, _library, _move, _native, _records, _step, _values
from hexad._library import lib
from support import HEADER, ROOT, constants, declarations

SCALARS = {
    "void": None,
    "char": ctypes.c_char,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    "uint8_t": ctypes.c_uint8,
    "int32_t": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64,
    "hexad_status": ctypes.c_int32,
    "hexad_move": ctypes.c_uint32,
    "hexad_report_callback": _abi.ReportCallback,
}
CODE = re.sub(r"//.*", "", HEADER.read_text())
STRUCTS = {name: body for body, name in re.findall(r"typedef struct \{([^}]*)\} (\w+);", CODE)}


def ctype(declared):
    if declared == "const char *const *":
        return ctypes.POINTER(ctypes.c_char_p)
    base, stars = re.fullmatch(r"(?:const )?(\w+) ?(\**)", declared).groups()
    if base in STRUCTS:
        kind = getattr(_abi, "C" + base.removeprefix("hexad_").title().replace("_", ""))
    elif stars and base == "char":
        return ctypes.c_char_p
    elif stars and (base == "void" or base.removeprefix("hexad_") in _abi.HANDLES):
        kind, stars = ctypes.c_void_p, stars[1:]
    else:
        kind = SCALARS[base]
    return ctypes.POINTER(kind) if stars else kind


def test_every_signature_is_the_headers():
    expected = {
        name.removeprefix("hexad_"): (ctype(result), [ctype(kind) for kind, _ in parameters])
        for name, (result, parameters) in declarations().items()
    }
    assert expected == _abi.SIGNATURES
    assert all(getattr(lib, name) for name in expected)
    assert "(*hexad_report_callback)(const hexad_report *report, void *context)" in CODE


def test_every_struct_is_the_headers_and_has_the_released_layout():
    layout = set()
    for name, body in STRUCTS.items():
        struct, fields = ctype(name), re.findall(r"(\w+) (\w+)(?:\[(\d+)\])?;", body)
        assert list(struct._fields_) == [
            (field, ctype(kind) * int(n) if n else ctype(kind)) for kind, field, n in fields
        ]
        offsets = " ".join(f"{field}@{getattr(struct, field).offset}" for _, field, _ in fields)
        layout.add(f"{name} {ctypes.sizeof(struct)} {offsets}")
    assert layout == set((ROOT / "tests/layout.txt").read_text().splitlines())


def family(prefix):
    named = {
        name: value for name, value in constants().items() if name.startswith(f"HEXAD_{prefix}_")
    }
    return {
        value: name.removeprefix(f"HEXAD_{prefix}_").lower().replace("_", "-")
        for name, value in named.items()
    }


def test_every_constant_is_the_headers():
    for name in ("ABI_VERSION", "NO_ACTION"):
        assert getattr(_abi, name) == constants()[f"HEXAD_{name}"]
    assert family("MOVE") == _move.MOVE_KINDS
    assert family("CHANGE") == _values.CHANGE_KINDS
    assert family("VALUE") == dict(enumerate(_engine._VALUES))
    assert family("DIAGRAM") == {_game._TEXT: "text", _game._ANSI: "ansi", _game._SVG: "svg"}
    assert family("FORMAT") == {
        number: name or "by-name" for name, number in _records._FORMATS.items()
    }
    assert family("RESULT") == {0: "running"} | {
        number: who or "draw" for number, who in _values.WINNERS.items()
    }
    assert family("ARRAY") == dict(
        enumerate(name.replace("_", "-") for name in _step._layout((1, (1, 1, 1), 1)))
    )
    assert family("ERROR") == {
        status: lib.status_name(status).decode() for status in family("ERROR")
    }
    assert family("ERROR")[_native.BUFFER_TOO_SMALL] == "buffer-too-small"
    assert set(_errors.BY_STATUS_NAME) < set(family("ERROR").values())


def test_only_functions_that_exist_are_listed_as_releasing_the_gil():
    assert set(_abi.SIGNATURES) >= _library._RELEASE_THE_GIL
