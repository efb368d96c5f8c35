//! A game's life: creating, playing, asking where it stands.

use std::mem::MaybeUninit;

use hexad::{AnyGame, Declaration, MoveFields, MoveKind};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{Result, cannot_be, player, values};

#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(pub(crate) AnyGame);

/// Room for any list of legal moves, which JavaScript reads in place.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct MoveBuffer(Vec<MaybeUninit<u32>>);

#[wasm_bindgen]
impl MoveBuffer {
    pub fn create() -> Self {
        Self(vec![MaybeUninit::new(0); hexad::hatszog::MAX_MOVES.max(hexad::sixmaking::MAX_MOVES)])
    }

    pub fn address(&self) -> *const u32 {
        self.0.as_ptr().cast()
    }
}

#[wasm_bindgen]
impl Game {
    pub fn from_seed(rules: &str, seed: u64) -> Result<Self> {
        Ok(Self(AnyGame::new(rules.parse()?, seed)))
    }

    pub fn from_position(rules: &str, position: &str) -> Result<Self> {
        Ok(Self(AnyGame::from_position(rules.parse()?, position)?))
    }

    pub fn from_dice(rules: &str, dice: &[i32], starter: Option<String>) -> Result<Self> {
        Ok(Self(AnyGame::from_dice(
            rules.parse()?,
            dice,
            starter.as_deref().map(player).transpose()?,
        )?))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    pub fn shared_positions(&self, other: &Self) -> usize {
        self.0.shared_positions(&other.0)
    }

    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    pub fn name(&self) -> String {
        self.0.rules().name().into()
    }

    pub fn position(&self) -> String {
        self.0.position()
    }

    pub fn position_at(&self, ply: usize) -> Result<String> {
        self.0.position_at(ply).ok_or_else(|| cannot_be("ply", ply))
    }

    pub fn hash(&self) -> u64 {
        self.0.stable_hash()
    }

    pub fn turn(&self) -> u8 {
        self.0.turn() as u8
    }

    pub fn ply(&self) -> usize {
        self.0.ply()
    }

    pub fn history(&self) -> Vec<u32> {
        values(self.0.history())
    }

    pub fn last_move(&self) -> Option<u32> {
        self.0.last_move().map(u32::from)
    }

    pub fn outcome(&self) -> Option<String> {
        let outcome = self.0.outcome()?;
        let winner = outcome.winner.map(hexad::Player::name);
        Some(json!({ "winner": winner, "reason": outcome.reason.name() }).to_string())
    }

    pub fn declared_by(&self) -> Option<String> {
        self.0.declared_by().map(|by| by.name().into())
    }

    pub fn list_moves(&self, room: &mut MoveBuffer) -> usize {
        self.0.write_move_values(&mut room.0)
    }

    pub fn parse_move(&self, text: &str) -> Result<u32> {
        Ok(self.0.parse_move(text)?.into())
    }

    pub fn build_move(
        &self,
        kind: &str,
        source: Option<String>,
        target: Option<String>,
        discs: i32,
        dice: &[i32],
    ) -> Result<u32> {
        let kind = MoveKind::named(kind).ok_or_else(|| cannot_be("a move's kind", kind))?;
        let cell = |name: Option<String>| name.map(|name| self.0.cell_named(&name)).transpose();
        let fields = MoveFields::from_parts(kind, cell(source)?, cell(target)?, discs, dice)?;
        Ok(self.0.build_move(&fields)?.into())
    }

    pub fn play(&mut self, value: u32) -> Result<()> {
        Ok(self.0.play_value(value)?)
    }

    pub fn undo(&mut self) -> Result<()> {
        Ok(self.0.undo().map(drop).ok_or_else(hexad::Error::nothing_to_undo)?)
    }

    pub fn redo(&mut self) -> Result<()> {
        Ok(self.0.redo().map(drop).ok_or_else(hexad::Error::nothing_to_redo)?)
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn declare(&mut self, winner: Option<String>, by: Option<String>) -> Result<()> {
        let Some(by) = by else {
            return Ok(self.0.declare(winner.as_deref().map(player).transpose()?)?);
        };
        let by = Declaration::named(&by).ok_or_else(|| cannot_be("by", by))?;
        Ok(self.0.declare_by(winner.as_deref().map(player).transpose()?, by)?)
    }
}
