"""Monte Carlo tree search for many games at once, with every node a row of one Batch.

Each round grows every tree by one node and plays one random game from it, all in batched calls.
A network would take the place of `roll_out`.
"""

import argparse
import math
import random
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

import hexad
from hexad.batch import Batch


@dataclass
class Node:
    row: int
    turn: int
    untried: list[int]
    children: dict[int, "Node"] = field(default_factory=dict)
    visits: int = 0
    reward_for_white: float = 0.0

    def promise(self, child: "Node") -> float:
        mean = child.reward_for_white / child.visits * (-1 if self.turn else 1)
        return mean + math.sqrt(2 * math.log(self.visits) / child.visits)

    def descend(self) -> list["Node"]:
        """The path to a node with an untried move, or to the end of the game."""
        path = [self]
        while not path[-1].untried and path[-1].children:
            path.append(max(path[-1].children.values(), key=path[-1].promise))
        return path


def roll_out(batch: Batch) -> NDArray[np.float32]:
    step = batch.observe()
    while step.legal.any():
        step = batch.step(batch.random_actions(), out=step)
    return step.reward[:, 0]


def search(games: list[hexad.Game], rounds: int, rng: random.Random) -> list[int]:
    """The most visited action in each of `games`, which must all be running."""
    count, rules = len(games), games[0].rules
    store = Batch(rules, count * (rounds + 1), auto_reset=False)
    work = Batch(rules, count, seed=rng.getrandbits(64), auto_reset=False)

    def node(row: int, turn: int, actions: list[int]) -> Node:
        return Node(row, turn, rng.sample(actions, len(actions)))

    for row, game in enumerate(games):
        store[row] = game
    roots = [node(row, game.turn.number, game.legal_actions()) for row, game in enumerate(games)]

    for first_row in range(count, len(store), count):
        paths = [root.descend() for root in roots]
        work.copy_rows([path[-1].row for path in paths], range(count), source=store)
        growing = [tree for tree, path in enumerate(paths) if path[-1].untried]
        actions = [paths[tree][-1].untried.pop() for tree in growing]
        step = work.step_rows(growing, actions)
        store.copy_rows(range(count), range(first_row, first_row + count), source=work)

        for tree, action, turn, legal in zip(growing, actions, step.turn, step.legal, strict=True):
            child = node(first_row + tree, int(turn), np.flatnonzero(legal).tolist())
            paths[tree][-1].children[action] = child
            paths[tree].append(child)
        for path, reward in zip(paths, roll_out(work).tolist(), strict=True):
            for visited in path:
                visited.visits += 1
                visited.reward_for_white += reward
    return [max(root.children.items(), key=lambda item: item[1].visits)[0] for root in roots]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="?", default="sixmaking:size=4")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=100)
    options, rng = parser.parse_args(), random.Random(0)

    games = [hexad.Game(options.rules, seed) for seed in range(options.games)]
    while running := [game for game in games if game.outcome is None]:
        ours = [game for game in running if game.turn == "white"]
        for game in running:
            if game.turn == "black":
                game.play(rng.choice(game.legal_moves()))
        for game, action in zip(
            ours, search(ours, options.rounds, rng) if ours else [], strict=True
        ):
            game.play_action(action)
    wins = sum(game.outcome is not None and game.outcome.winner == "white" for game in games)
    print(f"tree search: wins {wins / len(games):.0%} against random play")


if __name__ == "__main__":
    main()
