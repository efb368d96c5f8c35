"""The structs, constants and functions of hexad.h. Generated: run `make generate`."""

import ctypes as c
from typing import Any

ReportCallback = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p)

ABI_VERSION = 2
WHITE = 0
BLACK = 1
NO_PLAYER = -1
NO_CELL = -1
NO_NUMBER = -2147483647
GAME_SIXMAKING = 1
GAME_HATSZOG = 2
RESULT_RUNNING = 0
RESULT_WHITE = 1
RESULT_BLACK = 2
RESULT_DRAW = 3
REASON_NONE = 0
REASON_KING = 1
REASON_NO_MOVE = 2
REASON_SUM = 3
REASON_DICE = 4
REASON_UNIQUE = 5
REASON_EQUAL = 6
REASON_REPETITION = 7
REASON_MOVE_LIMIT = 8
REASON_DECLARED = 9
DECLARED_NONE = 0
DECLARED_RESIGNATION = 1
DECLARED_TIME = 2
DECLARED_AGREEMENT = 3
SIXMAKING_MAX_MOVES = 281
HATSZOG_MAX_MOVES = 8028
MAX_MOVES = 8028
SIXMAKING_MAX_CELLS = 25
HATSZOG_MAX_CELLS = 91
SIXMAKING_MAX_POSITION_TEXT = 128
HATSZOG_MAX_POSITION_TEXT = 256
MAX_POSITION_TEXT = 256
MAX_MOVE_TEXT = 16
MAX_RULES_TEXT = 128
MAX_TOWER = 32
MAX_GROUPS = 10
MAX_ARRANGEMENTS = 24
MAX_CHANGES = 5
MAX_PLIES = 1000000
OPTION_KEY = -1
OPTION_VALUE = -2
OPTION_DEFAULT = -3
OPTION_LEAST = -4
OPTION_MOST = -5
DIAGRAM_TEXT = 0
DIAGRAM_ANSI = 1
DIAGRAM_SVG = 2
MOVE_PLACE = 1
MOVE_LIFT = 2
MOVE_LAY = 3
MOVE_PASS = 4
CHANGE_DISC_PLACED = 1
CHANGE_DISCS_MOVED = 2
CHANGE_KING_SCORED = 3
CHANGE_KING_REMOVED = 4
CHANGE_DISCS_RETURNED = 5
CHANGE_DIE_LAID = 6
CHANGE_PASSED = 7
GROUP_PLAYABLE = 1
GROUP_WAITING = 2
GROUP_DEAD = 3
FORMAT_TEXT = 0
FORMAT_JSON = 1
FORMAT_BY_NAME = 2
MAX_LEVEL = 8
VALUE_UNKNOWN = 0
VALUE_WIN = 1
VALUE_LOSS = 2
VALUE_DRAW = 3
LIMIT_NONE = 0
LIMIT_TIME = 1
LIMIT_NODES = 2
LIMIT_DEPTH = 3
LIMIT_STOP = 4
DEFAULT_THREADS = 1
DEFAULT_MEBIBYTES = 16
NO_ACTION = -1
STEP_HEADER = 4
ENDING_NONE = 0
ENDING_TERMINATED = 1
ENDING_TRUNCATED = 2
MAX_OBSERVED = 100
ARRAY_OBSERVATION = 0
ARRAY_LEGAL = 1
ARRAY_TURN = 2
ARRAY_REWARD = 3
ARRAY_TERMINATED = 4
ARRAY_TRUNCATED = 5
ARRAY_FINAL_OBSERVATION = 6
ARRAY_FINAL_TURN = 7
FINDING_ACTION = 0
FINDING_SCORE = 1
FINDING_VALUE = 2
FINDING_PLIES = 3
FINDING_MARGIN = 4
FINDING_DEPTH = 5
FINDING_LIMIT = 6
OK = 0
ERROR_NULL = 1
ERROR_UTF8 = 2
ERROR_ARGUMENT = 3
ERROR_BUFFER_TOO_SMALL = 4
ERROR_RULES = 5
ERROR_POSITION = 6
ERROR_MALFORMED_MOVE = 7
ERROR_ILLEGAL_MOVE = 8
ERROR_GAME_OVER = 9
ERROR_NOTHING_TO_UNDO = 10
ERROR_WRONG_GAME = 11
ERROR_RECORD = 12
ERROR_LIMIT = 13
ERROR_IO = 14
ERROR_INTERNAL = 15
ERROR_STOPPED = 16
ERROR_NOTHING_TO_REDO = 17

