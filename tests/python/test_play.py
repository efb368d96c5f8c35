"""`hexad play`: taking back, changing sides, real dice, and resuming."""

from test_cli import has, objects

import hexad
from support import HEXAD, run

PEOPLE = ["--white", "human", "--black", "human"]
GROUPS = ["1234", "1 2 3", "4,5,6", "11", "", "22", "33", "4", "5"]


def test_a_finished_game_can_be_taken_back():
    arguments = ["play", "--position", "5/5/wwbbw,b,3/5/5 w"]
    has(objects(*arguments, input="a3-b3\nundo\n")[0], plies=0, result=None)
    has(objects(*arguments, input="a3-b3\nundo\nredo\n")[0], plies=1, result="white")
    has(objects(*arguments, input="draw\n")[0], result="draw")
    has(objects(*arguments, input="resign\nundo\n")[0], result=None)
    assert "nothing to redo" in run(HEXAD, "play", input="c3\nundo\nb2\nredo\n").stderr


def test_levels_and_sides_change_and_are_saved(tmp_path):
    typed = "level 9\nlevel 1\nswap\nhistory\n"
    done = run(HEXAD, "play", "--save", "game", input=typed, cwd=tmp_path)
    saved = hexad.Record.load(tmp_path / "game")
    assert (saved.tags, saved.game.ply) == ({"White": "engine:1", "Black": "human"}, 1)
    assert "from 1 to 8" in done.stderr and f"1. {saved.game.last_move} *" in done.stdout


def test_a_file_in_place_of_the_rules_is_told_to_resume(tmp_path):
    hexad.Record(hexad.Game("sixmaking")).save(tmp_path / "game.txt")
    done = run(HEXAD, "play", "game.txt", input="", cwd=tmp_path, status=2)
    assert "--resume" in done.stderr


def test_moves_lists_whatever_covers_a_cell():
    position = "5/6/7/8/9/8/7/6/5 w 111 4"
    printed = run(
        HEXAD, "play", "hatszog", "--position", position, *PEOPLE, input="moves F5\n"
    ).stdout
    assert sorted(printed.splitlines()[-1].split()) == ["d5-f5:111", "e5-g5:111"]


def test_dice_are_typed_group_by_group():
    [shown] = objects("play", "--dice", *PEOPLE, input="\r\n".join([*GROUPS, *GROUPS, "Black"]))
    assert shown["position"].endswith(" b" + " 1234,123,456,11,22,33,4,5" * 2 + " 0")
    for typed, cause in [
        ("1234\n12\n", "White's group 2 of 8, with 3 dice: 1 die missing"),
        ("1237\n", "1 to 6"),
        ("\n".join(GROUPS), "missing: Black's group 1"),
    ]:
        assert cause in run(HEXAD, "play", "--dice", input=typed, status=1).stderr


def test_a_resumed_game_keeps_its_new_moves(tmp_path):
    path, text = tmp_path / "game.txt", '[Rules "sixmaking"] 1. c3 {mine} c4 *'
    path.write_text(text)
    run(HEXAD, "play", "--resume", path, *PEOPLE, input="")
    assert path.read_text() == text
    run(HEXAD, "play", "--resume", path, *PEOPLE, input="undo\nundo\nredo\nredo\na1\n")
    saved = hexad.Record.load(path)
    assert (saved.game.ply, saved.comments) == (3, {1: ["mine"]})


def test_a_typo_costs_neither_the_good_part_nor_the_file(tmp_path):
    path, text = tmp_path / "game.txt", '[Rules "sixmaking"] 1. c3 c4 2. c44 a1 *'
    path.write_text(text)
    resume = [HEXAD, "play", "--resume", path, *PEOPLE]
    assert "add --ply 2" in run(*resume, input="", status=1).stderr
    assert "exists" in run(*resume, "--ply", 2, "--save", path, input="", status=1).stderr
    assert "game-2.txt" in run(*resume, "--ply", 2, input="d4\n").stdout
    assert path.read_text() == text
    assert hexad.Record.load(tmp_path / "game-2.txt").game.ply == 3
