//! Searching, solving and even starts.

use std::time::Duration;

use hexad::AnyMove;
use hexad::engine::{self, EngineError, Level, Limit, Solution, Stop};
use js_sys::Function;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::{Result, cannot_be, review, values};

#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine(engine::Engine);

#[wasm_bindgen]
#[derive(Debug)]
pub struct Limits(engine::Limits);

/// The package catches what its user's code throws, so only a stack that overflows fails here.
fn call_back(callback: &Function, argument: JsValue) -> JsValue {
    callback.call1(&JsValue::NULL, &argument).unwrap_or_else(|error| wasm_bindgen::throw_val(error))
}

fn describe(report: &Solution<AnyMove>) -> Value {
    let choices = (0..report.lines.len()).filter_map(|index| report.choice(index));
    json!({
        "move": report.best.map(u32::from),
        "line": values(report.line.iter().copied()),
        "score": report.score.number(),
        "chance": report.chance,
        "value": report.value.name(),
        "plies": report.score.plies(),
        "depth": report.depth,
        "nodes": report.nodes,
        "seconds": report.elapsed.as_secs_f64(),
        "limit": report.limit.map(Limit::name),
        "margin": report.margin,
        "lines": choices.map(|choice| describe(&choice.into())).collect::<Value>(),
    })
}

#[wasm_bindgen]
impl Limits {
    pub fn create(
        seconds: Option<f64>,
        depth: Option<u32>,
        nodes: Option<u64>,
        infinite: bool,
        is_cancelled: Function,
    ) -> Result<Self> {
        let stop = Stop::when(move || call_back(&is_cancelled, JsValue::NULL).is_truthy());
        let mut limits = engine::Limits::new().stop(&stop);
        if let Some(seconds) = seconds {
            let time = Duration::try_from_secs_f64(seconds);
            limits.time = Some(time.map_err(|_| cannot_be("seconds", seconds))?);
        }
        limits.depth = depth;
        limits.nodes = nodes;
        limits.infinite = infinite;
        Ok(Self(limits))
    }

    pub fn with_level(self, level: Option<u32>, seed: u64) -> Result<Self> {
        let level = level.ok_or(EngineError::SeedWithoutLevel)?;
        Ok(Self(self.0.level(Level::try_from(i64::from(level))?, seed)))
    }

    pub fn with_choice(
        mut self,
        lines: Option<usize>,
        moves: Option<Vec<u32>>,
        margin: bool,
    ) -> Self {
        self.0.lines = lines;
        self.0.moves = moves;
        self.0.margin = margin;
        self
    }
}

// These take the game by value, so that a callback may change or free the caller's own.
#[wasm_bindgen]
impl Engine {
    pub fn create(mebibytes: Option<usize>) -> Result<Self> {
        let mebibytes = mebibytes.unwrap_or(engine::Engine::DEFAULT_MEBIBYTES);
        Ok(Self(engine::Engine::with(1, mebibytes)?))
    }

    pub fn search(&self, game: Game, limits: Limits, on_depth: Option<Function>) -> Result<String> {
        let report = game.0.search_reporting(&self.0, &limits.0, |report| {
            if let Some(on_depth) = &on_depth {
                let report = describe(&report.clone().into()).to_string();
                call_back(on_depth, report.into());
            }
        });
        Ok(describe(&report?.into()).to_string())
    }

    pub fn review(&self, game: Game, limits: Limits, on_verdict: Function) -> Result<String> {
        let verdicts = game.0.review(&self.0, &limits.0, |verdict| {
            call_back(&on_verdict, review::describe(verdict).to_string().into());
        })?;
        Ok(verdicts.iter().map(review::describe).collect::<Value>().to_string())
    }

    pub fn solve(&self, game: Game, limits: Limits) -> Result<String> {
        Ok(describe(&game.0.solve(&self.0, &limits.0)?).to_string())
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct EvenStart(engine::EvenStart<hexad::AnyGame>);

#[wasm_bindgen]
impl EvenStart {
    pub fn draw(rules: &str, seed: u64, limits: Limits) -> Result<Self> {
        Ok(Self(hexad::AnyGame::even(rules.parse()?, seed, &limits.0)?))
    }

    pub fn is_proven(&self) -> bool {
        self.0.is_proven
    }

    pub fn into_game(self) -> Game {
        Game(self.0.game)
    }
}
