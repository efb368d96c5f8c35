"""Clicks through a whole game of each in the SDL2 example, on a virtual screen.

With HEXAD_SCREENSHOTS naming a folder, it also takes pictures, which needs ImageMagick.
"""

import contextlib
import os
import random
import shutil
import subprocess
import threading

import pytest

import hexad
from support import ROOT, need, run

pytestmark = pytest.mark.slow

WAYS = {(1, 0): "right", (1, 1): "up right", (0, 1): "up left", (0, 0): ""}


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        watchdog = threading.Timer(240, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.terminate()


@pytest.fixture(scope="module")
def program(prefix, tmp_path_factory):
    for tool in ("cmake", "Xvfb", "xdotool"):
        need(tool)
    need("SDL2", shutil.which("sdl2-config"))
    folder = tmp_path_factory.mktemp("board")
    shutil.copytree(ROOT / "ffi/examples/sdl2", folder / "source")
    flags = "-DCMAKE_CXX_FLAGS=-O2 -Wall -Wextra -Wpedantic -Werror"
    run("cmake", "-S", folder / "source", "-B", folder, f"-DCMAKE_PREFIX_PATH={prefix}", flags)
    run("cmake", "--build", folder, "-j", 2)
    return folder / "hexad-board"


class Window:
    def __init__(self, process, env):
        self.process, self.env = process, env
        self.read_frame()

    def read_frame(self):
        self.shown = {}
        while "hint" not in self.shown:
            key, value = self.process.stdout.readline().rstrip("\n").split("=", 1)
            self.shown[key] = value

    def click(self, spot, button=1):
        run(
            "xdotool",
            "mousemove",
            *self.shown[f"spot {spot}"].split(),
            "click",
            "--delay",
            0,
            button,
            env=self.env,
        )
        self.read_frame()
        while "thinking" in self.shown["status"]:
            self.read_frame()

    def photograph(self, name):
        if folder := os.environ.get("HEXAD_SCREENSHOTS"):
            run("import", "-window", "root", f"{folder}/{name}.png", env=self.env)


@pytest.fixture
def window(program, tmp_path):
    with running(
        "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1060x700x24"
    ) as screen:
        env = {
            **os.environ,
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_RENDER_DRIVER": "software",
        }
        with running(
            program, "--seed", "2", "--level", "1", "--describe", cwd=tmp_path, env=env
        ) as process:
            yield Window(process, env)


def pick_up(window, game, move):
    """Does all but the last click of a move, and returns where that goes."""
    if move.kind == "lift":
        window.click(move.source)
        window.click(move.discs)
    if move.kind == "lay":
        window.click(f"group {game.hands[game.turn].index(tuple(sorted(move.dice)))}")
        first, last = (
            next(cell for cell in game.cells if cell.name == end)
            for end in (move.source, move.target)
        )
        way = WAYS[last.file > first.file, last.rank > first.rank]
        while f"Laying {''.join(map(str, move.dice))} " not in window.shown["hint"]:
            window.click(move.source, button=3)
        while f"going {way}" not in window.shown["hint"]:
            window.click("Turn")
    return {"pass": "Pass", "lay": move.source}.get(move.kind, move.target)


@pytest.mark.parametrize(
    ("rules", "button"), [("sixmaking", "New Six MaKING"), ("hatszog", "New Hatszog")]
)
def test_a_whole_game_with_the_mouse(window, tmp_path, rules, button):
    window.click(button)
    rng, kinds = random.Random(3), set()
    while "to move" in window.shown["status"]:
        game = hexad.Game(rules, position=window.shown["position"])
        move = rng.choice(game.legal_moves())
        last_click = pick_up(window, game, move)
        window.photograph(f"{rules}-{len(game.position):03}-{move.kind}")
        window.click(last_click)
        kinds.add(move.kind)
        assert window.shown["message"] == "" and window.shown["position"] != game.position
    assert kinds >= ({"place", "lift"} if rules == "sixmaking" else {"lay"})

    end = window.shown["position"]
    window.click("Save")
    saved = hexad.Record.load(tmp_path / "hexad-game.txt").game
    assert (saved.position, str(saved.outcome)) == (end, window.shown["status"])
    window.click("Undo")
    assert window.shown["status"] == "White to move"
    window.click("Redo")
    assert window.shown["position"] == end
    window.click("Undo")
    window.click("Load")
    assert window.shown["position"] == end


def test_a_refused_move_shows_its_reason(window):
    for spot in ("Load", "a1"):
        window.click(spot)
        assert ("cannot read" in window.shown["message"]) == (spot == "Load")
    position = window.shown["position"]
    for spot in ("a1", "c3"):
        window.click(spot)
    window.photograph("refused")
    assert (window.shown["message"], window.shown["position"]) == (
        "a1-c3:1: a tower of height 1 moves as a pawn",
        position,
    )
    assert window.shown["lit"].split() == ["a1", "c3"]
