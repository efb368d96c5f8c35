//! Forgetting fails loudly: a stale file, or a number that C lacks.

use std::fmt::Display;
use std::fs;

use hexad::engine::{Engine, Limit, Value};
use hexad::{ChangeKind, Declaration, MoveKind, Reason};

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
    assert_eq!(header.family("REASON"), listed(Reason::ALL, |it| it as i64));
    assert_eq!(header.family("DECLARED"), listed(Declaration::ALL, |it| it as i64));
    assert_eq!(header.family("MOVE"), listed(MoveKind::ALL, |it| it as i64));
    assert_eq!(header.family("CHANGE"), listed(ChangeKind::ALL, |it| it as i64));
    assert_eq!(header.family("LIMIT"), listed(Limit::ALL, |it| it as i64));
    let values = [Value::Unknown, Value::Win, Value::Loss, Value::Draw];
    assert_eq!(header.family("VALUE"), listed(&values, |it| it as i64));
    let defaults = [("threads", Engine::DEFAULT_THREADS), ("mebibytes", Engine::DEFAULT_MEBIBYTES)];
    assert_eq!(header.family("DEFAULT"), defaults.map(|(name, value)| (name.into(), value as i64)));
}
