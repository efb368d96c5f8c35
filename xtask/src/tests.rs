//! Forgetting fails loudly: a stale file, or a number that C lacks.

use std::fmt::Display;
use std::fs;

use hexad::engine::{Engine, Limit, Value};
use hexad::{ChangeKind, Declaration, MoveKind, REASONS};

use crate::header::Header;
use crate::{c_header, ffi, generated};

#[test]
fn the_generated_files_are_current() {
    for (path, text) in generated().unwrap() {
        assert!(fs::read_to_string(ffi(path)).unwrap() == text, "{path}: run `make generate`");
    }
}

#[test]
fn c_numbers_and_names_all_that_rust_does() {
    fn listed<T: Copy + Display>(all: &[T], number: fn(T) -> i64) -> Vec<(String, i64)> {
        all.iter().map(|&it| (it.to_string(), number(it))).collect()
    }
    let header = Header::read(&c_header().unwrap());
    let reasons: Vec<_> = REASONS.iter().map(|(reason, _)| reason.to_string()).zip(1..).collect();
    assert_eq!(header.family("REASON"), reasons);
    assert!(REASONS.iter().all(|(reason, in_c)| in_c.to_str() == Ok(reason.name())));
    assert_eq!(header.family("DECLARED"), listed(Declaration::ALL, |it| it as i64));
    assert_eq!(header.family("MOVE"), listed(MoveKind::ALL, |it| it as i64));
    assert_eq!(header.family("CHANGE"), listed(ChangeKind::ALL, |it| it as i64));
    assert_eq!(header.family("GROUP"), listed(hexad::hatszog::GroupState::ALL, |it| it as i64));
    assert_eq!(header.family("LIMIT"), listed(Limit::ALL, |it| it as i64));
    let values = [Value::Unknown, Value::Win, Value::Loss, Value::Draw];
    assert_eq!(header.family("VALUE"), listed(&values, |it| it as i64));
    let defaults = [("threads", Engine::DEFAULT_THREADS), ("mebibytes", Engine::DEFAULT_MEBIBYTES)];
    assert_eq!(header.family("DEFAULT"), defaults.map(|(name, value)| (name.into(), value as i64)));
}
