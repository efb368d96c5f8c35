import os
import re
import subprocess
import sys
import time

import psutil
import pytest

import hexad
from support import ROOT, python, run

EXAMPLES = ROOT / "ffi/examples/python"


def percentages(*arguments):
    return [int(number) for number in re.findall(r"(\d+)%", python(*arguments).stdout)]


def test_the_demo_ends_four_games():
    printed = run("make", "-C", ROOT, "demo").stdout
    assert len(re.findall(r"^(?:\w+ wins|Draw) \(", printed, re.M)) == 4


@pytest.mark.slow
def test_the_learner_learns():
    untrained, trained = percentages(EXAMPLES / "learn.py")
    assert untrained < 70 and trained >= 90


def test_the_tree_search_beats_random_play():
    assert percentages(EXAMPLES / "tree_search.py")[0] >= 90


@pytest.mark.slow
def test_self_play_is_the_same_on_any_number_of_workers(tmp_path):
    for workers in "12":
        python(
            EXAMPLES / "self_play_ray.py",
            "hatszog",
            tmp_path / workers,
            "--games",
            6,
            "--workers",
            workers,
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    assert (
        len(
            {
                record.game.position
                for record in hexad.read_records(tmp_path / "1")
                if record.game.outcome
            }
        )
        == 6
    )


@pytest.mark.slow
def test_self_play_gives_the_same_games_when_a_worker_is_killed(tmp_path):
    script = [EXAMPLES / "self_play_ray.py", "sixmaking", "--games", 40, "--level", 5]
    python(*script, tmp_path / "undisturbed")
    path, env = tmp_path / "games", {**os.environ, "PYTHONPATH": str(ROOT / "ffi/python")}
    with subprocess.Popen([sys.executable, *map(str, script), path], env=env) as program:
        while program.poll() is None and not path.exists():
            time.sleep(0.005)
        family = psutil.Process(program.pid).children(recursive=True)
        next(it for it in family if "ray::Worker" in " ".join(it.cmdline())).kill()
        assert path.stat().st_size < (tmp_path / "undisturbed").stat().st_size
    assert (program.returncode, path.read_bytes()) == (0, (tmp_path / "undisturbed").read_bytes())
