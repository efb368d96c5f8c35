"""The engine protocol, from both ends."""

import json
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest
from test_cli import has, objects

import hexad
from support import HEXAD, run

FAULTY = """
import sys, time
for line in sys.stdin:
    word = line.split()[0]
    if word == "go":
        %s
    print({"ugi": "ugiok", "isready": "readyok"}.get(word, "info"), flush=True)
"""


def answers(commands, *arguments):
    lines = run(HEXAD, "ugi", *arguments, input=commands).stdout.splitlines()
    return [line for line in lines if not line.startswith(("info depth", "id ", "option "))]


def test_a_session():
    start = "position fen 5/5/wwbbw,b,3/5/5 w"
    queries = "query p1turn\nquery gameover\nquery result\n"
    found = answers(
        f"ugi\r\nisready\n\n{start}\n{queries}go depth 3\n{start} moves a3-b3:5\n{queries}quit\n"
    )
    expected = "ugiok readyok true false none a3-b3:5 false true p1win"
    assert [line.split()[-1] for line in found] == expected.split()


@pytest.mark.parametrize(
    "go",
    [
        "infinite\nstop",
        "infinite",
        "depth 60\nstop",
        "depth 60\nquit",
        "wtime 200 btime 200 winc 0 movestogo 9",
        "nodes 0",
        "movetime 0",
        "p1time -5 p2time 9999999 p1inc 9999999",
    ],
)
def test_every_go_gets_one_legal_move(go):
    [(word, move)] = map(str.split, answers(f"go {go}\n"))
    assert word == "bestmove" and move in hexad.Game("sixmaking").legal_moves()


def test_an_infinite_search_keeps_its_move_until_it_is_stopped():
    with subprocess.Popen(
        [HEXAD, "ugi"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:

        def ask(line):
            print(line, file=engine.stdin, flush=True)
            return engine.stdout.readline()

        assert ask("position fen 5/5/wwbbw,b,3/5/5 w\ngo infinite").startswith("info depth 1")
        assert (ask("isready"), ask("stop")) == ("readyok\n", "bestmove a3-b3:5\n")


def test_a_refused_position_is_never_answered_for():
    found = answers("position startpos moves c3 c3\ngo depth 1\nsetoption name Hash value 0\nfoo\n")
    assert found.pop(1) == "bestmove none"
    assert [line.startswith("info string error") for line in found] == [True] * 4


@pytest.mark.parametrize("rules", ["sixmaking:size=4", "hatszog:side=4,komi=2"])
def test_an_outside_engine_plays_a_match(rules):
    outside = f"ugi:{shlex.quote(str(HEXAD))} ugi"
    [result] = objects(
        "match",
        rules,
        "--games",
        4,
        "--white",
        outside,
        "--black",
        "random",
        "--seconds",
        0.02,
        "--seed",
        1,
    )
    has(result, games=4, pairs=2, forfeits=[])
    assert result["wins"] >= 3 and result["pair_interval"][0] < result["score"]
    starters = result["as_starter"]["wins"] + result["as_second"]["losses"] + result["draws"] / 2
    assert result["starter_score"] == starters / 4


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("sys.exit(3)", "crashed"),
        ("time.sleep(60)", "stalled"),
        ("print('bestmove \\x1b[2J')", "illegal"),
    ],
)
def test_a_faulty_engine_loses_each_game_with_the_reason(tmp_path, fault, reason):
    outside = "ugi:" + shlex.join([sys.executable, "-c", FAULTY % fault])
    players = ["--white", outside, "--black", "random", "--seconds", 0]
    [result] = objects("match", "sixmaking", "--games", 2, *players, "--save", tmp_path / "games")
    assert result["losses"] == 2
    for forfeit, record in zip(
        result["forfeits"], hexad.read_records(tmp_path / "games"), strict=True
    ):
        assert reason in forfeit["reason"] == record.tags["Termination"]
        assert "\x1b" not in forfeit["reason"] and record.game.outcome.winner != record.game.turn


def test_a_command_that_cannot_run_is_refused():
    players = ["--white", "ugi:./missing", "--black", "random"]
    assert "cannot run" in run(HEXAD, "match", "sixmaking", "--games", 2, *players, status=1).stderr


@pytest.mark.parametrize(
    "refused", ["position startpos moves e5:1", "setoption name Rules value go\nuginewgame"]
)
def test_a_runner_is_made_to_leave_a_game_that_was_refused(refused):
    done = run(HEXAD, "ugi", input=f"{refused}\nquery gameover\nquery result\n")
    assert done.stdout.endswith("response true\nresponse none\n")
    assert done.stderr.startswith("hexad: ")


def test_each_word_of_go_is_heeded_or_refused():
    assert answers("go searchmoves a1 B1 depth 3\n")[0] in ("bestmove a1", "bestmove b1")
    for words in ("ponder", "depth", "searchmoves", "searchmoves a1-a2", "mate 3"):
        move, error = answers(f"go {words}\n")
        assert move == "bestmove none" and error.startswith("info string error")


def test_a_queued_stop_is_heard_in_capitals():
    assert len(answers("go depth 1\ngo depth 60\nSTOP\n")) == 2


def match_against(script):
    players = ["--white", f"ugi:sh -c {shlex.quote(script)}", "--black", "random"]
    return run(HEXAD, "match", "sixmaking", "--games", 2, *players, "--seconds", 0, "--json")


def test_a_stalled_engine_is_killed_with_its_launcher(tmp_path):
    note_id = f"print(os.getpid(), file=open('{tmp_path}/ids', 'a'), flush=True)"
    stall = f"import os; {note_id}; time.sleep(60)"
    done = match_against(shlex.join([sys.executable, "-c", FAULTY % stall]) + "; exit")
    assert json.loads(done.stdout)["losses"] == done.stderr.count("was killed") == 2
    time.sleep(0.2)
    for number in (tmp_path / "ids").read_text().split():
        status = Path(f"/proc/{number}/status")
        assert not status.exists() or "zombie" in status.read_text()


def test_an_engine_has_time_to_save_its_data(tmp_path):
    done = match_against(f"'{HEXAD}' ugi; sleep 1; touch '{tmp_path}/saved'")
    assert (tmp_path / "saved").exists() and "killed" not in done.stderr
