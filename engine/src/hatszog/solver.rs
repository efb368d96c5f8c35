//! Alpha-beta to the end of the game.
//!
//! Most of a proof's cost lies in wrong moves near the root. So rough passes come first, which take
//! the network's word where it is sure, and leave their moves in the table. The pass that gives the
//! answer cuts only by certain bounds, by symmetry, and by what was proven without a guess.
//!
//! Threads follow the same first moves. Where one fails, every other move will likely need a proof
//! too, so each thread puts off the moves that another is busy with.

use boardcore::geometry::Board;
use boardcore::{OnBoard as _, Position as _, Symmetric, hash_words};
use hatszog::{Move, Position};

use super::look::{Look, Stake};
use super::survey::HandSurvey;
use crate::budget::{Meter, Stopped};
use crate::ordering::{Candidate, Ordering, take_best};
use crate::searchable::Searchable;
use crate::table::{Bound, Entry, Table};

/// For each pass, the score from which a position counts as decided.
const SURE: [i32; 3] = [500, 900, i32::MAX];
const PASSES: u8 = SURE.len() as u8;
const EXACT: u8 = PASSES - 1;
/// What it costs a move's rating to leave twice as many replies, each of which needs a proof.
const PER_DOUBLING: i32 = 300;
/// A move with this rating is tried before the others are even judged.
const PROMISING: i32 = 0;
/// The rating of a move that another thread is busy with.
const PUT_OFF: i32 = i32::MIN + 1;
/// A position with no more work than this comes again soon or never.
const LITTLE_WORK: u8 = 6;
/// Only the first few plies leave a position symmetric.
const SYMMETRIC_PLIES: usize = 3;

pub(super) type Window = (i32, i32);

/// What a position is worth to its mover.
#[derive(Clone, Copy)]
struct Found {
    value: i32,
    best: Option<Move>,
    is_guess: bool,
}

pub(super) struct Solver<'a, 'b> {
    root: &'a Position,
    table: &'a Table,
    meter: &'a mut Meter<'b>,
    ordering: Ordering,
    /// Each move with the look at the position after it, once it is judged.
    candidates: Vec<Candidate<(Move, Look)>>,
    listed: Vec<Move>,
    /// Of the position that was looked at last.
    survey: HandSurvey,
    stake: Stake,
    pass: u8,
    /// The last ply to look at, and what the root's mover is taken to get in a game still open there.
    pub(super) horizon: Option<(usize, i32)>,
}

impl<'a, 'b> Solver<'a, 'b> {
    pub(super) fn new(
        root: &'a Position,
        table: &'a Table,
        meter: &'a mut Meter<'b>,
        stake: Stake,
    ) -> Self {
        Self {
            root,
            table,
            meter,
            ordering: Ordering::new(Position::HISTORY_SLOTS),
            candidates: Vec::new(),
            listed: Vec::new(),
            survey: HandSurvey::empty(root),
            stake,
            pass: EXACT,
            horizon: None,
        }
    }

    /// The root's value, or a bound on it outside the window, and a move that gets it.
    pub(super) fn prove(&mut self, window: Window) -> Result<(i32, Option<Move>), Stopped> {
        // The network knows nothing of a horizon.
        self.pass = if self.horizon.is_some() { EXACT } else { 0 };
        loop {
            let found = self.search_root(window)?;
            if !found.is_guess {
                return Ok((found.value, found.best));
            }
            self.pass += 1;
        }
    }

    /// The same value by the roughest pass alone.
    pub(super) fn guess(&mut self, window: Window) -> Result<i32, Stopped> {
        self.pass = 0;
        Ok(self.search_root(window)?.value)
    }

    fn search_root(&mut self, window: Window) -> Result<Found, Stopped> {
        let look = Look::at(self.root, self.stake, &mut self.survey);
        let key = self.key(&look, 0);
        let first = self.table.probe(key).map_or(0, |entry| entry.best);
        let found = self.try_moves(self.root, look.work, 0, window, first)?;
        self.store(key, look.work, window, found);
        Ok(found)
    }

    /// The move is played only if neither `look` nor the table tells enough.
    fn value_after(
        &mut self,
        position: &Position,
        mv: Move,
        look: &Look,
        ply: usize,
        (alpha, beta): Window,
    ) -> Result<Found, Stopped> {
        let known = |value, is_guess| Ok(Found { value, best: None, is_guess });
        match look.bounds() {
            (least, most) if least >= beta || least == most => return known(least, look.is_guess),
            (_, most) if most <= alpha => return known(most, look.is_guess),
            _ => {}
        }
        if let Some((0, value)) = self.horizon_from(ply) {
            return known(value, false);
        }
        let key = self.key(look, ply);
        let stored = self.table.probe(key);
        if let Some(Entry { score, bound, depth, .. }) = stored
            && depth % PASSES >= self.pass
            && bound.settles(score.into(), alpha, beta)
        {
            return known(score.into(), depth % PASSES != EXACT);
        }
        let first = stored.map_or(0, |entry| entry.best);
        let mut next = *position;
        next.play_unchecked(mv);
        let _claim = (look.work > LITTLE_WORK).then(|| self.table.claims.claim(look.key));
        let found = self.try_moves(&next, look.work, ply, (alpha, beta), first)?;
        self.store(key, look.work, (alpha, beta), found);
        Ok(found)
    }

    /// The plies that are left, and the value beyond them for the mover at `ply`.
    fn horizon_from(&self, ply: usize) -> Option<(usize, i32)> {
        let (last, value) = self.horizon?;
        Some((last.saturating_sub(ply), if ply.is_multiple_of(2) { value } else { -value }))
    }

