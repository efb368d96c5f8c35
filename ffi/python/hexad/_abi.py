"""The structs and functions of hexad.h. A test compares them with the header."""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char,
    c_char_p,
    c_double,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)
from typing import Any

ABI_VERSION = 1
NO_ACTION = -1


class COutcome(Structure):
    _fields_ = (("result", c_int32), ("reason", c_int32))


class CPoint(Structure):
    _fields_ = (("x", c_double), ("y", c_double))


class CCell(Structure):
    _fields_ = (("centre", CPoint), ("file", c_int32), ("rank", c_int32), ("name", c_char * 8))


class CGroup(Structure):
    _fields_ = (("count", c_int32), ("faces", c_int32 * 4))


class CMoveFields(Structure):
    _fields_ = (
        ("kind", c_int32),
        ("from", c_int32),
        ("to", c_int32),
        ("discs", c_int32),
        ("dice", CGroup),
    )


class CChange(Structure):
    _fields_ = (
        ("kind", c_int32),
        ("player", c_int32),
        ("from", c_int32),
        ("to", c_int32),
        ("value", c_int32),
    )


class CDie(Structure):
    _fields_ = (("owner", c_int32), ("face", c_int32))


class CRoll(Structure):
    _fields_ = (("white", c_int32), ("black", c_int32))


class CShape(Structure):
    _fields_ = (("rows", c_int32), ("columns", c_int32), ("channels", c_int32))


NewHandle = POINTER(c_void_p)
ReportCallback = CFUNCTYPE(None, c_void_p, c_void_p)
TEXT = (c_char_p, c_size_t, POINTER(c_size_t))


def list_of(item: Any) -> tuple[Any, ...]:
    return (POINTER(item), c_size_t, POINTER(c_size_t))


