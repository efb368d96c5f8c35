//! Writes what can be derived from `ffi/src`: the C header, and each language's raw layer and
//! constants; and the licence notices. `make generate` runs it, and its tests fail when a
//! committed file is stale.

mod cpp;
mod csharp;
mod header;
mod notices;
mod python;
#[cfg(test)]
mod tests;
mod typescript;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use crate::header::Header;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn ffi(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../ffi").join(path)
}

fn c_header() -> Result<String> {
    let config = cbindgen::Config::from_file(ffi("cbindgen.toml"))?;
    let mut text = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(ffi("src/lib.rs"))
        .generate()?
        .write(&mut text);
    Ok(String::from_utf8(text)?)
}

/// Each file under `ffi`, with what it should hold.
fn generated() -> Result<Vec<(&'static str, String)>> {
    let text = c_header()?;
    let header = Header::read(&text);
    Ok(vec![
        (
            "include/hexad.hpp",
            cpp::with_enums(&fs::read_to_string(ffi("include/hexad.hpp"))?, &header),
        ),
        ("python/hexad/_abi.py", python::raw_layer(&header)),
        ("js/ts/names.ts", typescript::names(&header)),
        ("dotnet/Native.g.cs", csharp::raw_layer(&header)),
        ("../NOTICES.txt", notices::text()?),
        ("include/hexad.h", text),
    ])
}

fn main() -> Result<()> {
    for (path, text) in generated()? {
        fs::write(ffi(path), text)?;
    }
    Ok(())
}
