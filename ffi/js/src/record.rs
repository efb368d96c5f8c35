//! Saved games. These objects last only for one call of the package.

use hexad::record::{self, Format};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::game::Game;

#[wasm_bindgen]
#[derive(Debug)]
pub struct Record(record::Record);

#[wasm_bindgen]
#[allow(missing_debug_implementations)]
pub struct Reader(Box<dyn Iterator<Item = hexad::Result<record::Record>>>);

#[wasm_bindgen]
impl Reader {
    pub fn create(text: String) -> Self {
        Self(Box::new(record::read_text(text)))
    }

    pub fn read(&mut self) -> Result<Option<Record>> {
        Ok(self.0.next().transpose()?.map(Record))
    }
}

#[wasm_bindgen]
impl Record {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    pub fn create(game: &Game) -> Self {
        Self(record::Record::new(game.0.clone()))
    }

    pub fn into_game(self) -> Game {
        Game(self.0.into_game())
    }

    pub fn notes(&self) -> String {
        let record = &self.0;
        let plies = record.noted_plies().into_iter();
        let comments =
            plies.map(|ply| (ply, record.comments_at(ply))).filter(|(_, texts)| !texts.is_empty());
        let warning =
            |it: &hexad::Warning| json!({ "line": it.location.line, "message": it.to_string() });
        let notes = json!({
            "tags": record.tags().collect::<Vec<_>>(),
            "comments": comments.collect::<Vec<_>>(),
            "marks": record.marks().collect::<Vec<_>>(),
            "warnings": record.warnings().iter().map(warning).collect::<Value>(),
        });
        notes.to_string()
    }

    /// A map in JavaScript can hold two names that are one tag's.
    pub fn add_tag(&mut self, name: &str, value: &str) -> Result<()> {
        match self.0.tag(name) {
            Some(_) => Err(crate::cannot_be("a second tag's name", name)),
            None => Ok(self.0.set_tag(name, value)?),
        }
    }

    pub fn add_comment(&mut self, ply: usize, text: &str) -> Result<()> {
        Ok(self.0.add_comment(ply, text)?)
    }

    pub fn set_mark(&mut self, ply: usize, mark: &str) -> Result<()> {
        Ok(self.0.set_mark(ply, mark)?)
    }

    pub fn annotate(&mut self, verdicts: &str) -> Result<()> {
        Ok(self.0.annotate(&crate::review::read_all(verdicts)?)?)
    }

    pub fn format(&self, is_json: bool) -> String {
        self.0.to_text(if is_json { Format::Json } else { Format::Text })
    }
}
