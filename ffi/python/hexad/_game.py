import ctypes
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, SupportsIndex

from . import _abi, _native
from ._abi import CCell, CChange, CDie, CGroup, CMoveFields, CPoint, CRoll, CShape
from ._core import Core
from ._errors import RulesError
from ._library import lib
from ._move import MOVE_KINDS, Move, trusted
from ._values import CHANGE_KINDS, PLAYERS, Cell, Change, Die, Player

if TYPE_CHECKING:
    from typing_extensions import Self

_TEXT, _ANSI, _SVG = _abi.DIAGRAM_TEXT, _abi.DIAGRAM_ANSI, _abi.DIAGRAM_SVG


class _Svg(str):
    """Text that a notebook shows as its picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return self[:]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self[:],)


def _faces(groups: Iterable[CGroup]) -> list[tuple[int, ...]]:
    return [tuple(group.faces[: group.count]) for group in groups]


class Game(Core):
    """A game of Six MaKING or Hatszög, chosen by its rules string, with its history.

    A refused call raises a `hexad.Error` and changes nothing. Cells go by name, such as "c3".
    """

    __slots__ = ()

    def _int(self, function: _native.Function, *arguments: object) -> int:
        return _native.number(ctypes.c_int32, function, self._handle, *arguments)

    def _by_player(self, function: _native.Function) -> dict[Player, int]:
        return {player: self._int(function, player.number) for player in PLAYERS}

    def _number(self, cell: str) -> int:
        return self._int(lib.game_cell_named, _native.c_string(cell, "a cell"))

    def _names(self) -> dict[int, str]:
        return dict(enumerate(cell.name for cell in self.cells))

    # The board

    @property
    def cells(self) -> list[Cell]:
        """Rank 1 first, and within a rank file a first."""
        return [
            Cell(cell.name.decode(), cell.file, cell.rank, cell.centre.x, cell.centre.y)
            for cell in _native.items(CCell, lib.game_cells, self._handle)
        ]

    @property
    def extent(self) -> tuple[float, float]:
        """The width and the height of the board, in the cells' coordinates."""
        corner = _native.struct(CPoint, lib.game_extent, self._handle)
        return corner.x, corner.y

    def cell_at(self, x: float, y: float) -> str | None:
        """The cell under a point."""
        return self._names().get(
            self._int(lib.game_cell_at, _native.real(x, "x"), _native.real(y, "y"))
        )

    def neighbours(self, cell: str) -> list[str]:
        """The cells that share an edge with a cell."""
        around = _native.items(
            ctypes.c_int32, lib.game_neighbours, self._handle, self._number(cell)
        )
        return list(map(self._names().__getitem__, around))

    @property
    def centre(self) -> str | None:
        """The cell in the middle, which a board of 4x4 lacks."""
        return self._names().get(self._int(lib.game_centre))

    def build_move(
        self,
        kind: str,
        source: str | None = None,
        target: str | None = None,
        *,
        discs: int = 0,
        dice: Sequence[int] = (),
    ) -> Move:
        """Builds a legal move from a `Move`'s fields, or raises the rule that it would break.

        A line has one notation, so the move may run the other way than it was given.
        """
        number = _native.choice(MOVE_KINDS, kind, "a move's kind")
        ends = [_abi.NO_CELL if cell is None else self._number(cell) for cell in (source, target)]
        group = CGroup(len(dice), tuple(_native.int32(face, "a die") for face in dice[:4]))
        fields = CMoveFields(number, *ends, _native.int32(discs, "discs"), group)
        return trusted(_native.number(ctypes.c_uint32, lib.game_build_move, self._handle, fields))

    def changes(self, ply: int = -1) -> list[Change]:
        """What the move `history[ply]` did, in the order to animate it."""
        index = _native.size(ply + self.ply if -self.ply <= ply < 0 else ply, "ply")
        names = self._names()
        return [
            Change(
                CHANGE_KINDS[it.kind],
                PLAYERS[it.player],
                names.get(getattr(it, "from")),
                names.get(it.to),
                it.value,
            )
            for it in _native.items(CChange, lib.game_changes, self._handle, index)
        ]

    # Six MaKING

    @property
    def towers(self) -> dict[str, tuple[Player, ...]]:
        """Each tower's discs, bottom first."""
        discs = {
            name: _native.items(ctypes.c_int32, lib.game_tower, self._handle, cell)
            for cell, name in self._names().items()
        }
        return {
            name: tuple(PLAYERS[disc] for disc in tower) for name, tower in discs.items() if tower
        }

    @property
    def reserves(self) -> dict[Player, int]:
        """The discs that each player can still place."""
        return self._by_player(lib.game_reserve)

    @property
    def scores(self) -> dict[Player, int]:
        """The kings that have scored for each player."""
        return self._by_player(lib.game_score)

    @property
    def points_to_win(self) -> int:
        return self._int(lib.game_points_to_win)

    @property
    def ko(self) -> Move | None:
        """The move that ko forbids."""
        value = _native.number(ctypes.c_uint32, lib.game_ko, self._handle)
        return trusted(value) if value else None

    def moves_from(self, square: str) -> list[Move]:
        """The legal moves of the tower on a square, or the placement on an empty one."""
        return self._moves(lib.game_moves_from, self._number(square))

    def king_moves(self, player: Player | str) -> list[Move]:
        """The moves with which a player would build their own king, if it were their turn.

        For the opponent, these are the threats. A finished game has none.
        """
        return self._moves(lib.game_king_moves, Player(player).number)

    def attackers(self, square: str) -> list[str]:
        """The squares whose towers can land on the tower there, whatever ko says."""
        found = _native.items(
            ctypes.c_int32, lib.game_attackers, self._handle, self._number(square)
        )
        return list(map(self._names().__getitem__, found))

    # Hatszög

    @classmethod
    def from_dice(
        cls, rules: str, dice: Iterable[SupportsIndex], starter: Player | str | None = None
    ) -> "Self":
        """A game with dice that were rolled elsewhere: White's, then Black's, longest group first.

        `starter` won the initiative, and may be left out if the rules say who starts.
        """
        faces = [_native.int32(face, "a die") for face in dice]
        first = _abi.NO_PLAYER if starter is None else Player(starter).number
        name, array = _native.c_string(rules, "the rules", RulesError), ctypes.c_int32 * len(faces)
        return cls._of(
            _native.create("game", lib.game_from_dice, name, array(*faces), len(faces), first)
        )

    @property
    def dice(self) -> dict[str, Die]:
        """The dice on the board."""
        dice = {
            name: _native.struct(CDie, lib.game_die, self._handle, cell)
            for cell, name in self._names().items()
        }
        return {name: Die(PLAYERS[die.owner], die.face) for name, die in dice.items() if die.face}

    @property
    def hands(self) -> dict[Player, list[tuple[int, ...]]]:
        """Each player's groups, longest first."""
        return {
            player: _faces(_native.items(CGroup, lib.game_hand, self._handle, player.number))
            for player in PLAYERS
        }

    @property
    def hand_sums(self) -> dict[Player, int]:
        """The sum of the dice in each hand."""
        return self._by_player(lib.game_hand_sum)

    @property
    def hand_totals(self) -> dict[Player, int]:
        """Those sums with any komi. The lower total wins at the end."""
        return self._by_player(lib.game_hand_total)

    @property
    def marker(self) -> str | None:
        """The cell that advanced mode blocks."""
        return self._names().get(self._int(lib.game_marker))

    @property
    def passes(self) -> int:
        """The passes just made."""
        return self._int(lib.game_passes)

    def arrangements(self, group: SupportsIndex) -> list[tuple[int, ...]]:
        """The orders in which the mover's group at an index of the hand may be laid."""
        return _faces(
            _native.items(
                CGroup, lib.game_arrangements, self._handle, _native.int32(group, "group")
            )
        )

    def moves_for_group(self, group: SupportsIndex) -> list[Move]:
        """The legal moves that lay the mover's group at an index of the hand. Never the pass."""
        return self._moves(lib.game_moves_for_group, _native.int32(group, "group"))

    def group_of(self, move: Move | str) -> int | None:
        """The index of the group that a move takes from the mover's hand. None for a pass."""
        group = self._int(lib.game_group_of, self._value_of(move))
        return group if group >= 0 else None

    def group_states(self, player: Player | str) -> list[str]:
        """For each group in a player's hand, in order: "playable", "waiting" or "dead"."""
        owner = Player(player).number
        states = _native.items(ctypes.c_int32, lib.game_group_states, self._handle, owner)
        return [_abi.GROUP_NAMES[state] for state in states]

    # Learning

    @property
    def action_count(self) -> int:
        """The size of the action space."""
        return _native.number(ctypes.c_size_t, lib.game_action_count, self._handle)

    @property
    def usual_max_plies(self) -> int:
        """The usual cap on plies. Only a game that goes round in circles reaches it."""
        return _native.number(ctypes.c_size_t, lib.game_usual_max_plies, self._handle)

    @property
    def observation_shape(self) -> tuple[int, int, int]:
        """Ranks, files and channels."""
        shape = _native.struct(CShape, lib.game_observation_shape, self._handle)
        return shape.rows, shape.columns, shape.channels

    def observation(self, player: Player | str | None = None) -> memoryview:
        """The game as `player` sees it, or the mover. `numpy.asarray` needs no copy of it."""
        rows, columns, channels = shape = self.observation_shape
        data = bytearray(rows * columns * channels)
        buffer = (ctypes.c_uint8 * len(data)).from_buffer(data)
        side = _abi.NO_PLAYER if player is None else Player(player).number
        _native.number(ctypes.c_size_t, lib.game_observe, self._handle, side, buffer, len(data))
        return memoryview(data).cast("B", shape)

    @property
    def symmetry_count(self) -> int:
        """8 or 12. Symmetry 0 changes nothing."""
        return self._int(lib.game_symmetry_count)

    def transformed(self, symmetry: SupportsIndex) -> "Self":
        """The whole game, history and all, turned or mirrored."""
        return self._twin(
            _native.create(
                "game", lib.game_transformed, self._handle, _native.int32(symmetry, "symmetry")
            )
        )

    def action_map(self, symmetry: SupportsIndex) -> list[int]:
        """For each action, the one that it becomes under a symmetry."""
        return self._map(lib.game_action_map, symmetry)

    def observation_map(self, symmetry: SupportsIndex) -> list[int]:
        """For each `row * columns + column`, where a symmetry takes its channels."""
        return self._map(lib.game_observation_map, symmetry)

    def _map(self, function: _native.Function, symmetry: SupportsIndex) -> list[int]:
        return list(
            _native.items(
                ctypes.c_int32,
                function,
                self._handle,
                _native.int32(symmetry, "symmetry"),
                guess=1 << 14,
            )
        )

    # Pictures

    def _diagram(self, style: int, marks: Iterable[str], caption: str | None) -> str:
        cells = sorted(
            {
                self._number(cell)
                for cell in ([marks] if isinstance(marks, str) and marks else marks)
            }
        )
        line = None if caption is None else _native.c_string(caption, "the caption")
        return _native.text(
            lib.game_diagram,
            self._handle,
            style,
            (ctypes.c_int32 * len(cells))(*cells),
            len(cells),
            line,
            guess=1 << 16,
        )

    def text(self, marks: Iterable[str] = (), *, colour: bool = False) -> str:
        """The board as text, with ANSI colours if asked."""
        return self._diagram(_ANSI if colour else _TEXT, marks, None)

    def svg(self, marks: Iterable[str] = (), *, caption: str | None = None) -> str:
        """The board as an SVG image. `caption` replaces the line under it."""
        return _Svg(self._diagram(_SVG, marks, caption))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Game({self.rules!r}, position={self.position!r})"

    def _repr_svg_(self) -> str:
        return self.svg()[:]


def initiative_rolls(rules: str, seed: SupportsIndex) -> list[tuple[int, int]]:
    """White's and Black's initiative dice for a Hatszög seed: any ties, then the deciding roll."""
    name, deal = _native.c_string(rules, "the rules", RulesError), _native.uint64(seed, "the seed")
    return [
        (roll.white, roll.black) for roll in _native.items(CRoll, lib.initiative_rolls, name, deal)
    ]
