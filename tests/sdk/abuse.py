"""Writes a C program that calls every export well, and then with each argument bad in turn.

It is written from the header, so a new function cannot be forgotten.
"""

from hexad._abi import HANDLES
from support import declarations

# What a call's status must be.
WORKS = "status == HEXAD_OK || status == HEXAD_ERROR_WRONG_GAME"
NULL = "status == HEXAD_ERROR_NULL || status == HEXAD_ERROR_WRONG_GAME"
FAILS = "status != HEXAD_OK && status != HEXAD_ERROR_INTERNAL"
SURVIVES = "status >= HEXAD_OK && status < HEXAD_ERROR_INTERNAL"

TEXTS = {
    "rules": "rules",
    "position": "position",
    "name": '"a1"',
    "mark": '"!"',
    "key": '"first"',
    "setting": '"white"',
    "encoding": '"latin2"',
    "caption": '"hi"',
    "path": '"game.txt"',
    "json": "batch_json",
    "text": "move_text",
    "bytes": "record_text",
    "value": "record_text",
}
GOOD_NUMBERS = {
    "rows": "ROWS",
    "action": "actions[0]",
    "move": "move",
    "index": "0",
    "ply": "1",
    "seconds": "0.01",
    "which": "2",
}
WILD_NUMBERS = {
    "int32_t": ["INT32_MIN", "-1", "0", "INT32_MAX"],
    "hexad_move": ["0", "UINT32_MAX", "0x10000000", "0x20000000"],
    "size_t": ["0", "SIZE_MAX"],
    "uint64_t": ["0", "UINT64_MAX"],
    "double": ["NAN", "INFINITY", "-1"],
}
INPUTS = {
    "moves": "&move",
    "dice": "dice",
    "marks": "(int32_t[]){0}",
    "actions": "actions",
    "rows": "(size_t[]){1, 0}",
    "positions": "(const char *[]){position, position}",
    "sources": "(size_t[]){0}",
    "targets": "(size_t[]){1}",
    "fields": "&fields",
    "start": "storage",
    "verdicts": "(hexad_verdict[1]){0}",
}
SINGLE = {"out", "count", "length", "is_proven"}
MAY_BE_NULL = {"caption", "encoding", "rows", "verdicts"}
# Without limits these think for their default time, so host.c tries NULL on quick positions.
THINKERS = {
    "hexad_engine_search",
    "hexad_engine_solve",
    "hexad_engine_review",
    "hexad_game_even",
    "hexad_batch_search",
    "hexad_batch_solve",
}


def base_type(kind):
    return kind.removeprefix("const ").rstrip(" *")


def choices(function, kind, name, names):
    """A good value for a parameter, and bad ones with what they must lead to."""
    null = [("NULL", WORKS if name in MAY_BE_NULL else NULL)]
    if name in ("on_depth", "context"):
        return "NULL", []
    if function in THINKERS and name == "limits":
        return "its_limits", []
    if (function, name) == ("hexad_game_move_fields", "game"):
        return "its_game", [("NULL", WORKS)]
    if kind == "const char *":
        is_sized = names[names.index(name) + 1 :][:1] == ["size"]
        odd = (
            []
            if is_sized
            else [('""', SURVIVES), ('"\\xff"', SURVIVES if name == "path" else FAILS)]
        )
        return "record_text" if is_sized else TEXTS[name], null + odd
    if kind.endswith("*"):
        is_input = name in INPUTS and (kind.startswith("const") or name == "start")
        return INPUTS[name] if is_input else f"its_{name}", null
    if name == "capacity":
        return "ROOM", [("0", SURVIVES), ("1", SURVIVES)]
    good = "sizeof record_text - 1" if name == "size" else GOOD_NUMBERS.get(name, "1")
    good = "36" if (function, name) == ("hexad_game_from_dice", "count") else good
    good = "0" if function in ("hexad_record_annotate", "hexad_engine_review") else good
    good = "ROWS" if name == "count" and "rows" in names else good
    return "0" if function == "hexad_game_changes" else good, [
        (wild, SURVIVES) for wild in WILD_NUMBERS[kind]
    ]


def call(function, parameters, values, expectation):
    before, after, names = [], [], [name for _, name in parameters]
    for (kind, name), value in zip(parameters, values, strict=True):
        base = base_type(kind)
        handle = base.removeprefix("hexad_")
        if value != f"its_{name}":
            continue
        if kind.endswith("**"):
            before.append(f"{base} *made = ({base} *)storage, **{value} = &made;")
            after.append(f"CHECK((status == HEXAD_OK) == (made != NULL)); {base}_free(made);")
        elif handle in HANDLES:
            before.append(f"{base} *{value} = make_{handle}();")
            after += [f"if (status != HEXAD_OK) check_unchanged({value});"] * (handle == "game") + [
                f"{base}_free({value});"
            ]
        else:
            following = dict(zip(names, values[1:], strict=False)).get(name)
            size = f"{following if name not in SINGLE else 1} * sizeof({base})"
            size = size.replace("SIZE_MAX", "ROWS")
            before.append(f"{base} *{value} = guarded({size});")
            after.append(f"check_guard({value}, {size});")
    body = [
        *before,
        f"hexad_status status = {function}({', '.join(values)});",
        f"CHECK({expectation});",
        *after,
    ]
    return "{ " + " ".join(body) + " }"


def calls():
    for function, (result, parameters) in declarations().items():
        names = [name for _, name in parameters]
        if result == "void":
            yield f"{function}(NULL);"
        elif function == "hexad_fresh_seed":
            yield f"CHECK({function}() != {function}());"
        elif result != "hexad_status":
            yield from (
                f"CHECK({function}({wild}){'' if result.endswith('*') else ' < INT32_MAX'});"
                for wild in (WILD_NUMBERS["int32_t"] if parameters else [""])
            )
        else:
            options = [choices(function, kind, name, names) for kind, name in parameters]
            good = [value for value, _ in options]
            # The limits allow too few nodes for an even start, which is slow in valgrind.
            works = "status == HEXAD_ERROR_LIMIT" if function == "hexad_game_even" else WORKS
            yield call(function, parameters, good, works)
            for index, (_, bad_values) in enumerate(options):
                for bad, expectation in bad_values:
                    yield call(
                        function, parameters, [*good[:index], bad, *good[index + 1 :]], expectation
                    )


def program():
    lines = [
        '#include "abuse.h"',
        "int main(void) {",
        "for (int game = 0; game < 2; ++game) {",
        "set_up(game);",
    ]
    return "\n".join([*lines, *calls(), "}", 'puts("passed");', "return 0;", "}", ""])
