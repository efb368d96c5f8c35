//! Prints the C header as cbindgen writes it.

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let ffi = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ffi");
    let config = cbindgen::Config::from_file(ffi.join("cbindgen.toml"))?;
    let builder = cbindgen::Builder::new().with_config(config).with_src(ffi.join("src/lib.rs"));
    builder.generate()?.write(std::io::stdout());
    Ok(())
}
