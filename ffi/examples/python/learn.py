"""Learns to judge Six MaKING positions from games played on a Batch, with NumPy alone.

The player picks the move after which its network likes the position best. It is never told that
a move wins: it has to learn what a king is.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from hexad.batch import Batch, Step

RULES = "sixmaking"
Floats = NDArray[np.float32]


class Network:
    """The mover's expected reward: one small layer applied to every square, then summed."""

    def __init__(self, channels: int, rng: np.random.Generator) -> None:
        self.inner = rng.normal(0, 0.2, (channels, 32)).astype(np.float32)
        self.outer = rng.normal(0, 0.02, 32).astype(np.float32)

    def _forward(self, observations: NDArray[np.uint8]) -> tuple[Floats, Floats, Floats]:
        squares = np.minimum(observations, 1).reshape(len(observations), -1, len(self.inner))
        inputs = squares.astype(np.float32)
        hidden = np.maximum(inputs @ self.inner, 0)
        return inputs, hidden, np.tanh(hidden.sum(axis=1) @ self.outer)

    def __call__(self, observations: NDArray[np.uint8]) -> Floats:
        return self._forward(observations)[2]

    def fit(self, observations: NDArray[np.uint8], targets: Floats) -> None:
        inputs, hidden, values = self._forward(observations)
        errors = (values - targets) / len(targets)
        back = (hidden > 0) * (errors[:, None, None] * self.outer)
        self.inner -= 0.5 * np.tensordot(inputs, back, axes=([0, 1], [0, 1]))
        self.outer -= 0.001 * errors @ hidden.sum(axis=1)


def train(network: Network, steps: int) -> None:
    """Temporal differences: a position is worth what the next one is, for the other player."""
    batch = Batch(RULES, 256, seed=1)
    step = batch.reset()
    for _ in range(steps):
        before, step = step, batch.step(batch.random_actions())
        reward = step.reward[np.arange(len(batch)), before.turn]
        targets = np.where(step.terminated, reward, -network(step.observation))
        ends = step.final_observation[step.terminated]
        network.fit(
            np.concatenate([before.observation, ends]),
            np.concatenate([targets, -reward[step.terminated]]),
        )


def greedy_actions(network: Network, games: Batch, step: Step, rows: NDArray[np.intp]) -> list[int]:
    """Tries every move of the games in `rows` at once, in a second batch."""
    parents, actions = np.nonzero(step.legal[rows])
    children = Batch(RULES, len(actions), auto_reset=False)
    children.copy_rows(rows[parents], np.arange(len(actions)), source=games)
    for_opponent = network(children.step(actions).observation)
    return [
        int(actions[parents == parent][for_opponent[parents == parent].argmin()])
        for parent in range(len(rows))
    ]


def score_against_random(network: Network, count: int = 200) -> float:
    games = Batch(RULES, count, seed=2, auto_reset=False)
    colours = np.arange(count) % 2
    step = games.reset()
    while step.legal.any():
        actions = games.random_actions()
        own_turn = np.flatnonzero((step.turn == colours) & step.legal.any(axis=1))
        if own_turn.size:
            actions[own_turn] = greedy_actions(network, games, step, own_turn)
        step = games.step(actions, out=step)
    return float(np.mean(step.reward[np.arange(count), colours] > 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000)
    steps = parser.parse_args().steps
    network = Network(Batch(RULES, 1).observation_shape[2], np.random.default_rng(0))
    print(f"untrained: wins {score_against_random(network):.0%} against random play")
    train(network, steps)
    print(f"trained: wins {score_against_random(network):.0%} against random play")


if __name__ == "__main__":
    main()
