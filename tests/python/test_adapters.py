"""PettingZoo and OpenSpiel, by their own test suites."""

import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, mcts
from pettingzoo.test import api_test, render_test, seed_test

import hexad
import hexad.openspiel
from support import ROOT

CYCLE = ["a3-d3:1", "a5-d5:1", "d3-a3:1", "d5-a5:1"]
SPIEL_GAMES = [
    "hexad_sixmaking",
    "hexad_sixmaking(size=4,points=2,first=black,repetitions=3,max_plies=40)",
    "hexad_hatszog",
    "hexad_hatszog(side=4,mode=advanced,order=rolled,first=white,komi=-3)",
]


# PettingZoo says these of every environment with an action mask, other than its own.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy",
    "ignore:Observation space for each",
    "ignore:Action mask numpy array is all",
)
@pytest.mark.parametrize(
    "rules", ["sixmaking", "sixmaking:max_plies=7", "hatszog", "hatszog:mode=advanced"]
)
def test_pettingzoo_suites(rules):
    api_test(hexad.pettingzoo.env(rules), num_cycles=200)
    seed_test(lambda: hexad.pettingzoo.env(rules))
    render_test(lambda render_mode=None: hexad.pettingzoo.env(rules, render_mode=render_mode))


def test_resets_after_a_seed_give_new_reproducible_deals():
    def deals(env):
        return [(env.reset(seed), env.unwrapped.game.position)[1] for seed in (4, None, None)]

    first = deals(hexad.pettingzoo.env("hatszog"))
    assert deals(hexad.pettingzoo.env("hatszog")) == first and len(set(first)) == 3


def test_a_cycle_is_truncated_by_default():
    env = hexad.pettingzoo.env("sixmaking", position="ww,2,b,1/5/ww,2,b,1/5/5 w")
    env.reset()
    for ply in range(500):
        assert env.last()[2:4] == (False, False)
        env.step(np.int64(env.unwrapped.game.action_of(CYCLE[ply % 4])))
    assert env.last()[1:4] == (0, False, True)


def test_the_winner_is_rewarded_and_an_illegal_action_changes_nothing():
    env = hexad.pettingzoo.env("sixmaking", position="5/5/wb,2,wwww,1/5/5 w")
    env.reset()
    assert env.observe("player_0")["action_mask"].dtype == np.int8
    with pytest.raises(hexad.IllegalMoveError):
        env.step(10)
    env.step(env.unwrapped.game.action_of("a3-d3"))
    assert (env.rewards, env.terminations["player_0"]) == ({"player_0": -1, "player_1": 1}, True)


@pytest.mark.parametrize("name", SPIEL_GAMES)
def test_openspiel_suite(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
    assert str(pickle.loads(pickle.dumps(game))) == str(game)


def test_released_pickles_of_both_adapters_open_whole():
    game, state, env = pickle.loads((ROOT / "tests/released/adapters-1.pickle").read_bytes())
    assert game.observation_tensor_shape() == [4, 4, 32]
    assert (state.history(), str(state.game.last_move)) == ([5], "b2")
    env.step(0)
    assert [str(move) for move in env.unwrapped.game.history] == ["c3", "a1"]


def test_the_dice_and_the_initiative_are_chance_nodes():
    game = pyspiel.load_game("hexad_hatszog")
    state = game.new_initial_state()
    for roll in [5, 0, 2, 4] + [0] * 14 + [1] * 18:
        assert len(state.chance_outcomes()) == 6
        state.apply_action(roll)
    assert state.chance_outcomes() == [(0, 0.5), (1, 0.5)]
    state.apply_action(1)
    assert str(state).endswith(" b 1356,111,111,11,11,11,1,1 2222,222,222,22,22,22,2,2 0")
    assert len(state.history()) == game.max_chance_nodes_in_history() == 37
    assert pyspiel.load_game(SPIEL_GAMES[3]).max_chance_nodes_in_history() == 40


@pytest.mark.parametrize("name", SPIEL_GAMES[1::2])
def test_a_game_against_openspiels_mcts(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 10, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [bot, pyspiel.make_uniform_random_bot(1, 0)], rng)
    assert returns == {"white": [1, -1], "black": [-1, 1], None: [0, 0]}[state.game.outcome.winner]


def test_openspiels_native_mcts_search():
    game = pyspiel.load_game(SPIEL_GAMES[1])
    state = game.new_initial_state()
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, 20, 100, True, 0, False)
    assert bot.mcts_search(state).best_child().action in state.legal_actions()
