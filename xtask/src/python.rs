//! Python's raw layer, for ctypes.

use crate::header::{Declaration, FAMILIES, Header, pascal_case};

const PREAMBLE: &str = r#""""The structs, constants and functions of hexad.h. Generated: run `make generate`."""

import ctypes as c
from typing import Any

ReportCallback = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p)
"#;

fn ctype(header: &Header, Declaration { base, stars, length, .. }: &Declaration) -> String {
    let (kind, stars) = match (base.as_str(), *stars) {
        ("void", 0) => ("None".into(), 0),
        ("char", stars @ 1..) => ("c.c_char_p".into(), stars - 1),
        ("report_callback", _) => ("ReportCallback".into(), 0),
        ("status", stars) => ("c.c_int32".into(), stars),
        ("move", stars) => ("c.c_uint32".into(), stars),
        ("size_t", stars) => ("c.c_size_t".into(), stars),
        (_, stars) if base == "void" || header.handles.contains(base) => {
            ("c.c_void_p".into(), stars - 1)
        }
        (_, stars) if header.structs.iter().any(|(name, _)| name == base) => {
            (format!("C{}", pascal_case(base)), stars)
        }
        (_, stars) => (format!("c.c_{}", base.trim_end_matches("_t")), stars),
    };
    match length {
        Some(length) => format!("{kind} * {length}"),
        None if stars > 0 => format!("c.POINTER({kind})"),
        None => kind,
    }
}

pub fn raw_layer(header: &Header) -> String {
    let mut lines = vec![PREAMBLE.to_owned()];
    lines.extend(header.constants.iter().map(|(name, value)| format!("{name} = {value}")));
    for (prefix, _) in FAMILIES {
        lines.push(format!("\n{prefix}_NAMES = {{"));
        lines.extend(
            header.family(prefix).iter().map(|(name, value)| format!("    {value}: {name:?},")),
        );
        lines.push("}".into());
    }
    lines.push(format!("\nHANDLES = {:?}", header.handles));
    for (name, fields) in &header.structs {
        lines.push(format!("\n\nclass C{}(c.Structure):\n    _fields_ = (", pascal_case(name)));
        lines.extend(
            fields
                .iter()
                .map(|field| format!("        ({:?}, {}),", field.name, ctype(header, field))),
        );
        lines.push("    )".into());
    }
    lines.push(
        "\n\n# Each function's result and parameters, by its name without the prefix.".into(),
    );
    lines.push("SIGNATURES: dict[str, tuple[Any, list[Any]]] = {".into());
    for function in &header.functions {
        let parameters: Vec<_> = function.parameters.iter().map(|it| ctype(header, it)).collect();
        let (name, result) = (&function.head.name, ctype(header, &function.head));
        lines.push(format!("    {name:?}: ({result}, [{}]),", parameters.join(", ")));
    }
    lines.join("\n") + "\n}\n"
}
