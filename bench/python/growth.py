"""The rate of some work on 100,000 items, beside its rate on 10,000. Linear time keeps it."""

import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import hexad

START = "ww,2,b,1/5/ww,2,b,1/5/5 w"
CYCLE = ["a3-d3:1", "a5-d5:1", "d3-a3:1", "d5-a5:1"]
PROGRAM = str(Path(__file__).parents[2] / "target/release/hexad")


def last_moves(plies: int) -> None:
    game = hexad.Game("sixmaking", position=START)
    for ply in range(plies):
        game.play(CYCLE[ply % 4])
        game.history[-1]


def play(plies: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [PROGRAM, "play", "--position", START, "--black", "human", "--save", "game"]
        moves = "\n".join(CYCLE * (plies // 4)).encode()
        subprocess.run(command, input=moves, cwd=folder, stdout=subprocess.DEVNULL, check=True)


def reading(part: str) -> Callable[[int], None]:
    def read(times: int) -> None:
        text = (part * times).encode()
        subprocess.run([PROGRAM, "replay", "-"], input=text, capture_output=True, check=False)

    return read


WORK: dict[str, Callable[[int], None]] = {
    "`history[-1]` at every ply": last_moves,
    "`play --save`": play,
    "games with mixed quotes on one line": reading('[Rules "sixmaking”] c3 * '),
    "tags without a closing quote": reading('[Rules "sixmaking] c3 * '),
    "comments left open": reading('[Rules "sixmaking"] c3 {x '),
    "stubs of JSON on one line": reading('{"rules":"sixm'),
}


def rate(work: Callable[[int], None], size: int) -> float:
    started = time.perf_counter()
    work(size)
    return size / (time.perf_counter() - started)


if __name__ == "__main__":
    for name, work in WORK.items():
        rates = (str(rate(work, size)) for _ in range(3) for size in (100_000, 10_000))
        print(f"Ten times the size: {name}", "items", 0.5, " ".join(rates), sep="\t", flush=True)
