//! Action numbers and observations. `docs/learning.md` lays both out.

use alloc::vec::Vec;

use boardcore::geometry::Board;
use boardcore::{Encode, Position as _, Rules as _};

use crate::{Game, Move, Position, Rules, Square, SquareBoard, SquareSymmetry};

/// The moves of one board that some position allows, numbered.
struct Actions {
    count: usize,
    moves: [Move; 1913],
    place: [u16; 32],
    /// By source and target: the action that lifts one disc.
    lift: [[u16; 32]; 32],
}

impl Actions {
    const fn new(size: u8) -> Self {
        let squares = SquareBoard::new(size).unwrap().squares();
        let mut all = Self {
            count: 0,
            moves: [Move::Place(Square::A1); 1913],
            place: [0; 32],
            lift: [[0; 32]; 32],
        };
        let mut index = 0;
        while let Some(square) = Square::from_index(index) {
            if squares.contains(square) {
                all.place[square.index()] = all.count as u16;
                all.push(Move::Place(square));
            }
            index += 1;
        }
        let mut pair = 0;
        while let Some(from) = Square::from_index((pair / 25) as u8) {
            let to = Square::from_index((pair % 25) as u8).unwrap();
            all.lift[from.index()][to.index()] = all.count as u16;
            let mut discs = 1;
            while squares.contains(from)
                && squares.contains(to)
                && discs <= crate::piece::tallest_reaching(from, to)
            {
                all.push(Move::Lift { from, to, discs });
                discs += 1;
            }
            pair += 1;
        }
        all
    }

    const fn push(&mut self, mv: Move) {
        self.moves[self.count] = mv;
        self.count += 1;
    }

    #[inline(always)]
    fn of(board: SquareBoard) -> &'static Self {
        static BY_SIZE: [Actions; 2] = [Actions::new(4), Actions::new(5)];
        &BY_SIZE[usize::from(board.size() == 5)]
    }

    #[inline(always)]
    fn number(&self, mv: Move) -> usize {
        usize::from(match mv {
            Move::Place(square) => self.place[square.index() % 32],
            Move::Lift { from, to, discs } => {
                self.lift[from.index() % 32][to.index() % 32] + u16::from(discs) - 1
            }
        })
    }
}

const LEVELS: usize = 10;
const MOVERS_DISCS: usize = 0;
const OPPONENTS_DISCS: usize = LEVELS;
const KO_SOURCE: usize = 20;
const KO_TARGET: usize = 21;
/// From here on, the channels are the same on every square.
const SHARED: usize = 22;
const CHANNELS: usize = 32;

impl Encode for Position {
    #[inline]
    fn action_count(rules: Rules) -> usize {
        Actions::of(rules.board).count
    }

    #[inline(always)]
    fn for_each_action(&self, mut visit: impl FnMut(usize)) {
        let actions = Actions::of(self.board);
        self.generate(|mv| visit(actions.number(mv)));
    }

    fn action_of(&self, mv: Move) -> Option<usize> {
        self.allows(mv).then(|| Actions::of(self.board).number(mv))
    }

    #[inline]
    fn move_of(&self, action: usize) -> Option<Move> {
        let actions = Actions::of(self.board);
        actions.moves[..actions.count].get(action).copied()
    }

    fn action_map(rules: Rules, symmetry: SquareSymmetry) -> Vec<usize> {
        let actions = Actions::of(rules.board);
        let image = |&mv: &Move| mv.transformed(rules.board, symmetry).unwrap_or(mv);
        actions.moves[..actions.count].iter().map(|mv| actions.number(image(mv))).collect()
    }

    fn channels(_: Rules) -> usize {
        CHANNELS
    }

    #[inline]
    fn observe(game: &Game, observation: &mut [u8]) {
        let position = game.position();
        let (board, mover) = (position.board, position.turn);
        assert_eq!(observation.len(), board.cell_count() * CHANNELS, "wrong size of observation");
        let (squares, _) = observation.as_chunks_mut::<CHANNELS>();

        let house = game.rules().house_rules();
        let plies_left = house.max_plies().map_or(0, |most| most as usize - game.ply());
        let mut blank = [0; CHANNELS];
        blank[SHARED..].copy_from_slice(&[
            position.reserves[mover],
            position.reserves[!mover],
            position.scores[mover],
            position.scores[!mover],
            position.turn() as u8,
            house.repetitions().map_or(0, |_| game.occurrences(position) as u8),
            (plies_left % 100) as u8,
            (plies_left / 100 % 100) as u8,
            (plies_left / 10_000) as u8,
            1,
        ]);
        squares.fill(blank);

        for (square, tower) in position.towers() {
            let channels = &mut squares[board.grid_index(square)];
            for (first, owner) in [(MOVERS_DISCS, mover), (OPPONENTS_DISCS, !mover)] {
                let discs = &SPREAD[tower.bits(owner) as usize % SPREAD.len()];
                channels[first..first + LEVELS].copy_from_slice(discs);
            }
        }
        if let Some(Move::Lift { from, to, discs }) = position.ko() {
            squares[board.grid_index(from)][KO_SOURCE] = discs;
            squares[board.grid_index(to)][KO_TARGET] = 1;
        }
    }
}

/// Each bit of the index as a byte.
static SPREAD: [[u8; LEVELS]; 1 << LEVELS] = {
    let mut table = [[0; LEVELS]; 1 << LEVELS];
    let mut entry = 0;
    while entry < LEVELS << LEVELS {
        let (bits, level) = (entry / LEVELS, entry % LEVELS);
        table[bits][level] = (bits >> level & 1) as u8;
        entry += 1;
    }
    table
};
