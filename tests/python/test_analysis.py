"""Lines, margins, even starts and reviews, from Python and the program."""

import json

import pytest
from test_cli import WIN_IN_THREE, has, objects

import hexad
from support import HEXAD, ROOT, run

SMALL = "5/6/7/8/9/8/7/6/5 w 1,6 4"
# White overlooks a king in one, and Black then makes it.
BLUNDER = '[Rules "sixmaking"]\n[Start "5/5/wwbbw,b,3/5/wwwwb,b,3 w"]\n1. e5 {oops} a1-b1:5 0-1\n'


def test_the_margins_of_the_vectors():
    engine = hexad.Engine()
    for case in map(json.loads, (ROOT / "tests/vectors/margins.jsonl").read_text().splitlines()):
        game = hexad.Game(case["rules"], position=case["position"])
        report = engine.solve(game, margin=True, lines="all" if "moves" in case else None)
        assert (report.value, report.margin) == (case["value"], case["margin"])
        margins = {str(line.move): line.margin for line in report.lines}
        assert margins == case.get("moves", {str(report.move): case["margin"]})


def test_lines_and_given_moves():
    game, engine = hexad.Game("sixmaking", position=WIN_IN_THREE), hexad.Engine()
    report = engine.search(game, depth=4, lines=3)
    assert (len(report.lines), report.lines[0].plies, report.lines[0].line) == (3, 3, report.line)
    assert len(engine.solve(game).line) == 3
    given = engine.search(game, depth=2, moves=["a1", game.parse_move("b1")])
    assert sorted(str(line.move) for line in given.lines) == ["a1", "b1"]
    for bad in ({"lines": 0}, {"moves": []}, {"moves": ["c1"]}, {"margin": True}):
        with pytest.raises(hexad.Error):
            engine.solve(game, depth=1, **bad)


def test_the_program_gives_lines_and_margins():
    [solved] = objects("solve", "hatszog", "--position", SMALL, "--margin", "--lines", "all")
    has(solved, value="win", margin=3, line=["e5:6", "pass", "pass"], limit=None)
    has(solved["lines"][1], move="e5:1", value="loss", margin=-2)
    [cut] = objects("solve", "hatszog", "--seed", 1, "--margin", "--seconds", 0)
    has(cut, value="unknown", margin=None, limit="time")
    [found] = objects("analyse", "sixmaking", "--depth", 2, "--only", "a1 c3", "--lines", 5)
    assert sorted(line["move"] for line in found["lines"]) == ["a1", "c3"]


def test_an_even_start_is_the_same_everywhere_and_says_how_it_is_known():
    for rules, basis in [("hatszog:side=4", "proof"), ("sixmaking", "estimate")]:
        game, is_proven = hexad.even_start(rules, 3)
        [shown] = objects("show", rules, "--even", "--seed", 3)
        has(shown, position=game.position, even=basis)
        assert is_proven == (basis == "proof")
    *deals, tally = objects("solve", "hatszog:side=4", "--even", "--deals", 4, "--seed", 3)
    first = hexad.even_start("hatszog:side=4", 3).game
    has(deals[0], position=first.position, started_by="white" if first.turn == "black" else "black")
    assert tally["starter"] == sum(deal["value"] == "loss" for deal in deals)


@pytest.mark.parametrize("seed", range(4))
def test_an_even_start_of_the_standard_game_is_proven_and_close(seed):
    game, is_proven = hexad.even_start("hatszog", seed)
    assert is_proven
    assert abs(hexad.Engine().solve(game, margin=True).margin) <= 3


def test_any_game_and_ply_of_a_file(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text('[Rules "sixmaking"] 1. a1 a1 *\n\n' + BLUNDER)
    for command in ("analyse", "solve"):
        has(objects(command, path, "--game", 2, "--ply", 0)[0], plies=1, value="win")
    has(objects("show", path, "--game", 2)[0], result="black", plies=2)
    for words, cause in [
        ("", "a1 is taken"),
        ("--game 3", "holds 2"),
        ("--game 2 --ply 3", "has 2"),
        ("--game 2", "--ply"),
    ]:
        assert cause in run(HEXAD, "analyse", path, *words.split(), status=1).stderr


@pytest.mark.parametrize(
    "sheet", ["1. c3 c4 2. c3-c4! {fine}", "1.C3, C4\r\n\r\n2. c3xc4 1-0", "c3 c4 c3-c4"]
)
def test_a_score_sheet_without_tags(sheet, tmp_path):
    position = "5/2,bw,2/5/5/5 b 0-0 -"
    has(objects("show", "sixmaking", "--moves", sheet)[0], position=position)
    (tmp_path / "sheet").write_text(f"Club night\n{sheet}\n")
    has(objects("show", tmp_path / "sheet", "--rules", "sixmaking")[0], position=position)
    assert "Rules" in run(HEXAD, "show", tmp_path / "sheet", status=1).stderr


def test_a_sheet_of_hatszog_needs_its_dice():
    arguments = ["show", "-", "--rules", "hatszog"]
    has(objects(*arguments, "--position", SMALL, input="1. e5:6 *")[0], plies=1)
    assert "dice" in run(HEXAD, *arguments, input="1. e5:6 *", status=1).stderr


def test_a_review_marks_mistakes_and_keeps_what_people_wrote():
    dice = f'[Rules "hatszog"]\n[Start "{SMALL}"]\n1. e5:1! pass 2. pass 0-1\n'
    done = run(HEXAD, "review", "-", "--nodes", 5000, input=f"{BLUNDER}\n{dice}")
    towers, hexes = hexad.parse_records(done.stdout)
    assert (towers.marks, hexes.marks) == ({1: "??"}, {1: "!"})
    assert towers.comments == {
        1: ["oops", "Better was a3-b3:5, for a proven win. This leaves a proven loss."]
    }
    assert "e5:6, for a proven win with a margin of +3" in hexes.comments[1][0]
    assert "White's worst move: 1. e5?? (--ply 0)" in done.stderr and "0%  ## ##" in done.stderr
    assert run(HEXAD, "review", "-", "--nodes", 5000, input=done.stdout).stdout == done.stdout
