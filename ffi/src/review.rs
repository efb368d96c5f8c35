//! Judging the moves of a game.

use std::mem::MaybeUninit;

use hexad::engine::{self, EngineError};
use libc::c_char;

use crate::constants::HEXAD_NO_NUMBER;
use crate::engine::{Engine, begin};
use crate::game::{Game, Move};
use crate::limits::Limits;
use crate::marshal::{self, Items, answer, char_array, given, out_of_range};
use crate::record::Record;
use crate::status::*;

/// What one move was worth. Every figure is for the player who made it.
#[repr(C)]
#[derive(Debug)]
pub struct Verdict {
    /// The player's chance after the move, as `hexad_report_chance` gives it.
    pub chance: f64,
    /// The chance after the best move. It is never the lower of the two.
    pub best_chance: f64,
    /// The number of moves before it.
    pub ply: i32,
    /// Who made it.
    pub player: i32,
    /// The move.
    pub played: Move,
    /// The best move that was found, which may be the same.
    pub best: Move,
    /// Hatszog's proven margin after the move, or `HEXAD_NO_NUMBER`.
    pub margin: i32,
    /// The proven margin after the best move, or `HEXAD_NO_NUMBER`.
    pub best_margin: i32,
    /// 1 if both chances rest on proofs, and else 0.
    pub is_proven: i32,
    /// "?!", "?" or "??" for a mistake, and else empty. The library never reads it.
    pub mark: [c_char; 4],
}

impl Verdict {
    fn of(verdict: &engine::Verdict<hexad::AnyMove>) -> Self {
        Self {
            chance: verdict.chance,
            best_chance: verdict.best_chance,
            ply: verdict.ply as i32,
            player: verdict.player as i32,
            played: verdict.played.into(),
            best: verdict.best.into(),
            margin: verdict.margin.unwrap_or(HEXAD_NO_NUMBER),
            best_margin: verdict.best_margin.unwrap_or(HEXAD_NO_NUMBER),
            is_proven: verdict.is_proven.into(),
            mark: char_array(verdict.mark().unwrap_or_default()),
        }
    }

    fn read(&self) -> Result<engine::Verdict<hexad::AnyMove>> {
        let known = |margin| (margin != HEXAD_NO_NUMBER).then_some(margin);
        Ok(engine::Verdict {
            ply: marshal::narrow(self.ply, "ply")?,
            player: marshal::player(self.player)?,
            played: self.played.try_into()?,
            best: self.best.try_into()?,
            chance: self.chance,
            best_chance: self.best_chance,
            margin: known(self.margin),
            best_margin: known(self.best_margin),
            is_proven: self.is_proven != 0,
        })
    }
}

/// Judges the move that follows `ply` moves of a game. To review the whole game, call it for each
/// ply. The limits may hold seconds, nodes, a depth and a stop token, and the default is one second.
/// Returns `HEXAD_ERROR_STOPPED` if it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_engine_review(
    engine: *const Engine,
    game: *const Game,
    ply: usize,
    limits: *const Limits,
    out: Option<&mut MaybeUninit<Verdict>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the handles.
        let (engine, mut game, limits) = unsafe { begin(engine, game, limits) }?;
        let played = game.history().nth(ply).ok_or_else(|| out_of_range("ply", ply))?;
        while game.ply() > ply {
            game.undo();
        }
        let verdict = game.judge(engine, played, &limits)?;
        Ok(Verdict::of(&verdict.ok_or_else(|| hexad::Error::from(EngineError::Cancelled))?))
    })
}

/// Gives each mistake among `count` verdicts a mark and a comment, in place of any earlier review's.
/// What people wrote stays. Returns `HEXAD_ERROR_ARGUMENT` for a verdict about another game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_record_annotate(
    record: Option<&mut Record>,
    verdicts: *const Verdict,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the verdicts.
    let verdicts = unsafe { Items::new(verdicts, count, "verdicts") };
    guard(|| {
        let verdicts = verdicts.get(hexad::MAX_PLIES)?.iter().map(Verdict::read);
        Ok(given(record, "record")?.0.annotate(&verdicts.collect::<Result<Vec<_>>>()?)?)
    })
}
