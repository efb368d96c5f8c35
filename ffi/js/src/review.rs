//! Verdicts, as JSON.

use hexad::AnyMove;
use hexad::engine::Verdict;
use serde_json::{Value, json};

use crate::{Result, cannot_be, player};

pub(crate) fn describe(verdict: &Verdict<AnyMove>) -> Value {
    json!({
        "ply": verdict.ply,
        "player": verdict.player.name(),
        "move": u32::from(verdict.played),
        "best": u32::from(verdict.best),
        "chance": verdict.chance,
        "bestChance": verdict.best_chance,
        "margin": verdict.margin,
        "bestMargin": verdict.best_margin,
        "isProven": verdict.is_proven,
        "mark": verdict.mark(),
    })
}

/// The reverse of [`describe`], for an array of verdicts.
pub(crate) fn read_all(text: &str) -> Result<Vec<Verdict<AnyMove>>> {
    let all: Vec<Value> =
        serde_json::from_str(text).map_err(|_| cannot_be("the verdicts", text))?;
    all.iter().map(|it| read(it).ok_or_else(|| cannot_be("a verdict", it))).collect()
}

fn read(verdict: &Value) -> Option<Verdict<AnyMove>> {
    let mv = |key| AnyMove::try_from(u32::try_from(verdict.get(key)?.as_u64()?).ok()?).ok();
    let margin = |key| verdict.get(key)?.as_i64()?.try_into().ok();
    Some(Verdict {
        ply: verdict["ply"].as_u64()?.try_into().ok()?,
        player: player(verdict["player"].as_str()?).ok()?,
        played: mv("move")?,
        best: mv("best")?,
        chance: verdict["chance"].as_f64()?,
        best_chance: verdict["bestChance"].as_f64()?,
        margin: margin("margin"),
        best_margin: margin("bestMargin"),
        is_proven: verdict["isProven"].as_bool()?,
    })
}
