//! Action numbers and observations. `docs/learning.md` lays both out.

use alloc::vec::Vec;
use core::ops::Range;

use boardcore::geometry::Board;
use boardcore::internal::{InSlice, Listed};
use boardcore::{Encode, Position as _, Rules as _};

use crate::piece::{reach, tallest_reaching};
use crate::run_tables::MOVES;
use crate::{
    Game, MAX_MOVES, Move, Player, Position, Rules, Square, SquareBoard, SquareSet, SquareSymmetry,
    Tower,
};

/// The moves of one board that some position allows, numbered.
struct Actions {
    count: usize,
    moves: [Move; 1913],
    place: [u16; 32],
    /// By source and target: the action that lifts one disc.
    lift: [[u16; 32]; 32],
    /// By source: the action and the target of each step of a pawn. Missing ones mark action 0.
    steps: [[(u16, u16); 4]; 32],
}

impl Actions {
    const fn new(size: u8) -> Self {
        let squares = SquareBoard::new(size).unwrap().squares();
        let mut all = Self {
            count: 0,
            moves: [Move::Place(Square::A1); 1913],
            place: [0; 32],
            lift: [[0; 32]; 32],
            steps: [[(0, 0); 4]; 32],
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
            let (is_on_board, around) =
                (squares.contains(from) && squares.contains(to), reach(1, from));
            if is_on_board && around.contains(to) {
                let side = (around.bits() % (1 << to.index())).count_ones() as usize;
                all.steps[from.index()][side] = (all.count as u16, to.index() as u16);
            }
            let mut discs = 1;
            while is_on_board && discs <= tallest_reaching(from, to) {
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

    /// Marks five counts a target, ascending, since a knight's five reach into the next target's.
    ///
    /// Targets go four at a time, since the end of a loop over them would be guessed wrong. A
    /// missing one lands on the first placements, which must be written afterwards.
    #[inline(always)]
    fn mark_lifts(&self, mask: &mut [u8], from: Square, height: u8, targets: SquareSet) {
        const NO_SQUARE: u32 = 1 << 31;
        let counts = SPREAD[((1 << (height % 8)) - 1) % 32];
        let mut rest = targets.bits();
        loop {
            for _ in 0..4 {
                let to = (rest | NO_SQUARE).trailing_zeros() as usize;
                let first = usize::from(self.lift[from.index() % 32][to]);
                mask[first..first + 5].copy_from_slice(&counts);
                rest &= rest.wrapping_sub(1);
            }
            if rest == 0 {
                return;
            }
        }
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
    /// The discs, the reserves and the scores.
    const SIDED_CHANNELS: &[(Range<usize>, usize)] = &[
        (MOVERS_DISCS..OPPONENTS_DISCS, OPPONENTS_DISCS),
        (SHARED..SHARED + 1, SHARED + 1),
        (SHARED + 2..SHARED + 3, SHARED + 3),
    ];

    #[inline]
    fn action_count(rules: Rules) -> usize {
        Actions::of(rules.board).count
    }

    #[inline(always)]
    fn for_each_action(&self, mut visit: impl FnMut(usize)) {
        let actions = Actions::of(self.board);
        let mut moves = [Move::BLANK; MAX_MOVES];
        let count = InSlice::fill(
            &mut moves,
            #[inline(always)]
            |runs| self.list(&MOVES, runs),
        );
        moves[..count].iter().for_each(|&mv| visit(actions.number(mv)));
    }

    #[inline(always)]
    fn write_mask(&self, mask: &mut [u8]) {
        let actions = Actions::of(self.board);
        assert_eq!(mask.len(), actions.count, "wrong size of mask");
        mask.fill(0);
        let movers = if self.winner.is_none() { self.occupied } else { SquareSet::EMPTY };
        let taller = self.at_least(2);
        for from in movers & taller {
            actions.mark_lifts(mask, from, self.heights[from], self.landings(from));
        }
        for from in movers - taller {
            for (action, to) in actions.steps[from.index() % 32] {
                mask[usize::from(action)] = (self.occupied.bits() >> to) as u8 & 1;
            }
        }
        let size = usize::from(self.board.size());
        for rank in 0..size {
            let files = &SPREAD[(self.placements().bits() as usize >> (5 * rank)) & 0x1f];
            mask[rank * size..][..4].copy_from_slice(&files[..4]);
            mask[rank * size + size - 1] = files[size - 1];
        }
        if let Some(ko) = self.ko() {
            mask[actions.number(ko)] = 0;
        }
    }

    #[inline(always)]
    fn action_of(&self, mv: Move) -> Option<usize> {
        self.allows(mv).then(|| Actions::of(self.board).number(mv))
    }

    #[inline(always)]
    fn action_of_legal(&self, mv: Move) -> Option<usize> {
        Some(Actions::of(self.board).number(mv))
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

    #[inline(always)]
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
        // Hidden, or it is copied piece by piece rather than as one vector.
        squares.fill(core::hint::black_box(blank));

        for (square, tower) in position.towers() {
            let channels = &mut squares[board.grid_index(square)][..2 * LEVELS];
            match DISCS[mover].get((1 << tower.height | tower.colours) as usize) {
                Some(discs) => channels.copy_from_slice(discs),
                None => channels.copy_from_slice(&disc_channels(tower, mover)),
            }
        }
        if let Some(Move::Lift { from, to, discs }) = position.ko() {
            squares[board.grid_index(from)][KO_SOURCE] = discs;
            squares[board.grid_index(to)][KO_TARGET] = 1;
        }
    }
}

const fn disc_channels(tower: Tower, mover: Player) -> [u8; 2 * LEVELS] {
    let (mut channels, mut level) = ([0; 2 * LEVELS], 0);
    while level < tower.height as usize {
        let is_movers = tower.colours >> level & 1 == mover as u32;
        channels[if is_movers { MOVERS_DISCS } else { OPPONENTS_DISCS } + level] = 1;
        level += 1;
    }
    channels
}

/// By mover, and a tower below a king: its colours, with a 1 on top.
static DISCS: [[[u8; 2 * LEVELS]; 64]; 2] = {
    let (mut table, mut code) = ([[[0; 2 * LEVELS]; 64]; 2], 1_u32);
    while code < 64 {
        let tower = Tower { height: code.ilog2() as u8, colours: code ^ 1 << code.ilog2() };
        table[0][code as usize] = disc_channels(tower, Player::White);
        table[1][code as usize] = disc_channels(tower, Player::Black);
        code += 1;
    }
    table
};

/// Each bit of the index as a byte.
static SPREAD: [[u8; 5]; 32] = {
    let (mut table, mut entry) = ([[0; 5]; 32], 0);
    while entry < 5 * 32 {
        table[entry / 5][entry % 5] = ((entry / 5) >> (entry % 5) & 1) as u8;
        entry += 1;
    }
    table
};