ERROR_NAMES = {
    1: "null",
    2: "utf8",
    3: "argument",
    4: "buffer-too-small",
    5: "rules",
    6: "position",
    7: "malformed-move",
    8: "illegal-move",
    9: "game-over",
    10: "nothing-to-undo",
    11: "wrong-game",
    12: "record",
    13: "limit",
    14: "io",
    15: "internal",
    16: "stopped",
    17: "nothing-to-redo",
}

REASON_NAMES = {
    1: "king",
    2: "no-move",
    3: "sum",
    4: "dice",
    5: "unique",
    6: "equal",
    7: "repetition",
    8: "move-limit",
    9: "declared",
}

DECLARED_NAMES = {
    1: "resignation",
    2: "time",
    3: "agreement",
}

MOVE_NAMES = {
    1: "place",
    2: "lift",
    3: "lay",
    4: "pass",
}

CHANGE_NAMES = {
    1: "disc-placed",
    2: "discs-moved",
    3: "king-scored",
    4: "king-removed",
    5: "discs-returned",
    6: "die-laid",
    7: "passed",
}

GROUP_NAMES = {
    1: "playable",
    2: "waiting",
    3: "dead",
}

VALUE_NAMES = {
    0: "unknown",
    1: "win",
    2: "loss",
    3: "draw",
}

LIMIT_NAMES = {
    1: "time",
    2: "nodes",
    3: "depth",
    4: "stop",
}

DIAGRAM_NAMES = {
    0: "text",
    1: "ansi",
    2: "svg",
}

FORMAT_NAMES = {
    0: "text",
    1: "json",
    2: "by-name",
}

ARRAY_NAMES = {
    0: "observation",
    1: "legal",
    2: "turn",
    3: "reward",
    4: "terminated",
    5: "truncated",
    6: "final-observation",
    7: "final-turn",
}

HANDLES = ["arrays", "batch", "engine", "findings", "game", "limits", "reader", "record", "report", "stop", "writer"]


class COutcome(c.Structure):
    _fields_ = (
        ("result", c.c_int32),
        ("reason", c.c_int32),
    )


class CPoint(c.Structure):
    _fields_ = (
        ("x", c.c_double),
        ("y", c.c_double),
    )


class CCell(c.Structure):
    _fields_ = (
        ("centre", CPoint),
        ("file", c.c_int32),
        ("rank", c.c_int32),
        ("name", c.c_char * 8),
    )


class CGroup(c.Structure):
    _fields_ = (
        ("count", c.c_int32),
        ("faces", c.c_int32 * 4),
    )


class CMoveFields(c.Structure):
    _fields_ = (
        ("kind", c.c_int32),
        ("from", c.c_int32),
        ("to", c.c_int32),
        ("discs", c.c_int32),
        ("dice", CGroup),
        ("cell_names", c.c_char * 16),
    )


class CChange(c.Structure):
    _fields_ = (
        ("kind", c.c_int32),
        ("player", c.c_int32),
        ("from", c.c_int32),
        ("to", c.c_int32),
        ("value", c.c_int32),
    )


class CDie(c.Structure):
    _fields_ = (
        ("owner", c.c_int32),
        ("face", c.c_int32),
    )


class CRoll(c.Structure):
    _fields_ = (
        ("white", c.c_int32),
        ("black", c.c_int32),
    )


class CVerdict(c.Structure):
    _fields_ = (
        ("chance", c.c_double),
        ("best_chance", c.c_double),
        ("ply", c.c_int32),
        ("player", c.c_int32),
        ("played", c.c_uint32),
        ("best", c.c_uint32),
        ("margin", c.c_int32),
        ("best_margin", c.c_int32),
        ("is_proven", c.c_int32),
        ("mark", c.c_char * 4),
    )


class CShape(c.Structure):
    _fields_ = (
        ("rows", c.c_int32),
        ("columns", c.c_int32),
        ("channels", c.c_int32),
    )