# The functions that return a status, without their prefix.
CALLS: dict[str, list[Any]] = {
    "game_new": [c_char_p, c_uint64, NewHandle],
    "game_from_position": [c_char_p, c_char_p, NewHandle],
    "game_clone": [c_void_p, NewHandle],
    "game_legal_moves": [c_void_p, *list_of(c_uint32)],
    "game_play": [c_void_p, c_uint32],
    "game_undo": [c_void_p],
    "game_history_from": [c_void_p, c_size_t, *list_of(c_uint32)],
    "game_last_move": [c_void_p, POINTER(c_uint32)],
    "game_observe_as": [c_void_p, c_int32, *list_of(c_uint8)],
    "moves_find": [POINTER(c_uint32), c_size_t, c_char_p, POINTER(c_uint32)],
    "record_warning_count": [c_void_p, POINTER(c_size_t)],
    "record_warning": [c_void_p, c_size_t, *TEXT],
    "record_warning_line": [c_void_p, c_size_t, POINTER(c_uint64)],
    "reader_set_encoding": [c_void_p, c_char_p],
    "reader_single": [c_void_p, NewHandle],
    "writer_publish": [c_void_p],
    "limits_set_horizon": [c_void_p, c_int32],
    "batch_peek": [c_void_p, c_void_p],
    "game_outcome": [c_void_p, POINTER(COutcome)],
    "game_declare": [c_void_p, c_int32],
    "game_position": [c_void_p, *TEXT],
    "game_position_at": [c_void_p, c_size_t, *TEXT],
    "game_rules": [c_void_p, *TEXT],
    "game_kind": [c_void_p, POINTER(c_int32)],
    "game_turn": [c_void_p, POINTER(c_int32)],
    "game_ply": [c_void_p, POINTER(c_size_t)],
    "game_history": [c_void_p, *list_of(c_uint32)],
    "game_hash": [c_void_p, POINTER(c_uint64)],
    "game_cells": [c_void_p, *list_of(CCell)],
    "game_extent": [c_void_p, POINTER(CPoint)],
    "game_cell_at": [c_void_p, c_double, c_double, POINTER(c_int32)],
    "game_cell_named": [c_void_p, c_char_p, POINTER(c_int32)],
    "game_diagram": [c_void_p, c_int32, POINTER(c_int32), c_size_t, c_char_p, *TEXT],
    "game_parse_move": [c_void_p, c_char_p, POINTER(c_uint32)],
    "game_format_move": [c_void_p, c_uint32, *TEXT],
    "game_move_fields": [c_void_p, c_uint32, POINTER(CMoveFields)],
    "game_build_move": [c_void_p, POINTER(CMoveFields), POINTER(c_uint32)],
    "game_changes": [c_void_p, c_size_t, *list_of(CChange)],
    "game_tower": [c_void_p, c_int32, *list_of(c_int32)],
    "game_reserve": [c_void_p, c_int32, POINTER(c_int32)],
    "game_score": [c_void_p, c_int32, POINTER(c_int32)],
    "game_points_to_win": [c_void_p, POINTER(c_int32)],
    "game_ko": [c_void_p, POINTER(c_uint32)],
    "game_moves_from": [c_void_p, c_int32, *list_of(c_uint32)],
    "game_die": [c_void_p, c_int32, POINTER(CDie)],
    "game_hand": [c_void_p, c_int32, *list_of(CGroup)],
    "game_hand_sum": [c_void_p, c_int32, POINTER(c_int32)],
    "game_marker": [c_void_p, POINTER(c_int32)],
    "game_passes": [c_void_p, POINTER(c_int32)],
    "game_arrangements": [c_void_p, c_int32, *list_of(CGroup)],
    "game_moves_for_group": [c_void_p, c_int32, *list_of(c_uint32)],
    "initiative_rolls": [c_char_p, c_uint64, *list_of(CRoll)],
    "record_new": [c_void_p, NewHandle],
    "record_parse": [c_char_p, c_size_t, NewHandle],
    "record_game": [c_void_p, NewHandle],
    "record_set_game": [c_void_p, c_void_p],
    "record_format": [c_void_p, c_int32, *TEXT],
    "record_tag_count": [c_void_p, POINTER(c_size_t)],
    "record_tag_name": [c_void_p, c_size_t, *TEXT],
    "record_tag_value": [c_void_p, c_size_t, *TEXT],
    "record_set_tag": [c_void_p, c_char_p, c_char_p, c_size_t],
    "record_remove_tag": [c_void_p, c_char_p],
    "record_noted_plies": [c_void_p, *list_of(c_size_t)],
    "record_comment_count": [c_void_p, c_size_t, POINTER(c_size_t)],
    "record_comment": [c_void_p, c_size_t, c_size_t, *TEXT],
    "record_add_comment": [c_void_p, c_size_t, c_char_p, c_size_t],
    "record_mark": [c_void_p, c_size_t, *TEXT],
    "record_set_mark": [c_void_p, c_size_t, c_char_p],
    "record_load": [c_char_p, NewHandle],
    "record_save": [c_void_p, c_char_p, c_int32],
    "reader_open": [c_char_p, NewHandle],
    "reader_from_memory": [c_char_p, c_size_t, NewHandle],
    "reader_next": [c_void_p, NewHandle],
    "writer_create": [c_char_p, c_int32, NewHandle],
    "writer_write": [c_void_p, c_void_p],
    "writer_finish": [c_void_p],
    "limits_new": [NewHandle],
    "limits_set_seconds": [c_void_p, c_double],
    "limits_set_depth": [c_void_p, c_int32],
    "limits_set_nodes": [c_void_p, c_uint64],
    "limits_set_level": [c_void_p, c_int32, c_uint64],
    "limits_set_stop": [c_void_p, c_void_p],
    "stop_new": [NewHandle],
    "stop_set": [c_void_p],
    "stop_reset": [c_void_p],
    "engine_new": [c_size_t, c_size_t, NewHandle],
    "engine_search": [c_void_p, c_void_p, c_void_p, ReportCallback, c_void_p, NewHandle],
    "engine_solve": [c_void_p, c_void_p, c_void_p, NewHandle],
    "report_move": [c_void_p, POINTER(c_uint32)],
    "report_score": [c_void_p, POINTER(c_int32)],
    "report_value": [c_void_p, POINTER(c_int32)],
    "report_plies": [c_void_p, POINTER(c_int32)],
    "report_depth": [c_void_p, POINTER(c_int32)],
    "report_nodes": [c_void_p, POINTER(c_uint64)],
    "report_seconds": [c_void_p, POINTER(c_double)],
    "report_line": [c_void_p, *list_of(c_uint32)],
    "game_action_count": [c_void_p, POINTER(c_size_t)],
    "game_usual_max_plies": [c_void_p, POINTER(c_size_t)],
    "game_legal_actions": [c_void_p, *list_of(c_int32)],
    "game_play_action": [c_void_p, c_int32],
    "game_step": [c_void_p, c_int32, POINTER(c_int32), c_size_t],
    "game_action_of": [c_void_p, c_uint32, POINTER(c_int32)],
    "game_move_of": [c_void_p, c_int32, POINTER(c_uint32)],
    "game_observation_shape": [c_void_p, POINTER(CShape)],
    "game_observe": [c_void_p, *list_of(c_uint8)],
    "game_symmetry_count": [c_void_p, POINTER(c_int32)],
    "game_transformed": [c_void_p, c_int32, NewHandle],
    "game_action_map": [c_void_p, c_int32, *list_of(c_int32)],
    "game_observation_map": [c_void_p, c_int32, *list_of(c_int32)],
    "batch_new": [c_char_p, c_size_t, c_uint64, NewHandle],
    "batch_rows": [c_void_p, POINTER(c_size_t)],
    "batch_set_threads": [c_void_p, c_size_t],
    "batch_set_auto_reset": [c_void_p, c_int32],
    "batch_set_max_plies": [c_void_p, c_size_t],
    "batch_game": [c_void_p, c_size_t, NewHandle],
    "batch_set_game": [c_void_p, c_size_t, c_void_p],
    "batch_copy_rows": [c_void_p, c_void_p, POINTER(c_size_t), POINTER(c_size_t), c_size_t],
    "batch_random_actions": [c_void_p, POINTER(c_int32), c_size_t],
    "batch_observe": [c_void_p, c_void_p],
    "batch_reset": [c_void_p, POINTER(c_uint8), c_size_t, c_void_p],
    "batch_step": [c_void_p, POINTER(c_int32), POINTER(c_uint8), c_size_t, c_void_p],
    "batch_to_json": [c_void_p, *TEXT],
    "batch_from_json": [c_char_p, NewHandle],
    "arrays_new": [NewHandle],
    "arrays_set": [c_void_p, c_int32, c_void_p, c_size_t],
}

HANDLES = (
    "game",
    "record",
    "reader",
    "writer",
    "limits",
    "stop",
    "engine",
    "report",
    "batch",
    "arrays",
)

# Every function: its result and its arguments.
SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "last_error": (c_char_p, []),
    "status_name": (c_char_p, [c_int32]),
    "reason_name": (c_char_p, [c_int32]),
    "version": (c_char_p, []),
    "abi_version": (c_uint32, []),
    **{f"{kind}_free": (None, [c_void_p]) for kind in HANDLES},
    **{name: (c_int32, arguments) for name, arguments in CALLS.items()},
}
