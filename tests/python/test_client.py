"""What a client and a server need."""

import json
import pickle
import threading

import pytest

import hexad
from hexad import Game
from support import ROOT, constants

REFUSALS = (ROOT / "tests/vectors/refusals.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", [*map(json.loads, REFUSALS)], ids=lambda case: case["rule"])
def test_a_refusal_is_data(case):
    with pytest.raises(hexad.Error) as caught:
        Game(case["rules"], position=case["position"]).play(case["move"])
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.rule, error.cells) == (case["rule"], tuple(case["cells"]))
        assert error.facts == case["facts"]


def test_an_error_says_where_it_is(tmp_path):
    (tmp_path / "games").write_text('[Rules "sixmaking"] *\n[Rules "sixmaking"]\nc3 c3 *')
    with pytest.raises(hexad.RecordError) as caught:
        list(hexad.read_records(tmp_path / "games"))
    error = caught.value
    assert (error.file, error.line, error.game, error.ply) == (str(tmp_path / "games"), 3, 2, 2)
    assert (error.rule, error.cells) == ("occupied", ("c3",))

    with pytest.raises(hexad.IllegalMoveError) as caught:
        hexad.batch.Batch("sixmaking", 2).step([0, 99_999])
    assert (caught.value.row, caught.value.rule) == (1, "not-a-move")


def test_a_missing_file_is_told_from_an_unreadable_one(tmp_path):
    with pytest.raises(FileNotFoundError):
        hexad.Record.load(tmp_path / "nothing")
    with pytest.raises(hexad.FileError) as caught:
        hexad.Record.load(tmp_path)
    assert caught.value.rule == "unreadable" and not isinstance(caught.value, FileNotFoundError)


def test_every_kind_of_change_has_its_name():
    towers = Game("sixmaking:points=6", position="5/5/bw,2,wwbb,1/5/5 b")
    dice = Game("hatszog", position="5/6/7/8/9/8/7/6/5 w 1 -")
    kinds = set()
    for game, move in [(towers, "a3-d3"), (towers, "a1"), (dice, "e5:1"), (dice, "pass")]:
        game.play(move)
        kinds |= {f"HEXAD_CHANGE_{it.kind.upper().replace('-', '_')}" for it in game.changes()}
    assert kinds == {name for name in constants() if name.startswith("HEXAD_CHANGE_")}


def test_geometry_and_groups():
    game = Game.from_dice("hatszog", [6, 1, 5, 3] + [2] * 14 + [4] * 18, "white")
    move = game.parse_move("g5-d5:3516")
    assert (move.cells, game.group_of(move)) == (("d5", "e5", "f5", "g5"), 0)
    assert (game.centre, game.neighbours("a1")) == ("e5", ["b1", "a2", "b2"])
    assert game.hand_sums == {"white": 43, "black": 72}
    assert Game("sixmaking:size=4").centre is None
    for dice, starter in [([1] * 35, "white"), ([7] * 36, "white"), ([1] * 36, None)]:
        with pytest.raises(hexad.ArgumentError):
            Game.from_dice("hatszog", dice, starter)


def test_a_lobby_can_be_built_from_the_options():
    assert hexad.games() == ["sixmaking", "hatszog"]
    rules = hexad.with_options("Sixth MaKING", size=4, repetitions=3)
    assert rules == "sixmaking:size=4,points=6,repetitions=3"
    options = Game(rules).options
    assert options["size"] == hexad.Option("size", 4, 5, (5, 4), None)
    assert options["repetitions"] == hexad.Option("repetitions", 3, "off", ("off",), range(2, 100))
    with pytest.raises(hexad.RulesError, match="5, 4 or 6"):
        hexad.with_options("hatszog", side=7)


def test_redo_restores_a_move_and_a_resignation():
    game = Game("sixmaking")
    game.play("c3")
    game.declare("white", by="resignation")
    end = game.copy()
    for change in (game.undo, game.undo, game.redo):
        change()
        assert game.can_redo and game.legal_actions() and game.history == end.history[: game.ply]
    game.redo()
    assert (game, game.declared_by, game.legal_actions()) == (end, "resignation", [])
    assert (
        pickle.loads(pickle.dumps(game)) == hexad.Record.parse(str(hexad.Record(game))).game == end
    )
    with pytest.raises(hexad.NothingToRedoError):
        game.redo()


def test_a_search_says_whether_it_was_stopped():
    stop, game = threading.Event(), Game("sixmaking")
    stop.set()
    reports = hexad.Engine().search(game, stop=stop), hexad.Engine().search(game, nodes=9)
    assert [(it.stopped, it.limit) for it in reports] == [(True, "stop"), (False, "nodes")]


def test_the_totals_include_the_komi():
    game = hexad.Game("hatszog:komi=-9", position="5/6/7/8/9/8/7/6/5 w 1,6 4")
    assert game.hand_totals == {"white": -2, "black": 4}
