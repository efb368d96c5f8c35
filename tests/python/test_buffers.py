"""The C interface writes moves straight to the caller's buffer, whatever its size."""

import ctypes
import random

import pytest

from hexad import Game, _abi
from hexad._library import lib

UNTOUCHED = 0xFFFF_FFFF
# More than a generator writes at once.
SLACK = 64


@pytest.mark.parametrize("rules", ["sixmaking:points=3", "hatszog", "hatszog:side=6"])
def test_a_buffer_of_any_size_gets_the_moves_that_fit_and_nothing_past_its_end(rules):
    game = Game(rules, 1)
    chance = random.Random(1)
    while actions := game.legal_actions():
        expected = [game.move_of(action).value for action in actions]
        for capacity in range(len(expected) + SLACK):
            buffer = (ctypes.c_uint32 * (len(expected) + 2 * SLACK))()
            buffer[:] = [UNTOUCHED] * len(buffer)
            count = ctypes.c_size_t()
            status = lib.game_legal_moves(game._handle, buffer, capacity, ctypes.byref(count))

            assert status == (_abi.ERROR_BUFFER_TOO_SMALL if capacity < len(expected) else 0)
            assert count.value == len(expected)
            assert buffer[: min(capacity, len(expected))] == expected[:capacity]
            assert set(buffer[capacity:]) == {UNTOUCHED}
        game.play_action(chance.choice(actions))
    assert game.ply > 8
