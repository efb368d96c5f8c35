import threading

import pytest

import hexad
from hexad import Engine, Game
from support import python

WIN_IN_THREE = "1,b,1,bww,1/b,3,w/1,w,wb,1,wb/2,w,1,b/2,w,2 w"


def test_search_and_solve():
    game, engine = Game("sixmaking", position=WIN_IN_THREE), Engine(threads=2)
    for report in (engine.search(game, depth=5), engine.solve(game)):
        assert (str(report.move), report.value, report.plies, report.score) == (
            "e3-c3:2",
            "win",
            3,
            29_997,
        )
    assert engine.solve(Game("sixmaking"), nodes=100).value == "unknown"
    game.declare("white")
    assert (engine.solve(game).value, engine.solve(game).move) == ("win", None)
    with pytest.raises(hexad.GameOverError):
        engine.search(game)


def test_a_level_repeats_with_its_seed():
    def choices(seeds):
        return [Engine().search(Game("sixmaking"), level=2, seed=seed).move for seed in seeds]

    assert choices(range(8)) == choices(range(8))
    assert len(set(choices(range(8)))) > 1


def test_another_thread_runs_during_a_search_and_stops_it():
    game, stop, depths = Game("sixmaking"), threading.Event(), []
    threading.Timer(0.05, lambda: (game.play("c3"), stop.set())).start()
    report = Engine().search(
        game, infinite=True, stop=stop, on_depth=lambda it: depths.append(it.depth)
    )
    assert report.move in Game("sixmaking").legal_moves()
    assert depths == list(range(1, report.depth + 1))
    assert Engine().search(game, stop=stop).move in game.legal_moves()


def test_a_stop_that_is_never_set_leaves_the_default_limit():
    assert Engine().search(Game("sixmaking"), stop=threading.Event()).limit == "time"


def test_a_seed_needs_a_level():
    with pytest.raises(hexad.ArgumentError, match="no level was given"):
        Engine().search(Game("sixmaking"), seed=1)


def test_another_thread_runs_during_an_even_start_and_cancels_it():
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    # One start may be found before the stop is set, but not a hundred.
    with pytest.raises(hexad.StoppedError):
        [hexad.even_start("hatszog:side=6", seed=seed, stop=stop) for seed in range(100)]
    with pytest.raises(hexad.LimitError):
        hexad.even_start("hatszog", seed=7, nodes=100)


def test_an_error_in_the_callback_ends_the_search():
    with pytest.raises(ZeroDivisionError):
        Engine().search(Game("sixmaking"), depth=60, on_depth=lambda report: 1 / 0)


def test_ctrl_c_interrupts_a_search_and_leaves_the_engine_usable():
    done = python(
        "-c",
        """
import hexad, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
engine, game = hexad.Engine(), hexad.Game("sixmaking")
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    engine.solve(game)
except KeyboardInterrupt:
    print(engine.search(game, depth=2).depth)
""",
    )
    assert done.stdout == "2\n"
