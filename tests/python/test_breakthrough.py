"""The counts that the Rust tests expect of Breakthrough are those of OpenSpiel's own game."""

import json

import pyspiel

from support import ROOT

VECTORS = json.loads((ROOT / "tests/vectors/breakthrough.json").read_text())
GAME = pyspiel.load_game("breakthrough(rows=6,columns=6)")


def perft(state, depth):
    actions = state.legal_actions()
    return len(actions) if depth == 1 else sum(perft(state.child(it), depth - 1) for it in actions)


def test_the_sequences_are_counted_alike():
    assert [perft(GAME.new_initial_state(), depth) for depth in range(1, 6)] == VECTORS["perft"]


def test_the_games_are_played_alike():
    for case in VECTORS["games"]:
        state = GAME.new_initial_state()
        for text, count in zip(case["moves"].split(), case["legal"], strict=True):
            actions = {state.action_to_string(it).rstrip("*"): it for it in state.legal_actions()}
            assert len(actions) == count
            state.apply_action(actions[text])
        assert state.returns() == {"black": [1, -1], "white": [-1, 1]}[case["result"]]
