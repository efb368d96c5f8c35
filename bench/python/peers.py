"""hexad from Python beside OpenSpiel and pgx, on one core. `hexad-bench` reads what it prints."""

import os
import random
import sys
import time
from collections.abc import Callable

import hexad

GAMES, ROWS, STEPS = 500, 1024, 100
Rate = Callable[[], float]


def hexad_games() -> float:
    plies, started = 0, time.perf_counter()
    for _ in range(GAMES):
        game = hexad.Game("sixmaking")
        while game.outcome is None:
            game.play_action(random.choice(game.legal_actions()))
            plies += 1
    return plies / (time.perf_counter() - started)


def breakthrough_games() -> float:
    import pyspiel

    rules = pyspiel.load_game("breakthrough")
    plies, started = 0, time.perf_counter()
    for _ in range(GAMES):
        state = rules.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            plies += 1
    return plies / (time.perf_counter() - started)


def repeated(work: Callable[[], object], items: int, times: int = STEPS) -> Rate:
    def measure() -> float:
        started = time.perf_counter()
        for _ in range(times):
            work()
        return items * times / (time.perf_counter() - started)

    return measure


def batch_steps(rules: str) -> Rate:
    """Both sides draw random legal actions, step, and reset automatically."""
    batch = hexad.batch.Batch(rules, ROWS, seed=0)
    step = batch.reset()
    return repeated(lambda: batch.step(batch.random_actions(), out=step), ROWS)


def zero_fills(rules: str) -> Rate:
    """No step can be faster than this, since it writes the same bytes."""
    step = hexad.batch.Batch(rules, ROWS, seed=0).reset()

    def fill() -> None:
        step.observation.fill(0)
        step.legal.fill(False)

    return repeated(fill, ROWS)


def one_row(rows: int) -> Rate:
    """What a tree search does for each new node."""
    batch = hexad.batch.Batch("sixmaking", rows, auto_reset=False)
    step = batch.observe([1])

    def grow() -> None:
        batch.copy_rows(0, 1)
        batch.step_rows([1], [12], out=step)

    return repeated(grow, 1)


def searches() -> tuple[Rate, Rate]:
    """At depth 1 in every row: in one call, and then with a call for each."""
    batch, engine = hexad.batch.Batch("sixmaking", 256, seed=0), hexad.Engine()
    for _ in range(8):
        batch.step(batch.random_actions())
    games = [batch[row] for row in range(len(batch))]
    return (
        repeated(lambda: batch.search(depth=1), len(games), 10),
        repeated(lambda: [engine.search(game, depth=1) for game in games], len(games), 1),
    )


def connect_four_steps() -> Rate:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env, keys = pgx.make("connect_four"), jax.random.split(jax.random.PRNGKey(0), ROWS)
    step, step_keys = jax.vmap(auto_reset(env.step, env.init)), list(keys[:STEPS])
    draw_and_step = jax.jit(
        lambda now, key: step(now, act_randomly(key, now.legal_action_mask), keys)
    )
    state = jax.jit(jax.vmap(env.init))(keys)

    def measure() -> float:
        nonlocal state
        started = time.perf_counter()
        for key in step_keys:
            state = jax.block_until_ready(draw_and_step(state, key))
        return ROWS * STEPS / (time.perf_counter() - started)

    return measure


def compare(work: str, unit: str, target: float, ours: Rate, yardstick: Rate) -> None:
    rounds = [(ours(), yardstick()) for _ in range(1 + int(sys.argv[1]))]
    # The first round warms up, and compiles pgx.
    print(work, unit, target, " ".join(f"{a} {b}" for a, b in rounds[1:]), sep="\t")


def main() -> None:
    # Before JAX is imported, since it starts a thread for each core that it may use.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ["JAX_PLATFORMS"] = "cpu"
    compare(
        "Six MaKING from Python, against OpenSpiel's `breakthrough`",
        "plies",
        1.2,
        hexad_games,
        breakthrough_games,
    )
    pgx_steps = connect_four_steps()
    for name in ("Six MaKING", "Hatszög"):
        compare(
            f"{name} `Batch`, against pgx's `connect_four`",
            "steps",
            0,
            batch_steps(name),
            pgx_steps,
        )
        work = "only filling that batch's arrays with zeros, against the same"
        compare(work, "steps", 0, zero_fills(name), pgx_steps)
    compare(
        "copying and stepping one row in a batch of 65,536, against a batch of 64",
        "steps",
        0.9,
        one_row(65_536),
        one_row(64),
    )
    compare(
        "`Batch.search` at depth 1, against `Engine.search` for each row", "rows", 0, *searches()
    )


if __name__ == "__main__":
    main()
