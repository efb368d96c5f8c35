"""Nothing done from Python crashes the interpreter or changes a game that refuses it."""

import contextlib
import random
import threading

import pytest

import hexad
from hexad import Game
from support import python

C3 = Game("sixmaking").parse_move("c3")


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda game: game.play("c3\0junk"), hexad.MalformedMoveError),
        (lambda game: game.play("\ud800"), hexad.MalformedMoveError),
        (lambda game: game.play("c3-c4"), hexad.IllegalMoveError),
        (lambda game: game.play(Game("hatszog").legal_moves()[0]), hexad.IllegalMoveError),
        (lambda game: game.play(hexad.Move(2**32 + C3.value)), hexad.MalformedMoveError),
        (lambda game: game.play(hexad.Move(0)), hexad.MalformedMoveError),
        (lambda game: game.play_action(2**32 + 12), hexad.IllegalMoveError),
        (lambda game: game.play_action(10**5000), hexad.IllegalMoveError),
        (lambda game: game.play_action(-1), hexad.IllegalMoveError),
        (lambda game: game.play_action(25), hexad.IllegalMoveError),
        (lambda game: game.build_move("lift", "a1", "a2", discs=2**32 + 1), hexad.ArgumentError),
        (lambda game: game.build_move("lay", "a1", "a5", dice=[1] * 5), hexad.ArgumentError),
        (lambda game: game.declare("nobody"), hexad.ArgumentError),
        (lambda game: game.position_at(2**64), hexad.ArgumentError),
        (lambda game: game.transformed(8), hexad.ArgumentError),
        (lambda game: game.svg(["z9"]), hexad.ArgumentError),
        (lambda game: game.cell_at(10**400, 0), hexad.ArgumentError),
        (lambda game: Game("sixmaking\0"), hexad.RulesError),
        (lambda game: Game("sixmaking", position="5/5/5/5/5 w\0"), hexad.PositionError),
        (lambda game: Game("hatszog", seed=2**64), hexad.ArgumentError),
        (lambda game: Game("hatszog", seed=-1), hexad.ArgumentError),
        (lambda game: hexad.Engine(threads=0), hexad.ArgumentError),
        (lambda game: hexad.Engine().search(game, seconds=float("nan")), hexad.ArgumentError),
        (lambda game: hexad.Engine().search(game, level=9), hexad.ArgumentError),
    ],
)
def test_a_bad_value_is_a_hexad_error_and_a_value_error(call, error):
    game = Game("sixmaking")
    with pytest.raises(error) as caught:
        call(game)
    assert isinstance(caught.value, hexad.Error) and isinstance(caught.value, ValueError)
    assert game == Game("sixmaking")


@pytest.mark.parametrize("wrong", [None, 1.0, b"c3", object()])
def test_a_wrong_type_is_a_type_error(wrong):
    for call in (
        Game,
        Game("sixmaking").play,
        Game("sixmaking").play_action,
        hexad.Engine().search,
    ):
        with pytest.raises(TypeError):
            call(wrong)


@pytest.mark.parametrize("rules", ["sixmaking", "hatszog:mode=advanced,side=6"])
def test_the_kept_actions_follow_every_change(rules):
    game, rng = Game(rules, 1), random.Random(1)
    for _ in range(60):
        expected = [game.action_of(move) for move in game.legal_moves()]
        with pytest.raises(hexad.Error):
            game.play_action(999_999)
        fresh = game.copy()
        assert (game.turn, game.outcome) == (fresh.turn, fresh.outcome)
        assert game.legal_actions() == expected
        if not expected or (game.ply and rng.random() < 0.3):
            game.undo()
        elif rng.random() < 0.1:
            game.declare(None)
        else:
            action = rng.choice(expected)
            game.play_action(action) if rng.random() < 0.7 else game.play(game.move_of(action))


def test_threads_on_one_game_leave_it_whole():
    game = Game("hatszog", 1)

    def meddle(rng):
        for _ in range(1500):
            with contextlib.suppress(hexad.Error, IndexError):
                game.undo() if rng.random() < 0.5 else game.play_action(
                    rng.choice(game.legal_actions())
                )
                game.copy().legal_moves()

    threads = [threading.Thread(target=meddle, args=[random.Random(seed)]) for seed in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    replayed = Game("hatszog", 1)
    for move in game.history:
        replayed.play(move)
    assert (replayed.position, replayed.legal_actions()) == (game.position, game.legal_actions())


def test_shutdown_with_work_in_progress_is_quiet():
    done = python(
        "-c",
        """
import atexit, threading, time, hexad
class Late:
    game = hexad.Game("hatszog")
    def __del__(self):
        self.game.legal_moves()
late, batch = Late(), hexad.batch.Batch("sixmaking", 2048, threads=2)
def step():
    while True:
        batch.step(batch.random_actions())
def search():
    while True:
        hexad.Engine().search(hexad.Game("sixmaking"), depth=40, on_depth=id)
for work in (step, search):
    threading.Thread(target=work, daemon=True).start()
atexit.register(lambda: print(len(hexad.Game("sixmaking").legal_moves())))
time.sleep(0.2)
""",
    )
    assert (done.stdout, done.stderr) == ("25\n", "")
