//! Rules strings, positions and moves, and text as a tag or a comment.

#![no_main]

use hexad_tests::claims;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, text @ ..] = bytes
        && let Ok(text) = str::from_utf8(text)
    {
        claims::rules(text);
        claims::position(*choice, text);
        claims::typed_move(*choice, text);
        claims::notes(text);
    }
});
