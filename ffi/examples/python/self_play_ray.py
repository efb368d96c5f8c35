"""Spreads self-play over Ray workers and writes the games as records.

A game depends only on its number and the seed, so the file is the same for any number of workers.
A worker that dies is replaced and plays its game again, and each game is saved as it comes.
On a cluster, hexad must be installed on every node.
"""

import argparse
import contextlib
import os
import site
import tempfile
from collections.abc import Iterator
from pathlib import Path

import hexad


class Worker:
    def __init__(self, rules: str, level: int) -> None:
        self.rules, self.level, self.engine = rules, level, hexad.Engine()

    def play(self, seed: int) -> hexad.Record:
        game = hexad.Game(self.rules, seed)
        while game.outcome is None and game.ply < game.usual_max_plies:
            game.play(self.engine.search(game, level=self.level, seed=seed).line[0])
        return hexad.Record(game, {"Seed": str(seed), "Level": str(self.level)})


@contextlib.contextmanager
def connected(address: str | None, workers: int) -> Iterator[None]:
    """Joins a cluster, or starts a Ray that stays on this machine."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        if address is None:
            # Ray reads this on import, and then takes the loopback address for its own.
            os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
            # Without this file in its home, Ray asks cloud metadata services where it runs, even
            # with usage reporting off.
            Path(home, "ray_bootstrap_config.yaml").write_text("{}")
            os.environ["PYTHONUSERBASE"] = site.getuserbase()
            # Python takes the home from the first on Unix, and from the second on Windows.
            os.environ.update(HOME=home, USERPROFILE=home)
        import ray

        if address is None:
            ray.init(
                "local", num_cpus=workers, include_dashboard=False, object_store_memory=100 << 20
            )
        else:
            ray.init(address)
        try:
            yield
        finally:
            ray.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("output", type=Path)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--address", help="a Ray cluster's address; without it, a local Ray")
    options = parser.parse_args()

    with connected(options.address, options.workers):
        import ray

        remote = ray.remote(num_cpus=1, max_restarts=-1, max_task_retries=5)(Worker)
        pool = ray.util.ActorPool(
            [remote.remote(options.rules, options.level) for _ in range(options.workers)]
        )
        seeds = range(options.seed, options.seed + options.games)
        records = pool.map(lambda worker, seed: worker.play.remote(seed), seeds)
        hexad.write_records(options.output, records, publish=True)
    print(f"wrote {options.games} games to {options.output}")


if __name__ == "__main__":
    main()