# Each function's result and parameters, by its name without the prefix.
SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "status_name": (c.c_char_p, [c.c_int32]),
    "last_error": (c.c_char_p, []),
    "last_error_rule": (c.c_char_p, []),
    "last_error_cell_name": (c.c_char_p, [c.c_int32]),
    "last_error_cell": (c.c_int32, [c.c_int32]),
    "last_error_fact_name": (c.c_char_p, [c.c_int32]),
    "last_error_fact_text": (c.c_char_p, [c.c_int32]),
    "last_error_fact_number": (c.c_int32, [c.c_int32]),
    "version": (c.c_char_p, []),
    "abi_version": (c.c_uint32, []),
    "fresh_seed": (c.c_uint64, []),
    "reason_name": (c.c_char_p, [c.c_int32]),
    "game_new": (c.c_int32, [c.c_char_p, c.c_uint64, c.POINTER(c.c_void_p)]),
    "game_from_position": (c.c_int32, [c.c_char_p, c.c_char_p, c.POINTER(c.c_void_p)]),
    "game_clone": (c.c_int32, [c.c_void_p, c.POINTER(c.c_void_p)]),
    "game_equal": (c.c_int32, [c.c_void_p, c.c_void_p, c.POINTER(c.c_int32)]),
    "game_free": (None, [c.c_void_p]),
    "game_legal_moves": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_play": (c.c_int32, [c.c_void_p, c.c_uint32]),
    "game_undo": (c.c_int32, [c.c_void_p]),
    "game_redo": (c.c_int32, [c.c_void_p]),
    "game_can_undo": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_can_redo": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_outcome": (c.c_int32, [c.c_void_p, c.POINTER(COutcome)]),
    "game_declare_by": (c.c_int32, [c.c_void_p, c.c_int32, c.c_int32]),
    "game_declared_by": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_position": (c.c_int32, [c.c_void_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_position_at": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_rules": (c.c_int32, [c.c_void_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_kind": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_turn": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_ply": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "game_history": (c.c_int32, [c.c_void_p, c.c_size_t, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_last_move": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint32)]),
    "game_hash": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint64)]),
    "rules_name": (c.c_int32, [c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "rules_with_option": (c.c_int32, [c.c_char_p, c.c_char_p, c.c_char_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_option_count": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "game_option_text": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_option_number": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_int32, c.POINTER(c.c_int32)]),
    "game_cells": (c.c_int32, [c.c_void_p, c.POINTER(CCell), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_extent": (c.c_int32, [c.c_void_p, c.POINTER(CPoint)]),
    "game_cell_at": (c.c_int32, [c.c_void_p, c.c_double, c.c_double, c.POINTER(c.c_int32)]),
    "game_cell_named": (c.c_int32, [c.c_void_p, c.c_char_p, c.POINTER(c.c_int32)]),
    "game_neighbours": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_centre": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_diagram": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.c_char_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_parse_move": (c.c_int32, [c.c_void_p, c.c_char_p, c.POINTER(c.c_uint32)]),
    "moves_find": (c.c_int32, [c.POINTER(c.c_uint32), c.c_size_t, c.c_char_p, c.POINTER(c.c_uint32)]),
    "game_move_fields": (c.c_int32, [c.c_void_p, c.c_uint32, c.POINTER(CMoveFields)]),
    "game_move_cells": (c.c_int32, [c.c_void_p, c.c_uint32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "move_format": (c.c_int32, [c.c_uint32, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_build_move": (c.c_int32, [c.c_void_p, c.POINTER(CMoveFields), c.POINTER(c.c_uint32)]),
    "game_changes": (c.c_int32, [c.c_void_p, c.c_size_t, c.POINTER(CChange), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_tower": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_reserve": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32)]),
    "game_score": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32)]),
    "game_points_to_win": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_ko": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint32)]),
    "game_moves_from": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_king_moves": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_attackers": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_from_dice": (c.c_int32, [c.c_char_p, c.POINTER(c.c_int32), c.c_size_t, c.c_int32, c.POINTER(c.c_void_p)]),
    "game_die": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(CDie)]),
    "game_hand": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(CGroup), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_hand_sum": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32)]),
    "game_hand_total": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32)]),
    "game_marker": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_passes": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_arrangements": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(CGroup), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_moves_for_group": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_group_of": (c.c_int32, [c.c_void_p, c.c_uint32, c.POINTER(c.c_int32)]),
    "initiative_rolls": (c.c_int32, [c.c_char_p, c.c_uint64, c.POINTER(CRoll), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_group_states": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_new": (c.c_int32, [c.c_void_p, c.POINTER(c.c_void_p)]),
    "record_parse": (c.c_int32, [c.c_char_p, c.c_size_t, c.c_char_p, c.POINTER(c.c_void_p)]),
    "record_clone": (c.c_int32, [c.c_void_p, c.POINTER(c.c_void_p)]),
    "record_free": (None, [c.c_void_p]),
    "record_game": (c.c_int32, [c.c_void_p, c.POINTER(c.c_void_p)]),
    "record_set_game": (c.c_int32, [c.c_void_p, c.c_void_p]),
    "game_shared_positions": (c.c_int32, [c.c_void_p, c.c_void_p, c.POINTER(c.c_size_t)]),
    "record_format": (c.c_int32, [c.c_void_p, c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_tag_count": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "record_tag_name": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_tag_value": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_set_tag": (c.c_int32, [c.c_void_p, c.c_char_p, c.c_char_p, c.c_size_t]),
    "record_remove_tag": (c.c_int32, [c.c_void_p, c.c_char_p]),
    "record_noted_plies": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_comment_count": (c.c_int32, [c.c_void_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_comment": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_add_comment": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_char_p, c.c_size_t]),
    "record_set_comment": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_size_t, c.c_char_p, c.c_size_t]),
    "record_remove_comment": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_size_t]),
    "record_mark": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_set_mark": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_char_p]),
    "record_remove_mark": (c.c_int32, [c.c_void_p, c.c_size_t]),
    "record_warning_count": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "record_warning": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "record_warning_line": (c.c_int32, [c.c_void_p, c.c_size_t, c.POINTER(c.c_uint64)]),
    "record_load": (c.c_int32, [c.c_char_p, c.c_char_p, c.POINTER(c.c_void_p)]),
    "record_save": (c.c_int32, [c.c_void_p, c.c_char_p, c.c_int32]),
    "reader_open": (c.c_int32, [c.c_char_p, c.c_char_p, c.POINTER(c.c_void_p)]),
    "reader_from_memory": (c.c_int32, [c.c_char_p, c.c_size_t, c.c_char_p, c.POINTER(c.c_void_p)]),
    "reader_next": (c.c_int32, [c.c_void_p, c.POINTER(c.c_void_p)]),
    "reader_free": (None, [c.c_void_p]),
    "writer_create": (c.c_int32, [c.c_char_p, c.c_int32, c.POINTER(c.c_void_p)]),
    "writer_write": (c.c_int32, [c.c_void_p, c.c_void_p]),
    "writer_publish": (c.c_int32, [c.c_void_p]),
    "writer_finish": (c.c_int32, [c.c_void_p]),
    "writer_close": (c.c_int32, [c.c_void_p]),
    "writer_free": (None, [c.c_void_p]),
    "limits_new": (c.c_int32, [c.POINTER(c.c_void_p)]),
    "limits_free": (None, [c.c_void_p]),
    "limits_set_seconds": (c.c_int32, [c.c_void_p, c.c_double]),
    "limits_set_depth": (c.c_int32, [c.c_void_p, c.c_int32]),
    "limits_set_nodes": (c.c_int32, [c.c_void_p, c.c_uint64]),
    "limits_set_level": (c.c_int32, [c.c_void_p, c.c_int32, c.c_uint64]),
    "limits_set_infinite": (c.c_int32, [c.c_void_p]),
    "limits_set_lines": (c.c_int32, [c.c_void_p, c.c_size_t]),
    "limits_set_moves": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t]),
    "limits_set_margin": (c.c_int32, [c.c_void_p]),
    "limits_set_stop": (c.c_int32, [c.c_void_p, c.c_void_p]),
    "stop_new": (c.c_int32, [c.POINTER(c.c_void_p)]),
    "stop_free": (None, [c.c_void_p]),
    "stop_set": (c.c_int32, [c.c_void_p]),
    "stop_reset": (c.c_int32, [c.c_void_p]),
    "engine_new": (c.c_int32, [c.c_size_t, c.c_size_t, c.POINTER(c.c_void_p)]),
    "engine_free": (None, [c.c_void_p]),
    "engine_search": (c.c_int32, [c.c_void_p, c.c_void_p, c.c_void_p, ReportCallback, c.c_void_p, c.POINTER(c.c_void_p)]),
    "engine_solve": (c.c_int32, [c.c_void_p, c.c_void_p, c.c_void_p, c.POINTER(c.c_void_p)]),
    "game_even": (c.c_int32, [c.c_char_p, c.c_uint64, c.c_void_p, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)]),
    "report_free": (None, [c.c_void_p]),
    "report_move": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint32)]),
    "report_score": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "report_chance": (c.c_int32, [c.c_void_p, c.POINTER(c.c_double)]),
    "report_value": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "report_plies": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "report_depth": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "report_nodes": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint64)]),
    "report_limit": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "report_seconds": (c.c_int32, [c.c_void_p, c.POINTER(c.c_double)]),
    "report_line": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "report_margin": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "report_choice_count": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "report_choice": (c.c_int32, [c.c_void_p, c.c_size_t, c.POINTER(c.c_void_p)]),
    "engine_review": (c.c_int32, [c.c_void_p, c.c_void_p, c.c_size_t, c.c_void_p, c.POINTER(CVerdict)]),
    "record_annotate": (c.c_int32, [c.c_void_p, c.POINTER(CVerdict), c.c_size_t]),
    "game_action_count": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "game_usual_max_plies": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "game_ending": (c.c_int32, [c.c_void_p, c.c_size_t, c.POINTER(c.c_int32)]),
    "game_legal_actions": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_play_action": (c.c_int32, [c.c_void_p, c.c_int32]),
    "game_step": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t]),
    "game_action_of": (c.c_int32, [c.c_void_p, c.c_uint32, c.POINTER(c.c_int32)]),
    "game_move_of": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_uint32)]),
    "game_observation_shape": (c.c_int32, [c.c_void_p, c.POINTER(CShape)]),
    "game_observe": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_symmetry_count": (c.c_int32, [c.c_void_p, c.POINTER(c.c_int32)]),
    "game_transformed": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_void_p)]),
    "game_action_map": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "game_observation_map": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "batch_new": (c.c_int32, [c.c_char_p, c.c_size_t, c.c_uint64, c.POINTER(c.c_void_p)]),
    "batch_free": (None, [c.c_void_p]),
    "batch_rows": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t)]),
    "batch_set_threads": (c.c_int32, [c.c_void_p, c.c_size_t]),
    "batch_set_auto_reset": (c.c_int32, [c.c_void_p, c.c_int32]),
    "batch_set_max_plies": (c.c_int32, [c.c_void_p, c.c_size_t]),
    "batch_game": (c.c_int32, [c.c_void_p, c.c_size_t, c.POINTER(c.c_void_p)]),
    "batch_set_game": (c.c_int32, [c.c_void_p, c.c_size_t, c.c_void_p]),
    "batch_to_json": (c.c_int32, [c.c_void_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)]),
    "batch_from_json": (c.c_int32, [c.c_char_p, c.POINTER(c.c_void_p)]),
    "arrays_new": (c.c_int32, [c.POINTER(c.c_void_p)]),
    "arrays_free": (None, [c.c_void_p]),
    "arrays_set": (c.c_int32, [c.c_void_p, c.c_int32, c.c_void_p, c.c_size_t]),
    "batch_step": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.POINTER(c.c_int32), c.c_size_t, c.c_void_p]),
    "batch_reset": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.c_size_t, c.c_void_p]),
    "batch_observe": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.c_size_t, c.c_void_p]),
    "batch_random_actions": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.POINTER(c.c_int32), c.c_size_t]),
    "batch_reseed": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.c_size_t, c.c_uint64]),
    "batch_set_positions": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.POINTER(c.c_char_p), c.c_size_t]),
    "batch_copy_rows": (c.c_int32, [c.c_void_p, c.c_void_p, c.POINTER(c.c_size_t), c.c_size_t, c.POINTER(c.c_size_t), c.c_size_t]),
    "batch_search": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.c_size_t, c.c_void_p, c.POINTER(c.c_void_p)]),
    "batch_solve": (c.c_int32, [c.c_void_p, c.POINTER(c.c_size_t), c.c_size_t, c.c_void_p, c.POINTER(c.c_void_p)]),
    "findings_free": (None, [c.c_void_p]),
    "findings_get": (c.c_int32, [c.c_void_p, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)]),
    "findings_nodes": (c.c_int32, [c.c_void_p, c.POINTER(c.c_uint64), c.c_size_t, c.POINTER(c.c_size_t)]),
    "findings_chances": (c.c_int32, [c.c_void_p, c.POINTER(c.c_double), c.c_size_t, c.POINTER(c.c_size_t)]),
}
