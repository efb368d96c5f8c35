//! The licences of the crates that are linked into what we ship.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use cargo_metadata::MetadataCommand;

use crate::{Result, ffi};

const SHIPPED: [&str; 3] = ["hexad-ffi", "hexad-cli", "hexad-js"];
const TARGETS: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-gnu",
    "aarch64-apple-darwin",
    "aarch64-linux-android",
    "wasm32-unknown-unknown",
];
const PREAMBLE: &str = "\
hexad's libraries and program contain Rust's standard library (MIT OR Apache-2.0, copyright the Rust
Project contributors) and the crates below. Where a crate offers a choice of licences that includes
Apache-2.0, it is used under that one, whose text is in LICENSE-APACHE.

Generated: run `make generate`.
";

pub fn text() -> Result<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.current_dir(ffi("..")).args(["tree", "--edges=normal,no-proc-macro", "--prefix=none"]);
    tree.args(SHIPPED.map(|name| format!("--package={name}")));
    tree.args(TARGETS.map(|target| format!("--target={target}")));
    let linked = String::from_utf8(tree.output()?.stdout)?;

    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in MetadataCommand::new().current_dir(ffi("..")).exec()?.packages {
        let name = format!("{} v{}", package.name, package.version);
        if package.source.is_none()
            || !linked.lines().any(|line| line.trim_end_matches(" (*)") == name)
        {
            continue;
        }
        let licence = package.license.ok_or(format!("{name} names no licence"))?;
        list += &format!("{name}: {licence}\n");
        let is_apache = licence.contains("Apache-2.0") && !licence.contains("AND");
        for file in fs::read_dir(package.manifest_path.with_file_name(""))? {
            let (path, kind) =
                file.map(|it| (it.path(), it.file_name().to_string_lossy().to_uppercase()))?;
            let is_licence = kind.starts_with("LICEN") && !is_apache && !kind.contains("APACHE");
            if is_licence || kind.starts_with("NOTICE") {
                let text = fs::read_to_string(path)?.replace('\r', "");
                texts.entry(text.trim().into()).or_default().push(name.clone());
            }
        }
    }
    let texts =
        texts.iter().map(|(text, names)| format!("\n---- {} ----\n\n{text}\n", names.join(", ")));
    Ok(format!("{PREAMBLE}\n{list}{}", texts.collect::<String>()))
}
