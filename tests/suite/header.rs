#[test]
fn the_committed_header_is_what_cbindgen_writes() {
    let written = std::process::Command::new(env!("CARGO_BIN_EXE_header")).output().unwrap();
    assert!(written.stdout == include_bytes!("../../ffi/include/hexad.h"), "run `make header`");
}
