//! Searching and solving.

use std::time::Duration;

use hexad::engine::{self, Analysis, Level, Limit, Stop};
use js_sys::Function;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::{Result, cannot_be, values};

#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine(engine::Engine);

#[wasm_bindgen]
#[derive(Debug)]
pub struct Limits(engine::Limits);

fn describe(analysis: Analysis) -> Value {
    let Analysis { line, score, value, plies, depth, nodes, elapsed, limit, margin, lines, .. } =
        analysis;
    json!({
        "line": values(line), "score": score, "value": value.name(), "plies": plies, "depth": depth,
        "nodes": nodes, "seconds": elapsed.as_secs_f64(), "limit": limit.map(Limit::name),
        "margin": margin, "lines": lines.into_iter().map(describe).collect::<Value>(),
    })
}

#[wasm_bindgen]
impl Limits {
    pub fn create(
        seconds: Option<f64>,
        depth: Option<u32>,
        nodes: Option<u64>,
        level: Option<u32>,
        seed: u64,
    ) -> Result<Self> {
        let mut limits = nodes.into_iter().fold(engine::Limits::new(), engine::Limits::nodes);
        if let Some(seconds) = seconds {
            limits = limits.time(
                Duration::try_from_secs_f64(seconds).map_err(|_| cannot_be("seconds", seconds))?,
            );
        }
        if let Some(depth) = depth {
            limits = limits.horizon(
                Some(depth).filter(|&it| it > 0).ok_or_else(|| cannot_be("depth", depth))?,
            );
        }
        if let Some(level) = level {
            let known = level.try_into().ok().and_then(Level::new);
            let most = Level::MAX.number();
            let refusal = || cannot_be("level", format_args!("{level}, only 1 to {most}"));
            limits = limits.level(known.ok_or_else(refusal)?, seed);
        }
        Ok(Self(limits))
    }

    pub fn choosing(
        self,
        lines: Option<usize>,
        moves: Option<Vec<u32>>,
        margin: bool,
    ) -> Result<Self> {
        if lines == Some(0) {
            return Err(cannot_be("lines", 0_u32));
        }
        let limits = lines.into_iter().fold(self.0, engine::Limits::lines);
        let limits = moves.into_iter().fold(limits, engine::Limits::moves);
        Ok(Self(if margin { limits.margin() } else { limits }))
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn create(mebibytes: Option<usize>) -> Result<Self> {
        let mebibytes = mebibytes.unwrap_or(engine::Engine::DEFAULT_MEBIBYTES);
        Ok(Self(engine::Engine::with(1, mebibytes).map_err(hexad::Error::from)?))
    }

    /// The search ends once `on_depth` returns true.
    pub fn search(
        &mut self,
        game: Game,
        limits: Limits,
        on_depth: Option<Function>,
    ) -> Result<String> {
        let stop = Stop::new();
        let report = game.0.search_reporting(&mut self.0, &limits.0.interrupt(&stop), |report| {
            let hear = |call: &Function| {
                call.call1(&JsValue::NULL, &describe(report.clone().into()).to_string().into())
            };
            if on_depth.as_ref().map(hear).is_some_and(|answer| answer != Ok(JsValue::FALSE)) {
                stop.set();
            }
        });
        Ok(describe(report?.into()).to_string())
    }

    pub fn solve(&mut self, game: Game, limits: Limits) -> Result<String> {
        Ok(describe(game.0.prove(&mut self.0, &limits.0)?.into()).to_string())
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct EvenStart(engine::EvenStart<hexad::AnyGame>);

#[wasm_bindgen]
impl EvenStart {
    pub fn draw(rules: &str, seed: u64) -> Result<Self> {
        Ok(Self(hexad::AnyGame::even(rules.parse()?, seed)?))
    }

    pub fn is_proven(&self) -> bool {
        self.0.is_proven
    }

    pub fn into_game(self) -> Game {
        Game(self.0.game)
    }
}
