//! Gives the shared library the name under which programs look for it.

use std::env;

const SONAME: &str = "libhexad.so.1";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key| env::var(key).unwrap_or_default();
    if target("CARGO_CFG_TARGET_VENDOR") == "apple" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libhexad.dylib");
    } else if target("CARGO_CFG_TARGET_FAMILY") == "unix"
        && target("CARGO_CFG_TARGET_OS") != "android"
    {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{SONAME}");
        #[cfg(unix)]
        link_beside_library();
    }
}

/// A program linked in the build folder asks for the SONAME there, which Cargo does not write.
#[cfg(unix)]
fn link_beside_library() {
    let out_dir = std::path::PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let build = out_dir.ancestors().find(|folder| folder.ends_with("build"));
    let Some(profile) = build.and_then(std::path::Path::parent) else { return };
    match std::os::unix::fs::symlink("libhexad.so", profile.join(SONAME)) {
        Err(why) if why.kind() != std::io::ErrorKind::AlreadyExists => {
            println!("cargo::warning=cannot link {SONAME} to libhexad.so: {why}");
        }
        _ => {}
    }
}
