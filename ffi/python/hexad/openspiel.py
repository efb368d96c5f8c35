"""Registers `hexad_sixmaking` and `hexad_hatszog` with OpenSpiel. Player 0 is White.

Each option of a rules string is a parameter, such as `hexad_hatszog(side=4,mode=advanced)`.
For `repetitions`, 0 is off. For `max_plies`, 0 is the usual cap, since OpenSpiel needs one.
Each player sees the game from their own side, and the channels come last.
"""

import math
import re
from typing import Any

try:
    import numpy as np
    import pyspiel
except ImportError as error:
    raise ImportError(
        "hexad.openspiel needs Python 3.11 and OpenSpiel: pip install open_spiel"
    ) from error

from ._errors import ArgumentError, IllegalMoveError
from ._game import Game, initiative_rolls
from ._options import options, with_options
from ._values import PLAYERS

__all__ = ["HatszogGame", "SixMakingGame", "State"]

_FACES = 6
# Pickles of version 1 may name these two parameters, which are no options of the rules.
_DROPPED = ("channels_first", "own_side")


def _game_type(name: str, long_name: str, chance: Any) -> Any:
    # A parameter has one type, so 0 stands for off.
    defaults = {key: 0 if it.default == "off" else it.default for key, it in options(name).items()}
    return pyspiel.GameType(
        short_name=f"hexad_{name}",
        long_name=long_name,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=chance,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults,
    )


_SIXMAKING = _game_type(
    "sixmaking",
    "Six MaKING",
    pyspiel.GameType.ChanceMode.DETERMINISTIC,
)
_HATSZOG = _game_type(
    "hatszog",
    "Hatszog",
    pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
)


class State(pyspiel.State):  # type: ignore[misc]
    """`game` is the `hexad.Game`, or None while the dice are being rolled."""

    def __init__(self, spiel_game: "_Game", game: Game | None) -> None:
        super().__init__(spiel_game)
        self.game = game
        self._rolls: list[int] = []

    def __setstate__(self, text: str) -> None:
        # The text names the game with all its parameters, and OpenSpiel refuses unknown ones.
        super().__setstate__(re.sub(rf"({'|'.join(_DROPPED)})=\w+,", "", text))

    def current_player(self) -> int:
        if self.game is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.game.outcome else self.game.turn.number

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.outcome is not None

    def returns(self) -> list[float]:
        outcome = self.game and self.game.outcome
        winner = outcome and outcome.winner
        return [1.0 if player is winner else -1.0 for player in PLAYERS] if winner else [0.0, 0.0]

    def _legal_actions(self, player: int) -> list[int]:
        return self.game.legal_actions() if self.game else []

    def _is_rolling_hands(self) -> bool:
        return len(self._rolls) < int(self.get_game().dice)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """A die's number less one, or for the initiative, who starts."""
        count = _FACES if self._is_rolling_hands() else len(PLAYERS)
        return [(outcome, 1 / count) for outcome in range(count)]

    def _apply_action(self, action: int) -> None:
        if self.game:
            self.game.play_action(action)
            return
        if action not in dict(self.chance_outcomes()):
            raise IllegalMoveError(f"this chance node has no outcome {action}")
        self._rolls.append(action)
        if len(self._rolls) == self.get_game().max_chance_nodes_in_history():
            self.game = self.get_game().dealt(self._rolls)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            is_initiative = self.game is None and not self._is_rolling_hands() and action in (0, 1)
            return f"{PLAYERS[action]} starts" if is_initiative else f"roll {action + 1}"
        if self.game and action in self.game.legal_actions():
            return str(self.game.move_of(action))
        return f"action {action}"

    def __str__(self) -> str:
        if self.game:
            return self.game.position
        return "rolled " + "".join(str(roll + 1) for roll in self._rolls)


class _Observer:
    """Shows zeros until the dice are rolled."""

    def __init__(self, shape: tuple[int, int, int], recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = None if recalls else np.zeros(math.prod(shape), np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor.reshape(shape)}

    def set_from(self, state: State, player: int) -> None:
        for view in self.dict.values():
            view[:] = state.game.observation(PLAYERS[player]) if state.game else 0

    def string_from(self, state: State, player: int) -> str:
        return str(state.history_str() if self._recalls else state)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(
        self, game_type: Any, sample: Game, chance_outcomes: int, params: dict[str, Any]
    ) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=sample.action_count,
            max_chance_outcomes=chance_outcomes,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=sample.usual_max_plies,
        )
        super().__init__(game_type, info, params)
        self._sample = sample

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if params:
            raise ArgumentError(f"observations take no parameters, not {params}")
        return _Observer(
            self._sample.observation_shape, bool(iig_obs_type and iig_obs_type.perfect_recall)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


def _current(params: dict[str, Any] | None) -> dict[str, Any]:
    return {key: value for key, value in (params or {}).items() if key not in _DROPPED}


def _rules(name: str, chosen: dict[str, Any]) -> str:
    known = options(name)
    is_off = {
        key for key in chosen if chosen[key] == 0 and key in known and "off" in known[key].choices
    }
    return with_options(name, **{key: "off" if key in is_off else chosen[key] for key in chosen})


class SixMakingGame(_Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _current(params)
        rules = _rules("sixmaking", params)
        capped = with_options(rules, max_plies=Game(rules).usual_max_plies)
        super().__init__(_SIXMAKING, Game(capped), 0, params)

    def new_initial_state(self) -> State:
        return State(self, self._sample.copy())

    def max_chance_nodes_in_history(self) -> int:
        return 0


class HatszogGame(_Game):
    """Each die is a chance node, White's longest group first. The initiative is one more."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _current(params)
        super().__init__(_HATSZOG, Game(_rules("hatszog", params), 0), _FACES, params)
        self._rolls_for_start = bool(initiative_rolls(self._sample.rules, 0))
        self.dice = sum(len(group) for hand in self._sample.hands.values() for group in hand)

    def new_initial_state(self) -> State:
        return State(self, None)

    def max_chance_nodes_in_history(self) -> int:
        return self.dice + self._rolls_for_start

    def dealt(self, rolls: list[int]) -> Game:
        """The game that all the chance outcomes give."""
        starter = PLAYERS[rolls[-1]] if self._rolls_for_start else None
        return Game.from_dice(
            self._sample.rules, [roll + 1 for roll in rolls[: self.dice]], starter
        )


pyspiel.register_game(_SIXMAKING, SixMakingGame)
pyspiel.register_game(_HATSZOG, HatszogGame)
