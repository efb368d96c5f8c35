"""Threats, chances and reviews, from Python and from the program."""

import pickle
import threading

import pandas
import pytest

import hexad
from hexad import Engine, Game, Record
from support import HEXAD, run

SHEET = '[Rules "sixmaking"] [Start "5/5/wwbbw,b,3/5/5 w"] 1. e5 {oops} e1 2. d1 *'


def test_threats_are_refused_in_the_other_game_and_end_with_the_game():
    game = Game("sixmaking", position="5/5/wwbbw,b,3/5/5 b")
    assert [str(move) for move in game.king_moves("white")] == ["a3-b3:5"]
    assert game.attackers("e5") == []
    with pytest.raises(hexad.WrongGameError):
        game.group_states("white")
    with pytest.raises(hexad.ArgumentError):
        game.king_moves("red")
    game.declare(None)
    assert game.king_moves("white") == []


def test_verdicts_are_plain_data():
    record, heard = Record.parse(SHEET), []
    verdicts = Engine().review(record.game, nodes=5000, on_verdict=heard.append)
    assert verdicts == heard == pickle.loads(pickle.dumps(verdicts))
    table = pandas.DataFrame(verdicts)
    assert list(table.columns) == list(hexad.Verdict._fields)
    assert (str(table.best[0]), table.best_chance[0], table.mark[0]) == ("a3-b3:5", 1, "??")
    record.annotate(verdicts)
    assert record.marks[1] == "??" and record.comments[1][0] == "oops"
    with pytest.raises(hexad.ArgumentError):
        Record(Game("sixmaking")).annotate(verdicts)


def test_a_cancelled_review_gives_what_it_has_finished():
    stop = threading.Event()
    game = Record.parse(SHEET).game
    assert len(Engine().review(game, stop=stop, on_verdict=lambda _: stop.set())) == 1


def test_a_batch_has_the_same_chances():
    batch = hexad.batch.Batch("sixmaking", 1)
    assert batch.search(nodes=500).chance[0] == Engine().search(batch[0], nodes=500).chance


def test_the_programs_second_review_replaces_its_first():
    def review(text, nodes):
        return run(HEXAD, "review", "-", "--nodes", nodes, input=text).stdout

    sheet = '[Rules "sixmaking"] d5 e4 d1 e5 c4 e5-d5 c5 d3 c4-c5 b4 a4 d5-c5 b1 c5-b4 a4-b4'
    assert review(review(sheet, 50), 20_000) == review(sheet, 20_000) != review(sheet, 50)
