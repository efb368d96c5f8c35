//! What a board needs.

use hexad::{DiagramStyle, Player, Point};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::{Result, cannot_be, faces, player, values};

fn by_player(view: impl Fn(Player) -> hexad::Result<Value>) -> Result<String> {
    Ok(json!({ "white": view(Player::White)?, "black": view(Player::Black)? }).to_string())
}

impl Game {
    fn name_of(&self, cell: Option<usize>) -> Option<String> {
        Some(self.0.cells().swap_remove(cell?).name)
    }

    fn names_of(&self, numbers: Vec<usize>) -> String {
        let cells = self.0.cells();
        numbers.into_iter().map(|cell| &*cells[cell].name).collect::<Value>().to_string()
    }

    /// What `view` finds on each cell that is not empty, by the cell's name.
    fn by_cell(&self, view: impl Fn(usize) -> hexad::Result<Option<Value>>) -> Result<String> {
        let mut found = Map::new();
        for (number, cell) in self.0.cells().into_iter().enumerate() {
            found.extend(view(number)?.map(|content| (cell.name, content)));
        }
        Ok(Value::from(found).to_string())
    }
}

#[wasm_bindgen]
impl Game {
    pub fn cells(&self) -> String {
        let describe = |cell: hexad::CellInfo| json!({ "name": cell.name, "file": cell.file, "rank": cell.rank, "x": cell.centre.x, "y": cell.centre.y });
        self.0.cells().into_iter().map(describe).collect::<Value>().to_string()
    }

    pub fn extent(&self) -> String {
        json!({ "width": self.0.extent().x, "height": self.0.extent().y }).to_string()
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Option<String> {
        self.name_of(self.0.cell_at(Point { x, y }))
    }

    pub fn centre(&self) -> Option<String> {
        self.name_of(self.0.centre())
    }

    pub fn neighbours(&self, cell: &str) -> Result<String> {
        Ok(self.names_of(self.0.neighbours(self.0.cell_named(cell)?)?))
    }

    pub fn changes(&self, ply: usize) -> Result<String> {
        let describe = |change: hexad::Change| {
            let (kind, player, from, to, value) = change.parts();
            let [source, target] = [from, to].map(|cell| self.name_of(cell));
            json!({ "kind": kind.name(), "player": player.name(), "source": source, "target": target, "value": value })
        };
        Ok(self.0.changes(ply)?.into_iter().map(describe).collect::<Value>().to_string())
    }

    pub fn diagram(
        &self,
        style: &str,
        marks: Vec<String>,
        caption: Option<String>,
    ) -> Result<String> {
        let style = match style {
            "text" => DiagramStyle::Text,
            "ansi" => DiagramStyle::Ansi,
            "svg" => DiagramStyle::Svg,
            _ => return Err(cannot_be("a style", style)),
        };
        let marks =
            marks.iter().map(|name| self.0.cell_named(name)).collect::<hexad::Result<Vec<_>>>()?;
        Ok(self.0.diagram(style, &marks, caption.as_deref())?)
    }

    pub fn towers(&self) -> Result<String> {
        self.by_cell(|cell| {
            Ok(self.0.tower(cell)?.map(|tower| {
                json!({ "discs": tower.discs().map(Player::name).collect::<Value>(), "piece": tower.piece().to_string() })
            }))
        })
    }

    pub fn reserves(&self) -> Result<String> {
        by_player(|player| self.0.reserve(player).map(Value::from))
    }

    pub fn scores(&self) -> Result<String> {
        by_player(|player| self.0.score(player).map(Value::from))
    }

    pub fn points_to_win(&self) -> Result<u8> {
        Ok(self.0.points_to_win()?)
    }

    pub fn ko(&self) -> Result<Option<u32>> {
        Ok(self.0.ko()?.map(u32::from))
    }

    pub fn moves_from(&self, cell: &str) -> Result<Vec<u32>> {
        Ok(values(self.0.moves_from(self.0.cell_named(cell)?)?))
    }

    pub fn king_moves(&self, owner: &str) -> Result<Vec<u32>> {
        Ok(values(self.0.king_moves(player(owner)?)?))
    }

    pub fn attackers(&self, cell: &str) -> Result<String> {
        Ok(self.names_of(self.0.attackers(self.0.cell_named(cell)?)?))
    }

    pub fn group_states(&self, owner: &str) -> Result<String> {
        let states = self.0.group_states(player(owner)?)?;
        Ok(states.iter().map(|state| state.name()).collect::<Value>().to_string())
    }

    pub fn dice(&self) -> Result<String> {
        self.by_cell(|cell| {
            Ok(self
                .0
                .die(cell)?
                .map(|die| json!({ "owner": die.owner.name(), "face": die.face.get() })))
        })
    }

    pub fn hands(&self) -> Result<String> {
        by_player(|player| Ok(self.0.hand(player)?.groups().map(faces).collect()))
    }

    pub fn hand_sums(&self) -> Result<String> {
        by_player(|player| Ok(self.0.hand(player)?.sum().into()))
    }

    pub fn hand_totals(&self) -> Result<String> {
        by_player(|player| self.0.hand_total(player).map(Value::from))
    }

    pub fn marker(&self) -> Result<Option<String>> {
        Ok(self.name_of(self.0.marker()?))
    }

    pub fn passes(&self) -> Result<u8> {
        Ok(self.0.passes()?)
    }

    pub fn arrangements(&self, group: usize) -> Result<String> {
        Ok(self.0.arrangements(group)?.iter().copied().map(faces).collect::<Value>().to_string())
    }

    pub fn moves_for_group(&self, group: usize) -> Result<Vec<u32>> {
        Ok(values(self.0.moves_for_group(group)?))
    }

    pub fn group_of(&self, value: u32) -> Result<Option<usize>> {
        Ok(self.0.group_of(value.try_into()?)?)
    }
}
