"""What a Python programmer takes for granted."""

import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest

import hexad
import hexad.openspiel
from hexad import Game
from hexad.batch import Batch


class Timed(Game):
    def __init__(self, clock):
        super().__init__("sixmaking")
        self.clock = clock


class Slotted(Game):
    __slots__ = ("clock",)

    def __init__(self, clock):
        super().__init__("sixmaking")
        self.clock = clock


class Named(hexad.Engine):
    def __init__(self, clock):
        super().__init__(table_mib=1)
        self.clock = clock


class Labelled(Batch):
    def __init__(self, clock):
        super().__init__("sixmaking", 2)
        self.clock = clock


@pytest.mark.parametrize("kind", [Timed, Slotted, Named, Labelled])
def test_every_copy_keeps_a_subclass_and_its_attributes(kind):
    original = kind([60])
    twins = [copy.copy(original), copy.deepcopy(original), pickle.loads(pickle.dumps(original))]
    if isinstance(original, Game):
        twins += [original.copy(), original.transformed(1)]
    assert all(type(twin) is kind and twin.clock == [60] for twin in twins)
    assert twins[1].clock is not original.clock


def test_a_notebook_shows_an_svg_as_a_picture():
    svg = Game("sixmaking").svg("c3", caption="here")
    assert isinstance(svg, str) and svg._repr_svg_() == svg and ">here<" in svg


@pytest.mark.parametrize(
    "text", ["c3", " C3", "a3-d3", "a3d3:1", "a3-d3:3", "a3", "z9", "", "c3\0", "\ud800", "pass"]
)
def test_text_is_among_the_legal_moves_exactly_when_it_can_be_played(text):
    game = Game("sixmaking", position="5/5/ww,2,b,1/5/5 w")
    moves = game.legal_moves()
    try:
        game.play(text)
    except hexad.Error:
        assert text not in moves and moves.count(text) == 0
    else:
        assert text in moves and text in game.history and moves[moves.index(text)] == game.last_move


def test_a_line_is_found_from_either_end():
    moves = Game("hatszog", position="5/6/7/8/9/8/7/6/5 w 12 3").moves_for_group(0)
    assert "e5-e6:12" in moves and "e6-e5:21" in moves and "e5:3" not in moves


def test_a_history_is_the_callers_own_list():
    game, rng, played, held = Game("sixmaking:points=99"), random.Random(1), [], []
    for _ in range(400):
        if played and rng.random() < 0.2:
            game.undo()
            played.pop()
        else:
            played.append(rng.choice(game.legal_moves()))
            game.play(played[-1])
        assert game.history == played
        rng.choice([list.copy, lambda it: it.reverse(), lambda it: held.append((it, it[:]))])(
            game.history
        )
    assert len(held) > 50 and all(moves == then for moves, then in held)
    assert type(pickle.loads(pickle.dumps(game.history))) is list


def test_a_row_cannot_be_copied_to_from_two():
    batch = Batch("hatszog", 3)
    before = batch[2]
    with pytest.raises(hexad.ArgumentError, match="twice"):
        batch.copy_rows([0, 1], [2, 2])
    assert batch[2] == before


@pytest.mark.parametrize(
    ("rules", "position", "other_turn", "colour"),
    [
        ("sixmaking:points=6", "5/5/wb,2,bbw,1/5/w,4 w 1-2", (" w ", " b "), 26),
        ("hatszog", "5/6/7/8/3,b2,w1,4/8/7/6/5 w 124,3 56", (" w ", " b "), 9),
    ],
)
def test_each_agent_sees_its_own_side(rules, position, other_turn, colour):
    env = hexad.pettingzoo.env(rules, position=position)
    env.reset()
    blacks = np.array(Game(rules, position=position.replace(*other_turn)).observation())
    blacks[..., colour] = 0
    assert (env.observe("player_1")["observation"] == blacks).all()
    assert (env.observe("player_0")["observation"] == env.unwrapped.game.observation()).all()


def test_each_player_of_openspiel_sees_its_own_side_with_the_channels_last():
    game = pyspiel.load_game("hexad_sixmaking")
    state = game.new_initial_state()
    state.apply_action(1)
    assert game.observation_tensor_shape() == [5, 5, 32]
    seen = [np.reshape(state.observation_tensor(player), (5, 5, 32)) for player in (0, 1)]
    assert (seen[0][0, 1, 0], seen[1][0, 1, 0], seen[1][0, 1, 10]) == (1, 0, 1)
