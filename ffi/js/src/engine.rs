//! Searching and solving.

use std::time::Duration;

use hexad::engine::{self, Analysis, Level, Limit, Stop};
use js_sys::Function;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::{Result, cannot_be, values};

#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine(engine::Engine);

#[wasm_bindgen]
#[derive(Debug)]
pub struct Limits(engine::Limits);

fn describe(analysis: Analysis) -> String {
    let Analysis { line, score, value, plies, depth, nodes, elapsed, limit, .. } = analysis;
    let report = json!({
        "line": values(line), "score": score, "value": value.name(), "plies": plies, "depth": depth,
        "nodes": nodes, "seconds": elapsed.as_secs_f64(), "limit": limit.map(Limit::name),
    });
    report.to_string()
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
            limits = limits.level(known.ok_or_else(|| cannot_be("level", level))?, seed);
        }
        Ok(Self(limits))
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
                call.call1(&JsValue::NULL, &describe(report.clone().into()).into())
            };
            if on_depth.as_ref().map(hear).is_some_and(|answer| answer != Ok(JsValue::FALSE)) {
                stop.set();
            }
        });
        Ok(describe(report?.into()))
    }

    pub fn solve(&mut self, game: Game, limits: Limits) -> String {
        describe(game.0.solve(&mut self.0, &limits.0).into())
    }
}
