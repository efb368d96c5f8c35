use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::Outcome;
use crate::record::shapes::is_unprintable;
use crate::record::{Record, VERSION};

#[derive(Serialize)]
struct Object<'a> {
    version: u64,
    rules: String,
    start: String,
    moves: Vec<String>,
    result: Option<&'static str>,
    #[serde(serialize_with = "in_order")]
    tags: Vec<(&'a str, &'a str)>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    comments: &'a BTreeMap<usize, Vec<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    marks: &'a BTreeMap<usize, &'static str>,
}

fn in_order<S: Serializer>(tags: &[(&str, &str)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().copied())
}

pub(in crate::record) fn write(record: &Record) -> String {
    let object = Object {
        version: VERSION,
        rules: record.game.rules().to_string(),
        start: record.game.start(),
        moves: record.game.history().map(|mv| mv.to_string()).collect(),
        result: record.game.outcome().map(Outcome::result_name),
        tags: record.written_tags().collect(),
        comments: &record.comments,
        marks: &record.marks,
    };
    let json = serde_json::to_string(&object).expect("plain data");
    // JSON lets some control characters stand, but a terminal would act on them.
    let mut out = String::with_capacity(json.len() + 1);
    for letter in json.chars() {
        match is_unprintable(letter) {
            true => out += &format!("\\u{:04x}", u32::from(letter)),
            false => out.push(letter),
        }
    }
    out + "\n"
}
