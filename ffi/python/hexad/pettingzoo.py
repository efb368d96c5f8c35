"""Both games as PettingZoo AEC environments."""

from typing import Any, ClassVar, SupportsIndex

try:
    import numpy as np
    from gymnasium import spaces
    from gymnasium.utils import seeding
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError("hexad.pettingzoo needs PettingZoo: pip install pettingzoo") from error

from . import _abi, _native
from ._errors import ArgumentError
from ._game import Game
from ._library import lib
from ._values import PLAYERS

__all__ = ["env", "raw_env"]

# White, then Black.
_AGENTS = ("player_0", "player_1")


class raw_env(AECEnv):  # type: ignore[misc]
    """`env` without the wrapper that checks the order of calls. `game` is the game being played."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "hexad_v1",
        "render_modes": ["ansi", "human", "svg"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: str,
        *,
        position: str | None = None,
        max_plies: SupportsIndex | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ArgumentError(
                f"render_mode is one of {self.metadata['render_modes']}, not {render_mode!r}"
            )
        self.render_mode = render_mode
        self.game = Game(rules, position=position)
        self._position = position
        cap = self.game.usual_max_plies if max_plies is None else max_plies
        self._max_plies = _native.integer(cap, "max_plies", 1, _abi.MAX_PLIES)
        self._deals, _ = seeding.np_random(None)

        shape, actions = self.game.observation_shape, self.game.action_count
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(0, _abi.MAX_OBSERVED, shape, np.int8),
                    "action_mask": spaces.Box(0, 1, (actions,), np.int8),
                }
            )
            for agent in _AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed starts a reproducible series of deals, and each `reset()` takes the next."""
        if seed is not None:
            self._deals, _ = seeding.np_random(_native.uint64(seed, "the seed"))
        deal = self._deals.integers(2**63) if self._position is None else None
        self.game = Game(self.game.rules, deal, position=self._position)
        self.agents = list(_AGENTS)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self._update()

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises `hexad.IllegalMoveError` and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ArgumentError("only an agent whose game has ended steps with None")
        self.game.play_action(action)
        self._update()

    def _update(self) -> None:
        outcome = self.game.outcome
        ending = self.game._int(lib.game_ending, self._max_plies)
        self._has_ended = ending != _abi.ENDING_NONE
        self.terminations = dict.fromkeys(_AGENTS, ending == _abi.ENDING_TERMINATED)
        self.truncations = dict.fromkeys(_AGENTS, ending == _abi.ENDING_TRUNCATED)
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        if outcome and outcome.winner:
            self.rewards[_AGENTS[outcome.winner.number]] = 1.0
            self.rewards[_AGENTS[outcome.winner.opponent.number]] = -1.0
        self._accumulate_rewards()
        self.agent_selection = _AGENTS[self.game.turn.number]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """The position from the agent's own side. Only the mover has actions."""
        side = PLAYERS[_AGENTS.index(agent)]
        mask = np.zeros(self.game.action_count, np.int8)
        if agent == _AGENTS[self.game.turn.number] and not self._has_ended:
            mask[self.game.legal_actions()] = 1
        return {"observation": np.array(self.game.observation(side), np.int8), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        if self.render_mode == "svg":
            return self.game.svg()
        return self.game.text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def env(
    rules: str,
    *,
    position: str | None = None,
    max_plies: SupportsIndex | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """An environment in which `player_0` is White. Past `max_plies` a game is truncated."""
    return OrderEnforcingWrapper(
        raw_env(rules, position=position, max_plies=max_plies, render_mode=render_mode)
    )