    /// No key depends on the root, so that one table serves a whole line.
    fn key(&self, look: &Look, ply: usize) -> u64 {
        let key = match self.horizon_from(ply) {
            Some((plies, value)) => hash_words([look.key, plies as u64, value as u64]),
            None => look.key,
        };
        if look.work <= LITTLE_WORK { self.table.in_cache(key) } else { key }
    }

    /// An entry's depth also tells the last pass that may trust it.
    fn store(&self, key: u64, work: u8, (alpha, beta): Window, found: Found) {
        let is_extreme = self.stake == Stake::Result && found.value != 0;
        let bound = if is_extreme { Bound::Exact } else { Bound::of(found.value, alpha, beta) };
        let depth = work * PASSES + if found.is_guess { self.pass } else { EXACT };
        let (best, score) = (found.best.map_or(0, u32::from), found.value as i16);
        self.table.store(key, Entry { best, score, bound, depth });
    }

    fn try_moves(
        &mut self,
        position: &Position,
        work: u8,
        ply: usize,
        (alpha, beta): Window,
        first: u32,
    ) -> Result<Found, Stopped> {
        let base = self.candidates.len();
        self.list(position, ply, first);
        if ply < SYMMETRIC_PLIES {
            self.drop_mirror_images(position, base);
        }
        let (mut found, mut judged) =
            (Found { value: -i32::MAX, best: None, is_guess: false }, base);
        for index in base..self.candidates.len() {
            let alpha = alpha.max(found.value);
            self.choose(position, index, &mut judged, (alpha, beta))?;
            while index > base && self.put_off_if_claimed(index) {
                self.choose(position, index, &mut judged, (alpha, beta))?;
            }
            let (mv, look) = self.candidates[index].mv;
            let reply = self.value_after(position, mv, &look, ply + 1, (-beta, -alpha))?;
            found.is_guess |= reply.is_guess;
            if -reply.value > found.value {
                (found.value, found.best) = (-reply.value, Some(mv));
            }
            if found.value >= beta {
                // One move is enough, whatever was guessed about the others.
                found.is_guess = reply.is_guess;
                let others = self.candidates[base..index].iter().map(|other| other.mv.0);
                self.ordering.reward(position, mv, others, ply, work.into());
                break;
            }
        }
        self.candidates.truncate(base);
        Ok(found)
    }

    /// Not inlined, like the other steps with large tables, so that the recursion's frames stay small.
    #[inline(never)]
    fn list(&mut self, position: &Position, ply: usize, first: u32) {
        position.legal_moves_into(&mut self.listed);
        for &mv in &self.listed {
            let rating = self.ordering.rate(position, mv, ply, first).rating;
            self.candidates.push(Candidate { mv: (mv, Look::default()), rating });
        }
    }

    #[inline(never)]
    fn drop_mirror_images(&mut self, position: &Position, base: usize) {
        let symmetries = position.board().symmetries().skip(1);
        let own: Vec<_> = symmetries.filter(|&by| position.transformed(by) == *position).collect();
        let mut candidates = self.candidates.split_off(base);
        candidates.retain(|&Candidate { mv: (mv, _), .. }| {
            let mut images = own.iter().filter_map(|&by| position.transform_move(mv, by));
            images.all(|image| u32::from(mv) <= u32::from(image))
        });
        self.candidates.append(&mut candidates);
    }

    /// Brings the next move to `index`. It judges no more of them than it must.
    #[inline(never)]
    fn choose(
        &mut self,
        position: &Position,
        index: usize,
        judged: &mut usize,
        window: Window,
    ) -> Result<(), Stopped> {
        for place in *judged..self.candidates.len() {
            self.meter.tick()?;
            take_best(&mut self.candidates[place..]);
            self.candidates[place] = self.judge(position, self.candidates[place], window);
            *judged += 1;
            if self.candidates[place].rating >= PROMISING {
                self.candidates.swap(index, place);
                return Ok(());
            }
        }
        take_best(&mut self.candidates[index..]);
        Ok(())
    }

    /// Says whether it did. No move is put off twice.
    fn put_off_if_claimed(&mut self, index: usize) -> bool {
        let Candidate { mv: (_, look), rating } = &mut self.candidates[index];
        let must_wait = *rating > PUT_OFF && self.table.claims.is_claimed(look.key);
        if must_wait {
            *rating = PUT_OFF;
        }
        must_wait
    }

    /// Rates a move by the position after it.
    #[inline(always)]
    fn judge(
        &mut self,
        position: &Position,
        Candidate { mv: (mv, _), rating }: Candidate<(Move, Look)>,
        (alpha, beta): Window,
    ) -> Candidate<(Move, Look)> {
        let mut next = *position;
        next.play_unchecked(mv);
        let mut look = Look::at(&next, self.stake, &mut self.survey);
        let rating = match look.bounds() {
            (_, most) if -most >= beta => i32::MAX,
            (least, most) if least == most || -least <= alpha => i32::MIN,
            _ => {
                let goal = if self.stake == Stake::Margin { beta } else { 0 };
                let score = -next.evaluate_with(&self.survey.ahead_by(goal));
                if score.abs() >= SURE[usize::from(self.pass)] {
                    look = look.guessing(if score > 0 { -beta } else { -alpha });
                }
                score + rating / 128 - PER_DOUBLING * log2(u32::from(look.moves) + 1) / 256
            }
        };
        Candidate { mv: (mv, look), rating }
    }
}

/// In 256ths, and straight between the powers of two.
fn log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (256 * whole + (number << 8 >> whole) - 256) as i32
}
