//! The names that the npm package's types allow.

use crate::header::{FAMILIES, Header};

pub fn names(header: &Header) -> String {
    let mut text = String::from("// Generated: run `make generate`.\n");
    for (prefix, kind) in
        FAMILIES.into_iter().filter(|(prefix, _)| !["DIAGRAM", "FORMAT", "ARRAY"].contains(prefix))
    {
        text += &format!("\nexport type {kind} =");
        header.family(prefix).iter().for_each(|(name, _)| text += &format!("\n  | {name:?}"));
        text += ";\n";
    }
    text
}
