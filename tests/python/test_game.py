import copy
import json
import multiprocessing
import operator
import pickle
import random

import numpy as np
import pytest

import hexad
from hexad import Game, Player
from support import ROOT, python

CYCLE = ["a3-d3:1", "a5-d5:1", "d3-a3:1", "d5-a5:1"]


def cycled():
    game = Game("sixmaking:repetitions=2", position="ww,2,b,1/5/ww,2,b,1/5/5 w")
    for move in CYCLE:
        game.play(move)
    return game


@pytest.mark.parametrize("by_action", [False, True])
def test_the_vectors_games(by_action):
    for line in (ROOT / "tests/vectors/games.jsonl").read_text().splitlines():
        case = json.loads(line)
        game = Game(case["rules"], position=case["start"])
        for move, count in zip(case["moves"], case["legal"], strict=True):
            moves, actions = game.legal_moves(), game.legal_actions()
            assert (len(moves), len(actions), game.outcome) == (count, count, None)
            assert game.turn.value[0] == game.position.split()[1]
            index = [str(it) for it in moves].index(move)
            game.play_action(actions[index]) if by_action else game.play(moves[index])
        assert (game.position, game.legal_actions()) == (case["end"], [])
        assert (game.outcome.winner or "draw", game.outcome.reason) == (
            case["result"],
            case["reason"],
        )


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    assert Game("Hatszög", seed=7) == Game("hatszog", np.int64(7)) != Game("hatszog", seed=8)
    assert Game("hatszog").position != Game("hatszog").position
    white, black = hexad.initiative_rolls("hatszog", 7)[-1]
    assert Game("hatszog", seed=7).turn == ("white" if white > black else "black")


def test_a_seed_beside_a_position_is_refused():
    with pytest.raises(hexad.ArgumentError, match="not both"):
        Game("hatszog", seed=0, position=Game("hatszog").position)


def test_towers_are_plain_data():
    game = Game("sixmaking:points=6", position="5/5/ww,2,b,1/5/5 w 2-0")
    game.play(game.build_move("lift", "a3", "d3", discs=1))
    assert game.towers == {"a3": ("white",), "d3": ("black", "white")}
    assert (game.reserves, game.scores) == ({"white": 14, "black": 15}, {"white": 2, "black": 0})
    assert (str(game.ko), game.points_to_win, list(map(str, game.moves_from("d3")))) == (
        "d3-a3:1",
        6,
        ["d3-a3:2"],
    )
    assert game.changes() == [("discs-moved", Player.WHITE, "a3", "d3", 1)]
    assert (game.extent, game.cell_at(0.5, 0.5), game.cell_at(-1, 0)) == ((5, 5), "a5", None)
    with pytest.raises(hexad.WrongGameError):
        _ = game.hands


def test_dice_are_plain_data():
    game = Game("hatszog:mode=advanced", position="5/6/7/8/9/8/7/6/5 w 21,3 112,4")
    game.play(game.build_move("lay", "b1", "a1", dice=[1, 2]))
    assert game.dice == {"a1": ("white", 2), "b1": ("white", 1)}
    assert game.hands == {"white": [(3,)], "black": [(1, 1, 2), (4,)]}
    assert (game.marker, game.passes, game.moves_for_group(1)) == ("e5", 0, [])
    assert game.arrangements(0) == [(1, 1, 2), (2, 1, 1), (1, 2, 1)]
    assert game.moves_for_group(0) == game.legal_moves()


def test_moves_are_values():
    game = Game("hatszog", position="5/6/7/8/9/8/7/6/5 w 125 4")
    moves, move = game.legal_moves(), game.parse_move("G5-E5:215")
    assert (move.kind, move.source, move.target, move.dice, str(move)) == (
        "lay",
        "e5",
        "g5",
        (5, 1, 2),
        "e5-g5:512",
    )
    assert move == hexad.Move(move.value) == pickle.loads(pickle.dumps(move)) and move in set(moves)
    assert game.move_of(game.action_of(move)) == move
    texts = list(map(str, moves))
    game.play(move)
    assert list(map(str, moves)) == texts and game.history == [move]
    with pytest.raises(AttributeError):
        move.value = 0


def test_the_cached_actions_follow_every_change():
    game = Game("sixmaking")
    game.play_action(12)
    game.legal_actions().clear()
    assert len(game.legal_actions()) == 24
    game.declare("black")
    assert (game.legal_actions(), str(game.outcome)) == ([], "Black wins (declared)")
    game.undo()
    game.undo()
    assert (len(game.legal_actions()), game.outcome) == (25, None)
    with pytest.raises(hexad.NothingToUndoError):
        game.undo()


def through_a_spawned_process(game):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(operator.methodcaller("copy"), [game])


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, through_a_spawned_process]
)
def test_a_copy_keeps_the_history_and_the_house_rules(duplicate):
    game = cycled()
    twin = duplicate(game)
    assert twin == game
    twin.play(CYCLE[0])
    assert (twin.outcome, game.outcome) == (hexad.Outcome(None, "repetition"), None)


def test_released_pickles_open_whole():
    game, move, outcome, record, batch = pickle.loads(
        (ROOT / "tests/released/python-1.pickle").read_bytes()
    )
    assert (game, str(move), outcome) == (cycled(), "a3-d3:1", hexad.Outcome(Player.BLACK, "king"))
    assert record == hexad.Record(cycled(), {"White": "Inês"}, {1: ["a rook"]}, {2: "!"})
    assert (batch.rules, len(batch), batch[1].ply) == ("hatszog", 2, 1)


def test_released_pickles_with_komi_and_engine_results_open_whole():
    stored = pickle.loads((ROOT / "tests/released/python-1-komi.pickle").read_bytes())
    record, batch, engine, report, step, findings, even = stored
    assert record == next(hexad.read_records(ROOT / "tests/released/records-1-komi.txt"))
    assert (batch[0].ply, str(batch[1].last_move)) == (0, "c3")
    assert engine.search(batch[1], depth=2).depth == 2
    assert [line.margin for line in report.lines] == [3, -2]
    assert step.turn.tolist() == [0, 1] and findings.depth.tolist() == [1, 1]
    assert even.is_proven
    assert even.game.ply == 1
    assert even.game.position == (
        "4/5/6/3,b6,3/2,b1,3/1,b3,3/4 w 1346,123,233,16,46,66,2,6 1455,336,16,23,36,4,4 0"
    )


def test_a_game_draws_itself():
    game = cycled()
    assert str(game).endswith("White to move") and "\x1b" in game.text(colour=True)
    assert game._repr_svg_().startswith("<svg") and "a &lt; b" in game.svg(["c3"], caption="a < b")
    assert eval(repr(game)).position == game.position


@pytest.mark.parametrize("rules", ["sixmaking", "hatszog"])
def test_symmetry_maps_augment_data(rules):
    game, rng = Game(rules, 1), random.Random(1)
    for _ in range(5):
        game.play_action(rng.choice(game.legal_actions()))
    cells = np.asarray(game.observation()).reshape(-1, game.observation_shape[2])
    for symmetry in range(game.symmetry_count):
        image, moved = game.transformed(symmetry), np.empty_like(cells)
        moved[game.observation_map(symmetry)] = cells
        assert moved.tobytes() == image.observation().tobytes()
        assert (
            sorted(np.array(game.action_map(symmetry))[game.legal_actions()])
            == image.legal_actions()
        )


def test_importing_needs_no_other_package():
    python(
        "-c",
        """
import sys, hexad
assert "numpy" not in sys.modules
hexad.batch
assert "numpy" in sys.modules""",
    )
