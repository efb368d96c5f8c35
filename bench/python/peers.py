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


def batch_steps(rules: str) -> Rate:
    """On both sides the step alone is timed, with random legal actions and automatic reset."""
    batch = hexad.batch.Batch(rules, ROWS)
    step = batch.reset()

    def measure() -> float:
        seconds = 0.0
        for _ in range(STEPS):
            actions = batch.random_actions()
            started = time.perf_counter()
            batch.step(actions, out=step)
            seconds += time.perf_counter() - started
        return ROWS * STEPS / seconds

    return measure


def connect_four_steps() -> Rate:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env, keys = pgx.make("connect_four"), jax.random.split(jax.random.PRNGKey(0), ROWS)
    step, act = jax.jit(jax.vmap(auto_reset(env.step, env.init))), jax.jit(act_randomly)
    state = jax.jit(jax.vmap(env.init))(keys)

    def measure() -> float:
        nonlocal state
        seconds = 0.0
        for key in keys[:STEPS]:
            actions = jax.block_until_ready(act(key, state.legal_action_mask))
            started = time.perf_counter()
            state = jax.block_until_ready(step(state, actions, keys))
            seconds += time.perf_counter() - started
        return ROWS * STEPS / seconds

    return measure


def compare(work: str, unit: str, target: int, ours: Rate, yardstick: Rate) -> None:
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
        1,
        hexad_games,
        breakthrough_games,
    )
    pgx_steps = connect_four_steps()
    for name, target in (("Six MaKING", 3), ("Hatszög", 1)):
        compare(
            f"{name} `Batch`, against pgx's `connect_four`",
            "steps",
            target,
            batch_steps(name),
            pgx_steps,
        )


if __name__ == "__main__":
    main()
