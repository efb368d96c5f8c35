import copy
import multiprocessing
import pickle

import numpy as np
import pytest

import hexad
from hexad.batch import NO_ACTION, Batch

FIELDS = [
    "observation",
    "legal",
    "turn",
    "reward",
    "terminated",
    "truncated",
    "final_observation",
    "final_turn",
]


def contents(step):
    return [getattr(step, name).tobytes() for name in FIELDS]


def play(batch, steps, out=None):
    return [contents(batch.step(batch.random_actions(), out=out)) for _ in range(steps)]


@pytest.mark.parametrize("rules", ["sixmaking", "hatszog:side=4"])
def test_threads_reused_arrays_and_pickling_change_nothing(rules):
    plain, other = Batch(rules, 130, seed=5), Batch(rules, 130, seed=5, threads=4)
    out = other.reset()
    assert contents(plain.reset()) == contents(out) == contents(copy.deepcopy(out))
    assert play(plain, 40) == play(other, 40, out)
    assert play(plain, 40) == play(pickle.loads(pickle.dumps(other)), 40)


def test_a_step_describes_its_games():
    batch = Batch("hatszog", 16, seed=0)
    step, endings = batch.reset(), 0
    assert (step.observation.shape, step.legal.shape, step.reward.dtype) == (
        (16, 9, 9, 51),
        (16, 5985),
        np.float32,
    )
    assert len({game.position for game in batch}) == 16
    for _ in range(30):
        games, actions = list(batch), batch.random_actions()
        step = batch.step(actions)
        for row, game in enumerate(games):
            game.play_action(actions[row])
            assert np.flatnonzero(step.legal[row]).tolist() == batch[row].legal_actions() != []
            assert (step.turn[row], step.terminated[row]) == (
                batch[row].turn.number,
                game.outcome is not None,
            )
            if game.outcome:
                endings += 1
                assert (
                    step.reward[row].tolist()
                    == {"white": [1, -1], "black": [-1, 1], None: [0, 0]}[game.outcome.winner]
                )
                assert (step.final_observation[row].tobytes(), step.final_turn[row]) == (
                    game.observation().tobytes(),
                    game.turn.number,
                )
    assert endings >= 16


@pytest.mark.parametrize(
    "batch", [Batch("sixmaking", 3, max_plies=2), Batch("sixmaking:max_plies=2", 3)]
)
def test_a_cap_truncates(batch):
    batch.step([0, 1, 2])
    step = batch.step([3, 4, 5])
    assert step.truncated.all() and not step.terminated.any() and not step.reward.any()
    assert batch[0].ply == 0


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("bad", [25, -1, 1913, 2**32 + 3])
def test_an_illegal_action_names_its_row_and_changes_nothing(bad, threads):
    batch = Batch("sixmaking", 5, threads=threads)
    step = batch.reset()
    before = contents(step)
    with pytest.raises(hexad.IllegalMoveError, match="row 3"):
        batch.step([0, 1, 2, bad, bad], out=step)
    assert contents(step) == before == contents(batch.observe())


def test_wrong_arrays_are_refused():
    batch = Batch("sixmaking", 4)
    for actions in ([0] * 3, [[0] * 4], [0.0] * 4, [True] * 4, "abcd", None, [2**70] * 4):
        with pytest.raises(hexad.ArgumentError):
            batch.step(actions)
    for rows in ([4], [-1], [0.5], [True]):
        with pytest.raises(hexad.ArgumentError):
            batch.reset(rows)
    with pytest.raises(hexad.ArgumentError):
        batch.observe(out=Batch("sixmaking", 5).reset())
    with pytest.raises(hexad.ArgumentError):
        batch[0] = hexad.Game("sixmaking:size=4")
    step = batch.reset()
    with pytest.raises(AttributeError):
        step.legal = np.zeros(1)
    with pytest.raises(ValueError, match="resize"):
        step.legal.resize(1, refcheck=False)
    assert batch.step(np.arange(8, dtype=">u2")[::2], out=step).turn.all()


def test_rows_for_a_tree_search():
    batch = Batch("sixmaking", 4, auto_reset=False)
    batch[-1] = hexad.Game("sixmaking", position="5/5/bw,2,wwbb,1/5/5 w")
    batch.step_rows([3, 1], [batch[3].action_of("a3-d3"), 7])
    step = batch.observe()
    assert [game.ply for game in batch] == [0, 1, 0, 1]
    assert (step.terminated.tolist(), step.reward[3].tolist(), step.legal[3].any()) == (
        [0, 0, 0, 1],
        [1, -1],
        False,
    )

    actions = batch.random_actions()
    assert actions[3] == NO_ACTION and batch.step(actions).terminated[3]
    with pytest.raises(hexad.GameOverError, match="row 3"):
        batch.step_rows([3], [0])

    before = list(batch)
    batch.copy_rows([3, 0], [0, 3])
    assert [batch[0], batch[3]] == [before[3], before[0]]
    assert not batch.reset(np.flatnonzero(batch.observe().terminated)).terminated.any()
    assert [game.ply for game in batch] == [0, 2, 1, 1]


def first_deal(_):
    return Batch("hatszog", 1)[0].position


@pytest.mark.filterwarnings("ignore:.*fork")
def test_without_a_seed_every_batch_and_every_worker_has_its_own_dice():
    deals = [first_deal(None), first_deal(None)]
    with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as workers:
        deals += workers.map(first_deal, range(4), chunksize=1)
    assert len(set(deals)) == 6


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_threaded_batch_works_after_a_fork():
    batch = Batch("sixmaking", 80, threads=2)
    child = multiprocessing.get_context("fork").Process(target=play, args=(batch, 3), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
