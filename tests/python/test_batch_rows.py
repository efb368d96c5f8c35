"""What a tree search needs of a batch: some rows alone, copies, and the engine."""

import copy
import math
import pickle
import signal
import threading

import numpy as np
import pytest
from test_batch import FIELDS, contents, play

import hexad
from hexad.batch import NO_ACTION, Batch

RULES = ["sixmaking:size=4", "hatszog:side=4"]
WON = "5/5/2,bbbbbw,2/5/5 b 1-0"


def picked(step, rows):
    return [getattr(step, name)[rows].tobytes() for name in FIELDS]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("auto_reset", [True, False])
@pytest.mark.parametrize("threads", [1, 3])
def test_chosen_rows_give_what_the_whole_batch_gives_for_them(rules, auto_reset, threads):
    few = Batch(rules, 150, 5, threads, auto_reset=auto_reset, max_plies=11)
    whole, rng, endings = copy.deepcopy(few), np.random.default_rng(0), 0
    for turn in range(30):
        actions = whole.random_actions()
        step = whole.step(actions)
        endings += np.count_nonzero(step.terminated | step.truncated)
        for rows in np.split(rng.permutation(150), [0, 1, 3, 40]):
            assert (few.random_actions(rows) == actions[rows]).all()
            assert contents(few.step_rows(rows, actions[rows])) == picked(step, rows)
            assert contents(few.observe(rows)) == picked(whole.observe(), rows)
        if turn == 15:
            rows = rng.permutation(150)
            assert contents(few.reset(rows)) == picked(whole.reset(), rows)
    assert endings > 100
    assert list(few) == list(whole)


def test_drawing_for_some_rows_is_drawing_for_all():
    some, every = Batch("hatszog", 9, 3), Batch("hatszog", 9, 3)
    assert (some.random_actions([8, 2]) == every.random_actions()[[8, 2]]).all()


