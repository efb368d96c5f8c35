//! Files of records, in both formats and every encoding.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hexad_tests::claims::records(bytes));
