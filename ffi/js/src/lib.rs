//! The WebAssembly under the npm package. It translates, and decides nothing.
//!
//! Whatever has parts crosses as JSON, and cells go by name. The package's TypeScript has checked
//! the type of every argument, and gives these calls their manners and their documentation.

#![allow(missing_docs, reason = "the package documents each call")]

mod engine;
mod game;
mod record;
mod review;
mod views;

use hexad::engine::EngineError;
use hexad::{AnyMove, AnyRules, Player, Scalar};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// A refusal. It is thrown as JSON, of which the package makes an `Error`.
#[derive(Debug)]
pub struct Thrown(Value);

type Result<T> = std::result::Result<T, Thrown>;

impl From<hexad::Error> for Thrown {
    fn from(error: hexad::Error) -> Self {
        let (refusal, facts) = (error.refusal(), error.facts());
        Self(json!({
            "kind": error.kind().name(),
            "message": error.to_string(),
            "rule": refusal.map(|refusal| refusal.rule),
            "cells": refusal.iter().flat_map(|it| &it.cells).map(|cell| &*cell.name).collect::<Value>(),
            "facts": facts.iter().map(|(name, value)| (*name, scalar(value))).collect::<Value>(),
        }))
    }
}

impl From<EngineError> for Thrown {
    fn from(error: EngineError) -> Self {
        hexad::Error::from(error).into()
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0.to_string().into()
    }
}

fn cannot_be(what: &str, value: impl std::fmt::Debug) -> Thrown {
    let message = format!("{what} cannot be {value:?}");
    Thrown(
        json!({ "kind": "argument", "message": message, "rule": null, "cells": [], "facts": {} }),
    )
}

fn scalar(value: &Scalar) -> Value {
    match value {
        Scalar::Number(number) => json!(number),
        Scalar::Text(text) => json!(text),
    }
}

fn player(name: &str) -> Result<Player> {
    Player::BOTH.into_iter().find(|it| it.name() == name).ok_or_else(|| cannot_be("a player", name))
}

fn values(moves: impl IntoIterator<Item = AnyMove>) -> Vec<u32> {
    moves.into_iter().map(u32::from).collect()
}

fn faces(dice: hexad::hatszog::Dice) -> Value {
    dice.faces().map(|face| face.get()).collect()
}

#[wasm_bindgen]
pub fn current_memory() -> JsValue {
    wasm_bindgen::memory()
}

#[wasm_bindgen]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").into()
}

#[wasm_bindgen]
pub fn games() -> String {
    AnyRules::GAMES.iter().map(|rules| rules.name()).collect::<Value>().to_string()
}

#[wasm_bindgen]
pub fn options(rules: &str) -> Result<String> {
    let describe = |option: hexad::OptionInfo| {
        json!({
            "key": option.key,
            "value": scalar(&option.value),
            "default": scalar(&option.default),
            "choices": option.choices.iter().map(scalar).collect::<Value>(),
            "range": option.range.map(|range| json!({ "min": range.start(), "max": range.end() })),
        })
    };
    Ok(rules
        .parse::<AnyRules>()?
        .options()
        .into_iter()
        .map(describe)
        .collect::<Value>()
        .to_string())
}

#[wasm_bindgen]
pub fn canonical_rules(rules: &str) -> Result<String> {
    Ok(rules.parse::<AnyRules>()?.to_string())
}

#[wasm_bindgen]
pub fn with_option(rules: &str, key: &str, value: &str) -> Result<String> {
    Ok(rules.parse::<AnyRules>()?.with_option(key, value)?.to_string())
}

#[wasm_bindgen]
pub fn initiative_rolls(rules: &str, seed: u64) -> Result<String> {
    let rolls = rules.parse::<AnyRules>()?.initiative_rolls(seed)?.into_iter();
    Ok(rolls
        .map(|[white, black]| json!({ "white": white.get(), "black": black.get() }))
        .collect::<Value>()
        .to_string())
}

/// The text, the dice and then the rest as JSON, each on a line. Many moves share the last two.
#[wasm_bindgen]
pub fn describe_move(value: u32) -> Result<String> {
    let mv = AnyMove::try_from(value)?;
    let cells = mv.cells();
    let (kind, from, to, discs, dice) = mv.fields().parts();
    let [source, target] = [from, to].map(|index| index.map(|index| &cells[index]));
    let dice = dice.map_or_else(|| json!([]), faces);
    let shape = json!([kind.name(), source, target, discs, cells]);
    Ok(format!("{mv}\n{dice}\n{shape}"))
}