def test_looking_changes_nothing_and_a_step_restarts_only_its_rows():
    batch = Batch("sixmaking", 3)
    batch.set_positions([WON, WON], [0, 1])
    before = pickle.dumps(batch)
    assert batch.observe().terminated.tolist() == [True, True, False]
    assert pickle.dumps(batch) == before
    assert batch.step_rows([1], [NO_ACTION]).terminated.all()
    assert (batch[0].outcome is not None, batch[1].outcome) == (True, None)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda batch: batch.step_rows([3, 1], [0, 25]), "row 1: "),
        (lambda batch: batch.step_rows([3, 3], [0, 1]), "row 3 is given twice"),
        (lambda batch: batch.step_rows([4], [0]), "no row 4: rows run from 0 to 3"),
        (lambda batch: batch.step_rows([1], [0, 0]), r"integers of shape \(1,\)"),
        (lambda batch: batch.step_rows([1], [0], out=batch.observe()), "a Step of length 1"),
        (lambda batch: batch.reset([0, 0], seed=1), "row 0 is given twice"),
        (lambda batch: batch.reset([True, False, False, True]), "not a mask"),
        (lambda batch: batch.random_actions([2, 2]), "row 2 is given twice"),
        (lambda batch: batch.reset(seed=1, out=batch.observe([0])), "a Step of length 4"),
        (lambda batch: batch.reset(seed=-1), "seed cannot be -1"),
        (lambda batch: batch.set_positions([WON, "5/5"], [0, 2]), "row 2: "),
        (lambda batch: batch.set_positions([WON, "\0"], [0, 2]), "row 2: .* NUL"),
        (lambda batch: batch.set_positions([WON, WON], [1, 1]), "row 1 is given twice"),
        (lambda batch: batch.set_positions([WON]), "positions number 1, and the rows 4"),
        (lambda batch: batch.copy_rows([0, 1], [1, 2, 3]), "sources number 2, and the targets 3"),
        (lambda batch: batch.search(level=9), "level cannot be 9, only 1 to 8"),
        (lambda batch: batch.solve(margin=True), "only Hatszög has margins"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(call, message):
    batch = Batch("sixmaking", 4)
    batch.step([1, 2, 3, 4])
    before = pickle.dumps(batch)
    with pytest.raises(hexad.Error, match=message):
        call(batch)
    assert pickle.dumps(batch) == before


@pytest.mark.parametrize("rules", RULES)
def test_positions_load_and_one_row_fills_many(rules):
    played, loaded = Batch(rules, 5, 1), Batch(rules, 5, 2)
    play(played, 3)
    loaded.set_positions(game.position for game in played)
    assert [game.position for game in loaded] == [game.position for game in played]
    loaded.copy_rows(3, [0, 1, 4], source=played)
    assert [game == played[3] for game in loaded] == [True, True, False, False, True]


@pytest.mark.parametrize("rules", RULES)
def test_a_seeded_reset_starts_over(rules):
    used, new = Batch(rules, 5, 1), Batch(rules, 5, 9)
    play(used, 7)
    other = used[0]
    assert contents(used.reset([1, 4], seed=9)) == picked(new.reset(), [1, 4])
    assert used[0] == other
    assert contents(used.reset(seed=9)) == contents(new.observe())
    assert play(used, 40) == play(new, 40)


def test_a_batchs_own_limit_binds_a_copy_too():
    short = Batch("sixmaking", 1, max_plies=2, auto_reset=False)
    short.copy_rows([0], [0], source=Batch("sixmaking", 1))
    assert [short.step([cell]).truncated[0] for cell in range(2)] == [False, True]


def test_a_copied_row_leaves_its_sources_cut_off_behind():
    short = Batch("sixmaking", 1, max_plies=2, auto_reset=False)
    long = Batch("sixmaking", 1, max_plies=3, auto_reset=False)
    short.step([0])
    long.copy_rows(0, 0, source=short)
    assert [long.step([cell]).truncated[0] for cell in (1, 2)] == [False, True]
    assert long.random_actions()[0] == long.search(depth=1).action[0] == NO_ACTION


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("limits", [{"depth": 2}, {"nodes": 300}, {"level": 2, "seed": 40}])
def test_a_search_finds_in_each_row_what_an_engine_does(rules, threads, limits):
    batch, rows = Batch(rules, 12, 1, threads), [11, 0, 5, 5, 7]
    play(batch, 3)
    before, found = pickle.dumps(batch), batch.search(rows, **limits)
    for place, row in enumerate(rows):
        own = {**limits, "seed": 40 + row} if "level" in limits else limits
        report = hexad.Engine().search(batch[row], **own)
        assert batch[row].move_of(found.action[place]) == report.move
        for name in ("score", "value", "depth"):
            assert getattr(found, name)[place] == getattr(report, name)
        # A batch gives no lines, so it spends no nodes on them.
        assert 0 < found.nodes[place] <= report.nodes
        if found.nodes[place] == report.nodes:
            assert found.limit[place] == (report.limit or "")
    assert pickle.dumps(batch) == before


@pytest.mark.parametrize("threads", [1, 3])
def test_the_solver_labels_running_and_finished_rows(threads):
    batch = Batch("hatszog:side=4", 40, 1, threads, auto_reset=False)
    play(batch, 13)
    found, reports = batch.solve(margin=True), [hexad.Engine().solve(g, margin=True) for g in batch]
    assert found.value.tolist() == [report.value for report in reports]
    assert found.margin.tolist() == [report.margin for report in reports]
    assert set(found.limit) == {""}
    assert {"win", "loss"} <= set(found.value)
    has_ended = np.array([game.outcome is not None for game in batch])
    assert 0 < has_ended.sum() < 40
    assert ((found.action == NO_ACTION) == has_ended).all()
    assert (batch.search(depth=1).value[has_ended] == found.value[has_ended]).all()
    batch.step(found.action)
    assert (batch.solve(margin=True).margin == np.where(has_ended, 1, -1) * found.margin).all()


def test_findings_mark_what_is_not_known():
    batch = Batch("sixmaking", 2)
    batch.set_positions(["5/5/wwbbw,b,3/5/5 w"], [1])
    found = pickle.loads(pickle.dumps(batch.solve(nodes=500)))
    assert (found.value.tolist(), found.plies.tolist()) == (["unknown", "win"], [-1, 1])
    assert found.limit.tolist() == ["nodes", ""]
    assert found.action[0] == NO_ACTION
    assert all(map(math.isnan, found.margin))
    assert batch.search([], depth=1).action.shape == (0,)


def test_a_stop_leaves_a_legal_action_in_every_row():
    batch, stop = Batch("sixmaking", 50, threads=2), threading.Event()
    threading.Timer(0.05, stop.set).start()
    found = batch.search(stop=stop)
    assert set(found.limit) == {"stop"}
    assert not found.nodes[2:].any()
    assert batch.step(found.action).turn.all()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer's signal")
def test_ctrl_c_ends_a_solver_that_has_far_to_go():
    batch, before = (
        Batch("sixmaking", 50),
        signal.signal(signal.SIGALRM, signal.default_int_handler),
    )
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            batch.solve()
    finally:
        signal.signal(signal.SIGALRM, before)
    assert batch.step(batch.random_actions()).turn.all()
