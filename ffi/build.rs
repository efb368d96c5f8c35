//! Gives the shared library the name under which programs look for it.

use std::env;
use std::path::PathBuf;

const SONAME: &str = "libhexad.so.2";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key| env::var(key).unwrap_or_default();
    if target("CARGO_CFG_TARGET_VENDOR") == "apple" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libhexad.dylib");
    } else if target("CARGO_CFG_TARGET_OS") == "android" {
        // An app can hold only libraries whose names end in `.so`.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libhexad.so");
    } else if target("CARGO_CFG_TARGET_ENV") == "msvc" {
        // The program's debug file is called `hexad.pdb` too.
        let folder = profile_folder().unwrap_or_default();
        println!("cargo::rustc-cdylib-link-arg=/PDB:{}", folder.join("hexad.dll.pdb").display());
    } else if target("CARGO_CFG_TARGET_FAMILY") == "unix" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{SONAME}");
        #[cfg(unix)]
        link_beside_library();
    }
}

/// Such as `target/release`.
fn profile_folder() -> Option<PathBuf> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR")?);
    Some(out_dir.ancestors().find(|folder| folder.ends_with("build"))?.parent()?.into())
}

/// A program linked in the build folder asks for the SONAME there, which Cargo does not write.
#[cfg(unix)]
fn link_beside_library() {
    let Some(profile) = profile_folder() else { return };
    match std::os::unix::fs::symlink("libhexad.so", profile.join(SONAME)) {
        Err(why) if why.kind() != std::io::ErrorKind::AlreadyExists => {
            println!("cargo::warning=cannot link {SONAME} to libhexad.so: {why}");
        }
        _ => {}
    }
}
