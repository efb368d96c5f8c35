"""The library neither ends nor hangs its host."""

import os
import threading

import pytest

import hexad
from hexad import Engine, Game
from support import HEXAD, python, run

# Leaves so many MiB of address space beyond what the process has now.
SCARCE = """
import os, resource, hexad, hexad.batch
from hexad import Game
from hexad.batch import Batch
def leave(mebibytes):
    used = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
    resource.setrlimit(resource.RLIMIT_AS, (used + (mebibytes << 20),) * 2)
"""


@pytest.mark.parametrize(
    ("before", "call"),
    [
        ("", "Batch('hatszog', 1 << 20)"),
        ("", "hexad.Engine(table_mib=1024)"),
        ("b = Batch('hatszog', 1 << 14)", "b.observe()"),
        ("t = bytes(100 << 20)", "hexad.parse_records(t)"),
    ],
)
def test_a_want_of_memory_is_an_error(before, call):
    code = f"""{SCARCE}
{before}
leave(12)
try:
    {call}
except hexad.Error as error:
    print(error)
print(len(Game("sixmaking").legal_moves()))"""
    assert python("-c", code).stdout.partition("no memory")[2].endswith("\n25\n")


@pytest.mark.parametrize(
    ("command", "mebibytes", "text"),
    [
        ("replay -", 70, "''.join(f'[{n}{\"x\" * 10**6} \"\"]\\n' for n in range(80))"),
        ("replay -", 70, "'x' * (70 << 20)"),
        ("replay -", 70, "'[Rules \"sixmaking\"] {' + 'x' * (70 << 20)"),
        ("replay -", 120, "'{\"rules\":\"' + 'x' * (70 << 20)"),
        ("play", 100, "'x' * 50_000_000"),
    ],
)
def test_the_program_refuses_what_is_past_a_limit_without_holding_it(command, mebibytes, text):
    limited = f"ulimit -v {mebibytes << 10}; exec '{HEXAD}' {command}"
    assert "past the limit" in run("bash", "-c", limited, input=eval(text), status=1).stderr


def test_a_busy_engine_keeps_another_call_within_its_limits():
    engine, stop, begun = Engine(table_mib=1), threading.Event(), threading.Event()
    endless = {"stop": stop, "on_depth": lambda report: begun.set()}
    thread = threading.Thread(target=engine.search, args=[Game("sixmaking")], kwargs=endless)
    thread.start()
    begun.wait()
    try:
        assert engine.search(Game("sixmaking"), seconds=0.01).move is not None
        assert engine.solve(Game("sixmaking"), nodes=10).value == "unknown"
    finally:
        stop.set()
        thread.join()


def test_an_engine_works_from_its_own_callback():
    engine, stop, depths = Engine(table_mib=1), threading.Event(), []

    def search_again(report):
        depths.append(engine.search(Game("sixmaking"), depth=2).depth)
        stop.set()

    engine.search(Game("sixmaking"), stop=stop, on_depth=search_again)
    assert depths[0] == 2


def test_a_child_forked_during_work_can_use_the_engine_and_the_batch():
    code = """
import os, threading, hexad
engine, game, stop = hexad.Engine(), hexad.Game("sixmaking"), threading.Event()
batch = hexad.batch.Batch("hatszog", 512, threads=2)
def step():
    while not stop.is_set():
        batch.step(batch.random_actions())
threading.Thread(target=step).start()
parent = os.getpid()
def fork(report):
    if os.fork() == 0:
        batch.step(batch.random_actions())
        print(engine.search(game, depth=2).depth, flush=True)
    else:
        os.wait()
        stop.set()
try:
    engine.search(game, stop=stop, on_depth=lambda it: it.depth == 3 and fork(it))
except hexad.Error as error:
    print(error, flush=True)
    os._exit(0)"""
    assert python("-Wignore", "-c", code).stdout.startswith("2\nthe call was left behind")


@pytest.mark.parametrize(
    "call",
    [
        "next(hexad.read_records(quiet))",
        "hexad.Record.load(quiet)",
        "hexad.Record.load(unopened)",
        "hexad.Record(hexad.Game('hatszog')).save(unopened)",
        "hexad.write_records(full, itertools.repeat(hexad.Game('hatszog')))",
    ],
)
def test_ctrl_c_ends_a_wait_for_a_pipe(call, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    code = f"""
import itertools, os, signal, threading, hexad
signal.signal(signal.SIGINT, signal.default_int_handler)
quiet, full, unopened = f"/dev/fd/{{os.pipe()[0]}}", f"/dev/fd/{{os.pipe()[1]}}", "pipe"
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print("heard")"""
    assert python("-c", code, cwd=tmp_path).stdout == "heard\n"


def test_depth_binds_the_hatszog_solver():
    game = Game("hatszog:side=4", 1)
    values = [hexad.Engine().solve(game, depth=depth).value for depth in (1, 40, None)]
    assert values[0] == "unknown" != values[1] == values[2]
