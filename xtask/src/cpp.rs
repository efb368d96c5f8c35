//! The enums of the C++ header, which is otherwise written by hand.

use crate::header::{FAMILIES, Header, pascal_case};

const BEGIN: &str = "// These enums are generated: run `make generate`.\n";
const END: &str = "// The end of the generated enums.\n";

pub fn with_enums(text: &str, header: &Header) -> String {
    let mut enums = String::new();
    for (prefix, kind) in FAMILIES.into_iter().filter(|&(prefix, _)| prefix != "ARRAY") {
        // X11 defines `Status` as a macro.
        let kind = if kind == "Status" { "StatusCode" } else { kind };
        enums += &format!("enum class {kind} : int32_t {{\n");
        enums += if prefix == "ERROR" { "  Ok = HEXAD_OK,\n" } else { "" };
        for (name, _) in header.family(prefix) {
            let constant = name.to_uppercase().replace('-', "_");
            enums += &format!("  {} = HEXAD_{prefix}_{constant},\n", pascal_case(&name));
        }
        enums += "};\n\n";
    }
    let (before, rest) = text.split_once(BEGIN).expect("the first marker");
    let (_, after) = rest.split_once(END).expect("the second marker");
    [before, BEGIN, &enums, END, after].concat()
}
